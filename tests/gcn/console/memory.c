/* Scalar loads, buffers with their formats, LDS, and atomics. Lanes take their turns in order. */
#include "wave.h"

#include <math.h>

enum { UNORM, SNORM, USCALED, SSCALED, UINT, SINT, SNORM_NO_ZERO, FLOAT };

static uint8_t *guest_memory(const wave *w, uint64_t address, size_t size)
{
    uint64_t offset = address - w->job->address;
    if (offset > w->job->memory.size || size > w->job->memory.size - offset)
        test_fail("%s at %x reaches outside memory", w->name, w->inst.offset);
    return w->memory + offset;
}

static uint32_t *vgpr(wave *w, rf_gcn_operand operand, uint32_t word, uint32_t lane)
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
    size_t size = sizeof(uint32_t) * inst->dst.words;
    if (size)
        memcpy(&w->s[inst->dst.code], guest_memory(w, address & ~UINT64_C(3), size), size);
}

static bool is_atomic(const wave *w, const char *operation)
{
    const char *name = w->name + (w->name[0] == 'd' ? strlen("ds_") : strlen("buffer_atomic_"));
    size_t length = strlen(operation);
    return strncmp(name, operation, length) == 0 && (!name[length] || name[length] == '_');
}

static bool is_less(const wave *w, uint64_t a, uint64_t b, uint32_t width)
{
    if (wave_names(w, "_f"))
        return width == 64 ? double_value(a) < double_value(b)
                           : float_value((uint32_t)a) < float_value((uint32_t)b);
    if (wave_names(w, "_i") || wave_names(w, "_sm"))
        return signed_field(a, 0, width) < signed_field(b, 0, width);
    return a < b;
}

static uint64_t atomic_result(const wave *w, uint64_t old, uint64_t a, uint64_t b, uint32_t width)
{
    const struct {
        char name[12];
        uint64_t result;
    } operations[] = {
        {"add", old + a},
        {"sub", old - a},
        {"rsub", a - old},
        {"and", old & a},
        {"or", old | a},
        {"xor", old ^ a},
        {"mskor", (old & ~a) | b},
        {"inc", old >= a ? 0 : old + 1},
        {"dec", old == 0 || old > a ? a : old - 1},
        {"wrap", old >= a ? old - a : old + b},
        {"cmpst", old == a ? b : old},
        {"cmpswap", old == b ? a : old},
        {"swap", a},
        {"wrxchg", a},
    };
    for (size_t i = 0; i < TEST_COUNT(operations); i++)
        if (is_atomic(w, operations[i].name))
            return operations[i].result;
    if (!wave_names(w, "min") && !wave_names(w, "max"))
        test_fail("the interpreter has no %s", w->name);
    return is_less(w, a, old, width) == wave_names(w, "min") ? a : old;
}

static void update_memory(wave *w, uint8_t *at, uint32_t lane)
{
    rf_gcn_operand first = w->inst.src[RF_GCN_DATA], second = w->inst.src[RF_GCN_DATA1];
    if (w->name[0] != 'd') {
        first.words = wave_names(w, "_x2") ? 2 : 1;
        second = (rf_gcn_operand){first.code + first.words, first.words};
    }
    uint64_t old = 0;
    memcpy(&old, at, sizeof(uint32_t) * first.words);
    uint64_t result = atomic_result(w, old, wave_read(w, first, lane), wave_read(w, second, lane),
                                    32 * first.words);
    memcpy(at, &result, sizeof(uint32_t) * first.words);
    wave_write(w, w->inst.dst, lane, old);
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
    for (uint32_t i = 0; i < registers.words; i++, at += size) {
        uint32_t *value = vgpr(w, registers, i, lane), loaded = 0;
        if (!w->inst.dst.words) {
            memcpy(at, value, size);
            continue;
        }
        memcpy(&loaded, at, size);
        *value =
            end[0] == 's' || end[0] == 'i' ? (uint32_t)signed_field(loaded, 0, 8 * size) : loaded;
    }
}

