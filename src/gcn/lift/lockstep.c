/* A wave's lanes reach LDS in step, with no barrier. Invocations do not, so a barrier goes between
 * any two accesses whose order could matter. It can stand only where the whole workgroup comes. If
 * both accesses lie in code that threads run apart, the shader needs an exact wave.
 *
 * Order does not matter between loads, between atomics of one opcode that return nothing, or where
 * each lane keeps to its own slots: where the same six bits of both addresses are its number. */
#include "gcn/lift/bindings.h"

#include "base/bits.h"
#include "ir/graph.h"

/* A set of accesses has a bit for loads and one for stores of each size of slot, where size 0
 * stands for any address. Then come a bit for each atomic opcode, and one for each of the first
 * instructions that are atomics with a result. */
typedef uint64_t access_set;
enum { SLOT_SIZES = 8, FIRST_STORE = 8, FIRST_ATOMIC = 16, FIRST_EXCHANGE = 48, SET_BITS = 64 };
enum { LOADS = (1 << FIRST_STORE) - 1 };

/* Of a VGPR: 1 + the place of the lane's number in it, with zeros below. */
enum { NO_LANE = 0 };

/* For each block. Past that, every branch is taken to part threads, which keeps the work linear. */
enum { MOST_LISTINGS = 64 };

typedef struct lane_places {
    uint8_t on[RF_GCN_VGPRS];  /* In the lanes that are on. */
    uint8_t all[RF_GCN_VGPRS]; /* In all lanes. */
} lane_places;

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
    lane_places *places;
} block_order;

typedef struct lockstep {
    rf_gcn_program *p;
    access_order *steps;
    block_order *blocks;
    uint32_t exchanges;
    const rf_gcn_step *unordered;
} lockstep;

/* Where the lanes' numbers are. */

static uint32_t place_in_result(const lane_places *places, const rf_gcn_inst *inst)
{
    uint32_t source = inst->src[0].code < RF_GCN_VGPR0, other = inst->src[!source].code;
    uint32_t code = inst->src[source].code, op = inst->op;
    uint32_t place = code >= RF_GCN_VGPR0 ? places->on[code - RF_GCN_VGPR0] : NO_LANE;
    if (!place || (op == RF_GCN_V_MOV_B32 && inst->encoding == RF_GCN_VOP1))
        return place;
    if (!rf_gcn_is_constant(other))
        return NO_LANE;
    uint32_t constant = (uint32_t)rf_gcn_constant(inst, other, RF_GCN_U32);
    if (op == RF_GCN_V_ADD_I32 || op == RF_GCN_V_OR_B32)
        return constant % (RF_GCN_LANES << (place - 1)) ? NO_LANE : place;
    if ((op == RF_GCN_V_MUL_U32_U24 || op == RF_GCN_V_MUL_LO_U32) && rf_count_ones(constant) == 1)
        constant = rf_lowest_one(constant);
    else if (op != (source ? RF_GCN_V_LSHLREV_B32 : RF_GCN_V_LSHL_B32))
        return NO_LANE;
    return constant <= SLOT_SIZES - place ? place + constant : NO_LANE;
}

static bool only_turns_lanes_off(const rf_gcn_inst *inst)
{
    return (inst->op == RF_GCN_S_AND_B64 && inst->src[1].code == RF_GCN_EXEC) ||
           ((inst->op == RF_GCN_S_AND_B64 || inst->op == RF_GCN_S_ANDN2_B64) &&
            inst->src[0].code == RF_GCN_EXEC);
}

static void follow_places(lane_places *places, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    if (rf_gcn_writes_exec(inst) && !only_turns_lanes_off(inst))
        memcpy(places->on, places->all, sizeof places->on);
    if (rf_gcn_row(inst)->meaning == RF_GCN_DO_MOVE_RELATIVE)
        *places = (lane_places){0};
    uint8_t place = (uint8_t)place_in_result(places, inst);
    for (uint32_t i = 0; inst->dst.code >= RF_GCN_VGPR0 && i < inst->dst.words; i++) {
        uint32_t vgpr = inst->dst.code - RF_GCN_VGPR0 + i;
        places->on[vgpr] = place;
        places->all[vgpr] =
            step->notes & RF_GCN_EXEC_ON || places->all[vgpr] == place ? place : NO_LANE;
    }
}

