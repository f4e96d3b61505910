/* Collects a module's resources, entry points and constants, and what a writer says of them. */
#include "reflect/reflector.h"
#include "reflect/survey.h"

#include "base/bits.h"
#include "base/number.h"
#include "ir/usage.h"
#include "lower/bindings.h"

#include <math.h>

static rf_descriptor_kind descriptor_kind(const rf_module *m, rf_ref variable,
                                          const rf_reflected_type *item)
{
    uint32_t storage = rf_storage(m, rf_type_of(m, variable));
    if (storage == StorageClassPushConstant)
        return RF_DESCRIPTOR_PUSH_CONSTANTS;
    if (storage == StorageClassShaderRecordBufferKHR)
        return RF_DESCRIPTOR_SHADER_RECORD;
    if (storage == StorageClassStorageBuffer || storage == StorageClassUniform)
        return rf_is_storage_buffer(m, variable) ? RF_DESCRIPTOR_STORAGE_BUFFER
                                                 : RF_DESCRIPTOR_UNIFORM_BUFFER;
    if (item->kind == RF_REFLECTED_SAMPLER)
        return RF_DESCRIPTOR_SAMPLER;
    if (item->kind == RF_REFLECTED_ACCELERATION_STRUCTURE)
        return RF_DESCRIPTOR_ACCELERATION_STRUCTURE;
    if (item->kind != RF_REFLECTED_IMAGE && item->kind != RF_REFLECTED_SAMPLED_IMAGE)
        return RF_DESCRIPTOR_OTHER;
    if (item->shape == RF_SHAPE_ATTACHMENT)
        return RF_DESCRIPTOR_INPUT_ATTACHMENT;
    if (item->shape == RF_SHAPE_BUFFER)
        return item->storage ? RF_DESCRIPTOR_STORAGE_TEXEL_BUFFER
                             : RF_DESCRIPTOR_UNIFORM_TEXEL_BUFFER;
    if (item->kind == RF_REFLECTED_SAMPLED_IMAGE)
        return RF_DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
    return item->storage ? RF_DESCRIPTOR_STORAGE_IMAGE : RF_DESCRIPTOR_SAMPLED_IMAGE;
}

static bool is_resource_class(uint32_t storage)
{
    return storage == StorageClassUniformConstant || storage == StorageClassUniform ||
           storage == StorageClassStorageBuffer || storage == StorageClassPushConstant ||
           storage == StorageClassShaderRecordBufferKHR || storage == StorageClassAtomicCounter;
}

static uint32_t qualifiers_of_all_members(const rf_reflected_type *block)
{
    uint32_t shared = block->member_count ? ~(uint32_t)RF_QUALIFIER_ROW_MAJOR : 0;
    for (size_t i = 0; i < block->member_count; i++)
        shared &= block->members[i].qualifiers;
    return shared;
}

static void add_resource(rf_reflector *r, rf_ref variable, const rf_interface_options *options)
{
    const rf_module *m = r->m;
    const rf_reflected_type *type = rf_reflect_type(r, rf_variable_type(m, variable)), *item = type;
    uint32_t count = 1;
    for (; item->kind == RF_REFLECTED_ARRAY; item = item->element)
        count = (uint32_t)RF_MIN((uint64_t)count * item->length, UINT32_MAX);
    rf_binding_place from = rf_binding_of(m, variable), to = rf_moved_binding(options, from);
    rf_reflected_resource resource = {
        .name = rf_name_or_empty(m, variable),
        .kind = descriptor_kind(m, variable, item),
        .type = type,
        .item = item,
        .count = count,
        .set = to.set,
        .binding = to.binding,
        .input_set = from.set,
        .input_binding = from.binding,
        .first_entry = m->lists_interfaces && m->version >= 0x10400 ? RF_NO_NUMBER : 0,
        .attachment = rf_decoration_number(m, variable, DecorationInputAttachmentIndex),
        .qualifiers = rf_reflect_qualifiers(m, variable) | qualifiers_of_all_members(item),
    };
    RF_PUSH(r->arena, r->resources, resource);
    r->globals[-variable].resource = r->resources.count;
    r->globals[-variable].name = resource.name;
}

/* The lists of the entry point in hand. */
typedef struct entry_lists {
    uint32_t number;
    RF_ARRAY(rf_reflected_field) sides[2];
    rf_words resources;
} entry_lists;

