/* The IR's types and constants for WGSL's. Vulkan allows offsets and strides only in buffers, so a
 * struct or array that is also used elsewhere has two types. */
#include "wgsl/build.h"

#include "wgsl/fold.h"

#define FORMAT(word, format) [WORD_##word - WORD_FIRST_FORMAT] = ImageFormat##format

/* SPIR-V has no name for bgra8unorm. The image's own format then says what the texels are. */
static const uint8_t texel_formats[] = {
    FORMAT(rgba8unorm, Rgba8),
    FORMAT(rgba8snorm, Rgba8Snorm),
    FORMAT(rgba8uint, Rgba8ui),
    FORMAT(rgba8sint, Rgba8i),
    FORMAT(rgba16unorm, Rgba16),
    FORMAT(rgba16snorm, Rgba16Snorm),
    FORMAT(rgba16uint, Rgba16ui),
    FORMAT(rgba16sint, Rgba16i),
    FORMAT(rgba16float, Rgba16f),
    FORMAT(rg8unorm, Rg8),
    FORMAT(rg8snorm, Rg8Snorm),
    FORMAT(rg8uint, Rg8ui),
    FORMAT(rg8sint, Rg8i),
    FORMAT(rg16unorm, Rg16),
    FORMAT(rg16snorm, Rg16Snorm),
    FORMAT(rg16uint, Rg16ui),
    FORMAT(rg16sint, Rg16i),
    FORMAT(rg16float, Rg16f),
    FORMAT(r32uint, R32ui),
    FORMAT(r32sint, R32i),
    FORMAT(r32float, R32f),
    FORMAT(rg32uint, Rg32ui),
    FORMAT(rg32sint, Rg32i),
    FORMAT(rg32float, Rg32f),
    FORMAT(rgba32uint, Rgba32ui),
    FORMAT(rgba32sint, Rgba32i),
    FORMAT(rgba32float, Rgba32f),
    FORMAT(bgra8unorm, Unknown),
    FORMAT(r8unorm, R8),
    FORMAT(r8snorm, R8Snorm),
    FORMAT(r8uint, R8ui),
    FORMAT(r8sint, R8i),
    FORMAT(r16unorm, R16),
    FORMAT(r16snorm, R16Snorm),
    FORMAT(r16uint, R16ui),
    FORMAT(r16sint, R16i),
    FORMAT(r16float, R16f),
    FORMAT(rgb10a2unorm, Rgb10A2),
    FORMAT(rgb10a2uint, Rgb10a2ui),
    FORMAT(rg11b10ufloat, R11fG11fB10f),
};

#undef FORMAT

static void require_for_storage_image(rf_module *m, const wgsl_type *type, uint32_t format)
{
    bool is_basic = (format >= ImageFormatRgba32f && format <= ImageFormatRgba8Snorm) ||
                    (format >= ImageFormatRgba32i && format <= ImageFormatR32i) ||
                    (format >= ImageFormatRgba32ui && format <= ImageFormatR32ui);
    if (format != ImageFormatUnknown && !is_basic)
        rf_require_capability(m, CapabilityStorageImageExtendedFormats);
    if (format == ImageFormatUnknown && type->access & WGSL_READ)
        rf_require_capability(m, CapabilityStorageImageReadWithoutFormat);
    if (format == ImageFormatUnknown && type->access & WGSL_WRITE)
        rf_require_capability(m, CapabilityStorageImageWriteWithoutFormat);
}

static rf_ref make_image_type(wgsl_builder *w, const wgsl_type *type)
{
    const wgsl_texture_shape *shape = rf_wgsl_texture_shape(type);
    uint32_t format =
        shape->is_storage ? texel_formats[type->format - WORD_FIRST_FORMAT] : ImageFormatUnknown;
    if (shape->is_storage)
        require_for_storage_image(w->m, type, format);
    if (shape->coordinates == 1)
        rf_require_capability(w->m, shape->is_storage ? CapabilityImage1D : CapabilitySampled1D);
    if (shape->is_cube && shape->is_arrayed)
        rf_require_capability(w->m, CapabilitySampledCubeArray);
    rf_ref texel = wgsl_ir_type(w, wgsl_scalar_type(type->scalar));
    return rf_intern(w->m, OpTypeImage, RF_NONE,
                     RF_ARGS(texel, shape->is_cube ? DimCube : Dim1D + shape->coordinates - 1,
                             shape->is_depth, shape->is_arrayed, shape->is_multisampled,
                             shape->is_storage ? 2 : 1, (rf_ref)format));
}

static rf_ref make_member(wgsl_builder *w, const wgsl_type *type, const char *name, uint32_t offset,
                          wgsl_layout layout)
{
    rf_ref member =
        rf_new_member(w->m, rf_wgsl_make_type(w, type, RF_MIN(layout, WGSL_LAID_OUT)), name);
    if (layout == WGSL_PLAIN)
        return member;
    while (type->kind == WGSL_ARRAY)
        type = type->element;
    if (type->kind == WGSL_MATRIX) {
        rf_decorate_with(w->m, member, DecorationMatrixStride, type->align);
        rf_decorate(w->m, member, DecorationColMajor);
    }
    rf_decorate_with(w->m, member, DecorationOffset, offset);
    return member;
}

static rf_ref make_struct_type(wgsl_builder *w, const wgsl_type *type, wgsl_layout layout)
{
    rf_ref *members = RF_NEW_RAW(w->program->arena, rf_ref, type->count);
    for (uint32_t i = 0; i < type->count; i++)
        members[i] = make_member(w, type->members[i].type, type->members[i].name->text,
                                 type->members[i].offset, layout);
    return rf_new_struct(w->m, members, type->count, type->name ? type->name->text : NULL);
}

