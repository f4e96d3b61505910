/* Surveys what the code does with its variables, and lowers what GLSL cannot say. Most shaders need
 * no lowering, and then the survey is the only pass. */
#include "ir/inline.h"
#include "ir/usage.h"
#include "lower/bindings.h"
#include "lower/exits.h"
#include "lower/initializers.h"
#include "lower/raw_buffers.h"
#include "lower/split_access.h"
#include "lower/stage_io.h"
#include "lower/switches.h"
#include "source/glsl/glsl.h"

static void add_traits(rf_glsl *g, rf_ref global, uint32_t traits)
{
    if (global < 0)
        g->survey.traits[-global] |= (uint8_t)traits;
    g->survey.must_inline |= traits & RF_GLSL_MUST_INLINE;
}

/* Blocks, and arrays whose length GLSL leaves open, are no values. Nor can the sign of a built-in
 * array be cast. */
static bool cannot_be_whole(const rf_module *m, rf_ref pointer, void *user)
{
    const rf_glsl *g = user;
    rf_ref type = rf_pointee(m, rf_type_of(m, pointer)), element = rf_without_arrays(m, type);
    uint32_t storage = rf_storage(m, rf_type_of(m, pointer));
    if (rf_op(m, type) != OpTypeStruct && rf_op(m, type) != OpTypeArray)
        return false;
    if (storage == StorageClassInput || storage == StorageClassOutput)
        return rf_glsl_is_varying_block(m, element) || rf_glsl_built_in_at(m, pointer) ||
               (pointer < 0 &&
                (rf_glsl_is_legacy(g) || rf_glsl_is_per_vertex(m, g->entry->model, pointer)));
    if (rf_op(m, type) == OpTypeArray && !rf_glsl_has(g, RF_GLSL_ARRAY_VALUES))
        return true;
    return storage != StorageClassFunction && storage != StorageClassPrivate &&
           rf_glsl_is_block(m, element);
}

static uint32_t access_traits(const rf_inst *inst, uint32_t mask_index)
{
    uint32_t mask = mask_index < inst->count ? (uint32_t)rf_args(inst)[mask_index] : 0;
    const uint32_t shared = MemoryAccessMakePointerAvailableMask |
                            MemoryAccessMakePointerVisibleMask | MemoryAccessNonPrivatePointerMask;
    return (mask & shared ? RF_GLSL_COHERENT : 0) |
           (mask & MemoryAccessVolatileMask ? RF_GLSL_VOLATILE : 0);
}

/* GLSL states the alignment once for a type of pointer, so it is the least that any access has. */
static void survey_physical_access(rf_glsl *g, const rf_inst *inst, rf_ref pointer, uint32_t traits)
{
    uint32_t mask = inst->op == OpLoad ? 1 : 2;
    bool is_aligned = mask + 1 < inst->count && rf_args(inst)[mask] & MemoryAccessAlignedMask;
    uint32_t alignment = is_aligned ? RF_MIN((uint32_t)rf_args(inst)[mask + 1], 16) : 1;
    while (rf_is_chain(rf_op(g->w.m, pointer)))
        pointer = rf_arg(g->w.m, pointer, 0);
    uint8_t *least = &g->survey.alignments[-rf_type_of(g->w.m, pointer)];
    *least = (uint8_t)(*least ? RF_MIN(*least, alignment) : alignment);
    g->survey.pointers_are_coherent |= traits;
}

static void survey_access(rf_glsl *g, const rf_inst *inst, rf_ref pointer)
{
    rf_module *m = g->w.m;
    uint32_t storage = rf_storage(m, rf_type_of(m, pointer));
    uint32_t traits = access_traits(inst, inst->op == OpLoad ? 1 : 2);
    if (storage == StorageClassPrivate && inst->op != OpLoad)
        traits |= RF_GLSL_WRITTEN;
    if (storage == StorageClassPhysicalStorageBuffer)
        survey_physical_access(g, inst, pointer, traits);
    if (traits)
        add_traits(g, rf_pointer_root(m, pointer), traits);
    if (storage == StorageClassInput || storage == StorageClassOutput)
        add_traits(g, rf_glsl_built_in_at(m, pointer), RF_GLSL_USED);
    else if (inst->op != OpLoad && storage != StorageClassFunction &&
             storage != StorageClassPrivate)
        g->survey.writes_memory = true;
    g->survey.accesses_whole_blocks |= cannot_be_whole(m, pointer, g);
}

static uint32_t image_traits(const rf_module *m, rf_ref ref)
{
    uint32_t op = rf_op(m, ref);
    if (op == OpImageTexelPointer)
        return RF_GLSL_READ | RF_GLSL_WRITTEN;
    if (op >= OpImage && op <= OpImageQuerySamples)
        return 0;
    rf_image_access access = rf_describe_image_access(m, ref);
    uint32_t traits = access.has.mask & ImageOperandsNonPrivateTexelMask ? RF_GLSL_COHERENT : 0;
    traits |= access.has.mask & ImageOperandsVolatileTexelMask ? RF_GLSL_VOLATILE : 0;
    if (op == OpImageRead || op == OpImageSparseRead || op == OpImageWrite)
        return traits | (op == OpImageWrite ? RF_GLSL_WRITTEN : RF_GLSL_READ);
    return access.compares ? RF_GLSL_COMPARED : RF_GLSL_NOT_COMPARED;
}

