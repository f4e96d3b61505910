/* Goes backward through the graph, and finds how each register's value is needed. A step whose
 * results nothing needs is dead, and needs nothing itself. */
#include "gcn/lift/bindings.h"

#include "base/bits.h"

typedef struct use_state {
    rf_gcn_program *p;
    uint8_t *uses, *written;
    const rf_gcn_step *observer;
} use_state;

/* The uses of the value that is written to a register here. */
static uint32_t take_uses(use_state *s, uint32_t reg, uint32_t views)
{
    uint32_t uses = s->uses[reg] & views;
    s->uses[reg] &= (uint8_t)~views;
    s->written[reg] = true;
    return uses;
}

static void use_numbers(use_state *s, uint32_t code, uint32_t words, uint32_t use)
{
    uint8_t *uses = s->uses + rf_gcn_register_of(s->p, code);
    for (uint32_t i = 0; i < words; i++)
        uses[i] |= (uint8_t)use;
}

static void use_mask(use_state *s, uint32_t code)
{
    if (code >= RF_GCN_SCALARS)
        return;
    if (s->p->exact)
        use_numbers(s, code, 2, RF_GCN_AS_INTEGER);
    else
        s->uses[code] |= RF_GCN_AS_MASK;
}

static void use_source(use_state *s, rf_gcn_operand source, uint32_t use)
{
    if (rf_gcn_is_register(source.code))
        use_numbers(s, source.code, source.words, use);
    else if (source.code == RF_GCN_SCC)
        s->uses[RF_GCN_SCC_REGISTER] |= RF_GCN_AS_INTEGER;
    else if (source.code == RF_GCN_VCCZ || source.code == RF_GCN_EXECZ)
        use_numbers(s, source.code == RF_GCN_VCCZ ? RF_GCN_VCC : RF_GCN_EXEC, 2, RF_GCN_AS_INTEGER);
}

/* `passed` is how the result is needed, which is also the use of a source that is only moved. */
static uint32_t use_of_source(const rf_gcn_inst *inst, uint32_t source, uint32_t passed)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t type = source < 3 ? row->src[source] : RF_GCN_U32;
    if (type == RF_GCN_F32 || inst->op == RF_GCN_EXP)
        return RF_GCN_AS_FLOAT;
    if (row->meaning < RF_GCN_DO_SWIZZLE)
        return source == RF_GCN_DATA || inst->encoding == RF_GCN_MIMG ? RF_GCN_AS_BITS
                                                                      : RF_GCN_AS_INTEGER;
    return type == RF_GCN_B32 && row->meaning != RF_GCN_DO_LOGIC ? passed | RF_GCN_AS_BITS
                                                                 : RF_GCN_AS_INTEGER;
}

static void use_sources(use_state *s, const rf_gcn_inst *inst, uint32_t passed)
{
    for (uint32_t i = 0; i < 4; i++) {
        if (!inst->src[i].words)
            continue;
        if (i >= 2 && rf_gcn_reads_mask(inst, i))
            use_mask(s, inst->src[i].code);
        else if (i < 2 || !rf_gcn_is_descriptor(inst, i))
            use_source(s, inst->src[i], use_of_source(inst, i, passed));
    }
    if (rf_gcn_row(inst)->flags & RF_GCN_READS_SCC)
        s->uses[RF_GCN_SCC_REGISTER] |= RF_GCN_AS_INTEGER;
}

/* Notes which words of dst are needed, and returns how. A mask that is needed later takes its bit
 * from the numbers, and lives on if only one half is written. */
