/* The optimiser. */
#ifndef RF_OPT_OPTIMIZE_H
#define RF_OPT_OPTIMIZE_H

#include "ir/ir.h"

void rf_optimize(rf_module *m, rf_optimize_level level, const rf_optimizer_options *options);

#endif
