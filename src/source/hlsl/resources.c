/* Declares the variables that are not inputs or outputs, and gives resources their registers. */
#include "lower/bindings.h"
#include "source/hlsl/writer.h"

enum { FIRST_MODEL_WITH_SPACES = 51, OVERLAP_SEARCH = 64 };

/* Registers. */

typedef struct hlsl_register {
    char kind; /* b, t, u or s. */
    uint32_t space, index;
} hlsl_register;

/* A variable that is being declared. */
typedef struct hlsl_resource {
    rf_ref variable, type, item; /* The item is what is inside its arrays. */
    rf_decorated is;
} hlsl_resource;

static hlsl_resource describe_hlsl_resource(const rf_hlsl *s, rf_ref variable)
{
    hlsl_resource r = {variable, rf_held_by(s->m, variable)};
    r.item = rf_without_arrays(s->m, r.type);
    rf_read_decorations(&r.is, rf_at(s->m, variable)->decorations);
    return r;
}

/* What has no binding goes after all of set 0, in the order of declaration. */
static uint32_t first_free_binding(rf_hlsl *s)
{
    for (uint32_t i = 0; !s->knows_free_binding && i < s->others.count; i++) {
        hlsl_resource r = describe_hlsl_resource(s, s->others.at[i]);
        if (rf_is_decorated(&r.is, DecorationBinding) && !r.is.set)
            s->next_free_binding = RF_MAX(
                s->next_free_binding, r.is.binding + RF_MAX(rf_descriptor_count(s->m, r.type), 1));
    }
    s->knows_free_binding = true;
    return s->next_free_binding;
}

static rf_probe probe_register(const rf_hlsl *s, hlsl_register at)
{
    return rf_table_probe(&s->registers, rf_hash_word(at.space << 8 | (uint8_t)at.kind, at.index));
}

/* Leaves the probe where a new owner would go. */
static rf_ref find_owner(const rf_hlsl *s, hlsl_register at, rf_probe *probe)
{
    *probe = probe_register(s, at);
    for (uint32_t value; (value = rf_table_next(&s->registers, probe));) {
        rf_binding_place place = rf_binding_of(s->m, -(rf_ref)value);
        if (place.binding == at.index && place.set == at.space)
            return -(rf_ref)value;
    }
    return RF_NONE;
}

static rf_ref register_owner(const rf_hlsl *s, hlsl_register at)
{
    rf_probe probe;
    return find_owner(s, at, &probe);
}

static void check_register_limit(rf_hlsl *s, rf_ref variable, hlsl_register at)
{
    uint32_t limit = at.kind == 'b' ? 14 : at.kind == 's' ? 16 : at.kind == 'u' ? 64 : 128;
    uint32_t count = variable ? rf_descriptor_count(s->m, rf_held_by(s->m, variable)) : 1;
    if (at.space)
        rf_hlsl_require(s, variable, FIRST_MODEL_WITH_SPACES, "sets other than 0");
    if (!count || (uint64_t)at.index + count > limit)
        rf_hlsl_require(s, variable, FIRST_MODEL_WITH_SPACES, "so many registers");
}

static void put_register_at(rf_hlsl *s, rf_ref variable, hlsl_register at, const char *name,
                            const char *role)
{
    const char kind[RF_WORD_BLOCK] = {at.kind};
    RF_PUT(&s->w.out, " : register(", ((rf_word){kind, 1}), at.index);
    if (s->model >= FIRST_MODEL_WITH_SPACES) {
        RF_PUT(&s->w.out, ", space", at.space, ")");
    } else {
        check_register_limit(s, variable, at);
        rf_put_char(&s->w.out, ')');
    }
    if (s->w.reflector)
        rf_note_slot(
            s->w.reflector, variable, RF_NONE,
            (rf_reflected_slot){name, role, .space = kind, .set = at.space, .index = at.index});
}

static hlsl_register register_of(const hlsl_resource *r, char kind)
{
    return (hlsl_register){kind, r->is.set, r->is.binding};
}

static void warn_of_overlap(rf_hlsl *s, rf_ref variable, rf_ref other, hlsl_register at)
{
    rf_report(s->m->context, RF_WARNING, rf_offset_of(s->m, variable),
              "'%s' and '%s' both take register %c%u of space %u, which Direct3D's compilers "
              "refuse; move one with the binding map",
              rf_text_of(&s->w, variable), rf_text_of(&s->w, other), at.kind, at.index, at.space);
}

static void put_register(rf_hlsl *s, const hlsl_resource *r, char kind, const char *name,
                         const char *role)
{
    hlsl_register at = register_of(r, kind);
    rf_probe probe;
    rf_ref other = find_owner(s, at, &probe);
    if (other)
        warn_of_overlap(s, r->variable, other, at);
    else
        rf_table_insert(s->w.arena, &s->registers, probe, (uint32_t)-r->variable);
    put_register_at(s, r->variable, at, name, role);
}

