/* Moves between lanes, and between registers that M0 picks. */
#include "gcn/lift/lift.h"

#include "base/bits.h"

#define QUAD(a, b, c, d) (SWIZZLES_QUAD | (a) | (b) << 2 | (c) << 4 | (d) << 6)
enum { SWIZZLES_QUAD = 0x8000 };

rf_ref rf_gcn_first_active_lane(rf_gcn_lifter *l)
{
    rf_ref low = rf_gcn_get_word(l, RF_GCN_EXEC), high = rf_gcn_get_word(l, RF_GCN_EXEC_HI);
    rf_ref in_high = rf_select(l->b, rf_gcn_test(l, OpINotEqual, high, 0),
                               rf_gcn_with(l, OpIAdd, rf_unary(l->b, OpGlslFindILsb, high), 32),
                               rf_u32(l->m, 0));
    return rf_select(l->b, rf_gcn_test(l, OpINotEqual, low, 0), rf_unary(l->b, OpGlslFindILsb, low),
                     in_high);
}

static rf_ref lane_operand(rf_gcn_lifter *l)
{
    if (!l->step->inst.src[1].words)
        return rf_gcn_first_active_lane(l);
    return rf_gcn_with(l, OpBitwiseAnd, rf_gcn_source_as(l, RF_U32, 1, 0), RF_GCN_LANES - 1);
}

static rf_ref index_of_lane(rf_gcn_lifter *l, rf_ref lane)
{
    return rf_gcn_with(l, OpShiftRightLogical, lane, rf_lowest_one(l->wave.width));
}

/* With one live lane, the facts have shown that every lane holds the same. */
static rf_ref read_lane(rf_gcn_lifter *l)
{
    uint32_t code = l->step->inst.src[0].code;
    if (!l->p->exact || code < RF_GCN_VGPR0)
        return rf_gcn_source(l, 0, 0);
    rf_gcn_settle(l);
    rf_ref lane = lane_operand(l);
    uint32_t reg = rf_gcn_register_of(l->p, code);
    rf_ref value = l->wave.arrays
                       ? rf_load(l->b, rf_gcn_vgpr_pointer(l, reg, index_of_lane(l, lane)))
                       : rf_gcn_get(l, reg);
    return rf_gcn_from_invocation(l, value, lane);
}

static void write_lane(rf_gcn_lifter *l)
{
    uint32_t reg = rf_gcn_register_of(l->p, l->step->inst.dst.code);
    rf_ref lane = lane_operand(l), value = rf_gcn_source_as(l, RF_U32, 0, 0);
    rf_ref is_mine = rf_gcn_carries_lane(l, lane);
    if (!l->wave.arrays) {
        rf_gcn_settle(l);
        l->registers.values[reg] = rf_gcn_either(l, is_mine, value, rf_gcn_get(l, reg));
        return;
    }
    rf_begin_if(l->b, is_mine, 0);
    rf_store(l->b, rf_gcn_vgpr_pointer(l, reg, index_of_lane(l, lane)), value);
    rf_end(l->b);
}

void rf_gcn_lift_lane_move(rf_gcn_lifter *l)
{
    const rf_gcn_step *step = l->step;
    bool writes = step->inst.op == RF_GCN_V_WRITELANE_B32;
    if (writes && step->notes & RF_GCN_NEEDS_FLAG)
        write_lane(l);
    if (!(step->notes & RF_GCN_IN_SLOT)) {
        if (!writes)
            rf_gcn_set_results(l, (const rf_ref[]){read_lane(l)});
        return;
    }
    uint32_t to = writes ? step->value : step->inst.dst.code;
    if (step->numbers)
        rf_gcn_set_scalar(l, to, writes ? rf_gcn_source(l, 0, 0) : rf_gcn_get(l, step->value));
    if (step->notes & RF_GCN_NEEDS_MASK)
        l->registers.masks[to] = rf_gcn_get_mask(l, writes ? step->inst.src[0].code : step->value);
}

void rf_gcn_lift_count_lanes(rf_gcn_lifter *l)
{
    rf_builder *b = l->b;
    rf_ref lane = rf_gcn_lane(l), is_low = rf_gcn_test(l, OpULessThan, lane, 32);
    rf_ref own = RF_EMIT(b, OpShiftLeftLogical, RF_U32, rf_u32(l->m, 1),
                         rf_gcn_with(l, OpBitwiseAnd, lane, 31));
    rf_ref below = rf_gcn_with(l, OpISub, own, 1);
    below = rf_gcn_row(&l->step->inst)->detail
                ? rf_select(b, is_low, rf_u32(l->m, 0), below)
                : rf_select(b, is_low, below, rf_u32(l->m, UINT32_MAX));
    rf_ref counted = rf_binary_op(b, OpBitwiseAnd, rf_gcn_source_as(l, RF_U32, 0, 0), below);
    rf_ref sum = rf_gcn_sum(l, rf_unary(b, OpBitCount, counted), rf_gcn_source_as(l, RF_U32, 1, 0));
    rf_gcn_set_results(l, &sum);
}

rf_ref rf_gcn_swizzle_source(rf_gcn_lifter *l)
{
    if (!l->wave.arrays)
        return rf_gcn_source(l, 0, 0);
    uint32_t reg = rf_gcn_register_of(l->p, l->step->inst.src[0].code);
    rf_ref whole = rf_load(l->b, rf_gcn_vgpr_pointer(l, reg, RF_NONE));
    rf_ref copy = rf_local(l->b, rf_type_of(l->m, whole), RF_NONE, NULL);
    rf_store(l->b, copy, whole);
    return copy;
}

