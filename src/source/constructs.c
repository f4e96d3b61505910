/* Prints ifs, switches, blocks and loops, and the exits from them. */
#include "source/statements.h"

/* Ends a line with ` {`, and returns what close_scope needs. */
static uint32_t open_scope(rf_writer *w)
{
    rf_put(&w->out, " {\n");
    w->indent++;
    return w->names.locals.count;
}

static void close_scope(rf_writer *w, uint32_t scope, const char *after)
{
    rf_release_names(&w->names, scope);
    w->indent--;
    rf_put_indent(w);
    rf_put_char(&w->out, '}');
    rf_put(&w->out, after);
}

static void put_braced_region(rf_writer *w, rf_ref marker, const char *after)
{
    uint32_t scope = open_scope(w);
    rf_put_region(w, marker + 1);
    close_scope(w, scope, after);
}

static void put_test(rf_writer *w, rf_ref condition, bool sense)
{
    if (sense)
        rf_put_in(w, condition, RF_ANYWHERE);
    else
        rf_put_negated(w, condition, RF_ANYWHERE);
}

/* `if (condition)`, or `while`. */
static void put_keyword_test(rf_writer *w, const char *keyword, rf_ref condition, bool sense)
{
    bool bare = rf_has_syntax(w, RF_WGSL_SYNTAX);
    rf_put(&w->out, keyword);
    rf_put(&w->out, bare ? " " : " (");
    put_test(w, condition, sense);
    rf_close_parenthesis(w, !bare);
}

static void begin_construct_line(rf_writer *w, rf_ref construct)
{
    rf_put_indent(w);
    if (w->dialect->put_hint && rf_at(w->m, construct)->count > RF_ARG_CONTROL &&
        rf_arg(w->m, construct, RF_ARG_CONTROL))
        w->dialect->put_hint(w, construct);
}

static void declare_slots_before(rf_writer *w, rf_ref construct, uint32_t except)
{
    const rf_plan *p = w->plan;
    for (uint32_t slot = rf_step_of(p, construct)->slot; slot; slot = p->slots.at[slot].next)
        if (slot != except)
            rf_declare_slot(w, slot);
}

/* Exits. */

/* The keyword that an exit needs, or null if the text goes there by itself. */
static const char *exit_keyword(const rf_writer *w, rf_ref exit)
{
    rf_ref construct = rf_arg(w->m, exit, RF_ARG_CONSTRUCT),
           region = rf_step_of(w->plan, exit)->region;
    bool own = rf_arg(w->m, region, RF_ARG_CONSTRUCT) == construct;
    uint32_t op = rf_op(w->m, exit), kind = rf_op(w->m, construct);
    if (op == IrContinue)
        return own ? NULL : "continue;";
    bool case_runs_on = kind == IrSwitch && !rf_has_syntax(w, RF_WGSL_SYNTAX);
    return op == IrBreak && (!own || kind == IrLoop || case_runs_on) ? "break;" : NULL;
}

static bool is_silent_exit(rf_writer *w, rf_ref at)
{
    return rf_op(w->m, at) == IrBreak && !exit_keyword(w, at) && !rf_find_exit_moves(w->plan, at);
}

static bool is_empty_region(rf_writer *w, rf_ref marker)
{
    return is_silent_exit(w, rf_next_statement(w->plan, marker + 1));
}

/* Whether the next iteration's values can be assigned even if there is none. */
static bool spares_results(rf_writer *w, rf_ref repeat)
{
    rf_plan *p = w->plan;
    rf_ref end = rf_exit_target(w->m, repeat + 1);
    if (rf_find_exit_moves(p, repeat + 1))
        return false;
    rf_find_exit_moves(p, repeat);
    RF_EACH(rf_move, move, p->moves)
        if (p->slots.at[move->slot].last > end)
            return false;
    return true;
}

