/* Follows a lone lane along the paths that it can take, for a shader that the facts make too little
 * of. Compilers steer control flow by flags, and leave registers undefined where a flag says that
 * nothing will read them:
 *
 *     s_mov_b64 s[0:1], 0          s2 still holds half of an old mask here,
 *     s_cbranch_scc1 meet
 *     s_mov_b32 s2, 7
 *     s_mov_b64 s[0:1], -1
 *   meet:
 *     s_and_b64 vcc, exec, s[0:1]
 *     s_cbranch_vccz past
 *     v_add_i32 v0, vcc, s2, v0    but never here, though the facts cannot tell.
 *
 * So each block keeps several cases apart. A case has a byte for each register: the lane's bit of a
 * mask, and whether the number may be part of a ballot. The results are the edges that no lane
 * takes, the masks that are constant, and whether any ballot is more than copied. */
#include "gcn/lift/facts.h"

enum { BIT_OFF = 1, BIT_ON = 2, BIT_EITHER = 3, IS_BALLOT = 4 };

/* Work is counted in instructions, and a shader that needs more is left as it was. */
enum { MOST_CASES = 32, WORK_PER_STEP = 256 };

typedef struct lane_case {
    struct lane_case *next;
    bool is_pending;
    uint8_t registers[];
} lane_case;

typedef struct path_state {
    rf_gcn_program *p;
    lane_case **at_block, *spare;
    uint8_t *seen;  /* For each step: the bits of its mask, or else of EXEC. */
    uint8_t *taken; /* For each block: a bit for each of its two edges. */
    int64_t work_left;
    bool reads_ballot;
} path_state;

static lane_case *copy_case(path_state *s, const lane_case *from, lane_case *next)
{
    lane_case *copy = s->spare;
    if (copy)
        s->spare = copy->next;
    else
        copy = (lane_case *)RF_NEW_RAW(s->p->arena, uint64_t, 2 + s->p->registers / 8);
    memcpy(copy->registers, from->registers, s->p->registers);
    copy->next = next;
    copy->is_pending = true;
    s->work_left -= s->p->registers / 128;
    return copy;
}

static void drop_case(path_state *s, lane_case **link)
{
    lane_case *dropped = *link;
    *link = dropped->next;
    dropped->next = s->spare;
    s->spare = dropped;
}

/* How much two cases would lose by becoming one. Below 2 that is nothing. Groups of 16 are for the
 * C compiler to vectorise. */
static uint32_t distance_between(const path_state *s, const uint8_t *a, const uint8_t *b)
{
    uint8_t differing[16] = {0}, only_a[16] = {0}, only_b[16] = {0}, lacks_a = 0, lacks_b = 0;
    for (size_t group = 0; group < s->p->registers; group += 16)
        for (size_t i = 0; i < 16; i++) {
            differing[i] += a[group + i] != b[group + i];
            only_a[i] |= a[group + i] & ~b[group + i];
            only_b[i] |= b[group + i] & ~a[group + i];
        }
    uint32_t distance = (a[RF_GCN_EXEC] ^ b[RF_GCN_EXEC]) & BIT_EITHER ? UINT16_MAX : 0;
    for (size_t i = 0; i < 16; i++) {
        distance += differing[i];
        lacks_a |= only_b[i];
        lacks_b |= only_a[i];
    }
    return lacks_a && lacks_b ? distance : 0;
}

/* Returns whether `to` has learnt something. */
static bool merge_case(const path_state *s, uint8_t *restrict to, const uint8_t *restrict from)
{
    uint8_t learnt = 0;
    for (size_t group = 0; group < s->p->registers; group += 16)
        for (size_t i = 0; i < 16; i++) {
            learnt |= from[group + i] & ~to[group + i];
            to[group + i] |= from[group + i];
        }
    return learnt;
}

/* Returns whether the list has learnt something. */
static bool add_case(path_state *s, lane_case **list, const lane_case *arriving)
{
    lane_case *nearest = NULL;
    uint32_t least = UINT32_MAX, count = 0;
    for (lane_case *known = *list; known && least; known = known->next, count++) {
        uint32_t distance = distance_between(s, known->registers, arriving->registers);
        nearest = distance < least ? known : nearest;
        least = RF_MIN(least, distance);
    }
    s->work_left -= count;
    if (!nearest || (least > 1 && count < MOST_CASES)) {
        *list = copy_case(s, arriving, *list);
        return true;
    }
    bool learnt = merge_case(s, nearest->registers, arriving->registers);
    nearest->is_pending |= learnt;
    return learnt;
}

