/* Checks a body against the rules in ir.h: nesting, visibility, and what exits pass. */
#include "ir/module.h"
#include "ir/ops.h"
#include "ir/print.h"

typedef struct verifier {
    const rf_module *m;
    rf_ref function;
    rf_body body;
    bool *visible; /* A construct is visible while it is open. */
} verifier;

static void verify_that(const verifier *v, bool holds, rf_ref ref, const char *rule)
{
    if (holds)
        return;
    rf_text text = {.arena = v->m->arena};
    rf_print_inst(&text, v->m, ref);
    rf_put(&text, "\nin ");
    rf_print_function(&text, v->m, v->function);
    rf_fail(v->m->context, RF_INTERNAL_ERROR, rf_offset_of(v->m, ref), "malformed IR: %s: %s", rule,
            rf_text_string(&text));
}

static bool can_see(const verifier *v, rf_ref ref)
{
    return ref < 0 ? ref >= v->m->lowest
                   : ref >= v->body.first && ref < v->body.end && v->visible[ref - v->body.first];
}

static void verify_operands(const verifier *v, rf_ref ref)
{
    const rf_inst *inst = rf_at(v->m, ref);
    bool may_lack_one = inst->op == IrBlock || inst->op == IrLoop || inst->op == IrRepeat;
    for (uint32_t i = 0; i < inst->count; i++) {
        rf_ref arg = rf_args(inst)[i];
        if (!rf_is_literal(inst, i) && (arg || !may_lack_one))
            verify_that(v, can_see(v, arg), ref, "an operand is not visible");
    }
}

static void verify_exit(const verifier *v, rf_ref ref, rf_ref innermost)
{
    const rf_module *m = v->m;
    const rf_inst *inst = rf_at(m, ref);
    rf_ref construct = rf_args(inst)[RF_ARG_CONSTRUCT];
    verify_that(v, can_see(v, construct), ref, "an exit is outside its construct");
    bool may_be_deep = rf_op(m, construct) != IrIf && inst->op <= IrContinue;
    verify_that(v, may_be_deep || construct == innermost, ref, "an exit is too deep");
    rf_ref target = rf_exit_target(m, ref);
    uint32_t skipped = rf_first_exit_value(inst), count = rf_value_count(m, target);
    verify_that(v, inst->count == skipped + count, ref, "an exit has the wrong number of values");
    for (uint32_t i = 0; i < count; i++)
        verify_that(
            v, rf_type_of(m, rf_args(inst)[skipped + i]) == rf_type_of(m, target + 1 + (rf_ref)i),
            ref, "an exit passes a value of the wrong type");
}

static void hide_range(const verifier *v, rf_ref first, rf_ref end)
{
    memset(v->visible + (first - v->body.first), 0, (size_t)(end - first));
}

static void verify_region(const verifier *v, rf_ref first, rf_ref end, rf_ref innermost);

static void verify_construct(const verifier *v, rf_ref construct)
{
    const rf_module *m = v->m;
    rf_ref end = rf_end_of(m, construct);
    for (rf_ref start = construct; start != end; start = rf_next_marker(m, start)) {
        rf_ref next = rf_next_marker(m, start);
        verify_that(v, next > start && next <= end, start, "markers are out of order");
        if (rf_op(m, start) != IrSwitch)
            verify_region(v, start + 1, next, construct);
        hide_range(v, rf_op(m, start) == IrLoop ? rf_after_values(m, start) : start + 1, next);
    }
    hide_range(v, construct, end);
}

static void verify_region(const verifier *v, rf_ref first, rf_ref end, rf_ref innermost)
{
    const rf_module *m = v->m;
    for (rf_ref ref = first; ref < end; ref++) {
        uint32_t op = rf_op(m, ref);
        bool is_last = (rf_op_effects(op) & RF_TERMINATES) ||
                       (op == IrRepeat && !rf_arg(m, ref, RF_ARG_REPEAT_CONDITION));
        verify_that(v, !rf_is_marker(op), ref, "a marker is outside its construct");
        verify_that(v, is_last == (ref == end - 1), ref, "a region does not end at its terminator");
        verify_operands(v, ref);
        v->visible[ref - v->body.first] = true;
        if (rf_is_exit(op))
            verify_exit(v, ref, innermost);
        if (rf_is_construct(op)) {
            verify_construct(v, ref);
            ref = rf_end_of(m, ref);
        }
    }
}

void rf_verify_function(const rf_module *m, rf_ref function)
{
    rf_body body = rf_body_of(m, function);
    verifier v = {m, function, body,
                  RF_NEW(&m->context->scratch, bool, (size_t)(body.end - body.first))};
    verify_region(&v, body.first, body.end, RF_NONE);
}
