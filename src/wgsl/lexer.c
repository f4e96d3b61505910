/* Text to tokens, in one pass that also finds the template lists.
 *
 * A `<` after a name may open a template list. It stays pending until a `>` at the same depth of
 * brackets closes it, or until a token that no template list can hold rules it out. */
#include "base/bits.h"
#include "wgsl/parser.h"
#include "wgsl/symbols.h"

#include "wgsl/unicode_table.inc"

typedef struct pending_template {
    uint32_t token, depth;
} pending_template;

typedef struct wgsl_lexer {
    wgsl_program *program;
    RF_ARRAY(wgsl_token) tokens; /* The count is right only while growing. */
    RF_ARRAY(pending_template) pending;
    uint32_t depth; /* Of parentheses and brackets, while something is pending. */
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

#define EACH_BYTE(value) (0x0101010101010101U * (value))

/* The top bit of each of eight ASCII bytes that is from `low` to `high`. */
static uint64_t bytes_within(uint64_t bytes, uint8_t low, uint8_t high)
{
    return (bytes + EACH_BYTE(0x80 - low)) & ~(bytes + EACH_BYTE(0x7f - high));
}

/* How many of the bytes, from the first, are ASCII and have their top bit in `marks`. */
static uint32_t marked_length(uint64_t bytes, uint64_t marks)
{
    return rf_lowest_one((bytes | ~marks) & EACH_BYTE(0x80)) / 8;
}

static const char *skip_within(const char *at, uint8_t low, uint8_t high)
{
    for (uint32_t length = 8; length == 8; at += length) {
        uint64_t bytes = wgsl_eight_bytes(at);
        length = marked_length(bytes, bytes_within(bytes, low, high));
    }
    return at;
}

static const char *skip_line_comment(const char *at)
{
    for (;; at++) {
        at = skip_within(at, ' ', 0x7f);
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

static wgsl_symbol *read_unicode_name(wgsl_program *program, const char *start)
{
    const char *at = start;
    for (;;) {
        unicode_point point =
            (uint8_t)*at < 0x80 ? (unicode_point){(uint8_t)*at, 1} : decode_utf8(at);
        if (!identifier_class(point.value))
            return rf_wgsl_intern_text(program, start, (size_t)(at - start));
        at += point.size;
    }
}

/* The parser need not record the uses of a name that never comes where one is declared. */
static void name_token(wgsl_token *token)
{
    const uint64_t before_declared = 1 << WORD_fn | 1 << WORD_struct | 1 << WORD_alias | 1 << WORD_const | 1 << WORD_let | 1 << WORD_override | 1 << WORD_var | (uint64_t)1 << WGSL_CLOSE_TEMPLATE;
    token->kind = token->symbol->token;
    token->symbol->is_declared |= before_declared >> token[-1].kind % 64 & 1;
}

static const char *read_name(wgsl_program *program, const char *start, wgsl_token *token)
{
    const char *at = start;
    uint64_t hash = 0;
    for (;;) {
        uint64_t bytes = wgsl_eight_bytes(at);
        uint32_t length =
            marked_length(bytes, bytes_within(bytes | EACH_BYTE(0x20), 'a', 'z') |
                                     bytes_within(bytes, '0', '9') | bytes_within(bytes, '_', '_'));
        at += length;
        if (length < 8)
            break;
        hash = wgsl_hash_eight(hash, bytes);
    }
    if ((uint8_t)*at < 0x80) {
        token->symbol = wgsl_intern(program, start, (uint32_t)(at - start), hash);
    } else {
        token->symbol = read_unicode_name(program, start);
        at = start + token->symbol->length;
    }
    name_token(token);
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
    if (kind == WGSL_LESS && token[-1].kind <= WGSL_IDENTIFIER) {
        pending_template pending = {(uint32_t)(token - lexer->tokens.at), lexer->depth};
        RF_PUSH(lexer->program->arena, lexer->pending, pending);
    }
    return at;
}

/* What a token does to the template lists that are pending. */
static void follow_pending(wgsl_lexer *lexer, unsigned kind)
{
    bool closes = kind == WGSL_CLOSE_PARENTHESIS || kind == WGSL_CLOSE_BRACKET;
    if (closes || kind == WGSL_AND_AND || kind == WGSL_OR_OR)
        rule_out_templates_at_depth(lexer);
    else if (kind == WGSL_SEMICOLON || kind == WGSL_COLON || kind == WGSL_OPEN_BRACE ||
             kind == WGSL_ASSIGN || kind & WGSL_COMPOUND)
        lexer->pending.count = 0;
    lexer->depth += kind == WGSL_OPEN_PARENTHESIS || kind == WGSL_OPEN_BRACKET;
    lexer->depth -= closes && lexer->depth;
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

/* Leaves the kind zero after a comment or a blank. */
static const char *read_other_token(wgsl_lexer *lexer, const char *at, wgsl_token *token)
{
    unsigned kind = token->kind;
    if (kind == STARTS_NUMBER || (kind == WGSL_DOT && started_by(at[1]) == STARTS_NUMBER))
        return read_number_token(lexer, token);
    if (kind == WGSL_DIVIDE && (at[1] == '/' || at[1] == '*')) {
        token->kind = 0;
        return at[1] == '/' ? skip_line_comment(at) : skip_block_comment(lexer, at);
    }
    if (kind != STARTS_OTHER)
        return read_operator(lexer, at, token);
    const char *after = skip_unusual_blank(lexer, at);
    if (after != at)
        return after;
    token->symbol = read_unicode_name(lexer->program, at);
    name_token(token);
    return at + token->symbol->length;
}

static wgsl_token *grow_tokens(wgsl_lexer *lexer, const wgsl_token *token)
{
    lexer->tokens.count = (uint32_t)(token - lexer->tokens.at);
    RF_RESERVE(lexer->program->arena, lexer->tokens, 2);
    return lexer->tokens.at + lexer->tokens.count;
}

wgsl_token *rf_wgsl_tokenize(wgsl_program *program)
{
    wgsl_lexer lexer = {program};
    uint32_t likely_names = 32 + RF_MIN(program->size / 24, 2000);
    rf_table_reserve(program->arena, &program->symbol_table, likely_names);
    RF_RESERVE(program->arena, program->symbols, likely_names);
    RF_RESERVE(program->arena, lexer.tokens, 8 + program->size / 3);
    const char *text = program->text, *end = text + program->size;
    wgsl_token *token = lexer.tokens.at;
    *token++ = (wgsl_token){WGSL_END}; /* So that every token has one before it. */
    for (const char *at = text; (at += *at == ' ') != end;) {
        unsigned kind = started_by(*at);
        token->kind = kind;
        token->at = (uint32_t)(at - text);
        if (kind == STARTS_NAME) {
            at = read_name(program, at, token);
        } else if (kind == STARTS_BLANK) {
            at = skip_within(at + 1, ' ', ' ');
            continue;
        } else {
            /* Most punctuation is one byte, whatever follows or because a space does. */
            bool is_whole = (kind >= WGSL_OPEN_PARENTHESIS && kind <= WGSL_AT && kind != WGSL_DOT) |
                            ((kind >= WGSL_ASSIGN && kind < WGSL_LESS) & (at[1] == ' ')) |
                            ((kind == WGSL_DOT) & (at[1] > '9'));
            at = is_whole ? at + 1 : read_other_token(&lexer, at, token);
            if (lexer.pending.count)
                follow_pending(&lexer, token->kind);
        }
        token += token->kind != 0;
        if (token == lexer.tokens.at + lexer.tokens.capacity)
            token = grow_tokens(&lexer, token);
    }
    *token = (wgsl_token){WGSL_END, program->size};
    return lexer.tokens.at + 1;
}
