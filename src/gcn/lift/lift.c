/* Lifts each block straight into its place in the structured IR. */
#include "gcn/lift/lift.h"

#include "base/bits.h"
#include "gcn/lift/stages.h"

static bool is_zero_word(const rf_gcn_lifter *l, rf_ref x)
{
    return x < 0 && rf_op(l->m, x) == OpConstant && !rf_at(l->m, x)->few[0];
}

rf_ref rf_gcn_with(rf_gcn_lifter *l, uint32_t op, rf_ref x, uint32_t constant)
{
    if (op == OpIAdd && is_zero_word(l, x))
        return rf_u32(l->m, constant);
    if ((op == OpIAdd && !constant) || (op == OpIMul && (constant == 1 || is_zero_word(l, x))))
        return x;
    return RF_EMIT(l->b, op, RF_U32, x, rf_u32(l->m, constant));
}

rf_ref rf_gcn_sum(rf_gcn_lifter *l, rf_ref x, rf_ref y)
{
    return is_zero_word(l, x) ? y : is_zero_word(l, y) ? x : RF_EMIT(l->b, OpIAdd, RF_U32, x, y);
}

static void read_sources(rf_gcn_lifter *l, rf_gcn_sources *in)
{
    const rf_gcn_inst *inst = &l->step->inst;
    if (inst->op == RF_GCN_V_SUB_F32 || inst->op == RF_GCN_V_SUBREV_F32) {
        uint32_t minuend = inst->op == RF_GCN_V_SUBREV_F32;
        in->src[minuend][0] = rf_gcn_derivative(l, minuend, !minuend);
        if (in->src[minuend][0]) {
            in->src[!minuend][0] = rf_f32(l->m, 0);
            return;
        }
    }
    for (uint32_t i = 0; i < 4 && inst->src[i].words; i++) {
        if (i >= 2 && rf_gcn_reads_mask(inst, i))
            in->src[i][0] = rf_gcn_source_mask(l, i);
        else
            for (uint32_t word = 0; word < inst->src[i].words; word++)
                in->src[i][word] = rf_gcn_source(l, i, word);
    }
    if (rf_gcn_row(inst)->flags & RF_GCN_READS_SCC)
        in->scc = rf_gcn_get(l, RF_GCN_SCC_REGISTER);
}

void rf_gcn_lift_arithmetic(rf_gcn_lifter *l)
{
    const rf_gcn_step *step = l->step;
    const rf_gcn_inst *inst = &step->inst;
    rf_gcn_sources in = {.wants_flag = (step->notes & (RF_GCN_NEEDS_FLAG | RF_GCN_ON_LANES)) ==
                                       RF_GCN_NEEDS_FLAG};
    read_sources(l, &in);

    rf_gcn_results out = rf_gcn_compute(&l->alu, inst, &in);
    if (rf_gcn_row(inst)->dst == RF_GCN_MASK)
        rf_gcn_set_lane_mask(l, inst->dst.code, out.dst[0]);
    else
        rf_gcn_set_results(l, out.dst);
    if (in.wants_flag && inst->sdst.words)
        rf_gcn_set_lane_mask(l, inst->sdst.code, out.flag);
    else if (in.wants_flag)
        rf_gcn_set_scalar(l, RF_GCN_SCC_REGISTER, out.flag);
    if (step->notes & RF_GCN_KEEPS_INDEX)
        rf_gcn_set_scalar(l, RF_GCN_JUMP_INDEX, out.dst[0]);
    if (rf_gcn_is_picker(l->p, step))
        rf_gcn_pick_entry(l, out.dst[0]);
}

static RF_INLINE rf_ref exec_of_step(rf_gcn_lifter *l)
{
    if (l->step->notes & RF_GCN_EXEC_ON && !l->p->exact)
        return RF_TRUE;
    rf_ref exec = rf_gcn_get_mask(l, RF_GCN_EXEC);
    return l->wave.is_absent ? rf_binary_op(l->b, OpLogicalOr, exec, l->wave.is_absent) : exec;
}

