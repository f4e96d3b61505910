/* How invocations stand for the lanes of a wave. An invocation that carries several has lanes
 * id, id + width, id + 2 * width and so on, and a run of vector instructions becomes
 *
 *     for (index = 0; index < 64 / width; index++) {
 *         ... the instructions, on v0[index], v1[index] ...
 *         vcc |= ballot(condition && exec) << index * width;
 *     }
 *
 * A run ends where one lane could notice that another is ahead of it. */
#include "gcn/lift/lift.h"

#include "base/text.h"

/* A host may leave helper pixels out of its ballots. They then run every instruction, for the sake
 * of derivatives. */
static void find_present_lanes(rf_gcn_lifter *l)
{
    rf_gcn_ballot(l, RF_TRUE, l->wave.present);
    l->wave.is_absent = rf_not(l->b, rf_gcn_bit_of_pair(l, l->wave.present[0], l->wave.present[1]));
}

/* No comparison would ever turn off a lane that the host lacks. */
void rf_gcn_finish_exec_change(rf_gcn_lifter *l)
{
    if (!l->wave.arrays)
        rf_gcn_settle(l);
    for (uint32_t i = 0; l->wave.present[0] && i < 2; i++)
        rf_gcn_set_scalar(l, RF_GCN_EXEC + i,
                          rf_binary_op(l->b, OpBitwiseAnd, rf_gcn_get_word(l, RF_GCN_EXEC + i),
                                       l->wave.present[i]));
}

void rf_gcn_open_wave(rf_gcn_lifter *l)
{
    rf_gcn_wave *wave = &l->wave;
    uint32_t promised = l->shader->options->subgroup_size;
    wave->width = l->shader->stage != RF_GCN_PS;
    wave->lanes_each = 1;
    if (!l->p->exact)
        return;
    if (l->shader->stage != RF_GCN_CS) {
        find_present_lanes(l);
        return;
    }
    wave->width = promised >= 4 ? promised : 1; /* A quad never spans two steps of the loop. */
    wave->lanes_each = RF_GCN_LANES / wave->width;
    if (wave->lanes_each == 1)
        return;
    wave->arrays = RF_NEW(l->p->arena, rf_ref, l->p->registers);
    wave->scalars = RF_NEW_RAW(l->p->arena, rf_ref, l->p->first_vgpr);
    wave->counter = rf_new_variable(l->b, RF_U32, "lane");
    for (int i = 0; i < RF_GCN_MOST_RUN_MASKS; i++)
        for (int half = 0; half < 2; half++)
            wave->masks[i].halves[half] = rf_new_variable(l->b, RF_U32, NULL);
}

static rf_ref subgroup_scope(rf_gcn_lifter *l, uint32_t capability)
{
    rf_require_capability(l->m, CapabilityGroupNonUniform);
    rf_require_capability(l->m, capability);
    return rf_u32(l->m, ScopeSubgroup);
}

static rf_ref subgroup_builtin(rf_gcn_lifter *l, uint32_t builtin)
{
    rf_require_capability(l->m, CapabilityGroupNonUniform);
    return rf_gcn_builtin(l, builtin, RF_U32);
}

static rf_ref invocation_in_wave(rf_gcn_lifter *l)
{
    return l->wave.width == 1 ? rf_u32(l->m, 0)
                              : subgroup_builtin(l, BuiltInSubgroupLocalInvocationId);
}

/* Outside compute shaders the hardware fills its waves as it likes, so any filling is right. */
rf_ref rf_gcn_lane(rf_gcn_lifter *l)
{
    if (l->wave.in_run)
        return l->wave.lane;
    if (l->p->exact || l->shader->stage != RF_GCN_CS)
        return invocation_in_wave(l);
    return rf_gcn_with(l, OpBitwiseAnd, rf_gcn_builtin(l, BuiltInLocalInvocationIndex, RF_U32),
                       RF_GCN_LANES - 1);
}

rf_ref rf_gcn_wave_number(rf_gcn_lifter *l)
{
    if (l->p->waves == 1)
        return rf_u32(l->m, 0);
    if (l->wave.width > 1)
        return subgroup_builtin(l, BuiltInSubgroupId);
    rf_ref index = rf_gcn_builtin(l, BuiltInLocalInvocationIndex, RF_U32);
    return l->p->exact ? index : rf_gcn_with(l, OpShiftRightLogical, index, 6);
}

rf_ref rf_gcn_carries_lane(rf_gcn_lifter *l, rf_ref lane)
{
    if (l->wave.arrays)
        lane = rf_gcn_with(l, OpBitwiseAnd, lane, l->wave.width - 1);
    return rf_compare(l->b, OpIEqual, lane, invocation_in_wave(l));
}

