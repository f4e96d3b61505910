/* The validator: a valid module, and small changes to it that each break one rule or none. */
#include "support.h"

#include <stdlib.h>

/* The parts of a fragment shader that a case adds to. */
typedef struct change {
    const char *message; /* Part of the error. Null if the module stays valid. */
    const char *body, *globals, *decorations, *functions;
} change;

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static test_bytes changed_module(change c)
{
    return test_text(test_format(
        "; Version: 1.3\nOpCapability Shader\n%%glsl = OpExtInstImport \"GLSL.std.450\"\n"
        "OpMemoryModel Logical GLSL450\nOpEntryPoint Fragment %%main \"main\" %%color\n"
        "OpExecutionMode %%main OriginUpperLeft\nOpName %%one \"one\"\nOpDecorate %%color Location "
        "0\n%s\n"
        "%%void = OpTypeVoid %%action = OpTypeFunction %%void %%bool = OpTypeBool\n"
        "%%uint = OpTypeInt 32 0 %%float = OpTypeFloat 32 %%vec2 = OpTypeVector %%float 2\n"
        "%%vec4 = OpTypeVector %%float 4 %%yes = OpConstantTrue %%bool\n"
        "%%zero = OpConstant %%uint 0 %%two = OpConstant %%uint 2 %%one = OpConstant %%float 1\n"
        "%%uv = OpConstantComposite %%vec2 %%one %%one\n"
        "%%output = OpTypePointer Output %%vec4 %%color = OpVariable %%output Output\n%s\n"
        "%%main = OpFunction %%void None %%action %%entry = OpLabel\n%s\nOpReturn "
        "OpFunctionEnd\n%s\n",
        or_empty(c.decorations), or_empty(c.globals), or_empty(c.body), or_empty(c.functions)));
}

static void check_changes(const change *changes, size_t count, const rf_options *options)
{
    for (const change *c = changes; c < changes + count; c++) {
        if (c->message)
            test_assert_contains(
                test_diagnose(rf_validate, changed_module(*c), options, RF_INVALID), c->message);
        else
            test_succeed(rf_validate, changed_module(*c), options);
    }
}

static const rf_options vulkan = {.environment = RF_ENVIRONMENT_VULKAN_1_1};

TEST(ids_and_types)
{
    static const change changes[] = {
        {NULL, "%a = OpFAdd %float %one %one %b = OpExtInst %float %glsl Sqrt %a"},
        {"to be of the result type, but its type is %float", "%a = OpFAdd %vec2 %uv %one"},
        {"= OpFAdd %uint %one %one", "%a = OpFAdd %uint %one %one"},
        {"is not defined before this", "%a = OpFNegate %float %a"},
        {"its own result", "%a = OpExtInst %float %glsl Sqrt %a"},
        {"to be a value", "%a = OpFNegate %float %float"},
        {"to be a type", "%a = OpFNegate %one %one"},
        {"is never defined", NULL, NULL, "OpDecorate %nothing RelaxedPrecision"},
        {"index 2 is out of range", "%a = OpCompositeExtract %float %uv 2"},
        {"component 4 is out of range", "%a = OpVectorShuffle %vec2 %uv %uv 0 4"},
        {"4 components in all, not 3", "%a = OpCompositeConstruct %vec4 %uv %one"},
        {"there are only 1", NULL, "%s = OpTypeStruct %uint", "OpMemberDecorate %s 1 Offset 0"},
        {"already declared", NULL, "%again = OpTypeFloat 32"},
        {"capability Float64", NULL, "%double = OpTypeFloat 64"},
        {"to be an integer", NULL, "%a = OpSpecConstantOp %uint IAdd %two %one"},
        {"to have type %vec4", "OpStore %color %uv"},
        {"belongs with the types", "%late = OpTypeInt 32 1"},
        {"interface must list it", "%a = OpLoad %float %in",
         "%p = OpTypePointer Input %float %in = OpVariable %p Input"},
    };
    check_changes(changes, TEST_COUNT(changes), NULL);
}

#define IF "OpSelectionMerge %end None OpBranchConditional %yes %then %end %then = OpLabel "
#define END "OpBranch %end %end = OpLabel "
#define LOOP                                                                                       \
    "OpBranch %head %head = OpLabel OpLoopMerge %exit %next None OpBranch %body %body = OpLabel "
#define NEXT "%next = OpLabel OpBranchConditional %yes %head %exit %exit = OpLabel"
#define CASES "%c0 = OpLabel OpBranch %c1 %c1 = OpLabel " END

