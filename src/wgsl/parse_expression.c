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

wgsl_symbol *rf_wgsl_parse_identifier(wgsl_parser *parser, const char *use)
{
    if (parser->token->kind != WGSL_IDENTIFIER)
        rf_wgsl_expected(parser, "a name", use);
    return parser->token++->symbol;
}

static void limit_expression_depth(wgsl_parser *parser, uint32_t depth, uint32_t at)
{
    if (depth > WGSL_MAX_EXPRESSION_DEPTH)
        rf_wgsl_past_limit(parser->program, at, "the depth of this expression",
                           WGSL_MAX_EXPRESSION_DEPTH);
}

static RF_INLINE wgsl_expr *new_expr(wgsl_parser *parser, wgsl_expr_kind kind, uint32_t at)
{
    wgsl_expr *expr = RF_NEW_RAW(parser->program->arena, wgsl_expr, 1);
    *expr = (wgsl_expr){.kind = (uint8_t)kind, .at = at};
    return expr;
}

static void set_operands(wgsl_parser *parser, wgsl_expr *expr, wgsl_expr *operands)
{
    expr->operands = operands;
    for (; operands; operands = operands->next, expr->index++)
        expr->depth = (uint16_t)RF_MAX(expr->depth, operands->depth + 1);
    limit_expression_depth(parser, expr->depth, expr->at);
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

wgsl_expr *rf_wgsl_parse_list(wgsl_parser *parser, unsigned close, const char *use)
{
    wgsl_expr *first = rf_wgsl_parse_expression(parser, use);
    for (wgsl_expr *last = first; wgsl_list_goes_on(parser, close); last = last->next)
        last->next = rf_wgsl_parse_expression(parser, use);
    wgsl_expect(parser, close, use);
    return first;
}

static void note_use(wgsl_parser *parser, wgsl_symbol *name, uint32_t at)
{
    if (!name->is_declared || (name->use && name->use->user == parser->global))
        return;
    name->use = RF_NEW_RAW(parser->program->arena, wgsl_use, 1);
    *name->use = (wgsl_use){.name = name, .user = parser->global, .at = at};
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
    wgsl_expr *expr = new_expr(parser, WGSL_NAME, parser->token->at);
    wgsl_symbol *name = parser->token++->symbol;
    if (name->local) {
        expr->kind = WGSL_DECLARED;
        expr->decl = name->local;
    } else {
        expr->name = name;
        note_use(parser, name, expr->at);
    }
    if (!wgsl_take(parser, WGSL_OPEN_TEMPLATE))
        return expr;
    expr->type = take_usual_vector(parser, name);
    if (!expr->type)
        set_operands(parser, expr,
                     rf_wgsl_parse_list(parser, WGSL_CLOSE_TEMPLATE, "a template list"));
    return expr;
}

wgsl_expr *rf_wgsl_parse_type(wgsl_parser *parser, const char *use)
{
    if (parser->token->kind != WGSL_IDENTIFIER)
        rf_wgsl_expected(parser, "a type", use);
    return parse_templated_name(parser);
}

/* type ('(' list? ')')? */
static wgsl_expr *parse_name_or_call(wgsl_parser *parser)
{
    wgsl_expr *name = parse_templated_name(parser);
    if (!wgsl_take(parser, WGSL_OPEN_PARENTHESIS))
        return name;
    wgsl_expr *call = new_expr(parser, WGSL_CALL, name->at);
    call->callee = name;
    call->depth = name->depth + 1;
    if (!wgsl_take(parser, WGSL_CLOSE_PARENTHESIS))
        set_operands(parser, call, rf_wgsl_parse_list(parser, WGSL_CLOSE_PARENTHESIS, "a call"));
    return call;
}

static wgsl_expr *parse_primary(wgsl_parser *parser, const char *use)
{
    const wgsl_token *token = parser->token;
    if (token->kind == WGSL_IDENTIFIER)
        return parse_name_or_call(parser);
    if (wgsl_take(parser, WGSL_OPEN_PARENTHESIS)) {
        wgsl_expr *inner = rf_wgsl_parse_expression(parser, "the parentheses");
        wgsl_expect(parser, WGSL_CLOSE_PARENTHESIS, "the parentheses");
        return inner;
    }
    wgsl_expr *literal = new_expr(parser, WGSL_LITERAL, token->at);
    if (token->kind == WGSL_NUMBER) {
        literal->value = token->symbol->number;
    } else if (token->kind == WORD_true || token->kind == WORD_false) {
        literal->value = wgsl_new_value(parser->program, wgsl_scalar_type(WGSL_BOOL));
        literal->value->at[0].i = token->kind == WORD_true;
    } else {
        rf_wgsl_expected(parser, "an expression", use);
    }
    parser->token++;
    return literal;
}

/* primary ('[' expression ']' | '.' name)* */
static wgsl_expr *parse_postfix(wgsl_parser *parser, const char *use)
{
    for (wgsl_expr *expr = parse_primary(parser, use);;) {
        if (wgsl_take(parser, WGSL_DOT)) {
            expr = new_operation(parser, WGSL_MEMBER, parser->token->at, expr, NULL);
            expr->name = rf_wgsl_parse_identifier(parser, "a member");
        } else if (wgsl_take(parser, WGSL_OPEN_BRACKET)) {
            wgsl_expr *index = rf_wgsl_parse_expression(parser, "an index");
            wgsl_expect(parser, WGSL_CLOSE_BRACKET, "an index");
            expr = new_operation(parser, WGSL_INDEX, expr->at, expr, index);
        } else {
            return expr;
        }
    }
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

/* ('-' | '!' | '~' | '*' | '&')* postfix */
wgsl_expr *rf_wgsl_parse_unary(wgsl_parser *parser, const char *use)
{
    uint32_t at = parser->token->at;
    limit_expression_depth(parser, ++parser->expression_depth, at);
    wgsl_expr *expr;
    if (is_unary_operator(parser->token->kind)) {
        unsigned op = take_operator(parser, true);
        wgsl_expr_kind kind = op == WGSL_AND     ? WGSL_ADDRESS_OF
                              : op == WGSL_TIMES ? WGSL_DEREFERENCE
                                                 : WGSL_UNARY;
        expr = new_operation(parser, kind, at, rf_wgsl_parse_unary(parser, "an operand"), NULL);
        expr->op = (uint8_t)op;
    } else {
        expr = parse_postfix(parser, use);
    }
    parser->expression_depth--;
    return expr;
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
    if (!operator_levels[second] || operators_mix(first, second))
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
        require_operators_mix(parser, op);
        if (operator_levels[parser->token->kind] > level) {
            parser->expression_depth++;
            right = parse_operators(parser, right, level);
            parser->expression_depth--;
            require_operators_mix(parser, op);
        }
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
