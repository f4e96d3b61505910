/* One instruction on its way through the ALU. Sources have their modifiers and their types by now:
 *
 *   integers of up to 32 bits   u32, extended from the row's width
 *   64 and 128 bits             vectors of u32, so that no host or language needs wider integers
 *   floats                      f32 or f64
 *   a lane mask                 bool
 *
 * Each file of this folder computes a range of the meanings, and returns the result so typed. */
#ifndef RF_GCN_LIFT_ALU_OPERATION_H
#define RF_GCN_LIFT_ALU_OPERATION_H

#include "gcn/lift/alu/alu.h"
#include "gcn/lift/alu/shorthand.h"

typedef struct rf_gcn_operation {
    rf_gcn_alu *alu;
    rf_builder *b;
    const rf_gcn_opcode *row;
    const rf_gcn_sources *in;
    rf_ref x, y, z;  /* RF_NONE where there is no such source. */
    bool is_signed;  /* The first source's type. */
    bool wants_flag; /* Then set `flag`, unless it is "the result is not zero". */
    rf_ref flag;
} rf_gcn_operation;

rf_ref rf_gcn_integer_arithmetic(rf_gcn_operation *o);
rf_ref rf_gcn_bit_arithmetic(rf_gcn_operation *o);
rf_ref rf_gcn_float_arithmetic(rf_gcn_operation *o);
rf_ref rf_gcn_exponent_arithmetic(rf_gcn_operation *o);
rf_ref rf_gcn_cube_part(rf_gcn_operation *o);
rf_ref rf_gcn_conversion(rf_gcn_operation *o);

/* The two words of a double. Any other value is returned as it is. */
rf_ref rf_gcn_split_words(rf_builder *b, rf_ref x);
/* Of one word or two, by a count below their bits. */
rf_ref rf_gcn_shift(rf_builder *b, uint32_t op, rf_ref x, rf_ref count);
/* Whether any bit of one word or two is set. */
rf_ref rf_gcn_any_bit(rf_builder *b, rf_ref x);

/* `relation` is a set of rf_gcn_relation. */
rf_ref rf_gcn_relate(rf_gcn_operation *o, uint32_t relation, rf_ref x, rf_ref y);
/* x * y + term. Vulkan lets an Fma that is not precise round twice, as the hardware's MAD does. */
static inline rf_ref rf_gcn_multiply_add(rf_builder *b, rf_ref x, rf_ref y, rf_ref term)
{
    if (term && !b->m->exact_floats)
        return RF_EMIT(b, OpGlslFma, RF_F32, x, y, term);
    rf_ref product = RF_EMIT(b, OpFMul, RF_F32, x, y);
    return term ? RF_EMIT(b, OpFAdd, RF_F32, product, term) : product;
}

rf_ref rf_gcn_clamp_keeping_nan(rf_builder *b, rf_ref x, double low, double high);
/* For each group of four bits, its lowest is set if any was. */
rf_ref rf_gcn_any_in_quads(rf_builder *b, rf_ref word);

#endif
