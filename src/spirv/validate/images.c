/* Image types, and the instructions that sample, read, write and query images. */
#include "spirv/validate/images.h"

#define SPECIAL_TEXTURES                                                                           \
    (RF_MARK(RF_MARK_WEIGHT_TEXTURE) | RF_MARK(RF_MARK_MATCH_TEXTURE) |                            \
     RF_MARK(RF_MARK_MATCH_SAMPLER))

const uint32_t *rf_val_image_words(const rf_validator *v, const rf_val_id *id)
{
    while (rf_val_op(id) != OpTypeImage)
        id = rf_val_type(v, id);
    return id->words;
}

uint32_t rf_val_plane_size(const uint32_t *image)
{
    uint32_t dim = image[RF_IMAGE_DIM];
    return dim == Dim1D || dim == DimBuffer ? 1 : dim == Dim3D || dim == DimCube ? 3 : 2;
}

static unsigned image_format_kind(uint32_t format)
{
    if (format == ImageFormatR64ui || (format >= ImageFormatRgba32ui && format <= ImageFormatR8ui))
        return RF_VAL_UINT;
    return format >= ImageFormatRgba32i ? RF_VAL_SINT : RF_VAL_FLOAT;
}

static void check_vulkan_image_type(rf_validator *v, const rf_val_id *texel)
{
    const uint32_t *image = v->words;
    bool is_half = texel->shape.width == 16 && rf_val_has(v, CapabilityFloat16ImageAMD);
    RF_REQUIRE(v,
               texel->shape.width == 32 || is_half ||
                   (texel->shape.width == 64 && rf_val_is(texel, RF_VAL_INT)),
               "in Vulkan, the sampled type must be a 32-bit number or a 64-bit integer");
    RF_REQUIRE(v, image[RF_IMAGE_SAMPLED], "in Vulkan, Sampled must be 1 or 2");
    RF_REQUIRE(v, image[RF_IMAGE_DIM] != DimSubpassData || !image[RF_IMAGE_ARRAYED],
               "in Vulkan, a subpass input cannot be arrayed");
    RF_REQUIRE(v, image[RF_IMAGE_DIM] != DimRect, "Vulkan has no Rect images");
    if (image[RF_IMAGE_FORMAT])
        RF_REQUIRE(v,
                   (image_format_kind(image[RF_IMAGE_FORMAT]) == RF_VAL_FLOAT) ==
                           rf_val_is(texel, RF_VAL_FLOAT) &&
                       (image[RF_IMAGE_FORMAT] >= ImageFormatR64ui) == (texel->shape.width == 64),
                   "the format does not suit the sampled type");
}

void rf_val_image_type(rf_validator *v)
{
    const uint32_t *image = v->words;
    const rf_val_id *texel = rf_val_arg(v, RF_IMAGE_TEXEL);
    RF_REQUIRE(v, rf_val_is(texel, RF_VAL_VOID) || rf_val_is_scalar(texel, RF_VAL_NUMBER),
               "the sampled type must be a number or void");
    RF_REQUIRE(v, image[RF_IMAGE_DEPTH] <= 2 && image[RF_IMAGE_SAMPLED] <= 2,
               "Depth and Sampled must be 0, 1 or 2");
    RF_REQUIRE(v, image[RF_IMAGE_ARRAYED] <= 1 && image[RF_IMAGE_MULTISAMPLED] <= 1,
               "Arrayed and MS must be 0 or 1");
    if (texel->shape.width == 64 && rf_val_is(texel, RF_VAL_INT))
        rf_val_need(v, CapabilityInt64ImageEXT);
    if (image[RF_IMAGE_DIM] == DimSubpassData || image[RF_IMAGE_DIM] == DimTileImageDataEXT)
        RF_REQUIRE(v, image[RF_IMAGE_SAMPLED] == 2 && !image[RF_IMAGE_FORMAT],
                   "an attachment needs Sampled 2 and the format Unknown");
    else if (image[RF_IMAGE_MULTISAMPLED] && image[RF_IMAGE_SAMPLED] == 2)
        rf_val_need(v, CapabilityStorageImageMultisample);
    if (v->vulkan)
        check_vulkan_image_type(v, texel);
}

void rf_val_sampled_image(rf_validator *v)
{
    const uint32_t *result = rf_val_image_words(v, rf_val_arg(v, 1)),
                   *image = rf_val_image_words(v, rf_val_arg(v, 3));
    for (uint32_t word = RF_IMAGE_TEXEL; word <= RF_IMAGE_FORMAT; word++)
        RF_REQUIRE(v, word == RF_IMAGE_DEPTH || result[word] == image[word],
                   "the image's type must be that in the result type, apart from Depth");
    RF_REQUIRE(v, image[RF_IMAGE_DIM] != DimSubpassData, "a subpass input cannot be sampled");
    rf_val_arg(v, 2)->sort |= RF_VAL_WATCHED;
}