/* A parameter is a shadow sampler if its type says so. Where its use disagrees, only the variable
 * can be declared to suit. */
static void survey_image_use(rf_glsl *g, rf_ref function, rf_ref ref)
{
    rf_module *m = g->w.m;

    rf_ref image = rf_arg(m, ref, 0), root = rf_handle_root(m, image);
    uint32_t traits = image_traits(m, ref);
    rf_ref root_type = rf_type_of(m, root), type = rf_image_type_in(m, root_type);
    bool combined = rf_holds_sampled_images(m, root_type);
    g->survey.writes_memory |= traits & RF_GLSL_WRITTEN;
    g->survey.combines_samplers |= !combined && rf_arg(m, type, RF_IMAGE_SAMPLED) != 2;
    if (root < 0)
        add_traits(g, root, traits);
    else if (combined && traits & (rf_arg(m, type, RF_IMAGE_DEPTH) == 1 ? RF_GLSL_NOT_COMPARED
                                                                        : RF_GLSL_COMPARED))
        add_traits(g, function, RF_GLSL_MUST_INLINE);
}

static bool can_be_argument(rf_glsl *g, rf_ref argument)
{
    rf_module *m = g->w.m;
    rf_ref type = rf_type_of(m, argument);
    uint32_t storage = rf_is_pointer(m, type) ? rf_storage(m, type) : StorageClassFunction;
    if (storage == StorageClassPhysicalStorageBuffer)
        return true;
    rf_ref held =
        rf_without_arrays(m, rf_op(m, type) == OpTypePointer ? rf_pointee(m, type) : type);
    uint32_t op = rf_op(m, held);
    if (op == OpTypeSampledImage) {
        bool shadow = rf_arg(m, rf_arg(m, held, 0), RF_IMAGE_DEPTH) == 1;
        add_traits(g, rf_handle_root(m, argument),
                   shadow ? RF_GLSL_COMPARED : RF_GLSL_NOT_COMPARED);
        return rf_holds_sampled_images(m, rf_type_of(m, rf_handle_root(m, argument)));
    }
    if (op == OpTypeImage &&
        (rf_arg(m, held, RF_IMAGE_SAMPLED) == 2 || rf_op(m, argument) == OpImage))
        return false;
    if (op == OpTypeImage || op == OpTypeSampler)
        return g->target.vulkan;
    return op == OpTypeAccelerationStructureKHR ||
           (op != OpTypeRayQueryKHR && storage == StorageClassFunction);
}

static void survey_call(rf_glsl *g, const rf_inst *call)
{
    rf_module *m = g->w.m;
    bool fits = !rf_is_handle(m, call->type) &&
                (!rf_is_pointer(m, call->type) ||
                 rf_storage(m, call->type) == StorageClassPhysicalStorageBuffer);
    fits = fits && (!rf_is_array(m, call->type) || rf_glsl_has(g, RF_GLSL_ARRAY_VALUES));
    for (uint32_t i = 1; i < call->count; i++)
        fits &= can_be_argument(g, rf_args(call)[i]);
    if (!fits)
        add_traits(g, rf_args(call)[0], RF_GLSL_MUST_INLINE);
}

static bool belongs_in_main(const rf_glsl *g, const rf_inst *inst)
{
    return inst->op == OpBeginInvocationInterlockEXT || inst->op == OpEndInvocationInterlockEXT ||
           (inst->op == OpControlBarrier && rf_glsl_in_stage(g, ExecutionModelTessellationControl));
}

/* A control shader must index its outputs by `gl_InvocationID` itself, not by a copy of it. */
static void survey_control_store(rf_glsl *g, rf_ref function, rf_ref pointer)
{
    rf_module *m = g->w.m;
    while (rf_is_chain(rf_op(m, pointer)) &&
           (rf_arg(m, pointer, 0) > 0 || rf_at(m, pointer)->count < 2))
        pointer = rf_arg(m, pointer, 0);
    if (!rf_is_chain(rf_op(m, pointer)) ||
        !rf_glsl_is_per_vertex(m, g->entry->model, rf_arg(m, pointer, 0)))
        return;
    rf_ref index = rf_arg(m, pointer, 1);
    for (; rf_op(m, index) == OpBitcast || rf_op(m, index) == OpCopyObject;
         index = rf_arg(m, index, 0))
        rf_edit(m, index)->name = NULL;
    if (rf_op(m, index) == OpLoad && rf_glsl_built_in_at(m, rf_arg(m, index, 0)))
        rf_edit(m, index)->name = NULL;
    else if (function != g->entry->function)
        add_traits(g, function, RF_GLSL_MUST_INLINE);
}

