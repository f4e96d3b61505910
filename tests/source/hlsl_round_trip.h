/* Takes a shader to HLSL and back through glslang. */
#ifndef REFRACT_TESTS_SOURCE_HLSL_ROUND_TRIP_H
#define REFRACT_TESTS_SOURCE_HLSL_ROUND_TRIP_H

#include "support.h"

/* For shaders written as text: CODE(void main() {}) is that string, after a version line. */
#define CODE(...) "#version 460\n" #__VA_ARGS__ "\n"
#define EXTENDED_CODE(extension, ...)                                                              \
    "#version 460\n#extension " #extension " : require\n" #__VA_ARGS__ "\n"

const char *hlsl_of(test_bytes input, rf_hlsl_options options);
const char *hlsl_of_glsl(const char *stage, const char *source);
/* The message for a shader that HLSL cannot express. */
const char *hlsl_refusal(test_bytes input, rf_hlsl_options options);

/* Runs a kernel before and after, on the same seeded words as a storage buffer at binding 0 and
 * a uniform buffer at binding 1. The words are small floats if `floats`, and results may then
 * differ in their last bits. Returns the HLSL. */
const char *assert_hlsl_agrees(test_bytes kernel, rf_hlsl_options options, bool floats);

/* Runs the HLSL alone, and compares the first words of the storage buffer. */
void assert_hlsl_gives(test_bytes kernel, const uint32_t *expected, size_t count);

#endif
