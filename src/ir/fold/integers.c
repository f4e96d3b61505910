/* Operations on constant integers and booleans. Arithmetic is unsigned, so that it wraps. */
#include "base/array.h"
#include "base/bits.h"
#include "grammar/grammar.h"
#include "ir/fold/scalar.h"

static bool divide_integers(const rf_scalar_operation *s, int64_t x, int64_t y, uint64_t *result)
{
    bool is_signed = s->op != OpUDiv && s->op != OpUMod;
    if (y == 0 || (is_signed && y == -1 && s->x == (uint64_t)1 << (s->width - 1)))
        return false;
    if (!is_signed) {
        *result = s->op == OpUDiv ? s->x / s->y : s->x % s->y;
        return true;
    }
    int64_t remainder = x % y;
    if (s->op == OpSMod && remainder && (remainder < 0) != (y < 0))
        remainder += y;
    *result = (uint64_t)(s->op == OpSDiv ? x / y : remainder);
    return true;
}

static uint64_t shifted_integer(const rf_scalar_operation *s, int64_t x)
{
    uint32_t count = s->y & 63;
    if (s->op == OpShiftLeftLogical)
        return s->x << count;
    if (s->op == OpShiftRightLogical)
        return s->x >> count;
    return x < 0 ? ~(~(uint64_t)x >> count) : s->x >> count;
}

static bool evaluate_bit_field(const rf_scalar_operation *s, uint64_t *result)
{
    bool inserts = s->op == OpBitFieldInsert;
    uint64_t offset = inserts ? s->z : s->y, count = inserts ? s->w : s->z;
    if (offset > s->width || count > s->width - offset)
        return false;
    uint64_t mask = rf_low_bits((uint32_t)count), field = s->x >> (offset & 63) & mask;
    if (inserts)
        *result = (s->x & ~(mask << (offset & 63))) | (s->y & mask) << (offset & 63);
    else
        *result = s->op == OpBitFieldSExtract && count
                      ? (uint64_t)rf_sign_extend(field, (uint32_t)count)
                      : field;
    return true;
}

static uint64_t reversed_bits(uint64_t x, uint32_t width)
{
    uint64_t result = 0;
    for (uint32_t i = 0; i < width; i++)
        result = result << 1 | (x >> i & 1);
    return result;
}

/* Going through a double would round a wide integer twice. */
static bool integer_to_float(const rf_scalar_operation *s, int64_t x, uint64_t *result)
{
    bool is_signed = s->op == OpConvertSToF;
    double value = is_signed ? (double)x : (double)s->x;
    if (s->result_width == 32)
        value = is_signed ? (float)x : (float)s->x;
    return rf_round_float(value, s->result_width, result);
}

#define GIVES(value) return (*result = (uint64_t)(value)), true

bool rf_evaluate_integer(const rf_scalar_operation *s, uint64_t *result)
{
    uint64_t a = s->x, b = s->y;
    int64_t x = rf_sign_extend(a, s->width), y = rf_sign_extend(b, s->width),
            z = rf_sign_extend(s->z, s->width);
    /* clang-format off */
    switch (s->op) {
    case OpIAdd: GIVES(a + b);
    case OpISub: GIVES(a - b);
    case OpIMul: GIVES(a * b);
    case OpSNegate: GIVES(0 - a);
    case OpNot: GIVES(~a);
    case OpLogicalNot: GIVES(!a);
    case OpBitwiseAnd: case OpLogicalAnd: GIVES(a & b);
    case OpBitwiseOr: case OpLogicalOr: GIVES(a | b);
    case OpBitwiseXor: GIVES(a ^ b);
    case OpIEqual: case OpLogicalEqual: GIVES(a == b);
    case OpINotEqual: case OpLogicalNotEqual: GIVES(a != b);
    case OpULessThan: GIVES(a < b);
    case OpULessThanEqual: GIVES(a <= b);
    case OpUGreaterThan: GIVES(a > b);
    case OpUGreaterThanEqual: GIVES(a >= b);
    case OpSLessThan: GIVES(x < y);
    case OpSLessThanEqual: GIVES(x <= y);
    case OpSGreaterThan: GIVES(x > y);
    case OpSGreaterThanEqual: GIVES(x >= y);
    case OpSelect: GIVES(a ? b : s->z);
    case OpUConvert: GIVES(a);
    case OpSConvert: GIVES(x);
    case OpBitCount: GIVES(rf_count_ones(a));
    case OpBitReverse: GIVES(reversed_bits(a, s->width));
    case OpGlslSAbs: GIVES(x < 0 ? 0 - a : a);
    case OpGlslSSign: GIVES((x > 0) - (x < 0));
    case OpGlslUMin: GIVES(RF_MIN(a, b));
    case OpGlslUMax: GIVES(RF_MAX(a, b));
    case OpGlslSMin: GIVES(RF_MIN(x, y));
    case OpGlslSMax: GIVES(RF_MAX(x, y));
    case OpGlslFindILsb: GIVES(a ? (int)rf_lowest_one(a) : -1);
    case OpGlslFindUMsb: GIVES(rf_highest_one(a));
    case OpGlslFindSMsb: GIVES(rf_highest_one((uint64_t)(x < 0 ? ~x : x)));
    case OpGlslUClamp:
        *result = RF_MIN(RF_MAX(a, b), s->z);
        return b <= s->z;
    case OpGlslSClamp:
        *result = (uint64_t)RF_MIN(RF_MAX(x, y), z);
        return y <= z;
    case OpShiftLeftLogical: case OpShiftRightLogical: case OpShiftRightArithmetic:
        *result = shifted_integer(s, x);
        return b < s->width;
    case OpUDiv: case OpSDiv: case OpUMod: case OpSRem: case OpSMod:
        return divide_integers(s, x, y, result);
    case OpBitFieldInsert: case OpBitFieldSExtract: case OpBitFieldUExtract:
        return evaluate_bit_field(s, result);
    case OpConvertSToF: case OpConvertUToF:
        return integer_to_float(s, x, result);
    default:
        return false;
    }
    /* clang-format on */
}

#undef GIVES
