/* The families of folding rules. Each is like rf_fold, for the opcodes that fold.c sends it. */
#ifndef RF_IR_FOLD_RULES_H
#define RF_IR_FOLD_RULES_H

#include "ir/fold.h"

typedef rf_ref rf_fold_rule(rf_builder *b, rf_inst *inst);

rf_fold_rule rf_fold_binary, rf_fold_unary, rf_fold_conversion, rf_fold_bitcast, rf_fold_mix;
rf_fold_rule rf_fold_connective, rf_fold_equivalence, rf_fold_comparison, rf_fold_select,
    rf_fold_reduction;
rf_fold_rule rf_fold_extract, rf_fold_insert, rf_fold_construct, rf_fold_dynamic_index,
    rf_fold_chain, rf_fold_copy;
rf_fold_rule rf_fold_vector;

/* One component of a vector: a scalar, or a component of a vector that is not built from parts. */
typedef struct rf_lane {
    rf_ref source; /* RF_NONE if it is undefined. */
    int32_t index; /* -1 if the source is the scalar itself. */
} rf_lane;

rf_lane rf_trace_lane(rf_module *m, rf_ref vector, uint32_t i);
/* The scalar that a vector is constructed from, if it has only that one. Else RF_NONE. */
rf_ref rf_splatted_scalar(const rf_module *m, rf_ref vector);

#endif
