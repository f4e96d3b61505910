/* Decodes a shader into steps. A subroutine, such as the fetch shader, goes in line at each call.
 *
 * The target of a computed jump is guessed by tracing the code in the order in which it lies. The
 * facts check the guess later, on the true graph. If a table's index has no bound, the code is
 * decoded again with the bounds that comparisons give. Bytes that do not decode become an invalid
 * step, which is an error only if it can be reached. */
#include "gcn/lift/program.h"

enum {
    MOST_CALL_DEPTH = 8,
    MOST_SUBROUTINE_BYTES = 4096, /* Of one outside the shader's own code. */
    MOST_TABLE_ENTRIES = 1024,
    MOST_SPILL_BANKS = 8,
    MOST_IMAGE_ADDRESS_WORDS = 13,
    AFTER_ROUTINE = 1 /* As a target's offset. */
};

typedef struct program_decoder {
    rf_gcn_program *p;
    rf_gcn_origin guesses[RF_GCN_SCALARS];
    uint32_t guessed; /* The steps that the guesses have seen. */
    uint32_t decoded, spill_banks;
    bool has_unbounded_jump, states_bounds;
    uint8_t *buffers[MOST_CALL_DEPTH]; /* For the code of the subroutines being decoded. */
} program_decoder;

typedef struct gcn_routine {
    rf_gcn_bytes code;
    uint64_t address;
    uint32_t return_address, call_place, depth;
    uint32_t furthest; /* Target so far. */
    rf_words step_at;  /* For each word: 1 + the step that starts there, or zero. */
    rf_words jumps;    /* Steps whose targets are still offsets. */
} gcn_routine;

/* The step after the last, whose instruction is still to be filled in. */
static rf_gcn_inst *next_instruction(rf_gcn_program *p)
{
    RF_RESERVE(p->arena, p->steps, 1);
    return &p->steps.at[p->steps.count].inst;
}

static rf_gcn_step *accept_step(rf_gcn_program *p, const gcn_routine *routine)
{
    rf_gcn_step *step = &p->steps.at[p->steps.count++];
    memset(&step->place, 0, sizeof *step - offsetof(rf_gcn_step, place));
    step->place = routine->depth ? routine->call_place : step->inst.offset;
    step->notes = routine->depth ? RF_GCN_IN_SUBROUTINE : 0;
    return step;
}

static void append_step(rf_gcn_program *p, const gcn_routine *routine, rf_gcn_inst inst)
{
    *next_instruction(p) = inst;
    accept_step(p, routine);
}

static void append_mask_op(program_decoder *d, const gcn_routine *routine, uint32_t offset,
                           rf_gcn_op op, const uint16_t codes[3])
{
    rf_gcn_inst inst = {.offset = offset, .op = (uint16_t)op, .encoding = RF_GCN_SOP2};
    inst.dst = (rf_gcn_operand){codes[0], 2};
    inst.src[0] = (rf_gcn_operand){codes[1], 2};
    inst.src[1] = (rf_gcn_operand){codes[2], op == RF_GCN_S_MOV_B64 ? 0 : 2};
    append_step(d->p, routine, inst);
}

static void append_mask_move(program_decoder *d, const gcn_routine *routine, uint32_t offset,
                             uint16_t to, uint16_t from)
{
    append_mask_op(d, routine, offset, RF_GCN_S_MOV_B64, (const uint16_t[]){to, from, 0});
}

static void split_save_exec(program_decoder *d, const gcn_routine *routine, rf_gcn_inst inst)
{
    uint32_t op = RF_GCN_S_AND_B64;
    while (rf_gcn_opcodes[op].dst != RF_GCN_B64 ||
           rf_gcn_opcodes[op].detail != rf_gcn_row(&inst)->detail)
        op++;
    bool overwrites = inst.dst.code == inst.src[0].code || inst.dst.code == RF_GCN_EXEC;
    append_mask_move(d, routine, inst.offset, overwrites ? RF_GCN_OLD_EXEC : inst.dst.code,
                     RF_GCN_EXEC);
    append_mask_op(d, routine, inst.offset, op,
                   (const uint16_t[]){RF_GCN_EXEC, inst.src[0].code, RF_GCN_EXEC});
    RF_LAST(d->p->steps).inst.imm = inst.imm;
    if (overwrites && inst.dst.code != RF_GCN_EXEC)
        append_mask_move(d, routine, inst.offset, inst.dst.code, RF_GCN_OLD_EXEC);
}

