/* The assembler and the disassembler, and the two commands that stand in for SPIRV-Tools'. */
#include "api/call.h"
#include "grammar/lookup.h"
#include "spirv/text/text.h"
#include "support.h"

static const rf_options bare = {.spirv_text = {.no_header = true, .no_indent = true}};

/* One of each way in which an operand is spelled, or brings others. */
static const char sampler[] =
    "OpCapability Shader\n"
    "%glsl = OpExtInstImport \"GLSL.std.450\"\n"
    "%notes = OpExtInstImport \"NonSemantic.Notes\"\n"
    "OpEntryPoint Fragment %main \"main\" %coord\n"
    "OpName %main \"a \\\"b\\\\ ; (c)\n\xc3\xa9\" OpName %x \"x\" OpName %y \"x\" OpName %z \"\"\n"
    "OpName %w \"2\" OpName %v \"30\"\n"
    "OpDecorate %coord BuiltIn FragCoord ; a comment with a \" in it\n"
    "OpDecorate %main LinkageAttributes \"f\" Export\n"
    "OpGroupMemberDecorate %x %y 1 %z 200\n"
    "%f = OpTypeFloat 32 %h = OpTypeFloat 16 %d = OpTypeFloat 64\n"
    "%l = OpTypeInt 64 1 %s = OpTypeInt 16 1 %u = OpTypeInt 32 0\n"
    "%v4 = OpTypeVector %f 4 %m = OpTypeMatrix %v4 3 %st = OpTypeStruct %m\n"
    "%three = OpConstant %u 03 %a = OpTypeArray %st %three %p = OpTypePointer Input %a\n"
    "%1 = OpConstant %f -0.1 %2 = OpConstant %f 1e-40 %3 = OpConstant %f 0x1.8p+128\n"
    "%4 = OpConstant %h 0.7 %5 = OpConstant %d 1e300 %6 = OpConstant %s 0xffff\n"
    "%7 = OpConstant %l -9223372036854775808 %8 = OpConstant %f -0.0\n"
    "%9 = OpSpecConstantOp %f CompositeExtract %1 2 10\n"
    "%x = OpExtInst %f %glsl FMix %1 %2 %3 %y = OpExtInst %f %notes 7 %1\n"
    "%z = OpLoad %f %coord Aligned|Volatile 16\n"
    "%w = OpImageSampleExplicitLod %v4 %x %y ConstOffset|Grad %1 %2 %3\n"
    "%v = OpPhi %f %1 %x %2 %y OpSwitch %7 %x -1 %y 0x100000000 %z\n"
    "OpNop !0x00020011 2 OpCapability !1 %coord = OpLabel %main = OpLabel\n";

static const char nested_source[] =
    "OpName %f \"f\" OpDecorate %c SpecId 1 %b = OpTypeBool %c = OpSpecConstantTrue %b\n"
    "%f = OpFunction %b None %b %1 = OpLabel OpSelectionMerge %3 None OpBranchConditional %c %2 "
    "%3\n"
    "%3 = OpLabel OpReturn %2 = OpLabel OpBranch %3 OpFunctionEnd";

static test_bytes assemble(const char *text)
{
    return test_succeed(rf_assemble, test_text(text), NULL);
}

static const char *disassemble(test_bytes module, const rf_options *options)
{
    return test_succeed(rf_disassemble, module, options).data;
}

static uint32_t word_of(test_bytes module, size_t index)
{
    uint32_t word;
    memcpy(&word, module.data + 4 * index, sizeof word);
    return word;
}

static test_bytes after_generator(test_bytes module)
{
    return (test_bytes){module.data + 12, module.size - 12};
}

TEST(agrees_with_spirv_tools)
{
    test_bytes theirs = test_spirv_as(sampler, "spv1.3");
    test_assert_same(after_generator(assemble(sampler)), after_generator(theirs));
    const char *path = test_write(test_path("sampler.spv"), theirs);
    test_assert_same(test_output(TEST_REFRACT("spirv-dis", path)),
                     test_output(TEST_SPAWN(test_text(""), "spirv-dis", path)));
}

