/* Subgroup operations. Operand 0 of each is its scope, which is always the subgroup. */
#include "source/glsl/glsl.h"

static const char *spell_subgroup_arithmetic(rf_glsl *g, rf_ref ref, const rf_inst *inst)
{
    static const struct {
        char name[4], sign;
    } operations[] = {{"Add"}, {"Add"},      {"Mul"},      {"Mul"}, {"Min", 'i'}, {"Min", 'u'},
                      {"Min"}, {"Max", 'i'}, {"Max", 'u'}, {"Max"}, {"And"},      {"Or"},
                      {"Xor"}, {"And"},      {"Or"},       {"Xor"}};
    static const char scans[][10] = {"", "Inclusive", "Exclusive", "Clustered"};
    uint32_t row = inst->op - OpGroupNonUniformIAdd, scan = (uint32_t)inst->few[1];
    if (scan >= RF_COUNT(scans))
        return NULL;
    bool clustered = scan == GroupOperationClusteredReduce;
    const char *sign = &operations[row].sign;
    rf_glsl_need(g, clustered ? RF_GLSL_CLUSTERED : RF_GLSL_ARITHMETIC, ref);
    return rf_string(g->w.arena, "%.*s%ssubgroup%s%s($%.*s2%s)", *sign != 0, sign, *sign ? ":" : "",
                     scans[scan], operations[row].name, *sign != 0, sign, clustered ? ", $U3" : "");
}

static const char *spell_bit_count(const rf_inst *inst)
{
    if (inst->few[1] == GroupOperationReduce)
        return "U:subgroupBallotBitCount($u2)";
    return inst->few[1] == GroupOperationInclusiveScan ? "U:subgroupBallotInclusiveBitCount($u2)"
                                                       : "U:subgroupBallotExclusiveBitCount($u2)";
}

static const char *spell_quad_swap(const rf_module *m, const rf_inst *inst)
{
    uint64_t direction = rf_bits(m, inst->few[2]);
    return direction == 0   ? "subgroupQuadSwapHorizontal($1)"
           : direction == 1 ? "subgroupQuadSwapVertical($1)"
                            : "subgroupQuadSwapDiagonal($1)";
}

static void need_subgroup_type(rf_glsl *g, rf_ref ref, rf_ref type)
{
    const rf_module *m = g->w.m;
    uint32_t width =
        rf_op(m, type) <= OpTypeVector && !rf_is_bool(m, type) ? rf_width(m, type) : 32;
    if (width == 16)
        rf_glsl_need(g, rf_is_float(m, type) ? RF_GLSL_SUBGROUP_FLOAT16 : RF_GLSL_SUBGROUP_INT16,
                     ref);
    else if (width != 32 && rf_is_int(m, type))
        rf_glsl_need(g, width == 8 ? RF_GLSL_SUBGROUP_INT8 : RF_GLSL_SUBGROUP_INT64, ref);
}

/* The operations that came before Vulkan 1.1. They have no scope. */
static const char *spell_older_subgroup(rf_glsl *g, rf_ref ref, uint32_t op)
{
    switch (op) {
        RF_GLSL_SPELL(OpSubgroupBallotKHR, BALLOT, "u:subgroupBallot($0)");
        RF_GLSL_SPELL(OpSubgroupFirstInvocationKHR, BALLOT, "subgroupBroadcastFirst($0)");
        RF_GLSL_SPELL(OpSubgroupReadInvocationKHR, SHUFFLE, "subgroupShuffle($0, $U1)");
        RF_GLSL_SPELL(OpSubgroupAllKHR, VOTE_ARB, "allInvocationsARB($0)");
        RF_GLSL_SPELL(OpSubgroupAnyKHR, VOTE_ARB, "anyInvocationARB($0)");
        RF_GLSL_SPELL(OpSubgroupAllEqualKHR, VOTE_ARB, "allInvocationsEqualARB($0)");
    default:
        return NULL;
    }
}

