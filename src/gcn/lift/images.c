/* Sampling, loads, stores, atomics and queries of images. The host puts a T#'s selectors and levels
 * in the view of a sampled image. A storage image's view has no selectors, so the shader has them.
 */
#include "gcn/lift/memory.h"

#include "base/bits.h"

enum { MOST_IMAGE_OPERANDS = 10, FORMAT_32 = 4 };
enum { EACH_SAMPLE_ITS_OWN = 0x76543210 }; /* The FMASK of an image that is not compressed. */

/* The address VGPRs by meaning, and the instruction as it is put together. */
typedef struct image_access {
    rf_gcn_lifter *l;
    const rf_gcn_binding *binding;
    rf_gcn_image_shape shape;
    uint32_t mode, next_word;
    rf_ref image;
    rf_ref offset, bias, reference, gradients[2][3], coordinates[4], sample, level, clamp;
    uint32_t coordinate_count;
    rf_ref point; /* All the coordinates, where they are a vector already. */
    rf_ref args[MOST_IMAGE_OPERANDS];
    uint32_t count, mask_at;
} image_access;

static rf_ref next_address_word(image_access *a, rf_ref type, uint32_t if_mode)
{
    if (if_mode && !(a->mode & if_mode))
        return RF_NONE;
    if (a->next_word < a->shape.address_words)
        return rf_gcn_source_as(a->l, type, RF_GCN_ADDRESS, a->next_word++);
    rf_gcn_refuse_step(a->l, "has an address that goes past the last register");
    return rf_null(a->l->m, type);
}

/* The commonest address is two components of an input, and nothing else. */
static rf_ref swizzled_coordinates(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    const rf_gcn_inst *inst = &l->step->inst;
    if (inst->op != RF_GCN_IMAGE_SAMPLE || inst->bits & RF_GCN_UNORM ||
        a->shape.address_words != 2 || a->shape.axes != 2 || a->shape.is_arrayed ||
        a->shape.has_layer || a->shape.is_multisampled)
        return RF_NONE;
    uint32_t reg = rf_gcn_register_of(l->p, inst->src[RF_GCN_ADDRESS].code);
    return rf_gcn_swizzled_vector(l, &l->registers.values[reg], 2);
}

static void read_image_address(image_access *a, rf_ref type)
{
    uint32_t axes = a->shape.axes;
    a->offset = next_address_word(a, RF_I32, RF_GCN_MODE_OFFSET);
    a->bias = next_address_word(a, RF_F32, RF_GCN_MODE_BIAS);
    a->reference = next_address_word(a, RF_F32, RF_GCN_MODE_COMPARE);
    for (uint32_t i = 0; i < 2 * axes; i++)
        a->gradients[i / axes][i % axes] = next_address_word(a, RF_F32, RF_GCN_MODE_GRADIENTS);
    a->point = swizzled_coordinates(a);
    for (uint32_t i = 0; i < axes && !a->point; i++)
        a->coordinates[i] = next_address_word(a, type, 0);
    if (a->shape.has_layer || a->shape.is_arrayed)
        a->coordinates[axes] =
            a->shape.has_layer ? next_address_word(a, type, 0) : rf_constant(a->l->m, type, 0);
    a->coordinate_count = axes + a->shape.is_arrayed;
    a->sample = a->shape.is_multisampled ? next_address_word(a, type, 0) : RF_NONE;
    a->level = next_address_word(a, type, RF_GCN_MODE_LEVEL);
    a->clamp = next_address_word(a, RF_F32, RF_GCN_MODE_CLAMP);
}

static void add_image_argument(image_access *a, rf_ref value)
{
    a->args[a->count++] = value;
}

/* In the order of their bits. */
static void add_image_operand(image_access *a, uint32_t bit, rf_ref value)
{
    if (!value)
        return;
    if (!a->mask_at) {
        a->mask_at = a->count;
        add_image_argument(a, 0);
    }
    a->args[a->mask_at] |= (rf_ref)bit;
    add_image_argument(a, value);
}

