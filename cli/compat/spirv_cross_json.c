/* Reflection in the JSON form of spirv-cross --reflect. That tool calls a struct by its SPIR-V id;
 * here it is `_N`, with N its place among the module's structs. */
#include "compat/spirv_cross_json.h"
#include "cli.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

typedef struct cross_json {
    FILE *to;
    const rf_reflection *reflection;
    bool only_used;
    int depth;
    bool has_items; /* The innermost open object or array. */
} cross_json;

/* JSON. A null key is for an item of an array. */

static void begin_item(cross_json *j, const char *key)
{
    fprintf(j->to, "%s\n%*s", j->has_items ? "," : "", 4 * j->depth, "");
    if (key)
        fprintf(j->to, "\"%s\" : ", key);
    j->has_items = true;
}

static void open_group(cross_json *j, const char *key, char bracket)
{
    begin_item(j, key);
    fputc(bracket, j->to);
    j->depth++;
    j->has_items = false;
}

static void close_group(cross_json *j, char bracket)
{
    fprintf(j->to, "\n%*s%c", 4 * --j->depth, "", bracket);
    j->has_items = true;
}

__attribute__((format(printf, 3, 4))) static void put_item(cross_json *j, const char *key,
                                                           const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    begin_item(j, key);
    vfprintf(j->to, format, arguments);
    va_end(arguments);
}

static void put_number(cross_json *j, const char *key, uint32_t number)
{
    if (number != RF_NO_NUMBER)
        put_item(j, key, "%u", number);
}

static void put_flag(cross_json *j, const char *key, bool is_set)
{
    if (is_set)
        put_item(j, key, "true");
}

/* What has no name is called by `stem` and a number. */
static void put_name(cross_json *j, const char *name, const char *stem, size_t number)
{
    begin_item(j, "name");
    if (*name)
        cli_print_json_string(j->to, name);
    else
        fprintf(j->to, "\"%s%zu\"", stem, number);
}

/* Types, by GLSL's names. */

static const rf_reflected_type *without_arrays(const rf_reflected_type *type)
{
    while (type->kind == RF_REFLECTED_ARRAY)
        type = type->element;
    return type;
}

static void put_type_prefix(FILE *to, const rf_reflected_type *type)
{
    if (type->kind == RF_REFLECTED_FLOAT)
        fputs(type->bits == 64 ? "d" : type->bits == 16 ? "f16" : "", to);
    else
        fputc(type->kind == RF_REFLECTED_BOOL  ? 'b'
              : type->kind == RF_REFLECTED_INT ? 'i'
                                               : 'u',
              to);
    if ((type->kind == RF_REFLECTED_INT || type->kind == RF_REFLECTED_UINT) && type->bits != 32)
        fprintf(to, "%u", type->bits);
}

static void put_numeric_type(FILE *to, const rf_reflected_type *type)
{
    static const char scalars[][6] = {"bool", "int", "uint", "float"};
    if (type->rows > 1) {
        put_type_prefix(to, type);
        fprintf(to, type->columns > 1 ? "mat%u" : "vec%u",
                type->columns > 1 ? type->columns : type->rows);
        if (type->columns > 1 && type->columns != type->rows)
            fprintf(to, "x%u", type->rows);
    } else if (type->kind == RF_REFLECTED_FLOAT && type->bits == 64) {
        fputs("double", to);
    } else {
        fputs(scalars[type->kind - RF_REFLECTED_BOOL], to);
        if (type->kind != RF_REFLECTED_BOOL && type->bits != 32)
            fprintf(to, "%u_t", type->bits);
    }
}

static void put_image_type(FILE *to, const rf_reflected_type *type)
{
    static const char shapes[][7] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer", ""};
    bool combined = type->kind == RF_REFLECTED_SAMPLED_IMAGE;
    put_type_prefix(to, type->element);
    fprintf(to, "%s%s%s%s%s",
            type->shape == RF_SHAPE_ATTACHMENT           ? "subpassInput"
            : type->storage                              ? "image"
            : combined || type->shape == RF_SHAPE_BUFFER ? "sampler"
                                                         : "texture",
            shapes[type->shape], type->multisampled ? "MS" : "", type->arrayed ? "Array" : "",
            combined && type->depth ? "Shadow" : "");
}

