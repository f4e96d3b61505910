/* Every opcode of the scalar and the vector ALU, recompiled and run on all pairs of edge values and
 * on random ones, against the interpreter. */
#include "console/wave.h"
#include "gcn/lift/alu/alu.h"

#include <float.h>
#include <math.h>

enum { EDGES = 24, RECORDS = 1024, BATCH = 64, MOST_TRIALS = 512 };

/* One thread's sources, in v[2:25] or s[12:35]. */
typedef struct record {
    uint32_t integers[3][4];
    double doubles[3];
    float floats[3];
    uint32_t unused[11];
} record;

/* A result of up to two words, then the carry, the comparison's bit or SCC. */
typedef struct outcome {
    uint32_t low, high, flag;
} outcome;

typedef struct trial {
    const char *text; /* It leaves its result in v[30:31], and its flag in VCC or SCC. */
    rf_gcn_op op;     /* The one that makes the result. */
} trial;

static const uint32_t edge_integers[EDGES] = {
    0,        1,          2,          8,          31,         32,         33,         63,
    64,       0x7f,       0x8000,     0xffff,     0x7fffff,   0x800000,   0x1000000,  0x100008,
    0x200000, 0x7fffffff, 0x80000000, 0x80000001, 0xffff7fff, 0xffffff80, 0xfffffffe, 0xffffffff};

static const double edge_floats[EDGES] = {
    0,      -0.0,    1,      -1,      0.5,      -0.5,     1.5,           2.5,
    -0.25,  1e-10,   -1e-10, 300.25,  65519,    65520,    1.00048828125, 3e-6,
    0x1p31, -0x1p31, 0x1p32, FLT_MAX, -FLT_MAX, INFINITY, -INFINITY,     NAN};

static double random_float(uint64_t *seed)
{
    double fraction = (int32_t)test_random(seed) / 0x1p31;
    return ldexp(fraction + test_random(seed) / 0x1p64, (int)(test_random(seed) % 24) - 12);
}

static test_bytes all_records(void)
{
    record *records = test_allocate(sizeof(record) * RECORDS);
    uint64_t seed = 7;
    for (uint32_t i = 0; i < RECORDS; i++) {
        const uint32_t picks[] = {i % EDGES, i / EDGES % EDGES, test_random(&seed) % EDGES};
        for (int k = 0; k < 3; k++) {
            bool is_edge = i < EDGES * EDGES || test_random(&seed) % 4 == 0;
            for (int word = 0; word < 4; word++) {
                uint32_t any = test_random(&seed);
                records[i].integers[k][word] =
                    is_edge ? edge_integers[word ? any % EDGES : picks[k]] : any;
            }
            double x = is_edge ? edge_floats[picks[k]] : random_float(&seed);
            records[i].floats[k] = (float)x;
            records[i].doubles[k] = fabs(x) == FLT_MAX ? copysign(0x1p1020, x) : x;
        }
    }
    return (test_bytes){(const char *)records, sizeof(record) * RECORDS};
}

static const char vector_start[] =
    "v_lshl_b32_e64 v1, s8, 6\n"
    "v_or_b32 v0, v0, v1\n"
    "v_lshlrev_b32 v1, 7, v0\n"
    ".irp n, 0, 4, 8, 12, 16, 20\n"
    "buffer_load_dwordx4 v[2+\\n:5+\\n], v1, s[0:3], 0 offen offset:4*\\n\n"
    ".endr\n"
    "v_and_b32 v1, 4, v13\n"
    "v_cmp_ne_u32 s[10:11], 0, v1\n"
    ".macro before\n"
    "v_mov_b32 v31, 0\ns_mov_b64 vcc, s[10:11]\n"
    ".endm\n"
    ".macro after\n"
    "v_cndmask_b32 v32, 0, 1, vcc\n"
    ".endm\n";

