/* Subgroup operations as SIMD-group and quad functions. Those take neither booleans nor 64 bits,
 * and lack most scans, so the rest is built from shuffles. */
#include "source/msl/writer.h"

typedef struct lane_fold {
    char name[8], sign, join[10];
} lane_fold;

/* In the order of the opcodes, from OpGroupNonUniformIAdd on. */
static const lane_fold lane_folds[] = {
    {"sum", 'u', "a + b"},   {"sum", 0, "a + b"},       {"product", 'u', "a * b"},
    {"product", 0, "a * b"}, {"min", 'i', "min(a, b)"}, {"min", 'u', "min(a, b)"},
    {"min", 0, "min(a, b)"}, {"max", 'i', "max(a, b)"}, {"max", 'u', "max(a, b)"},
    {"max", 0, "max(a, b)"}, {"and", 'u', "a & b"},     {"or", 'u', "a | b"},
    {"xor", 'u', "a ^ b"},   {"and", 0, "a && b"},      {"or", 0, "a || b"},
    {"xor", 0, "a != b"},
};

static bool is_lane_fold(uint32_t op)
{
    return op >= OpGroupNonUniformIAdd && op <= OpGroupNonUniformLogicalXor;
}

static bool is_native_fold(const rf_module *m, const rf_inst *inst)
{
    uint32_t kind = (uint32_t)rf_args(inst)[1];
    bool scans = kind == GroupOperationInclusiveScan || kind == GroupOperationExclusiveScan;
    return rf_width(m, inst->type) < 64 &&
           (kind == GroupOperationReduce || (scans && inst->op <= OpGroupNonUniformFMul));
}

bool rf_msl_needs_lane(const rf_module *m, const rf_inst *inst)
{
    return inst->op == OpGroupNonUniformInverseBallot || inst->op == OpGroupNonUniformRotateKHR ||
           (inst->op == OpGroupNonUniformBallotBitCount &&
            rf_args(inst)[1] != GroupOperationReduce) ||
           (is_lane_fold(inst->op) && !is_native_fold(m, inst));
}

bool rf_msl_needs_lane_count(const rf_inst *inst)
{
    return (inst->op >= OpGroupNonUniformBallotBitCount &&
            inst->op <= OpGroupNonUniformBallotFindMSB) ||
           inst->op == OpGroupNonUniformRotateKHR;
}

/* `function(value rest)`, for a value of any type. */
static const char *across_lanes(rf_msl *s, const char *function, rf_ref type, const char *value,
                                const char *rest)
{
    rf_module *m = s->m;
    uint32_t count = rf_components(m, type);
    if (rf_is_bool(m, type))
        return RF_MSL_STRING(s, "%s(%s(%s(%s)%s))", rf_msl_type(s, type), function,
                             rf_msl_type(s, rf_vector_type(m, rf_int_type(m, 16, false), count)),
                             value, rest);
    if (rf_width(m, type) < 64)
        return RF_MSL_STRING(s, "%s(%s%s)", function, value, rest);
    if (count == 1)
        return RF_MSL_STRING(s, "as_type<%s>(%s(as_type<uint2>(%s)%s))", rf_msl_type(s, type),
                             function, value, rest);
    rf_text text = rf_new_text(&s->w);
    rf_print(&text, "%s(", rf_msl_type(s, type));
    for (uint32_t i = 0; i < count; i++) {
        const char *part = RF_MSL_STRING(s, "%s.%c", value, "xyzw"[i]);
        rf_print(&text, "%s%s", across_lanes(s, function, rf_scalar_of(m, type), part, rest),
                 i + 1 < count ? ", " : ")");
    }
    return rf_text_string(&text);
}