void rf_val_image(rf_validator *v)
{
    rf_val_expect_type(v, 2, rf_val_type(v, rf_val_arg(v, 3))->type);
}

/* The decorations of the variables that an image and its sampler were loaded from. */
static rf_val_marks texture_origin_marks(const rf_validator *v, const rf_val_id *handle)
{
    if (rf_val_op(handle) == OpSampledImage)
        return texture_origin_marks(v, &v->ids[handle->words[3]]) |
               texture_origin_marks(v, &v->ids[handle->words[4]]);
    return rf_val_op(handle) == OpLoad ? rf_val_notes_of(v, &v->ids[handle->words[3]])->marks : 0;
}

void rf_val_image_processing(rf_validator *v)
{
    bool is_weighted = v->op == OpImageSampleWeightedQCOM,
         is_windowed =
             v->op == OpImageBlockMatchWindowSSDQCOM || v->op == OpImageBlockMatchWindowSADQCOM;
    rf_val_marks needed = is_weighted ? RF_MARK(RF_MARK_WEIGHT_TEXTURE)
                                      : RF_MARK(RF_MARK_MATCH_TEXTURE) |
                                            (is_windowed ? RF_MARK(RF_MARK_MATCH_SAMPLER) : 0);
    for (uint32_t word = is_weighted ? 5 : 3; word <= 5; word += 2) {
        rf_val_marks missing = needed & ~texture_origin_marks(v, rf_val_arg(v, word));
        RF_REQUIRE(v, !missing, "%s must be loaded from a variable decorated with %s",
                   rf_val_name(v, v->words[word]), rf_val_mark_name(missing));
    }
}

static unsigned image_access_traits(uint32_t op)
{
    static const uint8_t traits[] = {
        RF_ACCESS_IMPLICIT,
        RF_ACCESS_EXPLICIT,
        RF_ACCESS_IMPLICIT | RF_ACCESS_DREF,
        RF_ACCESS_EXPLICIT | RF_ACCESS_DREF,
        RF_ACCESS_IMPLICIT | RF_ACCESS_PROJECTED,
        RF_ACCESS_EXPLICIT | RF_ACCESS_PROJECTED,
        RF_ACCESS_IMPLICIT | RF_ACCESS_PROJECTED | RF_ACCESS_DREF,
        RF_ACCESS_EXPLICIT | RF_ACCESS_PROJECTED | RF_ACCESS_DREF,
        RF_ACCESS_FETCH,
        RF_ACCESS_GATHER,
        RF_ACCESS_GATHER | RF_ACCESS_DREF,
        RF_ACCESS_READ,
        RF_ACCESS_WRITE,
    };
    /* The sparse instructions come in the same order, apart from the read. */
    if (op == OpImageSparseRead)
        return RF_ACCESS_READ;
    return traits[op -
                  (op > OpImageWrite ? OpImageSparseSampleImplicitLod : OpImageSampleImplicitLod)];
}

static const rf_val_id *accessed_texel_type(rf_validator *v)
{
    if (v->op <= OpImageWrite)
        return v->op == OpImageWrite ? rf_val_type(v, rf_val_arg(v, 3)) : rf_val_arg(v, 1);
    const rf_val_id *pair = rf_val_arg(v, 1);
    RF_REQUIRE(v,
               rf_val_is(pair, RF_VAL_STRUCT) && rf_val_member_count(pair) == 2 &&
                   rf_val_is_scalar(rf_val_member(v, pair, 0), RF_VAL_INT),
               "the result must be a struct of an integer and a texel");
    return rf_val_member(v, pair, 1);
}

static void check_texel_type(rf_validator *v, const uint32_t *image, unsigned traits, uint32_t mask)
{
    const rf_val_id *texel = accessed_texel_type(v), *declared = &v->ids[image[RF_IMAGE_TEXEL]];
    const rf_val_id *component = texel->shape.count == 1 ? texel : rf_val_type(v, texel);
    bool is_free = (traits & RF_ACCESS_WRITE) || ((traits & RF_ACCESS_READ) && !v->vulkan);
    uint32_t count = (traits & RF_ACCESS_DREF) && !(traits & RF_ACCESS_GATHER) ? 1 : 4;
    RF_REQUIRE(v, rf_val_is(texel, RF_VAL_INT | RF_VAL_FLOAT) && texel->shape.count,
               "the texel must be made of integers or floats");
    RF_REQUIRE(v, is_free || texel->shape.count == count, "the texel must have %u components",
               count);
    RF_REQUIRE(v,
               component == declared ||
                   (rf_val_is(declared, RF_VAL_VOID) && !(traits & RF_ACCESS_DREF)),
               "the texel's components must have the image's sampled type %s",
               rf_val_name(v, image[RF_IMAGE_TEXEL]));
    unsigned kind = mask & ImageOperandsSignExtendMask   ? RF_VAL_SINT
                    : mask & ImageOperandsZeroExtendMask ? RF_VAL_UINT
                                                         : texel->shape.kind;
    RF_REQUIRE(v,
               !(mask & ImageOperandsZeroExtendMask) || !rf_val_is(texel, RF_VAL_SINT) ||
                   (traits & RF_ACCESS_WRITE),
               "ZeroExtend needs an unsigned result");
    RF_REQUIRE(v,
               !v->vulkan || !image[RF_IMAGE_FORMAT] ||
                   image_format_kind(image[RF_IMAGE_FORMAT]) == kind,
               "the access must have the signedness of the image's format");
}

