/* Goes forward through the graph, and finds what may be true of each register: its type, its
 * origin, whether it differs between lanes, and how a mask relates to EXEC. Each step is left with
 * notes on what that means for it. A graph without loops takes one sweep. */
#include "gcn/lift/facts.h"

#include "base/bits.h"

/* A constant that is no everyday float is an integer. Zero is either. */
static uint32_t type_of_constant(const rf_gcn_inst *inst, uint32_t code)
{
    if (code != RF_GCN_LITERAL)
        return code >= RF_GCN_HALF   ? RF_GCN_MADE_FLOAT
               : code == RF_GCN_ZERO ? 0
                                     : RF_GCN_MADE_INTEGER;
    return rf_gcn_field(inst->imm, 23, 8) - 96 < 64 ? RF_GCN_MADE_FLOAT : RF_GCN_MADE_INTEGER;
}

static uint32_t type_of_source(const rf_gcn_fact_state *s, const rf_gcn_inst *inst, uint32_t code)
{
    return rf_gcn_is_register(code) ? s->facts[rf_gcn_register_of(s->p, code)] & RF_GCN_TYPE_FACTS
                                    : type_of_constant(inst, code);
}

/* The type of a result: its own, or that of the sources which it passes on. */
static uint32_t type_of_result(const rf_gcn_fact_state *s, const rf_gcn_inst *inst)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (row->dst == RF_GCN_F32)
        return RF_GCN_MADE_FLOAT;
    if (row->meaning < RF_GCN_DO_SWIZZLE)
        return 0;
    if (row->dst != RF_GCN_B32 || row->meaning == RF_GCN_DO_LOGIC)
        return RF_GCN_MADE_INTEGER;
    uint32_t type = type_of_source(s, inst, inst->src[0].code);
    bool passes_second = row->src[1] && row->src[1] != RF_GCN_U6;
    return passes_second ? type | type_of_source(s, inst, inst->src[1].code) : type;
}

static bool crosses_lanes(const rf_gcn_program *p, const rf_gcn_inst *inst)
{
    if (inst->op == RF_GCN_DS_SWIZZLE_B32)
        return p->shader->stage != RF_GCN_PS || !(inst->imm & 0x8000);
    return rf_gcn_counts_lanes(inst);
}

static uint32_t first_slot(const rf_gcn_program *p, uint32_t code)
{
    uint32_t bank = code < RF_GCN_VGPR0 ? 0 : p->spill_bank[code - RF_GCN_VGPR0];
    return bank ? RF_GCN_SCALARS + RF_GCN_LANES * (bank - 1) : 0;
}

static void set_vector_facts(rf_gcn_fact_state *s, uint32_t code, uint32_t facts)
{
    s->facts[rf_gcn_register_of(s->p, code)] = facts;
    for (uint32_t slot = first_slot(s->p, code), i = 0; slot && i < RF_GCN_LANES; i++)
        s->facts[slot + i] = RF_GCN_STALE;
}

/* The facts of all of a vector instruction's sources together. A scalar number is uniform. */
static uint32_t facts_of_sources(const rf_gcn_fact_state *s, const rf_gcn_inst *inst)
{
    uint32_t facts = 0;
    for (uint32_t i = 0; i < 4; i++) {
        rf_gcn_operand source = inst->src[i];
        uint32_t is_vgpr = -(source.code / (uint32_t)RF_GCN_VGPR0);
        const uint32_t *first =
            s->facts + ((source.code - RF_GCN_VGPR0 + s->p->first_vgpr) & is_vgpr);
        facts |= *first & is_vgpr;
        for (uint32_t word = 1; word < (source.words & is_vgpr); word++)
            facts |= first[word];
    }
    if (rf_gcn_row(inst)->src[2] == RF_GCN_MASK)
        facts |= rf_gcn_facts_of_mask(s, inst->src[2].code) & RF_GCN_LANE_FACTS;
    if (inst->op == RF_GCN_V_DIV_FMAS_F32 || inst->op == RF_GCN_V_DIV_FMAS_F64)
        facts |= rf_gcn_facts_of_mask(s, RF_GCN_VCC) & RF_GCN_LANE_FACTS;
    return facts;
}

