/* The builder's simplifications. A rule keeps the type, and always gives something simpler. */
#ifndef RF_IR_FOLD_H
#define RF_IR_FOLD_H

#include "ir/builder.h"

/* A value that can stand for the instruction, or RF_NONE. In that case the instruction may have
 * been changed into a simpler one with the same effects. */
rf_ref rf_fold(rf_builder *b, rf_inst *inst);

#endif
