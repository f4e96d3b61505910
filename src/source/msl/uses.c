/* What declarations must know about the code, beyond the shared survey: which of the globals that
 * the writer adds each function needs, and which constants size an array. */
#include "base/bits.h"
#include "lower/amd_ballot.h"
#include "lower/combined_samplers.h"
#include "source/msl/writer.h"

uint32_t rf_msl_handle_uses(const rf_msl *s, rf_ref handle)
{
    return s->survey.uses[rf_handle_root(
        s->m, rf_op(s->m, handle) == OpImageTexelPointer ? rf_arg(s->m, handle, 0) : handle)];
}

/* A template sees only its own operands, so the index into an array of buffers becomes a third. */
static void expose_buffer_index(rf_module *m, rf_ref length)
{
    const rf_inst *chain = rf_at(m, rf_arg(m, length, 0));
    if (!rf_is_chain(chain->op) || chain->count != 2 || chain->few[0] > 0)
        return;
    rf_inst *inst = rf_edit(m, length);
    inst->few[inst->count++] = chain->few[1];
    inst->literals = 1 << 1;
}

/* A load that other threadgroups may change goes through a pointer to its place. */
static void note_reload(rf_msl *s, rf_ref pointer)
{
    s->has_odd_places = true;
    if (pointer > 0 && !rf_is_chain(rf_op(s->m, pointer)))
        return;
    s->survey.uses[pointer] |= RF_USE_ADDRESS;
    s->survey.uses[rf_pointer_root(s->m, pointer)] |= RF_USE_PART_ADDRESS;
}

/* A bit for each added global. */
static uint32_t globals_needed_by(rf_msl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    switch (inst->op) {
    case OpFunctionCall:
        return s->added_needs[rf_function_index(&s->survey, rf_args(inst)[0])];
    case OpLoad:
        if (rf_msl_must_reload(s, inst))
            note_reload(s, rf_args(inst)[0]);
        return 0;
    case OpImageRead:
    case OpImageSparseRead:
        return (rf_describe_image_access(s->m, ref).image[RF_IMAGE_DIM] == DimSubpassData &&
                !s->options->framebuffer_fetch)
               << RF_MSL_FRAG_COORD;
    case OpGlslInterpolateAtCentroid:
    case OpGlslInterpolateAtSample:
    case OpGlslInterpolateAtOffset:
        return 1 << RF_MSL_IN;
    case OpArrayLength:
        expose_buffer_index(s->m, ref);
        return 1 << RF_MSL_BUFFER_SIZES;
    case OpSetMeshOutputsEXT:
        return 1 << RF_MSL_MESH_COUNTS;
    case OpEmitMeshTasksEXT:
        return 1 << RF_MSL_GRID;
    default:
        return (uint32_t)rf_msl_needs_lane(s->m, inst) << RF_MSL_LANE |
               (uint32_t)rf_msl_needs_lane_count(inst) << RF_MSL_LANE_COUNT;
    }
}

static void find_added_needs(rf_msl *s)
{
    const rf_survey *survey = &s->survey;
    uint32_t index = 0, all = 0;
    RF_EACH(const rf_ref, ref, survey->unusual) {
        while (!rf_body_holds(rf_body_of(s->m, survey->functions.at[index]), *ref))
            index++;
        s->added_needs[index] |= (uint16_t)globals_needed_by(s, *ref);
        all |= s->added_needs[index];
    }
    s->all_added_needs = all;
    for (; all; all &= all - 1)
        s->globals.at[rf_lowest_one(all)].used = true;
}

/* An array's length, and all that it is computed from, must be known to the C++ compiler. */
static void note_lengths(rf_msl *s)
{
    const rf_module *m = s->m;
    for (rf_ref at = m->lowest; at < 0; at++) {
        const rf_inst *inst = rf_at(m, at);
        if (inst->op == OpTypeArray)
            s->survey.uses[inst->few[1]] |= RF_MSL_MACRO;
        for (uint32_t i = 0; s->survey.uses[at] & RF_MSL_MACRO && i < inst->count; i++)
            if (!rf_is_literal(inst, i))
                s->survey.uses[rf_args(inst)[i]] |= RF_MSL_MACRO;
    }
}

void rf_msl_find_uses(rf_msl *s, bool folds)
{
    rf_module *m = s->m;
    rf_arena *arena = &m->context->scratch;
    rf_sort_variables(&s->variables, m);
    rf_survey_entry(&s->survey, m, s->entry);
    if (s->survey.unusual.count && rf_lower_amd_ballot(m, s->survey.unusual, folds))
        rf_survey_entry(&s->survey, m, s->entry);
    rf_unify_handles(&s->survey);
    s->has_odd_places |= s->survey.takes_addresses;
    s->notes = RF_NEW(arena, int32_t, (size_t)(1 - m->lowest));
    s->added_needs = RF_NEW(arena, uint16_t, s->survey.functions.count);
    s->globals.count = RF_MSL_FIRST_VARIABLE + m->variables.count;
    s->globals.capacity = s->globals.count + RF_MSL_MOST_ATTRIBUTES;
    s->globals.at = RF_NEW_RAW(arena, rf_msl_global, s->globals.capacity);
    memset(s->globals.at, 0, s->globals.count * sizeof *s->globals.at);
    for (uint32_t i = RF_MSL_FIRST_VARIABLE; i < s->globals.count; i++) {
        rf_ref variable = s->globals.at[i].variable = m->variables.at[i - RF_MSL_FIRST_VARIABLE];
        s->globals.at[i].used = s->survey.uses[variable] & RF_USE_ANY;
        s->notes[-variable] = (int32_t)i;
    }
    find_added_needs(s);
    if (m->spec_constants.count)
        note_lengths(s);
}
