/* Written by tools/generate_grammar.py from the grammar of SPIRV-Headers,
 * which is copyright The Khronos Group Inc., under the MIT licence. Do not edit. */
#include "grammar/grammar.h"

const char rf_grammar_text[] =
    "OpNop\0" "OpUndef\0" "OpSourceContinued\0" "OpSource\0" "OpSourceExtension\0" "OpName\0"
    "OpMemberName\0" "OpString\0" "OpLine\0" "OpExtension\0" "OpExtInstImport\0" "OpExtInst\0"
    "OpMemoryModel\0" "OpEntryPoint\0" "OpExecutionMode\0" "OpCapability\0" "OpTypeVoid\0"
    "OpTypeBool\0" "OpTypeInt\0" "OpTypeFloat\0" "OpTypeVector\0" "OpTypeMatrix\0"
    "OpTypeImage\0" "OpTypeSampler\0" "OpTypeSampledImage\0" "OpTypeArray\0"
    "OpTypeRuntimeArray\0" "OpTypeStruct\0" "OpTypeOpaque\0" "OpTypePointer\0"
    "OpTypeFunction\0" "OpTypeEvent\0" "OpTypeDeviceEvent\0" "OpTypeReserveId\0"
    "OpTypeQueue\0" "OpTypePipe\0" "OpTypeForwardPointer\0" "OpConstantTrue\0"
    "OpConstantFalse\0" "OpConstant\0" "OpConstantComposite\0" "OpConstantSampler\0"
    "OpConstantNull\0" "OpSpecConstantTrue\0" "OpSpecConstantFalse\0" "OpSpecConstant\0"
    "OpSpecConstantComposite\0" "OpSpecConstantOp\0" "OpFunction\0" "OpFunctionParameter\0"
    "OpFunctionEnd\0" "OpFunctionCall\0" "OpVariable\0" "OpImageTexelPointer\0" "OpLoad\0"
    "OpStore\0" "OpCopyMemory\0" "OpCopyMemorySized\0" "OpAccessChain\0"
    "OpInBoundsAccessChain\0" "OpPtrAccessChain\0" "OpArrayLength\0"
    "OpGenericPtrMemSemantics\0" "OpInBoundsPtrAccessChain\0" "OpDecorate\0"
    "OpMemberDecorate\0" "OpDecorationGroup\0" "OpGroupDecorate\0" "OpGroupMemberDecorate\0"
    "OpVectorExtractDynamic\0" "OpVectorInsertDynamic\0" "OpVectorShuffle\0"
    "OpCompositeConstruct\0" "OpCompositeExtract\0" "OpCompositeInsert\0" "OpCopyObject\0"
    "OpTranspose\0" "OpSampledImage\0" "OpImageSampleImplicitLod\0" "OpImageSampleExplicitLod\0"
    "OpImageSampleDrefImplicitLod\0" "OpImageSampleDrefExplicitLod\0"
    "OpImageSampleProjImplicitLod\0" "OpImageSampleProjExplicitLod\0"
    "OpImageSampleProjDrefImplicitLod\0" "OpImageSampleProjDrefExplicitLod\0" "OpImageFetch\0"
    "OpImageGather\0" "OpImageDrefGather\0" "OpImageRead\0" "OpImageWrite\0" "OpImage\0"
    "OpImageQueryFormat\0" "OpImageQueryOrder\0" "OpImageQuerySizeLod\0" "OpImageQuerySize\0"
    "OpImageQueryLod\0" "OpImageQueryLevels\0" "OpImageQuerySamples\0" "OpConvertFToU\0"
    "OpConvertFToS\0" "OpConvertSToF\0" "OpConvertUToF\0" "OpUConvert\0" "OpSConvert\0"
    "OpFConvert\0" "OpQuantizeToF16\0" "OpConvertPtrToU\0" "OpSatConvertSToU\0"
    "OpSatConvertUToS\0" "OpConvertUToPtr\0" "OpPtrCastToGeneric\0" "OpGenericCastToPtr\0"
    "OpGenericCastToPtrExplicit\0" "OpBitcast\0" "OpSNegate\0" "OpFNegate\0" "OpIAdd\0"
    "OpFAdd\0" "OpISub\0" "OpFSub\0" "OpIMul\0" "OpFMul\0" "OpUDiv\0" "OpSDiv\0" "OpFDiv\0"
    "OpUMod\0" "OpSRem\0" "OpSMod\0" "OpFRem\0" "OpFMod\0" "OpVectorTimesScalar\0"
    "OpMatrixTimesScalar\0" "OpVectorTimesMatrix\0" "OpMatrixTimesVector\0"
    "OpMatrixTimesMatrix\0" "OpOuterProduct\0" "OpDot\0" "OpIAddCarry\0" "OpISubBorrow\0"
    "OpUMulExtended\0" "OpSMulExtended\0" "OpAny\0" "OpAll\0" "OpIsNan\0" "OpIsInf\0"
    "OpIsFinite\0" "OpIsNormal\0" "OpSignBitSet\0" "OpLessOrGreater\0" "OpOrdered\0"
    "OpUnordered\0" "OpLogicalEqual\0" "OpLogicalNotEqual\0" "OpLogicalOr\0" "OpLogicalAnd\0"
    "OpLogicalNot\0" "OpSelect\0" "OpIEqual\0" "OpINotEqual\0" "OpUGreaterThan\0"
    "OpSGreaterThan\0" "OpUGreaterThanEqual\0" "OpSGreaterThanEqual\0" "OpULessThan\0"
    "OpSLessThan\0" "OpULessThanEqual\0" "OpSLessThanEqual\0" "OpFOrdEqual\0" "OpFUnordEqual\0"
    "OpFOrdNotEqual\0" "OpFUnordNotEqual\0" "OpFOrdLessThan\0" "OpFUnordLessThan\0"
    "OpFOrdGreaterThan\0" "OpFUnordGreaterThan\0" "OpFOrdLessThanEqual\0"
    "OpFUnordLessThanEqual\0" "OpFOrdGreaterThanEqual\0" "OpFUnordGreaterThanEqual\0"
    "OpShiftRightLogical\0" "OpShiftRightArithmetic\0" "OpShiftLeftLogical\0" "OpBitwiseOr\0"
    "OpBitwiseXor\0" "OpBitwiseAnd\0" "OpNot\0" "OpBitFieldInsert\0" "OpBitFieldSExtract\0"
    "OpBitFieldUExtract\0" "OpBitReverse\0" "OpBitCount\0" "OpDPdx\0" "OpDPdy\0" "OpFwidth\0"
    "OpDPdxFine\0" "OpDPdyFine\0" "OpFwidthFine\0" "OpDPdxCoarse\0" "OpDPdyCoarse\0"
    "OpFwidthCoarse\0" "OpEmitVertex\0" "OpEndPrimitive\0" "OpEmitStreamVertex\0"
    "OpEndStreamPrimitive\0" "OpControlBarrier\0" "OpMemoryBarrier\0" "OpAtomicLoad\0"
    "OpAtomicStore\0" "OpAtomicExchange\0" "OpAtomicCompareExchange\0"
    "OpAtomicCompareExchangeWeak\0" "OpAtomicIIncrement\0" "OpAtomicIDecrement\0"
    "OpAtomicIAdd\0" "OpAtomicISub\0" "OpAtomicSMin\0" "OpAtomicUMin\0" "OpAtomicSMax\0"
    "OpAtomicUMax\0" "OpAtomicAnd\0" "OpAtomicOr\0" "OpAtomicXor\0" "OpPhi\0" "OpLoopMerge\0"
    "OpSelectionMerge\0" "OpLabel\0" "OpBranch\0" "OpBranchConditional\0" "OpSwitch\0"
    "OpKill\0" "OpReturn\0" "OpReturnValue\0" "OpUnreachable\0" "OpLifetimeStart\0"
    "OpLifetimeStop\0" "OpGroupAsyncCopy\0" "OpGroupWaitEvents\0" "OpGroupAll\0" "OpGroupAny\0"
    "OpGroupBroadcast\0" "OpGroupIAdd\0" "OpGroupFAdd\0" "OpGroupFMin\0" "OpGroupUMin\0"
    "OpGroupSMin\0" "OpGroupFMax\0" "OpGroupUMax\0" "OpGroupSMax\0" "OpReadPipe\0"
    "OpWritePipe\0" "OpReservedReadPipe\0" "OpReservedWritePipe\0" "OpReserveReadPipePackets\0"
    "OpReserveWritePipePackets\0" "OpCommitReadPipe\0" "OpCommitWritePipe\0"
    "OpIsValidReserveId\0" "OpGetNumPipePackets\0" "OpGetMaxPipePackets\0"
    "OpGroupReserveReadPipePackets\0" "OpGroupReserveWritePipePackets\0"
    "OpGroupCommitReadPipe\0" "OpGroupCommitWritePipe\0" "OpEnqueueMarker\0" "OpEnqueueKernel\0"
    "OpGetKernelNDrangeSubGroupCount\0" "OpGetKernelNDrangeMaxSubGroupSize\0"
    "OpGetKernelWorkGroupSize\0" "OpGetKernelPreferredWorkGroupSizeMultiple\0" "OpRetainEvent\0"
    "OpReleaseEvent\0" "OpCreateUserEvent\0" "OpIsValidEvent\0" "OpSetUserEventStatus\0"
    "OpCaptureEventProfilingInfo\0" "OpGetDefaultQueue\0" "OpBuildNDRange\0"
    "OpImageSparseSampleImplicitLod\0" "OpImageSparseSampleExplicitLod\0"
    "OpImageSparseSampleDrefImplicitLod\0" "OpImageSparseSampleDrefExplicitLod\0"
    "OpImageSparseSampleProjImplicitLod\0" "OpImageSparseSampleProjExplicitLod\0"
    "OpImageSparseSampleProjDrefImplicitLod\0" "OpImageSparseSampleProjDrefExplicitLod\0"
    "OpImageSparseFetch\0" "OpImageSparseGather\0" "OpImageSparseDrefGather\0"
    "OpImageSparseTexelsResident\0" "OpNoLine\0" "OpAtomicFlagTestAndSet\0"
    "OpAtomicFlagClear\0" "OpImageSparseRead\0" "OpSizeOf\0" "OpTypePipeStorage\0"
    "OpConstantPipeStorage\0" "OpCreatePipeFromPipeStorage\0"
    "OpGetKernelLocalSizeForSubgroupCount\0" "OpGetKernelMaxNumSubgroups\0"
    "OpTypeNamedBarrier\0" "OpNamedBarrierInitialize\0" "OpMemoryNamedBarrier\0"
    "OpModuleProcessed\0" "OpExecutionModeId\0" "OpDecorateId\0" "OpGroupNonUniformElect\0"
    "OpGroupNonUniformAll\0" "OpGroupNonUniformAny\0" "OpGroupNonUniformAllEqual\0"
    "OpGroupNonUniformBroadcast\0" "OpGroupNonUniformBroadcastFirst\0"
    "OpGroupNonUniformBallot\0" "OpGroupNonUniformInverseBallot\0"
    "OpGroupNonUniformBallotBitExtract\0" "OpGroupNonUniformBallotBitCount\0"
    "OpGroupNonUniformBallotFindLSB\0" "OpGroupNonUniformBallotFindMSB\0"
    "OpGroupNonUniformShuffle\0" "OpGroupNonUniformShuffleXor\0" "OpGroupNonUniformShuffleUp\0"
    "OpGroupNonUniformShuffleDown\0" "OpGroupNonUniformIAdd\0" "OpGroupNonUniformFAdd\0"
    "OpGroupNonUniformIMul\0" "OpGroupNonUniformFMul\0" "OpGroupNonUniformSMin\0"
    "OpGroupNonUniformUMin\0" "OpGroupNonUniformFMin\0" "OpGroupNonUniformSMax\0"
    "OpGroupNonUniformUMax\0" "OpGroupNonUniformFMax\0" "OpGroupNonUniformBitwiseAnd\0"
    "OpGroupNonUniformBitwiseOr\0" "OpGroupNonUniformBitwiseXor\0"
    "OpGroupNonUniformLogicalAnd\0" "OpGroupNonUniformLogicalOr\0"
    "OpGroupNonUniformLogicalXor\0" "OpGroupNonUniformQuadBroadcast\0"
    "OpGroupNonUniformQuadSwap\0" "OpCopyLogical\0" "OpPtrEqual\0" "OpPtrNotEqual\0"
    "OpPtrDiff\0" "OpColorAttachmentReadEXT\0" "OpDepthAttachmentReadEXT\0"
    "OpStencilAttachmentReadEXT\0" "OpTypeTensorARM\0" "OpTensorReadARM\0" "OpTensorWriteARM\0"
    "OpTensorQuerySizeARM\0" "OpGraphConstantARM\0" "OpGraphEntryPointARM\0" "OpGraphARM\0"
    "OpGraphInputARM\0" "OpGraphSetOutputARM\0" "OpGraphEndARM\0" "OpTypeGraphARM\0"
    "OpTerminateInvocation\0" "OpTypeUntypedPointerKHR\0" "OpUntypedVariableKHR\0"
    "OpUntypedAccessChainKHR\0" "OpUntypedInBoundsAccessChainKHR\0" "OpSubgroupBallotKHR\0"
    "OpSubgroupFirstInvocationKHR\0" "OpUntypedPtrAccessChainKHR\0"
    "OpUntypedInBoundsPtrAccessChainKHR\0" "OpUntypedArrayLengthKHR\0" "OpUntypedPrefetchKHR\0"
    "OpFmaKHR\0" "OpSubgroupAllKHR\0" "OpSubgroupAnyKHR\0" "OpSubgroupAllEqualKHR\0"
    "OpGroupNonUniformRotateKHR\0" "OpSubgroupReadInvocationKHR\0"
    "OpExtInstWithForwardRefsKHR\0" "OpUntypedGroupAsyncCopyKHR\0" "OpTraceRayKHR\0"
    "OpExecuteCallableKHR\0" "OpConvertUToAccelerationStructureKHR\0" "OpIgnoreIntersectionKHR\0"
    "OpTerminateRayKHR\0" "OpSDotKHR\0" "OpSDot\0" "OpUDotKHR\0" "OpUDot\0" "OpSUDotKHR\0"
    "OpSUDot\0" "OpSDotAccSatKHR\0" "OpSDotAccSat\0" "OpUDotAccSatKHR\0" "OpUDotAccSat\0"
    "OpSUDotAccSatKHR\0" "OpSUDotAccSat\0" "OpTypeCooperativeMatrixKHR\0"
    "OpCooperativeMatrixLoadKHR\0" "OpCooperativeMatrixStoreKHR\0"
    "OpCooperativeMatrixMulAddKHR\0" "OpCooperativeMatrixLengthKHR\0"
    "OpConstantCompositeReplicateEXT\0" "OpSpecConstantCompositeReplicateEXT\0"
    "OpCompositeConstructReplicateEXT\0" "OpTypeRayQueryKHR\0" "OpRayQueryInitializeKHR\0"
    "OpRayQueryTerminateKHR\0" "OpRayQueryGenerateIntersectionKHR\0"
    "OpRayQueryConfirmIntersectionKHR\0" "OpRayQueryProceedKHR\0"
    "OpRayQueryGetIntersectionTypeKHR\0" "OpImageSampleWeightedQCOM\0" "OpImageBoxFilterQCOM\0"
    "OpImageBlockMatchSSDQCOM\0" "OpImageBlockMatchSADQCOM\0" "OpBitCastArrayQCOM\0"
    "OpImageBlockMatchWindowSSDQCOM\0" "OpImageBlockMatchWindowSADQCOM\0"
    "OpImageBlockMatchGatherSSDQCOM\0" "OpImageBlockMatchGatherSADQCOM\0"
    "OpCompositeConstructCoopMatQCOM\0" "OpCompositeExtractCoopMatQCOM\0"
    "OpExtractSubArrayQCOM\0" "OpGroupIAddNonUniformAMD\0" "OpGroupFAddNonUniformAMD\0"
    "OpGroupFMinNonUniformAMD\0" "OpGroupUMinNonUniformAMD\0" "OpGroupSMinNonUniformAMD\0"
    "OpGroupFMaxNonUniformAMD\0" "OpGroupUMaxNonUniformAMD\0" "OpGroupSMaxNonUniformAMD\0"
    "OpFragmentMaskFetchAMD\0" "OpFragmentFetchAMD\0" "OpReadClockKHR\0"
    "OpAllocateNodePayloadsAMDX\0" "OpEnqueueNodePayloadsAMDX\0" "OpTypeNodePayloadArrayAMDX\0"
    "OpFinishWritingNodePayloadAMDX\0" "OpNodePayloadArrayLengthAMDX\0"
    "OpIsNodePayloadValidAMDX\0" "OpConstantStringAMDX\0" "OpSpecConstantStringAMDX\0"
    "OpGroupNonUniformQuadAllKHR\0" "OpGroupNonUniformQuadAnyKHR\0" "OpTypeBufferEXT\0"
    "OpBufferPointerEXT\0" "OpAbortKHR\0" "OpUntypedImageTexelPointerEXT\0"
    "OpMemberDecorateIdEXT\0" "OpConstantSizeOfEXT\0" "OpConstantDataKHR\0"
    "OpSpecConstantDataKHR\0" "OpPoisonKHR\0" "OpFreezeKHR\0" "OpHitObjectRecordHitMotionNV\0"
    "OpHitObjectRecordHitWithIndexMotionNV\0" "OpHitObjectRecordMissMotionNV\0"
    "OpHitObjectGetWorldToObjectNV\0" "OpHitObjectGetObjectToWorldNV\0"
    "OpHitObjectGetObjectRayDirectionNV\0" "OpHitObjectGetObjectRayOriginNV\0"
    "OpHitObjectTraceRayMotionNV\0" "OpHitObjectGetShaderRecordBufferHandleNV\0"
    "OpHitObjectGetShaderBindingTableRecordIndexNV\0" "OpHitObjectRecordEmptyNV\0"
    "OpHitObjectTraceRayNV\0" "OpHitObjectRecordHitNV\0" "OpHitObjectRecordHitWithIndexNV\0"
    "OpHitObjectRecordMissNV\0" "OpHitObjectExecuteShaderNV\0" "OpHitObjectGetCurrentTimeNV\0"
    "OpHitObjectGetAttributesNV\0" "OpHitObjectGetHitKindNV\0" "OpHitObjectGetPrimitiveIndexNV\0"
    "OpHitObjectGetGeometryIndexNV\0" "OpHitObjectGetInstanceIdNV\0"
    "OpHitObjectGetInstanceCustomIndexNV\0" "OpHitObjectGetWorldRayDirectionNV\0"
    "OpHitObjectGetWorldRayOriginNV\0" "OpHitObjectGetRayTMaxNV\0" "OpHitObjectGetRayTMinNV\0"
    "OpHitObjectIsEmptyNV\0" "OpHitObjectIsHitNV\0" "OpHitObjectIsMissNV\0"
    "OpReorderThreadWithHitObjectNV\0" "OpReorderThreadWithHintNV\0" "OpTypeHitObjectNV\0"
    "OpImageSampleFootprintNV\0" "OpTypeCooperativeVectorNV\0" "OpTypeVectorIdEXT\0"
    "OpCooperativeVectorMatrixMulNV\0" "OpCooperativeVectorOuterProductAccumulateNV\0"
    "OpCooperativeVectorReduceSumAccumulateNV\0" "OpCooperativeVectorMatrixMulAddNV\0"
    "OpCooperativeMatrixConvertNV\0" "OpEmitMeshTasksEXT\0" "OpSetMeshOutputsEXT\0"
    "OpGroupNonUniformPartitionNV\0" "OpGroupNonUniformPartitionEXT\0"
    "OpWritePackedPrimitiveIndices4x8NV\0" "OpFetchMicroTriangleVertexPositionNV\0"
    "OpFetchMicroTriangleVertexBarycentricNV\0" "OpCooperativeVectorLoadNV\0"
    "OpCooperativeVectorStoreNV\0" "OpHitObjectRecordFromQueryEXT\0" "OpHitObjectRecordMissEXT\0"
    "OpHitObjectRecordMissMotionEXT\0" "OpHitObjectGetIntersectionTriangleVertexPositionsEXT\0"
    "OpHitObjectGetRayFlagsEXT\0" "OpHitObjectSetShaderBindingTableRecordIndexEXT\0"
    "OpHitObjectReorderExecuteShaderEXT\0" "OpHitObjectTraceReorderExecuteEXT\0"
    "OpHitObjectTraceMotionReorderExecuteEXT\0" "OpTypeHitObjectEXT\0"
    "OpReorderThreadWithHintEXT\0" "OpReorderThreadWithHitObjectEXT\0" "OpHitObjectTraceRayEXT\0"
    "OpHitObjectTraceRayMotionEXT\0" "OpHitObjectRecordEmptyEXT\0"
    "OpHitObjectExecuteShaderEXT\0" "OpHitObjectGetCurrentTimeEXT\0"
    "OpHitObjectGetAttributesEXT\0" "OpHitObjectGetHitKindEXT\0"
    "OpHitObjectGetPrimitiveIndexEXT\0" "OpHitObjectGetGeometryIndexEXT\0"
    "OpHitObjectGetInstanceIdEXT\0" "OpHitObjectGetInstanceCustomIndexEXT\0"
    "OpHitObjectGetObjectRayOriginEXT\0" "OpHitObjectGetObjectRayDirectionEXT\0"
    "OpHitObjectGetWorldRayDirectionEXT\0" "OpHitObjectGetWorldRayOriginEXT\0"
    "OpHitObjectGetObjectToWorldEXT\0" "OpHitObjectGetWorldToObjectEXT\0"
    "OpHitObjectGetRayTMaxEXT\0" "OpReportIntersectionNV\0" "OpReportIntersectionKHR\0"
    "OpIgnoreIntersectionNV\0" "OpTerminateRayNV\0" "OpTraceNV\0" "OpTraceMotionNV\0"
    "OpTraceRayMotionNV\0" "OpRayQueryGetIntersectionTriangleVertexPositionsKHR\0"
    "OpTypeAccelerationStructureNV\0" "OpTypeAccelerationStructureKHR\0" "OpExecuteCallableNV\0"
    "OpRayQueryGetClusterIdNV\0" "OpRayQueryGetIntersectionClusterIdNV\0"
    "OpHitObjectGetClusterIdNV\0" "OpHitObjectGetRayTMinEXT\0"
    "OpHitObjectGetShaderBindingTableRecordIndexEXT\0"
    "OpHitObjectGetShaderRecordBufferHandleEXT\0" "OpHitObjectIsEmptyEXT\0"
    "OpHitObjectIsHitEXT\0" "OpHitObjectIsMissEXT\0" "OpTypeCooperativeMatrixNV\0"
    "OpCooperativeMatrixLoadNV\0" "OpCooperativeMatrixStoreNV\0" "OpCooperativeMatrixMulAddNV\0"
    "OpCooperativeMatrixLengthNV\0" "OpBeginInvocationInterlockEXT\0"
    "OpEndInvocationInterlockEXT\0" "OpCooperativeMatrixReduceNV\0"
    "OpCooperativeMatrixLoadTensorNV\0" "OpCooperativeMatrixStoreTensorNV\0"
    "OpCooperativeMatrixPerElementOpNV\0" "OpTypeTensorLayoutNV\0" "OpTypeTensorViewNV\0"
    "OpCreateTensorLayoutNV\0" "OpTensorLayoutSetDimensionNV\0" "OpTensorLayoutSetStrideNV\0"
    "OpTensorLayoutSliceNV\0" "OpTensorLayoutSetClampValueNV\0" "OpCreateTensorViewNV\0"
    "OpTensorViewSetDimensionNV\0" "OpTensorViewSetStrideNV\0" "OpDemoteToHelperInvocationEXT\0"
    "OpDemoteToHelperInvocation\0" "OpIsHelperInvocationEXT\0" "OpTensorViewSetClipNV\0"
    "OpTensorLayoutSetBlockSizeNV\0" "OpCooperativeMatrixTransposeNV\0" "OpConvertUToImageNV\0"
    "OpConvertUToSamplerNV\0" "OpConvertImageToUNV\0" "OpConvertSamplerToUNV\0"
    "OpConvertUToSampledImageNV\0" "OpConvertSampledImageToUNV\0"
    "OpSamplerImageAddressingModeNV\0" "OpRawAccessChainNV\0"
    "OpRayQueryGetIntersectionSpherePositionNV\0" "OpRayQueryGetIntersectionSphereRadiusNV\0"
    "OpRayQueryGetIntersectionLSSPositionsNV\0" "OpRayQueryGetIntersectionLSSRadiiNV\0"
    "OpRayQueryGetIntersectionLSSHitValueNV\0" "OpHitObjectGetSpherePositionNV\0"
    "OpHitObjectGetSphereRadiusNV\0" "OpHitObjectGetLSSPositionsNV\0"
    "OpHitObjectGetLSSRadiiNV\0" "OpHitObjectIsSphereHitNV\0" "OpHitObjectIsLSSHitNV\0"
    "OpRayQueryIsSphereHitNV\0" "OpRayQueryIsLSSHitNV\0" "OpSubgroupShuffleINTEL\0"
    "OpSubgroupShuffleDownINTEL\0" "OpSubgroupShuffleUpINTEL\0" "OpSubgroupShuffleXorINTEL\0"
    "OpSubgroupBlockReadINTEL\0" "OpSubgroupBlockWriteINTEL\0" "OpSubgroupImageBlockReadINTEL\0"
    "OpSubgroupImageBlockWriteINTEL\0" "OpSubgroupImageMediaBlockReadINTEL\0"
    "OpSubgroupImageMediaBlockWriteINTEL\0" "OpUCountLeadingZerosINTEL\0"
    "OpUCountTrailingZerosINTEL\0" "OpAbsISubINTEL\0" "OpAbsUSubINTEL\0" "OpIAddSatINTEL\0"
    "OpUAddSatINTEL\0" "OpIAverageINTEL\0" "OpUAverageINTEL\0" "OpIAverageRoundedINTEL\0"
    "OpUAverageRoundedINTEL\0" "OpISubSatINTEL\0" "OpUSubSatINTEL\0" "OpIMul32x16INTEL\0"
    "OpUMul32x16INTEL\0" "OpConstantFunctionPointerINTEL\0" "OpFunctionPointerCallINTEL\0"
    "OpAsmTargetINTEL\0" "OpAsmINTEL\0" "OpAsmCallINTEL\0" "OpAtomicFMinEXT\0"
    "OpAtomicFMaxEXT\0" "OpAssumeTrueKHR\0" "OpExpectKHR\0" "OpDecorateStringGOOGLE\0"
    "OpDecorateString\0" "OpMemberDecorateStringGOOGLE\0" "OpMemberDecorateString\0"
    "OpVmeImageINTEL\0" "OpTypeVmeImageINTEL\0" "OpTypeAvcImePayloadINTEL\0"
    "OpTypeAvcRefPayloadINTEL\0" "OpTypeAvcSicPayloadINTEL\0" "OpTypeAvcMcePayloadINTEL\0"
    "OpTypeAvcMceResultINTEL\0" "OpTypeAvcImeResultINTEL\0"
    "OpTypeAvcImeResultSingleReferenceStreamoutINTEL\0"
    "OpTypeAvcImeResultDualReferenceStreamoutINTEL\0" "OpTypeAvcImeSingleReferenceStreaminINTEL\0"
    "OpTypeAvcImeDualReferenceStreaminINTEL\0" "OpTypeAvcRefResultINTEL\0"
    "OpTypeAvcSicResultINTEL\0" "OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL\0"
    "OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL\0"
    "OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL\0"
    "OpSubgroupAvcMceSetInterShapePenaltyINTEL\0"
    "OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL\0"
    "OpSubgroupAvcMceSetInterDirectionPenaltyINTEL\0"
    "OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL\0"
    "OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL\0"
    "OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL\0"
    "OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL\0"
    "OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL\0"
    "OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL\0"
    "OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL\0"
    "OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL\0"
    "OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL\0"
    "OpSubgroupAvcMceSetAcOnlyHaarINTEL\0"
    "OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL\0"
    "OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL\0"
    "OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL\0"
    "OpSubgroupAvcMceConvertToImePayloadINTEL\0" "OpSubgroupAvcMceConvertToImeResultINTEL\0"
    "OpSubgroupAvcMceConvertToRefPayloadINTEL\0" "OpSubgroupAvcMceConvertToRefResultINTEL\0"
    "OpSubgroupAvcMceConvertToSicPayloadINTEL\0" "OpSubgroupAvcMceConvertToSicResultINTEL\0"
    "OpSubgroupAvcMceGetMotionVectorsINTEL\0" "OpSubgroupAvcMceGetInterDistortionsINTEL\0"
    "OpSubgroupAvcMceGetBestInterDistortionsINTEL\0" "OpSubgroupAvcMceGetInterMajorShapeINTEL\0"
    "OpSubgroupAvcMceGetInterMinorShapeINTEL\0" "OpSubgroupAvcMceGetInterDirectionsINTEL\0"
    "OpSubgroupAvcMceGetInterMotionVectorCountINTEL\0"
    "OpSubgroupAvcMceGetInterReferenceIdsINTEL\0"
    "OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL\0"
    "OpSubgroupAvcImeInitializeINTEL\0" "OpSubgroupAvcImeSetSingleReferenceINTEL\0"
    "OpSubgroupAvcImeSetDualReferenceINTEL\0" "OpSubgroupAvcImeRefWindowSizeINTEL\0"
    "OpSubgroupAvcImeAdjustRefOffsetINTEL\0" "OpSubgroupAvcImeConvertToMcePayloadINTEL\0"
    "OpSubgroupAvcImeSetMaxMotionVectorCountINTEL\0"
    "OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL\0"
    "OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL\0"
    "OpSubgroupAvcImeSetWeightedSadINTEL\0" "OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL\0"
    "OpSubgroupAvcImeEvaluateWithDualReferenceINTEL\0"
    "OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL\0"
    "OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL\0"
    "OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL\0"
    "OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL\0"
    "OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL\0"
    "OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL\0"
    "OpSubgroupAvcImeConvertToMceResultINTEL\0"
    "OpSubgroupAvcImeGetSingleReferenceStreaminINTEL\0"
    "OpSubgroupAvcImeGetDualReferenceStreaminINTEL\0"
    "OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL\0"
    "OpSubgroupAvcImeStripDualReferenceStreamoutINTEL\0"
    "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL\0"
    "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL\0"
    "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL\0"
    "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL\0"
    "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL\0"
    "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL\0"
    "OpSubgroupAvcImeGetBorderReachedINTEL\0"
    "OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL\0"
    "OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL\0"
    "OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL\0"
    "OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL\0"
    "OpSubgroupAvcFmeInitializeINTEL\0" "OpSubgroupAvcBmeInitializeINTEL\0"
    "OpSubgroupAvcRefConvertToMcePayloadINTEL\0"
    "OpSubgroupAvcRefSetBidirectionalMixDisableINTEL\0"
    "OpSubgroupAvcRefSetBilinearFilterEnableINTEL\0"
    "OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL\0"
    "OpSubgroupAvcRefEvaluateWithDualReferenceINTEL\0"
    "OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL\0"
    "OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL\0"
    "OpSubgroupAvcRefConvertToMceResultINTEL\0" "OpSubgroupAvcSicInitializeINTEL\0"
    "OpSubgroupAvcSicConfigureSkcINTEL\0" "OpSubgroupAvcSicConfigureIpeLumaINTEL\0"
    "OpSubgroupAvcSicConfigureIpeLumaChromaINTEL\0" "OpSubgroupAvcSicGetMotionVectorMaskINTEL\0"
    "OpSubgroupAvcSicConvertToMcePayloadINTEL\0" "OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL\0"
    "OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL\0"
    "OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL\0"
    "OpSubgroupAvcSicSetBilinearFilterEnableINTEL\0"
    "OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL\0"
    "OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL\0" "OpSubgroupAvcSicEvaluateIpeINTEL\0"
    "OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL\0"
    "OpSubgroupAvcSicEvaluateWithDualReferenceINTEL\0"
    "OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL\0"
    "OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL\0"
    "OpSubgroupAvcSicConvertToMceResultINTEL\0" "OpSubgroupAvcSicGetIpeLumaShapeINTEL\0"
    "OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL\0"
    "OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL\0"
    "OpSubgroupAvcSicGetPackedIpeLumaModesINTEL\0" "OpSubgroupAvcSicGetIpeChromaModeINTEL\0"
    "OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL\0"
    "OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL\0" "OpSubgroupAvcSicGetInterRawSadsINTEL\0"
    "OpVariableLengthArrayINTEL\0" "OpSaveMemoryINTEL\0" "OpRestoreMemoryINTEL\0"
    "OpArbitraryFloatSinCosPiINTEL\0" "OpArbitraryFloatSinCosPiALTERA\0"
    "OpArbitraryFloatCastINTEL\0" "OpArbitraryFloatCastALTERA\0"
    "OpArbitraryFloatCastFromIntINTEL\0" "OpArbitraryFloatCastFromIntALTERA\0"
    "OpArbitraryFloatCastToIntINTEL\0" "OpArbitraryFloatCastToIntALTERA\0"
    "OpArbitraryFloatAddINTEL\0" "OpArbitraryFloatAddALTERA\0" "OpArbitraryFloatSubINTEL\0"
    "OpArbitraryFloatSubALTERA\0" "OpArbitraryFloatMulINTEL\0" "OpArbitraryFloatMulALTERA\0"
    "OpArbitraryFloatDivINTEL\0" "OpArbitraryFloatDivALTERA\0" "OpArbitraryFloatGTINTEL\0"
    "OpArbitraryFloatGTALTERA\0" "OpArbitraryFloatGEINTEL\0" "OpArbitraryFloatGEALTERA\0"
    "OpArbitraryFloatLTINTEL\0" "OpArbitraryFloatLTALTERA\0" "OpArbitraryFloatLEINTEL\0"
    "OpArbitraryFloatLEALTERA\0" "OpArbitraryFloatEQINTEL\0" "OpArbitraryFloatEQALTERA\0"
    "OpArbitraryFloatRecipINTEL\0" "OpArbitraryFloatRecipALTERA\0" "OpArbitraryFloatRSqrtINTEL\0"
    "OpArbitraryFloatRSqrtALTERA\0" "OpArbitraryFloatCbrtINTEL\0" "OpArbitraryFloatCbrtALTERA\0"
    "OpArbitraryFloatHypotINTEL\0" "OpArbitraryFloatHypotALTERA\0" "OpArbitraryFloatSqrtINTEL\0"
    "OpArbitraryFloatSqrtALTERA\0" "OpArbitraryFloatLogINTEL\0" "OpArbitraryFloatLog2INTEL\0"
    "OpArbitraryFloatLog10INTEL\0" "OpArbitraryFloatLog1pINTEL\0" "OpArbitraryFloatExpINTEL\0"
    "OpArbitraryFloatExp2INTEL\0" "OpArbitraryFloatExp10INTEL\0" "OpArbitraryFloatExpm1INTEL\0"
    "OpArbitraryFloatSinINTEL\0" "OpArbitraryFloatCosINTEL\0" "OpArbitraryFloatSinCosINTEL\0"
    "OpArbitraryFloatSinPiINTEL\0" "OpArbitraryFloatCosPiINTEL\0" "OpArbitraryFloatASinINTEL\0"
    "OpArbitraryFloatASinPiINTEL\0" "OpArbitraryFloatACosINTEL\0" "OpArbitraryFloatACosPiINTEL\0"
    "OpArbitraryFloatATanINTEL\0" "OpArbitraryFloatATanPiINTEL\0" "OpArbitraryFloatATan2INTEL\0"
    "OpArbitraryFloatPowINTEL\0" "OpArbitraryFloatPowRINTEL\0" "OpArbitraryFloatPowNINTEL\0"
    "OpLoopControlINTEL\0" "OpAliasDomainDeclINTEL\0" "OpAliasScopeDeclINTEL\0"
    "OpAliasScopeListDeclINTEL\0" "OpFixedSqrtINTEL\0" "OpFixedSqrtALTERA\0"
    "OpFixedRecipINTEL\0" "OpFixedRecipALTERA\0" "OpFixedRsqrtINTEL\0" "OpFixedRsqrtALTERA\0"
    "OpFixedSinINTEL\0" "OpFixedSinALTERA\0" "OpFixedCosINTEL\0" "OpFixedCosALTERA\0"
    "OpFixedSinCosINTEL\0" "OpFixedSinCosALTERA\0" "OpFixedSinPiINTEL\0" "OpFixedSinPiALTERA\0"
    "OpFixedCosPiINTEL\0" "OpFixedCosPiALTERA\0" "OpFixedSinCosPiINTEL\0"
    "OpFixedSinCosPiALTERA\0" "OpFixedLogINTEL\0" "OpFixedLogALTERA\0" "OpFixedExpINTEL\0"
    "OpFixedExpALTERA\0" "OpPtrCastToCrossWorkgroupINTEL\0" "OpPtrCastToCrossWorkgroupALTERA\0"
    "OpCrossWorkgroupCastToPtrINTEL\0" "OpCrossWorkgroupCastToPtrALTERA\0"
    "OpReadPipeBlockingINTEL\0" "OpReadPipeBlockingALTERA\0" "OpWritePipeBlockingINTEL\0"
    "OpWritePipeBlockingALTERA\0" "OpFPGARegINTEL\0" "OpFPGARegALTERA\0"
    "OpRayQueryGetRayTMinKHR\0" "OpRayQueryGetRayFlagsKHR\0" "OpRayQueryGetIntersectionTKHR\0"
    "OpRayQueryGetIntersectionInstanceCustomIndexKHR\0" "OpRayQueryGetIntersectionInstanceIdKHR\0"
    "OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR\0"
    "OpRayQueryGetIntersectionGeometryIndexKHR\0" "OpRayQueryGetIntersectionPrimitiveIndexKHR\0"
    "OpRayQueryGetIntersectionBarycentricsKHR\0" "OpRayQueryGetIntersectionFrontFaceKHR\0"
    "OpRayQueryGetIntersectionCandidateAABBOpaqueKHR\0"
    "OpRayQueryGetIntersectionObjectRayDirectionKHR\0"
    "OpRayQueryGetIntersectionObjectRayOriginKHR\0" "OpRayQueryGetWorldRayDirectionKHR\0"
    "OpRayQueryGetWorldRayOriginKHR\0" "OpRayQueryGetIntersectionObjectToWorldKHR\0"
    "OpRayQueryGetIntersectionWorldToObjectKHR\0" "OpAtomicFAddEXT\0"
    "OpTypeBufferSurfaceINTEL\0" "OpTypeStructContinuedINTEL\0"
    "OpConstantCompositeContinuedINTEL\0" "OpSpecConstantCompositeContinuedINTEL\0"
    "OpCompositeConstructContinuedINTEL\0" "OpConvertFToBF16INTEL\0" "OpConvertBF16ToFINTEL\0"
    "OpControlBarrierArriveINTEL\0" "OpControlBarrierWaitINTEL\0" "OpArithmeticFenceEXT\0"
    "OpTaskSequenceCreateINTEL\0" "OpTaskSequenceCreateALTERA\0" "OpTaskSequenceAsyncINTEL\0"
    "OpTaskSequenceAsyncALTERA\0" "OpTaskSequenceGetINTEL\0" "OpTaskSequenceGetALTERA\0"
    "OpTaskSequenceReleaseINTEL\0" "OpTaskSequenceReleaseALTERA\0" "OpTypeTaskSequenceINTEL\0"
    "OpTypeTaskSequenceALTERA\0" "OpSubgroupBlockPrefetchINTEL\0" "OpSubgroup2DBlockLoadINTEL\0"
    "OpSubgroup2DBlockLoadTransformINTEL\0" "OpSubgroup2DBlockLoadTransposeINTEL\0"
    "OpSubgroup2DBlockPrefetchINTEL\0" "OpSubgroup2DBlockStoreINTEL\0"
    "OpSubgroupMatrixMultiplyAccumulateINTEL\0" "OpBitwiseFunctionINTEL\0"
    "OpUntypedVariableLengthArrayINTEL\0" "OpConditionalExtensionINTEL\0"
    "OpConditionalEntryPointINTEL\0" "OpConditionalCapabilityINTEL\0"
    "OpSpecConstantTargetINTEL\0" "OpSpecConstantArchitectureINTEL\0"
    "OpSpecConstantCapabilitiesINTEL\0" "OpConditionalCopyObjectINTEL\0" "OpGroupIMulKHR\0"
    "OpGroupFMulKHR\0" "OpGroupBitwiseAndKHR\0" "OpGroupBitwiseOrKHR\0" "OpGroupBitwiseXorKHR\0"
    "OpGroupLogicalAndKHR\0" "OpGroupLogicalOrKHR\0" "OpGroupLogicalXorKHR\0"
    "OpRoundFToTF32INTEL\0" "OpMaskedGatherINTEL\0" "OpMaskedScatterINTEL\0"
    "OpConvertHandleToImageINTEL\0" "OpConvertHandleToSamplerINTEL\0"
    "OpConvertHandleToSampledImageINTEL\0" "OpFDot2MixAcc32VALVE\0" "OpFDot2MixAcc16VALVE\0"
    "OpFDot4MixAcc32VALVE\0" "\0" "Round\0" "RoundEven\0" "Trunc\0" "FAbs\0" "SAbs\0"
    "FSign\0" "SSign\0" "Floor\0" "Ceil\0" "Fract\0" "Radians\0" "Degrees\0" "Sin\0"
    "Cos\0" "Tan\0" "Asin\0" "Acos\0" "Atan\0" "Sinh\0" "Cosh\0" "Tanh\0" "Asinh\0"
    "Acosh\0" "Atanh\0" "Atan2\0" "Pow\0" "Exp\0" "Log\0" "Exp2\0" "Log2\0" "Sqrt\0"
    "InverseSqrt\0" "Determinant\0" "MatrixInverse\0" "Modf\0" "ModfStruct\0" "FMin\0"
    "UMin\0" "SMin\0" "FMax\0" "UMax\0" "SMax\0" "FClamp\0" "UClamp\0" "SClamp\0" "FMix\0"
    "IMix\0" "Step\0" "SmoothStep\0" "Fma\0" "Frexp\0" "FrexpStruct\0" "Ldexp\0"
    "PackSnorm4x8\0" "PackUnorm4x8\0" "PackSnorm2x16\0" "PackUnorm2x16\0" "PackHalf2x16\0"
    "PackDouble2x32\0" "UnpackSnorm2x16\0" "UnpackUnorm2x16\0" "UnpackHalf2x16\0"
    "UnpackSnorm4x8\0" "UnpackUnorm4x8\0" "UnpackDouble2x32\0" "Length\0" "Distance\0"
    "Cross\0" "Normalize\0" "FaceForward\0" "Reflect\0" "Refract\0" "FindILsb\0" "FindSMsb\0"
    "FindUMsb\0" "InterpolateAtCentroid\0" "InterpolateAtSample\0" "InterpolateAtOffset\0"
    "NMin\0" "NMax\0" "NClamp\0" "GLSL.std.450\0" "acos\0" "acosh\0" "acospi\0" "asin\0"
    "asinh\0" "asinpi\0" "atan\0" "atan2\0" "atanh\0" "atanpi\0" "atan2pi\0" "cbrt\0"
    "ceil\0" "copysign\0" "cos\0" "cosh\0" "cospi\0" "erfc\0" "erf\0" "exp\0" "exp2\0"
    "exp10\0" "expm1\0" "fabs\0" "fdim\0" "floor\0" "fma\0" "fmax\0" "fmin\0" "fmod\0"
    "fract\0" "frexp\0" "hypot\0" "ilogb\0" "ldexp\0" "lgamma\0" "lgamma_r\0" "log\0"
    "log2\0" "log10\0" "log1p\0" "logb\0" "mad\0" "maxmag\0" "minmag\0" "modf\0" "nan\0"
    "nextafter\0" "pow\0" "pown\0" "powr\0" "remainder\0" "remquo\0" "rint\0" "rootn\0"
    "round\0" "rsqrt\0" "sin\0" "sincos\0" "sinh\0" "sinpi\0" "sqrt\0" "tan\0" "tanh\0"
    "tanpi\0" "tgamma\0" "trunc\0" "half_cos\0" "half_divide\0" "half_exp\0" "half_exp2\0"
    "half_exp10\0" "half_log\0" "half_log2\0" "half_log10\0" "half_powr\0" "half_recip\0"
    "half_rsqrt\0" "half_sin\0" "half_sqrt\0" "half_tan\0" "native_cos\0" "native_divide\0"
    "native_exp\0" "native_exp2\0" "native_exp10\0" "native_log\0" "native_log2\0"
    "native_log10\0" "native_powr\0" "native_recip\0" "native_rsqrt\0" "native_sin\0"
    "native_sqrt\0" "native_tan\0" "fclamp\0" "degrees\0" "fmax_common\0" "fmin_common\0"
    "mix\0" "radians\0" "step\0" "smoothstep\0" "sign\0" "cross\0" "distance\0" "length\0"
    "normalize\0" "fast_distance\0" "fast_length\0" "fast_normalize\0" "s_abs\0"
    "s_abs_diff\0" "s_add_sat\0" "u_add_sat\0" "s_hadd\0" "u_hadd\0" "s_rhadd\0" "u_rhadd\0"
    "s_clamp\0" "u_clamp\0" "clz\0" "ctz\0" "s_mad_hi\0" "u_mad_sat\0" "s_mad_sat\0"
    "s_max\0" "u_max\0" "s_min\0" "u_min\0" "s_mul_hi\0" "rotate\0" "s_sub_sat\0"
    "u_sub_sat\0" "u_upsample\0" "s_upsample\0" "popcount\0" "s_mad24\0" "u_mad24\0"
    "s_mul24\0" "u_mul24\0" "vloadn\0" "vstoren\0" "vload_half\0" "vload_halfn\0"
    "vstore_half\0" "vstore_half_r\0" "vstore_halfn\0" "vstore_halfn_r\0" "vloada_halfn\0"
    "vstorea_halfn\0" "vstorea_halfn_r\0" "shuffle\0" "shuffle2\0" "printf\0" "prefetch\0"
    "bitselect\0" "select\0" "u_abs\0" "u_abs_diff\0" "u_mul_hi\0" "u_mad_hi\0"
    "OpenCL.std\0" "DebugInfoNone\0" "DebugCompilationUnit\0" "DebugTypeBasic\0"
    "DebugTypePointer\0" "DebugTypeQualifier\0" "DebugTypeArray\0" "DebugTypeVector\0"
    "DebugTypedef\0" "DebugTypeFunction\0" "DebugTypeEnum\0" "DebugTypeComposite\0"
    "DebugTypeMember\0" "DebugTypeInheritance\0" "DebugTypePtrToMember\0" "DebugTypeTemplate\0"
    "DebugTypeTemplateParameter\0" "DebugTypeTemplateTemplateParameter\0"
    "DebugTypeTemplateParameterPack\0" "DebugGlobalVariable\0" "DebugFunctionDeclaration\0"
    "DebugFunction\0" "DebugLexicalBlock\0" "DebugLexicalBlockDiscriminator\0" "DebugScope\0"
    "DebugNoScope\0" "DebugInlinedAt\0" "DebugLocalVariable\0" "DebugInlinedVariable\0"
    "DebugDeclare\0" "DebugValue\0" "DebugOperation\0" "DebugExpression\0" "DebugMacroDef\0"
    "DebugMacroUndef\0" "DebugInfo\0" "DebugImportedEntity\0" "DebugSource\0"
    "DebugModuleINTEL\0" "OpenCL.DebugInfo.100\0" "DebugFunctionDefinition\0"
    "DebugSourceContinued\0" "DebugLine\0" "DebugNoLine\0" "DebugBuildIdentifier\0"
    "DebugStoragePath\0" "DebugEntryPoint\0" "DebugTypeMatrix\0" "DebugTypeVectorIdEXT\0"
    "DebugTypeCooperativeMatrixKHR\0" "NonSemantic.Shader.DebugInfo.\0" "DebugPrintf\0"
    "NonSemantic.DebugPrintf\0" "DebugBreak\0" "NonSemantic.DebugBreak\0" "Kernel\0"
    "ArgumentInfo\0" "ArgumentStorageBuffer\0" "ArgumentUniform\0" "ArgumentPodStorageBuffer\0"
    "ArgumentPodUniform\0" "ArgumentPodPushConstant\0" "ArgumentSampledImage\0"
    "ArgumentStorageImage\0" "ArgumentSampler\0" "ArgumentWorkgroup\0"
    "SpecConstantWorkgroupSize\0" "SpecConstantGlobalOffset\0" "SpecConstantWorkDim\0"
    "PushConstantGlobalOffset\0" "PushConstantEnqueuedLocalSize\0" "PushConstantGlobalSize\0"
    "PushConstantRegionOffset\0" "PushConstantNumWorkgroups\0" "PushConstantRegionGroupOffset\0"
    "ConstantDataStorageBuffer\0" "ConstantDataUniform\0" "LiteralSampler\0"
    "PropertyRequiredWorkgroupSize\0" "SpecConstantSubgroupMaxSize\0"
    "ArgumentPointerPushConstant\0" "ArgumentPointerUniform\0"
    "ProgramScopeVariablesStorageBuffer\0" "ProgramScopeVariablePointerRelocation\0"
    "ImageArgumentInfoChannelOrderPushConstant\0" "ImageArgumentInfoChannelDataTypePushConstant\0"
    "ImageArgumentInfoChannelOrderUniform\0" "ImageArgumentInfoChannelDataTypeUniform\0"
    "ArgumentStorageTexelBuffer\0" "ArgumentUniformTexelBuffer\0"
    "ConstantDataPointerPushConstant\0" "ProgramScopeVariablePointerPushConstant\0"
    "PrintfInfo\0" "PrintfBufferStorageBuffer\0" "PrintfBufferPointerPushConstant\0"
    "NormalizedSamplerMaskPushConstant\0" "WorkgroupVariableSize\0"
    "NonSemantic.ClspvReflection.\0" "Configuration\0" "StartCounter\0" "StopCounter\0"
    "PushConstants\0" "SpecializationMapEntry\0" "DescriptorSetBuffer\0" "DescriptorSetImage\0"
    "DescriptorSetSampler\0" "NonSemantic.VkspReflection.\0" "CubeFaceIndexAMD\0"
    "CubeFaceCoordAMD\0" "TimeAMD\0" "SPV_AMD_gcn_shader\0" "SwizzleInvocationsAMD\0"
    "SwizzleInvocationsMaskedAMD\0" "WriteInvocationAMD\0" "MbcntAMD\0"
    "SPV_AMD_shader_ballot\0" "InterpolateAtVertexAMD\0"
    "SPV_AMD_shader_explicit_vertex_parameter\0" "FMin3AMD\0" "UMin3AMD\0" "SMin3AMD\0"
    "FMax3AMD\0" "UMax3AMD\0" "SMax3AMD\0" "FMid3AMD\0" "UMid3AMD\0" "SMid3AMD\0"
    "SPV_AMD_shader_trinary_minmax\0" "ARGMAX\0" "AVG_POOL2D\0" "CONV2D\0" "CONV3D\0"
    "DEPTHWISE_CONV2D\0" "FFT2D\0" "MATMUL\0" "MAX_POOL2D\0" "RFFT2D\0" "TRANSPOSE_CONV2D\0"
    "CLAMP\0" "ERF\0" "SIGMOID\0" "TANH\0" "ADD\0" "ARITHMETIC_RIGHT_SHIFT\0" "BITWISE_AND\0"
    "BITWISE_OR\0" "BITWISE_XOR\0" "INTDIV\0" "LOGICAL_AND\0" "LOGICAL_LEFT_SHIFT\0"
    "LOGICAL_RIGHT_SHIFT\0" "LOGICAL_OR\0" "LOGICAL_XOR\0" "MAXIMUM\0" "MINIMUM\0" "MUL\0"
    "POW\0" "SUB\0" "TABLE\0" "ABS\0" "BITWISE_NOT\0" "CEIL\0" "CLZ\0" "COS\0" "EXP\0"
    "FLOOR\0" "LOG\0" "LOGICAL_NOT\0" "NEGATE\0" "RECIPROCAL\0" "RSQRT\0" "SIN\0" "SELECT\0"
    "EQUAL\0" "GREATER\0" "GREATER_EQUAL\0" "REDUCE_ALL\0" "REDUCE_ANY\0" "REDUCE_MAX\0"
    "REDUCE_MIN\0" "REDUCE_PRODUCT\0" "REDUCE_SUM\0" "CONCAT\0" "PAD\0" "RESHAPE\0"
    "REVERSE\0" "SLICE\0" "TILE\0" "TRANSPOSE\0" "GATHER\0" "SCATTER\0" "RESIZE\0" "CAST\0"
    "RESCALE\0" "TOSA.001000.1\0" "MIN_SAD\0" "MIN_SAD_COST\0" "RAW_SAD\0"
    "Arm.MotionEngine.100\0" "None\0" "Bias\0" "Lod\0" "Grad\0" "ConstOffset\0" "Offset\0"
    "ConstOffsets\0" "Sample\0" "MinLod\0" "MakeTexelAvailableKHR\0" "MakeTexelAvailable\0"
    "MakeTexelVisibleKHR\0" "MakeTexelVisible\0" "NonPrivateTexelKHR\0" "NonPrivateTexel\0"
    "VolatileTexelKHR\0" "VolatileTexel\0" "SignExtend\0" "ZeroExtend\0" "Nontemporal\0"
    "Offsets\0" "ImageOperands\0" "NotNaN\0" "NotInf\0" "NSZ\0" "AllowRecip\0" "Fast\0"
    "AllowContractFastINTEL\0" "AllowContract\0" "AllowReassocINTEL\0" "AllowReassoc\0"
    "AllowTransform\0" "FPFastMathMode\0" "Flatten\0" "DontFlatten\0" "SelectionControl\0"
    "Unroll\0" "DontUnroll\0" "DependencyInfinite\0" "DependencyLength\0" "MinIterations\0"
    "MaxIterations\0" "IterationMultiple\0" "PeelCount\0" "PartialCount\0"
    "InitiationIntervalINTEL\0" "InitiationIntervalALTERA\0" "MaxConcurrencyINTEL\0"
    "MaxConcurrencyALTERA\0" "DependencyArrayINTEL\0" "DependencyArrayALTERA\0"
    "PipelineEnableINTEL\0" "PipelineEnableALTERA\0" "LoopCoalesceINTEL\0"
    "LoopCoalesceALTERA\0" "MaxInterleavingINTEL\0" "MaxInterleavingALTERA\0"
    "SpeculatedIterationsINTEL\0" "SpeculatedIterationsALTERA\0" "NoFusionINTEL\0"
    "NoFusionALTERA\0" "LoopCountINTEL\0" "LoopCountALTERA\0" "MaxReinvocationDelayINTEL\0"
    "MaxReinvocationDelayALTERA\0" "LoopControl\0" "Inline\0" "DontInline\0" "Pure\0"
    "Const\0" "OptNoneINTEL\0" "OptNoneEXT\0" "FunctionControl\0" "Relaxed\0" "Acquire\0"
    "Release\0" "AcquireRelease\0" "SequentiallyConsistent\0" "UniformMemory\0"
    "SubgroupMemory\0" "WorkgroupMemory\0" "CrossWorkgroupMemory\0" "AtomicCounterMemory\0"
    "ImageMemory\0" "OutputMemoryKHR\0" "OutputMemory\0" "MakeAvailableKHR\0" "MakeAvailable\0"
    "MakeVisibleKHR\0" "MakeVisible\0" "Volatile\0" "MemorySemantics\0" "Aligned\0"
    "MakePointerAvailableKHR\0" "MakePointerAvailable\0" "MakePointerVisibleKHR\0"
    "MakePointerVisible\0" "NonPrivatePointerKHR\0" "NonPrivatePointer\0"
    "AliasScopeINTELMask\0" "NoAliasINTELMask\0" "MemoryAccess\0" "CmdExecTime\0"
    "KernelProfilingInfo\0" "NoneKHR\0" "OpaqueKHR\0" "NoOpaqueKHR\0"
    "TerminateOnFirstHitKHR\0" "SkipClosestHitShaderKHR\0" "CullBackFacingTrianglesKHR\0"
    "CullFrontFacingTrianglesKHR\0" "CullOpaqueKHR\0" "CullNoOpaqueKHR\0"
    "SkipBuiltinPrimitivesNV\0" "SkipTrianglesKHR\0" "SkipAABBsKHR\0"
    "ForceOpacityMicromap2StateEXT\0" "RayFlags\0" "Vertical2Pixels\0" "Vertical4Pixels\0"
    "Horizontal2Pixels\0" "Horizontal4Pixels\0" "FragmentShadingRate\0"
    "RobustnessPerComponentNV\0" "RobustnessPerElementNV\0" "RawAccessChainOperands\0"
    "Unknown\0" "ESSL\0" "GLSL\0" "OpenCL_C\0" "OpenCL_CPP\0" "HLSL\0" "CPP_for_OpenCL\0"
    "SYCL\0" "HERO_C\0" "NZSL\0" "WGSL\0" "Slang\0" "Zig\0" "Rust\0" "SourceLanguage\0"
    "Vertex\0" "TessellationControl\0" "TessellationEvaluation\0" "Geometry\0" "Fragment\0"
    "GLCompute\0" "TaskNV\0" "MeshNV\0" "RayGenerationNV\0" "RayGenerationKHR\0"
    "IntersectionNV\0" "IntersectionKHR\0" "AnyHitNV\0" "AnyHitKHR\0" "ClosestHitNV\0"
    "ClosestHitKHR\0" "MissNV\0" "MissKHR\0" "CallableNV\0" "CallableKHR\0" "TaskEXT\0"
    "MeshEXT\0" "ExecutionModel\0" "Logical\0" "Physical32\0" "Physical64\0"
    "PhysicalStorageBuffer64EXT\0" "PhysicalStorageBuffer64\0" "AddressingModel\0" "Simple\0"
    "GLSL450\0" "OpenCL\0" "VulkanKHR\0" "Vulkan\0" "MemoryModel\0" "Invocations\0"
    "SpacingEqual\0" "SpacingFractionalEven\0" "SpacingFractionalOdd\0" "VertexOrderCw\0"
    "VertexOrderCcw\0" "PixelCenterInteger\0" "OriginUpperLeft\0" "OriginLowerLeft\0"
    "EarlyFragmentTests\0" "PointMode\0" "Xfb\0" "DepthReplacing\0" "DepthGreater\0"
    "DepthLess\0" "DepthUnchanged\0" "LocalSize\0" "LocalSizeHint\0" "InputPoints\0"
    "InputLines\0" "InputLinesAdjacency\0" "Triangles\0" "InputTrianglesAdjacency\0" "Quads\0"
    "Isolines\0" "OutputVertices\0" "OutputPoints\0" "OutputLineStrip\0"
    "OutputTriangleStrip\0" "VecTypeHint\0" "ContractionOff\0" "Initializer\0" "Finalizer\0"
    "SubgroupSize\0" "SubgroupsPerWorkgroup\0" "SubgroupsPerWorkgroupId\0" "LocalSizeId\0"
    "LocalSizeHintId\0" "NonCoherentColorAttachmentReadEXT\0"
    "NonCoherentDepthAttachmentReadEXT\0" "NonCoherentStencilAttachmentReadEXT\0"
    "SubgroupUniformControlFlowKHR\0" "PostDepthCoverage\0" "DenormPreserve\0"
    "DenormFlushToZero\0" "SignedZeroInfNanPreserve\0" "RoundingModeRTE\0" "RoundingModeRTZ\0"
    "NonCoherentTileAttachmentReadQCOM\0" "TileShadingRateQCOM\0"
    "EarlyAndLateFragmentTestsAMD\0" "StencilRefReplacingEXT\0" "CoalescingAMDX\0"
    "IsApiEntryAMDX\0" "MaxNodeRecursionAMDX\0" "StaticNumWorkgroupsAMDX\0" "ShaderIndexAMDX\0"
    "MaxNumWorkgroupsAMDX\0" "StencilRefUnchangedFrontAMD\0" "StencilRefGreaterFrontAMD\0"
    "StencilRefLessFrontAMD\0" "StencilRefUnchangedBackAMD\0" "StencilRefGreaterBackAMD\0"
    "StencilRefLessBackAMD\0" "QuadDerivativesKHR\0" "RequireFullQuadsKHR\0"
    "SharesInputWithAMDX\0" "ArithmeticPoisonKHR\0" "OutputLinesNV\0" "OutputLinesEXT\0"
    "OutputPrimitivesNV\0" "OutputPrimitivesEXT\0" "DerivativeGroupQuadsNV\0"
    "DerivativeGroupQuadsKHR\0" "DerivativeGroupLinearNV\0" "DerivativeGroupLinearKHR\0"
    "OutputTrianglesNV\0" "OutputTrianglesEXT\0" "PixelInterlockOrderedEXT\0"
    "PixelInterlockUnorderedEXT\0" "SampleInterlockOrderedEXT\0" "SampleInterlockUnorderedEXT\0"
    "ShadingRateInterlockOrderedEXT\0" "ShadingRateInterlockUnorderedEXT\0"
    "Shader64BitIndexingEXT\0" "SharedLocalMemorySizeINTEL\0" "RoundingModeRTPINTEL\0"
    "RoundingModeRTNINTEL\0" "FloatingPointModeALTINTEL\0" "FloatingPointModeIEEEINTEL\0"
    "MaxWorkgroupSizeINTEL\0" "MaxWorkDimINTEL\0" "NoGlobalOffsetINTEL\0"
    "NumSIMDWorkitemsINTEL\0" "SchedulerTargetFmaxMhzINTEL\0" "MaximallyReconvergesKHR\0"
    "FPFastMathDefault\0" "StreamingInterfaceINTEL\0" "RegisterMapInterfaceINTEL\0"
    "NamedBarrierCountINTEL\0" "MaximumRegistersINTEL\0" "MaximumRegistersIdINTEL\0"
    "NamedMaximumRegistersINTEL\0" "ExecutionMode\0" "UniformConstant\0" "Input\0" "Uniform\0"
    "Output\0" "Workgroup\0" "CrossWorkgroup\0" "Private\0" "Function\0" "Generic\0"
    "PushConstant\0" "AtomicCounter\0" "Image\0" "StorageBuffer\0" "TileImageEXT\0"
    "TileAttachmentQCOM\0" "NodePayloadAMDX\0" "CallableDataNV\0" "CallableDataKHR\0"
    "IncomingCallableDataNV\0" "IncomingCallableDataKHR\0" "RayPayloadNV\0" "RayPayloadKHR\0"
    "HitAttributeNV\0" "HitAttributeKHR\0" "IncomingRayPayloadNV\0" "IncomingRayPayloadKHR\0"
    "ShaderRecordBufferNV\0" "ShaderRecordBufferKHR\0" "PhysicalStorageBufferEXT\0"
    "PhysicalStorageBuffer\0" "HitObjectAttributeNV\0" "TaskPayloadWorkgroupEXT\0"
    "HitObjectAttributeEXT\0" "CodeSectionINTEL\0" "DeviceOnlyINTEL\0" "DeviceOnlyALTERA\0"
    "HostOnlyINTEL\0" "HostOnlyALTERA\0" "StorageClass\0" "1D\0" "2D\0" "3D\0" "Cube\0"
    "Rect\0" "Buffer\0" "SubpassData\0" "TileImageDataEXT\0" "Dim\0" "ClampToEdge\0"
    "Clamp\0" "Repeat\0" "RepeatMirrored\0" "SamplerAddressingMode\0" "Nearest\0" "Linear\0"
    "SamplerFilterMode\0" "Rgba32f\0" "Rgba16f\0" "R32f\0" "Rgba8\0" "Rgba8Snorm\0" "Rg32f\0"
    "Rg16f\0" "R11fG11fB10f\0" "R16f\0" "Rgba16\0" "Rgb10A2\0" "Rg16\0" "Rg8\0" "R16\0"
    "R8\0" "Rgba16Snorm\0" "Rg16Snorm\0" "Rg8Snorm\0" "R16Snorm\0" "R8Snorm\0" "Rgba32i\0"
    "Rgba16i\0" "Rgba8i\0" "R32i\0" "Rg32i\0" "Rg16i\0" "Rg8i\0" "R16i\0" "R8i\0"
    "Rgba32ui\0" "Rgba16ui\0" "Rgba8ui\0" "R32ui\0" "Rgb10a2ui\0" "Rg32ui\0" "Rg16ui\0"
    "Rg8ui\0" "R16ui\0" "R8ui\0" "R64ui\0" "R64i\0" "ImageFormat\0" "R\0" "A\0" "RG\0"
    "RA\0" "RGB\0" "RGBA\0" "BGRA\0" "ARGB\0" "Intensity\0" "Luminance\0" "Rx\0" "RGx\0"
    "RGBx\0" "Depth\0" "DepthStencil\0" "sRGB\0" "sRGBx\0" "sRGBA\0" "sBGRA\0" "ABGR\0"
    "ImageChannelOrder\0" "SnormInt8\0" "SnormInt16\0" "UnormInt8\0" "UnormInt16\0"
    "UnormShort565\0" "UnormShort555\0" "UnormInt101010\0" "SignedInt8\0" "SignedInt16\0"
    "SignedInt32\0" "UnsignedInt8\0" "UnsignedInt16\0" "UnsignedInt32\0" "HalfFloat\0"
    "Float\0" "UnormInt24\0" "UnormInt101010_2\0" "UnormInt10X6EXT\0" "UnsignedIntRaw10EXT\0"
    "UnsignedIntRaw12EXT\0" "UnormInt2_101010EXT\0" "UnsignedInt10X6EXT\0"
    "UnsignedInt12X4EXT\0" "UnsignedInt14X2EXT\0" "UnormInt12X4EXT\0" "UnormInt14X2EXT\0"
    "ImageChannelDataType\0" "RTE\0" "RTZ\0" "RTP\0" "RTN\0" "FPRoundingMode\0" "Preserve\0"
    "FlushToZero\0" "FPDenormMode\0" "TRN\0" "TRN_ZERO\0" "RND\0" "RND_ZERO\0" "RND_INF\0"
    "RND_MIN_INF\0" "RND_CONV\0" "RND_CONV_ODD\0" "QuantizationModes\0" "IEEE\0" "ALT\0"
    "FPOperationMode\0" "WRAP\0" "SAT\0" "SAT_ZERO\0" "SAT_SYM\0" "OverflowModes\0"
    "Export\0" "Import\0" "LinkOnceODR\0" "LinkageType\0" "ReadOnly\0" "WriteOnly\0"
    "ReadWrite\0" "AccessQualifier\0" "NoneINTEL\0" "ReadINTEL\0" "WriteINTEL\0"
    "ReadWriteINTEL\0" "HostAccessQualifier\0" "Zext\0" "Sext\0" "ByVal\0" "Sret\0"
    "NoAlias\0" "NoCapture\0" "NoWrite\0" "NoReadWrite\0" "RuntimeAlignedINTEL\0"
    "RuntimeAlignedALTERA\0" "FunctionParameterAttribute\0" "RelaxedPrecision\0" "SpecId\0"
    "Block\0" "BufferBlock\0" "RowMajor\0" "ColMajor\0" "ArrayStride\0" "MatrixStride\0"
    "GLSLShared\0" "GLSLPacked\0" "CPacked\0" "BuiltIn\0" "NoPerspective\0" "Flat\0"
    "Patch\0" "Centroid\0" "Invariant\0" "Restrict\0" "Aliased\0" "Constant\0" "Coherent\0"
    "NonWritable\0" "NonReadable\0" "UniformId\0" "SaturatedConversion\0" "Stream\0"
    "Location\0" "Component\0" "Index\0" "Binding\0" "DescriptorSet\0" "XfbBuffer\0"
    "XfbStride\0" "FuncParamAttr\0" "LinkageAttributes\0" "NoContraction\0"
    "InputAttachmentIndex\0" "Alignment\0" "MaxByteOffset\0" "AlignmentId\0"
    "MaxByteOffsetId\0" "SaturatedToLargestFloat8NormalConversionEXT\0" "NoSignedWrap\0"
    "NoUnsignedWrap\0" "WeightTextureQCOM\0" "BlockMatchTextureQCOM\0" "BlockMatchSamplerQCOM\0"
    "ExplicitInterpAMD\0" "NodeSharesPayloadLimitsWithAMDX\0" "NodeMaxPayloadsAMDX\0"
    "TrackFinishWritingAMDX\0" "PayloadNodeNameAMDX\0" "PayloadNodeBaseIndexAMDX\0"
    "PayloadNodeSparseArrayAMDX\0" "PayloadNodeArraySizeAMDX\0" "PayloadDispatchIndirectAMDX\0"
    "ArrayStrideIdEXT\0" "OffsetIdEXT\0" "UTFEncodedKHR\0" "OverrideCoverageNV\0"
    "PassthroughNV\0" "ViewportRelativeNV\0" "SecondaryViewportRelativeNV\0" "PerPrimitiveNV\0"
    "PerPrimitiveEXT\0" "PerViewNV\0" "PerTaskNV\0" "PerVertexNV\0" "PerVertexKHR\0"
    "NonUniformEXT\0" "NonUniform\0" "RestrictPointerEXT\0" "RestrictPointer\0"
    "AliasedPointerEXT\0" "AliasedPointer\0" "MemberOffsetNV\0"
    "HitObjectShaderRecordBufferNV\0" "HitObjectShaderRecordBufferEXT\0" "BankNV\0"
    "BindlessSamplerNV\0" "BindlessImageNV\0" "BoundSamplerNV\0" "BoundImageNV\0"
    "SIMTCallINTEL\0" "ReferencedIndirectlyINTEL\0" "ClobberINTEL\0" "SideEffectsINTEL\0"
    "VectorComputeVariableINTEL\0" "FuncParamIOKindINTEL\0" "VectorComputeFunctionINTEL\0"
    "StackCallINTEL\0" "GlobalVariableOffsetINTEL\0" "HlslCounterBufferGOOGLE\0"
    "CounterBuffer\0" "HlslSemanticGOOGLE\0" "UserSemantic\0" "UserTypeGOOGLE\0"
    "FunctionRoundingModeINTEL\0" "FunctionDenormModeINTEL\0" "RegisterINTEL\0"
    "RegisterALTERA\0" "MemoryINTEL\0" "MemoryALTERA\0" "NumbanksINTEL\0" "NumbanksALTERA\0"
    "BankwidthINTEL\0" "BankwidthALTERA\0" "MaxPrivateCopiesINTEL\0" "MaxPrivateCopiesALTERA\0"
    "SinglepumpINTEL\0" "SinglepumpALTERA\0" "DoublepumpINTEL\0" "DoublepumpALTERA\0"
    "MaxReplicatesINTEL\0" "MaxReplicatesALTERA\0" "SimpleDualPortINTEL\0"
    "SimpleDualPortALTERA\0" "MergeINTEL\0" "MergeALTERA\0" "BankBitsINTEL\0"
    "BankBitsALTERA\0" "ForcePow2DepthINTEL\0" "ForcePow2DepthALTERA\0" "StridesizeINTEL\0"
    "StridesizeALTERA\0" "WordsizeINTEL\0" "WordsizeALTERA\0" "TrueDualPortINTEL\0"
    "TrueDualPortALTERA\0" "BurstCoalesceINTEL\0" "BurstCoalesceALTERA\0" "CacheSizeINTEL\0"
    "CacheSizeALTERA\0" "DontStaticallyCoalesceINTEL\0" "DontStaticallyCoalesceALTERA\0"
    "PrefetchINTEL\0" "PrefetchALTERA\0" "StallEnableINTEL\0" "StallEnableALTERA\0"
    "FuseLoopsInFunctionINTEL\0" "FuseLoopsInFunctionALTERA\0" "MathOpDSPModeINTEL\0"
    "MathOpDSPModeALTERA\0" "AliasScopeINTEL\0" "NoAliasINTEL\0" "BufferLocationINTEL\0"
    "BufferLocationALTERA\0" "IOPipeStorageINTEL\0" "IOPipeStorageALTERA\0"
    "FunctionFloatingPointModeINTEL\0" "SingleElementVectorINTEL\0"
    "VectorComputeCallableFunctionINTEL\0" "MediaBlockIOINTEL\0" "StallFreeINTEL\0"
    "StallFreeALTERA\0" "FPMaxErrorDecorationINTEL\0" "LatencyControlLabelINTEL\0"
    "LatencyControlLabelALTERA\0" "LatencyControlConstraintINTEL\0"
    "LatencyControlConstraintALTERA\0" "ConduitKernelArgumentINTEL\0"
    "ConduitKernelArgumentALTERA\0" "RegisterMapKernelArgumentINTEL\0"
    "RegisterMapKernelArgumentALTERA\0" "MMHostInterfaceAddressWidthINTEL\0"
    "MMHostInterfaceAddressWidthALTERA\0" "MMHostInterfaceDataWidthINTEL\0"
    "MMHostInterfaceDataWidthALTERA\0" "MMHostInterfaceLatencyINTEL\0"
    "MMHostInterfaceLatencyALTERA\0" "MMHostInterfaceReadWriteModeINTEL\0"
    "MMHostInterfaceReadWriteModeALTERA\0" "MMHostInterfaceMaxBurstINTEL\0"
    "MMHostInterfaceMaxBurstALTERA\0" "MMHostInterfaceWaitRequestINTEL\0"
    "MMHostInterfaceWaitRequestALTERA\0" "StableKernelArgumentINTEL\0"
    "StableKernelArgumentALTERA\0" "HostAccessINTEL\0" "InitModeINTEL\0" "InitModeALTERA\0"
    "ImplementInRegisterMapINTEL\0" "ImplementInRegisterMapALTERA\0" "ConditionalINTEL\0"
    "CacheControlLoadINTEL\0" "CacheControlStoreINTEL\0" "Decoration\0" "Position\0"
    "PointSize\0" "ClipDistance\0" "CullDistance\0" "VertexId\0" "InstanceId\0"
    "PrimitiveId\0" "InvocationId\0" "Layer\0" "ViewportIndex\0" "TessLevelOuter\0"
    "TessLevelInner\0" "TessCoord\0" "PatchVertices\0" "FragCoord\0" "PointCoord\0"
    "FrontFacing\0" "SampleId\0" "SamplePosition\0" "SampleMask\0" "FragDepth\0"
    "HelperInvocation\0" "NumWorkgroups\0" "WorkgroupSize\0" "WorkgroupId\0"
    "LocalInvocationId\0" "GlobalInvocationId\0" "LocalInvocationIndex\0" "WorkDim\0"
    "GlobalSize\0" "EnqueuedWorkgroupSize\0" "GlobalOffset\0" "GlobalLinearId\0"
    "SubgroupMaxSize\0" "NumSubgroups\0" "NumEnqueuedSubgroups\0" "SubgroupId\0"
    "SubgroupLocalInvocationId\0" "VertexIndex\0" "InstanceIndex\0" "CoreIDARM\0"
    "CoreCountARM\0" "CoreMaxIDARM\0" "WarpIDARM\0" "WarpMaxIDARM\0" "SubgroupEqMaskKHR\0"
    "SubgroupEqMask\0" "SubgroupGeMaskKHR\0" "SubgroupGeMask\0" "SubgroupGtMaskKHR\0"
    "SubgroupGtMask\0" "SubgroupLeMaskKHR\0" "SubgroupLeMask\0" "SubgroupLtMaskKHR\0"
    "SubgroupLtMask\0" "BaseVertex\0" "BaseInstance\0" "DrawIndex\0"
    "PrimitiveShadingRateKHR\0" "DeviceIndex\0" "ViewIndex\0" "ShadingRateKHR\0"
    "TileOffsetQCOM\0" "TileDimensionQCOM\0" "TileApronSizeQCOM\0" "BaryCoordNoPerspAMD\0"
    "BaryCoordNoPerspCentroidAMD\0" "BaryCoordNoPerspSampleAMD\0" "BaryCoordSmoothAMD\0"
    "BaryCoordSmoothCentroidAMD\0" "BaryCoordSmoothSampleAMD\0" "BaryCoordPullModelAMD\0"
    "FragStencilRefEXT\0" "RemainingRecursionLevelsAMDX\0" "SamplerHeapEXT\0"
    "ResourceHeapEXT\0" "ViewportMaskNV\0" "SecondaryPositionNV\0" "SecondaryViewportMaskNV\0"
    "PositionPerViewNV\0" "ViewportMaskPerViewNV\0" "FullyCoveredEXT\0" "TaskCountNV\0"
    "PrimitiveCountNV\0" "PrimitiveIndicesNV\0" "ClipDistancePerViewNV\0"
    "CullDistancePerViewNV\0" "LayerPerViewNV\0" "MeshViewCountNV\0" "MeshViewIndicesNV\0"
    "BaryCoordNV\0" "BaryCoordKHR\0" "BaryCoordNoPerspNV\0" "BaryCoordNoPerspKHR\0"
    "FragmentSizeNV\0" "FragSizeEXT\0" "InvocationsPerPixelNV\0" "FragInvocationCountEXT\0"
    "PrimitivePointIndicesEXT\0" "PrimitiveLineIndicesEXT\0" "PrimitiveTriangleIndicesEXT\0"
    "CullPrimitiveEXT\0" "LaunchIdNV\0" "LaunchIdKHR\0" "LaunchSizeNV\0" "LaunchSizeKHR\0"
    "WorldRayOriginNV\0" "WorldRayOriginKHR\0" "WorldRayDirectionNV\0" "WorldRayDirectionKHR\0"
    "ObjectRayOriginNV\0" "ObjectRayOriginKHR\0" "ObjectRayDirectionNV\0"
    "ObjectRayDirectionKHR\0" "RayTminNV\0" "RayTminKHR\0" "RayTmaxNV\0" "RayTmaxKHR\0"
    "InstanceCustomIndexNV\0" "InstanceCustomIndexKHR\0" "ObjectToWorldNV\0"
    "ObjectToWorldKHR\0" "WorldToObjectNV\0" "WorldToObjectKHR\0" "HitTNV\0" "HitKindNV\0"
    "HitKindKHR\0" "CurrentRayTimeNV\0" "HitTriangleVertexPositionsKHR\0"
    "HitMicroTriangleVertexPositionsNV\0" "HitMicroTriangleVertexBarycentricsNV\0"
    "IncomingRayFlagsNV\0" "IncomingRayFlagsKHR\0" "RayGeometryIndexKHR\0" "HitIsSphereNV\0"
    "HitIsLSSNV\0" "HitSpherePositionNV\0" "WarpsPerSMNV\0" "SMCountNV\0" "WarpIDNV\0"
    "SMIDNV\0" "HitLSSPositionsNV\0" "HitKindFrontFacingMicroTriangleNV\0"
    "HitKindBackFacingMicroTriangleNV\0" "HitSphereRadiusNV\0" "HitLSSRadiiNV\0" "ClusterIDNV\0"
    "CullMaskKHR\0" "CrossDevice\0" "Device\0" "Subgroup\0" "Invocation\0" "QueueFamilyKHR\0"
    "QueueFamily\0" "ShaderCallKHR\0" "Scope\0" "Reduce\0" "InclusiveScan\0" "ExclusiveScan\0"
    "ClusteredReduce\0" "PartitionedReduceNV\0" "PartitionedReduceEXT\0"
    "PartitionedInclusiveScanNV\0" "PartitionedInclusiveScanEXT\0" "PartitionedExclusiveScanNV\0"
    "PartitionedExclusiveScanEXT\0" "GroupOperation\0" "NoWait\0" "WaitKernel\0"
    "WaitWorkGroup\0" "KernelEnqueueFlags\0" "Matrix\0" "Shader\0" "Tessellation\0"
    "Addresses\0" "Linkage\0" "Vector16\0" "Float16Buffer\0" "Float16\0" "Float64\0"
    "Int64\0" "Int64Atomics\0" "ImageBasic\0" "ImageReadWrite\0" "ImageMipmap\0" "Pipes\0"
    "Groups\0" "DeviceEnqueue\0" "AtomicStorage\0" "Int16\0" "TessellationPointSize\0"
    "GeometryPointSize\0" "ImageGatherExtended\0" "StorageImageMultisample\0"
    "UniformBufferArrayDynamicIndexing\0" "SampledImageArrayDynamicIndexing\0"
    "StorageBufferArrayDynamicIndexing\0" "StorageImageArrayDynamicIndexing\0" "ImageCubeArray\0"
    "SampleRateShading\0" "ImageRect\0" "SampledRect\0" "GenericPointer\0" "Int8\0"
    "InputAttachment\0" "SparseResidency\0" "Sampled1D\0" "Image1D\0" "SampledCubeArray\0"
    "SampledBuffer\0" "ImageBuffer\0" "ImageMSArray\0" "StorageImageExtendedFormats\0"
    "ImageQuery\0" "DerivativeControl\0" "InterpolationFunction\0" "TransformFeedback\0"
    "GeometryStreams\0" "StorageImageReadWithoutFormat\0" "StorageImageWriteWithoutFormat\0"
    "MultiViewport\0" "SubgroupDispatch\0" "NamedBarrier\0" "PipeStorage\0" "GroupNonUniform\0"
    "GroupNonUniformVote\0" "GroupNonUniformArithmetic\0" "GroupNonUniformBallot\0"
    "GroupNonUniformShuffle\0" "GroupNonUniformShuffleRelative\0" "GroupNonUniformClustered\0"
    "GroupNonUniformQuad\0" "ShaderLayer\0" "ShaderViewportIndex\0" "UniformDecoration\0"
    "CoreBuiltinsARM\0" "TileImageColorReadAccessEXT\0" "TileImageDepthReadAccessEXT\0"
    "TileImageStencilReadAccessEXT\0" "TensorsARM\0" "StorageTensorArrayDynamicIndexingARM\0"
    "StorageTensorArrayNonUniformIndexingARM\0" "GraphARM\0" "CooperativeMatrixLayoutsARM\0"
    "Float8EXT\0" "Float8CooperativeMatrixEXT\0" "FragmentShadingRateKHR\0"
    "SubgroupBallotKHR\0" "DrawParameters\0" "WorkgroupMemoryExplicitLayoutKHR\0"
    "WorkgroupMemoryExplicitLayout8BitAccessKHR\0" "WorkgroupMemoryExplicitLayout16BitAccessKHR\0"
    "SubgroupVoteKHR\0" "StorageUniformBufferBlock16\0" "StorageBuffer16BitAccess\0"
    "StorageUniform16\0" "UniformAndStorageBuffer16BitAccess\0" "StoragePushConstant16\0"
    "StorageInputOutput16\0" "DeviceGroup\0" "MultiView\0" "VariablePointersStorageBuffer\0"
    "VariablePointers\0" "AtomicStorageOps\0" "SampleMaskPostDepthCoverage\0"
    "StorageBuffer8BitAccess\0" "UniformAndStorageBuffer8BitAccess\0" "StoragePushConstant8\0"
    "RayQueryProvisionalKHR\0" "RayQueryKHR\0" "UntypedPointersKHR\0"
    "RayTraversalPrimitiveCullingKHR\0" "RayTracingKHR\0" "TextureSampleWeightedQCOM\0"
    "TextureBoxFilterQCOM\0" "TextureBlockMatchQCOM\0" "TileShadingQCOM\0"
    "CooperativeMatrixConversionQCOM\0" "TextureBlockMatch2QCOM\0" "Float16ImageAMD\0"
    "ImageGatherBiasLodAMD\0" "FragmentMaskAMD\0" "StencilExportEXT\0" "ImageReadWriteLodAMD\0"
    "Int64ImageEXT\0" "ShaderClockKHR\0" "ShaderEnqueueAMDX\0" "QuadControlKHR\0"
    "Int4TypeINTEL\0" "Int4CooperativeMatrixINTEL\0" "BFloat16TypeKHR\0"
    "BFloat16DotProductKHR\0" "BFloat16CooperativeMatrixKHR\0" "AbortKHR\0"
    "DescriptorHeapEXT\0" "ConstantDataKHR\0" "PoisonFreezeKHR\0"
    "SampleMaskOverrideCoverageNV\0" "GeometryShaderPassthroughNV\0"
    "ShaderViewportIndexLayerNV\0" "ShaderViewportIndexLayerEXT\0" "ShaderViewportMaskNV\0"
    "ShaderStereoViewNV\0" "PerViewAttributesNV\0" "FragmentFullyCoveredEXT\0" "MeshShadingNV\0"
    "ImageFootprintNV\0" "MeshShadingEXT\0" "FragmentBarycentricNV\0" "FragmentBarycentricKHR\0"
    "ComputeDerivativeGroupQuadsNV\0" "ComputeDerivativeGroupQuadsKHR\0" "ShadingRateNV\0"
    "FragmentDensityEXT\0" "GroupNonUniformPartitionedNV\0" "GroupNonUniformPartitionedEXT\0"
    "ShaderNonUniformEXT\0" "ShaderNonUniform\0" "RuntimeDescriptorArrayEXT\0"
    "RuntimeDescriptorArray\0" "InputAttachmentArrayDynamicIndexingEXT\0"
    "InputAttachmentArrayDynamicIndexing\0" "UniformTexelBufferArrayDynamicIndexingEXT\0"
    "UniformTexelBufferArrayDynamicIndexing\0" "StorageTexelBufferArrayDynamicIndexingEXT\0"
    "StorageTexelBufferArrayDynamicIndexing\0" "UniformBufferArrayNonUniformIndexingEXT\0"
    "UniformBufferArrayNonUniformIndexing\0" "SampledImageArrayNonUniformIndexingEXT\0"
    "SampledImageArrayNonUniformIndexing\0" "StorageBufferArrayNonUniformIndexingEXT\0"
    "StorageBufferArrayNonUniformIndexing\0" "StorageImageArrayNonUniformIndexingEXT\0"
    "StorageImageArrayNonUniformIndexing\0" "InputAttachmentArrayNonUniformIndexingEXT\0"
    "InputAttachmentArrayNonUniformIndexing\0" "UniformTexelBufferArrayNonUniformIndexingEXT\0"
    "UniformTexelBufferArrayNonUniformIndexing\0" "StorageTexelBufferArrayNonUniformIndexingEXT\0"
    "StorageTexelBufferArrayNonUniformIndexing\0" "RayTracingPositionFetchKHR\0" "RayTracingNV\0"
    "RayTracingMotionBlurNV\0" "VulkanMemoryModelKHR\0" "VulkanMemoryModel\0"
    "VulkanMemoryModelDeviceScopeKHR\0" "VulkanMemoryModelDeviceScope\0"
    "PhysicalStorageBufferAddressesEXT\0" "PhysicalStorageBufferAddresses\0"
    "ComputeDerivativeGroupLinearNV\0" "ComputeDerivativeGroupLinearKHR\0"
    "RayTracingProvisionalKHR\0" "CooperativeMatrixNV\0" "FragmentShaderSampleInterlockEXT\0"
    "FragmentShaderShadingRateInterlockEXT\0" "ShaderSMBuiltinsNV\0"
    "FragmentShaderPixelInterlockEXT\0" "DemoteToHelperInvocationEXT\0"
    "DemoteToHelperInvocation\0" "DisplacementMicromapNV\0" "RayTracingOpacityMicromapEXT\0"
    "ShaderInvocationReorderNV\0" "ShaderInvocationReorderEXT\0" "BindlessTextureNV\0"
    "RayQueryPositionFetchKHR\0" "CooperativeVectorNV\0" "AtomicFloat16VectorNV\0"
    "RayTracingDisplacementMicromapNV\0" "RawAccessChainsNV\0" "RayTracingSpheresGeometryNV\0"
    "RayTracingLinearSweptSpheresGeometryNV\0" "PushConstantBanksNV\0" "LongVectorEXT\0"
    "CooperativeMatrixReductionsNV\0" "CooperativeMatrixConversionsNV\0"
    "CooperativeMatrixPerElementOperationsNV\0" "CooperativeMatrixTensorAddressingNV\0"
    "CooperativeMatrixBlockLoadsNV\0" "CooperativeVectorTrainingNV\0"
    "RayTracingClusterAccelerationStructureNV\0" "TensorAddressingNV\0" "SubgroupShuffleINTEL\0"
    "SubgroupBufferBlockIOINTEL\0" "SubgroupImageBlockIOINTEL\0"
    "SubgroupImageMediaBlockIOINTEL\0" "RoundToInfinityINTEL\0" "FloatingPointModeINTEL\0"
    "IntegerFunctions2INTEL\0" "FunctionPointersINTEL\0" "IndirectReferencesINTEL\0"
    "AsmINTEL\0" "AtomicFloat32MinMaxEXT\0" "AtomicFloat64MinMaxEXT\0"
    "AtomicFloat16MinMaxEXT\0" "VectorComputeINTEL\0" "VectorAnyINTEL\0" "ExpectAssumeKHR\0"
    "SubgroupAvcMotionEstimationINTEL\0" "SubgroupAvcMotionEstimationIntraINTEL\0"
    "SubgroupAvcMotionEstimationChromaINTEL\0" "VariableLengthArrayINTEL\0"
    "FunctionFloatControlINTEL\0" "FPGAMemoryAttributesINTEL\0" "FPGAMemoryAttributesALTERA\0"
    "FPFastMathModeINTEL\0" "ArbitraryPrecisionIntegersINTEL\0"
    "ArbitraryPrecisionIntegersALTERA\0" "ArbitraryPrecisionFloatingPointINTEL\0"
    "ArbitraryPrecisionFloatingPointALTERA\0" "UnstructuredLoopControlsINTEL\0"
    "FPGALoopControlsINTEL\0" "FPGALoopControlsALTERA\0" "KernelAttributesINTEL\0"
    "FPGAKernelAttributesINTEL\0" "FPGAMemoryAccessesINTEL\0" "FPGAMemoryAccessesALTERA\0"
    "FPGAClusterAttributesINTEL\0" "FPGAClusterAttributesALTERA\0" "LoopFuseINTEL\0"
    "LoopFuseALTERA\0" "FPGADSPControlINTEL\0" "FPGADSPControlALTERA\0"
    "MemoryAccessAliasingINTEL\0" "FPGAInvocationPipeliningAttributesINTEL\0"
    "FPGAInvocationPipeliningAttributesALTERA\0" "FPGABufferLocationINTEL\0"
    "FPGABufferLocationALTERA\0" "ArbitraryPrecisionFixedPointINTEL\0"
    "ArbitraryPrecisionFixedPointALTERA\0" "USMStorageClassesINTEL\0" "USMStorageClassesALTERA\0"
    "RuntimeAlignedAttributeINTEL\0" "RuntimeAlignedAttributeALTERA\0" "IOPipesINTEL\0"
    "IOPipesALTERA\0" "BlockingPipesINTEL\0" "BlockingPipesALTERA\0" "FPGARegINTEL\0"
    "FPGARegALTERA\0" "DotProductInputAllKHR\0" "DotProductInputAll\0"
    "DotProductInput4x8BitKHR\0" "DotProductInput4x8Bit\0" "DotProductInput4x8BitPackedKHR\0"
    "DotProductInput4x8BitPacked\0" "DotProductKHR\0" "DotProduct\0" "RayCullMaskKHR\0"
    "CooperativeMatrixKHR\0" "ReplicatedCompositesEXT\0" "BitInstructions\0"
    "GroupNonUniformRotateKHR\0" "FloatControls2\0" "FMAKHR\0" "AtomicFloat32AddEXT\0"
    "AtomicFloat64AddEXT\0" "LongCompositesINTEL\0" "AtomicFloat16AddEXT\0"
    "DebugInfoModuleINTEL\0" "BFloat16ConversionINTEL\0" "SplitBarrierINTEL\0"
    "ArithmeticFenceEXT\0" "FPGAClusterAttributesV2INTEL\0" "FPGAClusterAttributesV2ALTERA\0"
    "FPGAKernelAttributesv2INTEL\0" "TaskSequenceINTEL\0" "TaskSequenceALTERA\0"
    "FPMaxErrorINTEL\0" "FPGALatencyControlINTEL\0" "FPGALatencyControlALTERA\0"
    "FPGAArgumentInterfacesINTEL\0" "FPGAArgumentInterfacesALTERA\0"
    "GlobalVariableHostAccessINTEL\0" "GlobalVariableFPGADecorationsINTEL\0"
    "GlobalVariableFPGADecorationsALTERA\0" "SubgroupBufferPrefetchINTEL\0"
    "Subgroup2DBlockIOINTEL\0" "Subgroup2DBlockTransformINTEL\0"
    "Subgroup2DBlockTransposeINTEL\0" "SubgroupMatrixMultiplyAccumulateINTEL\0"
    "TernaryBitwiseFunctionINTEL\0" "UntypedVariableLengthArrayINTEL\0" "SpecConditionalINTEL\0"
    "FunctionVariantsINTEL\0" "GroupUniformArithmeticKHR\0" "TensorFloat32RoundingINTEL\0"
    "MaskedGatherScatterINTEL\0" "CacheControlsINTEL\0" "RegisterLimitsINTEL\0"
    "BindlessImagesINTEL\0" "DotProductFloat16AccFloat32VALVE\0"
    "DotProductFloat16AccFloat16VALVE\0" "DotProductBFloat16AccVALVE\0"
    "DotProductFloat8AccFloat32VALVE\0" "Capability\0" "RayQueryCandidateIntersectionKHR\0"
    "RayQueryCommittedIntersectionKHR\0" "RayQueryIntersection\0"
    "RayQueryCommittedIntersectionNoneKHR\0" "RayQueryCommittedIntersectionTriangleKHR\0"
    "RayQueryCommittedIntersectionGeneratedKHR\0" "RayQueryCommittedIntersectionType\0"
    "RayQueryCandidateIntersectionTriangleKHR\0" "RayQueryCandidateIntersectionAABBKHR\0"
    "RayQueryCandidateIntersectionType\0" "PackedVectorFormat4x8BitKHR\0"
    "PackedVectorFormat4x8Bit\0" "PackedVectorFormat\0" "MatrixASignedComponentsKHR\0"
    "MatrixBSignedComponentsKHR\0" "MatrixCSignedComponentsKHR\0"
    "MatrixResultSignedComponentsKHR\0" "SaturatingAccumulationKHR\0"
    "CooperativeMatrixOperands\0" "RowMajorKHR\0" "ColumnMajorKHR\0"
    "RowBlockedInterleavedARM\0" "ColumnBlockedInterleavedARM\0" "CooperativeMatrixLayout\0"
    "MatrixAKHR\0" "MatrixBKHR\0" "MatrixAccumulatorKHR\0" "CooperativeMatrixUse\0" "Row\0"
    "Column\0" "2x2\0" "CooperativeMatrixReduce\0" "Undefined\0" "TensorClampMode\0"
    "TensorView\0" "DecodeFunc\0" "TensorAddressingOperands\0" "InitOnDeviceReprogramINTEL\0"
    "InitOnDeviceReprogramALTERA\0" "InitOnDeviceResetINTEL\0" "InitOnDeviceResetALTERA\0"
    "InitializationModeQualifier\0" "UncachedINTEL\0" "CachedINTEL\0" "StreamingINTEL\0"
    "InvalidateAfterReadINTEL\0" "ConstCachedINTEL\0" "LoadCacheControl\0" "WriteThroughINTEL\0"
    "WriteBackINTEL\0" "StoreCacheControl\0" "AutoINTEL\0" "NamedMaximumNumberOfRegisters\0"
    "MatrixASignedComponentsINTEL\0" "MatrixBSignedComponentsINTEL\0" "MatrixCBFloat16INTEL\0"
    "MatrixResultBFloat16INTEL\0" "MatrixAPackedInt8INTEL\0" "MatrixBPackedInt8INTEL\0"
    "MatrixAPackedInt4INTEL\0" "MatrixBPackedInt4INTEL\0" "MatrixATF32INTEL\0"
    "MatrixBTF32INTEL\0" "MatrixAPackedFloat16INTEL\0" "MatrixBPackedFloat16INTEL\0"
    "MatrixAPackedBFloat16INTEL\0" "MatrixBPackedBFloat16INTEL\0"
    "MatrixMultiplyAccumulateOperands\0" "BFloat16KHR\0" "Float8E4M3EXT\0" "Float8E5M2EXT\0"
    "FPEncoding\0" "RowMajorNV\0" "ColumnMajorNV\0" "InferencingOptimalNV\0"
    "TrainingOptimalNV\0" "CooperativeVectorMatrixLayout\0" "Float16NV\0" "Float32NV\0"
    "Float64NV\0" "SignedInt8NV\0" "SignedInt16NV\0" "SignedInt32NV\0" "SignedInt64NV\0"
    "UnsignedInt8NV\0" "UnsignedInt16NV\0" "UnsignedInt32NV\0" "UnsignedInt64NV\0"
    "SignedInt8PackedNV\0" "UnsignedInt8PackedNV\0" "FloatE4M3NV\0" "FloatE5M2NV\0"
    "ComponentType\0" "IdResultType\0" "IdResult\0" "IdMemorySemantics\0" "IdScope\0"
    "IdRef\0" "LiteralInteger\0" "LiteralString\0" "LiteralFloat\0"
    "LiteralContextDependentNumber\0" "LiteralExtInstInteger\0" "LiteralSpecConstantOpInteger\0"
    "PairLiteralIntegerIdRef\0" "PairIdRefLiteralInteger\0" "PairIdRefIdRef\0" "NoneARM\0"
    "NontemporalARM\0" "OutOfBoundsValueARM\0" "MakeElementAvailableARM\0"
    "MakeElementVisibleARM\0" "NonPrivateElementARM\0" "TensorOperands\0" "FlagIsProtected\0"
    "FlagIsPrivate\0" "FlagIsPublic\0" "FlagIsLocal\0" "FlagIsDefinition\0" "FlagFwdDecl\0"
    "FlagArtificial\0" "FlagExplicit\0" "FlagPrototyped\0" "FlagObjectPointer\0"
    "FlagStaticMember\0" "FlagIndirectVariable\0" "FlagLValueReference\0"
    "FlagRValueReference\0" "FlagIsOptimized\0" "DebugInfoFlags\0" "Unspecified\0" "Address\0"
    "Boolean\0" "Signed\0" "SignedChar\0" "Unsigned\0" "UnsignedChar\0"
    "DebugBaseTypeAttributeEncoding\0" "Class\0" "Structure\0" "Union\0" "DebugCompositeType\0"
    "ConstType\0" "VolatileType\0" "RestrictType\0" "Deref\0" "Plus\0" "Minus\0"
    "PlusUconst\0" "BitPiece\0" "Swap\0" "Xderef\0" "StackValue\0" "Constu\0"
    "FlagIsEnumClass\0" "FlagTypePassByValue\0" "FlagTypePassByReference\0" "AtomicType\0"
    "ImportedModule\0" "ImportedDeclaration\0" "FlagUnknownPhysicalLayout\0"
    "IdentifierPossibleDuplicates\0" "BuildIdentifierFlags\0" "MayUsePrintf\0"
    "KernelPropertyFlags\0" "SPV_ALTERA_arbitrary_precision_fixed_point\0"
    "SPV_ALTERA_arbitrary_precision_floating_point\0" "SPV_ALTERA_arbitrary_precision_integers\0"
    "SPV_ALTERA_blocking_pipes\0" "SPV_ALTERA_fpga_argument_interfaces\0"
    "SPV_ALTERA_fpga_buffer_location\0" "SPV_ALTERA_fpga_cluster_attributes\0"
    "SPV_ALTERA_fpga_dsp_control\0" "SPV_ALTERA_fpga_invocation_pipelining_attributes\0"
    "SPV_ALTERA_fpga_latency_control\0" "SPV_ALTERA_fpga_loop_controls\0"
    "SPV_ALTERA_fpga_memory_accesses\0" "SPV_ALTERA_fpga_memory_attributes\0"
    "SPV_ALTERA_fpga_reg\0" "SPV_ALTERA_global_variable_fpga_decorations\0"
    "SPV_ALTERA_io_pipes\0" "SPV_ALTERA_loop_fuse\0" "SPV_ALTERA_runtime_aligned\0"
    "SPV_ALTERA_task_sequence\0" "SPV_ALTERA_usm_storage_classes\0" "SPV_AMDX_shader_enqueue\0"
    "SPV_AMD_gpu_shader_half_float_fetch\0" "SPV_AMD_shader_early_and_late_fragment_tests\0"
    "SPV_AMD_shader_fragment_mask\0" "SPV_AMD_shader_image_load_store_lod\0"
    "SPV_AMD_texture_gather_bias_lod\0" "SPV_ARM_cooperative_matrix_layouts\0"
    "SPV_ARM_core_builtins\0" "SPV_ARM_graph\0" "SPV_ARM_tensors\0" "SPV_EXT_arithmetic_fence\0"
    "SPV_EXT_demote_to_helper_invocation\0" "SPV_EXT_descriptor_heap\0"
    "SPV_EXT_descriptor_indexing\0" "SPV_EXT_float8\0" "SPV_EXT_fragment_fully_covered\0"
    "SPV_EXT_fragment_invocation_density\0" "SPV_EXT_fragment_shader_interlock\0"
    "SPV_EXT_long_vector\0" "SPV_EXT_mesh_shader\0" "SPV_EXT_opacity_micromap\0"
    "SPV_EXT_optnone\0" "SPV_EXT_physical_storage_buffer\0" "SPV_EXT_replicated_composites\0"
    "SPV_EXT_shader_64bit_indexing\0" "SPV_EXT_shader_atomic_float16_add\0"
    "SPV_EXT_shader_atomic_float_add\0" "SPV_EXT_shader_atomic_float_min_max\0"
    "SPV_EXT_shader_image_int64\0" "SPV_EXT_shader_invocation_reorder\0"
    "SPV_EXT_shader_stencil_export\0" "SPV_EXT_shader_subgroup_partitioned\0"
    "SPV_EXT_shader_tile_image\0" "SPV_EXT_shader_viewport_index_layer\0"
    "SPV_GOOGLE_decorate_string\0" "SPV_GOOGLE_hlsl_functionality1\0" "SPV_GOOGLE_user_type\0"
    "SPV_INTEL_2d_block_io\0" "SPV_INTEL_arbitrary_precision_fixed_point\0"
    "SPV_INTEL_arbitrary_precision_floating_point\0" "SPV_INTEL_arbitrary_precision_integers\0"
    "SPV_INTEL_bfloat16_conversion\0" "SPV_INTEL_bindless_images\0" "SPV_INTEL_blocking_pipes\0"
    "SPV_INTEL_cache_controls\0" "SPV_INTEL_debug_module\0"
    "SPV_INTEL_device_side_avc_motion_estimation\0" "SPV_INTEL_float_controls2\0"
    "SPV_INTEL_fp_fast_math_mode\0" "SPV_INTEL_fp_max_error\0"
    "SPV_INTEL_fpga_argument_interfaces\0" "SPV_INTEL_fpga_buffer_location\0"
    "SPV_INTEL_fpga_cluster_attributes\0" "SPV_INTEL_fpga_dsp_control\0"
    "SPV_INTEL_fpga_invocation_pipelining_attributes\0" "SPV_INTEL_fpga_latency_control\0"
    "SPV_INTEL_fpga_loop_controls\0" "SPV_INTEL_fpga_memory_accesses\0"
    "SPV_INTEL_fpga_memory_attributes\0" "SPV_INTEL_fpga_reg\0" "SPV_INTEL_function_pointers\0"
    "SPV_INTEL_function_variants\0" "SPV_INTEL_global_variable_fpga_decorations\0"
    "SPV_INTEL_global_variable_host_access\0" "SPV_INTEL_inline_assembly\0" "SPV_INTEL_int4\0"
    "SPV_INTEL_io_pipes\0" "SPV_INTEL_kernel_attributes\0" "SPV_INTEL_long_composites\0"
    "SPV_INTEL_loop_fuse\0" "SPV_INTEL_masked_gather_scatter\0" "SPV_INTEL_maximum_registers\0"
    "SPV_INTEL_media_block_io\0" "SPV_INTEL_memory_access_aliasing\0" "SPV_INTEL_optnone\0"
    "SPV_INTEL_runtime_aligned\0" "SPV_INTEL_shader_integer_functions2\0"
    "SPV_INTEL_split_barrier\0" "SPV_INTEL_subgroup_buffer_prefetch\0"
    "SPV_INTEL_subgroup_matrix_multiply_accumulate\0" "SPV_INTEL_subgroups\0"
    "SPV_INTEL_task_sequence\0" "SPV_INTEL_tensor_float32_conversion\0"
    "SPV_INTEL_ternary_bitwise_function\0" "SPV_INTEL_unstructured_loop_controls\0"
    "SPV_INTEL_usm_storage_classes\0" "SPV_INTEL_variable_length_array\0"
    "SPV_INTEL_vector_compute\0" "SPV_KHR_16bit_storage\0" "SPV_KHR_8bit_storage\0"
    "SPV_KHR_abort\0" "SPV_KHR_bfloat16\0" "SPV_KHR_bit_instructions\0"
    "SPV_KHR_compute_shader_derivatives\0" "SPV_KHR_constant_data\0"
    "SPV_KHR_cooperative_matrix\0" "SPV_KHR_device_group\0" "SPV_KHR_expect_assume\0"
    "SPV_KHR_float_controls\0" "SPV_KHR_float_controls2\0" "SPV_KHR_fma\0"
    "SPV_KHR_fragment_shader_barycentric\0" "SPV_KHR_fragment_shading_rate\0"
    "SPV_KHR_integer_dot_product\0" "SPV_KHR_linkonce_odr\0" "SPV_KHR_maximal_reconvergence\0"
    "SPV_KHR_multiview\0" "SPV_KHR_no_integer_wrap_decoration\0"
    "SPV_KHR_physical_storage_buffer\0" "SPV_KHR_poison_freeze\0" "SPV_KHR_post_depth_coverage\0"
    "SPV_KHR_quad_control\0" "SPV_KHR_ray_cull_mask\0" "SPV_KHR_ray_query\0"
    "SPV_KHR_ray_tracing\0" "SPV_KHR_ray_tracing_position_fetch\0"
    "SPV_KHR_relaxed_extended_instruction\0" "SPV_KHR_shader_atomic_counter_ops\0"
    "SPV_KHR_shader_ballot\0" "SPV_KHR_shader_clock\0" "SPV_KHR_shader_draw_parameters\0"
    "SPV_KHR_storage_buffer_storage_class\0" "SPV_KHR_subgroup_rotate\0"
    "SPV_KHR_subgroup_uniform_control_flow\0" "SPV_KHR_subgroup_vote\0"
    "SPV_KHR_terminate_invocation\0" "SPV_KHR_uniform_group_instructions\0"
    "SPV_KHR_untyped_pointers\0" "SPV_KHR_variable_pointers\0" "SPV_KHR_vulkan_memory_model\0"
    "SPV_KHR_workgroup_memory_explicit_layout\0" "SPV_NVX_multiview_per_view_attributes\0"
    "SPV_NV_bindless_texture\0" "SPV_NV_cluster_acceleration_structure\0"
    "SPV_NV_compute_shader_derivatives\0" "SPV_NV_cooperative_matrix\0"
    "SPV_NV_cooperative_matrix2\0" "SPV_NV_cooperative_vector\0" "SPV_NV_displacement_micromap\0"
    "SPV_NV_fragment_shader_barycentric\0" "SPV_NV_geometry_shader_passthrough\0"
    "SPV_NV_linear_swept_spheres\0" "SPV_NV_mesh_shader\0" "SPV_NV_push_constant_bank\0"
    "SPV_NV_raw_access_chains\0" "SPV_NV_ray_tracing\0" "SPV_NV_ray_tracing_motion_blur\0"
    "SPV_NV_sample_mask_override_coverage\0" "SPV_NV_shader_atomic_fp16_vector\0"
    "SPV_NV_shader_image_footprint\0" "SPV_NV_shader_invocation_reorder\0"
    "SPV_NV_shader_sm_builtins\0" "SPV_NV_shader_subgroup_partitioned\0" "SPV_NV_shading_rate\0"
    "SPV_NV_stereo_view_rendering\0" "SPV_NV_tensor_addressing\0" "SPV_NV_viewport_array2\0"
    "SPV_QCOM_cooperative_matrix_conversion\0" "SPV_QCOM_image_processing\0"
    "SPV_QCOM_image_processing2\0" "SPV_QCOM_tile_shading\0"
    "SPV_VALVE_mixed_float_dot_product\0" "Khronos\0" "LunarG\0" "Valve\0" "Codeplay\0"
    "NVIDIA\0" "ARM\0" "Khronos LLVM/SPIR-V Translator\0" "Khronos SPIR-V Tools Assembler\0"
    "Khronos Glslang Reference Front End\0" "Qualcomm\0" "AMD\0" "Intel\0" "Imagination\0"
    "Google Shaderc over Glslang\0" "Google spiregg\0" "Google rspirv\0"
    "X-LEGEND Mesa-IR/SPIR-V Translator\0" "Khronos SPIR-V Tools Linker\0"
    "Wine VKD3D Shader Compiler\0" "Tellusim Clay Shader Compiler\0"
    "W3C WebGPU Group WHLSL Shader Translator\0" "Google Clspv\0" "LLVM MLIR SPIR-V Serializer\0"
    "Google Tint Compiler\0" "Google ANGLE Shader Compiler\0"
    "Netease Games Messiah Shader Compiler\0" "Xenia Xenia Emulator Microcode Translator\0"
    "Embark Studios Rust GPU Compiler Backend\0" "gfx-rs community Naga\0"
    "Mikkosoft Productions MSP Shader Compiler\0"
    "SpvGenTwo community SpvGenTwo SPIR-V IR Tools\0" "Google Skia SkSL\0"
    "TornadoVM Beehive SPIRV Toolkit\0" "DragonJoker ShaderWriter\0" "Rayan Hatout SPIRVSmith\0"
    "Saarland University Shady\0" "Taichi Graphics Taichi\0" "heroseh Hero C Compiler\0"
    "Meta SparkSL\0" "SirLynix Nazara ShaderLang Compiler\0" "Khronos Slang Compiler\0"
    "Zig Software Foundation Zig Compiler\0" "Rendong Liang spq\0" "LLVM LLVM SPIR-V Backend\0"
    "Robert Konrad Kongruent\0" "Kitsunebi Games Nuvk SPIR-V Emitter and DLSL compiler\0"
    "Nintendo\0" "Goopax\0" "Icyllis Milica Arc3D Shader Compiler\0"
    "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

const rf_syntax rf_grammar_syntax[RF_SYNTAX_COUNT] = {
    {0}, {0,0,0,0,0,0,0,1,0,0,5,0}, {1,6,0,0,0,0,0,1,1,1,7,0}, {2,14,0,0,1,1,0,2,0,0,17,1},
    {3,32,1,0,4,2,0,2,0,0,8,11}, {4,41,0,0,1,1,0,2,0,0,17,1}, {5,59,5,0,2,2,1,2,0,0,6,2},
    {6,66,7,0,3,3,1,2,0,0,12,6}, {7,79,0,0,1,1,0,2,0,1,8,1}, {8,88,10,0,3,3,1,2,0,0,6,6},
    {10,95,0,0,1,1,0,4,0,0,11,1}, {11,107,0,0,1,1,0,4,0,1,15,1}, {12,123,13,0,3,2,1,4,1,1,9,2},
    {14,133,16,0,2,2,0,5,0,0,13,3}, {15,147,18,0,4,3,0,5,0,0,12,5}, {16,160,22,0,2,2,1,5,0,0,15,2},
    {17,176,24,0,1,1,0,5,0,0,12,1}, {19,189,0,0,0,0,0,6,0,1,10,0}, {20,200,0,0,0,0,0,6,0,1,10,0},
    {21,211,11,0,2,2,0,6,0,1,9,3}, {22,221,25,0,2,1,0,6,0,1,11,3}, {23,233,7,0,2,2,1,6,0,1,12,2},
    {24,246,7,1,2,2,1,6,0,1,12,2}, {25,259,27,0,8,7,1,6,0,1,11,254}, {26,271,0,0,0,0,0,6,0,1,13,0},
    {27,285,5,0,1,1,1,6,0,1,18,0}, {28,304,35,0,2,2,2,6,0,1,11,0}, {29,316,5,2,1,1,1,6,0,1,18,0},
    {30,335,15,0,1,0,1,6,0,1,12,0}, {31,348,0,3,1,1,0,6,0,1,12,1}, {32,361,37,0,2,2,0,6,0,1,13,1},
    {33,375,39,0,2,1,2,6,0,1,14,0}, {34,390,0,3,0,0,0,6,0,1,11,0}, {35,402,0,4,0,0,0,6,0,1,17,0},
    {36,420,0,5,0,0,0,6,0,1,15,0}, {37,436,0,4,0,0,0,6,0,1,11,0}, {38,448,41,5,1,1,0,6,0,1,10,1},
    {39,459,36,6,2,2,1,6,0,0,20,2}, {41,480,0,0,0,0,0,7,1,1,14,0}, {42,495,0,0,0,0,0,7,1,1,15,0},
    {43,511,42,0,1,1,0,7,1,1,10,65535}, {44,522,15,0,1,0,1,7,1,1,19,0},
    {45,542,43,7,3,3,0,7,1,1,17,7}, {46,560,0,0,0,0,0,7,1,1,14,0}, {48,575,0,0,0,0,0,7,1,1,18,0},
    {49,594,0,0,0,0,0,7,1,1,19,0}, {50,614,42,0,1,1,0,7,1,1,14,65535},
    {51,629,15,0,1,0,1,7,1,1,23,0}, {52,653,46,0,1,1,0,7,1,1,16,1}, {54,670,47,0,2,2,0,9,1,1,10,1},
    {55,681,0,0,0,0,0,9,1,1,19,0}, {56,701,0,0,0,0,0,9,0,0,13,0}, {57,715,39,0,2,1,2,9,1,1,14,0},
    {59,730,49,0,2,1,0,8,1,1,10,1}, {60,741,51,0,3,3,3,8,1,1,19,0}, {61,761,54,0,2,1,1,8,1,1,6,2},
    {62,768,53,0,3,2,2,8,0,0,7,4}, {63,776,56,0,4,2,2,8,0,0,12,12}, {64,789,60,8,5,3,3,8,0,0,17,24},
    {65,807,39,0,2,1,2,8,1,1,13,0}, {66,821,39,0,2,1,2,8,1,1,21,0}, {67,843,38,9,3,2,3,8,1,1,16,0},
    {68,860,7,2,2,2,1,8,1,1,13,2}, {69,874,5,3,1,1,1,8,1,1,24,0}, {70,899,38,10,3,2,3,8,1,1,24,0},
    {71,924,65,0,2,2,1,3,0,0,10,2}, {72,935,67,0,3,3,1,3,0,0,16,6}, {73,952,0,0,0,0,0,3,0,1,17,0},
    {74,970,39,0,2,1,2,3,0,0,15,0}, {75,986,70,0,2,1,1,3,0,0,21,65534},
    {77,1008,35,0,2,2,2,12,1,1,22,0}, {78,1031,51,0,3,3,3,12,1,1,21,0},
    {79,1053,72,0,3,2,2,12,1,1,15,65532}, {80,1069,15,0,1,0,1,12,1,1,20,0},
    {81,1090,73,0,2,1,1,12,1,1,18,65534}, {82,1109,72,0,3,2,2,12,1,1,17,65532},
    {83,1127,5,0,1,1,1,12,1,1,12,0}, {84,1140,5,1,1,1,1,12,1,1,11,0},
    {86,1152,35,0,2,2,2,10,1,1,14,0}, {87,1167,75,2,3,2,2,10,1,1,24,4},
    {88,1192,78,0,3,3,2,10,1,1,24,4}, {89,1217,81,2,4,3,3,10,1,1,28,8},
    {90,1246,85,2,4,4,3,10,1,1,28,8}, {91,1275,75,2,3,2,2,10,1,1,28,4},
    {92,1304,78,2,3,3,2,10,1,1,28,4}, {93,1333,81,2,4,3,3,10,1,1,32,8},
    {94,1366,85,2,4,4,3,10,1,1,32,8}, {95,1399,75,0,3,2,2,10,1,1,12,4},
    {96,1412,81,2,4,3,3,10,1,1,13,8}, {97,1426,81,2,4,3,3,10,1,1,17,8},
    {98,1444,75,0,3,2,2,10,1,1,11,4}, {99,1456,81,0,4,3,3,10,0,0,12,8},
    {100,1469,5,0,1,1,1,10,1,1,7,0}, {101,1477,5,3,1,1,1,10,1,1,18,0},
    {102,1496,5,3,1,1,1,10,1,1,17,0}, {103,1514,35,11,2,2,2,10,1,1,19,0},
    {104,1534,5,11,1,1,1,10,1,1,16,0}, {105,1551,35,12,2,2,2,10,1,1,15,0},
    {106,1567,5,11,1,1,1,10,1,1,18,0}, {107,1586,5,11,1,1,1,10,1,1,19,0},
    {109,1606,5,0,1,1,1,11,1,1,13,0}, {110,1620,5,0,1,1,1,11,1,1,13,0},
    {111,1634,5,0,1,1,1,11,1,1,13,0}, {112,1648,5,0,1,1,1,11,1,1,13,0},
    {113,1662,5,0,1,1,1,11,1,1,10,0}, {114,1673,5,0,1,1,1,11,1,1,10,0},
    {115,1684,5,0,1,1,1,11,1,1,10,0}, {116,1695,5,2,1,1,1,11,1,1,15,0},
    {117,1711,5,6,1,1,1,11,1,1,15,0}, {118,1727,5,3,1,1,1,11,1,1,16,0},
    {119,1744,5,3,1,1,1,11,1,1,16,0}, {120,1761,5,6,1,1,1,11,1,1,15,0},
    {121,1777,5,3,1,1,1,11,1,1,18,0}, {122,1796,5,3,1,1,1,11,1,1,18,0},
    {123,1815,36,3,2,2,1,11,1,1,26,2}, {124,1842,5,0,1,1,1,11,1,1,9,0},
    {126,1852,5,0,1,1,1,13,1,1,9,0}, {127,1862,5,0,1,1,1,13,1,1,9,0},
    {128,1872,35,0,2,2,2,13,1,1,6,0}, {129,1879,35,0,2,2,2,13,1,1,6,0},
    {130,1886,35,0,2,2,2,13,1,1,6,0}, {131,1893,35,0,2,2,2,13,1,1,6,0},
    {132,1900,35,0,2,2,2,13,1,1,6,0}, {133,1907,35,0,2,2,2,13,1,1,6,0},
    {134,1914,35,0,2,2,2,13,1,1,6,0}, {135,1921,35,0,2,2,2,13,1,1,6,0},
    {136,1928,35,0,2,2,2,13,1,1,6,0}, {137,1935,35,0,2,2,2,13,1,1,6,0},
    {138,1942,35,0,2,2,2,13,1,1,6,0}, {139,1949,35,0,2,2,2,13,1,1,6,0},
    {140,1956,35,0,2,2,2,13,1,1,6,0}, {141,1963,35,0,2,2,2,13,1,1,6,0},
    {142,1970,35,0,2,2,2,13,1,1,19,0}, {143,1990,35,1,2,2,2,13,1,1,19,0},
    {144,2010,35,1,2,2,2,13,1,1,19,0}, {145,2030,35,1,2,2,2,13,1,1,19,0},
    {146,2050,35,1,2,2,2,13,1,1,19,0}, {147,2070,35,1,2,2,2,13,1,1,14,0},
    {148,2085,35,0,2,2,2,13,1,1,5,0}, {149,2091,35,0,2,2,2,13,1,1,11,0},
    {150,2103,35,0,2,2,2,13,1,1,12,0}, {151,2116,35,0,2,2,2,13,1,1,14,0},
    {152,2131,35,0,2,2,2,13,1,1,14,0}, {154,2146,5,0,1,1,1,15,1,1,5,0},
    {155,2152,5,0,1,1,1,15,1,1,5,0}, {156,2158,5,0,1,1,1,15,1,1,7,0},
    {157,2166,5,0,1,1,1,15,1,1,7,0}, {158,2174,5,3,1,1,1,15,1,1,10,0},
    {159,2185,5,3,1,1,1,15,1,1,10,0}, {160,2196,5,3,1,1,1,15,1,1,12,0},
    {161,2209,35,13,2,2,2,15,1,1,15,0}, {162,2225,35,3,2,2,2,15,1,1,9,0},
    {163,2235,35,3,2,2,2,15,1,1,11,0}, {164,2247,35,0,2,2,2,15,1,1,14,0},
    {165,2262,35,0,2,2,2,15,1,1,17,0}, {166,2280,35,0,2,2,2,15,1,1,11,0},
    {167,2292,35,0,2,2,2,15,1,1,12,0}, {168,2305,5,0,1,1,1,15,1,1,12,0},
    {169,2318,51,0,3,3,3,15,1,1,8,0}, {170,2327,35,0,2,2,2,15,1,1,8,0},
    {171,2336,35,0,2,2,2,15,1,1,11,0}, {172,2348,35,0,2,2,2,15,1,1,14,0},
    {173,2363,35,0,2,2,2,15,1,1,14,0}, {174,2378,35,0,2,2,2,15,1,1,19,0},
    {175,2398,35,0,2,2,2,15,1,1,19,0}, {176,2418,35,0,2,2,2,15,1,1,11,0},
    {177,2430,35,0,2,2,2,15,1,1,11,0}, {178,2442,35,0,2,2,2,15,1,1,16,0},
    {179,2459,35,0,2,2,2,15,1,1,16,0}, {180,2476,35,0,2,2,2,15,1,1,11,0},
    {181,2488,35,0,2,2,2,15,1,1,13,0}, {182,2502,35,0,2,2,2,15,1,1,14,0},
    {183,2517,35,0,2,2,2,15,1,1,16,0}, {184,2534,35,0,2,2,2,15,1,1,14,0},
    {185,2549,35,0,2,2,2,15,1,1,16,0}, {186,2566,35,0,2,2,2,15,1,1,17,0},
    {187,2584,35,0,2,2,2,15,1,1,19,0}, {188,2604,35,0,2,2,2,15,1,1,19,0},
    {189,2624,35,0,2,2,2,15,1,1,21,0}, {190,2646,35,0,2,2,2,15,1,1,22,0},
    {191,2669,35,0,2,2,2,15,1,1,24,0}, {194,2694,35,0,2,2,2,14,1,1,19,0},
    {195,2714,35,0,2,2,2,14,1,1,22,0}, {196,2737,35,0,2,2,2,14,1,1,18,0},
    {197,2756,35,0,2,2,2,14,1,1,11,0}, {198,2768,35,0,2,2,2,14,1,1,12,0},
    {199,2781,35,0,2,2,2,14,1,1,12,0}, {200,2794,5,0,1,1,1,14,1,1,5,0},
    {201,2800,51,14,4,4,4,14,1,1,16,0}, {202,2817,51,14,3,3,3,14,1,1,18,0},
    {203,2836,51,14,3,3,3,14,1,1,18,0}, {204,2855,5,14,1,1,1,14,1,1,12,0},
    {205,2868,5,0,1,1,1,14,1,1,10,0}, {207,2879,5,2,1,1,1,16,1,1,6,0},
    {208,2886,5,2,1,1,1,16,1,1,6,0}, {209,2893,5,2,1,1,1,16,1,1,8,0},
    {210,2902,5,15,1,1,1,16,1,1,10,0}, {211,2913,5,15,1,1,1,16,1,1,10,0},
    {212,2924,5,15,1,1,1,16,1,1,12,0}, {213,2937,5,15,1,1,1,16,1,1,12,0},
    {214,2950,5,15,1,1,1,16,1,1,12,0}, {215,2963,5,15,1,1,1,16,1,1,14,0},
    {218,2978,0,16,0,0,0,19,0,0,12,0}, {219,2991,0,16,0,0,0,19,0,0,14,0},
    {220,3006,5,17,1,1,1,19,0,0,18,0}, {221,3025,5,17,1,1,1,19,0,0,20,0},
    {224,3046,89,0,3,3,3,20,0,0,16,0}, {225,3063,90,0,2,2,2,20,0,0,15,0},
    {227,3079,92,0,3,3,3,18,1,1,12,0}, {228,3092,95,0,4,4,4,18,0,0,13,0},
    {229,3106,92,0,4,4,4,18,1,1,16,0}, {230,3123,99,0,6,6,6,18,1,1,23,0},
    {231,3147,99,18,6,6,6,18,1,1,27,0}, {232,3175,92,0,3,3,3,18,1,1,18,0},
    {233,3194,92,0,3,3,3,18,1,1,18,0}, {234,3213,92,0,4,4,4,18,1,1,12,0},
    {235,3226,92,0,4,4,4,18,1,1,12,0}, {236,3239,92,0,4,4,4,18,1,1,12,0},
    {237,3252,92,0,4,4,4,18,1,1,12,0}, {238,3265,92,0,4,4,4,18,1,1,12,0},
    {239,3278,92,0,4,4,4,18,1,1,12,0}, {240,3291,92,0,4,4,4,18,1,1,11,0},
    {241,3303,92,0,4,4,4,18,1,1,10,0}, {242,3314,92,0,4,4,4,18,1,1,11,0},
    {245,3326,105,0,1,0,0,17,1,1,5,65535}, {246,3332,106,0,3,3,2,17,0,0,11,4},
    {247,3344,109,0,2,2,1,17,0,0,16,2}, {248,3361,0,0,0,0,0,17,0,1,7,0},
    {249,3369,5,0,1,1,1,17,0,0,8,0}, {250,3378,111,0,4,3,3,17,0,0,19,65528},
    {251,3398,115,0,3,2,2,17,0,0,8,65532}, {252,3407,0,2,0,0,0,17,0,0,6,0},
    {253,3414,0,0,0,0,0,17,0,0,8,0}, {254,3423,5,0,1,1,1,17,0,0,13,0},
    {255,3437,0,0,0,0,0,17,0,0,13,0}, {256,3451,7,3,2,2,1,17,0,0,15,2},
    {257,3467,7,3,2,2,1,17,0,0,14,2}, {259,3482,118,3,6,6,6,21,1,1,16,0},
    {260,3499,118,3,3,3,3,21,0,0,17,0}, {261,3517,118,19,2,2,2,21,1,1,10,0},
    {262,3528,118,19,2,2,2,21,1,1,10,0}, {263,3539,118,19,3,3,3,21,1,1,16,0},
    {264,3556,124,19,3,3,1,21,1,1,11,2}, {265,3568,124,19,3,3,1,21,1,1,11,2},
    {266,3580,124,19,3,3,1,21,1,1,11,2}, {267,3592,124,19,3,3,1,21,1,1,11,2},
    {268,3604,124,19,3,3,1,21,1,1,11,2}, {269,3616,124,19,3,3,1,21,1,1,11,2},
    {270,3628,124,19,3,3,1,21,1,1,11,2}, {271,3640,124,19,3,3,1,21,1,1,11,2},
    {274,3652,51,5,4,4,4,23,1,1,10,0}, {275,3663,51,5,4,4,4,23,1,1,11,0},
    {276,3675,127,5,6,6,6,23,1,1,18,0}, {277,3694,126,5,6,6,6,23,1,1,19,0},
    {278,3714,51,5,4,4,4,23,1,1,24,0}, {279,3739,51,5,4,4,4,23,1,1,25,0},
    {280,3765,51,5,4,4,4,23,0,0,16,0}, {281,3782,51,5,4,4,4,23,0,0,17,0},
    {282,3800,5,5,1,1,1,23,1,1,18,0}, {283,3819,51,5,3,3,3,23,1,1,19,0},
    {284,3839,51,5,3,3,3,23,1,1,19,0}, {285,3859,118,5,5,5,5,23,1,1,29,0},
    {286,3889,118,5,5,5,5,23,1,1,30,0}, {287,3920,118,5,5,5,5,23,0,0,21,0},
    {288,3942,118,5,5,5,5,23,0,0,22,0}, {291,3965,51,4,4,4,4,22,1,1,15,0},
    {292,3981,133,4,11,10,11,22,1,1,15,0}, {293,3997,119,4,5,5,5,22,1,1,31,0},
    {294,4029,119,4,5,5,5,22,1,1,33,0}, {295,4063,51,4,4,4,4,22,1,1,24,0},
    {296,4088,51,4,4,4,4,22,1,1,41,0}, {297,4130,5,4,1,1,1,22,0,0,13,0},
    {298,4144,5,4,1,1,1,22,0,0,14,0}, {299,4159,0,4,0,0,0,22,1,1,17,0},
    {300,4177,5,4,1,1,1,22,1,1,14,0}, {301,4192,35,4,2,2,2,22,0,0,20,0},
    {302,4213,51,4,3,3,3,22,0,0,27,0}, {303,4241,0,4,0,0,0,22,1,1,17,0},
    {304,4259,51,4,3,3,3,22,1,1,14,0}, {305,4274,75,20,3,2,2,10,1,1,30,4},
    {306,4305,78,20,3,3,2,10,1,1,30,4}, {307,4336,81,20,4,3,3,10,1,1,34,8},
    {308,4371,85,20,4,4,3,10,1,1,34,8}, {309,4406,75,21,3,2,2,10,1,1,34,4},
    {310,4441,78,21,3,3,2,10,1,1,34,4}, {311,4476,81,21,4,3,3,10,1,1,38,8},
    {312,4515,85,21,4,4,3,10,1,1,38,8}, {313,4554,75,20,3,2,2,10,1,1,18,4},
    {314,4573,81,20,4,3,3,10,1,1,19,8}, {315,4593,81,20,4,3,3,10,1,1,23,8},
    {316,4617,5,20,1,1,1,10,1,1,27,0}, {317,4645,0,0,0,0,0,2,0,0,8,0},
    {318,4654,92,3,3,3,3,18,1,1,22,0}, {319,4677,92,3,3,3,3,18,0,0,17,0},
    {320,4695,75,20,3,2,2,10,1,1,17,4}, {321,4713,5,22,1,1,1,1,1,1,8,0},
    {322,4722,0,23,0,0,0,6,0,1,17,0}, {323,4740,29,23,3,3,0,23,1,1,21,7},
    {324,4762,5,23,1,1,1,23,1,1,27,0}, {325,4790,119,24,5,5,5,22,1,1,36,0},
    {326,4827,51,24,4,4,4,22,1,1,26,0}, {327,4854,0,25,0,0,0,6,0,1,18,0},
    {328,4873,5,25,1,1,1,20,1,1,24,0}, {329,4898,92,25,3,3,3,20,0,0,20,0},
    {330,4919,0,26,1,1,0,2,0,0,17,1}, {331,4937,22,27,2,2,1,5,0,0,17,2},
    {332,4955,65,28,2,2,1,3,0,0,12,2}, {333,4968,89,29,1,1,1,24,1,1,22,0},
    {334,4991,118,30,2,2,2,24,1,1,20,0}, {335,5012,118,30,2,2,2,24,1,1,20,0},
    {336,5033,118,30,2,2,2,24,1,1,25,0}, {337,5059,118,31,3,3,3,24,1,1,26,0},
    {338,5086,118,31,2,2,2,24,1,1,31,0}, {339,5118,118,31,2,2,2,24,1,1,23,0},
    {340,5142,118,31,2,2,2,24,1,1,30,0}, {341,5173,118,31,3,3,3,24,1,1,33,0},
    {342,5207,124,31,3,3,1,24,1,1,31,2}, {343,5239,118,31,2,2,2,24,1,1,30,0},
    {344,5270,118,31,2,2,2,24,1,1,30,0}, {345,5301,118,32,3,3,3,24,1,1,24,0},
    {346,5326,118,32,3,3,3,24,1,1,27,0}, {347,5354,118,33,3,3,3,24,1,1,26,0},
    {348,5381,118,33,3,3,3,24,1,1,28,0}, {349,5410,144,34,4,3,1,24,1,1,21,2},
    {350,5432,144,34,4,3,1,24,1,1,21,2}, {351,5454,144,34,4,3,1,24,1,1,21,2},
    {352,5476,144,34,4,3,1,24,1,1,21,2}, {353,5498,144,34,4,3,1,24,1,1,21,2},
    {354,5520,144,34,4,3,1,24,1,1,21,2}, {355,5542,144,34,4,3,1,24,1,1,21,2},
    {356,5564,144,34,4,3,1,24,1,1,21,2}, {357,5586,144,34,4,3,1,24,1,1,21,2},
    {358,5608,144,34,4,3,1,24,1,1,21,2}, {359,5630,144,34,4,3,1,24,1,1,27,2},
    {360,5658,144,34,4,3,1,24,1,1,26,2}, {361,5685,144,34,4,3,1,24,1,1,27,2},
    {362,5713,144,34,4,3,1,24,1,1,27,2}, {363,5741,144,34,4,3,1,24,1,1,26,2},
    {364,5768,144,34,4,3,1,24,1,1,27,2}, {365,5796,118,35,3,3,3,24,1,1,30,0},
    {366,5827,118,35,3,3,3,24,1,1,25,0}, {400,5853,5,36,1,1,1,12,1,1,13,0},
    {401,5867,35,36,2,2,2,8,1,1,10,0}, {402,5878,35,36,2,2,2,8,1,1,13,0},
    {403,5892,35,37,2,2,2,8,1,1,9,0}, {4160,5902,146,38,2,1,2,10,1,1,24,0},
    {4161,5927,3,39,1,0,1,10,1,1,24,0}, {4162,5952,3,40,1,0,1,10,1,1,26,0},
    {4163,5979,148,41,3,1,3,6,0,1,15,0}, {4164,5995,151,41,3,2,2,25,1,1,15,4},
    {4165,6011,154,41,4,3,3,25,0,0,16,8}, {4166,6028,35,41,2,2,2,25,1,1,20,0},
    {4181,6049,2,42,1,1,0,26,1,1,18,1}, {4182,6068,19,42,3,2,1,26,0,0,20,2},
    {4183,6089,0,42,0,0,0,26,1,1,10,0}, {4184,6100,39,42,2,1,2,26,1,1,15,0},
    {4185,6116,38,42,3,2,3,26,0,0,19,0}, {4186,6136,0,42,0,0,0,26,0,0,13,0},
    {4190,6150,158,42,2,1,0,6,0,1,14,1}, {4416,6165,0,43,0,0,0,17,0,0,21,0},
    {4417,6187,37,44,1,1,0,6,0,1,23,1}, {4418,6211,160,44,3,1,0,8,1,1,20,1},
    {4419,6232,38,44,3,2,3,8,1,1,23,0}, {4420,6256,38,44,3,2,3,8,1,1,31,0},
    {4421,6288,5,45,1,1,1,21,1,1,19,0}, {4422,6308,5,45,1,1,1,21,1,1,28,0},
    {4423,6337,140,44,4,3,4,8,1,1,26,0}, {4424,6364,140,44,4,3,4,8,1,1,34,0},
    {4425,6399,163,44,3,3,2,8,1,1,23,4}, {4426,6423,166,44,5,2,5,8,0,0,20,0},
    {4427,6444,51,46,3,3,3,13,1,1,8,0}, {4428,6453,5,47,1,1,1,21,1,1,16,0},
    {4429,6470,5,47,1,1,1,21,1,1,16,0}, {4430,6487,5,47,1,1,1,21,1,1,21,0},
    {4431,6509,171,48,4,3,4,21,1,1,26,0}, {4432,6536,35,45,2,2,2,21,1,1,27,0},
    {4433,6564,13,49,3,2,1,4,1,1,27,2}, {4434,6592,175,44,9,7,7,21,1,1,26,384},
    {4445,6619,126,50,11,11,11,27,0,0,13,0}, {4446,6633,35,50,2,2,2,27,0,0,20,0},
    {4447,6654,5,51,1,1,1,27,1,1,36,0}, {4448,6691,0,50,0,0,0,27,0,0,23,0},
    {4449,6715,0,50,0,0,0,27,0,0,17,0}, {4450,6743,184,52,3,2,2,13,1,1,6,4},
    {4451,6760,184,52,3,2,2,13,1,1,6,4}, {4452,6778,184,52,3,2,2,13,1,1,7,4},
    {4453,6802,187,52,4,3,3,13,1,1,12,8}, {4454,6831,187,52,4,3,3,13,1,1,12,8},
    {4455,6861,187,52,4,3,3,13,1,1,13,8}, {4456,6875,191,53,5,5,5,6,0,1,26,0},
    {4457,6902,196,53,4,2,3,8,1,1,26,8}, {4458,6929,195,53,5,3,4,8,0,0,27,16},
    {4459,6957,200,53,4,3,3,13,1,1,28,8}, {4460,6986,5,53,1,1,1,1,1,1,28,0},
    {4461,7015,5,54,1,1,1,7,1,1,31,0}, {4462,7047,5,54,1,1,1,7,1,1,35,0},
    {4463,7083,5,54,1,1,1,12,1,1,32,0}, {4472,7116,0,55,0,0,0,6,0,1,17,0},
    {4473,7134,126,55,8,8,8,27,0,0,23,0}, {4474,7158,5,55,1,1,1,27,0,0,22,0},
    {4475,7181,35,55,2,2,2,27,0,0,33,0}, {4476,7215,5,55,1,1,1,27,0,0,32,0},
    {4477,7248,5,55,1,1,1,27,1,1,20,0}, {4479,7269,35,55,2,2,2,27,1,1,32,0},
    {4480,7302,51,56,3,3,3,10,1,1,25,0}, {4481,7328,51,57,3,3,3,10,1,1,20,0},
    {4482,7349,119,58,5,5,5,10,1,1,24,0}, {4483,7374,119,58,5,5,5,10,1,1,24,0},
    {4497,7399,5,59,1,1,1,11,1,1,18,0}, {4500,7418,119,60,5,5,5,10,1,1,30,0},
    {4501,7449,119,60,5,5,5,10,1,1,30,0}, {4502,7480,119,60,5,5,5,10,1,1,30,0},
    {4503,7511,119,60,5,5,5,10,1,1,30,0}, {4540,7542,5,59,1,1,1,12,1,1,31,0},
    {4541,7574,5,59,1,1,1,12,1,1,29,0}, {4542,7604,35,59,2,2,2,12,1,1,21,0},
    {5000,7626,124,61,3,3,1,21,1,1,24,2}, {5001,7651,124,61,3,3,1,21,1,1,24,2},
    {5002,7676,124,61,3,3,1,21,1,1,24,2}, {5003,7701,124,61,3,3,1,21,1,1,24,2},
    {5004,7726,124,61,3,3,1,21,1,1,24,2}, {5005,7751,124,61,3,3,1,21,1,1,24,2},
    {5006,7776,124,61,3,3,1,21,1,1,24,2}, {5007,7801,124,61,3,3,1,21,1,1,24,2},
    {5011,7826,35,62,2,2,2,27,1,1,22,0}, {5012,7849,51,62,3,3,3,27,1,1,18,0},
    {5056,7868,89,63,1,1,1,27,1,1,14,0}, {5074,7883,118,64,3,3,3,27,1,1,26,0},
    {5075,7910,5,64,1,1,1,27,0,0,25,0}, {5076,7936,5,64,1,1,1,27,0,1,26,0},
    {5078,7963,5,64,1,1,1,27,1,1,30,0}, {5090,7994,5,64,1,1,1,27,1,1,28,0},
    {5101,8023,35,64,2,2,2,27,1,1,24,0}, {5103,8048,0,64,1,1,0,27,0,1,20,1},
    {5104,8069,0,64,1,1,0,27,0,1,24,1}, {5110,8094,5,65,1,1,1,24,1,1,27,0},
    {5111,8122,5,65,1,1,1,24,1,1,27,0}, {5115,8150,37,66,1,1,0,6,0,1,15,1},
    {5119,8166,5,66,1,1,1,8,1,1,18,0}, {5121,8185,35,67,2,2,2,17,0,0,10,0},
    {5126,8196,51,66,4,4,4,8,1,1,29,0}, {5127,8226,67,66,3,3,1,3,0,0,21,6},
    {5129,8248,5,66,1,1,1,7,1,1,19,0}, {5147,8268,74,68,1,0,0,7,1,1,17,65535},
    {5148,8286,74,68,1,0,0,7,1,1,21,65535}, {5158,8308,0,69,0,0,0,1,1,1,11,0},
    {5159,8320,5,69,1,1,1,1,1,1,11,0}, {5249,8332,126,70,14,14,14,27,0,0,28,0},
    {5250,8361,126,70,13,13,13,27,0,0,37,0}, {5251,8399,126,70,7,7,7,27,0,0,29,0},
    {5252,8429,5,71,1,1,1,27,1,1,29,0}, {5253,8459,5,71,1,1,1,27,1,1,29,0},
    {5254,8489,5,71,1,1,1,27,1,1,34,0}, {5255,8524,5,71,1,1,1,27,1,1,31,0},
    {5256,8556,126,70,13,13,13,27,0,0,27,0}, {5257,8584,5,71,1,1,1,27,1,1,40,0},
    {5258,8625,5,71,1,1,1,27,1,1,45,0}, {5259,8671,5,71,1,1,1,27,0,0,24,0},
    {5260,8696,126,71,12,12,12,27,0,0,21,0}, {5261,8718,126,71,13,13,13,27,0,0,22,0},
    {5262,8741,126,71,12,12,12,27,0,0,31,0}, {5263,8773,126,71,6,6,6,27,0,0,23,0},
    {5264,8797,35,71,2,2,2,27,0,0,26,0}, {5265,8824,5,71,1,1,1,27,1,1,27,0},
    {5266,8852,35,71,2,2,2,27,0,0,26,0}, {5267,8879,5,71,1,1,1,27,1,1,23,0},
    {5268,8903,5,71,1,1,1,27,1,1,30,0}, {5269,8934,5,71,1,1,1,27,1,1,29,0},
    {5270,8964,5,71,1,1,1,27,1,1,26,0}, {5271,8991,5,71,1,1,1,27,1,1,35,0},
    {5272,9027,5,71,1,1,1,27,1,1,33,0}, {5273,9061,5,71,1,1,1,27,1,1,30,0},
    {5274,9092,5,71,1,1,1,27,1,1,23,0}, {5275,9116,5,71,1,1,1,27,1,1,23,0},
    {5276,9140,5,71,1,1,1,27,1,1,20,0}, {5277,9161,5,71,1,1,1,27,1,1,18,0},
    {5278,9180,5,71,1,1,1,27,1,1,19,0}, {5279,9200,148,71,3,1,3,27,0,0,30,0},
    {5280,9231,35,71,2,2,2,27,0,0,25,0}, {5281,9257,0,71,0,0,0,6,0,1,17,0},
    {5283,9275,204,72,5,4,4,10,1,1,24,16}, {5288,9326,35,73,2,2,2,6,0,1,17,0},
    {5289,9344,209,74,11,9,10,27,1,1,30,1024}, {5290,9375,212,75,7,6,7,27,0,0,43,0},
    {5291,9419,51,75,3,3,3,27,0,0,40,0}, {5292,9460,220,74,14,12,13,27,1,1,33,8192},
    {5293,9494,5,76,1,1,1,11,1,1,28,0}, {5294,9523,195,77,4,3,4,27,0,0,18,0},
    {5295,9542,35,77,2,2,2,27,0,0,19,0}, {5296,9591,5,78,1,1,1,24,1,1,29,0},
    {5299,9621,35,79,2,2,2,27,0,0,34,0}, {5300,9656,119,80,5,5,5,27,1,1,36,0},
    {5301,9693,119,80,5,5,5,27,1,1,39,0}, {5302,9733,53,74,3,2,2,8,1,1,25,4},
    {5303,9759,52,74,4,3,3,8,0,0,26,8}, {5304,9786,51,81,4,4,4,27,0,0,29,0},
    {5305,9816,126,81,7,7,7,27,0,0,24,0}, {5306,9841,126,82,8,8,8,27,0,0,30,0},
    {5307,9872,5,81,1,1,1,27,1,1,52,0}, {5308,9925,5,81,1,1,1,27,1,1,25,0},
    {5309,9951,35,81,2,2,2,27,0,0,46,0}, {5310,9998,166,81,4,2,4,27,0,0,34,0},
    {5311,10033,234,81,14,12,14,27,0,0,33,0}, {5312,10067,248,82,15,13,15,27,0,0,39,0},
    {5313,10107,0,81,0,0,0,6,0,1,18,0}, {5314,10126,35,81,2,2,2,27,0,0,26,0},
    {5315,10153,148,81,3,1,3,27,0,0,31,0}, {5316,10185,126,81,12,12,12,27,0,0,22,0},
    {5317,10208,126,82,13,13,13,27,0,0,28,0}, {5318,10237,5,81,1,1,1,27,0,0,25,0},
    {5319,10263,35,81,2,2,2,27,0,0,27,0}, {5320,10291,5,82,1,1,1,27,1,1,28,0},
    {5321,10320,35,81,2,2,2,27,0,0,27,0}, {5322,10348,5,81,1,1,1,27,1,1,24,0},
    {5323,10373,5,81,1,1,1,27,1,1,31,0}, {5324,10405,5,81,1,1,1,27,1,1,30,0},
    {5325,10436,5,81,1,1,1,27,1,1,27,0}, {5326,10464,5,81,1,1,1,27,1,1,36,0},
    {5327,10501,5,81,1,1,1,27,1,1,32,0}, {5328,10534,5,81,1,1,1,27,1,1,35,0},
    {5329,10570,5,81,1,1,1,27,1,1,34,0}, {5330,10605,5,81,1,1,1,27,1,1,31,0},
    {5331,10637,5,81,1,1,1,27,1,1,30,0}, {5332,10668,5,81,1,1,1,27,1,1,30,0},
    {5333,10699,5,81,1,1,1,27,1,1,24,0}, {5334,10747,35,83,2,2,2,27,1,1,23,0},
    {5335,10771,0,84,0,0,0,27,0,0,22,0}, {5336,10794,0,84,0,0,0,27,0,0,16,0},
    {5337,10811,126,84,11,11,11,27,0,0,9,0}, {5338,10821,126,85,12,12,12,27,0,0,15,0},
    {5339,10837,126,85,12,12,12,27,0,0,18,0}, {5340,10856,35,86,2,2,2,27,1,1,51,0},
    {5341,10938,0,87,0,0,0,6,0,1,30,0}, {5344,10969,35,84,2,2,2,27,0,0,19,0},
    {5345,11014,35,88,2,2,2,27,1,1,36,0}, {5346,11051,5,88,1,1,1,27,1,1,25,0},
    {5347,11077,5,81,1,1,1,27,1,1,24,0}, {5348,11102,5,81,1,1,1,27,1,1,46,0},
    {5349,11149,5,81,1,1,1,27,1,1,41,0}, {5350,11191,5,81,1,1,1,27,1,1,21,0},
    {5351,11213,5,81,1,1,1,27,1,1,19,0}, {5352,11233,5,81,1,1,1,27,1,1,20,0},
    {5358,11254,191,89,4,4,4,6,0,1,25,0}, {5359,11280,52,89,4,3,3,27,1,1,25,8},
    {5360,11306,51,89,5,4,4,27,0,0,26,16}, {5361,11333,51,89,3,3,3,27,1,1,27,0},
    {5362,11361,5,89,1,1,1,27,1,1,27,0}, {5364,11389,0,90,0,0,0,27,0,0,29,0},
    {5365,11419,0,90,0,0,0,27,0,0,27,0}, {5366,11447,263,91,3,3,1,13,1,1,27,2},
    {5367,11475,266,92,5,5,3,8,1,1,31,24}, {5368,11507,266,92,5,5,3,8,0,0,32,24},
    {5369,11540,38,93,3,2,3,9,1,1,33,0}, {5370,11574,35,94,2,2,2,6,0,1,20,0},
    {5371,11595,38,94,3,2,3,6,0,1,18,0}, {5372,11614,0,94,0,0,0,27,1,1,22,0},
    {5373,11637,39,94,2,1,2,27,1,1,28,0}, {5374,11666,39,94,2,1,2,27,1,1,25,0},
    {5375,11692,39,94,2,1,2,27,1,1,21,0}, {5376,11714,35,94,2,2,2,27,1,1,29,0},
    {5377,11744,0,94,0,0,0,27,1,1,20,0}, {5378,11765,39,94,2,1,2,27,1,1,26,0},
    {5379,11792,39,94,2,1,2,27,1,1,23,0}, {5380,11846,0,95,0,0,0,17,0,0,26,0},
    {5381,11873,0,96,0,0,0,27,1,1,23,0}, {5382,11897,119,94,5,5,5,27,1,1,21,0},
    {5384,11919,39,94,2,1,2,27,1,1,28,0}, {5390,11948,5,76,1,1,1,11,1,1,30,0},
    {5391,11979,5,97,1,1,1,27,1,1,19,0}, {5392,11999,5,97,1,1,1,27,1,1,21,0},
    {5393,12021,5,97,1,1,1,27,1,1,19,0}, {5394,12041,5,97,1,1,1,27,1,1,21,0},
    {5395,12063,5,97,1,1,1,27,1,1,26,0}, {5396,12090,5,97,1,1,1,27,1,1,26,0},
    {5397,12117,2,97,1,1,0,27,0,0,30,1}, {5398,12148,271,98,5,4,4,8,1,1,18,16},
    {5427,12167,35,99,2,2,2,27,1,1,41,0}, {5428,12209,35,99,2,2,2,27,1,1,39,0},
    {5429,12249,35,100,2,2,2,27,1,1,39,0}, {5430,12289,35,100,2,2,2,27,1,1,35,0},
    {5431,12325,35,100,2,2,2,27,1,1,38,0}, {5432,12364,5,99,1,1,1,27,1,1,30,0},
    {5433,12395,5,99,1,1,1,27,1,1,28,0}, {5434,12424,5,100,1,1,1,27,1,1,28,0},
    {5435,12453,5,100,1,1,1,27,1,1,24,0}, {5436,12478,5,99,1,1,1,27,1,1,24,0},
    {5437,12503,5,100,1,1,1,27,1,1,21,0}, {5438,12525,35,99,2,2,2,27,1,1,23,0},
    {5439,12549,35,100,2,2,2,27,1,1,20,0}, {5571,12570,35,101,2,2,2,21,1,1,22,0},
    {5572,12593,51,101,3,3,3,21,1,1,26,0}, {5573,12620,51,101,3,3,3,21,1,1,24,0},
    {5574,12645,35,101,2,2,2,21,1,1,25,0}, {5575,12671,5,102,1,1,1,21,1,1,24,0},
    {5576,12696,35,102,2,2,2,21,0,0,25,0}, {5577,12722,35,103,2,2,2,21,1,1,29,0},
    {5578,12752,51,103,3,3,3,21,0,0,30,0}, {5580,12783,51,104,4,4,4,21,1,1,34,0},
    {5581,12818,119,104,5,5,5,21,0,0,35,0}, {5585,12854,5,105,1,1,1,27,1,1,25,0},
    {5586,12880,5,105,1,1,1,27,1,1,26,0}, {5587,12907,35,105,2,2,2,27,1,1,14,0},
    {5588,12922,35,105,2,2,2,27,1,1,14,0}, {5589,12937,35,105,2,2,2,27,1,1,14,0},
    {5590,12952,35,105,2,2,2,27,1,1,14,0}, {5591,12967,35,105,2,2,2,27,1,1,15,0},
    {5592,12983,35,105,2,2,2,27,1,1,15,0}, {5593,12999,35,105,2,2,2,27,1,1,22,0},
    {5594,13022,35,105,2,2,2,27,1,1,22,0}, {5595,13045,35,105,2,2,2,27,1,1,14,0},
    {5596,13060,35,105,2,2,2,27,1,1,14,0}, {5597,13075,35,105,2,2,2,27,1,1,16,0},
    {5598,13092,35,105,2,2,2,27,1,1,16,0}, {5600,13109,5,106,1,1,1,0,1,1,30,0},
    {5601,13140,15,106,1,0,1,0,1,1,26,0}, {5609,13167,0,107,1,1,0,0,0,1,16,1},
    {5610,13184,276,107,4,4,2,0,1,1,10,12}, {5611,13195,39,107,2,1,2,0,1,1,14,0},
    {5614,13210,92,108,4,4,4,18,1,1,15,0}, {5615,13226,92,108,4,4,4,18,1,1,15,0},
    {5630,13242,5,109,1,1,1,1,0,0,15,0}, {5631,13258,35,109,2,2,2,1,1,1,11,0},
    {5632,13293,65,110,2,2,1,3,0,0,16,2}, {5633,13339,67,110,3,3,1,3,0,0,22,6},
    {5699,13362,35,111,2,2,2,0,1,1,15,0}, {5700,13378,5,111,1,1,1,0,0,1,19,0},
    {5701,13398,0,111,0,0,0,0,0,1,24,0}, {5702,13423,0,111,0,0,0,0,0,1,24,0},
    {5703,13448,0,111,0,0,0,0,0,1,24,0}, {5704,13473,0,111,0,0,0,0,0,1,24,0},
    {5705,13498,0,111,0,0,0,0,0,1,23,0}, {5706,13522,0,111,0,0,0,0,0,1,23,0},
    {5707,13546,0,111,0,0,0,0,0,1,47,0}, {5708,13594,0,111,0,0,0,0,0,1,45,0},
    {5709,13640,0,111,0,0,0,0,0,1,40,0}, {5710,13681,0,111,0,0,0,0,0,1,38,0},
    {5711,13720,0,111,0,0,0,0,0,1,23,0}, {5712,13744,0,111,0,0,0,0,0,1,23,0},
    {5713,13768,35,111,2,2,2,0,1,1,61,0}, {5714,13830,35,111,2,2,2,0,1,1,54,0},
    {5715,13885,35,111,2,2,2,0,1,1,48,0}, {5716,13934,35,111,2,2,2,0,1,1,41,0},
    {5717,13976,35,111,2,2,2,0,1,1,52,0}, {5718,14029,35,111,2,2,2,0,1,1,45,0},
    {5719,14075,35,112,2,2,2,0,1,1,52,0}, {5720,14128,35,111,2,2,2,0,1,1,57,0},
    {5721,14186,0,111,0,0,0,0,1,1,51,0}, {5722,14238,0,111,0,0,0,0,1,1,53,0},
    {5723,14292,0,111,0,0,0,0,1,1,50,0}, {5724,14343,51,111,4,4,4,0,1,1,48,0},
    {5725,14392,35,112,2,2,2,0,1,1,51,0}, {5726,14444,0,112,0,0,0,0,1,1,52,0},
    {5727,14497,0,113,0,0,0,0,1,1,57,0}, {5728,14555,5,111,1,1,1,0,1,1,34,0},
    {5729,14590,35,111,2,2,2,0,1,1,53,0}, {5730,14644,35,111,2,2,2,0,1,1,62,0},
    {5731,14707,51,111,3,3,3,0,1,1,62,0}, {5732,14770,5,111,1,1,1,0,1,1,40,0},
    {5733,14811,5,111,1,1,1,0,1,1,39,0}, {5734,14851,5,111,1,1,1,0,1,1,40,0},
    {5735,14892,5,111,1,1,1,0,1,1,39,0}, {5736,14932,5,111,1,1,1,0,1,1,40,0},
    {5737,14973,5,111,1,1,1,0,1,1,39,0}, {5738,15013,5,111,1,1,1,0,1,1,37,0},
    {5739,15051,5,111,1,1,1,0,1,1,40,0}, {5740,15092,5,111,1,1,1,0,1,1,44,0},
    {5741,15137,5,111,1,1,1,0,1,1,39,0}, {5742,15177,5,111,1,1,1,0,1,1,39,0},
    {5743,15217,5,111,1,1,1,0,1,1,39,0}, {5744,15257,5,111,1,1,1,0,1,1,46,0},
    {5745,15304,5,111,1,1,1,0,1,1,41,0}, {5746,15346,51,111,3,3,3,0,1,1,63,0},
    {5747,15410,51,111,3,3,3,0,1,1,31,0}, {5748,15442,51,111,3,3,3,0,1,1,39,0},
    {5749,15482,51,111,4,4,4,0,1,1,37,0}, {5750,15520,35,111,2,2,2,0,1,1,34,0},
    {5751,15555,51,111,4,4,4,0,1,1,36,0}, {5752,15592,5,111,1,1,1,0,1,1,40,0},
    {5753,15633,35,111,2,2,2,0,1,1,44,0}, {5754,15678,5,111,1,1,1,0,1,1,48,0},
    {5755,15727,35,111,2,2,2,0,1,1,55,0}, {5756,15783,35,111,2,2,2,0,1,1,35,0},
    {5757,15819,51,111,3,3,3,0,1,1,48,0}, {5758,15868,51,111,4,4,4,0,1,1,46,0},
    {5759,15915,51,111,4,4,4,0,1,1,56,0}, {5760,15972,119,111,5,5,5,0,1,1,54,0},
    {5761,16027,51,111,3,3,3,0,1,1,57,0}, {5762,16085,51,111,4,4,4,0,1,1,55,0},
    {5763,16141,51,111,4,4,4,0,1,1,59,0}, {5764,16201,119,111,5,5,5,0,1,1,57,0},
    {5765,16259,5,111,1,1,1,0,1,1,39,0}, {5766,16299,5,111,1,1,1,0,1,1,47,0},
    {5767,16347,5,111,1,1,1,0,1,1,45,0}, {5768,16393,5,111,1,1,1,0,1,1,50,0},
    {5769,16444,5,111,1,1,1,0,1,1,48,0}, {5770,16493,35,111,2,2,2,0,1,1,71,0},
    {5771,16565,35,111,2,2,2,0,1,1,69,0}, {5772,16635,35,111,2,2,2,0,1,1,70,0},
    {5773,16706,51,111,3,3,3,0,1,1,69,0}, {5774,16776,51,111,3,3,3,0,1,1,67,0},
    {5775,16844,51,111,3,3,3,0,1,1,68,0}, {5776,16913,35,111,2,2,2,0,1,1,37,0},
    {5777,16951,5,111,1,1,1,0,1,1,49,0}, {5778,17001,5,111,1,1,1,0,1,1,60,0},
    {5779,17062,5,111,1,1,1,0,1,1,59,0}, {5780,17122,5,111,1,1,1,0,1,1,57,0},
    {5781,17180,126,111,7,7,7,0,1,1,31,0}, {5782,17212,126,111,8,8,8,0,1,1,31,0},
    {5783,17244,5,111,1,1,1,0,1,1,40,0}, {5784,17285,5,111,1,1,1,0,1,1,47,0},
    {5785,17333,5,111,1,1,1,0,1,1,44,0}, {5786,17378,51,111,3,3,3,0,1,1,48,0},
    {5787,17427,51,111,4,4,4,0,1,1,46,0}, {5788,17474,51,111,3,3,3,0,1,1,47,0},
    {5789,17522,51,111,4,4,4,0,1,1,57,0}, {5790,17580,5,111,1,1,1,0,1,1,39,0},
    {5791,17620,5,111,1,1,1,0,1,1,31,0}, {5792,17652,126,111,6,6,6,0,1,1,33,0},
    {5793,17686,126,112,8,8,8,0,1,1,37,0}, {5794,17724,126,113,11,11,11,0,1,1,43,0},
    {5795,17768,35,111,2,2,2,0,1,1,40,0}, {5796,17809,5,111,1,1,1,0,1,1,40,0},
    {5797,17850,35,111,2,2,2,0,1,1,45,0}, {5798,17896,51,112,4,4,4,0,1,1,49,0},
    {5799,17946,35,113,2,2,2,0,1,1,51,0}, {5800,17998,5,111,1,1,1,0,1,1,44,0},
    {5801,18043,35,111,2,2,2,0,1,1,49,0}, {5802,18093,35,111,2,2,2,0,1,1,44,0},
    {5803,18138,35,112,2,2,2,0,1,1,32,0}, {5804,18171,51,111,3,3,3,0,1,1,48,0},
    {5805,18220,51,111,4,4,4,0,1,1,46,0}, {5806,18267,51,111,3,3,3,0,1,1,47,0},
    {5807,18315,51,111,4,4,4,0,1,1,57,0}, {5808,18373,5,111,1,1,1,0,1,1,39,0},
    {5809,18413,5,112,1,1,1,0,1,1,36,0}, {5810,18450,5,112,1,1,1,0,1,1,45,0},
    {5811,18496,5,111,1,1,1,0,1,1,47,0}, {5812,18544,5,112,1,1,1,0,1,1,42,0},
    {5813,18587,5,113,1,1,1,0,1,1,37,0}, {5814,18625,5,112,1,1,1,0,1,1,51,0},
    {5815,18677,5,112,1,1,1,0,1,1,49,0}, {5816,18727,5,111,1,1,1,0,1,1,36,0},
    {5818,18764,5,114,1,1,1,8,1,1,26,0}, {5819,18791,0,114,0,0,0,8,1,1,17,0},
    {5820,18809,5,114,1,1,1,8,0,0,20,0}, {5840,18860,280,115,6,6,1,0,1,1,30,62},
    {5841,18917,280,115,6,6,1,0,1,1,26,62}, {5842,18977,280,115,6,6,1,0,1,1,33,62},
    {5843,19042,280,115,6,6,1,0,1,1,31,62}, {5846,19099,286,115,8,8,1,0,1,1,25,250},
    {5847,19150,286,115,8,8,1,0,1,1,25,250}, {5848,19201,286,115,8,8,1,0,1,1,25,250},
    {5849,19252,286,115,8,8,1,0,1,1,25,250}, {5850,19302,286,115,4,4,1,0,1,1,24,10},
    {5851,19351,286,115,4,4,1,0,1,1,24,10}, {5852,19400,286,115,4,4,1,0,1,1,24,10},
    {5853,19449,286,115,4,4,1,0,1,1,24,10}, {5854,19498,286,115,4,4,1,0,1,1,24,10},
    {5855,19550,280,115,6,6,1,0,1,1,27,62}, {5856,19605,280,115,6,6,1,0,1,1,27,62},
    {5857,19659,280,115,6,6,1,0,1,1,26,62}, {5858,19713,286,115,8,8,1,0,1,1,27,250},
    {5859,19767,280,115,6,6,1,0,1,1,26,62}, {5860,19794,280,115,6,6,1,0,1,1,24,62},
    {5861,19819,280,115,6,6,1,0,1,1,25,62}, {5862,19845,280,115,6,6,1,0,1,1,26,62},
    {5863,19872,280,115,6,6,1,0,1,1,26,62}, {5864,19899,280,115,6,6,1,0,1,1,24,62},
    {5865,19924,280,115,6,6,1,0,1,1,25,62}, {5866,19950,280,115,6,6,1,0,1,1,26,62},
    {5867,19977,280,115,6,6,1,0,1,1,26,62}, {5868,20004,280,115,6,6,1,0,1,1,24,62},
    {5869,20029,280,115,6,6,1,0,1,1,24,62}, {5870,20054,280,115,6,6,1,0,1,1,27,62},
    {5871,20082,280,115,6,6,1,0,1,1,26,62}, {5872,20109,280,115,6,6,1,0,1,1,26,62},
    {5873,20136,280,115,6,6,1,0,1,1,25,62}, {5874,20162,280,115,6,6,1,0,1,1,27,62},
    {5875,20190,280,115,6,6,1,0,1,1,25,62}, {5876,20216,280,115,6,6,1,0,1,1,27,62},
    {5877,20244,280,115,6,6,1,0,1,1,25,62}, {5878,20270,280,115,6,6,1,0,1,1,27,62},
    {5879,20298,286,115,8,8,1,0,1,1,26,250}, {5880,20325,286,115,8,8,1,0,1,1,24,250},
    {5881,20350,286,115,8,8,1,0,1,1,25,250}, {5882,20376,286,115,8,8,1,0,1,1,25,250},
    {5887,20402,74,116,1,0,0,27,0,0,18,65535}, {5911,20421,3,117,1,0,1,0,0,1,22,0},
    {5912,20444,146,117,2,1,2,0,0,1,21,0}, {5913,20466,15,117,1,0,1,0,0,1,25,0},
    {5923,20509,280,118,6,6,1,0,1,1,17,62}, {5924,20545,280,118,6,6,1,0,1,1,18,62},
    {5925,20582,280,118,6,6,1,0,1,1,18,62}, {5926,20617,280,118,6,6,1,0,1,1,16,62},
    {5927,20650,280,118,6,6,1,0,1,1,16,62}, {5928,20686,280,118,6,6,1,0,1,1,19,62},
    {5929,20724,280,118,6,6,1,0,1,1,18,62}, {5930,20761,280,118,6,6,1,0,1,1,18,62},
    {5931,20801,280,118,6,6,1,0,1,1,21,62}, {5932,20839,280,118,6,6,1,0,1,1,16,62},
    {5933,20872,280,118,6,6,1,0,1,1,16,62}, {5934,20920,5,119,1,1,1,0,1,1,31,0},
    {5938,20983,5,119,1,1,1,0,1,1,31,0}, {5946,21039,35,120,2,2,2,0,1,1,24,0},
    {5947,21089,35,120,2,2,2,0,1,1,25,0}, {5949,21130,5,121,1,1,1,0,1,1,15,0},
    {6016,21146,5,55,1,1,1,27,1,1,23,0}, {6017,21170,5,55,1,1,1,27,1,1,24,0},
    {6018,21195,35,55,2,2,2,27,1,1,29,0}, {6019,21225,35,55,2,2,2,27,1,1,47,0},
    {6020,21273,35,55,2,2,2,27,1,1,38,0}, {6021,21312,35,55,2,2,2,27,1,1,66,0},
    {6022,21379,35,55,2,2,2,27,1,1,41,0}, {6023,21421,35,55,2,2,2,27,1,1,42,0},
    {6024,21464,35,55,2,2,2,27,1,1,40,0}, {6025,21505,35,55,2,2,2,27,1,1,37,0},
    {6026,21543,5,55,1,1,1,27,1,1,47,0}, {6027,21591,35,55,2,2,2,27,1,1,46,0},
    {6028,21638,35,55,2,2,2,27,1,1,43,0}, {6029,21682,5,55,1,1,1,27,1,1,33,0},
    {6030,21716,5,55,1,1,1,27,1,1,30,0}, {6031,21747,35,55,2,2,2,27,1,1,41,0},
    {6032,21789,35,55,2,2,2,27,1,1,41,0}, {6035,21831,92,122,4,4,4,18,1,1,15,0},
    {6086,21847,41,123,1,1,0,6,0,1,24,1}, {6090,21872,15,124,1,0,1,6,0,0,26,0},
    {6091,21899,15,124,1,0,1,7,0,0,33,0}, {6092,21933,15,124,1,0,1,7,0,0,37,0},
    {6096,21971,15,124,1,0,1,12,1,1,34,0}, {6116,22006,5,125,1,1,1,11,1,1,21,0},
    {6117,22028,5,125,1,1,1,11,1,1,21,0}, {6142,22050,89,126,3,3,3,20,0,0,27,0},
    {6143,22078,89,126,3,3,3,20,0,0,25,0}, {6145,22104,5,127,1,1,1,1,1,1,20,0},
    {6163,22151,280,128,5,5,1,0,1,1,26,30}, {6164,22203,39,128,2,1,2,0,0,0,25,0},
    {6165,22252,5,128,1,1,1,0,1,1,23,0}, {6166,22303,5,128,1,1,1,0,0,0,27,0},
    {6199,22355,0,128,0,0,0,0,0,1,24,0}, {6221,22380,53,129,3,2,2,21,0,0,28,4},
    {6231,22409,126,130,10,10,10,21,0,0,26,0}, {6232,22436,126,131,10,10,10,21,0,0,35,0},
    {6233,22472,126,132,10,10,10,21,0,0,35,0}, {6234,22508,126,130,9,9,9,21,0,0,30,0},
    {6235,22539,126,130,10,10,10,21,0,0,27,0}, {6237,22567,294,133,5,4,4,21,1,1,39,16},
    {6242,22607,51,134,4,4,4,14,1,1,22,0}, {6244,22630,35,135,2,2,2,8,1,1,33,0},
    {6248,22664,5,136,2,2,1,4,0,0,27,2}, {6249,22692,299,136,5,4,1,5,0,0,28,10},
    {6250,22721,304,136,2,2,1,5,0,0,28,2}, {6251,22750,306,137,2,1,0,7,1,1,25,65535},
    {6252,22776,29,137,4,4,0,7,1,1,31,15}, {6253,22808,308,137,1,0,0,7,1,1,31,65535},
    {6254,22840,15,136,1,0,1,12,1,1,28,0}, {6401,22869,124,138,3,3,1,21,1,1,14,2},
    {6402,22884,124,138,3,3,1,21,1,1,14,2}, {6403,22899,124,138,3,3,1,21,1,1,20,2},
    {6404,22920,124,138,3,3,1,21,1,1,19,2}, {6405,22940,124,138,3,3,1,21,1,1,20,2},
    {6406,22961,124,138,3,3,1,21,1,1,20,2}, {6407,22982,124,138,3,3,1,21,1,1,19,2},
    {6408,23002,124,138,3,3,1,21,1,1,20,2}, {6426,23023,5,139,1,1,1,11,1,1,19,0},
    {6428,23043,164,140,4,4,1,8,1,1,19,2}, {6429,23063,163,140,4,4,2,8,0,0,20,4},
    {6529,23084,5,141,1,1,1,10,1,1,27,0}, {6530,23112,5,141,1,1,1,10,1,1,29,0},
    {6531,23142,5,141,1,1,1,10,1,1,34,0}, {6916,23177,51,142,3,3,3,27,1,1,20,0},
    {6917,23198,51,143,3,3,3,27,1,1,20,0}, {6918,23219,51,144,3,3,3,27,1,1,20,0},
    {1,23241,5,0,1,1,1,0,0,0,5,0}, {2,23247,5,0,1,1,1,0,0,0,9,0}, {3,23257,5,0,1,1,1,0,0,0,5,0},
    {4,23263,5,0,1,1,1,0,0,0,4,0}, {5,23268,5,0,1,1,1,0,0,0,4,0}, {6,23273,5,0,1,1,1,0,0,0,5,0},
    {7,23279,5,0,1,1,1,0,0,0,5,0}, {8,23285,5,0,1,1,1,0,0,0,5,0}, {9,23291,5,0,1,1,1,0,0,0,4,0},
    {10,23296,5,0,1,1,1,0,0,0,5,0}, {11,23302,5,0,1,1,1,0,0,0,7,0}, {12,23310,5,0,1,1,1,0,0,0,7,0},
    {13,23318,5,0,1,1,1,0,0,0,3,0}, {14,23322,5,0,1,1,1,0,0,0,3,0}, {15,23326,5,0,1,1,1,0,0,0,3,0},
    {16,23330,5,0,1,1,1,0,0,0,4,0}, {17,23335,5,0,1,1,1,0,0,0,4,0}, {18,23340,5,0,1,1,1,0,0,0,4,0},
    {19,23345,5,0,1,1,1,0,0,0,4,0}, {20,23350,5,0,1,1,1,0,0,0,4,0}, {21,23355,5,0,1,1,1,0,0,0,4,0},
    {22,23360,5,0,1,1,1,0,0,0,5,0}, {23,23366,5,0,1,1,1,0,0,0,5,0}, {24,23372,5,0,1,1,1,0,0,0,5,0},
    {25,23378,35,0,2,2,2,0,0,0,5,0}, {26,23384,35,0,2,2,2,0,0,0,3,0},
    {27,23388,5,0,1,1,1,0,0,0,3,0}, {28,23392,5,0,1,1,1,0,0,0,3,0}, {29,23396,5,0,1,1,1,0,0,0,4,0},
    {30,23401,5,0,1,1,1,0,0,0,4,0}, {31,23406,5,0,1,1,1,0,0,0,4,0}, {32,23411,5,0,1,1,1,0,0,0,11,0},
    {33,23423,5,0,1,1,1,0,0,0,11,0}, {34,23435,5,0,1,1,1,0,0,0,13,0},
    {35,23449,35,0,2,2,2,0,0,0,4,0}, {36,23454,5,0,1,1,1,0,0,0,10,0},
    {37,23465,35,0,2,2,2,0,0,0,4,0}, {38,23470,35,0,2,2,2,0,0,0,4,0},
    {39,23475,35,0,2,2,2,0,0,0,4,0}, {40,23480,35,0,2,2,2,0,0,0,4,0},
    {41,23485,35,0,2,2,2,0,0,0,4,0}, {42,23490,35,0,2,2,2,0,0,0,4,0},
    {43,23495,51,0,3,3,3,0,0,0,6,0}, {44,23502,51,0,3,3,3,0,0,0,6,0},
    {45,23509,51,0,3,3,3,0,0,0,6,0}, {46,23516,51,0,3,3,3,0,0,0,4,0},
    {47,23521,51,0,3,3,3,0,0,0,4,0}, {48,23526,35,0,2,2,2,0,0,0,4,0},
    {49,23531,51,0,3,3,3,0,0,0,10,0}, {50,23542,51,0,3,3,3,0,0,0,3,0},
    {51,23546,35,0,2,2,2,0,0,0,5,0}, {52,23552,5,0,1,1,1,0,0,0,11,0},
    {53,23564,35,0,2,2,2,0,0,0,5,0}, {54,23570,5,0,1,1,1,0,0,0,12,0},
    {55,23583,5,0,1,1,1,0,0,0,12,0}, {56,23596,5,0,1,1,1,0,0,0,13,0},
    {57,23610,5,0,1,1,1,0,0,0,13,0}, {58,23624,5,0,1,1,1,0,0,0,12,0},
    {59,23637,5,145,1,1,1,0,0,0,14,0}, {60,23652,5,0,1,1,1,0,0,0,15,0},
    {61,23668,5,0,1,1,1,0,0,0,15,0}, {62,23684,5,0,1,1,1,0,0,0,14,0},
    {63,23699,5,0,1,1,1,0,0,0,14,0}, {64,23714,5,0,1,1,1,0,0,0,14,0},
    {65,23729,5,145,1,1,1,0,0,0,16,0}, {66,23746,5,0,1,1,1,0,0,0,6,0},
    {67,23753,35,0,2,2,2,0,0,0,8,0}, {68,23762,35,0,2,2,2,0,0,0,5,0},
    {69,23768,5,0,1,1,1,0,0,0,9,0}, {70,23778,51,0,3,3,3,0,0,0,11,0},
    {71,23790,35,0,2,2,2,0,0,0,7,0}, {72,23798,51,0,3,3,3,0,0,0,7,0},
    {73,23806,5,0,1,1,1,0,0,0,8,0}, {74,23815,5,0,1,1,1,0,0,0,8,0}, {75,23824,5,0,1,1,1,0,0,0,8,0},
    {76,23833,5,146,1,1,1,0,0,0,21,0}, {77,23855,35,146,2,2,2,0,0,0,19,0},
    {78,23875,35,146,2,2,2,0,0,0,19,0}, {79,23895,35,0,2,2,2,0,0,0,4,0},
    {80,23900,35,0,2,2,2,0,0,0,4,0}, {81,23905,51,0,3,3,3,0,0,0,6,0}, {0,23925,5,0,1,1,1,0,0,0,4,0},
    {1,23930,5,0,1,1,1,0,0,0,5,0}, {2,23936,5,0,1,1,1,0,0,0,6,0}, {3,23943,5,0,1,1,1,0,0,0,4,0},
    {4,23948,5,0,1,1,1,0,0,0,5,0}, {5,23954,5,0,1,1,1,0,0,0,6,0}, {6,23961,5,0,1,1,1,0,0,0,4,0},
    {7,23966,35,0,2,2,2,0,0,0,5,0}, {8,23972,5,0,1,1,1,0,0,0,5,0}, {9,23978,5,0,1,1,1,0,0,0,6,0},
    {10,23985,35,0,2,2,2,0,0,0,7,0}, {11,23993,5,0,1,1,1,0,0,0,4,0}, {12,23998,5,0,1,1,1,0,0,0,4,0},
    {13,24003,35,0,2,2,2,0,0,0,8,0}, {14,24012,5,0,1,1,1,0,0,0,3,0}, {15,24016,5,0,1,1,1,0,0,0,4,0},
    {16,24021,5,0,1,1,1,0,0,0,5,0}, {17,24027,5,0,1,1,1,0,0,0,4,0}, {18,24032,5,0,1,1,1,0,0,0,3,0},
    {19,24036,5,0,1,1,1,0,0,0,3,0}, {20,24040,5,0,1,1,1,0,0,0,4,0}, {21,24045,5,0,1,1,1,0,0,0,5,0},
    {22,24051,5,0,1,1,1,0,0,0,5,0}, {23,24057,5,0,1,1,1,0,0,0,4,0}, {24,24062,35,0,2,2,2,0,0,0,4,0},
    {25,24067,5,0,1,1,1,0,0,0,5,0}, {26,24073,51,0,3,3,3,0,0,0,3,0},
    {27,24077,35,0,2,2,2,0,0,0,4,0}, {28,24082,35,0,2,2,2,0,0,0,4,0},
    {29,24087,35,0,2,2,2,0,0,0,4,0}, {30,24092,35,0,2,2,2,0,0,0,5,0},
    {31,24098,35,0,2,2,2,0,0,0,5,0}, {32,24104,35,0,2,2,2,0,0,0,5,0},
    {33,24110,5,0,1,1,1,0,0,0,5,0}, {34,24116,35,0,2,2,2,0,0,0,5,0}, {35,24122,5,0,1,1,1,0,0,0,6,0},
    {36,24129,35,0,2,2,2,0,0,0,8,0}, {37,24138,5,0,1,1,1,0,0,0,3,0}, {38,24142,5,0,1,1,1,0,0,0,4,0},
    {39,24147,5,0,1,1,1,0,0,0,5,0}, {40,24153,5,0,1,1,1,0,0,0,5,0}, {41,24159,5,0,1,1,1,0,0,0,4,0},
    {42,24164,51,0,3,3,3,0,0,0,3,0}, {43,24168,35,0,2,2,2,0,0,0,6,0},
    {44,24175,35,0,2,2,2,0,0,0,6,0}, {45,24182,35,0,2,2,2,0,0,0,4,0},
    {46,24187,5,0,1,1,1,0,0,0,3,0}, {47,24191,35,0,2,2,2,0,0,0,9,0},
    {48,24201,35,0,2,2,2,0,0,0,3,0}, {49,24205,35,0,2,2,2,0,0,0,4,0},
    {50,24210,35,0,2,2,2,0,0,0,4,0}, {51,24215,35,0,2,2,2,0,0,0,9,0},
    {52,24225,51,0,3,3,3,0,0,0,6,0}, {53,24232,5,0,1,1,1,0,0,0,4,0},
    {54,24237,35,0,2,2,2,0,0,0,5,0}, {55,24243,5,0,1,1,1,0,0,0,5,0}, {56,24249,5,0,1,1,1,0,0,0,5,0},
    {57,24255,5,0,1,1,1,0,0,0,3,0}, {58,24259,35,0,2,2,2,0,0,0,6,0}, {59,24266,5,0,1,1,1,0,0,0,4,0},
    {60,24271,5,0,1,1,1,0,0,0,5,0}, {61,24277,5,0,1,1,1,0,0,0,4,0}, {62,24282,5,0,1,1,1,0,0,0,3,0},
    {63,24286,5,0,1,1,1,0,0,0,4,0}, {64,24291,5,0,1,1,1,0,0,0,5,0}, {65,24297,5,0,1,1,1,0,0,0,6,0},
    {66,24304,5,0,1,1,1,0,0,0,5,0}, {67,24310,5,0,1,1,1,0,0,0,8,0},
    {68,24319,35,0,2,2,2,0,0,0,11,0}, {69,24331,5,0,1,1,1,0,0,0,8,0},
    {70,24340,5,0,1,1,1,0,0,0,9,0}, {71,24350,5,0,1,1,1,0,0,0,10,0}, {72,24361,5,0,1,1,1,0,0,0,8,0},
    {73,24370,5,0,1,1,1,0,0,0,9,0}, {74,24380,5,0,1,1,1,0,0,0,10,0},
    {75,24391,35,0,2,2,2,0,0,0,9,0}, {76,24401,5,0,1,1,1,0,0,0,10,0},
    {77,24412,5,0,1,1,1,0,0,0,10,0}, {78,24423,5,0,1,1,1,0,0,0,8,0}, {79,24432,5,0,1,1,1,0,0,0,9,0},
    {80,24442,5,0,1,1,1,0,0,0,8,0}, {81,24451,5,0,1,1,1,0,0,0,10,0},
    {82,24462,35,0,2,2,2,0,0,0,13,0}, {83,24476,5,0,1,1,1,0,0,0,10,0},
    {84,24487,5,0,1,1,1,0,0,0,11,0}, {85,24499,5,0,1,1,1,0,0,0,12,0},
    {86,24512,5,0,1,1,1,0,0,0,10,0}, {87,24523,5,0,1,1,1,0,0,0,11,0},
    {88,24535,5,0,1,1,1,0,0,0,12,0}, {89,24548,35,0,2,2,2,0,0,0,11,0},
    {90,24560,5,0,1,1,1,0,0,0,12,0}, {91,24573,5,0,1,1,1,0,0,0,12,0},
    {92,24586,5,0,1,1,1,0,0,0,10,0}, {93,24597,5,0,1,1,1,0,0,0,11,0},
    {94,24609,5,0,1,1,1,0,0,0,10,0}, {95,24620,51,0,3,3,3,0,0,0,6,0},
    {96,24627,5,0,1,1,1,0,0,0,7,0}, {97,24635,35,0,2,2,2,0,0,0,11,0},
    {98,24647,35,0,2,2,2,0,0,0,11,0}, {99,24659,51,0,3,3,3,0,0,0,3,0},
    {100,24663,5,0,1,1,1,0,0,0,7,0}, {101,24671,35,0,2,2,2,0,0,0,4,0},
    {102,24676,51,0,3,3,3,0,0,0,10,0}, {103,24687,5,0,1,1,1,0,0,0,4,0},
    {104,24692,35,0,2,2,2,0,0,0,5,0}, {105,24698,35,0,2,2,2,0,0,0,8,0},
    {106,24707,5,0,1,1,1,0,0,0,6,0}, {107,24714,5,0,1,1,1,0,0,0,9,0},
    {108,24724,35,0,2,2,2,0,0,0,13,0}, {109,24738,5,0,1,1,1,0,0,0,11,0},
    {110,24750,5,0,1,1,1,0,0,0,14,0}, {141,24765,5,0,1,1,1,0,0,0,5,0},
    {142,24771,35,0,2,2,2,0,0,0,10,0}, {143,24782,35,0,2,2,2,0,0,0,9,0},
    {144,24792,35,0,2,2,2,0,0,0,9,0}, {145,24802,35,0,2,2,2,0,0,0,6,0},
    {146,24809,35,0,2,2,2,0,0,0,6,0}, {147,24816,35,0,2,2,2,0,0,0,7,0},
    {148,24824,35,0,2,2,2,0,0,0,7,0}, {149,24832,51,0,3,3,3,0,0,0,7,0},
    {150,24840,51,0,3,3,3,0,0,0,7,0}, {151,24848,5,0,1,1,1,0,0,0,3,0},
    {152,24852,5,0,1,1,1,0,0,0,3,0}, {153,24856,51,0,3,3,3,0,0,0,8,0},
    {154,24865,51,0,3,3,3,0,0,0,9,0}, {155,24875,51,0,3,3,3,0,0,0,9,0},
    {156,24885,35,0,2,2,2,0,0,0,5,0}, {157,24891,35,0,2,2,2,0,0,0,5,0},
    {158,24897,35,0,2,2,2,0,0,0,5,0}, {159,24903,35,0,2,2,2,0,0,0,5,0},
    {160,24909,35,0,2,2,2,0,0,0,8,0}, {161,24918,35,0,2,2,2,0,0,0,6,0},
    {162,24925,35,0,2,2,2,0,0,0,9,0}, {163,24935,35,0,2,2,2,0,0,0,9,0},
    {164,24945,35,0,2,2,2,0,0,0,10,0}, {165,24956,35,0,2,2,2,0,0,0,10,0},
    {166,24967,5,0,1,1,1,0,0,0,8,0}, {167,24976,51,0,3,3,3,0,0,0,7,0},
    {168,24984,51,0,3,3,3,0,0,0,7,0}, {169,24992,35,0,2,2,2,0,0,0,7,0},
    {170,25000,35,0,2,2,2,0,0,0,7,0}, {171,25008,163,0,3,3,2,0,0,0,6,4},
    {172,25015,51,0,3,3,3,0,0,0,7,0}, {173,25023,35,0,2,2,2,0,0,0,10,0},
    {174,25034,163,0,3,3,2,0,0,0,11,4}, {175,25046,51,0,3,3,3,0,0,0,11,0},
    {176,25058,309,0,4,4,3,0,0,0,13,8}, {177,25072,51,0,3,3,3,0,0,0,12,0},
    {178,25085,309,0,4,4,3,0,0,0,14,8}, {179,25100,163,0,3,3,2,0,0,0,12,4},
    {180,25113,51,0,3,3,3,0,0,0,13,0}, {181,25127,309,0,4,4,3,0,0,0,15,8},
    {182,25143,35,0,2,2,2,0,0,0,7,0}, {183,25151,51,0,3,3,3,0,0,0,8,0},
    {184,25160,39,0,2,1,2,0,0,0,6,0}, {185,25167,35,0,2,2,2,0,0,0,8,0},
    {186,25176,51,0,3,3,3,0,0,0,9,0}, {187,25186,51,0,3,3,3,0,0,0,6,0},
    {201,25193,5,0,1,1,1,0,0,0,5,0}, {202,25199,35,0,2,2,2,0,0,0,10,0},
    {203,25210,35,0,2,2,2,0,0,0,8,0}, {204,25219,51,0,3,3,3,0,0,0,8,0},
    {0,25239,0,0,0,0,0,0,0,0,13,0}, {1,25253,10,0,3,3,1,0,0,0,20,6},
    {2,25274,313,0,3,3,2,0,0,0,14,4}, {3,25289,316,0,3,3,1,0,0,0,16,6},
    {4,25306,319,0,2,2,1,0,0,0,18,2}, {5,25325,39,0,2,1,2,0,0,0,14,0},
    {6,25340,7,0,2,2,1,0,0,0,15,2}, {7,25356,321,0,6,6,3,0,0,0,12,24},
    {8,25369,39,0,2,1,2,0,0,0,17,0}, {9,25387,327,0,9,8,3,0,0,0,13,65432},
    {10,25401,336,0,9,8,1,0,0,0,18,154}, {11,25420,345,0,10,9,3,0,0,0,15,280},
    {12,25436,355,0,5,5,4,0,0,0,20,16}, {13,25457,35,0,2,2,2,0,0,0,20,0},
    {14,25478,39,0,2,1,2,0,0,0,17,0}, {15,25496,326,0,6,6,4,0,0,0,26,48},
    {16,25523,321,0,5,5,3,0,0,0,34,24}, {17,25558,360,0,5,4,2,0,0,0,30,12},
    {18,25589,345,0,10,9,3,0,0,0,19,280}, {19,25609,327,0,8,8,3,0,0,0,24,152},
    {20,25634,365,0,11,10,3,0,0,0,13,408}, {21,25648,376,0,5,4,1,0,0,0,17,6},
    {22,25666,164,0,3,3,1,0,0,0,30,2}, {23,25697,146,0,2,1,2,0,0,0,10,0},
    {24,25708,0,0,0,0,0,0,0,0,12,0}, {25,25721,373,0,3,2,0,0,0,0,14,1},
    {26,25736,381,0,7,6,3,0,0,0,18,88}, {27,25755,35,0,2,2,2,0,0,0,20,0},
    {28,25776,51,0,3,3,3,0,0,0,12,0}, {29,25789,38,0,3,2,3,0,0,0,10,0},
    {30,25800,388,0,2,1,0,0,0,0,14,65535}, {31,25815,15,0,1,0,1,0,0,0,15,0},
    {32,25831,390,0,4,3,1,0,0,0,13,2}, {33,25845,164,0,3,3,1,0,0,0,15,2},
    {0,25239,0,0,0,0,0,0,0,0,13,0}, {1,25253,394,0,4,4,0,0,0,0,20,11},
    {2,25274,398,0,3,3,2,0,0,0,14,4}, {3,25289,401,0,3,3,1,0,0,0,16,6},
    {4,25306,404,0,2,2,1,0,0,0,18,2}, {5,25325,39,0,2,1,2,0,0,0,14,0},
    {6,25340,7,0,2,2,1,0,0,0,15,2}, {7,25356,321,0,6,6,3,0,0,0,12,24},
    {8,25369,406,0,3,2,0,0,0,0,17,1}, {9,25387,409,0,9,8,3,0,0,0,13,65432},
    {10,25401,418,0,10,9,1,0,0,0,18,282}, {11,25420,428,0,10,9,3,0,0,0,15,280},
    {12,25436,438,0,5,5,4,0,0,0,20,16}, {13,25457,35,0,2,2,2,0,0,0,20,0},
    {14,25478,39,0,2,1,2,0,0,0,17,0}, {15,25496,326,0,6,6,4,0,0,0,26,48},
    {16,25523,321,0,5,5,3,0,0,0,34,24}, {17,25558,360,0,5,4,2,0,0,0,30,12},
    {18,25589,428,0,10,9,3,0,0,0,19,280}, {19,25609,409,0,8,8,3,0,0,0,24,152},
    {20,25634,443,0,11,10,3,0,0,0,13,408}, {21,25648,376,0,5,4,1,0,0,0,17,6},
    {22,25666,164,0,3,3,1,0,0,0,30,2}, {23,25697,146,0,2,1,2,0,0,0,10,0},
    {24,25708,0,0,0,0,0,0,0,0,12,0}, {25,25721,373,0,3,2,0,0,0,0,14,1},
    {26,25736,454,0,8,7,3,0,0,0,18,216}, {27,25755,35,0,2,2,2,0,0,0,20,0},
    {28,25776,51,0,3,3,3,0,0,0,12,0}, {29,25789,140,0,4,3,4,0,0,0,10,0},
    {30,25800,462,0,2,1,0,0,0,0,14,65535}, {31,25815,15,0,1,0,1,0,0,0,15,0},
    {32,25831,390,0,4,3,1,0,0,0,13,2}, {33,25845,164,0,3,3,1,0,0,0,15,2},
    {34,25871,464,0,7,7,1,0,0,0,19,50}, {35,25891,146,0,2,1,2,0,0,0,11,0},
    {36,25903,471,0,8,8,3,0,0,0,16,136}, {0,25239,0,0,0,0,0,0,0,0,13,0},
    {1,25253,51,0,4,4,4,0,0,0,20,0}, {2,25274,194,0,5,4,5,0,0,0,14,0},
    {3,25289,51,0,3,3,3,0,0,0,16,0}, {4,25306,35,0,2,2,2,0,0,0,18,0},
    {5,25325,39,0,2,1,2,0,0,0,14,0}, {6,25340,35,0,2,2,2,0,0,0,15,0},
    {7,25356,126,0,6,6,6,0,0,0,12,0}, {8,25369,38,0,3,2,3,0,0,0,17,0},
    {9,25387,479,0,9,8,8,0,0,0,13,65280}, {10,25401,134,0,10,9,10,0,0,0,18,0},
    {11,25420,210,0,9,8,9,0,0,0,15,0}, {12,25436,51,0,4,4,4,0,0,0,20,0},
    {13,25457,35,0,2,2,2,0,0,0,20,0}, {14,25478,39,0,2,1,2,0,0,0,17,0},
    {15,25496,126,0,6,6,6,0,0,0,26,0}, {16,25523,119,0,5,5,5,0,0,0,34,0},
    {17,25558,139,0,5,4,5,0,0,0,30,0}, {18,25589,209,0,10,9,10,0,0,0,19,0},
    {19,25609,126,0,8,8,8,0,0,0,24,0}, {20,25634,209,0,10,9,10,0,0,0,13,0},
    {21,25648,194,0,5,4,5,0,0,0,17,0}, {22,25666,51,0,3,3,3,0,0,0,30,0},
    {23,25697,146,0,2,1,2,0,0,0,10,0}, {24,25708,0,0,0,0,0,0,0,0,12,0},
    {25,25721,166,0,3,2,3,0,0,0,14,0}, {26,25736,211,0,8,7,8,0,0,0,18,0},
    {27,25755,35,0,2,2,2,0,0,0,20,0}, {28,25776,140,0,4,3,4,0,0,0,12,0},
    {29,25789,140,0,4,3,4,0,0,0,10,0}, {30,25800,39,0,2,1,2,0,0,0,14,0},
    {31,25815,15,0,1,0,1,0,0,0,15,0}, {32,25831,195,0,4,3,4,0,0,0,13,0},
    {33,25845,51,0,3,3,3,0,0,0,15,0}, {34,25871,126,0,7,7,7,0,0,0,19,0},
    {35,25891,146,0,2,1,2,0,0,0,11,0}, {101,25941,35,0,2,2,2,0,0,0,23,0},
    {102,25965,5,0,1,1,1,0,0,0,20,0}, {103,25986,119,0,5,5,5,0,0,0,9,0},
    {104,25996,0,0,0,0,0,0,0,0,11,0}, {105,26008,35,0,2,2,2,0,0,0,20,0},
    {106,26029,5,0,1,1,1,0,0,0,16,0}, {107,26046,51,0,4,4,4,0,0,0,15,0},
    {108,26062,51,0,3,3,3,0,0,0,15,0}, {109,26078,35,0,2,2,2,0,0,0,20,0},
    {110,26099,119,0,5,5,5,0,0,0,29,0}, {1,26159,39,0,2,1,2,0,0,0,11,0},
    {1,26195,0,0,0,0,0,0,0,0,10,0}, {1,26229,166,0,5,2,5,0,0,0,6,0},
    {2,26236,488,0,5,1,5,0,0,0,12,0}, {3,26249,194,0,5,4,5,0,0,0,21,0},
    {4,26271,194,0,5,4,5,0,0,0,15,0}, {5,26287,212,0,7,6,7,0,0,0,24,0},
    {6,26312,212,0,7,6,7,0,0,0,18,0}, {7,26331,194,0,5,4,5,0,0,0,23,0},
    {8,26355,194,0,5,4,5,0,0,0,20,0}, {9,26376,194,0,5,4,5,0,0,0,20,0},
    {10,26397,194,0,5,4,5,0,0,0,15,0}, {11,26413,194,0,5,4,5,0,0,0,17,0},
    {12,26431,51,0,3,3,3,0,0,0,25,0}, {13,26457,51,0,3,3,3,0,0,0,24,0},
    {14,26482,5,0,1,1,1,0,0,0,19,0}, {15,26502,35,0,2,2,2,0,0,0,24,0},
    {16,26527,35,0,2,2,2,0,0,0,29,0}, {17,26557,35,0,2,2,2,0,0,0,22,0},
    {18,26580,35,0,2,2,2,0,0,0,24,0}, {19,26605,35,0,2,2,2,0,0,0,25,0},
    {20,26631,35,0,2,2,2,0,0,0,29,0}, {21,26661,51,0,3,3,3,0,0,0,25,0},
    {22,26687,51,0,3,3,3,0,0,0,19,0}, {23,26707,51,0,3,3,3,0,0,0,14,0},
    {24,26722,51,0,4,4,4,0,0,0,29,0}, {25,26752,5,0,1,1,1,0,0,0,27,0},
    {26,26780,194,0,5,4,5,0,0,0,27,0}, {27,26808,212,0,7,6,7,0,0,0,22,0},
    {28,26831,51,0,3,3,3,0,0,0,34,0}, {29,26866,51,0,3,3,3,0,0,0,37,0},
    {30,26904,51,0,4,4,4,0,0,0,41,0}, {31,26946,51,0,4,4,4,0,0,0,44,0},
    {32,26991,126,0,6,6,6,0,0,0,36,0}, {33,27028,126,0,6,6,6,0,0,0,39,0},
    {34,27068,194,0,5,4,5,0,0,0,26,0}, {35,27095,194,0,5,4,5,0,0,0,26,0},
    {36,27122,51,0,3,3,3,0,0,0,31,0}, {37,27154,51,0,3,3,3,0,0,0,39,0},
    {38,27194,38,0,3,2,3,0,0,0,10,0}, {39,27205,51,0,3,3,3,0,0,0,25,0},
    {40,27231,51,0,3,3,3,0,0,0,31,0}, {41,27263,51,0,4,4,4,0,0,0,33,0},
    {42,27297,35,0,2,2,2,0,0,0,21,0}, {1,27348,126,0,9,9,9,0,0,0,13,0},
    {2,27362,5,0,1,1,1,0,0,0,12,0}, {3,27375,5,0,1,1,1,0,0,0,11,0}, {4,27387,51,0,4,4,4,0,0,0,13,0},
    {5,27401,51,0,3,3,3,0,0,0,22,0}, {6,27424,126,0,15,15,15,0,0,0,19,0},
    {7,27444,493,0,33,33,33,0,0,0,18,0}, {8,27463,493,0,19,19,19,0,0,0,20,0},
    {1,27512,5,147,1,1,1,0,0,0,16,0}, {2,27529,5,147,1,1,1,0,0,0,16,0},
    {3,27546,0,147,0,0,0,0,0,0,7,0}, {1,27573,35,148,2,2,2,0,0,0,21,0},
    {2,27595,35,148,2,2,2,0,0,0,27,0}, {3,27623,51,148,3,3,3,0,0,0,18,0},
    {4,27642,5,148,1,1,1,0,0,0,8,0}, {1,27673,35,149,2,2,2,0,0,0,22,0},
    {1,27737,51,150,3,3,3,0,0,0,8,0}, {2,27746,51,150,3,3,3,0,0,0,8,0},
    {3,27755,51,150,3,3,3,0,0,0,8,0}, {4,27764,51,150,3,3,3,0,0,0,8,0},
    {5,27773,51,150,3,3,3,0,0,0,8,0}, {6,27782,51,150,3,3,3,0,0,0,8,0},
    {7,27791,51,150,3,3,3,0,0,0,8,0}, {8,27800,51,150,3,3,3,0,0,0,8,0},
    {9,27809,51,150,3,3,3,0,0,0,8,0}, {0,27848,51,0,3,3,3,0,0,0,6,0},
    {1,27855,126,0,7,7,7,0,0,0,10,0}, {2,27866,126,0,10,10,10,0,0,0,6,0},
    {3,27873,126,0,10,10,10,0,0,0,6,0}, {4,27880,126,0,10,10,10,0,0,0,16,0},
    {5,27897,51,0,4,4,4,0,0,0,5,0}, {6,27903,51,0,4,4,4,0,0,0,6,0},
    {7,27910,119,0,5,5,5,0,0,0,10,0}, {8,27921,35,0,2,2,2,0,0,0,6,0},
    {9,27928,126,0,9,9,9,0,0,0,16,0}, {10,27945,51,0,4,4,4,0,0,0,5,0},
    {11,27951,5,0,1,1,1,0,0,0,3,0}, {12,27955,5,0,1,1,1,0,0,0,7,0}, {13,27963,5,0,1,1,1,0,0,0,4,0},
    {14,27968,35,0,2,2,2,0,0,0,3,0}, {15,27972,51,0,3,3,3,0,0,0,22,0},
    {16,27995,35,0,2,2,2,0,0,0,11,0}, {17,28007,35,0,2,2,2,0,0,0,10,0},
    {18,28018,35,0,2,2,2,0,0,0,11,0}, {19,28030,35,0,2,2,2,0,0,0,6,0},
    {20,28037,35,0,2,2,2,0,0,0,11,0}, {21,28049,35,0,2,2,2,0,0,0,18,0},
    {22,28068,35,0,2,2,2,0,0,0,19,0}, {23,28088,35,0,2,2,2,0,0,0,10,0},
    {24,28099,35,0,2,2,2,0,0,0,11,0}, {25,28111,51,0,3,3,3,0,0,0,7,0},
    {26,28119,51,0,3,3,3,0,0,0,7,0}, {27,28127,51,0,3,3,3,0,0,0,3,0},
    {28,28131,35,0,2,2,2,0,0,0,3,0}, {29,28135,35,0,2,2,2,0,0,0,3,0},
    {30,28139,35,0,2,2,2,0,0,0,5,0}, {31,28145,5,0,1,1,1,0,0,0,3,0},
    {32,28149,5,0,1,1,1,0,0,0,11,0}, {33,28161,5,0,1,1,1,0,0,0,4,0}, {34,28166,5,0,1,1,1,0,0,0,3,0},
    {35,28170,5,0,1,1,1,0,0,0,3,0}, {36,28174,5,0,1,1,1,0,0,0,3,0}, {37,28178,5,0,1,1,1,0,0,0,5,0},
    {38,28184,5,0,1,1,1,0,0,0,3,0}, {39,28188,5,0,1,1,1,0,0,0,11,0},
    {40,28200,51,0,3,3,3,0,0,0,6,0}, {41,28207,5,0,1,1,1,0,0,0,10,0},
    {42,28218,5,0,1,1,1,0,0,0,5,0}, {43,28224,5,0,1,1,1,0,0,0,3,0}, {44,28228,51,0,3,3,3,0,0,0,6,0},
    {45,28235,35,0,2,2,2,0,0,0,5,0}, {46,28241,35,0,2,2,2,0,0,0,7,0},
    {47,28249,35,0,2,2,2,0,0,0,13,0}, {48,28263,35,0,2,2,2,0,0,0,10,0},
    {49,28274,35,0,2,2,2,0,0,0,10,0}, {50,28285,51,0,3,3,3,0,0,0,10,0},
    {51,28296,51,0,3,3,3,0,0,0,10,0}, {52,28307,35,0,2,2,2,0,0,0,14,0},
    {53,28322,35,0,2,2,2,0,0,0,10,0}, {54,28333,39,0,2,1,2,0,0,0,6,0},
    {55,28340,51,0,3,3,3,0,0,0,3,0}, {56,28344,35,0,2,2,2,0,0,0,7,0},
    {57,28352,35,0,2,2,2,0,0,0,7,0}, {58,28360,51,0,3,3,3,0,0,0,5,0},
    {59,28366,35,0,2,2,2,0,0,0,4,0}, {60,28371,35,0,2,2,2,0,0,0,9,0},
    {61,28381,35,0,2,2,2,0,0,0,6,0}, {62,28388,51,0,3,3,3,0,0,0,7,0},
    {63,28396,119,0,5,5,5,0,0,0,6,0}, {64,28403,5,0,1,1,1,0,0,0,4,0},
    {65,28408,126,0,10,10,10,0,0,0,7,0}, {0,28430,126,0,9,9,9,0,0,0,7,0},
    {1,28438,126,0,9,9,9,0,0,0,12,0}, {2,28451,126,0,8,8,8,0,0,0,7,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,28485,5,2,1,1,1,0,0,0,4,0}, {2,28490,5,0,1,1,1,0,0,0,3,0},
    {2,28490,5,0,1,1,1,0,0,0,3,0}, {4,28494,35,0,2,2,2,0,0,0,4,0}, {4,28494,35,0,2,2,2,0,0,0,4,0},
    {4,28494,35,0,2,2,2,0,0,0,4,0}, {4,28494,35,0,2,2,2,0,0,0,4,0}, {8,28499,5,0,1,1,1,0,0,0,11,0},
    {16,28511,5,151,1,1,1,0,0,0,6,0}, {32,28518,5,151,1,1,1,0,0,0,12,0},
    {64,28531,5,0,1,1,1,0,0,0,6,0}, {128,28538,5,152,1,1,1,0,0,0,6,0},
    {256,28567,89,153,1,1,1,0,0,0,18,0}, {512,28606,89,153,1,1,1,0,0,0,16,0},
    {1024,28642,0,153,0,0,0,0,0,0,15,0}, {2048,28675,0,153,0,0,0,0,0,0,13,0},
    {4096,28689,0,36,0,0,0,0,0,0,10,0}, {8192,28700,0,36,0,0,0,0,0,0,10,0},
    {16384,28711,0,154,0,0,0,0,0,0,11,0}, {65536,28723,5,0,1,1,1,0,0,0,7,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,28745,0,0,0,0,0,0,0,0,6,0}, {2,28752,0,0,0,0,0,0,0,0,6,0},
    {2,28752,0,0,0,0,0,0,0,0,6,0}, {4,28759,0,0,0,0,0,0,0,0,3,0}, {4,28759,0,0,0,0,0,0,0,0,3,0},
    {4,28759,0,0,0,0,0,0,0,0,3,0}, {4,28759,0,0,0,0,0,0,0,0,3,0}, {8,28763,0,0,0,0,0,0,0,0,10,0},
    {16,28774,0,0,0,0,0,0,0,0,4,0}, {65536,28802,0,155,0,0,0,0,0,0,13,0},
    {131072,28834,0,155,0,0,0,0,0,0,12,0}, {262144,28847,0,156,0,0,0,0,0,0,14,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,28877,0,0,0,0,0,0,0,0,7,0}, {2,28885,0,0,0,0,0,0,0,0,11,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,28914,0,0,0,0,0,0,0,0,6,0}, {2,28921,0,0,0,0,0,0,0,0,10,0},
    {2,28921,0,0,0,0,0,0,0,0,10,0}, {4,28932,0,26,0,0,0,0,0,0,18,0},
    {4,28932,0,26,0,0,0,0,0,0,18,0}, {4,28932,0,26,0,0,0,0,0,0,18,0},
    {4,28932,0,26,0,0,0,0,0,0,18,0}, {8,28951,2,26,1,1,0,0,0,0,16,1},
    {16,28968,2,36,1,1,0,0,0,0,13,1}, {32,28982,2,36,1,1,0,0,0,0,13,1},
    {64,28996,2,36,1,1,0,0,0,0,17,1}, {128,29014,2,36,1,1,0,0,0,0,9,1},
    {256,29024,2,36,1,1,0,0,0,0,12,1}, {65536,29061,2,157,1,1,0,0,0,0,24,1},
    {131072,29106,2,157,1,1,0,0,0,0,20,1}, {262144,29148,2,157,1,1,0,0,0,0,21,1},
    {524288,29190,2,157,1,1,0,0,0,0,20,1}, {1048576,29229,2,157,1,1,0,0,0,0,18,1},
    {2097152,29269,2,157,1,1,0,0,0,0,21,1}, {4194304,29317,2,157,1,1,0,0,0,0,26,1},
    {8388608,29358,0,157,0,0,0,0,0,0,14,0}, {16777216,29388,2,157,1,1,0,0,0,0,15,1},
    {33554432,29430,2,157,1,1,0,0,0,0,26,1}, {0,28480,0,0,0,0,0,0,0,0,4,0},
    {1,29469,0,0,0,0,0,0,0,0,6,0}, {2,29476,0,0,0,0,0,0,0,0,10,0}, {2,29476,0,0,0,0,0,0,0,0,10,0},
    {4,29487,0,0,0,0,0,0,0,0,4,0}, {4,29487,0,0,0,0,0,0,0,0,4,0}, {4,29487,0,0,0,0,0,0,0,0,4,0},
    {4,29487,0,0,0,0,0,0,0,0,4,0}, {8,29492,0,0,0,0,0,0,0,0,5,0},
    {65536,29511,0,158,0,0,0,0,0,0,10,0}, {0,29538,0,0,0,0,0,0,0,0,7,0},
    {0,29538,0,0,0,0,0,0,0,0,7,0}, {2,29546,0,0,0,0,0,0,0,0,7,0}, {2,29546,0,0,0,0,0,0,0,0,7,0},
    {4,29554,0,0,0,0,0,0,0,0,7,0}, {4,29554,0,0,0,0,0,0,0,0,7,0}, {4,29554,0,0,0,0,0,0,0,0,7,0},
    {4,29554,0,0,0,0,0,0,0,0,7,0}, {8,29562,0,0,0,0,0,0,0,0,14,0}, {16,29577,0,0,0,0,0,0,0,0,22,0},
    {64,29600,0,2,0,0,0,0,0,0,13,0}, {128,29614,0,0,0,0,0,0,0,0,14,0},
    {256,29629,0,0,0,0,0,0,0,0,15,0}, {512,29645,0,0,0,0,0,0,0,0,20,0},
    {1024,29666,0,159,0,0,0,0,0,0,19,0}, {2048,29686,0,0,0,0,0,0,0,0,11,0},
    {4096,29714,0,153,0,0,0,0,0,0,12,0}, {8192,29744,0,153,0,0,0,0,0,0,13,0},
    {16384,29773,0,153,0,0,0,0,0,0,11,0}, {32768,29785,0,153,0,0,0,0,0,0,8,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,29785,0,0,0,0,0,0,0,0,8,0}, {2,29810,2,0,1,1,0,0,0,0,7,1},
    {2,29810,2,0,1,1,0,0,0,0,7,1}, {4,28711,0,0,0,0,0,0,0,0,11,0}, {4,28711,0,0,0,0,0,0,0,0,11,0},
    {4,28711,0,0,0,0,0,0,0,0,11,0}, {4,28711,0,0,0,0,0,0,0,0,11,0},
    {8,29842,89,153,1,1,1,0,0,0,20,0}, {16,29885,89,153,1,1,1,0,0,0,18,0},
    {32,29925,0,153,0,0,0,0,0,0,17,0}, {65536,29943,5,117,1,1,1,0,0,0,19,0},
    {131072,29963,5,117,1,1,1,0,0,0,16,0}, {0,28480,0,0,0,0,0,0,0,0,4,0},
    {1,29993,0,3,0,0,0,0,0,0,11,0}, {0,30025,0,160,0,0,0,0,0,0,7,0},
    {1,30033,0,160,0,0,0,0,0,0,9,0}, {2,30043,0,160,0,0,0,0,0,0,11,0},
    {2,30043,0,160,0,0,0,0,0,0,11,0}, {4,30055,0,160,0,0,0,0,0,0,22,0},
    {4,30055,0,160,0,0,0,0,0,0,22,0}, {4,30055,0,160,0,0,0,0,0,0,22,0},
    {4,30055,0,160,0,0,0,0,0,0,22,0}, {8,30078,0,160,0,0,0,0,0,0,23,0},
    {16,30102,0,160,0,0,0,0,0,0,26,0}, {32,30129,0,160,0,0,0,0,0,0,27,0},
    {64,30157,0,160,0,0,0,0,0,0,13,0}, {128,30171,0,160,0,0,0,0,0,0,15,0},
    {256,30211,0,161,0,0,0,0,0,0,16,0}, {512,30228,0,161,0,0,0,0,0,0,12,0},
    {1024,30241,0,162,0,0,0,0,0,0,29,0}, {1,30280,0,163,0,0,0,0,0,0,15,0},
    {1,30280,0,163,0,0,0,0,0,0,15,0}, {2,30296,0,163,0,0,0,0,0,0,15,0},
    {2,30296,0,163,0,0,0,0,0,0,15,0}, {4,30312,0,163,0,0,0,0,0,0,17,0},
    {4,30312,0,163,0,0,0,0,0,0,17,0}, {4,30312,0,163,0,0,0,0,0,0,17,0},
    {4,30312,0,163,0,0,0,0,0,0,17,0}, {8,30330,0,163,0,0,0,0,0,0,17,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,30368,0,98,0,0,0,0,0,0,24,0}, {2,30393,0,98,0,0,0,0,0,0,22,0},
    {0,30439,0,0,0,0,0,0,0,0,7,0}, {1,30447,0,0,0,0,0,0,0,0,4,0}, {2,30452,0,0,0,0,0,0,0,0,4,0},
    {3,30457,0,0,0,0,0,0,0,0,8,0}, {4,30466,0,0,0,0,0,0,0,0,10,0}, {5,30477,0,0,0,0,0,0,0,0,4,0},
    {6,30482,0,0,0,0,0,0,0,0,14,0}, {7,30497,0,0,0,0,0,0,0,0,4,0}, {8,30502,0,0,0,0,0,0,0,0,6,0},
    {9,30509,0,0,0,0,0,0,0,0,4,0}, {10,30514,0,0,0,0,0,0,0,0,4,0}, {11,30519,0,0,0,0,0,0,0,0,5,0},
    {12,30525,0,0,0,0,0,0,0,0,3,0}, {13,30529,0,0,0,0,0,0,0,0,4,0}, {0,30549,0,2,0,0,0,0,0,0,6,0},
    {1,30556,0,164,0,0,0,0,0,0,19,0}, {2,30576,0,164,0,0,0,0,0,0,22,0},
    {3,30599,0,16,0,0,0,0,0,0,8,0}, {4,30608,0,2,0,0,0,0,0,0,8,0}, {5,30617,0,2,0,0,0,0,0,0,9,0},
    {6,26229,0,3,0,0,0,0,0,0,6,0}, {5267,30627,0,165,0,0,0,0,0,0,6,0},
    {5268,30634,0,165,0,0,0,0,0,0,6,0}, {5313,30657,0,166,0,0,0,0,0,0,16,0},
    {5314,30689,0,166,0,0,0,0,0,0,15,0}, {5315,30714,0,166,0,0,0,0,0,0,9,0},
    {5316,30737,0,166,0,0,0,0,0,0,13,0}, {5317,30758,0,166,0,0,0,0,0,0,7,0},
    {5318,30777,0,166,0,0,0,0,0,0,11,0}, {5364,30789,0,77,0,0,0,0,0,0,7,0},
    {5365,30797,0,77,0,0,0,0,0,0,7,0}, {0,30820,0,0,0,0,0,0,0,0,7,0},
    {1,30828,0,10,0,0,0,0,0,0,10,0}, {2,30839,0,10,0,0,0,0,0,0,10,0},
    {5348,30877,0,167,0,0,0,0,0,0,23,0}, {0,30917,0,2,0,0,0,0,0,0,6,0},
    {1,30924,0,2,0,0,0,0,0,0,7,0}, {2,30932,0,3,0,0,0,0,0,0,6,0}, {3,30949,0,153,0,0,0,0,0,0,6,0},
    {0,30968,2,16,1,1,0,0,0,0,11,1}, {1,30980,0,164,0,0,0,0,0,0,12,0},
    {2,30993,0,164,0,0,0,0,0,0,21,0}, {3,31015,0,164,0,0,0,0,0,0,20,0},
    {4,31036,0,164,0,0,0,0,0,0,13,0}, {5,31050,0,164,0,0,0,0,0,0,14,0},
    {6,31065,0,2,0,0,0,0,0,0,18,0}, {7,31084,0,2,0,0,0,0,0,0,15,0}, {8,31100,0,2,0,0,0,0,0,0,15,0},
    {9,31116,0,2,0,0,0,0,0,0,18,0}, {10,31135,0,164,0,0,0,0,0,0,9,0},
    {11,31145,0,168,0,0,0,0,0,0,3,0}, {12,31149,0,2,0,0,0,0,0,0,14,0},
    {12,31149,0,2,0,0,0,0,0,0,14,0}, {14,31164,0,2,0,0,0,0,0,0,12,0},
    {15,31177,0,2,0,0,0,0,0,0,9,0}, {16,31187,0,2,0,0,0,0,0,0,14,0},
    {17,31202,29,0,3,3,0,0,0,0,9,7}, {18,31212,29,3,3,3,0,0,0,0,13,7},
    {19,31226,0,16,0,0,0,0,0,0,11,0}, {20,31238,0,16,0,0,0,0,0,0,10,0},
    {21,31249,0,16,0,0,0,0,0,0,19,0}, {22,31269,0,169,0,0,0,0,0,0,9,0},
    {23,31279,0,16,0,0,0,0,0,0,23,0}, {24,31303,0,164,0,0,0,0,0,0,5,0},
    {25,31309,0,164,0,0,0,0,0,0,8,0}, {26,31318,2,170,1,1,0,0,0,0,14,1},
    {27,31333,0,171,0,0,0,0,0,0,12,0}, {28,31346,0,16,0,0,0,0,0,0,15,0},
    {29,31362,0,16,0,0,0,0,0,0,19,0}, {30,31382,2,3,1,1,0,0,0,0,11,1},
    {31,31394,0,3,0,0,0,0,0,0,14,0}, {31,31394,0,3,0,0,0,0,0,0,14,0},
    {33,31409,0,172,0,0,0,0,0,0,11,0}, {34,31421,0,172,0,0,0,0,0,0,9,0},
    {35,31431,2,24,1,1,0,0,0,0,12,1}, {36,31444,2,24,1,1,0,0,0,0,21,1},
    {37,31466,5,173,1,1,1,0,0,0,23,0}, {38,31490,51,27,3,3,3,0,0,0,11,0},
    {39,31502,51,174,3,3,3,0,0,0,15,0}, {4169,31518,0,38,0,0,0,0,0,0,33,0},
    {4170,31552,0,39,0,0,0,0,0,0,33,0}, {4171,31586,0,40,0,0,0,0,0,0,35,0},
    {4421,31622,0,175,0,0,0,0,0,0,29,0}, {4446,31652,0,176,0,0,0,0,0,0,17,0},
    {4459,31670,2,177,1,1,0,0,0,0,14,1}, {4460,31685,2,178,1,1,0,0,0,0,17,1},
    {4461,31703,2,179,1,1,0,0,0,0,24,1}, {4462,31728,2,180,1,1,0,0,0,0,15,1},
    {4463,31744,2,181,1,1,0,0,0,0,15,1}, {4489,31760,0,182,0,0,0,0,0,0,33,0},
    {4490,31794,29,182,3,3,0,0,0,0,19,7}, {5017,31814,0,183,0,0,0,0,0,0,28,0},
    {5027,31843,0,184,0,0,0,0,0,0,22,0}, {5069,31866,0,64,0,0,0,0,0,0,14,0},
    {5070,31881,5,64,1,1,1,0,0,0,14,0}, {5071,31896,5,64,1,1,1,0,0,0,20,0},
    {5072,31917,51,64,3,3,3,0,0,0,23,0}, {5073,31941,5,64,1,1,1,0,0,0,15,0},
    {5077,31957,51,64,3,3,3,0,0,0,20,0}, {5079,31978,0,185,0,0,0,0,0,0,27,0},
    {5080,32006,0,185,0,0,0,0,0,0,25,0}, {5081,32032,0,185,0,0,0,0,0,0,22,0},
    {5082,32055,0,185,0,0,0,0,0,0,26,0}, {5083,32082,0,185,0,0,0,0,0,0,24,0},
    {5084,32107,0,185,0,0,0,0,0,0,21,0}, {5088,32129,0,65,0,0,0,0,0,0,18,0},
    {5089,32148,0,65,0,0,0,0,0,0,19,0}, {5102,32168,35,64,2,2,2,0,0,0,19,0},
    {5157,32188,0,69,0,0,0,0,0,0,19,0}, {5269,32222,0,186,0,0,0,0,0,0,14,0},
    {5270,32256,2,186,1,1,0,0,0,0,19,1}, {5289,32299,0,187,0,0,0,0,0,0,23,0},
    {5290,32347,0,188,0,0,0,0,0,0,24,0}, {5298,32390,0,186,0,0,0,0,0,0,18,0},
    {5366,32409,0,189,0,0,0,0,0,0,24,0}, {5367,32434,0,189,0,0,0,0,0,0,26,0},
    {5368,32461,0,190,0,0,0,0,0,0,25,0}, {5369,32487,0,190,0,0,0,0,0,0,27,0},
    {5370,32515,0,191,0,0,0,0,0,0,30,0}, {5371,32546,0,191,0,0,0,0,0,0,32,0},
    {5427,32579,0,192,0,0,0,0,0,0,22,0}, {5618,32602,2,123,1,1,0,0,0,0,26,1},
    {5620,32629,2,193,1,1,0,0,0,0,20,1}, {5621,32650,2,193,1,1,0,0,0,0,20,1},
    {5622,32671,2,193,1,1,0,0,0,0,25,1}, {5623,32697,2,193,1,1,0,0,0,0,26,1},
    {5893,32724,29,194,3,3,0,0,0,0,21,7}, {5894,32746,2,194,1,1,0,0,0,0,15,1},
    {5895,32762,0,194,0,0,0,0,0,0,19,0}, {5896,32782,2,195,1,1,0,0,0,0,21,1},
    {5903,32804,2,196,1,1,0,0,0,0,27,1}, {6023,32832,0,197,0,0,0,0,0,0,23,0},
    {6028,32856,35,156,2,2,2,0,0,0,17,0}, {6154,32874,2,196,1,1,0,0,0,0,23,1},
    {6160,32898,2,198,1,1,0,0,0,0,25,1}, {6417,32924,2,123,1,1,0,0,0,0,22,1},
    {6461,32947,2,199,1,1,0,0,0,0,21,1}, {6462,32969,5,199,1,1,1,0,0,0,23,0},
    {6463,32993,526,199,1,1,0,0,0,0,26,1}, {0,33034,0,0,0,0,0,0,0,0,15,0},
    {1,33050,0,0,0,0,0,0,0,0,5,0}, {2,33056,0,2,0,0,0,0,0,0,7,0}, {3,33064,0,2,0,0,0,0,0,0,6,0},
    {4,33071,0,0,0,0,0,0,0,0,9,0}, {5,33081,0,0,0,0,0,0,0,0,14,0}, {6,33096,0,200,0,0,0,0,0,0,7,0},
    {7,33104,0,0,0,0,0,0,0,0,8,0}, {8,33113,0,201,0,0,0,0,0,0,7,0}, {9,33121,0,2,0,0,0,0,0,0,12,0},
    {10,33134,0,159,0,0,0,0,0,0,13,0}, {11,33148,0,0,0,0,0,0,0,0,5,0},
    {12,33154,0,202,0,0,0,0,0,0,13,0}, {4172,33168,0,38,0,0,0,0,0,0,12,0},
    {4491,33181,0,182,0,0,0,0,0,0,18,0}, {5068,33200,0,64,0,0,0,0,0,0,15,0},
    {5328,33231,0,83,0,0,0,0,0,0,15,0}, {5329,33270,0,83,0,0,0,0,0,0,23,0},
    {5338,33307,0,83,0,0,0,0,0,0,13,0}, {5339,33336,0,83,0,0,0,0,0,0,15,0},
    {5342,33373,0,83,0,0,0,0,0,0,21,0}, {5343,33416,0,83,0,0,0,0,0,0,21,0},
    {5349,33463,0,167,0,0,0,0,0,0,21,0}, {5385,33485,0,71,0,0,0,0,0,0,20,0},
    {5402,33506,0,203,0,0,0,0,0,0,23,0}, {5411,33530,0,81,0,0,0,0,0,0,21,0},
    {5605,33552,0,106,0,0,0,0,0,0,16,0}, {5936,33585,0,119,0,0,0,0,0,0,16,0},
    {5937,33616,0,119,0,0,0,0,0,0,14,0}, {0,33644,0,204,0,0,0,0,0,0,2,0},
    {1,33647,0,0,0,0,0,0,0,0,2,0}, {2,33650,0,0,0,0,0,0,0,0,2,0}, {3,33653,0,2,0,0,0,0,0,0,4,0},
    {4,33658,0,205,0,0,0,0,0,0,4,0}, {5,33663,0,206,0,0,0,0,0,0,6,0},
    {6,33670,0,207,0,0,0,0,0,0,11,0}, {4173,33682,0,38,0,0,0,0,0,0,16,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,33703,0,0,0,0,0,0,0,0,11,0}, {2,33715,0,0,0,0,0,0,0,0,5,0},
    {3,33721,0,0,0,0,0,0,0,0,6,0}, {4,33728,0,0,0,0,0,0,0,0,14,0}, {0,33765,0,0,0,0,0,0,0,0,7,0},
    {1,33773,0,0,0,0,0,0,0,0,6,0}, {0,30439,0,0,0,0,0,0,0,0,7,0}, {1,33798,0,2,0,0,0,0,0,0,7,0},
    {2,33806,0,2,0,0,0,0,0,0,7,0}, {3,33814,0,2,0,0,0,0,0,0,4,0}, {4,33819,0,2,0,0,0,0,0,0,5,0},
    {5,33825,0,2,0,0,0,0,0,0,10,0}, {6,33836,0,208,0,0,0,0,0,0,5,0},
    {7,33842,0,208,0,0,0,0,0,0,5,0}, {8,33848,0,208,0,0,0,0,0,0,12,0},
    {9,33861,0,208,0,0,0,0,0,0,4,0}, {10,33866,0,208,0,0,0,0,0,0,6,0},
    {11,33873,0,208,0,0,0,0,0,0,7,0}, {12,33881,0,208,0,0,0,0,0,0,4,0},
    {13,33886,0,208,0,0,0,0,0,0,3,0}, {14,33890,0,208,0,0,0,0,0,0,3,0},
    {15,33894,0,208,0,0,0,0,0,0,2,0}, {16,33897,0,208,0,0,0,0,0,0,11,0},
    {17,33909,0,208,0,0,0,0,0,0,9,0}, {18,33919,0,208,0,0,0,0,0,0,8,0},
    {19,33928,0,208,0,0,0,0,0,0,8,0}, {20,33937,0,208,0,0,0,0,0,0,7,0},
    {21,33945,0,2,0,0,0,0,0,0,7,0}, {22,33953,0,2,0,0,0,0,0,0,7,0}, {23,33961,0,2,0,0,0,0,0,0,6,0},
    {24,33968,0,2,0,0,0,0,0,0,4,0}, {25,33973,0,208,0,0,0,0,0,0,5,0},
    {26,33979,0,208,0,0,0,0,0,0,5,0}, {27,33985,0,208,0,0,0,0,0,0,4,0},
    {28,33990,0,208,0,0,0,0,0,0,4,0}, {29,33995,0,208,0,0,0,0,0,0,3,0},
    {30,33999,0,2,0,0,0,0,0,0,8,0}, {31,34008,0,2,0,0,0,0,0,0,8,0}, {32,34017,0,2,0,0,0,0,0,0,7,0},
    {33,34025,0,2,0,0,0,0,0,0,5,0}, {34,34031,0,208,0,0,0,0,0,0,9,0},
    {35,34041,0,208,0,0,0,0,0,0,6,0}, {36,34048,0,208,0,0,0,0,0,0,6,0},
    {37,34055,0,208,0,0,0,0,0,0,5,0}, {38,34061,0,208,0,0,0,0,0,0,5,0},
    {39,34067,0,208,0,0,0,0,0,0,4,0}, {40,34072,0,209,0,0,0,0,0,0,5,0},
    {41,34078,0,209,0,0,0,0,0,0,4,0}, {0,34095,0,0,0,0,0,0,0,0,1,0}, {1,34097,0,0,0,0,0,0,0,0,1,0},
    {2,34099,0,0,0,0,0,0,0,0,2,0}, {3,34102,0,0,0,0,0,0,0,0,2,0}, {4,34105,0,0,0,0,0,0,0,0,3,0},
    {5,34109,0,0,0,0,0,0,0,0,4,0}, {6,34114,0,0,0,0,0,0,0,0,4,0}, {7,34119,0,0,0,0,0,0,0,0,4,0},
    {8,34124,0,0,0,0,0,0,0,0,9,0}, {9,34134,0,0,0,0,0,0,0,0,9,0}, {10,34144,0,0,0,0,0,0,0,0,2,0},
    {11,34147,0,0,0,0,0,0,0,0,3,0}, {12,34151,0,0,0,0,0,0,0,0,4,0}, {13,34156,0,0,0,0,0,0,0,0,5,0},
    {14,34162,0,0,0,0,0,0,0,0,12,0}, {15,34175,0,0,0,0,0,0,0,0,4,0}, {16,34180,0,0,0,0,0,0,0,0,5,0},
    {17,34186,0,0,0,0,0,0,0,0,5,0}, {18,34192,0,0,0,0,0,0,0,0,5,0}, {19,34198,0,0,0,0,0,0,0,0,4,0},
    {0,34221,0,0,0,0,0,0,0,0,9,0}, {1,34231,0,0,0,0,0,0,0,0,10,0}, {2,34242,0,0,0,0,0,0,0,0,9,0},
    {3,34252,0,0,0,0,0,0,0,0,10,0}, {4,34263,0,0,0,0,0,0,0,0,13,0}, {5,34277,0,0,0,0,0,0,0,0,13,0},
    {6,34291,0,0,0,0,0,0,0,0,14,0}, {7,34306,0,0,0,0,0,0,0,0,10,0}, {8,34317,0,0,0,0,0,0,0,0,11,0},
    {9,34329,0,0,0,0,0,0,0,0,11,0}, {10,34341,0,0,0,0,0,0,0,0,12,0},
    {11,34354,0,0,0,0,0,0,0,0,13,0}, {12,34368,0,0,0,0,0,0,0,0,13,0},
    {13,34382,0,0,0,0,0,0,0,0,9,0}, {14,34392,0,0,0,0,0,0,0,0,5,0}, {15,34398,0,0,0,0,0,0,0,0,10,0},
    {16,34409,0,0,0,0,0,0,0,0,16,0}, {17,34426,0,0,0,0,0,0,0,0,15,0},
    {17,34426,0,0,0,0,0,0,0,0,15,0}, {19,34442,0,0,0,0,0,0,0,0,19,0},
    {20,34462,0,0,0,0,0,0,0,0,19,0}, {21,34482,0,0,0,0,0,0,0,0,19,0},
    {22,34502,0,0,0,0,0,0,0,0,18,0}, {23,34521,0,0,0,0,0,0,0,0,18,0},
    {24,34540,0,0,0,0,0,0,0,0,18,0}, {25,34559,0,0,0,0,0,0,0,0,15,0},
    {26,34575,0,0,0,0,0,0,0,0,15,0}, {0,34612,0,0,0,0,0,0,0,0,3,0}, {1,34616,0,0,0,0,0,0,0,0,3,0},
    {2,34620,0,0,0,0,0,0,0,0,3,0}, {3,34624,0,0,0,0,0,0,0,0,3,0}, {0,34643,0,210,0,0,0,0,0,0,8,0},
    {1,34652,0,210,0,0,0,0,0,0,11,0}, {0,34677,0,118,0,0,0,0,0,0,3,0},
    {1,34681,0,118,0,0,0,0,0,0,8,0}, {2,34690,0,118,0,0,0,0,0,0,3,0},
    {3,34694,0,118,0,0,0,0,0,0,8,0}, {4,34703,0,118,0,0,0,0,0,0,7,0},
    {5,34711,0,118,0,0,0,0,0,0,11,0}, {6,34723,0,118,0,0,0,0,0,0,8,0},
    {7,34732,0,118,0,0,0,0,0,0,12,0}, {0,34763,0,210,0,0,0,0,0,0,4,0},
    {1,34768,0,210,0,0,0,0,0,0,3,0}, {0,34788,0,118,0,0,0,0,0,0,4,0},
    {1,34793,0,118,0,0,0,0,0,0,3,0}, {2,34797,0,118,0,0,0,0,0,0,8,0},
    {3,34806,0,118,0,0,0,0,0,0,7,0}, {0,34828,0,211,0,0,0,0,0,0,6,0},
    {1,34835,0,211,0,0,0,0,0,0,6,0}, {2,34842,0,212,0,0,0,0,0,0,11,0},
    {0,34866,0,3,0,0,0,0,0,0,8,0}, {1,34875,0,3,0,0,0,0,0,0,9,0}, {2,34885,0,3,0,0,0,0,0,0,9,0},
    {0,34911,0,213,0,0,0,0,0,0,9,0}, {1,34921,0,213,0,0,0,0,0,0,9,0},
    {2,34931,0,213,0,0,0,0,0,0,10,0}, {3,34942,0,213,0,0,0,0,0,0,14,0},
    {0,34977,0,3,0,0,0,0,0,0,4,0}, {1,34982,0,3,0,0,0,0,0,0,4,0}, {2,34987,0,3,0,0,0,0,0,0,5,0},
    {3,34993,0,3,0,0,0,0,0,0,4,0}, {4,34998,0,3,0,0,0,0,0,0,7,0}, {5,35006,0,3,0,0,0,0,0,0,9,0},
    {6,35016,0,3,0,0,0,0,0,0,7,0}, {7,35024,0,3,0,0,0,0,0,0,11,0},
    {5940,35056,0,214,0,0,0,0,0,0,20,0}, {0,35104,0,2,0,0,0,0,0,0,16,0},
    {1,35121,2,215,1,1,0,0,0,0,6,1}, {2,35128,0,2,0,0,0,0,0,0,5,0},
    {3,35134,0,216,0,0,0,0,0,0,11,0}, {4,35146,0,1,0,0,0,0,0,0,8,0}, {5,35155,0,1,0,0,0,0,0,0,8,0},
    {6,35164,2,2,1,1,0,0,0,0,11,1}, {7,35176,2,1,1,1,0,0,0,0,12,1}, {8,35189,0,2,0,0,0,0,0,0,10,0},
    {9,35200,0,2,0,0,0,0,0,0,10,0}, {10,35211,0,3,0,0,0,0,0,0,7,0},
    {11,35219,527,0,1,1,0,0,0,0,7,1}, {11,35219,527,0,1,1,0,0,0,0,7,1},
    {13,35227,0,2,0,0,0,0,0,0,13,0}, {14,35241,0,2,0,0,0,0,0,0,4,0},
    {15,35246,0,164,0,0,0,0,0,0,5,0}, {16,35252,0,2,0,0,0,0,0,0,8,0},
    {17,28531,0,217,0,0,0,0,0,0,6,0}, {18,35261,0,2,0,0,0,0,0,0,9,0},
    {19,35271,0,0,0,0,0,0,0,0,8,0}, {20,35280,0,0,0,0,0,0,0,0,7,0}, {21,29785,0,0,0,0,0,0,0,0,8,0},
    {22,35288,0,3,0,0,0,0,0,0,8,0}, {23,35297,0,0,0,0,0,0,0,0,8,0}, {24,35306,0,0,0,0,0,0,0,0,11,0},
    {25,35318,0,0,0,0,0,0,0,0,11,0}, {26,33056,0,218,0,0,0,0,0,0,7,0},
    {27,35330,89,219,1,1,1,0,0,0,9,0}, {28,35340,0,3,0,0,0,0,0,0,19,0},
    {29,35360,2,17,1,1,0,0,0,0,6,1}, {30,35367,2,2,1,1,0,0,0,0,8,1}, {31,35376,2,2,1,1,0,0,0,0,9,1},
    {32,35386,2,2,1,1,0,0,0,0,5,1}, {33,35392,2,2,1,1,0,0,0,0,7,1}, {34,35400,2,2,1,1,0,0,0,0,13,1},
    {35,28511,2,2,1,1,0,0,0,0,6,1}, {36,35414,2,168,1,1,0,0,0,0,9,1},
    {37,35424,2,168,1,1,0,0,0,0,9,1}, {38,35434,528,3,1,1,0,0,0,0,13,1},
    {39,34628,312,0,1,1,0,0,0,0,14,1}, {40,28862,529,220,1,1,0,0,0,0,14,1},
    {41,35448,530,211,2,2,0,0,0,0,17,3}, {42,35466,0,2,0,0,0,0,0,0,13,0},
    {43,35480,2,207,1,1,0,0,0,0,20,1}, {44,35501,2,3,1,1,0,0,0,0,9,1},
    {45,35511,2,22,1,1,0,0,0,0,13,1}, {46,35525,5,174,1,1,1,0,0,0,11,0},
    {47,35537,5,221,1,1,1,0,0,0,15,0}, {4216,35553,0,222,0,0,0,0,0,0,43,0},
    {4469,35597,0,223,0,0,0,0,0,0,12,0}, {4470,35610,0,223,0,0,0,0,0,0,14,0},
    {4487,35625,0,224,0,0,0,0,0,0,17,0}, {4488,35643,0,224,0,0,0,0,0,0,21,0},
    {4499,35665,0,225,0,0,0,0,0,0,21,0}, {4999,35687,0,226,0,0,0,0,0,0,17,0},
    {5019,35705,5,64,1,1,1,0,0,0,31,0}, {5020,35737,5,64,1,1,1,0,0,0,19,0},
    {5078,35757,0,64,0,0,0,0,0,0,22,0}, {5091,35780,5,64,1,1,1,0,0,0,19,0},
    {5098,35800,5,64,1,1,1,0,0,0,24,0}, {5099,35825,0,64,0,0,0,0,0,0,26,0},
    {5100,35852,5,64,1,1,1,0,0,0,24,0}, {5105,35877,0,64,0,0,0,0,0,0,27,0},
    {5124,35905,5,66,1,1,1,0,0,0,16,0}, {5125,35922,5,66,1,1,1,0,0,0,11,0},
    {5145,35934,0,68,0,0,0,0,0,0,13,0}, {5248,35948,0,227,0,0,0,0,0,0,18,0},
    {5250,35967,0,228,0,0,0,0,0,0,13,0}, {5252,35981,0,229,0,0,0,0,0,0,18,0},
    {5256,36000,2,230,1,1,0,0,0,0,27,1}, {5271,36043,0,186,0,0,0,0,0,0,15,0},
    {5272,36059,0,79,0,0,0,0,0,0,9,0}, {5273,36069,0,79,0,0,0,0,0,0,9,0},
    {5285,36091,0,231,0,0,0,0,0,0,12,0}, {5300,36118,0,232,0,0,0,0,0,0,10,0},
    {5355,36148,0,167,0,0,0,0,0,0,15,0}, {5356,36182,0,167,0,0,0,0,0,0,14,0},
    {5358,36197,2,233,1,1,0,0,0,0,14,1}, {5386,36212,0,71,0,0,0,0,0,0,29,0},
    {5389,36242,0,81,0,0,0,0,0,0,30,0}, {5397,36273,2,233,1,1,0,0,0,0,6,1},
    {5398,36280,0,97,0,0,0,0,0,0,17,0}, {5399,36298,0,97,0,0,0,0,0,0,15,0},
    {5400,36314,0,97,0,0,0,0,0,0,14,0}, {5401,36329,0,97,0,0,0,0,0,0,12,0},
    {5599,36342,2,123,1,1,0,0,0,0,13,1}, {5602,36356,0,234,0,0,0,0,0,0,25,0},
    {5607,36382,0,107,1,1,0,0,0,0,12,1}, {5608,36395,0,107,0,0,0,0,0,0,16,0},
    {5624,36412,0,123,0,0,0,0,0,0,26,0}, {5625,36439,2,123,1,1,0,0,0,0,20,1},
    {5626,36460,0,123,0,0,0,0,0,0,26,0}, {5627,36487,0,123,0,0,0,0,0,0,14,0},
    {5628,36502,2,123,1,1,0,0,0,0,25,1}, {5634,36552,5,235,1,1,1,0,0,0,13,0},
    {5635,36585,0,235,1,1,0,0,0,0,12,1}, {5636,36598,0,236,1,1,0,0,0,0,14,1},
    {5822,36613,532,210,2,2,0,0,0,0,25,3}, {5823,36639,534,210,2,2,0,0,0,0,23,3},
    {5825,36677,0,237,0,0,0,0,0,0,14,0}, {5826,36704,0,237,1,1,0,0,0,0,12,1},
    {5827,36731,2,237,1,1,0,0,0,0,14,1}, {5828,36761,2,237,1,1,0,0,0,0,15,1},
    {5829,36799,2,237,1,1,0,0,0,0,22,1}, {5830,36838,0,237,0,0,0,0,0,0,16,0},
    {5831,36871,0,237,0,0,0,0,0,0,16,0}, {5832,36907,2,237,1,1,0,0,0,0,19,1},
    {5833,36947,0,237,0,0,0,0,0,0,20,0}, {5834,36979,278,237,2,2,0,0,0,0,11,3},
    {5835,37005,74,237,1,0,0,0,0,0,14,65535}, {5836,37040,2,237,1,1,0,0,0,0,20,1},
    {5883,37077,2,237,1,1,0,0,0,0,16,1}, {5884,37108,2,237,1,1,0,0,0,0,14,1},
    {5885,37141,0,237,0,0,0,0,0,0,18,0}, {5899,37179,0,238,0,0,0,0,0,0,19,0},
    {5900,37214,2,238,1,1,0,0,0,0,15,1}, {5901,37258,0,238,0,0,0,0,0,0,28,0},
    {5902,37301,2,238,1,1,0,0,0,0,14,1}, {5905,37333,0,239,0,0,0,0,0,0,17,0},
    {5907,37376,0,240,0,0,0,0,0,0,25,0}, {5909,37421,11,241,2,2,0,0,0,0,19,3},
    {5914,37441,5,242,1,1,1,0,0,0,15,0}, {5915,37457,5,242,1,1,1,0,0,0,12,0},
    {5917,29061,2,243,1,1,0,0,0,0,24,1}, {5918,29106,2,243,1,1,0,0,0,0,20,1},
    {5919,29190,2,243,1,1,0,0,0,0,20,1}, {5921,37490,2,244,1,1,0,0,0,0,20,1},
    {5944,37530,2,245,1,1,0,0,0,0,19,1}, {6080,37550,536,210,2,2,0,0,0,0,30,3},
    {6085,37581,0,123,0,0,0,0,0,0,24,0}, {6087,37606,0,123,0,0,0,0,0,0,34,0},
    {6140,37641,0,123,0,0,0,0,0,0,17,0}, {6151,37674,0,246,0,0,0,0,0,0,15,0},
    {6170,37690,538,247,1,1,0,0,0,0,25,1}, {6172,37741,2,248,1,1,0,0,0,0,25,1},
    {6173,37797,29,248,3,3,0,0,0,0,30,7}, {6175,37855,0,249,0,0,0,0,0,0,27,0},
    {6176,37914,0,249,0,0,0,0,0,0,31,0}, {6177,37979,2,249,1,1,0,0,0,0,33,1},
    {6178,38043,2,249,1,1,0,0,0,0,30,1}, {6179,38102,2,249,1,1,0,0,0,0,28,1},
    {6180,38165,41,249,1,1,0,0,0,0,34,1}, {6181,38229,2,249,1,1,0,0,0,0,29,1},
    {6182,38291,2,249,1,1,0,0,0,0,32,1}, {6183,38350,0,249,0,0,0,0,0,0,26,0},
    {6188,38377,539,213,2,2,0,0,0,0,15,3}, {6190,38407,541,250,1,1,0,0,0,0,14,1},
    {6191,38450,2,250,1,1,0,0,0,0,28,1}, {6247,38479,5,136,1,1,1,0,0,0,16,0},
    {6442,38496,542,251,2,2,0,0,0,0,21,3}, {6443,38518,544,251,2,2,0,0,0,0,22,3},
    {0,38552,0,2,0,0,0,0,0,0,8,0}, {1,38561,0,2,0,0,0,0,0,0,9,0}, {1,38561,0,2,0,0,0,0,0,0,9,0},
    {3,38571,0,252,0,0,0,0,0,0,12,0}, {4,38584,0,253,0,0,0,0,0,0,12,0},
    {5,38597,0,2,0,0,0,0,0,0,8,0}, {6,38606,0,2,0,0,0,0,0,0,10,0}, {7,38617,0,254,0,0,0,0,0,0,11,0},
    {8,38629,0,169,0,0,0,0,0,0,12,0}, {9,38642,0,255,0,0,0,0,0,0,5,0},
    {10,38648,0,256,0,0,0,0,0,0,13,0}, {11,38662,0,164,0,0,0,0,0,0,14,0},
    {12,38677,0,164,0,0,0,0,0,0,14,0}, {13,38692,0,164,0,0,0,0,0,0,9,0},
    {14,38702,0,164,0,0,0,0,0,0,13,0}, {15,38716,0,2,0,0,0,0,0,0,9,0},
    {16,38726,0,2,0,0,0,0,0,0,10,0}, {17,38737,0,2,0,0,0,0,0,0,11,0},
    {18,38749,0,217,0,0,0,0,0,0,8,0}, {19,38758,0,217,0,0,0,0,0,0,14,0},
    {20,38773,0,2,0,0,0,0,0,0,10,0}, {20,38773,0,2,0,0,0,0,0,0,10,0},
    {22,38784,0,2,0,0,0,0,0,0,9,0}, {23,38794,0,2,0,0,0,0,0,0,16,0},
    {24,38811,0,0,0,0,0,0,0,0,13,0}, {25,38825,0,0,0,0,0,0,0,0,13,0},
    {26,38839,0,0,0,0,0,0,0,0,11,0}, {27,38851,0,0,0,0,0,0,0,0,17,0},
    {28,38869,0,0,0,0,0,0,0,0,18,0}, {29,38888,0,0,0,0,0,0,0,0,20,0},
    {30,38909,0,3,0,0,0,0,0,0,7,0}, {31,38917,0,3,0,0,0,0,0,0,10,0},
    {32,38928,0,3,0,0,0,0,0,0,21,0}, {33,38950,0,3,0,0,0,0,0,0,12,0},
    {34,38963,0,3,0,0,0,0,0,0,14,0}, {34,38963,0,3,0,0,0,0,0,0,14,0},
    {36,31431,0,257,0,0,0,0,0,0,12,0}, {37,38978,0,3,0,0,0,0,0,0,15,0},
    {38,38994,0,258,0,0,0,0,0,0,12,0}, {39,39007,0,3,0,0,0,0,0,0,20,0},
    {40,39028,0,258,0,0,0,0,0,0,10,0}, {41,39039,0,257,0,0,0,0,0,0,25,0},
    {42,39065,0,2,0,0,0,0,0,0,11,0}, {43,39077,0,2,0,0,0,0,0,0,13,0},
    {4160,39091,0,259,0,0,0,0,0,0,9,0}, {4161,39101,0,259,0,0,0,0,0,0,12,0},
    {4162,39114,0,259,0,0,0,0,0,0,12,0}, {4163,39127,0,259,0,0,0,0,0,0,9,0},
    {4164,39137,0,259,0,0,0,0,0,0,12,0}, {4416,39168,0,260,0,0,0,0,0,0,14,0},
    {4417,39201,0,260,0,0,0,0,0,0,14,0}, {4418,39234,0,260,0,0,0,0,0,0,14,0},
    {4419,39267,0,260,0,0,0,0,0,0,14,0}, {4420,39300,0,260,0,0,0,0,0,0,14,0},
    {4424,39315,0,261,0,0,0,0,0,0,10,0}, {4425,39326,0,261,0,0,0,0,0,0,12,0},
    {4426,39339,0,262,0,0,0,0,0,0,9,0}, {4432,39349,0,263,0,0,0,0,0,0,23,0},
    {4438,39373,0,264,0,0,0,0,0,0,11,0}, {4440,39385,0,265,0,0,0,0,0,0,9,0},
    {4444,39395,0,263,0,0,0,0,0,0,14,0}, {4492,39410,0,182,0,0,0,0,0,0,14,0},
    {4493,39425,0,182,0,0,0,0,0,0,17,0}, {4494,39443,0,182,0,0,0,0,0,0,17,0},
    {4992,39461,0,226,0,0,0,0,0,0,19,0}, {4993,39481,0,226,0,0,0,0,0,0,27,0},
    {4994,39509,0,226,0,0,0,0,0,0,25,0}, {4995,39535,0,226,0,0,0,0,0,0,18,0},
    {4996,39554,0,226,0,0,0,0,0,0,26,0}, {4997,39581,0,226,0,0,0,0,0,0,24,0},
    {4998,39606,0,226,0,0,0,0,0,0,21,0}, {5014,39628,0,184,0,0,0,0,0,0,17,0},
    {5021,39646,0,64,0,0,0,0,0,0,28,0}, {5073,31941,0,64,0,0,0,0,0,0,15,0},
    {5122,39675,0,66,0,0,0,0,0,0,14,0}, {5123,39690,0,66,0,0,0,0,0,0,15,0},
    {5253,39706,0,266,0,0,0,0,0,0,14,0}, {5257,39721,0,230,0,0,0,0,0,0,19,0},
    {5258,39741,0,230,0,0,0,0,0,0,23,0}, {5261,39765,0,267,0,0,0,0,0,0,17,0},
    {5262,39783,0,267,0,0,0,0,0,0,21,0}, {5264,39805,0,268,0,0,0,0,0,0,15,0},
    {5274,39821,0,79,0,0,0,0,0,0,11,0}, {5275,39833,0,79,0,0,0,0,0,0,16,0},
    {5276,39850,0,79,0,0,0,0,0,0,18,0}, {5277,39869,0,79,0,0,0,0,0,0,21,0},
    {5278,39891,0,79,0,0,0,0,0,0,21,0}, {5279,39913,0,79,0,0,0,0,0,0,14,0},
    {5280,39928,0,79,0,0,0,0,0,0,15,0}, {5281,39944,0,79,0,0,0,0,0,0,17,0},
    {5286,39974,0,231,0,0,0,0,0,0,12,0}, {5287,40006,0,231,0,0,0,0,0,0,19,0},
    {5292,40041,0,269,0,0,0,0,0,0,11,0}, {5293,40075,0,269,0,0,0,0,0,0,22,0},
    {5294,40098,0,270,0,0,0,0,0,0,24,0}, {5295,40123,0,270,0,0,0,0,0,0,23,0},
    {5296,40147,0,270,0,0,0,0,0,0,27,0}, {5299,40175,0,270,0,0,0,0,0,0,16,0},
    {5319,40203,0,83,0,0,0,0,0,0,11,0}, {5320,40228,0,83,0,0,0,0,0,0,13,0},
    {5321,40259,0,83,0,0,0,0,0,0,17,0}, {5322,40297,0,83,0,0,0,0,0,0,20,0},
    {5323,40336,0,83,0,0,0,0,0,0,18,0}, {5324,40376,0,83,0,0,0,0,0,0,21,0},
    {5325,40408,0,83,0,0,0,0,0,0,10,0}, {5326,40429,0,83,0,0,0,0,0,0,10,0},
    {5327,40462,0,83,0,0,0,0,0,0,22,0}, {5330,40501,0,83,0,0,0,0,0,0,16,0},
    {5331,40534,0,83,0,0,0,0,0,0,16,0}, {5332,40551,0,84,0,0,0,0,0,0,6,0},
    {5333,40568,0,83,0,0,0,0,0,0,10,0}, {5334,40579,0,85,0,0,0,0,0,0,16,0},
    {5335,40596,0,271,0,0,0,0,0,0,29,0}, {5337,40626,0,272,0,0,0,0,0,0,33,0},
    {5344,40660,0,272,0,0,0,0,0,0,36,0}, {5351,40716,0,83,0,0,0,0,0,0,19,0},
    {5352,40736,0,50,0,0,0,0,0,0,19,0}, {5359,40756,0,273,0,0,0,0,0,0,13,0},
    {5360,40770,0,274,0,0,0,0,0,0,10,0}, {5361,40781,0,273,0,0,0,0,0,0,19,0},
    {5374,40801,0,275,0,0,0,0,0,0,12,0}, {5375,40814,0,275,0,0,0,0,0,0,9,0},
    {5376,40824,0,275,0,0,0,0,0,0,8,0}, {5377,40833,0,275,0,0,0,0,0,0,6,0},
    {5396,40840,0,274,0,0,0,0,0,0,17,0}, {5405,40858,0,272,0,0,0,0,0,0,33,0},
    {5406,40892,0,272,0,0,0,0,0,0,32,0}, {5420,40925,0,273,0,0,0,0,0,0,17,0},
    {5421,40943,0,274,0,0,0,0,0,0,13,0}, {5436,40957,0,276,0,0,0,0,0,0,11,0},
    {6021,40969,0,277,0,0,0,0,0,0,11,0}, {0,40981,0,0,0,0,0,0,0,0,11,0},
    {1,40993,0,0,0,0,0,0,0,0,6,0}, {2,33071,0,0,0,0,0,0,0,0,9,0}, {3,41000,0,0,0,0,0,0,0,0,8,0},
    {4,41009,0,0,0,0,0,0,0,0,10,0}, {5,41035,0,278,0,0,0,0,0,0,11,0},
    {6,41047,0,279,0,0,0,0,0,0,13,0}, {0,41067,0,280,0,0,0,0,0,0,6,0},
    {1,41074,0,280,0,0,0,0,0,0,13,0}, {2,41088,0,280,0,0,0,0,0,0,13,0},
    {3,41102,0,281,0,0,0,0,0,0,15,0}, {3,41102,0,281,0,0,0,0,0,0,15,0},
    {3,41102,0,281,0,0,0,0,0,0,15,0}, {6,41138,0,78,0,0,0,0,0,0,20,0},
    {7,41186,0,78,0,0,0,0,0,0,27,0}, {8,41241,0,78,0,0,0,0,0,0,27,0}, {0,41284,0,3,0,0,0,0,0,0,6,0},
    {1,41291,0,3,0,0,0,0,0,0,10,0}, {2,41302,0,3,0,0,0,0,0,0,13,0}, {0,41335,0,0,0,0,0,0,0,0,6,0},
    {1,41342,0,1,0,0,0,0,0,0,6,0}, {2,30599,0,2,0,0,0,0,0,0,8,0}, {3,41349,0,2,0,0,0,0,0,0,12,0},
    {4,41362,0,0,0,0,0,0,0,0,9,0}, {5,41372,0,0,0,0,0,0,0,0,7,0}, {6,26229,0,0,0,0,0,0,0,0,6,0},
    {7,41380,0,3,0,0,0,0,0,0,8,0}, {8,41389,0,3,0,0,0,0,0,0,13,0}, {9,41403,0,0,0,0,0,0,0,0,7,0},
    {10,41411,0,0,0,0,0,0,0,0,7,0}, {11,41419,0,0,0,0,0,0,0,0,5,0},
    {12,41425,0,282,0,0,0,0,0,0,12,0}, {13,41438,0,3,0,0,0,0,0,0,10,0},
    {14,41449,0,283,0,0,0,0,0,0,14,0}, {15,41464,0,283,0,0,0,0,0,0,11,0},
    {15,41464,0,283,0,0,0,0,0,0,11,0}, {17,41476,0,3,0,0,0,0,0,0,5,0},
    {18,41482,0,148,0,0,0,0,0,0,6,0}, {19,41489,0,3,0,0,0,0,0,0,13,0},
    {20,26707,0,3,0,0,0,0,0,0,14,0}, {21,41503,0,2,0,0,0,0,0,0,13,0},
    {22,41517,0,0,0,0,0,0,0,0,5,0}, {23,41523,0,164,0,0,0,0,0,0,21,0},
    {24,41545,0,16,0,0,0,0,0,0,17,0}, {25,41563,0,2,0,0,0,0,0,0,19,0},
    {25,41563,0,2,0,0,0,0,0,0,19,0}, {27,41583,0,2,0,0,0,0,0,0,23,0},
    {28,41607,0,2,0,0,0,0,0,0,33,0}, {29,41641,0,2,0,0,0,0,0,0,32,0},
    {30,41674,0,2,0,0,0,0,0,0,33,0}, {31,41708,0,2,0,0,0,0,0,0,32,0},
    {32,38571,0,2,0,0,0,0,0,0,12,0}, {33,38584,0,2,0,0,0,0,0,0,12,0},
    {34,41741,0,284,0,0,0,0,0,0,14,0}, {35,41756,0,2,0,0,0,0,0,0,17,0},
    {36,41774,0,205,0,0,0,0,0,0,9,0}, {37,41784,0,2,0,0,0,0,0,0,11,0},
    {38,41796,0,10,0,0,0,0,0,0,14,0}, {39,41811,0,0,0,0,0,0,0,0,4,0},
    {40,41816,0,2,0,0,0,0,0,0,15,0}, {41,41832,0,2,0,0,0,0,0,0,15,0},
    {42,28538,0,2,0,0,0,0,0,0,6,0}, {43,41848,0,0,0,0,0,0,0,0,9,0},
    {44,41858,0,204,0,0,0,0,0,0,7,0}, {45,41866,0,2,0,0,0,0,0,0,16,0},
    {46,41883,0,0,0,0,0,0,0,0,13,0}, {47,41897,0,206,0,0,0,0,0,0,11,0},
    {48,41909,0,2,0,0,0,0,0,0,12,0}, {49,41922,0,2,0,0,0,0,0,0,27,0},
    {50,41950,0,2,0,0,0,0,0,0,10,0}, {51,41961,0,2,0,0,0,0,0,0,17,0},
    {52,41979,0,2,0,0,0,0,0,0,21,0}, {53,42001,0,2,0,0,0,0,0,0,17,0},
    {54,42019,0,16,0,0,0,0,0,0,15,0}, {55,42035,0,2,0,0,0,0,0,0,29,0},
    {56,42065,0,2,0,0,0,0,0,0,30,0}, {57,42096,0,16,0,0,0,0,0,0,13,0},
    {58,42110,0,285,0,0,0,0,0,0,16,0}, {59,42127,0,172,0,0,0,0,0,0,12,0},
    {60,42140,0,286,0,0,0,0,0,0,11,0}, {61,42152,0,287,0,0,0,0,0,0,15,0},
    {62,42168,0,29,0,0,0,0,0,0,19,0}, {63,42188,0,29,0,0,0,0,0,0,25,0},
    {64,42214,0,29,0,0,0,0,0,0,21,0}, {65,42236,0,29,0,0,0,0,0,0,22,0},
    {66,42259,0,29,0,0,0,0,0,0,30,0}, {67,42290,0,29,0,0,0,0,0,0,24,0},
    {68,42315,0,29,0,0,0,0,0,0,19,0}, {69,42335,0,288,0,0,0,0,0,0,11,0},
    {70,42347,0,288,0,0,0,0,0,0,19,0}, {71,42367,0,154,0,0,0,0,0,0,17,0},
    {4165,42385,0,289,0,0,0,0,0,0,15,0}, {4166,42401,0,290,0,0,0,0,0,0,27,0},
    {4167,42429,0,290,0,0,0,0,0,0,27,0}, {4168,42457,0,290,0,0,0,0,0,0,29,0},
    {4174,42487,0,291,0,0,0,0,0,0,10,0}, {4175,42498,0,291,0,0,0,0,0,0,36,0},
    {4176,42535,0,291,0,0,0,0,0,0,39,0}, {4191,42575,0,292,0,0,0,0,0,0,8,0},
    {4201,42584,0,293,0,0,0,0,0,0,27,0}, {4212,42612,0,294,0,0,0,0,0,0,9,0},
    {4213,42622,0,295,0,0,0,0,0,0,26,0}, {4422,42649,0,296,0,0,0,0,0,0,22,0},
    {4423,42672,0,297,0,0,0,0,0,0,17,0}, {4427,42690,0,298,0,0,0,0,0,0,14,0},
    {4428,42705,0,299,0,0,0,0,0,0,32,0}, {4429,42738,0,300,0,0,0,0,0,0,42,0},
    {4430,42781,0,300,0,0,0,0,0,0,43,0}, {4431,42825,0,301,0,0,0,0,0,0,15,0},
    {4433,42869,0,302,0,0,0,0,0,0,24,0}, {4434,42911,0,303,0,0,0,0,0,0,34,0},
    {4435,42946,0,302,0,0,0,0,0,0,21,0}, {4436,42968,0,302,0,0,0,0,0,0,20,0},
    {4437,42989,0,304,0,0,0,0,0,0,11,0}, {4439,43001,0,305,0,0,0,0,0,0,9,0},
    {4441,43011,0,306,0,0,0,0,0,0,29,0}, {4442,43041,0,307,0,0,0,0,0,0,16,0},
    {4445,43058,0,308,0,0,0,0,0,0,16,0}, {4447,43075,0,309,0,0,0,0,0,0,27,0},
    {4448,43103,0,310,0,0,0,0,0,0,23,0}, {4449,43127,0,311,0,0,0,0,0,0,33,0},
    {4450,43161,0,310,0,0,0,0,0,0,20,0}, {4464,31670,0,312,0,0,0,0,0,0,14,0},
    {4465,31685,0,312,0,0,0,0,0,0,17,0}, {4466,31703,0,312,0,0,0,0,0,0,24,0},
    {4467,31728,0,312,0,0,0,0,0,0,15,0}, {4468,31744,0,312,0,0,0,0,0,0,15,0},
    {4471,43182,0,313,0,0,0,0,0,0,22,0}, {4472,43205,0,313,0,0,0,0,0,0,11,0},
    {4473,43217,0,314,0,0,0,0,0,0,18,0}, {4478,43236,0,315,0,0,0,0,0,0,31,0},
    {4479,43268,0,316,0,0,0,0,0,0,13,0}, {4484,43282,0,224,0,0,0,0,0,0,25,0},
    {4485,43308,0,224,0,0,0,0,0,0,20,0}, {4486,43329,0,224,0,0,0,0,0,0,21,0},
    {4495,43351,0,317,0,0,0,0,0,0,15,0}, {4496,43367,0,318,0,0,0,0,0,0,31,0},
    {4498,43399,0,225,0,0,0,0,0,0,22,0}, {5008,43422,0,319,0,0,0,0,0,0,15,0},
    {5009,43438,0,320,0,0,0,0,0,0,21,0}, {5010,43460,0,321,0,0,0,0,0,0,15,0},
    {5013,43476,0,322,0,0,0,0,0,0,16,0}, {5015,43493,0,323,0,0,0,0,0,0,20,0},
    {5016,43514,0,324,0,0,0,0,0,0,13,0}, {5055,43528,0,325,0,0,0,0,0,0,14,0},
    {5067,43543,0,326,0,0,0,0,0,0,17,0}, {5087,43561,0,327,0,0,0,0,0,0,14,0},
    {5112,43576,0,328,0,0,0,0,0,0,13,0}, {5114,43590,0,329,0,0,0,0,0,0,26,0},
    {5116,43617,0,330,0,0,0,0,0,0,15,0}, {5117,43633,0,331,0,0,0,0,0,0,21,0},
    {5118,43655,0,332,0,0,0,0,0,0,28,0}, {5120,43684,0,333,0,0,0,0,0,0,8,0},
    {5128,43693,0,334,0,0,0,0,0,0,17,0}, {5146,43711,0,335,0,0,0,0,0,0,15,0},
    {5156,43727,0,336,0,0,0,0,0,0,15,0}, {5249,43743,0,337,0,0,0,0,0,0,28,0},
    {5251,43772,0,338,0,0,0,0,0,0,27,0}, {5254,43827,0,339,0,0,0,0,0,0,27,0},
    {5255,43855,0,340,0,0,0,0,0,0,20,0}, {5259,43876,0,341,0,0,0,0,0,0,18,0},
    {5260,43895,0,342,0,0,0,0,0,0,19,0}, {5265,43915,0,343,0,0,0,0,0,0,23,0},
    {5266,43939,0,344,0,0,0,0,0,0,13,0}, {5282,43953,0,345,0,0,0,0,0,0,16,0},
    {5283,43970,0,346,0,0,0,0,0,0,14,0}, {5284,44007,0,347,0,0,0,0,0,0,22,0},
    {5288,44060,0,348,0,0,0,0,0,0,30,0}, {5291,44105,0,349,0,0,0,0,0,0,18,0},
    {5297,44153,0,350,0,0,0,0,0,0,29,0}, {5301,44203,0,351,0,0,0,0,0,0,16,0},
    {5302,44246,0,351,0,0,0,0,0,0,22,0}, {5303,44308,0,352,0,0,0,0,0,0,35,0},
    {5304,44386,0,353,0,0,0,0,0,0,38,0}, {5305,44467,0,354,0,0,0,0,0,0,38,0},
    {5306,44546,0,232,0,0,0,0,0,0,36,0}, {5307,44622,0,232,0,0,0,0,0,0,35,0},
    {5308,44698,0,232,0,0,0,0,0,0,36,0}, {5309,44774,0,232,0,0,0,0,0,0,35,0},
    {5310,44852,0,355,0,0,0,0,0,0,38,0}, {5311,44936,0,356,0,0,0,0,0,0,41,0},
    {5312,45023,0,357,0,0,0,0,0,0,41,0}, {5336,45065,0,358,0,0,0,0,0,0,26,0},
    {5340,45092,0,359,0,0,0,0,0,0,12,0}, {5341,45105,0,360,0,0,0,0,0,0,22,0},
    {5345,45149,0,361,0,0,0,0,0,0,17,0}, {5346,45199,0,361,0,0,0,0,0,0,28,0},
    {5347,45262,0,362,0,0,0,0,0,0,30,0}, {5350,45324,0,348,0,0,0,0,0,0,31,0},
    {5353,45356,0,316,0,0,0,0,0,0,24,0}, {5357,45381,0,363,0,0,0,0,0,0,19,0},
    {5363,45401,0,364,0,0,0,0,0,0,32,0}, {5372,45434,0,364,0,0,0,0,0,0,37,0},
    {5373,45472,0,365,0,0,0,0,0,0,18,0}, {5378,45491,0,364,0,0,0,0,0,0,31,0},
    {5379,45551,0,366,0,0,0,0,0,0,24,0}, {5380,45576,0,367,0,0,0,0,0,0,22,0},
    {5381,45599,0,368,0,0,0,0,0,0,28,0}, {5383,45628,0,369,0,0,0,0,0,0,25,0},
    {5388,45654,0,370,0,0,0,0,0,0,26,0}, {5390,45681,0,371,0,0,0,0,0,0,17,0},
    {5391,45699,0,358,0,0,0,0,0,0,24,0}, {5394,45724,0,372,0,0,0,0,0,0,19,0},
    {5404,45744,0,373,0,0,0,0,0,0,21,0}, {5409,45766,0,374,0,0,0,0,0,0,32,0},
    {5414,45799,0,375,0,0,0,0,0,0,17,0}, {5418,45817,0,376,0,0,0,0,0,0,27,0},
    {5419,45845,0,376,0,0,0,0,0,0,38,0}, {5423,45884,0,377,0,0,0,0,0,0,19,0},
    {5425,45904,0,378,0,0,0,0,0,0,13,0}, {5426,32579,0,379,0,0,0,0,0,0,22,0},
    {5430,45918,0,380,0,0,0,0,0,0,29,0}, {5431,45948,0,380,0,0,0,0,0,0,30,0},
    {5432,45979,0,380,0,0,0,0,0,0,39,0}, {5433,46019,0,380,0,0,0,0,0,0,35,0},
    {5434,46055,0,380,0,0,0,0,0,0,29,0}, {5435,46085,0,372,0,0,0,0,0,0,27,0},
    {5437,46113,0,381,0,0,0,0,0,0,40,0}, {5439,46154,0,382,0,0,0,0,0,0,18,0},
    {5568,46173,0,383,0,0,0,0,0,0,20,0}, {5569,46194,0,383,0,0,0,0,0,0,26,0},
    {5570,46221,0,383,0,0,0,0,0,0,25,0}, {5579,46247,0,384,0,0,0,0,0,0,30,0},
    {5582,46278,0,385,0,0,0,0,0,0,20,0}, {5583,46299,0,385,0,0,0,0,0,0,22,0},
    {5584,46322,0,386,0,0,0,0,0,0,22,0}, {5603,46345,0,387,0,0,0,0,0,0,21,0},
    {5604,46367,0,387,0,0,0,0,0,0,23,0}, {5606,46391,0,388,0,0,0,0,0,0,8,0},
    {5612,46400,0,389,0,0,0,0,0,0,22,0}, {5613,46423,0,389,0,0,0,0,0,0,22,0},
    {5616,46446,0,389,0,0,0,0,0,0,22,0}, {5617,46469,0,390,0,0,0,0,0,0,18,0},
    {5619,46488,0,391,0,0,0,0,0,0,14,0}, {5629,46503,0,392,0,0,0,0,0,0,15,0},
    {5696,46519,0,393,0,0,0,0,0,0,32,0}, {5697,46552,0,393,0,0,0,0,0,0,37,0},
    {5698,46590,0,393,0,0,0,0,0,0,38,0}, {5817,46629,0,394,0,0,0,0,0,0,24,0},
    {5821,46654,0,385,0,0,0,0,0,0,25,0}, {5824,46706,0,395,0,0,0,0,0,0,26,0},
    {5837,46733,0,396,0,0,0,0,0,0,19,0}, {5844,46785,0,397,0,0,0,0,0,0,32,0},
    {5845,46855,0,398,0,0,0,0,0,0,37,0}, {5886,46893,0,399,0,0,0,0,0,0,29,0},
    {5888,46945,0,400,0,0,0,0,0,0,22,0}, {5892,46968,0,401,0,0,0,0,0,0,21,0},
    {5897,46990,0,401,0,0,0,0,0,0,25,0}, {5898,47040,0,402,0,0,0,0,0,0,24,0},
    {5904,47092,0,403,0,0,0,0,0,0,27,0}, {5906,47134,0,404,0,0,0,0,0,0,14,0},
    {5908,47169,0,405,0,0,0,0,0,0,20,0}, {5910,47190,0,406,0,0,0,0,0,0,25,0},
    {5916,47256,0,407,0,0,0,0,0,0,40,0}, {5920,47321,0,408,0,0,0,0,0,0,24,0},
    {5922,47380,0,409,0,0,0,0,0,0,34,0}, {5935,47438,0,410,0,0,0,0,0,0,23,0},
    {5939,47491,0,411,0,0,0,0,0,0,29,0}, {5943,47534,0,412,0,0,0,0,0,0,13,0},
    {5945,47567,0,413,0,0,0,0,0,0,19,0}, {5948,47600,0,414,0,0,0,0,0,0,13,0},
    {6016,47636,0,415,0,0,0,0,0,0,18,0}, {6017,47680,0,416,0,0,0,0,0,0,21,0},
    {6018,47733,0,415,0,0,0,0,0,0,27,0}, {6019,47775,0,415,0,0,0,0,0,0,10,0},
    {6020,47786,0,417,0,0,0,0,0,0,14,0}, {6022,47801,0,418,0,0,0,0,0,0,20,0},
    {6024,47822,0,419,0,0,0,0,0,0,23,0}, {6025,47846,0,420,0,0,0,0,0,0,15,0},
    {6026,47862,0,421,0,0,0,0,0,0,24,0}, {6029,47887,0,422,0,0,0,0,0,0,14,0},
    {6030,47902,0,423,0,0,0,0,0,0,6,0}, {6033,47909,0,424,0,0,0,0,0,0,19,0},
    {6034,47929,0,424,0,0,0,0,0,0,19,0}, {6089,47949,0,425,0,0,0,0,0,0,19,0},
    {6094,29511,0,426,0,0,0,0,0,0,10,0}, {6095,47969,0,427,0,0,0,0,0,0,19,0},
    {6114,47989,0,428,0,0,0,0,0,0,20,0}, {6115,48010,0,429,0,0,0,0,0,0,23,0},
    {6141,48034,0,430,0,0,0,0,0,0,17,0}, {6144,48052,0,431,0,0,0,0,0,0,18,0},
    {6150,48100,0,432,0,0,0,0,0,0,29,0}, {6161,48130,0,195,0,0,0,0,0,0,27,0},
    {6162,48176,0,433,0,0,0,0,0,0,18,0}, {6169,48195,0,434,0,0,0,0,0,0,15,0},
    {6171,48235,0,435,0,0,0,0,0,0,24,0}, {6174,48288,0,436,0,0,0,0,0,0,28,0},
    {6187,48317,0,437,0,0,0,0,0,0,29,0}, {6189,48382,0,438,0,0,0,0,0,0,35,0},
    {6220,48418,0,439,0,0,0,0,0,0,27,0}, {6228,48446,0,440,0,0,0,0,0,0,22,0},
    {6229,48469,0,441,0,0,0,0,0,0,29,0}, {6230,48499,0,441,0,0,0,0,0,0,29,0},
    {6236,48529,0,442,0,0,0,0,0,0,37,0}, {6241,48567,0,443,0,0,0,0,0,0,27,0},
    {6243,48595,0,444,0,0,0,0,0,0,31,0}, {6245,48627,0,445,0,0,0,0,0,0,20,0},
    {6246,48648,0,446,0,0,0,0,0,0,21,0}, {6400,48670,0,447,0,0,0,0,0,0,25,0},
    {6425,48696,0,448,0,0,0,0,0,0,26,0}, {6427,48723,0,449,0,0,0,0,0,0,24,0},
    {6441,48748,0,450,0,0,0,0,0,0,18,0}, {6460,48767,0,451,0,0,0,0,0,0,19,0},
    {6528,48787,0,452,0,0,0,0,0,0,19,0}, {6912,48807,0,453,0,0,0,0,0,0,32,0},
    {6913,48840,0,453,0,0,0,0,0,0,32,0}, {6914,48873,0,454,0,0,0,0,0,0,26,0},
    {6915,48900,0,455,0,0,0,0,0,0,31,0}, {0,48943,0,456,0,0,0,0,0,0,32,0},
    {1,48976,0,456,0,0,0,0,0,0,32,0}, {0,49030,0,456,0,0,0,0,0,0,36,0},
    {1,49067,0,456,0,0,0,0,0,0,40,0}, {2,49108,0,456,0,0,0,0,0,0,41,0},
    {0,49184,0,456,0,0,0,0,0,0,40,0}, {1,49225,0,456,0,0,0,0,0,0,36,0},
    {0,49324,0,415,0,0,0,0,0,0,24,0}, {0,30025,0,457,0,0,0,0,0,0,7,0},
    {1,49368,0,457,0,0,0,0,0,0,26,0}, {2,49395,0,457,0,0,0,0,0,0,26,0},
    {2,49395,0,457,0,0,0,0,0,0,26,0}, {4,49422,0,457,0,0,0,0,0,0,26,0},
    {4,49422,0,457,0,0,0,0,0,0,26,0}, {4,49422,0,457,0,0,0,0,0,0,26,0},
    {4,49422,0,457,0,0,0,0,0,0,26,0}, {8,49449,0,457,0,0,0,0,0,0,31,0},
    {16,49481,0,457,0,0,0,0,0,0,25,0}, {0,49533,0,457,0,0,0,0,0,0,11,0},
    {1,49545,0,457,0,0,0,0,0,0,14,0}, {4202,49560,0,458,0,0,0,0,0,0,24,0},
    {4203,49585,0,458,0,0,0,0,0,0,27,0}, {0,49637,0,457,0,0,0,0,0,0,10,0},
    {1,49648,0,457,0,0,0,0,0,0,10,0}, {2,49659,0,457,0,0,0,0,0,0,20,0},
    {1,49701,0,457,0,0,0,0,0,0,3,0}, {1,49701,0,457,0,0,0,0,0,0,3,0},
    {2,49705,0,457,0,0,0,0,0,0,6,0}, {2,49705,0,457,0,0,0,0,0,0,6,0},
    {4,49712,0,457,0,0,0,0,0,0,3,0}, {0,49740,0,457,0,0,0,0,0,0,9,0},
    {1,35288,0,457,0,0,0,0,0,0,8,0}, {2,33703,0,457,0,0,0,0,0,0,11,0},
    {3,33721,0,457,0,0,0,0,0,0,6,0}, {4,33728,0,457,0,0,0,0,0,0,14,0},
    {0,28480,0,457,0,0,0,0,0,0,4,0}, {1,49766,5,92,1,1,1,0,0,0,10,0},
    {2,49777,5,459,1,1,1,0,0,0,10,0}, {0,49840,0,250,0,0,0,0,0,0,27,0},
    {1,49891,0,250,0,0,0,0,0,0,23,0}, {0,49943,0,251,0,0,0,0,0,0,13,0},
    {1,49957,0,251,0,0,0,0,0,0,11,0}, {2,49969,0,251,0,0,0,0,0,0,14,0},
    {3,49984,0,251,0,0,0,0,0,0,24,0}, {4,50009,0,251,0,0,0,0,0,0,16,0},
    {0,49943,0,251,0,0,0,0,0,0,13,0}, {1,50043,0,251,0,0,0,0,0,0,17,0},
    {2,50061,0,251,0,0,0,0,0,0,14,0}, {3,49969,0,251,0,0,0,0,0,0,14,0},
    {0,50094,0,199,0,0,0,0,0,0,9,0}, {0,28480,0,457,0,0,0,0,0,0,4,0},
    {1,50134,0,457,0,0,0,0,0,0,28,0}, {2,50163,0,457,0,0,0,0,0,0,28,0},
    {2,50163,0,457,0,0,0,0,0,0,28,0}, {4,50192,0,457,0,0,0,0,0,0,20,0},
    {4,50192,0,457,0,0,0,0,0,0,20,0}, {4,50192,0,457,0,0,0,0,0,0,20,0},
    {4,50192,0,457,0,0,0,0,0,0,20,0}, {8,50213,0,457,0,0,0,0,0,0,25,0},
    {16,50239,0,457,0,0,0,0,0,0,22,0}, {32,50262,0,457,0,0,0,0,0,0,22,0},
    {64,50285,0,457,0,0,0,0,0,0,22,0}, {128,50308,0,457,0,0,0,0,0,0,22,0},
    {256,50331,0,457,0,0,0,0,0,0,16,0}, {512,50348,0,457,0,0,0,0,0,0,16,0},
    {1024,50365,0,457,0,0,0,0,0,0,25,0}, {2048,50391,0,457,0,0,0,0,0,0,25,0},
    {4096,50417,0,457,0,0,0,0,0,0,26,0}, {8192,50444,0,457,0,0,0,0,0,0,26,0},
    {0,50504,0,460,0,0,0,0,0,0,11,0}, {4214,50516,0,222,0,0,0,0,0,0,13,0},
    {4215,50530,0,222,0,0,0,0,0,0,13,0}, {0,50555,0,457,0,0,0,0,0,0,10,0},
    {1,50566,0,457,0,0,0,0,0,0,13,0}, {2,50580,0,457,0,0,0,0,0,0,20,0},
    {3,50601,0,457,0,0,0,0,0,0,17,0}, {0,50649,0,457,0,0,0,0,0,0,9,0},
    {1,50659,0,457,0,0,0,0,0,0,9,0}, {2,50669,0,457,0,0,0,0,0,0,9,0},
    {3,50679,0,457,0,0,0,0,0,0,12,0}, {4,50692,0,457,0,0,0,0,0,0,13,0},
    {5,50706,0,457,0,0,0,0,0,0,13,0}, {6,50720,0,457,0,0,0,0,0,0,13,0},
    {7,50734,0,457,0,0,0,0,0,0,14,0}, {8,50749,0,457,0,0,0,0,0,0,15,0},
    {9,50765,0,457,0,0,0,0,0,0,15,0}, {10,50781,0,457,0,0,0,0,0,0,15,0},
    {1000491000,50797,0,457,0,0,0,0,0,0,18,0}, {1000491001,50816,0,457,0,0,0,0,0,0,20,0},
    {1000491002,50837,0,457,0,0,0,0,0,0,11,0}, {1000491003,50849,0,457,0,0,0,0,0,0,11,0},
    {0,51115,0,41,0,0,0,0,0,0,7,0}, {1,51123,0,41,0,0,0,0,0,0,14,0},
    {2,51138,5,41,1,1,1,0,0,0,19,0}, {2,51138,5,41,1,1,1,0,0,0,19,0},
    {4,51158,5,41,1,1,1,0,0,0,23,0}, {4,51158,5,41,1,1,1,0,0,0,23,0},
    {4,51158,5,41,1,1,1,0,0,0,23,0}, {4,51158,5,41,1,1,1,0,0,0,23,0},
    {8,51182,5,41,1,1,1,0,0,0,21,0}, {16,51204,0,41,0,0,0,0,0,0,20,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,51240,0,0,0,0,0,0,0,0,15,0}, {2,51256,0,0,0,0,0,0,0,0,13,0},
    {3,51270,0,0,0,0,0,0,0,0,12,0}, {4,51283,0,0,0,0,0,0,0,0,11,0}, {4,51283,0,0,0,0,0,0,0,0,11,0},
    {4,51283,0,0,0,0,0,0,0,0,11,0}, {4,51283,0,0,0,0,0,0,0,0,11,0}, {8,51295,0,0,0,0,0,0,0,0,16,0},
    {16,51312,0,0,0,0,0,0,0,0,11,0}, {32,51324,0,0,0,0,0,0,0,0,14,0},
    {64,51339,0,0,0,0,0,0,0,0,12,0}, {128,51352,0,0,0,0,0,0,0,0,14,0},
    {256,51367,0,0,0,0,0,0,0,0,17,0}, {512,51385,0,0,0,0,0,0,0,0,16,0},
    {1024,51402,0,0,0,0,0,0,0,0,20,0}, {2048,51423,0,0,0,0,0,0,0,0,19,0},
    {4096,51443,0,0,0,0,0,0,0,0,19,0}, {8192,51463,0,0,0,0,0,0,0,0,15,0},
    {0,51494,0,0,0,0,0,0,0,0,11,0}, {1,51506,0,0,0,0,0,0,0,0,7,0}, {2,51514,0,0,0,0,0,0,0,0,7,0},
    {2,51514,0,0,0,0,0,0,0,0,7,0}, {4,34392,0,0,0,0,0,0,0,0,5,0}, {5,51522,0,0,0,0,0,0,0,0,6,0},
    {6,51529,0,0,0,0,0,0,0,0,10,0}, {7,51540,0,0,0,0,0,0,0,0,8,0}, {8,51549,0,0,0,0,0,0,0,0,12,0},
    {0,51593,0,0,0,0,0,0,0,0,5,0}, {1,51599,0,0,0,0,0,0,0,0,9,0}, {2,51609,0,0,0,0,0,0,0,0,5,0},
    {0,51634,0,0,0,0,0,0,0,0,9,0}, {1,51644,0,0,0,0,0,0,0,0,12,0}, {2,51657,0,0,0,0,0,0,0,0,12,0},
    {0,51670,0,0,0,0,0,0,0,0,5,0}, {1,51676,0,0,0,0,0,0,0,0,4,0}, {2,51681,0,0,0,0,0,0,0,0,5,0},
    {3,51687,2,0,1,1,0,0,0,0,10,1}, {4,51698,11,0,2,2,0,0,0,0,8,3}, {5,51707,0,0,0,0,0,0,0,0,4,0},
    {6,51712,0,0,0,0,0,0,0,0,6,0}, {7,51719,0,0,0,0,0,0,0,0,10,0}, {8,51730,2,0,1,1,0,0,0,0,6,1},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,51240,0,0,0,0,0,0,0,0,15,0}, {2,51256,0,0,0,0,0,0,0,0,13,0},
    {3,51270,0,0,0,0,0,0,0,0,12,0}, {4,51283,0,0,0,0,0,0,0,0,11,0}, {4,51283,0,0,0,0,0,0,0,0,11,0},
    {4,51283,0,0,0,0,0,0,0,0,11,0}, {4,51283,0,0,0,0,0,0,0,0,11,0}, {8,51295,0,0,0,0,0,0,0,0,16,0},
    {16,51312,0,0,0,0,0,0,0,0,11,0}, {32,51324,0,0,0,0,0,0,0,0,14,0},
    {64,51339,0,0,0,0,0,0,0,0,12,0}, {128,51352,0,0,0,0,0,0,0,0,14,0},
    {256,51367,0,0,0,0,0,0,0,0,17,0}, {512,51385,0,0,0,0,0,0,0,0,16,0},
    {1024,51402,0,0,0,0,0,0,0,0,20,0}, {2048,51423,0,0,0,0,0,0,0,0,19,0},
    {4096,51443,0,0,0,0,0,0,0,0,19,0}, {8192,51463,0,0,0,0,0,0,0,0,15,0},
    {16384,51737,0,0,0,0,0,0,0,0,15,0}, {32768,51753,0,0,0,0,0,0,0,0,19,0},
    {65536,51773,0,0,0,0,0,0,0,0,23,0}, {0,51494,0,0,0,0,0,0,0,0,11,0},
    {1,51506,0,0,0,0,0,0,0,0,7,0}, {2,51514,0,0,0,0,0,0,0,0,7,0}, {3,34392,0,0,0,0,0,0,0,0,5,0},
    {4,51522,0,0,0,0,0,0,0,0,6,0}, {5,51529,0,0,0,0,0,0,0,0,10,0}, {6,51540,0,0,0,0,0,0,0,0,8,0},
    {7,51549,0,0,0,0,0,0,0,0,12,0}, {0,51593,0,0,0,0,0,0,0,0,5,0}, {1,51599,0,0,0,0,0,0,0,0,9,0},
    {2,51609,0,0,0,0,0,0,0,0,5,0}, {0,51634,0,0,0,0,0,0,0,0,9,0}, {1,51644,0,0,0,0,0,0,0,0,12,0},
    {2,51657,0,0,0,0,0,0,0,0,12,0}, {3,51797,0,0,0,0,0,0,0,0,10,0}, {0,51670,0,0,0,0,0,0,0,0,5,0},
    {1,51676,0,0,0,0,0,0,0,0,4,0}, {2,51681,0,0,0,0,0,0,0,0,5,0}, {3,51687,2,0,1,1,0,0,0,0,10,1},
    {4,51698,11,0,2,2,0,0,0,0,8,3}, {5,51707,0,0,0,0,0,0,0,0,4,0}, {6,51712,0,0,0,0,0,0,0,0,6,0},
    {7,51719,0,0,0,0,0,0,0,0,10,0}, {8,51730,2,0,1,1,0,0,0,0,6,1}, {9,30608,11,0,2,2,0,0,0,0,8,3},
    {0,51808,0,0,0,0,0,0,0,0,14,0}, {1,51823,0,0,0,0,0,0,0,0,19,0}, {0,28480,0,0,0,0,0,0,0,0,4,0},
    {1,51240,0,0,0,0,0,0,0,0,15,0}, {2,51256,0,0,0,0,0,0,0,0,13,0}, {3,51270,0,0,0,0,0,0,0,0,12,0},
    {4,51283,0,0,0,0,0,0,0,0,11,0}, {4,51283,0,0,0,0,0,0,0,0,11,0}, {4,51283,0,0,0,0,0,0,0,0,11,0},
    {4,51283,0,0,0,0,0,0,0,0,11,0}, {8,51295,0,0,0,0,0,0,0,0,16,0}, {16,51312,0,0,0,0,0,0,0,0,11,0},
    {32,51324,0,0,0,0,0,0,0,0,14,0}, {64,51339,0,0,0,0,0,0,0,0,12,0},
    {128,51352,0,0,0,0,0,0,0,0,14,0}, {256,51367,0,0,0,0,0,0,0,0,17,0},
    {512,51385,0,0,0,0,0,0,0,0,16,0}, {1024,51402,0,0,0,0,0,0,0,0,20,0},
    {2048,51423,0,0,0,0,0,0,0,0,19,0}, {4096,51443,0,0,0,0,0,0,0,0,19,0},
    {8192,51463,0,0,0,0,0,0,0,0,15,0}, {16384,51737,0,0,0,0,0,0,0,0,15,0},
    {32768,51753,0,0,0,0,0,0,0,0,19,0}, {65536,51773,0,0,0,0,0,0,0,0,23,0},
    {131072,51843,0,0,0,0,0,0,0,0,25,0}, {1,51869,0,0,0,0,0,0,0,0,28,0},
    {0,51494,0,0,0,0,0,0,0,0,11,0}, {1,51506,0,0,0,0,0,0,0,0,7,0}, {2,51514,0,0,0,0,0,0,0,0,7,0},
    {3,34392,0,0,0,0,0,0,0,0,5,0}, {4,51522,0,0,0,0,0,0,0,0,6,0}, {5,51529,0,0,0,0,0,0,0,0,10,0},
    {6,51540,0,0,0,0,0,0,0,0,8,0}, {7,51549,0,0,0,0,0,0,0,0,12,0}, {0,51593,0,0,0,0,0,0,0,0,5,0},
    {1,51599,0,0,0,0,0,0,0,0,9,0}, {2,51609,0,0,0,0,0,0,0,0,5,0}, {0,51634,0,0,0,0,0,0,0,0,9,0},
    {1,51644,0,0,0,0,0,0,0,0,12,0}, {2,51657,0,0,0,0,0,0,0,0,12,0}, {3,51797,0,0,0,0,0,0,0,0,10,0},
    {0,51670,0,0,0,0,0,0,0,0,5,0}, {1,51676,0,0,0,0,0,0,0,0,4,0}, {2,51681,0,0,0,0,0,0,0,0,5,0},
    {3,51687,5,0,1,1,1,0,0,0,10,0}, {4,51698,35,0,2,2,2,0,0,0,8,0}, {5,51707,0,0,0,0,0,0,0,0,4,0},
    {6,51712,0,0,0,0,0,0,0,0,6,0}, {7,51719,0,0,0,0,0,0,0,0,10,0}, {8,51730,5,0,1,1,1,0,0,0,6,0},
    {9,30608,35,0,2,2,2,0,0,0,8,0}, {0,51808,0,0,0,0,0,0,0,0,14,0}, {1,51823,0,0,0,0,0,0,0,0,19,0},
    {0,28480,0,0,0,0,0,0,0,0,4,0}, {1,51919,0,0,0,0,0,0,0,0,12,0},
};

const uint16_t rf_grammar_opcodes[RF_OPCODE_LIMIT] = {
    [0]=1, [1]=2, [2]=3, [3]=4, [4]=5, [5]=6, [6]=7, [7]=8, [8]=9, [10]=10, [11]=11, [12]=12,
    [14]=13, [15]=14, [16]=15, [17]=16, [19]=17, [20]=18, [21]=19, [22]=20, [23]=21, [24]=22,
    [25]=23, [26]=24, [27]=25, [28]=26, [29]=27, [30]=28, [31]=29, [32]=30, [33]=31, [34]=32,
    [35]=33, [36]=34, [37]=35, [38]=36, [39]=37, [41]=38, [42]=39, [43]=40, [44]=41, [45]=42,
    [46]=43, [48]=44, [49]=45, [50]=46, [51]=47, [52]=48, [54]=49, [55]=50, [56]=51, [57]=52,
    [59]=53, [60]=54, [61]=55, [62]=56, [63]=57, [64]=58, [65]=59, [66]=60, [67]=61, [68]=62,
    [69]=63, [70]=64, [71]=65, [72]=66, [73]=67, [74]=68, [75]=69, [77]=70, [78]=71, [79]=72,
    [80]=73, [81]=74, [82]=75, [83]=76, [84]=77, [86]=78, [87]=79, [88]=80, [89]=81, [90]=82,
    [91]=83, [92]=84, [93]=85, [94]=86, [95]=87, [96]=88, [97]=89, [98]=90, [99]=91, [100]=92,
    [101]=93, [102]=94, [103]=95, [104]=96, [105]=97, [106]=98, [107]=99, [109]=100, [110]=101,
    [111]=102, [112]=103, [113]=104, [114]=105, [115]=106, [116]=107, [117]=108, [118]=109,
    [119]=110, [120]=111, [121]=112, [122]=113, [123]=114, [124]=115, [126]=116, [127]=117,
    [128]=118, [129]=119, [130]=120, [131]=121, [132]=122, [133]=123, [134]=124, [135]=125,
    [136]=126, [137]=127, [138]=128, [139]=129, [140]=130, [141]=131, [142]=132, [143]=133,
    [144]=134, [145]=135, [146]=136, [147]=137, [148]=138, [149]=139, [150]=140, [151]=141,
    [152]=142, [154]=143, [155]=144, [156]=145, [157]=146, [158]=147, [159]=148, [160]=149,
    [161]=150, [162]=151, [163]=152, [164]=153, [165]=154, [166]=155, [167]=156, [168]=157,
    [169]=158, [170]=159, [171]=160, [172]=161, [173]=162, [174]=163, [175]=164, [176]=165,
    [177]=166, [178]=167, [179]=168, [180]=169, [181]=170, [182]=171, [183]=172, [184]=173,
    [185]=174, [186]=175, [187]=176, [188]=177, [189]=178, [190]=179, [191]=180, [194]=181,
    [195]=182, [196]=183, [197]=184, [198]=185, [199]=186, [200]=187, [201]=188, [202]=189,
    [203]=190, [204]=191, [205]=192, [207]=193, [208]=194, [209]=195, [210]=196, [211]=197,
    [212]=198, [213]=199, [214]=200, [215]=201, [218]=202, [219]=203, [220]=204, [221]=205,
    [224]=206, [225]=207, [227]=208, [228]=209, [229]=210, [230]=211, [231]=212, [232]=213,
    [233]=214, [234]=215, [235]=216, [236]=217, [237]=218, [238]=219, [239]=220, [240]=221,
    [241]=222, [242]=223, [245]=224, [246]=225, [247]=226, [248]=227, [249]=228, [250]=229,
    [251]=230, [252]=231, [253]=232, [254]=233, [255]=234, [256]=235, [257]=236, [259]=237,
    [260]=238, [261]=239, [262]=240, [263]=241, [264]=242, [265]=243, [266]=244, [267]=245,
    [268]=246, [269]=247, [270]=248, [271]=249, [274]=250, [275]=251, [276]=252, [277]=253,
    [278]=254, [279]=255, [280]=256, [281]=257, [282]=258, [283]=259, [284]=260, [285]=261,
    [286]=262, [287]=263, [288]=264, [291]=265, [292]=266, [293]=267, [294]=268, [295]=269,
    [296]=270, [297]=271, [298]=272, [299]=273, [300]=274, [301]=275, [302]=276, [303]=277,
    [304]=278, [305]=279, [306]=280, [307]=281, [308]=282, [309]=283, [310]=284, [311]=285,
    [312]=286, [313]=287, [314]=288, [315]=289, [316]=290, [317]=291, [318]=292, [319]=293,
    [320]=294, [321]=295, [322]=296, [323]=297, [324]=298, [325]=299, [326]=300, [327]=301,
    [328]=302, [329]=303, [330]=304, [331]=305, [332]=306, [333]=307, [334]=308, [335]=309,
    [336]=310, [337]=311, [338]=312, [339]=313, [340]=314, [341]=315, [342]=316, [343]=317,
    [344]=318, [345]=319, [346]=320, [347]=321, [348]=322, [349]=323, [350]=324, [351]=325,
    [352]=326, [353]=327, [354]=328, [355]=329, [356]=330, [357]=331, [358]=332, [359]=333,
    [360]=334, [361]=335, [362]=336, [363]=337, [364]=338, [365]=339, [366]=340, [400]=341,
    [401]=342, [402]=343, [403]=344, [4160]=345, [4161]=346, [4162]=347, [4163]=348, [4164]=349,
    [4165]=350, [4166]=351, [4181]=352, [4182]=353, [4183]=354, [4184]=355, [4185]=356, [4186]=357,
    [4190]=358, [4416]=359, [4417]=360, [4418]=361, [4419]=362, [4420]=363, [4421]=364, [4422]=365,
    [4423]=366, [4424]=367, [4425]=368, [4426]=369, [4427]=370, [4428]=371, [4429]=372, [4430]=373,
    [4431]=374, [4432]=375, [4433]=376, [4434]=377, [4445]=378, [4446]=379, [4447]=380, [4448]=381,
    [4449]=382, [4450]=383, [4451]=384, [4452]=385, [4453]=386, [4454]=387, [4455]=388, [4456]=389,
    [4457]=390, [4458]=391, [4459]=392, [4460]=393, [4461]=394, [4462]=395, [4463]=396, [4472]=397,
    [4473]=398, [4474]=399, [4475]=400, [4476]=401, [4477]=402, [4479]=403, [4480]=404, [4481]=405,
    [4482]=406, [4483]=407, [4497]=408, [4500]=409, [4501]=410, [4502]=411, [4503]=412, [4540]=413,
    [4541]=414, [4542]=415, [5000]=416, [5001]=417, [5002]=418, [5003]=419, [5004]=420, [5005]=421,
    [5006]=422, [5007]=423, [5011]=424, [5012]=425, [5056]=426, [5074]=427, [5075]=428, [5076]=429,
    [5078]=430, [5090]=431, [5101]=432, [5103]=433, [5104]=434, [5110]=435, [5111]=436, [5115]=437,
    [5119]=438, [5121]=439, [5126]=440, [5127]=441, [5129]=442, [5147]=443, [5148]=444, [5158]=445,
    [5159]=446, [5249]=447, [5250]=448, [5251]=449, [5252]=450, [5253]=451, [5254]=452, [5255]=453,
    [5256]=454, [5257]=455, [5258]=456, [5259]=457, [5260]=458, [5261]=459, [5262]=460, [5263]=461,
    [5264]=462, [5265]=463, [5266]=464, [5267]=465, [5268]=466, [5269]=467, [5270]=468, [5271]=469,
    [5272]=470, [5273]=471, [5274]=472, [5275]=473, [5276]=474, [5277]=475, [5278]=476, [5279]=477,
    [5280]=478, [5281]=479, [5283]=480, [5288]=481, [5289]=482, [5290]=483, [5291]=484, [5292]=485,
    [5293]=486, [5294]=487, [5295]=488, [5296]=489, [5299]=490, [5300]=491, [5301]=492, [5302]=493,
    [5303]=494, [5304]=495, [5305]=496, [5306]=497, [5307]=498, [5308]=499, [5309]=500, [5310]=501,
    [5311]=502, [5312]=503, [5313]=504, [5314]=505, [5315]=506, [5316]=507, [5317]=508, [5318]=509,
    [5319]=510, [5320]=511, [5321]=512, [5322]=513, [5323]=514, [5324]=515, [5325]=516, [5326]=517,
    [5327]=518, [5328]=519, [5329]=520, [5330]=521, [5331]=522, [5332]=523, [5333]=524, [5334]=525,
    [5335]=526, [5336]=527, [5337]=528, [5338]=529, [5339]=530, [5340]=531, [5341]=532, [5344]=533,
    [5345]=534, [5346]=535, [5347]=536, [5348]=537, [5349]=538, [5350]=539, [5351]=540, [5352]=541,
    [5358]=542, [5359]=543, [5360]=544, [5361]=545, [5362]=546, [5364]=547, [5365]=548, [5366]=549,
    [5367]=550, [5368]=551, [5369]=552, [5370]=553, [5371]=554, [5372]=555, [5373]=556, [5374]=557,
    [5375]=558, [5376]=559, [5377]=560, [5378]=561, [5379]=562, [5380]=563, [5381]=564, [5382]=565,
    [5384]=566, [5390]=567, [5391]=568, [5392]=569, [5393]=570, [5394]=571, [5395]=572, [5396]=573,
    [5397]=574, [5398]=575, [5427]=576, [5428]=577, [5429]=578, [5430]=579, [5431]=580, [5432]=581,
    [5433]=582, [5434]=583, [5435]=584, [5436]=585, [5437]=586, [5438]=587, [5439]=588, [5571]=589,
    [5572]=590, [5573]=591, [5574]=592, [5575]=593, [5576]=594, [5577]=595, [5578]=596, [5580]=597,
    [5581]=598, [5585]=599, [5586]=600, [5587]=601, [5588]=602, [5589]=603, [5590]=604, [5591]=605,
    [5592]=606, [5593]=607, [5594]=608, [5595]=609, [5596]=610, [5597]=611, [5598]=612, [5600]=613,
    [5601]=614, [5609]=615, [5610]=616, [5611]=617, [5614]=618, [5615]=619, [5630]=620, [5631]=621,
    [5632]=622, [5633]=623, [5699]=624, [5700]=625, [5701]=626, [5702]=627, [5703]=628, [5704]=629,
    [5705]=630, [5706]=631, [5707]=632, [5708]=633, [5709]=634, [5710]=635, [5711]=636, [5712]=637,
    [5713]=638, [5714]=639, [5715]=640, [5716]=641, [5717]=642, [5718]=643, [5719]=644, [5720]=645,
    [5721]=646, [5722]=647, [5723]=648, [5724]=649, [5725]=650, [5726]=651, [5727]=652, [5728]=653,
    [5729]=654, [5730]=655, [5731]=656, [5732]=657, [5733]=658, [5734]=659, [5735]=660, [5736]=661,
    [5737]=662, [5738]=663, [5739]=664, [5740]=665, [5741]=666, [5742]=667, [5743]=668, [5744]=669,
    [5745]=670, [5746]=671, [5747]=672, [5748]=673, [5749]=674, [5750]=675, [5751]=676, [5752]=677,
    [5753]=678, [5754]=679, [5755]=680, [5756]=681, [5757]=682, [5758]=683, [5759]=684, [5760]=685,
    [5761]=686, [5762]=687, [5763]=688, [5764]=689, [5765]=690, [5766]=691, [5767]=692, [5768]=693,
    [5769]=694, [5770]=695, [5771]=696, [5772]=697, [5773]=698, [5774]=699, [5775]=700, [5776]=701,
    [5777]=702, [5778]=703, [5779]=704, [5780]=705, [5781]=706, [5782]=707, [5783]=708, [5784]=709,
    [5785]=710, [5786]=711, [5787]=712, [5788]=713, [5789]=714, [5790]=715, [5791]=716, [5792]=717,
    [5793]=718, [5794]=719, [5795]=720, [5796]=721, [5797]=722, [5798]=723, [5799]=724, [5800]=725,
    [5801]=726, [5802]=727, [5803]=728, [5804]=729, [5805]=730, [5806]=731, [5807]=732, [5808]=733,
    [5809]=734, [5810]=735, [5811]=736, [5812]=737, [5813]=738, [5814]=739, [5815]=740, [5816]=741,
    [5818]=742, [5819]=743, [5820]=744, [5840]=745, [5841]=746, [5842]=747, [5843]=748, [5846]=749,
    [5847]=750, [5848]=751, [5849]=752, [5850]=753, [5851]=754, [5852]=755, [5853]=756, [5854]=757,
    [5855]=758, [5856]=759, [5857]=760, [5858]=761, [5859]=762, [5860]=763, [5861]=764, [5862]=765,
    [5863]=766, [5864]=767, [5865]=768, [5866]=769, [5867]=770, [5868]=771, [5869]=772, [5870]=773,
    [5871]=774, [5872]=775, [5873]=776, [5874]=777, [5875]=778, [5876]=779, [5877]=780, [5878]=781,
    [5879]=782, [5880]=783, [5881]=784, [5882]=785, [5887]=786, [5911]=787, [5912]=788, [5913]=789,
    [5923]=790, [5924]=791, [5925]=792, [5926]=793, [5927]=794, [5928]=795, [5929]=796, [5930]=797,
    [5931]=798, [5932]=799, [5933]=800, [5934]=801, [5938]=802, [5946]=803, [5947]=804, [5949]=805,
    [6016]=806, [6017]=807, [6018]=808, [6019]=809, [6020]=810, [6021]=811, [6022]=812, [6023]=813,
    [6024]=814, [6025]=815, [6026]=816, [6027]=817, [6028]=818, [6029]=819, [6030]=820, [6031]=821,
    [6032]=822, [6035]=823, [6086]=824, [6090]=825, [6091]=826, [6092]=827, [6096]=828, [6116]=829,
    [6117]=830, [6142]=831, [6143]=832, [6145]=833, [6163]=834, [6164]=835, [6165]=836, [6166]=837,
    [6199]=838, [6221]=839, [6231]=840, [6232]=841, [6233]=842, [6234]=843, [6235]=844, [6237]=845,
    [6242]=846, [6244]=847, [6248]=848, [6249]=849, [6250]=850, [6251]=851, [6252]=852, [6253]=853,
    [6254]=854, [6401]=855, [6402]=856, [6403]=857, [6404]=858, [6405]=859, [6406]=860, [6407]=861,
    [6408]=862, [6426]=863, [6428]=864, [6429]=865, [6529]=866, [6530]=867, [6531]=868, [6916]=869,
    [6917]=870, [6918]=871,
};

const rf_operand_syntax rf_grammar_operands[] = {
    {62,0}, {11,0}, {61,0}, {60,1}, {62,1}, {60,0}, {62,0}, {60,0}, {61,0}, {62,0}, {60,0}, {61,0},
    {61,0}, {60,0}, {65,0}, {60,2}, {13,0}, {14,0}, {12,0}, {60,0}, {62,0}, {60,2}, {60,0}, {15,0},
    {37,0}, {61,0}, {53,1}, {60,0}, {17,0}, {61,0}, {61,0}, {61,0}, {61,0}, {20,0}, {29,1}, {60,0},
    {60,0}, {16,0}, {60,0}, {60,0}, {60,2}, {29,0}, {64,0}, {18,0}, {61,0}, {19,0}, {66,0}, {4,0},
    {60,0}, {16,0}, {60,1}, {60,0}, {60,0}, {60,0}, {60,0}, {6,1}, {60,0}, {60,0}, {6,1}, {6,1},
    {60,0}, {60,0}, {60,0}, {6,1}, {6,1}, {60,0}, {32,0}, {60,0}, {61,0}, {32,0}, {60,0}, {68,2},
    {60,0}, {60,0}, {61,2}, {60,0}, {60,0}, {0,1}, {60,0}, {60,0}, {0,0}, {60,0}, {60,0}, {60,0},
    {0,1}, {60,0}, {60,0}, {60,0}, {0,0}, {59,0}, {59,0}, {58,0}, {60,0}, {59,0}, {58,0}, {60,0},
    {59,0}, {58,0}, {60,0}, {60,0}, {59,0}, {58,0}, {58,0}, {60,0}, {60,0}, {69,2}, {60,0}, {60,0},
    {3,0}, {60,0}, {2,0}, {60,0}, {60,0}, {60,0}, {61,2}, {60,0}, {60,0}, {67,2}, {59,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {59,0}, {35,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,2},
    {59,0}, {35,0}, {60,0}, {60,1}, {60,0}, {60,1}, {60,1}, {60,0}, {60,0}, {70,1}, {60,0}, {60,0},
    {60,0}, {70,1}, {61,0}, {60,2}, {16,0}, {60,1}, {60,1}, {60,0}, {60,0}, {61,0}, {60,0}, {60,0},
    {60,1}, {60,1}, {60,1}, {59,0}, {60,0}, {60,0}, {60,1}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {6,1}, {6,1}, {60,0}, {60,0}, {41,1}, {60,0}, {60,0}, {60,0}, {41,1}, {60,0},
    {59,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,1}, {6,1}, {60,0}, {60,0}, {60,0}, {42,1},
    {60,0}, {60,0}, {60,0}, {60,0}, {0,1}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {60,1}, {42,1}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {60,1}, {42,1}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,1}, {60,1}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,1}, {60,1}, {60,0},
    {45,0}, {60,0}, {60,0}, {60,0}, {60,0}, {6,0}, {47,0}, {60,0}, {60,0}, {60,0}, {60,0}, {10,1},
    {60,0}, {60,0}, {62,0}, {62,0}, {60,0}, {61,0}, {61,0}, {61,0}, {61,0}, {61,0}, {60,0}, {61,0},
    {60,0}, {61,0}, {61,0}, {61,0}, {61,0}, {61,0}, {60,0}, {60,0}, {60,0}, {60,0}, {52,1}, {60,0},
    {12,0}, {60,0}, {62,0}, {60,2}, {60,0}, {37,0}, {61,0}, {61,2}, {37,2}, {60,0}, {60,0}, {60,0},
    {23,0}, {60,0}, {60,0}, {72,0}, {60,0}, {16,0}, {71,0}, {60,0}, {74,0}, {60,0}, {60,0}, {60,0},
    {61,0}, {61,0}, {60,0}, {60,0}, {60,0}, {60,0}, {61,0}, {61,0}, {60,0}, {60,0}, {71,0}, {69,2},
    {60,0}, {73,0}, {60,0}, {61,0}, {61,0}, {60,0}, {60,0}, {71,0}, {60,2}, {60,0}, {60,0}, {60,0},
    {61,0}, {61,0}, {60,0}, {60,0}, {60,0}, {71,0}, {60,1}, {60,0}, {60,0}, {60,0}, {60,0}, {71,0},
    {60,0}, {60,0}, {61,0}, {61,0}, {60,2}, {60,0}, {60,0}, {60,0}, {61,0}, {61,0}, {60,0}, {60,0},
    {71,0}, {61,0}, {60,0}, {60,1}, {60,0}, {61,0}, {61,0}, {60,0}, {60,1}, {60,0}, {60,0}, {60,0},
    {61,0}, {61,0}, {60,0}, {61,1}, {75,0}, {61,2}, {60,0}, {61,0}, {60,0}, {60,1}, {61,0}, {61,0},
    {60,0}, {11,0}, {60,0}, {60,0}, {77,0}, {60,0}, {16,0}, {76,0}, {60,0}, {79,0}, {76,0}, {60,0},
    {60,2}, {60,0}, {60,0}, {60,0}, {61,0}, {61,0}, {60,0}, {60,0}, {76,0}, {69,2}, {60,0}, {78,0},
    {60,0}, {61,0}, {61,0}, {60,0}, {60,0}, {60,0}, {76,0}, {60,2}, {60,0}, {60,0}, {60,0}, {61,0},
    {61,0}, {60,0}, {60,0}, {60,0}, {76,0}, {60,1}, {60,0}, {60,0}, {60,0}, {60,0}, {76,0}, {60,0},
    {60,0}, {60,0}, {61,0}, {61,0}, {60,0}, {60,0}, {76,0}, {61,0}, {60,0}, {60,1}, {60,0}, {60,0},
    {60,0}, {61,0}, {61,0}, {60,0}, {76,0}, {61,1}, {80,0}, {61,2}, {60,0}, {81,0}, {60,0}, {60,0},
    {61,0}, {61,0}, {60,0}, {60,0}, {60,0}, {60,0}, {61,0}, {60,0}, {60,0}, {60,0}, {61,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {69,2}, {60,0}, {60,1}, {60,1}, {60,1},
    {60,1}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0},
    {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {60,0}, {51,0}, {33,0},
    {31,0}, {1,0}, {62,0}, {28,0}, {61,0}, {23,0}, {61,0}, {24,0}, {61,0}, {26,0}, {63,0}, {30,0},
    {62,0}, {48,0}, {61,0}, {49,0}, {61,0}, {50,0},
};

const rf_requirement rf_grammar_requirements[] = {
    {0,0,0,0,16,255}, {0,0,1,0,16,255}, {1,0,1,0,16,255}, {2,0,1,0,16,255}, {3,0,1,0,16,255},
    {4,0,1,0,16,255}, {5,0,2,0,16,255}, {7,0,1,0,16,255}, {8,0,2,0,16,255}, {10,0,4,0,16,255},
    {5,0,1,0,16,255}, {14,0,2,0,16,255}, {15,0,1,0,16,255}, {2,0,1,0,16,21}, {16,0,2,0,16,255},
    {18,0,1,0,16,255}, {19,0,1,0,16,255}, {20,0,1,0,16,255}, {2,0,1,0,16,19}, {21,0,1,0,16,255},
    {22,0,1,0,16,255}, {22,0,1,0,255,255}, {5,0,1,0,17,255}, {23,0,1,0,17,255}, {24,0,1,0,17,255},
    {25,0,1,0,17,255}, {0,0,0,0,17,255}, {0,0,0,0,18,255}, {0,25,0,1,18,255}, {26,0,1,0,19,255},
    {27,0,1,0,19,255}, {28,0,1,0,19,255}, {29,0,1,0,19,255}, {30,0,1,0,19,255}, {31,0,3,0,19,255},
    {34,0,1,0,19,255}, {0,0,0,0,20,255}, {10,0,3,0,20,255}, {35,0,1,0,255,255}, {36,0,1,0,255,255},
    {37,0,1,0,255,255}, {38,0,1,0,255,255}, {39,0,1,0,255,255}, {1,40,1,1,22,255},
    {9,0,1,0,255,255}, {41,42,1,1,255,255}, {43,0,1,0,255,255}, {44,45,1,1,255,255},
    {46,0,1,0,255,255}, {0,47,0,1,255,255}, {48,49,1,1,255,255}, {50,52,2,2,255,255},
    {54,55,1,1,22,255}, {56,0,1,0,255,255}, {57,0,1,0,255,255}, {51,53,1,1,255,255},
    {58,0,1,0,255,255}, {59,0,1,0,255,255}, {60,0,1,0,255,255}, {61,0,1,0,255,255},
    {62,0,1,0,255,255}, {21,63,1,1,255,255}, {64,65,1,1,255,255}, {66,0,1,0,255,255},
    {67,0,1,0,255,255}, {68,0,1,0,255,255}, {69,0,1,0,255,255}, {70,0,1,0,255,255},
    {71,0,1,0,255,255}, {72,0,1,0,255,255}, {73,0,2,0,255,255}, {73,0,1,0,255,255},
    {75,76,1,1,255,255}, {77,0,2,0,255,255}, {77,0,1,0,255,255}, {79,0,1,0,255,255},
    {80,0,1,0,255,255}, {81,0,1,0,255,255}, {33,0,1,0,255,255}, {82,83,1,1,255,255},
    {84,0,1,0,255,255}, {85,0,1,0,255,255}, {86,0,2,0,255,255}, {88,90,2,2,255,255},
    {88,90,1,1,255,255}, {74,92,1,1,255,255}, {93,0,1,0,255,255}, {94,98,4,4,255,255},
    {102,0,1,0,255,255}, {103,104,1,1,255,255}, {105,22,3,1,255,255}, {108,0,1,0,255,255},
    {109,0,1,0,255,255}, {110,0,1,0,255,255}, {111,0,1,0,255,255}, {112,0,1,0,22,255},
    {112,113,1,1,255,255}, {114,0,1,0,255,255}, {115,0,1,0,255,255}, {116,0,1,0,255,255},
    {117,0,1,0,255,255}, {118,0,1,0,255,255}, {119,0,1,0,255,255}, {120,0,1,0,255,255},
    {121,0,1,0,255,255}, {122,0,1,0,255,255}, {123,124,1,1,255,255}, {125,0,1,0,255,255},
    {126,0,4,0,255,255}, {130,131,1,1,255,255}, {0,24,0,2,20,255}, {132,0,1,0,255,255},
    {133,0,2,0,255,255}, {135,0,2,0,255,255}, {137,0,1,0,255,255}, {138,0,1,0,255,255},
    {139,140,1,1,255,255}, {141,142,1,1,255,255}, {143,0,1,0,255,255}, {144,0,1,0,255,255},
    {145,0,1,0,255,255}, {146,0,1,0,255,255}, {147,15,4,1,255,255}, {151,0,1,0,255,255},
    {152,0,1,0,255,255}, {153,0,1,0,255,255}, {154,0,1,0,255,255}, {155,0,1,0,255,255},
    {156,0,1,0,255,255}, {157,0,1,0,255,255}, {158,0,1,0,255,255}, {159,0,1,0,255,255},
    {160,0,1,0,255,255}, {161,0,1,0,255,255}, {162,0,1,0,255,255}, {163,0,1,0,255,255},
    {164,0,1,0,255,255}, {165,0,1,0,255,255}, {166,0,1,0,255,255}, {167,0,1,0,255,255},
    {168,0,1,0,255,255}, {169,0,1,0,255,255}, {170,0,2,0,255,255}, {172,0,2,0,255,255},
    {174,0,1,0,255,255}, {175,0,1,0,16,255}, {176,0,1,0,16,255}, {0,177,0,1,16,255},
    {0,63,0,1,16,255}, {0,178,0,1,16,255}, {0,179,0,1,16,255}, {178,0,1,0,16,255},
    {180,0,1,0,16,255}, {181,182,1,1,21,255}, {0,0,0,0,22,255}, {183,0,2,0,255,255},
    {183,0,1,0,255,255}, {185,0,1,0,255,255}, {186,0,1,0,255,255}, {177,0,1,0,16,255},
    {187,0,2,0,255,255}, {189,0,1,0,255,255}, {190,0,1,0,255,255}, {191,0,1,0,255,255},
    {192,0,1,0,16,255}, {82,0,1,0,255,255}, {88,0,2,0,255,255}, {6,193,1,2,21,255},
    {195,0,1,0,16,255}, {196,0,2,0,16,255}, {198,0,4,0,16,255}, {202,0,3,0,16,255},
    {2,0,1,0,17,255}, {24,0,1,0,18,255}, {2,0,1,0,18,255}, {1,205,1,1,255,255},
    {206,207,1,1,255,255}, {208,209,1,1,20,255}, {210,209,1,1,20,255}, {211,209,1,1,20,255},
    {212,209,1,1,20,255}, {213,209,1,1,20,255}, {214,0,1,0,255,255}, {1,215,1,1,255,255},
    {216,20,1,1,255,255}, {216,217,1,2,255,255}, {200,219,2,2,255,255}, {221,222,1,2,255,255},
    {224,222,1,2,255,255}, {106,22,1,1,255,255}, {105,22,1,1,255,255}, {107,22,1,1,255,255},
    {225,0,1,0,255,255}, {226,0,1,0,255,255}, {227,228,1,1,255,255}, {229,228,1,1,255,255},
    {229,0,1,0,255,255}, {1,230,1,1,255,255}, {231,0,1,0,255,255}, {232,0,1,0,255,255},
    {233,0,2,0,16,255}, {235,0,1,0,16,255}, {1,236,1,2,19,255}, {81,220,1,1,20,255},
    {220,0,1,0,16,255}, {238,0,1,0,16,255}, {193,0,1,0,16,255}, {239,0,1,0,16,255},
    {240,0,1,0,16,255}, {241,0,1,0,16,255}, {242,0,1,0,255,255}, {243,0,1,0,16,255},
    {243,244,1,1,255,255}, {245,0,1,0,255,255}, {246,0,1,0,16,255}, {1,0,2,0,16,255},
    {1,0,1,0,16,19}, {113,0,1,0,16,255}, {247,0,2,0,16,255}, {247,0,2,0,20,255}, {249,0,2,0,16,255},
    {5,0,1,0,18,255}, {251,0,1,0,255,255}, {0,252,0,1,20,255}, {0,253,0,1,255,255},
    {0,254,0,1,255,255}, {0,178,0,1,255,255}, {255,256,1,1,255,255}, {257,258,1,1,255,255},
    {259,0,1,0,255,255}, {260,261,1,1,255,255}, {262,263,1,2,255,255}, {265,238,1,1,21,255},
    {266,0,1,0,255,255}, {267,124,1,1,255,255}, {0,25,0,1,20,255}, {0,23,0,1,255,255},
    {268,0,1,0,255,255}, {269,0,1,0,255,255}, {270,0,1,0,255,255}, {271,0,1,0,255,255},
    {272,0,1,0,255,255}, {141,0,1,0,255,255}, {273,0,1,0,255,255}, {274,0,1,0,255,255},
    {275,0,1,0,255,255}, {276,0,1,0,255,255}, {277,0,1,0,255,255}, {278,0,1,0,255,255},
    {279,0,1,0,255,255}, {280,0,1,0,255,255}, {281,0,1,0,255,255}, {282,0,1,0,16,255},
    {283,0,1,0,16,255}, {284,0,6,0,16,255}, {290,0,5,0,16,255}, {295,0,5,0,16,255},
    {300,0,3,0,16,255}, {300,0,2,0,16,255}, {303,0,1,0,16,255}, {304,42,2,1,19,255},
    {306,307,1,1,19,255}, {308,311,3,3,19,255}, {191,314,1,1,255,255}, {315,316,1,1,19,255},
    {317,318,1,1,19,255}, {319,321,2,2,255,255}, {323,325,2,2,255,255}, {327,328,1,1,255,255},
    {329,330,1,2,255,255}, {81,220,1,1,255,255}, {332,0,1,0,255,255}, {333,0,1,0,255,255},
    {116,334,1,1,255,255}, {117,334,1,1,255,255}, {335,336,1,1,255,255}, {102,337,1,1,255,255},
    {338,339,1,1,255,255}, {181,0,1,0,21,255}, {48,0,1,0,255,255}, {340,0,3,0,16,255},
    {32,0,1,0,19,255}, {343,0,1,0,16,255}, {344,0,1,0,16,255}, {345,0,1,0,16,255}, {3,0,1,0,17,255},
    {4,0,1,0,17,255}, {0,0,0,0,19,255}, {0,0,0,0,21,255}, {0,346,0,1,255,255}, {0,347,0,1,255,255},
    {0,283,0,1,255,255}, {0,282,0,1,255,255}, {0,348,0,1,255,255}, {0,235,0,1,255,255},
    {349,235,2,1,255,255}, {1,314,1,1,255,255}, {0,42,0,1,255,255}, {1,307,1,1,19,255},
    {1,351,1,1,255,255}, {352,351,1,1,255,255}, {0,45,0,1,255,255}, {0,353,0,1,19,255},
    {354,353,1,1,19,255}, {0,316,0,1,19,255}, {1,318,1,1,19,255}, {1,237,1,1,19,255},
    {12,237,1,1,19,255}, {177,355,1,1,255,255}, {0,207,0,1,255,255}, {0,356,0,1,21,255},
    {357,356,1,1,21,255}, {0,209,0,1,20,255}, {1,53,1,1,255,255}, {0,358,0,1,255,255},
    {187,359,2,2,255,255}, {1,49,1,1,255,255}, {1,361,1,1,255,255}, {56,362,1,1,255,255},
    {1,363,1,1,255,255}, {1,364,1,1,255,255}, {1,65,1,1,255,255}, {1,20,1,1,255,255},
    {1,365,1,1,255,255}, {1,176,1,1,255,255}, {0,366,0,1,255,255}, {1,7,1,1,255,255},
    {0,367,0,1,255,255}, {0,368,0,1,255,255}, {369,368,2,1,255,255}, {0,371,0,1,255,255},
    {372,371,1,1,255,255}, {373,371,2,1,255,255}, {0,375,0,1,255,255}, {9,376,1,1,255,255},
    {0,377,0,1,255,255}, {0,378,0,1,255,255}, {113,256,1,1,255,255}, {19,258,1,1,255,255},
    {295,379,1,2,255,255}, {292,321,1,1,255,255}, {259,261,1,1,255,255}, {317,325,1,1,255,255},
    {1,328,1,1,255,255}, {1,83,1,1,255,255}, {0,76,0,1,255,255}, {1,220,1,1,255,255},
    {0,263,0,2,255,255}, {1,222,1,2,255,255}, {1,330,1,2,255,255}, {0,381,0,2,255,255},
    {1,238,1,1,21,255}, {239,238,1,1,21,255}, {193,238,1,1,21,255}, {383,238,1,1,21,255},
    {384,238,2,1,21,255}, {386,238,2,1,21,255}, {388,238,2,1,21,255}, {1,390,1,1,255,255},
    {1,90,1,1,255,255}, {1,92,1,1,255,255}, {0,182,0,1,21,255}, {1,193,1,2,21,255},
    {1,104,1,1,255,255}, {1,22,1,1,255,255}, {1,336,1,1,255,255}, {1,113,1,1,22,255},
    {1,101,1,1,255,255}, {1,391,1,1,255,255}, {48,392,1,1,255,255}, {48,195,1,1,255,255},
    {0,393,0,1,255,255}, {0,394,0,1,255,255}, {0,395,0,1,255,255}, {48,101,1,1,255,255},
    {0,396,0,1,255,255}, {0,334,0,1,255,255}, {1,397,1,1,255,255}, {0,180,0,1,255,255},
    {0,398,0,1,255,255}, {0,399,0,1,255,255}, {48,337,1,1,255,255}, {0,400,0,1,255,255},
    {0,401,0,1,255,255}, {0,402,0,1,255,255}, {0,248,0,1,255,255}, {0,403,0,1,255,255},
    {0,124,0,1,255,255}, {0,404,0,1,255,255}, {0,18,0,1,255,255}, {405,406,1,1,255,255},
    {0,406,0,1,255,255}, {0,131,0,1,255,255}, {0,296,0,1,255,255}, {0,407,0,1,255,255},
    {0,408,0,2,255,255}, {2,410,1,1,255,255}, {0,411,0,2,255,255}, {0,413,0,2,255,255},
    {0,140,0,1,255,255}, {0,415,0,2,255,255}, {0,228,0,1,255,255}, {0,417,0,2,255,255},
    {0,419,0,2,255,255}, {0,421,0,2,255,255}, {0,423,0,2,255,255}, {0,142,0,1,255,255},
    {0,425,0,2,255,255}, {0,427,0,2,255,255}, {0,429,0,2,255,255}, {0,431,0,2,255,255},
    {0,433,0,2,255,255}, {0,435,0,2,255,255}, {0,437,0,2,255,255}, {0,439,0,2,255,255},
    {0,55,0,1,22,255}, {328,55,1,1,22,255}, {0,339,0,1,255,255}, {0,441,0,1,255,255},
    {0,383,0,1,255,255}, {0,442,0,1,255,255}, {26,443,1,1,255,255}, {0,444,0,1,255,255},
    {0,445,0,1,255,255}, {0,15,0,1,255,255}, {0,446,0,1,255,255}, {0,447,0,2,255,255},
    {0,240,0,1,255,255}, {0,291,0,1,255,255}, {0,29,0,1,255,255}, {0,449,0,1,255,255},
    {0,450,0,1,255,255}, {270,419,1,2,255,255}, {0,451,0,2,255,255}, {0,453,0,1,255,255},
    {0,454,0,2,255,255}, {0,456,0,2,255,255}, {0,458,0,1,255,255}, {0,459,0,2,255,255},
    {0,461,0,1,255,255}, {0,26,0,1,255,255}, {158,26,1,1,255,255}, {0,462,0,1,255,255},
    {0,463,0,1,255,255}, {464,407,2,1,255,255}, {0,466,0,1,255,255}, {164,466,1,1,255,255},
    {0,467,0,1,255,255}, {0,468,0,1,255,255}, {0,469,0,1,255,255}, {0,34,0,1,255,255},
    {0,470,0,1,255,255}, {0,30,0,1,255,255}, {454,471,1,1,255,255}, {372,471,1,1,255,255},
    {251,471,1,1,255,255}, {51,0,1,0,255,255}, {0,0,0,0,255,255}, {472,0,1,0,255,255},
    {473,0,1,0,255,255}, {372,0,1,0,255,255},
};

const uint16_t rf_grammar_lists[] = {
    0, 1, 6, 19, 17, 4, 5347, 20, 4, 4473, 4, 4442, 4441, 5347, 6, 50, 1, 6025, 51, 2, 54, 18, 41,
    60, 58, 59, 61, 62, 64, 65, 66, 63, 67, 5297, 68, 4166, 4167, 4168, 4174, 4191, 149, 4423, 142,
    6030, 4431, 148, 6026, 140, 4479, 138, 4479, 4472, 138, 137, 6019, 127, 6022, 6024, 4484, 4485,
    4486, 4496, 4498, 23, 5010, 26, 5055, 5067, 5087, 5128, 5120, 5146, 5156, 5383, 5341, 5282, 173,
    5394, 5425, 5435, 5431, 5283, 5266, 166, 5380, 5388, 5388, 5341, 5340, 4479, 169, 138, 170,
    5391, 5340, 4479, 4472, 5380, 169, 138, 137, 162, 5437, 5357, 159, 5363, 5378, 5372, 5430, 5433,
    5432, 5439, 5379, 35, 5390, 5414, 5418, 5419, 5568, 5569, 5570, 5579, 5584, 5603, 84, 5606,
    5616, 5612, 5613, 5404, 5629, 121, 5696, 5696, 5697, 5696, 5698, 5817, 5845, 5886, 108, 5910,
    97, 5922, 5935, 5945, 5948, 6095, 6033, 6034, 5404, 5617, 6089, 6115, 6141, 6144, 6162, 6220,
    6228, 6229, 6230, 6236, 6241, 6243, 6245, 6246, 6400, 6425, 6427, 6528, 6912, 6914, 6913, 6914,
    6915, 10, 52, 21, 25, 28, 42, 5345, 153, 6029, 5837, 5888, 6094, 4472, 4479, 4478, 5381, 4422,
    3, 46, 132, 53, 2, 3, 2, 3, 5266, 5283, 2, 5266, 5283, 147, 4447, 134, 4464, 122, 4465, 4466,
    4467, 4468, 4495, 24, 5013, 24, 54, 166, 43, 5288, 158, 117, 5350, 5426, 5582, 5892, 91, 5897,
    129, 6161, 6460, 1, 5617, 38, 145, 152, 37, 40, 49, 5016, 5821, 5, 128, 6187, 5939, 1, 71, 6,
    6029, 4212, 131, 182, 183, 5249, 171, 5251, 164, 5255, 5259, 178, 5284, 163, 125, 5301, 5423,
    5604, 5824, 5898, 5904, 5906, 5908, 5916, 5920, 5943, 6150, 6169, 6171, 6174, 6189, 6441, 32,
    33, 2, 3, 5340, 4479, 5266, 5283, 2, 69, 5254, 5266, 5283, 57, 70, 5254, 5266, 5283, 6, 61,
    4423, 4165, 4423, 64, 4427, 144, 4427, 5266, 5283, 144, 166, 43, 126, 4437, 120, 4439, 130,
    5255, 5266, 180, 166, 5260, 5266, 155, 166, 5265, 39, 5291, 40, 177, 5336, 5409, 165, 5373, 175,
    157, 6020, 136, 6, 63, 64, 11, 13, 45, 31, 56, 30, 4212, 6022, 154, 4428, 112, 4433, 141, 113,
    4448, 151, 137, 138, 184, 181, 22, 29, 27, 143, 135, 89, 5112, 6022, 115, 5116, 5116, 6022, 114,
    36, 118, 133, 57, 180, 176, 55, 47, 40, 5301, 46, 5301, 47, 5301, 139, 44, 174, 156, 161, 172,
    168, 167, 48, 160, 179, 104, 96, 100, 88, 5619, 111, 110, 12, 82, 72, 2, 64, 1, 63, 10, 80, 11,
    81, 6, 76, 16, 93, 7, 77, 8, 78, 5, 75, 0, 62, 19, 109, 17, 99, 15, 90, 3, 67, 13, 83, 119, 116,
    146, 123, 124, 92, 45, 98, 101, 34, 18, 105, 73, 9, 79, 4, 74, 87, 14, 86, 102, 103, 107, 5817,
    4473, 85, 150, 106, 94, 95, 185, 4201, 5434,
};

const uint32_t rf_grammar_extensions[RF_EXTENSION_COUNT] = {
    51952, 51995, 52041, 52081, 52107, 52143, 52175, 52210, 52238, 52287, 52319, 52349, 52381,
    52415, 52435, 52479, 52499, 52520, 52547, 52572, 52603, 27554, 52627, 27651, 52663, 27696,
    52708, 52737, 27818, 52773, 52805, 52840, 52862, 52876, 52892, 52917, 52953, 52977, 53005,
    53020, 53051, 53087, 53121, 53141, 53161, 53186, 53202, 53234, 53264, 53294, 53328, 53360,
    53396, 53423, 53457, 53487, 53523, 53549, 53585, 53612, 53643, 53664, 53686, 53728, 53773,
    53812, 53842, 53868, 53893, 53918, 53941, 53985, 54011, 54039, 54062, 54097, 54128, 54162,
    54189, 54237, 54268, 54297, 54328, 54361, 54380, 54408, 54436, 54479, 54517, 54543, 54558,
    54577, 54605, 54631, 54651, 54683, 54711, 54736, 54769, 54787, 54813, 54849, 54873, 54908,
    54954, 54974, 54998, 55034, 55069, 55106, 55136, 55168, 55193, 55215, 55236, 55250, 55267,
    55292, 55327, 55349, 55376, 55397, 55419, 55442, 55466, 55478, 55514, 55544, 55572, 55593,
    55623, 55641, 55676, 55708, 55730, 55758, 55779, 55801, 55819, 55839, 55874, 55911, 55945,
    55967, 55988, 56019, 56056, 56080, 56118, 56140, 56169, 56204, 56229, 56255, 56283, 56324,
    56362, 56386, 56424, 56458, 56484, 56511, 56537, 56566, 56601, 56636, 56664, 56683, 56709,
    56734, 56753, 56784, 56821, 56854, 56884, 56917, 56943, 56978, 56998, 57027, 57052, 57075,
    57114, 57140, 57167, 57189,
};

const rf_syntax_group rf_grammar_kinds[RF_KIND_COUNT] = {
    {28731,1370,21,4}, {28862,1391,13,4}, {28897,1404,3,4}, {29457,1407,24,4}, {29522,1431,10,4},
    {29794,1441,20,4}, {29980,1461,13,4}, {30005,1474,2,4}, {30271,1476,16,4}, {30348,1492,9,4},
    {30416,1501,3,4}, {30534,1504,14,3}, {30805,1518,17,3}, {30901,1535,4,3}, {30956,1539,4,3},
    {33020,1543,100,3}, {33631,1643,29,3}, {33699,1672,8,3}, {33743,1680,5,3}, {33780,1685,2,3},
    {34083,1687,42,3}, {34203,1729,20,3}, {34591,1749,27,3}, {34628,1776,4,3}, {34664,1780,2,3},
    {34745,1782,8,3}, {34772,1790,2,3}, {34814,1792,4,3}, {34854,1796,3,3}, {34895,1799,3,3},
    {34957,1802,4,3}, {35077,1806,9,3}, {38541,1815,151,3}, {35219,1966,131,3}, {41061,2097,7,3},
    {41269,2104,9,3}, {41316,2113,3,3}, {48932,2116,289,3}, {49009,2405,2,3}, {49150,2407,3,3},
    {49262,2410,2,3}, {49349,2412,1,3}, {49507,2413,10,4}, {49613,2423,4,3}, {49680,2427,3,3},
    {49716,2430,5,4}, {49750,2435,5,3}, {49788,2440,3,4}, {49915,2443,2,3}, {50026,2445,5,3},
    {50076,2450,4,3}, {50104,2454,1,3}, {50471,2455,19,4}, {50544,2474,3,3}, {50619,2477,4,3},
    {50861,2481,15,3}, {50875,2496,0,0}, {50888,2496,0,0}, {50897,2496,0,0}, {50915,2496,0,0},
    {50923,2496,0,0}, {50929,2496,0,1}, {50944,2496,0,1}, {50958,2496,0,1}, {50971,2496,0,1},
    {51001,2496,0,1}, {51023,2496,0,1}, {51052,2496,0,2}, {51076,2496,0,2}, {51100,2496,0,2},
    {51225,2496,10,4}, {51479,2506,19,4}, {51562,2525,9,3}, {51615,2534,3,3}, {25306,2537,3,3},
    {25800,2540,9,3}, {51479,2549,22,4}, {51562,2571,8,3}, {51615,2579,3,3}, {25306,2582,4,3},
    {25800,2586,10,3}, {25871,2596,2,3}, {51479,2598,23,4}, {51898,2621,1,4}, {51562,2622,8,3},
    {51615,2630,3,3}, {25306,2633,4,3}, {25800,2637,10,3}, {25871,2647,2,3}, {51932,2649,2,4},
};

const rf_syntax_group rf_grammar_sets[RF_SET_COUNT] = {
    {23240,1,871}, {23912,872,81}, {25228,953,162}, {25861,1115,34}, {25920,1149,37},
    {26129,1186,46}, {26171,1232,1}, {26206,1233,1}, {27319,1234,42}, {27484,1276,8},
    {27554,1284,3}, {27651,1287,4}, {27696,1291,1}, {27818,1292,9}, {28416,1301,66}, {28459,1367,3},
};

const rf_alias rf_grammar_aliases[RF_ALIAS_COUNT] = {
    {6733,383}, {6750,384}, {6767,385}, {6786,386}, {6815,387}, {6844,388}, {9300,481}, {9562,489},
    {10724,525}, {10908,532}, {10989,534}, {11816,563}, {13270,622}, {13310,623}, {18830,745},
    {18891,746}, {18944,747}, {19011,748}, {19074,749}, {19125,750}, {19176,751}, {19227,752},
    {19278,753}, {19327,754}, {19376,755}, {19425,756}, {19474,757}, {19523,758}, {19578,759},
    {19633,760}, {19686,761}, {19741,762}, {20492,790}, {20527,791}, {20564,792}, {20601,793},
    {20634,794}, {20667,795}, {20706,796}, {20743,797}, {20780,798}, {20823,799}, {20856,800},
    {20889,801}, {20952,802}, {21015,803}, {21064,804}, {21115,805}, {22125,834}, {22178,835},
    {22229,836}, {22276,837}, {22331,838}, {28545,1383}, {28586,1384}, {28623,1385}, {28658,1386},
    {28779,1401}, {28816,1402}, {29037,1421}, {29086,1422}, {29127,1423}, {29170,1424},
    {29211,1425}, {29248,1426}, {29291,1427}, {29344,1428}, {29373,1429}, {29404,1430},
    {29498,1440}, {28480,1441}, {29698,1457}, {29727,1458}, {29758,1459}, {29818,1469},
    {29863,1470}, {29904,1471}, {30187,1489}, {30641,1527}, {30674,1528}, {30705,1529},
    {30724,1530}, {30751,1531}, {30766,1532}, {30850,1538}, {30939,1542}, {32208,1613},
    {32237,1614}, {32276,1615}, {32323,1616}, {32372,1617}, {33216,1659}, {33247,1660},
    {33294,1661}, {33321,1662}, {33352,1663}, {33395,1664}, {33438,1665}, {33569,1670},
    {33602,1671}, {35036,1814}, {36028,1885}, {36079,1888}, {36104,1889}, {36129,1890},
    {36164,1891}, {36528,1909}, {36566,1910}, {36663,1914}, {36692,1915}, {36717,1916},
    {36746,1917}, {36777,1918}, {36822,1919}, {36855,1920}, {36888,1921}, {36927,1922},
    {36968,1923}, {36991,1924}, {37020,1925}, {37061,1926}, {37094,1927}, {37123,1928},
    {37160,1929}, {37199,1930}, {37230,1931}, {37287,1932}, {37316,1933}, {37351,1934},
    {37402,1935}, {29037,1938}, {29086,1939}, {29170,1940}, {37470,1941}, {37511,1942},
    {37659,1947}, {37716,1949}, {37767,1950}, {37828,1951}, {37883,1952}, {37946,1953},
    {38013,1954}, {38074,1955}, {38131,1956}, {38200,1957}, {38259,1958}, {38324,1959},
    {38393,1961}, {38422,1962}, {39150,2015}, {39183,2016}, {39216,2017}, {39249,2018},
    {39282,2019}, {39962,2056}, {39987,2057}, {40026,2058}, {40053,2059}, {40192,2064},
    {40215,2065}, {40242,2066}, {40277,2067}, {40318,2068}, {40355,2069}, {40398,2070},
    {40419,2071}, {40440,2072}, {40485,2073}, {40518,2074}, {40558,2076}, {40697,2081},
    {41020,2102}, {41118,2110}, {41159,2111}, {41214,2112}, {42841,2206}, {42894,2207},
    {43800,2255}, {43985,2263}, {44030,2264}, {44091,2265}, {44124,2266}, {44183,2267},
    {44220,2268}, {44269,2269}, {44344,2270}, {44425,2271}, {44506,2272}, {44583,2273},
    {44658,2274}, {44735,2275}, {44810,2276}, {44891,2277}, {44978,2278}, {45128,2282},
    {45167,2283}, {45228,2284}, {45293,2285}, {45523,2292}, {46680,2337}, {46753,2339},
    {46818,2340}, {46923,2342}, {47016,2345}, {47065,2346}, {47120,2347}, {47149,2348},
    {47216,2350}, {47297,2351}, {47346,2352}, {47415,2353}, {47462,2354}, {47521,2355},
    {47548,2356}, {47587,2357}, {47614,2358}, {47655,2359}, {47702,2360}, {47761,2361},
    {29498,2372}, {48071,2378}, {48158,2380}, {48211,2382}, {48260,2383}, {48347,2385},
    {49296,2412}, {49813,2443}, {49868,2444},
};

const int16_t rf_grammar_name_slots[1 << RF_NAME_SLOT_BITS] = {
    [6]=2299, [7]=427, [8]=2070, [11]=756, [14]=1275, [17]=767, [19]=1551, [22]=1648, [24]=605,
    [25]=2362, [26]=2565, [29]=2214, [32]=1124, [36]=336, [42]=869, [43]=1229, [47]=39, [50]=-52,
    [65]=2352, [66]=1158, [68]=1339, [69]=2372, [74]=2614, [77]=898, [92]=-85, [93]=1572, [94]=353,
    [99]=2089, [100]=1979, [103]=1195, [106]=219, [119]=2482, [123]=982, [125]=62, [126]=2100,
    [127]=2176, [128]=235, [132]=269, [133]=520, [134]=2137, [135]=-125, [139]=164, [141]=1267,
    [148]=2095, [149]=614, [154]=2282, [159]=260, [160]=1341, [161]=1667, [163]=1702, [165]=1815,
    [166]=1356, [171]=2321, [173]=1785, [181]=13, [186]=-116, [200]=762, [203]=2272, [204]=797,
    [206]=364, [212]=766, [215]=973, [218]=1768, [222]=1360, [231]=1107, [232]=1577, [233]=368,
    [234]=262, [237]=577, [238]=2413, [240]=540, [244]=2205, [254]=959, [255]=1846, [256]=1392,
    [257]=331, [258]=1833, [267]=1478, [270]=1048, [272]=2475, [273]=2488, [278]=193, [279]=29,
    [281]=525, [286]=1148, [290]=527, [291]=2510, [292]=-36, [294]=133, [295]=1594, [298]=967,
    [299]=943, [300]=362, [304]=2177, [310]=199, [313]=370, [318]=-82, [319]=529, [320]=1182,
    [321]=-101, [326]=147, [327]=415, [332]=1873, [334]=2553, [342]=654, [344]=1570, [351]=-62,
    [356]=624, [357]=1219, [358]=-124, [359]=399, [360]=751, [361]=1580, [362]=253, [364]=-38,
    [365]=1969, [366]=112, [367]=838, [368]=-223, [369]=675, [371]=1358, [372]=1802, [373]=537,
    [374]=80, [375]=1913, [376]=802, [379]=2440, [380]=252, [381]=714, [383]=2602, [384]=1142,
    [386]=1835, [390]=-147, [394]=2455, [398]=1771, [400]=1248, [403]=43, [406]=1837, [407]=492,
    [415]=995, [418]=1176, [419]=468, [422]=623, [424]=2106, [428]=417, [429]=2122, [433]=206,
    [438]=2412, [442]=6, [444]=1642, [445]=2506, [448]=2054, [455]=1213, [456]=1820, [458]=311,
    [462]=2277, [463]=782, [464]=1941, [465]=699, [467]=-120, [468]=821, [471]=1709, [472]=2097,
    [481]=526, [482]=2268, [488]=2549, [493]=449, [497]=2425, [501]=23, [502]=1910, [507]=545,
    [509]=2179, [512]=365, [515]=2148, [518]=1829, [519]=2117, [520]=378, [522]=2305, [529]=1755,
    [532]=217, [535]=1535, [537]=90, [538]=-215, [539]=2598, [540]=1854, [544]=1604, [548]=2229,
    [550]=-94, [553]=2276, [558]=1506, [560]=1030, [563]=-7, [566]=1426, [568]=1486, [570]=-140,
    [588]=2649, [589]=1093, [596]=1631, [599]=951, [604]=-25, [610]=626, [613]=1765, [614]=1348,
    [615]=2133, [617]=944, [620]=1019, [622]=639, [624]=1797, [634]=433, [636]=371, [641]=817,
    [645]=1894, [648]=2359, [649]=1943, [658]=1098, [665]=-3, [671]=236, [676]=1000, [678]=1355,
    [686]=1747, [693]=1937, [696]=928, [700]=2061, [708]=707, [709]=1889, [721]=993, [722]=2326,
    [723]=1329, [724]=1696, [725]=859, [726]=678, [730]=1703, [741]=927, [742]=1422, [744]=1123,
    [747]=1064, [751]=847, [758]=2432, [760]=338, [761]=2240, [763]=1790, [771]=2152, [772]=761,
    [774]=741, [778]=1157, [779]=-105, [785]=1681, [787]=82, [795]=2206, [807]=2125, [808]=1332,
    [809]=1857, [813]=-180, [814]=1099, [815]=1194, [817]=238, [818]=326, [821]=936, [822]=2233,
    [824]=-187, [828]=2009, [833]=107, [835]=-95, [836]=259, [838]=976, [840]=1590, [847]=-97,
    [852]=84, [858]=689, [863]=-80, [864]=896, [865]=-96, [868]=899, [869]=989, [871]=697,
    [873]=2339, [875]=1967, [879]=1004, [883]=1289, [884]=518, [902]=1456, [903]=1808, [904]=1088,
    [905]=151, [906]=2446, [907]=241, [908]=1926, [913]=921, [914]=-98, [927]=1240, [931]=686,
    [933]=-9, [935]=289, [936]=1449, [937]=2139, [938]=1896, [942]=1276, [943]=561, [954]=2356,
    [956]=357, [959]=2368, [960]=2541, [961]=806, [971]=940, [972]=91, [979]=-201, [983]=-79,
    [984]=2051, [1004]=807, [1006]=991, [1007]=2587, [1010]=832, [1013]=2156, [1020]=588,
    [1022]=2338, [1024]=2548, [1026]=2436, [1027]=-195, [1030]=1137, [1042]=938, [1045]=491,
    [1046]=464, [1047]=328, [1049]=781, [1050]=521, [1051]=1754, [1055]=911, [1057]=2638,
    [1059]=2538, [1063]=1788, [1064]=1171, [1065]=2055, [1069]=496, [1070]=2594, [1073]=-126,
    [1075]=2414, [1077]=2208, [1079]=1015, [1080]=2113, [1082]=1784, [1084]=343, [1089]=1932,
    [1090]=1772, [1091]=2547, [1092]=586, [1093]=1817, [1096]=1084, [1101]=1208, [1104]=2583,
    [1108]=-203, [1109]=-115, [1110]=811, [1111]=1811, [1121]=2645, [1122]=1992, [1123]=-181,
    [1124]=1070, [1125]=1778, [1126]=796, [1127]=2405, [1128]=-69, [1129]=2235, [1130]=791,
    [1132]=486, [1137]=2593, [1140]=1036, [1141]=1525, [1144]=-135, [1146]=2385, [1149]=1939,
    [1154]=31, [1155]=2634, [1156]=1078, [1157]=-129, [1159]=442, [1162]=975, [1163]=2236,
    [1179]=1274, [1180]=1742, [1182]=1870, [1187]=2087, [1188]=2644, [1189]=1321, [1190]=1325,
    [1194]=2448, [1198]=1677, [1199]=1915, [1200]=2424, [1203]=2322, [1209]=504, [1219]=1322,
    [1221]=-199, [1222]=426, [1223]=902, [1225]=2411, [1241]=-166, [1244]=1336, [1245]=1455,
    [1252]=684, [1257]=2030, [1258]=1621, [1260]=1007, [1273]=2107, [1274]=1605, [1275]=-24,
    [1276]=2397, [1280]=1917, [1281]=1395, [1282]=726, [1283]=-137, [1285]=2415, [1287]=2058,
    [1288]=2396, [1297]=1255, [1300]=1519, [1304]=114, [1311]=322, [1312]=1232, [1313]=716,
    [1314]=1840, [1323]=2170, [1327]=1705, [1328]=1371, [1329]=2517, [1337]=913, [1338]=1585,
    [1344]=1121, [1346]=2230, [1348]=1697, [1352]=42, [1355]=1893, [1357]=177, [1363]=418,
    [1364]=1725, [1370]=2560, [1374]=1112, [1375]=2533, [1377]=-15, [1378]=2515, [1379]=1155,
    [1381]=580, [1382]=974, [1383]=2355, [1384]=1247, [1388]=713, [1394]=1762, [1397]=1382,
    [1399]=2345, [1400]=2470, [1402]=2353, [1407]=98, [1409]=108, [1410]=2169, [1411]=392,
    [1413]=2221, [1415]=1192, [1417]=808, [1419]=2609, [1420]=2578, [1421]=2558, [1423]=2328,
    [1432]=-177, [1435]=1055, [1437]=2249, [1438]=1869, [1439]=1890, [1440]=607, [1447]=1146,
    [1452]=38, [1467]=1293, [1469]=1701, [1470]=2607, [1471]=2629, [1472]=1950, [1473]=325,
    [1477]=1659, [1480]=51, [1481]=1978, [1482]=1180, [1491]=-73, [1494]=2417, [1497]=1026,
    [1498]=2379, [1505]=1787, [1506]=440, [1507]=2050, [1512]=2193, [1518]=1217, [1519]=2490,
    [1520]=947, [1521]=711, [1522]=897, [1527]=1779, [1528]=1400, [1534]=1508, [1535]=2160,
    [1536]=1770, [1537]=1136, [1540]=2437, [1548]=2369, [1551]=1403, [1559]=-65, [1566]=1282,
    [1567]=211, [1569]=1170, [1571]=1683, [1589]=126, [1605]=439, [1606]=1207, [1607]=74,
    [1609]=2471, [1610]=149, [1614]=1484, [1615]=2366, [1616]=700, [1619]=208, [1621]=830,
    [1625]=412, [1627]=2507, [1630]=202, [1631]=122, [1633]=1813, [1634]=2300, [1635]=1130,
    [1637]=987, [1638]=485, [1639]=1053, [1640]=101, [1641]=-144, [1642]=1774, [1643]=666,
    [1644]=668, [1646]=2498, [1647]=2516, [1650]=704, [1653]=2340, [1655]=1118, [1656]=621,
    [1657]=2494, [1662]=2469, [1668]=1164, [1669]=1927, [1670]=2550, [1675]=2336, [1676]=160,
    [1689]=1152, [1690]=2559, [1692]=906, [1698]=408, [1703]=1991, [1705]=1998, [1706]=1201,
    [1711]=396, [1713]=1862, [1717]=299, [1719]=2599, [1721]=97, [1722]=300, [1724]=2008,
    [1726]=121, [1727]=530, [1728]=1189, [1730]=1853, [1734]=-54, [1739]=2608, [1746]=1984,
    [1748]=1801, [1749]=2518, [1752]=1897, [1753]=2514, [1756]=1758, [1757]=1571, [1760]=825,
    [1772]=599, [1778]=2330, [1780]=1773, [1785]=2472, [1790]=-107, [1791]=2561, [1795]=2557,
    [1807]=1253, [1808]=1128, [1809]=532, [1814]=476, [1815]=1838, [1816]=1630, [1830]=1672,
    [1834]=2226, [1836]=2375, [1837]=1955, [1840]=2610, [1842]=309, [1843]=1162, [1844]=2606,
    [1850]=395, [1852]=2013, [1855]=390, [1857]=2259, [1858]=682, [1875]=-185, [1876]=1918,
    [1877]=-148, [1879]=1199, [1889]=2262, [1891]=-163, [1892]=356, [1893]=1096, [1894]=32,
    [1895]=1980, [1896]=2269, [1900]=865, [1906]=52, [1907]=420, [1909]=2023, [1910]=646,
    [1911]=1227, [1914]=1304, [1915]=853, [1916]=1340, [1917]=845, [1945]=1924, [1949]=1965,
    [1952]=1872, [1955]=1623, [1959]=861, [1960]=900, [1972]=2569, [1973]=-176, [1976]=1094,
    [1978]=1641, [1979]=135, [1983]=-72, [1984]=1492, [1986]=44, [1995]=2473, [1996]=1288,
    [1999]=889, [2002]=33, [2004]=718, [2005]=787, [2009]=1489, [2011]=-190, [2015]=15, [2017]=502,
    [2018]=617, [2020]=1023, [2021]=2618, [2022]=2376, [2023]=1051, [2025]=827, [2026]=1010,
    [2032]=800, [2034]=842, [2038]=103, [2040]=788, [2042]=673, [2043]=1228, [2044]=885, [2045]=81,
    [2046]=2476, [2047]=692, [2050]=1138, [2061]=216, [2063]=2406, [2064]=1290, [2066]=923,
    [2076]=210, [2082]=354, [2083]=1627, [2084]=1172, [2092]=307, [2093]=2081, [2095]=952,
    [2101]=-205, [2102]=1834, [2107]=447, [2108]=2215, [2109]=1971, [2110]=1330, [2111]=83,
    [2121]=1209, [2122]=-168, [2123]=579, [2124]=596, [2128]=1485, [2129]=495, [2133]=620,
    [2134]=1865, [2138]=1352, [2139]=1949, [2140]=-227, [2143]=2158, [2147]=171, [2148]=1715,
    [2149]=1653, [2150]=-179, [2151]=681, [2152]=1502, [2163]=230, [2164]=1034, [2165]=1308,
    [2166]=2521, [2173]=992, [2183]=2015, [2184]=469, [2188]=167, [2193]=2213, [2195]=1284,
    [2198]=176, [2203]=232, [2206]=1504, [2207]=339, [2209]=2564, [2210]=2217, [2218]=2489,
    [2221]=962, [2225]=2337, [2226]=11, [2233]=45, [2234]=1972, [2238]=2447, [2241]=278, [2242]=212,
    [2243]=2453, [2244]=-42, [2248]=2076, [2249]=2373, [2253]=2161, [2257]=1731, [2258]=2613,
    [2260]=1851, [2264]=341, [2265]=1554, [2266]=1076, [2268]=1369, [2271]=2444, [2272]=-44,
    [2273]=2351, [2274]=849, [2277]=1963, [2279]=560, [2280]=436, [2285]=584, [2287]=759,
    [2288]=814, [2290]=2082, [2296]=839, [2298]=616, [2299]=663, [2306]=506, [2307]=134, [2309]=428,
    [2316]=1230, [2319]=314, [2321]=421, [2322]=513, [2324]=319, [2325]=2191, [2326]=2438,
    [2333]=1613, [2335]=1759, [2341]=563, [2342]=413, [2344]=1129, [2345]=340, [2349]=1031,
    [2350]=189, [2354]=2451, [2357]=26, [2358]=1830, [2359]=949, [2365]=874, [2366]=645,
    [2369]=1891, [2370]=437, [2371]=284, [2376]=1270, [2378]=1163, [2383]=826, [2387]=1875,
    [2389]=1687, [2390]=1974, [2395]=187, [2403]=2380, [2408]=41, [2409]=1052, [2410]=93,
    [2412]=-197, [2415]=1200, [2416]=1057, [2417]=1544, [2418]=769, [2421]=1864, [2423]=2014,
    [2431]=2286, [2432]=119, [2433]=1345, [2434]=1928, [2435]=1900, [2436]=2395, [2437]=1038,
    [2438]=740, [2444]=416, [2447]=1809, [2450]=1727, [2453]=1334, [2457]=460, [2467]=71,
    [2468]=301, [2472]=1408, [2475]=1997, [2479]=1800, [2486]=1, [2489]=2045, [2490]=1328,
    [2494]=1347, [2495]=-141, [2496]=1892, [2498]=717, [2499]=1745, [2505]=651, [2513]=471,
    [2514]=2145, [2518]=-18, [2519]=-136, [2520]=1125, [2521]=401, [2522]=664, [2529]=1539,
    [2530]=1313, [2531]=589, [2532]=489, [2537]=302, [2539]=180, [2541]=2361, [2549]=764,
    [2551]=330, [2552]=914, [2554]=1159, [2569]=2393, [2570]=2364, [2572]=265, [2573]=722,
    [2576]=1419, [2583]=1302, [2585]=674, [2589]=168, [2591]=1196, [2603]=157, [2604]=1717,
    [2605]=-68, [2606]=2172, [2607]=2069, [2608]=1737, [2609]=1598, [2615]=703, [2629]=2075,
    [2631]=351, [2634]=375, [2637]=1698, [2638]=1243, [2639]=1475, [2640]=784, [2646]=196,
    [2647]=411, [2648]=500, [2649]=233, [2650]=2110, [2651]=2053, [2652]=1600, [2653]=841,
    [2656]=1522, [2658]=30, [2662]=194, [2672]=373, [2673]=124, [2674]=1658, [2675]=1821,
    [2676]=-92, [2678]=1906, [2680]=1111, [2681]=1534, [2686]=349, [2690]=2244, [2691]=2203,
    [2693]=155, [2694]=200, [2699]=2306, [2701]=-63, [2704]=1839, [2705]=957, [2708]=2540,
    [2716]=2449, [2717]=2391, [2719]=1756, [2720]=1068, [2724]=1560, [2725]=508, [2727]=1903,
    [2728]=158, [2729]=2088, [2730]=946, [2732]=2212, [2733]=1374, [2736]=1740, [2751]=901,
    [2752]=2120, [2753]=1363, [2754]=2586, [2760]=831, [2764]=1368, [2767]=-158, [2768]=1487,
    [2769]=1072, [2770]=1583, [2771]=1265, [2773]=945, [2775]=954, [2778]=169, [2781]=-186,
    [2782]=750, [2785]=-74, [2795]=1657, [2805]=2637, [2806]=367, [2814]=1828, [2815]=2327,
    [2816]=2189, [2817]=-83, [2818]=2066, [2820]=2243, [2821]=1573, [2822]=-60, [2824]=886,
    [2826]=48, [2831]=2409, [2833]=2314, [2834]=916, [2838]=1087, [2849]=2350, [2852]=564,
    [2853]=712, [2854]=688, [2855]=514, [2859]=1505, [2860]=2218, [2861]=2159, [2862]=633,
    [2863]=1694, [2864]=2042, [2865]=1037, [2866]=423, [2867]=634, [2869]=295, [2870]=2367,
    [2872]=1295, [2878]=1257, [2879]=406, [2889]=2127, [2903]=286, [2912]=2530, [2916]=198,
    [2917]=1520, [2920]=250, [2921]=258, [2924]=2105, [2928]=1611, [2936]=1723, [2942]=-66,
    [2943]=2031, [2947]=858, [2958]=2575, [2960]=1435, [2961]=2231, [2967]=174, [2968]=2192,
    [2971]=1344, [2974]=1105, [2975]=701, [2976]=2520, [2981]=1029, [2982]=805, [2985]=-70,
    [2988]=774, [2991]=705, [2993]=374, [2994]=567, [2997]=1090, [2999]=2085, [3000]=2442,
    [3001]=1278, [3002]=828, [3003]=1567, [3004]=1812, [3005]=1684, [3006]=1666, [3009]=2626,
    [3010]=522, [3013]=2466, [3017]=2537, [3018]=2563, [3019]=510, [3020]=2250, [3021]=-167,
    [3022]=-75, [3028]=1532, [3031]=372, [3034]=1238, [3035]=2407, [3038]=1126, [3041]=965,
    [3042]=2481, [3043]=240, [3044]=-8, [3045]=1587, [3047]=2382, [3049]=1239, [3052]=963,
    [3056]=1071, [3057]=794, [3060]=583, [3061]=738, [3062]=2582, [3065]=610, [3066]=2612,
    [3067]=2143, [3072]=1160, [3073]=-155, [3075]=125, [3076]=-17, [3081]=-19, [3084]=2428,
    [3085]=-5, [3086]=1045, [3088]=1077, [3090]=1226, [3103]=274, [3104]=780, [3107]=-84,
    [3109]=1197, [3110]=-133, [3111]=488, [3113]=2633, [3114]=2187, [3117]=1632, [3120]=875,
    [3121]=760, [3125]=2258, [3132]=2163, [3133]=498, [3138]=1081, [3139]=1730, [3143]=2101,
    [3145]=702, [3148]=19, [3150]=1707, [3151]=1616, [3154]=1297, [3155]=2304, [3158]=1883,
    [3165]=2485, [3168]=867, [3169]=2130, [3171]=539, [3172]=350, [3176]=404, [3191]=1488,
    [3192]=683, [3196]=1882, [3200]=632, [3201]=1671, [3202]=1626, [3205]=376, [3209]=1597,
    [3216]=630, [3218]=1496, [3225]=597, [3230]=-131, [3233]=968, [3234]=1405, [3235]=1728,
    [3236]=1428, [3237]=671, [3238]=348, [3241]=2111, [3243]=983, [3247]=221, [3248]=223,
    [3250]=-51, [3251]=419, [3252]=9, [3253]=-191, [3257]=-35, [3259]=2410, [3270]=2275, [3271]=912,
    [3275]=17, [3276]=1315, [3279]=-114, [3280]=2423, [3281]=2279, [3282]=969, [3284]=755,
    [3285]=515, [3286]=652, [3289]=1678, [3292]=2384, [3294]=1693, [3297]=2048, [3300]=2092,
    [3301]=191, [3309]=1362, [3310]=571, [3315]=1852, [3316]=1887, [3321]=1599, [3330]=2311,
    [3334]=585, [3335]=2445, [3336]=1988, [3340]=2450, [3341]=2096, [3342]=1384, [3343]=981,
    [3344]=327, [3345]=2333, [3346]=772, [3347]=524, [3348]=78, [3349]=435, [3351]=2064,
    [3353]=1135, [3358]=2585, [3364]=777, [3366]=1722, [3369]=2441, [3376]=1269, [3377]=1305,
    [3382]=924, [3383]=1553, [3384]=431, [3385]=882, [3386]=562, [3387]=1169, [3388]=2504,
    [3395]=2312, [3400]=1242, [3401]=57, [3402]=876, [3403]=864, [3404]=770, [3408]=2185,
    [3409]=2636, [3412]=470, [3413]=2477, [3421]=1761, [3424]=1206, [3426]=1314, [3429]=-159,
    [3435]=361, [3450]=100, [3451]=266, [3452]=1262, [3454]=1351, [3456]=1409, [3464]=1103,
    [3465]=2310, [3468]=34, [3470]=999, [3471]=1046, [3478]=2151, [3479]=1931, [3481]=1692,
    [3482]=-196, [3484]=1120, [3486]=1021, [3487]=-4, [3488]=2284, [3498]=1116, [3500]=479,
    [3502]=1914, [3507]=172, [3508]=1513, [3512]=-64, [3514]=-142, [3515]=-210, [3518]=1154,
    [3519]=-99, [3528]=69, [3529]=1117, [3531]=1794, [3532]=1150, [3541]=547, [3554]=1062,
    [3555]=1191, [3556]=1688, [3557]=2347, [3558]=1907, [3559]=2597, [3563]=1151, [3564]=2040,
    [3565]=94, [3566]=207, [3569]=1187, [3577]=2174, [3584]=320, [3590]=1386, [3591]=581,
    [3596]=2283, [3599]=-58, [3600]=1188, [3604]=2348, [3605]=1541, [3609]=1563, [3610]=2491,
    [3611]=2648, [3612]=-47, [3613]=-56, [3614]=346, [3615]=538, [3621]=359, [3624]=203,
    [3626]=1578, [3629]=1824, [3630]=1452, [3637]=1888, [3639]=304, [3641]=72, [3642]=1803,
    [3643]=2370, [3646]=1608, [3648]=935, [3649]=2238, [3654]=1566, [3655]=1089, [3656]=1615,
    [3658]=2041, [3668]=2365, [3670]=-220, [3672]=723, [3673]=1075, [3676]=288, [3680]=1973,
    [3686]=-139, [3688]=389, [3695]=1406, [3696]=1401, [3697]=1911, [3702]=40, [3712]=978,
    [3714]=87, [3719]=451, [3720]=1453, [3724]=2595, [3727]=2302, [3732]=2239, [3735]=735,
    [3736]=866, [3738]=-134, [3750]=145, [3760]=2439, [3762]=775, [3763]=2292, [3764]=1674,
    [3766]=2539, [3771]=884, [3772]=1108, [3773]=604, [3774]=477, [3775]=2646, [3777]=1902,
    [3778]=-20, [3781]=131, [3784]=2026, [3786]=1564, [3794]=2245, [3799]=758, [3802]=316,
    [3806]=184, [3807]=1106, [3811]=2584, [3813]=566, [3815]=454, [3818]=2033, [3822]=1619,
    [3824]=1357, [3828]=2435, [3829]=2394, [3830]=3, [3831]=2465, [3832]=2005, [3833]=-49,
    [3834]=1629, [3835]=1959, [3838]=2209, [3851]=1338, [3852]=-113, [3861]=1749, [3862]=2635,
    [3863]=2141, [3866]=948, [3885]=2049, [3888]=635, [3889]=2313, [3890]=693, [3894]=-192,
    [3898]=934, [3899]=1735, [3904]=970, [3911]=548, [3915]=10, [3919]=-194, [3924]=-45,
    [3940]=1184, [3947]=-110, [3949]=-16, [3953]=308, [3954]=2114, [3955]=-11, [3956]=754,
    [3960]=685, [3962]=2198, [3963]=820, [3964]=1710, [3965]=385, [3966]=-198, [3968]=1261,
    [3969]=1266, [3970]=1647, [3971]=1643, [3972]=1140, [3973]=2308, [3974]=-188, [3975]=243,
    [3976]=773, [3977]=1221, [3978]=793, [3979]=294, [3984]=-55, [3985]=1933, [3991]=1718,
    [3993]=2017, [3994]=1721, [3995]=467, [3996]=852, [4006]=1174, [4012]=2454, [4014]=1016,
    [4015]=601, [4016]=282, [4017]=1281, [4018]=-61, [4024]=2034, [4025]=1818, [4026]=1085,
    [4027]=2650, [4028]=1879, [4034]=1359, [4035]=1635, [4043]=1211, [4044]=461, [4047]=239,
    [4049]=2002, [4052]=2024, [4055]=629, [4057]=190, [4063]=1017, [4072]=2167, [4073]=61,
    [4074]=-10, [4075]=275, [4077]=1916, [4078]=576, [4080]=578, [4085]=1930, [4086]=480,
    [4088]=1454, [4097]=1451, [4098]=843, [4114]=708, [4115]=2509, [4117]=2135, [4119]=18,
    [4120]=161, [4121]=1743, [4122]=1760, [4123]=2016, [4129]=568, [4130]=-46, [4135]=2057,
    [4137]=536, [4139]=432, [4143]=1009, [4144]=1602, [4146]=1526, [4147]=2487, [4148]=-128,
    [4149]=551, [4151]=1054, [4154]=458, [4158]=2552, [4159]=77, [4160]=256, [4161]=939,
    [4162]=-118, [4163]=205, [4169]=1223, [4170]=1706, [4171]=1592, [4183]=715, [4192]=213,
    [4193]=2408, [4197]=-219, [4198]=1114, [4201]=139, [4205]=1561, [4206]=1387, [4207]=2601,
    [4209]=422, [4218]=1102, [4219]=201, [4220]=1285, [4223]=1311, [4225]=844, [4226]=1807,
    [4230]=-214, [4231]=851, [4235]=1843, [4236]=2354, [4239]=102, [4240]=2404, [4243]=810,
    [4249]=1880, [4250]=856, [4251]=2401, [4252]=815, [4262]=2071, [4264]=1286, [4269]=2007,
    [4270]=1625, [4274]=2387, [4281]=1343, [4284]=1970, [4286]=2456, [4288]=1531, [4295]=2204,
    [4304]=984, [4305]=-127, [4306]=2297, [4307]=-89, [4308]=1989, [4314]=1588, [4315]=2124,
    [4319]=466, [4325]=509, [4328]=2349, [4330]=2344, [4344]=1119, [4349]=2298, [4355]=183,
    [4359]=1750, [4363]=-157, [4373]=-78, [4376]=1342, [4378]=1153, [4381]=2357, [4385]=1115,
    [4386]=1516, [4387]=1143, [4394]=2186, [4403]=138, [4404]=1878, [4407]=-14, [4409]=653,
    [4410]=1145, [4415]=1190, [4416]=1538, [4419]=1149, [4420]=1177, [4421]=1246, [4422]=612,
    [4423]=-132, [4424]=2099, [4425]=1231, [4433]=1877, [4434]=2149, [4436]=534, [4439]=73,
    [4440]=1793, [4444]=1179, [4446]=2228, [4449]=893, [4450]=1101, [4451]=2162, [4453]=677,
    [4454]=-59, [4456]=1186, [4457]=1214, [4459]=1935, [4461]=2301, [4476]=-13, [4477]=1861,
    [4478]=837, [4479]=2290, [4481]=1216, [4483]=2019, [4484]=641, [4485]=710, [4486]=50,
    [4488]=2112, [4491]=-21, [4493]=676, [4496]=36, [4497]=2457, [4500]=2134, [4520]=894,
    [4521]=318, [4522]=162, [4523]=690, [4527]=2378, [4528]=457, [4529]=1874, [4530]=2496,
    [4538]=1966, [4539]=-31, [4543]=1381, [4545]=986, [4547]=-23, [4548]=291, [4550]=2288,
    [4559]=1819, [4560]=462, [4569]=1430, [4574]=625, [4576]=1079, [4577]=1044, [4578]=543,
    [4579]=136, [4586]=687, [4599]=2074, [4603]=1318, [4608]=297, [4609]=2018, [4626]=1936,
    [4627]=7, [4630]=86, [4631]=1704, [4643]=1622, [4645]=342, [4646]=111, [4647]=63, [4650]=1273,
    [4654]=1069, [4655]=-2, [4666]=737, [4671]=1695, [4678]=846, [4688]=696, [4691]=1306,
    [4692]=324, [4702]=1609, [4703]=1073, [4704]=95, [4705]=1922, [4708]=443, [4709]=1886,
    [4710]=1280, [4712]=1591, [4713]=1775, [4717]=1847, [4721]=1823, [4727]=1003, [4728]=1982,
    [4736]=1301, [4737]=1586, [4739]=1665, [4744]=2223, [4746]=2129, [4747]=2389, [4751]=1574,
    [4755]=600, [4764]=854, [4768]=915, [4769]=1139, [4781]=1222, [4782]=-174, [4783]=2126,
    [4784]=106, [4785]=1025, [4786]=880, [4787]=2175, [4788]=369, [4789]=779, [4792]=1983,
    [4795]=1780, [4796]=1920, [4797]=1549, [4798]=2200, [4799]=1579, [4801]=1912, [4803]=1173,
    [4814]=1985, [4825]=-150, [4828]=2065, [4831]=2194, [4839]=1110, [4840]=1210, [4847]=1960,
    [4851]=76, [4855]=1871, [4858]=2335, [4860]=2620, [4865]=127, [4870]=89, [4871]=321, [4872]=724,
    [4883]=2165, [4886]=-122, [4887]=2219, [4894]=1235, [4899]=347, [4900]=926, [4903]=1512,
    [4904]=2052, [4907]=1645, [4909]=1271, [4910]=244, [4911]=2047, [4912]=1459, [4913]=2131,
    [4914]=2232, [4916]=1655, [4917]=1637, [4920]=1402, [4925]=1500, [4931]=1091, [4940]=1638,
    [4943]=137, [4944]=1689, [4945]=925, [4951]=-32, [4953]=-22, [4955]=2248, [4957]=1316,
    [4959]=2000, [4961]=1012, [4965]=4, [4966]=2140, [4970]=273, [4971]=2421, [4975]=2227,
    [4976]=636, [4978]=891, [4987]=1066, [4988]=881, [4989]=1832, [4990]=1593, [4993]=1741,
    [4994]=156, [4997]=877, [5006]=1536, [5007]=2287, [5010]=1013, [5014]=2430, [5026]=-172,
    [5027]=2323, [5029]=812, [5030]=197, [5033]=1540, [5034]=8, [5036]=1039, [5037]=345, [5038]=929,
    [5046]=2241, [5050]=575, [5051]=1380, [5053]=1518, [5054]=-212, [5055]=698, [5056]=-1,
    [5059]=1646, [5062]=2188, [5064]=956, [5072]=1082, [5074]=731, [5077]=1690, [5079]=1841,
    [5088]=1296, [5096]=1433, [5102]=1921, [5103]=813, [5104]=2318, [5105]=2459, [5106]=1763,
    [5113]=-217, [5115]=1259, [5118]=1056, [5121]=1237, [5124]=1028, [5129]=1059, [5130]=1905,
    [5131]=-171, [5132]=1884, [5133]=352, [5134]=1470, [5135]=953, [5136]=-12, [5139]=117,
    [5140]=1378, [5142]=2060, [5143]=535, [5147]=25, [5160]=2260, [5162]=-119, [5167]=1559,
    [5168]=720, [5169]=950, [5170]=1244, [5171]=1354, [5172]=2360, [5173]=941, [5175]=1792,
    [5176]=332, [5177]=2371, [5178]=1699, [5179]=-165, [5183]=790, [5187]=1975, [5191]=1628,
    [5193]=407, [5198]=405, [5199]=-218, [5202]=1390, [5203]=1011, [5204]=729, [5210]=1952,
    [5216]=593, [5218]=220, [5219]=120, [5220]=478, [5222]=1744, [5227]=46, [5228]=2153,
    [5229]=1601, [5232]=1005, [5234]=1957, [5236]=1814, [5246]=2038, [5251]=1367, [5252]=1944,
    [5255]=2211, [5258]=1443, [5259]=-88, [5263]=2078, [5265]=334, [5267]=129, [5274]=1929,
    [5278]=1804, [5279]=795, [5280]=878, [5285]=2222, [5286]=1904, [5288]=1432, [5289]=2043,
    [5291]=388, [5295]=465, [5305]=-40, [5307]=1022, [5310]=2329, [5311]=2252, [5312]=179,
    [5313]=1617, [5314]=573, [5320]=2090, [5322]=592, [5324]=1503, [5325]=517, [5330]=786,
    [5334]=546, [5335]=2251, [5343]=2086, [5344]=-221, [5345]=-33, [5346]=323, [5347]=1018,
    [5351]=2524, [5353]=1249, [5357]=2068, [5359]=-86, [5362]=-224, [5364]=1471, [5368]=2011,
    [5372]=2084, [5376]=113, [5377]=829, [5379]=2363, [5385]=1925, [5388]=1733, [5392]=1898,
    [5394]=2567, [5397]=1845, [5409]=-164, [5411]=-121, [5412]=1346, [5417]=776, [5419]=2168,
    [5420]=-138, [5425]=148, [5427]=1298, [5434]=1545, [5437]=2285, [5439]=2315, [5443]=2616,
    [5451]=2392, [5452]=355, [5453]=246, [5458]=879, [5462]=1848, [5464]=2062, [5466]=195,
    [5467]=-161, [5468]=2253, [5469]=-27, [5473]=1618, [5475]=609, [5480]=1899, [5481]=170,
    [5497]=58, [5498]=1867, [5499]=2289, [5500]=1415, [5501]=2545, [5502]=1421, [5503]=523,
    [5505]=333, [5508]=819, [5509]=2266, [5511]=60, [5512]=182, [5514]=1977, [5516]=1042,
    [5517]=1895, [5521]=-112, [5524]=-26, [5529]=868, [5531]=1651, [5533]=270, [5536]=150,
    [5547]=2591, [5548]=1866, [5553]=942, [5554]=2178, [5555]=2317, [5556]=1264, [5558]=2224,
    [5559]=1923, [5560]=1002, [5561]=1100, [5562]=-184, [5564]=2257, [5565]=836, [5570]=1147,
    [5571]=1366, [5572]=1477, [5573]=455, [5579]=2381, [5583]=1032, [5585]=115, [5589]=598,
    [5592]=647, [5593]=1006, [5598]=2642, [5600]=2037, [5603]=1652, [5604]=1181, [5605]=-87,
    [5606]=2403, [5612]=2202, [5613]=68, [5615]=53, [5619]=745, [5621]=1509, [5625]=908,
    [5626]=1008, [5627]=1224, [5632]=1122, [5641]=1218, [5644]=218, [5645]=1050, [5647]=1999,
    [5650]=2079, [5651]=2039, [5663]=400, [5664]=37, [5666]=1156, [5667]=734, [5668]=809,
    [5672]=1565, [5674]=544, [5675]=1669, [5676]=2271, [5679]=178, [5683]=263, [5684]=1511,
    [5685]=665, [5688]=1097, [5695]=305, [5703]=1193, [5707]=2225, [5710]=1300, [5711]=-106,
    [5712]=271, [5718]=1720, [5731]=-213, [5733]=-149, [5734]=1529, [5735]=1033, [5738]=2261,
    [5739]=2497, [5740]=173, [5741]=2486, [5742]=276, [5743]=1634, [5744]=70, [5748]=224,
    [5754]=2295, [5759]=892, [5764]=2265, [5768]=1624, [5769]=315, [5773]=303, [5775]=141,
    [5779]=188, [5781]=109, [5782]=2334, [5785]=749, [5794]=1751, [5798]=2184, [5799]=363,
    [5802]=1420, [5803]=988, [5807]=606, [5814]=627, [5823]=425, [5828]=382, [5829]=1320,
    [5830]=549, [5833]=2303, [5835]=1649, [5836]=2146, [5840]=798, [5842]=1323, [5844]=12,
    [5850]=728, [5853]=-183, [5855]=1074, [5859]=2263, [5861]=1606, [5867]=104, [5868]=247,
    [5869]=1610, [5874]=1254, [5875]=804, [5876]=-193, [5877]=377, [5879]=-53, [5882]=2529,
    [5884]=2468, [5892]=870, [5896]=919, [5900]=997, [5901]=-57, [5903]=-81, [5904]=2429,
    [5908]=910, [5909]=2020, [5910]=1938, [5913]=493, [5924]=2242, [5925]=118, [5927]=2526,
    [5928]=2574, [5929]=799, [5930]=2150, [5931]=1527, [5932]=2138, [5933]=-173, [5934]=1595,
    [5944]=2316, [5945]=863, [5950]=398, [5959]=1086, [5961]=2044, [5962]=384, [5966]=329,
    [5968]=505, [5973]=2572, [5974]=1457, [5975]=1858, [5977]=622, [5978]=2479, [5979]=2625,
    [5980]=2358, [5981]=763, [5982]=154, [5987]=130, [5990]=2536, [5991]=242, [5992]=1472,
    [6002]=1049, [6003]=2115, [6004]=-202, [6006]=977, [6010]=456, [6013]=298, [6019]=1726,
    [6020]=452, [6021]=-104, [6022]=1510, [6024]=2623, [6025]=-90, [6026]=-182, [6027]=1736,
    [6028]=-175, [6029]=1881, [6030]=1258, [6032]=1303, [6035]=2581, [6036]=511, [6037]=1885,
    [6047]=594, [6048]=1131, [6050]=922, [6051]=-145, [6052]=550, [6053]=344, [6054]=-29,
    [6055]=670, [6058]=850, [6059]=1942, [6064]=1372, [6073]=971, [6074]=996, [6075]=2386,
    [6081]=1165, [6086]=961, [6087]=2632, [6106]=186, [6108]=214, [6109]=661, [6111]=904,
    [6112]=1083, [6118]=1202, [6120]=553, [6130]=254, [6132]=1675, [6138]=768, [6140]=1134,
    [6142]=1582, [6143]=152, [6144]=140, [6145]=237, [6156]=2116, [6158]=672, [6163]=706,
    [6167]=1555, [6174]=185, [6175]=2534, [6176]=739, [6177]=142, [6178]=662, [6179]=1168,
    [6181]=603, [6182]=490, [6184]=215, [6185]=1993, [6187]=1450, [6193]=2568, [6198]=1734,
    [6199]=2505, [6200]=283, [6201]=64, [6205]=434, [6209]=1656, [6210]=450, [6211]=1205,
    [6215]=132, [6220]=2579, [6226]=-39, [6227]=1562, [6229]=-34, [6230]=783, [6231]=335,
    [6232]=1260, [6236]=393, [6237]=475, [6238]=2104, [6239]=-77, [6240]=1664, [6241]=22, [6242]=20,
    [6243]=2617, [6249]=1550, [6252]=2463, [6253]=1663, [6255]=2480, [6261]=860, [6263]=2119,
    [6266]=855, [6269]=105, [6270]=587, [6271]=2630, [6272]=1104, [6273]=2046, [6275]=2, [6278]=691,
    [6283]=229, [6288]=1612, [6290]=165, [6292]=2021, [6293]=1752, [6297]=2094, [6305]=655,
    [6309]=1909, [6312]=483, [6314]=358, [6315]=394, [6316]=503, [6320]=472, [6321]=1934,
    [6322]=-226, [6323]=1603, [6326]=873, [6327]=2091, [6328]=429, [6329]=123, [6333]=1041,
    [6337]=572, [6341]=2535, [6342]=2307, [6346]=2256, [6349]=905, [6350]=792, [6354]=24,
    [6364]=383, [6365]=556, [6373]=-108, [6374]=54, [6375]=251, [6376]=1537, [6377]=446, [6378]=823,
    [6383]=1427, [6384]=1956, [6385]=824, [6386]=2580, [6394]=487, [6403]=680, [6409]=542,
    [6411]=249, [6412]=1233, [6413]=2492, [6414]=181, [6416]=285, [6417]=-100, [6418]=531,
    [6419]=1826, [6420]=903, [6421]=1953, [6422]=2254, [6427]=2237, [6428]=1589, [6431]=2331,
    [6436]=2234, [6437]=2631, [6438]=2173, [6439]=2274, [6444]=1958, [6445]=918, [6450]=397,
    [6453]=-67, [6455]=1141, [6466]=2255, [6469]=2320, [6470]=1947, [6471]=1287, [6473]=1530,
    [6475]=2246, [6481]=2319, [6483]=2280, [6486]=312, [6487]=1250, [6489]=1175, [6492]=287,
    [6494]=752, [6501]=1711, [6502]=2296, [6506]=1490, [6509]=1080, [6510]=438, [6511]=391,
    [6518]=1353, [6520]=640, [6524]=972, [6526]=1212, [6527]=2346, [6531]=964, [6537]=-43,
    [6538]=1183, [6539]=730, [6541]=2216, [6542]=2128, [6550]=-146, [6552]=-50, [6555]=1429,
    [6557]=1543, [6559]=225, [6560]=1791, [6561]=570, [6562]=2183, [6563]=2443, [6564]=659,
    [6575]=2543, [6576]=1220, [6582]=1309, [6596]=2004, [6597]=2195, [6598]=222, [6601]=1842,
    [6603]=2531, [6604]=1425, [6605]=66, [6606]=1753, [6613]=2083, [6614]=736, [6619]=5,
    [6621]=2589, [6622]=555, [6624]=116, [6630]=660, [6632]=2478, [6634]=-152, [6638]=1682,
    [6649]=1738, [6650]=2576, [6658]=2201, [6667]=1542, [6668]=1480, [6669]=785, [6670]=410,
    [6671]=2022, [6672]=2640, [6685]=1810, [6692]=166, [6697]=2278, [6700]=2627, [6701]=1317,
    [6702]=1686, [6703]=1319, [6705]=1661, [6706]=890, [6707]=933, [6708]=1385, [6710]=507,
    [6711]=932, [6712]=1724, [6713]=2532, [6714]=1976, [6716]=99, [6717]=2210, [6718]=209,
    [6719]=14, [6720]=-109, [6721]=459, [6725]=615, [6728]=541, [6730]=2072, [6732]=153, [6733]=67,
    [6734]=2093, [6735]=1127, [6736]=1546, [6739]=2264, [6750]=1948, [6751]=559, [6757]=2577,
    [6760]=-151, [6761]=1040, [6762]=1766, [6764]=2500, [6766]=2343, [6769]=1161, [6773]=-206,
    [6776]=317, [6777]=474, [6783]=445, [6784]=2199, [6785]=290, [6786]=261, [6789]=816,
    [6794]=1639, [6797]=245, [6800]=1335, [6802]=2197, [6803]=1109, [6806]=1198, [6808]=2628,
    [6809]=887, [6810]=1660, [6811]=803, [6812]=27, [6815]=1557, [6816]=2027, [6817]=1700,
    [6820]=2422, [6823]=574, [6824]=848, [6826]=499, [6828]=1822, [6832]=611, [6833]=-41,
    [6834]=228, [6838]=778, [6841]=277, [6844]=96, [6845]=667, [6846]=1092, [6848]=1256,
    [6849]=1596, [6852]=1961, [6854]=424, [6862]=2006, [6865]=-160, [6869]=430, [6874]=937,
    [6878]=-207, [6880]=888, [6881]=2341, [6882]=591, [6889]=2166, [6890]=1245, [6891]=1713,
    [6893]=1673, [6898]=1399, [6899]=1806, [6903]=1523, [6905]=1279, [6907]=835, [6908]=204,
    [6910]=801, [6911]=1236, [6912]=-204, [6913]=2544, [6914]=1607, [6917]=1990, [6918]=789,
    [6920]=501, [6921]=1067, [6923]=49, [6926]=-189, [6928]=644, [6930]=448, [6931]=1901,
    [6932]=2063, [6934]=47, [6943]=2273, [6947]=2452, [6954]=1764, [6959]=2590, [6961]=1552,
    [6962]=931, [6965]=980, [6966]=1919, [6967]=1946, [6968]=1283, [6976]=2164, [6977]=-200,
    [6979]=2398, [6984]=1547, [6985]=2467, [7000]=2220, [7001]=552, [7002]=1789, [7003]=747,
    [7006]=1393, [7007]=637, [7010]=2641, [7011]=494, [7013]=930, [7018]=1312, [7019]=2483,
    [7020]=765, [7027]=1849, [7030]=709, [7031]=958, [7032]=2147, [7033]=1350, [7036]=528,
    [7046]=1863, [7047]=85, [7050]=255, [7062]=1748, [7068]=2073, [7071]=516, [7072]=1568,
    [7074]=192, [7075]=28, [7076]=387, [7082]=481, [7086]=1521, [7088]=279, [7089]=1644,
    [7090]=1463, [7091]=1795, [7095]=1494, [7096]=656, [7099]=453, [7100]=2080, [7102]=955,
    [7105]=88, [7110]=473, [7114]=1719, [7119]=1805, [7125]=-154, [7126]=-162, [7127]=463,
    [7144]=2484, [7147]=2596, [7148]=143, [7149]=1964, [7150]=1856, [7151]=1272, [7153]=1514,
    [7154]=2102, [7157]=748, [7158]=1945, [7166]=694, [7167]=2495, [7173]=-156, [7180]=146,
    [7186]=2077, [7187]=2103, [7192]=920, [7198]=2647, [7199]=1783, [7207]=1670, [7212]=907,
    [7214]=1460, [7219]=608, [7223]=1225, [7224]=-48, [7226]=753, [7230]=1132, [7233]=2171,
    [7234]=1462, [7235]=1825, [7243]=2003, [7247]=1576, [7249]=857, [7251]=-153, [7260]=2182,
    [7262]=280, [7264]=1166, [7265]=2493, [7266]=2036, [7267]=293, [7268]=638, [7271]=834,
    [7276]=1708, [7277]=296, [7279]=-211, [7283]=1324, [7289]=1729, [7290]=1786, [7291]=306,
    [7292]=1327, [7293]=1798, [7294]=-103, [7295]=2025, [7296]=-111, [7301]=1203, [7305]=2427,
    [7309]=1777, [7311]=960, [7313]=482, [7315]=990, [7317]=2621, [7318]=2546, [7322]=1712,
    [7323]=1739, [7325]=2342, [7332]=1379, [7342]=1676, [7346]=-76, [7350]=679, [7352]=1268,
    [7354]=1389, [7355]=402, [7356]=-208, [7357]=268, [7358]=643, [7359]=979, [7360]=360,
    [7361]=649, [7364]=2592, [7369]=2377, [7371]=872, [7372]=1757, [7373]=1640, [7374]=1855,
    [7375]=1411, [7376]=1458, [7377]=1185, [7380]=840, [7391]=746, [7393]=1291, [7402]=994,
    [7404]=1441, [7414]=2294, [7415]=2643, [7418]=1060, [7419]=-170, [7420]=484, [7424]=833,
    [7427]=1986, [7428]=159, [7429]=1633, [7430]=1776, [7431]=1333, [7432]=818, [7435]=2525,
    [7442]=444, [7443]=1292, [7444]=1679, [7445]=1465, [7446]=1868, [7447]=554, [7450]=1650,
    [7453]=1614, [7454]=2400, [7461]=-93, [7463]=1326, [7465]=1548, [7469]=1337, [7470]=569,
    [7471]=519, [7473]=128, [7476]=386, [7477]=75, [7478]=79, [7479]=727, [7481]=2571, [7484]=1654,
    [7489]=1058, [7493]=1476, [7494]=2426, [7496]=1714, [7498]=2542, [7499]=2067, [7500]=2332,
    [7501]=1370, [7503]=-222, [7504]=2035, [7511]=619, [7515]=272, [7522]=1391, [7531]=366,
    [7532]=59, [7533]=2622, [7534]=1331, [7535]=1404, [7536]=648, [7537]=-123, [7538]=1407,
    [7539]=2291, [7543]=1133, [7544]=2588, [7545]=1584, [7547]=2309, [7549]=1027, [7550]=1423,
    [7551]=1043, [7552]=257, [7557]=2181, [7560]=1981, [7561]=-37, [7562]=1431, [7563]=744,
    [7564]=175, [7565]=-28, [7566]=2190, [7567]=403, [7569]=1445, [7572]=-71, [7576]=1440,
    [7577]=1167, [7581]=822, [7582]=2519, [7584]=2028, [7586]=2157, [7588]=1836, [7589]=1418,
    [7590]=1799, [7591]=1668, [7592]=1461, [7593]=1515, [7595]=2639, [7600]=1473, [7601]=1388,
    [7602]=-6, [7604]=-91, [7605]=1474, [7607]=2010, [7609]=2056, [7613]=742, [7614]=1204,
    [7617]=56, [7618]=657, [7619]=1424, [7621]=1252, [7622]=1685, [7625]=2562, [7626]=313,
    [7627]=-143, [7631]=2374, [7632]=1501, [7633]=2270, [7634]=1065, [7635]=1620, [7641]=917,
    [7643]=1299, [7647]=1691, [7648]=1859, [7649]=533, [7669]=-102, [7670]=21, [7671]=1014,
    [7672]=2293, [7673]=2207, [7674]=2611, [7680]=613, [7684]=2118, [7687]=658, [7688]=409,
    [7693]=1095, [7694]=2281, [7697]=719, [7698]=512, [7704]=1781, [7705]=1263, [7706]=2399,
    [7707]=1361, [7709]=92, [7713]=1569, [7714]=1816, [7715]=1416, [7716]=1383, [7720]=1994,
    [7723]=590, [7725]=1294, [7730]=2136, [7735]=-130, [7739]=1234, [7743]=1307, [7745]=1581,
    [7747]=883, [7748]=2155, [7750]=1716, [7754]=226, [7755]=248, [7756]=1954, [7758]=2032,
    [7761]=2527, [7764]=1439, [7766]=1995, [7767]=2383, [7769]=441, [7772]=2508, [7777]=1850,
    [7778]=234, [7780]=1020, [7783]=1831, [7785]=582, [7786]=-209, [7789]=1517, [7792]=2144,
    [7800]=2196, [7801]=721, [7804]=1063, [7805]=1469, [7807]=2573, [7808]=771, [7809]=264,
    [7810]=642, [7811]=1680, [7815]=2551, [7830]=1277, [7831]=895, [7832]=2388, [7833]=1662,
    [7841]=909, [7842]=267, [7843]=1746, [7844]=281, [7845]=-169, [7846]=628, [7858]=2624,
    [7859]=1528, [7860]=144, [7864]=2600, [7869]=1533, [7870]=733, [7871]=-30, [7872]=2570,
    [7879]=35, [7888]=1417, [7889]=1047, [7895]=231, [7896]=2123, [7900]=558, [7904]=1636,
    [7908]=966, [7909]=2390, [7911]=110, [7913]=65, [7921]=2619, [7926]=1144, [7928]=862,
    [7929]=163, [7931]=669, [7937]=618, [7940]=-225, [7946]=2247, [7960]=2098, [7961]=1178,
    [7963]=2121, [7964]=631, [7968]=1860, [7969]=1001, [7974]=695, [7976]=497, [7979]=-117,
    [7984]=871, [7987]=2154, [7988]=337, [7990]=1732, [7991]=2059, [7995]=2474, [7997]=1215,
    [7998]=985, [7999]=414, [8001]=2434, [8002]=2324, [8007]=2325, [8008]=-178, [8009]=1364,
    [8012]=1507, [8017]=1908, [8020]=1310, [8022]=379, [8023]=1524, [8024]=381, [8026]=2029,
    [8027]=1940, [8033]=227, [8038]=1349, [8039]=2523, [8041]=602, [8042]=650, [8046]=1113,
    [8048]=1491, [8051]=2464, [8063]=1365, [8065]=1061, [8072]=1024, [8077]=743, [8081]=2566,
    [8084]=565, [8087]=2402, [8088]=1035, [8090]=1769, [8091]=380, [8092]=1796, [8096]=292,
    [8107]=55, [8108]=1782, [8112]=1951, [8117]=1241, [8119]=1844, [8130]=2615, [8136]=2180,
    [8137]=1962, [8139]=998, [8143]=1996, [8149]=-228, [8150]=757, [8156]=1876, [8157]=732,
    [8160]=557, [8163]=1251, [8164]=310, [8166]=595, [8168]=2267, [8169]=16, [8170]=725,
    [8174]=2522, [8178]=2012, [8183]=1558, [8190]=-216,
};

const uint32_t rf_grammar_generators[RF_GENERATOR_COUNT] = {
    57223, 57231, 57238, 57244, 57253, 57260, 57264, 57295, 57326, 57362, 57371, 57375, 57381,
    57393, 57421, 57436, 57450, 57485, 57513, 57540, 57570, 57611, 57624, 57652, 57673, 57702,
    57740, 57782, 57823, 57845, 57887, 57933, 57950, 57982, 58007, 58031, 58057, 58080, 58104,
    58117, 58153, 58176, 58213, 58231, 58256, 58280, 58334, 57260, 58343, 58350,
};
