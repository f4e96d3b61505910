/* Entry points. Parameters are loaded from input variables, and `return` stores to outputs. */
#include "wgsl/build.h"

#include "wgsl/check.h"

#define VALUE_ROW(name) [WORD_##name - WORD_FIRST_BUILTIN_VALUE]

/* The two linear indices have no row, since they are computed from others. */
static const struct spirv_builtin {
    uint8_t name, capability;
} spirv_builtins[] = {
    VALUE_ROW(vertex_index) = {BuiltInVertexIndex},
    VALUE_ROW(instance_index) = {BuiltInInstanceIndex},
    VALUE_ROW(clip_distances) = {BuiltInClipDistance, CapabilityClipDistance},
    VALUE_ROW(position) = {BuiltInPosition},
    VALUE_ROW(front_facing) = {BuiltInFrontFacing},
    VALUE_ROW(frag_depth) = {BuiltInFragDepth},
    VALUE_ROW(primitive_index) = {BuiltInPrimitiveId, CapabilityGeometry},
    VALUE_ROW(sample_index) = {BuiltInSampleId, CapabilitySampleRateShading},
    VALUE_ROW(sample_mask) = {BuiltInSampleMask},
    VALUE_ROW(local_invocation_id) = {BuiltInLocalInvocationId},
    VALUE_ROW(local_invocation_index) = {BuiltInLocalInvocationIndex},
    VALUE_ROW(global_invocation_id) = {BuiltInGlobalInvocationId},
    VALUE_ROW(workgroup_id) = {BuiltInWorkgroupId},
    VALUE_ROW(num_workgroups) = {BuiltInNumWorkgroups},
    VALUE_ROW(subgroup_invocation_id) = {BuiltInSubgroupLocalInvocationId,
                                         CapabilityGroupNonUniform},
    VALUE_ROW(subgroup_id) = {BuiltInSubgroupId, CapabilityGroupNonUniform},
    VALUE_ROW(num_subgroups) = {BuiltInNumSubgroups, CapabilityGroupNonUniform},
    VALUE_ROW(subgroup_size) = {BuiltInSubgroupSize, CapabilityGroupNonUniform},
};

typedef struct entry_builder {
    wgsl_builder *w;
    rf_entry *entry;
    unsigned stage;
    rf_ref size[3];                          /* Of the workgroup. */
    rf_ref inputs[RF_COUNT(spirv_builtins)]; /* The built-in values loaded so far. */
} entry_builder;

static rf_ref add_io_variable(entry_builder *e, uint32_t storage, rf_ref type, const char *name)
{
    rf_module *m = e->w->m;
    rf_ref variable = rf_add_variable(m, storage, type, RF_NONE, name);
    RF_PUSH(m->arena, e->entry->interface, variable);
    return variable;
}

static rf_ref add_builtin_variable(entry_builder *e, uint32_t storage, unsigned word, rf_ref type,
                                   const char *name)
{
    rf_module *m = e->w->m;
    struct spirv_builtin builtin = spirv_builtins[word - WORD_FIRST_BUILTIN_VALUE];
    bool is_fragment_input = e->stage == WORD_fragment && storage == StorageClassInput;
    rf_ref variable = add_io_variable(
        e, storage, word == WORD_sample_mask ? rf_array_type(m, type, 1, 0) : type, name);
    rf_decorate_with(m, variable, DecorationBuiltIn,
                     word == WORD_position && is_fragment_input ? BuiltInFragCoord : builtin.name);
    if (is_fragment_input && type == RF_U32 && word != WORD_sample_mask)
        rf_decorate(m, variable, DecorationFlat);
    if (builtin.capability)
        rf_require_capability(m, builtin.capability);
    return variable;
}

static void decorate_interpolation(rf_module *m, rf_ref variable, const wgsl_attribute *interpolate)
{
    if (interpolate->names[0] != WORD_perspective)
        rf_decorate(m, variable,
                    interpolate->names[0] == WORD_flat ? DecorationFlat : DecorationNoPerspective);
    if (interpolate->names[1] == WORD_centroid)
        rf_decorate(m, variable, DecorationCentroid);
    if (interpolate->names[1] == WORD_sample) {
        rf_decorate(m, variable, DecorationSample);
        rf_require_capability(m, CapabilitySampleRateShading);
    }
}

