/* A plain SPIR-V interpreter that shares no code with the compiler. It knows 32-bit numbers,
 * booleans, composites, variables, calls and branches, and fails the test on anything else. */
#ifndef REFRACT_TESTS_MACHINE_H
#define REFRACT_TESTS_MACHINE_H

#include "support.h"

enum { MACHINE_WORDS = 16 };

/* Runs one invocation of the first entry point. Its one storage buffer is `words`. */
void machine_run(test_bytes spirv, uint32_t *words);

/* One component of an operation. GLSL.std.450's are numbered as in the IR. */
uint32_t machine_compute(uint32_t op, uint32_t x, uint32_t y, uint32_t z);

#endif