static uint32_t channel_value(uint32_t bits, uint32_t width, uint32_t number)
{
    double top = ldexp(1, (int)width), plain = bits,
           with_sign = (double)signed_field(bits, 0, width);
    const double values[] = {
        [UNORM] = plain / (top - 1),
        [SNORM] = fmax(with_sign / (top / 2 - 1), -1),
        [USCALED] = plain,
        [SSCALED] = with_sign,
        [SNORM_NO_ZERO] = (2 * with_sign + 1) / (top - 1),
        [FLOAT] = half_value(width < 16 ? bits << (15 - width) : bits),
    };
    if (width == 32 || number == UINT)
        return bits;
    return number == SINT ? (uint32_t)signed_field(bits, 0, width)
                          : float_bits((float)values[number]);
}

static uint32_t channel_bits(uint32_t value, uint32_t width, uint32_t number)
{
    double top = ldexp(1, (int)width), x = float_value(value);
    const double numbers[] = {
        [UNORM] = rintf((float)(saturate(x, 0, 1) * (top - 1))),
        [SNORM] = rintf((float)(saturate(x, -1, 1) * (top / 2 - 1))),
        [USCALED] = saturate(x, 0, top - 1),
        [SSCALED] = saturate(x, -top / 2, top / 2 - 1),
        [UINT] = saturate(value, 0, top - 1),
        [SINT] = saturate((int32_t)value, -top / 2, top / 2 - 1),
        [SNORM_NO_ZERO] = rintf((float)(saturate(x, -1, 1) * (top - 1) / 2) - 0.5F),
        [FLOAT] = width < 16 ? half_bits(x < 0 ? 0 : x, true) >> (15 - width) : half_bits(x, false),
    };
    return width == 32 ? value
                       : (uint32_t)unsigned_field((uint64_t)(int64_t)numbers[number], 0, width);
}

/* Converts each channel of an element, to `channels` or from the first `stored` of them. */
static void move_channels(wave *w, uint64_t address, uint32_t format, uint32_t number,
                          uint32_t channels[4], uint32_t stored)
{
    static const char names[][12] = {
        "",        "8",        "16",          "8_8",        "32",
        "16_16",   "10_11_11", "11_11_10",    "10_10_10_2", "2_10_10_10",
        "8_8_8_8", "32_32",    "16_16_16_16", "32_32_32",   "32_32_32_32"};
    uint32_t first = 0;
    for (const char *end = names[format] + strlen(names[format]); end > names[format]; channels++) {
        uint32_t width = 0, word = 0;
        for (uint32_t unit = 1; end > names[format] && *--end != '_'; unit *= 10)
            width += unit * (uint32_t)(*end - '0');
        uint32_t shift = first % 32, size = (shift + width + 7) / 8;
        uint8_t *at = guest_memory(w, address + (uint64_t)first / 32 * 4, size);
        memcpy(&word, at, size);
        uint32_t old = (uint32_t)unsigned_field(word, shift, width);
        if (w->inst.dst.words) {
            *channels = channel_value(old, width, number);
        } else if (stored) {
            word ^= (old ^ channel_bits(*channels, width, number)) << shift;
            memcpy(at, &word, size);
            stored--;
        }
        first += width;
    }
}

static void move_formatted(wave *w, uint64_t address, uint32_t settings, uint32_t lane)
{
    const rf_gcn_inst *inst = &w->inst;
    bool is_typed = inst->encoding == RF_GCN_MTBUF;
    uint32_t format = is_typed ? inst->format.data : settings >> 15 & 15;
    uint32_t number = is_typed ? inst->format.number : settings >> 12 & 7;
    uint32_t one = number == UINT || number == SINT ? 1 : float_bits(1);
    uint32_t selected[8] = {0, one, [7] = one}, *channels = selected + 4;
    for (uint32_t i = 0; i < inst->src[RF_GCN_DATA].words; i++)
        channels[i] = *vgpr(w, inst->src[RF_GCN_DATA], i, lane);
    move_channels(w, address, format, number, channels, inst->src[RF_GCN_DATA].words);
    for (uint32_t i = 0; i < inst->dst.words; i++)
        *vgpr(w, inst->dst, i, lane) = is_typed ? channels[i] : selected[settings >> 3 * i & 7];
}