static uint32_t take_numbers(use_state *s, rf_gcn_step *step)
{
    rf_gcn_operand dst = step->inst.dst;
    bool is_scalar = dst.code < RF_GCN_SCALARS;
    uint32_t kept = !is_scalar && !(step->notes & RF_GCN_EXEC_ON) ? UINT8_MAX
                    : dst.words > 1                               ? 0
                                                                  : RF_GCN_AS_MASK;
    uint32_t first = rf_gcn_register_of(s->p, dst.code), all = 0, numbers = 0, integers = 0,
             floats = 0, masks = 0;
    uint8_t *registers = s->uses, *written = s->written;
    for (uint32_t reg = first + dst.words; reg-- > first;) {
        uint32_t uses = registers[reg] | (registers[reg & ~1U] & RF_GCN_AS_MASK);
        registers[reg] &= (uint8_t)kept;
        written[reg] = true;
        numbers = numbers << 1 | (uses != 0);
        integers = integers << 1 | (uses & RF_GCN_AS_INTEGER);
        floats = floats << 1 | (uses & RF_GCN_AS_FLOAT) / RF_GCN_AS_FLOAT;
        masks = masks << 1 | uses / RF_GCN_AS_MASK;
        all |= uses;
    }
    step->numbers = (uint16_t)numbers;
    step->integers = (uint16_t)(s->p->shader->stage == RF_GCN_CS ? integers | ~floats : integers);
    step->masks = (uint16_t)masks;
    return (all & RF_GCN_AS_NUMBER) | (masks ? RF_GCN_AS_BITS : 0);
}

/* Whether a mask that a vector instruction writes is needed. */
static bool take_lane_mask(use_state *s, rf_gcn_step *step, uint32_t code)
{
    uint32_t uses = take_uses(s, code, UINT8_MAX) | take_uses(s, code + 1, UINT8_MAX);
    if (uses & RF_GCN_AS_NUMBER && !s->p->has_idle_ballots)
        step->notes |= RF_GCN_OBSERVES;
    return uses;
}

static void use_mask_op(use_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t scc =
        row->flags & RF_GCN_WRITES_SCC ? take_uses(s, RF_GCN_SCC_REGISTER, UINT8_MAX) : 0;
    uint32_t low = take_uses(s, inst->dst.code, UINT8_MAX);
    uint32_t high = take_uses(s, inst->dst.code + 1U, UINT8_MAX);
    bool on_lanes = step->notes & RF_GCN_ON_LANES;
    bool discards = step->notes & (RF_GCN_KILLS | RF_GCN_DEMOTES);
    bool needs_numbers = (low | high) & RF_GCN_AS_NUMBER || (scc && !on_lanes);
    bool needs_mask = low & RF_GCN_AS_MASK || (scc && on_lanes) || discards;
    if (!needs_numbers && !needs_mask)
        return;
    step->notes |=
        RF_GCN_LIVE | (needs_mask ? RF_GCN_NEEDS_MASK : 0) | (scc ? RF_GCN_NEEDS_FLAG : 0);
    if (step->notes & RF_GCN_VOTES &&
        (scc & RF_GCN_AS_NUMBER || (scc && !(step->notes & RF_GCN_SKIPS_IDLE))))
        step->notes |= RF_GCN_OBSERVES;
    step->numbers = needs_numbers ? 3 : 0;
    if (needs_numbers && row->meaning == RF_GCN_DO_MOVE && inst->src[0].code < RF_GCN_SCALARS) {
        step->numbers = (low & RF_GCN_AS_NUMBER ? 1 : 0) | (high & RF_GCN_AS_NUMBER ? 2 : 0);
        use_numbers(s, inst->src[0].code, 1, low & RF_GCN_AS_NUMBER);
        use_numbers(s, inst->src[0].code + 1U, 1, high & RF_GCN_AS_NUMBER);
    } else if (needs_numbers) {
        use_sources(s, inst, RF_GCN_AS_INTEGER);
    }
    if (!needs_mask || (step->notes & (RF_GCN_MASK_ON | RF_GCN_MASK_OFF) && !discards))
        return;
    for (int i = 0; i < 2 && inst->src[i].words; i++)
        use_mask(s, inst->src[i].code);
    if (row->flags & RF_GCN_READS_SCC)
        s->uses[RF_GCN_SCC_REGISTER] |= RF_GCN_AS_INTEGER;
}

static void use_branch(use_state *s, rf_gcn_step *step)
{
    uint32_t condition = rf_gcn_row(&step->inst)->detail;
    if (condition >= RF_GCN_IF_EXECZ && (s->p->exact || step->notes & RF_GCN_DIVERGES))
        use_mask(s, RF_GCN_EXEC);
    else if (condition >= RF_GCN_IF_EXECZ || condition == RF_GCN_ALWAYS)
        return;
    else if (condition <= RF_GCN_IF_SCC1)
        s->uses[RF_GCN_SCC_REGISTER] |= RF_GCN_AS_MASK;
    else if (step->notes & RF_GCN_ON_LANES)
        use_mask(s, RF_GCN_VCC);
    else
        use_numbers(s, RF_GCN_VCC, 2, RF_GCN_AS_INTEGER);
}

