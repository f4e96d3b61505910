/*   layout(location = 2) out vec2 uv[];
 *   uv[i].y = f;   =>   points.slots[(patch * layout.point_count + i) * layout.point_stride + 8].y
 * = f; */
#include "lower/stage_buffers.h"
#include "ir/copy.h"

enum {
    VERTEX_COUNT,
    VERTEX_STRIDE,
    PATCH_VERTICES,
    POINT_COUNT,
    POINT_STRIDE,
    PATCH_STRIDE,
    IS_TRIANGLE
};

static const char layout_members[][16] = {"vertex_count", "vertex_stride", "patch_vertices",
                                          "point_count",  "point_stride",  "patch_stride",
                                          "is_triangle"};
static const char buffer_names[][2][20] = {{"tessellation", "TessellationLayout"},
                                           {"vertices", "Records"},
                                           {"control_points", "Records"},
                                           {"patches", "Records"},
                                           {"factors", "Factors"}};

enum { MOST_SLOTS_AT_ONCE = 4096 };

/* Where a pointer to an input or output now points. */
typedef struct record_place {
    rf_stage_buffer buffer; /* RF_STAGE_LAYOUT for any other pointer. */
    rf_ref type;
    rf_ref record;          /* Its first slot. RF_NONE for a whole array of vertices. */
    rf_ref slot, component; /* From there. */
    bool compact;           /* An array of floats, four to a slot. */
} record_place;

typedef struct buffering {
    rf_module *m;
    rf_entry *entry;
    rf_ref *buffers;
    rf_ref patch_id;      /* A PrimitiveId of our own, which is not rewritten. */
    record_place *places; /* By old ref - body.first. */
    rf_copier *c;
    rf_builder *b;
    uint32_t slots_moved; /* By the present instruction. */
} buffering;

static rf_ref add_built_in(rf_module *m, uint32_t built_in, const char *name)
{
    rf_ref variable = rf_add_variable(m, StorageClassInput, RF_U32, RF_NONE, name);
    rf_decorate_with(m, variable, DecorationBuiltIn, built_in);
    return variable;
}

static rf_ref layout_value(const buffering *s, uint32_t member)
{
    return rf_load(s->b,
                   rf_chain(s->b, s->buffers[RF_STAGE_LAYOUT], RF_ARGS(rf_u32(s->m, member))));
}

static rf_ref sum_of(const buffering *s, rf_ref a, rf_ref b)
{
    if (rf_is_scalar_constant(s->m, a) && rf_is_scalar_constant(s->m, b))
        return rf_u32(s->m, (uint32_t)(rf_bits(s->m, a) + rf_bits(s->m, b)));
    return rf_binary_op(s->b, OpIAdd, a, b);
}

/* Where the record of a vertex of the present patch starts. */
static rf_ref vertex_record(const buffering *s, rf_stage_buffer buffer, rf_ref vertex)
{
    bool points = buffer == RF_STAGE_POINTS;
    rf_ref count = layout_value(s, points ? POINT_COUNT : PATCH_VERTICES);
    rf_ref first = rf_binary_op(s->b, OpIMul, rf_load(s->b, s->patch_id), count);
    return rf_binary_op(s->b, OpIMul, sum_of(s, first, vertex),
                        layout_value(s, points ? POINT_STRIDE : VERTEX_STRIDE));
}

static rf_ref counted_from_zero(const buffering *s, uint32_t index, uint32_t base)
{
    rf_ref value = rf_load(s->b, add_built_in(s->m, index, NULL));
    return rf_binary_op(s->b, OpISub, value, rf_load(s->b, add_built_in(s->m, base, NULL)));
}

static rf_ref own_record(const buffering *s, rf_stage_buffer buffer)
{
    if (buffer == RF_STAGE_PATCHES)
        return rf_binary_op(s->b, OpIMul, rf_load(s->b, s->patch_id),
                            layout_value(s, PATCH_STRIDE));
    return rf_load(s->b, s->patch_id); /* A vertex stage keeps its record there. */
}