static void pass_vector_memory(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t address = inst->src[RF_GCN_ADDRESS].code;
    uint32_t identity = s->facts[rf_gcn_register_of(s->p, address)] & RF_GCN_IDENTITY;
    if (inst->encoding == RF_GCN_VINTRP) {
        step->value = identity;
    } else if (inst->encoding == RF_GCN_DS || inst->bits & RF_GCN_TO_LDS) {
        step->notes |= crosses_lanes(s->p, inst) ? RF_GCN_SEES_LANES : 0;
    } else if (!inst->imm &&
               (inst->bits & (RF_GCN_IDXEN | RF_GCN_OFFEN | RF_GCN_ADDR64)) == RF_GCN_IDXEN &&
               rf_gcn_same_origin(rf_gcn_origin_of(s->origins, inst, RF_GCN_SOFFSET),
                                  (rf_gcn_origin){.kind = RF_GCN_CONSTANT})) {
        step->notes |=
            RF_GCN_BY_INDEX | (identity == RF_GCN_IS_VERTEX_INDEX ? RF_GCN_PER_VERTEX : 0);
    }
}

static bool reads_weight(const rf_gcn_fact_state *s, const rf_gcn_inst *inst)
{
    for (int i = 0; i < 3; i++) {
        uint32_t code = inst->src[i].code;
        uint32_t facts = code < RF_GCN_VGPR0 ? 0 : s->facts[rf_gcn_register_of(s->p, code)];
        if (facts & RF_GCN_WEIGHTS && !(facts & RF_GCN_COMPUTED))
            return true;
    }
    return false;
}

static uint32_t identity_of_result(const rf_gcn_inst *inst, uint32_t sources)
{
    return inst->op == RF_GCN_V_MOV_B32 && sources ? sources & RF_GCN_IDENTITY : RF_GCN_COMPUTED;
}

static void pass_per_lane(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t sources = facts_of_sources(s, inst), exec = s->facts[RF_GCN_EXEC];
    uint32_t lanes = (exec & RF_GCN_NARROW) |
                     (rf_gcn_is_same_for_lanes(step) ? sources & RF_GCN_VARIES : RF_GCN_VARIES);
    if (!(exec & s->exec_may_mask))
        step->notes |= RF_GCN_EXEC_ON;
    if (sources & RF_GCN_SPILLS)
        step->notes |= RF_GCN_SEES_LANES;
    if (inst->encoding >= RF_GCN_VINTRP)
        pass_vector_memory(s, step);
    else if (sources & RF_GCN_WEIGHTS && row->dst != RF_GCN_B32 && reads_weight(s, inst))
        step->notes |= RF_GCN_USES_WEIGHTS;

    uint32_t mask = lanes | RF_GCN_OF_LANES | (RF_GCN_ANY_MASK & ~RF_GCN_STRAYS);
    uint32_t result = lanes | type_of_result(s, inst) | identity_of_result(inst, sources);
    if (row->dst == RF_GCN_MASK)
        rf_gcn_set_mask_facts(s, inst->dst.code, mask);
    else
        for (uint32_t word = 0; word < inst->dst.words; word++)
            set_vector_facts(s, inst->dst.code + word, result);
    if (inst->sdst.words)
        rf_gcn_set_mask_facts(s, inst->sdst.code, mask);
}

/* Those of a VGPR, and none of a scalar. */
static uint32_t facts_of_read(const rf_gcn_fact_state *s, uint32_t reg)
{
    return s->facts[reg] & -(uint32_t)(reg >= RF_GCN_SCALARS);
}

