/* Splits SPIR-V text 64 bytes at a time. A bit marks each byte of a word,
 * and the places where the marks change are the edges of tokens. So no loop runs over the bytes
 * of a word or an indent. A comment, or a string that is not simple, ends a block early. Control
 * characters count as spaces. */
#include "spirv/text/tokens.h"

#include "base/marks.h"
#include "grammar/lookup.h"

enum { EDGES_OF_BLOCK = RF_MARKED_BLOCK + 8 }; /* With those that are written in vain. */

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
    if (rf_block_has(at, ";;\\\\"))
        return special;
    uint64_t quoted = special;
    quoted ^= quoted << 1, quoted ^= quoted << 2, quoted ^= quoted << 4;
    quoted ^= quoted << 8, quoted ^= quoted << 16, quoted ^= quoted << 32;
    uint64_t openings = special & quoted, closings = special & ~quoted, last = UINT64_C(1) << 63;
    if ((openings & (*in_word << 1 | is_open)) | (closings & *in_word >> 1))
        return special;
    uint64_t unfinished =
        (quoted | closings) & last ? UINT64_C(1) << rf_highest_one(openings | 1) : 0;
    *in_word |= quoted;
    return unfinished;
}

/* Writes every other edge. Returns the marks that are left. */
static RF_INLINE uint64_t add_three_edges(rf_spirv_edge *next, const char *block, uint64_t marks)
{
    next[0] = block + rf_first_mark(marks);
    next[2] = block + rf_first_mark(marks &= marks - 1);
    next[4] = block + rf_first_mark(marks &= marks - 1);
    return marks & (marks - 1);
}

static RF_INLINE uint64_t add_nine_edges(rf_spirv_edge *next, const char *block, uint64_t marks)
{
    marks = add_three_edges(next + 6, block, add_three_edges(next, block, marks));
    return add_three_edges(next + 12, block, marks);
}

/* Writing a few edges too many costs less than a mispredicted end of the loop. `next` is where the
 * next token's edges go; a token that is open has its end just before. */
static RF_INLINE rf_spirv_edge *add_edges(rf_spirv_edge *next, const char *block, uint64_t in_word,
                                          uint64_t is_open)
{
    uint64_t after_word = in_word << 1 | is_open, starts = in_word & ~after_word;
    rf_spirv_edge *first_end = next + 1 - 2 * is_open;
    size_t count = rf_count_ones(starts);
    uint64_t ends = add_nine_edges(first_end, block, after_word & ~in_word);
    starts = add_nine_edges(next, block, starts);
    for (size_t i = 18; starts | ends; i += 6) {
        starts = add_three_edges(next + i, block, starts);
        ends = add_three_edges(first_end + i, block, ends);
    }
    return next + 2 * count;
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

static const char *comment_lines_end(const rf_spirv_tokens *tokens, const char *at)
{
    const char *end = tokens->text + tokens->size;
    while (*at == ';') {
        const char *newline = memchr(at, tokens->line_end, (size_t)(end - at));
        at = newline ? newline + 1 : end;
    }
    return at;
}

/* Keeps the edges before `next`, and returns its place once there is room for a block's. */
static RF_RARE rf_spirv_edge *make_room(rf_spirv_tokens *tokens, const rf_spirv_edge *next)
{
    tokens->edges.count = (uint32_t)(next - tokens->edges.at);
    RF_RESERVE(&tokens->context->scratch, tokens->edges, EDGES_OF_BLOCK);
    return tokens->edges.at + tokens->edges.count;
}

static rf_spirv_edge *split_blocks(rf_spirv_tokens *tokens)
{
    const char *at = tokens->text, *end = at + tokens->size;
    rf_spirv_edge *next = tokens->edges.at;
    for (uint64_t is_open = 0; at <= end;) {
        if (tokens->edges.at + tokens->edges.capacity - next < EDGES_OF_BLOCK)
            next = make_room(tokens, next);
        uint64_t in_word = rf_mark_block(at, "!\xff"), special = 0;
        if (rf_block_has(at, ";;\"\"")) {
            special = mark_simple_strings(at, rf_mark_block(at, ";;\"\""), &in_word, is_open);
            in_word &= ~special & (special - 1);
        }
        next = add_edges(next, at, in_word, is_open);
        is_open = in_word >> 63;
        if (!special) {
            at += RF_MARKED_BLOCK;
        } else if (*(at += rf_lowest_one(special)) == ';') {
            at = comment_lines_end(tokens, at);
        } else {
            *next++ = at;
            *next++ = at = quoted_string_end(tokens, at);
        }
    }
    return next;
}

rf_spirv_tokens rf_split_spirv_text(rf_context *context, const char *text, size_t size)
{
    char *copy = RF_NEW_RAW(&context->scratch, char, size + RF_MARKED_BLOCK);
    memcpy(copy, text, size);
    memset(copy + size, 0, RF_MARKED_BLOCK);
    const char *newline = strchr(copy, '\n');
    rf_spirv_tokens tokens = {copy, size, .crlf = newline && newline > copy && newline[-1] == '\r',
                              .line_end = newline ? '\n' : '\r', .context = context};
    RF_RESERVE(&context->scratch, tokens.edges, size / 4 + 2 * (size_t)EDGES_OF_BLOCK);

    make_room(&tokens, split_blocks(&tokens));
    if (strlen(copy) != size)
        rf_fail(context, RF_INVALID, strlen(copy), "text cannot hold a zero byte");
    for (int i = 0; i < 4; i++)
        tokens.edges.at[tokens.edges.count++] = copy + size;
    return tokens;
}

static RF_RARE char *unquote(const rf_spirv_tokens *tokens, rf_spirv_token string, char *bytes)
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

uint32_t *rf_encode_spirv_string(const rf_spirv_tokens *tokens, rf_spirv_token string,
                                 uint32_t *words)
{
    char *bytes = (char *)words;
    size_t length = string.length - 2;
    const char *escapes = "\\\\\r\r";
    uint64_t marks = rf_mark_sixteen(string.at, escapes) | rf_mark_sixteen(string.at + 16, escapes)
                                                               << 16;
    if (rf_first_mark(marks | UINT64_C(1) << RF_SPIRV_STRING_BLOCK) > length)
        memcpy(bytes, string.at + 1, RF_SPIRV_STRING_BLOCK);
    else
        length = (size_t)(unquote(tokens, string, bytes) - bytes);
    memset(bytes + length, 0, 4);
    return words + length / 4 + 1;
}
