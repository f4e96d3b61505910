/* The rarer tokens of SPIR-V text: strings, punctuation, and whatever borders on a comment. */
#include "spirv/text/tokens.h"

enum { SPIRV_TEXT_PADDING = 2 * RF_NAME_PADDING };

void rf_open_spirv_tokens(rf_spirv_tokens *tokens, rf_context *context, const char *text,
                          size_t size)
{
    char *copy = RF_NEW_RAW(&context->scratch, char, size + SPIRV_TEXT_PADDING);
    memcpy(copy, text, size);
    memset(copy + size, 0, SPIRV_TEXT_PADDING);
    const char *newline = strchr(copy, '\n');
    *tokens = (rf_spirv_tokens){
        .next = rf_skip_spirv_space(copy),
        .start = copy,
        .end = copy + size,
        .crlf = newline && newline > copy && newline[-1] == '\r',
        .context = context,
    };
    rf_next_spirv_token(tokens);
}

void rf_fail_at_spirv_token(const rf_spirv_tokens *tokens, rf_spirv_token token, const char *format,
                            ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_vreport(tokens->context, RF_ERROR, (size_t)(token.at - tokens->start), format, arguments)
        ->length = token.length;
    va_end(arguments);
    rf_unwind(tokens->context, RF_INVALID);
}

static bool is_spirv_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

const char *rf_skip_spirv_space(const char *at)
{
    for (;;) {
        if (*at == ';')
            at += strcspn(at, "\n");
        else if (is_spirv_space(*at))
            at = rf_after_spaces(at + 1);
        else
            return at;
    }
}

static const char *quoted_string_end(const rf_spirv_tokens *tokens, const char *start)
{
    for (const char *at = start + 1;; at += 2) {
        at += strcspn(at, "\"\\");
        if (*at == '"')
            return at + 1;
        if (!at[0] || !at[1])
            rf_fail_at_spirv_token(tokens, (rf_spirv_token){start, 1},
                                   "this string has no closing quote");
    }
}

static bool is_spirv_punctuation(char c)
{
    return c == '(' || c == ')' || c == ',';
}

const char *rf_spirv_token_end(const rf_spirv_tokens *tokens, const char *start)
{
    if (*start == '"')
        return quoted_string_end(tokens, start);
    if (is_spirv_punctuation(*start))
        return start + 1;
    if (!*start && start != tokens->end)
        rf_fail_at_spirv_token(tokens, (rf_spirv_token){start, 1}, "text cannot hold a zero byte");
    const char *at = start;
    while (*at && *at != ';' && !is_spirv_space(*at) && !is_spirv_punctuation(*at))
        at = rf_end_of_plain_run(at);
    return at;
}

char *rf_unquote_spirv_token(const rf_spirv_tokens *tokens, char *bytes)
{
    const char *specials = tokens->crlf ? "\"\\\r" : "\"\\";
    for (const char *at = tokens->token.at + 1;; at++) {
        size_t run = strcspn(at, specials);
        memcpy(bytes, at, run);
        bytes += run;
        at += run;
        if (*at == '"')
            return bytes;
        at += *at == '\\';
        at += tokens->crlf && at[0] == '\r' && at[1] == '\n';
        *bytes++ = *at;
    }
}
