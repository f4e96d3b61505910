/* Shorthands for arithmetic with constants, on top of the builder's own. */
#ifndef RF_GCN_LIFT_ALU_SHORTHAND_H
#define RF_GCN_LIFT_ALU_SHORTHAND_H

#include "base/bits.h"
#include "ir/builder.h"

/* A constant of x's type. */
static inline rf_ref rf_bits_like(rf_builder *b, rf_ref x, uint64_t bits)
{
    return rf_constant(b->m, rf_type_of(b->m, x), bits);
}

static inline rf_ref rf_float_like(rf_builder *b, rf_ref x, double value)
{
    return rf_float_constant(b->m, rf_type_of(b->m, x), value);
}

static inline rf_ref rf_op_bits(rf_builder *b, uint32_t op, rf_ref x, uint64_t bits)
{
    return rf_binary_op(b, op, x, rf_bits_like(b, x, bits));
}

static inline rf_ref rf_op_float(rf_builder *b, uint32_t op, rf_ref x, double value)
{
    return rf_binary_op(b, op, x, rf_float_like(b, x, value));
}

static inline rf_ref rf_compare_bits(rf_builder *b, uint32_t op, rf_ref x, uint64_t bits)
{
    return rf_compare(b, op, x, rf_bits_like(b, x, bits));
}

static inline rf_ref rf_compare_float(rf_builder *b, uint32_t op, rf_ref x, double value)
{
    return rf_compare(b, op, x, rf_float_like(b, x, value));
}

/* `condition ? bits : x`. */
static inline rf_ref rf_bits_if(rf_builder *b, rf_ref condition, uint64_t bits, rf_ref x)
{
    return rf_select(b, condition, rf_bits_like(b, x, bits), x);
}

static inline rf_ref rf_float_if(rf_builder *b, rf_ref condition, double value, rf_ref x)
{
    return rf_select(b, condition, rf_float_like(b, x, value), x);
}

static inline rf_ref rf_one_if(rf_builder *b, rf_ref condition)
{
    return rf_bits_if(b, condition, 1, rf_u32(b->m, 0));
}

static inline rf_ref rf_test_nan(rf_builder *b, rf_ref x)
{
    return RF_EMIT(b, OpIsNan, RF_BOOL, x);
}

static inline rf_ref rf_either(rf_builder *b, rf_ref x, rf_ref y)
{
    return rf_binary_op(b, OpLogicalOr, x, y);
}

static inline rf_ref rf_both(rf_builder *b, rf_ref x, rf_ref y)
{
    return rf_binary_op(b, OpLogicalAnd, x, y);
}

static inline rf_ref rf_pair(rf_builder *b, rf_ref x, rf_ref y)
{
    return RF_EMIT(b, OpCompositeConstruct, rf_vector_type(b->m, rf_type_of(b->m, x), 2), x, y);
}

/* numbers.c: conversions that the ALU and the buffer formats share. Integers are u32. */

rf_ref rf_gcn_extract_field(rf_builder *b, rf_ref word, uint32_t first, uint32_t width,
                            bool is_signed);
/* To the range of a field of that width. */
rf_ref rf_gcn_clamp_integer(rf_builder *b, rf_ref x, uint32_t width, bool is_signed);
/* A NaN gives zero, which must lie in the range. */
rf_ref rf_gcn_clamp_number(rf_builder *b, rf_ref x, double low, double high);
/* From the low half of the word. */
rf_ref rf_gcn_from_half(rf_builder *b, rf_ref word);
rf_ref rf_gcn_to_nearest_half(rf_builder *b, rf_ref x);
rf_ref rf_gcn_to_halves_toward_zero(rf_builder *b, rf_ref low, rf_ref high);

/* ranges.c */

typedef struct rf_gcn_range {
    double low, high; /* Not finite if the value can be infinite or a NaN. */
} rf_gcn_range;

/* No u32 that this value takes is greater. */
uint32_t rf_gcn_upper_bound(const rf_module *m, rf_ref value);
rf_gcn_range rf_gcn_float_range(const rf_module *m, rf_ref value);

#endif
