/* The command on one input: usage, formats, messages, and the care that it takes with outputs. */
#include "support.h"

#include <cJSON.h>
#include <sys/stat.h>
#include <unistd.h>

#define COLLATZ "tests/shaders/collatz.spvasm"
#define SPRITE "tests/shaders/sprite.wgsl"
#define LIGHTS "tests/shaders/lights.spv"

static test_bytes collatz_binary(void)
{
    return test_succeed(rf_assemble, test_read(COLLATZ), NULL);
}

static const char *write_text(const char *name, const char *text)
{
    return test_write(test_path(name), test_text(text));
}

static const char *complaint(test_process process, int status)
{
    assert_int_equal(process.status, status);
    assert_int_equal(process.out.size, 0);
    return process.err.data;
}

TEST(wrong_usage_gives_status_2)
{
    static const struct {
        const char *words[5], *message;
    } cases[] = {
        {{"-O"}, "no input"},
        {{COLLATZ}, "name an output"},
        {{COLLATZ, "-o"}, "-o needs PATH"},
        {{COLLATZ, "-o", ""}, "the name is empty"},
        {{COLLATZ, "--to", "dump"}, "Refract writes"},
        {{COLLATZ, "--from", "hlsl"}, "Refract reads"},
        {{COLLATZ, "--ent", "main"}, "unknown flag '--ent'"},
        {{COLLATZ, "-O3"}, "unknown flag '-O3'"},
        {{COLLATZ, "--freeze=no"}, "--freeze takes no value"},
        {{COLLATZ, "--set", "x"}, "expected NAME=VALUE"},
        {{COLLATZ, "-j", "4294967296"}, "expected a number"},
        {{COLLATZ, "--color=loud"}, "takes auto|always|never, not 'loud'"},
        {{COLLATZ, "-o", "out.txt"}, "names no format"},
        {{COLLATZ, LIGHTS, "-o", "out.spv"}, "need a folder"},
        {{COLLATZ, "--to", "glsl,hlsl"}, "need one folder"},
        {{"check"}, "no input"},
        {{"chek", COLLATZ}, "'chek' is neither a file nor one of the commands"},
        {{"help", "nothing"}, "no command 'nothing'"},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        const char *const *w = cases[i].words;
        test_assert_contains(complaint(TEST_REFRACT(w[0], w[1], w[2], w[3]), 2), cases[i].message);
    }
}

TEST(the_two_forms_of_spirv_convert_exactly)
{
    const char *binary = test_path("exact.SPV"), *text = test_path("exact.spvasm");
    test_output(TEST_REFRACT(COLLATZ, "-o", binary));
    test_assert_same(test_read(binary), collatz_binary());
    test_output(TEST_REFRACT(binary, "-o", text));
    test_assert_same(test_read(text), test_succeed(rf_disassemble, collatz_binary(), NULL));
}

TEST(a_flag_that_changes_the_module_is_not_lost_to_exact_conversion)
{
    test_assert_contains(test_output(TEST_REFRACT(LIGHTS, "--to", "spvasm")).data, "OpName");
    test_assert_lacks(test_output(TEST_REFRACT(LIGHTS, "--to=spvasm", "--strip-debug")).data,
                      "OpName");
}

TEST(a_dash_is_a_standard_stream)
{
    test_process run = TEST_SPAWN(test_read(COLLATZ), TEST_REFRACT_PATH, "-", "-o", "-");
    test_assert_same(test_output(run), collatz_binary());
}

TEST(a_message_has_the_line_and_a_caret)
{
    const char *path =
        write_text("bad.spvasm", "\xef\xbb\xbfOpNop\r\n\tOpName %x \"\xc3\xa9\" OpWrong\r\n");
    const char *message = complaint(TEST_REFRACT(path, "--to", "spvasm"), 1);
    test_assert_contains(message, test_format("%s:2:16: error: ", path));
    test_assert_contains(message, "\n\tOpName %x \"\xc3\xa9\" OpWrong\n\t              ^");
    test_assert_lacks(message, "\033");
    test_assert_contains(TEST_REFRACT("check", path, "--color", "always").err.data,
                         "\033[31merror:");
}

TEST(a_long_line_is_cut_and_control_characters_are_hidden)
{
    const char *path = write_text("long.spvasm", test_format("%*sOpWrong ; \033[2J", 100000, ""));
    const char *message = complaint(TEST_REFRACT("check", path), 1);
    assert_in_range(strlen(message), 100, 1000);
    test_assert_contains(message, "OpWrong ; ?[2J\n");
}

