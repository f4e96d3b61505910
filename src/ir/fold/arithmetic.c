/* Algebra. An integer operation's operands and result may differ in signedness, so a rule that
 * gives an operand goes through a bitcast. */
#include "base/bits.h"
#include "ir/evaluate.h"
#include "ir/fold/rules.h"

typedef enum special_value { ZERO, ONE, ALL_ONES, ITSELF } special_value;
typedef enum identity_outcome {
    NO_IDENTITY,
    GIVES_OTHER,
    GIVES_ZERO,
    GIVES_ALL_ONES
} identity_outcome;

#define WITH(right, outcome) (GIVES_##outcome << 2 * (right))

/* `x op right`, and `right op x` too if it commutes. A rule for floats may change a zero's sign, a
 * NaN or a denormal, which Vulkan allows unless the module says otherwise. */
static const uint8_t identities[IrBlock] = {
    [OpIAdd] = WITH(ZERO, OTHER),
    [OpISub] = WITH(ZERO, OTHER) | WITH(ITSELF, ZERO),
    [OpIMul] = WITH(ONE, OTHER) | WITH(ZERO, ZERO),
    [OpUDiv] = WITH(ONE, OTHER),
    [OpSDiv] = WITH(ONE, OTHER),
    [OpUMod] = WITH(ONE, ZERO),
    [OpSMod] = WITH(ONE, ZERO),
    [OpSRem] = WITH(ONE, ZERO),
    [OpBitwiseAnd] = WITH(ZERO, ZERO) | WITH(ALL_ONES, OTHER) | WITH(ITSELF, OTHER),
    [OpBitwiseOr] = WITH(ZERO, OTHER) | WITH(ALL_ONES, ALL_ONES) | WITH(ITSELF, OTHER),
    [OpBitwiseXor] = WITH(ZERO, OTHER) | WITH(ITSELF, ZERO),
    [OpShiftLeftLogical] = WITH(ZERO, OTHER),
    [OpShiftRightLogical] = WITH(ZERO, OTHER),
    [OpShiftRightArithmetic] = WITH(ZERO, OTHER),
    [OpGlslUMin] = WITH(ZERO, ZERO) | WITH(ALL_ONES, OTHER) | WITH(ITSELF, OTHER),
    [OpGlslUMax] = WITH(ZERO, OTHER) | WITH(ITSELF, OTHER),
    [OpGlslSMin] = WITH(ITSELF, OTHER),
    [OpGlslSMax] = WITH(ITSELF, OTHER),
    [OpFAdd] = WITH(ZERO, OTHER),
    [OpFSub] = WITH(ZERO, OTHER),
    [OpFMul] = WITH(ONE, OTHER) | WITH(ZERO, ZERO),
    [OpFDiv] = WITH(ONE, OTHER),
    [OpVectorTimesScalar] = WITH(ONE, OTHER) | WITH(ZERO, ZERO),
    [OpMatrixTimesScalar] = WITH(ONE, OTHER),
    [OpGlslFMin] = WITH(ITSELF, OTHER),
    [OpGlslFMax] = WITH(ITSELF, OTHER),
    [OpGlslNMin] = WITH(ITSELF, OTHER),
    [OpGlslNMax] = WITH(ITSELF, OTHER),
};

#undef WITH

static bool may_be_inexact(const rf_module *m, const rf_inst *inst)
{
    return !m->exact_floats && !(inst->flags & RF_PRECISE) && !inst->decorations;
}

static bool has_plain_numbers(const rf_module *m, rf_ref type)
{
    const rf_inst *scalar = rf_at(m, rf_scalar_of(m, type));
    return scalar->op == OpTypeInt || (scalar->op == OpTypeFloat && scalar->count == 1);
}

/* A special_value, or -1. */
static int special_value_of(const rf_module *m, rf_ref value)
{
    uint64_t bits;
    if (!rf_splat_bits(m, value, &bits))
        return -1;
    uint32_t width = rf_width(m, rf_type_of(m, value));
    if (rf_is_float(m, rf_type_of(m, value)))
        return bits == 0 ? ZERO : bits == rf_float_bits(1, width) ? ONE : -1;
    return bits <= 1 ? (int)bits : bits == rf_low_bits(width) ? ALL_ONES : -1;
}

