/* Which shaders run as exact waves, and that both models give the console's results. */
#include "console/console.h"
#include "dumps/dumps.h"

enum { GROUPS = 2, MOST_THREADS = 160 };

/* Around a body that turns v2, a random word of the thread's, into its result. */
static const char *framed(const char *body, uint32_t threads)
{
    return test_format(
        "s_mul_i32 s9, s8, %u\n v_add_i32 v1, vcc, s9, v0\n v_lshlrev_b32 v1, 2, v1\n"
        "buffer_load_dword v2, v1, s[0:3], 0 offen\n s_mov_b32 m0, -1\n %s\n"
        "buffer_store_dword v2, v1, s[4:7], 0 offen\n s_endpgm",
        threads, body);
}

static void check_results(const char *body, uint32_t threads, uint32_t promise)
{
    uint32_t input[GROUPS * MOST_THREADS];
    uint64_t seed = 3;
    for (size_t i = 0; i < TEST_COUNT(input); i++)
        input[i] = test_random(&seed);
    console_job job = console_new_job(framed(body, threads), GROUPS, threads,
                                      test_keep(input, sizeof input), sizeof input);
    test_bytes wanted = console_run(&job);
    test_bytes found = recompiled_run(&job, (rf_ps4_options){.subgroup_size = promise});
    if (memcmp(found.data, wanted.data, wanted.size) != 0)
        test_fail("wrong with the promise %u:\n%s", promise, body);
}

static void check_body(const char *body, uint32_t threads, bool is_exact)
{
    if (runs_as_exact_wave(compute_dump(framed(body, threads), threads)) != is_exact)
        test_fail("the wave should%s be exact:\n%s", is_exact ? "" : " not", body);
    check_results(body, threads, 0);
    if (is_exact)
        check_results(body, threads, gpu_subgroup_size(test_gpu()));
}

TEST(lanes_that_keep_to_themselves_need_no_wave)
{
    static const char *const bodies[] = {
        /* A pair is a mask, and then a number. */
        "v_cmp_lt_i32 s[10:11], v2, 0\n v_cndmask_b32 v2, v2, 7, s[10:11]\n"
        "s_mov_b32 s10, 5\n v_add_i32 v2, vcc, s10, v2",
        /* A uniform value is moved to a scalar, and voted on. */
        "v_mov_b32 v3, s8\n v_mul_hi_u32 v3, v3, -1\n v_readfirstlane_b32 s10, v3\n"
        "v_cmp_eq_u32 vcc, 0, v3\n s_cbranch_vccz L\n v_xor_b32 v2, s10, v2\n v_not_b32 v2, v2\n "
        "L:",
        /* A mask and a number are spilled. */
        "v_cmp_lt_i32 s[10:11], v2, 0\n v_writelane_b32 v9, s10, 41\n v_writelane_b32 v9, s11, 42\n"
        "v_writelane_b32 v9, s8, 63\n s_mov_b64 s[10:11], 0\n v_readlane_b32 s12, v9, 41\n"
        "v_readlane_b32 s13, v9, 42\n v_readlane_b32 s14, v9, 63\n v_mov_b32 v3, s14\n"
        "v_cndmask_b32 v2, v2, v3, s[12:13]",
        /* Numbers are masks, whole or in half. */
        "s_mov_b64 s[12:13], exec\n s_mov_b32 s10, 0x0f0f1234\n s_mov_b32 s11, 0xff00aa55\n"
        "s_and_b64 exec, exec, s[10:11]\n v_mov_b32 v2, 1\n s_mov_b32 exec_lo, 0\n v_mov_b32 v2, "
        "2\n"
        "s_mov_b64 exec, s[12:13]",
        "v_mbcnt_lo_u32_b32 v2, -1, 0\n v_mbcnt_hi_u32_b32 v2, -1, v2",
        /* A loop as Sony's compiler writes it. */
        "s_mov_b64 s[10:11], exec\n s_mov_b64 s[12:13], exec\n v_and_b32 v3, 7, v2\n"
        "L: v_cmp_eq_u32 vcc, 0, v3\n s_andn2_b64 s[12:13], s[12:13], vcc\n s_cbranch_scc0 E\n"
        "s_and_b64 exec, exec, s[12:13]\n v_mul_lo_u32 v2, v2, 3\n v_add_i32 v3, vcc, -1, v3\n"
        "s_branch L\n E: s_mov_b64 exec, s[10:11]",
        /* A loop with two entries. */
        "s_mov_b32 s10, 5\n s_cmp_eq_u32 s8, 0\n s_cbranch_scc1 B\n A: v_mul_lo_u32 v2, v2, 3\n"
        "B: v_add_i32 v2, vcc, s10, v2\n s_sub_u32 s10, s10, 1\n s_cbranch_scc0 A",
        /* Registers picked by M0, under a mask. */
        "v_mov_b32 v4, 1\n v_mov_b32 v5, 2\n v_cmp_lt_i32 vcc, v2, 0\n s_and_saveexec_b64 vcc, "
        "vcc\n"
        "s_and_b32 m0, s8, 1\n v_movreld_b32 v4, v2\n s_mov_b64 exec, vcc\n v_movrels_b32 v3, v4\n"
        "v_mad_u32_u24 v2, v3, 3, v5",
    };
    for (size_t i = 0; i < TEST_COUNT(bodies); i++)
        check_body(bodies[i], 96, false);
}

