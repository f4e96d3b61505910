/* Text to tokens, in one pass that also finds the template lists.
 *
 * A `<` after a name may open a template list. It stays pending until a `>` at the same depth of
 * brackets closes it, or until a token that no template list can hold rules it out. */
#include "wgsl/parser.h"

#include "wgsl/unicode_table.inc"

typedef struct pending_template {
    uint32_t token, depth;
} pending_template;

typedef struct wgsl_lexer {
    wgsl_program *program;
    RF_ARRAY(wgsl_token) tokens;
    RF_ARRAY(pending_template) pending;
    uint32_t depth; /* Of parentheses and brackets. */
} wgsl_lexer;

/* What a byte starts: one of these, or the token that it is when it stands alone. */
enum { STARTS_OTHER, STARTS_BLANK, STARTS_NAME, STARTS_NUMBER };

#define TWO_FROM(c, kind) [c] = (kind), [(c) + 1] = (kind)
#define TEN_FROM(c, kind)                                                                          \
    TWO_FROM(c, kind), TWO_FROM((c) + 2, kind), TWO_FROM((c) + 4, kind), TWO_FROM((c) + 6, kind),  \
        TWO_FROM((c) + 8, kind)
#define LETTERS_FROM(c)                                                                            \
    TEN_FROM(c, STARTS_NAME), TEN_FROM((c) + 10, STARTS_NAME), TWO_FROM((c) + 20, STARTS_NAME),    \
        TWO_FROM((c) + 22, STARTS_NAME), TWO_FROM((c) + 24, STARTS_NAME)

/* clang-format off */
static const uint8_t byte_starts[256] = {
    TWO_FROM('\t', STARTS_BLANK), TWO_FROM('\v', STARTS_BLANK),
    ['\r'] = STARTS_BLANK, [' '] = STARTS_BLANK,
    LETTERS_FROM('a'), LETTERS_FROM('A'), ['_'] = STARTS_NAME, TEN_FROM('0', STARTS_NUMBER),
    ['('] = WGSL_OPEN_PARENTHESIS, [')'] = WGSL_CLOSE_PARENTHESIS,
    ['['] = WGSL_OPEN_BRACKET, [']'] = WGSL_CLOSE_BRACKET,
    ['{'] = WGSL_OPEN_BRACE, ['}'] = WGSL_CLOSE_BRACE,
    [','] = WGSL_COMMA, [':'] = WGSL_COLON, [';'] = WGSL_SEMICOLON, ['.'] = WGSL_DOT,
    ['@'] = WGSL_AT, ['='] = WGSL_ASSIGN, ['!'] = WGSL_NOT, ['~'] = WGSL_COMPLEMENT,
    ['*'] = WGSL_TIMES, ['/'] = WGSL_DIVIDE, ['%'] = WGSL_REMAINDER, ['+'] = WGSL_PLUS,
    ['-'] = WGSL_MINUS, ['&'] = WGSL_AND, ['|'] = WGSL_OR, ['^'] = WGSL_XOR,
    ['<'] = WGSL_LESS, ['>'] = WGSL_GREATER,
};

/* What an operator becomes when its byte is doubled, and when `=` follows. */
static const struct longer_operator {
    uint8_t doubled, with_equals;
} longer_operators[WGSL_TOKEN_COUNT] = {
    [WGSL_ASSIGN]      = {0,                WGSL_EQUAL},
    [WGSL_NOT]         = {0,                WGSL_NOT_EQUAL},
    [WGSL_LESS]        = {WGSL_SHIFT_LEFT,  WGSL_LESS_EQUAL},
    [WGSL_GREATER]     = {WGSL_SHIFT_RIGHT, WGSL_GREATER_EQUAL},
    [WGSL_PLUS]        = {WGSL_INCREMENT,   WGSL_COMPOUND | WGSL_PLUS},
    [WGSL_MINUS]       = {WGSL_DECREMENT,   WGSL_COMPOUND | WGSL_MINUS},
    [WGSL_AND]         = {WGSL_AND_AND,     WGSL_COMPOUND | WGSL_AND},
    [WGSL_OR]          = {WGSL_OR_OR,       WGSL_COMPOUND | WGSL_OR},
    [WGSL_TIMES]       = {0,                WGSL_COMPOUND | WGSL_TIMES},
    [WGSL_DIVIDE]      = {0,                WGSL_COMPOUND | WGSL_DIVIDE},
    [WGSL_REMAINDER]   = {0,                WGSL_COMPOUND | WGSL_REMAINDER},
    [WGSL_XOR]         = {0,                WGSL_COMPOUND | WGSL_XOR},
    [WGSL_SHIFT_LEFT]  = {0,                WGSL_COMPOUND | WGSL_SHIFT_LEFT},
    [WGSL_SHIFT_RIGHT] = {0,                WGSL_COMPOUND | WGSL_SHIFT_RIGHT},
};
/* clang-format on */

