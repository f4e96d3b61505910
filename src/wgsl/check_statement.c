/* Statements, and their behaviours: the ways in which each can end. */
#include "wgsl/builtins.h"
#include "wgsl/check.h"

static void check_condition(wgsl_checker *checker, wgsl_expr *condition)
{
    if (rf_wgsl_check_value(checker, condition) != wgsl_scalar_type(WGSL_BOOL))
        rf_wgsl_fail(checker->program, condition->at, "a condition must be 'bool', but is '%s'",
                     rf_wgsl_type_name(checker->program, condition->type));
}

static unsigned check_block(wgsl_checker *checker, const wgsl_stmt *block)
{
    unsigned behaviors = WGSL_GOES_ON;
    for (wgsl_stmt *stmt = block->body; stmt; stmt = stmt->next) {
        unsigned own = rf_wgsl_check_statement(checker, stmt);
        if (behaviors & WGSL_GOES_ON)
            behaviors = (behaviors & ~WGSL_GOES_ON) | own;
    }
    return behaviors;
}

static void check_assignable(wgsl_checker *checker, const wgsl_expr *target)
{
    wgsl_program *program = checker->program;
    if (!target->space) {
        const wgsl_expr *whole = target;
        while (whole->kind == WGSL_MEMBER || whole->kind == WGSL_INDEX ||
               whole->kind == WGSL_SWIZZLE)
            whole = whole->operands;
        rf_wgsl_fail(program, target->at, "cannot assign to %s%s%s",
                     whole == target ? "" : "a part of ", rf_wgsl_describe(program, whole),
                     target->type->kind == WGSL_POINTER
                         ? "; write '*' before a pointer to assign through it"
                         : "; only a 'var' can change");
    }
    if (!(target->access & WGSL_WRITE))
        rf_wgsl_fail(program, target->at, "cannot assign to '%s', which is read-only%s",
                     rf_wgsl_root(target)->name->text,
                     target->space == WGSL_STORAGE ? "; it needs '<storage, read_write>'" : "");
    if (!wgsl_is_constructible(target->type))
        rf_wgsl_fail(program, target->at, "cannot assign a whole '%s', which is not constructible",
                     rf_wgsl_type_name(program, target->type));
    for (uint32_t i = 0, seen = 0; target->kind == WGSL_SWIZZLE && i < target->type->rows; i++) {
        uint32_t component = 1U << (target->index >> 2 * i & 3);
        if (seen & component)
            rf_wgsl_fail(program, target->at,
                         "cannot assign to a swizzle that repeats a component");
        seen |= component;
    }
}

/* Gives `x += y` the value `x + y`, and `x++` the value `x + 1`. The two share the node for x. */
static void expand_compound_assignment(wgsl_checker *checker, wgsl_stmt *stmt)
{
    wgsl_program *program = checker->program;
    wgsl_expr *nodes = RF_NEW(program->arena, wgsl_expr, 2), *target = stmt->target;
    if (!stmt->expr) {
        if (!wgsl_is_scalar_in(target->type, WGSL_INTS))
            rf_wgsl_fail(program, target->at, "'%s' needs 'i32' or 'u32', not '%s'",
                         rf_wgsl_token_text(stmt->op), rf_wgsl_type_name(program, target->type));
        nodes[1] = (wgsl_expr){WGSL_LITERAL, .at = stmt->at, .type = target->type,
                               .value = wgsl_new_value(program, target->type)};
        nodes[1].value->at[0].i = 1;
        stmt->op = stmt->op == WGSL_INCREMENT ? WGSL_PLUS : WGSL_MINUS;
    }
    rf_wgsl_read(checker, target);
    target->next = stmt->expr ? stmt->expr : &nodes[1];
    nodes[0] =
        (wgsl_expr){WGSL_BINARY, stmt->op, WGSL_RUNTIME_STAGE, .at = stmt->at, .operands = target};
    stmt->expr = nodes;
    rf_wgsl_resolve_binary(program, stmt->expr);
}