static rf_ref image_size(image_access *a, rf_ref level)
{
    rf_gcn_lifter *l = a->l;
    rf_ref type = rf_vector_type(l->m, RF_U32, (uint32_t)a->shape.axes + a->shape.is_arrayed);
    rf_require_capability(l->m, CapabilityImageQuery);
    if (a->shape.is_multisampled || a->binding->kind == RF_GCN_BIND_STORAGE_IMAGE)
        return RF_EMIT(l->b, OpImageQuerySize, type, a->image);
    return RF_EMIT(l->b, OpImageQuerySizeLod, type, a->image, level);
}

static rf_ref in_texels(image_access *a, rf_ref length, uint32_t axis)
{
    rf_gcn_lifter *l = a->l;
    rf_ref size = rf_gcn_component(l, image_size(a, rf_u32(l->m, 0)), axis);
    return rf_binary_op(l->b, OpFDiv, length, RF_EMIT(l->b, OpConvertUToF, RF_F32, size));
}

/* The point of a cube's face, as the direction that v_cubesc and v_cubetc took it from. */
static void direction_on_face(rf_gcn_lifter *l, rf_ref face, rf_ref s, rf_ref t, rf_ref major,
                              rf_ref direction[3])
{
    rf_builder *b = l->b;
    rf_ref is_back = rf_gcn_test(l, OpINotEqual, rf_gcn_with(l, OpBitwiseAnd, face, 1), 0);
    rf_ref on_x = rf_gcn_test(l, OpULessThan, face, 2),
           on_z = rf_gcn_test(l, OpUGreaterThan, face, 3);
    rf_ref minus_s = rf_unary(b, OpFNegate, s), minus_t = rf_unary(b, OpFNegate, t);
    major = rf_select(b, is_back, rf_unary(b, OpFNegate, major), major);
    direction[0] =
        rf_select(b, on_x, major, rf_select(b, on_z, rf_select(b, is_back, minus_s, s), s));
    direction[1] = rf_select(b, rf_binary_op(b, OpLogicalOr, on_x, on_z), minus_t, major);
    direction[2] = rf_select(
        b, on_z, major,
        rf_select(b, on_x, rf_select(b, is_back, s, minus_s), rf_select(b, is_back, minus_t, t)));
}

/* The address has s and t from 1 to 2, and 8 times the cube plus the face. */
static void convert_cube_address(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    rf_builder *b = l->b;
    const rf_ref *known =
        rf_gcn_cube_direction(&l->alu, a->coordinates[0], a->coordinates[1], a->coordinates[2]);
    a->coordinate_count = 3 + a->shape.is_arrayed;
    if (known && !a->gradients[0][0]) {
        memcpy(a->coordinates, known, 3 * sizeof *known);
        a->coordinates[3] = rf_f32(l->m, 0);
        return;
    }
    rf_ref slice = RF_EMIT(b, OpConvertFToU, RF_U32, a->coordinates[2]),
           middle = rf_f32(l->m, 1.5F);
    rf_ref face = rf_gcn_with(l, OpBitwiseAnd, slice, 7);
    direction_on_face(l, face, rf_binary_op(b, OpFSub, a->coordinates[0], middle),
                      rf_binary_op(b, OpFSub, a->coordinates[1], middle), rf_f32(l->m, 0.5F),
                      a->coordinates);
    if (a->shape.is_arrayed)
        a->coordinates[3] =
            RF_EMIT(b, OpConvertUToF, RF_F32, rf_gcn_with(l, OpShiftRightLogical, slice, 3));
    for (int i = 0; i < 2 && a->gradients[0][0]; i++)
        direction_on_face(l, face, a->gradients[i][0], a->gradients[i][1], rf_f32(l->m, 0),
                          a->gradients[i]);
}

/* Signed fields of 6 bits. Hosts take only constants from -8 to 7, except in a gather; at level 0
 * the others can join the coordinates. */