static uint32_t slot_count(const rf_module *m, rf_ref type)
{
    uint32_t count = rf_part_count(m, type), sum = 0;
    if (rf_is_scalar(m, type) || rf_op(m, type) == OpTypeVector)
        return 1;
    if (rf_op(m, type) != OpTypeStruct)
        return count * slot_count(m, rf_part_type(m, type, 0));
    for (uint32_t i = 0; i < count && sum < MOST_SLOTS_AT_ONCE; i++)
        sum += slot_count(m, rf_part_type(m, type, i));
    return sum;
}

/* Applies the decorations of a variable or a member. */
static void locate(const buffering *s, record_place *place, rf_ref holder)
{
    rf_module *m = s->m;
    int64_t location = rf_decoration_value(m, holder, DecorationLocation);
    int64_t component = rf_decoration_value(m, holder, DecorationComponent);
    int64_t built_in = rf_decoration_value(m, holder, DecorationBuiltIn);
    if (location != RF_ABSENT)
        place->slot = rf_u32(m, RF_SLOT_LOCATIONS + (uint32_t)location);
    if (component != RF_ABSENT)
        place->component = rf_u32(m, (uint32_t)component);
    if (built_in == RF_ABSENT)
        return;
    static const uint8_t slots[] = {[BuiltInPosition] = RF_SLOT_POSITION,
                                    [BuiltInPointSize] = RF_SLOT_POINT_SIZE,
                                    [BuiltInClipDistance] = RF_SLOT_CLIP_DISTANCES,
                                    [BuiltInCullDistance] = RF_SLOT_CULL_DISTANCES,
                                    [BuiltInTessLevelOuter] = RF_SLOT_OUTER_LEVELS,
                                    [BuiltInTessLevelInner] = RF_SLOT_INNER_LEVELS};
    if (built_in > BuiltInCullDistance && built_in != BuiltInTessLevelOuter &&
        built_in != BuiltInTessLevelInner)
        rf_refuse(m, holder, "the built-in %s cannot pass between tessellation stages",
                  rf_enumerant_name(KindBuiltIn, (uint32_t)built_in));
    place->slot = rf_u32(m, slots[built_in]);
    place->compact = true;
}

static record_place step_into(const buffering *s, record_place place, rf_ref index)
{
    rf_module *m = s->m;
    rf_ref whole = place.type;
    bool is_constant = rf_is_scalar_constant(m, index);
    uint32_t i = is_constant ? (uint32_t)rf_bits(m, index) : 0;
    if (is_constant)
        index = rf_u32(m, i);
    else if (rf_width(m, rf_type_of(m, index)) != 32)
        index = RF_EMIT(s->b, OpUConvert, RF_U32, index);
    index = rf_bitcast(s->b, RF_U32, index);
    place.type = rf_part_type(m, whole, i);
    if (!place.record) {
        place.record = vertex_record(s, place.buffer, index);
    } else if (rf_op(m, whole) == OpTypeVector) {
        place.component = sum_of(s, place.component, index);
    } else if (place.compact) {
        rf_ref four = rf_u32(m, 4);
        place.slot = sum_of(s, place.slot, rf_binary_op(s->b, OpUDiv, index, four));
        place.component = rf_binary_op(s->b, OpUMod, index, four);
    } else if (rf_op(m, whole) != OpTypeStruct) {
        rf_ref stride = rf_u32(m, slot_count(m, place.type));
        place.slot = sum_of(s, place.slot, rf_binary_op(s->b, OpIMul, index, stride));
    } else {
        uint32_t known = i; /* The nearest member that says where it is. */
        while (known && !rf_find_decoration(m, rf_member(m, whole, known), DecorationLocation) &&
               !rf_find_decoration(m, rf_member(m, whole, known), DecorationBuiltIn))
            known--;
        locate(s, &place, rf_member(m, whole, known));
        for (; known < i; known++)
            place.slot =
                sum_of(s, place.slot, rf_u32(m, slot_count(m, rf_part_type(m, whole, known))));
        place.component = rf_u32(m, 0);
        locate(s, &place, rf_member(m, whole, i));
    }
    return place;
}

