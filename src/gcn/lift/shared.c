/* LDS, which is workgroup memory, and GDS, which is a storage buffer. */
#include "gcn/lift/stages.h"

#include "base/bits.h"

enum { LDS_GRANULE = 512 };

static bool has_wide_lds_atomic(const rf_gcn_program *p)
{
    RF_EACH(const rf_gcn_step, step, p->steps)
        if (step->inst.encoding == RF_GCN_DS && !(step->inst.bits & RF_GCN_GDS) &&
            step->notes & RF_GCN_LIVE && rf_gcn_is_wide_atomic(&step->inst))
            return true;
    return false;
}

/* The address is the instruction's offset alone. The slots of the other lanes are left out. */
static rf_gcn_place own_lds_place(rf_gcn_lifter *l, rf_ref address)
{
    uint32_t offset = (uint32_t)rf_bits(l->m, address), size = l->p->own_slot_size;
    if (!l->lds)
        l->lds = rf_add_variable(l->m, StorageClassPrivate,
                                 rf_array_type(l->m, RF_U32, l->p->own_lds_bytes / 4, 0), RF_NONE,
                                 "lds");
    offset = (offset >> size) / RF_GCN_LANES << size | rf_gcn_field(offset, 0, size);
    return (rf_gcn_place){l->lds, RF_U32, rf_u32(l->m, offset)};
}

rf_gcn_place rf_gcn_lds_place(rf_gcn_lifter *l, rf_ref address)
{
    if (l->p->own_lds_bytes)
        return own_lds_place(l, address);
    bool is_compute = l->shader->stage == RF_GCN_CS;
    uint32_t size = is_compute ? LDS_GRANULE * rf_gcn_field(l->shader->rsrc2, 15, 9) : 0;
    if (!size)
        rf_gcn_refuse_step(l, is_compute
                                  ? "uses LDS, but PGM_RSRC2 gives the shader none"
                                  : "shares LDS, which a host gives only to compute shaders");
    if (!l->lds) {
        rf_ref element = has_wide_lds_atomic(l->p) ? rf_gcn_u64_type(l) : RF_U32;
        uint32_t count = RF_MAX(size, LDS_GRANULE) * 8 / rf_width(l->m, element);
        l->lds = rf_add_variable(l->m, StorageClassWorkgroup,
                                 rf_array_type(l->m, element, count, 0), RF_NONE, "lds");
    }
    rf_ref array = rf_pointee(l->m, rf_type_of(l->m, l->lds));
    return (rf_gcn_place){l->lds, rf_part_type(l->m, array, 0), address};
}

/* The high half of M0 is where the shader's part of GDS starts. */
static rf_gcn_place shared_place(rf_gcn_lifter *l, rf_ref address)
{
    if (!(l->step->inst.bits & RF_GCN_GDS))
        return rf_gcn_lds_place(l, address);
    rf_ref start = rf_gcn_with(l, OpShiftRightLogical, rf_gcn_get_word(l, RF_GCN_M0), 16);
    return rf_gcn_bound_place(l, rf_gcn_binding_of(l), rf_gcn_sum(l, address, start));
}

static void access_shared(rf_gcn_lifter *l, rf_ref address, const rf_gcn_update *update,
                          const rf_ref *data, uint32_t wanted, rf_ref *results)
{
    const rf_gcn_opcode *row = rf_gcn_row(&l->step->inst);
    if (l->patch && !(l->step->inst.bits & RF_GCN_GDS)) {
        rf_gcn_access_stage_words(l, address, data, wanted, results);
        return;
    }
    rf_gcn_place place = shared_place(l, address);
    if (row->meaning == RF_GCN_DO_LOAD)
        rf_gcn_load(l, &place, row->dst, wanted, results);
    else if (row->meaning == RF_GCN_DO_STORE)
        rf_gcn_store(l, &place, rf_gcn_shared_type(row), data);
    else
        rf_gcn_update_place(l, &place, update, results);
}

/* The operand lies a signed number of words from the address. That number is in the offset, or with
 * the offset's top bit in the top 15 bits of the address register. */