static void convert_texel_offset(image_access *a, bool gathers)
{
    rf_gcn_lifter *l = a->l;
    rf_ref parts[3];
    bool is_small_constant = true;
    for (uint32_t i = 0; i < a->shape.axes; i++) {
        parts[i] = RF_EMIT(l->b, OpBitFieldSExtract, RF_I32, a->offset, rf_u32(l->m, 8 * i),
                           rf_u32(l->m, 6));
        is_small_constant &=
            rf_is_scalar_constant(l->m, parts[i]) && (uint32_t)rf_bits(l->m, parts[i]) + 8 < 16;
    }
    a->offset = rf_gcn_vector(l, parts, a->shape.axes);
    if (a->shape.is_cube)
        rf_gcn_refuse_step(l, "offsets the texels of a cube map");
    if (gathers || is_small_constant)
        return;
    if (a->level != rf_f32(l->m, 0))
        rf_gcn_refuse_step(
            l, "has a texel offset other than a constant from -8 to 7, at a level that is not 0");
    for (uint32_t i = 0; i < a->shape.axes; i++) {
        rf_ref length = in_texels(a, RF_EMIT(l->b, OpConvertSToF, RF_F32, parts[i]), i);
        a->coordinates[i] = rf_binary_op(l->b, OpFAdd, a->coordinates[i], length);
    }
    a->offset = RF_NONE;
}

static bool has_one_level(const image_access *a)
{
    uint32_t levels = rf_gcn_descriptor_field(a->l->p, a->l->step->node, 3, 12, 8);
    return levels >> 4 <= (levels & 15);
}

/* Leaves at most one of bias, level and gradients. */
static void choose_level(image_access *a, bool gathers)
{
    rf_gcn_lifter *l = a->l;
    bool unnormalized =
        rf_gcn_descriptor_field(l->p, l->step->sampler, 0, RF_GCN_UNNORMALIZED_BIT, 1);
    bool is_implicit = !a->level && !a->gradients[0][0];
    bool is_zero =
        a->mode & RF_GCN_MODE_LEVEL_ZERO || unnormalized || (gathers && has_one_level(a));
    if (is_zero || (is_implicit && l->shader->stage != RF_GCN_PS)) {
        a->level = !is_zero && a->bias ? a->bias : rf_f32(l->m, 0);
        if (!is_zero && a->clamp)
            a->level = rf_binary_op(l->b, OpGlslFMax, a->level, a->clamp);
        a->bias = a->clamp = a->gradients[0][0] = RF_NONE;
    }
    if (gathers && a->level == rf_f32(l->m, 0)) {
        a->level = RF_NONE;
    } else if (gathers && (a->reference || a->clamp)) {
        rf_gcn_refuse_step(l, "gathers comparisons or clamps from a level that is not 0");
    } else if (gathers) {
        rf_require_capability(l->m, CapabilityImageGatherBiasLodAMD);
        a->bias = a->level || a->bias ? a->bias : rf_f32(l->m, 0);
    }
    for (uint32_t i = 0; l->step->inst.bits & RF_GCN_UNORM && !unnormalized && i < a->shape.axes;
         i++)
        a->coordinates[i] = in_texels(a, a->coordinates[i], i);
}

static void begin_filtered_access(image_access *a, uint32_t coordinates)
{
    rf_gcn_lifter *l = a->l;
    rf_ref sampler =
        rf_gcn_load_bound(l, rf_gcn_find_binding(l->p, l->step->sampler, RF_GCN_BIND_SAMPLER));
    rf_ref type = rf_intern(l->m, OpTypeSampledImage, RF_NONE, RF_ARGS(rf_type_of(l->m, a->image)));
    add_image_argument(a, rf_gcn_use_bound(l, OpSampledImage, type, RF_ARGS(a->image, sampler)));
    add_image_argument(a, a->point ? a->point : rf_gcn_vector(l, a->coordinates, coordinates));
}

static void add_filter_operands(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    uint32_t axes = a->shape.is_cube ? 3 : a->shape.axes;
    add_image_operand(a, ImageOperandsBiasMask, a->bias);
    add_image_operand(a, ImageOperandsLodMask, a->level);
    for (int i = 0; i < 2 && a->gradients[0][0]; i++)
        add_image_operand(a, ImageOperandsGradMask, rf_gcn_vector(l, a->gradients[i], axes));
    bool is_variable = a->offset && !rf_is_constant(l->m, a->offset);
    if (is_variable)
        rf_require_capability(l->m, CapabilityImageGatherExtended);
    add_image_operand(a, is_variable ? ImageOperandsOffsetMask : ImageOperandsConstOffsetMask,
                      a->offset);
    if (a->clamp)
        rf_require_capability(l->m, CapabilityMinLod);
    add_image_operand(a, ImageOperandsMinLodMask, a->clamp);
}

