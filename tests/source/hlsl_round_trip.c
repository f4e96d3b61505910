/* Takes a shader to HLSL and back through glslang. */
#include "hlsl_round_trip.h"

#include <math.h>

enum { WORDS = 512 };

typedef union test_word {
    uint32_t bits;
    float real;
} test_word;

const char *hlsl_of(test_bytes input, rf_hlsl_options options)
{
    return test_compile(input, &(rf_options){.to = RF_FORMAT_HLSL, .hlsl = options}).data;
}

const char *hlsl_of_glsl(const char *stage, const char *source)
{
    return hlsl_of(test_glsl(stage, source), (rf_hlsl_options){0});
}

const char *hlsl_refusal(test_bytes input, rf_hlsl_options options)
{
    return test_diagnose(rf_compile, input, &(rf_options){.to = RF_FORMAT_HLSL, .hlsl = options},
                         RF_UNSUPPORTED);
}

static test_word *seeded_words(bool floats)
{
    test_word *words = test_allocate(WORDS * sizeof *words);
    uint64_t seed = 5;
    for (size_t i = 0; i < WORDS; i++) {
        words[i].bits = test_random(&seed);
        if (floats)
            words[i].real = (float)(words[i].bits % 4001) / 500 - 4;
    }
    return words;
}

static const test_word *results_of(test_bytes kernel, bool floats)
{
    gpu_resource buffers[] = {
        {GPU_STORAGE_BUFFER, .data = seeded_words(floats), .size = WORDS * sizeof(test_word)},
        {GPU_UNIFORM_BUFFER, .binding = 1, .data = seeded_words(floats),
         .size = WORDS * sizeof(test_word)}};
    test_execute(&(gpu_job){buffers, TEST_COUNT(buffers), .compute = test_shader(kernel)});
    return buffers[0].data;
}

const char *assert_hlsl_agrees(test_bytes kernel, rf_hlsl_options options, bool floats)
{
    const char *text = hlsl_of(kernel, options);
    const test_word *right = results_of(kernel, floats);
    const test_word *found = results_of(test_hlsl("comp", text), floats);
    assert_memory_not_equal(right, seeded_words(floats), WORDS * sizeof *right);
    for (size_t i = 0; i < WORDS; i++) {
        float room = 1e-4F * fmaxf(1, fabsf(right[i].real));
        if (right[i].bits != found[i].bits &&
            !(floats && fabsf(right[i].real - found[i].real) <= room))
            test_fail("%s\nword %zu is %#x (%g), not %#x (%g)", text, i, found[i].bits,
                      found[i].real, right[i].bits, right[i].real);
    }
    return text;
}

void assert_hlsl_gives(test_bytes kernel, const uint32_t *expected, size_t count)
{
    const test_word *found =
        results_of(test_hlsl("comp", hlsl_of(kernel, (rf_hlsl_options){0})), false);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(found[i].bits, expected[i]);
}