static void list_variable(rf_reflector *r, entry_lists *lists, rf_ref variable, bool used)
{
    rf_reflected_global *global = &r->globals[-variable];
    uint32_t storage = rf_storage(r->m, rf_type_of(r->m, variable));
    if (global->listed_by == lists->number)
        return;
    global->listed_by = lists->number;
    if (global->resource && r->resources.at[global->resource - 1].first_entry == RF_NO_NUMBER)
        r->resources.at[global->resource - 1].first_entry = lists->number - 1;
    if (global->resource && used) {
        r->resources.at[global->resource - 1].used = true;
        RF_PUSH(r->arena, lists->resources, global->resource - 1);
    } else if (storage == StorageClassInput || storage == StorageClassOutput) {
        rf_reflected_field field = rf_reflect_field(r, variable, rf_variable_type(r->m, variable));
        field.used = used;
        global->name = field.built_in ? NULL : field.name;
        RF_PUSH(r->arena, lists->sides[storage == StorageClassOutput], field);
    }
}

static void note_comparisons(rf_reflector *r, rf_refs functions, rf_refs variables)
{
    rf_survey survey = {0};
    RF_EACH(const rf_ref, variable, variables) {
        uint32_t resource = r->globals[-*variable].resource;
        if (!resource || !rf_is_handle(r->m, rf_variable_type(r->m, *variable)))
            continue;
        if (!survey.uses)
            rf_take_survey(&survey, r->m, functions);
        r->resources.at[resource - 1].compares |=
            rf_is_used(&survey, *variable, RF_USE_DEPTH | RF_USE_COMPARE);
    }
}

static rf_reflected_entry reflect_entry(rf_reflector *r, uint32_t index)
{
    rf_module *m = r->m;
    const rf_entry *entry = &m->entries.at[index];
    rf_arena_mark mark = rf_mark(&m->context->scratch);
    rf_refs functions = rf_call_order(m, &entry->function, 1);
    rf_refs used = rf_used_variables(m, functions);
    entry_lists lists = {index + 1};
    RF_EACH(const rf_ref, variable, used)
        list_variable(r, &lists, *variable, true);
    RF_EACH(const rf_ref, variable, entry->interface)
        list_variable(r, &lists, *variable, false);
    note_comparisons(r, functions, used);
    rf_rewind(&m->context->scratch, mark);
    r->globals[-entry->function].name = entry->name;

    rf_reflected_entry e = {
        entry->name,
        rf_model_stage(entry->model),
        .inputs = lists.sides[0].at,
        .input_count = lists.sides[0].count,
        .outputs = lists.sides[1].at,
        .output_count = lists.sides[1].count,
        .resources = lists.resources.at,
        .resource_count = lists.resources.count,
    };
    rf_ref size[3];
    bool has_size = rf_workgroup_size(m, entry, size);
    for (int axis = 0; axis < 3; axis++) {
        e.workgroup_size[axis] = has_size ? rf_reflect_count(m, size[axis]) : 0;
        e.workgroup_constants[axis] =
            has_size ? rf_decoration_number(m, size[axis], DecorationSpecId) : RF_NO_NUMBER;
    }
    return e;
}

static const char *constant_text(rf_arena *arena, const rf_reflected_type *type, uint64_t bits)
{
    rf_text text = {.arena = arena};
    uint64_t sign = UINT64_C(1) << (type->bits - 1);
    if (type->kind == RF_REFLECTED_BOOL)
        rf_put(&text, bits ? "true" : "false");
    else if (type->kind == RF_REFLECTED_INT)
        rf_put_signed(&text, (int64_t)((bits ^ sign) - sign));
    else if (type->kind == RF_REFLECTED_FLOAT && type->bits >= 16 &&
             isfinite(rf_float_value(bits, type->bits)))
        rf_put_float(&text, bits, type->bits);
    else
        rf_print(&text, type->kind == RF_REFLECTED_UINT ? "%llu" : "0x%llx",
                 (unsigned long long)bits);
    return rf_text_string(&text);
}

