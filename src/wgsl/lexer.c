/* Text to tokens. Which token comes next is too hard to predict, so the usual token takes no
 * branch: bits mark where those of 64 bytes start and end, and a table gives their kinds. A word,
 * which is a name or a number, gets its symbol afterwards. */
#include "base/marks.h"
#include "wgsl/parser.h"

typedef struct wgsl_lexer {
    wgsl_program *program;
    wgsl_tokens tokens;
    rf_words words; /* Their positions among the tokens. */
    wgsl_templates templates;
} wgsl_lexer;

enum { PLAIN_BYTE = 1, OPERATOR_BYTE = 2, SIGN_BYTE = 4, DOT_BYTE = 8 };
enum { LETTER_BYTE = 16, DIGIT_BYTE = 32 };

#define TWO_FROM(c, ...) [c] = {__VA_ARGS__}, [(c) + 1] = {__VA_ARGS__}
#define SIX_FROM(c, ...)                                                                           \
    TWO_FROM(c, __VA_ARGS__), TWO_FROM((c) + 2, __VA_ARGS__), TWO_FROM((c) + 4, __VA_ARGS__)
#define LETTERS_FROM(c)                                                                            \
    SIX_FROM(c, AS_LETTER), SIX_FROM((c) + 6, AS_LETTER), SIX_FROM((c) + 12, AS_LETTER),           \
        SIX_FROM((c) + 18, AS_LETTER), TWO_FROM((c) + 24, AS_LETTER)

/* clang-format off */
#define AS_LETTER WGSL_IDENTIFIER, LETTER_BYTE, PLAIN_BYTE | OPERATOR_BYTE | SIGN_BYTE | DOT_BYTE, true
#define AS_DIGIT WGSL_NUMBER, DIGIT_BYTE, PLAIN_BYTE | OPERATOR_BYTE, true
#define AS_MARK(kind) {WGSL_##kind, PLAIN_BYTE, UINT8_MAX}
#define AS_OPERATOR(kind, is) {WGSL_##kind, is##_BYTE, PLAIN_BYTE | LETTER_BYTE | DIGIT_BYTE}

