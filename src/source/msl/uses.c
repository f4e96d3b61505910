/* One walk over the code, before anything is declared: which globals each function needs, and what
 * is done with each texture and pointer, since MSL's types say so and SPIR-V's do not. */
#include "source/msl/writer.h"

static void need_global(rf_msl *s, rf_words *needs, uint32_t index)
{
    rf_msl_global *global = &s->globals.at[index];
    global->used = true;
    if (global->stamp != s->stamp)
        RF_PUSH(s->w.arena, *needs, index);
    global->stamp = s->stamp;
}

/* The variable or parameter that a handle comes from, or one that must have the same type. */
static rf_ref handle_source(const rf_msl *s, rf_ref handle)
{
    for (;;) {
        uint32_t op = rf_op(s->m, handle);
        if (op == OpLoad || op == OpSampledImage || op == OpImage || op == OpCopyObject ||
            op == OpImageTexelPointer || op == OpCompositeExtract || rf_is_chain(op))
            handle = rf_arg(s->m, handle, 0);
        else if (s->facts[handle].same)
            handle = s->facts[handle].same;
        else
            return handle;
    }
}

uint32_t rf_msl_handle_uses(const rf_msl *s, rf_ref handle)
{
    return s->facts[handle_source(s, handle)].uses;
}

static void use_handle(rf_msl *s, rf_ref handle, uint32_t uses)
{
    s->facts[handle_source(s, handle)].uses |= uses;
}

static void note_call(rf_msl *s, const rf_inst *call, rf_words *needs)
{
    const rf_module *m = s->m;
    rf_ref callee = rf_args(call)[0];
    RF_EACH(const uint32_t, global, s->needs[s->facts[callee].index])
        need_global(s, needs, *global);
    for (uint32_t i = 1; i < call->count; i++) {
        rf_ref argument = rf_args(call)[i], type = rf_type_of(m, argument);
        if (!rf_is_handle(m, rf_op(m, type) == OpTypePointer ? rf_pointee(m, type) : type))
            continue;
        rf_ref outer = handle_source(s, argument);
        rf_ref inner = handle_source(s, rf_body_of(m, callee).first + (rf_ref)i - 1);
        if (outer == inner)
            continue;
        s->facts[outer].same = inner;
        s->facts[inner].uses |=
            s->facts[outer].uses & (RF_MSL_COMPARED | RF_MSL_READ | RF_MSL_WRITTEN);
    }
}

