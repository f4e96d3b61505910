/* What 64-bit moves and logic do to the facts of masks, and what a new EXEC does to all facts. */
#include "gcn/lift/facts.h"

uint32_t rf_gcn_facts_of_mask(const rf_gcn_fact_state *s, uint32_t code)
{
    uint32_t facts = RF_GCN_NUMBER_AS_MASK;
    if (code < RF_GCN_SCALARS)
        facts = (s->facts[code] | (s->facts[code + 1] & RF_GCN_OF_LANES)) &
                ~(uint32_t)RF_GCN_TYPE_FACTS;
    else if (code == RF_GCN_ZERO)
        facts = RF_GCN_PARTIAL | RF_GCN_MAY_BE_OFF | RF_GCN_NOT_SAVED | RF_GCN_LEAVES_GAP;
    else if (code == RF_GCN_MINUS_ONE)
        facts = RF_GCN_STRAYS | RF_GCN_MAY_BE_ON | RF_GCN_NOT_SAVED;
    return facts & rf_gcn_possible_facts(s);
}

static uint32_t facts_of_inverse(uint32_t mask)
{
    return (mask & ~(uint32_t)RF_GCN_EITHER_BIT) | (RF_GCN_ANY_MASK & ~RF_GCN_EITHER_BIT) |
           (mask & RF_GCN_MAY_BE_ON ? RF_GCN_MAY_BE_OFF : 0) |
           (mask & RF_GCN_MAY_BE_OFF ? RF_GCN_MAY_BE_ON : 0);
}

static uint32_t facts_of_logic(uint32_t logic, uint32_t a, uint32_t b)
{
    b = logic & RF_GCN_LOGIC_NOT_SECOND ? facts_of_inverse(b) : b;
    uint32_t result = a | b | RF_GCN_NOT_SAVED, not_in_both = a ^ b;
    switch (logic & RF_GCN_LOGIC_OPERATION) {
    case RF_GCN_LOGIC_AND:
        result &= ~(not_in_both & (RF_GCN_STRAYS | RF_GCN_MAY_BE_ON));
        break;
    case RF_GCN_LOGIC_OR:
        result &= ~(not_in_both & (RF_GCN_PARTIAL | RF_GCN_MAY_BE_OFF | RF_GCN_LEAVES_GAP));
        break;
    case RF_GCN_LOGIC_XOR:
        result |= RF_GCN_PARTIAL | RF_GCN_EITHER_BIT | RF_GCN_LEAVES_GAP;
        break;
    default:
        result = a;
    }
    return logic & RF_GCN_LOGIC_NOT_RESULT ? facts_of_inverse(result) : result;
}

/* Of logic between EXEC and a mask that leaves no gap: that mask. Otherwise null. Such a mask holds
 * the lanes that wait for an `else`, or that have left a loop. */
static const rf_gcn_operand *complement_of_exec(const rf_gcn_fact_state *s, const rf_gcn_inst *inst)
{
    for (int i = 0; i < 2 && inst->src[1].words; i++)
        if (inst->src[!i].code == RF_GCN_EXEC && inst->src[i].code < RF_GCN_SCALARS &&
            !(rf_gcn_facts_of_mask(s, inst->src[i].code) & RF_GCN_LEAVES_GAP))
            return &inst->src[i];
    return NULL;
}

/* The facts that a complement of EXEC among the sources rules out for the result. */
static uint32_t ruled_out(const rf_gcn_fact_state *s, const rf_gcn_inst *inst)
{
    const rf_gcn_operand *complement = complement_of_exec(s, inst);
    if (complement && inst->op == RF_GCN_S_OR_B64)
        return RF_GCN_MAY_BE_OFF | RF_GCN_LEAVES_GAP;
    bool is_rest =
        inst->op == RF_GCN_S_XOR_B64 || (inst->op == RF_GCN_S_ANDN2_B64 && complement == inst->src);
    return complement && is_rest ? RF_GCN_LEAVES_GAP : 0;
}

uint32_t rf_gcn_lasting_complement(const rf_gcn_fact_state *s, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    bool removes = inst->op == RF_GCN_S_XOR_B64 || inst->op == RF_GCN_S_ANDN2_B64;
    const rf_gcn_operand *complement = removes ? complement_of_exec(s, inst) : NULL;
    if (complement && (inst->op == RF_GCN_S_XOR_B64 || complement != inst->src))
        return complement->code;
    /* The second half of a saveexec has no size, and the first has kept the old EXEC. */
    return complement && !inst->size ? step[-1].inst.dst.code : RF_GCN_EXEC;
}