static void count_vgprs(rf_gcn_program *p, uint32_t end)
{
    p->vgprs = RF_MAX(p->vgprs + RF_GCN_VGPR0, end) - RF_GCN_VGPR0;
}

static bool is_flag_operand(rf_gcn_operand operand)
{
    return (uint32_t)operand.code - RF_GCN_VCCZ < RF_GCN_LITERAL - RF_GCN_VCCZ;
}

static bool is_plain(const rf_gcn_inst *inst)
{
    if (!(rf_gcn_row(inst)->flags & (RF_GCN_OF_INTEGERS | RF_GCN_OF_FLOATS)) ||
        is_flag_operand(inst->src[0]))
        return false;
    return inst->encoding != RF_GCN_VOP3 ||
           !(is_flag_operand(inst->src[1]) || is_flag_operand(inst->src[2]) || inst->src[3].words ||
             inst->op == RF_GCN_V_MOV_B32);
}

/* As if nothing were spilled. */
static uint16_t register_read(rf_gcn_operand source)
{
    uint32_t code = source.code, is_register = (code / RF_GCN_SCALARS != 1) & source.words;
    code -= code / RF_GCN_VGPR0 * (RF_GCN_VGPR0 - RF_GCN_SCALARS);
    return (uint16_t)(RF_GCN_NOWHERE ^ ((code ^ RF_GCN_NOWHERE) & -is_register));
}

static void note_plain_step(rf_gcn_program *p, rf_gcn_step *step)
{
    static const uint8_t uses[] = {0, RF_GCN_AS_INTEGER, RF_GCN_AS_FLOAT, RF_GCN_AS_BITS};
    const rf_gcn_inst *inst = &step->inst;
    step->notes |= RF_GCN_PLAIN;
    step->value = uses[rf_gcn_row(inst)->flags / RF_GCN_OF_INTEGERS];
    step->reads[0] = register_read(inst->src[0]);
    step->reads[1] = register_read(inst->src[1]);
    step->reads[2] = register_read(inst->src[2]);
    count_vgprs(p, 1U + RF_MAX(RF_MAX(inst->dst.code, inst->src[0].code),
                               RF_MAX(inst->src[1].code, inst->src[2].code)));
}

static void make_room_for_slots(rf_gcn_program *p)
{
    RF_EACH(rf_gcn_step, step, p->steps)
        for (int i = 0; i < 3; i++)
            step->reads[i] += step->reads[i] < RF_GCN_SCALARS ? 0 : p->first_vgpr - RF_GCN_SCALARS;
}

static uint32_t end_of_operand(rf_gcn_operand operand)
{
    return (uint32_t)operand.code + operand.words;
}

static void note_vector_step(program_decoder *d, rf_gcn_step *step)
{
    rf_gcn_program *p = d->p;
    const rf_gcn_inst *inst = &step->inst;
    count_vgprs(p, RF_MAX(end_of_operand(inst->dst), end_of_operand(inst->src[0])));
    count_vgprs(p, RF_MAX(end_of_operand(inst->src[1]), end_of_operand(inst->src[2])));
    count_vgprs(p, end_of_operand(inst->src[3]));
    p->uses_lds |= rf_gcn_uses_lds(inst);
    if (inst->encoding == RF_GCN_MIMG)
        count_vgprs(p, (uint32_t)inst->src[RF_GCN_ADDRESS].code + MOST_IMAGE_ADDRESS_WORDS);
    if (rf_gcn_row(inst)->meaning == RF_GCN_DO_MOVE_RELATIVE)
        count_vgprs(p, RF_GCN_VGPR0 + 4 * rf_gcn_field(p->shader->rsrc1, 0, 6) + 4);
    if (inst->op != RF_GCN_V_WRITELANE_B32 || !rf_gcn_is_constant(inst->src[1].code))
        return;
    uint8_t *bank = &p->spill_bank[inst->dst.code - RF_GCN_VGPR0];
    if (!*bank && d->spill_banks < MOST_SPILL_BANKS)
        *bank = (uint8_t)++d->spill_banks;
}

static void note_target(gcn_routine *routine, uint32_t offset)
{
    if (offset < routine->code.size)
        routine->furthest = RF_MAX(routine->furthest, offset);
}