static void use_control(use_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    step->notes |= meaning == RF_GCN_DO_NOTHING ? 0 : RF_GCN_LIVE;
    take_numbers(s, step);
    if (meaning == RF_GCN_DO_BRANCH)
        use_branch(s, step);
    else if (step->notes & RF_GCN_BY_TABLE)
        s->uses[RF_GCN_JUMP_INDEX] |= RF_GCN_AS_INTEGER;
    else if (meaning == RF_GCN_DO_MESSAGE)
        s->uses[RF_GCN_M0] |= RF_GCN_AS_INTEGER;
    else if (meaning == RF_GCN_DO_GET_REGISTER && s->p->needs_expansion)
        use_numbers(s, RF_GCN_STACK_TOP, 2, RF_GCN_AS_INTEGER);
    else if (meaning == RF_GCN_DO_SET_REGISTER)
        use_sources(s, inst, 0);
    if (meaning == RF_GCN_DO_MESSAGE)
        use_mask(s, RF_GCN_EXEC);
}

static void use_computed_descriptor(use_state *s, const rf_gcn_step *step)
{
    use_numbers(s, step->inst.src[RF_GCN_RESOURCE].code, rf_gcn_computed_words(step),
                RF_GCN_AS_INTEGER);
}

static void use_scalar(use_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t uses = take_numbers(s, step);
    if ((step->notes & RF_GCN_KEEPS_INDEX && take_uses(s, RF_GCN_JUMP_INDEX, UINT8_MAX)) ||
        rf_gcn_is_picker(s->p, step))
        step->numbers = 1;
    if (rf_gcn_row(inst)->flags & RF_GCN_WRITES_SCC && take_uses(s, RF_GCN_SCC_REGISTER, UINT8_MAX))
        step->notes |= RF_GCN_NEEDS_FLAG;
    if (!step->numbers && !(step->notes & RF_GCN_NEEDS_FLAG))
        return;
    step->notes |= RF_GCN_LIVE;
    if (!(step->notes & RF_GCN_FIXED))
        use_sources(s, inst, uses);
    use_computed_descriptor(s, step);
}

static bool has_effect(const rf_gcn_inst *inst)
{
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    return meaning < RF_GCN_DO_SWIZZLE &&
           (!inst->dst.words || meaning == RF_GCN_DO_CONSOLE ||
            (meaning >= RF_GCN_DO_ATOMIC && meaning <= RF_GCN_DO_ORDERED_COUNT));
}

static void use_per_lane(use_state *s, rf_gcn_step *step)
{
    rf_gcn_inst *inst = &step->inst;
    uint32_t uses = 0;

    if (inst->sdst.words && take_lane_mask(s, step, inst->sdst.code))
        step->notes |= RF_GCN_NEEDS_FLAG;
    if (rf_gcn_row(inst)->dst != RF_GCN_MASK)
        uses = take_numbers(s, step);
    else if (take_lane_mask(s, step, inst->dst.code))
        step->notes |= RF_GCN_NEEDS_MASK;
    if (!uses && !(step->notes & (RF_GCN_NEEDS_FLAG | RF_GCN_NEEDS_MASK)) && !has_effect(inst))
        return;
    step->notes |= RF_GCN_LIVE;
    if (s->p->exact || !(step->notes & RF_GCN_EXEC_ON))
        use_mask(s, RF_GCN_EXEC);
    if (inst->encoding >= RF_GCN_VINTRP) {
        if (inst->encoding == RF_GCN_VINTRP && !s->p->has_own_weights)
            return;
        if (rf_gcn_can_be_attribute(s->p, step)) {
            step->is_attribute = true;
            return;
        }
        if (inst->encoding == RF_GCN_MIMG)
            inst->src[RF_GCN_ADDRESS].words = rf_gcn_image_shape_of(s->p, step).address_words;
        if (inst->bits & (RF_GCN_GDS | RF_GCN_TO_LDS) || rf_gcn_counts_lanes(inst))
            s->uses[RF_GCN_M0] |= RF_GCN_AS_INTEGER;
        use_computed_descriptor(s, step);
    }
    use_sources(s, inst, uses);
}

