/* HLSL's stages, their signatures and their textures. What glslang can compile is drawn. */
#include "hlsl_round_trip.h"

#include <math.h>

enum { SIDE = 8, FLOATS = 4 * SIDE * SIDE };

static const rf_hlsl_options usual;

typedef struct both_ways {
    gpu_shader original, again;
    const char *text;
} both_ways;

static both_ways round_trip(const char *stage, const char *source, rf_hlsl_options options)
{
    test_bytes original = test_glsl(stage, source);
    const char *text = hlsl_of(original, options);
    return (both_ways){test_shader(original), test_shader(test_hlsl(stage, text)), text};
}

static const float *picture(gpu_job job)
{
    job.width = job.height = SIDE;
    return test_draw(job);
}

static void assert_same_picture(gpu_job original, gpu_job again)
{
    const float *right = picture(original), *found = picture(again);
    bool varies = false;
    for (size_t i = 0; i < FLOATS; i++) {
        varies |= right[i] != right[i % 4];
        if (!(fabsf(right[i] - found[i]) <= 1e-4F * fmaxf(1, fabsf(right[i]))))
            test_fail("float %zu is %g, not %g", i, found[i], right[i]);
    }
    assert_true(varies);
}

// clang-format off

TEST(each_location_has_a_register_whatever_is_used)
{
    both_ways vertex = round_trip("vert", CODE(
        layout(location = 0) out vec2 skipped;
        layout(location = 2) out vec2 uv;
        layout(location = 2, component = 2) out float third;
        layout(location = 3) out Block { mat2 m; flat int n; } block;
        void main() {
            skipped = vec2(9);
            uv = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
            gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);
            gl_ClipDistance[0] = 0.7 - uv.x;
            third = uv.y + 3.0;
            block.m = mat2(uv, 2, 3);
            block.n = -4;
            if (gl_VertexIndex == 1) return;
            block.m[1].y = 7.0;
        }), usual);
    both_ways pixel = round_trip("frag", CODE(
        layout(location = 2) in vec3 all_three;
        layout(location = 3) in Block { mat2 m; flat int n; } block;
        layout(location = 0) out vec4 color;
        vec2 turned() { return block.m * all_three.xy; }
        void main() {
            if (gl_FragCoord.y > 6.0) discard;
            color = vec4(turned(), all_three.z + dFdx(all_three.x), block.n >> 1);
        }), usual);
    assert_same_picture((gpu_job){.vertex = vertex.original, .pixel = pixel.original},
                        (gpu_job){.vertex = vertex.again, .pixel = pixel.again});
    test_assert_contains(pixel.text, "{\n    float4 position : SV_Position;\n"
                                     "    float4 unused : TEXCOORD0;\n"
                                     "    float4 unused_1 : TEXCOORD1;\n"
                                     "    float4 all_three : TEXCOORD2;\n");
    test_assert_contains(pixel.text, "input.position.w = 1.0f / input.position.w;");
}