/* Returns false, having done nothing, where the step needs a note other than that EXEC is on. */
static inline bool pass_plain(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t *vgprs = s->facts + s->p->first_vgpr, exec = s->facts[RF_GCN_EXEC];
    uint32_t sources = facts_of_read(s, step->reads[0]) | facts_of_read(s, step->reads[1]) |
                       facts_of_read(s, step->reads[2]);
    if (sources & (RF_GCN_SPILLS | RF_GCN_WEIGHTS) ||
        s->p->spill_bank[inst->dst.code - RF_GCN_VGPR0])
        return false;
    step->notes =
        (step->notes & RF_GCN_GRAPH_NOTES) | (exec & s->exec_may_mask ? 0 : RF_GCN_EXEC_ON);
    uint32_t made = RF_GCN_COMPUTED |
                    (rf_gcn_row(inst)->dst == RF_GCN_F32 ? RF_GCN_MADE_FLOAT : RF_GCN_MADE_INTEGER);
    if (inst->op == RF_GCN_V_MOV_B32)
        made = type_of_source(s, inst, inst->src[0].code) | identity_of_result(inst, sources);
    vgprs[inst->dst.code - RF_GCN_VGPR0] =
        (exec & RF_GCN_NARROW) | (sources & RF_GCN_VARIES) | made;
    return true;
}

/* A spill takes the mask along with its first half. */
static void pass_write_lane(rf_gcn_fact_state *s, rf_gcn_step *step, uint32_t slot)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t code = inst->src[0].code;
    uint32_t vector = RF_GCN_VARIES | RF_GCN_COMPUTED | RF_GCN_SPILLS;
    if (!slot) {
        step->notes |= RF_GCN_SEES_LANES;
        set_vector_facts(s, inst->dst.code, vector);
        return;
    }
    s->facts[rf_gcn_register_of(s->p, inst->dst.code)] = vector;
    s->facts[slot] = code < RF_GCN_SCALARS ? s->facts[code] : RF_GCN_NUMBER_AS_MASK;
    s->origins[slot] = rf_gcn_origin_of(s->origins, inst, 0);
    step->notes |= RF_GCN_IN_SLOT;
}

/* Only a compute wave has all its lanes. Elsewhere a slot serves if any path has written it. */
static bool holds_spill(const rf_gcn_fact_state *s, uint32_t slot)
{
    return s->p->shader->stage == RF_GCN_CS ? !(s->facts[slot] & RF_GCN_STALE)
                                            : s->facts[slot] != RF_GCN_STALE;
}

static void pass_lane_move(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    bool writes = inst->op == RF_GCN_V_WRITELANE_B32;
    uint32_t slot = first_slot(s->p, writes ? inst->dst.code : inst->src[0].code);
    rf_gcn_origin lane = rf_gcn_origin_of(s->origins, inst, 1);
    bool is_fixed = inst->src[1].words && lane.kind == RF_GCN_CONSTANT;
    step->value = slot = slot && is_fixed ? slot + lane.bits % RF_GCN_LANES : 0;
    if (writes) {
        pass_write_lane(s, step, slot);
    } else if (slot && holds_spill(s, slot)) {
        step->notes |= RF_GCN_IN_SLOT;
        s->facts[inst->dst.code] = s->facts[slot];
        s->origins[inst->dst.code] = s->origins[slot];
    } else {
        uint32_t harmful = inst->src[1].words ? RF_GCN_LANE_FACTS : RF_GCN_VARIES;
        step->notes |= facts_of_sources(s, inst) & harmful ? RF_GCN_SEES_LANES : 0;
        rf_gcn_set_number_facts(s, inst->dst.code, type_of_result(s, inst));
        s->origins[inst->dst.code] = (rf_gcn_origin){0};
    }
}

