/*   r = if (c) { ...; x } else { ...; y }   =>   ...; ...; r = select(c, x, y)
 *
 * Every lane then runs both arms, so neither may write, leave early, fault or look at other lanes,
 * and together they must be cheap. Where an `if` must stay, a result that both arms compute alike
 * is computed before it.
 *
 * With folding off nothing is speculated: the `if` stays, and only results whose values exist
 * before it, or are equal in both arms, stop being results. */
#include "opt/passes.h"

enum { SPECULATION_BUDGET = 12, COSTLY = 4, MOST_COMPARED_DEPTH = 6 };

static bool is_selectable(const rf_module *m, rf_ref type)
{
    return rf_is_scalar(m, type) || rf_op(m, type) == OpTypeVector;
}

/* An input or a push constant at a fixed place is always there to be read. */
static bool is_safe_load(const rf_module *m, const rf_inst *load)
{
    const rf_inst *pointer = rf_at(m, rf_args(load)[0]);
    uint32_t storage = rf_storage(m, pointer->type);
    if ((storage != StorageClassInput && storage != StorageClassPushConstant) ||
        (rf_effects(m, load) & RF_READS))
        return false;
    for (uint32_t i = 1; rf_is_chain(pointer->op) && i < pointer->count; i++)
        if (!rf_is_scalar_constant(m, rf_args(pointer)[i]))
            return false;
    return rf_op(m, rf_is_chain(pointer->op) ? rf_args(pointer)[0] : rf_args(load)[0]) ==
           OpVariable;
}

static bool is_safe_division(const rf_module *m, const rf_inst *inst)
{
    uint64_t divisor;
    return inst->op >= OpUDiv && inst->op <= OpSMod && rf_splat_bits(m, inst->few[1], &divisor) &&
           divisor - 1 < INT8_MAX;
}

/* Past the budget if it cannot be speculated. A decoration such as NoSignedWrap is a promise that
 * holds only under the condition. */
static uint32_t speculation_cost(const rf_module *m, const rf_inst *inst)
{
    uint32_t op = inst->op;
    if (inst->decorations || rf_is_debug(m, inst) || op == OpVariable ||
        (op >= IrBlock && op < IrLimit))
        return SPECULATION_BUDGET + 1;
    if (rf_op_effects(op) & (RF_OPAQUE | RF_TERMINATES))
        return (op == OpLoad && is_safe_load(m, inst)) || is_safe_division(m, inst)
                   ? 1
                   : SPECULATION_BUDGET + 1;
    if (op == OpNop || op == OpBitcast || (op >= OpVectorShuffle && op <= OpCopyObject) ||
        rf_is_chain(op))
        return 0;
    bool is_costly = (op >= OpGlslSin && op <= OpGlslMatrixInverse) ||
                     (op >= OpGlslLength && op <= OpGlslRefract) ||
                     (op >= OpVectorTimesMatrix && op <= OpOuterProduct);
    return is_costly ? COSTLY : 1;
}

/* The break by which an arm reaches the end of its `if`, or RF_NONE. */
static rf_ref arm_exit(const rf_module *m, rf_ref construct, rf_ref arm)
{
    rf_ref last = rf_next_marker(m, arm) - 1;
    return rf_op(m, last) == IrBreak && rf_arg(m, last, RF_ARG_CONSTRUCT) == construct ? last
                                                                                       : RF_NONE;
}

static bool is_two_way_merge(const rf_module *m, rf_ref construct)
{
    return rf_op(m, construct) == IrIf && rf_arg(m, rf_end_of(m, construct), RF_ARG_EDGES) == 2 &&
           !(rf_arg(m, construct, RF_ARG_CONTROL) & SelectionControlDontFlattenMask);
}

/* Inner `if`s count too. Each costs something, so the walk stays short. */
static bool is_worth_flattening(const rf_module *m, rf_ref construct)
{
    uint32_t cost = 0;
    for (rf_ref ref = construct, end = rf_after_values(m, rf_end_of(m, construct)); ref < end;
         ref++) {
        const rf_inst *inst = rf_at(m, ref);
        if (inst->op == IrResult && !is_selectable(m, inst->type))
            return false;
        if (is_two_way_merge(m, ref))
            cost += ref != construct;
        else if (inst->op != IrResult && inst->op != IrElse && inst->op != IrEnd &&
                 inst->op != IrBreak)
            cost += speculation_cost(m, inst);
        if (cost > SPECULATION_BUDGET)
            return false;
    }
    return true;
}

static rf_ref select_result(rf_copier *c, rf_ref construct, rf_ref result, const rf_ref values[2])
{
    rf_inst select = *rf_at(c->m, result);
    select.op = OpSelect;
    select.count = 3;
    select.few[0] = rf_mapped_arg(c, construct, 0);
    select.few[1] = rf_mapped(c, values[0]);
    select.few[2] = rf_mapped(c, values[1]);
    return rf_emit_inst(&c->b, &select);
}

static void values_of_result(const rf_module *m, rf_ref construct, rf_ref result, rf_ref values[2])
{
    uint32_t operand = (uint32_t)(result - rf_end_of(m, construct));
    values[0] = rf_arg(m, arm_exit(m, construct, construct), operand);
    values[1] = rf_arg(m, arm_exit(m, construct, rf_next_marker(m, construct)), operand);
}

