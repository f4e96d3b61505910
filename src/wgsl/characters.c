/* Comments, and the characters beyond ASCII. */
#include "base/marks.h"
#include "base/utf8.h"
#include "wgsl/parser.h"

#include "wgsl/unicode_table.inc"

static uint32_t place_in_text(const wgsl_program *program, const char *at)
{
    return (uint32_t)(at - program->text);
}

enum { CONTINUES_NAME = 1, STARTS_OR_CONTINUES_NAME = 2 };

static unsigned identifier_class(uint32_t point)
{
    size_t low = first_run_of_page[point / UNICODE_PAGE],
           high = first_run_of_page[point / UNICODE_PAGE + 1];
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(identifier_runs[middle] / 4U <= point % UNICODE_PAGE ? &low : &high) = middle;
    }
    return identifier_runs[low] & 3;
}

static bool is_unicode_line_break(uint32_t point)
{
    return point == 0x85 || point == 0x2028 || point == 0x2029;
}

static const char *skip_line_comment(const char *at)
{
    for (;; at++) {
        at = rf_skip_marked(at, " \x7f");
        if (!*at || (*at >= '\n' && *at <= '\r') || is_unicode_line_break(rf_decode_utf8(at).point))
            return at;
    }
}

static const char *skip_block_comment(wgsl_program *program, const char *start)
{
    const char *at = start + 2;
    for (uint32_t depth = 1; depth;) {
        if (place_in_text(program, at) >= program->size)
            rf_wgsl_fail(program, place_in_text(program, start), "this comment is never closed");
        uint64_t stars = rf_mark_block(at, "**"), slashes = rf_mark_block(at, "//");
        uint64_t pairs = (stars & slashes >> 1) | (slashes & stars >> 1);
        at += pairs ? rf_lowest_one(pairs) + 2 : RF_MARKED_BLOCK - 1;
        if (pairs)
            depth = at[-1] == '*' ? depth + 1 : depth - 1;
    }
    const char *zero = memchr(start, '\0', (size_t)(at - start));
    return zero ? zero : at;
}

const char *rf_wgsl_skip_comment(wgsl_program *program, const char *slash)
{
    if (slash[1] == '*')
        return skip_block_comment(program, slash);
    const char *at = slash;
    while (at[0] == '/' && at[1] == '/') {
        at = skip_line_comment(at);
        at += rf_lowest_one(~rf_mark_sixteen(at, "  \t\r"));
    }
    return at;
}

const char *rf_wgsl_skip_unicode_name(const char *start)
{
    for (const char *at = start;;) {
        rf_character character = rf_decode_utf8(at);
        if (!identifier_class(character.point))
            return at;
        at += character.size;
    }
}

const char *rf_wgsl_skip_unicode_blank(wgsl_program *program, const char *at)
{
    rf_character character = rf_decode_utf8(at);
    if (is_unicode_line_break(character.point) || character.point == 0x200e ||
        character.point == 0x200f)
        return at + character.size;
    if (!character.size)
        rf_wgsl_fail(program, place_in_text(program, at), "the text is not valid UTF-8");
    if (*at > ' ' && (uint8_t)*at < 0x7f)
        rf_wgsl_fail(program, place_in_text(program, at), "invalid character '%c'%s", *at,
                     *at == '?' ? "; WGSL has select(no, yes, condition)" : "");
    if (identifier_class(character.point) != STARTS_OR_CONTINUES_NAME)
        rf_wgsl_fail(program, place_in_text(program, at), "invalid character U+%04x",
                     character.point);
    return at;
}
