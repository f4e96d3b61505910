/* Finds what the code does with its variables, and whether any of it must be lowered. */
#include "ir/usage.h"
#include "lower/bindings.h"
#include "source/glsl/glsl.h"

enum { VARYING_STORAGE = 1 << StorageClassInput | 1 << StorageClassOutput };

static void add_traits(rf_glsl *g, rf_ref global, uint32_t traits)
{
    if (global < 0)
        g->survey.traits[-global] |= (uint16_t)traits;
    g->survey.must_inline |= traits & RF_GLSL_MUST_INLINE;
}

/* Blocks, and arrays whose length GLSL leaves open, are no values. Nor can the sign of a built-in
 * array be cast. */
bool rf_glsl_cannot_be_whole(const rf_module *m, rf_ref pointer, void *user)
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
static RF_COLD void survey_physical_access(rf_glsl *g, const rf_inst *inst, rf_ref pointer,
                                           uint32_t traits)
{
    uint32_t mask = inst->op == OpLoad ? 1 : 2;
    bool is_aligned = mask + 1 < inst->count && rf_args(inst)[mask] & MemoryAccessAlignedMask;
    uint32_t alignment = is_aligned ? RF_MIN((uint32_t)rf_args(inst)[mask + 1], 16) : 1;
    while (rf_is_chain(rf_op(g->w.m, pointer)))
        pointer = rf_arg(g->w.m, pointer, 0);
    uint16_t *least = &g->survey.alignments[-rf_type_of(g->w.m, pointer)];
    *least = (uint16_t)(*least ? RF_MIN(*least, alignment) : alignment);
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
    g->survey.accesses_whole_blocks |= rf_glsl_cannot_be_whole(m, pointer, g);
}

static uint32_t image_traits(const rf_module *m, rf_ref ref)
{
    uint32_t op = rf_op(m, ref);
    if (op == OpImageTexelPointer)
        return RF_GLSL_READ | RF_GLSL_WRITTEN;
    if (op >= OpImage && op <= OpImageQuerySamples)
        return 0;
    if (op <= OpImageSampleExplicitLod)
        return RF_GLSL_NOT_COMPARED;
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

static RF_COLD bool can_be_argument(rf_glsl *g, rf_ref argument)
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
static RF_COLD void survey_control_store(rf_glsl *g, rf_ref function, rf_ref pointer)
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

static RF_RARE void survey_instruction(rf_glsl *g, rf_ref function, rf_ref ref)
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

/* Leaves out what only computes: most of a shader. */
static uint32_t pick_instructions(const rf_module *m, rf_body body, rf_ref *picked)
{
    static const uint8_t takes_pointer[OpCopyObject + 2] = {
        [OpImageTexelPointer] = 1,      [OpAccessChain] = 1,
        [OpInBoundsAccessChain] = 1,    [OpPtrAccessChain] = 1,
        [OpInBoundsPtrAccessChain] = 1, [OpCopyObject] = 1};
    const rf_inst *inst = rf_at(m, body.first);
    uint32_t count = 0;
    for (rf_ref at = body.first; at < body.end; at++, inst++) {
        uint32_t op = inst->op;
        picked[count] = at;
        count += ((rf_op_effects(op) & RF_OPAQUE) | takes_pointer[RF_MIN(op, OpCopyObject + 1)] |
                  (op >= IrLimit)) != 0;
    }
    return count;
}

/* The storage classes in which there may be more to learn from a plain load or store. */
static uint32_t watched_storage(const rf_glsl *g)
{
    return rf_storage_bit(StorageClassPhysicalStorageBuffer) |
           (g->survey.initializes_privates ? rf_storage_bit(StorageClassPrivate) : 0) |
           (g->survey.has_aggregate_varyings ? VARYING_STORAGE : 0);
}

/* Notes the variables of plain loads, stores and chains, and keeps those that may tell more. */
static uint32_t drop_plain_accesses(rf_glsl *g, rf_ref *picked, uint32_t count)
{
    const rf_module *m = g->w.m;
    uint32_t watched = watched_storage(g), kept = 0;
    uint32_t watched_wholes = watched & ~(uint32_t)VARYING_STORAGE;
    for (const rf_ref *at = picked; at < picked + count; at++) {
        const rf_inst *inst = rf_at(m, *at);
        uint32_t form = (uint32_t)inst->count << 16 | inst->op;
        bool is_access = (form == (1 << 16 | OpLoad)) | (form == (2 << 16 | OpStore));
        bool is_chain = (inst->op == OpAccessChain) & (inst->count <= RF_INLINE_ARGS);
        rf_ref pointer = inst->few[0] & rf_mask_if(is_access | is_chain);
        const rf_inst *type = rf_at(m, rf_type_of(m, pointer));
        uint32_t doubts =
            (rf_storage_bit((uint32_t)type->few[0]) & (pointer < 0 ? watched_wholes : watched)) |
            (rf_op(m, type->few[1]) >= OpTypeArray);
        g->survey.traits[-RF_MIN(pointer, 0)] |= RF_GLSL_USED;
        picked[kept] = *at;
        kept += !((is_access & !doubts) | is_chain | (inst->op == OpReturn));
    }
    return kept;
}

static void survey_function(rf_glsl *g, rf_ref function)
{
    rf_body body = rf_body_of(g->w.m, function);
    rf_ref *picked = RF_NEW_RAW(g->w.arena, rf_ref, (size_t)(body.end - body.first));
    uint32_t count = pick_instructions(g->w.m, body, picked);
    if (g->target.vulkan)
        count = drop_plain_accesses(g, picked, count);
    for (uint32_t i = 0; i < count; i++)
        survey_instruction(g, function, picked[i]);
    g->survey.features |= body.features;
}

static void survey_variables(rf_glsl_survey *survey, const rf_module *m)
{
    const uint32_t buffers = 1 << StorageClassUniform | 1 << StorageClassPushConstant |
                             1 << StorageClassStorageBuffer |
                             rf_storage_bit(StorageClassShaderRecordBufferKHR);
    uint32_t initialized = 0, aggregates = 0, count = 0;
    rf_ref *list = RF_NEW_RAW(&m->context->scratch, rf_ref, m->variables.count);
    RF_EACH(const rf_ref, variable, m->variables) {
        const rf_inst *inst = rf_at(m, *variable);
        uint32_t storage = rf_storage_bit((uint32_t)inst->few[0]);
        initialized |= storage * (inst->count > 1);
        aggregates |= storage * (rf_op(m, rf_pointee(m, inst->type)) > OpTypeMatrix);
        list[count] = *variable;
        count += (storage & buffers) != 0;
    }
    survey->buffers = (rf_refs){list, count};
    survey->initializes_outputs = initialized & 1 << StorageClassOutput;
    survey->initializes_privates = initialized & 1 << StorageClassPrivate;
    survey->has_aggregate_varyings = aggregates & VARYING_STORAGE;
}

void rf_glsl_survey_module(rf_glsl *g)
{
    rf_module *m = g->w.m;
    uint32_t count = (uint32_t)(1 - m->lowest);
    uint16_t *room = RF_NEW(g->w.arena, uint16_t, 2 * (size_t)count);
    g->survey = (rf_glsl_survey){room, room + count, count};
    g->functions = rf_call_order(m, &g->entry->function, 1);
    survey_variables(&g->survey, m);
    RF_EACH(const rf_ref, function, g->functions)
        survey_function(g, *function);
    RF_EACH(const rf_ref, variable, g->entry->interface)
        g->survey.traits[-*variable] |= RF_GLSL_LISTED;
}