static void add_jump(program_decoder *d, gcn_routine *routine, uint32_t notes, uint32_t value)
{
    rf_gcn_program *p = d->p;
    RF_LAST(p->steps).notes |= notes;
    RF_LAST(p->steps).value = value;
    RF_PUSH(p->arena, routine->jumps, p->steps.count - 1);
    p->has_jumps = true;
    if (notes == RF_GCN_JUMPS)
        note_target(routine, value);
}

/* The origins just before the last step. */
static const rf_gcn_origin *guess_origins(program_decoder *d)
{
    rf_gcn_program *p = d->p;
    if (!d->guessed)
        rf_gcn_trace_start(p, d->guesses);
    for (; d->guessed + 1 < p->steps.count; d->guessed++)
        rf_gcn_trace(p, d->guesses, &p->steps.at[d->guessed]);
    return d->guesses;
}

/* The bounded term nearest to a jump's target. Only one operand of each term is followed: the one
 * that is not constant. */
static rf_gcn_origin find_table_index(const rf_gcn_origins *origins, rf_gcn_origin origin)
{
    for (int depth = 0; origin.kind == RF_GCN_TERM && depth < 8; depth++) {
        if (rf_gcn_bound(origins, origin) < MOST_TABLE_ENTRIES)
            return origin;
        const rf_gcn_origin *operands = origins->terms.at[origin.bits].operands;
        origin = operands[operands[0].kind == RF_GCN_CONSTANT];
    }
    return (rf_gcn_origin){0};
}

static void decode_jump_table(program_decoder *d, gcn_routine *routine, rf_gcn_origin target)
{
    rf_gcn_program *p = d->p;
    rf_gcn_supposition index = {find_table_index(&p->origins, target), 0};
    d->has_unbounded_jump |= index.term.kind != RF_GCN_TERM;
    if (index.term.kind != RF_GCN_TERM)
        return;
    uint32_t first = p->tables.count, count = rf_gcn_bound(&p->origins, index.term) + 1;
    RF_PUSH(p->arena, p->tables, count);
    for (uint32_t address; index.value < count; index.value++) {
        if (!rf_gcn_rely_on(&p->origins, target, index, &address))
            return;
        RF_PUSH(p->arena, p->tables, (address - (uint32_t)routine->address) & ~3U);
        note_target(routine, RF_LAST(p->tables));
    }
    p->steps.at[p->origins.terms.at[index.term.bits].step].notes |= RF_GCN_KEEPS_INDEX;
    RF_LAST(p->steps).term = 1 + index.term.bits;
    add_jump(d, routine, RF_GCN_BY_TABLE, first);
}

/* A guess that has no table keeps the target's low word in `imm`, for the facts to check. */
static void decode_computed_jump(program_decoder *d, gcn_routine *routine)
{
    rf_gcn_step *step = &RF_LAST(d->p->steps);
    rf_gcn_origin target = rf_gcn_origin_of(guess_origins(d), &step->inst, 0);
    step->inst.imm = target.bits;
    if (target.kind != RF_GCN_CONSTANT)
        decode_jump_table(d, routine, target);
    else if (!routine->depth || target.bits != routine->return_address)
        add_jump(d, routine, RF_GCN_JUMPS, (target.bits - (uint32_t)routine->address) & ~3U);
    else if (routine->furthest > step->inst.offset)
        add_jump(d, routine, RF_GCN_JUMPS, AFTER_ROUTINE);
    else
        step->notes |= RF_GCN_RETURNS;
}

static rf_gcn_bytes read_subroutine(program_decoder *d, uint32_t depth, uint64_t address)
{
    const rf_gcn_shader *shader = d->p->shader;
    uint64_t offset = address - shader->code_address;
    if (offset < shader->code.size)
        return (rf_gcn_bytes){shader->code.at + offset, shader->code.size - (uint32_t)offset};
    if (!d->buffers[depth])
        d->buffers[depth] = RF_NEW_RAW(d->p->arena, uint8_t, MOST_SUBROUTINE_BYTES);
    size_t size =
        shader->read_memory(shader->user, address, d->buffers[depth], MOST_SUBROUTINE_BYTES);
    return (rf_gcn_bytes){d->buffers[depth], (uint32_t)size};
}

static void decode_routine(program_decoder *d, gcn_routine *routine);

