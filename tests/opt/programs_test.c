/* Random programs compute the same before and after each pass. Each result is compiled once more,
 * since only then does the reader meet phis. With a number of seeds as its argument, this runs for
 * longer. */
#include "machine.h"
#include "program.h"

#include <stdlib.h>

enum { INPUTS = 3, DEVICE_SEEDS = 12 };

static uint64_t seed_count = 60;

static const rf_constant_value the_default = {"0", "2"};
#define ONLY(bits)                                                                                 \
    {                                                                                              \
        .optimize = RF_OPTIMIZE_NONE, .optimizer.passes = (bits)                                   \
    }

static const rf_options routes[] = {
    {.optimize = RF_OPTIMIZE_NONE},
    {.optimize = RF_OPTIMIZE_DEFAULT},
    {.optimize = RF_OPTIMIZE_SPEED},
    {.optimize = RF_OPTIMIZE_SIZE, .optimizer = {&the_default, 1}},
    ONLY(RF_PASS_FOLD),
    ONLY(RF_PASS_INLINE),
    ONLY(RF_PASS_PROMOTE),
    ONLY(RF_PASS_PROMOTE | RF_PASS_PROPAGATE),
    ONLY(RF_PASS_PROMOTE | RF_PASS_UNROLL),
    ONLY(RF_PASS_PROMOTE | RF_PASS_IF_CONVERSION),
    ONLY(RF_PASS_TABLES),
    ONLY(RF_PASS_DEAD_CODE | RF_PASS_PRUNE),
};

static void fill_input(uint32_t words[MACHINE_WORDS], uint64_t seed, uint32_t input)
{
    seed = seed * INPUTS + input;
    for (uint32_t i = 0; i < MACHINE_WORDS; i++)
        words[i] = test_random(&seed) >> (input ? 29 : 0);
}

/* A copy, which the caller frees. The long run would not fit in memory that lasts. */
static test_bytes call_or_fail(test_call *call, test_bytes input, const rf_options *options,
                               const char *what)
{
    rf_output out;
    if (call(test_compiler(), input.data, input.size, options, &out) != RF_OK)
        test_fail("%s: %s", what, out.diagnostics[0].message);
    char *copy = malloc(out.size + 1);
    assert_non_null(copy);
    return (test_bytes){out.size && copy ? memcpy(copy, out.data, out.size) : copy, out.size};
}

static test_bytes compile_and_compare(test_bytes input, uint64_t seed, uint32_t route,
                                      uint32_t expected[][MACHINE_WORDS])
{
    char what[64];
    snprintf(what, sizeof what, "seed %llu, route %u", (unsigned long long)seed, route);
    test_bytes output = call_or_fail(rf_compile, input, &routes[route], what);
    free((void *)call_or_fail(rf_validate, output,
                              &(rf_options){.environment = RF_ENVIRONMENT_VULKAN_1_1}, what)
             .data);
    for (uint32_t i = 0; i < INPUTS; i++) {
        uint32_t words[MACHINE_WORDS];
        fill_input(words, seed, i);
        machine_run(output, words);
        if (memcmp(words, expected[i], sizeof words) != 0)
            test_fail("%s: input %u gives a wrong result", what, i);
    }
    return output;
}

TEST(each_pass_keeps_the_result)
{
    for (uint64_t seed = 1; seed <= seed_count; seed++) {
        uint32_t expected[INPUTS][MACHINE_WORDS];
        test_bytes original = call_or_fail(rf_assemble, program_generate(seed), NULL, "assembling");
        for (uint32_t i = 0; i < INPUTS; i++) {
            fill_input(expected[i], seed, i);
            machine_run(original, expected[i]);
        }
        for (uint32_t route = 0; route < TEST_COUNT(routes); route++) {
            test_bytes once = compile_and_compare(original, seed, route, expected);
            free((void *)compile_and_compare(once, seed, (route + seed) % TEST_COUNT(routes),
                                             expected)
                     .data);
            free((void *)once.data);
        }
        free((void *)original.data);
    }
}

/* This holds the interpreter, and Refract's own validator, to other people's. */
TEST(a_device_agrees)
{
    for (uint64_t seed = 1; seed <= DEVICE_SEEDS; seed++) {
        uint32_t expected[MACHINE_WORDS], words[MACHINE_WORDS];
        test_bytes original = test_succeed(rf_assemble, program_generate(seed), NULL);
        fill_input(expected, seed, 1);
        fill_input(words, seed, 1);
        machine_run(original, expected);
        test_dispatch(test_compile(original, &routes[seed % 4]), 1, words, sizeof words);
        assert_memory_equal(words, expected, sizeof words);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1)
        seed_count = strtoull(argv[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pass_keeps_the_result),
        cmocka_unit_test(a_device_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