static void note_image_read(rf_msl *s, rf_ref image, rf_words *needs)
{
    rf_ref type = rf_image_type_in(s->m, rf_type_of(s->m, image));
    use_handle(s, image, RF_MSL_READ);
    if (rf_arg(s->m, type, RF_IMAGE_DIM) == DimSubpassData && !s->options->framebuffer_fetch)
        need_global(s, needs, RF_MSL_FRAG_COORD);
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

static void note_operation(rf_msl *s, rf_ref ref, rf_words *needs)
{
    const rf_inst *inst = rf_at(s->m, ref);
    rf_ref first = rf_args(inst)[0];
    switch (inst->op) {
    case OpFunctionCall:
        note_call(s, inst, needs);
        break;
    case OpImageSampleDrefImplicitLod:
    case OpImageSampleDrefExplicitLod:
    case OpImageSampleProjDrefImplicitLod:
    case OpImageSampleProjDrefExplicitLod:
    case OpImageDrefGather:
    case OpImageSparseSampleDrefImplicitLod:
    case OpImageSparseSampleDrefExplicitLod:
    case OpImageSparseDrefGather:
        use_handle(s, first, RF_MSL_COMPARED);
        break;
    case OpImageRead:
    case OpImageSparseRead:
        note_image_read(s, first, needs);
        break;
    case OpStore:
        s->facts[rf_pointer_root(s->m, first)].uses |= RF_MSL_WRITTEN;
        break;
    case OpImageWrite:
        use_handle(s, first, RF_MSL_WRITTEN);
        break;
    case OpImageTexelPointer:
        use_handle(s, first, RF_MSL_READ | RF_MSL_WRITTEN);
        break;
    case OpGlslInterpolateAtCentroid:
    case OpGlslInterpolateAtSample:
    case OpGlslInterpolateAtOffset:
        s->facts[rf_pointer_root(s->m, first)].uses |= RF_MSL_INTERPOLATED;
        need_global(s, needs, RF_MSL_IN);
        break;
    case OpArrayLength:
        expose_buffer_index(s->m, ref);
        need_global(s, needs, RF_MSL_BUFFER_SIZES);
        break;
    case OpSetMeshOutputsEXT:
        need_global(s, needs, RF_MSL_MESH_COUNTS);
        break;
    case OpEmitMeshTasksEXT:
        need_global(s, needs, RF_MSL_GRID);
        break;
    default:
        if (rf_msl_needs_lane(s->m, inst))
            need_global(s, needs, RF_MSL_LANE);
        if (rf_msl_needs_lane_count(inst))
            need_global(s, needs, RF_MSL_LANE_COUNT);
    }
}

static void note_operands(rf_msl *s, const rf_inst *inst, rf_words *needs)
{
    const rf_module *m = s->m;
    const rf_ref *args = rf_args(inst);
    bool accesses = (inst->op == OpLoad && !rf_msl_must_reload(s, inst)) || inst->op == OpStore ||
                    inst->op == OpArrayLength || rf_is_chain(inst->op);
    for (uint32_t i = 0; i < inst->count; i++) {
        if (rf_is_literal(inst, i))
            continue;
        uint32_t op = rf_op(m, args[i]);
        if (op == OpVariable && args[i] < 0 && s->facts[args[i]].index)
            need_global(s, needs, s->facts[args[i]].index);
        else if (!rf_is_chain(op))
            continue;
        if (accesses && i == 0)
            continue;
        s->facts[args[i]].uses |= RF_MSL_ADDRESSED;
        s->facts[rf_pointer_root(m, args[i])].uses |= RF_MSL_ADDRESSED;
        s->has_odd_places = true;
    }
}

static void note_function(rf_msl *s, uint32_t index)
{
    rf_body body = rf_body_of(s->m, s->functions.at[index]);
    s->facts[s->functions.at[index]].index = index;
    s->stamp++;
    for (rf_ref at = body.first; at < body.end; at++) {
        const rf_inst *inst = rf_at(s->m, at);
        if (!inst->count || (inst->op == OpExtInst && rf_is_debug(s->m, inst)))
            continue;
        note_operands(s, inst, &s->needs[index]);
        if (inst->op == OpFunctionCall || inst->op == OpStore || inst->op > OpCompositeExtract ||
            inst->op == OpArrayLength || inst->op == OpImageTexelPointer)
            note_operation(s, at, &s->needs[index]);
    }
}

/* An array's length, and all that it is computed from, must be known to the C++ compiler. */
static void note_lengths(rf_msl *s)
{
    const rf_module *m = s->m;
    for (rf_ref at = m->lowest; at < 0; at++) {
        const rf_inst *inst = rf_at(m, at);
        if (inst->op == OpTypeArray)
            s->facts[inst->few[1]].uses |= RF_MSL_MACRO;
        for (uint32_t i = 0; s->facts[at].uses & RF_MSL_MACRO && i < inst->count; i++)
            if (!rf_is_literal(inst, i))
                s->facts[rf_args(inst)[i]].uses |= RF_MSL_MACRO;
    }
}

void rf_msl_find_uses(rf_msl *s)
{
    const rf_module *m = s->m;
    rf_arena *arena = s->w.arena;
    s->facts = RF_NEW(arena, rf_msl_fact, (size_t)(m->end - m->lowest)) - m->lowest;
    s->needs = RF_NEW(arena, rf_words, s->functions.count);
    s->globals.count = RF_MSL_FIRST_VARIABLE + m->variables.count;
    s->globals.capacity = s->globals.count + RF_MSL_MOST_ATTRIBUTES;
    s->globals.at = RF_NEW_RAW(arena, rf_msl_global, s->globals.capacity);
    memset(s->globals.at, 0, s->globals.count * sizeof *s->globals.at);
    for (uint32_t i = 0; i < m->variables.count; i++) {
        s->globals.at[RF_MSL_FIRST_VARIABLE + i].variable = m->variables.at[i];
        s->facts[m->variables.at[i]].index = RF_MSL_FIRST_VARIABLE + i;
    }
    for (uint32_t i = 0; i < s->functions.count; i++)
        note_function(s, i);
    if (m->spec_constants.count)
        note_lengths(s);
}