TEST(lanes_that_observe_others_get_an_exact_wave)
{
    static const char *const bodies[] = {
        "v_cmp_lt_i32 vcc, v2, 0\n s_bcnt1_i32_b64 s10, vcc\n v_mov_b32 v2, s10",
        "v_mbcnt_lo_u32_b32 v2, exec_lo, 0\n s_bcnt1_i32_b64 s10, exec\n v_add_i32 v2, vcc, s10, "
        "v2",
        "v_readfirstlane_b32 s10, v2\n v_readlane_b32 s11, v2, 17\n s_add_u32 s10, s10, s11\n"
        "v_writelane_b32 v2, s10, 5",
        /* A mask that is copied by halves, which change places. */
        "v_cmp_lt_i32 vcc, v2, 0\n s_mov_b32 s10, vcc_hi\n s_mov_b32 s11, vcc_lo\n"
        "v_cndmask_b32 v2, 7, v2, s[10:11]",
        /* Votes. */
        "v_cmp_gt_u32 vcc, 0x3000000, v2\n s_cbranch_vccz L\n v_not_b32 v2, v2\n L:",
        "v_cmp_gt_u32 vcc, 0x3000000, v2\n s_and_b64 vcc, vcc, exec\n s_cselect_b32 s10, 1, 2\n"
        "v_mov_b32 v2, s10",
        /* Constants that meet after a branch are not uniform. */
        "v_mov_b32 v3, 1\n v_cmp_lt_i32 vcc, v2, 0\n s_and_saveexec_b64 s[10:11], vcc\n"
        "v_mov_b32 v3, 2\n s_mov_b64 exec, s[10:11]\n v_readfirstlane_b32 s10, v3\n v_mov_b32 v2, "
        "s10",
        /* A swizzle in place, from lanes that may be off. */
        "v_cmp_lt_i32 vcc, v2, 0\n s_and_saveexec_b64 s[10:11], vcc\n"
        "ds_swizzle_b32 v2, v2 offset:swizzle(REVERSE,32)\n s_mov_b64 exec, s[10:11]",
        "v_cmp_gt_u32 vcc, 0x20000000, v2\n s_wqm_b64 vcc, vcc\n v_cndmask_b32 v2, 0, v2, vcc",
    };
    for (size_t i = 0; i < TEST_COUNT(bodies); i++)
        check_body(bodies[i], MOST_THREADS, true);
}