TEST(control_flow)
{
    static const change changes[] = {
        {NULL, IF "%a = OpFNegate %float %one " END "%b = OpPhi %float %a %then %one %entry"},
        {"does not dominate", IF "%a = OpFNegate %float %one " END "%b = OpFNegate %float %a"},
        {"does not dominate",
         IF "%a = OpFNegate %float %one " END "%b = OpPhi %float %a %then %a %entry"},
        {"2 predecessors", IF END "%b = OpPhi %float %one %then"},
        {"listed twice", IF END "%b = OpPhi %float %one %then %one %then"},
        {"needs an OpSelectionMerge", "OpBranchConditional %yes %then %end %then = OpLabel " END},
        {"after its dominator",
         "OpBranch %a %b = OpLabel OpBranch %end %a = OpLabel OpBranch %b %end = OpLabel"},
        /* The merge block is reached only through the body, although not structurally. */
        {NULL, LOOP "%a = OpFNegate %float %one OpBranch %next " NEXT " %b = OpFNegate %float %a"},
        {NULL, LOOP IF "OpBranch %exit %end = OpLabel OpBranch %next " NEXT},
        {"end of that loop's continue construct", LOOP "OpBranch %head " NEXT},
        {"must lead to a loop header", "OpBranch %a %a = OpLabel OpBranch %a %b = OpLabel"},
        {"leaves or enters a construct", IF "OpSelectionMerge %m None OpBranchConditional %yes %x "
                                            "%m %x = OpLabel OpBranch %end %m = OpLabel " END},
        {NULL, "OpSelectionMerge %end None OpSwitch %two %end 0 %c0 1 %c1 " CASES},
        {"listed just before", "OpSelectionMerge %end None OpSwitch %two %end 1 %c1 0 %c0 " CASES},
        {"case 1 is listed twice",
         "OpSelectionMerge %end None OpSwitch %two %end 1 %c0 1 %c1 " CASES},
    };
    check_changes(changes, TEST_COUNT(changes), NULL);
}

#define TEXTURE                                                                                    \
    "%image = OpTypeImage %float 2D 0 0 0 1 Unknown %texture = OpTypeSampledImage %image %p = "    \
    "OpTypePointer UniformConstant %texture %t = OpVariable %p UniformConstant"
#define BOUND "OpDecorate %t DescriptorSet 0 OpDecorate %t Binding 0 "
#define BLOCK                                                                                      \
    "%block = OpTypeStruct %float %vec2 %p = OpTypePointer Uniform %block %t = OpVariable %p "     \
    "Uniform"
#define SECOND_AT                                                                                  \
    BOUND "OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 OpMemberDecorate %block 1 "  \
          "Offset "

TEST(vulkan_rules)
{
    static const change changes[] = {
        {NULL, "%s = OpLoad %texture %t %c = OpImageSampleImplicitLod %vec4 %s %uv Bias %one",
         TEXTURE, BOUND},
        {"at least 2 components",
         "%s = OpLoad %texture %t %c = OpImageSampleImplicitLod %vec4 %s %one", TEXTURE, BOUND},
        {"Lod cannot be used",
         "%s = OpLoad %texture %t %c = OpImageSampleImplicitLod %vec4 %s %uv Lod %one", TEXTURE,
         BOUND},
        {"needs the decoration Binding", NULL, TEXTURE, "OpDecorate %t DescriptorSet 0"},
        {NULL, NULL, BLOCK, SECOND_AT "4"},
        {"straddles", NULL, BLOCK, SECOND_AT "12"},
        {"reaches to 4", NULL, BLOCK, SECOND_AT "0"},
        {"FragDepth must be a 32-bit float", NULL, "%d = OpVariable %output Output",
         "OpDecorate %d BuiltIn FragDepth"},
        {"not allowed in Fragment", "OpControlBarrier %two %two %zero"},
        {"recursive", "%a = OpFunctionCall %void %f", NULL, NULL,
         "%f = OpFunction %void None %action %l = OpLabel %b = OpFunctionCall %void %f OpReturn "
         "OpFunctionEnd"},
    };
    check_changes(changes, TEST_COUNT(changes), &vulkan);
}

TEST(layout_switches)
{
    rf_options scalar = {.environment = RF_ENVIRONMENT_VULKAN_1_1,
                         .validator.scalar_block_layout = true};
    rf_options strict = {.environment = RF_ENVIRONMENT_VULKAN_1_0,
                         .validator.spirv_version = 0x10300};
    check_changes(&(change){NULL, NULL, BLOCK, SECOND_AT "12"}, 1, &scalar);
    check_changes(&(change){"not a multiple of 8", NULL, BLOCK, SECOND_AT "4"}, 1, &strict);
    check_changes(&(change){"needs an Offset", NULL, BLOCK, "OpDecorate %block Block"}, 1, NULL);
}

