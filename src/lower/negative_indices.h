/* Folding can make an index a negative constant, in code that should never run. SPIR-V forbids
 * that, but not the same bits as an unsigned number, which mean the same. */
#ifndef RF_LOWER_NEGATIVE_INDICES_H
#define RF_LOWER_NEGATIVE_INDICES_H

#include "ir/ir.h"

/* Returns whether there were any. */
bool rf_unsign_negative_indices(rf_module *m);

#endif