TEST(numeric_ids_make_the_round_trip_exact)
{
    rf_options options = {.spirv_text = {.raw_ids = true, .keep_numeric_ids = true}};
    test_bytes module = test_succeed(rf_assemble, test_text(sampler), &options);
    assert_int_equal(word_of(module, 8), 10); /* %glsl takes the first gap. */
    test_assert_same(test_succeed(rf_assemble, test_text(disassemble(module, &options)), &options),
                     module);
}

static void assert_found_by_name(const rf_syntax_group *group, const char *name, uint32_t value)
{
    const rf_syntax *found = rf_find_named(group, test_format("%s%32s", name, ""), strlen(name));
    assert_non_null(found);
    assert_int_equal(found->value, value);
}

TEST(every_name_of_the_grammar_is_found)
{
    for (size_t i = 0; i < (size_t)RF_KIND_COUNT + RF_SET_COUNT; i++) {
        const rf_syntax_group *group =
            i < RF_KIND_COUNT ? &rf_grammar_kinds[i] : &rf_grammar_sets[i - RF_KIND_COUNT];
        const rf_syntax *entries = rf_grammar_syntax + group->first;
        for (size_t j = 0; j < group->count; j++)
            assert_found_by_name(group, rf_syntax_name(&entries[j]), entries[j].value);
        for (const rf_alias *a = rf_grammar_aliases; a < rf_grammar_aliases + RF_ALIAS_COUNT; a++)
            if (a->syntax >= group->first && a->syntax < group->first + group->count)
                assert_found_by_name(group, rf_grammar_text + a->name,
                                     rf_grammar_syntax[a->syntax].value);
    }
    assert_null(rf_find_enumerant(KindDecoration, 12));
}

TEST(narrow_floats)
{
    test_bytes module = assemble("%b = OpTypeFloat 16 BFloat16KHR %1 = OpConstant %b 1.1\n"
                                 "%e = OpTypeFloat 8 Float8E4M3EXT %2 = OpConstant %e -448");
    assert_int_equal(word_of(module, 12), 0x3f8c);
    assert_int_equal(word_of(module, 20), 0xfe);
    test_assert_contains(disassemble(module, &bare),
                         "%fp8e4m3_n0x1_cp_8 = OpConstant %fp8e4m3 -0x1.cp+8\n");
}

TEST(versions)
{
    const char *commented = "; SPIR-V\n; Version: 1.5\nOpNop";
    assert_int_equal(word_of(assemble("OpNop ; Version: 1.5"), 1), 0x10300);
    assert_int_equal(word_of(assemble(commented), 1), 0x10500);
    test_process plain = TEST_SPAWN(test_text("OpNop"), TEST_REFRACT_PATH, "spirv-as", "-o", "-");
    assert_int_equal(word_of(test_output(plain), 1), 0x10600);
    test_process forced = TEST_SPAWN(test_text(commented), TEST_REFRACT_PATH, "spirv-as",
                                     "--target-env", "vulkan1.0", "-", "-o", "-");
    assert_int_equal(word_of(test_output(forced), 1), 0x10000);
}

TEST(files_as_people_save_them)
{
    test_bytes module = assemble(sampler), saved = test_text("\xef\xbb\xbf");
    for (const char *c = sampler; *c; c++)
        saved = test_join(saved, *c == '\n' ? test_text("\r\n") : (test_bytes){c, 1});
    test_assert_same(assemble(saved.data), module);
    test_assert_same(assemble("; A comment\rOpNop\r"), assemble("OpNop"));
    test_assert_contains(disassemble(assemble("OpNop\nOpSourceExtension \"a\r\nb\""), &bare),
                         "a\r\nb");

    char *swapped = test_allocate(module.size);
    for (size_t i = 0; i < module.size; i++)
        swapped[i] = module.data[i ^ 3];
    assert_string_equal(disassemble((test_bytes){swapped, module.size}, NULL),
                        disassemble(module, NULL));
}

TEST(tokens_may_lie_anywhere_in_a_block)
{
    test_bytes module = assemble(sampler);
    for (int indent = 1; indent <= 64; indent++)
        test_assert_same(assemble(test_format("%*s%s", indent, "", sampler)), module);
}