/* A call that is not followed keeps node 0, and ends its block. */
static void decode_call(program_decoder *d, const gcn_routine *caller)
{
    rf_gcn_program *p = d->p;
    rf_gcn_step *step = &RF_LAST(p->steps);
    uint32_t code = step->inst.src[0].code, words[2];
    if (code >= RF_GCN_SCALARS || caller->depth == MOST_CALL_DEPTH)
        return;
    uint32_t node = rf_gcn_node_of(&p->origins, RF_GCN_SUBROUTINE, guess_origins(d) + code);
    for (int i = 0; i < 2; i++)
        if (!node ||
            !rf_gcn_evaluate(&p->origins, d->guesses[code + i], (rf_gcn_supposition){0}, &words[i]))
            return;
    gcn_routine callee = {.address = rf_gcn_address_in(words),
                          .return_address = step->value,
                          .call_place = step->place,
                          .depth = caller->depth + 1};
    callee.code = read_subroutine(d, caller->depth, callee.address);
    if (!callee.code.size)
        return;
    step->node = (uint16_t)node;
    decode_routine(d, &callee);
    p->origins.nodes.at[node].length = 4 * callee.step_at.count;
}

/* The comparison of a register with a constant that the last step branches on, or null. */
static const rf_gcn_step *find_range_check(const rf_gcn_program *p)
{
    const rf_gcn_step *branch = &RF_LAST(p->steps), *step = branch;
    uint32_t overwritten = RF_GCN_NOWHERE;
    if (!(rf_gcn_row(&branch->inst)->flags & RF_GCN_READS_SCC) || step-- == p->steps.at)
        return NULL;
    if (step > p->steps.at && step->inst.op == RF_GCN_S_MOV_B32) /* As for the default's value. */
        overwritten = (step--)->inst.dst.code;
    const rf_gcn_opcode *row = rf_gcn_row(&step->inst);
    uint32_t code = step->inst.src[0].code;
    bool compares = row->meaning == RF_GCN_DO_COMPARE && row->src[0] == RF_GCN_U32 &&
                    !rf_gcn_is_vector(row->encoding) && rf_gcn_is_constant(step->inst.src[1].code);
    return compares && code < RF_GCN_SGPR_COUNT && code != overwritten ? step : NULL;
}

/* Where a branch has found an index in range, an s_min_u32 that changes nothing says so, and the
 * comparison then restores SCC. If that is where the branch leads, it is turned round:
 *
 *     s_cmp_lt_u32 s0, 4             s_cmp_lt_u32 s0, 4
 *     s_cbranch_scc1 table     =>    s_cbranch_scc0 next
 *   next:                            s_min_u32 s0, s0, 3
 *                                    s_cmp_lt_u32 s0, 4
 *                                    s_branch table */
static bool state_bound(program_decoder *d, gcn_routine *routine)
{
    rf_gcn_program *p = d->p;
    const rf_gcn_step *check = find_range_check(p);
    if (!check)
        return false;
    rf_gcn_inst compare = check->inst, branch = RF_LAST(p->steps).inst;
    uint32_t relation = rf_gcn_row(&compare)->detail;
    bool holds_in_range = relation & RF_GCN_LESS;
    uint32_t most = (uint32_t)rf_gcn_constant(&compare, compare.src[1].code, RF_GCN_U32) -
                    (holds_in_range != !!(relation & RF_GCN_EQUAL));
    if (holds_in_range == !!(relation & RF_GCN_GREATER) || most >= MOST_TABLE_ENTRIES)
        return false;
    /* No jump may pass the comparison by. */
    for (uint32_t word = compare.offset / 4 + 1; word <= branch.offset / 4; word++)
        routine->step_at.at[word] = 0;
    bool turns = holds_in_range == (branch.op == RF_GCN_S_CBRANCH_SCC1);
    RF_LAST(p->steps).inst.op = holds_in_range ? RF_GCN_S_CBRANCH_SCC0 : RF_GCN_S_CBRANCH_SCC1;
    add_jump(d, routine, RF_GCN_JUMPS, turns ? branch.offset + 4 : rf_gcn_branch_target(&branch));
    append_step(p, routine,
                (rf_gcn_inst){branch.offset, most, RF_GCN_S_MIN_U32, .encoding = RF_GCN_SOP2,
                              .dst = compare.src[0], .src = {compare.src[0], {RF_GCN_LITERAL, 1}}});
    append_step(p, routine, compare);
    if (turns) {
        append_step(p, routine,
                    (rf_gcn_inst){branch.offset, .op = RF_GCN_S_BRANCH, .encoding = RF_GCN_SOPP});
        add_jump(d, routine, RF_GCN_JUMPS, rf_gcn_branch_target(&branch));
    }
    return true;
}