static const char scalar_start[] = "v_mov_b32 v0, s8\n"
                                   "s_lshl_b32 s8, s8, 7\n"
                                   "s_buffer_load_dwordx16 s[12:27], s[0:3], s8\n"
                                   ".macro before\n"
                                   "s_mov_b64 s[30:31], s[16:17]\ns_bitcmp1_b32 s23, 2\n"
                                   ".endm\n"
                                   ".macro after\n"
                                   "s_cselect_b32 s32, 1, 0\n"
                                   "v_mov_b32 v30, s30\nv_mov_b32 v31, s31\nv_mov_b32 v32, s32\n"
                                   ".endm\n";

static const char *registers(char file, uint32_t first, uint32_t words)
{
    return words == 1 ? test_format("%c%u", file, first)
                      : test_format("%c[%u:%u]", file, first, first + words - 1);
}

static const char *source_operand(const rf_gcn_opcode *row, uint32_t i)
{
    rf_gcn_type type = row->src[i];
    if (!rf_gcn_is_vector(row->encoding))
        return registers('s', 12 + 4 * i, rf_gcn_type_words(type));
    if (type == RF_GCN_MASK)
        return "vcc";
    uint32_t first = type == RF_GCN_F32 ? 20 + i : type == RF_GCN_F64 ? 14 + 2 * i : 2 + 4 * i;
    return registers('v', first, rf_gcn_type_words(type));
}

/* The opcode with the record's sources in order. */
static trial plain_trial(rf_gcn_op op)
{
    const rf_gcn_opcode *row = &rf_gcn_opcodes[op];
    bool is_vector = rf_gcn_is_vector(row->encoding), is_tied = row->flags & RF_GCN_TIED;
    char name[RF_GCN_NAME_SIZE];
    const char *text = test_format("%s ", rf_gcn_op_name(op, name));
    if (is_vector && is_tied)
        text = test_format("v_mov_b32 v30, %s\n%s", source_operand(row, 2), text);
    if (row->dst == RF_GCN_MASK)
        text = test_format("v_mov_b32 v30, 0\n%svcc, ", text);
    else if (row->dst)
        text = test_format("%s%s, ", text,
                           registers(is_vector ? 'v' : 's', 30, rf_gcn_type_words(row->dst)));
    text = test_format("%s%s", text, row->flags & RF_GCN_WRITES_MASK ? "vcc, " : "");
    uint32_t count = !!row->src[0] + !!row->src[1] + !!row->src[2] - is_tied;
    for (uint32_t i = 0; i < count; i++) {
        bool is_literal =
            (op == RF_GCN_V_MADMK_F32 && i == 1) || (op == RF_GCN_V_MADAK_F32 && i == 2);
        bool is_short = row->encoding == RF_GCN_SOPK && i == count - 1;
        text = test_format("%s%s%s", text, i ? ", " : "",
                           is_literal ? "0x40490fdb"
                           : is_short ? "0xff80"
                                      : source_operand(row, i));
    }
    if (row->dst == RF_GCN_B128)
        text = test_format("%s\nv_xor_b32 v30, v30, v32\nv_xor_b32 v31, v31, v33", text);
    if (row->flags & RF_GCN_WRITES_EXEC)
        text = test_format("%s\nv_mov_b32 v30, 1\ns_mov_b64 exec, -1", text);
    return (trial){text, op};
}

/* How far Vulkan lets a host be from the right result, relative to its size or to `floor`. */
static double tolerance_of(const rf_gcn_opcode *row, double *floor)
{
    *floor = row->dst == RF_GCN_F64 ? DBL_MIN : FLT_MIN;
    switch (row->meaning) {
    case RF_GCN_DO_TURNS:
        *floor = 1;
        return 5e-4;
    case RF_GCN_DO_LOGARITHM:
        *floor = 1;
        return 1e-6;
    case RF_GCN_DO_RECIPROCAL:
    case RF_GCN_DO_RECIPROCAL_ROOT:
    case RF_GCN_DO_DIVIDE_FIXUP:
        return 1e-6;
    case RF_GCN_DO_SPIRV: /* lavapipe rounds twice in an Fma. */
        return row->detail == OpGlslExp2 || row->detail == OpGlslFma ? 2e-5 : 0;
    default:
        return 0;
    }
}

