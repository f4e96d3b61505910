/* Removes the exits that a target cannot express.
 *
 * Afterwards a break leaves the innermost block, switch or loop (or is the end of an `if`'s own
 * arm), and a continue goes to the innermost loop. Other exits set a flag, break step by step, and
 * are taken up again after each construct that they pass. */
#ifndef RF_LOWER_EXITS_H
#define RF_LOWER_EXITS_H

#include "ir/ir.h"

typedef struct rf_exit_rules {
    bool breaks_through_switches; /* SPIR-V: the innermost loop can be left from a block or switch.
                                   */
    bool no_continue_in_switch;   /* FXC. A block counts as a switch. */
    bool no_fallthrough;          /* WGSL and FXC. */
} rf_exit_rules;

void rf_lower_exits(rf_module *m, rf_exit_rules rules);

#endif
