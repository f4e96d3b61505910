/* Guards on single values, and the small range analysis that shows them needless. */
#include "lower/guards.h"

#include "base/bits.h"

void rf_add_bound(rf_bounds *bounds, rf_ref value, uint32_t most)
{
    if (bounds->count < RF_MAX_BOUNDS)
        bounds->at[bounds->count++] = (struct rf_bound){value, most};
}

static void learn_less(rf_bounds *bounds, const rf_module *m, rf_ref value, rf_ref limit,
                       bool or_equal, bool is_signed)
{
    uint32_t most = rf_upper_bound(bounds, m, limit);
    if (value > 0 && most && most <= (is_signed ? INT32_MAX : UINT32_MAX - 1))
        rf_add_bound(bounds, value, most - !or_equal);
}

static void learn_to_depth(rf_bounds *bounds, const rf_module *m, rf_ref condition, bool sense,
                           rf_ref natural, int depth)
{
    const rf_inst *inst = rf_at(m, condition);
    if (inst->op == OpLogicalNot && depth) {
        learn_to_depth(bounds, m, inst->few[0], !sense, natural, depth - 1);
    } else if (inst->op == (sense ? OpLogicalAnd : OpLogicalOr) && depth) {
        for (int i = 0; i < 2; i++)
            learn_to_depth(bounds, m, inst->few[i], sense, natural, depth - 1);
    } else if (inst->op >= OpUGreaterThan && inst->op <= OpSLessThanEqual) {
        /* The eight are in order: unsigned and signed; strict and not; greater and less. */
        uint32_t form = inst->op - OpUGreaterThan, lesser = (form >> 2 & 1) != sense;
        if (!(form & 1) || inst->few[lesser] == natural)
            learn_less(bounds, m, inst->few[lesser], inst->few[!lesser], (form >> 1 & 1) == sense,
                       form & 1);
    }
}

void rf_learn_bounds(rf_bounds *bounds, const rf_module *m, rf_ref condition, bool sense,
                     rf_ref natural)
{
    learn_to_depth(bounds, m, condition, sense, natural, 3);
}

/* The least and the most of a constant's components. False if it is no constant. */
static bool constant_extremes(const rf_module *m, rf_ref value, uint32_t *least, uint32_t *most)
{
    const rf_inst *inst = rf_at(m, value);
    *least = UINT32_MAX;
    *most = 0;
    if (inst->op != OpConstant && inst->op != OpConstantComposite)
        return false;
    for (uint32_t i = 0; i < (inst->op == OpConstant ? 1 : inst->count); i++) {
        uint32_t bits = (uint32_t)rf_bits(m, inst->op == OpConstant ? value : inst->few[i]);
        *least = RF_MIN(*least, bits);
        *most = RF_MAX(*most, bits);
    }
    return true;
}

static uint32_t bound_to_depth(const rf_bounds *, const rf_module *, rf_ref value, int depth);

static uint64_t bound_of_binary(const rf_bounds *bounds, const rf_module *m, const rf_inst *inst,
                                int depth)
{
    uint64_t x = bound_to_depth(bounds, m, inst->few[0], depth),
             y = bound_to_depth(bounds, m, inst->few[1], depth);
    uint32_t least, most;
    bool is_constant = constant_extremes(m, inst->few[1], &least, &most);
    bool is_natural = x <= INT32_MAX && y <= INT32_MAX;
    switch (inst->op) {
    case OpGlslUMin:
    case OpBitwiseAnd:
        return RF_MIN(x, y);
    case OpGlslSMin:
        return is_natural ? RF_MIN(x, y) : UINT32_MAX;
    case OpIAdd:
        return x + y;
    case OpIMul:
        return x * y;
    case OpBitwiseOr:
    case OpBitwiseXor:
        return rf_low_bits((uint32_t)(rf_highest_one(x | y) + 1));
    case OpShiftLeftLogical:
        return y < 32 ? x << y : UINT32_MAX;
    case OpShiftRightLogical:
        return is_constant && most < 32 ? x >> least : UINT32_MAX;
    case OpUDiv:
        return is_constant && least ? x / least : UINT32_MAX;
    default:
        return is_constant && least && (inst->op == OpUMod || is_natural) ? most - 1 : UINT32_MAX;
    }
}

static uint64_t bound_of_operation(const rf_bounds *bounds, const rf_module *m, const rf_inst *inst,
                                   int depth)
{
    uint32_t most = 0;
    switch (inst->op) {
    case OpBitcast:
        return rf_is_int(m, rf_type_of(m, inst->few[0]))
                   ? bound_to_depth(bounds, m, inst->few[0], depth)
                   : UINT32_MAX;
    case OpGlslUClamp:
        return bound_to_depth(bounds, m, inst->few[2], depth);
    case OpGlslSClamp:
    case OpSelect:
    case OpCompositeConstruct:
        for (uint32_t i = inst->op != OpCompositeConstruct; i < inst->count; i++) {
            uint32_t part = bound_to_depth(bounds, m, inst->few[i], depth);
            most = RF_MAX(most, part);
        }
        return inst->op == OpGlslSClamp && most > INT32_MAX ? UINT32_MAX : most;
    case OpGlslUMin:
    case OpGlslSMin:
    case OpBitwiseAnd:
    case OpBitwiseOr:
    case OpBitwiseXor:
    case OpIAdd:
    case OpIMul:
    case OpShiftLeftLogical:
    case OpShiftRightLogical:
    case OpUDiv:
    case OpUMod:
    case OpSRem:
        return bound_of_binary(bounds, m, inst, depth);
    default:
        return UINT32_MAX;
    }
}

