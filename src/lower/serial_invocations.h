/* Lets one thread do the work of all the invocations of a tessellation control shader. */
#ifndef RF_LOWER_SERIAL_INVOCATIONS_H
#define RF_LOWER_SERIAL_INVOCATIONS_H

#include "ir/ir.h"

/* The function must call no other. Afterwards it has no barrier, and does not read InvocationId. */
void rf_serialize_invocations(rf_module *m, rf_ref function, uint32_t count, bool folds);

#endif
