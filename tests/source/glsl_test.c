/* Vulkan's GLSL: layouts, interfaces, decorations and stages. */
#include "glsl_round_trip.h"

#define FRAGMENT "#version 450\nlayout(location = 0) out vec4 colour;\n"

static test_bytes from_wgsl(const char *source)
{
    return test_compile(test_text(source), NULL);
}

TEST(offsets_and_strides_are_kept)
{
    test_bytes kernel = from_wgsl("struct Item { a: i32, @align(8) @size(16) b: i32 }"
                                  "struct Data { first: i32, @align(8) items: array<Item, 2> }"
                                  "@group(0) @binding(0) var<storage, read_write> data: Data;"
                                  "@compute @workgroup_size(1) fn main() {"
                                  "    data.items[1] = Item(data.items[0].b, data.first); }");
    ASSERT_COMPUTES(kernel, INTS(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14),
                    INTS(1, 2, 3, 4, 5, 6, 7, 8, 5, 10, 1, 12, 13, 14));
}

TEST(majorness_reaches_through_arrays_and_structs)
{
    test_bytes kernel =
        test_glsl("comp", "#version 450\nstruct S { mat2 m[1]; };"
                          "layout(binding = 0) buffer B { layout(row_major) S s; vec2 column; };"
                          "void main() { column = s.m[0][1]; s.m[0][0] = vec2(0); }");
    ASSERT_COMPUTES(kernel, INTS(1 << 30, 2 << 28, 3 << 28, 5 << 28, 0, 0),
                    INTS(0, 2 << 28, 0, 5 << 28, 2 << 28, 5 << 28));
}

TEST(a_layout_that_no_packing_gives_is_read_as_words)
{
    test_bytes kernel = test_spirv_as(
        "OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main \"main\"\n"
        "OpExecutionMode %main LocalSize 1 1 1 OpDecorate %pairs ArrayStride 24 OpDecorate %Data "
        "Block\n"
        "OpMemberDecorate %Data 0 Offset 0 OpDecorate %data DescriptorSet 0 OpDecorate %data "
        "Binding 0\n"
        "%void = OpTypeVoid %fn = OpTypeFunction %void %int = OpTypeInt 32 1 %pair = OpTypeVector "
        "%int 2\n"
        "%c0 = OpConstant %int 0 %c1 = OpConstant %int 1 %c2 = OpConstant %int 2 %pairs = "
        "OpTypeArray %pair %c2\n"
        "%Data = OpTypeStruct %pairs %pData = OpTypePointer StorageBuffer %Data %ppair = "
        "OpTypePointer StorageBuffer %pair\n"
        "%data = OpVariable %pData StorageBuffer %main = OpFunction %void None %fn %l = OpLabel\n"
        "%p = OpAccessChain %ppair %data %c0 %c0 %q = OpAccessChain %ppair %data %c0 %c1\n"
        "%x = OpLoad %pair %p %y = OpVectorShuffle %pair %x %x 1 0 OpStore %q %y OpStore %p %y "
        "OpReturn OpFunctionEnd",
        "vulkan1.1");
    ASSERT_COMPUTES(kernel, INTS(1, 2, 3, 4, 5, 6, 7, 8), INTS(2, 1, 3, 4, 5, 6, 2, 1));
}

TEST(a_buffer_of_words_still_knows_its_length)
{
    test_bytes kernel =
        test_glsl("comp", "#version 450\n#extension GL_EXT_scalar_block_layout : require\n"
                          "layout(binding = 0, scalar) buffer B { int count; ivec3 items[]; };"
                          "void main() { count = items.length(); items[1] = items[0].zyx; }");
    rf_options options = {.to = RF_FORMAT_GLSL, .glsl.version = 450};
    int32_t data[] = {0, 1, 2, 3, 0, 0, 0};
    test_dispatch(test_glsl("comp", test_compile(kernel, &options).data), 1, data, sizeof data);
    assert_memory_equal(data, INTS(2, 1, 2, 3, 3, 2, 1), sizeof data);
}

TEST(one_struct_under_two_layouts_is_declared_once)
{
    const char *text = glsl_again(
        "comp", "#version 450\nstruct S { float a[2]; };"
                "layout(binding = 0) uniform U { S from; }; layout(binding = 1) buffer B { S to; };"
                "void main() { S copy = from; to = copy; }");
    assert_int_equal(test_occurrences(text, "struct "), 1);
    test_assert_contains(text, "binding = 0, std140)");
    test_assert_contains(text, "binding = 1, std430)");
}

TEST(built_ins_are_cast_to_the_sign_that_the_code_uses)
{
    const char *text = checked_glsl(
        "frag",
        from_wgsl(
            "@fragment fn main(@builtin(sample_index) i: u32, @builtin(sample_mask) mask: u32)"
            "-> @builtin(sample_mask) u32 { return mask >> i; }"));
    test_assert_contains(text, "uint(gl_SampleMaskIn[0])");
    test_assert_contains(text, "gl_SampleMask[0] = int(");
}

