/* Booleans, comparisons and selects. */
#include "base/bits.h"
#include "ir/evaluate.h"
#include "ir/fold/rules.h"

enum { MOST_ASSUMED_DEPTH = 3 };

static rf_ref known_operand(rf_builder *b, rf_ref x)
{
    return rf_type_of(b->m, x) == RF_BOOL ? rf_known(b, x) : x;
}

static bool is_negation_of(const rf_module *m, rf_ref x, rf_ref y)
{
    if (rf_op(m, x) == OpINotEqual)
        return rf_is_operation(rf_at(m, y), OpIEqual, rf_type_of(m, x), rf_at(m, x)->few, 2);
    return rf_op(m, x) == OpLogicalNot && rf_arg(m, x, 0) == y;
}

static bool are_opposite(const rf_module *m, rf_ref x, rf_ref y)
{
    return is_negation_of(m, x, y) || is_negation_of(m, y, x);
}

/* 1 or 0 if `given` having this truth decides x, and -1 if not. */
static int implied_by(const rf_module *m, rf_ref x, rf_ref given, bool truth, uint32_t depth)
{
    const rf_inst *inst = rf_at(m, given);
    if (x == given || is_negation_of(m, x, given))
        return (x == given) == truth;
    if (depth == MOST_ASSUMED_DEPTH)
        return -1;
    if (inst->op == OpLogicalNot)
        return implied_by(m, x, inst->few[0], !truth, depth + 1);
    if (inst->op != (truth ? OpLogicalAnd : OpLogicalOr))
        return -1;
    int first = implied_by(m, x, inst->few[0], truth, depth + 1);
    return first >= 0 ? first : implied_by(m, x, inst->few[1], truth, depth + 1);
}

/* What x comes to when `given` has this truth. It is never more work than x. */
static rf_ref assuming(rf_builder *b, rf_ref x, rf_ref given, bool truth)
{
    rf_module *m = b->m;
    const rf_inst *inst = rf_at(m, x);
    bool is_boolean = inst->type == rf_type_of(m, given);
    int decided = is_boolean ? implied_by(m, x, given, truth, 0) : -1;
    if (decided >= 0)
        return rf_constant(m, inst->type, (uint64_t)decided);
    if (inst->op == OpSelect && (decided = implied_by(m, inst->few[0], given, truth, 0)) >= 0)
        return inst->few[decided ? 1 : 2];
    if (!is_boolean || inst->op < OpLogicalOr || inst->op > OpLogicalNot)
        return x;
    if (inst->op == OpLogicalNot) {
        bool goes_on = rf_op(m, inst->few[0]) != OpLogicalNot;
        rf_ref inner = goes_on ? assuming(b, inst->few[0], given, truth) : inst->few[0];
        return inner == inst->few[0] ? x : rf_not(b, inner);
    }
    for (uint32_t i = 0; i < 2; i++)
        if ((decided = implied_by(m, inst->few[i], given, truth, 0)) >= 0)
            return decided == (inst->op == OpLogicalAnd)
                       ? inst->few[!i]
                       : rf_constant(m, inst->type, (uint64_t)decided);
    return x;
}

/* (a && y) || (a && !y) is a, and the same with the two connectives swapped. */
static rf_ref common_factor(const rf_module *m, uint32_t inner_op, rf_ref x, rf_ref y)
{
    if (rf_op(m, x) != inner_op || rf_op(m, y) != inner_op)
        return RF_NONE;
    for (uint32_t i = 0; i < 4; i++)
        if (rf_arg(m, x, i / 2) == rf_arg(m, y, i % 2) &&
            are_opposite(m, rf_arg(m, x, !(i / 2)), rf_arg(m, y, !(i % 2))))
            return rf_arg(m, x, i / 2);
    return RF_NONE;
}

/* Each side matters only when the other is neutral, so it may assume that. */
rf_ref rf_fold_connective(rf_builder *b, rf_inst *inst)
{
    rf_ref sides[] = {known_operand(b, inst->few[0]), known_operand(b, inst->few[1])};
    bool neutral = inst->op == OpLogicalAnd;
    uint64_t bits;
    for (uint32_t i = 0; i < 2; i++)
        if (rf_splat_bits(b->m, sides[i], &bits))
            return bits == neutral ? sides[!i] : sides[i];
    rf_ref factor = common_factor(b->m, neutral ? OpLogicalOr : OpLogicalAnd, sides[0], sides[1]);
    for (uint32_t i = 2; !factor && i-- > 0;) {
        rf_ref simpler = assuming(b, sides[i], sides[!i], neutral);
        if (simpler != sides[i]) {
            sides[i] = simpler;
            return rf_emit(b, inst->op, inst->type, sides, 2);
        }
    }
    return factor;
}

