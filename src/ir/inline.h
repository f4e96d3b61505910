/* Inlining, for the optimiser and for targets that cannot express some calls. */
#ifndef RF_IR_INLINE_H
#define RF_IR_INLINE_H

#include "ir/ir.h"

typedef bool rf_inline_filter(const rf_module *m, rf_ref callee, void *user);

/* Inlines, in one function, each call whose callee the filter accepts, and those in what it
 * inlines. False if there was none. */
bool rf_inline_into(rf_module *m, rf_ref function, rf_inline_filter *filter, void *user,
                    bool folds);
/* The same in every function. Accepted functions that are left uncalled go. */
void rf_inline_calls(rf_module *m, rf_inline_filter *filter, void *user, bool folds);

#endif
