/* Subroutines, computed jumps, and what is refused. */
#include "dumps/dumps.h"

enum { GROUPS = 6 };

/* Each workgroup stores the s20 that the body leaves. */
static test_bytes storing_dump(const char *body, const char *after)
{
    test_bytes dump =
        compute_dump(test_format("%s\n done: s_lshl_b32 s21, s16, 2\n v_mov_b32 v1, s20\n"
                                 "buffer_store_dword v1, off, s[0:3], s21\n s_endpgm\n %s",
                                 body, after),
                     1);
    ADD_REGISTERS(&dump, CS_USER_DATA, 0x1000, 0, 4 * GROUPS, FOUR_FLOATS);
    return dump;
}

static void check_results(test_bytes dump, const uint32_t wanted[GROUPS])
{
    uint32_t found[GROUPS] = {0};
    test_dispatch(test_compile(dump, NULL), GROUPS, found, sizeof found);
    assert_memory_equal(found, wanted, sizeof found);
}

TEST(a_jump_goes_through_a_table_of_offsets)
{
    const char *body = "s_min_u32 s21, s16, 3\n s_lshl_b32 s21, s21, 2\n s_getpc_b64 s[22:23]\n"
                       "here: s_add_u32 s24, s22, table - here\n s_addc_u32 s25, s23, 0\n"
                       "s_load_dword s24, s[24:25], s21\n s_add_u32 s22, s22, s24\n"
                       "s_addc_u32 s23, s23, 0\n s_mov_b32 s20, 100\n s_setpc_b64 s[22:23]\n"
                       "a: s_add_u32 s20, s20, 1\n b: s_add_u32 s20, s20, 10\n s_branch done\n"
                       "c: s_mov_b32 s20, s16";
    check_results(storing_dump(body, "table: .long b - here, a - here, done - here, c - here"),
                  (const uint32_t[]){110, 111, 100, 3, 4, 5});
}

TEST(a_comparison_bounds_a_table)
{
    static const char *const checks[] = {
        "s_cmp_gt_u32 s16, 2\n s_cbranch_scc1 done",
        "s_cmpk_ge_u32 s16, 3\n s_mov_b32 s26, 0\n s_cbranch_scc1 done",
        "s_cmp_le_u32 s16, 2\n s_cbranch_scc0 done",
        "s_cmp_lt_u32 s16, 3\n s_cbranch_scc1 go\n s_branch done\n go:",
        "s_cmp_gt_u32 s16, 2\n s_cbranch_scc0 go\n s_branch done\n go: s_addc_u32 s20, s20, 0",
    };
    const char *jump =
        "s_lshl_b32 s21, s16, 2\n s_getpc_b64 s[22:23]\n"
        "here: s_add_u32 s24, s22, table - here\n s_addc_u32 s25, s23, 0\n"
        "s_load_dword s24, s[24:25], s21\n s_add_u32 s22, s22, s24\n"
        "s_addc_u32 s23, s23, 0\n s_setpc_b64 s[22:23]\n"
        "a: s_add_u32 s20, s20, 1\n b: s_add_u32 s20, s20, 10\n c: s_add_u32 s20, s20, s16";
    const char *table = "table: .long b - here, a - here, c - here";
    for (size_t i = 0; i < TEST_COUNT(checks); i++)
        check_results(
            storing_dump(test_format("s_mov_b32 s20, 100\n %s\n %s", checks[i], jump), table),
            (const uint32_t[]){110, 112, 102, 100, 100, 100});
    /* A path that passes the comparison by. */
    test_assert_contains(
        test_diagnose(
            rf_compile,
            storing_dump(test_format("s_bitcmp1_b32 s0, 0\n s_cbranch_scc1 in\n %s\n in: %s",
                                     checks[0], jump),
                         table),
            NULL, RF_UNSUPPORTED),
        "neither fixed nor");
}

TEST(masked_writes_before_one_ending_do_not_reach_another)
{
    const char *ending = "v_mul_lo_u32 v1, v1, s22\n"
                         "v_cmp_ne_u32 vcc, s22, v2\n s_and_b64 exec, exec, vcc\n"
                         "v_add_i32 v1, vcc, s22, v1\n"
                         "buffer_store_dword v1, off, s[0:3], s21\n s_endpgm";
    const char *body =
        test_format("s_lshl_b32 s21, s16, 2\n v_mov_b32 v2, s16\n v_add_i32 v1, vcc, 50, v2\n"
                    "s_cmp_lt_u32 s16, 3\n s_cbranch_scc0 other\n s_mov_b32 s22, 1\n %s\n"
                    "other: s_mov_b32 s22, 4\n %s",
                    ending, ending);
    check_results(storing_dump(body, ""), (const uint32_t[]){51, 0, 53, 216, 0, 224});
}