static rf_ref apply_identity(rf_builder *b, const rf_inst *inst, rf_ref x, rf_ref right)
{
    int special = x == right ? ITSELF : special_value_of(b->m, right);
    uint32_t outcome = special < 0 ? NO_IDENTITY : identities[inst->op] >> 2 * special & 3;
    if (!outcome || (rf_is_float(b->m, inst->type) && !may_be_inexact(b->m, inst)))
        return RF_NONE;
    if (outcome == GIVES_OTHER)
        return rf_bitcast(b, inst->type, x);
    return rf_constant(b->m, inst->type, outcome == GIVES_ZERO ? 0 : UINT64_MAX);
}

/* (x inner c) outer d  is  x inner (c combine d). */
static const struct regrouping {
    uint16_t inner, outer, combine;
} regroupings[] = {
    {OpIAdd, OpIAdd, OpIAdd},
    {OpIAdd, OpISub, OpISub},
    {OpISub, OpIAdd, OpISub},
    {OpISub, OpISub, OpIAdd},
    {OpIMul, OpIMul, OpIMul},
    {OpBitwiseAnd, OpBitwiseAnd, OpBitwiseAnd},
    {OpBitwiseOr, OpBitwiseOr, OpBitwiseOr},
    {OpBitwiseXor, OpBitwiseXor, OpBitwiseXor},
    {OpGlslUMin, OpGlslUMin, OpGlslUMin},
    {OpShiftLeftLogical, OpShiftLeftLogical, OpIAdd},
    {OpShiftRightLogical, OpShiftRightLogical, OpIAdd},
    {OpFMul, OpFMul, OpFMul},
    {OpFMul, OpFDiv, OpFDiv},
    {OpVectorTimesScalar, OpVectorTimesScalar, OpFMul},
};

static bool is_valid_shift(const rf_module *m, rf_ref count, rf_ref type)
{
    uint64_t bits;
    return rf_splat_bits(m, count, &bits) && bits < rf_width(m, type);
}

static rf_ref regroup_constants(rf_builder *b, const rf_inst *inst, rf_ref x, rf_ref right)
{
    rf_module *m = b->m;
    const rf_inst *inner = rf_at(m, x);
    if (x < 0 || inner->count != 2 || (inner->few[0] | inner->few[1]) >= 0 ||
        inner->flags != inst->flags || !rf_is_constant(m, right))
        return RF_NONE;
    for (const struct regrouping *rule = regroupings; rule < regroupings + RF_COUNT(regroupings);
         rule++) {
        if (rule->inner != inner->op || rule->outer != inst->op)
            continue;
        uint32_t at = !(inner->few[0] < 0 && (rf_op_effects(inner->op) & RF_COMMUTES));
        if (!rf_is_constant(m, inner->few[at]) ||
            (rf_is_float(m, inst->type) && !(may_be_inexact(m, inst) && may_be_inexact(m, inner))))
            break;
        rf_ref combined =
            rf_evaluate(m, rule->combine, rf_type_of(m, right), RF_ARGS(inner->few[at], right));
        bool shifts = inst->op == OpShiftLeftLogical || inst->op == OpShiftRightLogical;
        if (combined && (!shifts || is_valid_shift(m, combined, inst->type)))
            return RF_EMIT(b, inner->op, inst->type, inner->few[!at], combined);
    }
    return RF_NONE;
}

/* (a + y) - y, (a - y) + y and (a ^ y) ^ y are a. */
static rf_ref cancel_operand(rf_builder *b, const rf_inst *inst, rf_ref x, rf_ref y)
{
    const rf_inst *inner = rf_at(b->m, x);
    uint32_t inverse = inst->op == OpISub ? OpIAdd : inst->op == OpIAdd ? OpISub : OpBitwiseXor;
    if (inner->op != inverse || (inverse == OpBitwiseXor && inst->op != inverse))
        return RF_NONE;
    if (inner->few[1] == y)
        return rf_bitcast(b, inst->type, inner->few[0]);
    return inner->few[0] == y && inverse != OpISub ? rf_bitcast(b, inst->type, inner->few[1])
                                                   : RF_NONE;
}

/* x + -y is x - y, and x - -y is x + y. A vector times a splat needs no splat. */
static rf_ref absorb_operand(rf_builder *b, const rf_inst *inst, rf_ref x, rf_ref y)
{
    const rf_inst *operand = rf_at(b->m, y);
    if (operand->op == OpFNegate && (inst->op == OpFAdd || inst->op == OpFSub))
        return RF_EMIT(b, inst->op == OpFAdd ? OpFSub : OpFAdd, inst->type, x, operand->few[0]);
    if (operand->op == OpSNegate && (inst->op == OpIAdd || inst->op == OpISub))
        return RF_EMIT(b, inst->op == OpIAdd ? OpISub : OpIAdd, inst->type, x, operand->few[0]);
    rf_ref scalar = inst->op == OpFMul ? rf_splatted_scalar(b->m, y) : RF_NONE;
    return scalar ? RF_EMIT(b, OpVectorTimesScalar, inst->type, x, scalar) : RF_NONE;
}

