/* Arithmetic on the bits of scalars. */
#ifndef RF_IR_FOLD_SCALAR_H
#define RF_IR_FOLD_SCALAR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rf_scalar_operation {
    uint32_t op;
    uint64_t x, y, z, w;          /* Zero-extended. */
    uint32_t width, second_width; /* Of x, and of y. */
    uint32_t result_width;
} rf_scalar_operation;

/* Each is false if it does not know the operation, or if the result is undefined. The first is for
 * an x that is an integer or a boolean, and the second for a float. */
bool rf_evaluate_integer(const rf_scalar_operation *s, uint64_t *result);
bool rf_evaluate_float(const rf_scalar_operation *s, uint64_t *result);

/* Rounds to the width. False unless that gives a normal number or zero, which every driver
 * agrees on and every language can spell. */
bool rf_round_float(double value, uint32_t width, uint64_t *result);

#endif
