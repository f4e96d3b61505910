/* Cuts the steps into blocks. Before that, it finds the branches of a pixel shader that a lone
 * pixel must not take as the wave does:
 *
 *     s_andn2_b64 live, live, dying       The pixel is discarded here, and the branch goes.
 *     s_cbranch_scc0 last_export
 *
 *     s_cbranch_execz past                A quad skips derivatives only as a whole.
 *     image_sample ...
 */
#include "gcn/lift/program.h"

#include "base/text.h"

enum { MOST_IDIOM_STEPS = 24, MOST_UNSKIPPED_STEPS = 256 };

static bool takes_derivatives(const rf_gcn_inst *inst)
{
    enum { EXPLICIT = RF_GCN_MODE_GRADIENTS | RF_GCN_MODE_LEVEL | RF_GCN_MODE_LEVEL_ZERO };
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (row->meaning >= RF_GCN_DO_IMAGE_SAMPLE && row->meaning <= RF_GCN_DO_IMAGE_LOD)
        return !(row->detail & EXPLICIT);
    return row->meaning == RF_GCN_DO_SWIZZLE;
}

static bool ends_block(const rf_gcn_step *step)
{
    uint32_t op = step->inst.op;
    return step->notes & RF_GCN_JUMPS || op == RF_GCN_OP_INVALID || op == RF_GCN_S_ENDPGM ||
           (op == RF_GCN_S_SETPC_B64 && !(step->notes & RF_GCN_RETURNS)) ||
           (op == RF_GCN_S_SWAPPC_B64 && !step->node);
}

static bool is_conditional(const rf_gcn_step *step)
{
    const rf_gcn_opcode *row = rf_gcn_row(&step->inst);
    return row->meaning == RF_GCN_DO_BRANCH && row->detail != RF_GCN_ALWAYS;
}

/* Whether the code at `at` exports with no pixel on but those of the mask `live`. */
static bool exports_only(const rf_gcn_program *p, uint32_t at, uint32_t live)
{
    bool restricted = live == RF_GCN_EXEC;
    for (uint32_t end = RF_MIN(at + MOST_IDIOM_STEPS, p->steps.count); at < end; at++) {
        const rf_gcn_inst *inst = &p->steps.at[at].inst;
        if (inst->op == RF_GCN_EXP && inst->bits & RF_GCN_VM)
            return restricted;
        if (rf_gcn_writes_exec(inst))
            restricted = inst->op == RF_GCN_S_MOV_B64 &&
                         (inst->src[0].code == live || inst->src[0].code == RF_GCN_ZERO);
        else if (ends_block(&p->steps.at[at]) ||
                 (inst->dst.words && inst->dst.code / 2 == live / 2))
            return false;
    }
    return false;
}

/* The step that clears live pixels, if `branch` is taken when none is left. */
static rf_gcn_step *find_discard(const rf_gcn_program *p, const uint32_t *arrivals, uint32_t branch)
{
    if (p->steps.at[branch].inst.op != RF_GCN_S_CBRANCH_SCC0)
        return NULL;
    for (uint32_t at = branch; at && !arrivals[at] && branch - at < MOST_IDIOM_STEPS;) {
        rf_gcn_step *step = &p->steps.at[--at];
        const rf_gcn_inst *inst = &step->inst;
        if (ends_block(step))
            break;
        if (!(rf_gcn_row(inst)->flags & RF_GCN_WRITES_SCC))
            continue;
        bool clears = inst->op == RF_GCN_S_ANDN2_B64 && inst->dst.code == inst->src[0].code;
        return clears && exports_only(p, p->steps.at[branch].value, inst->dst.code) ? step : NULL;
    }
    return NULL;
}