static RF_INLINE rf_ref plain_source(rf_gcn_lifter *l, uint32_t source)
{
    rf_ref value = l->registers.values[l->step->reads[source]];
    return value || !l->step->inst.src[source].words ? value : rf_gcn_source(l, source, 0);
}

static RF_INLINE rf_ref whole_source(rf_gcn_lifter *l, const rf_ref *sources, uint32_t i)
{
    return sources[i] < RF_GCN_FIRST_COMPONENT ? sources[i] : rf_gcn_get(l, l->step->reads[i]);
}

static void lift_plain(rf_gcn_lifter *l)
{
    const rf_gcn_inst *inst = &l->step->inst;
    l->exec = exec_of_step(l);
    if (inst->op == RF_GCN_V_MOV_B32) {
        rf_gcn_set_vector(l, inst->dst.code, rf_gcn_lazy_source(l, 0));
        return;
    }
    rf_ref sources[3], result = RF_NONE;
    sources[0] = plain_source(l, 0);
    sources[1] = plain_source(l, 1);
    sources[2] = plain_source(l, 2);
    if (RF_MAX(RF_MAX(sources[0], sources[1]), sources[2]) >= RF_GCN_FIRST_DEFERRED) {
        rf_gcn_lift_arithmetic(l);
        return;
    }
    if (inst->op == RF_GCN_V_CVT_PKRTZ_F16_F32 && l->shader->stage == RF_GCN_PS) {
        rf_gcn_defer(l, sources[0], sources[1]);
        return;
    }
    if (RF_MAX(sources[0], sources[1]) >= RF_GCN_FIRST_COMPONENT)
        result = rf_gcn_lift_as_component(l, sources);
    if (!result) {
        rf_gcn_sources in;
        in.wants_flag = false;
        in.src[0][0] = whole_source(l, sources, 0);
        in.src[1][0] = whole_source(l, sources, 1);
        in.src[2][0] = whole_source(l, sources, 2);
        result = rf_gcn_compute(&l->alu, inst, &in).dst[0];
    }
    rf_gcn_set_vector(l, inst->dst.code, result);
}

static void access_memory(rf_gcn_lifter *l, rf_ref *results)
{
    switch (l->step->inst.encoding) {
    case RF_GCN_DS:
        rf_gcn_lift_shared(l, results);
        break;
    case RF_GCN_MIMG:
        rf_gcn_lift_image(l, results);
        break;
    case RF_GCN_FLAT:
        rf_gcn_lift_flat(l, results);
        break;
    default:
        rf_gcn_lift_buffer(l, results);
    }
}

/* A lane that is off must not touch memory, as its address may be anything. It may sample, and so
 * keeps its quad's derivatives defined. */
static void lift_memory(rf_gcn_lifter *l)
{
    const rf_gcn_inst *inst = &l->step->inst;
    rf_ref results[RF_GCN_MOST_RESULT_WORDS] = {0};
    bool is_harmless = inst->src[RF_GCN_SAMPLER].words && inst->encoding == RF_GCN_MIMG;
    rf_gcn_guard guard;
    rf_gcn_begin_guard(l, &guard, is_harmless ? RF_TRUE : l->exec, RF_NONE);
    access_memory(l, results);
    rf_gcn_end_guard(l, &guard, results);
    if (inst->dst.words && inst->bits & (RF_GCN_TFE | RF_GCN_LWE))
        results[inst->dst.words - 1] = rf_u32(l->m, 0); /* Everything is resident. */
    rf_gcn_set_results(l, results);
}

/* What an instruction that spans the lanes does once for all of them. */
static rf_ref lift_for_wave(rf_gcn_lifter *l)
{
    if (rf_gcn_counts_lanes(&l->step->inst))
        return rf_gcn_lift_counter(l);
    return l->step->inst.op == RF_GCN_DS_SWIZZLE_B32 ? rf_gcn_swizzle_source(l) : RF_NONE;
}

