/* Prints reflection as JSON. A key is left out where its value is absent, empty or false. */
#include "reflect/reflect.h"

#include "base/utf8.h"

const char *rf_stage_word(rf_stage stage)
{
    static const char words[][16] = {"any",         "vertex",         "control",      "evaluation",
                                     "geometry",    "fragment",       "compute",      "task",
                                     "mesh",        "ray-generation", "intersection", "any-hit",
                                     "closest-hit", "miss",           "callable"};
    return (size_t)stage < RF_COUNT(words) ? words[stage] : words[0];
}

const char *rf_descriptor_word(rf_descriptor_kind kind)
{
    static const char words[][24] = {"other",
                                     "uniform buffer",
                                     "storage buffer",
                                     "uniform texel buffer",
                                     "storage texel buffer",
                                     "sampled image",
                                     "storage image",
                                     "combined image sampler",
                                     "sampler",
                                     "input attachment",
                                     "acceleration structure",
                                     "push constants",
                                     "shader record"};
    return (size_t)kind < RF_COUNT(words) ? words[kind] : words[0];
}

/* Bytes that are not UTF-8 become U+FFFD. */
static void put_json_string(rf_text *out, const char *text)
{
    rf_put_char(out, '"');
    for (const char *at = text; *at;) {
        uint32_t length = rf_decode_utf8(at).size;
        if (!length || (unsigned char)*at < ' ')
            rf_print(out, "\\u%04x", length ? (unsigned)*at : 0xfffd);
        else if (*at == '"' || *at == '\\')
            rf_print(out, "\\%c", *at);
        else
            rf_put_bytes(out, at, length);
        at += RF_MAX(length, 1);
    }
    rf_put_char(out, '"');
}

/* Every object starts with a name, so every other key follows a comma. */
static void open_named(rf_text *out, const char *key, const char *name)
{
    rf_print(out, "{\"%s\": ", key);
    put_json_string(out, name);
}

static void put_key_and_text(rf_text *out, const char *key, const char *text)
{
    if (text && *text) {
        rf_print(out, ", \"%s\": ", key);
        put_json_string(out, text);
    }
}

static void put_key_and_number(rf_text *out, const char *key, uint32_t number)
{
    if (number != RF_NO_NUMBER)
        rf_print(out, ", \"%s\": %u", key, number);
}

static void put_key_if_true(rf_text *out, const char *key, bool value)
{
    if (value)
        rf_print(out, ", \"%s\": true", key);
}

static void put_key_and_numbers(rf_text *out, const char *key, const uint32_t *numbers,
                                size_t count)
{
    rf_print(out, ", \"%s\": [", key);
    for (size_t i = 0; i < count; i++) {
        rf_put(out, i ? ", " : "");
        if (numbers[i] == RF_NO_NUMBER)
            rf_put(out, "null");
        else
            rf_put_unsigned(out, numbers[i]);
    }
    rf_put_char(out, ']');
}

static void put_qualifier_list(rf_text *out, uint32_t qualifiers)
{
    for (uint32_t bit = 1; bit && bit <= qualifiers; bit <<= 1)
        if (qualifiers & bit)
            rf_print(out, "%s\"%s\"", qualifiers & (bit - 1) ? ", " : ", \"qualifiers\": [",
                     rf_qualifier_word(bit));
    rf_put(out, qualifiers ? "]" : "");
}

static void put_type_keys(rf_text *out, const rf_reflected_type *type)
{
    put_key_and_text(out, "type", type->name);
    for (bool first = true; type->kind == RF_REFLECTED_ARRAY; first = false) {
        rf_print(out, "%s{\"length\": %u", first ? ", \"arrays\": [" : ", ", type->length);
        put_key_and_number(out, "constant", type->length_constant);
        put_key_and_number(out, "stride", type->stride ? type->stride : RF_NO_NUMBER);
        type = type->element;
        rf_put(out, type->kind == RF_REFLECTED_ARRAY ? "}" : "}]");
    }
    if (type->kind == RF_REFLECTED_POINTER) {
        type = type->element;
        put_key_and_text(out, "target", type->name);
        while (type->kind == RF_REFLECTED_ARRAY)
            type = type->element;
    }
    if (type->kind == RF_REFLECTED_STRUCT)
        put_key_and_number(out, "struct", type->index);
}

typedef void json_item_printer(rf_text *out, const void *item);

/* A list with an item a line. */
static void put_json_list(rf_text *out, int depth, const char *key, json_item_printer *put,
                          const void *items, size_t count, size_t size)
{
    rf_print(out, "\"%s\": [", key);
    for (size_t i = 0; i < count; i++) {
        rf_put(out, i ? ",\n" : "\n");
        rf_put_repeated(out, ' ', 2 * (size_t)depth + 2);
        put(out, (const char *)items + i * size);
        rf_put_char(out, '}');
    }
    rf_put(out, count ? "\n" : "");
    rf_put_repeated(out, ' ', count ? 2 * (size_t)depth : 0);
    rf_put_char(out, ']');
}

