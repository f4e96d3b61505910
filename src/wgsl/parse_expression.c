/* Expressions and types. WGSL has no full order of precedence: operators that are easy to misread
 * together need parentheses. */
#include "wgsl/parser.h"

/* clang-format off */
static const char token_texts[][4] = {
    "<", ">", "(", ")", "[", "]", "{", "}", ",", ":", ";", ".", "@", "->", "_", "=", "++", "--",
    "!", "~", "*", "/", "%", "+", "-", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">=",
    "&&", "||",
};
/* clang-format on */
_Static_assert(RF_COUNT(token_texts) == WGSL_TOKEN_COUNT - WGSL_OPEN_TEMPLATE, "one for each");

const char *rf_wgsl_token_text(unsigned kind)
{
    return kind <= WORD_LAST_KEYWORD ? rf_wgsl_word_text(kind)
                                     : token_texts[kind - WGSL_OPEN_TEMPLATE];
}

static const char *describe_token(wgsl_parser *parser, const wgsl_token *token)
{
    rf_arena *arena = parser->program->arena;
    if (token->kind == WGSL_END)
        return "the end of the text";
    if (token->kind == WGSL_NUMBER)
        return "a number";
    if (token->kind == WGSL_IDENTIFIER)
        return rf_string(arena, "'%s'", token->symbol->text);
    if (token->kind == WGSL_RESERVED && *token->symbol->text == '_')
        return rf_string(arena, "'%s', and no name may start with two underscores",
                         token->symbol->text);
    if (token->kind <= WGSL_RESERVED)
        return rf_string(arena, "the %s '%s'",
                         token->kind == WGSL_RESERVED ? "reserved word" : "keyword",
                         token->symbol->text);
    return rf_string(arena, "'%s%s'", rf_wgsl_token_text(token->kind & ~WGSL_COMPOUND),
                     token->kind & WGSL_COMPOUND ? "=" : "");
}

void rf_wgsl_expected(wgsl_parser *parser, const char *what, const char *use)
{
    rf_wgsl_fail(parser->program, parser->token->at, "expected %s for %s, but found %s", what, use,
                 describe_token(parser, parser->token));
}

void rf_wgsl_expected_token(wgsl_parser *parser, unsigned kind, const char *use)
{
    rf_wgsl_expected(parser, rf_string(parser->program->arena, "'%s'", rf_wgsl_token_text(kind)),
                     use);
}

static void limit_expression_depth(wgsl_parser *parser, uint32_t depth, uint32_t at)
{
    if (depth > WGSL_MAX_EXPRESSION_DEPTH)
        rf_wgsl_past_limit(parser->program, at, "the depth of this expression",
                           WGSL_MAX_EXPRESSION_DEPTH);
}

static void go_inside(wgsl_parser *parser)
{
    limit_expression_depth(parser, ++parser->expression_depth + 1, parser->token->at);
}

static RF_INLINE wgsl_expr *new_expr(wgsl_parser *parser, wgsl_expr_kind kind, uint32_t at)
{
    wgsl_expr *expr = RF_NEW_RAW(parser->arena, wgsl_expr, 1);
    *expr = (wgsl_expr){.kind = (uint8_t)kind, .at = at};
    return expr;
}

static RF_INLINE wgsl_expr *new_operation(wgsl_parser *parser, wgsl_expr_kind kind, uint32_t at,
                                          wgsl_expr *left, wgsl_expr *right)
{
    wgsl_expr *expr = new_expr(parser, kind, at);
    left->next = right;
    expr->operands = left;
    expr->depth = (uint16_t)(1 + RF_MAX(left->depth, right ? right->depth : 0));
    limit_expression_depth(parser, expr->depth, at);
    return expr;
}