static double float_of(const rf_gcn_opcode *row, outcome o)
{
    if (row->dst == RF_GCN_F16)
        return half_value(o.low);
    return row->dst == RF_GCN_F32 ? float_value(o.low)
                                  : double_value(o.low | (uint64_t)o.high << 32);
}

/* The host chooses the bits of a NaN, the sign of a zero, and whether denormals are flushed. */
static bool agree(rf_gcn_op op, bool is_exact, outcome found, outcome wanted)
{
    const rf_gcn_opcode *row = &rf_gcn_opcodes[op];
    if (memcmp(&found, &wanted, sizeof found) == 0)
        return true;
    if (!rf_gcn_type_is_float(row->dst) || found.flag != wanted.flag)
        return false;
    double x = float_of(row, found), y = float_of(row, wanted), floor;
    double tolerance = tolerance_of(row, &floor);
    /* A fused product is not rounded, and so cannot overflow against an infinite term. */
    bool may_be_fused = row->flags & RF_GCN_ACCUMULATES && !is_exact;
    tolerance = may_be_fused ? 2e-5 : tolerance;
    if (isnan(x) || isnan(y))
        return isnan(y) && (isnan(x) || (may_be_fused && isinf(x)));
    return (fabs(x) < floor && fabs(y) < floor && floor < 1) ||
           (isfinite(y) && fabs(x - y) <= tolerance * fmax(fabs(y), floor));
}

static void print_disagreement(const trial *t, const record *r, outcome found, outcome wanted)
{
    print_error("%s\n  on %x:%x %x:%x %x:%x or %a %a %a\n  gives %08x:%08x %u, not %08x:%08x %u\n",
                t->text, r->integers[0][1], r->integers[0][0], r->integers[1][1], r->integers[1][0],
                r->integers[2][1], r->integers[2][0], r->doubles[0], r->doubles[1], r->doubles[2],
                found.high, found.low, found.flag, wanted.high, wanted.low, wanted.flag);
}

static size_t count_failures(const trial *trials, size_t count, uint32_t rsrc1, bool is_exact)
{
    bool is_vector = rf_gcn_is_vector(rf_gcn_opcodes[trials[0].op].encoding);
    size_t stride = count * sizeof(outcome), failures = 0;
    const char *text = test_format("%sv_mul_u32_u24 v0, %zu, v0\n",
                                   is_vector ? vector_start : scalar_start, stride);
    for (size_t i = 0; i < count; i++)
        text = test_format(
            "%sbefore\n%s\nafter\nbuffer_store_dwordx3 v[30:32], v0, s[4:7], 0 offen offset:%zu\n",
            text, trials[i].text, i * sizeof(outcome));
    test_bytes input = all_records();
    uint32_t threads = is_vector ? LANES : 1;
    console_job job = console_new_job(test_format("%ss_endpgm", text), RECORDS / threads, threads,
                                      input, RECORDS * stride);
    job.rsrc1 = rsrc1;
    const outcome *wanted = (const outcome *)(console_run(&job).data + input.size);
    const outcome *found =
        (const outcome *)(recompiled_run(&job, (rf_ps4_options){.exact_floats = is_exact}).data +
                          input.size);
    for (size_t i = 0; i < count; i++) {
        size_t at = i;
        while (at < RECORDS * count && agree(trials[i].op, is_exact, found[at], wanted[at]))
            at += count;
        if (at < RECORDS * count)
            print_disagreement(&trials[i], (const record *)input.data + at / count, found[at],
                               wanted[at]);
        failures += at < RECORDS * count;
    }
    return failures;
}