static uint32_t bit_of_mask(const uint8_t *registers, uint32_t code)
{
    if (code < RF_GCN_SCALARS)
        return registers[code] & BIT_EITHER;
    return code == RF_GCN_ZERO ? BIT_OFF : code == RF_GCN_MINUS_ONE ? BIT_ON : BIT_EITHER;
}

static void assume_bit(uint8_t *registers, uint32_t reg, uint32_t bit)
{
    registers[reg] = (uint8_t)((registers[reg] & IS_BALLOT) | bit);
}

static uint32_t inverse_bit(uint32_t bit)
{
    return bit == BIT_EITHER ? bit : bit ^ BIT_EITHER;
}

static uint32_t bit_of_logic(uint32_t logic, uint32_t a, uint32_t b)
{
    uint32_t result = a;
    b = logic & RF_GCN_LOGIC_NOT_SECOND ? inverse_bit(b) : b;
    if ((logic & RF_GCN_LOGIC_OPERATION) == RF_GCN_LOGIC_AND)
        result = (a & b & BIT_ON) | ((a | b) & BIT_OFF);
    else if ((logic & RF_GCN_LOGIC_OPERATION) == RF_GCN_LOGIC_OR)
        result = ((a | b) & BIT_ON) | (a & b & BIT_OFF);
    else if ((logic & RF_GCN_LOGIC_OPERATION) == RF_GCN_LOGIC_XOR)
        result = (a & b ? BIT_OFF : 0) | (a & inverse_bit(b) ? BIT_ON : 0);
    return logic & RF_GCN_LOGIC_NOT_RESULT ? inverse_bit(result) : result;
}

static uint32_t bit_of_mask_op(const uint8_t *registers, const rf_gcn_step *step)
{
    const rf_gcn_opcode *row = rf_gcn_row(&step->inst);
    uint32_t a = bit_of_mask(registers, step->inst.src[0].code);
    uint32_t b = bit_of_mask(registers, step->inst.src[1].code);
    uint32_t scc = registers[RF_GCN_SCC_REGISTER];
    if (step->notes & (RF_GCN_MASK_ON | RF_GCN_MASK_OFF))
        return step->notes & RF_GCN_MASK_ON ? BIT_ON : BIT_OFF;
    if (row->meaning == RF_GCN_DO_LOGIC)
        return bit_of_logic(row->detail, a, b);
    if (row->meaning == RF_GCN_DO_SELECT)
        return (scc & BIT_ON ? a : 0) | (scc & BIT_OFF ? b : 0);
    return row->meaning == RF_GCN_DO_WHOLE_QUADS ? a | BIT_ON : a;
}

/* The one unknown on which a mask operation's result hangs, or RF_GCN_NOWHERE. */
static uint32_t deciding_register(const uint8_t *registers, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t deciding = RF_GCN_NOWHERE, unknowns = 0;
    if (!(step->notes & RF_GCN_NEEDS_MASK) || bit_of_mask_op(registers, step) != BIT_EITHER)
        return RF_GCN_NOWHERE;
    for (int i = 0; i < 2 && inst->src[i].words; i++)
        if (inst->src[i].code < RF_GCN_SCALARS &&
            bit_of_mask(registers, inst->src[i].code) == BIT_EITHER) {
            deciding = inst->src[i].code;
            unknowns++;
        }
    if (!unknowns && rf_gcn_row(inst)->flags & RF_GCN_READS_SCC &&
        registers[RF_GCN_SCC_REGISTER] == BIT_EITHER)
        return RF_GCN_SCC_REGISTER;
    return unknowns == 1 ? deciding : RF_GCN_NOWHERE;
}

static uint32_t ballot_in(const path_state *s, const uint8_t *registers, uint32_t code,
                          uint32_t words)
{
    uint32_t found = code == RF_GCN_VCCZ || code == RF_GCN_EXECZ ? IS_BALLOT : 0;
    for (uint32_t i = 0; rf_gcn_is_register(code) && i < words; i++)
        found |= registers[rf_gcn_register_of(s->p, code + i)];
    return found & IS_BALLOT;
}

/* Of a move, a select or logic: whether this word of the result may come from a ballot. */
static uint32_t ballot_passed_on(const path_state *s, const uint8_t *registers,
                                 const rf_gcn_inst *inst, uint32_t word)
{
    uint32_t meaning = rf_gcn_row(inst)->meaning, picked = BIT_EITHER, found = 0;
    if (meaning == RF_GCN_DO_LANE_SELECT)
        picked = bit_of_mask(registers, inst->src[2].code);
    else if (meaning == RF_GCN_DO_SELECT)
        picked = inverse_bit(registers[RF_GCN_SCC_REGISTER]);
    for (uint32_t i = 0; i < 2; i++) {
        uint32_t code = inst->src[i].code;
        if (picked >> i & 1 && inst->src[i].words)
            found |= ballot_in(s, registers, rf_gcn_is_register(code) ? code + word : code, 1);
    }
    return found;
}