static void flatten_if(rf_copier *c, rf_ref construct)
{
    const rf_module *m = c->m;
    rf_ref second = rf_next_marker(m, construct), end = rf_end_of(m, construct), values[2];
    rf_copy_range(c, construct + 1, second - 1);
    rf_copy_range(c, second + 1, end - 1);
    for (rf_ref result = end + 1; rf_op(m, result) == IrResult; result++) {
        values_of_result(m, construct, result, values);
        rf_map(c, result, select_result(c, construct, result, values));
    }
}

static bool computed_alike(const rf_module *m, rf_ref construct, rf_ref x, rf_ref y, uint32_t depth)
{
    const rf_inst *first = rf_at(m, x), *second = rf_at(m, y);
    if (x < construct || y < construct)
        return x == y;
    if (depth == MOST_COMPARED_DEPTH || first->op != second->op || first->type != second->type ||
        first->count != second->count || first->count > RF_INLINE_ARGS ||
        first->flags != second->flags || first->decorations != second->decorations ||
        speculation_cost(m, first) > SPECULATION_BUDGET)
        return false;
    for (uint32_t i = 0; i < first->count; i++)
        if (rf_is_literal(first, i)
                ? first->few[i] != second->few[i]
                : !computed_alike(m, construct, first->few[i], second->few[i], depth + 1))
            return false;
    return true;
}

typedef enum result_fate { STAYS_RESULT, IS_HOISTED, IS_SELECTED } result_fate;

/* Where an `if` ends together with the construct around it, more than two ways meet. */
static result_fate fate_of_result(const rf_optimizer *o, rf_ref construct, rf_ref result)
{
    const rf_module *m = o->m;
    rf_ref values[2];
    values_of_result(m, construct, result, values);
    if (computed_alike(m, construct, values[0], values[1], 0))
        return IS_HOISTED;
    if (values[0] > construct || values[1] > construct || !is_selectable(m, rf_type_of(m, result)))
        return STAYS_RESULT;
    if (o->folds)
        return rf_type_of(m, result) == RF_BOOL && values[0] < 0 && values[1] < 0 ? IS_SELECTED
                                                                                  : STAYS_RESULT;
    return rf_op(m, rf_after_values(m, rf_end_of(m, construct))) == IrBreak ? STAYS_RESULT
                                                                            : IS_SELECTED;
}

static void hoist_value(rf_copier *c, rf_ref construct, rf_ref value)
{
    const rf_inst *inst = rf_at(c->m, value);
    if (value < construct || rf_mapped(c, value))
        return;
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i))
            hoist_value(c, construct, inst->few[i]);
    rf_copy_inst(c, value);
}

typedef struct if_converter {
    const rf_optimizer *o;
    uint8_t *live; /* A result that is replaced counts as dead. */
} if_converter;

static void replace_results(rf_copier *c, const if_converter *converter, rf_ref construct)
{
    rf_ref end = rf_end_of(c->m, construct), values[2];
    for (rf_ref result = end + 1; rf_op(c->m, result) == IrResult; result++) {
        result_fate fate = fate_of_result(converter->o, construct, result);
        converter->live[result - c->from.body.first] = fate == STAYS_RESULT;
        values_of_result(c->m, construct, result, values);
        if (fate == IS_HOISTED) {
            hoist_value(c, construct, values[0]);
            rf_map(c, result, rf_mapped(c, values[0]));
        }
    }
    rf_copy_inst(c, construct);
    for (rf_ref result = end + 1; c->b.reachable && rf_op(c->m, result) == IrResult; result++) {
        values_of_result(c->m, construct, result, values);
        if (!rf_mapped(c, result))
            rf_map(c, result, select_result(c, construct, result, values));
    }
}

static bool convert_if(rf_copier *c, rf_ref old)
{
    if (!is_two_way_merge(c->m, old))
        return false;
    if (c->b.folds && is_worth_flattening(c->m, old))
        flatten_if(c, old);
    else
        replace_results(c, c->user, old);
    return true;
}

static bool has_convertible_if(const rf_optimizer *o, rf_body body)
{
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        if (!is_two_way_merge(o->m, ref))
            continue;
        if (o->folds && is_worth_flattening(o->m, ref))
            return true;
        for (rf_ref result = rf_end_of(o->m, ref) + 1; rf_op(o->m, result) == IrResult; result++)
            if (fate_of_result(o, ref, result) != STAYS_RESULT)
                return true;
    }
    return false;
}

bool rf_convert_ifs(rf_optimizer *o, rf_ref function)
{
    rf_body body = rf_body_of(o->m, function);
    size_t size = (size_t)(body.end - body.first);
    if (!has_convertible_if(o, body))
        return false;
    uint8_t *marks = RF_NEW_RAW(o->scratch, uint8_t, size);
    if_converter converter = {o, memset(marks, 1, size)};
    rf_copy_function(o->m,
                     &(rf_pass){"if-conversion", convert_if, .user = &converter, .first_op = IrIf,
                                .last_op = IrIf, .folds = o->folds},
                     function, converter.live);
    return true;
}