static bool picks_resource_at_run_time(const rf_module *m, const rf_inst *chain)
{
    rf_ref base = rf_args(chain)[0];
    return base < 0 && chain->count > 1 && rf_args(chain)[1] > 0 &&
           rf_find_decoration(m, base, DecorationBinding) &&
           rf_is_array(m, rf_variable_type(m, base));
}

static void survey_instruction(rf_glsl *g, rf_ref function, rf_ref ref)
{
    const rf_inst *inst = rf_at(g->w.m, ref);
    const rf_ref *args = rf_args(inst);

    if (inst->op == OpExtInst && rf_is_debug(g->w.m, inst))
        return;
    for (uint32_t i = 0; i < inst->count; i++)
        if (args[i] < 0 && !rf_is_literal(inst, i))
            g->survey.traits[-args[i]] |= RF_GLSL_USED;
    if (rf_is_chain(inst->op) && !g->target.vulkan && picks_resource_at_run_time(g->w.m, inst))
        rf_glsl_need(g, RF_GLSL_RESOURCE_INDEXING, ref);
    if (inst->op == OpLoad || inst->op == OpStore || inst->op == OpCopyMemory)
        survey_access(g, inst, args[0]);
    if (inst->op == OpStore && rf_glsl_in_stage(g, ExecutionModelTessellationControl) &&
        rf_storage(g->w.m, rf_type_of(g->w.m, args[0])) == StorageClassOutput)
        survey_control_store(g, function, args[0]);
    else if (inst->op == OpCopyMemory || inst->op == OpGlslModf || inst->op == OpGlslFrexp)
        survey_access(g, inst, args[1]);
    else if (inst->op == OpFunctionCall)
        survey_call(g, inst);
    else if (belongs_in_main(g, inst) && function != g->entry->function)
        add_traits(g, function, RF_GLSL_MUST_INLINE);
    else if (inst->op == OpDemoteToHelperInvocation)
        g->survey.demotes = true;
    else if (rf_uses_image(inst->op) || inst->op == OpImageTexelPointer)
        survey_image_use(g, function, ref);
    else if (inst->op >= OpAtomicStore && inst->op <= OpAtomicXor)
        g->survey.writes_memory = true;
}

/* These have nothing to do with variables, and they are most of a shader. */
static bool only_computes(uint32_t op)
{
    if (op >= RF_GLSL_OPCODES)
        return op < IrLimit && op != OpGlslModf && op != OpGlslFrexp &&
               (op < OpGlslInterpolateAtCentroid || op > OpGlslInterpolateAtOffset);
    return (op >= OpConvertFToU && op <= OpFwidthCoarse) ||
           (op >= OpVectorExtractDynamic && op <= OpCompositeInsert);
}

static void survey_module(rf_glsl *g)
{
    rf_module *m = g->w.m;
    uint32_t count = (uint32_t)(1 - m->lowest);
    uint8_t *room = RF_NEW(&m->context->scratch, uint8_t, 2 * (size_t)count);
    g->survey = (rf_glsl_survey){room, room + count, count};
    g->functions = rf_call_order(m, &g->entry->function, 1);
    RF_EACH(rf_ref, function, g->functions) {
        rf_body body = rf_body_of(m, *function);
        for (rf_ref at = body.first; at < body.end; at++)
            if (!only_computes(rf_op(m, at)))
                survey_instruction(g, *function, at);
    }
    RF_EACH(rf_ref, variable, g->entry->interface) {
        uint32_t storage = rf_storage(m, rf_type_of(m, *variable));
        bool is_varying = storage == StorageClassInput || storage == StorageClassOutput;

        if (is_varying && !rf_find_decoration(m, *variable, DecorationBuiltIn))
            add_traits(g, *variable, RF_GLSL_USED);
    }
}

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

static void lower_control_flow(rf_glsl *g)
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
    RF_EACH(rf_ref, variable, m->variables) {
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

void rf_glsl_prepare(rf_glsl *g, rf_module *m)
{
    bool folds = g->target.folds;
    uint32_t sides = sides_to_flatten(g);
    rf_store_output_initializers(m, g->entry, folds);
    if (sides)
        rf_flatten_interface(m, sides, folds);
    for (survey_module(g); g->survey.must_inline; survey_module(g))
        rf_inline_calls(m, must_be_inlined, g, folds);
    if (lower_unpackable_buffers(g))
        survey_module(g);
    bool splits = g->survey.accesses_whole_blocks,
         combines = g->survey.combines_samplers && !g->target.vulkan;
    if (splits)
        rf_split_accesses(m, cannot_be_whole, g, folds);
    if (!g->target.vulkan)
        rf_glsl_number_units(g, m);
    if (combines) {
        g->pairs = rf_combine_samplers(m, g->functions, folds);
        rf_glsl_number_pairs(g, m);
    }
    if (splits || combines)
        survey_module(g);
    lower_control_flow(g);
}
