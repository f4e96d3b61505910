/* Scalar loads, buffers, LDS and GDS. Lanes take their turns in order. */
#include "wave.h"

static uint8_t *guest_memory(const wave *w, uint64_t address, size_t size)
{
    uint64_t offset = address - w->job->address;
    if (offset > w->job->memory.size || size > w->job->memory.size - offset)
        test_fail("%s at %x reaches outside memory", w->name, w->inst.offset);
    return w->memory + offset;
}

uint32_t *wave_vgpr(wave *w, rf_gcn_operand operand, uint32_t word, uint32_t lane)
{
    return &w->v[operand.code - RF_GCN_VGPR0 + word][lane];
}

static uint64_t buffer_base(const uint32_t *descriptor)
{
    return descriptor[0] | unsigned_field(descriptor[1], 0, 12) << 32;
}

static void scalar_load(wave *w)
{
    const rf_gcn_inst *inst = &w->inst;
    const uint32_t *base = &w->s[inst->src[RF_GCN_RESOURCE].code];
    uint64_t address = buffer_base(base) + inst->imm + wave_read(w, inst->src[RF_GCN_SOFFSET], 0);
    uint64_t stride = unsigned_field(base[1], 16, 14), end = UINT64_MAX;
    if (wave_names(w, "buffer"))
        end = buffer_base(base) + (stride ? stride : 1) * base[2];
    for (uint32_t i = 0; i < inst->dst.words; i++, address += 4) {
        w->s[inst->dst.code + i] = 0;
        if (address < end)
            memcpy(&w->s[inst->dst.code + i], guest_memory(w, address & ~UINT64_C(3), 4), 4);
    }
}

/* The bytes of each register that a plain access moves. */
static uint32_t bytes_in_register(const wave *w)
{
    const char *end = strrchr(w->name, '_') + 1;
    if (strstr(end, "byte") || strcmp(end + 1, "8") == 0)
        return 1;
    return strstr(end, "short") || strcmp(end + 1, "16") == 0 ? 2 : 4;
}

static void move_plain(wave *w, uint8_t *at, rf_gcn_operand registers, uint32_t lane)
{
    const char *end = strrchr(w->name, '_') + 1;
    uint32_t size = bytes_in_register(w);
    for (uint32_t i = 0; i < registers.words; i++) {
        uint32_t *value = wave_vgpr(w, registers, i, lane), loaded = 0;
        if (at && !w->inst.dst.words)
            memcpy(at + i * size, value, size);
        else if (at)
            memcpy(&loaded, at + i * size, size);
        if (w->inst.dst.words)
            *value = end[0] == 's' || end[0] == 'i' ? (uint32_t)signed_field(loaded, 0, 8 * size)
                                                    : loaded;
    }
}

/* Null past the end. The wave's scratch is no more than memory, which a V# lays out. */
static uint8_t *buffer_at(wave *w, uint32_t lane, uint32_t skipped)
{
    const rf_gcn_inst *inst = &w->inst;
    const uint32_t *descriptor = &w->s[inst->src[RF_GCN_RESOURCE].code];
    rf_gcn_operand vaddr = inst->src[RF_GCN_ADDRESS];
    uint64_t index = inst->bits & RF_GCN_IDXEN ? *wave_vgpr(w, vaddr, 0, lane) : 0;
    uint32_t offset = inst->bits & RF_GCN_OFFEN ? *wave_vgpr(w, vaddr, vaddr.words - 1U, lane) : 0;
    uint64_t stride = unsigned_field(descriptor[1], 16, 14);
    uint32_t size = 2U << (descriptor[3] >> 19 & 3), group = 8U << (descriptor[3] >> 21 & 3);
    uint64_t scalar = wave_read(w, inst->src[RF_GCN_SOFFSET], 0);
    index += descriptor[3] >> 23 & 1 ? lane : 0;
    offset += inst->imm + skipped;
    if (inst->bits & RF_GCN_ADDR64)
        return guest_memory(
            w, buffer_base(descriptor) + wave_read(w, vaddr, lane) + scalar + offset, 1);
    if ((stride ? index : scalar + offset) >= descriptor[2])
        return NULL;
    uint64_t place = index * stride + offset;
    if (descriptor[1] >> 31)
        place = (index / group * stride + offset / size * size) * group + index % group * size +
                offset % size;
    return guest_memory(w, buffer_base(descriptor) + scalar + place, 1);
}

static uint8_t *lds_at(const wave *w, uint32_t address)
{
    return address < 512 * unsigned_field(w->job->rsrc2, 15, 9) ? w->lds + address : NULL;
}

