/* The built-in functions, other than those of textures. Most are one instruction. */
#include "wgsl/build.h"

#include "wgsl/builtins.h"

#define OPS(name) [WORD_##name - WORD_FIRST_FUNCTION]

/* The opcode, then those for i32 and for u32 where they differ from it. */
static const uint16_t builtin_opcodes[][3] = {
    OPS(all) = {OpAll},
    OPS(any) = {OpAny},
    OPS(abs) = {OpGlslFAbs, OpGlslSAbs, OpCopyObject},
    OPS(acos) = {OpGlslAcos},
    OPS(acosh) = {OpGlslAcosh},
    OPS(asin) = {OpGlslAsin},
    OPS(asinh) = {OpGlslAsinh},
    OPS(atan) = {OpGlslAtan},
    OPS(atanh) = {OpGlslAtanh},
    OPS(atan2) = {OpGlslAtan2},
    OPS(ceil) = {OpGlslCeil},
    OPS(clamp) = {OpGlslFClamp, OpGlslSClamp, OpGlslUClamp},
    OPS(cos) = {OpGlslCos},
    OPS(cosh) = {OpGlslCosh},
    OPS(countOneBits) = {OpBitCount},
    OPS(cross) = {OpGlslCross},
    OPS(degrees) = {OpGlslDegrees},
    OPS(determinant) = {OpGlslDeterminant},
    OPS(distance) = {OpGlslDistance},
    OPS(dot) = {OpDot},
    OPS(exp) = {OpGlslExp},
    OPS(exp2) = {OpGlslExp2},
    OPS(extractBits) = {0, OpBitFieldSExtract, OpBitFieldUExtract},
    OPS(faceForward) = {OpGlslFaceForward},
    OPS(firstLeadingBit) = {0, OpGlslFindSMsb, OpGlslFindUMsb},
    OPS(firstTrailingBit) = {OpGlslFindILsb},
    OPS(floor) = {OpGlslFloor},
    OPS(fma) = {OpGlslFma},
    OPS(fract) = {OpGlslFract},
    OPS(frexp) = {OpGlslFrexpStruct},
    OPS(insertBits) = {OpBitFieldInsert},
    OPS(inverseSqrt) = {OpGlslInverseSqrt},
    OPS(ldexp) = {OpGlslLdexp},
    OPS(length) = {OpGlslLength},
    OPS(log) = {OpGlslLog},
    OPS(log2) = {OpGlslLog2},
    OPS(max) = {OpGlslFMax, OpGlslSMax, OpGlslUMax},
    OPS(min) = {OpGlslFMin, OpGlslSMin, OpGlslUMin},
    OPS(mix) = {OpGlslFMix},
    OPS(modf) = {OpGlslModfStruct},
    OPS(normalize) = {OpGlslNormalize},
    OPS(pow) = {OpGlslPow},
    OPS(quantizeToF16) = {OpQuantizeToF16},
    OPS(radians) = {OpGlslRadians},
    OPS(reflect) = {OpGlslReflect},
    OPS(refract) = {OpGlslRefract},
    OPS(reverseBits) = {OpBitReverse},
    OPS(round) = {OpGlslRoundEven},
    OPS(sign) = {OpGlslFSign, OpGlslSSign},
    OPS(sin) = {OpGlslSin},
    OPS(sinh) = {OpGlslSinh},
    OPS(smoothstep) = {OpGlslSmoothStep},
    OPS(sqrt) = {OpGlslSqrt},
    OPS(step) = {OpGlslStep},
    OPS(tan) = {OpGlslTan},
    OPS(tanh) = {OpGlslTanh},
    OPS(transpose) = {OpTranspose},
    OPS(trunc) = {OpGlslTrunc},
    OPS(pack4x8snorm) = {OpGlslPackSnorm4x8},
    OPS(pack4x8unorm) = {OpGlslPackUnorm4x8},
    OPS(pack2x16snorm) = {OpGlslPackSnorm2x16},
    OPS(pack2x16unorm) = {OpGlslPackUnorm2x16},
    OPS(pack2x16float) = {OpGlslPackHalf2x16},
    OPS(unpack4x8snorm) = {OpGlslUnpackSnorm4x8},
    OPS(unpack4x8unorm) = {OpGlslUnpackUnorm4x8},
    OPS(unpack2x16snorm) = {OpGlslUnpackSnorm2x16},
    OPS(unpack2x16unorm) = {OpGlslUnpackUnorm2x16},
    OPS(unpack2x16float) = {OpGlslUnpackHalf2x16},
    OPS(dpdx) = {OpDPdx},
    OPS(dpdxCoarse) = {OpDPdxCoarse},
    OPS(dpdxFine) = {OpDPdxFine},
    OPS(dpdy) = {OpDPdy},
    OPS(dpdyCoarse) = {OpDPdyCoarse},
    OPS(dpdyFine) = {OpDPdyFine},
    OPS(fwidth) = {OpFwidth},
    OPS(fwidthCoarse) = {OpFwidthCoarse},
    OPS(fwidthFine) = {OpFwidthFine},
    OPS(atomicLoad) = {OpAtomicLoad},
    OPS(atomicStore) = {OpAtomicStore},
    OPS(atomicAdd) = {OpAtomicIAdd},
    OPS(atomicSub) = {OpAtomicISub},
    OPS(atomicMax) = {0, OpAtomicSMax, OpAtomicUMax},
    OPS(atomicMin) = {0, OpAtomicSMin, OpAtomicUMin},
    OPS(atomicAnd) = {OpAtomicAnd},
    OPS(atomicOr) = {OpAtomicOr},
    OPS(atomicXor) = {OpAtomicXor},
    OPS(atomicExchange) = {OpAtomicExchange},
    OPS(atomicStoreMax) = {OpAtomicUMax},
    OPS(atomicStoreMin) = {OpAtomicUMin},
    OPS(subgroupAdd) = {OpGroupNonUniformFAdd, OpGroupNonUniformIAdd, OpGroupNonUniformIAdd},
    OPS(subgroupExclusiveAdd) = {OpGroupNonUniformFAdd, OpGroupNonUniformIAdd,
                                 OpGroupNonUniformIAdd},
    OPS(subgroupInclusiveAdd) = {OpGroupNonUniformFAdd, OpGroupNonUniformIAdd,
                                 OpGroupNonUniformIAdd},
    OPS(subgroupAll) = {OpGroupNonUniformAll},
    OPS(subgroupAnd) = {OpGroupNonUniformBitwiseAnd},
    OPS(subgroupAny) = {OpGroupNonUniformAny},
    OPS(subgroupBallot) = {OpGroupNonUniformBallot},
    OPS(subgroupBroadcast) = {OpGroupNonUniformBroadcast},
    OPS(subgroupBroadcastFirst) = {OpGroupNonUniformBroadcastFirst},
    OPS(subgroupElect) = {OpGroupNonUniformElect},
    OPS(subgroupMax) = {OpGroupNonUniformFMax, OpGroupNonUniformSMax, OpGroupNonUniformUMax},
    OPS(subgroupMin) = {OpGroupNonUniformFMin, OpGroupNonUniformSMin, OpGroupNonUniformUMin},
    OPS(subgroupMul) = {OpGroupNonUniformFMul, OpGroupNonUniformIMul, OpGroupNonUniformIMul},
    OPS(subgroupExclusiveMul) = {OpGroupNonUniformFMul, OpGroupNonUniformIMul,
                                 OpGroupNonUniformIMul},
    OPS(subgroupInclusiveMul) = {OpGroupNonUniformFMul, OpGroupNonUniformIMul,
                                 OpGroupNonUniformIMul},
    OPS(subgroupOr) = {OpGroupNonUniformBitwiseOr},
    OPS(subgroupShuffle) = {OpGroupNonUniformShuffle},
    OPS(subgroupShuffleDown) = {OpGroupNonUniformShuffleDown},
    OPS(subgroupShuffleUp) = {OpGroupNonUniformShuffleUp},
    OPS(subgroupShuffleXor) = {OpGroupNonUniformShuffleXor},
    OPS(subgroupXor) = {OpGroupNonUniformBitwiseXor},
    OPS(quadBroadcast) = {OpGroupNonUniformQuadBroadcast},
    OPS(quadSwapDiagonal) = {OpGroupNonUniformQuadSwap},
    OPS(quadSwapX) = {OpGroupNonUniformQuadSwap},
    OPS(quadSwapY) = {OpGroupNonUniformQuadSwap},
};

