/* The optimiser's passes. Each that takes a function returns whether it changed anything. */
#ifndef RF_OPT_PASSES_H
#define RF_OPT_PASSES_H

#include "ir/copy.h"

typedef struct rf_optimizer {
    rf_module *m;
    rf_arena *scratch;
    rf_optimize_level level;
    uint32_t passes; /* RF_PASS_ bits. */
    bool folds;
    bool keeps_interface;

    const rf_optimizer_options *options;
    bool has_lone_entry; /* It is the only function, so there is no call graph. */
    /* By -ref, once the call graph is known. */
    struct rf_call_facts *calls;
    rf_refs
        used_variables; /* Of a lone function, where the last search for dead code found them. */
    rf_table tables;    /* The lookup tables made so far, by their constant. */
} rf_optimizer;

typedef struct rf_call_facts {
    uint32_t callers; /* Call sites in functions that can be reached. */
    uint32_t size;    /* Instructions, with those of the calls that will be inlined. */
    bool is_entry, is_inlined;
} rf_call_facts;

static inline bool rf_is_full_level(const rf_optimizer *o)
{
    return o->level >= RF_OPTIMIZE_SPEED;
}

void rf_specialize(rf_optimizer *o);
void rf_strip(rf_optimizer *o);

/* The functions of entry points, and those that are exported or that an extra names. */
rf_refs rf_root_functions(const rf_module *m);
/* Fills `calls`, given every function after its callees. */
void rf_plan_inlining(rf_optimizer *o, rf_refs order);
bool rf_inline_planned(rf_optimizer *o, rf_ref function);

/* `again` is set if what it has turned into values may let it promote more. */
bool rf_promote_variables(rf_optimizer *o, rf_ref function, bool *again);
bool rf_propagate_through_loops(rf_optimizer *o, rf_ref function);
bool rf_unroll_loops(rf_optimizer *o, rf_ref function);
void rf_erase_dead_code(rf_optimizer *o, rf_ref function);
bool rf_convert_ifs(rf_optimizer *o, rf_ref function);
bool rf_tidy_branches(rf_optimizer *o, rf_ref function);
void rf_prune_globals(rf_optimizer *o);
void rf_remove_dead_members(rf_optimizer *o);

#endif
