/* The tokens of SPIR-V text: words, and strings in quotes, between white space and comments.
 *
 * Most of the assembler's time goes here, so the common case is inline and looks at eight bytes at
 * once. The text is a copy that ends in zeros, which spares every loop a test for its end. */
#ifndef RF_SPIRV_TEXT_TOKENS_H
#define RF_SPIRV_TEXT_TOKENS_H

#include "base/bits.h"
#include "base/context.h"
#include "grammar/lookup.h"

typedef struct rf_spirv_token {
    const char *at;
    size_t length; /* Zero at the end of the text. */
} rf_spirv_token;

typedef struct rf_spirv_tokens {
    rf_spirv_token token; /* The current one. */
    const char *next;     /* The start of the one after it. */
    const char *start, *end;
    bool crlf; /* The text was saved with CRLF, so its strings were too. */
    rf_context *context;
} rf_spirv_tokens;

void rf_open_spirv_tokens(rf_spirv_tokens *tokens, rf_context *context, const char *text,
                          size_t size);

/* Ends the call with an error that underlines the token. */
RF_PRINTF(3)
_Noreturn void rf_fail_at_spirv_token(const rf_spirv_tokens *tokens, rf_spirv_token token,
                                      const char *format, ...);

/* Writes a string's bytes, which are fewer than the token's. Returns the end of them. */
char *rf_unquote_spirv_token(const rf_spirv_tokens *tokens, char *bytes);

/* The general cases of the functions below. */
const char *rf_skip_spirv_space(const char *at);
const char *rf_spirv_token_end(const rf_spirv_tokens *tokens, const char *start);

#define RF_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Whether a character can be neither white space, a comment nor punctuation. */
static inline bool rf_is_plain_spirv_character(char c)
{
    return (unsigned char)c >= '-' && c != ';';
}

/* The first character after `at` that is not plain. A subtraction borrows at the lowest byte that
 * is too small, and only bytes above that one can be flagged wrongly. */
static inline const char *rf_end_of_plain_run(const char *at)
{
    for (at++;; at += 8) {
        uint64_t bytes = rf_eight_bytes(at);
        uint64_t low = bytes - RF_EACH_BYTE('-');
        uint64_t semicolons = (bytes ^ RF_EACH_BYTE(';')) - RF_EACH_BYTE(1);
        uint64_t found = (low | semicolons) & ~bytes & RF_EACH_BYTE(0x80);
        if (found)
            return at + rf_lowest_one(found) / 8;
    }
}

static inline const char *rf_after_spaces(const char *at)
{
    uint64_t others;
    while (!(others = rf_eight_bytes(at) ^ RF_EACH_BYTE(' ')))
        at += 8;
    return at + rf_lowest_one(others) / 8;
}

static inline bool rf_starts_spirv_word(char c)
{
    return c == '%' || rf_is_plain_spirv_character(c);
}

static inline void rf_next_spirv_token(rf_spirv_tokens *tokens)
{
    const char *start = tokens->next, *end = rf_end_of_plain_run(start), *next = end + 1;
    if (*end == '\n')
        next = rf_after_spaces(next);
    if (!rf_starts_spirv_word(*start) || (*end != ' ' && *end != '\n'))
        next = end = rf_spirv_token_end(tokens, start);
    tokens->token = (rf_spirv_token){start, (size_t)(end - start)};
    tokens->next = rf_starts_spirv_word(*next) ? next : rf_skip_spirv_space(next);
}

#endif
