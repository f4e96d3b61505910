/* The text of MSL output. tests/judged/msl compiles and runs it. */
#include "support.h"

static const char *metal_with(const char *stage, const char *glsl, rf_msl_options msl)
{
    test_bytes spirv = test_glsl(stage, test_format("#version 460\n%s", glsl));
    return test_compile(spirv, &(rf_options){.to = RF_FORMAT_MSL, .msl = msl}).data;
}

static const char *metal(const char *stage, const char *glsl)
{
    return metal_with(stage, glsl, (rf_msl_options){0});
}

static const char *from_wgsl(const char *wgsl)
{
    return test_compile(test_text(wgsl), &(rf_options){.to = RF_FORMAT_MSL}).data;
}

static const char *refusal(const char *stage, const char *glsl, rf_msl_options msl)
{
    test_bytes spirv = test_glsl(stage, test_format("#version 460\n%s", glsl));
    return test_diagnose(rf_compile, spirv, &(rf_options){.to = RF_FORMAT_MSL, .msl = msl},
                         RF_UNSUPPORTED);
}

static void assert_all(const char *text, const char *const *parts)
{
    for (; *parts; parts++)
        test_assert_contains(text, *parts);
}

#define ASSERT_HAS(text, ...) assert_all(text, (const char *const[]){__VA_ARGS__, NULL})

/* Memory layout. */

TEST(offsets_are_the_truth)
{
    ASSERT_HAS(metal("comp", "layout(binding = 0) buffer B { layout(offset = 64) int late;"
                             " layout(offset = 8) int early; };"
                             "void main() { late = early; }"),
               "char padding[8];\n    int early;\n    char padding_1[52];\n    int late;");
}

TEST(a_vec3_is_packed_only_before_a_neighbour)
{
    ASSERT_HAS(metal("comp",
                     "layout(binding = 0) buffer B { vec3 tight; float next; vec3 loose; vec4 v; };"
                     "void main() { v.xyz = tight * loose; }"),
               "packed_float3 tight;", "    float3 loose;", "float3(b.tight) * b.loose");
}

TEST(strides_become_padding)
{
    const char *shader = "struct S { vec2 a; };"
                         "layout(%s, binding = 0) buffer B { float f[2]; S s[2]; };"
                         "void main() { f[1] = s[1].a.x; }";
    ASSERT_HAS(metal("comp", test_format(shader, "std140")), "array<padded<float, 12>, 2> f;",
               "float2 a;\n    char padding[8];", "b.f[1].value = b.s[1].a.x");
    test_assert_lacks(metal("comp", test_format(shader, "std430")), "padd");
}

TEST(a_two_row_matrix_in_std140_is_an_array_of_vectors)
{
    ASSERT_HAS(
        metal("comp",
              "layout(binding = 0) uniform U { mat2 m; }; layout(binding = 1) buffer B { mat2 n; };"
              "void main() { n = m; }"),
        "array<padded<float2, 8>, 2> m;", "float2x2 n;", "float2x2(u.m[0].value, u.m[1].value)");
}

TEST(majorness_reaches_through_arrays_and_into_stores)
{
    ASSERT_HAS(metal("comp",
                     "layout(row_major, binding = 0) buffer B { mat4x2 m[3]; vec4 v; vec2 r; };"
                     "void main() { r = m[2] * v; m[1][3] = vec2(5, 6); }"),
               "array<float2x4, 3> m;", "b.v * b.m[2]", "b.m[1][0].w = 5.0;", "b.m[1][1].w = 6.0;");
}

TEST(a_struct_under_two_layouts_is_copied_by_members)
{
    const char *text = metal("comp", "struct S { float f[2]; };"
                                     "layout(std140, binding = 0) uniform U { S from; };"
                                     "layout(std430, binding = 1) buffer B { S to; };"
                                     "void main() { to = from; }");
    ASSERT_HAS(text, "array<padded<float, 12>, 2> f;", "array<float, 2> f;", ".f[1].value");
}

TEST(stores_touch_neither_padding_nor_other_components)
{
    ASSERT_HAS(
        from_wgsl("struct S { a: f32, v: vec3f }"
                  "@group(0) @binding(0) var<storage, read_write> s: array<S>;"
                  "@compute @workgroup_size(1) fn main() { s[0] = S(1, vec3f(2)); s[1].v.y = 3; }"),
        ".a = 1.0;", "*(device packed_float3*)&", ".v.y = 3.0;");
}

/* Numbers. */

TEST(signed_arithmetic_wraps_but_a_counter_stays_plain)
{
    ASSERT_HAS(metal("comp",
                     "layout(binding = 0) buffer B { int x, n; };"
                     "void main() { int count = n; for (int i = 0; i < count; i++) x *= i; }"),
               "int(uint(b.x) * uint(i))", "i++");
}

