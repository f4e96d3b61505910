/* Declares the variables that are not inputs or outputs, and gives resources their registers. */
#include "source/hlsl/writer.h"

enum { FIRST_MODEL_WITH_SPACES = 51, OVERLAP_SEARCH = 64 };

/* Registers. */

typedef struct hlsl_register {
    char kind; /* b, t, u or s. */
    uint32_t space, index;
} hlsl_register;

static uint32_t binding_number(const rf_module *m, rf_ref variable, uint32_t decoration)
{
    return (uint32_t)RF_MAX(rf_decoration_value(m, variable, decoration), 0);
}

/* Zero if the array has no end. */
static uint32_t register_count(rf_module *m, rf_ref type)
{
    uint64_t count = 1;
    for (; rf_is_array(m, type) && count <= UINT16_MAX; type = rf_part_type(m, type, 0)) {
        rf_ref length = rf_op(m, type) == OpTypeArray ? rf_default_value(m, rf_arg(m, type, 1)) : 0;
        count *= length ? (uint32_t)rf_bits(m, length) : 0;
    }
    return (uint32_t)RF_MIN(count, INT32_MAX);
}

/* What has no binding goes after all of set 0, in the order of declaration. */
static void find_free_bindings(rf_hlsl *s)
{
    rf_module *m = s->m;
    RF_EACH(const rf_ref, variable, m->variables) {
        int64_t binding = rf_decoration_value(m, *variable, DecorationBinding);
        if (binding == RF_ABSENT || binding_number(m, *variable, DecorationDescriptorSet))
            continue;
        uint32_t count = register_count(m, rf_hlsl_held(s, *variable));
        s->next_free_binding = RF_MAX(s->next_free_binding, (uint32_t)binding + RF_MAX(count, 1));
    }
}

static rf_probe probe_register(const rf_hlsl *s, hlsl_register at)
{
    return rf_table_probe(&s->registers, rf_hash_word(at.space << 8 | (uint8_t)at.kind, at.index));
}

static rf_ref register_owner(const rf_hlsl *s, hlsl_register at)
{
    rf_probe probe = probe_register(s, at);
    for (uint32_t value; (value = rf_table_next(&s->registers, &probe));)
        if (binding_number(s->m, -(rf_ref)value, DecorationBinding) == at.index &&
            binding_number(s->m, -(rf_ref)value, DecorationDescriptorSet) == at.space)
            return -(rf_ref)value;
    return RF_NONE;
}

static void check_register_limit(rf_hlsl *s, rf_ref variable, hlsl_register at)
{
    uint32_t limit = at.kind == 'b' ? 14 : at.kind == 's' ? 16 : at.kind == 'u' ? 64 : 128;
    uint32_t count = variable ? register_count(s->m, rf_hlsl_held(s, variable)) : 1;
    if (at.space)
        rf_hlsl_require(s, variable, FIRST_MODEL_WITH_SPACES, "sets other than 0");
    if (!count || (uint64_t)at.index + count > limit)
        rf_hlsl_require(s, variable, FIRST_MODEL_WITH_SPACES, "so many registers");
}

static void put_register_at(rf_hlsl *s, rf_ref variable, hlsl_register at, const char *name,
                            const char *role)
{
    check_register_limit(s, variable, at);
    rf_print(&s->w.out, " : register(%c%u", at.kind, at.index);
    if (s->model >= FIRST_MODEL_WITH_SPACES)
        rf_print(&s->w.out, ", space%u", at.space);
    rf_put_char(&s->w.out, ')');
    rf_note_slot(s->w.reflector, variable, RF_NONE,
                 (rf_reflected_slot){name, role, .space = (char[]){at.kind, '\0'}, .set = at.space,
                                     .index = at.index});
}

static hlsl_register register_of(const rf_hlsl *s, rf_ref variable, char kind)
{
    return (hlsl_register){kind, binding_number(s->m, variable, DecorationDescriptorSet),
                           binding_number(s->m, variable, DecorationBinding)};
}

static void warn_of_overlap(rf_hlsl *s, rf_ref variable, rf_ref other, hlsl_register at)
{
    rf_report(s->m->context, RF_WARNING, rf_offset_of(s->m, variable),
              "'%s' and '%s' both take register %c%u of space %u, which Direct3D's compilers "
              "refuse; move one with the binding map",
              rf_text_of(&s->w, variable), rf_text_of(&s->w, other), at.kind, at.index, at.space);
}

static void put_register(rf_hlsl *s, rf_ref variable, char kind, const char *name, const char *role)
{
    hlsl_register at = register_of(s, variable, kind);
    rf_ref other = register_owner(s, at);
    if (other)
        warn_of_overlap(s, variable, other, at);
    else
        rf_table_insert(s->w.arena, &s->registers, probe_register(s, at), (uint32_t)-variable);
    put_register_at(s, variable, at, name, role);
}