static inline void use_plain(use_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t notes = step->notes, dst = inst->dst.code - RF_GCN_VGPR0 + s->p->first_vgpr;
    uint32_t passed = s->uses[dst];
    if (!passed)
        return;
    take_uses(s, dst, notes & RF_GCN_EXEC_ON ? UINT8_MAX : 0);
    step->notes = notes | RF_GCN_LIVE;
    step->numbers = 1;
    if (s->p->exact || !(notes & RF_GCN_EXEC_ON))
        use_mask(s, RF_GCN_EXEC);
    uint8_t *uses = s->uses,
            use = (uint8_t)(step->value | (step->value == RF_GCN_AS_BITS ? passed : 0));
    uses[step->reads[0]] |= use;
    uses[step->reads[1]] |= use;
    uses[step->reads[2]] |= use;
}

static void use_spill(use_state *s, rf_gcn_step *step)
{
    uint32_t code = step->inst.src[0].code;
    uint32_t uses = take_uses(s, step->value, UINT8_MAX);
    step->numbers = (uses & RF_GCN_AS_NUMBER) != 0;
    step->notes |= (uses ? RF_GCN_LIVE : 0) | (uses & RF_GCN_AS_MASK ? RF_GCN_NEEDS_MASK : 0);
    use_source(s, step->inst.src[0], uses & RF_GCN_AS_NUMBER);
    if (uses & RF_GCN_AS_MASK && code < RF_GCN_SCALARS && code % 2 == 0)
        use_mask(s, code);
    else if (uses & RF_GCN_AS_MASK)
        step->notes |= RF_GCN_OBSERVES;
}

static void use_reload(use_state *s, rf_gcn_step *step)
{
    uint32_t uses = take_uses(s, step->inst.dst.code, UINT8_MAX);
    step->numbers = (uses & RF_GCN_AS_NUMBER) != 0;
    step->notes |= (uses ? RF_GCN_LIVE : 0) | (uses & RF_GCN_AS_MASK ? RF_GCN_NEEDS_MASK : 0);
    s->uses[step->value] |= (uint8_t)uses;
}

static void use_lane_move(use_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    bool in_slot = step->notes & RF_GCN_IN_SLOT;
    if (inst->op != RF_GCN_V_WRITELANE_B32) {
        (in_slot ? use_reload : use_scalar)(s, step);
        if (inst->op == RF_GCN_V_READFIRSTLANE_B32 && s->p->exact && step->notes & RF_GCN_LIVE)
            use_mask(s, RF_GCN_EXEC);
        return;
    }
    if (in_slot)
        use_spill(s, step);
    uint32_t reg = rf_gcn_register_of(s->p, inst->dst.code);
    if (s->uses[reg] && (s->p->exact || !in_slot)) {
        step->notes |= RF_GCN_LIVE | RF_GCN_NEEDS_FLAG;
        s->written[reg] = true;
        use_sources(s, inst, 0);
    }
}

static void use_relative_move(use_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t detail = rf_gcn_row(inst)->detail, uses = 0;
    uint32_t first = rf_gcn_register_of(s->p, inst->dst.code);
    if (!(detail & 2))
        uses = take_numbers(s, step);
    for (uint32_t i = 0; detail & 2 && i < rf_gcn_reach(s->p, step, inst->dst.code); i++) {
        uses |= s->uses[first + i] & RF_GCN_AS_NUMBER;
        s->written[first + i] = true;
    }
    if (!uses)
        return;
    step->notes |= RF_GCN_LIVE;
    s->uses[RF_GCN_M0] |= RF_GCN_AS_INTEGER;
    if (detail & 1)
        use_numbers(s, inst->src[0].code, rf_gcn_reach(s->p, step, inst->src[0].code), uses);
    else
        use_source(s, inst->src[0], uses);
    if (rf_gcn_is_vector(inst->encoding) && !(step->notes & RF_GCN_EXEC_ON))
        use_mask(s, RF_GCN_EXEC);
}