static void check_trials(const trial *trials, size_t count, uint32_t rsrc1, bool is_exact)
{
    size_t failures = 0;
    assert_true(count > 0);
    for (size_t first = 0; first < count; first += BATCH)
        failures += count_failures(trials + first, RF_MIN(BATCH, count - first), rsrc1, is_exact);
    assert_int_equal(failures, 0);
}

static void check_opcodes(bool (*is_wanted)(const rf_gcn_opcode *), bool is_exact)
{
    trial trials[MOST_TRIALS];
    size_t count = 0;
    for (rf_gcn_op op = 1; op < RF_GCN_OP_COUNT; op++) {
        const rf_gcn_opcode *row = &rf_gcn_opcodes[op];
        bool is_for_division =
            row->meaning >= RF_GCN_DO_DIVIDE_SCALE && row->meaning <= RF_GCN_DO_TWO_OVER_PI;
        if (rf_gcn_is_alu(row->meaning) && !is_for_division && is_wanted(row))
            trials[count++] = plain_trial(op);
    }
    check_trials(trials, count, CONSOLE_RSRC1, is_exact);
}

static bool is_scalar(const rf_gcn_opcode *row)
{
    return !rf_gcn_is_vector(row->encoding);
}

static bool is_comparison(const rf_gcn_opcode *row)
{
    return row->dst == RF_GCN_MASK;
}

static bool is_float_arithmetic(const rf_gcn_opcode *row)
{
    return !is_comparison(row) &&
           (rf_gcn_type_is_float(row->dst) || rf_gcn_type_is_float(row->src[0]));
}

/* Without exact_floats, an angle must be one that a compiler would pass. */
static bool has_no_shortcut(const rf_gcn_opcode *row)
{
    return is_float_arithmetic(row) && row->meaning != RF_GCN_DO_TURNS;
}

static bool is_vector_integer_arithmetic(const rf_gcn_opcode *row)
{
    return !is_scalar(row) && !is_comparison(row) && !is_float_arithmetic(row);
}

TEST(scalar_opcodes)
{
    check_opcodes(is_scalar, false);
}

TEST(vector_integer_opcodes)
{
    check_opcodes(is_vector_integer_arithmetic, false);
}

TEST(comparisons)
{
    check_opcodes(is_comparison, false);
}

TEST(float_opcodes)
{
    check_opcodes(has_no_shortcut, false);
    check_opcodes(is_float_arithmetic, true);
}

TEST(modifiers_in_each_mode)
{
    static const trial trials[] = {
        {"v_add_f32 v30, -|v20|, |v21| clamp mul:2", RF_GCN_V_ADD_F32},
        {"v_sub_f32 v30, v20, -v21 mul:4", RF_GCN_V_SUB_F32},
        {"v_mad_f32 v30, v20, 0.5, -|v22| clamp div:2", RF_GCN_V_MAD_F32},
        {"v_mov_b32 v30, v22\nv_mac_f32 v30, -v20, 2.0 clamp", RF_GCN_V_MAC_F32},
        {"v_max_f32 v30, v20, v20 clamp", RF_GCN_V_MAX_F32},
        {"v_add_f64 v[30:31], -v[14:15], |v[16:17]| clamp mul:2", RF_GCN_V_ADD_F64},
        {"v_cvt_f32_i32 v30, v2 div:2", RF_GCN_V_CVT_F32_I32},
        {"v_cvt_i32_f32 v30, -|v20|", RF_GCN_V_CVT_I32_F32},
        {"v_cndmask_b32 v30, -v2, |v6|, vcc", RF_GCN_V_CNDMASK_B32},
        {"v_cmp_class_f32 vcc, -v20, v6", RF_GCN_V_CMP_CLASS_F32},
    };
    check_trials(trials, TEST_COUNT(trials), CONSOLE_RSRC1, false);
    check_trials(trials, TEST_COUNT(trials), CONSOLE_RSRC1 | CONSOLE_DX10_CLAMP, false);
    check_trials(trials, TEST_COUNT(trials), CONSOLE_RSRC1 | CONSOLE_IEEE_MODE, true);
}