/* Every lane visits every active lane, and keeps those from `first` up to before `end`. */
static const char *fold_by_shuffles(rf_msl *s, rf_ref ref, const lane_fold *fold, rf_ref type,
                                    const char *value)
{
    const char *t = rf_msl_type(s, type), *lane = s->globals.at[RF_MSL_LANE].name, *range;
    const char *definition = RF_MSL_STRING(
        s,
        "static %s $N(%s value, uint first, uint end) {\n"
        "    %s a = %s;\n"
        "    for (ulong lanes = simd_vote::vote_t(simd_active_threads_mask()); lanes "
        "!= 0; lanes &= lanes - 1) {\n"
        "        ushort lane = ctz(lanes);\n"
        "        %s b = %s;\n"
        "        if (lane >= first && lane < end)\n"
        "            a = %s;\n"
        "    }\n"
        "    return a;\n"
        "}\n",
        t, t, t, rf_text_of(&s->w, rf_reduction_identity(s->m, rf_op(s->m, ref), type)), t,
        across_lanes(s, "simd_shuffle", type, "value", ", lane"), fold->join);
    switch (rf_arg(s->m, ref, 1)) {
    case GroupOperationReduce:
        range = "0, 64";
        break;
    case GroupOperationInclusiveScan:
        range = RF_MSL_STRING(s, "0, %s + 1", lane);
        break;
    case GroupOperationExclusiveScan:
        range = RF_MSL_STRING(s, "0, %s", lane);
        break;
    case GroupOperationClusteredReduce:
        range = RF_MSL_STRING(s, "%s / $U3 * $U3, (%s / $U3 + 1) * $U3", lane, lane);
        break;
    default:
        rf_refuse(s->m, ref, "MSL has no partitioned SIMD-group operations");
    }
    return RF_MSL_STRING(
        s, "%s(%s, %s)",
        rf_helper_name(&s->w, ref, RF_MSL_STRING(s, "lane_%s", fold->name), definition), value,
        range);
}

static const char *spell_fold(rf_msl *s, rf_ref ref)
{
    static const char kinds[][18] = {"", "prefix_inclusive_", "prefix_exclusive_"};
    rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    const lane_fold *fold = &lane_folds[inst->op - OpGroupNonUniformIAdd];
    rf_ref type =
        fold->sign ? rf_shaped_like(m, rf_int_type(m, rf_width(m, inst->type), fold->sign == 'i'),
                                    inst->type)
                   : inst->type;
    const char *value = !fold->sign ? "$2" : fold->sign == 'i' ? "$i2" : "$u2", *call;
    if (is_native_fold(m, inst))
        call = across_lanes(s, RF_MSL_STRING(s, "simd_%s%s", kinds[rf_args(inst)[1]], fold->name),
                            type, value, "");
    else
        call = fold_by_shuffles(s, ref, fold, type, value);
    return fold->sign ? RF_MSL_STRING(s, "%c:%s", fold->sign, call) : call;
}

/* The bits of a ballot that stand for lanes. */
static const char *ballot_bits(rf_msl *s, uint32_t operand)
{
    return RF_MSL_STRING(s, "as_type<ulong>($%u.xy) & (~0ul >> (64 - %s))", operand,
                         s->globals.at[RF_MSL_LANE_COUNT].name);
}

static const char *spell_ballot_query(rf_msl *s, rf_ref ref)
{
    const char *lane = s->globals.at[RF_MSL_LANE].name;
    switch (rf_op(s->m, ref)) {
    case OpGroupNonUniformInverseBallot:
        return RF_MSL_STRING(s, "((as_type<ulong>($1.xy) >> %s) & 1) != 0", lane);
    case OpGroupNonUniformBallotBitExtract:
        return "((as_type<ulong>($1.xy) >> $u2) & 1) != 0";
    case OpGroupNonUniformBallotFindLSB:
        return RF_MSL_STRING(s, "$T(ctz(%s))", ballot_bits(s, 1));
    case OpGroupNonUniformBallotFindMSB:
        return RF_MSL_STRING(s, "$T(63 - clz(%s))", ballot_bits(s, 1));
    default:
        if (rf_arg(s->m, ref, 1) == GroupOperationReduce)
            return RF_MSL_STRING(s, "$T(popcount(%s))", ballot_bits(s, 2));
        return RF_MSL_STRING(s, "$T(popcount(as_type<ulong>($2.xy) & ((%dul << %s) - 1)))",
                             rf_arg(s->m, ref, 1) == GroupOperationInclusiveScan ? 2 : 1, lane);
    }
}