/* A buffer's whole contents. What is not a struct becomes the only member of one. */
static rf_ref make_block_type(wgsl_builder *w, const wgsl_type *type)
{
    rf_ref block;
    if (type->kind == WGSL_STRUCT) {
        block = make_struct_type(w, type, WGSL_AS_BLOCK);
    } else {
        rf_ref member = make_member(w, type, "inner", 0, WGSL_AS_BLOCK);
        block = rf_new_struct(w->m, &member, 1, NULL);
    }
    rf_decorate(w->m, block, DecorationBlock);
    return block;
}

static rf_ref size_in_words(rf_module *m, rf_ref bytes)
{
    rf_ref padded = rf_wgsl_specialized(m, RF_U32, RF_ARGS(OpIAdd, bytes, rf_u32(m, 3)));
    return rf_wgsl_specialized(m, RF_U32, RF_ARGS(OpUDiv, padded, rf_u32(m, 4)));
}

static rf_ref make_array_type(wgsl_builder *w, const wgsl_type *type, wgsl_layout layout)
{
    bool is_buffer = type->kind == WGSL_BUFFER;
    rf_ref element = is_buffer ? RF_U32 : rf_wgsl_make_type(w, type->element, layout);
    uint32_t stride = layout == WGSL_PLAIN ? 0 : is_buffer ? 4 : wgsl_stride(type->element);
    const wgsl_expr *given = type->override_count;
    if (given && !given->value) {
        rf_ref size = rf_wgsl_build_size(w, given);
        return rf_intern(w->m, OpTypeArray, RF_NONE,
                         RF_ARGS(element, is_buffer ? size_in_words(w->m, size) : size, 0));
    }
    uint32_t count = given ? (uint32_t)given->value->at[0].i : type->count;
    return rf_array_type(w->m, element, is_buffer ? count / 4 + (count % 4 != 0) : count, stride);
}

static rf_ref make_scalar_type(rf_module *m, unsigned scalar)
{
    if (scalar != WGSL_F16)
        return scalar == WGSL_BOOL  ? RF_BOOL
               : scalar == WGSL_I32 ? RF_I32
               : scalar == WGSL_U32 ? RF_U32
                                    : RF_F32;
    rf_require_capability(m, CapabilityFloat16);
    return rf_float_type(m, 16);
}

static rf_ref make_atomic_type(rf_module *m, const wgsl_type *type)
{
    if (!(type->flags & WGSL_HAS_WIDE_ATOMIC))
        return make_scalar_type(m, type->scalar);
    rf_require_capability(m, CapabilityInt64);
    rf_require_capability(m, CapabilityInt64Atomics);
    return rf_int_type(m, 64, false);
}

static rf_ref make_type_by_kind(wgsl_builder *w, const wgsl_type *type, wgsl_layout layout)
{
    switch (type->kind) {
    case WGSL_ATOMIC:
        return make_atomic_type(w->m, type);
    case WGSL_SCALAR:
        return make_scalar_type(w->m, type->scalar);
    case WGSL_VECTOR:
        return rf_vector_type(w->m, wgsl_ir_type(w, wgsl_part_type(type, 0)), type->rows);
    case WGSL_MATRIX:
        return rf_matrix_type(w->m, wgsl_ir_type(w, wgsl_part_type(type, 0)), type->columns);
    case WGSL_STRUCT:
        return make_struct_type(w, type, layout);
    case WGSL_SAMPLER:
        return rf_intern(w->m, OpTypeSampler, RF_NONE, NULL, 0);
    case WGSL_TEXTURE:
        return make_image_type(w, type);
    default:
        return make_array_type(w, type, layout);
    }
}

rf_ref rf_wgsl_make_type(wgsl_builder *w, const wgsl_type *type, wgsl_layout layout)
{
    rf_ref *known =
        &w->types[type->id][layout == WGSL_LAID_OUT && wgsl_is_numeric(type) ? WGSL_PLAIN : layout];
    if (!*known)
        *known =
            layout == WGSL_AS_BLOCK ? make_block_type(w, type) : make_type_by_kind(w, type, layout);
    return *known;
}

static rf_ref make_numeric_constant(wgsl_builder *w, const wgsl_type *type,
                                    const wgsl_part *numbers)
{
    if (type->kind == WGSL_SCALAR)
        return rf_constant(w->m, wgsl_ir_type(w, type), rf_wgsl_bits(type->scalar, *numbers));
    const wgsl_type *part = wgsl_part_type(type, 0);
    rf_ref parts[4];
    for (size_t i = 0; i < type->count; i++)
        parts[i] = i && part->rows == 1 && numbers[i].i == numbers[i - 1].i
                       ? parts[i - 1]
                       : make_numeric_constant(w, part, numbers + i * part->rows);
    return rf_composite_constant(w->m, wgsl_ir_type(w, type), parts, type->count);
}

rf_ref rf_wgsl_make_constant(wgsl_builder *w, wgsl_value *value)
{
    const wgsl_type *type = value->type;
    if (wgsl_is_numeric(type))
        return value->built = make_numeric_constant(w, type, value->at);
    if (value->is_zero)
        return value->built = rf_null(w->m, wgsl_ir_type(w, type));
    rf_ref *parts = RF_NEW_RAW(w->program->arena, rf_ref, type->count);
    for (uint32_t i = 0; i < type->count; i++)
        parts[i] = wgsl_ir_constant(w, value->at[i].value);
    return value->built = rf_composite_constant(w->m, wgsl_ir_type(w, type), parts, type->count);
}
