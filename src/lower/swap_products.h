/* Reads row-major matrices as their transposes, where that takes no new instruction. */
#ifndef RF_LOWER_SWAP_PRODUCTS_H
#define RF_LOWER_SWAP_PRODUCTS_H

#include "lower/natural_layout.h"

/* Turns `a * b` into `b * a`, which is its transpose, for vectors and matrices. */
void rf_swap_factors(rf_inst *product);

/* Makes the code believe that each RowMajor member holds the transpose, and leaves the decoration.
 * False, with nothing changed, unless all are square and are only loaded and multiplied. */
bool rf_swap_products(rf_module *m, const rf_natural_layout *layout);

#endif
