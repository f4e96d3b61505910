/* Subgroup operations as wave intrinsics. */
#include "source/hlsl/writer.h"

const char *rf_hlsl_lanes_below(rf_hlsl *s)
{
    return rf_helper_name(
        &s->w, RF_VOID, "lanes_below",
        "uint4 $N(uint lane) {\n"
        "    uint4 count = uint4(clamp(int(lane) - int4(0, 32, 64, 96), 0, 32));\n"
        "    return (((uint4)1u << (count >> 1u)) << (count - (count >> 1u))) - 1u;\n"
        "}\n");
}

static const char *plain_wave_spelling(uint32_t op)
{
    switch (op) {
        RF_SPELL(OpGroupNonUniformElect, "WaveIsFirstLane()");
        RF_SPELL(OpGroupNonUniformAll, "WaveActiveAllTrue($1)");
        RF_SPELL(OpGroupNonUniformAny, "WaveActiveAnyTrue($1)");
        RF_SPELL(OpGroupNonUniformAllEqual, "WaveActiveAllEqual($1)");
        RF_SPELL(OpGroupNonUniformBroadcast, "WaveReadLaneAt($1, $U2)");
        RF_SPELL(OpGroupNonUniformBroadcastFirst, "WaveReadLaneFirst($1)");
        RF_SPELL(OpGroupNonUniformBallot, "WaveActiveBallot($1)");
        RF_SPELL(OpGroupNonUniformInverseBallot,
                 "(($1[WaveGetLaneIndex() >> 5u] >> (WaveGetLaneIndex() & 31u)) & 1u) != 0u");
        RF_SPELL(OpGroupNonUniformBallotBitExtract, "(($1[$U2 >> 5u] >> ($U2 & 31u)) & 1u) != 0u");
        RF_SPELL(OpGroupNonUniformShuffle, "WaveReadLaneAt($1, $U2)");
        RF_SPELL(OpGroupNonUniformShuffleXor, "WaveReadLaneAt($1, WaveGetLaneIndex() ^ $U2)");
        RF_SPELL(OpGroupNonUniformShuffleUp, "WaveReadLaneAt($1, WaveGetLaneIndex() - $U2)");
        RF_SPELL(OpGroupNonUniformShuffleDown, "WaveReadLaneAt($1, WaveGetLaneIndex() + $U2)");
        RF_SPELL(OpGroupNonUniformQuadBroadcast, "QuadReadLaneAt($1, $U2)");
        RF_SPELL(OpGroupNonUniformQuadAllKHR, "QuadAll($0)");
        RF_SPELL(OpGroupNonUniformQuadAnyKHR, "QuadAny($0)");
        RF_SPELL(OpSubgroupBallotKHR, "WaveActiveBallot($0)");
        RF_SPELL(OpSubgroupFirstInvocationKHR, "WaveReadLaneFirst($0)");
        RF_SPELL(OpSubgroupAllKHR, "WaveActiveAllTrue($0)");
        RF_SPELL(OpSubgroupAnyKHR, "WaveActiveAnyTrue($0)");
        RF_SPELL(OpSubgroupAllEqualKHR, "WaveActiveAllEqual($0)");
        RF_SPELL(OpSubgroupReadInvocationKHR, "WaveReadLaneAt($0, $U1)");
    default:
        return NULL;
    }
}

/* Ballots. Only the bits of lanes that exist count. */

static const char *ballot_spelling(rf_hlsl *s, const rf_inst *inst)
{
    const char *below = rf_hlsl_lanes_below(s), *helper;
    if (inst->op == OpGroupNonUniformBallotBitCount) {
        static const char ends[][24] = {"WaveGetLaneCount()", "WaveGetLaneIndex() + 1u",
                                        "WaveGetLaneIndex()"};
        helper = rf_helper_name(&s->w, RF_VOID, "count_lanes",
                                "uint $N(uint4 mask) {\n"
                                "    uint4 counts = countbits(mask);\n"
                                "    return counts.x + counts.y + counts.z + counts.w;\n"
                                "}\n");
        return RF_HLSL_STRING(s, "U:%s($2 & %s(%s))", helper, below,
                              ends[(uint32_t)inst->few[1] % 3]);
    }
    if (inst->op == OpGroupNonUniformBallotFindLSB)
        helper = rf_helper_name(&s->w, RF_VOID, "lowest_lane",
                                "uint $N(uint4 mask) {\n"
                                "    uint4 lanes = firstbitlow(mask) | uint4(0u, 32u, 64u, 96u);\n"
                                "    return min(min(lanes.x, lanes.y), min(lanes.z, lanes.w));\n"
                                "}\n");
    else
        helper =
            rf_helper_name(&s->w, RF_VOID, "highest_lane",
                           "uint $N(uint4 mask) {\n"
                           "    int4 lanes = int4(firstbithigh(mask) | uint4(0u, 32u, 64u, 96u));\n"
                           "    return uint(max(max(lanes.x, lanes.y), max(lanes.z, lanes.w)));\n"
                           "}\n");
    return RF_HLSL_STRING(s, "U:%s($1 & %s(WaveGetLaneCount()))", helper, below);
}

/* Reductions and scans. */

typedef struct wave_operation {
    char name[8], combined[10];
    char form; /* How the operand is cast: i, u, or not at all. */
} wave_operation;