static unsigned started_by(char byte)
{
    return byte_starts[(uint8_t)byte];
}

static uint32_t place_of(const wgsl_lexer *lexer, const char *at)
{
    return (uint32_t)(at - lexer->program->text);
}

typedef struct unicode_point {
    uint32_t value, size; /* A size of zero: not UTF-8. */
} unicode_point;

static unicode_point decode_utf8(const char *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t)*text;
    uint32_t size = first < 0xc0 || first > 0xf4 ? 0 : 2U + (first >= 0xe0) + (first >= 0xf0);
    uint32_t value = first & 0x7fU >> size;
    for (uint32_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return (unicode_point){0};
        value = value << 6 | (text[i] & 0x3f);
    }
    return size && value >= least[size] ? (unicode_point){value, size} : (unicode_point){0};
}

enum { CONTINUES_NAME = 1, STARTS_OR_CONTINUES_NAME = 2 };

static unsigned identifier_class(uint32_t point)
{
    size_t low = 0, high = RF_COUNT(identifier_runs);
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(identifier_runs[middle] >> 2 <= point ? &low : &high) = middle;
    }
    return identifier_runs[low] & 3;
}

static bool is_unicode_line_break(uint32_t point)
{
    return point == 0x85 || point == 0x2028 || point == 0x2029;
}

/* Steps eight bytes at a time while none is a control character or beyond ASCII. */
static const char *skip_line_comment(const char *at)
{
    const uint64_t ones = 0x0101010101010101U;
    for (;; at++) {
        for (uint64_t bytes; memcpy(&bytes, at, 8), !(((bytes - ones * 14) | bytes) & ones << 7);)
            at += 8;
        while (*at > '\r' && (uint8_t)*at < 0x80)
            at++;
        if (!*at || (*at >= '\n' && *at <= '\r') || is_unicode_line_break(decode_utf8(at).value))
            return at;
    }
}

static const char *skip_block_comment(wgsl_lexer *lexer, const char *start)
{
    const char *at = start + 2;
    for (uint32_t depth = 1; depth; at++) {
        at += strcspn(at, "*/");
        if (!*at && place_of(lexer, at) < lexer->program->size)
            return at;
        if (!*at)
            rf_wgsl_fail(lexer->program, place_of(lexer, start), "this comment is never closed");
        if (at[1] == (*at == '/' ? '*' : '/'))
            depth = *at++ == '/' ? depth + 1 : depth - 1;
    }
    return at;
}

static const char *read_name(wgsl_lexer *lexer, const char *start, wgsl_token *token)
{
    const char *at = start;
    uint32_t hash = 0;
    for (;;) {
        while (started_by(*at) - STARTS_NAME <= STARTS_NUMBER - STARTS_NAME)
            hash = wgsl_hash_byte(hash, *at++);
        if ((uint8_t)*at < 0x80)
            break;
        unicode_point point = decode_utf8(at);
        if (!identifier_class(point.value))
            break;
        while (point.size--)
            hash = wgsl_hash_byte(hash, *at++);
    }
    token->symbol = wgsl_intern(lexer->program, start, (uint32_t)(at - start), hash);
    unsigned word = token->symbol->word;
    token->kind = WORD_IS(word, KEYWORD) ? word : WGSL_IDENTIFIER;
    if (WORD_IS(word, RESERVED))
        token->kind = WGSL_RESERVED;
    if (*start == '_' && at == start + 1)
        token->kind = WGSL_UNDERSCORE;
    else if (*start == '_' && start[1] == '_')
        rf_wgsl_fail(lexer->program, token->at, "a name must not start with two underscores");
    return at;
}

static void rule_out_templates_at_depth(wgsl_lexer *lexer)
{
    while (lexer->pending.count && RF_LAST(lexer->pending).depth >= lexer->depth)
        lexer->pending.count--;
}

static bool closes_template(wgsl_lexer *lexer)
{
    if (!lexer->pending.count || RF_LAST(lexer->pending).depth != lexer->depth)
        return false;
    lexer->tokens.at[RF_POP(lexer->pending).token].kind = WGSL_OPEN_TEMPLATE;
    return true;
}