static rf_ref fold_in_order(rf_builder *b, const rf_inst *inst, rf_ref x, rf_ref y)
{
    rf_ref simpler =
        y < 0 || x == y ? apply_identity(b, inst, x, y) : absorb_operand(b, inst, x, y);
    if (!simpler && y < 0)
        simpler = regroup_constants(b, inst, x, y);
    return simpler ? simpler : cancel_operand(b, inst, x, y);
}

rf_ref rf_fold_binary(rf_builder *b, rf_inst *inst)
{
    rf_ref x = inst->few[0], y = inst->few[1];
    if (!has_plain_numbers(b->m, inst->type))
        return RF_NONE;
    rf_ref simpler = fold_in_order(b, inst, x, y);
    if (!simpler && (rf_op_effects(inst->op) & RF_COMMUTES))
        simpler = fold_in_order(b, inst, y, x);
    bool shifts = inst->op >= OpShiftRightLogical && inst->op <= OpShiftLeftLogical;
    if (!simpler && shifts && special_value_of(b->m, x) == ZERO)
        simpler = rf_null(b->m, inst->type);
    return simpler;
}

rf_ref rf_fold_unary(rf_builder *b, rf_inst *inst)
{
    const rf_inst *inner = rf_at(b->m, inst->few[0]);
    bool undoes_itself = inst->op < RF_GLSL_OPCODES;
    if (inst->type == RF_BOOL && rf_known(b, inst->few[0]) != inst->few[0])
        return rf_bool(rf_known(b, inst->few[0]) == RF_FALSE);
    if (inner->op == inst->op)
        return rf_bitcast(b, inst->type, undoes_itself ? inner->few[0] : inst->few[0]);
    if (inst->op == OpGlslFAbs && inner->op == OpFNegate)
        inst->few[0] = inner->few[0];
    return RF_NONE;
}

/* Widening and narrowing again changes nothing. */
rf_ref rf_fold_conversion(rf_builder *b, rf_inst *inst)
{
    const rf_module *m = b->m;
    const rf_inst *inner = rf_at(m, inst->few[0]);
    bool is_float = inst->op == OpFConvert;
    bool follows_conversion =
        is_float ? inner->op == OpFConvert : inner->op == OpUConvert || inner->op == OpSConvert;
    if (!follows_conversion || !has_plain_numbers(m, inst->type) ||
        !has_plain_numbers(m, inner->type) || rf_width(m, inner->type) < rf_width(m, inst->type))
        return RF_NONE;
    rf_ref original = rf_type_of(m, inner->few[0]);
    if (is_float)
        return original == inst->type && may_be_inexact(m, inst) ? inner->few[0] : RF_NONE;
    return rf_width(m, original) == rf_width(m, inst->type)
               ? rf_bitcast(b, inst->type, inner->few[0])
               : RF_NONE;
}

rf_ref rf_fold_bitcast(rf_builder *b, rf_inst *inst)
{
    rf_module *m = b->m;
    const rf_inst *inner = rf_at(m, inst->few[0]);
    if (inner->type == inst->type)
        return inst->few[0];
    if (!has_plain_numbers(m, inst->type))
        return RF_NONE;
    if (inner->op == OpUndef)
        return rf_undef(m, inst->type);
    if (inner->op == OpBitcast && has_plain_numbers(m, rf_type_of(m, inner->few[0])))
        return rf_bitcast(b, inst->type, inner->few[0]);
    if (inner->op != OpSelect || rf_type_of(m, inner->few[0]) != RF_BOOL)
        return RF_NONE;
    /* Through a select, if neither side then needs a bitcast. */
    for (uint32_t i = 1; i < 3; i++) {
        rf_ref side = inner->few[i];
        if (!rf_is_constant(m, side) &&
            (rf_op(m, side) != OpBitcast || rf_type_of(m, rf_arg(m, side, 0)) != inst->type))
            return RF_NONE;
    }
    rf_ref if_true = rf_bitcast(b, inst->type, inner->few[1]);
    return rf_select(b, inner->few[0], if_true, rf_bitcast(b, inst->type, inner->few[2]));
}

rf_ref rf_fold_mix(rf_builder *b, rf_inst *inst)
{
    int weight = special_value_of(b->m, inst->few[2]);
    return weight >= 0 && may_be_inexact(b->m, inst) ? inst->few[weight == ONE] : RF_NONE;
}
