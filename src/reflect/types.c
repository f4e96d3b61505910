/* Describes types, with their layout in memory. */
#include "reflect/reflector.h"

/* In the order of the RF_QUALIFIER_ bits. */
static const struct qualifier_row {
    uint16_t decoration;
    char word[16];
} qualifier_rows[] = {
    {DecorationNonWritable, "read-only"},
    {DecorationNonReadable, "write-only"},
    {DecorationCoherent, "coherent"},
    {DecorationVolatile, "volatile"},
    {DecorationRestrict, "restrict"},
    {DecorationRowMajor, "row-major"},
    {DecorationFlat, "flat"},
    {DecorationNoPerspective, "no-perspective"},
    {DecorationCentroid, "centroid"},
    {DecorationSample, "sample"},
    {DecorationPatch, "patch"},
    {DecorationPerPrimitiveEXT, "per-primitive"},
    {DecorationInvariant, "invariant"},
};

const char *rf_qualifier_word(uint32_t qualifier)
{
    for (uint32_t i = 0; i < RF_COUNT(qualifier_rows); i++)
        if (qualifier == 1U << i)
            return qualifier_rows[i].word;
    return NULL;
}

uint32_t rf_reflect_qualifiers(const rf_module *m, rf_ref ref)
{
    uint32_t bits = 0;
    for (const rf_decoration *d = rf_at(m, ref)->decorations; d; d = d->next)
        for (uint32_t i = 0; i < RF_COUNT(qualifier_rows); i++)
            bits |= (uint32_t)(d->kind == qualifier_rows[i].decoration) << i;
    return bits;
}

uint32_t rf_reflect_count(rf_module *m, rf_ref constant)
{
    rf_ref value = rf_default_value(m, constant);
    if (!value)
        rf_refuse(m, constant, "reflection cannot work out this size from the constants' defaults");
    return (uint32_t)RF_MIN(rf_bits(m, value), UINT32_MAX);
}

/* Sizes saturate, since a valid type can be larger than any buffer. */
static uint32_t clamped_size(uint64_t size)
{
    return (uint32_t)RF_MIN(size, UINT32_MAX);
}

static uint32_t size_in_memory(const rf_reflected_type *t, const rf_reflected_field *member)
{
    if (t->kind == RF_REFLECTED_ARRAY)
        return clamped_size((uint64_t)t->length * t->stride);
    if (t->kind == RF_REFLECTED_STRUCT)
        return t->size;
    if (t->kind == RF_REFLECTED_POINTER)
        return sizeof(uint64_t);
    if (t->columns < 2 || member->matrix_stride == RF_NO_NUMBER)
        return t->bits / 8 * t->rows * t->columns;
    uint32_t lines = member->qualifiers & RF_QUALIFIER_ROW_MAJOR ? t->rows : t->columns;
    return clamped_size((uint64_t)lines * member->matrix_stride);
}

rf_reflected_field rf_reflect_field(rf_reflector *r, rf_ref ref, rf_ref type)
{
    const rf_module *m = r->m;
    uint32_t built_in = rf_decoration_number(m, ref, DecorationBuiltIn);
    rf_reflected_field field = {
        .name = rf_name_or_empty(m, ref),
        .type = rf_reflect_type(r, type),
        .built_in = built_in == RF_NO_NUMBER ? NULL : rf_enumerant_name(KindBuiltIn, built_in),
        .qualifiers = rf_reflect_qualifiers(m, ref),
        .offset = rf_decoration_number(m, ref, DecorationOffset),
        .matrix_stride = rf_decoration_number(m, ref, DecorationMatrixStride),
        .location = rf_decoration_number(m, ref, DecorationLocation),
        .component = rf_decoration_number(m, ref, DecorationComponent),
        .blend_index = rf_decoration_number(m, ref, DecorationIndex),
    };
    field.size = field.offset == RF_NO_NUMBER ? 0 : size_in_memory(field.type, &field);
    return field;
}

static void describe_numbers(rf_reflector *r, rf_ref type, rf_reflected_type *t)
{
    const rf_module *m = r->m;
    bool is_matrix = rf_op(m, type) == OpTypeMatrix;
    t->kind = rf_is_bool(m, type)     ? RF_REFLECTED_BOOL
              : rf_is_float(m, type)  ? RF_REFLECTED_FLOAT
              : rf_is_signed(m, type) ? RF_REFLECTED_INT
                                      : RF_REFLECTED_UINT;
    t->bits = rf_width(m, type);
    t->rows = rf_components(m, is_matrix ? rf_arg(m, type, 0) : type);
    t->columns = is_matrix ? rf_part_count(m, type) : 1;
    t->name = t->kind == RF_REFLECTED_BOOL
                  ? "bool"
                  : rf_string(r->arena, "%c%u", "iuf"[t->kind - RF_REFLECTED_INT], t -> bits);
    if (is_matrix)
        t->name = rf_string(r->arena, "mat%ux%u<%s>", t->columns, t->rows, t->name);
    else if (t->rows > 1)
        t->name = rf_string(r->arena, "vec%u<%s>", t->rows, t->name);
}