#undef OPS

typedef struct built_call {
    const wgsl_expr *expr;
    unsigned word;
    uint32_t op;
    rf_ref type, x[4];
} built_call;

static uint32_t builtin_opcode(unsigned word, unsigned scalar)
{
    const uint16_t *row = builtin_opcodes[word - WORD_FIRST_FUNCTION];
    uint32_t of_integers = scalar == WGSL_I32 ? row[1] : scalar == WGSL_U32 ? row[2] : 0;
    return of_integers ? of_integers : row[0];
}

static rf_ref build_plain_call(wgsl_builder *w, const built_call *call)
{
    return rf_emit(&w->b, call->op, call->type, call->x, call->expr->index);
}

/* Whether two arguments are constants with `low <= high` in every component. */
static bool are_known_in_order(const wgsl_expr *low)
{
    const wgsl_value *high = low->next->value;
    for (uint32_t i = 0; low->value && high && i < low->type->rows; i++)
        if (low->type->scalar >= WGSL_F32 ? low->value->at[i].f > high->at[i].f
                                          : low->value->at[i].i > high->at[i].i)
            return false;
    return low->value && high;
}

/* SPIR-V leaves it undefined when the bounds are the wrong way round. */
static rf_ref build_clamp(wgsl_builder *w, const built_call *call)
{
    unsigned scalar = call->expr->type->scalar;
    if (w->writes_wgsl || are_known_in_order(call->expr->operands->next))
        return build_plain_call(w, call);
    rf_ref raised = rf_binary_op(&w->b, builtin_opcode(WORD_max, scalar), call->x[0], call->x[1]);
    return rf_binary_op(&w->b, builtin_opcode(WORD_min, scalar), raised, call->x[2]);
}

