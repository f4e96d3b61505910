/* Seeded random programs, recompiled and run against the interpreter. They nest masked and uniform
 * branches and loops as a compiler would, but also mix masks and numbers as none does. The
 * arguments FIRST and COUNT choose other seeds. */
#include "console/wave.h"

#include <stdlib.h>

/* v[1:6] and s[12:15] are the program's numbers, and s[16:19] two masks. A construct at depth d
 * keeps its state in s[20+4d:23+4d] and v[10+d]. */
enum { VGPRS = 6, SGPRS = 4, OUTPUT_WORDS = 12, THREADS = 96, GROUPS = 2, DEEPEST = 3 };

typedef enum program_kind {
    KEEPS_TO_LANE,
    SHARES_LDS,
    MAY_READ_BALLOTS, /* The analysis must find whether any gets through. */
    OBSERVES_LANES
} program_kind;

typedef struct author {
    uint64_t seed;
    const char *text;
    uint32_t labels;
    program_kind kind;
} author;

static uint64_t first_seed = 1, seed_count = 6;

static uint32_t pick(author *a, uint32_t choices)
{
    return test_random(&a->seed) % choices;
}

#define PICK(a, table) (table)[pick(a, TEST_COUNT(table))]

static const char *operand_for(author *a, char kind, uint32_t depth, uint32_t label)
{
    switch (kind) {
    case 'V':
        return test_format("v%u", 1 + pick(a, VGPRS));
    case 'S':
        return test_format("s%u", 12 + pick(a, SGPRS));
    case 'M':
        return pick(a, 2) ? "s[16:17]" : "s[18:19]";
    case 'K':
        return test_format("%d", (int)pick(a, 48) - 8);
    case 'N':
        return test_format("%u", pick(a, LANES));
    case 'E': /* The saved EXEC, */
        return test_format("s[%u:%u]", 20 + 4 * depth, 21 + 4 * depth);
    case 'U': /* the uniform and the lane's own counter, */
        return test_format("s%u", 22 + 4 * depth);
    case 'C':
        return test_format("v%u", 10 + depth);
    case 'L': /* and the labels of this construct. */
        return test_format("label%u", label);
    default:
        return test_format("%c", kind);
    }
}

static void write_block(author *a, uint32_t depth);

/* Capitals stand for operands, and * for a block. */
static void write_pattern(author *a, const char *pattern, uint32_t depth)
{
    uint32_t label = a->labels++;
    const char *line = "";
    for (; *pattern; pattern++) {
        if (*pattern == '*') {
            a->text = test_format("%s%s", a->text, line);
            line = "";
            write_block(a, depth + 1);
        } else {
            line = test_format("%s%s", line, operand_for(a, *pattern, depth, label));
        }
    }
    a->text = test_format("%s%s\n", a->text, line);
}

static const char *const statements[] = {
    "v_add_i32 V, vcc, S, V",
    "v_add_i32 V, vcc, V, V\nv_addc_u32 V, vcc, V, V, vcc",
    "v_sub_i32 V, vcc, V, V\nv_cndmask_b32 V, V, V, vcc",
    "v_xor_b32 V, V, V",
    "v_mul_lo_u32 V, V, 37\nv_alignbit_b32 V, V, V, K",
    "v_mad_u32_u24 V, V, V, K",
    "v_bfe_u32 V, V, N, 9\nv_or_b32 V, S, V",
    "v_max_i32 V, K, V",
    "v_mov_b32 V, S",
    "v_cvt_f32_ubyte1 v9, V\nv_mul_f32 v9, 0.5, v9\nv_cvt_i32_f32 V, v9",
    "v_cndmask_b32 V, K, V, M",
    "v_cmp_gt_u32 vcc, V, V\ns_xor_b64 s[16:17], vcc, s[16:17]",
    ("v_cmp_lt_i32 vcc, V, V\ns_andn2_b64 s[18:19], s[18:19], exec\n"
     "s_or_b64 s[18:19], s[18:19], vcc"),
};

/* A scalar register that a masked arm changes depends on whether any lane took the arm. */
static const char *const scalar_statements[] = {
    "s_add_u32 S, S, S\ns_addc_u32 S, S, K",
    "s_mul_i32 S, S, 0x10dcd\ns_xor_b32 S, S, S",
    "s_cmp_lt_i32 S, S\ns_cselect_b32 S, S, K",
    "s_cmp_lg_u32 S, S\ns_cselect_b64 M, exec, 0",
    "s_lshr_b32 S, S, 3",
    "v_cmp_lt_i32 M, V, V",
    "s_andn2_b64 M, M, M",
    "s_mov_b64 M, exec",
};

