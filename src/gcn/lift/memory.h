/* Loads, stores and atomics of any size, on memory that the host sees as an array of words. */
#ifndef RF_GCN_LIFT_MEMORY_H
#define RF_GCN_LIFT_MEMORY_H

#include "gcn/lift/lift.h"

typedef struct rf_gcn_place {
    rf_ref base;    /* Points to the array, or to a block that holds it. */
    rf_ref element; /* u32, or u64 where 64-bit atomics need that, or f32 if it is only read. */
    rf_ref address; /* In bytes. */
    /* Of a swizzled buffer: the addresses of the words after the first, which are not in a row. */
    rf_ref scattered[3];
    rf_ref elements; /* How many may be reached, where neither the host nor a type knows. */
} rf_gcn_place;

/* `type` is an rf_gcn_type. Only the words with a bit in `wanted` are loaded. */
void rf_gcn_load(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t type, uint32_t wanted,
                 rf_ref *words);
void rf_gcn_store(rf_gcn_lifter *l, const rf_gcn_place *place, uint32_t type, const rf_ref *words);

/* The step's atomic, whose operands a and b are those of rf_gcn_atomic, in words. */
typedef struct rf_gcn_update {
    rf_ref a[2], b[2];
} rf_gcn_update;

/* The operands of a buffer, image or flat atomic. */
rf_gcn_update rf_gcn_update_of_data(rf_gcn_lifter *l);
void rf_gcn_update_place(rf_gcn_lifter *l, const rf_gcn_place *place, const rf_gcn_update *update,
                         rf_ref *old);
/* Returns the old value. A word of a 64-bit pointee has a bit position; otherwise it is RF_NONE. */
rf_ref rf_gcn_update_pointee(rf_gcn_lifter *l, rf_ref pointer, rf_ref position,
                             const rf_gcn_update *update);
/* Atomically replaces the bits of `mask`. */
void rf_gcn_replace_bits(rf_gcn_lifter *l, rf_ref pointer, rf_ref mask, rf_ref bits);

/* The step's load, store or atomic, with the operands of a buffer or flat instruction. */
void rf_gcn_access(rf_gcn_lifter *l, const rf_gcn_place *place, rf_ref *results);
rf_gcn_place rf_gcn_lds_place(rf_gcn_lifter *l, rf_ref address);
/* In the binding's array of 64-bit words, if the step is such an atomic. */
rf_gcn_place rf_gcn_bound_place(rf_gcn_lifter *l, rf_gcn_binding *binding, rf_ref address);

/* buffer_places.c. A place that comes with a guard is good until that is ended. */

/* The instruction's own offset, plus the lane's. */
rf_ref rf_gcn_buffer_offset(rf_gcn_lifter *l);
rf_gcn_place rf_gcn_buffer_place(rf_gcn_lifter *l, rf_gcn_guard *guard,
                                 const rf_gcn_buffer_shape *shape);
rf_gcn_place rf_gcn_scalar_place(rf_gcn_lifter *l, rf_gcn_guard *guard);
rf_gcn_place rf_gcn_scratch_place(rf_gcn_lifter *l);

/* flat.c */

/* The 64-bit address in the first two words of one of the step's sources. */
rf_ref rf_gcn_address_in_source(rf_gcn_lifter *l, uint32_t source);
/* At a guest address plus an offset, from which `room` bytes may be reached. The place
 * is good inside the guard, which this begins. */
rf_gcn_place rf_gcn_mapped_place(rf_gcn_lifter *l, rf_gcn_guard *guard, rf_ref address,
                                 rf_ref offset, rf_ref room);

/* What a descriptor's selector picks from a texel. */
rf_ref rf_gcn_select_channel(rf_gcn_lifter *l, rf_ref texel, uint32_t selector, bool is_integer);
/* The inverse: the step's data for a channel in memory. It has a word for each bit of `enabled`. */
rf_ref rf_gcn_channel_to_store(rf_gcn_lifter *l, rf_ref type, uint32_t selectors, uint32_t enabled,
                               uint32_t channel);

static inline bool rf_gcn_is_wide_atomic(const rf_gcn_inst *inst)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    return row->meaning == RF_GCN_DO_ATOMIC && rf_gcn_type_words(row->src[RF_GCN_DATA]) == 2;
}

static inline rf_ref rf_gcn_u64_type(rf_gcn_lifter *l)
{
    rf_require_capability(l->m, CapabilityInt64);
    return rf_int_type(l->m, 64, false);
}

#endif
