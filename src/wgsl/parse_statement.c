/* Statements, and the scopes of local names. */
#include "wgsl/parser.h"

uint32_t rf_wgsl_open_scope(wgsl_parser *parser)
{
    parser->scope++;
    return parser->bindings.count;
}

void rf_wgsl_close_scope(wgsl_parser *parser, uint32_t mark)
{
    parser->scope--;
    while (parser->bindings.count > mark) {
        wgsl_binding binding = RF_POP(parser->bindings);
        binding.name->local = binding.hidden;
    }
}

void rf_wgsl_bind(wgsl_parser *parser, wgsl_decl *local)
{
    wgsl_binding binding = {local->name, local->name->local};
    if (binding.hidden && binding.hidden->scope == parser->scope)
        rf_wgsl_redeclared(parser->program, local->name, local->at, binding.hidden->at);
    RF_PUSH(parser->program->arena, parser->bindings, binding);
    local->scope = parser->scope;
    local->name->local = local;
}

static wgsl_stmt *new_stmt(wgsl_parser *parser, wgsl_stmt_kind kind)
{
    wgsl_stmt *stmt = RF_NEW_RAW(parser->program->arena, wgsl_stmt, 1);
    *stmt = (wgsl_stmt){.kind = (uint8_t)kind, .at = parser->token->at};
    return stmt;
}

/* A statement that starts with its keyword. */
static wgsl_stmt *take_stmt(wgsl_parser *parser, wgsl_stmt_kind kind)
{
    wgsl_stmt *stmt = new_stmt(parser, kind);
    stmt->op = (uint8_t)parser->token++->kind;
    return stmt;
}

static void go_deeper(wgsl_parser *parser)
{
    if (++parser->statement_depth > WGSL_MAX_STATEMENT_DEPTH)
        rf_wgsl_past_limit(parser->program, parser->token->at, "the nesting of this statement",
                           WGSL_MAX_STATEMENT_DEPTH);
}

static wgsl_stmt *parse_statement(wgsl_parser *);

/* attribute* '{' statement*, up to a closing brace or `continuing`. */
static wgsl_stmt *open_block(wgsl_parser *parser, const char *use)
{
    wgsl_stmt *block = new_stmt(parser, WGSL_BLOCK), **last = &block->body;
    block->attributes = rf_wgsl_parse_attributes(parser);
    go_deeper(parser);
    wgsl_expect(parser, WGSL_OPEN_BRACE, use);
    for (unsigned kind; (kind = parser->token->kind) != WGSL_CLOSE_BRACE;) {
        if (kind == WORD_continuing || kind == WGSL_END)
            break;
        if (wgsl_take(parser, WGSL_SEMICOLON))
            continue;
        *last = parse_statement(parser);
        last = &(*last)->next;
    }
    return block;
}

static void close_block(wgsl_parser *parser, const char *use)
{
    wgsl_expect(parser, WGSL_CLOSE_BRACE, use);
    parser->statement_depth--;
}

wgsl_stmt *rf_wgsl_parse_body(wgsl_parser *parser, const char *use)
{
    wgsl_stmt *block = open_block(parser, use);
    close_block(parser, use);
    return block;
}

static wgsl_stmt *parse_block(wgsl_parser *parser, const char *use)
{
    uint32_t scope = rf_wgsl_open_scope(parser);
    wgsl_stmt *block = rf_wgsl_parse_body(parser, use);
    rf_wgsl_close_scope(parser, scope);
    return block;
}

/* 'if' expression block ('else' (if | block))? */
static wgsl_stmt *parse_if(wgsl_parser *parser)
{
    wgsl_stmt *stmt = take_stmt(parser, WGSL_IF);
    stmt->expr = rf_wgsl_parse_expression(parser, "the condition");
    stmt->body = parse_block(parser, "the 'if' statement");
    if (!wgsl_take(parser, WORD_else))
        return stmt;
    if (parser->token->kind == WORD_if) {
        go_deeper(parser);
        stmt->other = parse_if(parser);
        stmt->other->end = parser->token->at;
        parser->statement_depth--;
    } else {
        stmt->other = parse_block(parser, "the 'else' clause");
    }
    return stmt;
}

static void mark_default(wgsl_parser *parser, wgsl_stmt *clause, bool *has_default)
{
    if (*has_default)
        rf_wgsl_fail(parser->program, parser->token[-1].at, "a switch can have only one default");
    clause->op = WORD_default;
    *has_default = true;
}

