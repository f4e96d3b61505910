/* The HLSL writer. */
#ifndef RF_SOURCE_HLSL_HLSL_H
#define RF_SOURCE_HLSL_HLSL_H

#include "reflect/reflect.h"

/* The module has one entry point, and is lowered in place. The reflector may be null. */
void rf_write_hlsl(rf_module *m, const rf_hlsl_options *options, bool folds,
                   rf_reflector *reflector, rf_text *result);

#endif