/* `made` runs under an outer mask, `inner` under two, and `used` under the outer one again. */
static const char *nested(const char *made, const char *inner, const char *used)
{
    return test_format("v_mov_b32 v3, 0\n s_mov_b64 s[14:15], 0\n v_cmp_lt_i32 vcc, v2, 0\n"
                       "s_and_saveexec_b64 s[10:11], vcc\n s_cbranch_execz E\n %s\n"
                       "v_cmp_lt_u32 vcc, 9, v0\n s_and_saveexec_b64 s[12:13], vcc\n"
                       "v_mul_lo_u32 v2, v2, 3\n %s\n s_or_b64 exec, exec, s[12:13]\n %s\n"
                       "E: s_or_b64 exec, exec, s[10:11]",
                       made, inner, used);
}

TEST(a_value_is_uniform_among_the_lanes_that_made_it)
{
    static const char *const uses[] = {
        "v_readfirstlane_b32 s16, v3\n v_xor_b32 v2, s16, v2",
        "s_and_b64 vcc, exec, s[14:15]\n s_cbranch_vccz L\n v_not_b32 v2, v2\n L:",
        "s_and_b64 vcc, exec, s[14:15]\n s_cselect_b32 s16, 1, 2\n v_xor_b32 v2, s16, v2",
    };
    const char *make = "v_mov_b32 v3, s8\n v_cmp_eq_u32 s[14:15], 1, v3";
    for (size_t i = 0; i < TEST_COUNT(uses); i++) {
        check_body(nested(make, "", uses[i]), 96, false);
        check_body(nested("", make, uses[i]), 96, true);
        check_body(test_format("%s\n %s", nested(make, "", ""), uses[i]), 96, true);
    }
    /* The lanes of an `else`, and a vote that takes in lanes which are off. */
    check_body(nested(make, "", test_format("s_andn2_b64 exec, s[10:11], exec\n %s", uses[0])), 96,
               true);
    check_body(
        nested(make, "s_mov_b64 vcc, s[14:15]\n s_cbranch_vccz L\n v_not_b32 v2, v2\n L:", ""), 96,
        true);
    /* A path on which it was never written does not count. */
    check_body(nested("s_cmp_eq_u32 s8, 9\n s_cbranch_scc1 U\n v_mov_b32 v4, s8\n U:", "",
                      "v_readfirstlane_b32 s16, v4\n v_xor_b32 v2, s16, v2"),
               96, false);
}

TEST(a_counter_is_uniform_only_inside_a_loop_that_lanes_leave)
{
    const char *read = "v_readfirstlane_b32 s16, v3\n v_add_i32 v2, vcc, s16, v2";
    for (int is_after = 0; is_after < 2; is_after++)
        check_body(test_format("v_mov_b32 v3, 0\n v_and_b32 v4, 7, v2\n s_mov_b64 s[10:11], 0\n"
                               "L: v_add_i32 v3, vcc, 1, v3\n v_cmp_lt_i32 vcc, v2, 0\n"
                               "s_and_saveexec_b64 s[12:13], vcc\n v_mul_lo_u32 v2, v2, 3\n"
                               "s_or_b64 exec, exec, s[12:13]\n %s\n v_cmp_gt_u32 vcc, v3, v4\n"
                               "s_or_b64 s[10:11], vcc, s[10:11]\n"
                               "s_andn2_b64 exec, exec, s[10:11]\n s_cbranch_execnz L\n"
                               "s_or_b64 exec, exec, s[10:11]\n %s",
                               is_after ? "" : read, is_after ? read : ""),
                   96, is_after);
}

/* v3 is the thread's own word of LDS, and v4 that of another lane of its wave. */
static const char *sharing(const char *body)
{
    return test_format("v_lshlrev_b32 v3, 2, v0\n v_xor_b32 v4, 0x7c, v3\n ds_write_b32 v3, v0\n"
                       "s_barrier\n %s\n s_barrier\n ds_read_b32 v5, v3\n v_xor_b32 v2, v5, v2",
                       body);
}

