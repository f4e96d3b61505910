/* Replays what the fuzzers have found, and damages the sample shaders at seeded places. */
#include "support.h"

#include "batch.h"
#include "exercise.h"

#include <stdlib.h>

enum { DAMAGES = 200 };

/* The copy has the exact size, so that AddressSanitizer sees a read past its end. */
static void replay(const char *name, rf_format from, test_bytes input)
{
    void *exact = memcpy(malloc(input.size ? input.size : 1), input.data, input.size);
    const char *fault = exercise(test_compiler(), from, exact, input.size);
    free(exact);
    if (fault)
        test_fail("%s: %s", name, fault);
}

static cli_inputs shaders_in(char *folder)
{
    cli_inputs inputs = cli_find_inputs(&folder, 1, NULL);
    assert_int_equal(inputs.unreadable, 0);
    return inputs;
}

TEST(finds_stay_fixed)
{
    cli_inputs finds = shaders_in("tests/fuzz/found");
    for (const cli_input *find = finds.at; find < finds.at + finds.count; find++)
        replay(find->path, cli_format_of_path(find->path), test_read(find->path));
}

static test_bytes damaged(test_bytes whole, uint64_t seed)
{
    char *bytes = memcpy(test_allocate(whole.size), whole.data, whole.size);
    size_t at = test_random(&seed) % whole.size, other = test_random(&seed) % whole.size;
    if (other % 8 == 0)
        return (test_bytes){bytes, at};
    bytes[at] = (char)(other % 2 ? bytes[other] : bytes[at] ^ 1 << test_random(&seed) % 8);
    return (test_bytes){bytes, whole.size};
}

TEST(damage_is_survived)
{
    cli_inputs samples = shaders_in("tests/shaders");
    for (const cli_input *sample = samples.at; sample < samples.at + samples.count; sample++) {
        test_bytes whole = test_read(sample->path);
        for (int seed = 0; seed < DAMAGES; seed++)
            replay(test_format("%s, seed %d", sample->path, seed), cli_format_of_path(sample->path),
                   damaged(whole, (uint64_t)seed));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_stay_fixed),
        cmocka_unit_test(damage_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