static rf_ref build_saturate(wgsl_builder *w, rf_ref x)
{
    return rf_guard_float_range(&w->b, (rf_float_range){0, 1}, x);
}

/* The same goes for this, which in WGSL then falls from one to zero. */
static rf_ref build_smoothstep(wgsl_builder *w, const built_call *call)
{
    rf_builder *b = &w->b;
    if (w->writes_wgsl || are_known_in_order(call->expr->operands))
        return build_plain_call(w, call);
    rf_ref along = rf_binary_op(b, OpFSub, call->x[2], call->x[0]),
           span = rf_binary_op(b, OpFSub, call->x[1], call->x[0]);
    rf_ref t = build_saturate(w, rf_binary_op(b, OpFDiv, along, span));
    rf_ref twice = rf_binary_op(b, OpFMul, t, rf_float_constant(w->m, call->type, 2));
    rf_ref rest = rf_binary_op(b, OpFSub, rf_float_constant(w->m, call->type, 3), twice);
    return rf_binary_op(b, OpFMul, rf_binary_op(b, OpFMul, t, t), rest);
}

static rf_ref build_bit_field(wgsl_builder *w, built_call *call)
{
    rf_ref *field = &call->x[call->expr->index - 2], width = wgsl_u32(w, 32);
    uint64_t end = (uint64_t)rf_upper_bound(&w->bounds, w->m, field[0]) +
                   rf_upper_bound(&w->bounds, w->m, field[1]);
    if (end > 32 && !w->skips.unchecked_bounds) {
        field[0] = rf_guard_at_most(&w->b, &w->bounds, width, field[0]);
        field[1] = rf_guard_at_most(&w->b, &w->bounds, rf_binary_op(&w->b, OpISub, width, field[0]),
                                    field[1]);
    }
    return build_plain_call(w, call);
}

static rf_ref reduce_components(wgsl_builder *w, uint32_t op, rf_ref vector)
{
    rf_ref result = rf_extract(&w->b, vector, 0);
    for (uint32_t i = 1; i < rf_components(w->m, rf_type_of(w->m, vector)); i++)
        result = rf_binary_op(&w->b, op, result, rf_extract(&w->b, vector, i));
    return result;
}

static rf_ref build_integer_dot(wgsl_builder *w, rf_ref x, rf_ref y)
{
    return reduce_components(w, OpIAdd, rf_binary_op(&w->b, OpIMul, x, y));
}

static rf_ref byte_shifts(wgsl_builder *w, bool is_descending)
{
    rf_ref shifts[4];
    for (uint32_t i = 0; i < 4; i++)
        shifts[i] = wgsl_u32(w, 8 * (is_descending ? 3 - i : i));
    return rf_composite_constant(w->m, rf_vector_type(w->m, RF_U32, 4), shifts, 4);
}

static rf_ref build_unpack_bytes(wgsl_builder *w, rf_ref packed, bool is_signed)
{
    rf_builder *b = &w->b;
    rf_ref all = rf_splat(b, rf_bitcast(b, is_signed ? RF_I32 : RF_U32, packed), 4);
    rf_ref on_top = rf_binary_op(b, OpShiftLeftLogical, all, byte_shifts(w, true));
    return rf_binary_op(b, is_signed ? OpShiftRightArithmetic : OpShiftRightLogical, on_top,
                        rf_constant(w->m, rf_vector_type(w->m, RF_U32, 4), 24));
}

