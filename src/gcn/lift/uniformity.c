/* A closer look at which values are uniform, for a shader that seems to observe other lanes. The
 * facts give up on a value whenever lanes come on. Here it stays uniform as long as EXEC stays
 * among the lanes that made it, however the masks nest.
 *
 * Each register has a domain: lanes that all hold the same in it. What is kept of a domain is the
 * set of masks that lie within it, with a bit for each pair of scalar registers. So a register is
 * uniform where its set has EXEC. Where paths meet, sets are and-ed. */
#include "gcn/lift/program.h"

typedef uint64_t mask_set;

enum {
    EXEC_PAIR = RF_GCN_EXEC / 2,
    WHOLE_WAVE = RF_GCN_M0 / 2, /* This pair is never a mask, and stands for all lanes. */
    NO_DOMAIN = RF_GCN_NOWHERE  /* Only empty masks lie within this register's. */
};

typedef struct domain_state {
    rf_gcn_program *p;
    mask_set *sets; /* For each register. */
    mask_set **at_block;
} domain_state;

static bool has_mask(mask_set set, uint32_t code)
{
    uint32_t pair = code < RF_GCN_SCALARS ? code / 2 : WHOLE_WAVE;
    return code == RF_GCN_ZERO || set >> pair & 1;
}

/* Notes that the mask in `code` lies within the union of two others, or their intersection. */
static void bound_mask(domain_state *s, uint32_t code, uint32_t a, uint32_t b, bool intersects)
{
    for (uint32_t reg = 0; reg < s->p->registers; reg++) {
        mask_set set = s->sets[reg], bit = (mask_set)1 << code / 2;
        bool is_within = has_mask(set, a) + has_mask(set, b) + intersects >= 2;
        s->sets[reg] = is_within ? set | bit : set & ~bit;
    }
}

static mask_set domain_of_mask(const domain_state *s, uint32_t code)
{
    if (code == RF_GCN_ZERO || code == RF_GCN_MINUS_ONE)
        return UINT64_MAX;
    return s->sets[code < RF_GCN_SCALARS ? code & ~1U : NO_DOMAIN];
}

static void forget_scalar(domain_state *s, uint32_t code)
{
    s->sets[code & ~1U] = s->sets[NO_DOMAIN];
    bound_mask(s, code, RF_GCN_MINUS_ONE, RF_GCN_MINUS_ONE, false);
}

static void follow_mask_op(domain_state *s, const rf_gcn_inst *inst)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t a = inst->src[0].code, b = inst->src[1].words ? inst->src[1].code : a;
    uint32_t logic = row->meaning == RF_GCN_DO_LOGIC ? row->detail : RF_GCN_LOGIC_OR;
    s->sets[inst->dst.code] = domain_of_mask(s, a) & domain_of_mask(s, b);
    if (logic & RF_GCN_LOGIC_NOT_RESULT)
        a = b = RF_GCN_MINUS_ONE;
    bound_mask(s, inst->dst.code, a, logic & RF_GCN_LOGIC_NOT_SECOND ? RF_GCN_MINUS_ONE : b,
               (logic & RF_GCN_LOGIC_OPERATION) == RF_GCN_LOGIC_AND);
}

static bool has_uniform_sources(const domain_state *s, const rf_gcn_inst *inst)
{
    mask_set common = UINT64_MAX;
    for (uint32_t i = 0; i < 4; i++) {
        rf_gcn_operand source = inst->src[i];
        if (source.code >= RF_GCN_VGPR0)
            for (uint32_t word = 0; word < source.words; word++)
                common &= s->sets[rf_gcn_register_of(s->p, source.code + word)];
        else if (i >= 2 && source.words && rf_gcn_reads_mask(inst, i))
            common &= domain_of_mask(s, source.code);
    }
    return has_mask(common, RF_GCN_EXEC);
}