static void reflect_constants(rf_reflector *r)
{
    const rf_module *m = r->m;
    rf_reflected_constant *all =
        RF_NEW_RAW(r->arena, rf_reflected_constant, m->spec_constants.count);
    r->reflection.constants = all;
    RF_EACH(const rf_ref, ref, m->spec_constants) {
        uint32_t id = rf_decoration_number(m, *ref, DecorationSpecId);
        if (id == RF_NO_NUMBER || !rf_is_scalar(m, rf_type_of(m, *ref)))
            continue;
        const rf_reflected_type *type = rf_reflect_type(r, rf_type_of(m, *ref));
        r->globals[-*ref].name = rf_name_or_empty(m, *ref);
        all[r->reflection.constant_count++] =
            (rf_reflected_constant){rf_name_or_empty(m, *ref), id, type, rf_bits(m, *ref),
                                    constant_text(r->arena, type, rf_bits(m, *ref))};
    }
}

rf_reflector *rf_reflect(rf_module *m, const rf_interface_options *options)
{
    rf_arena *arena = &m->context->arena;
    rf_reflector *r = RF_NEW(arena, rf_reflector, 1);
    r->m = m;
    r->arena = arena;
    r->global_count = (uint32_t)(1 - m->lowest);
    r->globals = RF_NEW(arena, rf_reflected_global, r->global_count);

    RF_EACH(const rf_ref, variable, m->variables)
        if (is_resource_class(rf_storage(m, rf_type_of(m, *variable))))
            add_resource(r, *variable, options);
    rf_reflected_entry *entries = RF_NEW_RAW(arena, rf_reflected_entry, m->entries.count);
    for (uint32_t i = 0; i < m->entries.count; i++)
        entries[i] = reflect_entry(r, i);
    reflect_constants(r);
    rf_reflect_pointer_targets(r);

    r->reflection.entries = entries;
    r->reflection.entry_count = m->entries.count;
    r->reflection.resources = r->resources.at;
    r->reflection.resource_count = r->resources.count;
    r->reflection.structs = r->structs.at;
    r->reflection.struct_count = r->structs.count;
    return r;
}

const rf_reflection *rf_reflection_of(rf_reflector *r)
{
    return &r->reflection;
}

rf_reflector *rf_reflector_of(const rf_reflection *reflection)
{
    return (rf_reflector *)reflection;
}

/* What a writer has added to the module since has no record. */
static rf_reflected_global record_of(const rf_reflector *r, rf_ref global)
{
    return (uint32_t)-global < r->global_count ? r->globals[-global] : (rf_reflected_global){0};
}

static const char *lasting_text(rf_reflector *r, const char *text)
{
    return text ? rf_duplicate(r->arena, text, strlen(text) + 1, 1) : "";
}

/* A variable that has become a member, as in "input.uv.xy", still has its name. */
static bool is_part_of_path(const char *name, const char *path)
{
    for (size_t length = strlen(name); *path; path += *path == '.') {
        size_t part = strcspn(path, ".");
        if (part == length && memcmp(path, name, length) == 0)
            return true;
        path += part;
    }
    return false;
}

void rf_note_name(rf_reflector *r, rf_ref global, const char *name)
{
    const char *own = r && name ? record_of(r, global).name : NULL;
    if (!own || !*own)
        return;
    r->globals[-global].name = NULL;
    if (!is_part_of_path(own, name)) {
        rf_reflected_rename rename = {own, lasting_text(r, name)};
        RF_PUSH(r->arena, r->renames, rename);
    }
}

void rf_note_slot(rf_reflector *r, rf_ref variable, rf_ref sampler, rf_reflected_slot slot)
{
    if (!r)
        return;
    slot.name = lasting_text(r, slot.name);
    slot.role = lasting_text(r, slot.role);
    slot.space = lasting_text(r, slot.space);
    slot.resource = record_of(r, variable).resource - 1;
    slot.sampler = record_of(r, sampler).resource - 1;
    RF_PUSH(r->arena, r->slots, slot);
}

void rf_finish_reflection(rf_reflector *r)
{
    r->reflection.slots = r->slots.at;
    r->reflection.slot_count = r->slots.count;
    r->reflection.renames = r->renames.at;
    r->reflection.rename_count = r->renames.count;
    rf_text json = {.arena = r->arena};
    rf_put_reflection(&json, &r->reflection);
    r->reflection.json = rf_text_string(&json);
}
