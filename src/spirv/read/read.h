/* SPIR-V into the IR. */
#ifndef RF_SPIRV_READ_READ_H
#define RF_SPIRV_READ_READ_H

#include "ir/ir.h"
#include "spirv/validate/validate.h"

/* Finishes a validator that has just begun. With none, the module must be valid. It must outlive
 * the result, which borrows its strings. The caller rewinds the scratch arena. */
rf_module *rf_read_spirv(rf_context *context, rf_binary binary, rf_validator *validator,
                         bool folds);

#endif
