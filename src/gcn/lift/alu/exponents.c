/* Operations that look at a float's exponent: classes, scaling, frexp, and the helpers for division
 * and for reducing angles. They work on the word that has the sign and the exponent. */
#include "gcn/lift/alu/operation.h"

#include <math.h>

typedef struct float_shape {
    uint32_t fraction_bits; /* In the top word. */
    uint32_t bias, precision;
    uint32_t division_step; /* The exponent by which v_div_scale scales. */
    uint32_t division_gap;  /* From this difference of exponents, a quotient may overflow. */
} float_shape;

static bool is_double_operation(const rf_gcn_operation *o)
{
    return o->row->src[0] == RF_GCN_F64;
}

static float_shape shape_of_sources(const rf_gcn_operation *o)
{
    return is_double_operation(o) ? (float_shape){20, 1023, 53, 128, 768}
                                  : (float_shape){23, 127, 24, 64, 96};
}

static rf_ref top_word(rf_gcn_operation *o, rf_ref x)
{
    return is_double_operation(o) ? rf_extract(o->b, rf_gcn_split_words(o->b, x), 1)
                                  : rf_bitcast(o->b, RF_U32, x);
}

static rf_ref with_top_word(rf_gcn_operation *o, rf_ref x, rf_ref top)
{
    if (is_double_operation(o))
        top = rf_pair(o->b, rf_extract(o->b, rf_gcn_split_words(o->b, x), 0), top);
    return rf_bitcast(o->b, rf_type_of(o->b->m, x), top);
}

static rf_ref biased_exponent(rf_gcn_operation *o, rf_ref x)
{
    uint32_t first = shape_of_sources(o).fraction_bits;
    return rf_gcn_extract_field(o->b, top_word(o, x), first, 31 - first, false);
}

/* Zero, a denormal, an infinity or a NaN. */
static rf_ref is_special_exponent(rf_gcn_operation *o, rf_ref biased)
{
    return rf_compare_bits(o->b, OpUGreaterThanEqual, rf_op_bits(o->b, OpISub, biased, 1),
                           2 * (uint64_t)shape_of_sources(o).bias);
}

/* Signalling NaN, quiet NaN, then from minus infinity up: normal, denormal, zero, and back. */
static rf_ref class_number(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    uint32_t normal = 1U << shape_of_sources(o).fraction_bits, infinity = (1U << 31) - normal;
    rf_ref top = top_word(o, o->x), size = rf_op_bits(b, OpBitwiseAnd, top, INT32_MAX);
    if (is_double_operation(o)) {
        rf_ref low = rf_extract(b, rf_gcn_split_words(b, o->x), 0);
        size = rf_binary_op(b, OpBitwiseOr, size, rf_op_bits(b, OpGlslUMin, low, 1));
    }
    rf_ref number = rf_u32(b->m, 6);
    number = rf_bits_if(b, rf_compare_bits(b, OpINotEqual, size, 0), 7, number);
    number = rf_bits_if(b, rf_compare_bits(b, OpUGreaterThanEqual, size, normal), 8, number);
    number = rf_bits_if(b, rf_compare_bits(b, OpIEqual, size, infinity), 9, number);
    rf_ref mirrored = rf_binary_op(b, OpISub, rf_u32(b->m, 11), number);
    number = rf_select(b, rf_compare_bits(b, OpSLessThan, top, 0), mirrored, number);
    number = rf_bits_if(b, rf_compare_bits(b, OpUGreaterThan, size, infinity), 0, number);
    return rf_bits_if(b, rf_compare_bits(b, OpUGreaterThanEqual, size, infinity + normal / 2), 1,
                      number);
}