TEST(a_message_about_a_binary_has_the_offset)
{
    test_bytes cut = {collatz_binary().data, 24};
    const char *path = test_write(test_path("cut.spv"), cut);
    test_assert_contains(complaint(TEST_REFRACT("check", path), 1), "error: at byte offset 20: ");
}

TEST(diagnostics_can_be_json)
{
    const char *path = write_text("\"odd\\\n\xff.spvasm", "OpNop\n  OpWrong\n");
    cJSON *object = cJSON_Parse(complaint(TEST_REFRACT("check", "--diagnostics", "json", path), 1));
    assert_non_null(object);
    assert_string_equal(cJSON_GetObjectItem(object, "file")->valuestring,
                        test_path("\"odd\\\n\xef\xbf\xbd.spvasm"));
    assert_string_equal(cJSON_GetObjectItem(object, "severity")->valuestring, "error");
    assert_int_equal(cJSON_GetObjectItem(object, "line")->valueint, 2);
    assert_int_equal(cJSON_GetObjectItem(object, "column")->valueint, 3);
    cJSON_Delete(object);
}

TEST(unreadable_input_names_the_cause)
{
    test_assert_contains(complaint(TEST_REFRACT("check", "absent.wgsl"), 1), "No such file");
    const char *glsl = write_text("a.frag", "#version 450\nvoid main() {}\n");
    test_assert_contains(complaint(TEST_REFRACT("check", glsl), 1), "compile it to SPIR-V first");
}

TEST(a_refusal_leaves_the_earlier_output)
{
    const char *output = write_text("kept.spv", "earlier");
    complaint(TEST_REFRACT(write_text("wrong.spvasm", "OpWrong"), "-o", output), 1);
    assert_string_equal(test_read(output).data, "earlier");
}

TEST(a_failed_write_leaves_the_earlier_output_and_no_litter)
{
    assert_int_equal(mkdir(test_path("full"), 0700), 0);
    const char *output = write_text("full/kept.spvasm", "earlier");
    test_process run = TEST_SPAWN(test_text(""), "prlimit", "--fsize=1000", TEST_REFRACT_PATH,
                                  LIGHTS, "-o", output);
    test_assert_contains(complaint(run, 1), "cannot be written");
    assert_string_equal(test_read(output).data, "earlier");
    assert_string_equal(TEST_SPAWN(test_text(""), "ls", "-A", test_path("full")).out.data,
                        "kept.spvasm\n");
}

TEST(a_replaced_output_leaves_no_litter)
{
    assert_int_equal(mkdir(test_path("again"), 0700), 0);
    const char *output = write_text("again/a.spv", "earlier");
    test_output(TEST_REFRACT(COLLATZ, "-o", output));
    test_assert_same(test_read(output), collatz_binary());
    test_output(TEST_REFRACT(output, "--strip-debug", "-o", output));
    assert_in_range(test_read(output).size, 20, collatz_binary().size - 4);
    assert_string_equal(TEST_SPAWN(test_text(""), "ls", "-A", test_path("again")).out.data,
                        "a.spv\n");
}

TEST(a_source_is_not_replaced_by_its_output)
{
    const char *source = "// Kept.\n@compute @workgroup_size(1) fn f() {}",
               *path = write_text("own.wgsl", source);
    test_assert_contains(complaint(TEST_REFRACT(path, "-o", path), 1), "would replace it");
    complaint(TEST_REFRACT(path, "--to", "spv", "-o", path), 1);
    assert_string_equal(test_read(path).data, source);
}

TEST(the_name_of_a_glsl_file_chooses_its_stage)
{
    const char *fragment = test_path("sprite.frag"), *vertex = test_path("sprite.vert");
    test_output(TEST_REFRACT(SPRITE, "-o", fragment, "-o", vertex));
    test_assert_contains(test_read(fragment).data, "texture(");
    test_assert_contains(test_read(vertex).data, "gl_Position");
    test_assert_contains(complaint(TEST_REFRACT(LIGHTS, "-o", vertex), 1), "no entry point");

    test_bytes both = test_join(test_read("tests/shaders/reduce.dump"),
                                test_read("tests/shaders/interpolation.dump"));
    const char *compute = test_path("stages.comp");
    test_output(
        TEST_REFRACT(test_write(test_path("stages.dump"), both), "-o", fragment, "-o", compute));
    test_assert_lacks(test_read(fragment).data, "local_size_x");
    test_assert_contains(test_read(compute).data, "local_size_x");
}

