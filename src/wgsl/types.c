/* Making, converting and naming types. */
#include "wgsl/tree.h"

#define SCALAR_BYTES(s) ((s) == WGSL_F16 ? 2 : 4)
#define COLUMN_ALIGN(s, r) (SCALAR_BYTES(s) * ((r) == 3 ? 4 : (r)))
#define NUMERIC(s, c, r)                                                                           \
    {                                                                                              \
        .kind = (c) > 1   ? WGSL_MATRIX                                                            \
                : (r) > 1 ? WGSL_VECTOR                                                            \
                          : WGSL_SCALAR,                                                           \
        .scalar = (s), .rows = (r), .columns = (c), .count = (c) > 1 ? (c) : (r),                  \
        .flags = (WGSL_ABSTRACTS >> (s)&1 ? WGSL_HAS_ABSTRACT : 0) |                               \
                 ((s) == WGSL_BOOL  ? WGSL_HAS_BOOL                                                \
                  : (s) == WGSL_F16 ? WGSL_HAS_F16                                                 \
                                    : 0) |                                                         \
                 ((c) > 1 && (r) == 3 ? WGSL_HAS_PADDING : 0),                                     \
        .size = (c) > 1 ? (c)*COLUMN_ALIGN(s, r) : (r)*SCALAR_BYTES(s),                            \
        .align = COLUMN_ALIGN(s, r), .id = (s)*16 + (c)*4 + (r)-5,                                 \
    }
#define ALL_ROWS(s, c)                                                                             \
    {                                                                                              \
        NUMERIC(s, c, 1), NUMERIC(s, c, 2), NUMERIC(s, c, 3), NUMERIC(s, c, 4)                     \
    }
#define ALL_SHAPES(s) [s] = {ALL_ROWS(s, 1), ALL_ROWS(s, 2), ALL_ROWS(s, 3), ALL_ROWS(s, 4)}

const wgsl_type rf_wgsl_numeric_types[WGSL_SCALAR_COUNT][4][4] = {
    ALL_SHAPES(WGSL_BOOL), ALL_SHAPES(WGSL_ABSTRACT_INT),   ALL_SHAPES(WGSL_I32),
    ALL_SHAPES(WGSL_U32),  ALL_SHAPES(WGSL_ABSTRACT_FLOAT), ALL_SHAPES(WGSL_F32),
    ALL_SHAPES(WGSL_F16),
};

#define SHAPE_OF(name) [WORD_texture_##name - WORD_texture_1d]

static const wgsl_texture_shape texture_shapes[] = {
    SHAPE_OF(1d) = {1},
    SHAPE_OF(2d) = {2},
    SHAPE_OF(2d_array) = {2, .is_arrayed = true},
    SHAPE_OF(3d) = {3},
    SHAPE_OF(cube) = {3, .is_cube = true},
    SHAPE_OF(cube_array) = {3, .is_cube = true, .is_arrayed = true},
    SHAPE_OF(multisampled_2d) = {2, .is_multisampled = true},
    SHAPE_OF(depth_2d) = {2, .is_depth = true},
    SHAPE_OF(depth_2d_array) = {2, .is_arrayed = true, .is_depth = true},
    SHAPE_OF(depth_cube) = {3, .is_cube = true, .is_depth = true},
    SHAPE_OF(depth_cube_array) = {3, .is_cube = true, .is_arrayed = true, .is_depth = true},
    SHAPE_OF(depth_multisampled_2d) = {2, .is_multisampled = true, .is_depth = true},
    SHAPE_OF(storage_1d) = {1, .is_storage = true},
    SHAPE_OF(storage_2d) = {2, .is_storage = true},
    SHAPE_OF(storage_2d_array) = {2, .is_arrayed = true, .is_storage = true},
    SHAPE_OF(storage_3d) = {3, .is_storage = true},
    SHAPE_OF(external) = {2},
};

const wgsl_texture_shape *rf_wgsl_texture_shape(const wgsl_type *texture)
{
    return &texture_shapes[texture->word - WORD_texture_1d];
}

/* Arrays whose count is the same override are one type; any other override-expression is its own.
 */
static const void *count_identity(const wgsl_type *type)
{
    const wgsl_expr *count = type->override_count;
    return count && count->kind == WGSL_DECLARED ? (const void *)count->decl : count;
}