static void mark_pixel_idioms(rf_gcn_program *p, uint32_t *arrivals)
{
    uint32_t count = p->steps.count;
    uint32_t *before = RF_NEW(p->arena, uint32_t, count + 1); /* Derivatives before each step. */
    int32_t *loops_opened = RF_NEW(p->arena, int32_t, count + 1); /* That have derivatives. */
    for (uint32_t i = 0; i < count; i++) {
        const rf_gcn_step *step = &p->steps.at[i];
        before[i + 1] = before[i] + takes_derivatives(&step->inst);
        if (step->notes & RF_GCN_JUMPS && step->value <= i && before[step->value] != before[i]) {
            loops_opened[step->value]++;
            loops_opened[i + 1]--;
        }
    }
    int32_t loops = 0;
    for (uint32_t i = 0; i < count; i++) {
        rf_gcn_step *step = &p->steps.at[i];
        loops += loops_opened[i];
        if (!(step->notes & RF_GCN_JUMPS))
            continue;
        bool derivatives_follow = loops || before[i] != before[count];
        rf_gcn_step *discard = find_discard(p, arrivals, i);
        if (discard && !(derivatives_follow && p->shader->options->no_demote)) {
            discard->notes |= derivatives_follow ? RF_GCN_DEMOTES : RF_GCN_KILLS;
            arrivals[step->value]--;
            *step = (rf_gcn_step){.inst.op = RF_GCN_S_NOP};
        } else if (loops || before[i] != before[step->value]) {
            step->notes |= RF_GCN_QUAD_WIDE;
        }
    }
}

/* Whether a thread that is off would go through the arm that `skip` skips and come out at its end,
 * past two places that may use LDS. */
static bool may_need_barrier(const rf_gcn_program *p, const rf_gcn_step *skip)
{
    const rf_gcn_step *step = skip + 1, *end = p->steps.at + skip->value;
    uint32_t places = 0;
    for (uint32_t left = MOST_UNSKIPPED_STEPS; step != end; left--) {
        bool skips = step->inst.op == RF_GCN_S_CBRANCH_EXECZ;
        bool jumps = skips || step->inst.op == RF_GCN_S_BRANCH;
        if (!left || (!jumps && ends_block(step)))
            return false;
        places += skips || rf_gcn_uses_lds(&step->inst);
        step = jumps ? p->steps.at + step->value : step + 1;
    }
    return places >= 2;
}

static void remove_skips_of_lds(rf_gcn_program *p, uint32_t *arrivals)
{
    RF_EACH(rf_gcn_step, step, p->steps)
        if (step->inst.op == RF_GCN_S_CBRANCH_EXECZ && may_need_barrier(p, step)) {
            arrivals[step->value]--;
            *step = (rf_gcn_step){.inst.op = RF_GCN_S_NOP};
        }
}

/* For each step, how many jumps go to it. */
static uint32_t *count_arrivals(const rf_gcn_program *p)
{
    uint32_t *arrivals = RF_NEW(p->arena, uint32_t, p->steps.count + 1);
    RF_EACH(const rf_gcn_step, step, p->steps) {
        if (step->notes & RF_GCN_JUMPS)
            arrivals[step->value]++;
        for (uint32_t i = 1; step->notes & RF_GCN_BY_TABLE && i <= p->tables.at[step->value]; i++)
            arrivals[p->tables.at[step->value + i]]++;
    }
    return arrivals;
}

static _Noreturn void fail_at_invalid_step(const rf_gcn_program *p, const rf_gcn_step *step)
{
    rf_fail(p->context, RF_INVALID, p->shader->code_offset + step->place,
            "the instruction at 0x%x of the %s %s", step->inst.offset,
            step->notes & RF_GCN_IN_SUBROUTINE ? "subroutine called here" : "code",
            p->problems.at[step->value]);
}

/* The block that starts at a step: with no arrivals, all the code. Its successors are steps for
 * now. */
static rf_gcn_block cut_block(const rf_gcn_program *p, const uint32_t *arrivals, uint32_t first)
{
    rf_gcn_block block = {.first = first, .end = arrivals ? first + 1 : p->steps.count};
    while (!ends_block(&p->steps.at[block.end - 1]) && arrivals && !arrivals[block.end])
        block.end++;
    const rf_gcn_step *last = &p->steps.at[block.end - 1];
    if (last->inst.op == RF_GCN_OP_INVALID)
        fail_at_invalid_step(p, last);
    if (last->notes & RF_GCN_BY_TABLE) {
        block.count = p->tables.at[last->value];
        block.successors = &p->tables.at[last->value + 1];
        return block;
    }
    block.successors = RF_NEW_RAW(p->arena, uint32_t, 2);
    if (last->notes & RF_GCN_JUMPS)
        block.successors[block.count++] = last->value;
    if (is_conditional(last) || !ends_block(last))
        block.successors[block.count++] = block.end;
    return block;
}

