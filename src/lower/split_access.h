/* Loads and stores that a target cannot do in one piece. */
#ifndef RF_LOWER_SPLIT_ACCESS_H
#define RF_LOWER_SPLIT_ACCESS_H

#include "ir/ir.h"

/* Whether the struct, array or matrix behind this pointer must be taken apart. */
typedef bool rf_access_filter(const rf_module *m, rf_ref pointer, void *user);

/* Loads and stores such memory part by part, for as deep as the filter says. */
void rf_split_accesses(rf_module *m, rf_access_filter *must_split, void *user, bool folds);
void rf_split_stores(rf_module *m, rf_access_filter *must_split, void *user, bool folds);

#endif