static bool is_same_pattern(const wgsl_type *a, const wgsl_type *b)
{
    return a->kind == b->kind && a->scalar == b->scalar && a->space == b->space &&
           a->access == b->access && a->word == b->word && a->format == b->format &&
           a->count == b->count && a->element == b->element &&
           count_identity(a) == count_identity(b);
}

const wgsl_type *rf_wgsl_intern_type(wgsl_program *program, const wgsl_type *pattern)
{
    const wgsl_expr *count = pattern->override_count;
    uint32_t hash = rf_hash_word(pattern->element ? pattern->element->id : pattern->format,
                                 pattern->word << 16 | pattern->space << 8 | pattern->kind);
    hash = rf_hash_word(hash, !count                         ? pattern->count
                              : count->kind == WGSL_DECLARED ? count->decl->at
                                                             : count->at);
    rf_probe probe = rf_table_probe(&program->type_table, hash);
    for (uint32_t found; (found = rf_table_next(&program->type_table, &probe));)
        if (is_same_pattern(program->types.at[found - 1], pattern))
            return program->types.at[found - 1];

    wgsl_type *type = rf_duplicate(program->arena, pattern, 1, sizeof *pattern);
    type->id = WGSL_NUMERIC_TYPE_IDS + program->type_count++;
    RF_PUSH(program->arena, program->types, type);
    rf_table_insert(program->arena, &program->type_table, probe, program->types.count);
    return type;
}

const wgsl_type *rf_wgsl_array_type(wgsl_program *program, const wgsl_type *element, uint32_t count,
                                    wgsl_expr *override_count)
{
    wgsl_type array = {WGSL_ARRAY,
                       element->scalar,
                       .flags = element->flags | WGSL_HAS_ARRAY,
                       .count = count,
                       .element = element,
                       .override_count = override_count,
                       .size = wgsl_stride(element) * RF_MAX(count, 1),
                       .align = element->align,
                       .depth = element->depth + 1};
    if (!count)
        array.flags |= override_count ? WGSL_HAS_OVERRIDE_SIZE : WGSL_HAS_RUNTIME_SIZE;
    if (count >= WGSL_LONG_ARRAY)
        array.flags |= WGSL_HAS_LONG_ARRAY;
    if (wgsl_stride(element) != element->size)
        array.flags |= WGSL_HAS_PADDING;
    return rf_wgsl_intern_type(program, &array);
}

const wgsl_type *rf_wgsl_pointer_type(wgsl_program *program, unsigned space,
                                      const wgsl_type *pointee, unsigned access)
{
    wgsl_type pointer = {WGSL_POINTER,
                         .space = (uint8_t)space,
                         .access = (uint8_t)access,
                         .flags = WGSL_IS_OPAQUE,
                         .element = pointee,
                         .depth = pointee->depth + 1};
    return rf_wgsl_intern_type(program, &pointer);
}

static wgsl_symbol *member_name(wgsl_program *program, const char *text)
{
    return rf_duplicate(program->arena, &(wgsl_symbol){text}, 1, sizeof(wgsl_symbol));
}

const wgsl_type *rf_wgsl_result_struct(wgsl_program *program, wgsl_word function,
                                       const wgsl_type *operand)
{
    wgsl_member *members = RF_NEW(program->arena, wgsl_member, 2);
    bool is_exchange = function == WORD_atomicCompareExchangeWeak;
    members[0] = (wgsl_member){member_name(program, is_exchange ? "old_value" : "fract"), operand};
    if (is_exchange) {
        members[1] = (wgsl_member){member_name(program, "exchanged"), wgsl_scalar_type(WGSL_BOOL)};
    } else if (function == WORD_modf) {
        members[1] = (wgsl_member){member_name(program, "whole"), operand};
    } else {
        unsigned exponent = operand->flags & WGSL_HAS_ABSTRACT ? WGSL_ABSTRACT_INT : WGSL_I32;
        members[1] =
            (wgsl_member){member_name(program, "exp"), wgsl_vector(exponent, operand->rows)};
    }
    uint32_t align = members[1].offset = members[1].type->align;
    wgsl_type result = {WGSL_STRUCT,
                        operand->scalar,
                        .word = (uint16_t)function,
                        .flags = operand->flags | members[1].type->flags,
                        .count = 2,
                        .element = operand,
                        .size = 2 * align,
                        .align = align,
                        .depth = 1,
                        .members = members};
    return rf_wgsl_intern_type(program, &result);
}

