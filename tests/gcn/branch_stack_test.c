/* Forks, joins and s_setvskip, against the interpreter. */
#include "console/console.h"

enum { GROUPS = 3, THREADS = 64 };

/* The body leaves its result in v1. The stack has s0 to s31. SCC is set in the first group only. */
static void check_body(const char *body)
{
    const char *text = test_format(
        "s_mov_b64 s[40:41], s[4:5]\n s_mov_b64 s[42:43], s[6:7]\n s_mov_b32 s44, s8\n"
        "s_mov_b32 m0, 77\n s_mov_b32 s45, 0\n v_mov_b32 v1, 1\n s_cmp_eq_u32 s44, 0\n"
        /* Each visit leaves its mark, and its place in the order of visits. */
        ".macro visit n\n v_mad_u32_u24 v1, v1, 7, \\n\n v_xor_b32 v1, s45, v1\n"
        "s_mulk_i32 s45, 3\n s_bitset1_b32 s45, \\n\n .endm\n"
        "%s\n s_addc_u32 s45, s45, m0\n s_mov_b64 exec, -1\n v_add_i32 v1, vcc, s45, v1\n"
        "v_mad_u32_u24 v0, s44, 64, v0\n v_lshlrev_b32 v0, 2, v0\n"
        "buffer_store_dword v1, v0, s[40:43], 0 offen\n s_endpgm",
        body);
    console_job job = console_new_job(text, GROUPS, THREADS, test_keep("none", 4),
                                      sizeof(uint32_t) * GROUPS * THREADS);
    test_assert_same(recompiled_run(&job, (rf_ps4_options){0}), console_run(&job));
}

/* No lane passes in the first group, the fewer in the second, and the more in the third. */
static const char by_group[] = "v_mul_u32_u24 v2, s44, 20\n v_cmp_lt_u32 vcc, v0, v2\n"
                               "s_getreg_b32 s46, hwreg(1, 29, 3)\n";

TEST(forks_nest_and_the_fewer_lanes_go_first)
{
    check_body(test_format("%s s_cbranch_i_fork vcc, passed\n visit 1\n s_branch join\n"
                           "passed: visit 2\n s_mov_b64 s[48:49], exec\n v_cmp_gt_u32 vcc, 25, v0\n"
                           "s_getreg_b32 s47, hwreg(1, 29, 3)\n s_cbranch_i_fork vcc, inner\n"
                           "visit 3\n inner: visit 4\n s_cbranch_join s47\n"
                           "s_mov_b64 exec, s[48:49]\n visit 5\n join: s_cbranch_join s46",
                           by_group));
}

TEST(a_fork_may_go_to_a_computed_address)
{
    check_body(test_format("s_getpc_b64 s[50:51]\n here: s_add_u32 s50, s50, passed - here\n"
                           "s_addc_u32 s51, s51, 0\n %s s_cbranch_g_fork vcc, s[50:51]\n"
                           "s_mov_b32 s50, 0\n visit 1\n passed: visit 2\n s_cbranch_join s46",
                           by_group));
}

TEST(a_fork_may_make_a_loop)
{
    check_body("s_getreg_b32 s46, hwreg(1, 29, 3)\n v_lshrrev_b32 v2, 3, v0\n"
               "again: visit 1\n v_subrev_i32 v2, vcc, 1, v2\n v_cmp_lt_i32 vcc, s44, v2\n"
               "s_cbranch_i_fork vcc, again\n visit 2\n s_cbranch_join s46");
}

TEST(forks_have_a_limit)
{
    console_job job = console_new_job(".rept 33\n s_cbranch_i_fork vcc, 0\n .endr\n s_endpgm", 1, 1,
                                      test_keep("none", 4), 4);
    test_assert_contains(test_diagnose(rf_compile, console_dump(&job), NULL, RF_LIMIT), "32 forks");
}

TEST(vector_instructions_are_skipped_while_the_bit_is_set)
{
    check_body(
        "s_mov_b64 vcc, 5\n s_setvskip s44, 1\n visit 1\n v_cmpx_gt_u32 vcc, 40, v0\n"
        "v_readlane_b32 s45, v0, 9\n s_setvskip s44, 0\n visit 2\n s_setvskip 0, 0\n visit 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(forks_nest_and_the_fewer_lanes_go_first),
        cmocka_unit_test(a_fork_may_go_to_a_computed_address),
        cmocka_unit_test(a_fork_may_make_a_loop),
        cmocka_unit_test(forks_have_a_limit),
        cmocka_unit_test(vector_instructions_are_skipped_while_the_bit_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