/* WGSL's `break if` must come last, so the condition is kept while the variables change. */
static void put_break_if(rf_writer *w, rf_ref repeat, rf_ref condition, bool sense)
{
    rf_plan *p = w->plan;
    rf_put_indent(w);
    if (!rf_find_exit_moves(p, repeat) && !rf_find_exit_moves(p, repeat + 1)) {
        rf_put(&w->out, "break if ");
        put_test(w, condition, !sense);
        rf_put(&w->out, ";\n");
        return;
    }
    const char *done = rf_claim_local(&w->names, NULL, "done");
    rf_print(&w->out, "let %s = ", done);
    put_test(w, condition, !sense);
    rf_put(&w->out, ";\n");
    bool always = spares_results(w, repeat);
    for (rf_ref exit = repeat; exit <= repeat + 1; exit++) {
        uint32_t count = rf_find_exit_moves(p, exit);
        if (always || !count) {
            rf_put_moves(w, count);
            continue;
        }
        rf_put_indent(w);
        rf_print(&w->out, "if %s%s", exit == repeat ? "!" : "", done);
        uint32_t scope = open_scope(w);
        rf_put_moves(w, count);
        close_scope(w, scope, "\n");
    }
    rf_put_line(w, "break if %s;", done);
}

static void put_repeat(rf_writer *w, rf_ref repeat)
{
    rf_ref condition = rf_arg(w->m, repeat, RF_ARG_REPEAT_CONDITION);
    bool sense = rf_arg(w->m, repeat, RF_ARG_REPEAT_SENSE);
    if (rf_step_has(w->plan, rf_arg(w->m, repeat, RF_ARG_CONSTRUCT), RF_TESTS_LAST))
        return;
    if (condition && rf_has_syntax(w, RF_WGSL_SYNTAX)) {
        put_break_if(w, repeat, condition, sense);
        return;
    }
    if (condition) {
        rf_put_indent(w);
        put_keyword_test(w, "if", condition, !sense);
        put_braced_region(w, repeat, "\n");
    }
    rf_put_moves(w, rf_find_exit_moves(w->plan, repeat));
}

void rf_put_exit(rf_writer *w, rf_ref exit)
{
    if (rf_op(w->m, exit) == IrRepeat) {
        put_repeat(w, exit);
        return;
    }
    rf_put_moves(w, rf_find_exit_moves(w->plan, exit));
    const char *keyword = exit_keyword(w, exit);
    if (keyword)
        rf_put_line(w, "%s", keyword);
    else if (rf_op(w->m, exit) == IrContinue)
        for (rf_ref at = exit + 2; rf_op(w->m, at) == IrParam; at++)
            if (rf_slot_of(w->plan, at))
                rf_declare_slot(w, rf_slot_of(w->plan, at));
}

/* Selections. */

/* The `if` that is all of an arm, or RF_NONE. */
static rf_ref sole_if(rf_writer *w, rf_ref arm)
{
    rf_ref inner = rf_next_statement(w->plan, arm + 1);
    if (rf_op(w->m, inner) != IrIf || rf_step_of(w->plan, inner)->slot ||
        rf_arg(w->m, inner, RF_ARG_CONTROL) || rf_find_entry_moves(w->plan, inner))
        return RF_NONE;
    rf_ref next = rf_next_statement(w->plan, rf_end_of(w->m, inner) + 1);
    return is_silent_exit(w, next) || rf_op(w->m, next) == OpUnreachable ? inner : RF_NONE;
}

static void put_if(rf_writer *w, rf_ref construct)
{
    begin_construct_line(w, construct);
    while (construct) {
        rf_ref other = rf_next_marker(w->m, construct);
        bool swapped = is_empty_region(w, construct),
             has_else = !swapped && !is_empty_region(w, other);
        put_keyword_test(w, "if", rf_arg(w->m, construct, 0), !swapped);
        put_braced_region(w, swapped ? other : construct, has_else ? " else" : "\n");
        construct = has_else ? sole_if(w, other) : RF_NONE;
        if (construct)
            rf_put_char(&w->out, ' ');
        else if (has_else)
            put_braced_region(w, other, "\n");
    }
}

static void put_labels(rf_writer *w, rf_ref marker, rf_ref own_type, rf_ref type)
{
    const rf_inst *inst = rf_at(w->m, marker);
    bool is_wgsl = rf_has_syntax(w, RF_WGSL_SYNTAX), is_default = rf_args(inst)[RF_ARG_IS_DEFAULT];
    uint32_t count = rf_label_count(inst);
    for (uint32_t i = 0; i < count + is_default; i++) {
        if (i)
            rf_put(&w->out, is_wgsl ? ", " : ":\n");
        if (!i || !is_wgsl)
            rf_put_indent(w);
        if (i < count && (!i || !is_wgsl))
            rf_put(&w->out, "case ");
        if (i < count)
            rf_put_as(w, rf_constant(w->m, own_type, rf_label(inst, i)), type, RF_ANYWHERE);
        else
            rf_put(&w->out, "default");
    }
    rf_put(&w->out, is_wgsl ? "" : ":");
}

