/* Floats to and from text, judged by the C library, which is exact in the "C" locale. */
#include "base/bits.h"
#include "base/number.h"
#include "base/real.h"
#include "support.h"

#include <math.h>
#include <stdlib.h>

/* Has room for any float, so it needs no arena. */
#define FIXED_TEXT(buffer) ((rf_text){buffer, 0, sizeof(buffer), NULL})

static rf_parsed_float parse(const char *text, uint32_t width)
{
    return rf_parse_float(text, text + strlen(text), width);
}

static const char *print(uint64_t bits, uint32_t width)
{
    static char buffer[64];
    rf_text text = FIXED_TEXT(buffer);
    rf_put_float(&text, bits, width);
    return rf_text_string(&text);
}

static uint64_t random_finite(uint64_t *seed, uint32_t width)
{
    uint64_t infinity = rf_infinity_bits(rf_ieee_layout(width)), bits = infinity;
    while ((bits & infinity) == infinity) {
        bits = (uint64_t)test_random(seed) << 32;
        bits = (bits | test_random(seed)) & rf_low_bits(width);
    }
    return bits;
}

static uint64_t library_bits(const char *text, uint32_t width)
{
    return rf_float_bits(width == 32 ? strtof(text, NULL) : strtod(text, NULL), width);
}

TEST(spellings)
{
    static const struct {
        uint64_t bits;
        uint32_t width;
        const char *text;
    } cases[] = {
        {0x3f800000, 32, "1.0"},
        {0xbe800000, 32, "-0.25"},
        {0x80000000, 32, "-0.0"},
        {0x33d6bf95, 32, "1e-07"},
        {0x38d1b717, 32, "0.0001"},
        {0x7f7fffff, 32, "3.4028235e+38"},
        {1, 32, "1e-45"},
        {0x447a0000, 32, "1000.0"},
        {0x7bff, 16, "65500.0"},
        {0x2e66, 16, "0.1"},
        {1, 16, "6e-08"},
        {1, 64, "5e-324"},
        {0x44b52d02c7e14af6, 64, "1e+23"},
        {0x7fefffffffffffff, 64, "1.7976931348623157e+308"},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        assert_string_equal(print(cases[i].bits, cases[i].width), cases[i].text);
        assert_int_equal(parse(cases[i].text, cases[i].width).bits, cases[i].bits);
    }
}

TEST(where_a_number_ends)
{
    static const struct {
        const char *text;
        int length;
    } cases[] = {{"1.5f", 3}, {"1e", 1}, {"1e+h", 1}, {".5", 2},       {"5.", 2},   {".", 0},
                 {"-", 0},    {"", 0},   {"inf", 0},  {"0x1.8p1f", 7}, {"0x.fh", 4}};
    for (size_t i = 0; i < TEST_COUNT(cases); i++)
        assert_int_equal(parse(cases[i].text, 32).end - cases[i].text, cases[i].length);
}

TEST(edges_of_the_range)
{
    assert_false(parse("65519.999", 16).overflowed);
    assert_true(parse("65520", 16).overflowed);
    assert_int_equal(parse("-0x1.8p128", 32).bits, 0xff800000);
    assert_true(parse("1e99999999999999999999999", 64).overflowed);
    assert_int_equal(parse("1e-99999999999999999999999", 64).bits, 0);
    assert_int_equal(parse("0e99999", 64).bits, 0);
    assert_int_equal(parse("0x1p-150", 32).bits, 0);
    assert_int_equal(parse("0x1.00000000000000000000000001p-150", 32).bits, 1);
    assert_false(parse("0x1.fffffep0", 32).inexact);
    assert_true(parse("0x1.ffffffp0", 32).inexact);
}

TEST(a_far_digit_breaks_a_tie)
{
    assert_int_equal(parse(test_format("2049.%02000d", 0), 16).bits, 0x6800);
    assert_int_equal(parse(test_format("2049.%02000d", 1), 16).bits, 0x6801);
    assert_int_equal(parse(test_format("0.%02000de2000", 1), 16).bits, 0x3c00);
}

TEST(every_half_reads_back)
{
    for (uint64_t bits = 0; bits < 0x7c00; bits++)
        assert_int_equal(parse(print(bits, 16), 16).bits, bits);
}

TEST(reading_near_ties_agrees_with_the_c_library)
{
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        uint32_t width = i % 2 ? 32 : 64;
        uint64_t bits = random_finite(&seed, width) | 1;
        long double tie =
            ((long double)rf_float_value(bits - 1, width) + rf_float_value(bits, width)) / 2;
        char text[1024];
        snprintf(text, sizeof text, "%.*Le", i % 101 ? i % 29 : 900, tie);
        assert_int_equal(parse(text, width).bits, library_bits(text, width));
    }
}

TEST(printing_is_exact_and_shortest)
{
    uint64_t seed = 2;
    for (uint64_t i = 0; i < 20000; i++) {
        uint32_t width = i >= 2047 && i % 2 ? 32 : 64;
        uint64_t bits = i < 2047 ? i << 52 : random_finite(&seed, width);
        assert_int_equal(library_bits(print(bits, width), width), bits);

        char text[64];
        uint64_t digits = rf_shortest_decimal(bits, rf_ieee_layout(width)).digits;
        int length = snprintf(text, sizeof text, "%llu", (unsigned long long)digits);
        snprintf(text, sizeof text, "%.*e", length - 2, rf_float_value(bits, width));
        assert_true(length == 1 || library_bits(text, width) != bits);
    }
}

TEST(short_decimals_and_their_neighbours_are_told_apart)
{
    uint64_t seed = 3;
    for (uint32_t i = 0; i < 30000; i++) {
        char text[64];
        uint32_t count = i < 20000 ? i : test_random(&seed) % 10240000;
        int length = snprintf(text, sizeof text, "%u.%04u", count / 10000, count % 10000);
        while (text[length - 1] == '0' && text[length - 2] != '.')
            text[--length] = '\0';
        uint64_t bits = library_bits(text, 32);
        assert_string_equal(print(bits, 32), text);
        assert_int_equal(library_bits(print(bits + 1, 32), 32), bits + 1);
        assert_true(!bits || library_bits(print(bits - 1, 32), 32) == bits - 1);
    }
}

TEST(rounded_digits_are_those_of_printf)
{
    uint64_t seed = 3;
    for (int i = 0; i < 20000; i++) {
        int precision = 1 + i % 17;
        double value = i % 2 ? fabs(rf_float_value(random_finite(&seed, 64), 64)) : i / 64.0;
        char expected[64], buffer[64];
        snprintf(expected, sizeof expected, "%.*g", precision, value);
        rf_text text = FIXED_TEXT(buffer);
        rf_real real = rf_real_unpack(rf_float_bits(value, 64), rf_ieee_layout(64));
        rf_put_decimal(&text, rf_rounded_decimal(real, precision), precision);
        assert_string_equal(rf_text_string(&text), expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings),
        cmocka_unit_test(where_a_number_ends),
        cmocka_unit_test(edges_of_the_range),
        cmocka_unit_test(a_far_digit_breaks_a_tie),
        cmocka_unit_test(every_half_reads_back),
        cmocka_unit_test(reading_near_ties_agrees_with_the_c_library),
        cmocka_unit_test(printing_is_exact_and_shortest),
        cmocka_unit_test(short_decimals_and_their_neighbours_are_told_apart),
        cmocka_unit_test(rounded_digits_are_those_of_printf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