static rf_ref is_in_classes(rf_gcn_operation *o)
{
    enum { NANS = 0x003, INFINITIES = 0x204, FINITE = 0x1f8 };
    rf_builder *b = o->b;
    uint64_t classes = rf_is_scalar_constant(b->m, o->y) ? rf_bits(b->m, o->y) : 0;
    if (classes == NANS || classes == INFINITIES)
        return RF_EMIT(b, classes == NANS ? OpIsNan : OpIsInf, RF_BOOL, o->x);
    if (classes == FINITE)
        return rf_compare_float(b, OpFOrdLessThan, rf_unary(b, OpGlslFAbs, o->x), INFINITY);
    rf_ref bit = RF_EMIT(b, OpBitFieldUExtract, RF_U32, o->y, class_number(o), rf_u32(b->m, 1));
    return rf_compare_bits(b, OpINotEqual, bit, 0);
}

/* SPIR-V's Ldexp is undefined where the result overflows. Three factors span every float. */
static rf_ref scaled_by_power_of_two(rf_gcn_operation *o, rf_ref x, rf_ref power)
{
    rf_builder *b = o->b;
    float_shape shape = shape_of_sources(o);
    rf_ref zero = rf_u32(b->m, 0), one = rf_float_like(b, x, 1);
    b->flags |= RF_PRECISE;
    for (int i = 0; i < 3 && power != zero; i++) {
        rf_ref step = RF_EMIT(b, OpGlslSClamp, RF_U32, power, rf_u32(b->m, 1 - shape.bias),
                              rf_u32(b->m, shape.bias));
        rf_ref top = rf_op_bits(b, OpIAdd, step, shape.bias);
        top = rf_op_bits(b, OpShiftLeftLogical, top, shape.fraction_bits);
        x = rf_binary_op(b, OpFMul, x, with_top_word(o, one, top));
        power = rf_binary_op(b, OpISub, power, step);
    }
    return x;
}

/* Zero, infinity and NaN are their own mantissa, with an exponent of zero. */
static rf_ref frexp_part(rf_gcn_operation *o, bool wants_mantissa)
{
    rf_builder *b = o->b;
    float_shape shape = shape_of_sources(o);
    rf_ref x = o->x, offset = rf_u32(b->m, shape.bias - 1);
    if (o->alu->mode &
        (is_double_operation(o) ? RF_GCN_F64_DENORMAL_INPUTS : RF_GCN_F32_DENORMAL_INPUTS)) {
        rf_ref is_tiny = rf_compare_bits(b, OpIEqual, biased_exponent(o, x), 0);
        x = rf_select(b, is_tiny, rf_op_float(b, OpFMul, x, 0x1p64), x);
        offset = rf_bits_if(b, is_tiny, shape.bias - 1 + 64, offset);
    }
    rf_ref biased = biased_exponent(o, x), is_special = is_special_exponent(o, biased);
    if (!wants_mantissa)
        return rf_bits_if(b, is_special, 0, rf_binary_op(b, OpISub, biased, offset));
    rf_ref top = RF_EMIT(b, OpBitFieldInsert, RF_U32, top_word(o, x), rf_u32(b->m, shape.bias - 1),
                         rf_u32(b->m, shape.fraction_bits), rf_u32(b->m, 31 - shape.fraction_bits));
    return rf_select(b, is_special, x, with_top_word(o, x, top));
}

/* Scales x, which is the divisor y or the dividend z, so that no step of the division leaves the
 * normal range. The flag says that the quotient is scaled too. Later rules win. */