static bool has_patch_members(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeStruct && rf_part_count(m, type) &&
           rf_find_decoration(m, rf_member(m, type, 0), DecorationPatch);
}

static rf_stage_buffer buffer_of(const buffering *s, rf_ref variable)
{
    const rf_module *m = s->m;
    uint32_t storage = rf_storage(m, rf_type_of(m, variable)), model = s->entry->model;
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    bool reads = storage == StorageClassInput && model != ExecutionModelVertex;
    bool writes = storage == StorageClassOutput && model != ExecutionModelTessellationEvaluation;
    bool is_level = built_in == BuiltInTessLevelOuter || built_in == BuiltInTessLevelInner;
    if (!writes && (!reads || (built_in > BuiltInCullDistance && !is_level)))
        return RF_STAGE_LAYOUT;
    if (is_level || rf_find_decoration(m, variable, DecorationPatch) ||
        has_patch_members(m, rf_without_arrays(m, rf_pointee(m, rf_type_of(m, variable)))))
        return RF_STAGE_PATCHES;
    bool is_control = model == ExecutionModelTessellationControl;
    return model == ExecutionModelVertex || (is_control && reads) ? RF_STAGE_VERTICES
                                                                  : RF_STAGE_POINTS;
}

static record_place place_of_pointer(const buffering *s, rf_ref old)
{
    if (old > 0)
        return s->places[old - s->c->from.body.first];
    record_place place = {rf_op(s->m, old) == OpVariable ? buffer_of(s, old) : RF_STAGE_LAYOUT};
    if (!place.buffer)
        return place;
    place.type = rf_pointee(s->m, rf_type_of(s->m, old));
    place.slot = place.component = rf_u32(s->m, 0);
    if (place.buffer == RF_STAGE_PATCHES || s->entry->model == ExecutionModelVertex)
        place.record = own_record(s, place.buffer);
    else if (!rf_is_array(s->m, place.type))
        rf_refuse(s->m, old,
                  "a tessellation input or output must be an array of vertices, or Patch");
    locate(s, &place, old);
    return place;
}

/* The pointer to a whole slot, or to one of the leaf's components. */
static rf_ref slot_pointer(buffering *s, record_place place, bool whole, uint32_t component)
{
    rf_ref path[] = {rf_u32(s->m, 0), sum_of(s, place.record, place.slot),
                     sum_of(s, place.component, rf_u32(s->m, component))};
    if (++s->slots_moved > MOST_SLOTS_AT_ONCE * 4 || rf_width(s->m, place.type) > 32)
        rf_refuse(s->m, s->entry->function, "a tessellation input or output is too large");
    return rf_chain(s->b, s->buffers[place.buffer], path, whole ? 2 : 3);
}

/* Between a leaf's own type and floats. Narrow types are widened; integers keep their bits. */
static rf_ref convert_leaf(const buffering *s, rf_ref value, rf_ref type)
{
    rf_module *m = s->m;
    rf_ref from = rf_type_of(m, value), words = rf_shaped_like(m, RF_I32, type);
    if (rf_width(m, from) == rf_width(m, type))
        return rf_bitcast(s->b, type, value);
    if (rf_is_float(m, from) && rf_is_float(m, type))
        return RF_EMIT(s->b, OpFConvert, type, value);
    if (rf_is_float(m, from))
        return RF_EMIT(s->b, OpSConvert, type, rf_bitcast(s->b, words, value));
    return rf_bitcast(s->b, type, RF_EMIT(s->b, OpSConvert, words, value));
}

static bool is_record_leaf(const rf_module *m, rf_ref type)
{
    return rf_is_scalar(m, type) || rf_op(m, type) == OpTypeVector;
}

