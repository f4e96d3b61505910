/* Reflection's structs and its JSON. */
#include "support.h"

#include <cJSON.h>

static const rf_reflection *reflect_with(test_bytes input, rf_options options)
{
    rf_output out;
    options.reflect = true;
    test_succeed(rf_compile, input, &options);
    assert_int_equal(rf_compile(test_compiler(), input.data, input.size, &options, &out), RF_OK);
    return out.reflection;
}

static const rf_reflection *reflect_glsl(const char *stage, const char *source)
{
    return reflect_with(test_glsl(stage, test_format("#version 460\n%s", source)), (rf_options){0});
}

static const rf_reflected_resource *resource_named(const rf_reflection *r, const char *name)
{
    for (size_t i = 0; i < r->resource_count; i++)
        if (strcmp(r->resources[i].name, name) == 0)
            return &r->resources[i];
    test_fail("no resource '%s' in\n%s", name, r->json);
}

static const rf_reflected_field *field_named(const rf_reflected_field *fields, size_t count,
                                             const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(fields[i].name, name) == 0)
            return &fields[i];
    test_fail("no field '%s'", name);
}

TEST(each_kind_of_descriptor_is_told_apart)
{
    const rf_reflection *r = reflect_glsl(
        "frag", "layout(binding = 0) uniform A { int x; } a;"
                "layout(binding = 1) readonly buffer B { int x; } b[3];"
                "layout(binding = 2) uniform samplerBuffer c;"
                "layout(binding = 3, r32ui) uniform uimageBuffer d;"
                "layout(binding = 4) uniform itexture2DMSArray e;"
                "layout(binding = 5, rgba8) writeonly uniform image3D f;"
                "layout(set = 2, binding = 6) uniform samplerCube g[4];"
                "layout(binding = 7) uniform sampler h;"
                "layout(binding = 8, input_attachment_index = 5) uniform subpassInput i;"
                "layout(push_constant) uniform J { int x; } j;"
                "void main() { imageStore(f, ivec3(a.x), vec4(j.x)); }");
    static const struct {
        const char *name, *kind, *type;
        uint32_t binding, count, qualifiers;
        bool used;
    } expected[] = {
        {"a", "uniform buffer", "A", 0, 1, 0, true},
        {"b", "storage buffer", "array<B, 3>", 1, 3, RF_QUALIFIER_READ_ONLY},
        {"c", "uniform texel buffer", "sampler_buffer<f32>", 2, 1},
        {"d", "storage texel buffer", "image_buffer<R32ui>", 3, 1},
        {"e", "sampled image", "texture_multisampled_2d_array<i32>", 4, 1},
        {"f", "storage image", "image_3d<Rgba8>", 5, 1, RF_QUALIFIER_WRITE_ONLY, true},
        {"g", "combined image sampler", "array<sampler_cube<f32>, 4>", 6, 4},
        {"h", "sampler", "sampler", 7, 1},
        {"i", "input attachment", "texture_attachment<f32>", 8, 1},
        {"j", "push constants", "J", RF_NO_NUMBER, 1, 0, true},
    };
    assert_int_equal(r->resource_count, TEST_COUNT(expected));
    for (size_t i = 0; i < TEST_COUNT(expected); i++) {
        const rf_reflected_resource *found = resource_named(r, expected[i].name);
        assert_string_equal(rf_descriptor_word(found->kind), expected[i].kind);
        assert_string_equal(found->type->name, expected[i].type);
        assert_int_equal(found->binding, expected[i].binding);
        assert_int_equal(found->count, expected[i].count);
        assert_int_equal(found->qualifiers, expected[i].qualifiers);
        assert_int_equal(found->used, expected[i].used);
    }
    assert_int_equal(resource_named(r, "g")->set, 2);
    assert_int_equal(resource_named(r, "i")->attachment, 5);
}