TEST(textures_are_sampled_compared_and_measured)
{
    static float texels[(16 + 4) * 2 * 4], depths[16];
    for (size_t i = 0; i < TEST_COUNT(texels); i++)
        texels[i] = depths[i % 16] = (float)(i * 7 % 23) / 23;
    const gpu_resource textures[] = {
        {GPU_SAMPLED_IMAGE, 0, 0, 0, texels, sizeof texels, 0, GPU_2D_ARRAY, 4, 4, 1, 2, 2},
        {GPU_SAMPLER, 0, 1},
        {GPU_SAMPLED_IMAGE, 0, 2, 0, depths, sizeof depths, VK_FORMAT_D32_SFLOAT, GPU_2D, 4, 4},
        {GPU_SAMPLER, 0, 3, .compare = VK_COMPARE_OP_LESS}};
    both_ways pixel = round_trip("frag", CODE(
        layout(binding = 0) uniform texture2DArray layers;
        layout(binding = 1) uniform sampler plain;
        layout(binding = 2) uniform texture2D depth;
        layout(binding = 3) uniform samplerShadow less;
        layout(location = 0) in vec4 at;
        layout(location = 0) out vec4 color;
        float lit(texture2D t, samplerShadow s) { return textureProj(sampler2DShadow(t, s), vec4(at.xy, 1, 2)); }
        void main() {
            vec3 p = vec3(at.xy, 1);
            color = texture(sampler2DArray(layers, plain), p) + lit(depth, less);
            color += 2.0 * textureLodOffset(sampler2DArray(layers, plain), p, 1.0, ivec2(-1, 0));
            color += 3.0 * textureGrad(sampler2DArray(layers, plain), p, vec2(0.5), vec2(0.5));
            color += 5.0 * textureGather(sampler2DArray(layers, plain), p, 2);
            color += 7.0 * texelFetchOffset(sampler2DArray(layers, plain), ivec3(p * 1.9), 0, ivec2(1, 2));
            color += vec4(textureSize(sampler2DArray(layers, plain), 1), textureQueryLevels(sampler2DArray(layers, plain)));
        }), usual);
    assert_same_picture((gpu_job){textures, 4, .pixel = pixel.original},
                        (gpu_job){textures, 4, .pixel = pixel.again});
    test_assert_contains(pixel.text, "SamplerComparisonState less : register(s3, space0);");
    test_assert_contains(pixel.text, "float lit_(Texture2D<float4> t, SamplerComparisonState s)");
}

#define PASSING_PIXEL CODE(layout(location = 0) in vec4 v; layout(location = 0) out vec4 c; void main() { c = v; })

TEST(a_geometry_shader_emits_from_any_function)
{
    gpu_shader pixel = test_shader(test_glsl("frag", PASSING_PIXEL));
    both_ways geometry = round_trip("geom", CODE(
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        layout(location = 0) in vec4 given[];
        layout(location = 0) out vec4 passed[1];
        void emit(int i) {
            gl_Position = gl_in[i].gl_Position * vec4(0.5, 1, 1, 1);
            passed[0] = given[2 - i] + float(gl_PrimitiveIDIn + 1);
            EmitVertex();
        }
        void main() { for (int i = 0; i < 3; i++) emit(i); EndPrimitive(); }), usual);
    assert_same_picture((gpu_job){.geometry = geometry.original, .pixel = pixel},
                        (gpu_job){.geometry = geometry.again, .pixel = pixel});
}

TEST(a_hull_shader_sees_every_invocation_after_a_barrier)
{
    gpu_shader pixel = test_shader(test_glsl("frag", PASSING_PIXEL));
    both_ways hull = round_trip("tesc", CODE(
        layout(vertices = 3) out;
        layout(location = 0) in vec4 given[];
        layout(location = 0) out vec4 passed[];
        float own = 1.0;
        void main() {
            own += float(gl_InvocationID);
            gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
            passed[gl_InvocationID] = given[gl_InvocationID] * own;
            barrier();
            vec4 next = passed[(gl_InvocationID + 1) % 3];
            barrier();
            passed[gl_InvocationID] += next + own;
            gl_TessLevelOuter[gl_InvocationID] = own;
            if (gl_InvocationID != 0) return;
            gl_TessLevelInner[0] = 3.0;
        }), (rf_hlsl_options){.domain = RF_HLSL_TRIANGLES, .spacing = RF_HLSL_EQUAL, .topology = RF_HLSL_CLOCKWISE});
    both_ways domain = round_trip("tese", CODE(
        layout(triangles, equal_spacing, cw) in;
        layout(location = 0) in vec4 given[];
        layout(location = 0) out vec4 passed;
        void main() {
            vec3 w = gl_TessCoord;
            gl_Position = w.x * gl_in[0].gl_Position + w.y * gl_in[1].gl_Position + w.z * gl_in[2].gl_Position;
            passed = w.x * w.x * given[0] + w.y * given[1] + w.z * given[2] + gl_TessLevelOuter[1];
        }), usual);
    assert_same_picture((gpu_job){.control = hull.original, .evaluation = domain.original, .pixel = pixel},
                        (gpu_job){.control = hull.again, .evaluation = domain.again, .pixel = pixel});
    test_assert_contains(hull.text, "[outputtopology(\"triangle_cw\")]");
}