static rf_ref add_located_variable(entry_builder *e, uint32_t storage, const wgsl_member *item)
{
    rf_module *m = e->w->m;
    rf_ref variable = add_io_variable(e, storage, wgsl_ir_type(e->w, item->type),
                                      item->name ? item->name->text : NULL);
    if (item->type->scalar == WGSL_F16)
        rf_require_capability(m, CapabilityStorageInputOutput16);
    for (const wgsl_attribute *attribute = item->attributes; attribute; attribute = attribute->next)
        if (attribute->word == WORD_location || attribute->word == WORD_blend_src)
            rf_decorate_with(m, variable,
                             attribute->word == WORD_location ? DecorationLocation
                                                              : DecorationIndex,
                             attribute->number);
        else if (attribute->word == WORD_interpolate &&
                 (storage == StorageClassOutput) == (e->stage == WORD_vertex))
            decorate_interpolation(m, variable, attribute);
    return variable;
}

static void learn_invocation_bounds(entry_builder *e, unsigned word, rf_ref value)
{
    wgsl_builder *w = e->w;
    uint64_t total = 1;
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t size = rf_upper_bound(NULL, w->m, e->size[i]);
        total = RF_MIN(total * size, UINT32_MAX);
        if (word == WORD_local_invocation_id)
            rf_add_bound(&w->bounds, rf_extract(&w->b, value, i), size - 1);
    }
    if (word == WORD_local_invocation_index)
        rf_add_bound(&w->bounds, value, (uint32_t)total - 1);
}

static rf_ref load_builtin_input(entry_builder *e, unsigned word, rf_ref type, const char *name)
{
    wgsl_builder *w = e->w;
    rf_ref *value = &e->inputs[word - WORD_FIRST_BUILTIN_VALUE];
    if (*value)
        return *value;
    rf_ref variable = add_builtin_variable(e, StorageClassInput, word, type, name);
    *value =
        rf_load(&w->b, word == WORD_sample_mask ? rf_chain(&w->b, variable, RF_ARGS(wgsl_u32(w, 0)))
                                                : variable);
    if (word == WORD_local_invocation_id || word == WORD_local_invocation_index)
        learn_invocation_bounds(e, word, *value);
    return *value;
}

/* x + width * (y + height * z), in the grid of workgroups or of all invocations. */
static rf_ref linear_index(entry_builder *e, bool is_of_invocations)
{
    rf_builder *b = &e->w->b;
    rf_ref triple = rf_vector_type(b->m, RF_U32, 3);
    rf_ref id = load_builtin_input(
        e, is_of_invocations ? WORD_global_invocation_id : WORD_workgroup_id, triple, NULL);
    rf_ref groups = load_builtin_input(e, WORD_num_workgroups, triple, NULL),
           index = rf_extract(b, id, 2);
    for (uint32_t i = 2; i--;) {
        index = rf_binary_op(b, OpIMul, index, rf_extract(b, groups, i));
        index = is_of_invocations ? rf_binary_op(b, OpIMul, index, e->size[i]) : index;
        index = rf_binary_op(b, OpIAdd, index, rf_extract(b, id, i));
    }
    return index;
}

static rf_ref load_input(entry_builder *e, const wgsl_member *item)
{
    wgsl_builder *w = e->w;
    const wgsl_type *type = item->type;
    const wgsl_attribute *builtin = wgsl_find_attribute(item->attributes, WORD_builtin);
    if (!builtin)
        return rf_load(&w->b, add_located_variable(e, StorageClassInput, item));
    if (builtin->names[0] == WORD_global_invocation_index ||
        builtin->names[0] == WORD_workgroup_index)
        return linear_index(e, builtin->names[0] == WORD_global_invocation_index);
    return load_builtin_input(e, builtin->names[0], wgsl_ir_type(w, type), item->name->text);
}

static void bind_input(entry_builder *e, const wgsl_decl *parameter)
{
    wgsl_builder *w = e->w;
    const wgsl_type *type = parameter->type;
    if (type->kind != WGSL_STRUCT) {
        rf_wgsl_bind_value(
            w, parameter,
            load_input(e, &(wgsl_member){parameter->name, type, parameter->attributes}));
        return;
    }
    wgsl_place place = wgsl_slot_of(w, parameter)->place = rf_wgsl_split_place(w, parameter);
    for (uint32_t i = 0; i < type->count; i++)
        rf_set(&w->b, (rf_variable)place.base + i, load_input(e, &type->members[i]));
}

