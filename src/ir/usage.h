/* What a body or an entry point uses. Results are in the scratch arena. */
#ifndef RF_IR_USAGE_H
#define RF_IR_USAGE_H

#include "ir/ir.h"

/* The roots and all that they call, each after its callees. Recursion is refused. */
rf_refs rf_call_order(const rf_module *m, const rf_ref *roots, uint32_t count);

/* The same, but a recursive call is only noted. */
rf_refs rf_try_call_order(const rf_module *m, const rf_ref *roots, uint32_t count,
                          rf_ref *recursion);

/* The global variables that these functions refer to, in the module's order. */
rf_refs rf_used_variables(const rf_module *m, rf_refs functions);

/* Each drops all but these from the module's lists, which keep their order. */
void rf_keep_functions(rf_module *m, rf_refs functions);
void rf_keep_variables(rf_module *m, rf_refs variables);
/* Keeps the variables that the module's functions use or its entry points list. */
void rf_drop_unused_variables(rf_module *m);

/* For each instruction of the body, by ref - body.first: whether an effect depends on it. If
 * `used` is given, it gets the variables of the live code, in the module's arena, or else null. */
const uint8_t *rf_find_live(const rf_module *m, rf_body body, rf_refs *used);

/* The variables that are marked, by ref, and those that their initialisers name. */
rf_refs rf_marked_variables(const rf_module *m, rf_arena *arena, uint8_t *marks);

#endif