static rf_ref filter_image(image_access *a, bool gathers)
{
    rf_gcn_lifter *l = a->l;
    rf_ref type = rf_vector_type(l->m, a->binding->texel, 4);
    choose_level(a, gathers);
    if (a->offset)
        convert_texel_offset(a, gathers);
    if (a->shape.is_cube)
        convert_cube_address(a);
    begin_filtered_access(a, a->coordinate_count);
    if (a->reference || gathers)
        add_image_argument(a, a->reference ? a->reference
                                           : rf_u32(l->m, rf_lowest_one(l->step->inst.dmask | 8U)));
    add_filter_operands(a);
    uint32_t op =
        a->level || a->gradients[0][0] ? OpImageSampleExplicitLod : OpImageSampleImplicitLod;
    if (gathers)
        op = a->reference ? OpImageDrefGather : OpImageGather;
    else if (a->reference)
        op = op == OpImageSampleExplicitLod ? OpImageSampleDrefExplicitLod
                                            : OpImageSampleDrefImplicitLod;
    return rf_emit(l->b, op, a->reference && !gathers ? RF_F32 : type, a->args, a->count);
}

static rf_ref query_level(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    rf_ref type = rf_vector_type(l->m, RF_F32, 2);
    if (l->shader->stage != RF_GCN_PS)
        return rf_null(l->m, type);
    if (a->shape.is_cube)
        convert_cube_address(a);
    rf_require_capability(l->m, CapabilityImageQuery);
    begin_filtered_access(a, a->shape.is_cube ? 3 : a->shape.axes);
    return rf_emit(l->b, OpImageQueryLod, type, a->args, a->count);
}

/* The size on each axis, then the layers; the levels come fourth. A cube counts its faces. */
static rf_ref query_size(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    rf_ref size = image_size(a, next_address_word(a, RF_U32, 0)), one = rf_u32(l->m, 1);
    rf_ref parts[] = {one, one, one, one};
    for (uint32_t i = 0; i < (uint32_t)a->shape.axes + a->shape.is_arrayed; i++)
        parts[i] = rf_gcn_component(l, size, i);
    if (a->shape.is_cube)
        parts[2] = rf_gcn_with(l, OpIMul, parts[2], 6);
    if (!a->shape.is_multisampled && a->binding->kind == RF_GCN_BIND_SAMPLED_IMAGE)
        parts[3] = RF_EMIT(l->b, OpImageQueryLevels, RF_U32, a->image);
    return rf_gcn_vector(l, parts, 4);
}

/* Standard storage images have one level. */
static void add_texel_operands(image_access *a)
{
    rf_module *m = a->l->m;
    bool is_storage = a->binding->kind == RF_GCN_BIND_STORAGE_IMAGE;
    if (a->shape.is_multisampled ||
        (is_storage && a->level && (a->level == rf_u32(m, 0) || has_one_level(a))))
        a->level = RF_NONE;
    else if (!is_storage && !a->level)
        a->level = rf_u32(m, 0);
    if (is_storage && a->level)
        rf_require_capability(m, CapabilityImageReadWriteLodAMD);
    add_image_operand(a, ImageOperandsLodMask, a->level);
    add_image_operand(a, ImageOperandsSampleMask, a->sample);
}

static uint32_t selectors_in_shader(const image_access *a)
{
    if (a->binding->kind != RF_GCN_BIND_STORAGE_IMAGE || a->mode & RF_GCN_MODE_PACKED)
        return RF_GCN_PLAIN_SELECTORS;
    return rf_gcn_descriptor_field(a->l->p, a->l->step->node, 3, 0, 12);
}