static rf_ref add_builtin_output(entry_builder *e, const wgsl_member *item,
                                 const wgsl_attribute *builtin)
{
    rf_module *m = e->w->m;
    rf_ref variable =
        add_builtin_variable(e, StorageClassOutput, builtin->names[0],
                             wgsl_ir_type(e->w, item->type), item->name ? item->name->text : NULL);
    if (wgsl_find_attribute(item->attributes, WORD_invariant))
        rf_decorate(m, variable, DecorationInvariant);
    if (builtin->names[0] == WORD_frag_depth)
        rf_add_mode(m, e->entry, ExecutionModeDepthReplacing, NULL, 0);
    if (builtin->names[1])
        rf_add_mode(m, e->entry,
                    builtin->names[1] == WORD_less ? ExecutionModeDepthLess
                                                   : ExecutionModeDepthGreater,
                    NULL, 0);
    return builtin->names[0] == WORD_sample_mask
               ? rf_chain(&e->w->b, variable, RF_ARGS(rf_u32(m, 0)))
               : variable;
}

static void add_outputs(entry_builder *e, const wgsl_member *item)
{
    if (item->type->kind == WGSL_STRUCT) {
        for (uint32_t i = 0; i < item->type->count; i++)
            add_outputs(e, &item->type->members[i]);
        return;
    }
    const wgsl_attribute *builtin = wgsl_find_attribute(item->attributes, WORD_builtin);
    rf_ref pointer = builtin ? add_builtin_output(e, item, builtin)
                             : add_located_variable(e, StorageClassOutput, item);
    RF_PUSH(e->w->program->arena, e->w->outputs, pointer);
}

/* A struct is never put together only to be taken apart. */
void rf_wgsl_store_outputs(wgsl_builder *w, const wgsl_expr *result)
{
    bool is_struct = result->type->kind == WGSL_STRUCT;
    const wgsl_expr *argument =
        is_struct && result->kind == WGSL_CONSTRUCTOR ? result->operands : NULL;
    wgsl_place place =
        result->kind == WGSL_DECLARED ? wgsl_slot_of(w, result->decl)->place : (wgsl_place){0};
    rf_ref whole =
        argument || place.kind == WGSL_IN_VARIABLES ? RF_NONE : rf_wgsl_build_value(w, result);
    rf_wgsl_spend(w, w->outputs.count / 64);
    for (uint32_t i = 0; i < w->outputs.count; i++) {
        rf_ref value = whole && is_struct ? rf_extract(&w->b, whole, i) : whole;
        if (!whole)
            value = argument ? rf_wgsl_build_value(w, argument)
                             : rf_get(&w->b, (rf_variable)place.base + i);
        rf_store(&w->b, w->outputs.at[i], value);
        argument = argument ? argument->next : NULL;
    }
}

static rf_ref unsigned_size(wgsl_builder *w, const wgsl_expr *size)
{
    if (!size || size->value)
        return wgsl_u32(w, size ? (uint32_t)size->value->at[0].i : 1);
    rf_ref constant = rf_wgsl_build_size(w, size);
    return size->type->scalar == WGSL_U32
               ? constant
               : rf_wgsl_specialized(w->m, RF_U32, RF_ARGS(OpIAdd, constant, wgsl_u32(w, 0)));
}

static void set_workgroup_size(entry_builder *e, const wgsl_decl *decl)
{
    wgsl_builder *w = e->w;
    rf_module *m = w->m;
    const wgsl_expr *size = wgsl_find_attribute(decl->attributes, WORD_workgroup_size)->arguments;
    rf_ref literals[3];
    bool is_known = true;
    for (int i = 0; i < 3; i++, size = size ? size->next : NULL) {
        e->size[i] = unsigned_size(w, size);
        is_known &= rf_is_constant(m, e->size[i]);
        literals[i] = (rf_ref)rf_bits(m, e->size[i]);
    }
    if (is_known) {
        rf_add_mode(m, e->entry, ExecutionModeLocalSize, literals, 3);
    } else if (rf_wgsl_takes_size_ids(w)) {
        e->entry->modes =
            rf_prepend(m, e->entry->modes, ExecutionModeLocalSizeId, RF_FORM_REFS, e->size, 3);
    } else {
        rf_ref all =
            rf_declare(m, OpSpecConstantComposite, rf_vector_type(m, RF_U32, 3), e->size, 3);
        rf_decorate_with(m, all, DecorationBuiltIn, BuiltInWorkgroupSize);
        RF_PUSH(m->arena, m->spec_constants, all);
    }
    const wgsl_attribute *subgroup = wgsl_find_attribute(decl->attributes, WORD_subgroup_size);
    if (subgroup)
        rf_wgsl_report(w->program, RF_WARNING, subgroup->at,
                       "the output cannot hold '@subgroup_size'; ask for that size when creating "
                       "the pipeline");
}