static void check_assignment(wgsl_checker *checker, wgsl_stmt *stmt)
{
    wgsl_program *program = checker->program;
    wgsl_expr *target = stmt->target;
    rf_wgsl_check_expr(checker, target);
    if (!target->type)
        rf_wgsl_read(checker, target);
    if (stmt->expr)
        rf_wgsl_check_value(checker, stmt->expr);
    check_assignable(checker, target);
    if (stmt->op != WGSL_ASSIGN)
        expand_compound_assignment(checker, stmt);
    if (!rf_wgsl_convert_expr(program, stmt->expr, target->type))
        rf_wgsl_fail(program, stmt->at, "cannot assign '%s' to '%s'",
                     rf_wgsl_type_name(program, stmt->expr->type),
                     rf_wgsl_type_name(program, target->type));
    rf_wgsl_note_access(checker, rf_wgsl_root(target), WGSL_WRITE);
}

static void check_evaluation(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    wgsl_program *program = checker->program;
    wgsl_expr *expr = stmt->expr;
    if (stmt->op == WGSL_ASSIGN) {
        const wgsl_type *type = rf_wgsl_check_value(checker, expr);
        if (!wgsl_is_constructible(type) && type->kind != WGSL_POINTER && !wgsl_is_handle(type))
            rf_wgsl_fail(program, expr->at, "cannot assign '%s' to '_'; assign its address instead",
                         rf_wgsl_type_name(program, type));
        return;
    }
    rf_wgsl_check_expr(checker, expr);
    if (expr->kind == WGSL_CONSTRUCTOR)
        rf_wgsl_fail(program, expr->at, "the value of a constructor must be used");
    if (expr->kind == WGSL_FUNCTION_CALL
            ? wgsl_find_attribute(expr->decl->attributes, WORD_must_use) != NULL
            : expr->type && !wgsl_is_atomic_function(expr->overload->word))
        rf_wgsl_fail(program, expr->at, "the result of '%s' must be used",
                     rf_wgsl_callee_name(expr));
}

static unsigned check_if(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    check_condition(checker, stmt->expr);
    checker->branches++;
    unsigned behaviors = rf_wgsl_check_statement(checker, stmt->body);
    behaviors |= stmt->other ? rf_wgsl_check_statement(checker, stmt->other) : WGSL_GOES_ON;
    checker->branches--;
    return behaviors;
}

static void check_selectors(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    wgsl_program *program = checker->program;
    rf_wgsl_check_integer(checker, stmt->expr, WGSL_RUNTIME_STAGE, "a switch's selector");
    unsigned scalars = WGSL_CONCRETE_INTS & wgsl_conversions(stmt->expr->type->scalar);
    for (const wgsl_stmt *clause = stmt->body->body; clause; clause = clause->next)
        for (wgsl_expr *label = clause->expr; label; label = label->next) {
            rf_wgsl_check_integer(checker, label, WGSL_CONST_STAGE, "a case's selector");
            scalars &= wgsl_conversions(label->type->scalar);
            if (!scalars)
                rf_wgsl_fail(program, label->at,
                             "a switch's selector and cases must be all 'i32' or all 'u32'");
        }

    rf_table labels = {0};
    wgsl_convert_scalar(program, stmt->expr, wgsl_best_scalar(scalars));
    for (const wgsl_stmt *clause = stmt->body->body; clause; clause = clause->next)
        for (wgsl_expr *label = clause->expr; label; label = label->next) {
            wgsl_convert_scalar(program, label, wgsl_best_scalar(scalars));
            if (!rf_wgsl_is_new(program, &labels, 0, (uint32_t)label->value->at[0].i))
                rf_wgsl_fail(program, label->at, "the case %lld appears twice",
                             (long long)label->value->at[0].i);
            if (labels.count > WGSL_MAX_CASES)
                rf_wgsl_past_limit(program, label->at, "the number of cases", WGSL_MAX_CASES);
        }
}

