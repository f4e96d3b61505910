/* Names types, declares structs, and constructs the values whose types have gained padding. */
#include "source/wgsl/writer.h"

/* clang-format off */
const rf_type_names rf_wgsl_type_names = {{
    RF_TYPE_NAMES("bool", "vec", "<bool>"), RF_TYPE_NAMES("u32", "vec", "u"),
    RF_TYPE_NAMES("i32", "vec", "i"), RF_TYPE_NAMES("f32", "vec", "f"),
    RF_TYPE_NAMES("", "mat2x", "f"), RF_TYPE_NAMES("", "mat3x", "f"), RF_TYPE_NAMES("", "mat4x", "f")}};
/* clang-format on */

/* Only those of halves are missing from the table. */
static const char *numeric_type_name(rf_wgsl_writer *s, rf_ref type)
{
    rf_ref scalar = rf_scalar_of(s->m, type);
    if (rf_components(s->m, type) > 4)
        rf_refuse(s->m, type, "a vector of WGSL has at most four components");
    if (scalar != rf_float_type(s->m, 16))
        rf_refuse(s->m, scalar, "WGSL has no such %u-bit %s", rf_width(s->m, type),
                  rf_is_float(s->m, type) ? "floats" : "integers");
    s->needs |= RF_WGSL_ENABLE_F16;
    if (rf_op(s->m, type) != OpTypeMatrix)
        return type == scalar ? "f16" : RF_WGSL_STRING(s, "vec%uh", rf_components(s->m, type));
    return RF_WGSL_STRING(s, "mat%ux%uh", rf_part_count(s->m, type),
                          rf_components(s->m, rf_arg(s->m, type, 0)));
}

static const char *padded_element(rf_wgsl_writer *s, rf_ref array, const char *element)
{
    return rf_helper_name(&s->w, array, "Padded",
                          RF_WGSL_STRING(s, "struct $N {\n    @size(%u) value: %s,\n}\n",
                                         rf_stride(s->m, array), element));
}

static rf_word array_type_name(rf_wgsl_writer *s, rf_ref type, rf_word element)
{
    if (rf_wgsl_pads_elements(s, type))
        element = rf_word_from(s->w.arena, padded_element(s, type, element.at));
    if (rf_op(s->m, type) == OpTypeRuntimeArray)
        return RF_JOIN(s->w.arena, "array<", element, ">");
    return rf_array_word(&s->w, element, type);
}

const char *rf_wgsl_after_index(rf_writer *w, rf_ref array)
{
    return rf_wgsl_pads_elements(rf_wgsl_writer_of(w), array) ? ".value" : NULL;
}

const char *rf_wgsl_name_type(rf_writer *w, rf_ref type)
{
    rf_wgsl_writer *s = rf_wgsl_writer_of(w);
    uint32_t op = rf_op(s->m, type);
    if (rf_is_scalar(s->m, rf_scalar_of(s->m, type)))
        return numeric_type_name(s, type);
    if (rf_is_array(s->m, type))
        return array_type_name(s, type, rf_word_of(w, rf_arg(s->m, type, 0))).at;
    if (op == OpTypePointer && rf_storage(s->m, type) == StorageClassFunction)
        return RF_WGSL_STRING(s, "ptr<function, %s>", rf_text_of(w, rf_pointee(s->m, type)));
    rf_refuse(s->m, type, "WGSL has no values of this type");
}

/* Structs. */

struct rf_wgsl_declared_struct {
    const char *wish, *members;
    rf_word name;
};

bool rf_wgsl_is_wrapper(const rf_module *m, rf_ref type)
{
    const rf_inst *inst = rf_at(m, type);
    if (inst->op != OpTypeStruct || inst->count != 1 || inst->name)
        return false;
    const char *name = rf_at(m, inst->few[0])->name;
    return name && strcmp(name, "inner") == 0 &&
           rf_decoration_value(m, inst->few[0], DecorationOffset) == 0;
}