static rf_ref load_record(buffering *s, record_place place)
{
    rf_module *m = s->m;
    bool is_leaf = is_record_leaf(m, place.type);
    uint32_t count = is_leaf ? rf_components(m, place.type) : rf_part_count(m, place.type);
    if (is_leaf && (count == 4 || count == 1))
        return convert_leaf(s, rf_load(s->b, slot_pointer(s, place, count == 4, 0)), place.type);
    if (is_leaf) {
        rf_ref slot = rf_load(s->b, slot_pointer(s, place, true, 0)),
               first = (rf_ref)rf_bits(m, place.component);
        rf_ref args[] = {slot, slot, first & 3, (first + 1) & 3, (first + 2) & 3};
        return convert_leaf(
            s, rf_emit(s->b, OpVectorShuffle, rf_vector_type(m, RF_F32, count), args, 2 + count),
            place.type);
    }
    if (count > MOST_SLOTS_AT_ONCE || (!count && rf_is_array(m, place.type)))
        rf_refuse(m, s->entry->function, "a tessellation input or output has no usable length");
    rf_ref *parts = RF_NEW_RAW(&m->context->scratch, rf_ref, count);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref index = rf_u32(m, i);
        if (!place.record) { /* An array of vertices may be declared longer than the patch. */
            rf_ref length =
                layout_value(s, place.buffer == RF_STAGE_POINTS ? POINT_COUNT : PATCH_VERTICES);
            index = rf_binary_op(s->b, OpGlslUMin, index,
                                 rf_binary_op(s->b, OpISub, length, rf_u32(m, 1)));
        }
        parts[i] = load_record(s, step_into(s, place, index));
    }
    return rf_emit(s->b, OpCompositeConstruct, place.type, parts, count);
}

static void store_record(buffering *s, record_place place, rf_ref value)
{
    rf_module *m = s->m;
    uint32_t count = rf_components(m, place.type);
    if (is_record_leaf(m, place.type) && (count == 4 || count == 1)) {
        rf_ref floats = convert_leaf(s, value, rf_shaped_like(m, RF_F32, place.type));
        rf_store(s->b, slot_pointer(s, place, count == 4, 0), floats);
        return;
    }
    for (uint32_t i = 0; i < rf_part_count(m, place.type); i++)
        store_record(s, step_into(s, place, rf_u32(m, i)), rf_extract(s->b, value, i));
}

/* The built-ins that the layout provides, or RF_NONE. */
static rf_ref derived_built_in(const buffering *s, rf_ref pointer)
{
    int64_t built_in = rf_decoration_value(s->m, pointer, DecorationBuiltIn);
    bool is_control = s->entry->model == ExecutionModelTessellationControl;
    if (built_in == BuiltInPatchVertices)
        return layout_value(s, is_control ? PATCH_VERTICES : POINT_COUNT);
    if (built_in != BuiltInPrimitiveId)
        return RF_NONE;
    rf_ref vertices = layout_value(s, VERTEX_COUNT);
    rf_ref patches = rf_binary_op(s->b, OpUDiv, vertices, layout_value(s, PATCH_VERTICES));
    return rf_binary_op(s->b, OpUMod, rf_load(s->b, s->patch_id), patches);
}

static void meet_invocations(const buffering *s)
{
    rf_ref scope = rf_u32(s->m, ScopeWorkgroup);
    uint32_t semantics = MemorySemanticsAcquireReleaseMask | MemorySemanticsUniformMemoryMask;
    RF_EMIT(s->b, OpControlBarrier, RF_NONE, scope, scope, rf_u32(s->m, semantics));
}

/* Only the first invocation of the patch runs what follows, until rf_end. */
static void begin_first_invocation(const buffering *s)
{
    rf_ref invocation = rf_load(s->b, add_built_in(s->m, BuiltInInvocationId, "invocation"));
    rf_begin_if(s->b, rf_compare(s->b, OpIEqual, invocation, rf_u32(s->m, 0)), 0);
}

static bool copy_records(buffering *s, rf_ref old_target, rf_ref old_source)
{
    record_place target = place_of_pointer(s, old_target), source = place_of_pointer(s, old_source);
    if (!target.buffer && !source.buffer)
        return false;
    rf_ref value =
        source.buffer ? load_record(s, source) : rf_load(s->b, rf_mapped(s->c, old_source));
    if (target.buffer)
        store_record(s, target, value);
    else
        rf_store(s->b, rf_mapped(s->c, old_target), value);
    return true;
}

