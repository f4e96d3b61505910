/* Gives each declared resource its place among Metal's buffers, textures and samplers. */
#ifndef RF_SOURCE_MSL_SLOTS_H
#define RF_SOURCE_MSL_SLOTS_H

#include "source/msl/writer.h"

typedef enum rf_msl_table { RF_MSL_BUFFERS, RF_MSL_TEXTURES, RF_MSL_SAMPLERS } rf_msl_table;

/* A variable, or one half of a combined one. */
typedef struct rf_msl_resource {
    rf_ref variable, item; /* The item is what is inside its arrays. */
    uint32_t set, binding; /* The set is RF_NO_NUMBER for what has none. */
    uint32_t count;        /* Zero: an array with no length, which is a buffer of descriptors. */
    rf_msl_table table;
    bool is_second_half;
    bool is_chosen;          /* By the binding map. */
    uint32_t slot;           /* In its table, or its id in an argument buffer. */
    int32_t argument_buffer; /* That buffer's slot, or RF_ABSENT. */
} rf_msl_resource;

/* By set, binding and table. Those that share all three have one slot. */
rf_msl_resources rf_msl_assign_slots(rf_msl *s);

static inline bool rf_msl_share_slot(const rf_msl_resource *a, const rf_msl_resource *b)
{
    return a->set == b->set && a->binding == b->binding && a->table == b->table &&
           !a->count == !b->count;
}

/* The attribute of a resource that is not in an argument buffer. */
static inline rf_word rf_msl_table_name(const rf_msl_resource *r)
{
    return r->table == RF_MSL_BUFFERS || !r->count ? RF_WORD("buffer")
           : r->table == RF_MSL_TEXTURES           ? RF_WORD("texture")
                                                   : RF_WORD("sampler");
}

#endif