static rf_ref build_pack_bytes(wgsl_builder *w, const built_call *call)
{
    rf_builder *b = &w->b;
    rf_ref bytes = call->x[0], type = rf_type_of(w->m, bytes),
           words = rf_vector_type(w->m, RF_U32, 4);
    rf_ref low_byte = rf_constant(w->m, words, 0xff);
    if (call->word == WORD_pack4xI8Clamp) {
        rf_ref least = rf_constant(w->m, type, (uint32_t)INT8_MIN);
        bytes = RF_EMIT(b, OpGlslSClamp, type, bytes, least, rf_constant(w->m, type, INT8_MAX));
    }
    bytes = rf_binary_op(b, call->word == WORD_pack4xU8Clamp ? OpGlslUMin : OpBitwiseAnd,
                         rf_bitcast(b, words, bytes), low_byte);
    return reduce_components(w, OpBitwiseOr,
                             rf_binary_op(b, OpShiftLeftLogical, bytes, byte_shifts(w, false)));
}

static rf_ref build_zero_count(wgsl_builder *w, const built_call *call)
{
    rf_builder *b = &w->b;
    bool leads = call->word == WORD_countLeadingZeros;
    rf_ref position = rf_unary(b, leads ? OpGlslFindUMsb : OpGlslFindILsb, call->x[0]);
    rf_ref number = rf_constant(w->m, call->type, leads ? 31 : 32);
    return leads ? rf_binary_op(b, OpISub, number, position)
                 : rf_binary_op(b, OpGlslUMin, position, number);
}

static rf_ref build_packed_dot(wgsl_builder *w, const built_call *call)
{
    rf_ref left = build_unpack_bytes(w, call->x[0], call->type == RF_I32);
    return build_integer_dot(w, left, build_unpack_bytes(w, call->x[1], call->type == RF_I32));
}

static rf_ref build_arithmetic_call(wgsl_builder *w, built_call *call)
{
    const wgsl_type *first = call->expr->operands->type;
    switch (call->word) {
    case WORD_bitcast:
        return rf_bitcast(&w->b, call->type, call->x[0]);
    case WORD_all:
    case WORD_any:
        return first->rows == 1 ? call->x[0] : build_plain_call(w, call);
    case WORD_select:
        return rf_select(&w->b, call->x[2], call->x[1], call->x[0]);
    case WORD_clamp:
        return build_clamp(w, call);
    case WORD_saturate:
        return build_saturate(w, call->x[0]);
    case WORD_smoothstep:
        return build_smoothstep(w, call);
    case WORD_mix:
        call->x[2] =
            rf_splat(&w->b, call->x[2], call->expr->overload->result == 'V' ? first->rows : 1);
        return build_plain_call(w, call);
    case WORD_countLeadingZeros:
    case WORD_countTrailingZeros:
        return build_zero_count(w, call);
    case WORD_extractBits:
    case WORD_insertBits:
        return build_bit_field(w, call);
    case WORD_dot:
        return first->scalar >= WGSL_F32 ? build_plain_call(w, call)
                                         : build_integer_dot(w, call->x[0], call->x[1]);
    case WORD_dot4I8Packed:
    case WORD_dot4U8Packed:
        return build_packed_dot(w, call);
    case WORD_unpack4xI8:
    case WORD_unpack4xU8:
        return build_unpack_bytes(w, call->x[0], call->word == WORD_unpack4xI8);
    default:
        return call->op ? build_plain_call(w, call) : build_pack_bytes(w, call);
    }
}

static uint32_t subgroup_capability(uint32_t op)
{
    if (op >= OpGroupNonUniformQuadBroadcast)
        return CapabilityGroupNonUniformQuad;
    if (op >= OpGroupNonUniformIAdd)
        return CapabilityGroupNonUniformArithmetic;
    if (op >= OpGroupNonUniformShuffle)
        return op >= OpGroupNonUniformShuffleUp ? CapabilityGroupNonUniformShuffleRelative
                                                : CapabilityGroupNonUniformShuffle;
    if (op >= OpGroupNonUniformBroadcast)
        return CapabilityGroupNonUniformBallot;
    return op == OpGroupNonUniformElect ? CapabilityGroupNonUniform : CapabilityGroupNonUniformVote;
}

