/* Splits SPIR-V text 64 bytes at a time. A bit marks each byte of a word,
 * and the places where the marks change are the edges of tokens. So no loop runs over the bytes
 * of a word or an indent. A string or a comment ends a block early. */
#include "spirv/text/tokens.h"

#include "base/bits.h"
#include "grammar/lookup.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum { TOKEN_BLOCK = 64 };

void rf_fail_at_spirv_token(const rf_spirv_tokens *tokens, rf_spirv_token token, const char *format,
                            ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_vreport(tokens->context, RF_ERROR, (size_t)(token.at - tokens->text), format, arguments)
        ->length = token.length;
    va_end(arguments);
    rf_unwind(tokens->context, RF_INVALID);
}

/* A bit for each byte. A special byte starts a string or a comment. Control characters count as
 * spaces. */
typedef struct token_marks {
    uint64_t in_word, special;
} token_marks;

static inline token_marks mark_sixteen(const char *at)
{
#ifdef __SSE2__
    __m128i bytes = _mm_loadu_si128((const void *)at);
    __m128i spaces = _mm_cmpeq_epi8(_mm_min_epu8(bytes, _mm_set1_epi8(' ')), bytes);
    __m128i special = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(';')),
                                   _mm_cmpeq_epi8(bytes, _mm_set1_epi8('"')));
    return (token_marks){(uint32_t)_mm_movemask_epi8(spaces) ^ 0xffff,
                         (uint32_t)_mm_movemask_epi8(special)};
#else
    token_marks marks = {0, 0};
    for (int i = 0; i < 16; i++) {
        char c = at[i];
        marks.in_word |= (uint64_t)((unsigned char)c > ' ') << i;
        marks.special |= (uint64_t)(c == ';' || c == '"') << i;
    }
    return marks;
#endif
}

static token_marks mark_block(const char *at)
{
    token_marks a = mark_sixteen(at), b = mark_sixteen(at + 16), c = mark_sixteen(at + 32),
                d = mark_sixteen(at + 48);
    return (token_marks){a.in_word | b.in_word << 16 | c.in_word << 32 | d.in_word << 48,
                         a.special | b.special << 16 | c.special << 32 | d.special << 48};
}

static inline uint32_t take_lowest_one(uint64_t *bits)
{
    uint32_t position = rf_lowest_one(*bits | UINT64_C(1) << 63);
    *bits &= *bits - 1;
    return position;
}

/* Writing a few edges too many costs less than a mispredicted end of the loop, and starts and ends
 * are taken side by side. An odd count means that the last block ended inside a word. */
static void add_edges(rf_words *edges, uint32_t offset, uint64_t in_word)
{
    uint32_t is_open = edges->count % 2;
    uint64_t after_word = in_word << 1 | is_open;
    uint64_t starts = in_word & ~after_word, ends = after_word & ~in_word;
    uint32_t *start = edges->at + edges->count + is_open,
             *end = edges->at + edges->count + !is_open;
    edges->count += rf_count_ones(starts | ends);
    for (int i = 0; i < 16 || (starts | ends); i += 4) {
        start[i] = offset + take_lowest_one(&starts);
        end[i] = offset + take_lowest_one(&ends);
        start[i + 2] = offset + take_lowest_one(&starts);
        end[i + 2] = offset + take_lowest_one(&ends);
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

static uint32_t comment_lines_end(const rf_spirv_tokens *tokens, const char *at)
{
    const char *end = tokens->text + tokens->size;
    while (*at == ';') {
        const char *newline = memchr(at, tokens->line_end, (size_t)(end - at));
        at = newline ? newline + 1 : end;
    }
    return (uint32_t)(at - tokens->text);
}

/* Returns the offset after the string or the comments. */
static uint32_t split_special(rf_spirv_tokens *tokens, uint32_t offset)
{
    const char *start = tokens->text + offset;
    if (*start == ';')
        return comment_lines_end(tokens, start);
    uint32_t end = (uint32_t)(quoted_string_end(tokens, start) - tokens->text);
    tokens->edges.at[tokens->edges.count++] = offset;
    tokens->edges.at[tokens->edges.count++] = end;
    return end;
}

rf_spirv_tokens rf_split_spirv_text(rf_context *context, const char *text, size_t size)
{
    char *copy = RF_NEW_RAW(&context->scratch, char, size + TOKEN_BLOCK);
    memcpy(copy, text, size);
    memset(copy + size, 0, TOKEN_BLOCK);
    const char *newline = strchr(copy, '\n');
    rf_spirv_tokens tokens = {copy, size, .crlf = newline && newline > copy && newline[-1] == '\r',
                              .line_end = newline ? '\n' : '\r', .context = context};
    RF_RESERVE(&context->scratch, tokens.edges, size / 3 + 2 * (size_t)TOKEN_BLOCK);

    if (strlen(copy) != size)
        rf_fail(context, RF_INVALID, strlen(copy), "text cannot hold a zero byte");

    for (uint32_t offset = 0; offset <= size;) {
        RF_RESERVE(&context->scratch, tokens.edges, TOKEN_BLOCK + 8);
        token_marks marks = mark_block(copy + offset);
        add_edges(&tokens.edges, offset, marks.in_word & ~marks.special & (marks.special - 1));
        if (marks.special)
            offset = split_special(&tokens, offset + rf_lowest_one(marks.special));
        else
            offset += TOKEN_BLOCK;
    }
    for (int i = 0; i < 4; i++)
        tokens.edges.at[tokens.edges.count++] = (uint32_t)size;
    return tokens;
}

char *rf_unquote_spirv_token(const rf_spirv_tokens *tokens, rf_spirv_token string, char *bytes)
{
    size_t length = string.length - 2;
    if (!tokens->crlf && !memchr(string.at, '\\', string.length))
        return (char *)memcpy(bytes, string.at + 1, length) + length;
    const char *specials = tokens->crlf ? "\"\\\r" : "\"\\";
    for (const char *at = string.at + 1;; at++) {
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
