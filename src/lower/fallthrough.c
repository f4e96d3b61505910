/* Cases that fall into one another become one case, in which each part runs if the selector chose
 * it or an earlier one. No code is repeated.
 *
 *   case 1: a; fallthrough        case 1, 2, 3:
 *   case 2: b; fallthrough   =>     if (s == 1) a
 *   case 3: c; break                if (s == 1 || s == 2) b
 *                                   c; break */
#include "lower/fallthrough.h"

#include "ir/copy.h"

typedef RF_ARRAY(uint64_t) label_list;

static bool falls_through(const rf_module *m, rf_ref marker)
{
    return rf_op(m, rf_next_marker(m, marker) - 1) == IrFallthrough;
}

static rf_ref has_any_label(rf_builder *b, rf_ref selector, rf_ref marker, rf_ref so_far)
{
    const rf_inst *inst = rf_at(b->m, marker);
    for (uint32_t i = 0; i < rf_label_count(inst); i++) {
        rf_ref label = rf_constant(b->m, rf_type_of(b->m, selector), rf_label(inst, i));
        so_far = rf_binary_op(b, OpLogicalOr, so_far, rf_compare(b, OpIEqual, selector, label));
    }
    return so_far;
}

/* Whether the selector chose this part or an earlier one. If the default is among those, then
 * that is whenever it chose no later part. */
static rf_ref chosen_by_now(rf_builder *b, rf_ref selector, rf_ref part, rf_ref last, rf_ref before)
{
    if (!rf_arg(b->m, part, RF_ARG_IS_DEFAULT))
        return has_any_label(b, selector, part, before);
    rf_ref later = RF_FALSE;
    while (part != last) {
        part = rf_next_marker(b->m, part);
        later = has_any_label(b, selector, part, later);
    }
    return rf_not(b, later);
}

/* Returns the run's last case. */
static rf_ref begin_joined_case(rf_builder *b, rf_ref at)
{
    label_list labels = {0};
    for (bool is_default = false;; at = rf_next_marker(b->m, at)) {
        for (uint32_t i = 0; i < rf_label_count(rf_at(b->m, at)); i++)
            RF_PUSH(b->arena, labels, rf_label(rf_at(b->m, at), i));
        is_default |= rf_arg(b->m, at, RF_ARG_IS_DEFAULT) != 0;
        if (!falls_through(b->m, at)) {
            rf_begin_case(b, labels.at, labels.count, is_default);
            return at;
        }
    }
}

static rf_ref copy_run(rf_copier *c, rf_ref selector, rf_ref first)
{
    rf_builder *b = &c->b;
    rf_ref last = begin_joined_case(b, first), chosen = RF_FALSE;
    rf_expect_values(c, first);
    for (rf_ref part = first; part != last; part = rf_next_marker(c->m, part)) {
        rf_ref next = rf_next_marker(c->m, part);
        rf_receive_values(c, part);
        rf_expect_values(c, next);
        chosen = chosen_by_now(b, selector, part, last, chosen);
        rf_begin_if(b, chosen, 0);
        rf_copy_range(c, rf_after_values(c->m, part), next - 1);
        rf_pass_values(c, next - 1);
        rf_end(b);
    }
    rf_receive_values(c, last);
    rf_copy_range(c, rf_after_values(c->m, last), rf_next_marker(c->m, last));
    return rf_next_marker(c->m, last);
}

static bool join_cases(rf_copier *c, rf_ref old)
{
    if (rf_op(c->m, old) != IrSwitch)
        return false;
    rf_ref end = rf_end_of(c->m, old), selector = rf_mapped_arg(c, old, 0);
    rf_expect_values(c, end);
    rf_map_target(c, old,
                  rf_begin_switch(&c->b, selector, (uint32_t)rf_arg(c->m, old, RF_ARG_CONTROL)));
    for (rf_ref at = old + 1; at != end;)
        at = copy_run(c, selector, at);
    rf_end(&c->b);
    rf_receive_values(c, end);
    return true;
}

void rf_lower_fallthrough(rf_module *m)
{
    rf_run_pass(m,
                &(rf_pass){"fallthrough", join_cases, .needs = RF_HAS_FALLTHROUGH, .folds = true});
}
