/* The IR as SPIR-V. */
#ifndef RF_SPIRV_WRITE_WRITE_H
#define RF_SPIRV_WRITE_WRITE_H

#include "ir/ir.h"
#include "spirv/binary.h"

/* A compact module has fewer blocks, at the price of loops that no longer show their source's
 * shape. Ids count up in the order of first use. */
rf_binary rf_write_spirv(rf_module *m, bool compact);

#endif
