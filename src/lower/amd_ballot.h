/* The instructions of SPV_AMD_shader_ballot's extended set, as ordinary subgroup operations. */
#ifndef RF_LOWER_AMD_BALLOT_H
#define RF_LOWER_AMD_BALLOT_H

#include "ir/ir.h"

/* If it has any, one is among `suspects`. False if it has none. */
bool rf_lower_amd_ballot(rf_module *m, rf_refs suspects, bool folds);

#endif
