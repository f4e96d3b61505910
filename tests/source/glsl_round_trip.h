/* Takes a shader to GLSL and back through glslang. */
#ifndef REFRACT_TESTS_SOURCE_GLSL_ROUND_TRIP_H
#define REFRACT_TESTS_SOURCE_GLSL_ROUND_TRIP_H

#include "support.h"

/* The start of a compute shader whose only resource is `int data[]`. */
#define GLSL_KERNEL "#version 450\nlayout(binding = 0) buffer Data { int data[]; };\n"

const char *glsl_of(test_bytes input, rf_optimize_level level);
/* Vulkan's GLSL, which glslang must accept as this stage. */
const char *checked_glsl(const char *stage, test_bytes input);
/* The same for a shader that starts as GLSL. */
const char *glsl_again(const char *stage, const char *source);

/* Runs the GLSL of each level on `given`, which must become `expected`. Returns the default text.
 */
const char *assert_glsl_computes(test_bytes kernel, const int32_t *given, const int32_t *expected,
                                 size_t size);
#define INTS(...) ((const int32_t[]){__VA_ARGS__})
#define ASSERT_COMPUTES(kernel, given, expected)                                                   \
    assert_glsl_computes(kernel, given, expected, sizeof(expected))

#endif
