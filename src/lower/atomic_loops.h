/* Atomics that a target lacks, as loops that compare and exchange. */
#ifndef RF_LOWER_ATOMIC_LOOPS_H
#define RF_LOWER_ATOMIC_LOOPS_H

#include "ir/builder.h"

/* What an atomic minimum, maximum or float sum does to the old value. OpNop for any other. */
uint32_t rf_atomic_operation(uint32_t op);

/* `args` are the atomic's own, but the pointer is to an integer. Gives the old value as that. */
rf_ref rf_emit_atomic_loop(rf_builder *b, uint32_t op, const rf_ref *args);

/* Rewrites each minimum and maximum whose sign is not that of the memory's type. All atomics are
 * among `atomics`. False if there is no such. */
bool rf_lower_atomic_signs(rf_module *m, rf_refs atomics, bool folds);

#endif
