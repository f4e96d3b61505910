/* The range of a value, from the few operations that made it. It spares the checks that the
 * hardware makes for free: most LDS indices come from the thread's number, and most floats that
 * become integers were small integers before. */
#include "gcn/lift/alu/shorthand.h"

#include <math.h>

enum { DEEPEST_RANGE = 6 };

static uint64_t bound_of_builtin(const rf_module *m, rf_ref value)
{
    bool is_part = rf_op(m, value) == OpCompositeExtract;
    rf_ref load = is_part ? rf_arg(m, value, 0) : value;
    const rf_decoration *size = rf_find_in(m->entries.at->modes, ExecutionModeLocalSize);
    if (rf_op(m, load) != OpLoad || !size)
        return UINT32_MAX;
    int64_t builtin = rf_decoration_value(m, rf_arg(m, load, 0), DecorationBuiltIn);
    if (builtin == BuiltInLocalInvocationId && is_part)
        return size->operands[rf_arg(m, value, 1)] - 1;
    if (builtin == BuiltInLocalInvocationIndex)
        return size->operands[0] * size->operands[1] * size->operands[2] - 1;
    return UINT32_MAX;
}

static uint64_t bound_at_depth(const rf_module *m, rf_ref value, uint32_t depth)
{
    uint32_t op = rf_op(m, value);
    if (op == OpConstant)
        return rf_bits(m, value);
    if (op == OpLoad || op == OpCompositeExtract)
        return bound_of_builtin(m, value);
    if (op == OpBitFieldUExtract && rf_is_scalar_constant(m, rf_arg(m, value, 2)))
        return rf_low_bits((uint32_t)rf_bits(m, rf_arg(m, value, 2)));
    bool is_binary = op == OpIAdd || op == OpIMul || op == OpGlslUMin || op == OpUMod ||
                     (op >= OpShiftRightLogical && op <= OpBitwiseAnd);
    if ((!is_binary && op != OpSelect) || depth == DEEPEST_RANGE)
        return UINT32_MAX;
    rf_ref second = rf_arg(m, value, op == OpSelect ? 2 : 1);
    uint64_t x = bound_at_depth(m, rf_arg(m, value, op == OpSelect), depth + 1);
    uint64_t y = bound_at_depth(m, second, depth + 1), bound = UINT32_MAX;
    if (op == OpBitwiseAnd || op == OpGlslUMin || op == OpUMod)
        bound = RF_MIN(x, y);
    else if (op == OpBitwiseOr || op == OpBitwiseXor)
        bound = RF_MIN(x + y, rf_low_bits((uint32_t)(rf_highest_one(x | y) + 1)));
    else if (op == OpIAdd || op == OpIMul || op == OpSelect)
        bound = op == OpIAdd ? x + y : op == OpIMul ? x * y : RF_MAX(x, y);
    else if (op == OpShiftLeftLogical && y < 32)
        bound = x << y;
    else if (op == OpShiftRightLogical)
        bound = rf_is_scalar_constant(m, second) && y < 32 ? x >> y : x;
    return RF_MIN(bound, UINT32_MAX);
}

uint32_t rf_gcn_upper_bound(const rf_module *m, rf_ref value)
{
    return (uint32_t)bound_at_depth(m, value, 0);
}

static const rf_gcn_range unknown_range = {-INFINITY, INFINITY};

static rf_gcn_range range_of_signed(const rf_module *m, rf_ref value)
{
    uint32_t op = rf_op(m, value), bound = rf_gcn_upper_bound(m, value);
    double size = 0x1p31;
    if (op == OpShiftRightArithmetic && rf_is_scalar_constant(m, rf_arg(m, value, 1)))
        size = ldexp(size, -(int)(rf_bits(m, rf_arg(m, value, 1)) % 32));
    else if (op == OpBitFieldSExtract && rf_is_scalar_constant(m, rf_arg(m, value, 2)))
        size = ldexp(0.5, (int)rf_bits(m, rf_arg(m, value, 2)));
    return bound <= INT32_MAX ? (rf_gcn_range){0, bound} : (rf_gcn_range){-size, size};
}

/* By more than a rounding can move its ends. */
static rf_gcn_range widened_range(rf_gcn_range x)
{
    return (rf_gcn_range){x.low - fabs(x.low) * 0x1p-20, x.high + fabs(x.high) * 0x1p-20};
}

static rf_gcn_range range_of_product(rf_gcn_range x, rf_gcn_range y)
{
    double a = x.low * y.low, b = x.low * y.high, c = x.high * y.low, d = x.high * y.high;
    return (rf_gcn_range){fmin(fmin(a, b), fmin(c, d)), fmax(fmax(a, b), fmax(c, d))};
}

/* For finite ranges of the operands. Those that the operation lacks are zero. */
static rf_gcn_range range_of_operation(uint32_t op, const rf_gcn_range *in)
{
    rf_gcn_range x = in[0], y = in[1];
    switch (op) {
    case OpFMul:
    case OpGlslFma:
        x = widened_range(range_of_product(x, y));
        return (rf_gcn_range){x.low + in[2].low, x.high + in[2].high};
    case OpFAdd:
        return (rf_gcn_range){x.low + y.low, x.high + y.high};
    case OpFSub:
        return (rf_gcn_range){x.low - y.high, x.high - y.low};
    case OpGlslNMin:
    case OpGlslNMax:
        return (rf_gcn_range){fmin(x.low, y.low), fmax(x.high, y.high)};
    case OpGlslFAbs:
        return (rf_gcn_range){0, fmax(-x.low, x.high)};
    default:
        return (rf_gcn_range){floor(x.low), ceil(x.high)};
    }
}

static rf_gcn_range range_at_depth(const rf_module *m, rf_ref value, uint32_t depth)
{
    const rf_inst *inst = rf_at(m, value);
    uint32_t op = inst->op;
    if (op == OpConstant) {
        double number = rf_float_value(rf_bits(m, value), rf_width(m, inst->type));
        return (rf_gcn_range){number, number};
    }
    if (op == OpConvertUToF)
        return (rf_gcn_range){0, rf_gcn_upper_bound(m, inst->few[0])};
    if (op == OpConvertSToF)
        return range_of_signed(m, inst->few[0]);
    bool is_known = op == OpFMul || op == OpGlslFma || op == OpFAdd || op == OpFSub ||
                    op == OpGlslNMin || op == OpGlslNMax || op == OpGlslFAbs || op == OpGlslFloor ||
                    op == OpGlslCeil || op == OpGlslTrunc || op == OpGlslRoundEven;
    if (!is_known || depth == DEEPEST_RANGE)
        return unknown_range;
    rf_gcn_range operands[3] = {{0}};
    for (uint32_t i = 0; i < inst->count; i++) {
        operands[i] = widened_range(range_at_depth(m, inst->few[i], depth + 1));
        if (!(operands[i].low >= -0x1p32 && operands[i].high <= 0x1p32))
            return unknown_range;
    }
    return range_of_operation(op, operands);
}

rf_gcn_range rf_gcn_float_range(const rf_module *m, rf_ref value)
{
    return widened_range(range_at_depth(m, value, 0));
}