TEST(non_uniform_goes_on_the_index)
{
    const char *text = glsl_again(
        "frag", "#version 450\n#extension GL_EXT_nonuniform_qualifier : require\n"
                "layout(binding = 0) uniform sampler2D maps[]; layout(location = 0) flat in int i;"
                "layout(location = 0) out vec4 colour; void main() { colour = "
                "texture(maps[nonuniformEXT(i)], vec2(0)); }");
    test_assert_contains(text, "maps[nonuniformEXT(i)]");
}

TEST(full_precision_on_relaxed_inputs_gets_a_full_copy)
{
    const char *text = glsl_again("frag", "#version 310 es\nlayout(location = 0) in mediump float "
                                          "x; layout(location = 0) out highp vec2 o;"
                                          "void main() { highp float wide = x; mediump float "
                                          "narrow = x * 3.0; o = vec2(wide * wide, narrow); }");
    test_assert_contains(text, "in mediump float x;");
    test_assert_contains(text, "    mediump float narrow = ");
    test_assert_contains(text, "    float wide = x;");
}

TEST(precise_and_invariant_are_kept)
{
    const char *text =
        glsl_again("vert", "#version 450\ninvariant gl_Position; layout(location = 0) in vec4 a;"
                           "void main() { precise vec4 p = a * a + a.yzwx; gl_Position = p; }");
    test_assert_contains(text, "invariant gl_Position;");
    test_assert_contains(text, "precise vec4 p = a * a + a.yzwx;");
}

TEST(a_half_literal_is_exact_however_it_is_rounded)
{
    const char *text =
        checked_glsl("frag", from_wgsl("enable f16; @fragment fn main(@location(0) x: f32) -> "
                                       "@location(0) f32 { return f32(f16(x) * 0.95h); }"));
    test_assert_contains(text, "0.9501953hf");
}

TEST(specialisation_constants_stay_specialisable)
{
    const char *text =
        glsl_again("comp", GLSL_KERNEL
                   "layout(local_size_x_id = 3) in; layout(constant_id = 7) const int n = 2;"
                   "shared int s[n + 1]; void main() { s[n] = int(gl_WorkGroupSize.x); barrier(); "
                   "data[0] = s[0]; }");
    test_assert_contains(text, "local_size_x_id = 3");
    test_assert_contains(text, "layout(constant_id = 7) const int n = 2;");
    test_assert_contains(text, " = n + 1;");
    test_assert_contains(text, "gl_WorkGroupSize.x");
}

TEST(outputs_and_globals_can_have_initialisers)
{
    test_bytes shader =
        test_spirv_as("OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Fragment "
                      "%main \"main\" %o\n"
                      "OpExecutionMode %main OriginUpperLeft OpDecorate %o Location 0 %void = "
                      "OpTypeVoid %fn = OpTypeFunction %void\n"
                      "%float = OpTypeFloat 32 %v4 = OpTypeVector %float 4 %half = OpConstant "
                      "%float 0.5 %two = OpConstant %float 2\n"
                      "%start = OpConstantComposite %v4 %half %two %half %two %out = OpTypePointer "
                      "Output %v4 %o = OpVariable %out Output %start\n"
                      "%private = OpTypePointer Private %float %g = OpVariable %private Private "
                      "%two %main = OpFunction %void None %fn %l = OpLabel\n"
                      "%x = OpLoad %v4 %o %k = OpLoad %float %g %y = OpVectorTimesScalar %v4 %x %k "
                      "OpStore %o %y OpReturn OpFunctionEnd",
                      "vulkan1.1");
    const char *text = glsl_of(shader, RF_OPTIMIZE_NONE);
    const float *pixel = test_draw(
        (gpu_job){.pixel = test_shader(test_glsl("frag", text)), .width = 1, .height = 1});
    assert_memory_equal(pixel, ((float[]){1, 4, 1, 4}), 4 * sizeof(float));
}

TEST(comparison_samplers_are_inferred_from_their_use)
{
    const char *text = checked_glsl(
        "frag",
        test_hlsl(
            "frag",
            "Texture2D t : register(t0); SamplerComparisonState c : register(s1); SamplerState s : "
            "register(s2);"
            "float4 main(float2 uv : TEXCOORD0) : SV_Target { return t.SampleCmp(c, uv, 0.5); }"));
    test_assert_contains(text, "texture(sampler2DShadow(t, c), vec3(");
}

