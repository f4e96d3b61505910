/* Exact conversion between digits and binary floats of any layout. No floating-point arithmetic
 * takes part, so the host's locale and rounding mode do not matter. */
#include "base/real.h"

#include "base/bits.h"
#include "base/scale.h"

enum {
    /* No tie between two doubles has more than 768 digits; later ones only count as not zero. */
    REAL_MOST_DIGITS = 780,
    REAL_MOST_HEX_DIGITS = 20,
    /* Beyond these powers of ten and two, every layout overflows or underflows. */
    REAL_FAR_TENS = 330,
    REAL_FAR_TWOS = 2000,
};

rf_float_layout rf_ieee_layout(unsigned width)
{
    unsigned exponent_bits = width == 16 ? 5 : width == 32 ? 8 : 11;
    return (rf_float_layout){(uint8_t)exponent_bits, (uint8_t)(width - 1 - exponent_bits)};
}

static int exponent_bias(rf_float_layout layout)
{
    return (1 << (layout.exponent_bits - 1)) - 1;
}

/* The exponent of the lowest bit of a subnormal. */
static int least_exponent(rf_float_layout layout)
{
    return 1 - exponent_bias(layout) - layout.fraction_bits;
}

/* value / 2^20, rounded down whatever the sign. Logarithms are products with constants that have
 * 20 bits after the point, which is exact over the range of doubles. */
static int floor_fixed_point(int64_t value)
{
    const int64_t one = 1 << 20;
    return (int)((value < 0 ? value - (one - 1) : value) / one);
}

enum { FIXED_LOG10_OF_2 = 315653, FIXED_LOG2_OF_10 = 3483294, FIXED_LOG10_OF_4_THIRDS = 131008 };

/* Reading */

typedef struct real_scanner {
    const char *at, *end;
    uint32_t base;
    int kept;       /* Significant digits in `digits`. */
    int64_t places; /* The value is digits * base^places. */
    bool dropped_nonzero;
    rf_natural digits;
} real_scanner;

static uint32_t next_digit_value(const real_scanner *s)
{
    return s->at < s->end ? rf_digit_value(*s->at) : UINT32_MAX;
}

static bool scan_either(real_scanner *s, char one, char other)
{
    bool found = s->at < s->end && (*s->at == one || *s->at == other);
    s->at += found;
    return found;
}

static bool scan_minus(real_scanner *s)
{
    return scan_either(s, '-', '+') && s->at[-1] == '-';
}

static bool scan_digit_run(real_scanner *s, bool after_point)
{
    const char *start = s->at;
    int most = s->base == 10 ? REAL_MOST_DIGITS : REAL_MOST_HEX_DIGITS;
    for (uint32_t digit; (digit = next_digit_value(s)) < s->base; s->at++) {
        if (s->kept < most) {
            rf_natural_multiply_add(&s->digits, s->base, digit);
            s->kept += s->digits.count != 0;
            s->places -= after_point;
        } else {
            s->dropped_nonzero |= digit != 0;
            s->places += !after_point;
        }
    }
    return s->at != start;
}

/* A letter with no digits after it is not part of the number. */
static int64_t scan_exponent(real_scanner *s, char lower, char upper)
{
    const char *start = s->at;
    if (!scan_either(s, lower, upper))
        return 0;
    bool negative = scan_minus(s);
    if (next_digit_value(s) >= 10) {
        s->at = start;
        return 0;
    }
    int64_t value = 0;
    for (uint32_t digit; (digit = next_digit_value(s)) < 10; s->at++)
        value = value < INT64_MAX / 100 ? value * 10 + digit : value;
    return negative ? -value : value;
}

static int clamp_exponent(int64_t value, int low, int high)
{
    return value < low ? low : value > high ? high : (int)value;
}

