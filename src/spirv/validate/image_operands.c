/* The optional operands of image instructions. */
#include "spirv/validate/images.h"

enum {
    ANY_ACCESS =
        RF_ACCESS_SAMPLE | RF_ACCESS_FETCH | RF_ACCESS_GATHER | RF_ACCESS_READ | RF_ACCESS_WRITE
};
enum image_need {
    NEEDS_LEVELS = 1,
    NEEDS_NO_CUBE = 2,
    NEEDS_PLANE = 4,
    NEEDS_CONSTANT = 8,
    NEEDS_FOUR_OFFSETS = 16,
    NEEDS_SCOPE = 32
};

/* In the order of their bits, which is that of their operands. */
static const struct image_operand_rule {
    uint32_t bit;
    uint8_t accesses, operands, pattern, needs;
} image_operand_rules[] = {
    {ImageOperandsBiasMask, RF_ACCESS_IMPLICIT, 1, RF_IS_FLOAT, NEEDS_LEVELS},
    {ImageOperandsLodMask, RF_ACCESS_EXPLICIT | RF_ACCESS_FETCH, 1, RF_IS_FLOAT, NEEDS_LEVELS},
    {ImageOperandsGradMask, RF_ACCESS_EXPLICIT, 2, RF_IS_FLOATS, NEEDS_PLANE},
    {ImageOperandsConstOffsetMask, ANY_ACCESS, 1, RF_IS_INTS,
     NEEDS_NO_CUBE | NEEDS_PLANE | NEEDS_CONSTANT},
    {ImageOperandsOffsetMask, ANY_ACCESS, 1, RF_IS_INTS, NEEDS_NO_CUBE | NEEDS_PLANE},
    {ImageOperandsConstOffsetsMask, RF_ACCESS_GATHER, 1, RF_IS_ARRAY,
     NEEDS_NO_CUBE | NEEDS_CONSTANT | NEEDS_FOUR_OFFSETS},
    {ImageOperandsSampleMask, RF_ACCESS_FETCH | RF_ACCESS_READ | RF_ACCESS_WRITE, 1, RF_IS_INT, 0},
    {ImageOperandsMinLodMask, RF_ACCESS_SAMPLE, 1, RF_IS_FLOAT, NEEDS_LEVELS},
    {ImageOperandsMakeTexelAvailableMask, RF_ACCESS_WRITE, 1, RF_IS_INT32, NEEDS_SCOPE},
    {ImageOperandsMakeTexelVisibleMask, RF_ACCESS_READ, 1, RF_IS_INT32, NEEDS_SCOPE},
    {ImageOperandsOffsetsMask, RF_ACCESS_GATHER, 1, RF_IS_ARRAY,
     NEEDS_NO_CUBE | NEEDS_FOUR_OFFSETS},
};

static unsigned accesses_allowing(const rf_validator *v, const struct image_operand_rule *rule)
{
    unsigned accesses = rule->accesses;
    if (rule->bit <= ImageOperandsLodMask && rf_val_has(v, CapabilityImageGatherBiasLodAMD))
        accesses |= RF_ACCESS_GATHER;
    if (rule->bit == ImageOperandsLodMask && rf_val_has(v, CapabilityImageReadWriteLodAMD))
        accesses |= RF_ACCESS_READ | RF_ACCESS_WRITE;
    if (rule->bit == ImageOperandsOffsetMask && v->vulkan &&
        !v->options->before_hlsl_legalization && !v->options->allow_offset_texture_operand)
        accesses = RF_ACCESS_GATHER;
    return accesses;
}

static void check_image_operand(rf_validator *v, const uint32_t *image, unsigned traits,
                                const struct image_operand_rule *rule, uint32_t word)
{
    const rf_val_id *operand = rf_val_arg(v, word), *type = rf_val_type(v, operand);
    const char *name = rf_enumerant_name(KindImageOperands, rule->bit);
    bool is_level_number =
        rule->bit == ImageOperandsLodMask && !(traits & (RF_ACCESS_SAMPLE | RF_ACCESS_GATHER));
    RF_REQUIRE(v, traits & accesses_allowing(v, rule), "%s cannot be used with this instruction",
               name);
    rf_val_expect(v, word, is_level_number ? RF_IS_INT : (rf_val_pattern)rule->pattern);
    if (rule->needs & NEEDS_LEVELS)
        RF_REQUIRE(v, image[RF_IMAGE_DIM] <= DimCube && !image[RF_IMAGE_MULTISAMPLED],
                   "%s needs a 1D, 2D, 3D or Cube image that is not multisampled", name);
    if (rule->needs & NEEDS_NO_CUBE)
        RF_REQUIRE(v, image[RF_IMAGE_DIM] != DimCube, "%s cannot be used with a cube", name);
    if (rule->needs & NEEDS_PLANE)
        RF_REQUIRE(v, operand->shape.count == rf_val_plane_size(image),
                   "%s must have %u components", name, rf_val_plane_size(image));
    if (rule->needs & NEEDS_CONSTANT)
        rf_val_expect_sort(v, word, RF_VAL_ANY_CONSTANT, "a constant");
    if (rule->needs & NEEDS_FOUR_OFFSETS)
        RF_REQUIRE(v,
                   rf_val_part_count(v, type) == 4 && rf_val_is(rf_val_type(v, type), RF_VAL_INT) &&
                       rf_val_type(v, type)->shape.count == 2,
                   "%s must be an array of four vectors of two integers", name);
    if (rule->needs & NEEDS_SCOPE)
        rf_val_memory_scope(v, word);
}

static void check_operand_choice(rf_validator *v, const uint32_t *image, unsigned traits,
                                 uint32_t mask)
{
    uint32_t levels = mask & (ImageOperandsBiasMask | ImageOperandsLodMask | ImageOperandsGradMask);
    uint32_t offsets = mask & (ImageOperandsConstOffsetMask | ImageOperandsOffsetMask |
                               ImageOperandsConstOffsetsMask | ImageOperandsOffsetsMask);
    RF_REQUIRE(v, !(levels & (levels - 1)), "Bias, Lod and Grad exclude each other");
    RF_REQUIRE(v, !(offsets & (offsets - 1)), "only one kind of offset can be used");
    RF_REQUIRE(v, levels || !(traits & RF_ACCESS_EXPLICIT),
               "an explicit level of detail needs Lod or Grad");
    RF_REQUIRE(v, !(mask & ImageOperandsMinLodMask) || !(mask & ImageOperandsLodMask),
               "MinLod cannot be used with Lod");
    RF_REQUIRE(v, !(mask & ImageOperandsSampleMask) == !image[RF_IMAGE_MULTISAMPLED],
               "Sample goes with a multisampled image, and only with one");
    RF_REQUIRE(
        v,
        !(mask & (ImageOperandsMakeTexelAvailableMask | ImageOperandsMakeTexelVisibleMask)) ||
            (mask & ImageOperandsNonPrivateTexelMask),
        "MakeTexelAvailable and MakeTexelVisible need NonPrivateTexel");
}

void rf_val_image_operands(rf_validator *v, const uint32_t *image, unsigned traits, uint32_t word)
{
    uint32_t mask = word < v->length ? v->words[word++] : 0;
    check_operand_choice(v, image, traits, mask);
    for (size_t i = 0; i < RF_COUNT(image_operand_rules) && image_operand_rules[i].bit <= mask; i++)
        for (uint32_t n = 0;
             (mask & image_operand_rules[i].bit) && n < image_operand_rules[i].operands; n++)
            check_image_operand(v, image, traits, &image_operand_rules[i], word++);
}