TEST(atomics_and_physical_pointers_compute)
{
    ASSERT_COMPUTES(
        test_glsl(
            "comp", GLSL_KERNEL
            "void main() { data[1] = atomicMax(data[0], 7) + atomicCompSwap(data[2], 4, 9); }"),
        INTS(-3, 0, 4), INTS(7, 1, 9));
    const char *text =
        glsl_again("comp", "#version 450\n#extension GL_EXT_buffer_reference : require\n"
                           "layout(buffer_reference) buffer Node; layout(buffer_reference) buffer "
                           "Node { Node next; int value; };"
                           "layout(push_constant) uniform P { Node first; }; void main() { "
                           "first.next.value = first.value; }");
    test_assert_contains(text, "first.next.value = first.value;");
}

TEST(every_stage_comes_back)
{
    static const struct {
        const char *stage, *extension, *source, *expected;
    } cases[] = {
        {"tesc", "KHR_vulkan_glsl",
         "layout(vertices = 3) out; void main() { int id = gl_InvocationID; "
         "gl_out[gl_InvocationID].gl_Position = gl_in[id].gl_Position; barrier(); "
         "gl_TessLevelInner[0] = 2.0; }",
         "layout(vertices = 3) out;"},
        {"tese", "KHR_vulkan_glsl",
         "layout(quads, cw) in; layout(location = 0) patch in vec4 p; void main() { gl_Position = "
         "p * gl_TessCoord.x; }",
         "patch in vec4 p;"},
        {"geom", "KHR_vulkan_glsl",
         "layout(lines) in; layout(points, max_vertices = 2) out; void main() { gl_PrimitiveID = "
         "gl_PrimitiveIDIn; EmitVertex(); }",
         "gl_PrimitiveID = gl_PrimitiveIDIn;"},
        {"task", "EXT_mesh_shader",
         "taskPayloadSharedEXT uint p; void main() { p = 1; EmitMeshTasksEXT(1, 2, 3); }",
         "EmitMeshTasksEXT(1u, 2u, 3u);"},
        {"mesh", "EXT_mesh_shader",
         "layout(triangles, max_vertices = 3, max_primitives = 1) out; void main() { "
         "SetMeshOutputsEXT(3, 1); gl_MeshVerticesEXT[0].gl_Position = vec4(1); "
         "gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2); }",
         "gl_MeshVerticesEXT[0].gl_Position = vec4(1.0);"},
        {"rgen", "EXT_ray_tracing",
         "layout(binding = 0) uniform accelerationStructureEXT scene; layout(location = 4) "
         "rayPayloadEXT vec3 p; void main() { traceRayEXT(scene, 0, 255, 0, 0, 0, vec3(0), 0, "
         "vec3(gl_LaunchIDEXT), 9, 4); }",
         "vec3(gl_LaunchIDEXT), 9.0, 0);"},
        {"rahit", "EXT_ray_tracing",
         "hitAttributeEXT vec2 h; void main() { if (h.x > 0) ignoreIntersectionEXT; }",
         "ignoreIntersectionEXT;"},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        const char *source = test_format("#version 460\n#extension GL_%s : enable\n%s",
                                         cases[i].extension, cases[i].source);
        test_assert_contains(glsl_again(cases[i].stage, source), cases[i].expected);
    }
}

TEST(what_a_version_lacks_is_refused_with_the_reason)
{
    test_bytes shader =
        test_glsl("frag", FRAGMENT "layout(binding = 0) uniform sampler2D t; void main() { colour "
                                   "= textureGather(t, vec2(0)); }");
    rf_options options = {.to = RF_FORMAT_GLSL, .glsl = {300, .es = true}};
    const char *message = test_diagnose(rf_compile, shader, &options, RF_UNSUPPORTED);
    test_assert_contains(message, "OpImageGather");
    test_assert_contains(message, "needs GLSL ES 310 or later");
    options.glsl.version = 450;
    test_assert_contains(test_diagnose(rf_compile, shader, &options, RF_BAD_OPTIONS),
                         "100, 300, 310 or 320");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offsets_and_strides_are_kept),
        cmocka_unit_test(majorness_reaches_through_arrays_and_structs),
        cmocka_unit_test(a_layout_that_no_packing_gives_is_read_as_words),
        cmocka_unit_test(a_buffer_of_words_still_knows_its_length),
        cmocka_unit_test(one_struct_under_two_layouts_is_declared_once),
        cmocka_unit_test(built_ins_are_cast_to_the_sign_that_the_code_uses),
        cmocka_unit_test(non_uniform_goes_on_the_index),
        cmocka_unit_test(full_precision_on_relaxed_inputs_gets_a_full_copy),
        cmocka_unit_test(precise_and_invariant_are_kept),
        cmocka_unit_test(a_half_literal_is_exact_however_it_is_rounded),
        cmocka_unit_test(specialisation_constants_stay_specialisable),
        cmocka_unit_test(outputs_and_globals_can_have_initialisers),
        cmocka_unit_test(comparison_samplers_are_inferred_from_their_use),
        cmocka_unit_test(atomics_and_physical_pointers_compute),
        cmocka_unit_test(every_stage_comes_back),
        cmocka_unit_test(what_a_version_lacks_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
