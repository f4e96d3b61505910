/* The lifter's entry point, and its result. */
#ifndef RF_GCN_LIFT_TRANSLATION_H
#define RF_GCN_LIFT_TRANSLATION_H

#include "gcn/lift/bindings.h"

enum { RF_GCN_MOST_PARTS = 3 };

/* It lives as long as the call's results. */
typedef struct rf_gcn_translation {
    rf_module *module;
    rf_gcn_origins origins; /* The bindings' recipes, and the bits that the code depends on. */
    const rf_gcn_binding *bindings;
    uint32_t binding_count;
    bool has_exact_waves;
    bool wants_strings;
    /* Of the draw's other shaders that went into it. */
    rf_gcn_origins partners[RF_GCN_MOST_PARTS - 1];
    uint32_t partner_count;
} rf_gcn_translation;

/* Fails with an error for each instruction that cannot be translated. */
rf_gcn_translation *rf_gcn_lift(const rf_gcn_shader *shader);

/* After optimising, since fpPS4 binds whatever has a string. */
void rf_gcn_add_binding_strings(const rf_gcn_translation *translation, rf_module *m);

#endif
