/* Comments, and the characters beyond ASCII. */
#include "base/marks.h"
#include "wgsl/parser.h"

#include "wgsl/unicode_table.inc"

static uint32_t place_in_text(const wgsl_program *program, const char *at)
{
    return (uint32_t)(at - program->text);
}

typedef struct unicode_point {
    uint32_t value, size; /* A size of zero: not UTF-8. */
} unicode_point;

static unicode_point decode_utf8(const char *text)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t first = (uint8_t)*text;
    uint32_t size = first < 0xc0 || first > 0xf4 ? 0 : 2U + (first >= 0xe0) + (first >= 0xf0);
    uint32_t value = first & 0x7fU >> size;
    for (uint32_t i = 1; i < size; i++) {
        if ((text[i] & 0xc0) != 0x80)
            return (unicode_point){0};
        value = value << 6 | (text[i] & 0x3f);
    }
    return size && value >= least[size] ? (unicode_point){value, size} : (unicode_point){0};
}

enum { CONTINUES_NAME = 1, STARTS_OR_CONTINUES_NAME = 2 };

static unsigned identifier_class(uint32_t point)
{
    size_t low = 0, high = RF_COUNT(identifier_runs);
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(identifier_runs[middle] >> 2 <= point ? &low : &high) = middle;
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
        if (!*at || (*at >= '\n' && *at <= '\r') || is_unicode_line_break(decode_utf8(at).value))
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
        unicode_point point =
            (uint8_t)*at < 0x80 ? (unicode_point){(uint8_t)*at, 1} : decode_utf8(at);
        if (!identifier_class(point.value))
            return at;
        at += point.size;
    }
}

const char *rf_wgsl_skip_unicode_blank(wgsl_program *program, const char *at)
{
    unicode_point point = decode_utf8(at);
    if (is_unicode_line_break(point.value) || point.value == 0x200e || point.value == 0x200f)
        return at + point.size;
    if ((uint8_t)*at >= 0x80 && !point.size)
        rf_wgsl_fail(program, place_in_text(program, at), "the text is not valid UTF-8");
    if (*at > ' ' && (uint8_t)*at < 0x7f)
        rf_wgsl_fail(program, place_in_text(program, at), "invalid character '%c'", *at);
    if (identifier_class(point.value) != STARTS_OR_CONTINUES_NAME)
        rf_wgsl_fail(program, place_in_text(program, at), "invalid character U+%04x",
                     point.size ? point.value : (uint8_t)*at);
    return at;
}