/* ('default' | 'case' selector (',' selector)* ','?) ':'? block */
static wgsl_stmt *parse_case(wgsl_parser *parser, bool *has_default)
{
    if (parser->token->kind != WORD_case && parser->token->kind != WORD_default)
        rf_wgsl_expected(parser, "'case', 'default' or '}'", "the switch");
    wgsl_stmt *clause = take_stmt(parser, WGSL_CASE);
    wgsl_expr **last = &clause->expr;
    if (clause->op == WORD_default) {
        mark_default(parser, clause, has_default);
    } else {
        do {
            if (wgsl_take(parser, WORD_default)) {
                mark_default(parser, clause, has_default);
                continue;
            }
            *last = rf_wgsl_parse_expression(parser, "the case");
            last = &(*last)->next;
        } while (wgsl_list_goes_on(parser, WGSL_COLON) && parser->token->kind != WGSL_OPEN_BRACE &&
                 parser->token->kind != WGSL_AT);
    }
    wgsl_take(parser, WGSL_COLON);
    clause->body = parse_block(parser, "the case");
    return clause;
}

/* 'switch' expression attribute* '{' case+ '}'. The cases are the statements of a block. */
static wgsl_stmt *parse_switch(wgsl_parser *parser)
{
    wgsl_stmt *stmt = take_stmt(parser, WGSL_SWITCH);
    stmt->expr = rf_wgsl_parse_expression(parser, "the selector");
    stmt->body = new_stmt(parser, WGSL_BLOCK);
    stmt->body->attributes = rf_wgsl_parse_attributes(parser);
    wgsl_expect(parser, WGSL_OPEN_BRACE, "the switch");
    bool has_default = false;
    for (wgsl_stmt **last = &stmt->body->body; !wgsl_take(parser, WGSL_CLOSE_BRACE);
         last = &(*last)->next)
        *last = parse_case(parser, &has_default);
    stmt->op = has_default ? WORD_default : WORD_switch;
    return stmt;
}

/* 'loop' attribute* '{' statement* ('continuing' block)? '}' */
static wgsl_stmt *parse_loop(wgsl_parser *parser)
{
    wgsl_stmt *stmt = take_stmt(parser, WGSL_LOOP);
    uint32_t scope = rf_wgsl_open_scope(parser);
    stmt->body = open_block(parser, "the loop");
    if (wgsl_take(parser, WORD_continuing))
        stmt->other = parse_block(parser, "the continuing block");
    close_block(parser, "the loop");
    rf_wgsl_close_scope(parser, scope);
    return stmt;
}

static wgsl_stmt *parse_local(wgsl_parser *parser)
{
    wgsl_stmt *stmt = new_stmt(parser, WGSL_DECLARE);
    stmt->decl = rf_wgsl_new_decl(parser);
    rf_wgsl_parse_value(parser, stmt->decl);
    if (stmt->decl->name)
        rf_wgsl_bind(parser, stmt->decl);
    return stmt;
}

/* '_' '=' expression | call | unary ('++' | '--' | ('=' | '+=' | ...) expression) */
static wgsl_stmt *parse_update(wgsl_parser *parser, const char *use)
{
    wgsl_stmt *stmt = new_stmt(parser, WGSL_EVALUATE);
    unsigned first = parser->token->kind;
    if (wgsl_take(parser, WGSL_UNDERSCORE)) {
        wgsl_expect(parser, WGSL_ASSIGN, "the assignment");
        stmt->op = WGSL_ASSIGN;
        stmt->expr = rf_wgsl_parse_expression(parser, "the assignment");
        return stmt;
    }
    if (first != WGSL_IDENTIFIER && first != WGSL_OPEN_PARENTHESIS && first != WGSL_TIMES &&
        first != WGSL_AND)
        rf_wgsl_expected(parser, "a statement", use);
    wgsl_expr *target = rf_wgsl_parse_unary(parser, use);
    if (target->kind == WGSL_CALL && first == WGSL_IDENTIFIER) {
        stmt->expr = target;
        return stmt;
    }
    unsigned op = parser->token->kind;
    if (!(op & WGSL_COMPOUND) && op != WGSL_ASSIGN && op != WGSL_INCREMENT && op != WGSL_DECREMENT)
        rf_wgsl_expected_token(parser, WGSL_ASSIGN, "the assignment");
    *stmt = (wgsl_stmt){WGSL_ASSIGNMENT, (uint8_t)(op & ~WGSL_COMPOUND), .at = parser->token++->at,
                        .target = target};
    if (op != WGSL_INCREMENT && op != WGSL_DECREMENT)
        stmt->expr = rf_wgsl_parse_expression(parser, "the assignment");
    return stmt;
}

