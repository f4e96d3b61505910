/* Numeric literals. */
#include "base/number.h"
#include "wgsl/fold.h"
#include "wgsl/parser.h"

#include <math.h>

static unsigned literal_digit(char c)
{
    if (c >= '0' && c <= '9')
        return (unsigned)(c - '0');
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (unsigned)(c | 0x20) - 'a' + 10 : 16;
}

typedef struct literal_scan {
    const char *start, *end; /* Without the suffix. */
    uint64_t digits;         /* Before the point. It saturates. */
    bool is_hex, has_point, has_exponent;
} literal_scan;

static literal_scan scan_literal(const char *at)
{
    literal_scan scan = {at};
    scan.is_hex =
        at[0] == '0' && (at[1] | 0x20) == 'x' && literal_digit(at[2 + (at[2] == '.')]) < 16;
    unsigned base = scan.is_hex ? 16 : 10;
    uint64_t most = scan.is_hex ? INT64_MAX / 16 : INT64_MAX / 10;
    for (at += scan.is_hex ? 2 : 0; literal_digit(*at) < base; at++)
        scan.digits = scan.digits > most ? UINT64_MAX : scan.digits * base + literal_digit(*at);
    scan.has_point = *at == '.';
    for (at += scan.has_point; literal_digit(*at) < base;)
        at++;
    if ((*at | 0x20) == (scan.is_hex ? 'p' : 'e')) {
        const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        scan.has_exponent = literal_digit(*exponent) < 10;
        while (literal_digit(*exponent) < 10)
            at = ++exponent;
    }
    scan.end = at;
    return scan;
}

static wgsl_scalar literal_scalar(const literal_scan *scan)
{
    bool is_float = scan->has_point || scan->has_exponent;
    if ((*scan->end == 'f' || *scan->end == 'h') && (!scan->is_hex || scan->has_exponent))
        return *scan->end == 'f' ? WGSL_F32 : WGSL_F16;
    if ((*scan->end == 'i' || *scan->end == 'u') && !is_float)
        return *scan->end == 'i' ? WGSL_I32 : WGSL_U32;
    return is_float ? WGSL_ABSTRACT_FLOAT : WGSL_ABSTRACT_INT;
}

/* Returns what is wrong with the literal, or null. */
static const char *evaluate_literal(const literal_scan *scan, wgsl_scalar scalar, wgsl_part *number)
{
    const char *too_large = "is out of the range of";
    if (wgsl_is_in(scalar, WGSL_INTS)) {
        number->i = (int64_t)(scan->digits & INT64_MAX);
        return scan->digits <= INT64_MAX && wgsl_int_fits(number->i, scalar) ? NULL : too_large;
    }
    rf_parsed_float parsed = rf_parse_float(scan->start, scan->end, 64);
    double exact;
    memcpy(&exact, &parsed.bits, sizeof exact);
    if (fabs(exact) > wgsl_largest_float(scalar))
        return too_large;
    number->f = wgsl_round_float(exact, scalar);
    bool is_rounded = parsed.inexact || number->f != exact;
    return scan->is_hex && is_rounded && scalar != WGSL_ABSTRACT_FLOAT ? "is not exactly a value of"
                                                                       : NULL;
}

wgsl_value *rf_wgsl_read_number(wgsl_program *program, uint32_t *at)
{
    literal_scan scan = scan_literal(program->text + *at);
    wgsl_scalar scalar = literal_scalar(&scan);
    uint32_t length = (uint32_t)(scan.end - scan.start) + !wgsl_is_in(scalar, WGSL_ABSTRACTS);
    if (wgsl_is_in(scalar, WGSL_INTS) && *scan.start == '0' && literal_digit(scan.start[1]) < 10)
        rf_wgsl_fail(program, *at, "an integer literal cannot have leading zeros");

    wgsl_value *value = wgsl_new_value(program, wgsl_scalar_type(scalar));
    const char *fault = evaluate_literal(&scan, scalar, value->at);
    if (fault)
        rf_wgsl_fail(program, *at, "the value %.*s %s '%s'", (int)RF_MIN(length, 80), scan.start,
                     fault, rf_wgsl_type_name(program, value->type));
    *at += length;
    return value;
}