TEST(narrow_results_are_narrowed_before_a_bitcast)
{
    ASSERT_HAS(metal("comp", "#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
                             "layout(binding = 0) buffer B { int16_t x, y; float16_t h; };"
                             "void main() { h = int16BitsToFloat16(x | y); }"),
               "as_type<half>(short(b.x | b.y))");
}

TEST(ties_round_to_even_and_precise_survives_fast_math)
{
    ASSERT_HAS(metal("comp", "layout(binding = 0) buffer B { float x, y; };"
                             "void main() { precise float p = x * y + x; y = roundEven(p); }"),
               "rint(", "[[clang::optnone]] static float precise_multiply(", "precise_add(");
}

TEST(constants_are_function_constants_unless_they_size_an_array)
{
    ASSERT_HAS(
        metal(
            "comp",
            "layout(constant_id = 4) const float gain = 2; layout(constant_id = 7) const int n = 3;"
            "layout(binding = 0) buffer B { float x; int i; }; shared float tile[n];"
            "void main() { x = tile[i] * gain; }"),
        "[[function_constant(4)]]", "is_function_constant_defined(gain_given) ? gain_given : 2.0",
        "#define CONSTANT_ID_7 3\n", "threadgroup array<float, n> tile;");
}

TEST(a_table_is_a_constant_unless_it_is_written)
{
    const char *text =
        from_wgsl("var<private> fixed = array(1, 2, 3); var<private> changing = array(4, 5, 6);"
                  "@group(0) @binding(0) var<storage, read_write> i: i32;"
                  "@compute @workgroup_size(1) fn main() { changing[i] = 0; i = fixed[i] + "
                  "changing[i + 1]; }");
    ASSERT_HAS(text, "\nconstant array<int, 3> fixed = ", "\n    array<int, 3> changing = ");
}

/* Interfaces, resources and names. */

static const char some_resources[] = "layout(set = 1, binding = 0) uniform sampler2D last;"
                                     "layout(set = 0, binding = 9) uniform sampler2D unused[3];"
                                     "layout(set = 0, binding = 2) uniform Unused { int never; };"
                                     "layout(push_constant) uniform Push { vec2 at; } push;"
                                     "layout(location = 0) out vec4 colour;"
                                     "vec4 look(sampler2D map) { return texture(map, push.at); }"
                                     "void main() { colour = look(last); }";

TEST(unused_resources_keep_their_slots_and_arrays_take_many)
{
    ASSERT_HAS(metal("frag", some_resources), "last [[texture(3)]]", "last_sampler [[sampler(3)]]",
               "push [[buffer(1)]]");
}

TEST(split_samplers_and_globals_follow_calls)
{
    ASSERT_HAS(metal("frag", some_resources),
               "look(texture2d<float> map, sampler map_sampler, constant Push& push)",
               "look(last, last_sampler, push)");
}

TEST(an_argument_buffer_lists_its_whole_set)
{
    ASSERT_HAS(
        metal_with("frag",
                   "layout(binding = 0) uniform sampler2D unused[3];"
                   "layout(binding = 1) uniform U { vec4 v; } u; layout(location = 0) out vec4 c;"
                   "void main() { c = u.v; }",
                   (rf_msl_options){.argument_buffers = true}),
        "unused [[id(0)]]", "unused_sampler [[id(3)]]", "constant U* u [[id(6)]]",
        "constant Set0& set0 [[buffer(0)]]");
}

TEST(a_set_that_does_not_fit_becomes_an_argument_buffer)
{
    ASSERT_HAS(
        metal("frag",
              "layout(binding = 0) uniform sampler2D many[17]; layout(location = 0) out vec4 c;"
              "void main() { c = texture(many[16], vec2(0)); }"),
        "array<sampler, 17> many_sampler [[id(17)]]");
}

TEST(the_map_chooses_slots_and_a_collision_is_an_error)
{
    test_bytes spirv = test_glsl("frag", test_format("#version 460\n%s", some_resources));
    rf_binding_move moves[] = {{1, 0, 1, 1}, {0, 9, 0, 0}};
    rf_options options = {.to = RF_FORMAT_MSL, .linkage = {moves, 1}};
    ASSERT_HAS(test_compile(spirv, &options).data, "last [[texture(1)]]",
               "last_sampler [[sampler(1)]]");
    options.linkage.move_count = 2;
    test_assert_contains(test_diagnose(rf_compile, spirv, &options, RF_BAD_OPTIONS), "binding map");
}