static const char *read_operator(wgsl_lexer *lexer, const char *at, wgsl_token *token)
{
    unsigned kind = token->kind;
    char first = *at++;
    if (kind == WGSL_GREATER && closes_template(lexer)) {
        kind = WGSL_CLOSE_TEMPLATE;
    } else if (kind == WGSL_MINUS && *at == '>') {
        kind = WGSL_ARROW;
        at++;
    } else if (*at == first && longer_operators[kind].doubled) {
        kind = longer_operators[kind].doubled;
        at++;
    }
    if (*at == '=' && longer_operators[kind].with_equals) {
        kind = longer_operators[kind].with_equals;
        at++;
    }
    token->kind = kind;

    if (kind == WGSL_ASSIGN || kind & WGSL_COMPOUND) {
        lexer->pending.count = 0;
    } else if (kind == WGSL_AND_AND || kind == WGSL_OR_OR) {
        rule_out_templates_at_depth(lexer);
    } else if (kind == WGSL_LESS && lexer->tokens.count && token[-1].kind <= WGSL_IDENTIFIER) {
        pending_template pending = {lexer->tokens.count, lexer->depth};
        RF_PUSH(lexer->program->arena, lexer->pending, pending);
    }
    return at;
}

/* What is not ASCII: a blank, which it skips, or a name, at which it stays. */
static const char *skip_unusual_blank(wgsl_lexer *lexer, const char *at)
{
    wgsl_program *program = lexer->program;
    unicode_point point = decode_utf8(at);
    if (is_unicode_line_break(point.value) || point.value == 0x200e || point.value == 0x200f)
        return at + point.size;
    if ((uint8_t)*at >= 0x80 && !point.size)
        rf_wgsl_fail(program, place_of(lexer, at), "the text is not valid UTF-8");
    if (*at > ' ' && (uint8_t)*at < 0x7f)
        rf_wgsl_fail(program, place_of(lexer, at), "invalid character '%c'", *at);
    if (identifier_class(point.value) != STARTS_OR_CONTINUES_NAME)
        rf_wgsl_fail(program, place_of(lexer, at), "invalid character U+%04x",
                     point.size ? point.value : (uint8_t)*at);
    return at;
}

static const char *read_number_token(wgsl_lexer *lexer, wgsl_token *token)
{
    uint32_t end = token->at;
    token->kind = WGSL_NUMBER;
    token->number = rf_wgsl_read_number(lexer->program, &end);
    return lexer->program->text + end;
}

/* Reads from a byte that is no ASCII blank. Leaves the kind zero after a comment or other blank. */
static const char *read_token(wgsl_lexer *lexer, const char *at, wgsl_token *token)
{
    switch (token->kind) {
    case STARTS_OTHER: {
        const char *after = skip_unusual_blank(lexer, at);
        if (after != at)
            return after;
    } /* fall through */
    case STARTS_NAME:
        return read_name(lexer, at, token);
    case WGSL_DOT:
        if (started_by(at[1]) != STARTS_NUMBER)
            return at + 1;
        /* fall through */
    case STARTS_NUMBER:
        return read_number_token(lexer, token);
    case WGSL_OPEN_PARENTHESIS:
    case WGSL_OPEN_BRACKET:
        lexer->depth++;
        return at + 1;
    case WGSL_CLOSE_PARENTHESIS:
    case WGSL_CLOSE_BRACKET:
        rule_out_templates_at_depth(lexer);
        lexer->depth -= lexer->depth > 0;
        return at + 1;
    case WGSL_SEMICOLON:
    case WGSL_COLON:
    case WGSL_OPEN_BRACE:
        lexer->pending.count = 0;
        return at + 1;
    case WGSL_COMMA:
    case WGSL_CLOSE_BRACE:
    case WGSL_AT:
        return at + 1;
    case WGSL_DIVIDE:
        if (at[1] == '/' || at[1] == '*') {
            token->kind = 0;
            return at[1] == '/' ? skip_line_comment(at) : skip_block_comment(lexer, at);
        } /* fall through */
    default:
        return read_operator(lexer, at, token);
    }
}

wgsl_token *rf_wgsl_tokenize(wgsl_program *program)
{
    wgsl_lexer lexer = {program};
    uint32_t likely_names = 32 + RF_MIN(program->size / 64, 4096);
    rf_table_reserve(program->arena, &program->symbol_table, likely_names);
    RF_RESERVE(program->arena, program->symbols, likely_names);
    RF_RESERVE(program->arena, lexer.tokens, program->size / 3);
    for (const char *at = program->text, *end = at + program->size;;) {
        while (started_by(*at) == STARTS_BLANK)
            at++;
        RF_RESERVE(program->arena, lexer.tokens, 1);
        wgsl_token *token = &lexer.tokens.at[lexer.tokens.count];
        *token = (wgsl_token){started_by(*at), place_of(&lexer, at)};
        if (at == end) {
            token->kind = WGSL_END;
            return lexer.tokens.at;
        }
        at = read_token(&lexer, at, token);
        lexer.tokens.count += token->kind != 0;
    }
}
