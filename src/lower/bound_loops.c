/*   loop { ... }   =>   loop { low -= 1; high -= low == 0; if (high == 0) break; ... }
 *
 * A loop is left alone if it never repeats, or if every iteration tests a counter that must fail
 * the test at some time. A counter with an odd step takes every value, so `i < n` fails at the
 * greatest, whatever n does. One with an even step comes within a step of it, so n must stay that
 * far below. */
#include "lower/guards.h"

#include "base/bits.h"
#include "ir/copy.h"

typedef struct examined_loop {
    const rf_module *m;
    rf_ref loop, continuing, repeat;
    rf_refs continues;
} examined_loop;

static rf_ref without_bitcasts(const rf_module *m, rf_ref value)
{
    return rf_op(m, value) == OpBitcast && rf_is_int(m, rf_type_of(m, rf_arg(m, value, 0)))
               ? rf_arg(m, value, 0)
               : value;
}

/* The one value that every way into the continuing part passes for a parameter; else the value. */
static rf_ref before_continuing(const examined_loop *loop, rf_ref value)
{
    if (value <= loop->continuing || value >= rf_after_values(loop->m, loop->continuing))
        return value;
    rf_ref passed = RF_NONE;
    RF_EACH(const rf_ref, exit, loop->continues) {
        rf_ref one = rf_arg(loop->m, *exit, (uint32_t)(value - loop->continuing));
        if (passed && passed != one)
            return value;
        passed = one;
    }
    return passed;
}

/* A value as `base + step`. */
typedef struct stepped_value {
    rf_ref base;
    uint32_t step;
} stepped_value;

static stepped_value split_step(const examined_loop *loop, rf_ref value)
{
    const rf_module *m = loop->m;
    value = before_continuing(loop, without_bitcasts(m, value));
    const rf_inst *inst = rf_at(m, value);
    for (int i = inst->op == OpISub; i < 2 && (inst->op == OpIAdd || inst->op == OpISub); i++)
        if (rf_op(m, inst->few[i]) == OpConstant)
            return (stepped_value){before_continuing(loop, without_bitcasts(m, inst->few[!i])),
                                   (uint32_t)rf_bits(m, inst->few[i])};
    return (stepped_value){value, 0};
}

/* What a parameter of the loop is in the next iteration; RF_NONE for any other value. */
static rf_ref next_value(const examined_loop *loop, rf_ref parameter)
{
    if (parameter <= loop->loop || parameter >= rf_after_values(loop->m, loop->loop))
        return RF_NONE;
    return rf_arg(loop->m, loop->repeat, RF_ARG_REPEAT_SENSE + (uint32_t)(parameter - loop->loop));
}

/* Whether halving or the like takes it to zero. */
static bool counter_shrinks(const examined_loop *loop, rf_ref counter)
{
    const rf_module *m = loop->m;
    const rf_inst *next = rf_at(m, before_continuing(loop, next_value(loop, counter)));
    bool divides = next->op == OpUDiv || next->op == OpSDiv;
    if ((!divides && next->op != OpShiftRightLogical) ||
        before_continuing(loop, next->few[0]) != counter || rf_op(m, next->few[1]) != OpConstant)
        return false;
    return rf_bits(m, next->few[1]) > divides && rf_bits(m, next->few[1]) < 32;
}

typedef enum counter_test {
    STAYS_BELOW,
    STAYS_AT_MOST,
    STAYS_ABOVE,
    STAYS_AT_LEAST,
    STAYS_APART
} counter_test;

static bool counter_fails_test(const examined_loop *loop, rf_ref tested, counter_test test,
                               rf_ref limit, bool is_signed)
{
    const rf_module *m = loop->m;
    bool is_constant = rf_op(m, limit) == OpConstant;
    if (is_constant && counter_shrinks(loop, tested)) {
        int64_t value =
            is_signed ? rf_sign_extend(rf_bits(m, limit), 32) : (int64_t)rf_bits(m, limit);
        return test == STAYS_APART ? !value
                                   : test >= STAYS_ABOVE && value >= (test == STAYS_AT_LEAST);
    }
    rf_ref counter = split_step(loop, tested).base, next = next_value(loop, counter);
    stepped_value advance = next ? split_step(loop, next) : (stepped_value){0};
    if (advance.base != counter || !advance.step)
        return false;
    if (test == STAYS_APART)
        return advance.step & 1 && limit < loop->loop;

    /* How far the limit stays from the end of the range that the test must fail at. */
    uint32_t bias = is_signed ? 0x80000000 : 0, most = rf_upper_bound(NULL, m, limit), room = 0;
    if (test >= STAYS_ABOVE)
        room = is_constant ? most ^ bias : most <= INT32_MAX ? bias : 0;
    else if (is_constant || most <= ~bias)
        room = ~(most ^ bias);
    return room >= (advance.step & -advance.step) - (test == STAYS_BELOW || test == STAYS_ABOVE);
}