static void access_with_operand_in_memory(rf_gcn_lifter *l, rf_ref address, rf_ref *results)
{
    const rf_gcn_inst *inst = &l->step->inst;
    rf_ref distance = rf_u32(l->m, (uint32_t)rf_sign_extend(inst->imm, 15));
    if (inst->imm >> 15) {
        distance = rf_gcn_with(l, OpShiftRightArithmetic, address, 17);
        address = rf_gcn_with(l, OpBitwiseAnd, address, (1 << 17) - 1);
    }
    rf_gcn_place second =
        shared_place(l, rf_gcn_sum(l, address, rf_gcn_with(l, OpIMul, distance, 4)));
    rf_gcn_update update = {0};
    uint32_t words = rf_gcn_type_words(rf_gcn_shared_type(rf_gcn_row(inst)));
    rf_gcn_load(l, &second, words == 2 ? RF_GCN_B64 : RF_GCN_B32, 3, update.a);
    access_shared(l, address, &update, update.a, 0, results);
}

void rf_gcn_lift_shared(rf_gcn_lifter *l, rf_ref *results)
{
    const rf_gcn_inst *inst = &l->step->inst;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    rf_ref address = rf_gcn_source_as(l, RF_U32, RF_GCN_ADDRESS, 0), data[2][4] = {{0}};
    if (row->meaning == RF_GCN_DO_ORDERED_COUNT) {
        rf_gcn_refuse_step(l, rf_gcn_console_reason_text(RF_GCN_FOR_WAVE_SYNC));
        return;
    }
    if (row->flags & RF_GCN_FROM_MEMORY) {
        access_with_operand_in_memory(l, address, results);
        return;
    }
    for (uint32_t i = 0; i < 2; i++)
        for (uint32_t word = 0; word < inst->src[RF_GCN_DATA + i].words; word++)
            data[i][word] = rf_gcn_source_as(l, RF_U32, RF_GCN_DATA + i, word);
    uint32_t words = rf_gcn_type_words(rf_gcn_shared_type(row));
    bool is_pair = row->flags & RF_GCN_TWO_ADDRESSES;
    for (uint32_t i = 0; i <= is_pair; i++) {
        uint32_t offset = rf_gcn_shared_offset(inst, i);
        rf_gcn_update update = {{data[i][0], data[i][1]}, {data[1][0], data[1][1]}};
        access_shared(l, rf_gcn_with(l, OpIAdd, address, offset), &update, data[i],
                      (uint32_t)l->step->numbers >> i * words, results + (size_t)i * words);
    }
}

/* The first lane that is on adds the count of them all, and each gets the old value. */
rf_ref rf_gcn_lift_counter(rf_gcn_lifter *l)
{
    rf_builder *b = l->b;
    const rf_gcn_inst *inst = &l->step->inst;
    rf_ref count = rf_gcn_sum(l, rf_unary(b, OpBitCount, rf_gcn_get_word(l, RF_GCN_EXEC)),
                              rf_unary(b, OpBitCount, rf_gcn_get_word(l, RF_GCN_EXEC_HI)));
    rf_ref address = rf_u32(l->m, inst->imm), lane = rf_gcn_first_active_lane(l), old[2];
    if (!(inst->bits & RF_GCN_GDS))
        address = rf_gcn_sum(l, address,
                             rf_gcn_with(l, OpBitwiseAnd, rf_gcn_get_word(l, RF_GCN_M0), 0xffff));
    rf_gcn_place place = shared_place(l, address);
    rf_gcn_update update = {{inst->op == RF_GCN_DS_APPEND ? count : rf_unary(b, OpSNegate, count)}};
    rf_variable kept = rf_new_scoped_variable(b, RF_U32, NULL);
    rf_begin_if(b, rf_gcn_carries_lane(l, lane), 0);
    rf_gcn_update_place(l, &place, &update, old);
    rf_set(b, kept, old[0]);
    rf_end(b);
    return rf_gcn_from_invocation(l, rf_take(b, kept), lane);
}