static rf_word member_type(rf_wgsl_writer *s, rf_ref member, bool has_atomics)
{
    rf_ref type = rf_type_of(s->m, member);
    if (!rf_wgsl_is_natural(s) && rf_is_array(s->m, type) &&
        rf_find_decoration(s->m, member, DecorationOffset))
        rf_wgsl_check_strides(s, type);
    return has_atomics ? rf_wgsl_atomic_type(s, type, rf_wgsl_has(s, member, RF_WGSL_ATOMIC))
                       : rf_word_of(&s->w, type);
}

/* The `@size` of the member at `offset`, or zero if it needs none. */
static uint32_t size_attribute(rf_wgsl_writer *s, rf_ref type, rf_ref member, rf_ref next)
{
    rf_module *m = s->m;
    int64_t offset = rf_decoration_value(m, member, DecorationOffset);
    if (offset == RF_ABSENT || rf_op(m, rf_type_of(m, member)) == OpTypeRuntimeArray)
        return 0;
    rf_wgsl_extent own = rf_wgsl_measure(s, rf_type_of(m, member));
    rf_wgsl_extent after = rf_wgsl_measure(s, next ? rf_type_of(m, next) : type);
    int64_t end = next ? rf_decoration_value(m, next, DecorationOffset) : after.size;
    if (offset + own.size > end || offset % own.align)
        rf_refuse(m, type, "WGSL cannot fit a member of %u bytes, aligned to %u, at offset %u",
                  own.size, own.align, (uint32_t)offset);
    return end - offset - own.size < after.align ? 0 : (uint32_t)(end - offset);
}

/* What stands before the first member, if that is not at the start. */
static const char *leading_padding_type(const rf_module *m, rf_ref member)
{
    int64_t offset = rf_decoration_value(m, member, DecorationOffset);
    return offset <= 0 ? NULL : offset % 4 ? "f16" : "u32";
}

static rf_text struct_members(rf_wgsl_writer *s, rf_ref type, bool has_atomics)
{
    rf_module *m = s->m;
    rf_text text = rf_new_lines(&s->w);
    const uint32_t *order = rf_wgsl_member_order(s, type), count = rf_at(m, type)->count;
    if (!count)
        rf_put(&text, "    empty: u32,\n");
    if (order && leading_padding_type(m, rf_member(m, type, *order)))
        rf_print(&text, "    @size(%u) %s: %s,\n",
                 (uint32_t)rf_decoration_value(m, rf_member(m, type, *order), DecorationOffset),
                 rf_claim_member(&s->w.names, (uint32_t)-type, NULL, "padding"),
                 leading_padding_type(m, rf_member(m, type, *order)));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = order ? order[i] : i;
        rf_ref member = rf_member(m, type, index);
        rf_ref next = i + 1 < count ? rf_member(m, type, order ? order[i + 1] : i + 1) : RF_NONE;
        rf_word own_type = member_type(s, member, has_atomics);
        uint32_t size = rf_wgsl_is_natural(s) ? 0 : size_attribute(s, type, member, next);
        rf_word name = rf_member_word(&s->w, type, index);
        if (size)
            rf_print(&text, "    @size(%u) %s: %s,\n", size, name.at, own_type.at);
        else
            RF_PUT(&text, "    ", name, ": ", own_type, ",\n");
    }
    return text;
}

/* SPIR-V has a struct once for each layout. Those that read alike in WGSL are declared once. */
static rf_word put_struct(rf_wgsl_writer *s, rf_ref type, rf_word name, bool has_atomics)
{
    const char *wish = rf_at(s->m, type)->name ? rf_at(s->m, type)->name : "";
    rf_text text = struct_members(s, type, has_atomics);
    const char *members = rf_text_string(&text);
    uint32_t hash = rf_hash_bytes(members, text.count) + rf_hash_bytes(wish, strlen(wish));
    rf_probe probe = rf_table_probe(&s->struct_table, hash);
    for (uint32_t index; (index = rf_table_next(&s->struct_table, &probe));) {
        const struct rf_wgsl_declared_struct *known = &s->structs.at[index - 1];
        if (strcmp(known->wish, wish) == 0 && strcmp(known->members, members) == 0)
            return known->name;
    }
    RF_PUSH(s->w.arena, s->structs, (struct rf_wgsl_declared_struct){wish, members, name});
    rf_table_insert(s->w.arena, &s->struct_table, probe, s->structs.count);
    RF_PUT(&s->w.out, "struct ", name, " {\n");
    rf_put_bytes(&s->w.out, members, text.count);
    rf_put(&s->w.out, "}\n");
    return name;
}

