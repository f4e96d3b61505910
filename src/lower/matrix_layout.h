/* Stores matrices in buffers as types that every target lays out by itself. */
#ifndef RF_LOWER_MATRIX_LAYOUT_H
#define RF_LOWER_MATRIX_LAYOUT_H

#include "lower/natural_layout.h"

/* Whether the target can declare this member's matrices as `stored`, which is column-major, with
 * this many bytes from column to column. */
typedef bool rf_matrix_filter(const rf_module *m, rf_ref member, rf_ref stored, uint32_t stride,
                              void *user);

/* A RowMajor member gets the transposed type. A member that the filter refuses holds arrays of
 * vectors instead of matrices. Structs keep their refs, and OpCopyLogical is
 * taken apart. The filter is not asked if the layout is natural. False if no type changed. */
bool rf_lower_matrix_layout(rf_module *m, const rf_natural_layout *layout, rf_matrix_filter *fits,
                            void *user, bool folds);

typedef bool rf_member_filter(const rf_module *m, rf_ref member, void *user);

/* Each member that the filter picks holds arrays of scalars in place of its vectors. */
void rf_unpack_vectors(rf_module *m, rf_member_filter *must_unpack, void *user, bool folds);

#endif
