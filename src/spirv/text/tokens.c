/* Splits SPIR-V text 64 bytes at a time. A loop that compilers vectorise marks the bytes of words,
 * and the places where the marks change are the edges of tokens. So no branch depends on the length
 * of a word or an indent. A string, a comment or punctuation ends a block early. */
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

/* The high bits of 16 bytes. */
static inline uint64_t sixteen_high_bits(const char *bytes)
{
#ifdef __SSE2__
    return (uint64_t)_mm_movemask_epi8(_mm_loadu_si128((const void *)bytes));
#else
    const uint64_t high = 0x8080808080808080U, gather = 0x0002040810204081U;
    return (rf_eight_bytes(bytes) & high) * gather >> 56 |
           (rf_eight_bytes(bytes + 8) & high) * gather >> 56 << 8;
#endif
}

static inline uint64_t gather_marks(const char *marks)
{
    return sixteen_high_bits(marks) | sixteen_high_bits(marks + 16) << 16 |
           sixteen_high_bits(marks + 32) << 32 | sixteen_high_bits(marks + 48) << 48;
}

static inline signed char mark_if(bool condition)
{
    return condition ? -1 : 0;
}

/* Returns a bit for each byte of a word, and the number of bytes before the first special one. */
static uint64_t mark_block(const char *block, uint32_t *ordinary)
{
    char in_word[TOKEN_BLOCK], special[TOKEN_BLOCK];
    for (int i = 0; i < TOKEN_BLOCK; i++) {
        unsigned char c = (unsigned char)block[i];
        in_word[i] = (char)~mark_if(c <= ' ');
        special[i] = (char)(mark_if(c == 0) | mark_if(c == '"') | mark_if(c == ';') |
                            mark_if(c == ',') | mark_if((c | 1) == ')'));
    }
    *ordinary = rf_lowest_one(gather_marks(special));
    return gather_marks(in_word) & rf_low_bits(*ordinary);
}

static inline uint32_t take_lowest_one(uint64_t *bits)
{
    uint32_t position = rf_lowest_one(*bits | UINT64_C(1) << 63);
    *bits &= *bits - 1;
    return position;
}

/* Writing a few edges too many costs less than a mispredicted end of the loop. */
static void add_edges(rf_words *edges, uint32_t offset, uint64_t changes)
{
    uint32_t *edge = edges->at + edges->count;
    edges->count += rf_count_ones(changes);
    for (int round = 0; round < 4 || changes; round++) {
        *edge++ = offset + take_lowest_one(&changes);
        *edge++ = offset + take_lowest_one(&changes);
        *edge++ = offset + take_lowest_one(&changes);
        *edge++ = offset + take_lowest_one(&changes);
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

/* Returns the offset after the string, comment or punctuation. */
static uint32_t split_special(rf_spirv_tokens *tokens, uint32_t offset)
{
    const char *start = tokens->text + offset;
    if (*start == ';')
        return offset + (uint32_t)strcspn(start, "\n");
    if (!*start)
        rf_fail_at_spirv_token(tokens, (rf_spirv_token){start, 1}, "text cannot hold a zero byte");
    uint32_t end =
        *start == '"' ? (uint32_t)(quoted_string_end(tokens, start) - tokens->text) : offset + 1;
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
                              .context = context};
    RF_RESERVE(&context->scratch, tokens.edges, size / 3 + 2 * (size_t)TOKEN_BLOCK);

    for (uint32_t offset = 0, ordinary = 0;;) {
        RF_RESERVE(&context->scratch, tokens.edges, TOKEN_BLOCK + 8);
        uint64_t in_word = mark_block(copy + offset, &ordinary);
        add_edges(&tokens.edges, offset, in_word ^ (in_word << 1 | tokens.edges.count % 2));
        offset += ordinary;
        if (ordinary == TOKEN_BLOCK)
            continue;
        if (offset == size)
            break;
        offset = split_special(&tokens, offset);
    }
    for (int i = 0; i < 4; i++)
        tokens.edges.at[tokens.edges.count++] = (uint32_t)size;
    return tokens;
}

char *rf_unquote_spirv_token(const rf_spirv_tokens *tokens, rf_spirv_token string, char *bytes)
{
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