/* The forms for which the ALU has a shorter way, and constants of each width. */
TEST(constant_operands_and_idioms)
{
    static const trial trials[] = {
        {"v_mul_legacy_f32 v30, 0x3e22f983, v20", RF_GCN_V_MUL_LEGACY_F32},
        {"v_mul_legacy_f32 v30, 0, v20", RF_GCN_V_MUL_LEGACY_F32},
        {"v_mul_legacy_f32 v30, v20, v20", RF_GCN_V_MUL_LEGACY_F32},
        {"v_med3_f32 v30, v20, 1.0, -2.0", RF_GCN_V_MED3_F32},
        {"v_med3_i32 v30, v2, -3, 9", RF_GCN_V_MED3_I32},
        {"v_fract_f32 v30, |v20|", RF_GCN_V_FRACT_F32},
        {"v_fract_f32 v30, v20\nv_sin_f32 v30, v30", RF_GCN_V_SIN_F32},
        {"v_min_legacy_f32 v30, 0x3f7fffff, v20\nv_cmp_class_f32 vcc, v20, 3\n"
         "v_cndmask_b32 v30, v30, v20, vcc",
         RF_GCN_V_MIN_LEGACY_F32},
        {"s_movk_i32 s12, 0x204\nv_cmp_class_f32 vcc, v20, s12", RF_GCN_V_MIN_LEGACY_F32},
        {"s_movk_i32 s12, 0x1f8\nv_cmp_class_f64 vcc, v[14:15], s12", RF_GCN_V_MIN_LEGACY_F32},
        {"v_cmp_class_f32 vcc, v2, v7", RF_GCN_V_MIN_LEGACY_F32},
        {"v_ashrrev_i32 v30, 8, v2\nv_cvt_f32_i32 v30, v30\nv_mul_f32 v30, 0.5, v30\n"
         "v_cvt_i32_f32 v31, v30\nv_cvt_u32_f32 v30, v30",
         RF_GCN_V_CVT_I32_F32},
        {"v_lshrrev_b32 v30, 1, v2\nv_cvt_f32_u32 v30, v30\nv_cvt_i32_f32 v31, v30\n"
         "v_add_f32 v30, v30, v30\nv_cvt_u32_f32 v30, v30",
         RF_GCN_V_CVT_I32_F32},
        {"v_lshrrev_b32 v31, 8, v2\nv_mul_i32_i24 v30, v31, v31\nv_mul_hi_u32_u24 v31, v31, v31",
         RF_GCN_V_MUL_I32_I24},
        {"v_ldexp_f32 v30, v20, -3", RF_GCN_V_LDEXP_F32},
        {"v_alignbit_b32 v30, v2, v2, v6", RF_GCN_V_ALIGNBIT_B32},
        {"v_alignbit_b32 v30, v2, v6, 0", RF_GCN_V_ALIGNBIT_B32},
        {"v_bfe_i32 v30, v2, 24, 16", RF_GCN_V_BFE_I32},
        {"v_cmp_lt_f64 vcc, 0x40040000, v[14:15]", RF_GCN_V_BFE_I32},
        {"v_cmp_lt_i64 vcc, -5, v[2:3]", RF_GCN_V_BFE_I32},
        {"v_cmp_lt_u64 vcc, 0x80000000, v[2:3]", RF_GCN_V_BFE_I32},
        {"v_mul_f64 v[30:31], -4.0, v[14:15]", RF_GCN_V_MUL_F64},
    };
    check_trials(trials, TEST_COUNT(trials), CONSOLE_RSRC1, false);
}