static RF_RARE void use_step(use_state *s, rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t meaning = rf_gcn_row(inst)->meaning;
    step->notes &= ~(uint32_t)RF_GCN_USE_NOTES;
    step->numbers = step->integers = step->masks = 0;
    if (meaning == RF_GCN_DO_MOVE_RELATIVE)
        use_relative_move(s, step);
    else if (rf_gcn_is_per_lane(inst))
        use_per_lane(s, step);
    else if (rf_gcn_is_vector(inst->encoding))
        use_lane_move(s, step);
    else if (step->notes & RF_GCN_MASK_OP)
        use_mask_op(s, step);
    else if (meaning < RF_GCN_DO_SCALAR_LOAD)
        use_control(s, step);
    else
        use_scalar(s, step);
    if (step->notes & RF_GCN_LIVE && step->notes & RF_GCN_SEES_LANES)
        step->notes |= RF_GCN_OBSERVES;
    if (step->notes & RF_GCN_OBSERVES)
        s->observer = step;
}

static void add_uses(uint8_t *uses, const uint8_t *more, uint32_t count)
{
    for (uint32_t reg = 0; reg < count; reg += sizeof(uint64_t)) {
        uint64_t group[2];
        memcpy(&group[0], uses + reg, sizeof *group);
        memcpy(&group[1], more + reg, sizeof *group);
        group[0] |= group[1];
        memcpy(uses + reg, group, sizeof *group);
    }
}

/* A number that is set under a divergent branch is undefined where that was skipped, so its
 * register may still hold an old mask. That is no ballot. */
static void forget_skipped_numbers(use_state *s, const rf_gcn_block *block)
{
    const rf_gcn_block *past = &s->p->blocks.at[block->successors[0]];
    for (uint32_t half = 0; half < 2 && past->predecessors > 1; half++)
        for (uint64_t masks = block->lane_masks[half]; masks; masks &= masks - 1) {
            uint32_t reg = 64 * half + rf_lowest_one(masks);
            if (past->facts[reg] & RF_GCN_OF_NUMBERS)
                s->uses[reg] &= (uint8_t)~RF_GCN_AS_NUMBER;
        }
}

/* Returns whether the uses at the block's start have changed. */
static bool use_block(use_state *s, rf_gcn_block *block)
{
    rf_gcn_program *p = s->p;
    memset(s->uses, 0, p->registers);
    for (uint32_t i = 0; i < block->count; i++) {
        const uint8_t *later = p->blocks.at[block->successors[i]].uses;
        add_uses(s->uses, later, p->registers);
        if (!i)
            forget_skipped_numbers(s, block);
    }
    s->written = block->written;
    for (rf_gcn_step *step = p->steps.at + block->end, *first = p->steps.at + block->first;
         step > first;) {
        if (((--step)->notes & (RF_GCN_PLAIN | RF_GCN_SEES_LANES)) == RF_GCN_PLAIN)
            use_plain(s, step);
        else
            use_step(s, step);
    }
    s->uses[RF_GCN_NOWHERE] = 0;
    bool changed = memcmp(block->uses, s->uses, p->registers) != 0;
    memcpy(block->uses, s->uses, p->registers);
    return changed;
}

static bool is_out_of_date(const rf_gcn_program *p, const rf_gcn_block *block)
{
    for (uint32_t i = 0; i < block->count; i++)
        if (p->blocks.at[block->successors[i]].changed >= block->visited)
            return true;
    return !block->visited;
}

const rf_gcn_step *rf_gcn_find_uses(rf_gcn_program *p)
{
    use_state s = {p, RF_NEW_RAW(p->arena, uint8_t, p->registers)};
    RF_EACH(rf_gcn_block, block, p->blocks) {
        block->uses = RF_NEW(p->arena, uint8_t, 2 * (size_t)p->registers);
        block->written = block->uses + p->registers;
        block->visited = block->changed = 0;
    }
    uint32_t time = 0;
    for (bool again = true; again;) {
        again = false;
        for (uint32_t i = p->blocks.count; i; i--) {
            rf_gcn_block *block = &p->blocks.at[i - 1];
            if (!is_out_of_date(p, block))
                continue;
            block->visited = ++time;
            if (use_block(&s, block)) {
                block->changed = time;
                again = p->has_loops;
            }
        }
    }
    const uint8_t *at_start = p->blocks.at->uses;
    bool counts_exec = (at_start[RF_GCN_EXEC] | at_start[RF_GCN_EXEC_HI]) & RF_GCN_AS_NUMBER;
    return counts_exec && !p->has_idle_ballots && !s.observer ? p->steps.at : s.observer;
}
