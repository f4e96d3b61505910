/* One forward walk. Exits leave what they know with the values of their target. */
#include "opt/simulate.h"

#include "ir/evaluate.h"
#include "ir/ops.h"

static rf_ref *known_at(const rf_simulation *s, rf_ref ref)
{
    return &s->known[ref - s->body.first];
}

rf_simulation rf_new_simulation(rf_module *m, rf_body body)
{
    return (rf_simulation){m, body,
                           RF_NEW(&m->context->scratch, rf_ref, (size_t)(body.end - body.first))};
}

static rf_ref simulate_operation(const rf_simulation *s, const rf_inst *inst)
{
    rf_ref args[RF_INLINE_ARGS];
    if (inst->count == 0 || inst->count > RF_INLINE_ARGS || !inst->type)
        return RF_NONE;
    bool chooses = inst->op >= OpLogicalOr && inst->op <= OpSelect;
    if (!chooses && (rf_is_literal(inst, 0) || rf_simulated(s, inst->few[0]) > 0))
        return RF_NONE;
    for (uint32_t i = 0; i < inst->count; i++)
        args[i] = rf_is_literal(inst, i) ? inst->few[i] : rf_simulated(s, inst->few[i]);
    if (inst->op == OpSelect && (args[1] == args[2] || rf_is_scalar_constant(s->m, args[0])))
        return args[args[0] == RF_FALSE ? 2 : 1];
    if (inst->op == OpLogicalAnd || inst->op == OpLogicalOr)
        for (uint32_t i = 0; i < 2; i++)
            if (rf_is_scalar_constant(s->m, args[i]))
                return args[i] == rf_bool(inst->op == OpLogicalOr) ? args[i] : args[!i];
    return !inst->decorations && rf_has_constant_operands(s->m, inst, args)
               ? rf_evaluate(s->m, inst->op, inst->type, args, inst->count)
               : RF_NONE;
}

static void simulate_exit(rf_simulation *s, rf_ref exit)
{
    const rf_inst *inst = rf_at(s->m, exit);
    rf_ref target = rf_exit_target(s->m, exit);
    bool is_first = !*known_at(s, target);
    *known_at(s, target) = true;
    for (uint32_t i = 1; i < inst->count; i++) {
        rf_ref value = rf_simulated(s, rf_args(inst)[i]), *known = known_at(s, target + (rf_ref)i);
        *known = inst->op != IrFallthrough && (is_first || *known == value) ? value : RF_NONE;
    }
}

bool rf_may_repeat(const rf_simulation *s, rf_ref repeat)
{
    const rf_ref *args = rf_args(rf_at(s->m, repeat));
    return s->reachable &&
           rf_simulated(s, args[RF_ARG_REPEAT_CONDITION]) != rf_bool(!args[RF_ARG_REPEAT_SENSE]);
}

static void simulate_repeat(rf_simulation *s, rf_ref repeat)
{
    const rf_inst *inst = rf_at(s->m, repeat);
    uint32_t first = rf_first_exit_value(inst);
    for (uint32_t i = first; s->varies && rf_may_repeat(s, repeat) && i < inst->count; i++) {
        rf_ref parameter = rf_args(inst)[RF_ARG_CONSTRUCT] + 1 + (rf_ref)(i - first);
        rf_ref next = rf_simulated(s, rf_args(inst)[i]);
        if (!s->varies[parameter - s->body.first] && next != rf_simulated(s, parameter) &&
            rf_op(s->m, next) != OpUndef)
            s->varies[parameter - s->body.first] = s->found_varying = true;
    }
    rf_ref condition = rf_simulated(s, rf_args(inst)[RF_ARG_REPEAT_CONDITION]);
    s->reachable &= condition && condition != rf_bool(rf_args(inst)[RF_ARG_REPEAT_SENSE]);
}

static void simulate_construct(rf_simulation *s, rf_ref construct)
{
    const rf_module *m = s->m;
    uint32_t op = rf_op(m, construct);
    rf_ref end = rf_end_of(m, construct), condition = rf_simulated(s, rf_arg(m, construct, 0));
    for (rf_ref at = rf_next_marker(m, construct); at != end; at = rf_next_marker(m, at))
        *known_at(s, at) = s->reachable && op != IrLoop && condition != RF_TRUE;
    *known_at(s, end) = false;
    s->reachable &= condition != RF_FALSE;
    for (rf_ref value = construct + 1; op == IrLoop && rf_op(m, value) == IrParam; value++) {
        bool varies = !s->varies || s->varies[value - s->body.first];
        *known_at(s, value) = varies ? RF_NONE : rf_simulated(s, rf_arg(m, value, 0));
    }
}

void rf_simulate(rf_simulation *s, rf_ref first, rf_ref end)
{
    for (rf_ref ref = first; ref < end; ref++) {
        const rf_inst *inst = rf_at(s->m, ref);
        if (!(rf_op_effects(inst->op) & (RF_DISTINCT | RF_TERMINATES))) {
            if (s->reachable)
                *known_at(s, ref) = simulate_operation(s, inst);
        } else if (rf_is_construct(inst->op)) {
            simulate_construct(s, ref);
        } else if (rf_is_marker(inst->op)) {
            s->reachable = *known_at(s, ref);
        } else if (!s->reachable) {
            continue;
        } else if (inst->op == IrRepeat) {
            simulate_repeat(s, ref);
        } else if (rf_op_effects(inst->op) & RF_TERMINATES) {
            if (rf_is_exit(inst->op))
                simulate_exit(s, ref);
            s->reachable = false;
        }
    }
}
