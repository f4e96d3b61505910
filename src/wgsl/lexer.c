/* Text to tokens, in one pass that also finds the template lists.
 *
 * A `<` after a name may open a template list. It stays pending until a `>` at the same depth of
 * brackets closes it, or until a token that no template list can hold rules it out. */
#include "wgsl/characters.h"
#include "wgsl/parser.h"
#include "wgsl/symbols.h"

typedef struct pending_template {
    uint32_t token, depth;
} pending_template;

typedef struct recent_number {
    uint64_t text; /* Up to a byte that only an exponent's sign could be part of. */
    wgsl_value *value;
} recent_number;

typedef struct wgsl_lexer {
    wgsl_program *program;
    RF_ARRAY(wgsl_token) tokens;
    RF_ARRAY(pending_template) pending;
    uint32_t depth;          /* Of parentheses and brackets, while something is pending. */
    wgsl_symbol *scalars[3]; /* f32, i32 and u32, once they have been seen. */
    recent_number numbers[32];
} wgsl_lexer;

/* What a byte starts: one of these, or the token that it is when it stands alone. */
enum { STARTS_OTHER, STARTS_BLANK, STARTS_NAME, STARTS_NUMBER };

enum { PLAIN_BYTE = 1, OPERATOR_BYTE = 2, LETTER_BYTE = 4, DIGIT_BYTE = 8 };

#define TWO_FROM(c, ...) [c] = {__VA_ARGS__}, [(c) + 1] = {__VA_ARGS__}
#define SIX_FROM(c, ...)                                                                           \
    TWO_FROM(c, __VA_ARGS__), TWO_FROM((c) + 2, __VA_ARGS__), TWO_FROM((c) + 4, __VA_ARGS__)
#define AS_LETTER STARTS_NAME, LETTER_BYTE
#define LETTERS_FROM(c)                                                                            \
    SIX_FROM(c, AS_LETTER), SIX_FROM((c) + 6, AS_LETTER), SIX_FROM((c) + 12, AS_LETTER),           \
        SIX_FROM((c) + 18, AS_LETTER), TWO_FROM((c) + 24, AS_LETTER)

/* clang-format off */
#define AS_MARK(kind) {WGSL_##kind, PLAIN_BYTE, UINT8_MAX}
#define AS_OPERATOR(kind) {WGSL_##kind, OPERATOR_BYTE, PLAIN_BYTE | LETTER_BYTE | DIGIT_BYTE}

