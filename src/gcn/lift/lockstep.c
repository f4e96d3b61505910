/* A wave's lanes reach LDS in step, with no barrier. Invocations do not, so a barrier goes between
 * any two accesses whose order could matter. It can stand only where the whole workgroup comes. If
 * both accesses lie in code that threads run apart, the shader needs an exact wave.
 *
 * Order does not matter between loads, between atomics of one opcode that return nothing, or where
 * each lane keeps to its own slots, of one size. */
#include "gcn/lift/bindings.h"

#include "base/bits.h"
#include "ir/graph.h"

/* A set of accesses has a bit for loads and one for stores of each size of slot, where size 0
 * stands for any address. Then come a bit for each atomic opcode, and one for each of the first
 * instructions that are atomics with a result. */
typedef uint64_t access_set;
enum { FIRST_STORE = RF_GCN_SLOT_SIZES, FIRST_ATOMIC = 16, FIRST_EXCHANGE = 48, SET_BITS = 64 };
enum { LOADS = (1 << FIRST_STORE) - 1 };

/* For each block. Past that, every branch is taken to part threads, which keeps the work linear. */
enum { MOST_LISTINGS = 64 };

typedef struct access_order {
    access_set made, conflicts;
} access_order;

/* A stretch is the blocks between a branch that parts the threads and where they all meet. */
typedef struct block_order {
    uint32_t stretch; /* 1 + the block that ends with that branch, or zero. */
    uint32_t listed_by;
    bool has_barrier;
    access_set conflicts; /* Of the stretch that the block starts. */
    access_set past;      /* At its start: the accesses since the last barrier. */
} block_order;

typedef struct lockstep {
    rf_gcn_program *p;
    access_order *steps;
    block_order *blocks;
    uint32_t exchanges;
    const rf_gcn_step *unordered;
} lockstep;

static access_order classify_access(lockstep *s, const rf_gcn_inst *inst, uint32_t size)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    bool is_load = inst->encoding == RF_GCN_DS && row->meaning == RF_GCN_DO_LOAD;
    bool is_atomic =
        row->meaning == RF_GCN_DO_ATOMIC && !size && !(row->flags & RF_GCN_FROM_MEMORY);
    if (is_atomic && !inst->dst.words) {
        access_set made = (access_set)1 << (FIRST_ATOMIC + row->number % 32);
        return (access_order){made, ~made};
    }
    if (is_atomic && FIRST_EXCHANGE + s->exchanges < SET_BITS)
        return (access_order){(access_set)1 << (FIRST_EXCHANGE + s->exchanges++), UINT64_MAX};
    access_set own = size ? (1U << FIRST_STORE | 1) << size : 0;
    return (access_order){(access_set)1 << (is_load ? size : FIRST_STORE + size),
                          ~(own | (is_load ? LOADS : 0))};
}

static void classify_accesses(lockstep *s)
{
    rf_gcn_program *p = s->p;
    const uint8_t *sizes = rf_gcn_find_slot_sizes(p);
    for (uint32_t i = 0; i < p->blocks.count; i++)
        for (uint32_t at = p->blocks.at[i].first; at < p->blocks.at[i].end; at++) {
            const rf_gcn_step *step = &p->steps.at[at];
            access_order *order = &s->steps[at];
            if (step->notes & RF_GCN_LIVE && rf_gcn_uses_lds(&step->inst))
                *order = classify_access(s, &step->inst, sizes[at]);
            /* A hull shader's threads write only their own parts. */
            if (p->shader->stage == RF_GCN_HS && !(order->made & LOADS))
                order->conflicts = 0;
            if (s->blocks[i].stretch)
                s->blocks[s->blocks[i].stretch - 1].conflicts |= order->conflicts;
        }
}

/* Where threads run apart. */

/* Whether a scalar may differ between the waves of a workgroup. */
static bool waves_may_part(const rf_gcn_program *p)
{
    bool may_part = rf_gcn_field(p->shader->rsrc2, 10, 1); /* TG_SIZE_EN */
    RF_EACH(const rf_gcn_step, step, p->steps) {
        uint32_t meaning = rf_gcn_row(&step->inst)->meaning, notes = step->notes;
        bool reads_lane = meaning == RF_GCN_DO_READ_LANE || meaning == RF_GCN_DO_READ_FIRST_LANE;
        may_part |= notes & RF_GCN_LIVE && !(notes & (RF_GCN_IN_SLOT | RF_GCN_VOTES)) &&
                    (reads_lane || meaning == RF_GCN_DO_TIME ||
                     (notes & RF_GCN_ON_LANES && notes & RF_GCN_NEEDS_FLAG));
    }
    return may_part && p->waves > 1;
}

static bool parts_threads(const rf_gcn_program *p, const rf_gcn_block *block, bool waves_part)
{
    if (block->count < 2)
        return false;
    uint32_t notes = p->steps.at[block->end - 1].notes;
    if (notes & RF_GCN_ON_LANES)
        return p->waves > 1 || !(notes & RF_GCN_EXEC_ON);
    return notes & RF_GCN_DIVERGES || waves_part;
}