/* At least one expression, up to and with the `close` token. */
static void parse_operands(wgsl_parser *parser, wgsl_expr *expr, unsigned close, const char *use)
{
    uint32_t depth = expr->depth;
    wgsl_expr **last = &expr->operands;
    go_inside(parser);
    do {
        wgsl_expr *operand = *last = rf_wgsl_parse_expression(parser, use);
        depth = RF_MAX(depth, operand->depth + 1U);
        expr->index++;
        last = &operand->next;
    } while (wgsl_list_goes_on(parser, close));
    parser->expression_depth--;
    wgsl_expect(parser, close, use);
    limit_expression_depth(parser, depth, expr->at);
    expr->depth = (uint16_t)depth;
}

wgsl_expr *rf_wgsl_parse_list(wgsl_parser *parser, unsigned close, const char *use)
{
    wgsl_expr list = {.at = parser->token->at};
    parse_operands(parser, &list, close, use);
    return list.operands;
}

static RF_RARE void note_use(wgsl_parser *parser, wgsl_symbol *name, uint32_t at)
{
    name->use = RF_NEW_RAW(parser->program->arena, wgsl_use, 1);
    *name->use = (wgsl_use){.name = name, .user = parser->global, .at = at};
    parser->program->uses_later_names |= !name->global;
    *parser->last_use = name->use;
    parser->last_use = &name->use->next;
}

/* Most template lists are those of `vec3<f32>` and the like, with neither name declared anew. */
static const wgsl_type *take_usual_vector(wgsl_parser *parser, const wgsl_symbol *name)
{
    static const uint8_t scalars[] = {WGSL_BOOL, WGSL_I32, WGSL_U32, WGSL_F32};
    const wgsl_token *list = parser->token;
    if (name->word < WORD_vec2 || name->word > WORD_vec4 || name->is_declared ||
        list[0].kind != WGSL_IDENTIFIER || list[1].kind != WGSL_CLOSE_TEMPLATE)
        return NULL;
    const wgsl_symbol *scalar = list[0].symbol;
    if (scalar->word < WORD_bool || scalar->word > WORD_f32 || scalar->is_declared)
        return NULL;
    parser->token += 2;
    return wgsl_vector(scalars[scalar->word - WORD_bool], name->word - WORD_vec2 + 2U);
}

/* name ('<' list '>')? */
static RF_INLINE wgsl_expr *parse_templated_name(wgsl_parser *parser)
{
    const wgsl_token *token = parser->token++;
    wgsl_symbol *name = token->symbol;
    wgsl_expr *expr = new_expr(parser, WGSL_NAME, token->at);
    expr->name = name;
    if (name->local) {
        expr->kind = WGSL_DECLARED;
        expr->decl = name->local;
    } else if (name->is_declared && (!name->use || name->use->user != parser->global)) {
        note_use(parser, name, expr->at);
    }
    if (!wgsl_take(parser, WGSL_OPEN_TEMPLATE))
        return expr;
    expr->type = take_usual_vector(parser, name);
    if (!expr->type)
        parse_operands(parser, expr, WGSL_CLOSE_TEMPLATE, "a template list");
    return expr;
}

wgsl_expr *rf_wgsl_parse_type(wgsl_parser *parser, const char *use)
{
    if (parser->token->kind != WGSL_IDENTIFIER)
        rf_wgsl_expected(parser, "a type", use);
    return parse_templated_name(parser);
}

/* expression close */
static wgsl_expr *parse_enclosed(wgsl_parser *parser, unsigned close, const char *use)
{
    go_inside(parser);
    wgsl_expr *inner = rf_wgsl_parse_expression(parser, use);
    parser->expression_depth--;
    wgsl_expect(parser, close, use);
    return inner;
}

/* ('[' expression ']' | '.' name)* */
static RF_RARE wgsl_expr *parse_accesses(wgsl_parser *parser, wgsl_expr *expr)
{
    for (;;) {
        if (wgsl_take(parser, WGSL_DOT)) {
            expr = new_operation(parser, WGSL_MEMBER, parser->token->at, expr, NULL);
            expr->name = wgsl_expect_name(parser, "a member");
        } else if (wgsl_take(parser, WGSL_OPEN_BRACKET)) {
            wgsl_expr *index = parse_enclosed(parser, WGSL_CLOSE_BRACKET, "an index");
            expr = new_operation(parser, WGSL_INDEX, expr->at, expr, index);
        } else {
            return expr;
        }
    }
}