static uint32_t bound_to_depth(const rf_bounds *bounds, const rf_module *m, rf_ref value, int depth)
{
    uint32_t least, most;
    if (value < 0)
        return constant_extremes(m, value, &least, &most) ? most : UINT32_MAX;
    uint64_t bound = depth ? bound_of_operation(bounds, m, rf_at(m, value), depth - 1) : UINT32_MAX;
    for (uint32_t i = 0; bounds && i < bounds->count; i++)
        if (bounds->at[i].value == value)
            bound = RF_MIN(bound, bounds->at[i].most);
    return (uint32_t)RF_MIN(bound, UINT32_MAX);
}

uint32_t rf_upper_bound(const rf_bounds *bounds, const rf_module *m, rf_ref value)
{
    return bound_to_depth(bounds, m, value, 4);
}

static bool has_operand(const rf_inst *inst, rf_ref operand)
{
    return inst->few[0] == operand || inst->few[1] == operand;
}

rf_ref rf_guard_at_most(rf_builder *b, const rf_bounds *bounds, rf_ref limit, rf_ref value)
{
    const rf_module *m = b->m;
    uint32_t least, most;
    if (rf_upper_bound(bounds, m, value) <=
        (constant_extremes(m, limit, &least, &most) ? least : 0))
        return value;
    rf_ref cast = rf_bitcast(b, rf_type_of(m, limit), value);
    if (rf_op(m, cast) == OpGlslUMin && has_operand(rf_at(m, cast), limit))
        return value;
    return rf_binary_op(b, OpGlslUMin, cast, limit);
}

static bool is_never_zero(const rf_module *m, rf_ref value)
{
    const rf_inst *inst = rf_at(m, value);
    uint32_t least, most;
    for (int i = 0; i < 2 && (inst->op == OpGlslUMax || inst->op == OpBitwiseOr); i++)
        if (constant_extremes(m, inst->few[i], &least, &most) && least)
            return true;
    return constant_extremes(m, value, &least, &most) && least;
}

static rf_ref is_bad_signed_division(rf_builder *b, rf_ref dividend, rf_ref divisor)
{
    rf_ref type = rf_type_of(b->m, divisor);
    rf_ref by_zero = rf_compare(b, OpIEqual, divisor, rf_constant(b->m, type, 0));
    rf_ref is_least = rf_compare(b, OpIEqual, dividend, rf_constant(b->m, type, 0x80000000));
    rf_ref by_minus_one = rf_compare(b, OpIEqual, divisor, rf_constant(b->m, type, UINT32_MAX));
    return rf_binary_op(b, OpLogicalOr, by_zero,
                        rf_binary_op(b, OpLogicalAnd, is_least, by_minus_one));
}

rf_ref rf_guard_divisor(rf_builder *b, const rf_bounds *bounds, rf_ref dividend, rf_ref divisor)
{
    rf_module *m = b->m;
    rf_ref type = rf_type_of(m, divisor);
    bool is_signed = rf_is_signed(m, type);
    if (is_never_zero(m, divisor) &&
        (!is_signed || rf_upper_bound(bounds, m, divisor) < UINT32_MAX))
        return divisor;
    rf_ref one = rf_constant(m, type, 1);
    if (!is_signed)
        return rf_binary_op(b, OpGlslUMax, divisor, one);
    const rf_inst *inst = rf_at(m, divisor);
    if (inst->op == OpSelect && inst->few[1] == one &&
        inst->few[0] == is_bad_signed_division(b, dividend, inst->few[2]))
        return divisor;
    return rf_select(b, is_bad_signed_division(b, dividend, divisor), one, divisor);
}

rf_ref rf_guard_shift_count(rf_builder *b, const rf_bounds *bounds, rf_ref count)
{
    if (rf_upper_bound(bounds, b->m, count) < 32)
        return count;
    return rf_binary_op(b, OpBitwiseAnd, count, rf_constant(b->m, rf_type_of(b->m, count), 31));
}

rf_ref rf_guard_float_range(rf_builder *b, rf_float_range range, rf_ref value)
{
    rf_module *m = b->m;
    const rf_inst *inst = rf_at(m, value);
    uint32_t width = rf_width(m, inst->type);
    uint64_t low, high;
    if (inst->op == OpGlslFClamp && rf_splat_bits(m, inst->few[1], &low) &&
        rf_splat_bits(m, inst->few[2], &high) && rf_float_value(low, width) >= range.least &&
        rf_float_value(high, width) <= range.most)
        return value;
    return RF_EMIT(b, OpGlslFClamp, inst->type, value,
                   rf_float_constant(m, inst->type, range.least),
                   rf_float_constant(m, inst->type, range.most));
}

rf_float_range rf_conversion_range(const rf_module *m, rf_ref float_type, rf_ref integer_type)
{
    bool is_signed = rf_is_signed(m, integer_type);
    if (rf_width(m, float_type) == 16)
        return (rf_float_range){is_signed ? -65504 : 0, 65504};
    return is_signed ? (rf_float_range){-0x1p31, 0x1p31 - 128} : (rf_float_range){0, 0x1p32 - 256};
}
