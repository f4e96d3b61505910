/* Conversions that saturate or pack. SPIR-V leaves theirs undefined out of range. */
#include "gcn/lift/alu/operation.h"

static rf_ref saturated_integer(rf_gcn_operation *o)
{
    enum { TRUNCATES, FLOORS, ROUNDS_HALF_UP };
    rf_builder *b = o->b;
    bool is_signed = o->row->dst == RF_GCN_I32;
    rf_ref x = o->row->detail == ROUNDS_HALF_UP ? rf_op_float(b, OpFAdd, o->x, 0.5) : o->x;
    if (o->row->detail != TRUNCATES)
        x = rf_unary(b, OpGlslFloor, x);
    uint32_t op = is_signed ? OpConvertFToS : OpConvertFToU;
    double least = is_signed ? -0x1p31 : 0;
    rf_gcn_range range = rf_gcn_float_range(b->m, x);
    if (range.low >= (is_signed ? -0x1p24 : 0) && range.high <= 0x1p24)
        return RF_EMIT(b, op, RF_U32, x);
    if (rf_op(b->m, x) == OpConvertUToF || rf_op(b->m, x) == OpConvertSToF)
        b->flags |= RF_PRECISE; /* Or Mesa drops both conversions, and the rounding with them. */
    rf_ref result = RF_EMIT(b, op, RF_U32, rf_op_float(b, OpGlslNMax, x, least));
    rf_ref is_large = rf_compare_float(b, OpFOrdGreaterThanEqual, x, least + 0x1p32);
    result = rf_bits_if(b, is_large, is_signed ? INT32_MAX : UINT32_MAX, result);
    if (!is_signed)
        return result;
    rf_ref for_nan = rf_u32(b->m, 0);
    if (o->row->detail != TRUNCATES) { /* These two take a NaN for an infinity of its sign. */
        rf_ref sign = rf_op_bits(b, OpShiftRightLogical, rf_bitcast(b, RF_U32, o->x), 31);
        for_nan = rf_op_bits(b, OpIAdd, sign, INT32_MAX);
    }
    return rf_select(b, rf_test_nan(b, x), for_nan, result);
}

static rf_ref float_from_field(rf_gcn_operation *o, uint32_t first, uint32_t width)
{
    rf_ref field = rf_gcn_extract_field(o->b, o->x, first, width, o->is_signed);
    return RF_EMIT(o->b, o->is_signed ? OpConvertSToF : OpConvertUToF, RF_F32, field);
}

/* The packing clamps by itself, but leaves a NaN open. */
static rf_ref without_nan(rf_gcn_operation *o, rf_ref x)
{
    return o->row->detail == OpGlslPackUnorm2x16 ? rf_op_float(o->b, OpGlslNMax, x, 0)
                                                 : rf_float_if(o->b, rf_test_nan(o->b, x), 0, x);
}

static rf_ref pack_normalized_pair(rf_gcn_operation *o)
{
    rf_ref low = without_nan(o, o->x), high = without_nan(o, o->y);
    return RF_EMIT(o->b, o->row->detail, RF_U32, rf_pair(o->b, low, high));
}

static rf_ref pack_integer_pair(rf_gcn_operation *o)
{
    rf_ref low = rf_gcn_clamp_integer(o->b, o->x, 16, o->is_signed);
    rf_ref high = rf_gcn_clamp_integer(o->b, o->y, 16, o->is_signed);
    rf_ref sixteen = rf_u32(o->b->m, 16);
    return RF_EMIT(o->b, OpBitFieldInsert, RF_U32, low, high, sixteen, sixteen);
}

static rf_ref replace_byte(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref whole = rf_unary(b, OpGlslRoundEven, rf_gcn_clamp_number(b, o->x, 0, 255));
    rf_ref byte = RF_EMIT(b, OpConvertFToU, RF_U32, whole);
    rf_ref first = rf_op_bits(b, OpShiftLeftLogical, rf_op_bits(b, OpBitwiseAnd, o->y, 3), 3);
    return RF_EMIT(b, OpBitFieldInsert, RF_U32, o->z, byte, first, rf_u32(b->m, 8));
}

rf_ref rf_gcn_conversion(rf_gcn_operation *o)
{
    switch (o->row->meaning) {
    case RF_GCN_DO_CONVERT:
        return o->x;
    case RF_GCN_DO_TO_INTEGER:
        return saturated_integer(o);
    case RF_GCN_DO_FROM_BYTE:
        return float_from_field(o, 8 * o->row->detail, 8);
    case RF_GCN_DO_FROM_NIBBLE:
        return rf_op_float(o->b, OpFMul, float_from_field(o, 0, 4), 1.0 / 16);
    case RF_GCN_DO_PACK_HALVES:
        return rf_gcn_to_halves_toward_zero(o->b, o->x, o->y);
    case RF_GCN_DO_PACK_NORMALIZED:
        return pack_normalized_pair(o);
    case RF_GCN_DO_PACK_INTEGERS:
        return pack_integer_pair(o);
    default:
        return replace_byte(o);
    }
}