static void access_record(buffering *s, rf_ref old, record_place place)
{
    const rf_inst *inst = rf_at(s->m, old);
    if (rf_is_chain(inst->op) || inst->op == OpCopyObject) {
        for (uint32_t i = 1; i < inst->count; i++)
            place = step_into(s, place, rf_mapped_arg(s->c, old, i));
        s->places[old - s->c->from.body.first] = place;
    } else if (inst->op == OpLoad) {
        rf_map(s->c, old, rf_suggest_name(s->b, load_record(s, place), inst->name));
    } else if (inst->op == OpStore) {
        store_record(s, place, rf_mapped_arg(s->c, old, 1));
    } else {
        rf_refuse(s->m, old, "a tessellation input or output can only be loaded and stored");
    }
}

static bool buffer_access(rf_copier *c, rf_ref old)
{
    buffering *s = c->user;
    const rf_inst *inst = rf_at(c->m, old);
    if (inst->op == OpControlBarrier && s->entry->model == ExecutionModelTessellationControl) {
        meet_invocations(s);
        return true;
    }
    rf_ref pointer = inst->count && !rf_is_literal(inst, 0) ? rf_args(inst)[0] : RF_NONE;
    if (!pointer || !rf_is_pointer(c->m, rf_type_of(c->m, pointer)))
        return false;
    s->slots_moved = 0;
    if (inst->op == OpCopyMemory)
        return copy_records(s, pointer, rf_args(inst)[1]);
    rf_ref derived = inst->op == OpLoad ? derived_built_in(s, pointer) : RF_NONE;
    record_place place = place_of_pointer(s, pointer);
    if (derived)
        rf_map(c, old, rf_bitcast(&c->b, inst->type, derived));
    else if (place.buffer)
        access_record(s, old, place);
    return derived || place.buffer;
}

static void store_initializers(buffering *s)
{
    bool is_control = s->entry->model == ExecutionModelTessellationControl;
    for (uint32_t i = 0; i < s->m->variables.count; i++) {
        rf_ref variable = s->m->variables.at[i];
        if (rf_at(s->m, variable)->count < 2 || !buffer_of(s, variable))
            continue;
        if (is_control)
            begin_first_invocation(s);
        store_record(s, place_of_pointer(s, variable), rf_arg(s->m, variable, 1));
        if (is_control) {
            rf_end(s->b);
            meet_invocations(s);
        }
    }
}

static void begin_buffering(rf_copier *c)
{
    buffering *s = c->user;
    s->c = c;
    s->b = &c->b;
    s->places = RF_NEW(&s->m->context->scratch, record_place,
                       (size_t)(c->from.body.end - c->from.body.first));
    if (c->from.function != s->entry->function)
        return;
    if (s->entry->model == ExecutionModelVertex) {
        rf_ref instance = counted_from_zero(s, BuiltInInstanceIndex, BuiltInBaseInstance);
        rf_ref first = rf_binary_op(s->b, OpIMul, instance, layout_value(s, VERTEX_COUNT));
        rf_ref vertex =
            sum_of(s, first, counted_from_zero(s, BuiltInVertexIndex, BuiltInBaseVertex));
        rf_store(s->b, s->patch_id,
                 rf_binary_op(s->b, OpIMul, vertex, layout_value(s, VERTEX_STRIDE)));
    }
    store_initializers(s);
}

static void store_factor(buffering *s, rf_ref first, uint32_t factor, uint32_t slot, uint32_t level)
{
    rf_module *m = s->m;
    record_place place = {RF_STAGE_PATCHES, RF_F32, own_record(s, RF_STAGE_PATCHES),
                          rf_u32(m, slot), rf_u32(m, level)};
    rf_ref path[] = {rf_u32(m, 0), sum_of(s, first, rf_u32(m, factor))};
    rf_ref half = RF_EMIT(s->b, OpFConvert, rf_float_type(m, 16), load_record(s, place));
    rf_store(s->b, rf_chain(s->b, s->buffers[RF_STAGE_FACTORS], path, 2), half);
}

