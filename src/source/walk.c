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

rf_ref rf_next_statement(const rf_plan *p, rf_ref at)
{
    for (;; at++) {
        const rf_step *step = rf_step_of(p, at);
        uint32_t op = rf_op(p->m, at);
        if (op == IrIf && step->form == RF_INLINED)
            at = rf_end_of(p->m, at);
        else if (step->form >= RF_NAMED && op != IrParam && op != OpFunctionParameter &&
                 (op != IrResult || step->spelling))
            return at;
    }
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

/* Runs of components. */

rf_ref rf_without_splat(const rf_module *m, rf_ref value)
{
    const rf_inst *inst = rf_at(m, value);
    if ((inst->op != OpCompositeConstruct && inst->op != OpConstantComposite) || inst->name ||
        rf_op(m, inst->type) != OpTypeVector || inst->count != rf_components(m, inst->type))
        return value;
    for (uint32_t i = 1; i < inst->count; i++)
        if (rf_args(inst)[i] != rf_args(inst)[0])
            return value;
    return rf_args(inst)[0];
}

bool rf_repeats_component(const rf_module *m, rf_ref value)
{
    const rf_inst *inst = rf_at(m, value);
    bool repeats = inst->op == OpVectorShuffle;
    for (uint32_t i = 3; repeats && i < inst->count; i++)
        repeats = rf_args(inst)[i] == rf_args(inst)[2];
    return repeats;
}

static void add_component(rf_runs *runs, rf_ref source, uint32_t component)
{
    rf_run *last = runs->count ? &runs->at[runs->count - 1] : NULL;
    if (!last || last->source != source || !last->swizzle[0]) {
        last = &runs->at[runs->count++];
        last->source = source;
    }
    last->swizzle[strlen(last->swizzle)] = "xyzw"[component & 3];
}

static void add_shuffled(rf_runs *runs, const rf_module *m, const rf_inst *shuffle)
{
    const rf_ref *args = rf_args(shuffle);
    uint32_t split = rf_components(m, rf_type_of(m, args[0])), component = 0;
    for (uint32_t i = 2; i < shuffle->count; i++) {
        component = (uint32_t)args[i] == UINT32_MAX ? component : (uint32_t)args[i];
        add_component(runs, args[component >= split], component - (component >= split ? split : 0));
    }
}

static void add_constructed(rf_runs *runs, const rf_module *m, const rf_inst *construct)
{
    for (uint32_t i = 0; i < construct->count; i++) {
        const rf_inst *part = rf_at(m, rf_args(construct)[i]);
        if (part->op == OpCompositeExtract && part->count == 2 && !part->name &&
            rf_op(m, rf_type_of(m, part->few[0])) == OpTypeVector)
            add_component(runs, part->few[0], (uint32_t)part->few[1]);
        else
            runs->at[runs->count++].source = rf_args(construct)[i];
    }
}

rf_runs rf_find_runs(const rf_module *m, rf_ref ref)
{
    const rf_inst *inst = rf_at(m, ref);
    const rf_ref *args = rf_args(inst);
    rf_runs runs = {.splat = inst->op == OpCompositeConstruct && inst->count > 1 &&
                             inst->count == rf_components(m, inst->type)};
    if (rf_components(m, inst->type) > 4)
        rf_refuse(m, ref, "a vector may have at most four components");
    for (uint32_t i = 1; runs.splat && i < inst->count; i++)
        runs.splat = args[i] == args[0];
    if (runs.splat)
        runs.at[runs.count++].source = args[0];
    else if (inst->op == OpVectorShuffle)
        add_shuffled(&runs, m, inst);
    else
        add_constructed(&runs, m, inst);
    for (rf_run *run = runs.at; run < runs.at + runs.count; run++) {
        uint32_t size = rf_components(m, rf_type_of(m, run->source));
        if (size <= 4 && !run->swizzle[size] && memcmp(run->swizzle, "xyzw", size) == 0)
            run->swizzle[0] = '\0';
    }
    return runs;
}
