/* Float operations whose edge cases differ from SPIR-V's: legacy and clamped forms, angles and
 * fractions. */
#include "gcn/lift/alu/operation.h"

#include <float.h>
#include <math.h>

rf_ref rf_gcn_clamp_keeping_nan(rf_builder *b, rf_ref x, double low, double high)
{
    rf_ref clamped = RF_EMIT(b, OpGlslFClamp, rf_type_of(b->m, x), x, rf_float_like(b, x, low),
                             rf_float_like(b, x, high));
    return rf_select(b, rf_test_nan(b, x), x, clamped);
}

static bool is_normal_constant(const rf_module *m, rf_ref x)
{
    return rf_is_scalar_constant(m, x) && isnormal((float)rf_float_value(rf_bits(m, x), 32));
}

/* Zero times anything is zero. Mesa's drivers know the last form, and make it one instruction. */
static rf_ref legacy_product(rf_builder *b, rf_ref x, rf_ref y, rf_ref term)
{
    /* A plain product with such a constant differs only in the sign of a zero. */
    bool is_plain = is_normal_constant(b->m, x) || is_normal_constant(b->m, y);
    if (x == y || (is_plain && !b->m->exact_floats))
        return rf_gcn_multiply_add(b, x, y, term);
    rf_ref left = rf_float_if(b, rf_compare_float(b, OpFOrdEqual, y, 0), 0, x);
    rf_ref right = rf_float_if(b, rf_compare_float(b, OpFOrdEqual, x, 0), 0, y);
    return rf_gcn_multiply_add(b, left, right, term);
}

/* The specular term of Direct3D 9's `lit`, as a logarithm. */
static rf_ref light_product(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref faces_away = rf_compare_float(b, OpFUnordLessThanEqual, o->z, 0);
    rf_ref is_dark = rf_compare_float(b, OpFUnordLessThanEqual, o->y, -FLT_MAX);
    is_dark = rf_either(b, faces_away, is_dark);
    return rf_float_if(b, is_dark, -FLT_MAX, legacy_product(b, o->x, o->y, RF_NONE));
}

static rf_ref without_infinity(rf_gcn_operation *o, rf_ref x)
{
    rf_builder *b = o->b;
    double most = o->row->dst == RF_GCN_F32 ? FLT_MAX : DBL_MAX;
    if (o->row->detail == RF_GCN_INFINITY_STAYS)
        return x;
    if (o->row->detail == RF_GCN_INFINITY_CLAMPS && o->row->meaning == RF_GCN_DO_LOGARITHM)
        return rf_float_if(b, rf_compare_float(b, OpFOrdLessThan, x, -most), -most, x);
    if (o->row->detail == RF_GCN_INFINITY_CLAMPS)
        return rf_gcn_clamp_keeping_nan(b, x, -most, most);
    /* The source is tested, since a host may assume that no root is minus infinity. */
    rf_ref is_zero = rf_compare_float(b, OpFOrdLessThan, rf_unary(b, OpGlslFAbs, o->x), FLT_MIN);
    return rf_float_if(b, is_zero, 0, x);
}

/* The hardware takes 256 turns either way, and any finite angle beyond for zero. Compilers reduce
 * the angle first, so only exact modules pay for that. */
static rf_ref function_of_turns(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref turns = o->x;
    if (b->m->exact_floats) {
        rf_ref is_far = rf_compare_float(b, OpFOrdGreaterThan, rf_unary(b, OpGlslFAbs, turns), 256);
        rf_ref whole = rf_select(b, is_far, turns, rf_unary(b, OpGlslRoundEven, turns));
        turns = rf_binary_op(b, OpFSub, turns, whole);
    }
    return rf_unary(b, o->row->detail, rf_op_float(b, OpFMul, turns, 6.283185307179586));
}

/* Just below zero, x - floor(x) rounds to one, which the hardware never gives. */
static rf_ref fraction_below_one(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref fraction = rf_unary(b, OpGlslFract, o->x);
    if (rf_op(b->m, o->x) == OpGlslFAbs)
        return fraction;
    double most = 1 - (o->row->dst == RF_GCN_F32 ? FLT_EPSILON : DBL_EPSILON) / 2;
    return rf_float_if(b, rf_compare_float(b, OpFOrdGreaterThan, fraction, most), most, fraction);
}

rf_ref rf_gcn_float_arithmetic(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    switch (o->row->meaning) {
    case RF_GCN_DO_MULTIPLY_LEGACY:
        return legacy_product(b, o->x, o->y, o->z);
    case RF_GCN_DO_MULTIPLY_LIGHT:
        return light_product(o);
    case RF_GCN_DO_PICK_LEGACY:
        return rf_select(b, rf_gcn_relate(o, o->row->detail, o->x, o->y), o->x, o->y);
    case RF_GCN_DO_RECIPROCAL:
        return without_infinity(o, rf_binary_op(b, OpFDiv, rf_float_like(b, o->x, 1), o->x));
    case RF_GCN_DO_RECIPROCAL_ROOT:
        return without_infinity(o, rf_unary(b, OpGlslInverseSqrt, o->x));
    case RF_GCN_DO_LOGARITHM:
        return without_infinity(o, rf_unary(b, OpGlslLog2, o->x));
    case RF_GCN_DO_TURNS:
        return function_of_turns(o);
    case RF_GCN_DO_FRACTION:
        return fraction_below_one(o);
    default:
        return rf_gcn_cube_part(o);
    }
}
