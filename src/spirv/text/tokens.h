/* The tokens of SPIR-V text: words, and strings in quotes, between white space and comments. */
#ifndef RF_SPIRV_TEXT_TOKENS_H
#define RF_SPIRV_TEXT_TOKENS_H

#include "base/context.h"

typedef struct rf_spirv_token {
    const char *at; /* Followed by padding enough for grammar/lookup.h. */
    size_t length;  /* Zero at the end of the text. */
} rf_spirv_token;

typedef struct rf_spirv_tokens {
    const char *text; /* A copy, which ends in zeros. */
    size_t size;
    rf_words edges; /* The offsets of each token's start and end. Two empty tokens come last. */
    bool crlf;      /* The text was saved with CRLF, so its strings were too. */
    char line_end;  /* LF, or CR in a text that has no LF. */
    rf_context *context;
} rf_spirv_tokens;

/* The result is in the scratch arena. */
rf_spirv_tokens rf_split_spirv_text(rf_context *context, const char *text, size_t size);

static inline rf_spirv_token rf_spirv_token_at(const rf_spirv_tokens *tokens, const uint32_t *edge)
{
    return (rf_spirv_token){tokens->text + edge[0], edge[1] - edge[0]};
}

/* Ends the call with an error that underlines the token. */
RF_PRINTF(3)
_Noreturn void rf_fail_at_spirv_token(const rf_spirv_tokens *tokens, rf_spirv_token token,
                                      const char *format, ...);

/* Writes a string's bytes, which are fewer than the token's. Returns the end of them. */
char *rf_unquote_spirv_token(const rf_spirv_tokens *tokens, rf_spirv_token string, char *bytes);

#endif