static rf_ref scale_for_division(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    float_shape shape = shape_of_sources(o);
    double up = ldexp(1, (int)shape.division_step);
    rf_ref one = rf_float_like(b, o->x, 1);
    rf_ref divisor = biased_exponent(o, o->y), dividend = biased_exponent(o, o->z);
    rf_ref gap = rf_binary_op(b, OpISub, dividend, divisor);
    rf_ref is_divisor = rf_compare(b, OpFOrdEqual, o->x, o->y);
    rf_ref small_dividend = rf_compare_bits(b, OpULessThan, dividend, shape.precision);
    rf_ref small_quotient = rf_compare_bits(b, OpSLessThan, gap, (uint32_t)(1 - shape.bias));
    rf_ref large_divisor = rf_compare_bits(b, OpUGreaterThanEqual, divisor, 2 * shape.bias - 1);
    rf_ref small_divisor = rf_compare_bits(b, OpIEqual, divisor, 0);
    rf_ref large_quotient = rf_compare_bits(b, OpSGreaterThanEqual, gap, shape.division_gap);

    rf_ref factor = rf_float_if(b, small_dividend, up, one);
    factor = rf_select(b, small_quotient, rf_float_if(b, rf_not(b, is_divisor), up, one), factor);
    rf_ref shrinks = rf_either(b, is_divisor, rf_not(b, small_quotient));
    factor = rf_select(b, large_divisor, rf_float_if(b, shrinks, 1 / up, one), factor);
    factor = rf_float_if(b, small_divisor, up, factor);
    factor = rf_select(b, large_quotient, rf_float_if(b, is_divisor, up, one), factor);

    rf_ref has_zero = rf_compare_float(b, OpFOrdEqual, o->y, 0);
    has_zero = rf_either(b, has_zero, rf_compare_float(b, OpFOrdEqual, o->z, 0));
    rf_ref is_scaled = rf_either(b, large_quotient, small_quotient);
    o->flag = rf_both(b, is_scaled, rf_not(b, has_zero));
    return rf_float_if(b, has_zero, NAN, rf_binary_op(b, OpFMul, o->x, factor));
}

/* The last step of a division. Under VCC it undoes the scaling, whose direction z shows. */
static rf_ref last_division_step(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    double up = ldexp(1, (int)shape_of_sources(o).division_step);
    b->flags |= RF_PRECISE;
    rf_ref sum = RF_EMIT(b, OpGlslFma, rf_type_of(b->m, o->x), o->x, o->y, o->z);
    rf_ref is_large = rf_compare_float(b, OpFOrdGreaterThanEqual, rf_unary(b, OpGlslFAbs, o->z), 2);
    rf_ref factor = rf_float_if(b, is_large, up, rf_float_like(b, sum, 1 / up));
    rf_ref quotient = rf_select(b, o->in->src[3][0], rf_binary_op(b, OpFMul, sum, factor), sum);
    o->alu->quotients[o->alu->quotient_count++ % RF_COUNT(o->alu->quotients)] = quotient;
    return quotient;
}

/* x is meant to be z / y. After the whole sequence of helpers it is, so the host can divide. */
static rf_ref fix_up_quotient(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    float_shape shape = shape_of_sources(o);
    rf_ref plain = rf_binary_op(b, OpFDiv, o->z, o->y);
    for (size_t i = 0; i < RF_COUNT(o->alu->quotients) && !b->m->exact_floats; i++)
        if (o->alu->quotients[i] == o->x)
            return plain;
    rf_ref divisor = biased_exponent(o, o->y), dividend = biased_exponent(o, o->z);
    rf_ref size = rf_unary(b, OpGlslFAbs, o->x);
    size = rf_float_if(b, rf_test_nan(b, size), INFINITY, size);
    rf_ref gap = rf_binary_op(b, OpISub, divisor, dividend);
    rf_ref vanishes = rf_compare_bits(b, OpSGreaterThanEqual, gap, shape.bias + shape.precision);
    size = rf_float_if(b, vanishes, 0, size);
    rf_ref signs = top_word(o, o->y);
    signs = rf_binary_op(b, OpBitwiseXor, signs, top_word(o, o->z));
    rf_ref negated = rf_unary(b, OpFNegate, size);
    rf_ref quotient = rf_select(b, rf_compare_bits(b, OpSLessThan, signs, 0), negated, size);
    rf_ref is_special = is_special_exponent(o, divisor);
    is_special = rf_either(b, is_special, is_special_exponent(o, dividend));
    return rf_select(b, is_special, plain, quotient);
}