#define PUT_JSON_LIST(out, depth, before, key, put, items, count)                                  \
    (rf_put(out, before), put_json_list(out, depth, key, put, items, count, sizeof *(items)))

static void put_json_field(rf_text *out, const void *item)
{
    const rf_reflected_field *field = item;
    open_named(out, "name", field->name);
    put_type_keys(out, field->type);
    put_key_and_text(out, "built_in", field->built_in);
    put_key_and_number(out, "location", field->location);
    put_key_and_number(out, "component", field->component);
    put_key_and_number(out, "blend_index", field->blend_index);
    put_key_and_number(out, "offset", field->offset);
    put_key_and_number(out, "size", field->offset == RF_NO_NUMBER ? RF_NO_NUMBER : field->size);
    put_key_and_number(out, "matrix_stride", field->matrix_stride);
    put_qualifier_list(out, field->qualifiers);
    put_key_if_true(out, "used", field->used);
}

static void put_json_entry(rf_text *out, const void *item)
{
    const rf_reflected_entry *entry = item;
    const uint32_t *ids = entry->workgroup_constants;
    open_named(out, "name", entry->name);
    put_key_and_text(out, "stage", rf_stage_word(entry->stage));
    if (entry->workgroup_size[0])
        put_key_and_numbers(out, "workgroup_size", entry->workgroup_size, 3);
    if ((ids[0] & ids[1] & ids[2]) != RF_NO_NUMBER)
        put_key_and_numbers(out, "workgroup_constants", ids, 3);
    put_key_and_numbers(out, "resources", entry->resources, entry->resource_count);
    PUT_JSON_LIST(out, 3, ",\n      ", "inputs", put_json_field, entry->inputs, entry->input_count);
    PUT_JSON_LIST(out, 3, ",\n      ", "outputs", put_json_field, entry->outputs,
                  entry->output_count);
}

static void put_json_resource(rf_text *out, const void *item)
{
    const rf_reflected_resource *r = item;
    open_named(out, "name", r->name);
    put_key_and_text(out, "kind", rf_descriptor_word(r->kind));
    put_key_and_number(out, "set", r->set);
    put_key_and_number(out, "binding", r->binding);
    if (r->set != r->input_set || r->binding != r->input_binding) {
        put_key_and_number(out, "input_set", r->input_set);
        put_key_and_number(out, "input_binding", r->input_binding);
    }
    put_key_and_number(out, "count", r->count);
    put_type_keys(out, r->type);
    put_key_and_number(out, "size",
                       r->item->kind == RF_REFLECTED_STRUCT ? r->item->size : RF_NO_NUMBER);
    put_key_and_number(out, "attachment", r->attachment);
    put_qualifier_list(out, r->qualifiers);
    put_key_if_true(out, "compares", r->compares);
    put_key_if_true(out, "used", r->used);
}

static void put_json_struct(rf_text *out, const void *item)
{
    const rf_reflected_type *type = *(const rf_reflected_type *const *)item;
    open_named(out, "name", type->name);
    put_key_and_number(out, "size", type->size ? type->size : RF_NO_NUMBER);
    PUT_JSON_LIST(out, 2, ", ", "members", put_json_field, type->members, type->member_count);
}

static void put_json_constant(rf_text *out, const void *item)
{
    const rf_reflected_constant *constant = item;
    open_named(out, "name", constant->name);
    put_key_and_number(out, "id", constant->id);
    put_type_keys(out, constant->type);
    rf_print(out, strchr(constant->value, 'x') ? ", \"default\": \"%s\"" : ", \"default\": %s",
             constant->value);
}

static void put_json_slot(rf_text *out, const void *item)
{
    const rf_reflected_slot *slot = item;
    open_named(out, "name", slot->name);
    put_key_and_text(out, "role", slot->role);
    put_key_and_number(out, "resource", slot->resource);
    put_key_and_number(out, "sampler", slot->sampler);
    put_key_and_text(out, "space", slot->space);
    put_key_and_number(out, "set", slot->set);
    put_key_and_number(out, "index", slot->index);
}

static void put_json_rename(rf_text *out, const void *item)
{
    const rf_reflected_rename *rename = item;
    open_named(out, "from", rename->from);
    put_key_and_text(out, "to", rename->to);
}

void rf_put_reflection(rf_text *text, const rf_reflection *reflection)
{
    const rf_reflection *r = reflection;
    PUT_JSON_LIST(text, 1, "{\n  ", "entry_points", put_json_entry, r->entries, r->entry_count);
    PUT_JSON_LIST(text, 1, ",\n  ", "resources", put_json_resource, r->resources,
                  r->resource_count);
    PUT_JSON_LIST(text, 1, ",\n  ", "structs", put_json_struct, r->structs, r->struct_count);
    PUT_JSON_LIST(text, 1, ",\n  ", "constants", put_json_constant, r->constants,
                  r->constant_count);
    PUT_JSON_LIST(text, 1, ",\n  ", "slots", put_json_slot, r->slots, r->slot_count);
    PUT_JSON_LIST(text, 1, ",\n  ", "renames", put_json_rename, r->renames, r->rename_count);
    rf_put(text, "\n}\n");
}
