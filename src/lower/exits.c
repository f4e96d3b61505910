/* An exit that cannot be taken in one step sets a flag, and breaks from the
 * innermost construct. After each construct that it passes, it is taken up again:
 *
 *   loop { switch { break loop } }   =>   loop { switch { leave = true; break } if (leave) break }
 *
 * The exit's values wait in the copier's variables. Fallthrough is removed by a pass of its own. */
#include "lower/exits.h"

#include "ir/copy.h"
#include "lower/fallthrough.h"

typedef struct far_exit {
    rf_ref construct;
    uint32_t op;
    rf_variable is_taken;
} far_exit;

typedef struct passed_construct {
    rf_ref construct;
    RF_ARRAY(far_exit) exits; /* Those that leave it on their way further out. */
} passed_construct;

typedef struct exit_lowering {
    rf_exit_rules rules;
    RF_ARRAY(passed_construct) open; /* Blocks, switches and loops. */
} exit_lowering;

static bool is_direct(const rf_module *m, const exit_lowering *l, rf_ref construct, uint32_t op)
{
    bool passes_switches = op == IrContinue
                               ? !l->rules.no_continue_in_switch
                               : l->rules.breaks_through_switches && rf_op(m, construct) == IrLoop;
    for (uint32_t i = l->open.count; l->open.at[--i].construct != construct;)
        if (!passes_switches || rf_op(m, l->open.at[i].construct) == IrLoop)
            return false;
    return true;
}

static bool leaves_by_steps(const rf_module *m, const exit_lowering *l, rf_ref ref)
{
    uint32_t op = rf_op(m, ref);
    if (op != IrBreak && op != IrContinue)
        return false;
    rf_ref construct = rf_arg(m, ref, RF_ARG_CONSTRUCT);
    return rf_op(m, construct) != IrIf && !is_direct(m, l, construct, op);
}

static bool is_breakable(uint32_t op)
{
    return rf_is_construct(op) && op != IrIf;
}

static bool has_far_exits(rf_module *m, exit_lowering *l, rf_body body)
{
    l->open.count = 0;
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        if (is_breakable(rf_op(m, ref)))
            RF_PUSH(&m->context->scratch, l->open, (passed_construct){ref});
        else if (rf_op(m, ref) == IrEnd && is_breakable(rf_op(m, rf_arg(m, ref, RF_ARG_CONSTRUCT))))
            l->open.count--;
        else if (leaves_by_steps(m, l, ref))
            return true;
    }
    return false;
}

/* Each construct has flags of its own, so none can still be set in a later iteration. */
static rf_variable flag_for(rf_copier *c, passed_construct *innermost, rf_ref construct,
                            uint32_t op)
{
    RF_EACH(const far_exit, exit, innermost->exits)
        if (exit->construct == construct && exit->op == op)
            return exit->is_taken;
    far_exit exit = {construct, op,
                     rf_new_variable_with(&c->b, RF_FALSE, op == IrBreak ? "leave" : "next")};
    RF_PUSH(c->b.arena, innermost->exits, exit);
    return exit.is_taken;
}

static void take_step(rf_copier *c, rf_ref construct, uint32_t op)
{
    exit_lowering *l = c->user;
    if (is_direct(c->m, l, construct, op)) {
        (op == IrBreak ? rf_break : rf_continue)(&c->b, (rf_target)rf_mapped(c, construct));
        return;
    }
    rf_set(&c->b, flag_for(c, &RF_LAST(l->open), construct, op), RF_TRUE);
    rf_break(&c->b, (rf_target)rf_mapped(c, RF_LAST(l->open).construct));
}

static void copy_and_resume(rf_copier *c, rf_ref old)
{
    exit_lowering *l = c->user;
    RF_PUSH(c->b.arena, l->open, (passed_construct){old});
    rf_copy_inst(c, old);
    passed_construct passed = RF_POP(l->open);
    bool goes_on = rf_arg(c->m, rf_end_of(c->m, old), RF_ARG_EDGES) != 0;
    for (uint32_t i = 0; i < passed.exits.count; i++) {
        far_exit exit = passed.exits.at[i];
        rf_ref is_taken = rf_take(&c->b, exit.is_taken);
        bool is_certain = is_taken == RF_TRUE || (!goes_on && i + 1 == passed.exits.count);
        if (!is_certain)
            rf_begin_if(&c->b, is_taken, 0);
        take_step(c, exit.construct, exit.op);
        if (!is_certain)
            rf_end(&c->b);
    }
}

static bool lower_exit(rf_copier *c, rf_ref old)
{
    if (is_breakable(rf_op(c->m, old))) {
        copy_and_resume(c, old);
        return true;
    }
    if (!leaves_by_steps(c->m, c->user, old))
        return false;
    rf_pass_values(c, old);
    take_step(c, rf_arg(c->m, old, RF_ARG_CONSTRUCT), rf_op(c->m, old));
    return true;
}

void rf_lower_exits(rf_module *m, rf_exit_rules rules)
{
    exit_lowering l = {rules};
    if (rules.no_fallthrough)
        rf_lower_fallthrough(m);
    RF_EACH(const rf_ref, function, m->functions) {
        rf_body body = rf_body_of(m, *function);
        if ((body.features & RF_HAS_FAR_EXITS) && has_far_exits(m, &l, body)) {
            l.open.count = 0;
            rf_run_pass_on(m, &(rf_pass){"exits", lower_exit, .user = &l}, *function);
        }
    }
}