/* Without an escape or a semicolon nearby, strings are split with the words around them. */
TEST(simple_strings_may_lie_anywhere_in_a_block)
{
    const char *text =
        "OpName %a \"two words\" OpName %b \"\"\nOpName %c \" x\ny \" OpName %d\"joined\"OpNop";
    test_bytes expected = assemble("OpName %a \"two words\";\nOpName %b \"\";\nOpName %c \" x\ny "
                                   "\";\nOpName %d \"joined\";\nOpNop");
    for (int shift = 0; shift < 130; shift++)
        test_assert_same(assemble(test_format("%*s%s", shift, "", text)), expected);
}

TEST(an_escape_is_found_anywhere_in_a_string)
{
    for (int at = 0; at < 40; at++) {
        test_bytes module = assemble(test_format("OpExtension \"%*s\\\\\" OpNop", at, ""));
        assert_string_equal(module.data + 24, test_format("%*s\\", at, ""));
        assert_int_equal(word_of(module, 5) >> 16, 2 + (at + 1) / 4);
    }
}

TEST(numbers_of_each_length_and_base)
{
    static const char *const numbers[] = {"0",    "7",     "10",  "99",  "255",
                                          "9999", "10000", "010", "0x1f"};
    for (size_t i = 0; i < TEST_COUNT(numbers); i++) {
        uint32_t value = (uint32_t)strtoul(numbers[i], NULL, 0);
        test_bytes module =
            assemble(test_format("%%u = OpTypeInt 32 0 %%c = OpConstant %%u %s OpSource GLSL %s",
                                 numbers[i], numbers[i]));
        assert_int_equal(word_of(module, 12), value);
        assert_int_equal(word_of(module, 15), value);
    }
    assert_int_equal(word_of(assemble("%f = OpTypeFloat 32 %c = OpConstant %f 255"), 11),
                     0x437f0000);
}

TEST(a_wrong_character_is_found_anywhere_in_an_id)
{
    for (int at = 0; at < 40; at++) {
        const char *text =
            test_format("%%%.*s-x = OpLabel", at, "abcdefghijklmnopqrstuvwxyz_0123456789ABC");
        test_assert_contains(test_diagnose(rf_assemble, test_text(text), NULL, RF_INVALID),
                             "letters, digits");
    }
}

TEST(long_ids_that_differ_only_at_the_end)
{
    test_bytes text = test_text("OpNop OpTypeForwardPointer %0 Input %s = OpTypeStruct");
    for (int i = 0; i < 600; i++)
        text = test_join(text, test_text(test_format(" %%%040d", i % 300)));
    test_bytes module = assemble(text.data);
    for (uint32_t i = 0; i < 600; i++)
        assert_int_equal(word_of(module, 11 + i), 3 + i % 300);
}

