/* Lowers what GLSL cannot say. Most shaders need no lowering, and then the survey is the only pass.
 */
#include "ir/inline.h"
#include "lower/bindings.h"
#include "lower/exits.h"
#include "lower/initializers.h"
#include "lower/raw_buffers.h"
#include "lower/split_access.h"
#include "lower/stage_io.h"
#include "lower/switches.h"
#include "source/glsl/glsl.h"

static bool must_be_inlined(const rf_module *m, rf_ref callee, void *user)
{
    (void)m;
    return rf_glsl_traits(user, callee) & RF_GLSL_MUST_INLINE;
}

/* Vertex inputs and fragment outputs cannot be structs, and older versions allow even less. */
static uint32_t sides_to_flatten(const rf_glsl *g)
{
    const rf_module *m = g->w.m;
    bool is_vertex = rf_glsl_in_stage(g, ExecutionModelVertex),
         is_fragment = rf_glsl_in_stage(g, ExecutionModelFragment);
    uint32_t sides = 0;
    RF_EACH(rf_ref, variable, m->variables) {
        uint32_t storage = rf_storage(m, rf_type_of(m, *variable));
        if (storage != StorageClassInput && storage != StorageClassOutput)
            continue;
        rf_ref type = rf_pointee(m, rf_type_of(m, *variable)), element = rf_without_arrays(m, type);
        bool is_struct = rf_op(m, element) == OpTypeStruct, is_input = storage == StorageClassInput;
        if ((type == element && !is_struct) || rf_glsl_built_in_at(m, *variable) ||
            (is_struct && rf_at(m, element)->count &&
             rf_find_decoration(m, rf_member(m, element, 0), DecorationBuiltIn)))
            continue;
        bool at_edge = is_input ? is_vertex : is_fragment, is_old = rf_glsl_is_legacy(g);
        bool has_no_blocks = !rf_glsl_can_have(g, RF_GLSL_IO_BLOCKS) && (is_vertex || is_fragment);
        if (at_edge ? is_struct || is_old || (is_input && g->target.es)
                    : is_struct && has_no_blocks)
            sides |= is_input ? RF_FLATTEN_INPUTS : RF_FLATTEN_OUTPUTS;
    }
    return sides;
}

static bool has_wide_switch(const rf_glsl *g)
{
    const rf_module *m = g->w.m;
    RF_EACH(rf_ref, function, g->functions) {
        rf_body body = rf_body_of(m, *function);
        for (rf_ref at = body.first; body.features & RF_HAS_SWITCHES && at < body.end; at++)
            if (rf_op(m, at) == IrSwitch && rf_width(m, rf_type_of(m, rf_arg(m, at, 0))) > 32)
                return true;
    }
    return false;
}

static RF_COLD void lower_control_flow(rf_glsl *g)
{
    if (rf_glsl_is_legacy(g) || has_wide_switch(g)) {
        rf_lower_exits(g->w.m, (rf_exit_rules){.no_fallthrough = true});
        rf_lower_switches(g->w.m, g->target.folds);
    }
    /* GLSL allows `continue` in a switch, but Mesa 26 miscompiles some loops that have one. */
    rf_lower_exits(g->w.m, (rf_exit_rules){.no_continue_in_switch = true});
}

/* A buffer whose layout no packing gives becomes an array of words. False if there is none. */
static bool lower_unpackable_buffers(rf_glsl *g)
{
    rf_module *m = g->w.m;
    RF_ARRAY(rf_raw_buffer) buffers = {0};
    RF_EACH(rf_ref, variable, g->survey.buffers) {
        uint32_t storage = rf_storage(m, rf_type_of(m, *variable));
        if (!(rf_glsl_traits(g, *variable) & RF_GLSL_USED) || !rf_glsl_has_packing(g, *variable))
            continue;
        rf_ref block = rf_without_arrays(m, rf_variable_type(m, *variable));
        if (storage == StorageClassWorkgroup || rf_op(m, block) != OpTypeStruct ||
            rf_glsl_plan_block(g, block, rf_glsl_packs_as_uniform(g, *variable)).fits)
            continue;
        g->has_raw_words |= rf_is_storage_buffer(m, *variable);
        RF_PUSH(g->w.arena, buffers,
                (rf_raw_buffer){*variable,
                                rf_is_storage_buffer(m, *variable) ? RF_RAW_BYTES : RF_RAW_ROWS});
    }
    if (buffers.count)
        rf_lower_raw_buffers(m, buffers.at, buffers.count, g->target.folds);
    RF_EACH(const rf_raw_buffer, buffer, buffers)
        if (buffer->form == RF_RAW_BYTES)
            rf_glsl_hold_words(m, buffer->variable);
    return buffers.count;
}

/* False if nothing has changed. */
static bool lower_interface(rf_glsl *g)
{
    uint32_t sides = g->survey.has_aggregate_varyings ? sides_to_flatten(g) : 0;
    if (g->survey.initializes_outputs)
        rf_store_output_initializers(g->w.m, g->entry, g->target.folds);
    if (sides)
        rf_flatten_interface(g->w.m, sides, g->target.folds);
    return sides || g->survey.initializes_outputs;
}

void rf_glsl_prepare(rf_glsl *g, rf_module *m)
{
    bool folds = g->target.folds;
    rf_glsl_survey_module(g);
    if (lower_interface(g))
        rf_glsl_survey_module(g);
    for (; g->survey.must_inline; rf_glsl_survey_module(g))
        rf_inline_calls(m, must_be_inlined, g, folds);
    if (lower_unpackable_buffers(g))
        rf_glsl_survey_module(g);
    bool splits = g->survey.accesses_whole_blocks,
         combines = g->survey.combines_samplers && !g->target.vulkan;
    if (splits)
        rf_split_accesses(m, rf_glsl_cannot_be_whole, g, folds);
    if (!g->target.vulkan)
        rf_glsl_number_units(g, m);
    if (combines) {
        g->pairs = rf_combine_samplers(m, g->functions, folds);
        rf_glsl_number_pairs(g, m);
    }
    if (splits || combines)
        rf_glsl_survey_module(g);
    if (rf_glsl_is_legacy(g) || g->survey.features & (RF_HAS_SWITCHES | RF_HAS_FAR_EXITS))
        lower_control_flow(g);
}
