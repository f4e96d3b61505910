/* What each operation gives, straight from the specification. */
#include "grammar/generated/names.h"
#include "machine.h"

#include <math.h>

static float as_float(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static uint32_t as_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static uint32_t compute_float(uint32_t op, float x, float y, float z)
{
    /* clang-format off */
    switch (op) {
    case OpFAdd: return as_bits(x + y);
    case OpFSub: return as_bits(x - y);
    case OpFMul: case OpVectorTimesScalar: return as_bits(x * y);
    case OpFDiv: return as_bits(x / y);
    case OpFNegate: return as_bits(-x);
    case OpGlslFAbs: return as_bits(fabsf(x));
    case OpGlslFloor: return as_bits(floorf(x));
    case OpGlslFMin: return as_bits(y < x ? y : x);
    case OpGlslFMax: return as_bits(x < y ? y : x);
    case OpGlslFMix: return as_bits(x * (1 - z) + y * z);
    case OpConvertFToS: return (uint32_t)(int32_t)x;
    case OpFOrdEqual: return x == y;
    case OpFOrdNotEqual: return x < y || x > y;
    case OpFOrdLessThan: return x < y;
    case OpFUnordGreaterThanEqual: return !(x < y);
    default: test_fail("the interpreter lacks opcode %u", op);
    }
    /* clang-format on */
}

uint32_t machine_compute(uint32_t op, uint32_t x, uint32_t y, uint32_t z)
{
    int64_t a = (int32_t)x, b = (int32_t)y;
    bool shifts = op >= OpShiftRightLogical && op <= OpShiftLeftLogical;
    if ((shifts && y > 31) || (op >= OpUDiv && op <= OpSMod && op != OpFDiv && y == 0))
        test_fail("opcode %u is undefined for %u", op, y);
    /* clang-format off */
    switch (op) {
    case OpCopyObject: case OpBitcast: return x;
    case OpIAdd: return x + y;
    case OpISub: return x - y;
    case OpIMul: return x * y;
    case OpUDiv: return y ? x / y : 0;
    case OpUMod: return y ? x % y : 0;
    case OpSDiv: return b ? (uint32_t)(a / b) : 0;
    case OpSNegate: return 0 - x;
    case OpNot: return ~x;
    case OpBitwiseAnd: case OpLogicalAnd: return x & y;
    case OpBitwiseOr: case OpLogicalOr: return x | y;
    case OpBitwiseXor: return x ^ y;
    case OpLogicalNot: return !x;
    case OpShiftLeftLogical: return x << (y & 31);
    case OpShiftRightLogical: return x >> (y & 31);
    case OpShiftRightArithmetic: return (uint32_t)((uint64_t)a >> (y & 31));
    case OpIEqual: case OpLogicalEqual: return x == y;
    case OpINotEqual: case OpLogicalNotEqual: return x != y;
    case OpULessThan: return x < y;
    case OpULessThanEqual: return x <= y;
    case OpUGreaterThan: return x > y;
    case OpUGreaterThanEqual: return x >= y;
    case OpSLessThan: return a < b;
    case OpSLessThanEqual: return a <= b;
    case OpSGreaterThan: return a > b;
    case OpSGreaterThanEqual: return a >= b;
    case OpSelect: return x ? y : z;
    case OpGlslUMin: return x < y ? x : y;
    case OpGlslUMax: return x > y ? x : y;
    case OpGlslSMin: return a < b ? x : y;
    case OpGlslSMax: return a > b ? x : y;
    case OpGlslSAbs: return a < 0 ? 0 - x : x;
    case OpConvertUToF: return as_bits((float)x);
    default: return compute_float(op, as_float(x), as_float(y), as_float(z));
    }
    /* clang-format on */
}