/* An access without conversion undoes the host's, which is exact for the formats of buffers. */
static rf_gcn_format packed_format(const image_access *a)
{
    rf_gcn_lifter *l = a->l;
    uint32_t formats = rf_gcn_descriptor_field(l->p, l->step->node, 1, 20, 10);
    rf_gcn_format format = (formats & 63) < 16 && formats >> 6 < 8
                               ? rf_gcn_find_format(formats & 63, formats >> 6)
                               : (rf_gcn_format){0};
    uint32_t stored = (1U << 3 * format.channels) - 1;
    if (!format.size ||
        (a->binding->kind == RF_GCN_BIND_SAMPLED_IMAGE &&
         (rf_gcn_descriptor_field(l->p, l->step->node, 3, 0, 12) ^ RF_GCN_PLAIN_SELECTORS) &
             stored))
        rf_gcn_refuse_step(l, "moves the bare bits of texels that the host converts or reorders");
    return format;
}

static rf_ref pack_texel(image_access *a, rf_ref texel)
{
    rf_gcn_lifter *l = a->l;
    rf_gcn_format format = packed_format(a);
    rf_ref channels[4], zero = rf_u32(l->m, 0), words[] = {zero, zero, zero, zero};
    for (uint32_t i = 0; i < 4; i++)
        channels[i] = rf_gcn_as_register(l, rf_extract(l->b, texel, i));
    if (format.size)
        rf_gcn_pack(l->b, format, channels, words);
    for (uint32_t i = 0; i < 4; i++)
        words[i] = 4 * i < format.size ? rf_bitcast(l->b, RF_U32, words[i]) : zero;
    if (a->mode & RF_GCN_MODE_SIGNED && format.size < 4)
        words[0] = RF_EMIT(l->b, OpBitFieldSExtract, RF_U32, words[0], zero,
                           rf_u32(l->m, 8U * format.size));
    return rf_gcn_vector(l, words, 4);
}

/* Floats that have atomics are bound as integers. */
static rf_ref own_texel_type(const image_access *a)
{
    return rf_gcn_texel_type(rf_gcn_descriptor_field(a->l->p, a->l->step->node, 1, 26, 4));
}

static rf_ref as_float_texel(rf_gcn_lifter *l, rf_ref texel)
{
    rf_ref red = rf_bitcast(l->b, RF_F32, rf_extract(l->b, texel, 0)), zero = rf_f32(l->m, 0);
    return rf_gcn_vector(l, RF_ARGS(red, zero, zero, rf_f32(l->m, 1)));
}

static rf_ref load_texel(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    bool is_storage = a->binding->kind == RF_GCN_BIND_STORAGE_IMAGE;
    add_image_argument(a, a->image);
    add_image_argument(a, rf_gcn_vector(l, a->coordinates, a->coordinate_count));
    add_texel_operands(a);
    if (is_storage)
        rf_require_capability(l->m, CapabilityStorageImageReadWithoutFormat);
    rf_ref texel = rf_emit(l->b, is_storage ? OpImageRead : OpImageFetch,
                           rf_vector_type(l->m, a->binding->texel, 4), a->args, a->count);
    if (a->binding->has_atomics && own_texel_type(a) == RF_F32)
        texel = as_float_texel(l, texel);
    return a->mode & RF_GCN_MODE_PACKED ? pack_texel(a, texel) : texel;
}

static void store_texel(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    bool is_packed = a->mode & RF_GCN_MODE_PACKED;
    rf_ref data[4], channels[4], type = a->binding->texel;
    for (uint32_t i = 0; i < 4; i++)
        channels[i] = data[i] = rf_gcn_channel_to_store(
            l, is_packed ? RF_U32 : type, selectors_in_shader(a), l->step->inst.dmask, i);
    if (is_packed && packed_format(a).size)
        rf_gcn_unpack(l->b, packed_format(a), data, channels);
    for (uint32_t i = 0; i < 4; i++)
        channels[i] = rf_bitcast(l->b, type, channels[i]);
    add_image_argument(a, a->image);
    add_image_argument(a, rf_gcn_vector(l, a->coordinates, a->coordinate_count));
    add_image_argument(a, rf_gcn_vector(l, channels, 4));
    add_texel_operands(a);
    rf_require_capability(l->m, CapabilityStorageImageWriteWithoutFormat);
    rf_emit(l->b, OpImageWrite, RF_NONE, a->args, a->count);
}