static bool comparison_must_change(const examined_loop *loop, const rf_inst *inst, bool sense)
{
    bool is_inequality = inst->op == (sense ? OpINotEqual : OpIEqual);
    if (!is_inequality && (inst->op < OpUGreaterThan || inst->op > OpSLessThanEqual))
        return false;
    /* The eight are in order: unsigned and signed; strict and not; greater and less. */
    uint32_t form = is_inequality ? 0 : inst->op - OpUGreaterThan,
             lesser = (form >> 2 & 1) != sense;
    for (uint32_t side = 0; side < 2; side++) {
        counter_test test = is_inequality ? STAYS_APART
                                          : (side == lesser ? STAYS_BELOW : STAYS_ABOVE) +
                                                ((form >> 1 & 1) == sense);
        if (counter_fails_test(loop, inst->few[side], test, inst->few[!side], form & 1))
            return true;
    }
    return false;
}

/* Whether a condition cannot equal `sense` in every iteration. */
static bool must_change(const examined_loop *loop, rf_ref condition, bool sense, int depth)
{
    const rf_module *m = loop->m;
    const rf_inst *inst = rf_at(m, condition);
    if (!depth--)
        return false;
    if (inst->op == OpLogicalNot)
        return must_change(loop, inst->few[0], !sense, depth);
    if (inst->op == (sense ? OpLogicalAnd : OpLogicalOr))
        return must_change(loop, inst->few[0], sense, depth) ||
               must_change(loop, inst->few[1], sense, depth);
    if (inst->op != IrResult || rf_op(m, condition - 1) != IrEnd)
        return comparison_must_change(loop, inst, sense);

    /* A short circuit: an arm that gives the opposite is not taken while the loop goes on. */
    rf_ref branch = rf_arg(m, condition - 1, RF_ARG_CONSTRUCT);
    for (int arm = 0; arm < 2 && rf_op(m, branch) == IrIf; arm++) {
        const rf_inst *last =
            rf_at(m, (arm ? rf_end_of(m, branch) : rf_next_marker(m, branch)) - 1);
        if (last->op == IrBreak && last->count == 2 && last->few[0] == branch &&
            last->few[1] == rf_bool(!sense))
            return must_change(loop, rf_arg(m, branch, 0), arm, depth);
    }
    return false;
}

static bool is_way_out(const examined_loop *loop, rf_ref terminator)
{
    uint32_t op = rf_op(loop->m, terminator);
    return op == IrBreak ? rf_arg(loop->m, terminator, RF_ARG_CONSTRUCT) == loop->loop
                         : op == OpReturn || op == OpReturnValue;
}

static bool is_finite_exit_test(const examined_loop *loop, rf_ref branch)
{
    const rf_module *m = loop->m;
    rf_ref condition = rf_arg(m, branch, 0), middle = rf_next_marker(m, branch),
           end = rf_end_of(m, branch);
    return (is_way_out(loop, middle - 1) && must_change(loop, condition, false, 4)) ||
           (middle != end && is_way_out(loop, end - 1) && must_change(loop, condition, true, 4));
}

static bool is_finite_loop(const rf_module *m, rf_ref start)
{
    examined_loop loop = {m, start, rf_next_marker(m, start)};
    for (rf_ref at = start + 1, end = rf_end_of(m, start); at < end; at++) {
        uint32_t op = rf_op(m, at);
        if (op == IrContinue && rf_arg(m, at, RF_ARG_CONSTRUCT) == start)
            RF_PUSH(&m->context->scratch, loop.continues, at);
        if (op == IrRepeat && rf_arg(m, at, RF_ARG_CONSTRUCT) == start)
            loop.repeat = at;
    }
    if (!loop.repeat || !loop.continues.count)
        return true;
    rf_ref condition = rf_arg(m, loop.repeat, RF_ARG_REPEAT_CONDITION);
    if (condition && must_change(&loop, before_continuing(&loop, condition),
                                 rf_arg(m, loop.repeat, RF_ARG_REPEAT_SENSE), 4))
        return true;
    for (rf_ref at = start + 1; at < loop.continues.at[0]; at++) {
        if (!rf_is_construct(rf_op(m, at)))
            continue;
        if (rf_op(m, at) == IrIf && rf_end_of(m, at) < loop.continues.at[0] &&
            is_finite_exit_test(&loop, at))
            return true;
        at = rf_end_of(m, at);
    }
    return false;
}

