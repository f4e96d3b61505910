/* In GLSL an operation is as precise as its most precise operand, while in the IR each operation
 * says how precise it is. So a full-precision operation on relaxed values needs one of them in a
 * variable of full precision. */
#ifndef RF_SOURCE_PRECISION_H
#define RF_SOURCE_PRECISION_H

#include "source/plan.h"

/* Marks an operand RF_FEEDS_FULL_PRECISION if the instruction needs that. */
void rf_keep_full_precision(rf_plan *p, rf_ref ref);

#endif
