/* The IR as text, and its consistency check. */
#ifndef RF_IR_PRINT_H
#define RF_IR_PRINT_H

#include "base/text.h"
#include "ir/ir.h"

void rf_print_inst(rf_text *text, const rf_module *m, rf_ref ref);
void rf_print_function(rf_text *text, const rf_module *m, rf_ref function);

/* Ends the call with RF_INTERNAL_ERROR unless the body keeps the rules in ir.h. Debug builds call
 * it on every body that is built. */
void rf_verify_function(const rf_module *m, rf_ref function);

/* Reports the function in a note, if the user asked to see it after this stage. */
void rf_show_function(const rf_module *m, rf_ref function, const char *stage);

#endif