/* An array is one binding, but as many registers as it has elements. */
static void check_array_overlap(rf_hlsl *s, rf_ref variable)
{
    uint32_t count = register_count(s->m, rf_hlsl_held(s, variable));
    for (const char *kind = "btus"; count != 1 && *kind; kind++) {
        hlsl_register at = register_of(s, variable, *kind);
        if (register_owner(s, at) != variable)
            continue;
        for (uint32_t i = 1; i < OVERLAP_SEARCH && i != count; i++) {
            at.index++;
            if (register_owner(s, at)) {
                warn_of_overlap(s, variable, register_owner(s, at), at);
                return;
            }
        }
    }
}

/* Resources. */

static void put_resource(rf_hlsl *s, rf_ref variable, const char *type, char kind, const char *name,
                         const char *role)
{
    bool coherent = rf_find_decoration(s->m, variable, DecorationCoherent) ||
                    rf_find_decoration(s->m, variable, DecorationVolatile) ||
                    s->m->memory_model == MemoryModelVulkan;
    rf_print(&s->w.out, "%s%s %s", kind == 'u' && coherent ? "globallycoherent " : "", type, name);
    rf_put_dimensions(&s->w, rf_hlsl_held(s, variable));
    put_register(s, variable, kind, name, role);
    rf_put(&s->w.out, ";\n");
}

static const char *resource_name(rf_hlsl *s, rf_ref variable, const char *fallback)
{
    const char *own = rf_at(s->m, variable)->name;
    const char *of_type = rf_at(s->m, rf_without_arrays(s->m, rf_hlsl_held(s, variable)))->name;
    const char *name = rf_claim_global(&s->w.names, own && *own ? own : of_type, fallback);
    rf_set_text(&s->w, variable, name);
    return name;
}

static void declare_handle(rf_hlsl *s, rf_ref variable, rf_ref type)
{
    uint32_t op = rf_op(s->m, type);
    const char *name = resource_name(s, variable, op == OpTypeSampler ? "samp" : "tex");
    if (op == OpTypeSampler) {
        put_resource(s, variable, rf_hlsl_sampler_type(s, variable), 's', name, NULL);
        return;
    }
    put_resource(s, variable, rf_text_of(&s->w, type),
                 rf_hlsl_is_storage_image(s->m, type) ? 'u' : 't', name, NULL);
    if (op != OpTypeSampledImage)
        return;
    const char *twin = rf_hlsl_claim(s, rf_hlsl_join(s, name, '_', "sampler"));
    rf_hlsl_fact_of(s, variable)->twin = twin;
    if (rf_arg(s->m, rf_arg(s->m, type, 0), RF_IMAGE_DIM) != DimBuffer)
        put_resource(s, variable, rf_hlsl_sampler_type(s, variable), 's', twin, "sampler");
}

/* Variables that are views of one buffer share its declaration, since it has no type. */
static void declare_raw_buffer(rf_hlsl *s, rf_ref variable)
{
    if (s->options->read_only_as_uav)
        rf_hlsl_fact_of(s, variable)->flags &= ~(uint32_t)RF_HLSL_READ_ONLY;
    bool read_only = rf_hlsl_is(s, variable, RF_HLSL_READ_ONLY);
    char kind = read_only ? 't' : 'u';
    rf_ref alias = register_owner(s, register_of(s, variable, kind));
    if (alias && rf_hlsl_is(s, alias, RF_HLSL_IS_RAW) &&
        register_count(s->m, rf_hlsl_held(s, alias)) ==
            register_count(s->m, rf_hlsl_held(s, variable))) {
        rf_set_text(&s->w, variable, rf_text_of(&s->w, alias));
        return;
    }
    const char *prefix = read_only ? "" : rf_hlsl_view_prefix(s);
    put_resource(s, variable, RF_HLSL_STRING(s, "%sByteAddressBuffer", prefix), kind,
                 resource_name(s, variable, "buffer"), NULL);
}

static void put_flat_member(rf_hlsl *s, rf_ref member, const char *instance, uint32_t i)
{
    const char *own = rf_at(s->m, member)->name;
    uint32_t offset = (uint32_t)rf_decoration_value(s->m, member, DecorationOffset);
    if (!own || !*own)
        own = RF_HLSL_STRING(s, "m%u", i);
    const char *name =
        rf_claim_global(&s->w.names, instance ? rf_hlsl_join(s, instance, '_', own) : own, "m");
    rf_set_text(&s->w, member, name);
    rf_hlsl_pad_structs_in(s, rf_type_of(s->m, member));
    rf_hlsl_put_member(s, member, name);
    rf_print(&s->w.out, " : packoffset(c%u%s);\n", offset / 16,
             offset % 16 ? &".y\0.z\0.w"[(size_t)(offset % 16 / 4 - 1) * 3] : "");
}