static rf_word wrapped_type(rf_wgsl_writer *s, rf_ref type, bool has_atomics)
{
    rf_set_text(&s->w, rf_member(s->m, type, 0), "");
    return member_type(s, rf_member(s->m, type, 0), has_atomics);
}

void rf_wgsl_declare_struct(rf_writer *w, rf_ref type, const char *name)
{
    rf_wgsl_writer *s = rf_wgsl_writer_of(w);
    (void)name;
    rf_set_word(w, type,
                rf_wgsl_is_wrapper(s->m, type) ? wrapped_type(s, type, false)
                                               : put_struct(s, type, rf_word_of(w, type), false));
}

rf_word rf_wgsl_atomic_type(rf_wgsl_writer *s, rf_ref type, bool is_atomic)
{
    rf_writer *w = &s->w;
    if (rf_is_array(s->m, type))
        return array_type_name(s, type, rf_wgsl_atomic_type(s, rf_arg(s->m, type, 0), is_atomic));
    if (rf_op(s->m, type) != OpTypeStruct)
        return is_atomic ? RF_JOIN(w->arena, "atomic<", rf_word_of(w, type), ">")
                         : rf_word_of(w, type);
    if (!rf_wgsl_has(s, type, RF_WGSL_ATOMIC))
        return rf_word_of(w, type);
    if (rf_wgsl_is_wrapper(s->m, type))
        return wrapped_type(s, type, true);
    const char **name = &rf_wgsl_record_of(s, type)->type.atomic_name;
    if (!*name) {
        rf_declaration_mark mark = rf_begin_declaration(w);
        *name =
            put_struct(s, type, rf_claim(&w->names, 0, rf_at(s->m, type)->name, "Struct"), true).at;
        rf_end_declaration(w, mark);
    }
    return rf_word_from(w->arena, *name);
}

/* Constructors. */

static const char *array_construction(rf_wgsl_writer *s, const rf_inst *inst)
{
    if (!rf_wgsl_pads_elements(s, inst->type))
        return NULL;
    const char *padded =
        padded_element(s, inst->type, rf_text_of(&s->w, rf_arg(s->m, inst->type, 0)));
    rf_text text = rf_new_text(&s->w);
    for (uint32_t i = 0; i < inst->count; i++)
        rf_print(&text, "%s%s($%u)", i ? ", " : "$T(", padded, i);
    rf_print(&text, ")");
    return rf_text_string(&text);
}

const char *rf_wgsl_spell_construction(rf_wgsl_writer *s, const rf_inst *inst)
{
    uint32_t op = rf_op(s->m, inst->type);
    if (op != OpTypeStruct)
        return op == OpTypeArray ? array_construction(s, inst) : NULL;
    if (!inst->count || rf_wgsl_is_wrapper(s->m, inst->type))
        return inst->count ? "$0" : "$T()";
    const uint32_t *order = rf_wgsl_member_order(s, inst->type);
    if (!order)
        return NULL;
    rf_text text = rf_new_text(&s->w);
    rf_print(&text, "$T(%s",
             leading_padding_type(s->m, rf_member(s->m, inst->type, *order)) ? "0, " : "");
    for (uint32_t i = 0; i < inst->count; i++)
        rf_print(&text, "$%u%s", order[i], i + 1 < inst->count ? ", " : ")");
    return rf_text_string(&text);
}
