/* Dumps and `.sb` files, as the disassembler and the description show them. */
#include "support.h"

enum { PS_CODE = 0x2C08, VS_CODE = 0x2C48, VS_RSRC1 = 0x2C4A, VS_USER_DATA = 0x2C4C };

static const char branching_code[] = "s_cbranch_scc0 skip\n"
                                     "v_add_f32_e64 v0, -|v1|, 0.5 clamp mul:2\n"
                                     "skip: s_swappc_b64 s[0:1], s[0:1]\n"
                                     "s_endpgm\n";

static test_bytes vertex_dump(void)
{
    test_bytes dump = {0}, fetch = test_gcn("v_mov_b32 v4, 7\ns_setpc_b64 s[0:1]\n");
    test_dump_register(&dump, 0x1234, 5);
    test_dump_register(&dump, VS_RSRC1, 0);
    test_dump_code(&dump, VS_CODE, 1, test_gcn(branching_code));
    test_dump_memory(&dump, VS_USER_DATA, fetch.data, fetch.size);
    test_dump_register(&dump, VS_USER_DATA + 2, 0xabc);
    test_dump_register(&dump, VS_RSRC1, 0x43);
    return dump;
}

TEST(a_listing_assembles_to_the_same_code)
{
    const char *listing = test_succeed(rf_disassemble, vertex_dump(), NULL).data;
    test_assert_contains(listing, "s_cbranch_scc0 label_000c");
    test_assert_contains(listing, ";   v_mov_b32 v4, 7");
    test_assert_same(test_gcn(listing), test_gcn(branching_code));
}

TEST(unknown_records_are_skipped_and_the_last_wins)
{
    test_bytes dump = vertex_dump();
    assert_int_equal(rf_detect_format(dump.data, dump.size), RF_FORMAT_PS4_DUMP);
    const char *text = test_succeed(rf_describe_ps4, dump, NULL).data;
    test_assert_contains(text, "16 VGPRs and 16 SGPRs");
    test_assert_contains(text, "type 1 (vertex), 20 bytes of code");
    test_assert_contains(text, "s[0:1] points to a record of 8 bytes");
    test_assert_contains(text, "s2 = 0x00000abc");
}

TEST(a_stage_can_be_chosen)
{
    test_bytes dump = vertex_dump();
    test_dump_code(&dump, PS_CODE, 0, test_gcn("s_endpgm"));
    assert_int_equal(test_occurrences(test_succeed(rf_disassemble, dump, NULL).data, "; PS4"), 2);
    rf_options options = {.stage = RF_STAGE_FRAGMENT};
    test_assert_lacks(test_succeed(rf_disassemble, dump, &options).data, "vertex");
    options.stage = RF_STAGE_COMPUTE;
    test_assert_contains(test_diagnose(rf_disassemble, dump, &options, RF_BAD_OPTIONS),
                         "no shader");
}

TEST(a_cut_dump_is_refused_with_the_offset)
{
    test_bytes dump = vertex_dump();
    static const struct {
        size_t size;
        const char *message;
    } cuts[] = {
        {16, "16: error: the dump ends without a record that holds code"},
        {18, "16: error: the dump ends inside the header of a record"},
        {30, "16: error: the record of register 0x2c48 has 48 bytes, but the dump ends after 10"},
    };
    for (size_t i = 0; i < TEST_COUNT(cuts); i++) {
        test_bytes cut = test_keep(dump.data, cuts[i].size);
        test_assert_contains(test_diagnose(rf_disassemble, cut, NULL, RF_INVALID), cuts[i].message);
    }
}

TEST(a_word_that_is_no_instruction_is_shown_and_reported)
{
    test_bytes dump = {0};
    test_dump_code(&dump, PS_CODE, 0, test_gcn("s_nop 0\n.long 0xffffffff\ns_endpgm"));
    test_assert_contains(test_diagnose(rf_disassemble, dump, NULL, RF_OK),
                         "8: warning: the instruction at 0x4 is not one of GCN 1.1");
    test_assert_contains(test_succeed(rf_disassemble, dump, NULL).data, ".long 0xffffffff");
}

/* A pixel shader as Sony's compiler lays it out: a pointer to the footer, and one usage slot. */
static test_bytes shader_binary(void)
{
    return test_gcn(".byte 0, 4\n.fill 34\n.ascii \"Shdr\"\n.short 7, 2\n.long 2, 0\n"
                    ".long 52, 0, 60, -1, 0xC0081, 0x08\n.fill 36\n"
                    ".long 0xBEEB03FF, 2\ns_endpgm\n.long 0xffffffff\n"
                    ".byte 1, 3, 20, 0\n.long 1\n"
                    ".ascii \"OrbShdr\"\n.byte 7\n.long 0xC01\n.byte 1, 1, 0, 0\n"
                    ".quad 0x1122334455667788\n.long 0\n");
}

TEST(a_shader_binary_is_described_and_disassembled)
{
    const char *text = test_succeed(rf_describe_ps4, shader_binary(), NULL).data;
    test_assert_contains(text, "PS4 pixel shader");
    test_assert_contains(text, "8 VGPRs and 24 SGPRs, of which 4 hold user data");
    test_assert_contains(text, "1122334455667788");
    test_assert_contains(text, "sampler (type 0x01, API slot 3, flags 0x00) at byte 16 of the ext");
    const char *listing = test_succeed(rf_disassemble, shader_binary(), NULL).data;
    test_assert_contains(listing, "s_endpgm");
    test_assert_lacks(listing, ".long");
}

TEST(a_cut_shader_binary_is_refused)
{
    test_bytes whole = shader_binary();
    for (size_t size = 40; size < whole.size; size++)
        test_assert_contains(
            test_diagnose(rf_disassemble, test_keep(whole.data, size), NULL, RF_INVALID),
            "error: the shader binary");
}

TEST(text_is_not_taken_for_a_dump)
{
    static const char text[] = "\n, fn f() {}"; /* It starts as register 0x2C0A would. */
    assert_int_equal(rf_detect_format(text, strlen(text)), RF_FORMAT_WGSL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listing_assembles_to_the_same_code),
        cmocka_unit_test(unknown_records_are_skipped_and_the_last_wins),
        cmocka_unit_test(a_stage_can_be_chosen),
        cmocka_unit_test(a_cut_dump_is_refused_with_the_offset),
        cmocka_unit_test(a_word_that_is_no_instruction_is_shown_and_reported),
        cmocka_unit_test(a_shader_binary_is_described_and_disassembled),
        cmocka_unit_test(a_cut_shader_binary_is_refused),
        cmocka_unit_test(text_is_not_taken_for_a_dump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
