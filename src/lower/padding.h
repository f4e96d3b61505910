/* Keeps stores away from padding, for a target that would copy it along with the data. */
#ifndef RF_LOWER_PADDING_H
#define RF_LOWER_PADDING_H

#include "ir/ir.h"

/* Whether a store through a pointer of this type would write bytes that it must not. */
typedef bool rf_padding_filter(const rf_module *m, rf_ref pointer_type, void *user);

/* Stores such structs, arrays and matrices part by part. */
void rf_split_padded_stores(rf_module *m, rf_padding_filter *is_padded, void *user, bool folds);

#endif