static rf_ref build_subgroup_call(wgsl_builder *w, const built_call *call)
{
    unsigned word = call->word;
    uint32_t capability = subgroup_capability(call->op), count = 1;
    rf_ref args[3] = {wgsl_u32(w, ScopeSubgroup)};
    rf_require_capability(w->m, capability);
    if (capability == CapabilityGroupNonUniformArithmetic)
        args[count++] = word == WORD_subgroupExclusiveAdd || word == WORD_subgroupExclusiveMul
                            ? GroupOperationExclusiveScan
                        : word == WORD_subgroupInclusiveAdd || word == WORD_subgroupInclusiveMul
                            ? GroupOperationInclusiveScan
                            : GroupOperationReduce;
    if (call->x[0])
        args[count++] = call->x[0];
    const wgsl_value *lane = call->x[1] ? call->expr->operands->next->value : NULL;
    if (call->x[1])
        args[count++] =
            lane ? wgsl_u32(w, (uint32_t)lane->at[0].i) : rf_bitcast(&w->b, RF_U32, call->x[1]);
    if (call->op == OpGroupNonUniformQuadSwap)
        args[count++] = wgsl_u32(w, word == WORD_quadSwapDiagonal ? 2 : word == WORD_quadSwapY);
    return rf_emit(&w->b, call->op, call->type, args, count);
}

void rf_wgsl_barrier(wgsl_builder *w, uint32_t memory)
{
    rf_ref scope = wgsl_u32(w, ScopeWorkgroup);
    RF_EMIT(&w->b, OpControlBarrier, RF_NONE, scope, scope,
            wgsl_u32(w, memory | MemorySemanticsAcquireReleaseMask));
}

static rf_ref build_compare_exchange(wgsl_builder *w, const built_call *call, wgsl_place place)
{
    rf_ref scope = wgsl_u32(w, place.space == WGSL_WORKGROUP ? ScopeWorkgroup : ScopeDevice);
    rf_ref relaxed = wgsl_u32(w, MemorySemanticsRelaxedMask), pointer = rf_wgsl_pointer(w, &place);
    rf_ref old = RF_EMIT(&w->b, OpAtomicCompareExchange, wgsl_ir_type(w, place.type), pointer,
                         scope, relaxed, relaxed, call->x[2], call->x[1]);
    return RF_EMIT(&w->b, OpCompositeConstruct, call->type, old,
                   rf_compare(&w->b, OpIEqual, old, call->x[1]));
}

static rf_ref build_memory_call(wgsl_builder *w, const built_call *call, wgsl_place place)
{
    switch (call->word) {
    case WORD_arrayLength:
        return rf_wgsl_element_count(w, place);
    case WORD_bufferLength:
        return rf_wgsl_buffer_size(w, place);
    case WORD_atomicCompareExchangeWeak:
        return build_compare_exchange(w, call, place);
    case WORD_atomicStoreMax:
    case WORD_atomicStoreMin:
        return rf_wgsl_atomic(w, call->op, place,
                              rf_bitcast(&w->b, wgsl_ir_type(w, place.type), call->x[1]));
    case WORD_workgroupUniformLoad: {
        rf_wgsl_barrier(w, MemorySemanticsWorkgroupMemoryMask);
        rf_ref value = rf_wgsl_load(w, &place);
        rf_wgsl_barrier(w, MemorySemanticsWorkgroupMemoryMask);
        return value;
    }
    default:
        return rf_wgsl_atomic(w, builtin_opcode(call->word, place.type->scalar), place, call->x[1]);
    }
}

rf_ref rf_wgsl_build_builtin(wgsl_builder *w, const wgsl_expr *expr)
{
    unsigned word = expr->overload->word, count = 0;
    built_call call = {expr, word,
                       builtin_opcode(word, expr->operands ? expr->operands->type->scalar : 0),
                       expr->type ? wgsl_ir_type(w, expr->type) : RF_NONE};
    wgsl_place place = {0};
    for (const wgsl_expr *argument = expr->operands; argument; argument = argument->next, count++)
        if (argument->type->kind == WGSL_POINTER)
            rf_wgsl_build_place(w, argument, &place);
        else
            call.x[count] = rf_wgsl_build_value(w, argument);
    w->b.place = (int32_t)expr->at + 1;

    if (place.type)
        return build_memory_call(w, &call, place);
    if (wgsl_is_subgroup_function(word))
        return build_subgroup_call(w, &call);
    if (wgsl_is_barrier(word)) {
        rf_wgsl_barrier(w, word == WORD_storageBarrier   ? MemorySemanticsUniformMemoryMask
                           : word == WORD_textureBarrier ? MemorySemanticsImageMemoryMask
                                                         : MemorySemanticsWorkgroupMemoryMask);
        return RF_NONE;
    }
    if (call.op >= OpDPdxFine && call.op <= OpFwidthCoarse)
        rf_require_capability(w->m, CapabilityDerivativeControl);
    return build_arithmetic_call(w, &call);
}