/* An address comes first, as in any computed jump. That would take the place of a literal
 * mask, so such a fork gets an address that is refused. */
static void decode_fork(program_decoder *d, gcn_routine *routine, rf_gcn_inst *inst)
{
    rf_gcn_operand mask = inst->src[0];
    if (inst->op == RF_GCN_S_CBRANCH_I_FORK) {
        add_jump(d, routine, RF_GCN_JUMPS, rf_gcn_branch_target(inst));
    } else if (inst->op == RF_GCN_S_CBRANCH_G_FORK) {
        inst->src[0] =
            mask.code == RF_GCN_LITERAL ? (rf_gcn_operand){RF_GCN_EXEC, 2} : inst->src[1];
        inst->src[1] = mask;
        decode_computed_jump(d, routine);
    }
}

/* Returns whether the code can go on with the next instruction. */
static bool decode_control(program_decoder *d, gcn_routine *routine, const rf_gcn_inst *inst)
{
    rf_gcn_step *step = &RF_LAST(d->p->steps);
    uint64_t next = routine->address + inst->offset + inst->size;
    switch (rf_gcn_row(inst)->meaning) {
    case RF_GCN_DO_BRANCH:
        if (d->states_bounds && state_bound(d, routine))
            return true;
        add_jump(d, routine, RF_GCN_JUMPS, rf_gcn_branch_target(inst));
        return rf_gcn_row(inst)->detail != RF_GCN_ALWAYS;
    case RF_GCN_DO_FORK:
    case RF_GCN_DO_SKIP_VECTORS:
        decode_fork(d, routine, &step->inst);
        d->p->needs_expansion = true;
        return true;
    case RF_GCN_DO_SET_PC:
        decode_computed_jump(d, routine);
        return false;
    case RF_GCN_DO_GET_PC:
    case RF_GCN_DO_SWAP_PC:
        step->value = (uint32_t)next;
        step->inst.imm = (uint32_t)(next >> 32);
        if (inst->op == RF_GCN_S_GETPC_B64) {
            d->p->reads_address = true;
        } else {
            decode_call(d, routine);
            d->p->has_jumps |= !(RF_LAST(d->p->steps).notes & RF_GCN_RETURNS);
        }
        return true;
    default:
        return inst->op != RF_GCN_S_ENDPGM;
    }
}

static RF_RARE bool add_instruction(program_decoder *d, gcn_routine *routine,
                                    const rf_gcn_inst *inst)
{
    rf_gcn_program *p = d->p;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (row->meaning == RF_GCN_DO_NOTHING ||
        (row->meaning == RF_GCN_DO_BRANCH && row->detail == RF_GCN_NEVER))
        return true;
    if (row->meaning == RF_GCN_DO_SAVE_EXEC) {
        split_save_exec(d, routine, *inst);
        return true;
    }
    rf_gcn_step *step = accept_step(p, routine);
    if (rf_gcn_is_vector(inst->encoding))
        note_vector_step(d, step);
    if (row->meaning < RF_GCN_DO_SCALAR_LOAD)
        return decode_control(d, routine, inst);
    if (row->meaning == RF_GCN_DO_EXPORT)
        p->exported[inst->exp.target] |= inst->exp.enable;
    else if (rf_gcn_is_access(inst))
        RF_PUSH(p->arena, p->accesses, p->steps.count - 1);
    else if (row->flags & RF_GCN_WRITES_EXEC && inst->dst.code != RF_GCN_EXEC)
        append_mask_move(d, routine, inst->offset, RF_GCN_EXEC, inst->dst.code);
    return true;
}

/* An invalid step keeps its problem's text in the list that `value` indexes. */
static void invalidate_step(rf_gcn_program *p, rf_gcn_step *step, const char *problem)
{
    *step = (rf_gcn_step){.inst = {.offset = step->inst.offset},
                          .place = step->place,
                          .notes = step->notes & RF_GCN_IN_SUBROUTINE,
                          .value = p->problems.count};
    RF_PUSH(p->arena, p->problems, problem);
}

