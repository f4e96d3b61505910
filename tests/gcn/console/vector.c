/* The vector ALU: its lanes and masks, and its integer operations. */
#include "wave.h"

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t greatest(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t middle(int64_t a, int64_t b, int64_t c)
{
    return a + b + c - least(a, least(b, c)) - greatest(a, greatest(b, c));
}

static uint32_t differences(uint64_t a, uint32_t b, uint32_t width, bool masked)
{
    int64_t sum = 0;
    for (uint32_t first = 0; first < 32; first += width) {
        int64_t x = (int64_t)unsigned_field(a, first, width);
        int64_t y = (int64_t)unsigned_field(b, first, width);
        sum += masked && !y ? 0 : greatest(x, y) - least(x, y);
    }
    return (uint32_t)sum;
}

static uint64_t four_short_sums(const lane_sources *s, bool masked)
{
    uint64_t sums = 0;
    for (uint32_t i = 0; i < 4; i++) {
        uint64_t sum = (s->wide_c >> 16 * i) + differences(s->wide_a >> 8 * i, s->b, 8, masked);
        sums |= (sum & 0xffff) << 16 * i;
    }
    return sums;
}

static uint32_t byte_averages(const lane_sources *s)
{
    uint32_t averages = 0;
    for (uint32_t i = 0; i < 32; i += 8)
        averages |= ((s->a >> i & 255) + (s->b >> i & 255) + (s->c >> i & 1)) / 2 << i;
    return averages;
}

static int64_t pair_of_shorts(int64_t a, int64_t b, int64_t low, int64_t high)
{
    return (middle(a, low, high) & 0xffff) | (middle(b, low, high) & 0xffff) << 16;
}

static uint32_t with_sign_modifiers(const lane_sources *s, uint32_t index, uint32_t bits)
{
    const rf_gcn_inst *inst = &s->w->inst;
    if (inst->encoding != RF_GCN_VOP3)
        return bits;
    return (bits & ~((inst->alu.abs >> index & 1U) << 31)) ^ (inst->alu.neg >> index & 1U) << 31;
}

static uint64_t ones_below_lane(const lane_sources *s, uint64_t mask)
{
    return (uint64_t)__builtin_popcountll(unsigned_field(mask, 0, s->lane)) + s->b;
}

static bool bitwise_result(const lane_sources *s, uint64_t *result)
{
    uint64_t a = s->a, b = s->b, c = s->c;
    // clang-format off
    switch (s->w->inst.op) {
    case RF_GCN_V_MOVRELS_B32:
    case RF_GCN_V_MOVRELD_B32:
    case RF_GCN_V_MOVRELSD_B32:
    GIVES(V_MOV_B32, with_sign_modifiers(s, 0, s->a))
    GIVES(V_CNDMASK_B32, s->wide_c >> s->lane & 1 ? with_sign_modifiers(s, 1, s->b) : with_sign_modifiers(s, 0, s->a))
    GIVES(V_AND_B32, a & b)
    GIVES(V_OR_B32, a | b)
    GIVES(V_XOR_B32, a ^ b)
    GIVES(V_NOT_B32, ~a)
    GIVES(V_LSHL_B32, a << b % 32)
    GIVES(V_LSHLREV_B32, b << a % 32)
    GIVES(V_LSHR_B32, a >> b % 32)
    GIVES(V_LSHRREV_B32, b >> a % 32)
    GIVES(V_ASHR_I32, (uint64_t)((int32_t)a >> b % 32))
    GIVES(V_ASHRREV_I32, (uint64_t)((int32_t)b >> a % 32))
    GIVES(V_LSHL_B64, s->wide_a << b % 64)
    GIVES(V_LSHR_B64, s->wide_a >> b % 64)
    GIVES(V_ASHR_I64, (uint64_t)((int64_t)s->wide_a >> b % 64))
    GIVES(V_ALIGNBIT_B32, (a << 32 | b) >> c % 32)
    GIVES(V_ALIGNBYTE_B32, (a << 32 | b) >> c % 4 * 8)
    GIVES(V_BFM_B32, unsigned_field(UINT64_MAX, 0, a % 32) << b % 32)
    GIVES(V_BFE_U32, unsigned_field(a, b % 32, c % 32))
    GIVES(V_BFE_I32, (uint64_t)signed_field((uint64_t)(int32_t)a, b % 32, c % 32))
    GIVES(V_BFI_B32, (a & b) | (~a & c))
    GIVES(V_BFREV_B32, reversed_bits(a, 32))
    GIVES(V_BCNT_U32_B32, (uint64_t)__builtin_popcountll(a) + b)
    GIVES(V_MBCNT_LO_U32_B32, ones_below_lane(s, a))
    GIVES(V_MBCNT_HI_U32_B32, ones_below_lane(s, a << 32))
    GIVES(V_FFBL_B32, first_bit(a, 32, 1, false))
    GIVES(V_FFBH_U32, first_bit(a, 32, 1, true))
    GIVES(V_FFBH_I32, first_bit(a, 32, !(a >> 31), true))
    default: return false;
    }
    // clang-format on
}

static bool signed_result(const lane_sources *s, int64_t *result)
{
    int64_t a = (int32_t)s->a, b = (int32_t)s->b, c = (int32_t)s->c;
    int64_t product = signed_field(s->a, 0, 24) * signed_field(s->b, 0, 24);
    // clang-format off
    switch (s->w->inst.op) {
    GIVES(V_MUL_LO_I32, a * b)
    GIVES(V_MUL_HI_I32, a * b >> 32)
    GIVES(V_MUL_I32_I24, product)
    GIVES(V_MUL_HI_I32_I24, product >> 32)
    GIVES(V_MAD_I32_I24, product + c)
    GIVES(V_MIN_I32, least(a, b))
    GIVES(V_MAX_I32, greatest(a, b))
    GIVES(V_MIN3_I32, least(a, least(b, c)))
    GIVES(V_MAX3_I32, greatest(a, greatest(b, c)))
    GIVES(V_MED3_I32, middle(a, b, c))
    GIVES(V_MIN_U32, least(s->a, s->b))
    GIVES(V_MAX_U32, greatest(s->a, s->b))
    GIVES(V_MIN3_U32, least(s->a, least(s->b, s->c)))
    GIVES(V_MAX3_U32, greatest(s->a, greatest(s->b, s->c)))
    GIVES(V_MED3_U32, middle(s->a, s->b, s->c))
    GIVES(V_CVT_PK_I16_I32, pair_of_shorts(a, b, -32768, 32767))
    GIVES(V_CVT_PK_U16_U32, pair_of_shorts(s->a, s->b, 0, 65535))
    default: return false;
    }
    // clang-format on
}

static bool unsigned_result(const lane_sources *s, uint64_t *result)
{
    uint64_t a = s->a, b = s->b, c = s->c, product = (a & 0xffffff) * (b & 0xffffff);
    // clang-format off
    switch (s->w->inst.op) {
    GIVES(V_MUL_LO_U32, a * b)
    GIVES(V_MUL_HI_U32, a * b >> 32)
    GIVES(V_MUL_U32_U24, product)
    GIVES(V_MUL_HI_U32_U24, product >> 32)
    GIVES(V_MAD_U32_U24, product + c)
    GIVES(V_LERP_U8, byte_averages(s))
    GIVES(V_SAD_U8, differences(a, s->b, 8, false) + c)
    GIVES(V_MSAD_U8, differences(a, s->b, 8, true) + c)
    GIVES(V_SAD_HI_U8, (differences(a, s->b, 8, false) << 16) + c)
    GIVES(V_SAD_U16, differences(a, s->b, 16, false) + c)
    GIVES(V_SAD_U32, differences(a, s->b, 32, false) + c)
    GIVES(V_QSAD_PK_U16_U8, four_short_sums(s, false))
    GIVES(V_MQSAD_PK_U16_U8, four_short_sums(s, true))
    default: return false;
    }
    // clang-format on
}

/* The flag is the bit above the result. */
static bool sum_with_flag(const lane_sources *s, uint64_t *result, bool *flag)
{
    __extension__ typedef __int128 huge;
    huge a = s->a, b = s->b, carry = s->wide_c >> s->lane & 1, sum;
    // clang-format off
    switch (s->w->inst.op) {
    case RF_GCN_V_ADD_I32: case RF_GCN_V_ADDC_U32: sum = a + b + carry; break;
    case RF_GCN_V_SUB_I32: case RF_GCN_V_SUBB_U32: sum = a - b - carry; break;
    case RF_GCN_V_SUBREV_I32: case RF_GCN_V_SUBBREV_U32: sum = b - a - carry; break;
    case RF_GCN_V_MAD_U64_U32: sum = a * b + s->wide_c; break;
    case RF_GCN_V_MAD_I64_I32: sum = (huge)(int32_t)s->a * (int32_t)s->b + (int64_t)s->wide_c; break;
    default: return false;
    }
    // clang-format on
    *result = (uint64_t)sum;
    *flag = sum >> 32 * s->w->inst.dst.words & 1;
    return true;
}

static uint32_t class_of(const lane_sources *s)
{
    bool is_double = s->w->inst.src[0].words == 2;
    uint32_t fraction_bits = is_double ? 52 : 23, exponent_bits = is_double ? 11 : 8;
    uint64_t fraction = unsigned_field(s->wide_a, 0, fraction_bits);
    uint64_t exponent = unsigned_field(s->wide_a, fraction_bits, exponent_bits);
    bool is_top = exponent + 1 == 1U << exponent_bits;
    if (is_top && fraction)
        return (uint32_t)(fraction >> (fraction_bits - 1));
    uint32_t size = is_top ? 3 : exponent ? 2 : fraction != 0;
    uint32_t top = with_sign_modifiers(s, 0, (uint32_t)(s->wide_a >> (is_double ? 32 : 0)));
    return top >> 31 ? 5 - size : 6 + size;
}

static bool comparison_holds(const lane_sources *s)
{
    const wave *w = s->w;
    const char *type = strrchr(w->name, '_') + 1;
    if (wave_names(w, "class"))
        return s->b >> class_of(s) & 1;
    if (type[0] == 'f')
        return wave_holds(w, s->x<s->y, s->x == s->y, s->x> s->y);
    uint64_t sign = type[0] == 'i' ? UINT64_C(1) << (type[1] == '6' ? 63 : 31) : 0;
    uint64_t a = s->wide_a ^ sign, b = s->wide_b ^ sign;
    return wave_holds(w, a<b, a == b, a> b);
}

static lane_sources read_sources(const wave *w, uint32_t lane)
{
    uint64_t bits[3];
    double floats[3];
    for (uint32_t i = 0; i < 3; i++) {
        bits[i] = wave_read(w, w->inst.src[i], lane);
        floats[i] = lane_float_source(w, i, bits[i]);
    }
    return (lane_sources){
        w,       lane,    (uint32_t)bits[0], (uint32_t)bits[1], (uint32_t)bits[2], bits[0],
        bits[1], bits[2], floats[0],         floats[1],         floats[2]};
}

static void four_word_sums(wave *w, const lane_sources *s)
{
    for (uint32_t i = 0; i < 4; i++)
        w->v[w->inst.dst.code - 256 + i][s->lane] = w->v[w->inst.src[2].code - 256 + i][s->lane] +
                                                    differences(s->wide_a >> 8 * i, s->b, 8, true);
}

/* Returns the lane's bit of the mask that the instruction writes. */
static bool run_lane(wave *w, uint32_t lane)
{
    lane_sources s = read_sources(w, lane);
    uint64_t result = 0;
    int64_t number;
    bool flag = false;
    if (strncmp(w->name, "v_cmp", 5) == 0)
        return comparison_holds(&s);
    if (w->inst.op == RF_GCN_V_MQSAD_U32_U8) {
        four_word_sums(w, &s);
        return false;
    }
    if (signed_result(&s, &number))
        result = (uint64_t)number;
    else if (!bitwise_result(&s, &result) && !unsigned_result(&s, &result) &&
             !sum_with_flag(&s, &result, &flag) && !lane_from_floats(&s, &result) &&
             !lane_float_result(&s, &result, &flag))
        test_fail("the interpreter has no %s", w->name);
    wave_write(w, w->inst.dst, lane, result);
    return flag;
}

static void move_between_lanes(wave *w)
{
    uint32_t lane = wave_read(w, w->inst.src[1], 0) % LANES;
    if (w->inst.op == RF_GCN_V_READFIRSTLANE_B32 && wave_exec(w))
        lane = first_bit(wave_exec(w), LANES, 1, false);
    wave_write(w, w->inst.dst, lane, wave_read(w, w->inst.src[0], lane));
}

void wave_vector(wave *w)
{
    rf_gcn_inst *inst = &w->inst;
    if (wave_names(w, "lane_b32")) {
        move_between_lanes(w);
        return;
    }
    if (wave_names(w, "movrels"))
        inst->src[0].code += (uint16_t)w->s[RF_GCN_M0];
    if (wave_names(w, "movrel") && wave_names(w, "d_b32"))
        inst->dst.code += (uint16_t)w->s[RF_GCN_M0];
    uint64_t mask = 0, exec = inst->dst.words ? wave_exec(w) : 0;
    for (uint32_t lane = 0; lane < LANES; lane++)
        if (exec >> lane & 1)
            mask |= (uint64_t)run_lane(w, lane) << lane;
    wave_write(w, wave_names(w, "v_cmp") ? inst->dst : inst->sdst, 0, mask);
    if (wave_names(w, "v_cmpx") || wave_names(w, "v_cmpsx"))
        wave_write(w, (rf_gcn_operand){RF_GCN_EXEC, 2}, 0, mask);
}