static void put_type(cross_json *j, const rf_reflected_type *type)
{
    while (type->kind == RF_REFLECTED_ARRAY ||
           (type->kind == RF_REFLECTED_POINTER && type->element))
        type = type->element;
    put_item(j, "type", "\"");
    if (type->kind == RF_REFLECTED_STRUCT)
        fprintf(j->to, "_%u", type->index);
    else if (type->kind >= RF_REFLECTED_BOOL && type->kind <= RF_REFLECTED_FLOAT)
        put_numeric_type(j->to, type);
    else if (type->kind == RF_REFLECTED_IMAGE || type->kind == RF_REFLECTED_SAMPLED_IMAGE)
        put_image_type(j->to, type);
    else
        fputs(type->kind == RF_REFLECTED_SAMPLER                  ? "sampler"
              : type->kind == RF_REFLECTED_ACCELERATION_STRUCTURE ? "accelerationStructureEXT"
                                                                  : "unknown",
              j->to);
    fputc('"', j->to);
}

/* The innermost first. A length that is a constant is given by its id, which is its variable_id. */
static void put_lengths(cross_json *j, const rf_reflected_type *type, bool says_literal)
{
    if (type->kind != RF_REFLECTED_ARRAY)
        return;
    bool is_literal = type->length_constant == RF_NO_NUMBER;
    put_lengths(j, type->element, says_literal);
    if (says_literal)
        put_item(j, NULL, is_literal ? "true" : "false");
    else
        put_number(j, NULL, is_literal ? type->length : type->length_constant);
}

static void put_arrays(cross_json *j, const rf_reflected_type *type)
{
    for (int i = 0; i < 2 && type->kind == RF_REFLECTED_ARRAY; i++) {
        open_group(j, i ? "array_size_is_literal" : "array", '[');
        put_lengths(j, type, i);
        close_group(j, ']');
    }
}

/* The elements of an array of pointers to a struct have a type of their own. Null for any other. */
static const rf_reflected_type *target_of_pointer_array(const rf_reflected_type *type)
{
    const rf_reflected_type *item = without_arrays(type);
    bool fits = item != type && item->kind == RF_REFLECTED_POINTER &&
                item->element->kind == RF_REFLECTED_STRUCT;
    return fits ? item->element : NULL;
}

static unsigned pointer_id(const cross_json *j, const rf_reflected_type *target)
{
    return (unsigned)j->reflection->struct_count + target->index;
}

static void put_pointer_types(cross_json *j)
{
    const rf_reflection *reflection = j->reflection;
    bool *is_listed = cli_allocate(reflection->struct_count * sizeof *is_listed);
    for (size_t i = 0; i < reflection->struct_count; i++) {
        for (size_t k = 0; k < reflection->structs[i]->member_count; k++) {
            const rf_reflected_type *target =
                target_of_pointer_array(reflection->structs[i]->members[k].type);
            if (!target || is_listed[target->index])
                continue;
            char key[16];
            snprintf(key, sizeof key, "_%u", pointer_id(j, target));
            open_group(j, key, '{');
            put_name(j, target->name, "_", target->index);
            put_type(j, target);
            put_flag(j, "physical_pointer", true);
            close_group(j, '}');
            is_listed[target->index] = true;
        }
    }
}