static const char *masked(const char *body)
{
    return test_format("v_cmp_lt_i32 vcc, v2, 0\n s_and_saveexec_b64 s[10:11], vcc\n"
                       "s_cbranch_execz E\n %s\n E: s_mov_b64 exec, s[10:11]\n",
                       body);
}

/* Lanes leave it one by one. */
static const char *looped(const char *body)
{
    return test_format("s_mov_b64 s[10:11], exec\n v_and_b32 v6, 3, v2\n L: %s\n"
                       "v_add_i32 v6, vcc, -1, v6\n s_and_b64 exec, exec, vcc\n"
                       "s_cbranch_execnz L\n s_mov_b64 exec, s[10:11]\n",
                       body);
}

TEST(lanes_reach_lds_in_step)
{
    static const char *const pairs[][2] = {
        {"ds_write_b32 v3, v2\n", "ds_read_b32 v2, v4\n"},
        {"ds_write_b32 v3, v2\n", "ds_write_b32 v4, v1\n"},
        {"ds_read_b32 v2, v4\n", "ds_write_b32 v3, v1\n"},
        {"ds_add_u32 v4, v2\n", "ds_write_b32 v3, v1\n"},
        {"ds_add_u32 v4, v2\n", "ds_xor_b32 v3, v1\n"},
    };
    for (size_t i = 0; i < TEST_COUNT(pairs); i++) {
        const char *first = pairs[i][0], *second = pairs[i][1];
        const char *both = test_format("%s %s", first, second);
        check_body(sharing(both), i ? MOST_THREADS : 64, false);
        check_body(sharing(masked(both)), MOST_THREADS, false);
        check_body(sharing(test_format("%s %s", first, masked(second))), MOST_THREADS, false);
        check_body(sharing(looped(both)), MOST_THREADS, true);
    }
    /* An arm that lies after the place where the lanes meet, with another arm in it. */
    check_body(
        sharing(
            "s_branch A\n M: s_mov_b64 exec, s[10:11]\n s_branch E\n"
            "A: v_cmp_lt_i32 vcc, v2, 0\n s_and_saveexec_b64 s[10:11], vcc\n s_cbranch_execz M\n"
            "ds_read_b32 v2, v4\n v_cmpx_lt_u32 vcc, 9, v0\n s_cbranch_execz M\n"
            "ds_write_b32 v3, v1\n s_branch M\n E:"),
        MOST_THREADS, false);
    /* Only the first wave goes this way, so no barrier can stand there. */
    test_bytes dump =
        compute_dump("s_bitcmp1_b32 s17, 31\n s_cbranch_scc0 E\n ds_write_b32 v0, v0\n"
                     "ds_write_b32 v0, v0 offset:4\n E: s_endpgm",
                     128);
    assert_false(runs_as_exact_wave(dump));
    test_dump_register(&dump, 0x2E13, 16 << 1 | 1 << 7 | 1 << 10 | 2 << 15);
    assert_true(runs_as_exact_wave(dump));
}

TEST(lanes_that_keep_to_their_own_slots_need_no_order)
{
    const char *own = "ds_write_b32 v3, v2\n ds_read_b32 v2, v3 offset:0\n v_not_b32 v2, v2\n"
                      "ds_write2st64_b32 v3, v2, v1 offset1:3";
    check_body(sharing(looped(own)), MOST_THREADS, false);
    const char *text = lifted_text(compute_dump(framed(sharing(own), 64), 64), (rf_ps4_options){0});
    assert_int_equal(test_occurrences(text, "OpControlBarrier"), 2);
    /* A step of whole waves keeps each lane in its slots, and a step of one word does not. */
    for (uint32_t step = 4; step <= 256; step *= 64)
        check_body(
            sharing(test_format(
                "v_mov_b32 v7, v3\n %s",
                looped(test_format("ds_write_b32 v7, v6\n v_add_i32 v7, vcc, %u, v7", step)))),
            64, step == 4);
}