TEST(depth_and_access_are_inferred_from_use)
{
    ASSERT_HAS(metal("frag",
                     "layout(binding = 0) uniform texture2D depths; layout(binding = 1) uniform "
                     "samplerShadow s;"
                     "layout(binding = 2, r32f) uniform image2D sink; layout(binding = 3, r32f) "
                     "uniform image2D both;"
                     "float shade(texture2D t) { return texture(sampler2DShadow(t, s), vec3(0)); }"
                     "void main() { imageStore(sink, ivec2(0), imageLoad(both, ivec2(0)));"
                     " imageStore(both, ivec2(0), vec4(shade(depths))); }"),
               "depth2d<float> depths", "shade(depth2d<float> t", "access::write> sink",
               "access::read_write> both", "fence(both);");
}

TEST(built_ins_are_cast_and_every_return_gives_the_outputs)
{
    const char *text =
        metal("vert", "#extension GL_ARB_shader_viewport_layer_array : require\n"
                      "layout(location = 3) out vec2 unwritten; invariant gl_Position;"
                      "void main() { gl_Layer = gl_VertexIndex; gl_Position = vec4(1);"
                      " if (gl_InstanceIndex > 0) return; gl_Position.y = 2; }");
    ASSERT_HAS(text, "int vertex_index = int(vertex_id);", "unwritten [[user(locn3)]]",
               "[[position, invariant]]", "Language 2.1");
    assert_int_equal(test_occurrences(text, "out.layer = layer;"),
                     test_occurrences(text, "return out;"));
}

TEST(blocks_are_flattened_and_components_merged)
{
    ASSERT_HAS(
        metal(
            "frag",
            "layout(location = 2) in V { flat int a; noperspective mat2 m; } v;"
            "layout(location = 0) out vec2 low; layout(location = 0, component = 2) out float high;"
            "void main() { low = v.m[1]; high = v.a; }"),
        "v_a [[user(locn2), flat]]", "v_m_1 [[user(locn4), center_no_perspective]]",
        "float4 high [[color(0)]]", "high.z = float(in.v_a);", "out.high.xyz = high;");
}

TEST(names_avoid_the_language)
{
    const char *text =
        metal("frag", "layout(location = 0) in float device; layout(location = 0) out float kernel;"
                      "float select(float float4, float INFINITY) { return float4 * INFINITY; }"
                      "void main() { kernel = select(device, device); }");
    ASSERT_HAS(text, "main0(", "float select_(float float4_, float INFINITY_)",
               "out.kernel_.x =", "in.device_");
}

TEST(a_member_does_not_hide_a_type)
{
    ASSERT_HAS(from_wgsl("struct Light { on: u32 } struct Room { Light: Light, lamp: Light }"
                         "@group(0) @binding(0) var<storage, read_write> room: Room;"
                         "@compute @workgroup_size(1) fn main() { room.lamp = room.Light; }"),
               "Light Light_1;\n    Light lamp;");
}

TEST(a_discard_in_a_callee_leaves_the_loop)
{
    const char *shader = "layout(location = 0) in float x; layout(location = 0) out vec4 c;"
                         "float check(float v) { if (v > 9) discard; return v; }"
                         "void main() { %s c += check(c.x + x); }";
    ASSERT_HAS(metal("frag", test_format(shader, "")),
               "discard_fragment();\n        return float();");
    ASSERT_HAS(metal("frag", test_format(shader, "for (;;)")),
               "discard_fragment();\n            return out;");
}

/* Versions and limits. */

static const char reads_attachment[] =
    "layout(input_attachment_index = 1, binding = 0) uniform subpassInput before;"
    "layout(location = 0) out vec4 c; void main() { c = subpassLoad(before); }";

TEST(the_version_is_the_lowest_that_the_platform_needs)
{
    ASSERT_HAS(metal("frag", reads_attachment), "2.0 for macOS", "before.read(uint2(position.xy))");
    ASSERT_HAS(metal_with("frag", reads_attachment, (rf_msl_options){.framebuffer_fetch = true}),
               "2.3 for macOS", "float4 before [[color(1)]]");
    ASSERT_HAS(metal_with("frag", reads_attachment,
                          (rf_msl_options){.ios = true, .framebuffer_fetch = true}),
               "2.0 for iOS");
    test_assert_contains(
        refusal("frag", reads_attachment, (rf_msl_options){22, .framebuffer_fetch = true}),
        "framebuffer fetch only from version 2.3");
}

TEST(a_fence_joins_its_barrier)
{
    ASSERT_HAS(metal("comp", "void main() { memoryBarrierBuffer(); barrier(); }"), "2.0 for",
               "threadgroup_barrier(mem_flags::mem_device | mem_flags::mem_threadgroup);");
    ASSERT_HAS(metal("comp", "void main() { memoryBarrierBuffer(); }"), "3.2 for",
               "atomic_thread_fence(");
}