static void put_struct(cross_json *j, const rf_reflected_type *type)
{
    char key[16];
    snprintf(key, sizeof key, "_%u", type->index);
    open_group(j, key, '{');
    put_name(j, type->name, "_", type->index);
    open_group(j, "members", '[');
    for (size_t i = 0; i < type->member_count; i++) {
        const rf_reflected_field *member = &type->members[i];
        open_group(j, NULL, '{');
        put_name(j, member->name, "_m", i);
        const rf_reflected_type *target = target_of_pointer_array(member->type);
        if (target)
            put_item(j, "type", "\"_%u\"", pointer_id(j, target));
        else
            put_type(j, member->type);
        put_arrays(j, member->type);
        put_number(j, "location", member->location);
        put_number(j, "offset", member->offset);
        if (member->type->kind == RF_REFLECTED_ARRAY && member->type->stride)
            put_number(j, "array_stride", member->type->stride);
        put_number(j, "matrix_stride", member->matrix_stride);
        put_flag(j, "row_major", member->qualifiers & RF_QUALIFIER_ROW_MAJOR);
        put_flag(j, "physical_pointer",
                 !target && without_arrays(member->type)->kind == RF_REFLECTED_POINTER);
        close_group(j, '}');
    }
    close_group(j, ']');
    close_group(j, '}');
}

/* Sections. One with no items is left out. */

static void begin_section_item(cross_json *j, const char *section)
{
    if (j->depth == 1)
        open_group(j, section, '[');
    open_group(j, NULL, '{');
}

static void end_section(cross_json *j)
{
    if (j->depth > 1)
        close_group(j, ']');
}

static void put_entry(cross_json *j, const rf_reflected_entry *entry)
{
    const char *mode = CROSS_STAGES;
    for (rf_stage stage = RF_STAGE_VERTEX; stage < entry->stage; stage++)
        mode += strcspn(mode, "|") + 1;
    begin_section_item(j, "entryPoints");
    put_name(j, entry->name, "_", 0);
    put_item(j, "mode", "\"%.*s\"", (int)strcspn(mode, "|"), mode);
    for (int part = 0; part < 2 && entry->workgroup_size[0]; part++) {
        open_group(j, part ? "workgroup_size_is_spec_constant_id" : "workgroup_size", '[');
        for (int i = 0; i < 3; i++) {
            bool is_literal = entry->workgroup_constants[i] == RF_NO_NUMBER;
            if (part)
                put_item(j, NULL, is_literal ? "false" : "true");
            else
                put_number(j, NULL,
                           is_literal ? entry->workgroup_size[i] : entry->workgroup_constants[i]);
        }
        close_group(j, ']');
    }
    close_group(j, '}');
}

static void put_varyings(cross_json *j, const char *section, const rf_reflected_field *fields,
                         size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const rf_reflected_type *item = without_arrays(fields[i].type);
        bool is_block = item->member_count && fields[i].location == RF_NO_NUMBER;
        if (fields[i].built_in || (item->member_count && item->members[0].built_in) ||
            (j->only_used && !fields[i].used))
            continue;
        begin_section_item(j, section);
        put_type(j, item);
        put_name(j,
                 is_block || !*fields[i].name ? (item->member_count ? item->name : "")
                                              : fields[i].name,
                 "_v", i);
        put_arrays(j, fields[i].type);
        put_number(j, "location", fields[i].location);
        put_number(j, "index", fields[i].blend_index);
        close_group(j, '}');
    }
    end_section(j);
}

static const char *section_of(const rf_reflected_resource *resource)
{
    static const char sections[][24] = {[RF_DESCRIPTOR_UNIFORM_BUFFER] = "ubos",
                                        [RF_DESCRIPTOR_STORAGE_BUFFER] = "ssbos",
                                        [RF_DESCRIPTOR_UNIFORM_TEXEL_BUFFER] = "separate_images",
                                        [RF_DESCRIPTOR_STORAGE_TEXEL_BUFFER] = "images",
                                        [RF_DESCRIPTOR_SAMPLED_IMAGE] = "separate_images",
                                        [RF_DESCRIPTOR_STORAGE_IMAGE] = "images",
                                        [RF_DESCRIPTOR_SAMPLER] = "separate_samplers",
                                        [RF_DESCRIPTOR_INPUT_ATTACHMENT] = "subpass_inputs",
                                        [RF_DESCRIPTOR_ACCELERATION_STRUCTURE] =
                                            "acceleration_structures",
                                        [RF_DESCRIPTOR_PUSH_CONSTANTS] = "push_constants",
                                        [RF_DESCRIPTOR_SHADER_RECORD] = ""};
    return resource->item->kind == RF_REFLECTED_SAMPLED_IMAGE ? "textures"
                                                              : sections[resource->kind];
}