/* `value` becomes the greatest M0. The facts of every register in reach mingle. */
static void pass_relative_move(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t detail = rf_gcn_row(inst)->detail, from = inst->src[0].code, to = inst->dst.code;
    step->value = rf_gcn_bound(&s->p->origins, s->origins[RF_GCN_M0]);
    uint32_t facts = RF_GCN_COMPUTED | (s->facts[RF_GCN_EXEC] & RF_GCN_NARROW);
    uint32_t read = detail & 1 ? rf_gcn_reach(s->p, step, from) : rf_gcn_is_register(from);
    for (uint32_t i = 0; i < read; i++)
        facts |=
            s->facts[rf_gcn_register_of(s->p, from + i)] & (RF_GCN_TYPE_FACTS | RF_GCN_LANE_FACTS);
    uint32_t written = detail & 2 ? rf_gcn_reach(s->p, step, to) : inst->dst.words;
    for (uint32_t code = to; code < to + written; code++) {
        uint32_t kept = detail & 2 ? s->facts[rf_gcn_register_of(s->p, code)] : 0;
        if (code >= RF_GCN_VGPR0) {
            set_vector_facts(s, code, facts | kept);
        } else {
            rf_gcn_set_number_facts(s, code, (facts | kept) & RF_GCN_TYPE_FACTS);
            s->origins[code] = (rf_gcn_origin){0};
        }
    }
    if (to >= RF_GCN_VGPR0 && !s->p->exact && !(s->facts[RF_GCN_EXEC] & RF_GCN_MAY_BE_OFF))
        step->notes |= RF_GCN_EXEC_ON;
}

static bool jump_goes_as_decoded(rf_gcn_fact_state *s, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    rf_gcn_origin target = rf_gcn_origin_of(s->origins, inst, 0);
    if (inst->op == RF_GCN_S_SWAPPC_B64)
        return step->node && step->node == rf_gcn_node_of(&s->p->origins, RF_GCN_SUBROUTINE,
                                                          s->origins + inst->src[0].code);
    if (!(step->notes & RF_GCN_BY_TABLE))
        return target.kind == RF_GCN_CONSTANT && target.bits == inst->imm &&
               step->notes & (RF_GCN_JUMPS | RF_GCN_RETURNS);
    return target.kind == RF_GCN_TERM && target.bits == inst->imm &&
           rf_gcn_same_origin(s->origins[RF_GCN_JUMP_INDEX],
                              (rf_gcn_origin){step->term - 1, 0, RF_GCN_TERM});
}

static void pass_control(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_opcode *row = rf_gcn_row(&step->inst);
    if (row->meaning == RF_GCN_DO_SET_PC || row->meaning == RF_GCN_DO_SWAP_PC) {
        step->notes |= jump_goes_as_decoded(s, step) ? 0 : RF_GCN_ASTRAY;
    } else if (row->meaning != RF_GCN_DO_BRANCH || row->detail == RF_GCN_ALWAYS) {
        return;
    } else if (row->detail >= RF_GCN_IF_EXECZ) {
        step->notes |= s->facts[RF_GCN_EXEC] & RF_GCN_MAY_BE_OFF ? RF_GCN_DIVERGES : 0;
    } else if (row->detail <= RF_GCN_IF_SCC1) {
        step->notes |= s->facts[RF_GCN_SCC_REGISTER] & RF_GCN_VARIES ? RF_GCN_DIVERGES : 0;
    } else if (!(rf_gcn_facts_of_mask(s, RF_GCN_VCC) & RF_GCN_OF_LANES) || s->p->exact) {
        return;
    } else {
        bool votes = s->facts[RF_GCN_VCC] & (RF_GCN_VARIES | RF_GCN_STRAYS);
        step->notes |= RF_GCN_ON_LANES | (votes ? RF_GCN_SEES_LANES : 0) |
                       (s->facts[RF_GCN_EXEC] & RF_GCN_MAY_BE_OFF ? 0 : RF_GCN_EXEC_ON);
    }
}

static void pass_scalar(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (row->meaning < RF_GCN_DO_SCALAR_LOAD)
        pass_control(s, step);
    rf_gcn_trace(s->p, s->origins, step);
    if (row->dst == RF_GCN_B64 && row->meaning >= RF_GCN_DO_WHOLE_QUADS &&
        row->meaning <= RF_GCN_DO_LOGIC) {
        rf_gcn_pass_mask_op(s, step);
        return;
    }
    uint32_t type = type_of_result(s, inst);
    for (uint32_t word = 0; word < inst->dst.words; word++)
        rf_gcn_set_number_facts(s, inst->dst.code + word, type);
    if (row->flags & RF_GCN_WRITES_SCC)
        s->facts[RF_GCN_SCC_REGISTER] = 0;
}

