/* What the fuzzers do with an input, and what the replay of their finds does. */
#ifndef REFRACT_TESTS_EXERCISE_H
#define REFRACT_TESTS_EXERCISE_H

#include <refract.h>

/* Takes the input through every call and to every writer. Returns null, or the promise of the
 * library's that was broken. */
const char *exercise(rf_compiler *compiler, rf_format from, const void *input, size_t size);

#endif
