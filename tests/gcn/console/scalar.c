/* The scalar ALU. An operand of 32 bits is worked on as one of 64, and cut when it is written. */
#include "wave.h"

typedef struct scalar_sources {
    uint64_t a, b;
    int64_t signed_a, signed_b;
    uint32_t width; /* Of a. */
    bool scc;
} scalar_sources;

static uint64_t with_inverted(const wave *w, uint64_t a, uint64_t b)
{
    b = wave_names(w, "n2_") ? ~b : b;
    if (wave_names(w, "s_not"))
        return ~a;
    if (wave_names(w, "and"))
        return wave_names(w, "nand") ? ~(a & b) : a & b;
    if (wave_names(w, "s_x"))
        return wave_names(w, "xnor") ? ~(a ^ b) : a ^ b;
    return wave_names(w, "s_nor") ? ~(a | b) : a | b;
}

static uint64_t by_quads(uint64_t x, bool whole)
{
    uint64_t result = 0;
    for (uint32_t quad = 0; quad < 16; quad++)
        if (x >> 4 * quad & 15)
            result |= whole ? UINT64_C(15) << 4 * quad : UINT64_C(1) << quad;
    return result;
}

static uint64_t magnitude(uint64_t x)
{
    return x >> 31 & 1 ? -x : x;
}

#define BOTH_GIVE(narrow, wide, value)                                                             \
    case RF_GCN_##narrow:                                                                          \
        GIVES(wide, value)

/* These leave SCC alone. */
static bool quiet_result(rf_gcn_op op, scalar_sources s, uint64_t *result)
{
    uint32_t width = s.width;
    // clang-format off
    switch (op) {
    case RF_GCN_S_MOVK_I32:
    BOTH_GIVE(S_MOV_B32, S_MOV_B64, s.a)
    case RF_GCN_S_CMOVK_I32:
    case RF_GCN_S_CMOV_B32:
    case RF_GCN_S_CMOV_B64:
    BOTH_GIVE(S_CSELECT_B32, S_CSELECT_B64, s.scc ? s.a : s.b)
    BOTH_GIVE(S_MUL_I32, S_MULK_I32, s.a * s.b)
    BOTH_GIVE(S_BREV_B32, S_BREV_B64, reversed_bits(s.a, width))
    BOTH_GIVE(S_FF0_I32_B32, S_FF0_I32_B64, first_bit(s.a, width, 0, false))
    BOTH_GIVE(S_FF1_I32_B32, S_FF1_I32_B64, first_bit(s.a, width, 1, false))
    BOTH_GIVE(S_FLBIT_I32_B32, S_FLBIT_I32_B64, first_bit(s.a, width, 1, true))
    BOTH_GIVE(S_FLBIT_I32, S_FLBIT_I32_I64, first_bit(s.a, width, s.signed_a >= 0, true))
    GIVES(S_BFM_B32, unsigned_field(UINT64_MAX, 0, s.a % 32) << s.b % 32)
    GIVES(S_BFM_B64, unsigned_field(UINT64_MAX, 0, s.a % 64) << s.b % 64)
    GIVES(S_SEXT_I32_I8, (uint64_t)signed_field(s.a, 0, 8))
    GIVES(S_SEXT_I32_I16, (uint64_t)signed_field(s.a, 0, 16))
    GIVES(S_BITSET0_B32, s.b & ~(UINT64_C(1) << s.a % 32))
    GIVES(S_BITSET0_B64, s.b & ~(UINT64_C(1) << s.a % 64))
    GIVES(S_BITSET1_B32, s.b | UINT64_C(1) << s.a % 32)
    GIVES(S_BITSET1_B64, s.b | UINT64_C(1) << s.a % 64)
    default: return false;
    }
    // clang-format on
}

/* After these, SCC says that the result is not zero. */
static bool tested_result(rf_gcn_op op, scalar_sources s, uint64_t *result)
{
    uint32_t shift = (uint32_t)(s.b % s.width), field = s.b >> 16 & 127;
    // clang-format off
    switch (op) {
    BOTH_GIVE(S_LSHL_B32, S_LSHL_B64, s.a << shift)
    BOTH_GIVE(S_LSHR_B32, S_LSHR_B64, s.a >> shift)
    BOTH_GIVE(S_ASHR_I32, S_ASHR_I64, (uint64_t)(s.signed_a >> shift))
    BOTH_GIVE(S_BFE_U32, S_BFE_U64, unsigned_field(s.a, shift, field))
    BOTH_GIVE(S_BFE_I32, S_BFE_I64, (uint64_t)signed_field((uint64_t)s.signed_a, shift, field))
    BOTH_GIVE(S_WQM_B32, S_WQM_B64, by_quads(s.a, true))
    BOTH_GIVE(S_QUADMASK_B32, S_QUADMASK_B64, by_quads(s.a, false))
    BOTH_GIVE(S_BCNT1_I32_B32, S_BCNT1_I32_B64, (uint64_t)__builtin_popcountll(s.a))
    BOTH_GIVE(S_BCNT0_I32_B32, S_BCNT0_I32_B64, s.width - (uint64_t)__builtin_popcountll(s.a))
    GIVES(S_ABS_I32, magnitude(s.a))
    GIVES(S_ABSDIFF_I32, magnitude(s.a - s.b))
    default: return false;
    }
    // clang-format on
}

