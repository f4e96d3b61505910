/* The tokens of SPIR-V text: words, and strings in quotes, between white space and comments. */
#ifndef RF_SPIRV_TEXT_TOKENS_H
#define RF_SPIRV_TEXT_TOKENS_H

#include "base/context.h"

typedef struct rf_spirv_token {
    const char *at; /* Followed by padding enough for grammar/lookup.h. */
    size_t length;  /* Zero at the end of the text. */
} rf_spirv_token;

typedef const char *rf_spirv_edge; /* Where a token starts or ends. */

typedef struct rf_spirv_tokens {
    const char *text; /* A copy, which ends in zeros. */
    size_t size;
    RF_ARRAY(rf_spirv_edge) edges; /* Two for each token. Two empty tokens come last. */
    bool crlf;                     /* The text was saved with CRLF, so its strings were too. */
    char line_end;                 /* LF, or CR in a text that has no LF. */
    rf_context *context;
} rf_spirv_tokens;

/* The result is in the scratch arena. */
rf_spirv_tokens rf_split_spirv_text(rf_context *context, const char *text, size_t size);

static inline rf_spirv_token rf_spirv_token_at(const rf_spirv_edge *edge)
{
    return (rf_spirv_token){edge[0], (size_t)(edge[1] - edge[0])};
}

/* Ends the call with an error that underlines the token. */
RF_COLD RF_PRINTF(3) _Noreturn void rf_fail_at_spirv_token(const rf_spirv_tokens *tokens,
                                                           rf_spirv_token token, const char *format,
                                                           ...);

enum { RF_SPIRV_STRING_BLOCK = 32 };

/* Writes a string as words, and returns the end of them. There must be room for as many bytes as
 * the token has, and a block. */
uint32_t *rf_encode_spirv_string(const rf_spirv_tokens *tokens, rf_spirv_token string,
                                 uint32_t *words);

#endif
