/* ARM's graphs and Intel's conditional entry points. Beyond the grammar, only their place in the
 * module and the sorts of their ids are checked. */
#include "spirv/validate/validator.h"

void rf_val_graph_part(rf_validator *v)
{
    bool is_outer = v->op == OpGraphEntryPointARM || v->op == OpGraphARM;
    RF_REQUIRE(v, v->is_in_graph != is_outer, "this must be %s a graph",
               is_outer ? "outside" : "inside");
    v->has_graphs = true;
    v->is_in_graph = v->op != OpGraphEntryPointARM && v->op != OpGraphEndARM;
}

static void check_conditional_entry_ids(rf_validator *v)
{
    rf_val_expect_sort(v, 1, RF_VAL_ANY_CONSTANT, "a constant");
    v->functions.at[rf_val_expect_sort(v, 3, RF_VAL_FUNCTION, "a function")->function].is_entry =
        true;
    for (uint32_t word = rf_val_skip_string(v, 4); word < v->length; word++)
        rf_val_expect_sort(v, word, RF_VAL_GLOBAL, "a global variable");
}

void rf_val_conditional_entry_point(rf_validator *v)
{
    rf_val_postpone(v, check_conditional_entry_ids);
    v->has_conditional_entry = true;
}
