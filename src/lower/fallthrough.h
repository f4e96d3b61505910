/* Removes fallthrough from switches. */
#ifndef RF_LOWER_FALLTHROUGH_H
#define RF_LOWER_FALLTHROUGH_H

#include "ir/ir.h"

void rf_lower_fallthrough(rf_module *m);

#endif
