/* For FXC, which cannot assign to a component or a column that the run time chooses. */
#ifndef RF_LOWER_COMPONENT_STORES_H
#define RF_LOWER_COMPONENT_STORES_H

#include "ir/ir.h"

void rf_lower_component_stores(rf_module *m, bool folds);

#endif