TEST(check_refuses_an_entry_point_that_is_not_there)
{
    test_output(TEST_REFRACT("check", SPRITE, "--entry", "shade"));
    test_assert_contains(complaint(TEST_REFRACT("check", SPRITE, "--entry", "x"), 1),
                         "no entry point");
    complaint(TEST_REFRACT("check", LIGHTS, "--stage", "compute"), 1);
}

TEST(stand_ins_take_what_their_tools_take)
{
    test_assert_lacks(test_output(TEST_REFRACT("spirv-dis", "--raw-id=true", LIGHTS)).data,
                      "%main");
    test_assert_contains(test_output(TEST_REFRACT("spirv-dis", "--raw-id=false", LIGHTS)).data,
                         "%main");

    const char *hex = write_text(
        "hex.txt", "0x07230203, 0x10000, 0, 1, 0, 0x20011, 1, 0x20011, 5, 0x3000e, 0, 1");
    test_output(TEST_REFRACT("spirv-val", hex));
    test_assert_contains(
        complaint(TEST_REFRACT("spirv-val", "--max-function-args", "0", LIGHTS), 1), "at least 1");

    const char *sized =
        write_text("sized.wgsl", "override n: u32; @compute @workgroup_size(n) fn f() {}");
    test_assert_contains(test_output(TEST_REFRACT("tint", sized, "--overrides", "n=40.0")).data,
                         "LocalSize 40 1 1");
}

TEST(an_output_keeps_its_link_and_its_mode)
{
    const char *file = write_text("real.spv", "earlier"), *link_path = test_path("link.spv");
    assert_int_equal(chmod(file, 0640) | symlink("real.spv", link_path), 0);
    test_output(TEST_REFRACT(COLLATZ, "-o", link_path));
    test_assert_same(test_read(file), collatz_binary());
    struct stat about;
    assert_int_equal(stat(file, &about), 0);
    assert_int_equal(about.st_mode & 0777, 0640);
}

TEST(a_c_array_holds_the_same_bytes)
{
    const char *binary = test_path("2 words.spv.h"), *text = test_path("text.h");
    test_output(TEST_REFRACT(COLLATZ, "-o", binary));
    test_output(TEST_REFRACT(LIGHTS, "--to", "spvasm", "--c-array=listing", "-o", text));
    test_bytes program =
        test_text("#include <stdio.h>\nint main(void) {"
                  "  fwrite(shader_2_words_spv, sizeof shader_2_words_spv, 1, stdout);"
                  "  fputs(listing, stdout); }");
    test_output(TEST_SPAWN(program, "cc", "-Wall", "-Werror", "-include", binary, "-include", text,
                           "-xc", "-", "-o", test_path("embedded")));
    test_assert_same(
        test_output(TEST_SPAWN(program, test_path("embedded"))),
        test_join(collatz_binary(), test_succeed(rf_disassemble, test_read(LIGHTS), NULL)));
}

TEST(info_lists_the_interface)
{
    const char *text = test_output(TEST_REFRACT("info", LIGHTS)).data;
    test_assert_contains(text, "fragment shader main\n");
    test_assert_contains(text, "  in  location 2  uv: vec2<f32>\n");
    test_assert_contains(text, "  0:0  uniform buffer  scene: Scene, 320 bytes\n");
    test_assert_contains(text, "+64   lights: array<Light, 8>, stride 32\n");
    text = test_output(TEST_REFRACT("info", "tests/shaders/reduce.dump")).data;
    test_assert_contains(text, "OrbShdr");
    test_assert_contains(text, "compute shader main, workgroup 256 x 1 x 1\n");
}

TEST(check_and_info_cover_every_stage_of_a_dump)
{
    test_bytes both = test_join(test_read("tests/shaders/reduce.dump"),
                                test_read("tests/shaders/interpolation.dump"));
    const char *path = test_write(test_path("both.dump"), both);
    const char *text = test_output(TEST_REFRACT("info", path)).data;
    test_assert_contains(text, "compute shader main");
    test_assert_contains(text, "fragment shader main");
    test_process checked = TEST_REFRACT("check", path);
    assert_int_equal(checked.status, 0);
    assert_int_equal(checked.err.size, 0); /* No note of a stage that was passed over. */
}