/* In the order of their opcodes, from OpGroupNonUniformIAdd on. */
static const wave_operation wave_operations[] = {
    {"Sum", "a + b", 0},      {"Sum", "a + b", 0},       {"Product", "a * b", 0},
    {"Product", "a * b", 0},  {"Min", "min(a, b)", 'i'}, {"Min", "min(a, b)", 'u'},
    {"Min", "min(a, b)", 0},  {"Max", "max(a, b)", 'i'}, {"Max", "max(a, b)", 'u'},
    {"Max", "max(a, b)", 0},  {"BitAnd", "a & b", 'u'},  {"BitOr", "a | b", 'u'},
    {"BitXor", "a ^ b", 'u'}, {"BitAnd", "a & b", 'u'},  {"BitOr", "a | b", 'u'},
    {"BitXor", "a ^ b", 'u'}};

/* For what has no intrinsic: combines the active lanes of a range, one by one. */
static const char *lane_loop_helper(rf_hlsl *s, const wave_operation *operation, rf_ref type)
{
    const char *name = rf_text_of(&s->w, type);
    rf_ref identity =
        rf_reduction_identity(s->m, OpGroupNonUniformIAdd + (uint32_t)(operation - wave_operations),
                              rf_scalar_of(s->m, type));
    const char *definition = RF_HLSL_STRING(
        s,
        "%s $N(%s x, uint first, uint count) {\n"
        "    uint4 active = WaveActiveBallot(true);\n"
        "    %s a = %s;\n"
        "    for (uint lane = 0u; lane < WaveGetLaneCount(); lane++) {\n"
        "        %s b = WaveReadLaneAt(x, lane);\n"
        "        if (lane - first < count && ((active[lane >> 5u] >> (lane & 31u)) & 1u) != 0u)\n"
        "            a = %s;\n"
        "    }\n"
        "    return a;\n"
        "}\n",
        name, name, name, rf_text_of(&s->w, identity), name, operation->combined);
    return rf_helper_name(&s->w, RF_VOID, "combine_lanes", definition);
}

static const char *scan_call(rf_hlsl *s, rf_ref ref, const wave_operation *operation, rf_ref type)
{
    const rf_inst *inst = rf_at(s->m, ref);
    const char *x =
        type == inst->type ? "$2" : RF_HLSL_STRING(s, "%s($2)", rf_text_of(&s->w, type));
    uint32_t way = (uint32_t)rf_args(inst)[1];
    if (way > GroupOperationClusteredReduce)
        rf_refuse(s->m, ref, "HLSL has no partitioned waves");
    if (way == GroupOperationReduce)
        return RF_HLSL_STRING(s, "WaveActive%s(%s)", operation->name, x);
    if (way == GroupOperationClusteredReduce)
        return RF_HLSL_STRING(s, "%s(%s, WaveGetLaneIndex() & ~($U3 - 1u), $U3)",
                              lane_loop_helper(s, operation, type), x);
    if (inst->op > OpGroupNonUniformFMul)
        return RF_HLSL_STRING(s, "%s(%s, 0u, WaveGetLaneIndex()%s)",
                              lane_loop_helper(s, operation, type), x,
                              way == GroupOperationInclusiveScan ? " + 1u" : "");
    if (way == GroupOperationExclusiveScan)
        return RF_HLSL_STRING(s, "WavePrefix%s($2)", operation->name);
    return RF_HLSL_STRING(s, "WavePrefix%s($2) %c $2", operation->name, operation->combined[2]);
}

static const char *scan_spelling(rf_hlsl *s, rf_ref ref)
{
    rf_module *m = s->m;
    const wave_operation *operation = &wave_operations[rf_op(m, ref) - OpGroupNonUniformIAdd];
    rf_ref own = rf_type_of(m, ref), type = own;
    if (operation->form)
        type = rf_shaped_like(
            m, rf_int_type(m, rf_is_bool(m, own) ? 32 : rf_width(m, own), operation->form == 'i'),
            own);
    const char *call = scan_call(s, ref, operation, type);
    return type == own ? call : RF_HLSL_STRING(s, "$T(%s)", call);
}

static const char *any_wave_spelling(rf_hlsl *s, rf_ref ref)
{
    static const char swaps[][28] = {"QuadReadAcrossX($1)", "QuadReadAcrossY($1)",
                                     "QuadReadAcrossDiagonal($1)"};
    const rf_inst *inst = rf_at(s->m, ref);
    uint32_t op = inst->op;
    if (op >= OpGroupNonUniformBallotBitCount && op <= OpGroupNonUniformBallotFindMSB)
        return ballot_spelling(s, inst);
    if (op >= OpGroupNonUniformIAdd && op <= OpGroupNonUniformLogicalXor)
        return scan_spelling(s, ref);
    if (op == OpGroupNonUniformAllEqual && !rf_is_scalar(s->m, rf_type_of(s->m, inst->few[1])))
        return "WaveActiveAllTrue(all($1 == WaveReadLaneFirst($1)))";
    if (op == OpGroupNonUniformQuadSwap)
        return swaps[rf_bits(s->m, inst->few[2]) % 3];
    if (op != OpGroupNonUniformRotateKHR)
        return plain_wave_spelling(op);
    if (inst->count > 3)
        return "WaveReadLaneAt($1, (WaveGetLaneIndex() & ~($U3 - 1u)) | ((WaveGetLaneIndex() + "
               "$U2) & ($U3 - 1u)))";
    return "WaveReadLaneAt($1, (WaveGetLaneIndex() + $U2) & (WaveGetLaneCount() - 1u))";
}

const char *rf_hlsl_spell_wave(rf_hlsl *s, rf_ref ref)
{
    uint32_t op = rf_op(s->m, ref);
    const char *spelling = any_wave_spelling(s, ref);
    if (spelling && (op == OpGroupNonUniformQuadAllKHR || op == OpGroupNonUniformQuadAnyKHR))
        rf_hlsl_require(s, ref, 67, "votes in a quad");
    else if (spelling)
        rf_hlsl_require(s, ref, 60, "wave operations");
    return spelling;
}
