/* For targets whose outputs cannot have initialisers. */
#ifndef RF_LOWER_INITIALIZERS_H
#define RF_LOWER_INITIALIZERS_H

#include "ir/ir.h"

/* Turns them into stores at the start of the entry point. */
void rf_store_output_initializers(rf_module *m, const rf_entry *entry, bool folds);

#endif