static void check_storage_access(rf_validator *v, const uint32_t *image, unsigned traits)
{
    uint32_t dim = image[RF_IMAGE_DIM];
    RF_REQUIRE(v, image[RF_IMAGE_SAMPLED] != 1, "the image's Sampled must be 0 or 2");
    RF_REQUIRE(v, dim != DimTileImageDataEXT && (dim != DimSubpassData || v->op == OpImageRead),
               "this instruction cannot access an attachment");
    if (dim == DimSubpassData) {
        const rf_val_id *coordinate = rf_val_arg(v, 4);
        RF_REQUIRE(v, coordinate->sort & RF_VAL_CONSTANT,
                   "the coordinate of a subpass input must be the constant (0, 0)");
        rf_val_only_in(v, RF_IN_FRAGMENT, "reading a subpass input");
        return;
    }
    if (v->vulkan && v->vulkan < 13 && !image[RF_IMAGE_FORMAT])
        rf_val_need(v, traits & RF_ACCESS_READ ? CapabilityStorageImageReadWithoutFormat
                                               : CapabilityStorageImageWriteWithoutFormat);
    if (image[RF_IMAGE_SAMPLED] != 2)
        return;
    if (dim == Dim1D || dim == DimRect || dim == DimBuffer)
        rf_val_need(v, dim == Dim1D     ? CapabilityImage1D
                       : dim == DimRect ? CapabilityImageRect
                                        : CapabilityImageBuffer);
    if (image[RF_IMAGE_ARRAYED] && (dim == DimCube || image[RF_IMAGE_MULTISAMPLED]))
        rf_val_need(v, dim == DimCube ? CapabilityImageCubeArray : CapabilityImageMSArray);
}

static void check_sampled_access(rf_validator *v, const uint32_t *image, unsigned traits)
{
    uint32_t dim = image[RF_IMAGE_DIM];
    if (traits & RF_ACCESS_FETCH)
        RF_REQUIRE(v, image[RF_IMAGE_SAMPLED] == 1 && dim != DimCube,
                   "a fetch needs an image with Sampled 1 that is not a cube");
    else
        RF_REQUIRE(v, !image[RF_IMAGE_MULTISAMPLED], "a multisampled image cannot be sampled");
    if (traits & RF_ACCESS_PROJECTED)
        RF_REQUIRE(v, (dim <= Dim3D || dim == DimRect) && !image[RF_IMAGE_ARRAYED],
                   "a projection needs a 1D, 2D, 3D or Rect image that is not arrayed");
    if (traits & RF_ACCESS_GATHER)
        RF_REQUIRE(v, dim == Dim2D || dim == DimCube || dim == DimRect,
                   "a gather needs a 2D, Cube or Rect image");
    if (v->vulkan && (traits & RF_ACCESS_DREF))
        RF_REQUIRE(v, dim != Dim3D, "in Vulkan, a 3D image has no depth comparison");
    else if (v->vulkan && (traits & RF_ACCESS_GATHER))
        rf_val_expect_sort(v, 5, RF_VAL_ANY_CONSTANT, "a constant");
    if (traits & RF_ACCESS_IMPLICIT)
        rf_val_derivative(v);
}

static void expect_coordinates(rf_validator *v, uint32_t word, uint32_t count)
{
    RF_REQUIRE(v, rf_val_arg(v, word)->shape.count >= count,
               "the coordinate needs at least %u components", count);
}