TEST(members_have_offsets_strides_and_sizes)
{
    const rf_reflection *r = reflect_glsl(
        "comp", "struct P { vec3 at; float mass; };"
                "layout(binding = 0, std430) buffer B {"
                "  mat2x3 columns; layout(row_major) mat2x3 rows; float grid[2][3]; P tail[]; } b;"
                "void main() { b.grid[1][1] = 0; }");
    const rf_reflected_type *block = resource_named(r, "b")->item;
    const rf_reflected_field *m = block->members;
    const uint32_t found[] = {m[0].offset,        m[0].size,
                              m[0].matrix_stride, m[1].offset,
                              m[1].size,          m[1].matrix_stride,
                              m[2].offset,        m[2].size,
                              m[2].type->stride,  m[2].type->element->stride,
                              m[3].offset,        m[3].type->length,
                              m[3].type->stride,  m[3].type->element->members[1].offset,
                              block->size};
    assert_memory_equal(found,
                        ((uint32_t[]){0, 32, 16, 32, 24, 8, 56, 24, 12, 4, 80, 0, 16, 12, 80}),
                        sizeof found);
    assert_int_equal(m[1].qualifiers, RF_QUALIFIER_ROW_MAJOR);
    assert_string_equal(m[1].type->name, "mat2x3<f32>");
    assert_ptr_equal(r->structs[block->index], block);
}

TEST(constants_give_sizes_by_their_defaults)
{
    const rf_reflection *r =
        reflect_glsl("comp", "layout(local_size_x = 8, local_size_y = 2, local_size_y_id = 9) in;"
                             "layout(constant_id = 3) const int n = 5;"
                             "layout(constant_id = 4) const int minus = -2;"
                             "layout(constant_id = 5) const float tenth = 0.1;"
                             "layout(constant_id = 6) const bool yes = true;"
                             "layout(binding = 0) uniform sampler plain[n];"
                             "layout(binding = 1) uniform sampler derived[n - minus];"
                             "void main() {}");
    assert_memory_equal(r->entries[0].workgroup_size, ((uint32_t[]){8, 2, 1}), 12);
    assert_int_equal(resource_named(r, "plain")->type->length_constant, 3);
    assert_int_equal(resource_named(r, "derived")->count, 7);
    test_assert_contains(r->json, "\"workgroup_constants\": [null, 9, null]");
    test_assert_contains(r->json, "\"minus\", \"id\": 4, \"type\": \"i32\", \"default\": -2}");
    test_assert_contains(r->json, "\"type\": \"f32\", \"default\": 0.1}");
    test_assert_contains(r->json, "\"type\": \"bool\", \"default\": true}");
}

TEST(inputs_and_outputs_have_their_places)
{
    const rf_reflection *r =
        reflect_glsl("frag", "layout(location = 3, component = 2) flat in ivec2 a;"
                             "layout(location = 4) centroid in float idle;"
                             "layout(location = 0, index = 1) out vec4 c;"
                             "void main() { c = gl_FragCoord * a.x; }");
    const rf_reflected_entry *e = r->entries;
    const rf_reflected_field *a = field_named(e->inputs, e->input_count, "a");
    assert_true(a->location == 3 && a->component == 2 && a->qualifiers == RF_QUALIFIER_FLAT &&
                a->used);
    assert_false(field_named(e->inputs, e->input_count, "idle")->used);
    assert_string_equal(field_named(e->inputs, e->input_count, "gl_FragCoord")->built_in,
                        "FragCoord");
    assert_int_equal(e->outputs[0].blend_index, 1);
}

TEST(comparisons_are_followed_through_calls_and_arrays)
{
    const rf_reflection *r = reflect_glsl(
        "frag",
        "layout(binding = 0) uniform texture2D depths[2]; layout(binding = 1) uniform texture2D "
        "plain;"
        "layout(binding = 2) uniform sampler shadow; layout(binding = 3) uniform sampler smoothing;"
        "layout(location = 0) out vec4 c;"
        "float test(texture2D t, sampler s) { return texture(sampler2DShadow(t, s), vec3(0)); }"
        "void main() { c = texture(sampler2D(plain, smoothing), vec2(test(depths[1], shadow))); }");
    assert_true(resource_named(r, "depths")->compares && resource_named(r, "shadow")->compares);
    assert_false(resource_named(r, "plain")->compares || resource_named(r, "smoothing")->compares);
}