static test_bytes nested_arrays(int depth)
{
    const char *types = "%t0 = OpTypeArray %uint %two";
    for (int i = 1; i < depth; i++)
        types = test_format("%s %%t%d = OpTypeArray %%t%d %%two", types, i, i - 1);
    return changed_module((change){.globals = types});
}

TEST(limits_and_unsupported_modules)
{
    static const uint32_t huge_bound[] = {0x07230203, 0x10000, 0, 0xFFFFFFFF, 0};
    test_succeed(rf_validate, nested_arrays(255), NULL);
    test_assert_contains(test_diagnose(rf_validate, nested_arrays(256), NULL, RF_LIMIT),
                         "nesting of types");
    test_assert_contains(
        test_diagnose(rf_validate, test_keep(huge_bound, sizeof huge_bound), NULL, RF_LIMIT),
        "id bound");
    test_assert_contains(
        test_diagnose(rf_validate, test_text("OpCapability Kernel"), NULL, RF_UNSUPPORTED),
        "OpenCL");
}

TEST(damage_is_refused_with_a_message)
{
    change rich = {
        NULL,
        LOOP IF
        "%s = OpLoad %texture %t %c = OpImageSampleImplicitLod %vec4 %s %uv OpStore %color %c " END
        "OpBranch %next " NEXT,
        TEXTURE, BOUND};
    test_bytes module = test_succeed(rf_assemble, changed_module(rich), NULL);
    uint32_t words[512], count = (uint32_t)module.size / 4, refused = 0;
    uint64_t seed = 1;
    assert_true(module.size <= sizeof words);
    for (int turn = 0; turn < 5000; turn++) {
        memcpy(words, module.data, module.size);
        uint32_t at = 5 + test_random(&seed) % (count - 5);
        words[at] ^= 1U << test_random(&seed) % (words[at] >> 16 ? 20 : 6);
        rf_output out;
        rf_status status = rf_validate(test_compiler(), words, module.size, &vulkan, &out);
        assert_int_equal(out.diagnostic_count, status != RF_OK);
        refused += status != RF_OK;
        if (status != RF_OK)
            assert_int_equal(rf_compile(test_compiler(), words, module.size, &vulkan, &out),
                             status);
    }
    assert_true(refused > 4000);
}

/* The reader has taken these declarations by the time that the validator finds the fault. */
TEST(a_late_fault_is_the_same_error_when_compiling)
{
    static const change changes[] = {
        {"is never defined", NULL, NULL, "OpMemberDecorate %nothing 1000 Offset 0"},
        {"is never defined", NULL, NULL, "%g = OpDecorationGroup OpGroupDecorate %g %nothing"},
        {"is never defined", NULL, NULL,
         "OpDecorate %g Offset 0 %g = OpDecorationGroup OpGroupMemberDecorate %g %nothing 7"},
        {"SpecId", NULL, NULL, "OpDecorate %vec2 SpecId 1"},
        {"ArrayStride", NULL, NULL, "OpDecorate %two ArrayStride 4"},
        {"Block", NULL, NULL, "OpDecorate %void Block"},
        {"BuiltIn", NULL, NULL, "OpDecorate %glsl BuiltIn Position"},
        {"Offset", NULL, BLOCK, BOUND "OpDecorate %block Block"},
        {"interface must list it", "%a = OpLoad %float %in",
         "%p = OpTypePointer Input %float %in = OpVariable %p Input"},
        {"no OpFunctionEnd", NULL, NULL, NULL, "%f = OpFunction %void None %action"},
    };
    for (const change *c = changes; c < changes + TEST_COUNT(changes); c++) {
        test_bytes module = changed_module(*c);
        const char *error = test_diagnose(rf_validate, module, &vulkan, RF_INVALID);
        test_assert_contains(error, c->message);
        assert_string_equal(test_diagnose(rf_compile, module, &vulkan, RF_INVALID), error);
    }
}