static unsigned check_switch(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    const wgsl_stmt *outer = checker->breakable;
    unsigned behaviors = 0;
    check_selectors(checker, stmt);
    if (stmt->op != WORD_default)
        rf_wgsl_fail(checker->program, stmt->at, "a switch must have a default clause");
    rf_wgsl_check_attributes(checker, stmt->body->attributes, WGSL_ON_STATEMENT, "a statement");
    wgsl_severities severities = checker->severities;
    rf_wgsl_apply_filters(checker, stmt->body->attributes);
    checker->breakable = stmt;
    checker->branches++;
    for (const wgsl_stmt *clause = stmt->body->body; clause; clause = clause->next)
        behaviors |= rf_wgsl_check_statement(checker, clause->body);
    checker->branches--;
    checker->breakable = outer;
    checker->severities = severities;
    return behaviors & WGSL_BREAKS ? (behaviors & ~WGSL_BREAKS) | WGSL_GOES_ON : behaviors;
}

static unsigned check_continuing(wgsl_checker *checker, const wgsl_stmt *loop)
{
    wgsl_severities severities = checker->severities;
    if (loop->op == WORD_loop)
        rf_wgsl_apply_filters(checker, loop->body->attributes);
    checker->loop->in_continuing = true;
    checker->continuing_blocks += loop->op == WORD_loop;
    unsigned behaviors = rf_wgsl_check_statement(checker, loop->other);
    checker->continuing_blocks -= loop->op == WORD_loop;
    checker->severities = severities;
    return behaviors;
}

static unsigned check_loop(wgsl_checker *checker, wgsl_stmt *stmt)
{
    wgsl_loop_context loop = {checker->loop, stmt};
    const wgsl_stmt *outer = checker->breakable;
    if (stmt->initializer)
        rf_wgsl_check_statement(checker, stmt->initializer);
    checker->branches++;
    checker->loop = &loop;
    if (stmt->expr)
        check_condition(checker, stmt->expr);
    checker->breakable = stmt;
    unsigned body = rf_wgsl_check_statement(checker, stmt->body);
    unsigned continuing = stmt->other ? check_continuing(checker, stmt) : 0;
    checker->branches--;
    checker->loop = loop.outer;
    checker->breakable = outer;

    unsigned all = body | (body & (WGSL_GOES_ON | WGSL_CONTINUES) ? continuing : 0);
    unsigned behaviors =
        (all & WGSL_RETURNS) | (all & WGSL_BREAKS || stmt->expr ? WGSL_GOES_ON : 0);
    if (!behaviors)
        rf_wgsl_fail(checker->program, stmt->at, "this loop has no way out");
    return behaviors;
}

void rf_wgsl_check_use_in_continuing(wgsl_checker *checker, const wgsl_expr *local)
{
    wgsl_decl *decl = local->decl;
    for (const wgsl_loop_context *loop = checker->loop; loop; loop = loop->outer) {
        if (!loop->in_continuing || decl->at < loop->loop->body->at ||
            decl->at > loop->loop->other->at)
            continue;
        decl->is_carried = true;
        if (decl->kind == WGSL_LET && decl->root && decl->root->at > loop->loop->body->at &&
            !decl->root->is_global)
            decl->root->is_carried = true;
        if (!loop->first_continue || decl->at < loop->first_continue)
            continue;
        rf_wgsl_report(
            checker->program, RF_ERROR, loop->first_continue,
            "this 'continue' skips the declaration of '%s', which the continuing block uses",
            decl->name->text);
        rf_wgsl_report(checker->program, RF_NOTE, local->at, "'%s' is used here", decl->name->text);
        rf_wgsl_stop(checker->program);
    }
}

static unsigned check_break(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    if (!checker->breakable)
        rf_wgsl_fail(checker->program, stmt->at, "'break' must be in a loop or a switch");
    if (checker->breakable->kind == WGSL_LOOP && checker->loop->in_continuing)
        rf_wgsl_fail(checker->program, stmt->at,
                     "'break' cannot leave a continuing block; end that with 'break if'");
    return WGSL_BREAKS;
}