static RF_RARE void pass_step(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t exec = s->facts[RF_GCN_EXEC];
    bool changes_exec = rf_gcn_writes_exec(inst);
    uint32_t complement = changes_exec ? rf_gcn_lasting_complement(s, step) : 0;
    step->notes &= RF_GCN_GRAPH_NOTES;
    if (inst->op == RF_GCN_EXP) {
        step->notes |= exec & s->exec_may_mask ? 0 : RF_GCN_EXEC_ON;
    } else if (rf_gcn_row(inst)->meaning == RF_GCN_DO_MOVE_RELATIVE) {
        pass_relative_move(s, step);
    } else if (rf_gcn_is_per_lane(inst)) {
        if (rf_gcn_is_descriptor(inst, RF_GCN_RESOURCE) ||
            (inst->dst.words && inst->dst.code < RF_GCN_VGPR0) || inst->sdst.words)
            rf_gcn_trace(s->p, s->origins, step);
        pass_per_lane(s, step);
    } else if (rf_gcn_is_vector(inst->encoding)) {
        pass_lane_move(s, step);
    } else {
        pass_scalar(s, step);
    }
    if (changes_exec)
        rf_gcn_pass_exec_change(s, exec, complement);
}

/* Returns whether the block has learnt something. */
static bool join_facts(const rf_gcn_fact_state *s, rf_gcn_block *block)
{
    const rf_gcn_program *p = s->p;
    bool is_first = !block->origins;
    uint32_t learnt = is_first, possible = rf_gcn_possible_facts(s);
    if (!block->facts)
        block->facts = RF_NEW(p->arena, uint32_t, p->registers);
    if (is_first)
        block->origins = rf_duplicate(p->arena, s->origins, p->first_vgpr, sizeof *s->origins);
    uint32_t *restrict facts = block->facts;
    const uint32_t *restrict arriving = s->facts;
    for (uint32_t i = 0; i < p->registers; i += 16)
        for (size_t j = i; j < i + (size_t)16; j++) {
            learnt |= arriving[j] & possible & ~facts[j];
            facts[j] |= arriving[j] & possible;
        }
    for (uint32_t i = 0; !is_first && i < p->first_vgpr; i++)
        if (!rf_gcn_same_origin(block->origins[i], s->origins[i]) && block->origins[i].kind) {
            block->origins[i] = (rf_gcn_origin){0};
            learnt = 1;
        }
    return learnt;
}

/* Of a block that ends in a test of EXEC: the edge that is taken if no lane is on. Otherwise -1. */
static int idle_edge(const rf_gcn_program *p, const rf_gcn_block *block)
{
    uint32_t op = block->count == 2 && !p->exact ? p->steps.at[block->end - 1].inst.op : 0;
    return op == RF_GCN_S_CBRANCH_EXECZ ? 0 : op == RF_GCN_S_CBRANCH_EXECNZ ? 1 : -1;
}

/* Returns whether an earlier block must be passed again. */
static bool pass_block(rf_gcn_fact_state *s, rf_gcn_block *block)
{
    rf_gcn_program *p = s->p;
    for (rf_gcn_step *step = p->steps.at + block->first, *end = p->steps.at + block->end;
         step < end; step++)
        if (!(step->notes & RF_GCN_PLAIN) || !pass_plain(s, step))
            pass_step(s, step);
    int idle = idle_edge(p, block);
    uint32_t notes = idle < 0 ? 0 : p->steps.at[block->end - 1].notes;
    for (uint32_t i = 0; idle == 0 && notes & RF_GCN_DIVERGES && i < RF_GCN_EXEC; i++)
        if (s->facts[i] & RF_GCN_OF_LANES)
            rf_set_bit(block->lane_masks, i);

    bool again = block->pending = false;
    uint32_t exec = s->facts[RF_GCN_EXEC];
    for (int i = 0; i < (int)block->count; i++) {
        if (i == idle && !(notes & RF_GCN_DIVERGES))
            continue;
        bool is_on = idle >= 0 && i != idle && !(notes & RF_GCN_QUAD_WIDE);
        s->facts[RF_GCN_EXEC] =
            is_on ? (exec & ~(uint32_t)RF_GCN_MAY_BE_OFF) | RF_GCN_MAY_BE_ON : exec;
        rf_gcn_block *next = &p->blocks.at[block->successors[i]];
        next->pending |= join_facts(s, next);
        again |= next->pending && next <= block;
    }
    return again;
}

