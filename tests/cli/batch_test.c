/* The command on many inputs and many targets. */
#include "support.h"

#include <sys/stat.h>

static const char *make_folder(const char *name)
{
    assert_int_equal(mkdir(test_path(name), 0700), 0);
    return test_path(name);
}

static const char *add_shader(const char *name)
{
    return test_write(test_path(name), test_read("tests/shaders/collatz.spvasm"));
}

static const char *files_below(const char *name)
{
    test_process found =
        TEST_SPAWN(test_text(""), "find", test_path(name), "-type", "f", "-printf", "%P\n");
    return test_output(TEST_SPAWN(test_output(found), "sort")).data;
}

TEST(a_folder_is_mirrored_and_one_bad_file_stops_nothing)
{
    const char *folder = make_folder("tree");
    make_folder("tree/sub");
    test_write(test_path("tree/a.spvasm"), test_text("OpWrong"));
    test_write(test_path("tree/notes.txt"), test_text("not a shader"));
    add_shader("tree/.hidden.spvasm");
    add_shader("tree/b.comp.SPVASM");
    add_shader("tree/sub/c.spvasm");
    for (int turn = 0; turn < 2; turn++) { /* The second must not take outputs for inputs. */
        test_process run = TEST_REFRACT(folder, "-o", test_path("tree/out"), "-j3");
        assert_int_equal(run.status, 1);
        test_assert_contains(run.err.data, "tree/a.spvasm:1:1: error: ");
        test_assert_contains(run.err.data, "2 done, 1 failed");
        assert_string_equal(files_below("tree/out"), "b.comp.spv\nsub/c.spv\n");
    }
}

TEST(threads_change_no_byte)
{
    const char *folder = make_folder("many");
    for (int i = 0; i < 40; i++)
        add_shader(test_format("many/%d.spvasm", i));
    test_process run = TEST_REFRACT(folder, "-q", "-O", "--jobs=8", "-o", test_path("many-out"));
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err.data, "");
    rf_options options = {.optimize = RF_OPTIMIZE_SPEED};
    test_bytes expected = test_compile(test_read(test_path("many/0.spvasm")), &options);
    for (int i = 0; i < 40; i++)
        test_assert_same(test_read(test_path(test_format("many-out/%d.spv", i))), expected);
}

TEST(several_targets_equal_single_ones)
{
    const char *input = "tests/shaders/histogram.wgsl", *words[] = {"glsl", "json", "spv"};
    test_output(TEST_REFRACT(input, "--to", "glsl,json,spv", "-o", test_path("targets")));
    test_output(TEST_REFRACT(input, "-o", test_path("h.glsl"), "-o", test_path("h.json"), "-o",
                             test_path("h.spv")));
    for (size_t i = 0; i < TEST_COUNT(words); i++) {
        test_bytes alone = test_output(TEST_REFRACT(input, "--to", words[i]));
        test_assert_same(test_read(test_path(test_format("targets/histogram.%s", words[i]))),
                         alone);
        test_assert_same(test_read(test_path(test_format("h.%s", words[i]))), alone);
    }
}

TEST(reflection_can_lie_beside_an_output)
{
    const char *input = "tests/shaders/lights.spv";
    test_output(TEST_REFRACT(input, "--reflect", "-o", test_path("lights.spv")));
    test_assert_same(test_read(test_path("lights.spv.json")),
                     test_output(TEST_REFRACT(input, "--to", "json")));
}

TEST(a_bad_input_is_reported_once_for_all_targets)
{
    const char *input = test_write(test_path("bad.spvasm"), test_text("OpWrong"));
    test_process run = TEST_REFRACT(input, "--to", "spv,glsl,json", "-o", test_path("none"));
    assert_int_equal(run.status, 1);
    assert_int_equal(test_occurrences(run.err.data, "error:"), 1);
}

TEST(inputs_with_one_output_name_are_refused)
{
    make_folder("left");
    make_folder("right");
    test_process run = TEST_REFRACT(add_shader("left/x.spvasm"), add_shader("right/x.spvasm"),
                                    add_shader("right/y.spvasm"), "-o", test_path("clash"));
    assert_int_equal(run.status, 1);
    assert_int_equal(test_occurrences(run.err.data, "would also be that of"), 2);
    assert_string_equal(files_below("clash"), "y.spv\n");
}

TEST(a_folder_of_outputs_never_replaces_an_input)
{
    const char *folder = make_folder("own"), *input = add_shader("own/x.spvasm");
    test_process run = TEST_REFRACT(folder, "--to", "spvasm", "-O", "-o", folder);
    assert_int_equal(run.status, 1);
    test_assert_contains(run.err.data, "would replace it");
    test_assert_same(test_read(input), test_read("tests/shaders/collatz.spvasm"));
}

TEST(outputs_beside_their_inputs_can_be_made_again)
{
    const char *folder = make_folder("beside");
    add_shader("beside/x.spvasm");
    for (int turn = 0; turn < 2; turn++)
        test_output(TEST_REFRACT(folder, "--to", "json", "-o", folder));
    assert_string_equal(files_below("beside"), "x.json\nx.spvasm\n");
}

TEST(a_folder_without_shaders_is_an_error)
{
    test_process run = TEST_REFRACT("check", make_folder("empty"));
    assert_int_equal(run.status, 1);
    test_assert_contains(run.err.data, "holds no .spv");
}

TEST(a_terminal_gets_a_bar_and_colour)
{
    const char *line = test_format("'%s' check tests/shaders absent.spv", TEST_REFRACT_PATH);
    test_process run = TEST_SPAWN(test_text(""), "env", "TERM=xterm", "NO_COLOR=", "script", "-qec",
                                  line, test_path("typescript"));
    assert_int_equal(run.status, 1);
    test_assert_contains(run.out.data, "####....");
    test_assert_contains(run.out.data, "\033[31merror:");
    test_assert_contains(run.out.data, "\r\033[K");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_is_mirrored_and_one_bad_file_stops_nothing),
        cmocka_unit_test(threads_change_no_byte),
        cmocka_unit_test(several_targets_equal_single_ones),
        cmocka_unit_test(reflection_can_lie_beside_an_output),
        cmocka_unit_test(a_bad_input_is_reported_once_for_all_targets),
        cmocka_unit_test(inputs_with_one_output_name_are_refused),
        cmocka_unit_test(a_folder_of_outputs_never_replaces_an_input),
        cmocka_unit_test(outputs_beside_their_inputs_can_be_made_again),
        cmocka_unit_test(a_folder_without_shaders_is_an_error),
        cmocka_unit_test(a_terminal_gets_a_bar_and_colour),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