static const char *const lane_statements[] = {
    "v_cmp_lt_i32 vcc, V, V\nv_mbcnt_lo_u32_b32 v9, vcc_lo, 0\nv_mbcnt_hi_u32_b32 V, vcc_hi, v9",
    "v_cmp_gt_u32 vcc, V, V\ns_bcnt1_i32_b64 S, vcc",
    "v_cmp_lt_i32 vcc, V, V\ns_ff1_i32_b64 S, vcc\nv_xor_b32 V, vcc_hi, V",
    "v_readfirstlane_b32 S, V",
    "s_and_b32 s9, S, 31\nv_readlane_b32 S, V, s9",
    "v_writelane_b32 V, S, N",
    "ds_swizzle_b32 V, V offset:0x801b",
    "ds_swizzle_b32 V, V offset:0x141f",
    "s_mov_b32 s16, S\ns_mov_b32 s17, S",
    "s_and_b64 M, M, exec\ns_cselect_b32 S, S, K",
};

/* v20 is the thread's own word, and each wave keeps to its 64. */
static const char *const lds_statements[] = {
    "ds_write_b32 v20, V",
    "ds_read_b32 V, v20",
    "v_xor_b32 v9, N << 2, v20\nds_write_b32 v9, V",
    "v_xor_b32 v9, N << 2, v20\nds_read_b32 V, v9",
    "v_xor_b32 v9, N << 2, v20\nds_add_u32 v9, V",
    "v_xor_b32 v9, N << 2, v20\nds_xor_rtn_b32 V, v9, V",
};

static const char *const ballot_statements[] = {
    "v_cmp_lt_i32 vcc, V, V\nv_mov_b32 V, vcc_lo",
    "v_mov_b32 v9, s17\nv_cndmask_b32 V, V, v9, s[18:19]",
    "v_cmp_lt_i32 vcc, V, V\nv_mov_b32 v21, vcc_hi",
    "v_mov_b32 v21, V",
    "v_cmp_lt_i32 vcc, V, V\ns_mov_b32 vcc_lo, vcc_hi\nv_cndmask_b32 V, V, V, vcc",
    "v_add_i32 V, vcc, v21, V",
};

static const char *const constructs[] = {
    "v_cmp_lt_i32 vcc, V, V\ns_and_saveexec_b64 E, vcc\ns_cbranch_execz L\n*L: s_or_b64 exec, "
    "exec, E",
    "s_and_saveexec_b64 E, M\n*s_andn2_b64 exec, E, exec\ns_cbranch_execz L\n*L: s_mov_b64 exec, E",
    "s_mov_b64 E, exec\nv_cmpx_gt_u32 vcc, V, V\n*s_mov_b64 exec, E",
    "s_mov_b64 E, exec\nv_and_b32 C, 3, V\nL: *v_add_i32 C, vcc, -1, C\nv_cmp_le_i32 vcc, 0, C\n"
    "s_and_b64 exec, exec, vcc\ns_cbranch_execnz L\ns_mov_b64 exec, E",
    "s_bitcmp1_b32 S, 4\ns_cbranch_scc1 La\n*s_branch Lb\nLa: *Lb:",
    "s_and_b32 U, S, 1\nL: *s_sub_u32 U, U, 1\ns_cbranch_scc0 L",
    /* Arms as LLVM steers them, by a flag and by jumps that only look conditional. */
    "s_mov_b64 E, 0\ns_bitcmp1_b32 S, 2\ns_cbranch_scc1 La\n*s_mov_b64 E, -1\n"
    "La: s_andn2_b64 vcc, exec, E\ns_cbranch_vccz Lb\n*Lb:",
    "s_bitcmp1_b32 S, 3\ns_cbranch_scc1 La\n*s_cbranch_execz La\ns_branch Lb\nLa: *Lb:",
};

static void write_block(author *a, uint32_t depth)
{
    for (uint32_t left = depth ? 1 + pick(a, 3) : 8; left; left--) {
        uint32_t kind = pick(a, 8);
        if (kind < 3 && depth < DEEPEST)
            write_pattern(a, PICK(a, constructs), depth);
        else if (kind == 3 && (a->kind == OBSERVES_LANES || !depth))
            write_pattern(a, PICK(a, scalar_statements), depth);
        else if (kind == 4 && a->kind == OBSERVES_LANES)
            write_pattern(a, PICK(a, lane_statements), depth);
        else if (kind == 4 && a->kind == SHARES_LDS && (depth < 2 || !pick(a, 4)))
            write_pattern(a, PICK(a, lds_statements), depth);
        else if (kind == 4 && a->kind == MAY_READ_BALLOTS && !pick(a, 3))
            write_pattern(a, PICK(a, ballot_statements), depth);
        else
            write_pattern(a, PICK(a, statements), depth);
    }
}

static const char lds_start[] =
    "s_mov_b32 m0, -1\nv_lshlrev_b32 v20, 2, v0\nds_write_b32 v20, v0\nv_xor_b32 v9, 128, v20\n"
    "ds_write_b32 v9, v20\ns_barrier\n";