static uint64_t sum_and_scc(wave *w, scalar_sources s)
{
    bool is_signed = wave_names(w, "_i32");
    int64_t a = is_signed ? s.signed_a : (int64_t)s.a, b = is_signed ? s.signed_b : (int64_t)s.b;
    b += (wave_names(w, "addc") || wave_names(w, "subb")) && s.scc;
    int64_t sum = wave_names(w, "s_add") ? a + b : a - b;
    w->scc = is_signed ? sum != (int32_t)sum : sum != (uint32_t)sum;
    return (uint64_t)sum;
}

static uint64_t ordering_and_scc(wave *w, scalar_sources s)
{
    bool is_signed = wave_names(w, "_i32");
    int64_t a = is_signed ? s.signed_a : (int64_t)s.a, b = is_signed ? s.signed_b : (int64_t)s.b;
    if (wave_names(w, "s_cmp"))
        w->scc = wave_holds(w, a<b, a == b, a> b);
    else
        w->scc = wave_names(w, "s_min") ? a < b : a > b;
    return w->scc ? s.a : s.b;
}

static void set_mode(wave *w, uint32_t value)
{
    uint32_t first = w->inst.hwreg >> 6 & 31, width = (w->inst.hwreg >> 11) + 1U;
    if ((w->inst.hwreg & 63) != 1 || first + width > 8)
        test_fail("the interpreter has only the float bits of MODE");
    uint32_t mask = ((1U << width) - 1) << (12 + first);
    w->mode = (w->mode & ~mask) | (value << (12 + first) & mask);
}

static uint64_t save_exec(wave *w, uint64_t source)
{
    uint64_t old = wave_exec(w), exec = with_inverted(w, source, old);
    wave_write(w, (rf_gcn_operand){RF_GCN_EXEC, 2}, 0, exec);
    w->scc = exec != 0;
    return old;
}

static uint64_t scalar_result(wave *w, scalar_sources s)
{
    uint64_t result = s.a;
    if (quiet_result(w->inst.op, s, &result) || wave_names(w, "movrel"))
        return result;
    if (wave_names(w, "s_add") || wave_names(w, "s_sub"))
        return sum_and_scc(w, s);
    if (wave_names(w, "s_cmp") || wave_names(w, "s_min") || wave_names(w, "s_max"))
        return ordering_and_scc(w, s);
    if (wave_names(w, "saveexec"))
        return save_exec(w, s.a);
    if (!tested_result(w->inst.op, s, &result)) {
        if (!wave_names(w, "and") && !wave_names(w, "or_b") && !wave_names(w, "orn2") &&
            !wave_names(w, "s_not"))
            test_fail("the interpreter has no %s", w->name);
        result = with_inverted(w, s.a, s.b);
    }
    w->scc = unsigned_field(result, 0, 32 * w->inst.dst.words) != 0;
    return result;
}

void wave_scalar(wave *w)
{
    rf_gcn_inst *inst = &w->inst;
    if (wave_names(w, "movrel"))
        (wave_names(w, "movrels") ? inst->src : &inst->dst)->code += (uint16_t)w->s[RF_GCN_M0];
    scalar_sources s = {wave_read(w, inst->src[0], 0), wave_read(w, inst->src[1], 0),
                        .width = inst->src[0].words == 2 ? 64 : 32, .scc = w->scc};
    s.signed_a = signed_field(s.a, 0, s.width);
    s.signed_b = signed_field(s.b, 0, 32);
    if (wave_names(w, "s_setreg"))
        set_mode(w, (uint32_t)s.a);
    else if (wave_names(w, "s_bitcmp"))
        w->scc = (s.a >> s.b % s.width & 1) == wave_names(w, "cmp1");
    else
        wave_write(w, inst->dst, 0, scalar_result(w, s));
}