TEST(a_ballot_counts_only_on_a_path_that_reads_it)
{
    for (int reads = 0; reads < 2; reads++)
        check_body(test_format("v_cmp_lt_i32 s[10:11], v2, 0\n s_mov_b64 s[12:13], %d\n"
                               "s_cmp_eq_u32 s8, 0\n s_cbranch_scc1 M\n s_mov_b32 s10, 7\n"
                               "s_mov_b64 s[12:13], -1\n M: v_mov_b32 v3, s10\n"
                               "s_and_b64 vcc, exec, s[12:13]\n s_cbranch_vccz E\n"
                               "v_xor_b32 v2, v3, v2\n E:",
                               -reads),
                   96, reads);
}

TEST(every_subgroup_size_gives_the_consoles_results)
{
    const char *body = sharing(
        "v_cmp_lt_i32 vcc, v2, 0\n v_readlane_b32 s10, v2, vcc_hi\n v_mbcnt_hi_u32_b32 v2, vcc_hi, "
        "v2\n"
        "ds_swizzle_b32 v2, v2 offset:swizzle(SWAP,16)\n v_writelane_b32 v2, s10, 35\n"
        "ds_write_b32 v4, v2\n ds_read_b32 v2, v3\n s_and_saveexec_b64 s[12:13], vcc\n"
        "v_readfirstlane_b32 s10, v2\n v_add_i32 v2, vcc, s10, v2\n s_mov_b64 exec, s[12:13]");
    test_bytes dump = compute_dump(framed(body, 128), 128);
    for (uint32_t size = 4; size <= 64; size *= 2) {
        test_assert_contains(lifted_text(dump, (rf_ps4_options){.subgroup_size = size}),
                             test_format("LocalSize %u 1 1", 2 * size));
        check_results(body, 128, size);
    }
    test_diagnose(rf_compile, dump, &(rf_options){.ps4.subgroup_size = 48}, RF_BAD_OPTIONS);
}

TEST(masked_code_becomes_plain_branches)
{
    const char *body =
        "v_cmp_lt_i32 vcc, v2, 0\n s_and_saveexec_b64 s[10:11], vcc\n"
        "s_xor_b64 s[10:11], exec, s[10:11]\n s_cbranch_execz E\n"
        "v_cmp_lt_u32 vcc, 9, v0\n s_and_saveexec_b64 s[12:13], vcc\n s_cbranch_execz I\n"
        "buffer_store_dword v0, v1, s[4:7], 0 offen offset:4\n"
        "I: s_or_b64 exec, exec, s[12:13]\n E: s_andn2_saveexec_b64 s[10:11], s[10:11]\n"
        "s_cbranch_execz D\n buffer_store_dword v0, v1, s[4:7], 0 offen offset:8\n"
        "D: s_or_b64 exec, exec, s[10:11]";
    const char *text = lifted_text(compute_dump(framed(body, 64), 64), (rf_ps4_options){0});
    test_assert_lacks(text, "OpSelect ");
    test_assert_lacks(text, "OpPhi");
    test_assert_lacks(text, "OpLogicalOr");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lanes_that_keep_to_themselves_need_no_wave),
        cmocka_unit_test(lanes_that_observe_others_get_an_exact_wave),
        cmocka_unit_test(a_value_is_uniform_among_the_lanes_that_made_it),
        cmocka_unit_test(a_counter_is_uniform_only_inside_a_loop_that_lanes_leave),
        cmocka_unit_test(lanes_reach_lds_in_step),
        cmocka_unit_test(lanes_that_keep_to_their_own_slots_need_no_order),
        cmocka_unit_test(a_ballot_counts_only_on_a_path_that_reads_it),
        cmocka_unit_test(every_subgroup_size_gives_the_consoles_results),
        cmocka_unit_test(masked_code_becomes_plain_branches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
