/* What declarations must know about the code, beyond the shared survey. */
#include "lower/amd_ballot.h"
#include "lower/atomic_loops.h"
#include "source/hlsl/writer.h"

rf_hlsl_fact *rf_hlsl_new_fact(rf_hlsl *s, rf_ref ref)
{
    rf_arena *arena = &s->m->context->scratch;
    if (ref > 0) {
        if (!s->code_facts)
            s->code_facts = RF_NEW(arena, rf_hlsl_fact, (size_t)s->m->end);
        return &s->code_facts[ref];
    }
    if ((uint32_t)-ref >= s->global_facts.count) {
        uint32_t more = (uint32_t)-s->m->lowest + 1 - s->global_facts.count;
        RF_RESERVE(arena, s->global_facts, more);
        memset(s->global_facts.at + s->global_facts.count, 0, more * sizeof(rf_hlsl_fact));
        s->global_facts.count += more;
    }
    return &s->global_facts.at[-ref];
}

bool rf_hlsl_compares(rf_hlsl *s, rf_ref handle)
{
    uint32_t uses = s->survey.uses[rf_sampler_root(s->m, handle)];
    if (uses & RF_USE_COMPARE && uses & RF_USE_FILTER)
        rf_refuse(s->m, handle, "in HLSL a sampler either always compares or never does");
    return uses & RF_USE_COMPARE;
}

/* Of a block of built-ins, only the members that chains name become part of the signature. */
static void find_member_uses(rf_hlsl *s)
{
    const rf_module *m = s->m;
    RF_EACH(const rf_mention, mention, s->survey.mentions) {
        if (!(s->survey.uses[mention->global] & RF_HLSL_BLOCK))
            continue;
        const rf_inst *user = rf_at(m, mention->user);
        rf_ref type = rf_held_by(s->m, mention->global);
        uint32_t step = rf_is_array(m, type) ? 2 : 1;
        type = step == 2 ? rf_part_type(m, type, 0) : type;
        if (rf_op(m, type) != OpTypeStruct)
            continue;
        if (rf_is_chain(user->op) && user->count > step)
            s->survey.uses[rf_member(m, type, (uint32_t)rf_bits(m, rf_args(user)[step]))] |=
                RF_USE_ANY;
        else
            s->survey.uses[mention->global] |= RF_HLSL_WHOLE_BLOCK;
    }
}

static void find_varying_uses(rf_hlsl *s)
{
    uint32_t *uses = s->survey.uses, all = 0;
    RF_EACH(const rf_ref, variable, s->varyings) {
        uses[*variable] |=
            rf_op(s->m, rf_held_by(s->m, *variable)) > OpTypeMatrix ? RF_HLSL_BLOCK : 0;
        all |= uses[*variable];
    }
    s->shares_interface = all & RF_USE_IN_HELPER;
    if (s->has_blocks)
        find_member_uses(s);
}

static bool may_change(const rf_module *m, rf_ref value, uint32_t *budget)
{
    const rf_inst *inst = rf_at(m, value);
    if (value < 0 || inst->name)
        return false;
    if (!*budget || rf_effects(m, inst) & (RF_READS | RF_WRITES))
        return true;
    --*budget;
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i) && may_change(m, rf_args(inst)[i], budget))
            return true;
    return false;
}

/* glslang evaluates the argument of Store2, 3 and 4 again after it has stored each word. A value
 * with a name is computed only once. */
static void name_stored_words(rf_module *m, rf_body body)
{
    for (rf_ref at = body.first; at < body.end; at++) {
        if (rf_op(m, at) != OpStore || rf_op(m, rf_arg(m, at, 0)) != OpRawAccessChainNV)
            continue;
        uint32_t budget = 24;
        rf_ref value = rf_arg(m, at, 1);
        if (rf_components(m, rf_type_of(m, value)) > 1 && may_change(m, value, &budget))
            rf_edit(m, value)->name = "words";
    }
}

static void note_unusual_use(rf_hlsl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    if (inst->op == OpEmitStreamVertex || inst->op == OpEndStreamPrimitive)
        s->stream_count = RF_MAX(s->stream_count, (uint32_t)rf_bits(m, inst->few[0]) + 1);
    if (inst->op != OpImageRead ||
        rf_describe_image_access(m, ref).image[RF_IMAGE_DIM] != DimSubpassData)
        return;

    s->reads_attachments = true;
    s->shares_interface |= !rf_body_holds(rf_body_of(m, s->entry->function), ref);
}

static bool lower_unusual(rf_hlsl *s, rf_refs unusual)
{
    bool changed = rf_lower_atomic_signs(s->m, unusual, s->folds);
    return rf_lower_amd_ballot(s->m, unusual, s->folds) || changed;
}

void rf_hlsl_find_uses(rf_hlsl *s)
{
    rf_module *m = s->m;
    rf_survey *survey = &s->survey;
    rf_survey_entry(survey, m, s->entry);
    if (survey->unusual.count && lower_unusual(s, survey->unusual))
        rf_survey_entry(survey, m, s->entry);
    rf_unify_handles(survey);
    if (rf_reached_variables(survey, s->entry->function).count < m->variables.count)
        RF_EACH(const rf_ref, variable, s->entry->interface)
            survey->uses[*variable] |= RF_HLSL_LISTED;
    if (s->has_blocks || survey->functions.count > 1)
        find_varying_uses(s);
    for (uint32_t i = 0; s->has_raw_bytes && i < survey->functions.count; i++)
        name_stored_words(m, rf_body_of(m, survey->functions.at[i]));
    RF_EACH(const rf_ref, ref, survey->unusual)
        note_unusual_use(s, *ref);
}