/* Log2 of the bytes of the lane's slot, if the access stays inside it. Otherwise zero. */
static uint32_t slot_size_of(const lane_places *places, const rf_gcn_inst *inst)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    uint32_t code = inst->src[RF_GCN_ADDRESS].code;
    if (inst->encoding != RF_GCN_DS || code < RF_GCN_VGPR0 || row->flags & RF_GCN_FROM_MEMORY ||
        !places->on[code - RF_GCN_VGPR0])
        return 0;
    uint32_t size = places->on[code - RF_GCN_VGPR0] - 1U;
    uint32_t bytes = 4U * rf_gcn_type_words(rf_gcn_shared_type(row));
    for (uint32_t i = 0; i < 2; i++)
        if (rf_gcn_shared_offset(inst, i) % (RF_GCN_LANES << size) + bytes > 1U << size)
            return 0;
    return size;
}

static access_order classify_access(lockstep *s, const rf_gcn_inst *inst, uint32_t size,
                                    access_order before)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    bool is_load = inst->encoding == RF_GCN_DS && row->meaning == RF_GCN_DO_LOAD;
    bool is_atomic =
        row->meaning == RF_GCN_DO_ATOMIC && !size && !(row->flags & RF_GCN_FROM_MEMORY);
    if (before.made >> FIRST_ATOMIC)
        return before;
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

/* Returns whether the block has lost something. */
static bool join_places(rf_gcn_program *p, lane_places **known, const lane_places *arriving)
{
    bool lost = !*known;
    if (lost)
        *known = rf_duplicate(p->arena, arriving, 1, sizeof *arriving);
    uint8_t *to = (uint8_t *)*known;
    for (size_t i = 0; i < sizeof *arriving; i++) {
        bool differs = to[i] != NO_LANE && to[i] != ((const uint8_t *)arriving)[i];
        lost |= differs;
        to[i] = differs ? NO_LANE : to[i];
    }
    return lost;
}

static void classify_block(lockstep *s, uint32_t index, lane_places *places)
{
    const rf_gcn_block *block = &s->p->blocks.at[index];
    for (uint32_t i = block->first; i < block->end; i++) {
        const rf_gcn_step *step = &s->p->steps.at[i];
        access_order *order = &s->steps[i];
        if (step->notes & RF_GCN_LIVE && rf_gcn_uses_lds(&step->inst))
            *order = classify_access(s, &step->inst, slot_size_of(places, &step->inst), *order);
        /* A hull shader's threads write only their own parts. */
        if (s->p->shader->stage == RF_GCN_HS && !(order->made & LOADS))
            order->conflicts = 0;
        follow_places(places, step);
    }
}

static void classify_accesses(lockstep *s)
{
    rf_gcn_program *p = s->p;
    lane_places places = {0};
    places.on[0] = places.all[0] =
        p->shader->stage == RF_GCN_CS &&
        (p->threads[0] % RF_GCN_LANES == 0 || p->threads[1] * p->threads[2] == 1);
    for (bool again = join_places(p, &s->blocks->places, &places); again;) {
        again = false;
        for (uint32_t i = 0; i < p->blocks.count; i++) {
            const rf_gcn_block *block = &p->blocks.at[i];
            if (!s->blocks[i].places)
                continue;
            places = *s->blocks[i].places;
            classify_block(s, i, &places);
            for (uint32_t edge = 0; edge < block->count; edge++) {
                uint32_t next = block->successors[edge];
                again |= join_places(p, &s->blocks[next].places, &places) && next <= i;
            }
        }
    }
    for (uint32_t i = 0; i < p->blocks.count; i++)
        for (uint32_t at = p->blocks.at[i].first; s->blocks[i].stretch && at < p->blocks.at[i].end;
             at++)
            s->blocks[s->blocks[i].stretch - 1].conflicts |= s->steps[at].conflicts;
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