rf_ref rf_gcn_vgpr_pointer(rf_gcn_lifter *l, uint32_t reg, rf_ref index)
{
    rf_ref *array = &l->wave.arrays[reg];
    if (!*array)
        *array = rf_add_variable(l->m, StorageClassPrivate,
                                 rf_array_type(l->m, RF_U32, l->wave.lanes_each, 0), RF_NONE,
                                 rf_string(l->m->arena, "v%u", reg - l->p->first_vgpr));
    return index ? rf_chain(l->b, *array, &index, 1) : *array;
}

void rf_gcn_ballot(rf_gcn_lifter *l, rf_ref bit, rf_ref halves[2])
{
    halves[1] = rf_u32(l->m, 0);
    if (l->wave.width == 1) {
        halves[0] = rf_select(l->b, bit, rf_u32(l->m, 1), halves[1]);
        return;
    }
    rf_ref ballot = RF_EMIT(l->b, OpGroupNonUniformBallot, rf_vector_type(l->m, RF_U32, 4),
                            subgroup_scope(l, CapabilityGroupNonUniformBallot), bit);
    halves[0] = rf_extract(l->b, ballot, 0);
    if (l->wave.width % RF_GCN_LANES == 0)
        halves[1] = rf_extract(l->b, ballot, 1);
}

rf_ref rf_gcn_from_invocation(rf_gcn_lifter *l, rf_ref value, rf_ref lane)
{
    if (l->wave.width == 1)
        return value;
    if (l->wave.arrays)
        lane = rf_gcn_with(l, OpBitwiseAnd, lane, l->wave.width - 1);
    return RF_EMIT(l->b, OpGroupNonUniformShuffle, rf_type_of(l->m, value),
                   subgroup_scope(l, CapabilityGroupNonUniformShuffle), value, lane);
}

rf_ref rf_gcn_any_in_quad(rf_gcn_lifter *l, rf_ref bit)
{
    for (uint32_t direction = 0; direction < 2 && bit > 0; direction++) {
        rf_ref other =
            RF_EMIT(l->b, OpGroupNonUniformQuadSwap, RF_BOOL,
                    subgroup_scope(l, CapabilityGroupNonUniformQuad), bit, rf_u32(l->m, direction));
        bit = rf_binary_op(l->b, OpLogicalOr, bit, other);
    }
    return bit;
}

void rf_gcn_set_lane_mask(rf_gcn_lifter *l, uint32_t code, rf_ref bit)
{
    bit = l->exec == RF_TRUE ? bit : rf_binary_op(l->b, OpLogicalAnd, bit, l->exec);
    if (l->p->exact && !l->wave.arrays)
        rf_gcn_ballot(l, bit, &l->registers.values[code]);
    l->registers.masks[code] = bit;
}

/* Runs. */

static bool run_writes_mask(const rf_gcn_wave *wave, uint32_t code)
{
    for (uint32_t i = 0; i < wave->mask_count; i++)
        if (wave->masks[i].code == (code & ~1U))
            return true;
    return false;
}

static void add_run_mask(rf_gcn_wave *wave, uint32_t code)
{
    if (!run_writes_mask(wave, code))
        wave->masks[wave->mask_count++].code = code;
}

/* A mask that the run writes is whole only after it. */
static bool reads_unfinished_mask(const rf_gcn_wave *wave, const rf_gcn_inst *inst)
{
    for (uint32_t i = 0; i < 4; i++) {
        uint32_t code = inst->src[i].code == RF_GCN_VCCZ ? RF_GCN_VCC : inst->src[i].code;
        if (inst->src[i].words && !rf_gcn_reads_mask(inst, i) && run_writes_mask(wave, code))
            return true;
    }
    return run_writes_mask(wave, RF_GCN_EXEC);
}

static rf_gcn_step *find_end_of_run(rf_gcn_wave *wave, rf_gcn_step *first, const rf_gcn_step *end)
{
    bool has_read = false, has_written = false;
    rf_gcn_step *step = first;
    for (; step < end; step++) {
        const rf_gcn_inst *inst = &step->inst;
        if (!(step->notes & RF_GCN_LIVE))
            continue;
        bool accesses = inst->encoding >= RF_GCN_DS && !(step->notes & RF_GCN_IN_SCRATCH);
        bool writes = accesses && (rf_gcn_writes_memory(inst) || inst->bits & RF_GCN_TO_LDS);
        bool crosses = inst->op == RF_GCN_DS_SWIZZLE_B32 || rf_gcn_counts_lanes(inst);
        if (!rf_gcn_is_per_lane(inst) || (crosses && step != first) || (accesses && has_written) ||
            (writes && has_read) || reads_unfinished_mask(wave, inst) ||
            wave->mask_count == RF_GCN_MOST_RUN_MASKS)
            break;
        has_read |= accesses;
        has_written |= writes;
        if (step->notes & RF_GCN_NEEDS_MASK)
            add_run_mask(wave, inst->dst.code);
        if (step->notes & RF_GCN_NEEDS_FLAG)
            add_run_mask(wave, inst->sdst.code);
    }
    return step;
}

