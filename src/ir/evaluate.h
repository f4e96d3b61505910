/* Operations on constants, each at its own width. */
#ifndef RF_IR_EVALUATE_H
#define RF_IR_EVALUATE_H

#include "ir/constants.h"

/* The constant that an operation on constants gives. RF_NONE if the operation is unknown here, or
 * if SPIR-V leaves its result undefined or inexact in a way that a driver would show. */
rf_ref rf_evaluate(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count);

/* The same for a specialisable composite or operation whose operands have become `args`. */
rf_ref rf_evaluate_specialized(rf_module *m, const rf_inst *inst, const rf_ref *args);

/* Whether these, as the operands of the instruction, are all constant or undefined. */
bool rf_has_constant_operands(const rf_module *m, const rf_inst *inst, const rf_ref *args);

#endif