TEST(pointers_can_form_cycles)
{
    const rf_reflection *r =
        reflect_glsl("comp", "#extension GL_EXT_buffer_reference : require\n"
                             "layout(buffer_reference) buffer Node;"
                             "layout(buffer_reference) buffer Node { int value; Node next; };"
                             "layout(push_constant) uniform P { Node head; } p;"
                             "void main() { p.head.next.value = 1; }");
    const rf_reflected_type *node = resource_named(r, "p")->item->members[0].type->element;
    assert_int_equal(node->size, 16);
    assert_ptr_equal(node->members[1].type->element, node);
}

TEST(each_entry_point_lists_what_it_uses)
{
    const rf_reflection *r = reflect_with(test_read("tests/shaders/sprite.wgsl"), (rf_options){0});
    assert_int_equal(r->entry_count, 2);
    assert_string_equal(rf_stage_word(r->entries[0].stage), "vertex");
    assert_int_equal(r->entries[0].resource_count, 1);
    assert_string_equal(r->resources[r->entries[0].resources[0]].name, "transform");
    assert_int_equal(r->entries[1].resource_count, 2);
}

TEST(any_name_stays_text_in_json)
{
    test_bytes module =
        test_spirv_as("OpCapability Shader OpMemoryModel Logical GLSL450\n"
                      "OpEntryPoint GLCompute %f \"a\\\"\\\\\n\xc3\xa9\xff\"\n"
                      "OpExecutionMode %f LocalSize 1 1 1\n"
                      "%void = OpTypeVoid %t = OpTypeFunction %void\n"
                      "%f = OpFunction %void None %t %l = OpLabel OpReturn OpFunctionEnd",
                      "spv1.3");
    cJSON *json = cJSON_Parse(test_compile(module, &(rf_options){.to = RF_FORMAT_REFLECTION}).data);
    assert_non_null(json);
    assert_string_equal(
        cJSON_GetObjectItem(cJSON_GetObjectItem(json, "entry_points")->child, "name")->valuestring,
        "a\"\\\n\xc3\xa9\xef\xbf\xbd");
    cJSON_Delete(json);
}

TEST(asking_for_reflection_changes_no_output)
{
    test_bytes input = test_read("tests/shaders/lights.spv");
    for (rf_format to = RF_FORMAT_SPIRV; to <= RF_FORMAT_MSL; to++)
        test_assert_same(test_succeed(rf_compile, input, &(rf_options){.to = to, .reflect = true}),
                         test_succeed(rf_compile, input, &(rf_options){.to = to}));
}

TEST(every_language_reports_its_slots_and_renames)
{
    const char *text = test_spirv_dis(test_glsl(
        "frag", "#version 460\n"
                "layout(set = 1, binding = 2) uniform sampler2D picture;"
                "layout(location = 0) out vec4 c; void main() { c = texture(picture, vec2(0)); }"));
    memcpy(strstr(text, "\"picture\""), "\"a b c d\"", strlen("\"picture\""));
    test_bytes module = test_spirv_as(text, "vulkan1.2");
    for (rf_format to = RF_FORMAT_WGSL; to <= RF_FORMAT_MSL; to++) {
        const rf_reflection *r = reflect_with(module, (rf_options){.to = to});
        test_assert_contains(r->json, "{\"from\": \"a b c d\", \"to\": \"a_b_c_d\"}");
        test_assert_lacks(r->json, "\"from\": \"c\"");
        assert_int_equal(r->slot_count, to == RF_FORMAT_GLSL ? 1 : 2);
        for (size_t i = 0; i < r->slot_count; i++)
            assert_int_equal(r->slots[i].resource, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_descriptor_is_told_apart),
        cmocka_unit_test(members_have_offsets_strides_and_sizes),
        cmocka_unit_test(constants_give_sizes_by_their_defaults),
        cmocka_unit_test(inputs_and_outputs_have_their_places),
        cmocka_unit_test(comparisons_are_followed_through_calls_and_arrays),
        cmocka_unit_test(pointers_can_form_cycles),
        cmocka_unit_test(each_entry_point_lists_what_it_uses),
        cmocka_unit_test(any_name_stays_text_in_json),
        cmocka_unit_test(asking_for_reflection_changes_no_output),
        cmocka_unit_test(every_language_reports_its_slots_and_renames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