TEST(mesh_and_ray_stages_have_their_signatures)
{
    const char *mesh = hlsl_of_glsl("mesh", EXTENDED_CODE(GL_EXT_mesh_shader,
        layout(local_size_x = 2) in;
        layout(lines, max_vertices = 4, max_primitives = 2) out;
        layout(location = 0) perprimitiveEXT out float width[];
        taskPayloadSharedEXT uint count;
        void main() {
            SetMeshOutputsEXT(count, 1);
            gl_PrimitiveLineIndicesEXT[0] = uvec2(0, 1);
            width[0] = 2.0;
        }));
    test_assert_contains(mesh, "// Profile ms_6_5");
    test_assert_contains(mesh, "in payload Payload count, out vertices Output out_vertices[4], "
                               "out indices uint2 out_indices[2], out primitives Primitive out_primitives[2])");
    assert_int_equal(test_occurrences(mesh, "SetMeshOutputCounts("), 1);

    const char *hit = hlsl_of_glsl("rahit", EXTENDED_CODE(GL_EXT_ray_tracing,
        layout(location = 0) rayPayloadInEXT vec3 color;
        void reject() { color.x = float(gl_InstanceCustomIndexEXT); ignoreIntersectionEXT; }
        void main() { if (gl_HitTEXT > 2.0) reject(); }));
    test_assert_contains(hit, "[shader(\"anyhit\")]\n"
                              "void main(inout Payload color, BuiltInTriangleIntersectionAttributes hit)");
    test_assert_contains(hit, "color.value.x = float(int(InstanceID()));\n        IgnoreHit();");
}

TEST(what_is_added_takes_the_next_bindings)
{
    test_bytes vertex = test_glsl("vert", CODE(
        layout(binding = 1) uniform sampler2D maps[3];
        layout(binding = 2) uniform sampler2D overlapped;
        layout(set = 1, binding = 9) readonly buffer Points { vec4 points[]; };
        layout(push_constant) uniform Push { vec2 uv; };
        void main() {
            gl_Position = points[gl_VertexIndex + gl_InstanceIndex] + textureLod(maps[1], uv, 0.0) +
                          textureLod(overlapped, uv, 0.0);
        }));
    const char *text = hlsl_of(vertex, (rf_hlsl_options){.add_base_indices = true});
    test_assert_contains(text, "SamplerState maps_sampler[3] : register(s1, space0);");
    test_assert_contains(text, "\nByteAddressBuffer Points : register(t9, space1);");
    test_assert_contains(text, "cbuffer Push : register(b4, space0)");
    test_assert_contains(text, "cbuffer DrawParameters : register(b5, space0)");
    test_assert_contains(text, "(int(input.vertex_id) + base_vertex) + (int(input.instance_id) + base_instance)");
    test_assert_contains(test_diagnose(rf_compile, vertex, &(rf_options){.to = RF_FORMAT_HLSL}, RF_OK),
                         "'maps' and 'overlapped' both take register t2");
    test_assert_contains(hlsl_refusal(vertex, (rf_hlsl_options){.shader_model = 50}),
                         "sets other than 0 only from shader model 5.1");
}

TEST(an_index_without_its_base_is_noted)
{
    test_bytes vertex = test_glsl("vert", "#version 450\nvoid main() { gl_Position = vec4(gl_InstanceIndex); }");
    rf_options options = {.to = RF_FORMAT_HLSL};
    test_assert_contains(test_diagnose(rf_compile, vertex, &options, RF_OK), "SV_InstanceID lacks the draw's first instance");
    options.hlsl.add_base_indices = true;
    assert_string_equal(test_diagnose(rf_compile, vertex, &options, RF_OK), "");
}