void rf_val_image_access(rf_validator *v)
{
    unsigned traits = image_access_traits(v->op);
    bool is_storage = traits & (RF_ACCESS_READ | RF_ACCESS_WRITE);
    uint32_t word = traits & RF_ACCESS_WRITE ? 1 : 3,
             mask_word =
                 word + (traits & (RF_ACCESS_WRITE | RF_ACCESS_DREF | RF_ACCESS_GATHER) ? 3 : 2);
    const uint32_t *image = rf_val_image_words(v, rf_val_arg(v, word));
    if (is_storage)
        check_storage_access(v, image, traits);
    else
        check_sampled_access(v, image, traits);
    bool has_own_layer = image[RF_IMAGE_ARRAYED] && !(is_storage && image[RF_IMAGE_DIM] == DimCube);
    expect_coordinates(v, word + 1,
                       rf_val_plane_size(image) + has_own_layer + !!(traits & RF_ACCESS_PROJECTED));
    check_texel_type(v, image, traits, mask_word < v->length ? v->words[mask_word] : 0);
    rf_val_image_operands(v, image, traits, mask_word);
    if (v->all_marks & SPECIAL_TEXTURES)
        RF_REQUIRE(v, !(texture_origin_marks(v, rf_val_arg(v, word)) & SPECIAL_TEXTURES),
                   "this texture is decorated for image processing, and cannot be used otherwise");
}

void rf_val_image_query(rf_validator *v)
{
    const uint32_t *image = rf_val_image_words(v, rf_val_arg(v, 3));
    uint32_t dim = image[RF_IMAGE_DIM], count = rf_val_arg(v, 2)->shape.count;
    bool has_levels = dim <= DimCube && !image[RF_IMAGE_MULTISAMPLED];
    if (v->op == OpImageQuerySizeLod || v->op == OpImageQueryLevels || v->op == OpImageQueryLod)
        RF_REQUIRE(v,
                   (v->op == OpImageQuerySizeLod ? has_levels : dim <= DimCube) &&
                       (!v->vulkan || image[RF_IMAGE_SAMPLED] == 1),
                   "this query needs a sampled 1D, 2D, 3D or Cube image with levels");
    if (v->op == OpImageQuerySize)
        RF_REQUIRE(v, dim <= DimBuffer && (!has_levels || image[RF_IMAGE_SAMPLED] != 1),
                   "the size of this image needs OpImageQuerySizeLod");
    if (v->op == OpImageQuerySize || v->op == OpImageQuerySizeLod) {
        uint32_t expected = rf_val_plane_size(image) - (dim == DimCube) + image[RF_IMAGE_ARRAYED];
        RF_REQUIRE(v, count == expected, "the result must have %u components", expected);
    } else if (v->op == OpImageQueryLod) {
        RF_REQUIRE(v, count == 2, "the result must have 2 components");
        expect_coordinates(v, 4, rf_val_plane_size(image));
        rf_val_derivative(v);
    } else if (v->op == OpImageQuerySamples) {
        RF_REQUIRE(v, dim == Dim2D && image[RF_IMAGE_MULTISAMPLED],
                   "this query needs a multisampled 2D image");
    }
}

void rf_val_texel_pointer(rf_validator *v)
{
    uint32_t word = v->op == OpImageTexelPointer ? 4 : 5, sample = 1;
    const rf_val_id *result = rf_val_arg(v, 1), *pointee = rf_val_type(v, result);
    const rf_val_id *type = word == 4 ? &v->ids[rf_val_pointee(v, rf_val_arg(v, 3))]
                                      : rf_val_expect_sort(v, 3, RF_VAL_TYPE, "a type");
    RF_REQUIRE(v, rf_val_storage(v, result) == StorageClassImage,
               "the result must point to the Image storage class");
    RF_REQUIRE(v, rf_val_is(type, RF_VAL_IMAGE), "expected a pointer to an image");
    const uint32_t *image = type->words;
    uint32_t dim = image[RF_IMAGE_DIM], format = image[RF_IMAGE_FORMAT],
             count = rf_val_plane_size(image) + (image[RF_IMAGE_ARRAYED] && dim != DimCube);
    bool is_half_vector =
        rf_val_has(v, CapabilityAtomicFloat16VectorNV) && pointee->shape.count > 1;
    RF_REQUIRE(v, !result->type || result->type == type->type || is_half_vector,
               "the result must point to the image's sampled type");
    RF_REQUIRE(v, dim <= DimBuffer, "an attachment has no texel pointers");
    RF_REQUIRE(v, rf_val_arg(v, word)->shape.count == count,
               "the coordinate must have %u components", count);
    RF_REQUIRE(v,
               image[RF_IMAGE_MULTISAMPLED] ||
                   (rf_val_known(rf_val_arg(v, word + 1), &sample) && !sample),
               "the sample must be the constant 0, as the image is not multisampled");
    RF_REQUIRE(v,
               !v->vulkan || is_half_vector || format == ImageFormatR32f ||
                   format == ImageFormatR32i || format == ImageFormatR32ui ||
                   format >= ImageFormatR64ui,
               "in Vulkan, the format must be R32f, R32i, R32ui, R64i or R64ui");
}