static rf_ref update_texel(image_access *a)
{
    rf_gcn_lifter *l = a->l;
    uint32_t words = rf_gcn_row(&l->step->inst)->detail == RF_GCN_ATOMIC_COMPARE_SWAP ? 2 : 1;
    if (rf_gcn_descriptor_field(l->p, l->step->node, 1, 20, 6) != FORMAT_32 ||
        rf_count_ones(l->step->inst.dmask) != words) {
        rf_gcn_refuse_step(l, "is an atomic on texels that are not one channel of 32 bits");
        return rf_u32(l->m, 0);
    }
    rf_ref image = rf_gcn_bound_pointer(l, a->binding);
    rf_ref point = rf_gcn_vector(l, a->coordinates, a->coordinate_count);
    rf_ref pointer = rf_gcn_use_bound(
        l, OpImageTexelPointer, rf_pointer_type(l->m, StorageClassImage, a->binding->texel),
        RF_ARGS(image, point, a->sample ? a->sample : rf_u32(l->m, 0)));
    rf_gcn_update update = rf_gcn_update_of_data(l);
    return rf_gcn_as_register(l, rf_gcn_update_pointee(l, pointer, RF_NONE, &update));
}

/* The channels of the instruction's mask, in a row. A comparison is every channel. */
static void spread_texel(image_access *a, rf_ref texel, uint32_t enabled, uint32_t selectors,
                         rf_ref *results)
{
    rf_gcn_lifter *l = a->l;
    bool is_one_value = rf_is_scalar(l->m, rf_type_of(l->m, texel));
    bool is_integer = rf_scalar_of(l->m, rf_type_of(l->m, texel)) != RF_F32;
    for (uint32_t word = 0; enabled; enabled &= enabled - 1, word++) {
        uint32_t selector = rf_gcn_field(selectors, 3 * rf_lowest_one(enabled), 3);
        if (l->step->numbers >> word & 1)
            results[word] =
                is_one_value ? texel : rf_gcn_select_channel(l, texel, selector, is_integer);
    }
}

static bool host_can_filter(const image_access *a, bool gathers)
{
    return !a->shape.is_multisampled &&
           !(a->reference && (a->shape.axes == 3 || a->binding->texel != RF_F32)) &&
           !(gathers && a->shape.axes != 2);
}

void rf_gcn_lift_image(rf_gcn_lifter *l, rf_ref *results)
{
    const rf_gcn_inst *inst = &l->step->inst;
    uint32_t meaning = rf_gcn_row(inst)->meaning, enabled = inst->dmask ? inst->dmask : 1;
    image_access a = {l, rf_gcn_binding_of(l), rf_gcn_image_shape_of(l->p, l->step),
                      rf_gcn_image_mode_of(inst)};
    if (!a.binding) {
        for (int i = 0; i < 4; i++)
            results[i] = rf_u32(l->m, a.shape.is_fragment_mask ? EACH_SAMPLE_ITS_OWN : 0);
        return;
    }
    bool gathers = meaning == RF_GCN_DO_IMAGE_GATHER, filters = inst->src[RF_GCN_SAMPLER].words;
    a.image = rf_gcn_load_bound(l, a.binding);
    if (meaning != RF_GCN_DO_IMAGE_SIZE)
        read_image_address(&a, filters ? RF_F32 : RF_U32);
    if (filters && !host_can_filter(&a, gathers))
        rf_gcn_refuse_step(l, "filters a kind of image that no host does in this way");
    else if (meaning == RF_GCN_DO_IMAGE_STORE)
        store_texel(&a);
    else if (meaning == RF_GCN_DO_ATOMIC)
        results[0] = update_texel(&a);
    else if (meaning == RF_GCN_DO_IMAGE_LOAD)
        spread_texel(&a, load_texel(&a), enabled, selectors_in_shader(&a), results);
    else if (meaning == RF_GCN_DO_IMAGE_SIZE || meaning == RF_GCN_DO_IMAGE_LOD)
        spread_texel(&a, filters ? query_level(&a) : query_size(&a), enabled,
                     RF_GCN_PLAIN_SELECTORS, results);
    else
        spread_texel(&a, filter_image(&a, gathers), gathers ? 15 : enabled, RF_GCN_PLAIN_SELECTORS,
                     results);
}