static const char *spell_move(rf_msl *s, rf_ref ref)
{
    rf_ref type = rf_type_of(s->m, ref);
    const char *lane = s->globals.at[RF_MSL_LANE].name;
    const char *span = rf_at(s->m, ref)->count > 3 ? "$U3" : s->globals.at[RF_MSL_LANE_COUNT].name;
    switch (rf_op(s->m, ref)) {
        RF_SPELL(OpGroupNonUniformBroadcast, across_lanes(s, "simd_broadcast", type, "$1", ", $2"));
        RF_SPELL(OpGroupNonUniformShuffle, across_lanes(s, "simd_shuffle", type, "$1", ", $2"));
        RF_SPELL(OpGroupNonUniformShuffleXor,
                 across_lanes(s, "simd_shuffle_xor", type, "$1", ", $2"));
        RF_SPELL(OpGroupNonUniformShuffleUp,
                 across_lanes(s, "simd_shuffle_up", type, "$1", ", $2"));
        RF_SPELL(OpGroupNonUniformShuffleDown,
                 across_lanes(s, "simd_shuffle_down", type, "$1", ", $2"));
        RF_SPELL(OpGroupNonUniformBroadcastFirst,
                 across_lanes(s, "simd_broadcast_first", type, "$1", ""));
        RF_SPELL(OpGroupNonUniformQuadBroadcast,
                 across_lanes(s, "quad_broadcast", type, "$1", ", $2"));
        RF_SPELL(OpGroupNonUniformQuadSwap,
                 across_lanes(s, "quad_shuffle_xor", type, "$1", ", $2 + 1"));
        RF_SPELL(OpSubgroupFirstInvocationKHR,
                 across_lanes(s, "simd_broadcast_first", type, "$0", ""));
        RF_SPELL(OpSubgroupReadInvocationKHR,
                 across_lanes(s, "simd_broadcast", type, "$0", ", $1"));
    default:
        return across_lanes(
            s, "simd_shuffle", type, "$1",
            RF_MSL_STRING(s, ", %s / %s * %s + (%s + $U2) %% %s", lane, span, span, lane, span));
    }
}

static const char *spell_all_equal(rf_msl *s, rf_ref ref, uint32_t operand)
{
    const char *value = operand ? "$1" : "$0";
    rf_ref type = rf_type_of(s->m, rf_arg(s->m, ref, operand));
    return RF_MSL_STRING(s, "simd_all(all(%s == %s))", value,
                         across_lanes(s, "simd_broadcast_first", type, value, ""));
}

const char *rf_msl_spell_simd(rf_msl *s, rf_ref ref)
{
    uint32_t op = rf_op(s->m, ref);
    bool of_quads = op == OpGroupNonUniformQuadBroadcast || op == OpGroupNonUniformQuadSwap;
    rf_msl_require(s, ref, of_quads ? 21 : 22,
                   of_quads           ? 21
                   : is_lane_fold(op) ? 23
                                      : 22,
                   "this SIMD-group function");
    if (is_lane_fold(op))
        return spell_fold(s, ref);
    if (op >= OpGroupNonUniformInverseBallot && op <= OpGroupNonUniformBallotFindMSB)
        return spell_ballot_query(s, ref);
    switch (op) {
        RF_SPELL(OpGroupNonUniformElect, "simd_is_first()");
        RF_SPELL(OpGroupNonUniformAll, "simd_all($1)");
        RF_SPELL(OpGroupNonUniformAny, "simd_any($1)");
        RF_SPELL(OpSubgroupAllKHR, "simd_all($0)");
        RF_SPELL(OpSubgroupAnyKHR, "simd_any($0)");
        RF_SPELL(OpGroupNonUniformQuadAllKHR, "quad_all($0)");
        RF_SPELL(OpGroupNonUniformQuadAnyKHR, "quad_any($0)");
        RF_SPELL(OpGroupNonUniformAllEqual, spell_all_equal(s, ref, 1));
        RF_SPELL(OpSubgroupAllEqualKHR, spell_all_equal(s, ref, 0));
        RF_SPELL(OpGroupNonUniformBallot,
                 "uint4(as_type<uint2>(ulong(simd_vote::vote_t(simd_ballot($1)))), 0, 0)");
        RF_SPELL(OpSubgroupBallotKHR,
                 "uint4(as_type<uint2>(ulong(simd_vote::vote_t(simd_ballot($0)))), 0, 0)");
    default:
        return spell_move(s, ref);
    }
}