static void access_buffer(wave *w, uint32_t lane)
{
    const rf_gcn_inst *inst = &w->inst;
    const uint32_t *descriptor = &w->s[inst->src[RF_GCN_RESOURCE].code];
    rf_gcn_operand vaddr = inst->src[RF_GCN_ADDRESS];
    rf_gcn_operand data = inst->dst.words ? inst->dst : inst->src[RF_GCN_DATA];
    uint64_t index = inst->bits & RF_GCN_IDXEN ? *vgpr(w, vaddr, 0, lane) : 0;
    uint32_t offset = inst->bits & RF_GCN_OFFEN ? *vgpr(w, vaddr, vaddr.words - 1U, lane) : 0;
    uint64_t address = buffer_base(descriptor) + wave_read(w, inst->src[RF_GCN_SOFFSET], 0) +
                       index * unsigned_field(descriptor[1], 16, 14) + (offset + inst->imm);
    if (wave_names(w, "format"))
        move_formatted(w, address, descriptor[3], lane);
    else if (wave_names(w, "atomic"))
        update_memory(w, guest_memory(w, address, 4), lane);
    else
        move_plain(w, guest_memory(w, address, (size_t)bytes_in_register(w) * data.words), data,
                   lane);
}

static uint8_t *lds_at(const wave *w, uint32_t address)
{
    if (address > LDS_SIZE - 16)
        test_fail("%s at %x reaches outside LDS", w->name, w->inst.offset);
    return w->lds + address;
}

static void access_lds(wave *w, uint32_t lane)
{
    const rf_gcn_inst *inst = &w->inst;
    uint32_t address = *vgpr(w, inst->src[RF_GCN_ADDRESS], 0, lane);
    bool reads = wave_names(w, "read");
    if (!reads && !wave_names(w, "write")) {
        update_memory(w, lds_at(w, address + inst->imm), lane);
    } else if (!wave_names(w, "read2") && !wave_names(w, "write2")) {
        move_plain(w, lds_at(w, address + inst->imm), reads ? inst->dst : inst->src[1], lane);
    } else {
        uint16_t words = wave_names(w, "b64") ? 2 : 1;
        uint32_t unit = 4U * words * (wave_names(w, "st64") ? 64 : 1);
        for (uint16_t i = 0; i < 2; i++)
            move_plain(w, lds_at(w, address + unit * (inst->imm >> 8 * i & 255)),
                       reads ? (rf_gcn_operand){inst->dst.code + i * words, words}
                             : inst->src[1 + i],
                       lane);
    }
}

static void swizzle_lanes(wave *w)
{
    uint32_t before[LANES], pattern = w->inst.imm;
    memcpy(before, vgpr(w, w->inst.src[0], 0, 0), sizeof before);
    for (uint32_t lane = 0; lane < LANES; lane++) {
        uint32_t from = (lane & 32) | ((((lane & pattern) | pattern >> 5) ^ pattern >> 10) & 31);
        if (pattern & 0x8000)
            from = (lane & 60) | (pattern >> 2 * (lane & 3) & 3);
        if (wave_exec(w) >> lane & 1)
            *vgpr(w, w->inst.dst, 0, lane) = wave_exec(w) >> from & 1 ? before[from] : 0;
    }
}

void wave_memory(wave *w)
{
    rf_gcn_encoding encoding = w->inst.encoding;
    if (encoding == RF_GCN_SMRD)
        scalar_load(w);
    else if (w->inst.op == RF_GCN_DS_SWIZZLE_B32)
        swizzle_lanes(w);
    else if (encoding > RF_GCN_MTBUF || wave_names(w, "src2"))
        test_fail("the interpreter has no %s", w->name);
    else if (!wave_names(w, "wbinvl1"))
        for (uint32_t lane = 0; lane < LANES; lane++)
            if (wave_exec(w) >> lane & 1)
                (encoding == RF_GCN_DS ? access_lds : access_buffer)(w, lane);
}