TEST(an_ordered_atomic_gets_fences)
{
    const char *text =
        metal("comp", "#extension GL_KHR_memory_scope_semantics : require\n"
                      "layout(binding = 0) buffer B { uint flag; };"
                      "void main() { atomicAdd(flag, 1, gl_ScopeDevice, gl_StorageSemanticsBuffer, "
                      "gl_SemanticsRelease); atomicOr(flag, 2); }");
    assert_int_equal(test_occurrences(text, "atomic_thread_fence(mem_flags::mem_device,"), 1);
    assert_true(strstr(text, "atomic_thread_fence") < strstr(text, "atomic_fetch_add"));
}

TEST(what_metal_lacks_is_refused)
{
    rf_msl_options defaults = {0};
    test_assert_contains(refusal("comp",
                                 "layout(binding = 0) buffer B { double d; }; void main() { d++; }",
                                 defaults),
                         "64-bit");
    test_assert_contains(
        refusal("geom", "layout(points) in; layout(points, max_vertices = 1) out; void main() {}",
                defaults),
        "no Geometry stage");
    test_assert_contains(refusal("tese", "layout(isolines) in; void main() {}", defaults),
                         "triangles only");
}

/* SPIR-V allows these outside Vulkan. */
TEST(interfaces_that_no_device_has_are_refused)
{
    const char *format =
        "OpCapability Tessellation OpCapability CullDistance OpMemoryModel Logical GLSL450\n"
        "OpEntryPoint %s %%main \"main\" %%v %s\n%%void = OpTypeVoid %%F = OpTypeFunction %%void\n"
        "%%float = OpTypeFloat 32 %%uint = OpTypeInt 32 0 %%n = OpConstant %%uint 4000000000\n"
        "%%many = OpTypeArray %%float %%n %%p = OpTypePointer Input %s %%v = OpVariable %%p Input\n"
        "%%main = OpFunction %%void None %%F %%l = OpLabel %%x = OpLoad %s %%v OpReturn "
        "OpFunctionEnd";
    rf_options options = {.to = RF_FORMAT_MSL, .optimize = RF_OPTIMIZE_NONE};
    const char *modes = "OpExecutionMode %main OriginUpperLeft OpDecorate %v BuiltIn CullDistance";
    test_bytes source = test_text(test_format(format, "Fragment", modes, "%many", "%many"));
    test_assert_contains(test_diagnose(rf_compile, source, &options, RF_UNSUPPORTED), "at most 8");
    source = test_text(
        test_format(format, "TessellationControl", "OpDecorate %v Location 0", "%float", "%float"));
    test_assert_contains(test_diagnose(rf_compile, source, &options, RF_UNSUPPORTED),
                         "an array of vertices");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offsets_are_the_truth),
        cmocka_unit_test(a_vec3_is_packed_only_before_a_neighbour),
        cmocka_unit_test(strides_become_padding),
        cmocka_unit_test(a_two_row_matrix_in_std140_is_an_array_of_vectors),
        cmocka_unit_test(majorness_reaches_through_arrays_and_into_stores),
        cmocka_unit_test(a_struct_under_two_layouts_is_copied_by_members),
        cmocka_unit_test(stores_touch_neither_padding_nor_other_components),
        cmocka_unit_test(signed_arithmetic_wraps_but_a_counter_stays_plain),
        cmocka_unit_test(narrow_results_are_narrowed_before_a_bitcast),
        cmocka_unit_test(ties_round_to_even_and_precise_survives_fast_math),
        cmocka_unit_test(constants_are_function_constants_unless_they_size_an_array),
        cmocka_unit_test(unused_resources_keep_their_slots_and_arrays_take_many),
        cmocka_unit_test(split_samplers_and_globals_follow_calls),
        cmocka_unit_test(an_argument_buffer_lists_its_whole_set),
        cmocka_unit_test(a_set_that_does_not_fit_becomes_an_argument_buffer),
        cmocka_unit_test(the_map_chooses_slots_and_a_collision_is_an_error),
        cmocka_unit_test(depth_and_access_are_inferred_from_use),
        cmocka_unit_test(built_ins_are_cast_and_every_return_gives_the_outputs),
        cmocka_unit_test(blocks_are_flattened_and_components_merged),
        cmocka_unit_test(names_avoid_the_language),
        cmocka_unit_test(a_table_is_a_constant_unless_it_is_written),
        cmocka_unit_test(a_discard_in_a_callee_leaves_the_loop),
        cmocka_unit_test(a_member_does_not_hide_a_type),
        cmocka_unit_test(the_version_is_the_lowest_that_the_platform_needs),
        cmocka_unit_test(a_fence_joins_its_barrier),
        cmocka_unit_test(an_ordered_atomic_gets_fences),
        cmocka_unit_test(interfaces_that_no_device_has_are_refused),
        cmocka_unit_test(what_metal_lacks_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