size_t rf_real_scan(const char *text, size_t size, rf_real *real)
{
    real_scanner s;
    s.at = text;
    s.end = text + size;
    s.kept = s.digits.count = 0;
    s.places = 0;
    s.dropped_nonzero = false;
    *real = (rf_real){.negative = scan_minus(&s)};

    bool is_hex = s.end - s.at > 2 && s.at[0] == '0' && (s.at[1] | 0x20) == 'x';
    s.base = is_hex ? 16 : 10;
    s.at += is_hex ? 2 : 0;
    bool has_digits = scan_digit_run(&s, false);
    if (scan_either(&s, '.', '.'))
        has_digits |= scan_digit_run(&s, true);
    if (!has_digits)
        return 0;

    int twos = 0, tens = 0;
    if (is_hex)
        twos = clamp_exponent(scan_exponent(&s, 'p', 'P') + 4 * s.places, -REAL_FAR_TWOS,
                              REAL_FAR_TWOS);
    else
        tens = clamp_exponent(scan_exponent(&s, 'e', 'E') + s.places, -REAL_FAR_TENS - s.kept,
                              REAL_FAR_TENS - s.kept);
    if (s.digits.count) {
        int length =
            rf_natural_bit_length(&s.digits) + floor_fixed_point((int64_t)tens * FIXED_LOG2_OF_10);
        int shift = 61 - length;
        real->significand = rf_natural_scale(&s.digits, shift, tens) | s.dropped_nonzero;
        real->exponent = twos - shift;
    }
    return (size_t)(s.at - text);
}

/* Bits */

static uint64_t round_off_bits(uint64_t value, int count, rf_rounding rounding, bool *inexact)
{
    if (count <= 0)
        return value << -count;
    if (count > 64) {
        *inexact = true;
        return 0;
    }
    const uint64_t half = UINT64_C(1) << 63;
    uint64_t kept = value >> (count - 1) >> 1, lost = value << (64 - count);
    *inexact = lost != 0;
    return kept + (rounding == RF_ROUND_TO_NEAREST && (lost > half || (lost == half && kept % 2)));
}

uint64_t rf_real_pack(rf_real real, rf_float_layout layout, rf_rounding rounding, bool *inexact)
{
    uint64_t sign = (uint64_t)real.negative << (layout.exponent_bits + layout.fraction_bits);
    *inexact = false;
    if (!real.significand)
        return sign;

    int least = least_exponent(layout);
    int unit = real.exponent + rf_highest_one(real.significand) - layout.fraction_bits;
    unit = unit < least ? least : unit;
    if (unit - least <= 2 * exponent_bias(layout)) {
        /* The leading bit adds one to the exponent field, and so does a carry from rounding. */
        uint64_t bits = ((uint64_t)(unit - least) << layout.fraction_bits) +
                        round_off_bits(real.significand, unit - real.exponent, rounding, inexact);
        if (!(bits >> (layout.exponent_bits + layout.fraction_bits)))
            return sign | bits;
    }
    *inexact = true;
    return sign | rf_infinity_bits(layout);
}

rf_real rf_real_unpack(uint64_t bits, rf_float_layout layout)
{
    uint64_t leading_bit = UINT64_C(1) << layout.fraction_bits;
    int field = (int)((bits & rf_infinity_bits(layout)) >> layout.fraction_bits);
    return (rf_real){
        .significand = (bits & (leading_bit - 1)) | (field ? leading_bit : 0),
        .exponent = least_exponent(layout) + (field ? field - 1 : 0),
        .negative = bits >> (layout.exponent_bits + layout.fraction_bits) & 1,
    };
}

/* Digits */

/* Four times value * 2^twos * 10^tens: the two low bits tell a fraction from none, and from half.
 */
static uint64_t scaled_quarters(uint64_t value, int twos, int tens)
{
    return rf_scale(value, twos + 2, tens);
}

static uint64_t nearest_to_quarters(uint64_t quarters)
{
    return (quarters + 1 + quarters / 4 % 2) / 4;
}