static bool resolve_target(const rf_gcn_program *p, const gcn_routine *routine, uint32_t *target)
{
    uint32_t word = *target / 4;
    uint32_t step = word < routine->step_at.count ? routine->step_at.at[word] : 0;
    *target = *target == AFTER_ROUTINE ? p->steps.count : step - 1;
    return *target != UINT32_MAX;
}

static void resolve_jumps(rf_gcn_program *p, const gcn_routine *routine)
{
    RF_EACH(const uint32_t, index, routine->jumps) {
        rf_gcn_step *step = &p->steps.at[*index];
        bool valid = step->notes & RF_GCN_BY_TABLE || resolve_target(p, routine, &step->value);
        if (step->notes & RF_GCN_BY_TABLE)
            for (uint32_t i = 1; i <= p->tables.at[step->value]; i++)
                valid &= resolve_target(p, routine, &p->tables.at[step->value + i]);
        if (!valid)
            invalidate_step(p, step, "jumps to where no instruction starts");
    }
}

static bool is_trap_register(rf_gcn_operand operand)
{
    return (uint32_t)operand.code - RF_GCN_TBA < RF_GCN_M0 - RF_GCN_TBA;
}

/* One instruction in five is not worth decoding: s_waitcnt, and v_interp_p1 where v_interp_p2 does
 * all the interpolation. */
static bool is_idle(const rf_gcn_program *p, rf_gcn_bytes code, uint32_t word)
{
    uint32_t top = word < code.size / 4 ? rf_gcn_word(code.at + 4 * (size_t)word) >> 16 : 0;
    return (top == 0xbf8c) | (((top & 0xfc03) == 0xc800) & !p->has_own_weights);
}

static void decode_routine(program_decoder *d, gcn_routine *routine)
{
    rf_gcn_program *p = d->p;
    RF_RESERVE(p->arena, routine->step_at, routine->depth ? 64 : routine->code.size / 4 + 2);
    bool goes_on = true;
    for (uint32_t word = 0; goes_on || 4 * word <= routine->furthest;
         word = routine->step_at.count) {
        rf_gcn_limit_steps(p, ++d->decoded);
        RF_RESERVE(p->arena, routine->step_at, 2);
        routine->step_at.at[word] = p->steps.count + 1;
        routine->step_at.at[word + 1] = 0;
        routine->step_at.count++;
        goes_on = is_idle(p, routine->code, word);
        if (goes_on)
            continue;
        rf_gcn_inst *inst = next_instruction(p);
        const char *problem = rf_gcn_decode(routine->code.at, routine->code.size, 4 * word, inst);
        if (!problem && is_plain(inst)) {
            routine->step_at.count += inst->size == 8;
            note_plain_step(p, accept_step(p, routine));
            goes_on = true;
            continue;
        }
        if (!problem && (is_trap_register(inst->dst) || is_trap_register(inst->sdst)))
            problem = "writes a register of the trap handler";
        if (problem) {
            invalidate_step(p, accept_step(p, routine), problem);
            continue;
        }
        routine->step_at.count += inst->size == 8;
        goes_on = add_instruction(d, routine, inst);
    }
    resolve_jumps(p, routine);
}

void rf_gcn_decode_program(rf_gcn_program *p)
{
    program_decoder d;
    d.p = p;
    d.spill_banks = d.has_unbounded_jump = 0;
    memset(d.buffers, 0, sizeof d.buffers);
    RF_RESERVE(p->arena, p->steps, p->shader->code.size / 4 + 16);
    RF_RESERVE(p->arena, p->accesses, 64);
    do {
        d.states_bounds = d.has_unbounded_jump;
        d.guessed = d.decoded = p->steps.count = p->accesses.count = 0;
        decode_routine(&d,
                       &(gcn_routine){.code = p->shader->code, .address = p->shader->code_address});
    } while (d.has_unbounded_jump && !d.states_bounds);
    p->first_vgpr = RF_GCN_SCALARS + RF_GCN_LANES * d.spill_banks;
    p->vgprs = RF_MIN(p->vgprs, RF_GCN_VGPRS);
    p->registers = p->first_vgpr + (p->vgprs + 15) / 16 * 16;
    if (d.spill_banks)
        make_room_for_slots(p);
}