static bool declares_local(unsigned kind)
{
    return kind == WORD_let || kind == WORD_var || kind == WORD_const;
}

/* 'for' '(' (local | update)? ';' expression? ';' update? ')' block */
static wgsl_stmt *parse_for(wgsl_parser *parser)
{
    const char *use = "the 'for' loop";
    wgsl_stmt *stmt = take_stmt(parser, WGSL_LOOP);
    uint32_t scope = rf_wgsl_open_scope(parser);
    wgsl_expect(parser, WGSL_OPEN_PARENTHESIS, use);
    if (parser->token->kind != WGSL_SEMICOLON)
        stmt->initializer =
            declares_local(parser->token->kind) ? parse_local(parser) : parse_update(parser, use);
    wgsl_expect(parser, WGSL_SEMICOLON, use);
    if (parser->token->kind != WGSL_SEMICOLON)
        stmt->expr = rf_wgsl_parse_expression(parser, "the condition");
    wgsl_expect(parser, WGSL_SEMICOLON, use);
    if (parser->token->kind != WGSL_CLOSE_PARENTHESIS)
        stmt->other = parse_update(parser, use);
    wgsl_expect(parser, WGSL_CLOSE_PARENTHESIS, use);
    stmt->body = parse_block(parser, use);
    rf_wgsl_close_scope(parser, scope);
    return stmt;
}

/* 'while' expression block */
static wgsl_stmt *parse_while(wgsl_parser *parser)
{
    wgsl_stmt *stmt = take_stmt(parser, WGSL_LOOP);
    stmt->expr = rf_wgsl_parse_expression(parser, "the condition");
    stmt->body = parse_block(parser, "the 'while' loop");
    return stmt;
}

/* A statement that a semicolon ends. */
static wgsl_stmt *parse_simple_statement(wgsl_parser *parser)
{
    wgsl_stmt *stmt;
    switch (parser->token->kind) {
    case WORD_let:
    case WORD_var:
    case WORD_const:
    case WORD_const_assert:
        return parse_local(parser);
    case WORD_return:
        stmt = take_stmt(parser, WGSL_RETURN);
        if (parser->token->kind != WGSL_SEMICOLON)
            stmt->expr = rf_wgsl_parse_expression(parser, "the return statement");
        return stmt;
    case WORD_break:
        stmt = take_stmt(parser, WGSL_BREAK);
        if (wgsl_take(parser, WORD_if)) {
            stmt->kind = WGSL_BREAK_IF;
            stmt->expr = rf_wgsl_parse_expression(parser, "the condition");
        }
        return stmt;
    case WORD_continue:
        return take_stmt(parser, WGSL_CONTINUE);
    case WORD_discard:
        return take_stmt(parser, WGSL_DISCARD);
    default:
        return parse_update(parser, "the block");
    }
}

/* A statement with braces, or null. */
static wgsl_stmt *parse_compound_statement(wgsl_parser *parser)
{
    switch (parser->token->kind) {
    case WORD_if:
        return parse_if(parser);
    case WORD_switch:
        return parse_switch(parser);
    case WORD_loop:
        return parse_loop(parser);
    case WORD_for:
        return parse_for(parser);
    case WORD_while:
        return parse_while(parser);
    case WGSL_OPEN_BRACE:
        return parse_block(parser, "the block");
    default:
        return NULL;
    }
}

static wgsl_stmt *parse_statement(wgsl_parser *parser)
{
    wgsl_attribute *attributes =
        parser->token->kind == WGSL_AT ? rf_wgsl_parse_attributes(parser) : NULL;
    wgsl_stmt *stmt = parse_compound_statement(parser);
    if (stmt) {
        stmt->attributes = attributes;
        stmt->end = parser->token->at;
        return stmt;
    }
    if (attributes)
        rf_wgsl_fail(parser->program, attributes->at, "this statement cannot have attributes");
    stmt = parse_simple_statement(parser);
    wgsl_expect(parser, WGSL_SEMICOLON, "the end of the statement");
    return stmt;
}
