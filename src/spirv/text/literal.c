/* The spellings are those of SPIRV-Tools, down to its rounding, so that the same text gives the
 * same words with either assembler. */
#include "spirv/text/literal.h"

#include "base/bits.h"
#include "base/real.h"

static const char not_a_literal[] = "is not a number";
static const char literal_too_large[] = "is out of range";

static rf_literal_form float_literal_form(uint32_t width, const uint32_t *encoding)
{
    if (!encoding)
        return width == 16 || width == 32 || width == 64 ? RF_LITERAL_IEEE : RF_LITERAL_NONE;
    if (width == 16 && *encoding == FPEncodingBFloat16KHR)
        return RF_LITERAL_BFLOAT16;
    if (width == 8 && *encoding == FPEncodingFloat8E4M3EXT)
        return RF_LITERAL_E4M3;
    return width == 8 && *encoding == FPEncodingFloat8E5M2EXT ? RF_LITERAL_E5M2 : RF_LITERAL_NONE;
}

rf_id_facts rf_declared_facts(const uint32_t *instruction, uint32_t word_count)
{
    rf_id_facts facts = {{RF_LITERAL_NONE}};
    if (word_count < 3)
        return facts;
    uint32_t opcode = instruction[0] & 0xffff, width = instruction[2];
    if (opcode == OpTypeInt && word_count > 3 && width >= 1 && width <= 64) {
        facts.number.form = instruction[3] ? RF_LITERAL_SIGNED : RF_LITERAL_UNSIGNED;
        facts.number.width = (uint8_t)width;
    } else if (opcode == OpTypeFloat) {
        facts.number.form =
            (uint8_t)float_literal_form(width, word_count > 3 ? instruction + 3 : NULL);
        facts.number.width = (uint8_t)width;
    } else if (opcode == OpExtInstImport &&
               rf_string_words(instruction + 2, instruction + word_count)) {
        facts.set = (uint16_t)rf_find_set((const char *)(instruction + 2));
    }
    return facts;
}

static rf_float_layout literal_layout(rf_literal_type type)
{
    static const rf_float_layout encodings[] = {
        [RF_LITERAL_BFLOAT16] = {8, 7}, [RF_LITERAL_E4M3] = {4, 3}, [RF_LITERAL_E5M2] = {5, 2}};
    return type.form == RF_LITERAL_IEEE ? rf_ieee_layout(type.width) : encodings[type.form];
}

/* Reading */

static const char *parse_magnitude(const char *at, const char *end, uint32_t base, uint64_t *value)
{
    uint64_t sum = 0;
    if (at == end)
        return not_a_literal;
    for (; at < end; at++) {
        uint32_t digit = rf_digit_value(*at);
        if (digit >= base)
            return not_a_literal;
        if (sum >> 59 && sum > (UINT64_MAX - digit) / base)
            return literal_too_large;
        sum = sum * base + digit;
    }
    *value = sum;
    return NULL;
}

/* Decimal, octal or hexadecimal as in C. Hexadecimal gives the bits, so it may set the sign. */
static const char *parse_integer_literal(const char *at, const char *end, rf_literal_type type,
                                         uint64_t *bits)
{
    bool is_signed = type.form == RF_LITERAL_SIGNED, negative = *at == '-';
    at += negative || *at == '+';
    uint32_t base = end - at < 2 || *at != '0' ? 10 : (at[1] | 0x20) == 'x' ? 16 : 8;
    uint64_t magnitude = 0;
    const char *error = parse_magnitude(base == 16 ? at + 2 : at, end, base, &magnitude);
    if (error)
        return error;
    if (negative && !is_signed)
        return "is negative, but its type is unsigned";
    bool may_set_sign = !is_signed || (base == 16 && !negative);
    if (magnitude > rf_low_bits(type.width - !may_set_sign) + negative)
        return literal_too_large;
    *bits = is_signed ? (uint64_t)rf_sign_extend(negative ? 0 - magnitude : magnitude, type.width)
                      : magnitude;
    return NULL;
}

/* E4M3 has no infinity: of its highest exponent, only the last value is not finite. */
static bool is_finite_literal(uint64_t bits, rf_literal_type type)
{
    uint64_t special = type.form == RF_LITERAL_E4M3 ? 0x7f : rf_infinity_bits(literal_layout(type));
    return (bits & special) != special;
}

/* Hexadecimal is cut off, and may spell an infinity or a NaN. Decimal is rounded to the nearest
 * float of at least 32 bits, and that is cut off for a narrower type. */
static const char *parse_float_literal(const char *text, size_t length, rf_literal_type type,
                                       uint64_t *bits)
{
    rf_real real;
    bool inexact = false;
    if (rf_real_scan(text, length, &real) != length)
        return not_a_literal;
    if (memchr(text, 'x', length) || memchr(text, 'X', length)) {
        *bits = rf_real_pack(real, literal_layout(type), RF_ROUND_TO_ZERO, &inexact);
        return NULL;
    }
    rf_float_layout wide = rf_ieee_layout(RF_MAX(type.width, 32));
    *bits = rf_real_pack(real, wide, RF_ROUND_TO_NEAREST, &inexact);
    if (type.width < 32) {
        real = rf_real_unpack(*bits, wide);
        if (type.form == RF_LITERAL_E4M3 && real.exponent + rf_highest_one(real.significand) > 8)
            return literal_too_large;
        *bits = rf_real_pack(real, literal_layout(type), RF_ROUND_TO_ZERO, &inexact);
    }
    return is_finite_literal(*bits, type) ? NULL : literal_too_large;
}

const char *rf_parse_literal(const char *text, size_t length, rf_literal_type type, uint64_t *bits)
{
    if (!length)
        return not_a_literal;
    return type.form >= RF_LITERAL_IEEE ? parse_float_literal(text, length, type, bits)
                                        : parse_integer_literal(text, text + length, type, bits);
}

/* Writing */

static void put_hex_float(rf_text *text, rf_real real)
{
    if (!real.significand) {
        rf_put(text, "0x0p+0");
        return;
    }
    int leading = rf_highest_one(real.significand), exponent = real.exponent + leading;
    uint64_t fraction = real.significand << (63 - leading) << 1;
    rf_put(text, fraction ? "0x1." : "0x1");
    for (; fraction; fraction <<= 4)
        rf_put_hex(text, fraction >> 60, 1);
    rf_put(text, exponent < 0 ? "p" : "p+");
    rf_put_signed(text, exponent);
}

static void put_float_literal(rf_text *text, uint64_t bits, rf_literal_type type)
{
    rf_float_layout layout = literal_layout(type);
    rf_real real = rf_real_unpack(bits, layout);
    bool is_subnormal = real.significand && !(real.significand >> layout.fraction_bits);
    int precision = type.width == 32 ? 9 : 17;
    if (real.negative)
        rf_put_char(text, '-');
    if (type.width < 32 || is_subnormal || !is_finite_literal(bits, type))
        put_hex_float(text, real);
    else
        rf_put_decimal(text, rf_rounded_decimal(real, precision), precision);
}

void rf_put_literal(rf_text *text, const uint32_t *words, rf_literal_type type)
{
    uint64_t bits = type.width > 32 ? (uint64_t)words[1] << 32 | words[0] : words[0];
    if (type.form == RF_LITERAL_UNSIGNED)
        rf_put_unsigned(text, bits);
    else if (type.form == RF_LITERAL_SIGNED)
        rf_put_signed(text, rf_sign_extend(bits, 32 * rf_literal_words(type)));
    else
        put_float_literal(text, bits, type);
}
