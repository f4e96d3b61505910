/* Random compute shaders for one invocation, which always end and are never undefined. */
#ifndef REFRACT_TESTS_PROGRAM_H
#define REFRACT_TESTS_PROGRAM_H

#include "support.h"

/* The start of a module, up to its functions. It has the types %bool, %uint, %int, %float and
 * %uvec4, the constants %0u to %7u and %max, and %buffer, a struct of an array of words. */
extern const char program_head[];

/* SPIR-V text, good until the next call. It reads and writes sixteen words of %buffer. */
test_bytes program_generate(uint64_t seed);

#endif