static const struct byte_role {
    uint8_t starts, is;
    uint8_t ends_before; /* The bytes that, if they follow its token, leave that as it is marked. */
    bool starts_word;
} byte_roles[256] = {
    LETTERS_FROM('a'), LETTERS_FROM('A'), ['_'] = {AS_LETTER},
    SIX_FROM('0', AS_DIGIT), TWO_FROM('6', AS_DIGIT), TWO_FROM('8', AS_DIGIT),
    TWO_FROM('\t', 0, PLAIN_BYTE), TWO_FROM('\v', 0, PLAIN_BYTE),
    ['\r'] = {0, PLAIN_BYTE}, [' '] = {0, PLAIN_BYTE},
    ['('] = AS_MARK(OPEN_PARENTHESIS), [')'] = AS_MARK(CLOSE_PARENTHESIS),
    ['['] = AS_MARK(OPEN_BRACKET), [']'] = AS_MARK(CLOSE_BRACKET),
    ['{'] = AS_MARK(OPEN_BRACE), ['}'] = AS_MARK(CLOSE_BRACE),
    [','] = AS_MARK(COMMA), [':'] = AS_MARK(COLON), [';'] = AS_MARK(SEMICOLON), ['@'] = AS_MARK(AT),
    ['.'] = {WGSL_DOT, DOT_BYTE, LETTER_BYTE},
    ['='] = AS_OPERATOR(ASSIGN, OPERATOR), ['!'] = AS_OPERATOR(NOT, OPERATOR),
    ['~'] = AS_OPERATOR(COMPLEMENT, OPERATOR), ['*'] = AS_OPERATOR(TIMES, OPERATOR),
    ['/'] = AS_OPERATOR(DIVIDE, OPERATOR), ['%'] = AS_OPERATOR(REMAINDER, OPERATOR),
    ['+'] = AS_OPERATOR(PLUS, SIGN), ['-'] = AS_OPERATOR(MINUS, SIGN),
    ['&'] = AS_OPERATOR(AND, OPERATOR), ['|'] = AS_OPERATOR(OR, OPERATOR),
    ['^'] = AS_OPERATOR(XOR, OPERATOR), ['>'] = AS_OPERATOR(GREATER, OPERATOR),
    ['<'] = AS_OPERATOR(LESS, OPERATOR),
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

static const char *read_operator(wgsl_lexer *lexer, const char *at, wgsl_token *token)
{
    /* A `>` that closes a template list stands alone, whatever follows. */
    if (token->kind == WGSL_GREATER)
        rf_wgsl_find_templates(&lexer->templates, lexer->tokens.at, lexer->tokens.count);
    unsigned kind = token->kind;
    char first = *at++;
    if (kind == WGSL_MINUS && *at == '>') {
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
    return at;
}

/* For a token that may be other than it is marked. Returns its end, and leaves the kind zero after
 * a comment or a blank. */
static const char *read_with_care(wgsl_lexer *lexer, wgsl_token *token)
{
    wgsl_program *program = lexer->program;
    const char *at = program->text + token->at;
    unsigned kind = token->kind;
    if (kind == WGSL_DIVIDE && (at[1] == '/' || at[1] == '*')) {
        token->kind = 0;
        return rf_wgsl_skip_comment(program, at);
    }
    if (kind == WGSL_NUMBER || (kind == WGSL_DOT && byte_roles[(uint8_t)at[1]].is == DIGIT_BYTE)) {
        token->kind = WGSL_NUMBER;
        return rf_wgsl_skip_number(at);
    }
    if (kind > WGSL_NUMBER)
        return read_operator(lexer, at, token);
    const char *after = kind ? at : rf_wgsl_skip_unicode_blank(program, at);
    if (after != at)
        return after;
    token->kind = WGSL_IDENTIFIER;
    return rf_wgsl_skip_unicode_name(at);
}

typedef struct token_marks {
    uint64_t firsts, lasts;
    uint32_t start, end; /* Of the block. A word that may go on after it is left for the next. */
} token_marks;

static token_marks mark_tokens(const char *text, uint32_t start)
{
    const char *block = text + start;
    uint64_t digits = rf_mark_block(block, "09"), dots = rf_mark_block(block, "..");
    uint64_t in_word = rf_mark_block(block, "azAZ__") | digits;
    /* A carry from the first digit of a number runs to its end, and clears the dots on the way. */
    in_word |= dots & ~((in_word | dots) + (digits & ~(in_word << 1)));
    uint64_t others = ~(in_word | rf_mark_block(block, "  \t\r"));
    uint32_t size = ~in_word ? (uint32_t)rf_highest_one(~in_word) + 1 : RF_MARKED_BLOCK;
    in_word &= UINT64_MAX >> (RF_MARKED_BLOCK - size);
    return (token_marks){others | (in_word & ~(in_word << 1)), others | (in_word & ~(in_word >> 1)),
                         start, start + size};
}

/* Returns true at a token that needs care, which it writes but does not count. */
static RF_RARE bool read_marked_tokens(wgsl_lexer *lexer, uint32_t start, uint64_t firsts,
                                       uint64_t lasts)
{
    const uint8_t *block = (const uint8_t *)lexer->program->text + start;
    uint32_t count = lexer->tokens.count, *words = lexer->words.at;
    size_t word_count = lexer->words.count;
    uint32_t *angle = lexer->templates.angles.at + lexer->templates.angles.count;
    for (wgsl_token *token = lexer->tokens.at + count; firsts; token++, count++) {
        size_t first = rf_first_mark(firsts), last = rf_first_mark(lasts);
        const struct byte_role *role = &byte_roles[block[first]];
        token->kind = role->starts;
        token->at = start + (uint32_t)first;
        token->last = start + (uint32_t)last;
        if (!(role->ends_before & byte_roles[block[last + 1]].is))
            break;
        words[word_count] = *angle = count;
        angle += role->starts == WGSL_LESS;
        word_count += role->starts_word;
        firsts &= firsts - 1;
        lasts &= lasts - 1;
    }
    lexer->tokens.count = count;
    lexer->words.count = (uint32_t)word_count;
    lexer->templates.angles.count = (uint32_t)(angle - lexer->templates.angles.at);
    return firsts;
}

/* Returns the place where the next block starts. */
static uint32_t read_block(wgsl_lexer *lexer, uint32_t start)
{
    const char *text = lexer->program->text;
    token_marks marks = mark_tokens(text, start);
    while (read_marked_tokens(lexer, start, marks.firsts, marks.lasts)) {
        wgsl_token *token = &lexer->tokens.at[lexer->tokens.count];
        if (token->at == lexer->program->size)
            return token->at;
        token->last = (uint32_t)(read_with_care(lexer, token) - text) - 1;
        lexer->words.at[lexer->words.count] = lexer->tokens.count;
        lexer->words.count += token->kind == WGSL_IDENTIFIER || token->kind == WGSL_NUMBER;
        if (token->kind == WGSL_LESS)
            RF_PUSH(lexer->program->arena, lexer->templates.angles, lexer->tokens.count);
        lexer->tokens.count += token->kind != 0;
        if (token->last >= marks.end || !(marks.lasts >> (token->last - start) & 1))
            return token->last + 1;
        marks.firsts &= ~(uint64_t)1 << (token->last - start);
        marks.lasts &= ~(uint64_t)1 << (token->last - start);
    }
    return marks.end;
}

wgsl_tokens rf_wgsl_tokenize(wgsl_program *program)
{
    wgsl_lexer lexer = {program, .templates = {program->arena}};
    RF_RESERVE(program->arena, lexer.tokens, 2 * RF_MARKED_BLOCK + program->size / 3);
    RF_RESERVE(program->arena, lexer.words, 2 * RF_MARKED_BLOCK + program->size / 6);
    RF_RESERVE(program->arena, lexer.templates.angles, 2 * RF_MARKED_BLOCK + program->size / 32);
    RF_PUSH(program->arena, lexer.tokens, (wgsl_token){WGSL_END});
    for (uint32_t at = 0; at < program->size; at = read_block(&lexer, at)) {
        RF_RESERVE(program->arena, lexer.tokens, RF_MARKED_BLOCK + 2);
        RF_RESERVE(program->arena, lexer.words, RF_MARKED_BLOCK);
        RF_RESERVE(program->arena, lexer.templates.angles, RF_MARKED_BLOCK + 1);
    }
    RF_PUSH(program->arena, lexer.tokens, (wgsl_token){WGSL_END, program->size});
    rf_wgsl_find_templates(&lexer.templates, lexer.tokens.at, lexer.tokens.count - 1);
    rf_wgsl_find_symbols(program, lexer.tokens.at, lexer.words);
    return lexer.tokens;
}