TEST(errors_have_a_place_and_a_cause)
{
    static const char *const cases[][2] = {
        {"OpNop\n  OpNope", "2:3: error: 'OpNope' is not a known opcode"},
        {"OpCapability Shadr", "1:14: error: Capability has no 'Shadr'"},
        {"OpStore %a\nOpNop", "1:1: error: OpStore lacks an operand: expected IdRef"},
        {"OpStore %a 1", "1:12: error: expected an id"},
        {"OpStore %a %b Aligned", "expected LiteralInteger"},
        {"OpStore %a %b Aligned 1:", "is not a number"},
        {"OpSwitch !1 2 OpGroupMemberDecorate %a %b", "expected LiteralInteger"},
        {"", "the text is empty"},
        {"OpLabel", "needs a result"},
        {"%a = OpNop", "has no result"},
        {"%a =", "1:5: error: expected an opcode, but the text ends"},
        {"OpBranch %a$b", "1:10: error: an id is"},
        {"OpName %a \"b\\\"", "1:11: error: this string has no closing quote"},
        {"%a = OpTypeInt 8 1 %b = OpConstant %a 128", "'128' is out of range"},
        {"%a = OpTypeInt 8 0 %b = OpConstant %a -1", "is negative"},
        {"%a = OpTypeFloat 16 %b = OpConstant %a 65536", "is out of range"},
        {"%a = OpTypeFloat 32 %b = OpConstant %a 1e39", "is out of range"},
        {"%b = OpConstant %a 1", "needs an integer or float type"},
        {"%a = OpTypeVoid %a = OpTypeBool", "1:17: error: '%a' is defined a second time"},
        {"%a = OpExtInstImport \"GLSL\"", "unknown extended instruction set"},
        {"%a = OpExtInstImport \"GLSL.std.450\" %b = OpExtInst %c %a Sin %c %c",
         "one operand too many"},
        {"%a = OpSpecConstantOp %b SpecConstantOp", "expected an operation"},
        {"OpUnknown(1, 3) 2", "as many words"},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++)
        test_assert_contains(test_diagnose(rf_assemble, test_text(cases[i][0]), NULL, RF_INVALID),
                             cases[i][1]);
    test_assert_contains(
        test_diagnose(rf_assemble, (test_bytes){"OpNop\0OpNop", 11}, NULL, RF_INVALID),
        "zero byte");
    test_bytes too_long = test_text(test_format("OpSourceExtension \"%0262136d\"", 0));
    test_assert_contains(test_diagnose(rf_assemble, too_long, NULL, RF_INVALID), "65535 words");
}

TEST(what_the_grammar_lacks)
{
    test_bytes module = assemble("OpNop OpUnknown(32767, 3) 1 2 OpCapability !99999");
    test_assert_contains(test_diagnose(rf_disassemble, module, NULL, RF_INVALID), "24: error: ");
    rf_options options = bare;
    options.spirv_text.allow_unknown = true;
    assert_string_equal(disassemble(module, &options),
                        "OpNop\nOpUnknown(32767, 3) 1 2\nOpUnknown(17, 2) 99999\n");
}

static void fail_at_second_instruction(rf_call *call)
{
    rf_binary binary = rf_call_assemble(call);
    call->assembled = true;
    rf_text text = {.arena = &call->context->arena};
    const char *fault =
        rf_put_spirv_instruction(rf_spirv_printer_create(text.arena, binary, false), &text, 7);
    rf_fail(call->context, RF_INVALID, 4 * (size_t)8, "%s: %s", rf_text_string(&text), fault);
}

TEST(messages_show_a_malformed_instruction_at_its_line)
{
    const char text[] = "%b = OpTypeBool ; first\n\n  %p = OpTypePointer !99999 %b\nOpNop";
    rf_output out;
    assert_int_equal(rf_run_call(test_compiler(), text, strlen(text), NULL, &out,
                                 fail_at_second_instruction, NULL),
                     RF_INVALID);
    assert_string_equal(
        out.diagnostics[0].message,
        "%_ptr_StorageClass99999_bool = OpTypePointer !99999 !1: it has an unknown enumerant");
    assert_int_equal(out.diagnostics[0].line, 3);
    assert_int_equal(out.diagnostics[0].column, 3);
}

TEST(layout_and_comments)
{
    rf_options options = bare;
    options.spirv_text.nested_indent = options.spirv_text.reorder_blocks =
        options.spirv_text.comments = true;
    const char *text = disassemble(assemble(nested_source), &options);
    test_assert_contains(text, "\n; Annotations\nOpDecorate %2 SpecId 1\n");
    test_assert_contains(text, "%2 = OpSpecConstantTrue %bool                       ; SpecId 1\n");
    test_assert_contains(text,
                         "\n%6 =     OpLabel\n      OpBranch %5\n\n%5 = OpLabel\n  OpReturn\n");
}

TEST(names_do_not_grow_without_bound)
{
    test_bytes text = test_text("%t0 = OpTypeBool");
    for (int i = 0; i < 200; i++)
        text = test_join(text,
                         test_text(test_format(" %%t%d = OpTypeArray %%t%d %%t%d", i + 1, i, i)));
    assert_in_range(strlen(disassemble(assemble(text.data), NULL)), 1, 400000);
}