static const char program_start[] =
    "v_mov_b32 v21, 0\n"
    "s_mul_i32 s9, s8, 96\nv_add_i32 v0, vcc, s9, v0\nv_mul_u32_u24 v0, 48, v0\n"
    "buffer_load_dwordx4 v[1:4], v0, s[0:3], 0 offen\n"
    "buffer_load_dwordx2 v[5:6], v0, s[0:3], 0 offen offset:16\n"
    "s_lshl_b32 s9, s8, 4\ns_buffer_load_dwordx4 s[12:15], s[0:3], s9\n"
    "v_cmp_lt_i32 s[16:17], v1, 0\nv_cmp_lt_i32 s[18:19], v2, 0\n";

static const char program_end[] =
    "buffer_store_dwordx4 v[1:4], v0, s[4:7], 0 offen\n"
    "v_cndmask_b32 v7, 0, 1, s[16:17]\nv_cndmask_b32 v8, 0, 1, s[18:19]\n"
    "buffer_store_dwordx4 v[5:8], v0, s[4:7], 0 offen offset:16\n"
    "v_mov_b32 v1, s12\nv_mov_b32 v2, s13\nv_mov_b32 v3, s14\nv_mov_b32 v4, s15\n"
    "buffer_store_dwordx4 v[1:4], v0, s[4:7], 0 offen offset:32\ns_endpgm\n";

static void check_program(uint64_t seed, program_kind kind, uint32_t threads,
                          uint32_t subgroup_size)
{
    enum { WORDS = GROUPS * THREADS * OUTPUT_WORDS };
    author a = {seed, test_format("%s%s", kind == SHARES_LDS ? lds_start : "", program_start),
                .kind = kind};
    write_block(&a, 0);
    if (kind == SHARES_LDS)
        write_pattern(&a, "ds_read_b32 v9, v20\nv_xor_b32 v1, v9, v1", 0);
    if (kind == OBSERVES_LANES) /* So that no optimisation can take it for one that does not. */
        write_pattern(&a, "v_cmp_lt_i32 vcc, v1, v2\nv_xor_b32 v1, vcc_lo, v1", 0);
    uint32_t input[WORDS];
    for (size_t i = 0; i < WORDS; i++)
        input[i] = test_random(&a.seed);
    const char *text = test_format("%s%s", a.text, program_end);
    console_job job =
        console_new_job(text, GROUPS, threads, test_keep(input, sizeof input), sizeof input);
    rf_ps4_options options = {.subgroup_size = subgroup_size};
    const uint32_t *wanted = (const uint32_t *)console_run(&job).data + WORDS;
    const uint32_t *found = (const uint32_t *)recompiled_run(&job, options).data + WORDS;
    for (size_t i = 0; i < WORDS; i++) {
        if (found[i] != wanted[i]) {
            fputs(text, stderr);
            test_fail("seed %llu: word %zu of thread %zu is %08x, not %08x",
                      (unsigned long long)seed, i % OUTPUT_WORDS, i / OUTPUT_WORDS, found[i],
                      wanted[i]);
        }
    }
}

/* Lavapipe takes a subgroup's barrier for the workgroup's, so LDS gets a promise only in one wave.
 */
static void check_programs(program_kind kind)
{
    for (uint64_t seed = first_seed; seed < first_seed + seed_count; seed++)
        check_program(seed, kind, kind == SHARES_LDS && seed % 2 ? LANES : THREADS,
                      seed % 2 ? gpu_subgroup_size(test_gpu()) : 0);
}

TEST(programs_that_keep_to_their_lane)
{
    check_programs(KEEPS_TO_LANE);
}

TEST(programs_that_share_lds_in_step)
{
    check_programs(SHARES_LDS);
}

TEST(programs_that_may_read_ballots)
{
    check_programs(MAY_READ_BALLOTS);
}

TEST(programs_that_observe_other_lanes)
{
    check_programs(OBSERVES_LANES);
}

/* Of 16, 32 and 64 in turn. The one wave lacks its last lanes. */
TEST(programs_on_wide_subgroups)
{
    for (uint64_t seed = first_seed; seed < first_seed + seed_count / 2; seed++)
        check_program(seed, OBSERVES_LANES, LANES - 6, 16 << seed % 3);
}

int main(int argc, char **argv)
{
    if (argc == 3) {
        first_seed = strtoull(argv[1], NULL, 10);
        seed_count = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(programs_that_keep_to_their_lane),
        cmocka_unit_test(programs_that_share_lds_in_step),
        cmocka_unit_test(programs_that_may_read_ballots),
        cmocka_unit_test(programs_that_observe_other_lanes),
        cmocka_unit_test(programs_on_wide_subgroups),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
