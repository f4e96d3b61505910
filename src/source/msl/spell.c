/* Sends each instruction to the part of the writer that spells it. */
#include "source/msl/writer.h"
#include "source/plain.h"

static const char *spell_non_finite(rf_msl *s, rf_ref ref)
{
    uint32_t bits = (uint32_t)rf_bits(s->m, ref);
    return rf_width(s->m, rf_type_of(s->m, ref)) == 16
               ? RF_MSL_STRING(s, "as_type<$T>(ushort(0x%x))", bits)
               : RF_MSL_STRING(s, "as_type<$T>(0x%xu)", bits);
}

static const char *spell_zero(const rf_msl *s, rf_ref ref)
{
    rf_ref type = rf_type_of(s->m, ref);
    if (rf_is_pointer(s->m, type))
        return "static_cast<$T>(nullptr)";
    return rf_is_scalar(s->m, rf_scalar_of(s->m, type)) ? "$T(0)" : "$T{}";
}

/* Metal does not say how fine its derivatives are. */
static const char *spell_derivative(rf_msl *s, rf_ref ref)
{
    static const char functions[][12] = {"dfdx($0)", "dfdy($0)", "fwidth($0)"};
    if (s->entry->model != ExecutionModelFragment)
        rf_refuse(s->m, ref, "Metal has derivatives only in the fragment stage");
    return functions[(rf_op(s->m, ref) - OpDPdx) % 3];
}

static const char *spell_helper_lane(rf_msl *s, rf_ref ref)
{
    rf_msl_require(s, ref, 23, 23, "helper lanes that outlive a discard");
    return rf_op(s->m, ref) == OpIsHelperInvocationEXT ? "simd_is_helper_thread()"
                                                       : "discard_fragment()";
}

static const char *spell_extended(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;

    uint32_t number = (uint32_t)rf_arg(m, ref, 1);
    if (rf_arg(m, rf_arg(m, ref, 0), 0) == SetAmdMinMax && number >= 1 && number <= 9) {
        static const char functions[][8] = {"min3", "max3", "median3"},
                          forms[][3] = {"$", "$u", "$i"}, casts[][3] = {"", "u:", "i:"};
        const char *form = forms[(number - 1) % 3];
        rf_msl_require(s, ref, 21, 21, "min3, max3 and median3");
        return RF_MSL_STRING(s, "%s%s(%s2, %s3, %s4)", casts[(number - 1) % 3],
                             functions[(number - 1) / 3], form, form, form);
    }
    return rf_leave_out_print(&s->w, ref);
}

static bool is_plain_sample(const rf_msl *s, rf_ref ref)
{
    return s->entry->model == ExecutionModelFragment &&
           rf_is_plain_sample(s->m, rf_at(s->m, ref)) &&
           !(rf_msl_handle_uses(s, rf_arg(s->m, ref, 0)) & (RF_USE_WRITE | RF_USE_DEPTH));
}

static const char *spell_by_range(rf_msl *s, rf_ref ref, uint32_t op)
{
    if ((op >= OpImageSampleImplicitLod && op <= OpImageWrite) ||
        (op >= OpImageQuerySizeLod && op <= OpImageQueryLod) || op == OpImageTexelPointer ||
        (op >= OpImageSparseSampleImplicitLod && op <= OpImageSparseDrefGather) ||
        op == OpImageSparseRead)
        return rf_msl_spell_image(s, ref);
    if (op >= OpDPdx && op <= OpFwidthCoarse)
        return spell_derivative(s, ref);
    if ((op >= OpAtomicLoad && op <= OpAtomicXor) || op == OpAtomicFAddEXT ||
        op == OpAtomicFMinEXT || op == OpAtomicFMaxEXT)
        return rf_msl_spell_atomic(s, ref);
    if ((op >= OpGroupNonUniformElect && op <= OpGroupNonUniformQuadSwap) ||
        op == OpSubgroupBallotKHR || op == OpSubgroupFirstInvocationKHR ||
        (op >= OpSubgroupAllKHR && op <= OpSubgroupReadInvocationKHR) ||
        op == OpGroupNonUniformQuadAllKHR || op == OpGroupNonUniformQuadAnyKHR)
        return rf_msl_spell_simd(s, ref);
    if ((op >= OpRayQueryInitializeKHR && op <= OpRayQueryGetIntersectionTypeKHR) ||
        (op >= OpRayQueryGetRayTMinKHR && op <= OpRayQueryGetIntersectionWorldToObjectKHR))
        return rf_msl_spell_ray_query(s, ref);
    if (op >= OpGlslInterpolateAtCentroid && op <= OpGlslInterpolateAtOffset)
        return rf_msl_spell_interpolation(s, ref);
    return rf_msl_spell_arithmetic(s, ref);
}