/* What it uses belongs to it, even where no instruction is left that says so. */
static void claim_used_globals(entry_builder *e, wgsl_decls used)
{
    wgsl_builder *w = e->w;
    RF_EACH(wgsl_decl *, decl, used) {
        if ((*decl)->kind == WGSL_OVERRIDE && !(*decl)->initializer && !w->skips.unset_overrides &&
            !w->writes_wgsl)
            rf_wgsl_missing_override(w->program, *decl);
        if ((*decl)->space >= WGSL_UNIFORM)
            RF_PUSH(w->m->arena, e->entry->interface, wgsl_slot_of(w, *decl)->place.base);
    }
}

static void compute_late_globals(wgsl_builder *w, const wgsl_decl *entry)
{
    uint32_t visit = ++w->program->visits;
    RF_EACH(wgsl_decl *, used, entry->function->used)
        (*used)->visit = visit;
    for (const wgsl_decl *decl = w->program->first; decl; decl = decl->next) {
        wgsl_place place = wgsl_slot_of(w, decl)->place;
        rf_wgsl_spend(w, 1);
        if (decl->visit == visit && place.type && decl->initializer && !decl->initializer->value)
            rf_wgsl_store(w, &place, rf_wgsl_build_value(w, decl->initializer));
    }
}

static void write_point_size(entry_builder *e)
{
    rf_ref variable = add_io_variable(e, StorageClassOutput, RF_F32, "point_size");
    rf_decorate_with(e->w->m, variable, DecorationBuiltIn, BuiltInPointSize);
    rf_store(&e->w->b, variable, rf_f32(e->w->m, 1));
}

static void build_entry_body(entry_builder *e, const wgsl_decl *decl, rf_ref zeroing)
{
    wgsl_builder *w = e->w;
    rf_wgsl_begin_body(w, decl, e->entry->function);
    if (w->has_late_globals)
        compute_late_globals(w, decl);
    for (const wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next)
        bind_input(e, parameter);
    w->outputs.count = 0;
    if (decl->type)
        add_outputs(e, &(wgsl_member){NULL, decl->type, decl->function->result_attributes});
    if (e->stage == WORD_vertex && w->skips.point_size)
        write_point_size(e);
    if (zeroing)
        RF_EMIT(&w->b, OpFunctionCall, RF_VOID, zeroing,
                load_builtin_input(e, WORD_local_invocation_index, RF_U32, NULL));
    rf_wgsl_build_statement(w, decl->function->body);
    rf_end_function(&w->b);
}

void rf_wgsl_build_entry(wgsl_builder *w, wgsl_decl *decl)
{
    static const uint8_t models[] = {ExecutionModelVertex, ExecutionModelFragment,
                                     ExecutionModelGLCompute};
    unsigned stage = decl->function->stage;
    rf_ref function = rf_add_function(w->m, RF_VOID, decl->name->text), zeroing = RF_NONE;
    entry_builder e = {
        w, rf_add_entry(w->m, models[stage - WORD_vertex], function, decl->name->text), stage};
    wgsl_decls used = decl->function->used;
    claim_used_globals(&e, used);
    if (stage == WORD_fragment)
        rf_add_mode(w->m, e.entry, ExecutionModeOriginUpperLeft, NULL, 0);
    if (stage == WORD_compute)
        set_workgroup_size(&e, decl);
    if (stage == WORD_compute && !w->skips.uninitialized_workgroup)
        zeroing = rf_wgsl_build_zeroing(w, used, e.size);
    build_entry_body(&e, decl, zeroing);
}
