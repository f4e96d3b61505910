/* Tidies branches. A block that is left early from the arms of its own `if`s, as an inlined
 * function's returns leave it, becomes plain if and else:
 *
 *   block { if (c) { a; break }  b }   =>   if (c) { a } else { b }
 *
 * Two `if`s in a row on one condition, as GCN's masks leave them, become one:
 *
 *   if (c) { a }  if (!c) { b }   =>   if (c) { a } else { b }
 *
 * And a negated condition swaps the arms instead. */
#include "opt/passes.h"

enum { MOST_ELSE_DEPTH = 16, MOST_BETWEEN_IFS = 16 };

static rf_ref last_of_arm(const rf_module *m, rf_ref arm)
{
    return rf_next_marker(m, arm) - 1;
}

static bool is_break_from(const rf_module *m, rf_ref ref, rf_ref construct)
{
    return rf_op(m, ref) == IrBreak && rf_arg(m, ref, RF_ARG_CONSTRUCT) == construct;
}

/* At most one of its arms reaches its end, so what follows can move into that one. */
static bool can_hold_rest(const rf_module *m, rf_ref ref)
{
    return rf_op(m, ref) == IrIf && rf_arg(m, rf_end_of(m, ref), RF_ARG_EDGES) < 2;
}

/* How many of the block's breaks can become the ends of arms. */
static uint32_t count_tail_breaks(const rf_module *m, rf_ref block, rf_ref first, rf_ref end,
                                  uint32_t depth)
{
    uint32_t count = 0;
    for (rf_ref ref = first; ref < end && depth < MOST_ELSE_DEPTH; ref++) {
        count += is_break_from(m, ref, block);
        if (!rf_is_construct(rf_op(m, ref)))
            continue;
        if (can_hold_rest(m, ref)) {
            depth++;
            for (rf_ref arm = ref; arm != rf_end_of(m, ref); arm = rf_next_marker(m, arm))
                if (!is_break_from(m, last_of_arm(m, arm), ref))
                    count += count_tail_breaks(m, block, arm + 1, rf_next_marker(m, arm), depth);
        }
        ref = rf_end_of(m, ref);
    }
    return count;
}

static bool is_block_of_ifs(const rf_module *m, rf_ref ref)
{
    return rf_op(m, ref) == IrBlock && count_tail_breaks(m, ref, ref + 1, rf_end_of(m, ref), 0) ==
                                           (uint32_t)rf_arg(m, rf_end_of(m, ref), RF_ARG_EDGES);
}

/* Returns the old arm that comes first now. */
static rf_ref begin_positive_if(rf_copier *c, rf_ref old)
{
    rf_ref condition = rf_mapped_arg(c, old, 0);
    bool is_negated = rf_op(c->m, condition) == OpLogicalNot;
    c->b.flags = rf_at(c->m, old)->flags;
    rf_begin_if(&c->b, is_negated ? rf_arg(c->m, condition, 0) : condition,
                (uint32_t)rf_arg(c->m, old, RF_ARG_CONTROL));
    return is_negated ? rf_next_marker(c->m, old) : old;
}

static rf_ref other_arm(const rf_module *m, rf_ref construct, rf_ref arm)
{
    return arm == construct ? rf_next_marker(m, construct) : construct;
}

static void copy_tail(rf_copier *c, rf_ref block, rf_ref first, rf_ref end);

static void copy_arm_and_rest(rf_copier *c, rf_ref block, rf_ref construct, rf_ref arm, rf_ref end)
{
    rf_ref last = last_of_arm(c->m, arm), merge = rf_end_of(c->m, construct);
    if (!is_break_from(c->m, last, construct)) {
        copy_tail(c, block, arm + 1, last + 1);
        return;
    }
    rf_expect_values(c, merge);
    rf_copy_range(c, arm + 1, last + 1);
    rf_receive_values(c, merge);
    copy_tail(c, block, rf_after_values(c->m, merge), end);
}

static bool has_break_from(const rf_module *m, rf_ref construct, rf_ref block)
{
    for (rf_ref ref = construct; ref < rf_end_of(m, construct); ref++)
        if (is_break_from(m, ref, block))
            return true;
    return false;
}

static void copy_tail(rf_copier *c, rf_ref block, rf_ref first, rf_ref end)
{
    const rf_module *m = c->m;
    rf_ref at = first;
    while (at < end && !is_break_from(m, at, block) &&
           !(can_hold_rest(m, at) && has_break_from(m, at, block)))
        at = rf_is_construct(rf_op(m, at)) ? rf_end_of(m, at) + 1 : at + 1;
    rf_copy_range(c, first, at);
    if (at == end || !c->b.reachable)
        return;
    if (rf_op(m, at) == IrBreak) {
        rf_pass_values(c, at);
        return;
    }
    rf_ref arm = begin_positive_if(c, at);
    copy_arm_and_rest(c, block, at, arm, end);
    rf_begin_else(&c->b);
    copy_arm_and_rest(c, block, at, other_arm(m, at, arm), end);
    rf_end(&c->b);
}

