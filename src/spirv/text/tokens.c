/* Splits SPIR-V text 64 bytes at a time. A bit marks each byte of a word,
 * and the places where the marks change are the edges of tokens. So no loop runs over the bytes
 * of a word or an indent. A comment, or a string that is not simple, ends a block early. */
#include "spirv/text/tokens.h"

#include "base/marks.h"
#include "grammar/lookup.h"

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

/* Strings that lie whole in the block, stand apart, and have no escapes or semicolons can be
 * marked as words. Returns the quotes and semicolons that are left, which start with an opening
 * one. */
static uint64_t mark_simple_strings(const char *at, uint64_t special, uint64_t *in_word,
                                    uint64_t is_open)
{
    if (rf_mark_block(at, ";;\\\\"))
        return special;
    uint64_t quoted = special;
    for (int shift = 1; shift < RF_MARKED_BLOCK; shift *= 2)
        quoted ^= quoted << shift;
    uint64_t openings = special & quoted, closings = special & ~quoted, last = UINT64_C(1) << 63;
    if ((openings & (*in_word << 1 | is_open)) | (closings & *in_word >> 1))
        return special;
    uint64_t unfinished =
        (quoted | closings) & last ? UINT64_C(1) << rf_highest_one(openings | 1) : 0;
    *in_word |= quoted;
    return unfinished;
}

static RF_INLINE uint64_t add_four_edges(uint32_t *next, uint32_t offset, uint64_t edges)
{
    next[0] = offset + (uint32_t)rf_first_mark(edges);
    next[1] = offset + (uint32_t)rf_first_mark(edges &= edges - 1);
    next[2] = offset + (uint32_t)rf_first_mark(edges &= edges - 1);
    next[3] = offset + (uint32_t)rf_first_mark(edges &= edges - 1);
    return edges & (edges - 1);
}

/* Writing a few edges too many costs less than a mispredicted end of the loop. */
static RF_INLINE uint32_t add_edges(uint32_t *next, uint32_t offset, uint64_t edges)
{
    uint32_t count = rf_count_ones(edges);
    edges = add_four_edges(next + 4, offset, add_four_edges(next, offset, edges));
    edges = add_four_edges(next + 12, offset, add_four_edges(next + 8, offset, edges));
    for (uint32_t i = 16; i < count; i += 8)
        edges = add_four_edges(next + i + 4, offset, add_four_edges(next + i, offset, edges));
    return count;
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
        RF_RESERVE(&tokens->context->scratch, *edges, RF_MARKED_BLOCK + 8);
        uint64_t in_word = rf_mark_block(at, "!\xff"), special = rf_mark_block(at, ";;\"\"");
        if (special)
            special = mark_simple_strings(at, special, &in_word, is_open);
        in_word &= ~special & (special - 1);
        edges->count +=
            add_edges(edges->at + edges->count, offset, in_word ^ (in_word << 1 | is_open));
        is_open = in_word >> 63;
        offset = special ? split_special(tokens, offset + rf_lowest_one(special))
                         : offset + RF_MARKED_BLOCK;
    }
}

rf_spirv_tokens rf_split_spirv_text(rf_context *context, const char *text, size_t size)
{
    char *copy = RF_NEW_RAW(&context->scratch, char, size + RF_MARKED_BLOCK);
    memcpy(copy, text, size);
    memset(copy + size, 0, RF_MARKED_BLOCK);
    const char *newline = strchr(copy, '\n');
    rf_spirv_tokens tokens = {copy, size, .crlf = newline && newline > copy && newline[-1] == '\r',
                              .line_end = newline ? '\n' : '\r', .context = context};
    RF_RESERVE(&context->scratch, tokens.edges, size / 3 + 2 * (size_t)RF_MARKED_BLOCK);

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