rf_gcn_step *rf_gcn_begin_run(rf_gcn_lifter *l, rf_gcn_step *first, const rf_gcn_step *end)
{
    rf_gcn_wave *wave = &l->wave;
    rf_builder *b = l->b;
    wave->mask_count = 0;
    rf_gcn_step *after = first ? find_end_of_run(wave, first, end) : NULL;
    rf_variable changing[1 + 2 * RF_GCN_MOST_RUN_MASKS] = {wave->counter};
    uint32_t count = 1 + 2 * wave->mask_count;
    for (uint32_t i = 1; i < count; i++)
        changing[i] = wave->masks[(i - 1) / 2].halves[(i - 1) % 2];
    for (uint32_t i = 0; i < count; i++)
        rf_set(b, changing[i], rf_u32(l->m, 0));
    memcpy(wave->scalars, l->registers.values, l->p->first_vgpr * sizeof *wave->scalars);

    /* Unrolled, a few lanes live in the host's registers. */
    uint32_t control = wave->lanes_each <= 4 ? LoopControlUnrollMask : LoopControlDontUnrollMask;
    rf_begin_loop(b, changing, count, &(rf_words){rf_duplicate(l->m->arena, &control, 1, 4), 1, 1});
    wave->index = rf_get(b, wave->counter);
    wave->lane =
        rf_gcn_sum(l, rf_gcn_with(l, OpIMul, wave->index, wave->width), invocation_in_wave(l));
    wave->in_run = true;
    /* With no ballot to take part in, a lane that is off has nothing to do. */
    rf_begin_if(b, wave->width == 1 && first ? rf_gcn_get_mask(l, RF_GCN_EXEC) : RF_TRUE, 0);
    if (wave->width == 1)
        l->registers.masks[RF_GCN_EXEC] = RF_TRUE;
    return after;
}

static void gather_run_mask(rf_gcn_lifter *l, const struct rf_gcn_run_mask *mask)
{
    rf_ref bits[2], zero = rf_u32(l->m, 0);
    rf_gcn_ballot(l, rf_gcn_get_mask(l, mask->code), bits);
    rf_ref first = rf_gcn_with(l, OpIMul, l->wave.index, l->wave.width);
    rf_ref placed =
        RF_EMIT(l->b, OpShiftLeftLogical, RF_U32, bits[0], rf_gcn_with(l, OpBitwiseAnd, first, 31));
    rf_ref is_low = rf_gcn_test(l, OpULessThan, first, 32);
    for (int half = 0; half < 2; half++) {
        rf_ref part = rf_select(l->b, is_low, half ? zero : placed, half ? placed : zero);
        rf_set(l->b, mask->halves[half],
               rf_binary_op(l->b, OpBitwiseOr, rf_get(l->b, mask->halves[half]), part));
    }
}

void rf_gcn_end_run(rf_gcn_lifter *l)
{
    rf_gcn_wave *wave = &l->wave;
    rf_builder *b = l->b;
    rf_gcn_store_lane(l);
    for (uint32_t i = 0; i < wave->mask_count; i++)
        gather_run_mask(l, &wave->masks[i]);
    rf_end(b);
    rf_begin_continuing(b);
    rf_ref next = rf_gcn_with(l, OpIAdd, wave->index, 1);
    rf_set(b, wave->counter, next);
    rf_repeat_if(b, rf_gcn_test(l, OpULessThan, next, wave->lanes_each), true);
    rf_end(b);

    wave->in_run = false;
    wave->index = RF_NONE;
    rf_gcn_enter_block(l, l->registers.block);
    memcpy(l->registers.values, wave->scalars, l->p->first_vgpr * sizeof *wave->scalars);
    rf_set(b, wave->counter, RF_NONE);
    for (uint32_t i = 0; i < wave->mask_count; i++)
        for (uint32_t half = 0; half < 2; half++) {
            rf_variable gathered = wave->masks[i].halves[half];
            rf_gcn_set_scalar(l, wave->masks[i].code + half, rf_get(b, gathered));
            rf_set(b, gathered, RF_NONE);
        }
}
