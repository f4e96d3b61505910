/* What is plain in HLSL, MSL and WGSL alike: rows for a dialect's `plain` table, and a sample. */
#ifndef RF_SOURCE_PLAIN_H
#define RF_SOURCE_PLAIN_H

#include "ir/types.h"

/* clang-format off */
#define RF_PLAIN_IN_ALL                                                                            \
    [OpFunctionCall] = 1, [OpReturnValue] = 1, [OpSampledImage] = 1, [OpImage] = 1,                \
    [OpFNegate] = 1, [OpTranspose] = 1, [OpConvertFToS] = 1, [OpConvertFToU] = 1,                  \
    [OpConvertSToF] = 1, [OpConvertUToF] = 1, [OpLogicalNot] = 1, [OpIEqual] = 1,                  \
    [OpINotEqual] = 1, [OpULessThan] = 1, [OpSLessThan] = 1, [OpULessThanEqual] = 1,               \
    [OpSLessThanEqual] = 1, [OpUGreaterThan] = 1, [OpSGreaterThan] = 1,                            \
    [OpUGreaterThanEqual] = 1, [OpSGreaterThanEqual] = 1, [OpFOrdEqual] = 1,                       \
    [OpFUnordNotEqual] = 1, [OpFOrdLessThan] = 1, [OpFOrdLessThanEqual] = 1,                       \
    [OpFOrdGreaterThan] = 1, [OpFOrdGreaterThanEqual] = 1

#define RF_PLAIN_ARITHMETIC(cases)                                                                 \
    [OpFAdd] = (cases), [OpFSub] = (cases), [OpFMul] = (cases), [OpFDiv] = (cases),                \
    [OpVectorTimesScalar] = (cases), [OpMatrixTimesScalar] = (cases), [OpDot] = (cases)

#define RF_PLAIN_MATHEMATICS(cases)                                                                \
    [OpGlslFAbs] = (cases), [OpGlslFloor] = (cases), [OpGlslCeil] = (cases),                       \
    [OpGlslSin] = (cases), [OpGlslCos] = (cases), [OpGlslPow] = (cases), [OpGlslExp] = (cases),    \
    [OpGlslExp2] = (cases), [OpGlslLog] = (cases), [OpGlslLog2] = (cases),                         \
    [OpGlslSqrt] = (cases), [OpGlslFMin] = (cases), [OpGlslFMax] = (cases),                        \
    [OpGlslCross] = (cases), [OpGlslStep] = (cases), [OpGlslSmoothStep] = (cases)
/* clang-format on */

/* Whether an OpImageSampleImplicitLod is the usual one: four floats from a 2D or cube texture, with
 * just its coordinates. */
static inline bool rf_is_plain_sample(const rf_module *m, const rf_inst *sample)
{
    if (sample->count != 2)
        return false;
    const rf_ref *image = rf_args(rf_at(m, rf_arg(m, rf_type_of(m, sample->few[0]), 0)));
    const rf_inst *point = rf_at(m, rf_type_of(m, sample->few[1]));
    return (image[RF_IMAGE_DIM] == (point->few[1] == 2 ? Dim2D : DimCube)) & (point->few[1] < 4) &
           (point->op == OpTypeVector) & (point->few[0] == RF_F32) & !image[RF_IMAGE_ARRAYED] &
           (image[RF_IMAGE_SAMPLED_TYPE] == RF_F32) & (rf_arg(m, sample->type, 0) == RF_F32);
}

#endif
