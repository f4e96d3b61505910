/* Loads and stores of every data and number format of buffers, against the interpreter. */
#include "console/wave.h"
#include "gcn/lift/formats.h"

#include <math.h>

enum { ELEMENT = 16, DATA_FORMATS = 15, NUMBER_FORMATS = 8 };

/* Bits to load, which are also integers to store; then floats to store. */
static test_bytes elements(void)
{
    static const uint32_t bits[] = {0,          UINT32_MAX, 0x80808080, 0x80008000, 0x7fff7fff,
                                    0x7c007c00, 0xa0080200, 1,          3,          127,
                                    128,        1023,       0xffffff80};
    static const float floats[] = {0,       1,     -1,   0.26F, -0.7F,    2,         -3, 100.9F,
                                   -128.5F, 65519, 1e9F, 3e-6F, INFINITY, -INFINITY, NAN};
    enum { WORDS = 4 * LANES };
    uint32_t *words = test_allocate(sizeof(uint32_t) * 2 * WORDS);
    uint64_t seed = 3;
    for (size_t i = 0; i < WORDS; i++) {
        uint32_t any = test_random(&seed);
        words[i] = i / 4 < TEST_COUNT(bits) ? bits[i / 4] : any;
        words[WORDS + i] =
            float_bits(i / 4 < TEST_COUNT(floats) ? floats[i / 4] : (float)(int32_t)any / 2e9F);
    }
    return (test_bytes){(const char *)words, sizeof(uint32_t) * 2 * WORDS};
}

/* A host's division and its NaNs may differ in their last bits. */
static bool are_close_floats(uint32_t found, uint32_t wanted)
{
    float x = float_value(found), y = float_value(wanted);
    return (isnan(x) && isnan(y)) || fabsf(x - y) <= 3e-7F * fabsf(y);
}

static void check_formats(bool stores)
{
    const char *text = "v_lshlrev_b32 v0, 4, v0\n"
                       "buffer_load_dwordx4 v[4:7], v0, s[0:3], 0 offen\n"
                       "buffer_load_dwordx4 v[8:11], v0, s[0:3], 0 offen offset:1024\n";
    uint32_t pairs[DATA_FORMATS * NUMBER_FORMATS], count = 0;
    for (uint32_t pair = 0; pair < DATA_FORMATS * NUMBER_FORMATS; pair++) {
        uint32_t data = pair / NUMBER_FORMATS, number = pair % NUMBER_FORMATS;
        rf_gcn_format format = rf_gcn_find_format(data, number);
        if (!format.size)
            continue;
        const char *access =
            stores
                ? test_format("tbuffer_store_format_xyzw %s, v1, s[4:7], 0 format:%u offen",
                              format.is_integer ? "v[4:7]" : "v[8:11]", number << 4 | data)
                : test_format("tbuffer_load_format_xyzw v[12:15], v0, s[0:3], 0 format:%u offen\n"
                              "buffer_store_dwordx4 v[12:15], v1, s[4:7], 0 offen",
                              number << 4 | data);
        text =
            test_format("%sv_add_i32 v1, vcc, %u, v0\n%s\n", text, count * ELEMENT * LANES, access);
        pairs[count++] = pair;
    }
    assert_int_equal(count, 87);
    test_bytes input = elements();
    console_job job =
        console_new_job(test_format("%ss_endpgm", text), 1, LANES, input, count * ELEMENT * LANES);
    const uint32_t *wanted = (const uint32_t *)(console_run(&job).data + input.size);
    const uint32_t *found =
        (const uint32_t *)(recompiled_run(&job, (rf_ps4_options){0}).data + input.size);
    for (uint32_t i = 0; i < count * 4 * LANES; i++) {
        uint32_t pair = pairs[i / 4 / LANES], data = pair / NUMBER_FORMATS,
                 number = pair % NUMBER_FORMATS;
        bool is_float = !stores && !rf_gcn_find_format(data, number).is_integer;
        if (found[i] != wanted[i] && !(is_float && are_close_floats(found[i], wanted[i])))
            test_fail("formats %u and %u: word %u of lane %u is %08x, not %08x", data, number,
                      i % 4, i / 4 % LANES, found[i], wanted[i]);
    }
}

TEST(loads_convert_every_format)
{
    check_formats(false);
}

TEST(stores_convert_every_format)
{
    check_formats(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loads_convert_every_format),
        cmocka_unit_test(stores_convert_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
