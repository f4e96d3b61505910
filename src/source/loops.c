/* Chooses each loop's form. A test at the top of the body becomes its condition. The continuing
 * part becomes the steps of a `for`, the test of a `do`, or the end of the body. If the body has a
 * `continue` and none of those will do, it goes at the top, skipped the first time around. */
#include "source/plan.h"

enum { MOST_STEPS = 2, NOT_STEPS = UINT16_MAX };

typedef struct scope_check {
    const rf_plan *p;
    rf_ref loop;
    bool inside; /* Something was read that the body would have to declare. */
} scope_check;

static void check_scope(void *user, rf_ref value)
{
    scope_check *check = user;
    check->inside |= check->p->slots.at[rf_slot_of(check->p, value)].first > check->loop;
}

static bool can_be_step(const rf_plan *p, rf_ref at, rf_ref loop)
{
    const rf_step *step = rf_step_of(p, at);
    uint32_t op = rf_op(p->m, at);
    if (step->form == RF_NAMED)
        return p->slots.at[step->slot].first <= loop && !rf_is_insert(op) &&
               !(step->flags & RF_ASSIGNS_ITSELF);
    return (step->kind == RF_STORE_STEP || step->kind == RF_CALL_STEP) &&
           !(step->flags & RF_DECLARES);
}

/* The statements and moves up to the repeat, or NOT_STEPS if one of them is no expression. */
static uint32_t count_steps(rf_plan *p, rf_ref loop, rf_ref repeat, scope_check *check)
{
    uint32_t count = rf_find_exit_moves(p, repeat);
    if (count && RF_LAST(p->moves).kind != RF_MOVE)
        return NOT_STEPS;
    rf_ref at = rf_next_statement(p, rf_next_marker(p->m, loop) + 1);
    for (; at != repeat; at = rf_next_statement(p, at + 1), count++) {
        if (!can_be_step(p, at, loop))
            return NOT_STEPS;
        rf_visit_operands(p, at, check_scope, check);
    }
    rf_visit_operands(p, repeat, check_scope, check);
    return RF_MIN(count, NOT_STEPS);
}

static rf_ref opening_test(rf_plan *p, rf_ref loop)
{
    rf_ref exit = rf_opening_exit(p, loop);
    if (!exit || rf_find_exit_moves(p, exit))
        return RF_NONE;
    rf_ref test = rf_arg(p->m, rf_step_of(p, exit)->region, RF_ARG_CONSTRUCT);
    scope_check check = {p, loop};
    rf_visit_operands(p, test, check_scope, &check);
    return check.inside || rf_find_entry_moves(p, test) ? RF_NONE : test;
}

/* Whether the only way to the continuing part is the end of the body. */
static bool has_one_continue(const rf_module *m, rf_ref continuing)
{
    return rf_arg(m, continuing, RF_ARG_EDGES) == 1 && rf_op(m, continuing - 1) == IrContinue;
}

static uint32_t choose_loop_form(rf_plan *p, rf_ref loop, rf_ref repeat, bool has_test)
{
    rf_ref continuing = rf_next_marker(p->m, loop);
    bool ends_body = has_one_continue(p->m, continuing);
    bool is_wgsl = rf_has_syntax(p->w, RF_WGSL_SYNTAX);
    scope_check check = {p, loop};
    uint32_t steps = count_steps(p, loop, repeat, &check);
    uint32_t most_steps = !rf_has_syntax(p->w, RF_COMMA) ? 1
                          : ends_body                    ? MOST_STEPS
                                                         : NOT_STEPS - 1;
    if (!rf_arg(p->m, repeat, RF_ARG_REPEAT_CONDITION)) {
        bool reads_better_last = ends_body && steps && (check.inside || !has_test);
        if (steps <= most_steps && !reads_better_last && (has_test || !is_wgsl))
            return RF_STEPS_IN_HEADER;
    } else if (rf_has_syntax(p->w, RF_DO_WHILE) && !rf_find_exit_moves(p, repeat) &&
               !rf_find_exit_moves(p, repeat + 1)) {
        check.inside = false;
        rf_visit_operands(p, repeat, check_scope, &check);
        if (ends_body ? !check.inside : steps == 0)
            return RF_TESTS_LAST | (ends_body ? RF_ONE_SCOPE : 0);
    }
    if (ends_body)
        return RF_ONE_SCOPE;
    return is_wgsl ? 0 : RF_IS_GATED;
}

/* The exit whose moves end each iteration, if nothing is printed after them. */
static rf_ref last_moves(rf_plan *p, rf_ref loop, rf_ref repeat)
{
    rf_ref continuing = rf_next_marker(p->m, loop);
    if (rf_arg(p->m, repeat, RF_ARG_REPEAT_CONDITION))
        return RF_NONE;
    if (rf_step_has(p, loop, RF_ONE_SCOPE) && rf_find_exit_moves(p, repeat))
        return repeat;
    bool is_empty =
        rf_next_statement(p, continuing + 1) == repeat && !rf_find_exit_moves(p, repeat);
    return is_empty && has_one_continue(p->m, continuing) ? continuing - 1 : RF_NONE;
}

/* Optimisers put `i + 1` in the body. It reads nothing else, so it can wait for the `for`. */
static void defer_counting(rf_plan *p, rf_ref loop, rf_ref repeat)
{
    rf_ref exit = last_moves(p, loop, repeat);
    for (uint32_t i = 0, count = exit ? rf_find_exit_moves(p, exit) : 0; i < count; i++) {
        rf_move move = p->moves.at[i];
        const rf_inst *inst = rf_at(p->m, move.value);
        if (rf_has_form(p, move.value, RF_INLINED) && (inst->op == OpIAdd || inst->op == OpISub) &&
            inst->few[1] < 0 && rf_slot_of(p, inst->few[0]) == move.slot &&
            rf_reads_slot(p, rf_step_of(p, loop)->partner, move.slot)) {
            rf_step_of(p, exit)->partner = move.value;
            return;
        }
    }
}

rf_ref rf_deferred_step(const rf_plan *p, rf_ref loop)
{
    rf_ref repeat = rf_repeat_of(p->m, loop), last = rf_next_marker(p->m, loop) - 1;
    if (repeat && rf_step_of(p, repeat)->partner)
        return rf_step_of(p, repeat)->partner;
    return rf_op(p->m, last) == IrContinue ? rf_step_of(p, last)->partner : RF_NONE;
}

void rf_plan_loops(rf_plan *p)
{
    RF_EACH_STEP(p, at)
    {
        if (rf_op(p->m, at) != IrLoop)
            continue;
        rf_step *step = rf_step_of(p, at);
        rf_ref test = opening_test(p, at), repeat = rf_repeat_of(p->m, at);
        step->flags |= repeat ? choose_loop_form(p, at, repeat, test) : RF_ONE_SCOPE;
        bool has_header = rf_has_syntax(p->w, RF_WGSL_SYNTAX)
                              ? step->flags & RF_STEPS_IN_HEADER
                              : !(step->flags & (RF_TESTS_LAST | RF_IS_GATED));
        step->partner = has_header ? test : RF_NONE;
        if (step->partner && repeat)
            defer_counting(p, at, repeat);
    }
}
