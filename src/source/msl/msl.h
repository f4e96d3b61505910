/* Writes the Metal Shading Language. */
#ifndef RF_SOURCE_MSL_MSL_H
#define RF_SOURCE_MSL_MSL_H

#include "base/text.h"
#include "ir/ir.h"

/* The module has one entry point, and is lowered in place. */
void rf_write_msl(rf_module *m, const rf_msl_options *options, bool folds, rf_text *result);

#endif