/* The guard goes after the loop's own first test, so that a `while` stays one. */
static rf_ref guard_position(const rf_module *m, rf_ref loop)
{
    rf_ref first = rf_after_values(m, loop), at = first;
    for (; at < rf_next_marker(m, loop) - 1; at++) {
        uint32_t op = rf_op(m, at);
        if (op != IrIf && rf_is_construct(op))
            break;
        if (op != IrIf)
            continue;
        bool leaves = false;
        for (rf_ref inner = at; inner < rf_end_of(m, at); inner++) {
            if (rf_op(m, inner) == IrContinue)
                return first;
            leaves |= rf_op(m, inner) == IrBreak && rf_arg(m, inner, RF_ARG_CONSTRUCT) == loop;
        }
        at = rf_after_values(m, rf_end_of(m, at)) - 1;
        if (leaves)
            return at + 1;
    }
    return first;
}

typedef struct loop_guard {
    rf_ref loop, position;
    rf_variable low, high;
} loop_guard;

typedef struct loop_guards {
    RF_ARRAY(loop_guard) all; /* In program order. */
    uint32_t next;
    rf_words waiting; /* Those whose loop is open, and whose position is still to come. */
} loop_guards;

static void emit_loop_guard(rf_copier *c, const loop_guard *guard)
{
    rf_builder *b = &c->b;
    rf_ref zero = rf_u32(c->m, 0), one = rf_u32(c->m, 1);
    rf_ref low = rf_binary_op(b, OpISub, rf_get(b, guard->low), one);
    rf_ref high = rf_binary_op(b, OpISub, rf_get(b, guard->high),
                               rf_select(b, rf_compare(b, OpIEqual, low, zero), one, zero));
    rf_set(b, guard->low, low);
    rf_set(b, guard->high, high);
    rf_begin_if(b, rf_suggest_name(b, rf_compare(b, OpIEqual, high, zero), RF_LOOP_GUARD_NAME), 0);
    rf_break(b, (rf_target)rf_mapped(c, guard->loop));
    rf_end(b);
}

static bool rewrite_for_loop_guards(rf_copier *c, rf_ref old)
{
    loop_guards *guards = c->user;
    if (guards->waiting.count && guards->all.at[RF_LAST(guards->waiting)].position <= old)
        emit_loop_guard(c, &guards->all.at[RF_POP(guards->waiting)]);
    return false;
}

static void add_loop_counters(rf_copier *c, rf_ref loop, rf_variables *changing)
{
    loop_guards *guards = c->user;
    while (guards->next < guards->all.count && guards->all.at[guards->next].loop < loop)
        guards->next++;
    if (guards->next == guards->all.count || guards->all.at[guards->next].loop != loop)
        return;
    loop_guard *guard = &guards->all.at[guards->next];
    for (int i = 0; i < 2; i++) {
        rf_variable counter = *(i ? &guard->high : &guard->low) =
            rf_new_scoped_variable(&c->b, RF_U32, i ? "budget_high" : "budget_low");
        rf_set(&c->b, counter, rf_u32(c->m, UINT32_MAX));
        RF_PUSH(&c->m->context->scratch, *changing, counter);
    }
    RF_PUSH(&c->m->context->scratch, guards->waiting, guards->next);
}

void rf_bound_loops(rf_module *m)
{
    RF_EACH(const rf_ref, function, m->functions) {
        rf_body body = rf_body_of(m, *function);
        rf_arena_mark mark = rf_mark(&m->context->scratch);
        loop_guards guards = {0};
        for (rf_ref at = body.first; at < body.end && body.features & RF_HAS_LOOPS; at++)
            if (rf_op(m, at) == IrLoop && !is_finite_loop(m, at))
                RF_PUSH(&m->context->scratch, guards.all, (loop_guard){at, guard_position(m, at)});
        if (guards.all.count)
            rf_run_pass_on(m,
                           &(rf_pass){"bound-loops", rewrite_for_loop_guards,
                                      .loop_variables = add_loop_counters, .user = &guards,
                                      .folds = true},
                           *function);
        rf_rewind(&m->context->scratch, mark);
    }
}