typedef struct block_visit {
    rf_gcn_block block;
    uint32_t next; /* Successor. */
} block_visit;

/* Lists the blocks in postorder, and sets `number` of each one's first step to 1 + its place. */
static void walk_blocks(rf_gcn_program *p, const uint32_t *arrivals, uint32_t *number)
{
    RF_ARRAY(block_visit) path = {0};
    if (arrivals[0]) { /* The entry must be no loop's header. */
        rf_gcn_block entry = {.successors = RF_NEW(p->arena, uint32_t, 1), .count = 1};
        RF_PUSH(p->arena, path, (block_visit){entry, 0});
    } else {
        RF_PUSH(p->arena, path, (block_visit){cut_block(p, arrivals, 0), 0});
    }
    while (path.count) {
        block_visit *visit = &RF_LAST(path);
        if (visit->next == visit->block.count) {
            RF_PUSH(p->arena, p->blocks, visit->block);
            if (visit->block.end)
                number[visit->block.first] = p->blocks.count;
            path.count--;
            continue;
        }
        uint32_t step = visit->block.successors[visit->next++];
        if (!number[step]) {
            number[step] = UINT32_MAX;
            RF_PUSH(p->arena, path, (block_visit){cut_block(p, arrivals, step), 0});
        }
    }
}

void rf_gcn_build_graph(rf_gcn_program *p)
{
    if (!p->has_jumps) {
        RF_PUSH(p->arena, p->blocks, cut_block(p, NULL, 0));
        return;
    }
    uint32_t *arrivals = count_arrivals(p);
    if (p->shader->stage == RF_GCN_PS && !p->exact)
        mark_pixel_idioms(p, arrivals);
    else if (p->keeps_threads_together)
        remove_skips_of_lds(p, arrivals);
    uint32_t *number = RF_NEW(p->arena, uint32_t, p->steps.count);
    walk_blocks(p, arrivals, number);

    rf_gcn_block *blocks = p->blocks.at;
    uint32_t count = p->blocks.count;
    for (uint32_t i = 0; i < count / 2; i++) {
        rf_gcn_block late = blocks[i];
        blocks[i] = blocks[count - 1 - i];
        blocks[count - 1 - i] = late;
    }
    RF_EACH(rf_gcn_block, block, p->blocks)
        for (uint32_t i = 0; i < block->count; i++) {
            block->successors[i] = count - number[block->successors[i]];

            p->has_loops |= blocks + block->successors[i] <= block;
        }
}

void rf_gcn_remove_unreached_blocks(rf_gcn_program *p)
{
    RF_EACH(rf_gcn_block, block, p->blocks)
        block->predecessors = 0;
    RF_EACH(rf_gcn_block, block, p->blocks) {
        if (block != p->blocks.at && !block->facts) {
            for (; block->end > block->first; block->end--)
                p->steps.at[block->end - 1].notes &= RF_GCN_GRAPH_NOTES;
            block->count = 0;
        }
        for (uint32_t i = 0; i < block->count; i++)
            p->blocks.at[block->successors[i]].predecessors++;
    }
}

void rf_gcn_refuse(rf_gcn_program *p, rf_gcn_step *step, const char *reason)
{
    if (step->notes & RF_GCN_REFUSED)
        return;
    char name[RF_GCN_NAME_SIZE];
    rf_report(p->context, RF_ERROR, p->shader->code_offset + step->place,
              "%s at 0x%x of the %s cannot be translated: it %s",
              rf_gcn_op_name(step->inst.op, name), step->inst.offset,
              step->notes & RF_GCN_IN_SUBROUTINE ? "subroutine called here" : "code", reason);
    step->notes |= RF_GCN_REFUSED;
    p->is_refused = true;
}
