/* Turns switches into chains of ifs, for targets that have none, or none so wide. */
#ifndef RF_LOWER_SWITCHES_H
#define RF_LOWER_SWITCHES_H

#include "ir/ir.h"

/* No case may fall through. The new blocks may need rf_lower_exits afterwards. */
void rf_lower_switches(rf_module *m, bool folds);

#endif