static uint32_t facts_of_whole_quads(const rf_gcn_fact_state *s, rf_gcn_step *step, uint32_t mask)
{
    if (!(mask & RF_GCN_MAY_BE_OFF) && s->p->shader->stage == RF_GCN_PS)
        return mask & RF_GCN_PARTIAL ? mask | RF_GCN_STRAYS : mask;
    if (s->p->shader->stage != RF_GCN_PS && mask & RF_GCN_PARTIAL)
        step->notes |= RF_GCN_SEES_LANES;
    return mask & RF_GCN_PARTIAL ? mask | RF_GCN_ANY_MASK : mask;
}

void rf_gcn_pass_mask_op(rf_gcn_fact_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t a = rf_gcn_facts_of_mask(s, inst->src[0].code), result = a;
    uint32_t b = inst->src[1].words ? rf_gcn_facts_of_mask(s, inst->src[1].code) : 0;
    bool discards = step->notes & (RF_GCN_KILLS | RF_GCN_DEMOTES);
    bool clears = inst->op == RF_GCN_S_ANDN2_B64 && inst->dst.code == inst->src[0].code &&
                  !(a & RF_GCN_NOT_SAVED);
    if (discards)
        result = (a & ~(uint32_t)RF_GCN_MAY_BE_OFF) | RF_GCN_MAY_BE_ON;
    else if (row->meaning == RF_GCN_DO_LOGIC)
        result = facts_of_logic(row->detail, a, b) &
                 ~(ruled_out(s, inst) | (clears ? RF_GCN_NOT_SAVED : 0));
    else if (row->meaning == RF_GCN_DO_SELECT)
        result = a | b | RF_GCN_NOT_SAVED;
    else if (row->meaning == RF_GCN_DO_WHOLE_QUADS)
        result = facts_of_whole_quads(s, step, a);
    rf_gcn_set_mask_facts(s, inst->dst.code, result);
    if (s->p->exact)
        return;

    bool votes = result & RF_GCN_OF_LANES && result & (RF_GCN_VARIES | RF_GCN_STRAYS);
    step->notes |= RF_GCN_MASK_OP | (result & RF_GCN_OF_LANES ? RF_GCN_ON_LANES : 0) |
                   (result & RF_GCN_MAY_BE_OFF ? 0 : RF_GCN_MASK_ON) |
                   (result & RF_GCN_MAY_BE_ON ? 0 : RF_GCN_MASK_OFF) | (votes ? RF_GCN_VOTES : 0) |
                   (clears || inst->dst.code == RF_GCN_EXEC ? RF_GCN_SKIPS_IDLE : 0);
    if (row->flags & RF_GCN_WRITES_SCC)
        s->facts[RF_GCN_SCC_REGISTER] = votes ? RF_GCN_VARIES : 0;
}

void rf_gcn_pass_exec_change(rf_gcn_fact_state *s, uint32_t before, uint32_t complement)
{
    uint32_t *facts = s->facts, now = facts[RF_GCN_EXEC];
    if ((before | now) & RF_GCN_PARTIAL) {
        for (uint32_t i = 0; now & RF_GCN_STRAYS && i < s->p->registers; i += 16)
            for (uint32_t *group = facts + i, j = 0; j < 16; j++)
                group[j] |= (group[j] & RF_GCN_NARROW) / (RF_GCN_NARROW / RF_GCN_VARIES);
        for (uint32_t i = 0; i < s->p->first_vgpr; i += 16)
            for (uint32_t *group = facts + i, j = 0; j < 16; j++)
                group[j] |= RF_GCN_STRAYS | (group[j] & RF_GCN_MAY_BE_OFF) *
                                                (RF_GCN_LEAVES_GAP / RF_GCN_MAY_BE_OFF);
        facts[complement] &= ~(uint32_t)RF_GCN_LEAVES_GAP;
    }
    rf_gcn_set_mask_facts(s, RF_GCN_EXEC,
                          (now & (RF_GCN_PARTIAL | RF_GCN_EITHER_BIT)) | RF_GCN_OF_LANES |
                              (now & RF_GCN_PARTIAL ? RF_GCN_NARROW : 0) |
                              (now & RF_GCN_MAY_BE_OFF ? RF_GCN_LEAVES_GAP : 0));
}
