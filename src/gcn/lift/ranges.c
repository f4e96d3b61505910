/* An upper bound of an address, from the operations that made it. Most accesses to LDS index by the
 * thread's number, and so need no check of their range. */
#include "gcn/lift/memory.h"

#include "base/bits.h"

enum { DEEPEST_BOUND = 8 };

static uint64_t bound_of_builtin(const rf_gcn_lifter *l, rf_ref value)
{
    const rf_module *m = l->m;
    const uint32_t *threads = l->p->threads;
    bool is_part = rf_op(m, value) == OpCompositeExtract;
    rf_ref load = is_part ? rf_arg(m, value, 0) : value;
    if (rf_op(m, load) != OpLoad)
        return UINT32_MAX;
    int64_t builtin = rf_decoration_value(m, rf_arg(m, load, 0), DecorationBuiltIn);
    if (builtin == BuiltInLocalInvocationId && is_part)
        return threads[rf_arg(m, value, 1)] - 1;
    return builtin == BuiltInLocalInvocationIndex ? RF_GCN_LANES * l->p->waves - 1 : UINT32_MAX;
}

static uint64_t bound_at_depth(const rf_gcn_lifter *l, rf_ref value, uint32_t depth)
{
    const rf_module *m = l->m;
    uint32_t op = rf_op(m, value);
    if (op == OpConstant)
        return rf_bits(m, value);
    if (op == OpLoad || op == OpCompositeExtract)
        return bound_of_builtin(l, value);
    if (op == OpBitFieldUExtract && rf_is_scalar_constant(m, rf_arg(m, value, 2)))
        return rf_low_bits((uint32_t)rf_bits(m, rf_arg(m, value, 2)));
    bool is_binary = op == OpIAdd || op == OpIMul || op == OpGlslUMin || op == OpUMod ||
                     (op >= OpShiftRightLogical && op <= OpBitwiseAnd);
    if ((!is_binary && op != OpSelect) || depth == DEEPEST_BOUND)
        return UINT32_MAX;
    rf_ref second = rf_arg(m, value, op == OpSelect ? 2 : 1);
    uint64_t x = bound_at_depth(l, rf_arg(m, value, op == OpSelect), depth + 1);
    uint64_t y = bound_at_depth(l, second, depth + 1), bound = UINT32_MAX;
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

uint32_t rf_gcn_upper_bound(const rf_gcn_lifter *l, rf_ref value)
{
    return (uint32_t)bound_at_depth(l, value, 0);
}
