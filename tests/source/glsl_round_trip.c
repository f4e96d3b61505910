/* Takes a shader to GLSL and back through glslang. */
#include "glsl_round_trip.h"

const char *glsl_of(test_bytes input, rf_optimize_level level)
{
    return test_compile(input, &(rf_options){.to = RF_FORMAT_GLSL, .optimize = level}).data;
}

const char *checked_glsl(const char *stage, test_bytes input)
{
    const char *text = glsl_of(input, RF_OPTIMIZE_DEFAULT);
    test_glsl(stage, text);
    return text;
}

const char *glsl_again(const char *stage, const char *source)
{
    return checked_glsl(stage, test_glsl(stage, source));
}

const char *assert_glsl_computes(test_bytes kernel, const int32_t *given, const int32_t *expected,
                                 size_t size)
{
    const char *texts[] = {glsl_of(kernel, RF_OPTIMIZE_DEFAULT), glsl_of(kernel, RF_OPTIMIZE_NONE)};
    for (size_t i = 0; i < TEST_COUNT(texts) && (!i || strcmp(texts[0], texts[i]) != 0); i++) {
        int32_t *data = memcpy(test_allocate(size), given, size);
        test_dispatch(test_glsl("comp", texts[i]), 1, data, size);
        for (size_t at = 0; at < size / sizeof *data; at++)
            if (data[at] != expected[at])
                test_fail("word %zu is %d, not %d, in:\n%s", at, data[at], expected[at], texts[i]);
    }
    return texts[0];
}
