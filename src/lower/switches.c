/*   switch (s) { case 1, 2: A  default: B }   =>   block { if (s == 1 || s == 2) { A; break }  B }
 * The ifs follow one another, so that the nesting does not grow with the number of cases. */
#include "lower/switches.h"
#include "ir/copy.h"

static rf_ref matches_case(rf_builder *b, rf_ref selector, const rf_inst *marker)
{
    rf_ref any = RF_NONE;
    for (uint32_t i = 0; i < rf_label_count(marker); i++) {
        rf_ref label = rf_constant(b->m, rf_type_of(b->m, selector), rf_label(marker, i));
        rf_ref equal = rf_compare(b, OpIEqual, selector, label);
        any = any ? rf_binary_op(b, OpLogicalOr, any, equal) : equal;
    }
    return any ? any : RF_FALSE;
}

static void copy_case_region(rf_copier *c, rf_ref marker)
{
    for (rf_ref at = marker + 1; rf_op(c->m, at) == IrParam; at++)
        rf_map(c, at, rf_mapped_arg(c, at, 0));
    rf_copy_range(c, rf_after_values(c->m, marker), rf_next_marker(c->m, marker));
}

static bool switch_to_ifs(rf_copier *c, rf_ref old)
{
    if (rf_op(c->m, old) != IrSwitch)
        return false;
    rf_ref selector = rf_mapped_arg(c, old, 0), end = rf_end_of(c->m, old), default_case = RF_NONE;
    rf_expect_values(c, end);
    rf_map_target(c, old, rf_begin_block(&c->b));
    for (rf_ref marker = rf_next_marker(c->m, old); marker != end;
         marker = rf_next_marker(c->m, marker)) {
        if (rf_arg(c->m, marker, RF_ARG_IS_DEFAULT)) {
            default_case = marker;
            continue;
        }
        rf_begin_if(&c->b, matches_case(&c->b, selector, rf_at(c->m, marker)), 0);
        copy_case_region(c, marker);
        rf_end(&c->b);
    }
    copy_case_region(c, default_case);
    rf_end(&c->b);
    rf_receive_values(c, end);
    return true;
}

void rf_lower_switches(rf_module *m, bool folds)
{
    rf_run_pass(m, &(rf_pass){"switches", switch_to_ifs, .needs = RF_HAS_SWITCHES, .folds = folds});
}