/* An array is one binding, but as many registers as it has elements. */
static void check_array_overlap(rf_hlsl *s, rf_ref variable)
{
    hlsl_resource r = describe_hlsl_resource(s, variable);
    uint32_t count = rf_descriptor_count(s->m, r.type);
    for (const char *kind = "btus"; count != 1 && *kind; kind++) {
        hlsl_register at = register_of(&r, *kind);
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

static void put_resource(rf_hlsl *s, const hlsl_resource *r, rf_word type, char kind, rf_word name,
                         const char *role)
{
    if (kind == 'u' && (r->is.kinds & (RF_DECORATION_BIT(Coherent) | RF_DECORATION_BIT(Volatile)) ||
                        s->m->memory_model == MemoryModelVulkan))
        rf_put(&s->w.out, "globallycoherent ");
    RF_PUT(&s->w.out, type, " ", name);
    if (r->type != r->item) {
        rf_put_dimensions(&s->w, r->type);
        s->has_resource_arrays = true;
    }
    put_register(s, r, kind, name.at, role);
    rf_put(&s->w.out, ";\n");
}

static rf_word resource_name(rf_hlsl *s, const hlsl_resource *r, const char *fallback)
{
    const char *own = rf_at(s->m, r->variable)->name;
    return rf_set_word(
        &s->w, r->variable,
        rf_claim(&s->w.names, 0, own && *own ? own : rf_at(s->m, r->item)->name, fallback));
}

static void declare_handle(rf_hlsl *s, const hlsl_resource *r)
{
    uint32_t op = rf_op(s->m, r->item);
    rf_word name = resource_name(s, r, op == OpTypeSampler ? "samp" : "tex");
    if (op == OpTypeSampler) {
        put_resource(s, r, rf_hlsl_sampler_type(s, r->variable), 's', name, NULL);
        return;
    }
    put_resource(s, r, rf_word_of(&s->w, r->item),
                 rf_hlsl_is_storage_image(s->m, r->item) ? 'u' : 't', name, NULL);
    if (op != OpTypeSampledImage)
        return;
    rf_word twin = rf_claim_sampler(&s->w, r->variable);
    rf_hlsl_fact_of(s, r->variable)->twin = twin.at;
    if (rf_arg(s->m, rf_arg(s->m, r->item, 0), RF_IMAGE_DIM) != DimBuffer)
        put_resource(s, r, rf_hlsl_sampler_type(s, r->variable), 's', twin, "sampler");
}

/* Variables that are views of one buffer share its declaration, since it has no type. */
static void declare_raw_buffer(rf_hlsl *s, const hlsl_resource *r)
{
    if (s->options->read_only_as_uav)
        rf_hlsl_fact_of(s, r->variable)->flags &= ~(uint32_t)RF_HLSL_READ_ONLY;
    bool read_only = rf_hlsl_is(s, r->variable, RF_HLSL_READ_ONLY);
    char kind = read_only ? 't' : 'u';
    rf_ref alias = register_owner(s, register_of(r, kind));
    if (alias && rf_hlsl_is(s, alias, RF_HLSL_IS_RAW) &&
        rf_descriptor_count(s->m, rf_held_by(s->m, alias)) == rf_descriptor_count(s->m, r->type)) {
        rf_set_word(&s->w, r->variable, rf_word_of(&s->w, alias));
        return;
    }
    rf_word type =
        RF_JOIN(s->w.arena, read_only ? "" : rf_hlsl_view_prefix(s), "ByteAddressBuffer");
    put_resource(s, r, type, kind, resource_name(s, r, "buffer"), NULL);
}

static void put_flat_member(rf_hlsl *s, rf_ref member, rf_word prefix, uint32_t i)
{
    static const char ends[4][RF_WORD_BLOCK] = {");\n", ".y);\n", ".z);\n", ".w);\n"};
    const rf_inst *inst = rf_at(s->m, member);
    const char *wish = inst->name;
    rf_decorated is;
    rf_read_decorations(&is, inst->decorations);
    if (!wish || !*wish)
        wish = RF_JOIN(s->w.arena, prefix, "m", i).at;
    else if (prefix.length)
        wish = RF_JOIN(s->w.arena, prefix, wish).at;
    rf_word name = rf_set_word(&s->w, member, rf_claim(&s->w.names, 0, wish, "m"));
    if (rf_op(s->m, inst->type) > OpTypeMatrix)
        rf_hlsl_pad_structs_in(s, inst->type);
    rf_hlsl_put_member(s, inst->type, &is, name);
    rf_word end = {ends[is.offset % 16 / 4], is.offset % 16 ? 5 : 3};
    RF_PUT(&s->w.out, " : packoffset(c", is.offset / 16, end);
}

static void put_flat_members(rf_hlsl *s, const hlsl_resource *r)
{
    const char *own = rf_at(s->m, r->variable)->name;
    rf_word prefix = own && *own ? RF_JOIN(s->w.arena, own, "_") : RF_WORD("");
    for (uint32_t i = 0; i < rf_at(s->m, r->item)->count; i++)
        put_flat_member(s, rf_member(s->m, r->item, i), prefix, i);
    rf_set_word(&s->w, r->variable, RF_WORD(""));
    if (rf_is_used(&s->survey, r->variable, RF_USE_WHOLE))
        s->w.plain_cases &= ~(uint32_t)RF_HLSL_IF_LOADS_ARE_PLAIN;
}

static void declare_constant_buffer(rf_hlsl *s, const hlsl_resource *r)
{
    rf_writer *w = &s->w;
    bool flat = rf_hlsl_is_flat(s, r->variable);
    if (!flat)
        rf_hlsl_pad_structs_in(s, r->item);
    if (!flat && (s->model >= FIRST_MODEL_WITH_SPACES || r->item != r->type)) {
        rf_hlsl_require(s, r->variable, FIRST_MODEL_WITH_SPACES, "arrays of constant buffers");
        rf_word type = RF_JOIN(w->arena, "ConstantBuffer<", rf_word_of(w, r->item), ">");
        put_resource(s, r, type, 'b', resource_name(s, r, "constants"), NULL);
        return;
    }
    rf_word name = rf_set_word(w, r->variable,
                               rf_claim(&w->names, 0, rf_at(s->m, r->item)->name, "Constants"));
    RF_PUT(&w->out, "cbuffer ", name);
    put_register(s, r, 'b', name.at, NULL);
    rf_put(&w->out, " {\n");
    if (flat) {
        put_flat_members(s, r);
    } else {
        const char *instance =
            rf_name_global(w, r->variable, rf_at(s->m, r->variable)->name, "constants");
        rf_print(&w->out, "    %s %s;\n", rf_text_of(w, r->item), instance);
    }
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
    put_register_at(s, RF_NONE, (hlsl_register){'b', 0, first_free_binding(s) + dispatches}, name,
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
    rf_put_declarator(&s->w, type, rf_word_from(s->w.arena, name));
    if (initializer && shared) {
        rf_hlsl_add_line(s, &s->group_start, initialization(s, name, type, initializer));
    } else if (initializer && !is_table && s->stage == ExecutionModelTessellationControl &&
               rf_storage_of(s->m, holder) == StorageClassPrivate) {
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
    rf_put_declarator(&s->w, rf_held_by(s->m, variable), rf_word_of(&s->w, variable));
    if (inst->count > 1) {
        rf_put(&s->w.out, " = ");
        rf_put_initializer(&s->w, inst->few[1]);
    }
    rf_put(&s->w.out, ";\n");
}

static void declare_hlsl_variable(rf_hlsl *s, const hlsl_resource *r, uint32_t storage)
{
    rf_ref variable = r->variable, type = r->type, item = r->item;
    switch (storage) {
    case StorageClassUniformConstant:
        if (rf_is_handle(s->m, item))
            declare_handle(s, r);
        else
            declare_uniform(s, variable);
        break;
    case StorageClassUniform:
    case StorageClassStorageBuffer:
    case StorageClassPushConstant:
    case StorageClassShaderRecordBufferKHR:
        if (rf_hlsl_is(s, variable, RF_HLSL_IS_RAW))
            declare_raw_buffer(s, r);
        else
            declare_constant_buffer(s, r);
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
            rf_is_handle(s->m, rf_held_by(s->m, variable)));
}

static void give_free_binding(rf_hlsl *s, hlsl_resource *r)
{
    r->is.set = 0;
    r->is.binding = first_free_binding(s);
    rf_decorate_with(s->m, r->variable, DecorationDescriptorSet, 0);
    rf_decorate_with(s->m, r->variable, DecorationBinding, r->is.binding);
    s->next_free_binding += RF_MAX(rf_descriptor_count(s->m, r->type), 1);
}

void rf_hlsl_declare_variables(rf_hlsl *s)
{
    RF_EACH(const rf_ref, variable, s->others) {
        uint32_t storage = rf_storage_of(s->m, *variable);
        bool is_used = rf_is_used(&s->survey, *variable, RF_USE_ANY);
        hlsl_resource r = describe_hlsl_resource(s, *variable);
        if (!rf_is_decorated(&r.is, DecorationBinding) && takes_register(s, *variable, storage))
            give_free_binding(s, &r);
        rf_ref *kept = stage_variable(s, storage);
        if (kept && (!*kept || is_used))
            *kept = *variable;
        if (kept || !is_used)
            continue;
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        declare_hlsl_variable(s, &r, storage);
        rf_end_declaration(&s->w, mark);
    }
    for (uint32_t i = 0; s->has_resource_arrays && i < s->others.count; i++)
        check_array_overlap(s, s->others.at[i]);
}