/* A new entry function, which calls the old one and then hands the levels to the tessellator. */
static void add_factor_stores(buffering *s)
{
    rf_module *m = s->m;
    rf_builder b;
    rf_ref inner = s->entry->function;
    s->b = &b;
    s->entry->function = rf_add_function(m, RF_VOID, s->entry->name);
    rf_edit(m, inner)->name = "control";
    rf_begin_function(&b, m, s->entry->function, true);
    RF_EMIT(&b, OpFunctionCall, RF_VOID, inner);
    meet_invocations(s);
    begin_first_invocation(s);
    rf_begin_if(&b, rf_compare(&b, OpINotEqual, layout_value(s, IS_TRIANGLE), rf_u32(m, 0)), 0);
    for (uint32_t edges = 3; edges <= 4; edges++) {
        uint32_t count = 2 * edges - 2;
        rf_ref first = rf_binary_op(&b, OpIMul, rf_load(&b, s->patch_id), rf_u32(m, count));
        for (uint32_t i = 0; i < count; i++)
            store_factor(s, first, i, i < edges ? RF_SLOT_OUTER_LEVELS : RF_SLOT_INNER_LEVELS,
                         i % edges);
        if (edges == 3)
            rf_begin_else(&b);
    }
    rf_end(&b);
    rf_end(&b);
    rf_end_function(&b);
}

static rf_ref block_type(rf_module *m, rf_stage_buffer buffer)
{
    rf_ref members[RF_COUNT(layout_members)];
    uint32_t count = buffer == RF_STAGE_LAYOUT ? RF_COUNT(layout_members) : 1;
    for (uint32_t i = 0; i < count; i++) {
        if (buffer == RF_STAGE_LAYOUT)
            members[i] = rf_new_member(m, RF_U32, layout_members[i]);
        else if (buffer == RF_STAGE_FACTORS)
            members[i] = rf_new_member(m, rf_array_type(m, rf_float_type(m, 16), 0, 2), "levels");
        else
            members[i] =
                rf_new_member(m, rf_array_type(m, rf_vector_type(m, RF_F32, 4), 0, 16), "slots");
        rf_decorate_with(m, members[i], DecorationOffset, 4 * i);
    }
    rf_ref block = rf_new_struct(m, members, count, buffer_names[buffer][1]);
    rf_decorate(m, block, DecorationBlock);
    return block;
}

static void declare_stage_buffers(buffering *s)
{
    rf_module *m = s->m;
    rf_ref records = block_type(m, RF_STAGE_VERTICES);
    uint32_t model = s->entry->model;
    for (rf_stage_buffer i = 0; i < RF_STAGE_BUFFER_COUNT; i++) {
        bool has_records = i != RF_STAGE_LAYOUT && i != RF_STAGE_FACTORS;
        s->buffers[i] =
            rf_add_variable(m, i ? StorageClassStorageBuffer : StorageClassUniform,
                            has_records ? records : block_type(m, i), RF_NONE, buffer_names[i][0]);
        if (model == ExecutionModelTessellationEvaluation ||
            (model == ExecutionModelTessellationControl && i == RF_STAGE_VERTICES))
            rf_decorate(m, s->buffers[i], DecorationNonWritable);
    }
    s->patch_id = model == ExecutionModelVertex
                      ? rf_add_variable(m, StorageClassPrivate, RF_U32, RF_NONE, "record")
                      : add_built_in(m, BuiltInPrimitiveId, "patch");
}

void rf_lower_to_stage_buffers(rf_module *m, rf_entry *entry, bool folds,
                               rf_ref buffers[RF_STAGE_BUFFER_COUNT])
{
    buffering s = {m, entry, buffers};
    declare_stage_buffers(&s);
    rf_run_pass(
        m, &(rf_pass){"stage-buffers", buffer_access, begin_buffering, .user = &s, .folds = folds});
    if (entry->model == ExecutionModelTessellationControl)
        add_factor_stores(&s);
    rf_refs *lists[] = {&m->variables, &entry->interface};
    for (size_t i = 0; i < RF_COUNT(lists); i++) {
        rf_refs kept = {0};
        RF_EACH(const rf_ref, variable, *lists[i])
            if (!buffer_of(&s, *variable))
                RF_PUSH(m->arena, kept, *variable);
        *lists[i] = kept;
    }
}