static void lift_across_lanes(rf_gcn_lifter *l)
{
    rf_ref value = l->wave.arrays ? l->wave.prepared : lift_for_wave(l);
    if (rf_gcn_counts_lanes(&l->step->inst))
        rf_gcn_set_results(l, &value);
    else if (l->p->exact)
        rf_gcn_set_results(l, (const rf_ref[]){rf_gcn_swizzle(l, l->step, value)});
    else
        rf_gcn_defer(l, value, RF_NONE);
}

static void lift_by_meaning(rf_gcn_lifter *l, uint32_t meaning)
{
    if (l->step->notes & RF_GCN_MASK_OP)
        rf_gcn_lift_mask_op(l);
    else if (rf_gcn_is_alu(meaning))
        rf_gcn_lift_arithmetic(l);
    else if (meaning < RF_GCN_DO_SCALAR_LOAD)
        rf_gcn_lift_control(l);
    else if (meaning <= RF_GCN_DO_SCALAR_BUFFER_LOAD)
        rf_gcn_lift_scalar_load(l);
    else if (meaning == RF_GCN_DO_INTERPOLATE)
        rf_gcn_set_results(l, (const rf_ref[]){rf_gcn_lift_interpolation(l)});
    else if (meaning == RF_GCN_DO_EXPORT)
        rf_gcn_lift_export(l);
    else if (meaning == RF_GCN_DO_SWIZZLE || rf_gcn_counts_lanes(&l->step->inst))
        lift_across_lanes(l);
    else if (meaning < RF_GCN_DO_SWIZZLE)
        lift_memory(l);
    else if (meaning == RF_GCN_DO_COUNT_LANES)
        rf_gcn_lift_count_lanes(l);
    else if (meaning == RF_GCN_DO_MOVE_RELATIVE)
        rf_gcn_lift_relative_move(l);
    else
        rf_gcn_lift_lane_move(l);
}

static void begin_step(rf_gcn_lifter *l, rf_gcn_step *step)
{
    l->step = step;
    l->b->place = (int32_t)(l->shader->code_offset + step->place + 1);
}

static RF_RARE void lift_in_full(rf_gcn_lifter *l, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    if (step->notes & RF_GCN_WAITS)
        rf_gcn_barrier(l, ScopeWorkgroup);
    if ((step->notes & (RF_GCN_LIVE | RF_GCN_REFUSED)) == RF_GCN_LIVE) {
        if (rf_gcn_is_per_lane(inst))
            l->exec = exec_of_step(l);
        lift_by_meaning(l, rf_gcn_row(inst)->meaning);
    }
    if (rf_gcn_writes_exec(inst))
        rf_gcn_finish_exec_change(l);
}

static RF_INLINE void lift_step(rf_gcn_lifter *l, rf_gcn_step *step)
{
    begin_step(l, step);
    if (step->notes & RF_GCN_USES_WEIGHTS)
        rf_gcn_note_use_of_weights(l);
    if (!(step->notes & RF_GCN_PLAIN))
        lift_in_full(l, step);
    else if (step->notes & RF_GCN_LIVE)
        lift_plain(l);
}

/* The invocations of a subgroup are in step, but only a barrier shows each the others' writes. */
static void keep_lanes_in_step(rf_gcn_lifter *l, const rf_gcn_step *first, const rf_gcn_step *end)
{
    for (const rf_gcn_step *step = first; l->wave.width > 1 && step < end; step++)
        if (step->notes & RF_GCN_LIVE &&
            (rf_gcn_uses_lds(&step->inst) || step->inst.bits & RF_GCN_GDS)) {
            rf_gcn_barrier(l, ScopeSubgroup);
            return;
        }
}

/* Returns the step after the run. */
static rf_gcn_step *lift_run(rf_gcn_lifter *l, rf_gcn_step *step, const rf_gcn_step *end)
{
    rf_gcn_step *first = step, *after = step + 1;
    if (l->wave.arrays) {
        begin_step(l, step);
        l->wave.prepared = step->notes & RF_GCN_REFUSED ? RF_NONE : lift_for_wave(l);
        after = rf_gcn_begin_run(l, step, end);
    }
    for (; step < after; step++)
        lift_step(l, step);
    if (l->wave.arrays)
        rf_gcn_end_run(l);
    keep_lanes_in_step(l, first, after);
    return after;
}