static uint32_t follow_mask_logic(path_state *s, uint8_t *registers, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t bit = bit_of_mask_op(registers, step);
    uint32_t low = ballot_passed_on(s, registers, inst, 0);
    uint32_t high = ballot_passed_on(s, registers, inst, 1);
    bool on_lanes = step->notes & RF_GCN_ON_LANES;
    registers[inst->dst.code] = (uint8_t)(bit | low);
    registers[inst->dst.code + 1] = (uint8_t)(BIT_EITHER | high);
    if (rf_gcn_row(inst)->flags & RF_GCN_WRITES_SCC)
        registers[RF_GCN_SCC_REGISTER] = (uint8_t)(on_lanes ? bit : BIT_EITHER);
    s->reads_ballot |= step->notes & RF_GCN_NEEDS_FLAG && !on_lanes && low | high;
    return bit;
}

static bool computes_from_ballot(const path_state *s, const uint8_t *registers,
                                 const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t found = 0;
    for (uint32_t i = 0; i < 4; i++)
        if (inst->src[i].words && !rf_gcn_reads_mask(inst, i))
            found |= ballot_in(s, registers, inst->src[i].code, inst->src[i].words);
    if (row->meaning == RF_GCN_DO_MOVE_RELATIVE && row->detail & 1)
        found |=
            ballot_in(s, registers, inst->src[0].code, rf_gcn_reach(s->p, step, inst->src[0].code));
    if ((inst->op == RF_GCN_S_CBRANCH_VCCZ || inst->op == RF_GCN_S_CBRANCH_VCCNZ) &&
        !(step->notes & RF_GCN_ON_LANES))
        found |= ballot_in(s, registers, RF_GCN_VCC, 2);
    return found;
}

/* Words that may be left as they were are not `replaced`. */
static void write_numbers(const path_state *s, uint8_t *registers, rf_gcn_operand dst,
                          uint32_t ballot, bool replaced)
{
    for (uint32_t code = dst.code; code < dst.code + dst.words; code++) {
        uint8_t *reg = registers + rf_gcn_register_of(s->p, code);
        *reg = (uint8_t)((replaced ? 0 : *reg) | BIT_EITHER | ballot);
        if (code < RF_GCN_SCALARS)
            registers[code & ~1U] |= BIT_EITHER;
    }
}

static void write_comparison(uint8_t *registers, uint32_t code, uint32_t exec)
{
    registers[code] = (uint8_t)(exec | BIT_OFF | IS_BALLOT);
    registers[code + 1] = BIT_EITHER | IS_BALLOT;
}

static uint32_t follow_numbers(path_state *s, uint8_t *registers, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    bool is_masked = rf_gcn_is_per_lane(inst) && !(step->notes & RF_GCN_EXEC_ON);
    /* A number that becomes half of a mask is more than copied. */
    bool copies = row->dst == RF_GCN_B32 && !step->masks && !(step->notes & RF_GCN_KEEPS_INDEX) &&
                  row->meaning >= RF_GCN_DO_MOVE && row->meaning <= RF_GCN_DO_LANE_SELECT;
    bool scatters = row->meaning == RF_GCN_DO_MOVE_RELATIVE && row->detail & 2;
    uint32_t exec = is_masked ? bit_of_mask(registers, RF_GCN_EXEC) : BIT_ON;
    uint32_t ballot = copies ? ballot_passed_on(s, registers, inst, 0) : 0;
    rf_gcn_operand dst = inst->dst;
    if (!copies && exec != BIT_OFF && step->notes & RF_GCN_LIVE)
        s->reads_ballot |= computes_from_ballot(s, registers, step);
    if (scatters)
        dst.words = (uint16_t)rf_gcn_reach(s->p, step, dst.code);
    if (row->dst == RF_GCN_MASK)
        write_comparison(registers, dst.code, exec);
    else if (exec != BIT_OFF)
        write_numbers(s, registers, dst, ballot, exec == BIT_ON && !scatters);
    if (inst->sdst.words)
        write_comparison(registers, inst->sdst.code, exec);
    if (row->flags & RF_GCN_WRITES_SCC)
        registers[RF_GCN_SCC_REGISTER] = BIT_EITHER;
    return exec;
}