static bool is_needless_default(rf_writer *w, rf_ref construct, rf_ref marker)
{
    rf_ref first = rf_next_statement(w->plan, marker + 1);
    bool alone = marker == rf_next_marker(w->m, construct) &&
                 rf_next_marker(w->m, marker) == rf_end_of(w->m, construct);
    return rf_arg(w->m, marker, RF_ARG_IS_DEFAULT) && !alone && !rf_has_syntax(w, RF_WGSL_SYNTAX) &&
           rf_op(w->m, marker - 1) != IrFallthrough && rf_op(w->m, first) == IrBreak &&
           rf_arg(w->m, first, RF_ARG_CONSTRUCT) == construct &&
           !rf_find_exit_moves(w->plan, first);
}

static void put_switch(rf_writer *w, rf_ref construct)
{
    rf_ref selector = rf_arg(w->m, construct, 0), own_type = rf_type_of(w->m, selector),
           type = own_type;
    bool bare = rf_has_syntax(w, RF_WGSL_SYNTAX);
    if (rf_width(w->m, type) < 32)
        type = rf_is_signed(w->m, type) ? RF_I32 : RF_U32;
    else if (rf_width(w->m, type) > 32 && !rf_has_syntax(w, RF_WIDE_SWITCH))
        rf_refuse(w->m, construct, "%s cannot switch on 64 bits", w->dialect->language);
    begin_construct_line(w, construct);
    rf_put(&w->out, bare ? "switch " : "switch (");
    rf_put_as(w, selector, type, RF_ANYWHERE);
    rf_close_parenthesis(w, !bare);
    uint32_t scope = open_scope(w);
    for (rf_ref marker = rf_next_marker(w->m, construct); rf_op(w->m, marker) == IrCase;
         marker = rf_next_marker(w->m, marker)) {
        if (is_needless_default(w, construct, marker))
            continue;
        put_labels(w, marker, own_type, type);
        put_braced_region(w, marker, "\n");
    }
    close_scope(w, scope, "\n");
}

/* A run-once switch lets a `continue` through, which a run-once loop would capture. */
static void put_block(rf_writer *w, rf_ref construct)
{
    rf_put_indent(w);
    if (rf_has_syntax(w, RF_NO_SWITCH)) {
        const char *once = rf_claim_local(&w->names, NULL, "once");
        rf_print(&w->out, "for (int %s = 0; %s < 1; %s++)", once, once, once);
        put_braced_region(w, construct, "\n");
    } else if (rf_has_syntax(w, RF_DO_WHILE) &&
               !rf_step_has(w->plan, construct, RF_IS_CONTINUED_THROUGH)) {
        rf_put(&w->out, "do");
        put_braced_region(w, construct, " while (false);\n");
    } else {
        bool is_wgsl = rf_has_syntax(w, RF_WGSL_SYNTAX);
        rf_put(&w->out, is_wgsl ? "switch 0" : "switch (0)");
        uint32_t outer = open_scope(w);
        rf_put_indent(w);
        rf_put(&w->out, is_wgsl ? "default" : "default:");
        uint32_t inner = open_scope(w);
        rf_put_region(w, construct + 1);
        if (!is_wgsl && is_silent_exit(w, rf_end_of(w->m, construct) - 1))
            rf_put_line(w, "break;");
        close_scope(w, inner, "\n");
        close_scope(w, outer, "\n");
    }
}

/* Loops. */

static bool is_counted(const rf_plan *p, rf_ref loop)
{
    return rf_step_of(p, loop)->partner &&
           (rf_step_has(p, loop, RF_STEPS_IN_HEADER) || rf_deferred_step(p, loop));
}

/* Takes from the entry moves the one that the `for` itself can declare. Its slot is zero if there
 * is none. It must start from a constant or be last, since it is made after the others. */