/* LLVM's sequence for v21 / v20, which must give the quotient whichever way it is translated. */
TEST(division_helpers)
{
    static const trial trials[] = {
        {"v_div_scale_f32 v40, vcc, v20, v20, v21\nv_div_scale_f32 v41, vcc, v21, v20, v21\n"
         "v_rcp_f32 v42, v40\nv_fma_f32 v43, -v40, v42, 1.0\nv_fma_f32 v42, v43, v42, v42\n"
         "v_mul_f32 v43, v41, v42\nv_fma_f32 v44, -v40, v43, v41\nv_fma_f32 v43, v44, v42, v43\n"
         "v_fma_f32 v40, -v40, v43, v41\nv_div_fmas_f32 v40, v40, v42, v43\n"
         "v_div_fixup_f32 v30, v40, v20, v21\ns_mov_b64 vcc, 0",
         RF_GCN_V_DIV_FIXUP_F32},
        {"v_div_scale_f64 v[40:41], vcc, v[14:15], v[14:15], v[16:17]\n"
         "v_div_scale_f64 v[42:43], vcc, v[16:17], v[14:15], v[16:17]\n"
         "v_rcp_f64 v[44:45], v[40:41]\nv_mul_f64 v[46:47], v[42:43], v[44:45]\n"
         "v_fma_f64 v[40:41], -v[40:41], v[46:47], v[42:43]\n"
         "v_div_fmas_f64 v[40:41], v[40:41], v[44:45], v[46:47]\n"
         "v_div_fixup_f64 v[30:31], v[40:41], v[14:15], v[16:17]\ns_mov_b64 vcc, 0",
         RF_GCN_V_DIV_FIXUP_F64},
        {"v_div_fixup_f32 v30, v22, v20, v21", RF_GCN_V_DIV_FIXUP_F32},
    };
    check_trials(trials, TEST_COUNT(trials), CONSOLE_RSRC1, false);
    check_trials(trials, TEST_COUNT(trials), CONSOLE_RSRC1, true);
}

/* The segments of 2 / pi for 1.0 are those of fdlibm's table. For 2^60, six bits are skipped. */
TEST(segments_of_two_over_pi)
{
    const double wanted[] = {0x1.45f306dc9c882p-1, 0x1.4a7f09d5f47d4p-54, 0x1.7cc1b727220a9p-7};
    console_job job = console_new_job("v_mov_b32 v4, 0\nv_mov_b32 v5, 0x43b00000\n"
                                      "v_trig_preop_f64 v[0:1], 1.0, 0\n"
                                      "v_trig_preop_f64 v[2:3], 1.0, 1\n"
                                      "v_trig_preop_f64 v[4:5], v[4:5], 0\n"
                                      "buffer_store_dwordx4 v[0:3], off, s[4:7], 0\n"
                                      "buffer_store_dwordx2 v[4:5], off, s[4:7], 0 offset:16\n"
                                      "s_endpgm",
                                      1, 1, test_text(""), sizeof wanted);
    const double *found = (const double *)recompiled_run(&job, (rf_ps4_options){0}).data;
    for (size_t i = 0; i < TEST_COUNT(wanted); i++)
        assert_int_equal(double_bits(found[i]), double_bits(wanted[i]));
}

/* Cases that the Sea Islands manual spells out, bit for bit. The sources come from memory, so that
 * the host computes them. */