static unsigned check_break_if(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    const wgsl_loop_context *loop = checker->loop;
    const wgsl_stmt *last = loop && loop->in_continuing ? loop->loop->other->body : NULL;
    while (last && last->next)
        last = last->next;
    check_condition(checker, stmt->expr);
    if (stmt != last)
        rf_wgsl_fail(checker->program, stmt->at,
                     "'break if' must be the last statement of a continuing block");
    return WGSL_BREAKS | WGSL_GOES_ON;
}

static unsigned check_continue(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    if (!checker->loop || checker->loop->in_continuing)
        rf_wgsl_fail(checker->program, stmt->at, "'continue' must be in a loop's body");
    if (!checker->loop->first_continue)
        checker->loop->first_continue = stmt->at;
    return WGSL_CONTINUES;
}

static unsigned check_return(wgsl_checker *checker, const wgsl_stmt *stmt)
{
    wgsl_program *program = checker->program;
    const wgsl_type *wanted = checker->function->type;
    const wgsl_type *given = stmt->expr ? rf_wgsl_check_value(checker, stmt->expr) : NULL;
    if (given != wanted && !(given && wanted && rf_wgsl_convert_expr(program, stmt->expr, wanted)))
        rf_wgsl_fail(program, stmt->at, "'%s' must return %s, but this returns %s",
                     checker->function->name->text,
                     wanted ? rf_string(program->arena, "'%s'", rf_wgsl_type_name(program, wanted))
                            : "nothing",
                     given ? rf_string(program->arena, "'%s'", rf_wgsl_type_name(program, given))
                           : "nothing");
    for (const wgsl_loop_context *loop = checker->loop; loop; loop = loop->outer)
        if (loop->in_continuing)
            rf_wgsl_fail(program, stmt->at, "a continuing block cannot have a 'return'");
    checker->branches++;
    return WGSL_RETURNS;
}

static RF_RARE unsigned check_construct(wgsl_checker *checker, wgsl_stmt *stmt)
{
    wgsl_severities outer = checker->severities;
    if (stmt->attributes) {
        rf_wgsl_check_attributes(checker, stmt->attributes, WGSL_ON_STATEMENT, "a statement");
        rf_wgsl_apply_filters(checker, stmt->attributes);
    }
    stmt->first_write = checker->program->writes.count;
    unsigned behaviors = stmt->kind == WGSL_BLOCK  ? check_block(checker, stmt)
                         : stmt->kind == WGSL_IF   ? check_if(checker, stmt)
                         : stmt->kind == WGSL_LOOP ? check_loop(checker, stmt)
                                                   : check_switch(checker, stmt);
    stmt->end_write = checker->program->writes.count;
    checker->severities = outer;
    return behaviors;
}

static unsigned check_by_kind(wgsl_checker *checker, wgsl_stmt *stmt)
{
    switch (stmt->kind) {
    case WGSL_DECLARE:
        rf_wgsl_check_value_decl(checker, stmt->decl);
        return WGSL_GOES_ON;
    case WGSL_ASSIGNMENT:
        check_assignment(checker, stmt);
        return WGSL_GOES_ON;
    case WGSL_EVALUATE:
        check_evaluation(checker, stmt);
        return WGSL_GOES_ON;
    case WGSL_BREAK:
        return check_break(checker, stmt);
    case WGSL_BREAK_IF:
        return check_break_if(checker, stmt);
    case WGSL_CONTINUE:
        return check_continue(checker, stmt);
    case WGSL_RETURN:
        return check_return(checker, stmt);
    case WGSL_DISCARD:
        rf_wgsl_limit_stages(checker, WGSL_IN_FRAGMENT, "discard", stmt->at);
        return WGSL_GOES_ON;
    default:
        return check_construct(checker, stmt);
    }
}

unsigned rf_wgsl_check_statement(wgsl_checker *checker, wgsl_stmt *stmt)
{
    return stmt->behaviors = (uint8_t)check_by_kind(checker, stmt);
}