static rf_move take_counter(rf_writer *w, rf_ref loop)
{
    rf_plan *p = w->plan;
    rf_ref test = rf_step_of(p, loop)->partner;
    if (!is_counted(p, loop))
        return (rf_move){0};
    for (uint32_t i = 0; i < p->moves.count && RF_LAST(p->moves).kind == RF_MOVE; i++) {
        rf_move move = p->moves.at[i];
        const rf_local_slot *slot = &p->slots.at[move.slot];

        if (slot->first != loop || slot->last > rf_end_of(w->m, loop) ||
            (move.value > 0 && i + 1 < p->moves.count))
            continue;
        if (rf_reads_slot(p, test, move.slot)) {
            memmove(p->moves.at + i, p->moves.at + i + 1, (--p->moves.count - i) * sizeof move);
            return move;
        }
    }
    return (rf_move){0};
}

static bool has_steps(rf_writer *w, rf_ref loop)
{
    rf_ref repeat = rf_repeat_of(w->m, loop);
    return repeat && (rf_next_statement(w->plan, rf_next_marker(w->m, loop) + 1) != repeat ||
                      rf_find_exit_moves(w->plan, repeat));
}

static void put_steps(rf_writer *w, rf_ref loop)
{
    rf_plan *p = w->plan;
    rf_ref at = rf_next_statement(p, rf_next_marker(w->m, loop) + 1);
    const char *separator = " ";
    for (; rf_op(w->m, at) != IrRepeat; at = rf_next_statement(p, at + 1), separator = ", ") {
        rf_put(&w->out, separator);
        rf_put_simple_statement(w, at);
    }
    for (uint32_t i = 0, count = rf_find_exit_moves(p, at); i < count; i++, separator = ", ") {
        rf_put(&w->out, separator);
        rf_put_move(w, &p->moves.at[i]);
    }
}

/* The arm of the loop's test in which the loop goes on. */
static rf_ref staying_arm(const rf_writer *w, rf_ref loop)
{
    rf_ref test = rf_step_of(w->plan, loop)->partner, other = rf_next_marker(w->m, test);
    return rf_opening_exit(w->plan, loop) > other ? test : other;
}

static void put_loop_header(rf_writer *w, rf_ref loop, rf_move counter)
{
    rf_ref test = rf_step_of(w->plan, loop)->partner;
    rf_ref condition = test ? rf_arg(w->m, test, 0) : RF_NONE;
    rf_ref deferred = rf_deferred_step(w->plan, loop);
    bool sense = test && staying_arm(w, loop) == test;
    bool steps = rf_step_has(w->plan, loop, RF_STEPS_IN_HEADER) && has_steps(w, loop);
    if (rf_step_has(w->plan, loop, RF_TESTS_LAST)) {
        rf_put(&w->out, "do");
    } else if (test && !steps && !deferred && !counter.slot) {
        put_keyword_test(w, "while", condition, sense);
    } else if (!test && rf_has_syntax(w, RF_WGSL_SYNTAX)) {
        rf_put(&w->out, "loop");
    } else {
        rf_put(&w->out, "for (");
        if (counter.slot) {
            rf_local_slot *slot = &w->plan->slots.at[counter.slot];
            slot->wish = slot->wish ? slot->wish : "i";
            rf_put_move(w, &counter);
        }
        rf_put(&w->out, test ? "; " : ";");
        if (test)
            put_test(w, condition, sense);
        rf_put_char(&w->out, ';');
        if (steps)
            put_steps(w, loop);
        if (deferred) {
            rf_put_char(&w->out, ' ');
            rf_put_move(w, &(rf_move){rf_slot_of(w->plan, rf_arg(w->m, deferred, 0)), deferred});
        }
        rf_put_char(&w->out, ')');
    }
}

static bool is_endless(const rf_module *m, rf_ref loop)
{
    rf_ref end = rf_end_of(m, loop);
    for (rf_ref at = loop; at < end && !rf_arg(m, end, RF_ARG_EDGES); at++)
        if (rf_op(m, at) == OpReturn || rf_op(m, at) == OpReturnValue)
            return false;
    return !rf_arg(m, end, RF_ARG_EDGES);
}