TEST(a_jump_goes_into_a_row_of_instructions)
{
    const char *body = "s_mov_b32 s20, 0\n s_and_b32 s21, s16, 3\n s_lshl_b32 s21, s21, 2\n"
                       "s_getpc_b64 s[22:23]\n s_add_u32 s21, s21, 16\n s_add_u32 s22, s22, s21\n"
                       "s_addc_u32 s23, s23, 0\n s_setpc_b64 s[22:23]\n"
                       "s_add_u32 s20, s20, 1\n s_add_u32 s20, s20, 2\n s_add_u32 s20, s20, 4";
    check_results(storing_dump(body, ""), (const uint32_t[]){7, 6, 4, 0, 7, 6});
}

TEST(a_subroutine_is_called_twice_and_returns_early)
{
    const char *body =
        "s_mov_b32 s20, s16\n s_getpc_b64 s[22:23]\n here: s_add_u32 s22, s22, step - here\n"
        "s_addc_u32 s23, s23, 0\n s_swappc_b64 s[24:25], s[22:23]\n"
        "s_swappc_b64 s[24:25], s[22:23]";
    const char *step = "step: s_bitcmp1_b32 s20, 0\n s_cbranch_scc1 odd\n s_lshr_b32 s20, s20, 1\n"
                       "s_setpc_b64 s[24:25]\n odd: s_mul_i32 s20, s20, 3\n s_add_u32 s20, s20, 1\n"
                       "s_setpc_b64 s[24:25]";
    check_results(storing_dump(body, step), (const uint32_t[]){0, 2, 4, 5, 1, 8});
}

TEST(the_code_may_start_with_a_loop_and_hold_data)
{
    const char *body =
        "top: s_mov_b32 s20, s16\n s_add_u32 s16, s16, 8\n s_cmp_lt_u32 s16, 20\n"
        "s_cbranch_scc1 top\n s_and_b32 s16, s16, 7\n s_branch done\n .long 0xffffffff";
    check_results(storing_dump(body, ""), (const uint32_t[]){16, 17, 18, 19, 12, 13});
}

static const char *refusal(const char *body, rf_status status)
{
    return test_diagnose(rf_compile, storing_dump(body, ""), NULL, status);
}

TEST(a_refusal_lists_every_instruction)
{
    const char *text =
        refusal("s_trap 2\n s_getreg_b32 s20, hwreg(4)\n v_readfirstlane_b32 s4, v0\n"
                "buffer_store_format_x v0, off, s[4:7], 0\n s_sendmsg 1",
                RF_UNSUPPORTED);
    test_assert_contains(text, "4: error: s_trap at 0x0 ");
    test_assert_contains(text, "8: error: s_getreg_b32 at 0x4 ");
    test_assert_contains(text, "16: error: buffer_store_format_x at 0xc ");
    test_assert_contains(text, "24: error: s_sendmsg at 0x14 ");
}

TEST(a_jump_that_is_not_known_is_refused)
{
    test_assert_contains(refusal("s_setpc_b64 s[8:9]", RF_UNSUPPORTED), "neither fixed nor");
    test_assert_contains(refusal("s_swappc_b64 s[8:9], s[8:9]", RF_UNSUPPORTED),
                         "not in the memory");
    /* The code that lies before the jump suggests one target, but there are two. */
    const char *two =
        "s_getpc_b64 s[22:23]\n here: s_add_u32 s22, s22, done - here\n s_cmp_eq_u32 s16, 0\n"
        "s_cbranch_scc1 go\n s_add_u32 s22, s22, 4\n go: s_setpc_b64 s[22:23]";
    test_assert_contains(refusal(two, RF_UNSUPPORTED), "neither fixed nor");
    test_assert_contains(refusal("again: s_getpc_b64 s[22:23]\n s_sub_u32 s22, s22, 4\n"
                                 "s_swappc_b64 s[24:25], s[22:23]",
                                 RF_UNSUPPORTED),
                         "s_swappc_b64");
}

TEST(bad_code_is_invalid_where_it_can_be_reached)
{
    test_assert_contains(refusal("s_nop 0\n .long 0xffffffff", RF_INVALID),
                         "8: error: the instruction at 0x4");
    test_assert_contains(refusal("s_branch 1\n s_mov_b32 s20, 0x12345", RF_INVALID),
                         "no instruction starts");
    test_assert_contains(refusal("s_mov_b32 ttmp0, 0", RF_INVALID), "trap handler");
    test_assert_contains(refusal("s_branch 9000", RF_INVALID), "no instruction starts");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_goes_through_a_table_of_offsets),
        cmocka_unit_test(a_comparison_bounds_a_table),
        cmocka_unit_test(masked_writes_before_one_ending_do_not_reach_another),
        cmocka_unit_test(a_jump_goes_into_a_row_of_instructions),
        cmocka_unit_test(a_subroutine_is_called_twice_and_returns_early),
        cmocka_unit_test(the_code_may_start_with_a_loop_and_hold_data),
        cmocka_unit_test(a_refusal_lists_every_instruction),
        cmocka_unit_test(a_jump_that_is_not_known_is_refused),
        cmocka_unit_test(bad_code_is_invalid_where_it_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