const char *rf_glsl_spell_subgroup(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    const rf_inst *inst = rf_at(m, ref);
    if (inst->type)
        need_subgroup_type(g, ref,
                           inst->op == OpGroupNonUniformAllEqual ? rf_type_of(m, inst->few[1])
                                                                 : inst->type);
    if (inst->op >= OpGroupNonUniformIAdd && inst->op <= OpGroupNonUniformLogicalXor)
        return spell_subgroup_arithmetic(g, ref, inst);
    if (inst->op == OpGroupNonUniformBroadcast && inst->few[2] > 0)
        return rf_glsl_with(g, RF_GLSL_SHUFFLE, ref, "subgroupShuffle($1, $U2)");
    if (inst->op == OpGroupNonUniformQuadAllKHR || inst->op == OpGroupNonUniformQuadAnyKHR)
        rf_glsl_need(g, RF_GLSL_VOTE, ref);
    switch (inst->op) {
        RF_GLSL_SPELL(OpGroupNonUniformElect, SUBGROUP, "subgroupElect()");
        RF_GLSL_SPELL(OpGroupNonUniformAll, VOTE, "subgroupAll($1)");
        RF_GLSL_SPELL(OpGroupNonUniformAny, VOTE, "subgroupAny($1)");
        RF_GLSL_SPELL(OpGroupNonUniformAllEqual, VOTE, "subgroupAllEqual($1)");
        RF_GLSL_SPELL(OpGroupNonUniformBroadcast, BALLOT, "subgroupBroadcast($1, $U2)");
        RF_GLSL_SPELL(OpGroupNonUniformBroadcastFirst, BALLOT, "subgroupBroadcastFirst($1)");
        RF_GLSL_SPELL(OpGroupNonUniformBallot, BALLOT, "u:subgroupBallot($1)");
        RF_GLSL_SPELL(OpGroupNonUniformInverseBallot, BALLOT, "subgroupInverseBallot($u1)");
        RF_GLSL_SPELL(OpGroupNonUniformBallotBitExtract, BALLOT,
                      "subgroupBallotBitExtract($u1, $U2)");
        RF_GLSL_SPELL(OpGroupNonUniformBallotBitCount, BALLOT, spell_bit_count(inst));
        RF_GLSL_SPELL(OpGroupNonUniformBallotFindLSB, BALLOT, "U:subgroupBallotFindLSB($u1)");
        RF_GLSL_SPELL(OpGroupNonUniformBallotFindMSB, BALLOT, "U:subgroupBallotFindMSB($u1)");
        RF_GLSL_SPELL(OpGroupNonUniformShuffle, SHUFFLE, "subgroupShuffle($1, $U2)");
        RF_GLSL_SPELL(OpGroupNonUniformShuffleXor, SHUFFLE, "subgroupShuffleXor($1, $U2)");
        RF_GLSL_SPELL(OpGroupNonUniformShuffleUp, SHUFFLE_RELATIVE, "subgroupShuffleUp($1, $U2)");
        RF_GLSL_SPELL(OpGroupNonUniformShuffleDown, SHUFFLE_RELATIVE,
                      "subgroupShuffleDown($1, $U2)");
        RF_GLSL_SPELL(OpGroupNonUniformQuadBroadcast, QUAD, "subgroupQuadBroadcast($1, $U2)");
        RF_GLSL_SPELL(OpGroupNonUniformQuadSwap, QUAD, spell_quad_swap(m, inst));
        RF_GLSL_SPELL(OpGroupNonUniformQuadAllKHR, QUAD_CONTROL, "subgroupQuadAll($0)");
        RF_GLSL_SPELL(OpGroupNonUniformQuadAnyKHR, QUAD_CONTROL, "subgroupQuadAny($0)");
        RF_GLSL_SPELL(OpGroupNonUniformRotateKHR, ROTATE,
                      inst->count > 3 ? "subgroupClusteredRotate($1, $U2, $U3)"
                                      : "subgroupRotate($1, $U2)");
    default:
        return spell_older_subgroup(g, ref, inst->op);
    }
}