TEST(an_input_past_the_last_register_matters_only_if_it_is_read)
{
    const char *source = "#version 450\nlayout(location = 31) in float far[2];\n"
                         "void main() { gl_FragDepth = %s; }";
    test_assert_contains(hlsl_of(test_glsl("frag", test_format(source, "0")), (rf_hlsl_options){0}), ": TEXCOORD31;\n};");
    test_assert_contains(hlsl_refusal(test_glsl("frag", test_format(source, "far[1]")), (rf_hlsl_options){0}), "only 32 locations");
}

TEST(the_stand_in_gives_an_array_of_pointers_a_type_of_its_own)
{
    test_bytes spirv = test_glsl("comp", "#version 450\n#extension GL_EXT_buffer_reference : require\n"
        "layout(buffer_reference) buffer Node { int x; };\n"
        "layout(push_constant) uniform Push { Node nodes[2]; };\nvoid main() { nodes[1].x = 1; }");
    const char *json = TEST_REFRACT("spirv-cross", test_write(test_path("pointers.spv"), spirv), "--reflect").out.data;
    assert_int_equal(test_occurrences(json, "\"name\" : \"Node\""), 2);
    assert_int_equal(test_occurrences(json, "physical_pointer"), 1);
}

TEST(the_stand_in_writes_each_language_and_reflects)
{
    const char *path = test_write(test_path("cross.spv"), test_glsl("vert", CODE(
        layout(set = 0, binding = 2) uniform Camera { layout(row_major) mat3x4 view; float scales[2][3]; };
        layout(location = 3) in vec3 point;
        void main() { gl_Position = view * point * scales[1][2]; })));
    const char *text = test_output(TEST_REFRACT("spirv-cross", path, "--hlsl", "--set-hlsl-vertex-input-semantic", "3", "POSITION")).data;
    test_assert_contains(text, "// Profile vs_5_0");
    test_assert_contains(text, "float3 point_ : POSITION;");
    test_assert_contains(test_output(TEST_REFRACT("spirv-cross", "--es", "--version", "320", path)).data, "#version 320 es");
    test_assert_contains(test_output(TEST_REFRACT("spirv-cross", path, "--msl", "--msl-version", "20100")).data, "2.1");

    text = test_output(TEST_REFRACT("spirv-cross", path, "--reflect")).data;
    test_assert_contains(text, "\"type\" : \"mat3x4\",\n                    \"offset\" : 0,\n"
                               "                    \"matrix_stride\" : 16,\n                    \"row_major\" : true");
    test_assert_contains(text, "\"array\" : [\n                        3,\n                        2\n");
    test_assert_contains(text, "\"name\" : \"Camera\",\n            \"block_size\" : 160,\n"
                               "            \"set\" : 0,\n            \"binding\" : 2");
    test_assert_contains(text, "\"name\" : \"point\",\n            \"location\" : 3");
    assert_int_equal(TEST_REFRACT("spirv-cross", path, "--flatten-ubo").status, 1);
}

// clang-format on

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_location_has_a_register_whatever_is_used),
        cmocka_unit_test(textures_are_sampled_compared_and_measured),
        cmocka_unit_test(a_geometry_shader_emits_from_any_function),
        cmocka_unit_test(a_hull_shader_sees_every_invocation_after_a_barrier),
        cmocka_unit_test(mesh_and_ray_stages_have_their_signatures),
        cmocka_unit_test(what_is_added_takes_the_next_bindings),
        cmocka_unit_test(an_index_without_its_base_is_noted),
        cmocka_unit_test(an_input_past_the_last_register_matters_only_if_it_is_read),
        cmocka_unit_test(the_stand_in_gives_an_array_of_pointers_a_type_of_its_own),
        cmocka_unit_test(the_stand_in_writes_each_language_and_reflects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