static inline rf_decimal without_zeros(rf_decimal decimal, uint64_t power, int zeros)
{
    uint64_t divides = -(uint64_t)(decimal.digits % power == 0);
    return (rf_decimal){(decimal.digits / power & divides) | (decimal.digits & ~divides),
                        decimal.exponent + (int)(divides & (uint64_t)zeros)};
}

static rf_decimal without_trailing_zeros(uint64_t digits, int exponent)
{
    for (; digits % 100000000 == 0; digits /= 100000000)
        exponent += 8;
    rf_decimal decimal = without_zeros((rf_decimal){digits, exponent}, 10000, 4);
    return without_zeros(without_zeros(decimal, 100, 2), 10, 1);
}

/* Giulietti's observation: take the power of ten at which the interval that rounds to the float is
 * 1 to 10 units wide. It then holds at least one whole unit, and at most one multiple of ten. */
rf_decimal rf_shortest_decimal(uint64_t bits, rf_float_layout layout)
{
    rf_real real = rf_real_unpack(bits, layout);
    uint64_t significand = real.significand;
    if (!significand)
        return (rf_decimal){0, 0};

    bool closer_below = significand == UINT64_C(1) << layout.fraction_bits &&
                        real.exponent > least_exponent(layout);
    int tens = floor_fixed_point((int64_t)real.exponent * FIXED_LOG10_OF_2 -
                                 (closer_below ? FIXED_LOG10_OF_4_THIRDS : 0));
    uint64_t is_odd =
        significand % 2; /* Ties go to the even float, so an odd one loses both ends. */
    uint64_t low =
        scaled_quarters(4 * significand - 2 + closer_below, real.exponent - 2, -tens) + is_odd;
    uint64_t high = scaled_quarters(4 * significand + 2, real.exponent - 2, -tens) - is_odd;
    uint64_t first = (low + 3) / 4, last = high / 4;
    uint64_t digits = nearest_to_quarters(scaled_quarters(significand, real.exponent, -tens));

    if (digits >= 10 && last / 10 * 10 >= first)
        digits = last / 10 * 10;
    return without_trailing_zeros(digits < first ? first : digits, tens);
}

rf_decimal rf_rounded_decimal(rf_real real, int precision)
{
    if (!real.significand)
        return (rf_decimal){0, 0};
    uint64_t limit = 4;
    for (int i = 0; i < precision; i++)
        limit *= 10;

    int leading_bit = real.exponent + rf_highest_one(real.significand);
    int tens = floor_fixed_point((int64_t)leading_bit * FIXED_LOG10_OF_2) - (precision - 1);
    uint64_t quarters = scaled_quarters(real.significand, real.exponent, -tens);
    if (quarters >= limit) { /* The estimate was one short. */
        quarters = quarters / 10 | (quarters % 10 != 0);
        tens++;
    }
    return without_trailing_zeros(nearest_to_quarters(quarters), tens);
}

bool rf_put_decimal(rf_text *text, rf_decimal decimal, int most_whole_digits)
{
    /* The digits lie among zeros, so that either side of the point is one move of a fixed size. */
    enum { SIDE = 24 };
    char zeros[3 * SIDE], *end = zeros + SIDE + 4, *first = end;
    memset(zeros, '0', sizeof zeros);
    do
        *--first = (char)('0' + decimal.digits % 10);
    while (decimal.digits /= 10);
    int length = (int)(end - first), whole = length + decimal.exponent;
    bool scientific = whole < -3 || whole > RF_MIN(most_whole_digits, SIDE);
    int after = scientific ? length - 1 : -decimal.exponent, before = RF_MAX(length - after, 1);

    char *to = rf_text_room(text, 2 * SIDE + 1);
    memcpy(to, end - after - before, SIDE);
    to[before] = '.';
    memcpy(to + before + 1, end - RF_MAX(after, 0), SIDE);
    text->count += (uint32_t)(before + (after > 0) + RF_MAX(after, 0));
    if (scientific)
        rf_print(text, "e%c%02d", whole > 0 ? '+' : '-', whole > 0 ? whole - 1 : 1 - whole);
    return !scientific && after <= 0;
}