/* A mask travels with its first half. */
static void follow_spill(const path_state *s, uint8_t *registers, const rf_gcn_step *step)
{
    uint32_t code = step->inst.src[0].code;
    if (step->inst.op == RF_GCN_V_READLANE_B32)
        registers[step->inst.dst.code] = registers[step->value];
    else
        registers[step->value] =
            (uint8_t)(bit_of_mask(registers, code < RF_GCN_SCALARS ? code : RF_GCN_LITERAL) |
                      ballot_in(s, registers, code, 1));
}

static void follow_case(path_state *s, uint8_t *registers, const rf_gcn_step *step)
{
    uint8_t *seen = &s->seen[step - s->p->steps.at];
    if (step->notes & RF_GCN_IN_SLOT)
        follow_spill(s, registers, step);
    else if (step->notes & RF_GCN_MASK_OP)
        *seen |= (uint8_t)follow_mask_logic(s, registers, step);
    else
        *seen |= (uint8_t)follow_numbers(s, registers, step);
    s->reads_ballot |= (registers[RF_GCN_M0] & IS_BALLOT) != 0; /* It is read without a name. */
    s->work_left--;
}

/* Splits each case that would leave the step's result open, and follows the step. Where cases have
 * grown many, near ones are joined. */
static lane_case *split_cases(path_state *s, lane_case *cases, const rf_gcn_step *step)
{
    uint32_t count = 0;
    for (lane_case *one = cases; one; one = one->next, count++) {
        uint32_t reg = deciding_register(one->registers, step);
        if (reg != RF_GCN_NOWHERE) {
            one->next = copy_case(s, one, one->next);
            assume_bit(one->registers, reg, BIT_OFF);
            assume_bit(one->next->registers, reg, BIT_ON);
        }
        follow_case(s, one->registers, step);
    }
    if (count <= 2 * MOST_CASES)
        return cases;
    lane_case *joined = NULL;
    for (; cases; drop_case(s, &cases))
        add_case(s, &joined, cases);
    return joined;
}

/* The register that a block's last step tests, or RF_GCN_NOWHERE. `*jumps` is the bit with which it
 * takes the first edge. */
static uint32_t tested_register(const rf_gcn_program *p, const rf_gcn_block *block, uint32_t *jumps)
{
    static const uint8_t registers[] = {RF_GCN_SCC_REGISTER, RF_GCN_VCC, RF_GCN_EXEC};
    const rf_gcn_step *last = &p->steps.at[block->count == 2 ? block->end - 1 : 0];
    if (block->count != 2 || last->notes & (RF_GCN_BY_TABLE | RF_GCN_QUAD_WIDE))
        return RF_GCN_NOWHERE;
    uint32_t condition = rf_gcn_row(&last->inst)->detail - RF_GCN_IF_SCC0;
    uint32_t reg = registers[condition / 2];
    *jumps = condition % 2 ? BIT_ON : BIT_OFF;
    return reg == RF_GCN_VCC && !(last->notes & RF_GCN_ON_LANES) ? RF_GCN_NOWHERE : reg;
}

static uint32_t bit_of_facts(uint32_t facts)
{
    return (facts & RF_GCN_MAY_BE_ON ? BIT_ON : 0) | (facts & RF_GCN_MAY_BE_OFF ? BIT_OFF : 0);
}

/* Cases that differ only in what the block does not need become equal. */
static void forget_unneeded(const rf_gcn_program *p, uint8_t *restrict registers,
                            const rf_gcn_block *block)
{
    uint32_t exec = bit_of_mask(registers, RF_GCN_EXEC), scc = registers[RF_GCN_SCC_REGISTER];
    const uint8_t *restrict uses = block->uses;
    for (size_t group = 0; group < p->registers; group += 16)
        for (size_t i = 0; i < 16; i++) {
            registers[group + i] |= uses[group + i] & RF_GCN_AS_MASK ? 0 : BIT_EITHER;
            registers[group + i] &= uses[group + i] & RF_GCN_AS_NUMBER ? UINT8_MAX : BIT_EITHER;
        }
    assume_bit(registers, RF_GCN_EXEC,
               exec == BIT_EITHER ? bit_of_facts(block->facts[RF_GCN_EXEC]) : exec);
    registers[RF_GCN_SCC_REGISTER] = (uint8_t)(block->uses[RF_GCN_SCC_REGISTER] ? scc : BIT_EITHER);
}