/* Node 0 is the end and node n + 1 is block n, so dominators are where paths meet. */
static rf_flow analyze_backward(const rf_gcn_program *p, rf_graph *graph)
{
    rf_words *sources = RF_NEW(p->arena, rf_words, p->blocks.count + 1);
    rf_node *nodes = RF_NEW(p->arena, rf_node, p->blocks.count + 1);
    for (uint32_t i = 0; i < p->blocks.count; i++) {
        const rf_gcn_block *block = &p->blocks.at[i];
        for (uint32_t edge = 0; edge < RF_MAX(block->count, 1); edge++)
            RF_PUSH(p->arena, sources[block->count ? 1 + block->successors[edge] : 0], 1 + i);
    }
    for (uint32_t i = 0; i <= p->blocks.count; i++)
        nodes[i] = (rf_node){sources[i].at, sources[i].count};
    *graph = (rf_graph){nodes, p->blocks.count + 1};
    return rf_analyze_flow(p->arena, graph);
}

/* Lists the branch's block, and then its stretch. */
static void list_stretch(lockstep *s, uint32_t start, const rf_flow *backward, rf_words *list)
{
    const rf_gcn_program *p = s->p;
    uint32_t meeting = backward->vertices.at[1 + start].dominator;
    while (meeting > p->blocks.count && meeting != RF_NO_NODE)
        meeting = backward->vertices.at[meeting].dominator;
    list->count = 0;
    RF_PUSH(p->arena, *list, start);
    for (uint32_t i = 0; i < list->count; i++) {
        const rf_gcn_block *block = &p->blocks.at[list->at[i]];
        for (uint32_t edge = 0; edge < block->count; edge++) {
            uint32_t next = block->successors[edge];
            if (1 + next != meeting && s->blocks[next].listed_by != 1 + start) {
                s->blocks[next].listed_by = 1 + start;
                RF_PUSH(p->arena, *list, next);
            }
        }
    }
}

/* Every thread reaches each s_barrier, so a branch around one parts none. */
static void find_stretches(lockstep *s)
{
    const rf_gcn_program *p = s->p;
    rf_graph graph;
    rf_flow backward = analyze_backward(p, &graph);
    rf_words list = {0};
    bool waves_part = waves_may_part(p);
    for (uint32_t i = 0; i < p->blocks.count; i++)
        for (uint32_t at = p->blocks.at[i].first; at < p->blocks.at[i].end; at++)
            s->blocks[i].has_barrier |= p->steps.at[at].inst.op == RF_GCN_S_BARRIER;
    for (uint32_t i = 0, listed = 0; i < p->blocks.count; i++) {
        if (s->blocks[i].stretch || !parts_threads(p, &p->blocks.at[i], waves_part))
            continue;
        list_stretch(s, i, &backward, &list);
        listed += list.count;
        bool parts = true;
        for (uint32_t j = 1; j < list.count && listed < MOST_LISTINGS * p->blocks.count; j++)
            parts &= !s->blocks[list.at[j]].has_barrier;
        for (uint32_t j = 1; j < list.count && parts; j++)
            s->blocks[list.at[j]].stretch = 1 + i;
    }
}

/* Barriers. */

/* Returns the accesses since the last barrier at the block's end. */
static access_set order_block(lockstep *s, uint32_t index)
{
    rf_gcn_block *block = &s->p->blocks.at[index];
    access_set past = s->blocks[index].past;
    bool is_apart = s->blocks[index].stretch;
    for (uint32_t i = block->first; i < block->end; i++) {
        rf_gcn_step *step = &s->p->steps.at[i];
        /* Lanes that go round a loop apart take their turns at one atomic in any order. */
        access_set turns = is_apart ? s->steps[i].made >> FIRST_EXCHANGE << FIRST_EXCHANGE : 0;
        bool conflicts = past & s->steps[i].conflicts & ~turns;
        if (conflicts && is_apart)
            s->unordered = step;
        else if (conflicts)
            step->notes |= RF_GCN_WAITS;
        bool waits = step->notes & RF_GCN_WAITS || step->inst.op == RF_GCN_S_BARRIER;
        past = (waits ? 0 : past) | s->steps[i].made;
    }
    for (uint32_t edge = 0; edge < block->count && !is_apart; edge++) {
        uint32_t stretch = s->blocks[block->successors[edge]].stretch;
        block->waits_at_end |= stretch && past & s->blocks[stretch - 1].conflicts;
    }
    return block->waits_at_end ? 0 : past;
}

const rf_gcn_step *rf_gcn_keep_lockstep(rf_gcn_program *p)
{
    lockstep s = {p, RF_NEW(p->arena, access_order, p->steps.count),
                  RF_NEW(p->arena, block_order, p->blocks.count)};
    find_stretches(&s);
    classify_accesses(&s);
    for (bool again = true; again;) {
        again = false;
        for (uint32_t i = 0; i < p->blocks.count; i++) {
            const rf_gcn_block *block = &p->blocks.at[i];
            access_set past = order_block(&s, i);
            for (uint32_t edge = 0; edge < block->count; edge++) {
                uint32_t next = block->successors[edge];
                again |= next <= i && past & ~s.blocks[next].past;
                s.blocks[next].past |= past;
            }
        }
    }
    return p->shader->stage == RF_GCN_CS ? s.unordered : NULL;
}
