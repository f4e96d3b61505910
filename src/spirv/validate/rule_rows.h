/* Shorthand for the rows of rule tables. TYPES(FLOATS, RESULT) is the signature of a float
 * instruction whose one operand has the result's type. */
#ifndef RF_SPIRV_VALIDATE_RULE_ROWS_H
#define RF_SPIRV_VALIDATE_RULE_ROWS_H

#include "spirv/validate/rules.h"

// clang-format off
#define RF_PATTERN_LIST(a, b, c, d, e, f, g, h, i, j, ...) \
    {RF_IS_##a, RF_IS_##b, RF_IS_##c, RF_IS_##d, RF_IS_##e, \
     RF_IS_##f, RF_IS_##g, RF_IS_##h, RF_IS_##i, RF_IS_##j}
#define TYPES(...) \
    .signature = RF_PATTERN_LIST(__VA_ARGS__, END, END, END, END, END, END, END, END, END, END)
#define AT(place) .section = RF_AT_##place
#define IDS(which) .ids = RF_IDS_##which
#define FLOW(role) .flow = RF_FLOW_##role
#define ONLY(where) .stages = RF_IN_##where
#define CHECK(name) .check = rf_val_##name
// clang-format on

#endif