static void declare_constant_buffer(rf_hlsl *s, rf_ref variable, rf_ref block)
{
    rf_writer *w = &s->w;
    const char *own = rf_at(s->m, variable)->name;
    bool flat = rf_hlsl_is_flat(s, variable);
    if (!flat)
        rf_hlsl_pad_structs_in(s, block);
    if (!flat && (s->model >= FIRST_MODEL_WITH_SPACES || block != rf_hlsl_held(s, variable))) {
        rf_hlsl_require(s, variable, FIRST_MODEL_WITH_SPACES, "arrays of constant buffers");
        const char *type = RF_HLSL_STRING(s, "ConstantBuffer<%s>", rf_text_of(w, block));
        put_resource(s, variable, type, 'b', resource_name(s, variable, "constants"), NULL);
        return;
    }
    const char *name = rf_claim_global(&w->names, rf_at(s->m, block)->name, "Constants");
    rf_set_text(w, variable, name);
    rf_print(&w->out, "cbuffer %s", name);
    put_register(s, variable, 'b', name, NULL);
    rf_put(&w->out, " {\n");
    w->indent++;
    for (uint32_t i = 0; flat && i < rf_part_count(s->m, block); i++)
        put_flat_member(s, rf_member(s->m, block, i), own && *own ? own : NULL, i);
    rf_set_text(w, variable, flat ? "" : rf_claim_global(&w->names, own, "constants"));
    if (!flat)
        rf_put_line(w, "%s %s;", rf_text_of(w, block), rf_text_of(w, variable));
    w->indent--;
    rf_put(&w->out, "};\n");
}

const char *rf_hlsl_host_value(rf_hlsl *s, uint32_t which)
{
    static const char fields[][2][16] = {{"int", "base_vertex"},
                                         {"int", "base_instance"},
                                         {"uint", "draw_index"},
                                         {"uint3", "group_count"}};
    if (s->host_values[which])
        return s->host_values[which];
    bool dispatches = which == RF_HLSL_GROUP_COUNT;
    const char *name = rf_hlsl_claim(s, dispatches ? "DispatchParameters" : "DrawParameters");
    rf_declaration_mark mark = rf_begin_declaration(&s->w);
    rf_print(&s->w.out, "cbuffer %s", name);
    put_register_at(s, RF_NONE, (hlsl_register){'b', 0, s->next_free_binding + dispatches}, name,
                    dispatches ? "dispatch parameters" : "draw parameters");
    rf_put(&s->w.out, " {\n");
    for (uint32_t i = 0; i < RF_COUNT(fields); i++) {
        if ((i == RF_HLSL_GROUP_COUNT) != dispatches)
            continue;
        s->host_values[i] = rf_hlsl_claim(s, fields[i][1]);
        rf_print(&s->w.out, "    %s %s;\n", fields[i][0], s->host_values[i]);
    }
    rf_put(&s->w.out, "};\n");
    rf_end_declaration(&s->w, mark);
    return s->host_values[which];
}

/* Other variables. */

/* Zero is assigned in loops, so that the text does not grow with the array. */
static const char *initialization(rf_hlsl *s, const char *name, rf_ref type, rf_ref initializer)
{
    if (rf_op(s->m, initializer) != OpConstantNull)
        return RF_HLSL_STRING(s, "%s = %s", name, rf_text_of(&s->w, initializer));
    rf_text loops = rf_new_text(&s->w), place = rf_new_text(&s->w);
    for (rf_put(&place, name); rf_is_array(s->m, type); type = rf_part_type(s->m, type, 0)) {
        const char *i = rf_hlsl_claim(s, "element");
        rf_print(&loops, "for (uint %s = 0; %s < %s; %s++) ", i, i,
                 rf_text_of(&s->w, rf_arg(s->m, type, 1)), i);
        rf_print(&place, "[%s]", i);
    }
    rf_print(&loops, "%s = (%s)0", rf_text_string(&place), rf_text_of(&s->w, type));
    return rf_text_string(&loops);
}

void rf_hlsl_declare_private(rf_hlsl *s, rf_ref holder, rf_ref type, const char *name, bool shared)
{
    const rf_inst *inst = rf_at(s->m, holder);
    rf_ref initializer = inst->op == OpVariable && inst->count > 1 ? inst->few[1] : RF_NONE;
    rf_declaration_mark mark = rf_begin_declaration(&s->w);
    rf_set_text(&s->w, holder, name);
    bool is_table = initializer && !rf_is_used(&s->survey, holder, RF_USE_STORE);
    rf_put(&s->w.out, shared ? "groupshared " : is_table ? "static const " : "static ");
    rf_put_declarator(&s->w, type, name);
    if (initializer && shared) {
        rf_hlsl_add_line(s, &s->group_start, initialization(s, name, type, initializer));
    } else if (initializer && !is_table && s->stage == ExecutionModelTessellationControl &&
               rf_hlsl_storage(s, holder) == StorageClassPrivate) {
        rf_hlsl_add_line(s, &s->resets, initialization(s, name, type, initializer));
    } else if (initializer) {
        rf_put(&s->w.out, " = ");
        rf_put_initializer(&s->w, initializer);
    }
    rf_put(&s->w.out, ";\n");
    rf_end_declaration(&s->w, mark);
}