static void follow_results(domain_state *s, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    bool is_relative = row->meaning == RF_GCN_DO_MOVE_RELATIVE;
    bool is_per_lane = rf_gcn_is_per_lane(inst) && !is_relative;
    bool is_uniform = is_per_lane && rf_gcn_is_same_for_lanes(step) && has_uniform_sources(s, inst);
    mask_set domain = s->sets[is_uniform ? RF_GCN_EXEC : NO_DOMAIN];
    bool compares = is_per_lane && row->dst == RF_GCN_MASK;
    uint32_t code = inst->dst.code, words = compares ? 0 : inst->dst.words;
    if (is_relative && row->detail & 2)
        words = rf_gcn_reach(s->p, step, code);
    for (uint32_t end = code + words; code < end; code++)
        if (code >= RF_GCN_VGPR0)
            s->sets[rf_gcn_register_of(s->p, code)] = domain;
        else
            forget_scalar(s, code);
    if (compares || inst->sdst.words) {
        code = compares ? inst->dst.code : inst->sdst.code;
        s->sets[code] = domain;
        bound_mask(s, code, RF_GCN_EXEC, RF_GCN_EXEC, false);
    }
}

/* A vote on such a mask comes out as the bit of any lane that is on. */
static bool is_unanimous(const domain_state *s, uint32_t code)
{
    return has_mask(s->sets[code], RF_GCN_EXEC) && has_mask(s->sets[RF_GCN_EXEC], code);
}

/* Returns the notes that are untrue of the step. */
static uint32_t follow_step(domain_state *s, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    bool is_harmless = meaning == RF_GCN_DO_BRANCH
                           ? is_unanimous(s, RF_GCN_VCC)
                           : inst->op == RF_GCN_V_READFIRSTLANE_B32 && has_uniform_sources(s, inst);
    if (step->notes & RF_GCN_MASK_OP && meaning != RF_GCN_DO_WHOLE_QUADS)
        follow_mask_op(s, inst);
    else
        follow_results(s, step);
    if (rf_gcn_writes_exec(inst))
        s->sets[RF_GCN_EXEC] = s->sets[NO_DOMAIN] | (mask_set)1 << EXEC_PAIR;
    else if (step->notes & RF_GCN_VOTES && is_unanimous(s, inst->dst.code))
        return RF_GCN_VOTES;
    return is_harmless ? RF_GCN_SEES_LANES : 0;
}

/* Returns whether the block has lost something. */
static bool join_domains(domain_state *s, uint32_t block)
{
    mask_set *sets = s->at_block[block], lost = !sets;
    if (!sets)
        sets = s->at_block[block] =
            rf_duplicate(s->p->arena, s->sets, s->p->registers, sizeof *sets);
    for (uint32_t reg = 0; reg < s->p->registers; reg++) {
        lost |= sets[reg] & ~s->sets[reg];
        sets[reg] &= s->sets[reg];
    }
    s->p->blocks.at[block].pending |= lost != 0;
    return lost;
}

/* Passes the pending blocks or, once none is left, all of them to correct their notes. Returns
 * whether some block must be passed again. */
static bool sweep_domains(domain_state *s, bool corrects)
{
    rf_gcn_program *p = s->p;
    bool again = false;
    for (uint32_t i = 0; i < p->blocks.count; i++) {
        rf_gcn_block *block = &p->blocks.at[i];
        if (!s->at_block[i] || !(block->pending || corrects))
            continue;
        block->pending = false;
        memcpy(s->sets, s->at_block[i], p->registers * sizeof *s->sets);
        for (uint32_t step = block->first; step < block->end; step++) {
            uint32_t untrue = follow_step(s, &p->steps.at[step]);
            p->steps.at[step].notes &= corrects ? ~untrue : UINT32_MAX;
        }
        for (uint32_t edge = 0; edge < block->count; edge++)
            again |= join_domains(s, block->successors[edge]);
    }
    return again;
}

void rf_gcn_refine_uniformity(rf_gcn_program *p)
{
    domain_state s = {p, RF_NEW(p->arena, mask_set, p->registers),
                      RF_NEW(p->arena, mask_set *, p->blocks.count)};
    /* A VGPR that was never written is undefined, so it may as well be uniform. */
    memset(s.sets + p->first_vgpr, UINT8_MAX, p->vgprs * sizeof *s.sets);
    RF_EACH(const rf_gcn_start, start, p->starts)
        if (start->code >= RF_GCN_VGPR0 && start->code < RF_GCN_VGPR0 + p->vgprs)
            s.sets[rf_gcn_register_of(p, start->code)] = 0;
    s.sets[RF_GCN_EXEC] = (mask_set)1 << EXEC_PAIR;
    for (bool again = join_domains(&s, 0); again;)
        again = sweep_domains(&s, false);
    sweep_domains(&s, true);
}
