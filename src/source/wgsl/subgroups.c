/* Subgroup operations. WGSL has them for numbers only, so booleans travel as integers. */
#include "source/wgsl/writer.h"

enum { LANES_OF_BROADCAST = 128, LANES_OF_QUAD = 4 };

static const char *reduction_spelling(rf_wgsl_writer *s, rf_ref ref)
{
    /* From OpGroupNonUniformIAdd on: how the operand is read, and the end of the name. */
    static const char rows[][5] = {"rAdd", "rAdd", "rMul", "rMul", "iMin", "uMin", "rMin", "iMax",
                                   "uMax", "rMax", "rAnd", "rOr",  "rXor", "bAnd", "bOr",  "bXor"};
    static const char scans[][10] = {"", "Inclusive", "Exclusive"};
    const rf_inst *inst = rf_at(s->m, ref);
    const char *row = rows[inst->op - OpGroupNonUniformIAdd];
    uint32_t scan = (uint32_t)inst->few[1];
    if (scan >= RF_COUNT(scans) || (scan && inst->op > OpGroupNonUniformFMul))
        rf_refuse(s->m, ref, "WGSL has no clusters, and scans only sums and products");
    if (*row == 'b')
        return RF_WGSL_STRING(s, "$T(subgroup%s(%s($2)))", row + 1,
                              rf_text_of(&s->w, rf_shaped_like(s->m, RF_U32, inst->type)));
    return RF_WGSL_STRING(s, "%ssubgroup%s%s($%c2)",
                          *row == 'i'   ? "i:"
                          : *row == 'u' ? "u:"
                                        : "",
                          scans[scan], row + 1, *row);
}

/* `more` is the arguments after the value. */
static const char *exchange_spelling(rf_wgsl_writer *s, const rf_inst *inst, const char *function,
                                     const char *more)
{
    if (!rf_is_bool(s->m, inst->type))
        return RF_WGSL_STRING(s, "%s($1%s)", function, more);
    return RF_WGSL_STRING(s, "$T(%s(%s($1)%s))", function,
                          rf_text_of(&s->w, rf_shaped_like(s->m, RF_U32, inst->type)), more);
}

static bool has_literal_lane(const rf_module *m, const rf_inst *inst, uint32_t lanes)
{
    return rf_is_scalar_constant(m, inst->few[2]) && rf_bits(m, inst->few[2]) < lanes;
}

static const char *quad_spelling(rf_wgsl_writer *s, rf_ref ref)
{
    static const char swaps[][17] = {"quadSwapX", "quadSwapY", "quadSwapDiagonal"};
    const rf_inst *inst = rf_at(s->m, ref);
    bool is_swap = inst->op == OpGroupNonUniformQuadSwap;
    if (!has_literal_lane(s->m, inst, is_swap ? RF_COUNT(swaps) : LANES_OF_QUAD))
        rf_refuse(s->m, ref, "WGSL needs a constant for the lane of a quad");
    return is_swap ? exchange_spelling(s, inst, swaps[rf_bits(s->m, inst->few[2])], "")
                   : exchange_spelling(s, inst, "quadBroadcast", ", $2");
}

static const char *all_equal_spelling(rf_wgsl_writer *s, const rf_inst *inst)
{
    rf_ref type = rf_type_of(s->m, inst->few[1]);
    const char *number =
        rf_text_of(&s->w, rf_is_bool(s->m, type) ? rf_shaped_like(s->m, RF_U32, type) : type);
    return RF_WGSL_STRING(s, "subgroupAll(all(%s($1) == subgroupBroadcastFirst(%s($1))))", number,
                          number);
}

static const char *ballot_spelling(rf_wgsl_writer *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    if (inst->op == OpGroupNonUniformBallotBitExtract)
        return "(($1[$U2 / 32] >> ($U2 % 32)) & 1) != 0";
    if (inst->op != OpGroupNonUniformBallotFindLSB)
        return NULL;
    return "u:select(select(select(96 + firstTrailingBit($1.w), 64 + firstTrailingBit($1.z), "
           "$1.z != 0), 32 + firstTrailingBit($1.y), $1.y != 0), firstTrailingBit($1.x), $1.x != "
           "0)";
}

const char *rf_wgsl_spell_subgroup(rf_wgsl_writer *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    s->needs |= RF_WGSL_ENABLE_SUBGROUPS;
    if (s->entry && s->entry->model == ExecutionModelVertex)
        rf_refuse(s->m, ref, "a vertex shader of WGSL has no subgroups");
    switch (inst->op) {
        RF_SPELL(OpGroupNonUniformElect, "subgroupElect()");
        RF_SPELL(OpGroupNonUniformAll, "subgroupAll($1)");
        RF_SPELL(OpGroupNonUniformAny, "subgroupAny($1)");
        RF_SPELL(OpGroupNonUniformAllEqual, all_equal_spelling(s, inst));
        RF_SPELL(OpGroupNonUniformBallot, "u:subgroupBallot($1)");
        RF_SPELL(OpGroupNonUniformBroadcastFirst,
                 exchange_spelling(s, inst, "subgroupBroadcastFirst", ""));
        RF_SPELL(OpGroupNonUniformShuffle, exchange_spelling(s, inst, "subgroupShuffle", ", $2"));
        RF_SPELL(OpGroupNonUniformShuffleXor,
                 exchange_spelling(s, inst, "subgroupShuffleXor", ", $U2"));
        RF_SPELL(OpGroupNonUniformShuffleUp,
                 exchange_spelling(s, inst, "subgroupShuffleUp", ", $U2"));
        RF_SPELL(OpGroupNonUniformShuffleDown,
                 exchange_spelling(s, inst, "subgroupShuffleDown", ", $U2"));
    case OpGroupNonUniformBroadcast:
        return has_literal_lane(s->m, inst, LANES_OF_BROADCAST)
                   ? exchange_spelling(s, inst, "subgroupBroadcast", ", $2")
                   : exchange_spelling(s, inst, "subgroupShuffle", ", $U2 & 127");
    case OpGroupNonUniformQuadBroadcast:
    case OpGroupNonUniformQuadSwap:
        return quad_spelling(s, ref);
    default:
        return inst->op >= OpGroupNonUniformIAdd ? reduction_spelling(s, ref)
                                                 : ballot_spelling(s, ref);
    }
}
