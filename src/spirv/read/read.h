/* SPIR-V into the IR. */
#ifndef RF_SPIRV_READ_READ_H
#define RF_SPIRV_READ_READ_H

#include "ir/ir.h"
#include "spirv/binary.h"

/* The module must be valid, and must outlive the result, which borrows its strings. */
rf_module *rf_read_spirv(rf_context *context, rf_binary binary, bool folds);

#endif