/* Compilers also use a test of EXEC as a jump that is never taken, or always. */
static void remove_untaken_edges(rf_gcn_program *p)
{
    RF_EACH(rf_gcn_block, block, p->blocks) {
        int idle = idle_edge(p, block);
        if (idle >= 0 && !(p->steps.at[block->end - 1].notes & RF_GCN_DIVERGES)) {
            block->successors += idle == 0;
            block->count = 1;
        } else if (idle >= 0) {
            p->has_doubtful_jumps |= p->steps.at[block->end].inst.op == RF_GCN_S_BRANCH;
        }
    }
    rf_gcn_remove_unreached_blocks(p);
}

static void set_start_facts(rf_gcn_fact_state *s)
{
    const rf_gcn_program *p = s->p;
    rf_gcn_trace_start(p, s->origins);
    for (uint32_t i = 0; i < RF_GCN_SCALARS; i++)
        s->facts[i] = RF_GCN_EITHER_BIT;
    for (uint32_t i = 0; i < p->scratch_register + p->has_scratch; i++)
        s->facts[i] = RF_GCN_NUMBER_AS_MASK;
    rf_gcn_set_mask_facts(s, RF_GCN_EXEC, RF_GCN_OF_LANES | RF_GCN_MAY_BE_ON);
    RF_EACH(const rf_gcn_start, start, p->starts)
        if (start->code >= RF_GCN_VGPR0 && start->code < RF_GCN_VGPR0 + p->vgprs)
            set_vector_facts(s, start->code, start->facts | RF_GCN_VARIES);
}

static void pass_blocks(rf_gcn_program *p)
{
    rf_gcn_fact_state s = {p, RF_NEW(p->arena, uint32_t, p->registers),
                           RF_NEW_RAW(p->arena, rf_gcn_origin, p->first_vgpr),
                           p->exact ? RF_GCN_PARTIAL : RF_GCN_MAY_BE_OFF};
    set_start_facts(&s);
    pass_block(&s, p->blocks.at);
    for (bool again = p->blocks.count > 1; again;) {
        again = false;
        RF_EACH(rf_gcn_block, block, p->blocks) {
            if (!block->pending)
                continue;
            memcpy(s.facts, block->facts, p->registers * sizeof *s.facts);
            memcpy(s.origins, block->origins, p->first_vgpr * sizeof *s.origins);
            again |= pass_block(&s, block);
        }
    }
}

/* Inside a loop, an entry of a table was a fixed descriptor on the first round, and the two origins
 * have met as none. Only those of the loops' headers are kept for one more sweep. */
static void pass_loops_afresh(rf_gcn_program *p)
{
    for (uint32_t i = p->blocks.count; i--;) {
        rf_gcn_block *block = &p->blocks.at[i];
        for (uint32_t edge = 0; block->facts && edge < block->count; edge++) {
            rf_gcn_block *next = &p->blocks.at[block->successors[edge]];
            next->pending |= next <= block && next->facts;
        }
        block->origins = block->pending ? block->origins : NULL;
    }
    pass_blocks(p);
}

void rf_gcn_find_facts(rf_gcn_program *p)
{
    pass_blocks(p);
    if (p->origins.terms.count && !rf_gcn_keep_recipes(p) && p->has_loops) {
        pass_loops_afresh(p);
        rf_gcn_keep_recipes(p);
    }
    if (p->blocks.count > 1)
        remove_untaken_edges(p);
}