TEST(what_the_manual_spells_out)
{
    enum {
        ONE = 0x3f800000,
        TWO = 0x40000000,
        MOST = 0x7f7fffff,
        INF = 0x7f800000,
        QNAN = 0x7fc00000
    };
    const uint32_t minus = 1U << 31;
    const struct {
        const char *text;
        uint32_t v1, v2, v3, wanted;
    } cases[] = {
        {"v_log_clamp_f32 v4, v1", 0, 0, 0, minus | MOST},
        {"v_log_clamp_f32 v4, v1", INF, 0, 0, INF},
        {"v_rcp_clamp_f32 v4, v1", minus, 0, 0, minus | MOST},
        {"v_rsq_clamp_f32 v4, v1", 0, 0, 0, MOST},
        {"v_rcp_legacy_f32 v4, v1", minus, 0, 0, 0},
        {"v_rsq_legacy_f32 v4, v1", minus, 0, 0, 0},
        {"v_mul_legacy_f32 v4, v1, v2", 0, QNAN, 0, 0},
        {"v_mad_legacy_f32 v4, v1, v2, v3", INF, 0, ONE, ONE},
        {"v_max_legacy_f32 v4, v1, v2", QNAN, ONE, 0, ONE},
        {"v_min_legacy_f32 v4, v1, v2", ONE, QNAN, 0, QNAN},
        {"v_max_f32 v4, v1, v2", ONE, QNAN, 0, ONE},
        {"v_med3_f32 v4, v1, v2, v3", TWO, QNAN, ONE, ONE},
        {"v_cvt_i32_f32 v4, v1", INF, 0, 0, INT32_MAX},
        {"v_cvt_i32_f32 v4, v1", minus | QNAN, 0, 0, 0},
        {"v_cvt_u32_f32 v4, v1", minus | INF, 0, 0, 0},
        {"v_cvt_u32_f32 v4, v1", INF, 0, 0, UINT32_MAX},
        {"v_cvt_rpi_i32_f32 v4, v1", minus | 0x3fc00000, 0, 0, UINT32_MAX},
        {"v_cvt_off_f32_i4 v4, v1", 9, 0, 0, minus | 0x3ee00000},
        {"v_cvt_pk_i16_i32 v4, v1, v2", 0x8000, minus, 0, 0x80007fff},
        {"v_cvt_pk_u16_u32 v4, v1, v2", 0x10000, 5, 0, 0x5ffff},
        {"v_div_fixup_f32 v4, v1, v2, v3", ONE, 0, ONE, INF},
        {"v_div_fixup_f32 v4, v1, v2, v3", ONE, INF, ONE, 0},
        {"v_div_fixup_f32 v4, v1, v2, v3", QNAN, ONE, TWO, INF},
        {"v_ffbh_i32 v4, v1", UINT32_MAX, 0, 0, UINT32_MAX},
        {"v_mul_hi_i32_i24 v4, v1, v2", 0x7f800000, 0x400000, 0, 0xffffe000},
        {"v_lerp_u8 v4, v1, v2, v3", 0xff0101, 0xfe0202, 0x010001, 0xff0102},
        {"v_sad_hi_u8 v4, v1, v2, v3", 0x0500, 0x0003, 0xffff0001, 0x70001},
    };
    uint32_t input[TEST_COUNT(cases)][3];
    const char *text = "";
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        memcpy(input[i], (const uint32_t[]){cases[i].v1, cases[i].v2, cases[i].v3}, sizeof *input);
        text = test_format("%sbuffer_load_dwordx3 v[1:3], off, s[0:3], 0 offset:%zu\n%s\n"
                           "buffer_store_dword v4, off, s[4:7], 0 offset:%zu\n",
                           text, i * sizeof *input, cases[i].text, 4 * i);
    }
    console_job job = console_new_job(test_format("%ss_endpgm", text), 1, 1,
                                      test_keep(input, sizeof input), sizeof input);
    const test_bytes runs[] = {console_run(&job), recompiled_run(&job, (rf_ps4_options){0})};
    for (size_t i = 0; i < 2 * TEST_COUNT(cases); i++) {
        uint32_t found = ((const uint32_t *)(runs[i % 2].data + sizeof input))[i / 2];
        if (found != cases[i / 2].wanted)
            test_fail("%s gives %08x in the %s", cases[i / 2].text, found,
                      i % 2 ? "translation" : "interpreter");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalar_opcodes),
        cmocka_unit_test(vector_integer_opcodes),
        cmocka_unit_test(comparisons),
        cmocka_unit_test(float_opcodes),
        cmocka_unit_test(modifiers_in_each_mode),
        cmocka_unit_test(constant_operands_and_idioms),
        cmocka_unit_test(division_helpers),
        cmocka_unit_test(what_the_manual_spells_out),
        cmocka_unit_test(segments_of_two_over_pi),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