static rf_ref swizzled_lane(rf_gcn_lifter *l, uint32_t pattern)
{
    rf_ref lane = rf_gcn_lane(l);
    if (!(pattern & SWIZZLES_QUAD)) {
        lane = rf_gcn_with(l, OpBitwiseAnd, lane, 32 | rf_gcn_field(pattern, 0, 5));
        lane = rf_gcn_with(l, OpBitwiseOr, lane, rf_gcn_field(pattern, 5, 5));
        return rf_gcn_with(l, OpBitwiseXor, lane, rf_gcn_field(pattern, 10, 5));
    }
    rf_ref place = rf_gcn_with(l, OpShiftLeftLogical, rf_gcn_with(l, OpBitwiseAnd, lane, 3), 1);
    rf_ref picked = RF_EMIT(l->b, OpShiftRightLogical, RF_U32, rf_u32(l->m, pattern & 255), place);
    return rf_binary_op(l->b, OpBitwiseOr, rf_gcn_with(l, OpBitwiseAnd, lane, ~3U),
                        rf_gcn_with(l, OpBitwiseAnd, picked, 3));
}

/* A lane that is off gives zero. */
rf_ref rf_gcn_swizzle(rf_gcn_lifter *l, const rf_gcn_step *step, rf_ref source)
{
    rf_builder *b = l->b;
    rf_ref lane = swizzled_lane(l, step->inst.imm);
    if (l->wave.arrays)
        source = rf_load(b, rf_chain(b, source, RF_ARGS(index_of_lane(l, lane))));
    rf_ref value = rf_gcn_from_invocation(l, source, lane);
    if (!l->p->exact)
        return value;
    rf_ref word = rf_select(b, rf_gcn_test(l, OpULessThan, lane, 32),
                            rf_gcn_get_word(l, RF_GCN_EXEC), rf_gcn_get_word(l, RF_GCN_EXEC_HI));
    word = rf_binary_op(b, OpShiftRightLogical, word, rf_gcn_with(l, OpBitwiseAnd, lane, 31));
    rf_ref is_on = rf_gcn_test(l, OpINotEqual, rf_gcn_with(l, OpBitwiseAnd, word, 1), 0);
    return rf_select(b, is_on, value, rf_constant(l->m, rf_type_of(l->m, value), 0));
}

rf_ref rf_gcn_derivative(rf_gcn_lifter *l, uint32_t minuend, uint32_t subtrahend)
{
    static const uint16_t differences[][3] = {
        {QUAD(1, 1, 3, 3), QUAD(0, 0, 2, 2), OpDPdxFine},
        {QUAD(2, 3, 2, 3), QUAD(0, 1, 0, 1), OpDPdyFine},
        {QUAD(1, 1, 1, 1), QUAD(0, 0, 0, 0), OpDPdxCoarse},
        {QUAD(2, 2, 2, 2), QUAD(0, 0, 0, 0), OpDPdyCoarse},
    };
    const rf_gcn_deferred *far = rf_gcn_deferred_source(l, minuend, RF_GCN_DS_SWIZZLE_B32);
    const rf_gcn_deferred *near = rf_gcn_deferred_source(l, subtrahend, RF_GCN_DS_SWIZZLE_B32);
    if (!far || !near || far->sources[0] != near->sources[0] || l->step->inst.alu.abs ||
        l->step->inst.alu.neg)
        return RF_NONE;
    for (size_t i = 0; i < RF_COUNT(differences); i++)
        if (far->step->inst.imm == differences[i][0] && near->step->inst.imm == differences[i][1]) {
            rf_require_capability(l->m, CapabilityDerivativeControl);
            return rf_unary(l->b, differences[i][2], rf_bitcast(l->b, RF_F32, far->sources[0]));
        }
    return RF_NONE;
}

/* Out of reach, a source is the first register. */
static rf_ref read_relative(rf_gcn_lifter *l, rf_ref m0, uint32_t word)
{
    const rf_gcn_inst *inst = &l->step->inst;
    uint32_t first = rf_gcn_register_of(l->p, inst->src[0].code) + word;
    uint32_t reach =
        rf_gcn_row(inst)->detail & 1 ? rf_gcn_reach(l->p, l->step, inst->src[0].code) : 0;
    rf_ref value = rf_gcn_source(l, 0, word);
    for (uint32_t i = 1; i + inst->dst.words <= reach; i++)
        value = rf_gcn_either(l, rf_gcn_test(l, OpIEqual, m0, i), rf_gcn_get(l, first + i), value);
    return value;
}

void rf_gcn_lift_relative_move(rf_gcn_lifter *l)
{
    const rf_gcn_inst *inst = &l->step->inst;
    rf_ref m0 = rf_gcn_get_word(l, RF_GCN_M0), words[2] = {0};
    for (uint32_t word = 0; word < inst->dst.words; word++)
        words[word] = read_relative(l, m0, word);
    if (!(rf_gcn_row(inst)->detail & 2)) {
        rf_gcn_set_results(l, words);
        return;
    }
    uint32_t reach = rf_gcn_reach(l->p, l->step, inst->dst.code);
    for (uint32_t i = 0; i + inst->dst.words <= reach; i++)
        for (uint32_t word = 0; word < inst->dst.words; word++) {
            uint32_t code = inst->dst.code + i + word;
            rf_ref old = rf_gcn_get(l, rf_gcn_register_of(l->p, code));
            rf_ref value = rf_gcn_either(l, rf_gcn_test(l, OpIEqual, m0, i), words[word], old);
            (code < RF_GCN_VGPR0 ? rf_gcn_set_scalar : rf_gcn_set_vector)(l, code, value);
        }
}

#undef QUAD
