/* Takes SPIR-V's image instructions apart, for the dialects to spell. */
#include "source/source.h"

rf_ref rf_image_type_in(const rf_module *m, rf_ref type)
{
    type = rf_without_arrays(m, rf_op(m, type) == OpTypePointer ? rf_pointee(m, type) : type);
    return rf_op(m, type) == OpTypeSampledImage ? rf_arg(m, type, 0) : type;
}

/* The operands follow their mask in the order of its bits. */
static rf_image_operands find_image_operands(const rf_inst *inst, uint32_t mask_index)
{
    rf_image_operands has = {mask_index < inst->count ? (uint32_t)rf_args(inst)[mask_index] : 0};
    const struct {
        uint32_t bits;
        uint8_t *index, size;
    } order[] = {
        {ImageOperandsBiasMask, &has.bias, 1},
        {ImageOperandsLodMask, &has.lod, 1},
        {ImageOperandsGradMask, &has.grad, 2},
        {ImageOperandsConstOffsetMask | ImageOperandsOffsetMask, &has.offset, 1},
        {ImageOperandsConstOffsetsMask, &has.offsets, 1},
        {ImageOperandsSampleMask, &has.sample, 1},
        {ImageOperandsMinLodMask, &has.min_lod, 1},
    };
    for (uint32_t i = 0, next = mask_index + 1; has.mask && i < RF_COUNT(order); i++) {
        if (has.mask & order[i].bits) {
            *order[i].index = (uint8_t)next;
            next += order[i].size;
        }
    }
    if (has.mask & ImageOperandsOffsetsMask)
        has.offsets = (uint8_t)(inst->count - 1);
    return has;
}

rf_image_access rf_describe_image_access(const rf_module *m, rf_ref ref)
{
    static const uint8_t coordinates[] = {
        [Dim1D] = 1,   [Dim2D] = 2,     [Dim3D] = 3,         [DimCube] = 3,
        [DimRect] = 2, [DimBuffer] = 1, [DimSubpassData] = 2};
    const rf_inst *inst = rf_at(m, ref);
    rf_image_access access = {
        rf_args(rf_at(m, rf_image_type_in(m, rf_type_of(m, rf_args(inst)[0]))))};
    uint32_t op = inst->op, dim = (uint32_t)access.image[RF_IMAGE_DIM];
    access.sparse = (op >= OpImageSparseSampleImplicitLod && op <= OpImageSparseDrefGather) ||
                    op == OpImageSparseRead;
    if (access.sparse && op != OpImageSparseRead)
        op -= OpImageSparseSampleImplicitLod - OpImageSampleImplicitLod;
    /* The eight ways to sample count through explicit, reference and projective, as bits. */
    uint32_t way = op - OpImageSampleImplicitLod;
    access.compares = way < 8 ? way & 2 : op == OpImageDrefGather;
    access.projects = way < 8 && way & 4;
    access.gathers = op == OpImageGather || op == OpImageDrefGather;
    access.coordinates = dim < RF_COUNT(coordinates) ? coordinates[dim] : 2;
    access.has =
        find_image_operands(inst, access.compares || access.gathers || op == OpImageWrite ? 3 : 2);
    return access;
}

void rf_put_operand_part(rf_text *text, const rf_module *m, rf_ref ref, const char *form,
                         uint32_t operand, uint32_t first, uint32_t count)
{
    rf_put(text, form);
    rf_put_unsigned(text, operand);
    if (count < rf_components(m, rf_type_of(m, rf_arg(m, ref, operand)))) {
        rf_put_char(text, '.');
        rf_put_bytes(text, &"xyzw"[first], count);
    }
}