static void access_buffer(wave *w, uint32_t lane)
{
    const rf_gcn_inst *inst = &w->inst;
    rf_gcn_operand data = inst->dst.words ? inst->dst : inst->src[RF_GCN_DATA];
    uint8_t *words[4] = {buffer_at(w, lane, 0)};
    for (uint32_t i = 1; i < data.words && wave_names(w, "dword"); i++)
        words[i] = buffer_at(w, lane, 4 * i); /* Before a load replaces the address. */
    if (inst->bits & RF_GCN_TO_LDS)
        memcpy(lds_at(w, (w->s[RF_GCN_M0] & 0xffff) + inst->imm + 4 * lane), words[0], 4);
    else if (wave_names(w, "format"))
        lane_convert(w, words[0], w->s[inst->src[RF_GCN_RESOURCE].code + 3], lane);
    else if (wave_names(w, "atomic"))
        lane_update_buffer(w, words[0], lane);
    else
        for (uint16_t i = 0; i < data.words; i++)
            move_plain(w, words[i], (rf_gcn_operand){data.code + i, 1}, lane);
}

static uint8_t *shared_at(const wave *w, uint32_t address)
{
    if (!(w->inst.bits & RF_GCN_GDS))
        return lds_at(w, address);
    return guest_memory(w, w->job->gds + (w->s[RF_GCN_M0] >> 16) + address, 1);
}

/* The operand is in memory too, a signed number of words away. */
static void update_from_memory(wave *w, uint32_t address)
{
    int64_t words =
        w->inst.imm >> 15 ? signed_field(address, 17, 15) : signed_field(w->inst.imm, 0, 15);
    uint32_t size = wave_names(w, "64") ? 8 : 4;
    uint64_t operand = 0;
    address = w->inst.imm >> 15 ? address & 0x1ffff : address;
    memcpy(&operand, shared_at(w, address + 4 * (uint32_t)words), size);
    wave_update(w, shared_at(w, address), size, operand, 0);
}

static void access_shared(wave *w, uint32_t lane)
{
    const rf_gcn_inst *inst = &w->inst;
    uint32_t address = *wave_vgpr(w, inst->src[RF_GCN_ADDRESS], 0, lane);
    bool is_pair = wave_names(w, "read2") || wave_names(w, "write2") || wave_names(w, "wrxchg2");
    bool reads = wave_names(w, "read");
    uint16_t words = reads ? inst->dst.words >> is_pair : inst->src[1].words;
    uint32_t unit = 4U * words * (wave_names(w, "st64") ? 64 : 1);
    if (wave_names(w, "src2")) {
        update_from_memory(w, address);
        return;
    }
    for (uint32_t i = 0; i <= is_pair; i++) {
        uint8_t *at =
            shared_at(w, address + (is_pair ? unit * (inst->imm >> 8 * i & 255) : inst->imm));
        rf_gcn_operand dst = {(uint16_t)(inst->dst.code + i * words), inst->dst.words ? words : 0};
        if (reads || wave_names(w, "write"))
            move_plain(w, at, reads ? dst : inst->src[1 + i], lane);
        else
            wave_write(w, dst, lane,
                       wave_update(w, at, 4U * words, wave_read(w, inst->src[1 + i], lane),
                                   wave_read(w, inst->src[2], lane)));
    }
}

static void count_lanes(wave *w)
{
    uint32_t start = w->inst.bits & RF_GCN_GDS ? 0 : w->s[RF_GCN_M0] & 0xffff;
    uint32_t count = (uint32_t)__builtin_popcountll(wave_exec(w)), old, new;
    memcpy(&old, shared_at(w, start + w->inst.imm), sizeof old);
    new = w->inst.op == RF_GCN_DS_APPEND ? old + count : old - count;
    memcpy(shared_at(w, start + w->inst.imm), &new, sizeof new);
    for (uint32_t lane = 0; lane < LANES; lane++)
        if (wave_exec(w) >> lane & 1)
            wave_write(w, w->inst.dst, lane, old);
}

static void swizzle_lanes(wave *w)
{
    uint32_t before[LANES], pattern = w->inst.imm;
    memcpy(before, wave_vgpr(w, w->inst.src[0], 0, 0), sizeof before);
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint32_t from = (lane & 32) | ((((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31);
        if (pattern & 0x8000)
            from = (lane & 60) | (pattern >> 2 * (lane & 3) & 3);
        if (wave_exec(w) >> lane & 1)
            *wave_vgpr(w, w->inst.dst, 0, lane) = wave_exec(w) >> from & 1 ? before[from] : 0;
    }
}

void wave_memory(wave *w)
{
    rf_gcn_encoding encoding = w->inst.encoding;
    if (encoding == RF_GCN_SMRD)
        scalar_load(w);
    else if (w->inst.op == RF_GCN_DS_SWIZZLE_B32)
        swizzle_lanes(w);
    else if (w->inst.op == RF_GCN_DS_APPEND || w->inst.op == RF_GCN_DS_CONSUME)
        count_lanes(w);
    else if (encoding > RF_GCN_MTBUF)
        test_fail("the interpreter has no %s", w->name);
    else if (!wave_names(w, "wbinvl1"))
        for (uint32_t lane = 0; lane < LANES; lane++)
            if (wave_exec(w) >> lane & 1)
                (encoding == RF_GCN_DS ? access_shared : access_buffer)(w, lane);
}