/* The hardware has 1,201 bits of 2 / pi. A word of zeros follows, for all the rest. */
static const uint32_t two_over_pi_words[] = {
    0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041, 0xfe5163ab, 0xdebbc561,
    0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484,
    0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f,
    0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b,
    0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b0000, 0};

static rf_ref two_over_pi_table(rf_builder *b)
{
    rf_ref words[RF_COUNT(two_over_pi_words)];
    for (size_t i = 0; i < RF_COUNT(words); i++)
        words[i] = rf_u32(b->m, two_over_pi_words[i]);
    rf_ref type = rf_array_type(b->m, RF_U32, RF_COUNT(words), 0);
    return rf_local(b, type, rf_composite_constant(b->m, type, words, RF_COUNT(words)),
                    "two_over_pi");
}

/* The 32 bits that follow the first `skipped` after the point. */
static rf_ref two_over_pi_bits(rf_builder *b, rf_ref table, rf_ref skipped)
{
    rf_ref words[2], first = rf_op_bits(b, OpShiftRightLogical, skipped, 5);
    for (uint32_t i = 0; i < 2; i++) {
        rf_ref index = rf_op_bits(b, OpIAdd, first, i);
        index = rf_op_bits(b, OpGlslUMin, index, RF_COUNT(two_over_pi_words) - 1);
        words[i] = rf_load(b, rf_chain(b, table, &index, 1));
    }
    rf_ref both = rf_pair(b, words[1], words[0]), part = rf_op_bits(b, OpBitwiseAnd, skipped, 31);
    return rf_extract(b, rf_gcn_shift(b, OpShiftLeftLogical, both, part), 1);
}

/* Segment y of 53 bits of 2 / pi, past those that add only whole turns to x times it. */
static rf_ref two_over_pi_segment(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_ref type = rf_type_of(b->m, o->x), table = two_over_pi_table(b);
    rf_ref exponent = biased_exponent(o, o->x);
    rf_ref skipped = rf_op_bits(b, OpISub, rf_op_bits(b, OpGlslUMax, exponent, 1077), 1077);
    skipped = rf_binary_op(b, OpIAdd, skipped, rf_op_bits(b, OpIMul, o->y, 53));
    rf_ref high = RF_EMIT(b, OpConvertUToF, type, two_over_pi_bits(b, table, skipped));
    rf_ref low = two_over_pi_bits(b, table, rf_op_bits(b, OpIAdd, skipped, 32));
    low = RF_EMIT(b, OpConvertUToF, type, rf_op_bits(b, OpShiftRightLogical, low, 11));
    rf_ref segment = rf_binary_op(b, OpFAdd, rf_op_float(b, OpFMul, high, 0x1p21), low);
    rf_ref is_huge = rf_compare_bits(b, OpUGreaterThanEqual, exponent, 1968);
    rf_ref power = rf_bits_if(b, is_huge, 128 - 53, rf_u32(b->m, (uint32_t)-53));
    return scaled_by_power_of_two(o, segment, rf_binary_op(b, OpISub, power, skipped));
}

rf_ref rf_gcn_exponent_arithmetic(rf_gcn_operation *o)
{
    switch (o->row->meaning) {
    case RF_GCN_DO_CLASSIFY:
        return is_in_classes(o);
    case RF_GCN_DO_SCALE:
        return scaled_by_power_of_two(o, o->x, o->y);
    case RF_GCN_DO_MANTISSA:
        return frexp_part(o, true);
    case RF_GCN_DO_EXPONENT:
        return frexp_part(o, false);
    case RF_GCN_DO_DIVIDE_SCALE:
        return scale_for_division(o);
    case RF_GCN_DO_DIVIDE_FMA:
        return last_division_step(o);
    case RF_GCN_DO_DIVIDE_FIXUP:
        return fix_up_quotient(o);
    default:
        return two_over_pi_segment(o);
    }
}
