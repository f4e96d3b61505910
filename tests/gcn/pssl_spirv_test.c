/* `refract pssl-spirv`, and the demo's shaders as its input. */
#include "support.h"

#include <unistd.h>

static const char *demo_dump(const char *stage)
{
    const char *path = test_path(test_format("%s.dump", stage));
    const char *source = test_format("examples/demo/glass-%s.s", stage);
    test_output(TEST_SPAWN(test_text(""), "tools/assemble-dump", source, path));
    return path;
}

/* It reads 8 bytes of constants through the V# in s[0:3], and stores through that in s[4:7]. */
static const char *constants_dump(void)
{
    static const uint32_t user_data[] = {0x1000, 0, 64, 0x77fac, 0x2000, 0, 64, 0x77fac};
    test_bytes dump = {0};
    test_dump_code(&dump, 0x2E0C, 4,
                   test_gcn("s_buffer_load_dword s8, s[0:3], 1\nv_mov_b32 v0, s8\n"
                            "buffer_store_dword v0, off, s[4:7], 0\ns_endpgm"));
    test_dump_register(&dump, 0x2E13, 8 << 1);
    for (uint16_t i = 0; i < 3; i++)
        test_dump_register(&dump, 0x2E07 + i, 1);
    for (uint16_t i = 0; i < 8; i++)
        test_dump_register(&dump, 0x2E40 + i, user_data[i]);
    return test_write(test_path("constants.dump"), dump);
}

TEST(each_printing_flag_prints_its_part)
{
    const char *dump = demo_dump("vs");
    const char *description = test_output(TEST_REFRACT("pssl-spirv", dump, "-I")).data;
    test_assert_contains(description, "OrbShdr");
    test_assert_lacks(description, "s_endpgm");
    test_assert_contains(test_output(TEST_REFRACT("pssl-spirv", "-a", dump)).data, "s_endpgm");
    test_assert_contains(test_output(TEST_REFRACT("pssl-spirv", dump, "-p")).data, "OpEntryPoint");
}

TEST(numbers_are_read_as_the_tool_reads_them)
{
    static const struct {
        const char *flag, *number, *wanted;
    } rows[] = {
        {"-pco", "32", "LEN=00000028;OFS=00000020"},
        {"-PCO", "$20", "LEN=00000028;OFS=00000020"},
        {"-pco", "0x20", "LEN=00000028;OFS=00000020"},
        {"-pco", "32k", "BND=FFFFFFFF;LEN=00000008;OFS=00000000"},
        {"-pcs", "0", "\"BU;"},
    };
    const char *dump = constants_dump();
    for (size_t i = 0; i < TEST_COUNT(rows); i++)
        test_assert_contains(
            test_output(TEST_REFRACT("pssl-spirv", dump, "-p", rows[i].flag, rows[i].number)).data,
            rows[i].wanted);
    const char *text =
        test_output(TEST_REFRACT("pssl-spirv", dump, "-p", "-pcs", "0", "-mubo", "0")).data;
    assert_int_equal(test_occurrences(text, "\"BS;"), 2);
}

TEST(each_stage_of_a_dump_gets_a_file)
{
    test_bytes both = test_join(test_read(demo_dump("vs")), test_read(demo_dump("ps")));
    const char *dump = test_write(test_path("both.dump"), both);
    test_output(TEST_REFRACT("pssl-spirv", dump, "-b", test_path("both.spv")));
    test_assert_contains(test_spirv_dis(test_read(test_path("both.vs.spv"))),
                         "OpEntryPoint Vertex");
    test_assert_contains(test_spirv_dis(test_read(test_path("both.ps.spv"))),
                         "OpEntryPoint Fragment");
    assert_int_not_equal(access(test_path("both.spv"), F_OK), 0);
}

TEST(code_that_is_refused_is_printed)
{
    test_bytes dump = {0};
    test_dump_code(&dump, 0x2C08, 0, test_gcn("s_trap 2\ns_endpgm"));
    const char *output = test_write(test_path("earlier.spv"), test_text("earlier"));
    test_process process =
        TEST_REFRACT("pssl-spirv", test_write(test_path("trap.dump"), dump), "-b", output);
    assert_int_equal(process.status, 1);
    test_assert_contains(process.err.data, "s_trap");
    test_assert_contains(process.out.data, "s_endpgm");
    assert_string_equal(test_read(output).data, "earlier");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_printing_flag_prints_its_part),
        cmocka_unit_test(numbers_are_read_as_the_tool_reads_them),
        cmocka_unit_test(each_stage_of_a_dump_gets_a_file),
        cmocka_unit_test(code_that_is_refused_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