static void describe_array(rf_reflector *r, rf_ref type, rf_reflected_type *t)
{
    t->kind = RF_REFLECTED_ARRAY;
    t->element = rf_reflect_type(r, rf_arg(r->m, type, 0));
    t->stride = rf_stride(r->m, type);
    const char *element = *t->element->name ? t->element->name : "struct";
    if (rf_op(r->m, type) == OpTypeRuntimeArray) {
        t->name = rf_string(r->arena, "array<%s>", element);
        return;
    }
    t->length = rf_reflect_count(r->m, rf_arg(r->m, type, 1));
    t->length_constant = rf_decoration_number(r->m, rf_arg(r->m, type, 1), DecorationSpecId);
    t->name = rf_string(r->arena, "array<%s, %u>", element, t->length);
}

static void describe_struct(rf_reflector *r, rf_ref type, rf_reflected_type *t)
{
    t->kind = RF_REFLECTED_STRUCT;
    t->name = rf_name_or_empty(r->m, type);
    t->member_count = rf_at(r->m, type)->count;
    rf_reflected_field *members = RF_NEW_RAW(r->arena, rf_reflected_field, t->member_count);
    for (uint32_t i = 0; i < t->member_count; i++) {
        rf_ref member = rf_member(r->m, type, i);
        members[i] = rf_reflect_field(r, member, rf_part_type(r->m, type, i));
        if (members[i].offset != RF_NO_NUMBER)
            t->size = RF_MAX(t->size, clamped_size((uint64_t)members[i].offset + members[i].size));
    }
    t->members = members;
    t->index = r->structs.count;
    RF_PUSH(r->arena, r->structs, t);
}

static void describe_image(rf_reflector *r, rf_ref type, rf_reflected_type *t)
{
    static const char shapes[][12] = {"1d",        "2d",     "3d",        "cube",
                                      "rectangle", "buffer", "attachment"};
    const rf_module *m = r->m;
    bool is_combined = rf_op(m, type) == OpTypeSampledImage;
    const rf_ref *image = rf_args(rf_at(m, is_combined ? rf_arg(m, type, 0) : type));
    t->kind = is_combined ? RF_REFLECTED_SAMPLED_IMAGE : RF_REFLECTED_IMAGE;
    t->shape = (rf_image_shape)RF_MIN(image[RF_IMAGE_DIM], RF_SHAPE_ATTACHMENT);
    t->arrayed = image[RF_IMAGE_ARRAYED];
    t->multisampled = image[RF_IMAGE_MULTISAMPLED];
    t->depth = image[RF_IMAGE_DEPTH] == 1;
    t->storage = image[RF_IMAGE_SAMPLED] == 2 && t->shape != RF_SHAPE_ATTACHMENT;
    t->format = (uint32_t)image[RF_IMAGE_FORMAT];
    t->format_name = t->format ? rf_enumerant_name(KindImageFormat, t->format) : NULL;
    t->element = rf_reflect_type(r, image[RF_IMAGE_SAMPLED_TYPE]);
    t->name = rf_string(r->arena, "%s%s%s_%s%s<%s>",
                        is_combined  ? "sampler"
                        : t->storage ? "image"
                                     : "texture",
                        t->depth ? "_depth" : "", t->multisampled ? "_multisampled" : "",
                        shapes[t->shape], t->arrayed ? "_array" : "",
                        t->format ? t->format_name : t->element->name);
}

static void describe_type(rf_reflector *r, rf_ref type, rf_reflected_type *t)
{
    uint32_t op = rf_op(r->m, type);
    if (rf_is_scalar(r->m, rf_scalar_of(r->m, type))) {
        describe_numbers(r, type, t);
    } else if (rf_is_array(r->m, type)) {
        describe_array(r, type, t);
    } else if (op == OpTypeStruct) {
        describe_struct(r, type, t);
    } else if (op == OpTypeImage || op == OpTypeSampledImage) {
        describe_image(r, type, t);
    } else if (rf_is_pointer(r->m, type)) {
        t->kind = RF_REFLECTED_POINTER;
        t->name = "pointer";
        RF_PUSH(r->arena, r->pointers, type);
    } else if (op == OpTypeSampler) {
        t->kind = RF_REFLECTED_SAMPLER;
        t->name = "sampler";
    } else if (op == OpTypeAccelerationStructureKHR) {
        t->kind = RF_REFLECTED_ACCELERATION_STRUCTURE;
        t->name = "acceleration_structure";
    } else {
        t->name = type ? rf_syntax_name(rf_find_opcode(op)) : "untyped";
    }
}

const rf_reflected_type *rf_reflect_type(rf_reflector *r, rf_ref type)
{
    rf_reflected_type **known = &r->globals[-type].type;
    if (!*known) {
        *known = RF_NEW(r->arena, rf_reflected_type, 1);
        (*known)->length_constant = RF_NO_NUMBER;
        describe_type(r, type, *known);
    }
    return *known;
}

/* Chains of pointers have no limit of depth, so they are followed from a list. */
void rf_reflect_pointer_targets(rf_reflector *r)
{
    while (r->pointers.count) {
        rf_ref pointer = RF_POP(r->pointers);
        r->globals[-pointer].type->element = rf_reflect_type(r, rf_pointee(r->m, pointer));
        r->globals[-pointer].type->stride = rf_stride(r->m, pointer);
    }
}
