/* glslang passes every argument as a pointer to a fresh variable:
 *
 *     float param = x * 2.0;  f(param);     =>     f(x * 2.0);
 *
 * A parameter that is only read becomes a value, and then the caller needs no variable. */
#include "source/plan.h"

static bool is_local_pointer(const rf_module *m, rf_ref value)
{
    rf_ref type = rf_type_of(m, value);
    return value > 0 && rf_op(m, type) == OpTypePointer &&
           rf_storage(m, type) == StorageClassFunction;
}

static bool only_reads(rf_plan *p, const rf_inst *inst, uint32_t operand)
{
    if (inst->op == OpFunctionCall)
        return rf_passes_by_value(p->w, rf_args(inst)[0], operand - 1);
    return inst->op == OpLoad || rf_is_chain(inst->op) || inst->op == OpCopyObject ||
           (inst->op == OpCopyMemory && operand == 1);
}

/* A variable stays a candidate while its uses are one store, and then one call in the same run of
 * straight code. Its `uses` counts them for now. */
static void note_variable_use(rf_plan *p, rf_ref variable, rf_ref user, uint32_t operand,
                              rf_ref straight_since)
{
    rf_step *step = rf_step_of(p, variable);
    const rf_inst *inst = rf_at(p->m, user);
    bool stores = inst->op == OpStore && operand == 0 && step->uses == 0;
    bool passes = inst->op == OpFunctionCall && step->uses == 1 &&
                  rf_args(inst)[operand] == variable && step->partner > straight_since &&
                  only_reads(p, inst, operand);
    if (stores && rf_args(inst)[0] == variable)
        step->partner = user;
    step->flags = passes ? RF_FORWARDED : 0;
    step->uses = RF_MIN(step->uses + 1, 2);
}

static void note_pointer_uses(rf_plan *p, rf_ref user, rf_ref straight_since)
{
    const rf_inst *inst = rf_at(p->m, user);
    for (uint32_t i = 0; i < inst->count; i++) {
        if (rf_is_literal(inst, i) || !is_local_pointer(p->m, rf_args(inst)[i]) ||
            rf_is_debug(p->m, inst))
            continue;
        rf_ref root = rf_pointer_root(p->m, rf_args(inst)[i]);
        if (rf_op(p->m, root) == OpVariable)
            note_variable_use(p, root, user, i, straight_since);
        else if (!only_reads(p, inst, i))
            rf_step_of(p, root)->flags &= ~(uint32_t)RF_BY_VALUE;
    }
}

static bool suppose_parameters_by_value(rf_plan *p)
{
    bool any = false;
    for (uint32_t i = 0; i < RF_MIN(p->body.parameter_count, 32); i++) {
        rf_ref parameter = p->body.first + (rf_ref)i;
        if (is_local_pointer(p->m, parameter) &&
            !rf_is_handle(p->m, rf_pointee(p->m, rf_type_of(p->m, parameter)))) {
            rf_step_of(p, parameter)->flags = RF_BY_VALUE;
            any = true;
        }
    }
    return any;
}

void rf_plan_arguments(rf_plan *p)
{
    const uint32_t both = RF_HAS_CALLS | RF_HAS_VARIABLES;
    if (!suppose_parameters_by_value(p) && (p->body.features & both) != both)
        return;
    for (rf_ref at = p->body.first, straight_since = 0; at < p->body.end; at++) {
        if (rf_is_construct(rf_op(p->m, at)) || rf_is_marker(rf_op(p->m, at)))
            straight_since = at;
        else if (!(rf_op_effects(rf_op(p->m, at)) & RF_COMPONENTWISE))
            note_pointer_uses(p, at, straight_since);
    }
    for (rf_ref at = p->body.first; at < p->body.end; at++) {
        rf_step *step = rf_step_of(p, at);
        step->uses = 0;
        if (step->flags & RF_BY_VALUE)
            p->callees[-p->w->function].by_value |= 1U << (at - p->body.first);
        else if (step->flags & RF_FORWARDED && rf_op(p->m, at) == OpVariable)
            rf_step_of(p, step->partner)->flags = RF_FORWARDED;
        else
            step->partner = RF_NONE;
    }
}