/* GLSL's name is SPIR-V's in lower case, with `_` before a word that is not a channel. */
static void put_format(cross_json *j, const char *name)
{
    put_item(j, "format", "\"");
    for (const char *at = name; *at; at++)
        fprintf(j->to, "%s%c", at > name && isupper((unsigned char)*at) ? "_" : "",
                tolower((unsigned char)*at));
    fputc('"', j->to);
}

static void put_resource(cross_json *j, const rf_reflected_resource *resource, size_t number)
{
    static const char qualifiers[][10] = {"readonly", "writeonly", "coherent", "volatile",
                                          "restrict"};
    bool is_buffer = resource->kind == RF_DESCRIPTOR_UNIFORM_BUFFER ||
                     resource->kind == RF_DESCRIPTOR_STORAGE_BUFFER;
    put_type(j, resource->item);
    put_name(j, is_buffer && *resource->item->name ? resource->item->name : resource->name, "_r",
             number);
    for (uint32_t i = 0; i < sizeof qualifiers / sizeof *qualifiers; i++)
        put_flag(j, qualifiers[i],
                 resource->qualifiers >> i & 1 &&
                     (resource->kind == RF_DESCRIPTOR_STORAGE_BUFFER || resource->item->storage));
    put_arrays(j, resource->type);
    if (is_buffer)
        put_number(j, "block_size", resource->item->size);
    put_flag(j, "push_constant", resource->kind == RF_DESCRIPTOR_PUSH_CONSTANTS);
    put_number(j, "set", resource->set);
    put_number(j, "binding", resource->binding);
    put_number(j, "input_attachment_index", resource->attachment);
    if (resource->item->format)
        put_format(j, resource->item->format_name);
}

static void put_resources(cross_json *j, const char *section)
{
    for (size_t i = 0; i < j->reflection->resource_count; i++) {
        const rf_reflected_resource *resource = &j->reflection->resources[i];
        if (strcmp(section_of(resource), section) != 0 || resource->first_entry ||
            (j->only_used && !resource->used))
            continue;
        begin_section_item(j, section);
        put_resource(j, resource, i);
        close_group(j, '}');
    }
    end_section(j);
}

static void put_constant(cross_json *j, const rf_reflected_constant *constant)
{
    bool is_finite = constant->type->kind != RF_REFLECTED_FLOAT || !strpbrk(constant->value, "nx");
    begin_section_item(j, "specialization_constants");
    put_name(j, constant->name, "_c", constant->id);
    put_number(j, "id", constant->id);
    put_type(j, constant->type);
    put_number(j, "variable_id", constant->id);
    put_item(j, "default_value", is_finite ? "%s" : "\"%s\"", constant->value);
    close_group(j, '}');
}

void cli_print_cross_json(FILE *to, const rf_reflection *reflection, bool only_used)
{
    static const char sections[][24] = {
        "textures", "separate_images", "separate_samplers",      "images", "ssbos",
        "ubos",     "push_constants",  "acceleration_structures"};
    cross_json j = {to, reflection, only_used, .depth = 1};
    fputc('{', to);
    for (size_t i = 0; i < reflection->entry_count; i++)
        put_entry(&j, &reflection->entries[i]);
    end_section(&j);
    if (reflection->struct_count) {
        open_group(&j, "types", '{');
        for (size_t i = 0; i < reflection->struct_count; i++)
            put_struct(&j, reflection->structs[i]);
        put_pointer_types(&j);
        close_group(&j, '}');
    }
    put_resources(&j, "subpass_inputs");
    if (reflection->entry_count) {
        put_varyings(&j, "inputs", reflection->entries->inputs, reflection->entries->input_count);
        put_varyings(&j, "outputs", reflection->entries->outputs,
                     reflection->entries->output_count);
    }
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++)
        put_resources(&j, sections[i]);
    for (size_t i = 0; i < reflection->constant_count; i++)
        put_constant(&j, &reflection->constants[i]);
    end_section(&j);
    close_group(&j, '}');
    fputc('\n', to);
}
