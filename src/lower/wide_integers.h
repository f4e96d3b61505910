/* Turns 64-bit integers into pairs of words. */
#ifndef RF_LOWER_WIDE_INTEGERS_H
#define RF_LOWER_WIDE_INTEGERS_H

#include "ir/ir.h"

/* It handles scalars that are only values: their casts, logic, shifts, comparisons, sums and
 * products. If the module does anything else with one, it is left as it is. */
void rf_lower_wide_integers(rf_module *m, bool folds);

#endif