static bool leave_with_case(path_state *s, uint32_t index, const lane_case *leaving)
{
    const rf_gcn_block *block = &s->p->blocks.at[index];
    uint32_t bit = BIT_EITHER, reg = tested_register(s->p, block, &bit);
    bool again = false;
    for (uint32_t edge = 0; edge < block->count; edge++, bit = inverse_bit(bit)) {
        if (reg != RF_GCN_NOWHERE && !(leaving->registers[reg] & bit))
            continue;
        uint32_t next = block->successors[edge];
        lane_case *arriving = copy_case(s, leaving, NULL);
        assume_bit(arriving->registers, reg, bit);
        forget_unneeded(s->p, arriving->registers, &s->p->blocks.at[next]);
        again |= add_case(s, &s->at_block[next], arriving) && next <= index;
        drop_case(s, &arriving);
        s->taken[index] |= (uint8_t)(edge ? 2 : 1);
    }
    return again;
}

/* Returns whether an earlier block must be followed again. */
static bool follow_block(path_state *s, uint32_t index)
{
    const rf_gcn_block *block = &s->p->blocks.at[index];
    lane_case *cases = NULL;
    for (lane_case *known = s->at_block[index]; known; known = known->next) {
        cases = known->is_pending ? copy_case(s, known, cases) : cases;
        known->is_pending = false;
    }
    for (uint32_t i = block->first; cases && i < block->end; i++) {
        const rf_gcn_step *step = &s->p->steps.at[i];
        if (step->notes & RF_GCN_MASK_OP)
            cases = split_cases(s, cases, step);
        else
            for (lane_case *one = cases; one; one = one->next)
                follow_case(s, one->registers, step);
    }
    bool again = false;
    for (; cases; drop_case(s, &cases))
        again |= leave_with_case(s, index, cases);
    return again;
}

static void note_constant_bits(const path_state *s, uint32_t index)
{
    rf_gcn_block *block = &s->p->blocks.at[index];
    for (uint32_t i = block->first; i < block->end; i++) {
        rf_gcn_step *step = &s->p->steps.at[i];
        if (step->notes & RF_GCN_MASK_OP && s->seen[i] != BIT_EITHER)
            step->notes |= s->seen[i] == BIT_ON ? RF_GCN_MASK_ON : RF_GCN_MASK_OFF;
        else if (rf_gcn_is_per_lane(&step->inst) && s->seen[i] == BIT_ON)
            step->notes |= RF_GCN_EXEC_ON;
    }
    for (uint32_t reg = 0; block->facts && reg < s->p->first_vgpr; reg++) {
        uint32_t bits = 0;
        for (const lane_case *known = s->at_block[index]; known; known = known->next)
            bits |= known->registers[reg];
        if (bits % IS_BALLOT != BIT_EITHER)
            block->facts[reg] = (block->facts[reg] & ~(uint32_t)RF_GCN_EITHER_BIT) |
                                (bits & BIT_ON ? RF_GCN_MAY_BE_ON : RF_GCN_MAY_BE_OFF);
    }
}

static void apply_findings(const path_state *s)
{
    rf_gcn_program *p = s->p;
    for (uint32_t i = 0; i < p->blocks.count; i++) {
        rf_gcn_block *block = &p->blocks.at[i];
        if (!s->at_block[i]) {
            block->facts = NULL;
            continue;
        }
        note_constant_bits(s, i);
        if (block->count == 2 && s->taken[i] != 3) {
            block->successors += s->taken[i] == 2;
            block->count = 1;
        }
    }
    rf_gcn_remove_unreached_blocks(p);
    p->has_idle_ballots = !s->reads_ballot;
}

void rf_gcn_follow_lane_paths(rf_gcn_program *p)
{
    path_state s = {p, RF_NEW(p->arena, lane_case *, p->blocks.count),
                    .seen = RF_NEW(p->arena, uint8_t, p->steps.count),
                    RF_NEW(p->arena, uint8_t, p->blocks.count),
                    (int64_t)WORK_PER_STEP * p->steps.count};
    lane_case *first = (lane_case *)RF_NEW(p->arena, uint64_t, 2 + p->registers / 8);
    memset(first->registers, BIT_EITHER, p->registers);
    write_comparison(first->registers, RF_GCN_EXEC, BIT_ON);
    assume_bit(first->registers, RF_GCN_EXEC, BIT_ON);
    add_case(&s, s.at_block, first);
    for (bool again = true; again && s.work_left > 0; s.work_left -= p->blocks.count) {
        again = false;
        for (uint32_t i = 0; i < p->blocks.count && s.work_left > 0; i++)
            again |= follow_block(&s, i);
    }
    if (s.work_left > 0)
        apply_findings(&s);
}