static rf_ref lift_block(void *lifter, uint32_t index)
{
    rf_gcn_lifter *l = lifter;
    const rf_gcn_block *block = &l->p->blocks.at[index];
    rf_gcn_step *step = l->p->steps.at + block->first, *end = l->p->steps.at + block->end;
    if (index)
        rf_gcn_enter_block(l, block);
    else
        rf_gcn_lift_start(l);
    while (step < end) {
        if (l->p->exact && step->notes & RF_GCN_LIVE && rf_gcn_is_per_lane(&step->inst))
            step = lift_run(l, step, end);
        else if (step->notes & (RF_GCN_LIVE | RF_GCN_USES_WEIGHTS) || l->registers.written.count)
            lift_step(l, step++);
        else
            step++;
    }
    if (block->waits_at_end)
        rf_gcn_barrier(l, ScopeWorkgroup);
    rf_ref choice = block->count > 1 ? rf_gcn_branch_condition(l) : RF_NONE;
    rf_gcn_leave_block(l);
    if (!block->count)
        rf_emit(l->b, OpReturn, RF_NONE, NULL, 0);
    return choice;
}

/* A condition is that some bit is set. Where the jump is taken otherwise, the successors change
 * places. A table's first entry serves as the default. */
static rf_node node_of_block(const rf_gcn_program *p, const rf_gcn_block *block)
{
    rf_node node = {block->successors, block->count};
    if (block->count < 2)
        return node;
    const rf_gcn_step *last = &p->steps.at[block->end - 1];
    uint32_t condition = rf_gcn_row(&last->inst)->detail;
    if (last->notes & RF_GCN_BY_TABLE) {
        uint64_t *labels = RF_NEW_RAW(p->arena, uint64_t, block->count);
        for (uint32_t i = 0; i < block->count; i++)
            labels[i] = i + 1;
        node.is_switch = true;
        node.labels = labels;
    } else if (condition == RF_GCN_IF_SCC0 || condition == RF_GCN_IF_VCCZ ||
               condition == RF_GCN_IF_EXECZ) {
        uint32_t swapped[] = {block->successors[1], block->successors[0]};
        node.successors = rf_duplicate(p->arena, swapped, 2, sizeof *swapped);
    }
    return node;
}

static void lift_blocks(rf_gcn_lifter *l)
{
    const rf_gcn_program *p = l->p;
    if (p->blocks.count == 1) {
        lift_block(l, 0);
        return;
    }
    rf_node *nodes = RF_NEW_RAW(p->arena, rf_node, p->blocks.count);
    for (uint32_t i = 0; i < p->blocks.count; i++)
        nodes[i] = node_of_block(p, &p->blocks.at[i]);
    l->graph = (rf_graph){nodes,
                          p->blocks.count,
                          .user = l,
                          .emit_node = lift_block,
                          .take_edge = p->has_loops ? rf_gcn_take_edge : NULL,
                          .loop_variables = rf_gcn_loop_variables,
                          .meeting_at = UINT32_MAX};
    l->b->is_needed = rf_gcn_is_needed;
    l->b->user = l;
    rf_structurize(l->b, &l->graph);
}

void rf_gcn_lift_function(rf_gcn_program *p, rf_module *m, rf_ref function, rf_gcn_link *link)
{
    rf_builder b;
    rf_gcn_lifter l = {
        p, p->shader, m, &b, .alu = {&b, rf_gcn_first_mode(p->shader->rsrc1)}, .link = link};
    if (!p->shader->is_copy && rf_gcn_find_binding(p, 0, RF_GCN_BIND_ADDRESS_MAP))
        rf_gcn_define_map_function(&l);
    rf_begin_function(&b, m, function, true);
    rf_gcn_open_stage(&l);
    rf_gcn_open_registers(&l);
    rf_gcn_open_wave(&l);
    if (!p->shader->is_copy || !p->is_refused)
        lift_blocks(&l);
    rf_end_function(&b);
    if (!p->shader->is_copy)
        rf_gcn_set_float_modes(&l);
}