static void put_loop_body(rf_writer *w, rf_ref loop)
{
    rf_ref test = rf_step_of(w->plan, loop)->partner, continuing = rf_next_marker(w->m, loop);
    rf_ref repeat = rf_repeat_of(w->m, loop);
    if (rf_has_syntax(w, RF_WGSL_SYNTAX) && is_endless(w->m, loop))
        rf_put_line(w, "if false { break; }"); /* WGSL refuses a loop with no way out. */
    if (test) {
        declare_slots_before(w, test, 0);
        rf_put_region(w, staying_arm(w, loop) + 1);
    }
    if (!test || rf_arg(w->m, rf_end_of(w->m, test), RF_ARG_EDGES))
        rf_put_region(w, test ? rf_end_of(w->m, test) + 1 : loop + 1);
    if (!repeat || rf_step_has(w->plan, loop, RF_STEPS_IN_HEADER | RF_IS_GATED))
        return;
    if (!rf_has_syntax(w, RF_WGSL_SYNTAX)) {
        rf_put_region(w, continuing + 1);
    } else if (has_steps(w, loop) || rf_arg(w->m, repeat, RF_ARG_REPEAT_CONDITION)) {
        rf_put_indent(w);
        rf_put(&w->out, "continuing");
        put_braced_region(w, continuing, "\n");
    }
}

static uint32_t open_gated_loop(rf_writer *w, rf_ref loop)
{
    const char *again = rf_claim_local(&w->names, NULL, "again");
    rf_print(&w->out, "for (bool %s = false;; %s = true)", again, again);
    uint32_t scope = open_scope(w);
    rf_put_indent(w);
    rf_print(&w->out, "if (%s)", again);
    put_braced_region(w, rf_next_marker(w->m, loop), "\n");
    return scope;
}

static void put_loop(rf_writer *w, rf_ref loop, rf_move counter)
{
    uint32_t header_scope = w->names.locals.count, scope;
    begin_construct_line(w, loop);
    if (rf_step_has(w->plan, loop, RF_IS_GATED)) {
        scope = open_gated_loop(w, loop);
    } else {
        put_loop_header(w, loop, counter);
        scope = open_scope(w);
    }
    put_loop_body(w, loop);
    bool tests_last = rf_step_has(w->plan, loop, RF_TESTS_LAST);
    close_scope(w, scope, tests_last ? " " : "\n");
    if (tests_last) {
        const rf_ref *repeat = rf_args(rf_at(w->m, rf_repeat_of(w->m, loop)));
        put_keyword_test(w, "while", repeat[RF_ARG_REPEAT_CONDITION], repeat[RF_ARG_REPEAT_SENSE]);
        rf_put(&w->out, ";\n");
    }
    rf_release_names(&w->names, header_scope);
}

void rf_put_construct(rf_writer *w, rf_ref construct)
{
    uint32_t op = rf_op(w->m, construct);
    rf_find_entry_moves(w->plan, construct);
    rf_move counter = op == IrLoop ? take_counter(w, construct) : (rf_move){0};
    rf_put_moves(w, w->plan->moves.count);
    declare_slots_before(w, construct, counter.slot);
    if (op == IrIf)
        put_if(w, construct);
    else if (op == IrSwitch)
        put_switch(w, construct);
    else if (op == IrBlock)
        put_block(w, construct);
    else
        put_loop(w, construct, counter);
}

rf_ref rf_put_with_loop(rf_writer *w, rf_ref value)
{
    rf_plan *p = w->plan;
    uint32_t slot = rf_slot_of(p, value);
    if (!slot || p->slots.at[slot].first != value || rf_is_insert(rf_op(w->m, value)) ||
        rf_step_has(p, value, RF_ASSIGNS_ITSELF))
        return RF_NONE;
    rf_ref loop = rf_next_statement(p, value + 1);
    if (rf_op(w->m, loop) != IrLoop || !is_counted(p, loop) || p->slots.at[slot].last < loop ||
        p->slots.at[slot].last > rf_end_of(w->m, loop) || rf_step_of(p, value)->last_use > loop ||
        !rf_reads_slot(p, rf_step_of(p, loop)->partner, slot) || rf_find_entry_moves(p, loop))
        return RF_NONE;
    declare_slots_before(w, loop, 0);
    put_loop(w, loop, (rf_move){slot, value, RF_COMPUTE});
    return loop;
}
