/* Fields, saturation and halves. */
#include "gcn/lift/alu/shorthand.h"

rf_ref rf_gcn_extract_field(rf_builder *b, rf_ref word, uint32_t first, uint32_t width,
                            bool is_signed)
{
    if (width == 32)
        return word;
    if (first + width == 32)
        return rf_op_bits(b, is_signed ? OpShiftRightArithmetic : OpShiftRightLogical, word, first);
    if (!first && !is_signed)
        return rf_op_bits(b, OpBitwiseAnd, word, rf_low_bits(width));
    return RF_EMIT(b, is_signed ? OpBitFieldSExtract : OpBitFieldUExtract, RF_U32, word,
                   rf_u32(b->m, first), rf_u32(b->m, width));
}

rf_ref rf_gcn_clamp_integer(rf_builder *b, rf_ref x, uint32_t width, bool is_signed)
{
    uint32_t most = (uint32_t)rf_low_bits(width - is_signed);
    if (!is_signed)
        return rf_op_bits(b, OpGlslUMin, x, most);
    return RF_EMIT(b, OpGlslSClamp, RF_U32, x, rf_u32(b->m, ~most), rf_u32(b->m, most));
}

rf_ref rf_gcn_clamp_number(rf_builder *b, rf_ref x, double low, double high)
{
    rf_ref clamped = RF_EMIT(b, OpGlslNClamp, rf_type_of(b->m, x), x, rf_float_like(b, x, low),
                             rf_float_like(b, x, high));
    return low == 0 ? clamped : rf_float_if(b, rf_test_nan(b, x), 0, clamped);
}

static rf_ref unpack_halves(rf_builder *b, rf_ref word)
{
    return RF_EMIT(b, OpGlslUnpackHalf2x16, rf_vector_type(b->m, RF_F32, 2), word);
}

rf_ref rf_gcn_from_half(rf_builder *b, rf_ref word)
{
    return rf_extract(b, unpack_halves(b, word), 0);
}

/* PackHalf2x16 may round either way. Where it went away from zero, the half before it is right. */
rf_ref rf_gcn_to_halves_toward_zero(rf_builder *b, rf_ref low, rf_ref high)
{
    rf_ref exact = rf_pair(b, low, high);
    rf_ref word = RF_EMIT(b, OpGlslPackHalf2x16, RF_U32, exact);
    rf_ref rounded = rf_unary(b, OpGlslFAbs, unpack_halves(b, word));
    rf_ref grew = rf_compare(b, OpFOrdGreaterThan, rounded, rf_unary(b, OpGlslFAbs, exact));
    for (uint32_t i = 0; i < 2; i++) {
        rf_ref step = rf_bits_if(b, rf_extract(b, grew, i), 1U << 16 * i, rf_u32(b->m, 0));
        word = rf_binary_op(b, OpISub, word, step);
    }
    return word;
}

rf_ref rf_gcn_to_nearest_half(rf_builder *b, rf_ref x)
{
    rf_ref half = rf_gcn_to_halves_toward_zero(b, x, rf_f32(b->m, 0));
    rf_ref next = rf_op_bits(b, OpIAdd, half, 1);
    rf_ref below = rf_unary(b, OpGlslFAbs, rf_gcn_from_half(b, half));
    rf_ref above = rf_unary(b, OpGlslFAbs, rf_gcn_from_half(b, next));
    above = rf_op_float(b, OpGlslNMin, above, 65536); /* The place of infinity, for rounding. */
    rf_ref middle = rf_op_float(b, OpFMul, rf_binary_op(b, OpFAdd, below, above), 0.5);
    rf_ref size = rf_unary(b, OpGlslFAbs, x);
    rf_ref even = rf_op_bits(b, OpBitwiseAnd, next, 0xfffe);
    half = rf_select(b, rf_compare(b, OpFOrdEqual, size, middle), even, half);
    return rf_select(b, rf_compare(b, OpFOrdGreaterThan, size, middle), next, half);
}