rf_ref rf_fold_equivalence(rf_builder *b, rf_inst *inst)
{
    rf_module *m = b->m;
    rf_ref sides[] = {known_operand(b, inst->few[0]), known_operand(b, inst->few[1])};
    bool equal = inst->op == OpLogicalEqual;
    uint64_t bits;
    if (sides[0] == sides[1] || are_opposite(m, sides[0], sides[1]))
        return rf_constant(m, inst->type, (sides[0] == sides[1]) == equal);
    for (uint32_t i = 0; i < 2; i++) {
        if (rf_splat_bits(m, sides[i], &bits))
            return bits == equal ? sides[!i] : rf_not(b, sides[!i]);
        /* (a && y) != a is a && !y. */
        const rf_inst *both = rf_at(m, sides[i]);
        if (!equal && both->op == OpLogicalAnd &&
            (both->few[0] == sides[!i] || both->few[1] == sides[!i]))
            return rf_binary_op(b, OpLogicalAnd, sides[!i],
                                rf_not(b, both->few[both->few[0] == sides[!i]]));
    }
    return RF_NONE;
}

/* select(c, 1, 0) != 0 is c. */
static rf_ref compare_selected(rf_builder *b, const rf_inst *inst, uint32_t at)
{
    rf_module *m = b->m;
    const rf_inst *select = rf_at(m, inst->few[at]);
    if (select->op != OpSelect || rf_type_of(m, select->few[0]) != inst->type)
        return RF_NONE;
    rf_ref outcomes[2], args[] = {inst->few[0], inst->few[1]};
    for (uint32_t i = 0; i < 2; i++) {
        args[at] = select->few[1 + i];
        outcomes[i] = rf_has_constant_operands(m, inst, args)
                          ? rf_evaluate(m, inst->op, inst->type, args, 2)
                          : RF_NONE;
    }
    return outcomes[0] && outcomes[1] ? rf_select(b, select->few[0], outcomes[0], outcomes[1])
                                      : RF_NONE;
}

rf_ref rf_fold_comparison(rf_builder *b, rf_inst *inst)
{
    rf_module *m = b->m;
    rf_ref x = inst->few[0], y = inst->few[1];
    uint64_t bits = 1;
    bool never_below_zero = (inst->op == OpULessThan || inst->op == OpUGreaterThanEqual) &&
                            rf_splat_bits(m, y, &bits) && !bits;
    if (never_below_zero || (x == y && inst->op < OpFOrdEqual)) {
        rf_ref zero = rf_null(m, rf_type_of(m, x));
        return rf_evaluate(m, inst->op, inst->type, RF_ARGS(zero, zero));
    }
    return x < 0 || y < 0 ? compare_selected(b, inst, x < 0) : RF_NONE;
}

static rf_ref select_boolean(rf_builder *b, rf_ref condition, rf_ref x, rf_ref y)
{
    uint64_t bits;
    if (rf_splat_bits(b->m, y, &bits) && !bits)
        return rf_binary_op(b, OpLogicalAnd, condition, x);
    if (rf_splat_bits(b->m, x, &bits) && bits)
        return rf_binary_op(b, OpLogicalOr, condition, y);
    if (rf_splat_bits(b->m, x, &bits))
        return rf_binary_op(b, OpLogicalAnd, rf_not(b, condition), y);
    return rf_splat_bits(b->m, y, &bits) ? rf_binary_op(b, OpLogicalOr, rf_not(b, condition), x)
                                         : RF_NONE;
}

rf_ref rf_fold_select(rf_builder *b, rf_inst *inst)
{
    rf_module *m = b->m;
    rf_ref condition = known_operand(b, inst->few[0]), x = inst->few[1], y = inst->few[2];
    uint64_t bits;
    if (rf_splat_bits(m, condition, &bits))
        return bits ? x : y;
    if (x == y || rf_op(m, y) == OpUndef)
        return x;
    if (rf_op(m, x) == OpUndef)
        return y;
    if (rf_op(m, condition) == OpLogicalNot)
        return rf_select(b, rf_arg(m, condition, 0), y, x);
    if (rf_splatted_scalar(m, condition))
        return rf_select(b, rf_splatted_scalar(m, condition), x, y);
    rf_ref if_true = assuming(b, x, condition, true), if_false = assuming(b, y, condition, false);
    if (if_true != x || if_false != y)
        return rf_select(b, condition, if_true, if_false);
    return inst->type == rf_type_of(m, condition) ? select_boolean(b, condition, x, y) : RF_NONE;
}

rf_ref rf_fold_reduction(rf_builder *b, rf_inst *inst)
{
    return rf_splatted_scalar(b->m, inst->few[0]);
}