static wgsl_expr *with_accesses(wgsl_parser *parser, wgsl_expr *expr)
{
    unsigned kind = parser->token->kind;
    return kind == WGSL_DOT || kind == WGSL_OPEN_BRACKET ? parse_accesses(parser, expr) : expr;
}

/* type ('(' list? ')')? accesses */
static RF_RARE wgsl_expr *parse_name_or_call(wgsl_parser *parser)
{
    wgsl_expr *expr = parse_templated_name(parser);
    if (wgsl_take(parser, WGSL_OPEN_PARENTHESIS)) {
        wgsl_expr *callee = expr;
        expr = new_expr(parser, WGSL_CALL, callee->at);
        expr->callee = callee;
        expr->depth = callee->depth + 1;
        if (!wgsl_take(parser, WGSL_CLOSE_PARENTHESIS))
            parse_operands(parser, expr, WGSL_CLOSE_PARENTHESIS, "a call");
    }
    return with_accesses(parser, expr);
}

static RF_INLINE wgsl_expr *take_literal(wgsl_parser *parser, wgsl_value *value)
{
    wgsl_expr *literal = new_expr(parser, WGSL_LITERAL, parser->token++->at);
    literal->value = value;
    return with_accesses(parser, literal);
}

static RF_RARE wgsl_expr *parse_new_number(wgsl_parser *parser)
{
    wgsl_symbol *symbol = parser->token->symbol;
    symbol->number = rf_wgsl_read_number(parser->program, parser->token->at, symbol->length);
    return take_literal(parser, symbol->number);
}

/* A token is the longest that the grammar allows, so in `a--b` and `a&&b` it depends on where the
 * pair stands. This takes the first half, and leaves the second as the token. */
static unsigned take_operator(wgsl_parser *parser, bool is_unary)
{
    wgsl_token *token = parser->token;
    if (token->kind != WGSL_DECREMENT && !(is_unary && token->kind == WGSL_AND_AND))
        return parser->token++->kind;
    token->kind = token->kind == WGSL_DECREMENT ? WGSL_MINUS : WGSL_AND;
    token->at++;
    return token->kind;
}

static bool is_unary_operator(unsigned kind)
{
    return (kind >= WGSL_DECREMENT && kind <= WGSL_TIMES) || kind == WGSL_MINUS ||
           kind == WGSL_AND || kind == WGSL_AND_AND;
}

/* ('-' | '!' | '~' | '*' | '&') unary | ('(' expression ')' | 'true' | 'false') accesses */
static RF_RARE wgsl_expr *parse_other_unary(wgsl_parser *parser, const char *use)
{
    uint32_t at = parser->token->at, first = parser->token->kind;
    if (wgsl_take(parser, WGSL_OPEN_PARENTHESIS))
        return with_accesses(parser,
                             parse_enclosed(parser, WGSL_CLOSE_PARENTHESIS, "the parentheses"));
    if (first == WORD_true || first == WORD_false) {
        wgsl_value *truth = wgsl_new_value(parser->program, wgsl_scalar_type(WGSL_BOOL));
        truth->at[0].i = first == WORD_true;
        return take_literal(parser, truth);
    }
    if (!is_unary_operator(first))
        rf_wgsl_expected(parser, "an expression", use);
    unsigned op = take_operator(parser, true);
    wgsl_expr_kind kind = op == WGSL_AND     ? WGSL_ADDRESS_OF
                          : op == WGSL_TIMES ? WGSL_DEREFERENCE
                                             : WGSL_UNARY;
    go_inside(parser);
    wgsl_expr *expr =
        new_operation(parser, kind, at, rf_wgsl_parse_unary(parser, "an operand"), NULL);
    parser->expression_depth--;
    expr->op = (uint8_t)op;
    return expr;
}

