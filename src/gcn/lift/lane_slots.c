/* Finds the LDS accesses in which each lane keeps to its own slots: those where six bits of the
 * address are the lane's number. Such accesses need no order between lanes. A pixel shader that has
 * no others only spills registers, so its LDS becomes each pixel's own. */
#include "gcn/lift/bindings.h"

#include "base/bits.h"

/* Of a VGPR: 1 + the place of the lane's number in it, with zeros below. Or it is the count of the
 * lanes below this one in one half of the wave. */
enum { NO_LANE = 0, WHOLE_LANE, LOW_COUNT = RF_GCN_SLOT_SIZES + 1, HIGH_COUNT };

typedef struct lane_places {
    uint8_t on[RF_GCN_VGPRS];  /* In the lanes that are on. */
    uint8_t all[RF_GCN_VGPRS]; /* In all lanes. */
} lane_places;

static uint32_t place_in_source(const lane_places *places, uint32_t code)
{
    return code >= RF_GCN_VGPR0 ? places->on[code - RF_GCN_VGPR0] : NO_LANE;
}

static uint32_t place_in_count(const lane_places *places, const rf_gcn_inst *inst)
{
    uint32_t half = rf_gcn_row(inst)->detail != 0;
    if (inst->src[0].code != RF_GCN_MINUS_ONE)
        return NO_LANE;
    if (inst->src[1].code == RF_GCN_ZERO)
        return LOW_COUNT + half;
    return place_in_source(places, inst->src[1].code) == HIGH_COUNT - half ? WHOLE_LANE : NO_LANE;
}

/* Only a compute shader's addresses are computed, so only there may something be added. */
static uint32_t place_in_result(const rf_gcn_program *p, const lane_places *places,
                                const rf_gcn_inst *inst)
{
    if (rf_gcn_row(inst)->meaning == RF_GCN_DO_COUNT_LANES)
        return place_in_count(places, inst);
    uint32_t source = inst->src[0].code < RF_GCN_VGPR0, other = inst->src[!source].code;
    uint32_t place = place_in_source(places, inst->src[source].code), op = inst->op;
    if (!place || (op == RF_GCN_V_MOV_B32 && inst->encoding == RF_GCN_VOP1))
        return place;
    if (!rf_gcn_is_constant(other) || place >= LOW_COUNT)
        return NO_LANE;
    uint32_t constant = (uint32_t)rf_gcn_constant(inst, other, RF_GCN_U32);
    if (op == RF_GCN_V_ADD_I32 || op == RF_GCN_V_OR_B32)
        return constant % (RF_GCN_LANES << (place - 1)) || p->shader->stage != RF_GCN_CS ? NO_LANE
                                                                                         : place;
    if ((op == RF_GCN_V_MUL_U32_U24 || op == RF_GCN_V_MUL_LO_U32) && rf_count_ones(constant) == 1)
        constant = rf_lowest_one(constant);
    else if (op != (source ? RF_GCN_V_LSHLREV_B32 : RF_GCN_V_LSHL_B32))
        return NO_LANE;
    return constant <= RF_GCN_SLOT_SIZES - place ? place + constant : NO_LANE;
}

static bool only_turns_lanes_off(const rf_gcn_inst *inst)
{
    return (inst->op == RF_GCN_S_AND_B64 && inst->src[1].code == RF_GCN_EXEC) ||
           ((inst->op == RF_GCN_S_AND_B64 || inst->op == RF_GCN_S_ANDN2_B64) &&
            inst->src[0].code == RF_GCN_EXEC);
}

static void follow_places(const rf_gcn_program *p, lane_places *places, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    if (rf_gcn_writes_exec(inst) && !only_turns_lanes_off(inst))
        memcpy(places->on, places->all, sizeof places->on);
    if (rf_gcn_row(inst)->meaning == RF_GCN_DO_MOVE_RELATIVE)
        *places = (lane_places){0};
    uint8_t place = (uint8_t)place_in_result(p, places, inst);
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
    uint32_t size = place_in_source(places, inst->src[RF_GCN_ADDRESS].code) - WHOLE_LANE;
    if (inst->encoding != RF_GCN_DS || !rf_gcn_uses_lds(inst) || row->flags & RF_GCN_FROM_MEMORY ||
        size >= RF_GCN_SLOT_SIZES)
        return 0;
    uint32_t bytes = 4U * rf_gcn_type_words(rf_gcn_shared_type(row));
    for (uint32_t i = 0; i < 2; i++)
        if (rf_gcn_shared_offset(inst, i) % (RF_GCN_LANES << size) + bytes > 1U << size)
            return 0;
    return size;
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

uint8_t *rf_gcn_find_slot_sizes(rf_gcn_program *p)
{
    uint8_t *sizes = RF_NEW(p->arena, uint8_t, p->steps.count);
    lane_places **starts = RF_NEW(p->arena, lane_places *, p->blocks.count), places = {0};
    places.on[0] = places.all[0] =
        p->shader->stage == RF_GCN_CS &&
        (p->threads[0] % RF_GCN_LANES == 0 || p->threads[1] * p->threads[2] == 1);
    for (bool again = join_places(p, starts, &places); again;) {
        again = false;
        for (uint32_t i = 0; i < p->blocks.count; i++) {
            const rf_gcn_block *block = &p->blocks.at[i];
            if (!starts[i])
                continue;
            places = *starts[i];
            for (uint32_t at = block->first; at < block->end; at++) {
                sizes[at] = (uint8_t)slot_size_of(&places, &p->steps.at[at].inst);
                follow_places(p, &places, &p->steps.at[at]);
            }
            for (uint32_t edge = 0; edge < block->count; edge++) {
                uint32_t next = block->successors[edge];
                again |= join_places(p, &starts[next], &places) && next <= i;
            }
        }
    }
    return sizes;
}

/* Past the last slot that is written lie the interpolants. */
void rf_gcn_find_own_lds(rf_gcn_program *p)
{
    const uint8_t *sizes = rf_gcn_find_slot_sizes(p);
    uint32_t size = 0, reached = 0, written = 0;
    RF_EACH(const uint32_t, index, p->accesses) {
        const rf_gcn_inst *inst = &p->steps.at[*index].inst;
        if (!rf_gcn_uses_lds(inst))
            continue;
        if (!sizes[*index] || (size && size != sizes[*index]) ||
            rf_gcn_row(inst)->meaning > RF_GCN_DO_STORE)
            return;
        size = sizes[*index];
        uint32_t offset = RF_MAX(rf_gcn_shared_offset(inst, 0), rf_gcn_shared_offset(inst, 1));
        uint32_t slots = (offset >> size) / RF_GCN_LANES + 1;
        reached = RF_MAX(reached, slots);
        written = RF_MAX(written, rf_gcn_writes_memory(inst) ? slots : 0);
    }
    if (reached > written)
        return;
    p->own_slot_size = size;
    p->own_lds_bytes = written << size;
    RF_EACH(const uint32_t, index, p->accesses)
        if (sizes[*index])
            p->steps.at[*index].inst.src[RF_GCN_ADDRESS].words = 0;
}