TEST(what_would_be_written_wrongly_is_refused)
{
    static const change changes[] = {
        {"a member cannot have this decoration", NULL, "%s = OpTypeStruct %uint",
         "OpDecorate %g Binding 0 %g = OpDecorationGroup OpGroupMemberDecorate %g %s 0"},
    };
    check_changes(changes, TEST_COUNT(changes), NULL);
    test_bytes late_file =
        test_text("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450\n"
                  "OpSource GLSL 450 %file %file = OpString \"a\"");
    test_assert_contains(test_diagnose(rf_validate, late_file, NULL, RF_INVALID), "%file");
}

static test_bytes counted_buffers(const char *decorations)
{
    return test_text(test_format(
        "; Version: 1.4\nOpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450\n"
        "OpDecorate %%s Block OpMemberDecorate %%s 0 Offset 0 %s\n"
        "%%uint = OpTypeInt 32 0 %%s = OpTypeStruct %%uint %%p = OpTypePointer StorageBuffer %%s\n"
        "%%a = OpVariable %%p StorageBuffer %%b = OpVariable %%p StorageBuffer",
        decorations));
}

TEST(counters_in_a_cycle_do_not_recurse)
{
    test_bytes cycle =
        counted_buffers("OpDecorateId %a CounterBuffer %b OpDecorateId %b CounterBuffer %a");
    test_bytes output = test_succeed(rf_compile, cycle, NULL);
    assert_int_equal(test_occurrences(test_spirv_dis(output), "CounterBuffer"), 2);
    test_assert_contains(test_diagnose(rf_compile,
                                       counted_buffers("OpDecorateId %s CounterBuffer %a"), NULL,
                                       RF_INVALID),
                         "%a must be defined before the target");
}

TEST(a_stride_of_zero_is_refused_and_not_dropped)
{
    test_bytes module = test_text(
        "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450\n"
        "OpDecorate %a ArrayStride 0 %uint = OpTypeInt 32 0 %a = OpTypeRuntimeArray %uint");
    test_assert_contains(test_diagnose(rf_compile, module, NULL, RF_UNSUPPORTED),
                         "ArrayStride of 0");
}

static void *allocate_counting(void *total, size_t size)
{
    *(size_t *)total += size;
    return malloc(size);
}

static void release_counted(void *total, void *memory)
{
    (void)total;
    free(memory);
}

TEST(a_huge_bound_needs_little_memory)
{
    test_bytes module = test_succeed(rf_assemble, changed_module((change){0}), NULL);
    ((uint32_t *)module.data)[3] = 0x3FFFFF;
    for (int trusted = 0; trusted < 2; trusted++) {
        size_t total = 0;
        rf_compiler *compiler =
            rf_compiler_create(&(rf_allocator){allocate_counting, release_counted, &total});
        rf_options options = {.optimize = RF_OPTIMIZE_SPEED, .trusted = trusted};
        rf_output out;
        assert_int_equal(rf_compile(compiler, module.data, module.size, &options, &out), RF_OK);
        rf_compiler_destroy(compiler);
        assert_in_range(total, 1, 1 << 20);
    }
}

TEST(spirv_val_has_its_flags_and_statuses)
{
    test_bytes module = test_succeed(
        rf_assemble, changed_module((change){NULL, NULL, BLOCK, SECOND_AT "12"}), NULL);
    const char *path = test_write(test_path("block.spv"), module);
    assert_int_equal(TEST_SPAWN(module, TEST_REFRACT_PATH, "spirv-val").status, 0);
    assert_int_equal(TEST_REFRACT("spirv-val", "--target-env", "vulkan1.1", path).status, 1);
    assert_int_equal(
        TEST_REFRACT("spirv-val", "--target-env", "vulkan1.1", "--scalar-block-layout", path)
            .status,
        0);
    test_assert_contains(TEST_REFRACT("spirv-val", "--target-env", "spv1.2", path).err.data,
                         "at most 1.2");
    test_assert_contains(TEST_REFRACT("spirv-val", "--max-struct-members", "1", path).err.data,
                         "limit of 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_and_types),
        cmocka_unit_test(control_flow),
        cmocka_unit_test(vulkan_rules),
        cmocka_unit_test(layout_switches),
        cmocka_unit_test(limits_and_unsupported_modules),
        cmocka_unit_test(damage_is_refused_with_a_message),
        cmocka_unit_test(a_late_fault_is_the_same_error_when_compiling),
        cmocka_unit_test(what_would_be_written_wrongly_is_refused),
        cmocka_unit_test(a_stride_of_zero_is_refused_and_not_dropped),
        cmocka_unit_test(counters_in_a_cycle_do_not_recurse),
        cmocka_unit_test(a_huge_bound_needs_little_memory),
        cmocka_unit_test(spirv_val_has_its_flags_and_statuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