TEST(a_fault_in_spirv_text_is_told_in_the_texts_own_ids)
{
    const char *path =
        write_text("ids.spvasm", "OpCapability Shader OpCapability Linkage\n"
                                 "OpMemoryModel Logical GLSL450\n"
                                 "%Count = OpTypeInt 32 0 %70 = OpConstant %Count 3\n"
                                 "%Row = OpTypeArray %Count %missing\n");
    const char *expected =
        "%missing is not defined before this\n  %Row = OpTypeArray %Count %missing\n";
    test_assert_contains(complaint(TEST_REFRACT("check", path), 1), expected);
    test_assert_contains(complaint(TEST_REFRACT(path, "--to", "glsl"), 1), expected);
}

TEST(a_binary_that_is_taken_for_text_is_not_quoted)
{
    assert_string_equal(complaint(TEST_REFRACT("spirv-as", LIGHTS, "-o", "-"), 1),
                        LIGHTS ":1:5: error: text cannot hold a zero byte\n");
}

TEST(spirv_val_counts_only_the_binaries_of_a_folder)
{
    assert_int_equal(mkdir(test_path("mixed"), 0777), 0);
    test_write(test_path("mixed/valid.spv"), test_read(LIGHTS));
    write_text("mixed/unread.spvasm", "nonsense");
    test_assert_contains(complaint(TEST_REFRACT("spirv-val", test_path("mixed")), 0),
                         "1 done, 0 failed");
}

TEST(a_link_answers_to_a_tools_name)
{
    assert_int_equal(symlink(TEST_REFRACT_PATH, test_path("spirv-dis")), 0);
    test_bytes text = test_output(TEST_SPAWN(test_read(LIGHTS), test_path("spirv-dis")));
    test_assert_contains(text.data, "OpEntryPoint Fragment");
}

TEST(help_manual_and_completion_come_from_the_same_tables)
{
    test_assert_contains(test_output(TEST_REFRACT("--help")).data, "  --entry NAME ");
    test_assert_contains(test_output(TEST_REFRACT("help", "--man")).data,
                         "\\fB\\-\\-entry\\fI NAME");
    test_bytes script = test_join(
        test_output(TEST_REFRACT("help", "--bash")),
        test_text(
            "try() { COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1));"
            "        _refract refract \"${@: -1}\" \"${@: -2:1}\"; echo \"${COMPREPLY[@]}\"; }\n"
            "try refract che; try refract a --entr; try refract check --from spv;"
            "try refract a --to = m\n"));
    assert_string_equal(test_output(TEST_SPAWN(script, "bash")).data,
                        "check\n--entry\nspv spvasm\nmetal\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_usage_gives_status_2),
        cmocka_unit_test(the_two_forms_of_spirv_convert_exactly),
        cmocka_unit_test(a_flag_that_changes_the_module_is_not_lost_to_exact_conversion),
        cmocka_unit_test(a_dash_is_a_standard_stream),
        cmocka_unit_test(a_message_has_the_line_and_a_caret),
        cmocka_unit_test(a_long_line_is_cut_and_control_characters_are_hidden),
        cmocka_unit_test(a_message_about_a_binary_has_the_offset),
        cmocka_unit_test(diagnostics_can_be_json),
        cmocka_unit_test(unreadable_input_names_the_cause),
        cmocka_unit_test(a_refusal_leaves_the_earlier_output),
        cmocka_unit_test(a_failed_write_leaves_the_earlier_output_and_no_litter),
        cmocka_unit_test(a_replaced_output_leaves_no_litter),
        cmocka_unit_test(a_source_is_not_replaced_by_its_output),
        cmocka_unit_test(the_name_of_a_glsl_file_chooses_its_stage),
        cmocka_unit_test(check_refuses_an_entry_point_that_is_not_there),
        cmocka_unit_test(stand_ins_take_what_their_tools_take),
        cmocka_unit_test(an_output_keeps_its_link_and_its_mode),
        cmocka_unit_test(a_c_array_holds_the_same_bytes),
        cmocka_unit_test(info_lists_the_interface),
        cmocka_unit_test(check_and_info_cover_every_stage_of_a_dump),
        cmocka_unit_test(a_fault_in_spirv_text_is_told_in_the_texts_own_ids),
        cmocka_unit_test(a_binary_that_is_taken_for_text_is_not_quoted),
        cmocka_unit_test(spirv_val_counts_only_the_binaries_of_a_folder),
        cmocka_unit_test(a_link_answers_to_a_tools_name),
        cmocka_unit_test(help_manual_and_completion_come_from_the_same_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