static void declare_uniform(rf_hlsl *s, rf_ref variable)
{
    const rf_inst *inst = rf_at(s->m, variable);
    rf_put(&s->w.out, "uniform ");
    rf_put_declarator(&s->w, rf_hlsl_held(s, variable), rf_text_of(&s->w, variable));
    if (inst->count > 1) {
        rf_put(&s->w.out, " = ");
        rf_put_initializer(&s->w, inst->few[1]);
    }
    rf_put(&s->w.out, ";\n");
}

static void declare_hlsl_variable(rf_hlsl *s, rf_ref variable, uint32_t storage)
{
    rf_ref type = rf_hlsl_held(s, variable), item = rf_without_arrays(s->m, type);
    switch (storage) {
    case StorageClassUniformConstant:
        if (rf_is_handle(s->m, item))
            declare_handle(s, variable, item);
        else
            declare_uniform(s, variable);
        break;
    case StorageClassUniform:
    case StorageClassStorageBuffer:
    case StorageClassPushConstant:
    case StorageClassShaderRecordBufferKHR:
        if (rf_hlsl_is(s, variable, RF_HLSL_IS_RAW))
            declare_raw_buffer(s, variable);
        else
            declare_constant_buffer(s, variable, item);
        break;
    case StorageClassWorkgroup:
    case StorageClassPrivate:
        if (rf_find_decoration(s->m, item, DecorationBlock) &&
            rf_find_decoration(s->m, variable, DecorationAliased))
            rf_refuse(s->m, variable, "HLSL cannot lay one groupshared variable over another");
        rf_hlsl_declare_private(s, variable, type, rf_text_of(&s->w, variable),
                                storage == StorageClassWorkgroup);
        break;
    case StorageClassRayPayloadKHR:
    case StorageClassCallableDataKHR:
        rf_put_line(&s->w, "static %s;", rf_hlsl_payload(s, variable));
        break;
    default:
        rf_refuse(s->m, variable, "HLSL has no %s variables",
                  rf_enumerant_name(KindStorageClass, storage));
    }
}

/* Where the stage's own files will look for a variable, if it is one of theirs. */
static rf_ref *stage_variable(rf_hlsl *s, uint32_t storage)
{
    if (storage == StorageClassHitAttributeKHR)
        return &s->attributes;
    bool is_payload = storage == StorageClassIncomingRayPayloadKHR ||
                      storage == StorageClassIncomingCallableDataKHR ||
                      storage == StorageClassTaskPayloadWorkgroupEXT;
    return is_payload ? &s->payload : NULL;
}

static bool takes_register(const rf_hlsl *s, rf_ref variable, uint32_t storage)
{
    return storage == StorageClassUniform || storage == StorageClassStorageBuffer ||
           storage == StorageClassPushConstant || storage == StorageClassShaderRecordBufferKHR ||
           (storage == StorageClassUniformConstant &&
            rf_is_handle(s->m, rf_hlsl_held(s, variable)));
}

void rf_hlsl_declare_variables(rf_hlsl *s)
{
    rf_module *m = s->m;
    find_free_bindings(s);
    RF_EACH(const rf_ref, variable, m->variables) {
        uint32_t storage = rf_hlsl_storage(s, *variable);
        if (storage == StorageClassInput || storage == StorageClassOutput)
            continue;
        if (takes_register(s, *variable, storage) &&
            !rf_find_decoration(m, *variable, DecorationBinding)) {
            rf_decorate_with(m, *variable, DecorationDescriptorSet, 0);
            rf_decorate_with(m, *variable, DecorationBinding, s->next_free_binding);
            s->next_free_binding += RF_MAX(register_count(m, rf_hlsl_held(s, *variable)), 1);
        }
        rf_ref *kept = stage_variable(s, storage);
        if (kept && (!*kept || rf_is_used(&s->survey, *variable, RF_USE_ANY)))
            *kept = *variable;
        if (kept || !rf_is_used(&s->survey, *variable, RF_USE_ANY))
            continue;
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        declare_hlsl_variable(s, *variable, storage);
        rf_end_declaration(&s->w, mark);
    }
    RF_EACH(const rf_ref, variable, m->variables)
        if (s->registers.count > 1 && rf_is_array(m, rf_hlsl_held(s, *variable)))
            check_array_overlap(s, *variable);
}
