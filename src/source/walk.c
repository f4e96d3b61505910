/* Questions about a plan that several passes and the printers ask. */
#include "source/plan.h"

void rf_visit_operands(const rf_plan *p, rf_ref ref, rf_read_visitor *visit, void *user)
{
    const rf_step *step = rf_step_of(p, ref);
    for (uint32_t i = 0; i < step->operand_count; i++)
        rf_visit_reads(p, p->operands.at[step->first_operand + i], visit, user);
}

void rf_visit_reads(const rf_plan *p, rf_ref value, rf_read_visitor *visit, void *user)
{
    if (rf_has_form(p, value, RF_NAMED))
        visit(user, value);
    else if (rf_has_form(p, value, RF_INLINED))
        rf_visit_operands(p, value, visit, user);
}

typedef struct slot_search {
    const rf_plan *p;
    uint32_t slot;
    bool found;
} slot_search;

static void look_for_slot(void *user, rf_ref value)
{
    slot_search *search = user;
    search->found |= rf_slot_of(search->p, value) == search->slot;
}

bool rf_reads_slot(const rf_plan *p, rf_ref statement, uint32_t slot)
{
    slot_search search = {p, slot};
    rf_visit_operands(p, statement, look_for_slot, &search);
    return search.found;
}

rf_ref rf_opening_exit(const rf_plan *p, rf_ref loop)
{
    rf_ref test = rf_next_statement(p, loop + 1);
    if (rf_op(p->m, test) != IrIf)
        return RF_NONE;
    rf_ref arms[] = {rf_next_marker(p->m, test), test};
    for (uint32_t i = 0; i < 2; i++) {
        rf_ref exit = rf_next_statement(p, arms[i] + 1);
        if (rf_op(p->m, exit) == IrBreak && rf_arg(p->m, exit, RF_ARG_CONSTRUCT) == loop)
            return exit;
    }
    return RF_NONE;
}

void rf_choice_operands(const rf_module *m, rf_ref result, rf_ref operands[3])
{
    rf_ref end = result - 1, construct = rf_arg(m, end, RF_ARG_CONSTRUCT);
    operands[0] = rf_arg(m, construct, 0);
    operands[1] = rf_arg(m, rf_next_marker(m, construct) - 1, 1);
    operands[2] = rf_arg(m, end - 1, 1);
}

rf_ref rf_sampler_source(const rf_module *m, rf_ref sampled_image)
{
    while (rf_op(m, sampled_image) == OpCopyObject)
        sampled_image = rf_arg(m, sampled_image, 0);
    return rf_op(m, sampled_image) == OpSampledImage ? rf_arg(m, sampled_image, 1) : sampled_image;
}

bool rf_passes_sampler_too(const rf_writer *w, rf_ref argument)
{
    if (!w->dialect->sampler_text)
        return false;
    rf_ref type = rf_type_of(w->m, argument);
    type = rf_op(w->m, type) == OpTypePointer ? rf_pointee(w->m, type) : type;
    return rf_op(w->m, rf_without_arrays(w->m, type)) == OpTypeSampledImage;
}