/* Its larger cases are kept out of line, so that a local or a number saves no registers. */
wgsl_expr *rf_wgsl_parse_unary(wgsl_parser *parser, const char *use)
{
    const wgsl_token *token = parser->token;
    if (token->kind == WGSL_NUMBER)
        return token->symbol->number ? take_literal(parser, token->symbol->number)
                                     : parse_new_number(parser);
    if (token->kind != WGSL_IDENTIFIER)
        return parse_other_unary(parser, use);
    if (!token->symbol->local || token[1].kind == WGSL_OPEN_TEMPLATE ||
        token[1].kind == WGSL_OPEN_PARENTHESIS)
        return parse_name_or_call(parser);
    wgsl_expr *local = new_expr(parser, WGSL_DECLARED, parser->token++->at);
    local->decl = token->symbol->local;
    return with_accesses(parser, local);
}

enum { LOGICAL_LEVEL = 1, BITWISE_LEVEL, COMPARISON_LEVEL, SHIFT_LEVEL, SUM_LEVEL, PRODUCT_LEVEL };

/* clang-format off */
static const uint8_t operator_levels[256] = {
    [WGSL_TIMES] = PRODUCT_LEVEL, PRODUCT_LEVEL, PRODUCT_LEVEL,
    [WGSL_PLUS] = SUM_LEVEL, SUM_LEVEL, [WGSL_DECREMENT] = SUM_LEVEL,
    [WGSL_AND] = BITWISE_LEVEL, BITWISE_LEVEL, BITWISE_LEVEL,
    [WGSL_SHIFT_LEFT] = SHIFT_LEVEL, SHIFT_LEVEL,
    [WGSL_EQUAL] = COMPARISON_LEVEL, COMPARISON_LEVEL, COMPARISON_LEVEL, COMPARISON_LEVEL,
                   COMPARISON_LEVEL, COMPARISON_LEVEL,
    [WGSL_AND_AND] = LOGICAL_LEVEL, LOGICAL_LEVEL,
};
/* clang-format on */

/* Whether `a first b second c` is allowed without parentheses. */
static bool operators_mix(unsigned first, unsigned second)
{
    unsigned one = operator_levels[first], other = operator_levels[second];
    if (one == BITWISE_LEVEL || other == BITWISE_LEVEL || (one == LOGICAL_LEVEL && other == one))
        return first == second;
    if (one == SHIFT_LEVEL || other == SHIFT_LEVEL)
        return RF_MIN(one, other) < SHIFT_LEVEL;
    return one != COMPARISON_LEVEL || other != COMPARISON_LEVEL;
}

static void require_operators_mix(wgsl_parser *parser, unsigned first)
{
    unsigned second = parser->token->kind;
    if (operators_mix(first, second))
        return;
    rf_wgsl_fail(parser->program, parser->token->at, "mixing '%s' and '%s' needs parentheses",
                 rf_wgsl_token_text(first), rf_wgsl_token_text(second));
}

/* Continues `left` with the operators above a level. */
static wgsl_expr *parse_operators(wgsl_parser *parser, wgsl_expr *left, unsigned above)
{
    for (unsigned level; (level = operator_levels[parser->token->kind]) > above;) {
        uint32_t at = parser->token->at;
        unsigned op = take_operator(parser, false);
        wgsl_expr *right = rf_wgsl_parse_unary(parser, "an operand");
        if (operator_levels[parser->token->kind] > level) {
            require_operators_mix(parser, op);
            parser->expression_depth++;
            right = parse_operators(parser, right, level);
            parser->expression_depth--;
        }
        if (operator_levels[parser->token->kind])
            require_operators_mix(parser, op);
        left = new_operation(parser, WGSL_BINARY, at, left, right);
        left->op = (uint8_t)op;
    }
    return left;
}

wgsl_expr *rf_wgsl_parse_expression(wgsl_parser *parser, const char *use)
{
    wgsl_expr *first = rf_wgsl_parse_unary(parser, use);
    return operator_levels[parser->token->kind] ? parse_operators(parser, first, 0) : first;
}