static void copy_positive_if(rf_copier *c, rf_ref old)
{
    rf_ref arm = begin_positive_if(c, old), other = other_arm(c->m, old, arm);
    rf_copy_range(c, arm + 1, rf_next_marker(c->m, arm));
    rf_begin_else(&c->b);
    rf_copy_range(c, other + 1, rf_next_marker(c->m, other));
    rf_end(&c->b);
}

static bool is_negated_if(const rf_module *m, rf_ref ref)
{
    return rf_op(m, ref) == IrIf && rf_op(m, rf_arg(m, ref, 0)) == OpLogicalNot;
}

static rf_ref positive_condition(const rf_module *m, rf_ref construct)
{
    rf_ref condition = rf_arg(m, construct, 0);
    return is_negated_if(m, construct) ? rf_arg(m, condition, 0) : condition;
}

static bool is_plain_if(const rf_module *m, rf_ref ref)
{
    return rf_op(m, ref) == IrIf && rf_arg(m, rf_end_of(m, ref), RF_ARG_EDGES) == 2 &&
           !rf_arg(m, ref, RF_ARG_CONTROL);
}

static bool can_move_before(const rf_module *m, rf_ref ref, rf_ref construct, rf_ref after)
{
    const rf_inst *inst = rf_at(m, ref);
    if ((rf_op_effects(inst->op) & (RF_OPAQUE | RF_TERMINATES)) ||
        (inst->op >= IrBlock && inst->op < IrLimit))
        return false;
    RF_EACH_REF(inst, arg)
        if (*arg > construct && *arg < after)
            return false;
    return true;
}

/* The next `if`, if it has the same condition and what lies between can come before both. */
static rf_ref twin_of(const rf_module *m, rf_ref first)
{
    if (!is_plain_if(m, first))
        return RF_NONE;
    rf_ref after = rf_after_values(m, rf_end_of(m, first)), at = after;
    while (at < after + MOST_BETWEEN_IFS && can_move_before(m, at, first, after))
        at++;
    return is_plain_if(m, at) && positive_condition(m, at) == positive_condition(m, first)
               ? at
               : RF_NONE;
}

static void copy_twin_arms(rf_copier *c, const rf_ref twins[2], bool truth)
{
    for (int i = 0; i < 2; i++) {
        rf_ref arm =
            truth != is_negated_if(c->m, twins[i]) ? twins[i] : rf_next_marker(c->m, twins[i]);
        rf_copy_range(c, arm + 1, rf_next_marker(c->m, arm));
        rf_peek_at_values(c, rf_end_of(c->m, twins[i]));
    }
}

static void join_twins(rf_copier *c, const rf_ref twins[2])
{
    const rf_module *m = c->m;
    rf_copy_range(c, rf_after_values(m, rf_end_of(m, twins[0])), twins[1]);
    for (int i = 0; i < 2; i++)
        rf_expect_values(c, rf_end_of(m, twins[i]));
    rf_begin_if(&c->b, rf_mapped(c, positive_condition(m, twins[0])), 0);
    copy_twin_arms(c, twins, true);
    rf_begin_else(&c->b);
    copy_twin_arms(c, twins, false);
    rf_end(&c->b);
    for (int i = 0; i < 2; i++)
        rf_receive_values(c, rf_end_of(m, twins[i]));
}

/* `user` holds the range that the last two twins have already dealt with. */
static bool tidy_branch(rf_copier *c, rf_ref old)
{
    rf_ref *done = c->user, twin = twin_of(c->m, old);
    if (old > done[0] && old <= done[1])
        return true;
    if (twin) {
        join_twins(c, (rf_ref[]){old, twin});
        done[0] = old;
        done[1] = twin;
        return true;
    }
    bool is_block = c->b.open.count < RF_MAX_NESTING / 2 && is_block_of_ifs(c->m, old);
    if (!is_block && !is_negated_if(c->m, old))
        return false;
    rf_ref end = rf_end_of(c->m, old);
    rf_expect_values(c, end);
    if (is_block)
        copy_tail(c, old, old + 1, end);
    else
        copy_positive_if(c, old);
    rf_receive_values(c, end);
    return true;
}

bool rf_tidy_branches(rf_optimizer *o, rf_ref function)
{
    rf_body body = rf_body_of(o->m, function);
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        if (rf_is_construct(rf_op(o->m, ref)) &&
            (is_negated_if(o->m, ref) || is_block_of_ifs(o->m, ref) || twin_of(o->m, ref))) {
            rf_ref done[2] = {0};
            rf_copy_function(o->m, &(rf_pass){"branches", tidy_branch, .user = done, .folds = true},
                             function, NULL);
            return true;
        }
    }
    return false;
}