TEST(the_command_reads_hexadecimal_and_colours)
{
    static const char *const streams[] = {
        "0x07230203, 0x10000, 0x0, 0x1, 0x0, 0x00020011, 0x00000001\n",
        "03 02 23 07 00000100 00000000 01000000 00000000 11000200 01000000",
    };
    for (size_t i = 0; i < TEST_COUNT(streams); i++) {
        test_process process = TEST_SPAWN(test_text(streams[i]), TEST_REFRACT_PATH, "spirv-dis",
                                          "--no-header", "--no-indent");
        assert_string_equal(test_output(process).data, "OpCapability Shader\n");
    }
    test_process colored =
        TEST_SPAWN(assemble("%1 = OpString \"a b\""), TEST_REFRACT_PATH, "spirv-dis", "--color");
    test_assert_contains(test_output(colored).data,
                         "\033[34m%1\033[0m = OpString \033[32m\"a b\"\033[0m\n");
    assert_int_equal(TEST_SPAWN(test_text("0x07230203 q"), TEST_REFRACT_PATH, "spirv-dis").status,
                     1);
}

static test_bytes damaged(test_bytes input, uint64_t *seed)
{
    char *copy = memcpy(test_allocate(input.size), input.data, input.size);
    for (uint32_t n = 1 + test_random(seed) % 3; n; n--) {
        size_t at = test_random(seed) % input.size;
        copy[at] = (char)(n % 2 ? input.data[test_random(seed) % input.size]
                                : copy[at] ^ 1 << test_random(seed) % 8);
    }
    return (test_bytes){copy, test_random(seed) % 8 ? input.size : test_random(seed) % input.size};
}

TEST(damage_is_refused_or_printed)
{
    test_bytes text =
        test_text(test_format("%s %s", sampler,
                              "%fn = OpFunction %f None %f %e = OpLabel OpLoopMerge %g %e None "
                              "OpSwitch %7 %e 1 %g %g = OpLabel OpFunctionEnd"));
    test_bytes module = assemble(text.data);
    uint64_t seed = 1;
    int accepted = 0;
    for (int i = 0; i < 8000; i++) {
        bool is_text = i % 2, fancy = i % 4 == 0;
        rf_options options = {.spirv_text = {.keep_numeric_ids = i % 3 == 0,
                                             .nested_indent = fancy,
                                             .reorder_blocks = fancy,
                                             .comments = fancy,
                                             .allow_unknown = fancy}};
        test_bytes input = damaged(is_text ? text : module, &seed);
        rf_output out;
        rf_status status = (is_text ? rf_assemble : rf_disassemble)(test_compiler(), input.data,
                                                                    input.size, &options, &out);
        assert_true(status == RF_OK ? out.size > 0
                                    : status == RF_INVALID && out.diagnostic_count == 1);
        accepted += status == RF_OK;
    }
    assert_in_range(accepted, 500, 7000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_spirv_tools),
        cmocka_unit_test(numeric_ids_make_the_round_trip_exact),
        cmocka_unit_test(every_name_of_the_grammar_is_found),
        cmocka_unit_test(narrow_floats),
        cmocka_unit_test(versions),
        cmocka_unit_test(files_as_people_save_them),
        cmocka_unit_test(tokens_may_lie_anywhere_in_a_block),
        cmocka_unit_test(simple_strings_may_lie_anywhere_in_a_block),
        cmocka_unit_test(an_escape_is_found_anywhere_in_a_string),
        cmocka_unit_test(numbers_of_each_length_and_base),
        cmocka_unit_test(a_wrong_character_is_found_anywhere_in_an_id),
        cmocka_unit_test(long_ids_that_differ_only_at_the_end),
        cmocka_unit_test(errors_have_a_place_and_a_cause),
        cmocka_unit_test(what_the_grammar_lacks),
        cmocka_unit_test(messages_show_a_malformed_instruction_at_its_line),
        cmocka_unit_test(layout_and_comments),
        cmocka_unit_test(names_do_not_grow_without_bound),
        cmocka_unit_test(the_command_reads_hexadecimal_and_colours),
        cmocka_unit_test(damage_is_refused_or_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