static const struct byte_role {
    uint8_t starts, is;
    uint8_t ends_before; /* The bytes that, if they follow, leave it a whole token. */
    uint8_t padding;
} byte_roles[256] = {
    LETTERS_FROM('a'), LETTERS_FROM('A'), ['_'] = {AS_LETTER},
    SIX_FROM('0', STARTS_NUMBER, DIGIT_BYTE), TWO_FROM('6', STARTS_NUMBER, DIGIT_BYTE),
    TWO_FROM('8', STARTS_NUMBER, DIGIT_BYTE),
    TWO_FROM('\t', STARTS_BLANK, PLAIN_BYTE), TWO_FROM('\v', STARTS_BLANK, PLAIN_BYTE),
    ['\r'] = {STARTS_BLANK, PLAIN_BYTE}, [' '] = {STARTS_BLANK, PLAIN_BYTE},
    ['('] = AS_MARK(OPEN_PARENTHESIS), [')'] = AS_MARK(CLOSE_PARENTHESIS),
    ['['] = AS_MARK(OPEN_BRACKET), [']'] = AS_MARK(CLOSE_BRACKET),
    ['{'] = AS_MARK(OPEN_BRACE), ['}'] = AS_MARK(CLOSE_BRACE),
    [','] = AS_MARK(COMMA), [':'] = AS_MARK(COLON), [';'] = AS_MARK(SEMICOLON), ['@'] = AS_MARK(AT),
    ['.'] = {WGSL_DOT, PLAIN_BYTE, LETTER_BYTE},
    ['='] = AS_OPERATOR(ASSIGN), ['!'] = AS_OPERATOR(NOT), ['~'] = AS_OPERATOR(COMPLEMENT),
    ['*'] = AS_OPERATOR(TIMES), ['/'] = AS_OPERATOR(DIVIDE), ['%'] = AS_OPERATOR(REMAINDER),
    ['+'] = AS_OPERATOR(PLUS), ['-'] = AS_OPERATOR(MINUS),
    ['&'] = AS_OPERATOR(AND), ['|'] = AS_OPERATOR(OR), ['^'] = AS_OPERATOR(XOR),
    ['<'] = {WGSL_LESS, OPERATOR_BYTE}, ['>'] = {WGSL_GREATER, OPERATOR_BYTE},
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
    return byte_roles[(uint8_t)byte].starts;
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

/* The parser need not record the uses of a name that never comes where one is declared. */
static void set_name_token(wgsl_token *token, wgsl_symbol *symbol)
{
    const uint64_t before_declared = 1 << WORD_fn | 1 << WORD_struct | 1 << WORD_alias |
                                     1 << WORD_const | 1 << WORD_let | 1 << WORD_override |
                                     1 << WORD_var | (uint64_t)1 << WGSL_CLOSE_TEMPLATE;
    if (before_declared >> token[-1].kind % 64 & 1)
        symbol->is_declared = true;
    token->symbol = symbol;
    token->kind = symbol->token;
}

static const char *read_unicode_name(wgsl_program *program, const char *start, wgsl_token *token)
{
    const char *end = rf_wgsl_skip_unicode_name(start);
    set_name_token(token, rf_wgsl_intern_text(program, start, (size_t)(end - start)));
    return end;
}

static const char *read_name(wgsl_program *program, const char *start, wgsl_token *token)
{
    const char *at = start;
    uint64_t hash = 0, bytes, length;
    for (;; at += 8, hash = wgsl_hash_eight(hash, bytes)) {
        bytes = wgsl_eight_bytes(at);
        length = wgsl_marked_length(
            bytes, wgsl_bytes_within(bytes | WGSL_EACH_BYTE(0x20), 'a', 'z') |
                       wgsl_bytes_within(bytes, '0', '9') | wgsl_bytes_within(bytes, '_', '_'));
        if (length < 8)
            break;
    }
    at += length;
    if ((uint8_t)*at >= 0x80)
        return read_unicode_name(program, start, token);
    uint64_t last = bytes & (((uint64_t)1 << 8 * length) - 1);
    set_name_token(token, wgsl_intern(program, start, (uint32_t)(at - start), hash, last));
    return at;
}

/* `<f32>` and the like are a template list after any name, and are a tenth of some programs. */
static bool is_scalar_template(const char *at)
{
    return *at == '<' && (at[1] == 'f' || at[1] == 'i' || at[1] == 'u') &&
           memcmp(at + 2, "32>", 3) == 0;
}

static wgsl_token *read_scalar_template(wgsl_lexer *lexer, const char *at, wgsl_token *token)
{
    uint32_t place = (uint32_t)(at - lexer->program->text);
    wgsl_symbol **scalar = &lexer->scalars[(at[1] > 'f') + (at[1] > 'i')];
    *scalar = *scalar ? *scalar : rf_wgsl_intern_text(lexer->program, at + 1, 3);
    token[0] = (wgsl_token){WGSL_OPEN_TEMPLATE, place};
    token[1] = (wgsl_token){WGSL_IDENTIFIER, place + 1, {*scalar}};
    token[2] = (wgsl_token){WGSL_CLOSE_TEMPLATE, place + 4};
    return token + 3;
}

/* A few numbers make up most of a program's. Sharing them also shares their conversions. */
static const char *read_number_token(wgsl_lexer *lexer, const char *at, wgsl_token *token)
{
    uint64_t bytes = wgsl_eight_bytes(at);
    uint32_t length =
        wgsl_marked_length(bytes, wgsl_bytes_within(bytes, '.', '9') |
                                      wgsl_bytes_within(bytes | WGSL_EACH_BYTE(0x20), 'a', 'z'));
    uint64_t text = bytes & rf_low_bits(8 * length);
    recent_number *recent = &lexer->numbers[wgsl_hash_eight(0, text) >> 59];
    token->kind = WGSL_NUMBER;
    if (recent->text != text) {
        uint32_t end = token->at;
        token->number = rf_wgsl_read_number(lexer->program, &end);
        if (end - token->at == length && length < 8)
            *recent = (recent_number){text, token->number};
        return lexer->program->text + end;
    }
    token->number = recent->value;
    return at + length;
}

/* Leaves the kind zero after a comment or a blank. */
static const char *read_other_token(wgsl_lexer *lexer, const char *at, wgsl_token *token)
{
    wgsl_program *program = lexer->program;
    unsigned kind = token->kind;
    if (kind == STARTS_NUMBER || (kind == WGSL_DOT && started_by(at[1]) == STARTS_NUMBER))
        return read_number_token(lexer, at, token);
    if (kind == WGSL_DIVIDE && (at[1] == '/' || at[1] == '*')) {
        token->kind = 0;
        return rf_wgsl_skip_comment(program, at);
    }
    if (kind != STARTS_OTHER)
        return read_operator(lexer, at, token);
    const char *after = rf_wgsl_skip_unicode_blank(program, at);
    return after == at ? read_unicode_name(program, at, token) : after;
}

/* Reads the tokens that start before `stop`. There is room for one a byte, and a scalar template.
 */
static const char *read_tokens(wgsl_lexer *lexer, const char *at, const char *stop)
{
    const char *text = lexer->program->text;
    wgsl_token *token = lexer->tokens.at + lexer->tokens.count;
    while ((at += *at == ' ') < stop) {
        const struct byte_role *role = &byte_roles[(uint8_t)*at];
        token->at = (uint32_t)(at - text);
        if (role->starts == STARTS_NAME) {
            at = read_name(lexer->program, at, token++);
            if (is_scalar_template(at)) {
                token = read_scalar_template(lexer, at, token);
                at += strlen("<f32>");
            }
            continue;
        }
        token->kind = role->starts;
        if (role->ends_before & byte_roles[(uint8_t)at[1]].is) {
            at++;
        } else if (role->starts == STARTS_BLANK) {
            at = wgsl_skip_within(at + 1, ' ', ' ');
            continue;
        } else {
            at = read_other_token(lexer, at, token);
            if (!token->kind)
                continue;
        }
        if (lexer->pending.count)
            follow_pending(lexer, token->kind);
        token++;
    }
    lexer->tokens.count = (uint32_t)(token - lexer->tokens.at);
    return at;
}

wgsl_token *rf_wgsl_tokenize(wgsl_program *program)
{
    enum { BYTES_AT_A_TIME = 512 };
    wgsl_lexer lexer = {program};
    uint32_t likely_names = 32 + RF_MIN(program->size / 24, 2000);
    rf_table_reserve(program->arena, &program->symbol_table, likely_names);
    RF_RESERVE(program->arena, program->symbols, likely_names);
    RF_RESERVE(program->arena, lexer.pending, 8);
    RF_RESERVE(program->arena, lexer.tokens, 8 + BYTES_AT_A_TIME + program->size / 3);
    /* So that every token has one before it. */
    RF_PUSH(program->arena, lexer.tokens, (wgsl_token){WGSL_END});
    for (const char *at = program->text, *end = at + program->size; at < end;) {
        RF_RESERVE(program->arena, lexer.tokens, BYTES_AT_A_TIME + 3);
        at = read_tokens(&lexer, at, at + RF_MIN(end - at, BYTES_AT_A_TIME));
    }
    RF_PUSH(program->arena, lexer.tokens, (wgsl_token){WGSL_END, program->size});
    return lexer.tokens.at + 1;
}