/* clang-format off */
const uint8_t rf_plain_in_msl[IrLimit] = {
    RF_PLAIN_IN_ALL, RF_PLAIN_MATHEMATICS(1), RF_PLAIN_ARITHMETIC(RF_MSL_IF_NOT_PRECISE),
    [OpVectorTimesMatrix] = RF_MSL_IF_NOT_PRECISE, [OpMatrixTimesVector] = RF_MSL_IF_NOT_PRECISE,
    [OpMatrixTimesMatrix] = RF_MSL_IF_NOT_PRECISE, [OpLoad] = RF_MSL_IF_NO_ODD_PLACES,
    [OpAccessChain] = RF_MSL_IF_NO_ODD_PLACES, [OpCompositeExtract] = RF_MSL_IF_ALL_IS_PLAIN,
    [OpCompositeInsert] = RF_MSL_IF_ALL_IS_PLAIN, [OpStore] = RF_MSL_IF_STORES_ARE_PLAIN,
    [OpCompositeConstruct] = RF_MSL_IF_NO_SHAPES, [OpConstantComposite] = RF_MSL_IF_NO_SHAPES,
    [OpInBoundsAccessChain] = RF_MSL_IF_NO_ODD_PLACES,
    [OpVectorShuffle] = 1, [OpGlslFract] = 1, [OpGlslFClamp] = 1, [OpGlslFMix] = 1, [OpGlslFma] = 1};
/* clang-format on */

const char *rf_msl_spell(rf_writer *w, rf_ref ref)
{
    rf_msl *s = rf_msl_of(w);
    uint32_t op = rf_op(s->m, ref);
    switch (op) {
    case OpAccessChain:
    case OpInBoundsAccessChain:
    case OpPtrAccessChain:
    case OpInBoundsPtrAccessChain:
    case OpCompositeExtract:
    case OpCompositeInsert:
    case OpArrayLength:
    case OpLoad:
    case OpStore:
        return rf_msl_spell_memory(s, ref);
    case OpImageSampleImplicitLod:
        return is_plain_sample(s, ref) ? "$0.sample($q0, $1)" : rf_msl_spell_image(s, ref);
    case OpCompositeConstruct:
    case OpConstantComposite:
    case OpSpecConstantComposite:
        return rf_msl_spell_aggregate(s, ref);
    case OpReturn:
    case OpKill:
    case OpTerminateInvocation:
    case OpUnreachable:
    case OpEmitMeshTasksEXT:
        return rf_msl_spell_exit(s, ref);
    case OpControlBarrier:
    case OpMemoryBarrier:
        return rf_msl_spell_barrier(s, ref);
    case OpDemoteToHelperInvocation:
    case OpIsHelperInvocationEXT:
        return spell_helper_lane(s, ref);
    case OpConstantNull:
    case OpUndef:
        return spell_zero(s, ref);
    case OpSetMeshOutputsEXT:
        return RF_MSL_STRING(s, "%s = uint2($0, $1)", s->globals.at[RF_MSL_MESH_COUNTS].name);
        RF_SPELL(OpConstant, spell_non_finite(s, ref));
        RF_SPELL(OpExtInst, spell_extended(s, ref));
        RF_SPELL(OpImageSparseTexelsResident, "$0 != 0");
        RF_SPELL(OpImageQueryLevels, "U:$0.get_num_mip_levels()");
        RF_SPELL(OpImageQuerySamples, "U:$0.get_num_samples()");
        RF_SPELL(OpConvertPtrToU, "$T(reinterpret_cast<ulong>($0))");
        RF_SPELL(OpConvertUToPtr, "reinterpret_cast<$T>(ulong($u0))");
        RF_SPELL(OpPtrEqual, "$0 == $1");
        RF_SPELL(OpPtrNotEqual, "$0 != $1");
        RF_SPELL(OpPtrDiff, "$T($0 - $1)");
        RF_SPELL(OpExpectKHR, "$0");
        RF_SPELL(OpAssumeTrueKHR, "");
        /* The resources are in a raster order group instead. */
        RF_SPELL(OpBeginInvocationInterlockEXT, "");
        RF_SPELL(OpEndInvocationInterlockEXT, "");
    default:
        return spell_by_range(s, ref, op);
    }
}
