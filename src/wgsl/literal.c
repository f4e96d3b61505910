/* Numeric literals. */
#include "base/number.h"
#include "base/real.h"
#include "wgsl/fold.h"
#include "wgsl/parser.h"

#include <math.h>

typedef struct literal_scan {
    const char *start, *end; /* Without the suffix. */
    uint64_t digits;         /* On both sides of the point. It saturates. */
    size_t places;           /* How many come after the point. */
    bool is_hex, has_point, has_exponent;
} literal_scan;

static const char *scan_digits(literal_scan *scan, const char *at)
{
    uint32_t base = scan->is_hex ? 16 : 10;
    uint64_t most = scan->is_hex ? INT64_MAX / 16 : INT64_MAX / 10, digits = scan->digits;
    for (uint32_t digit; (digit = rf_digit_value(*at)) < base; at++)
        digits = digits > most ? UINT64_MAX : digits * base + digit;
    scan->digits = digits;
    return at;
}

static literal_scan scan_literal(const char *at)
{
    literal_scan scan = {at};
    scan.is_hex =
        (at[1] | 0x20) == 'x' && at[0] == '0' && rf_digit_value(at[2 + (at[2] == '.')]) < 16;
    at = scan_digits(&scan, scan.is_hex ? at + 2 : at);
    scan.has_point = *at == '.';
    if (scan.has_point) {
        scan.places = (size_t)(scan_digits(&scan, at + 1) - (at + 1));
        at += 1 + scan.places;
    }
    if ((*at | 0x20) == (scan.is_hex ? 'p' : 'e')) {
        const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
        scan.has_exponent = rf_digit_value(*exponent) < 10;
        while (rf_digit_value(*exponent) < 10)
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

/* A quotient is correctly rounded, so it is the answer if a double holds both sides exactly. */
static double nearest_double(const literal_scan *scan, bool *is_rounded)
{
    static const double tens[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11};
    if (FLT_EVAL_METHOD == 0 && !scan->is_hex && !scan->has_exponent &&
        scan->digits >> DBL_MANT_DIG == 0 && scan->places < RF_COUNT(tens))
        return (double)(int64_t)scan->digits / tens[scan->places];
    rf_parsed_float parsed = rf_parse_float(scan->start, scan->end, 64);
    *is_rounded = parsed.inexact;
    return rf_float_value(parsed.bits, 64);
}

/* Returns what is wrong with the literal, or null. */
static const char *evaluate_literal(const literal_scan *scan, wgsl_scalar scalar, wgsl_part *number)
{
    const char *too_large = "is out of the range of";
    if (wgsl_is_in(scalar, WGSL_INTS)) {
        number->i = (int64_t)(scan->digits & INT64_MAX);
        return scan->digits <= INT64_MAX && wgsl_int_fits(number->i, scalar) ? NULL : too_large;
    }
    bool is_rounded = false;
    double exact = nearest_double(scan, &is_rounded);
    if (fabs(exact) > wgsl_largest_float(scalar))
        return too_large;
    number->f = wgsl_round_float(exact, scalar);
    is_rounded |= number->f != exact;
    return scan->is_hex && is_rounded && scalar != WGSL_ABSTRACT_FLOAT ? "is not exactly a value of"
                                                                       : NULL;
}

static const char *end_of_suffix(const literal_scan *scan, wgsl_scalar scalar)
{
    return scan->end + !wgsl_is_in(scalar, WGSL_ABSTRACTS);
}

const char *rf_wgsl_skip_number(const char *start)
{
    literal_scan scan = scan_literal(start);
    return end_of_suffix(&scan, literal_scalar(&scan));
}

wgsl_value *rf_wgsl_read_number(wgsl_program *program, uint32_t at, uint32_t length)
{
    literal_scan scan = scan_literal(program->text + at);
    wgsl_scalar scalar = literal_scalar(&scan);
    int shown = (int)RF_MIN(length, 80);
    if (end_of_suffix(&scan, scalar) != scan.start + length)
        rf_wgsl_fail(program, at, "'%.*s' is not a number", shown, scan.start);
    if (wgsl_is_in(scalar, WGSL_INTS) && *scan.start == '0' && rf_digit_value(scan.start[1]) < 10)
        rf_wgsl_fail(program, at, "an integer literal cannot have leading zeros");

    wgsl_value *value = wgsl_new_value(program, wgsl_scalar_type(scalar));
    const char *fault = evaluate_literal(&scan, scalar, value->at);
    if (fault)
        rf_wgsl_fail(program, at, "the value %.*s %s '%s'", shown, scan.start, fault,
                     rf_wgsl_type_name(program, value->type));
    return value;
}