const wgsl_type *rf_wgsl_with_scalar(wgsl_program *program, const wgsl_type *type, unsigned scalar)
{
    if (wgsl_is_numeric(type))
        return wgsl_matrix(scalar, type->columns, type->rows);
    const wgsl_type *element = rf_wgsl_with_scalar(program, type->element, scalar);
    return type->kind == WGSL_ARRAY ? rf_wgsl_array_type(program, element, type->count, NULL)
                                    : rf_wgsl_result_struct(program, type->word, element);
}

const wgsl_type *rf_wgsl_concrete(wgsl_program *program, const wgsl_type *type)
{
    if (!(type->flags & WGSL_HAS_ABSTRACT))
        return type;
    return rf_wgsl_with_scalar(program, type,
                               type->scalar == WGSL_ABSTRACT_INT ? WGSL_I32 : WGSL_F32);
}

bool rf_wgsl_converts(const wgsl_type *from, const wgsl_type *to)
{
    if (from == to)
        return true;
    if (!(from->flags & WGSL_HAS_ABSTRACT) || from->kind != to->kind || from->count != to->count ||
        from->word != to->word)
        return false;
    if (!wgsl_is_numeric(from))
        return rf_wgsl_converts(from->element, to->element);
    return from->rows == to->rows && wgsl_is_in(to->scalar, wgsl_conversions(from->scalar));
}

static RF_COLD void put_wgsl_type(rf_text *text, const wgsl_type *type);

static RF_COLD void put_type_count(rf_text *text, const wgsl_type *type, const char *before)
{
    const wgsl_expr *count = type->override_count;
    if (count)
        rf_print(text, "%s%s", before,
                 count->kind == WGSL_DECLARED ? count->decl->name->text : "[override-expression]");
    else if (type->count)
        rf_print(text, "%s%u", before, type->count);
}

/* What stands between the angle brackets. */
static RF_COLD void put_template_arguments(rf_text *text, const wgsl_type *type)
{
    const char *access = rf_wgsl_word_text(WORD_read + type->access - WGSL_READ);
    if (type->kind == WGSL_POINTER)
        rf_print(text, "%s, ", wgsl_space_name(type->space));
    if (type->format)
        rf_put(text, rf_wgsl_word_text(type->format));
    else if (type->kind != WGSL_BUFFER)
        put_wgsl_type(text, type->element ? type->element : wgsl_scalar_type(type->scalar));
    if (type->kind == WGSL_ARRAY || type->kind == WGSL_BUFFER)
        put_type_count(text, type, type->kind == WGSL_ARRAY ? ", " : "");
    if (type->format || type->space == WGSL_STORAGE)
        rf_print(text, ", %s", access);
}

static bool has_template_list(const wgsl_type *type)
{
    if (type->kind == WGSL_TEXTURE)
        return !rf_wgsl_texture_shape(type)->is_depth && type->word != WORD_texture_external;
    if (type->kind == WGSL_BUFFER)
        return type->count || type->override_count;
    return type->kind != WGSL_SCALAR && type->kind != WGSL_SAMPLER && !type->name;
}

static RF_COLD void put_wgsl_type(rf_text *text, const wgsl_type *type)
{
    static const char scalars[][15] = {"",    "bool",           "abstract-int", "i32",
                                       "u32", "abstract-float", "f32",          "f16"};
    static const char kinds[][7] = {[WGSL_ARRAY] = "array",
                                    [WGSL_ATOMIC] = "atomic",
                                    [WGSL_POINTER] = "ptr",
                                    [WGSL_BUFFER] = "buffer"};
    if (type->kind == WGSL_SCALAR)
        rf_put(text, scalars[type->scalar]);
    else if (type->kind == WGSL_VECTOR)
        rf_print(text, "vec%u", type->rows);
    else if (type->kind == WGSL_MATRIX)
        rf_print(text, "mat%ux%u", type->columns, type->rows);
    else if (type->kind == WGSL_STRUCT)
        rf_print(text, type->name ? "%s" : "%s_result",
                 type->name ? type->name->text : rf_wgsl_word_text(type->word));
    else
        rf_put(text, type->word ? rf_wgsl_word_text(type->word) : kinds[type->kind]);
    if (has_template_list(type)) {
        rf_put_char(text, '<');
        put_template_arguments(text, type);
        rf_put_char(text, '>');
    }
}

const char *rf_wgsl_type_name(wgsl_program *program, const wgsl_type *type)
{
    rf_text text = {.arena = program->arena};
    put_wgsl_type(&text, type);
    return rf_text_string(&text);
}
