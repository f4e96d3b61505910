/* Writes the Metal Shading Language. */
#ifndef RF_SOURCE_MSL_MSL_H
#define RF_SOURCE_MSL_MSL_H

#include "reflect/reflect.h"

/* The module has one entry point, and is lowered in place. The reflector may be null. */
void rf_write_msl(rf_module *m, const rf_options *options, rf_reflector *reflector,
                  rf_text *result);

#endif
