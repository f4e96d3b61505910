/* Splits SPIR-V text 64 bytes at a time. A bit marks each byte of a word,
 * and the places where the marks change are the edges of tokens. So no loop runs over the bytes
 * of a word or an indent. A comment, or a string that is not simple, ends a block early. */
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

/* A bit for each of 64 bytes that is `first` or `second`, or for each that is above `first`. */
typedef enum byte_test { IS_EITHER, IS_ABOVE } byte_test;

static RF_INLINE uint64_t mark_sixteen(const char *at, byte_test test, char first, char second)
{
#ifdef __SSE2__
    __m128i bytes = _mm_loadu_si128((const void *)at), x = _mm_set1_epi8(first);
    if (test == IS_ABOVE)
        return (uint32_t)_mm_movemask_epi8(
            _mm_cmpeq_epi8(_mm_max_epu8(bytes, _mm_set1_epi8((char)(first + 1))), bytes));
    return (uint32_t)_mm_movemask_epi8(
        _mm_or_si128(_mm_cmpeq_epi8(bytes, x), _mm_cmpeq_epi8(bytes, _mm_set1_epi8(second))));
#else
    uint64_t marks = 0;
    for (int i = 0; i < 16; i++)
        marks |= (uint64_t)(test == IS_ABOVE ? (unsigned char)at[i] > first
                                             : at[i] == first || at[i] == second)
                 << i;
    return marks;
#endif
}

static RF_INLINE uint64_t mark_block(const char *at, byte_test test, char first, char second)
{
    return mark_sixteen(at, test, first, second) |
           mark_sixteen(at + 16, test, first, second) << 16 |
           mark_sixteen(at + 32, test, first, second) << 32 |
           mark_sixteen(at + 48, test, first, second) << 48;
}

/* Strings that lie whole in the block, stand apart, and have no escapes or semicolons can be
 * marked as words. Returns the quotes and semicolons that are left, which start with an opening
 * one. */
static uint64_t mark_simple_strings(const char *at, uint64_t special, uint64_t *in_word,
                                    uint64_t is_open)
{
    if (mark_block(at, IS_EITHER, ';', '\\'))
        return special;
    uint64_t quoted = special;
    for (int shift = 1; shift < TOKEN_BLOCK; shift *= 2)
        quoted ^= quoted << shift;
    uint64_t openings = special & quoted, closings = special & ~quoted, last = UINT64_C(1) << 63;
    if ((openings & (*in_word << 1 | is_open)) | (closings & *in_word >> 1))
        return special;
    uint64_t unfinished =
        (quoted | closings) & last ? UINT64_C(1) << rf_highest_one(openings | 1) : 0;
    *in_word |= quoted;
    return unfinished;
}

static inline uint32_t take_lowest_one(uint64_t *bits)
{
    uint32_t position = rf_lowest_one(*bits | UINT64_C(1) << 63);
    *bits &= *bits - 1;
    return position;
}

/* Writing a few edges too many costs less than a mispredicted end of the loop, and starts and ends
 * are taken side by side. `is_open` says that the last block ended inside a word. */
static RF_INLINE uint32_t *add_edges(uint32_t *next, uint32_t offset, uint64_t in_word,
                                     uint64_t is_open)
{
    uint64_t after_word = in_word << 1 | is_open;
    uint64_t starts = in_word & ~after_word, ends = after_word & ~in_word;
    uint32_t *start = next + is_open, *end = next + !is_open;
    next += rf_count_ones(starts | ends);
    for (int i = 0; i < 20 || (starts | ends); i += 4) {
        start[i] = offset + take_lowest_one(&starts);
        end[i] = offset + take_lowest_one(&ends);
        start[i + 2] = offset + take_lowest_one(&starts);
        end[i + 2] = offset + take_lowest_one(&ends);
    }
    return next;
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

/* Control characters count as spaces. */
static void split_blocks(rf_spirv_tokens *tokens)
{
    rf_words *edges = &tokens->edges;
    uint64_t is_open = 0;
    for (uint32_t offset = 0; offset <= tokens->size;) {
        const char *at = tokens->text + offset;
        RF_RESERVE(&tokens->context->scratch, *edges, TOKEN_BLOCK + 8);
        uint64_t in_word = mark_block(at, IS_ABOVE, ' ', 0),
                 special = mark_block(at, IS_EITHER, ';', '"');
        if (special)
            special = mark_simple_strings(at, special, &in_word, is_open);
        in_word &= ~special & (special - 1);
        edges->count =
            (uint32_t)(add_edges(edges->at + edges->count, offset, in_word, is_open) - edges->at);
        is_open = in_word >> 63;
        offset =
            special ? split_special(tokens, offset + rf_lowest_one(special)) : offset + TOKEN_BLOCK;
    }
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

    split_blocks(&tokens);
    if (strlen(copy) != size)
        rf_fail(context, RF_INVALID, strlen(copy), "text cannot hold a zero byte");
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
