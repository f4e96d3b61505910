/* The optimiser. */
#ifndef RF_OPT_OPTIMIZE_H
#define RF_OPT_OPTIMIZE_H

#include "ir/ir.h"

/* With `keeps_interface`, resources and inputs stay even if nothing uses them. */
void rf_optimize(rf_module *m, rf_optimize_level level, const rf_optimizer_options *options,
                 bool keeps_interface);

/* Whether the builder folds, while the input is read too. */
bool rf_level_folds(rf_optimize_level level, const rf_optimizer_options *options);

#endif
