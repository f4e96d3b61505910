/* Discards, derivatives and quads, drawn and compared with the same shader in GLSL. */
#include "dumps/dumps.h"

#include <math.h>

enum { SIDE = 8 };

/* s[20:21] is the live pixels, v4 and v5 are `uv`, and v6 is 1 where `chosen`. */
static const char start[] =
    "s_mov_b64 s[20:21], exec\n s_wqm_b64 exec, exec\n s_mov_b32 m0, s16\n"
    "v_interp_p1_f32 v4, v0, attr0.x\n v_interp_p2_f32 v4, v1, attr0.x\n"
    "v_interp_p1_f32 v5, v0, attr0.y\n v_interp_p2_f32 v5, v1, attr0.y\n"
    "v_cvt_u32_f32 v6, v2\n v_cvt_u32_f32 v7, v3\n v_mul_lo_u32 v6, v6, v7\n"
    "v_bfe_u32 v6, v6, 1, 1\n v_cmp_eq_u32 vcc, 1, v6\n";
static const char discard[] = "s_andn2_b64 s[20:21], s[20:21], vcc\n s_cbranch_scc0 last\n"
                              "s_and_b64 exec, exec, s[20:21]\n s_wqm_b64 exec, exec\n";
static const char slope[] =
    "v_mul_f32 v7, v4, v5\n ds_swizzle_b32 v8, v7 offset:swizzle(QUAD_PERM,1,1,3,3)\n"
    "ds_swizzle_b32 v9, v7 offset:swizzle(QUAD_PERM,0,0,2,2)\n v_sub_f32 v10, v8, v9\n";

/* The body leaves the red channel in v10. */
static test_bytes framed_pixel(const char *body)
{
    return pixel_dump(test_format("%s %s\n last: s_mov_b64 exec, s[20:21]\n v_mov_b32 v11, 1.0\n"
                                  "exp mrt0 v10, v11, v11, v11 done vm\n s_endpgm",
                                  start, body));
}

static const float *drawn(test_bytes spirv)
{
    return test_draw((gpu_job){.pixel = test_shader(spirv), .width = SIDE, .height = SIDE});
}

static void check_picture(const char *body, rf_ps4_options options, const char *glsl)
{
    const float *found = drawn(test_compile(framed_pixel(body), &(rf_options){.ps4 = options}));
    const float *wanted = drawn(test_glsl(
        "frag",
        test_format(
            "#version 450\n#extension GL_KHR_shader_subgroup_quad : require\n"
            "layout(location = 0) in vec4 uv; layout(location = 0) out vec4 colour;\n"
            "void main() { bool chosen = (int(gl_FragCoord.x) * int(gl_FragCoord.y) & 2) != 0;\n"
            "float slope = dFdxFine(uv.x * uv.y), red; %s; colour = vec4(red, 1, 1, 1); }",
            glsl)));
    for (int i = 0; i < 4 * SIDE * SIDE; i++)
        if (!(fabsf(found[i] - wanted[i]) < 1e-5F))
            test_fail("pixel %d has %g, not %g:\n%s", i / 4, found[i], wanted[i], body);
}

TEST(a_discard_with_no_derivative_after_it_is_a_kill)
{
    const char *body = test_format("%s v_mov_b32 v10, v4", discard);
    check_picture(body, (rf_ps4_options){0}, "if (chosen) discard; red = uv.x");
    const char *text = lifted_text(framed_pixel(body), (rf_ps4_options){0});
    assert_int_equal(test_occurrences(text, "OpKill"), 1);
    test_assert_lacks(text, "Demote");
}

TEST(a_killed_pixel_still_feeds_derivatives)
{
    const char *body = test_format("%s %s", discard, slope),
               *glsl = "if (chosen) discard; red = slope";
    check_picture(body, (rf_ps4_options){0}, glsl);
    check_picture(body, (rf_ps4_options){.no_demote = true}, glsl);
    const char *text = lifted_text(framed_pixel(body), (rf_ps4_options){0});
    test_assert_contains(text, "OpDemoteToHelperInvocation");
    test_assert_contains(text, "OpDPdxFine");
    test_assert_lacks(text, "GroupNonUniform");
    test_assert_lacks(lifted_text(framed_pixel(body), (rf_ps4_options){.no_demote = true}),
                      "Demote");
}

TEST(a_quad_takes_a_branch_with_derivatives_as_one)
{
    check_picture(
        test_format(
            "v_mov_b32 v12, 2.0\n s_and_saveexec_b64 s[22:23], vcc\n s_cbranch_execz past\n"
            "s_mov_b64 s[24:25], exec\n s_wqm_b64 exec, exec\n %s s_mov_b64 exec, s[24:25]\n"
            "v_mov_b32 v12, v10\n past: s_mov_b64 exec, s[22:23]\n v_mov_b32 v10, v12",
            slope),
        (rf_ps4_options){0}, "red = chosen ? slope : 2");
}

TEST(quads_are_read_and_joined)
{
    check_picture("ds_swizzle_b32 v10, v4 offset:swizzle(QUAD_PERM,1,0,3,2)", (rf_ps4_options){0},
                  "red = subgroupQuadSwapHorizontal(uv.x)");
    check_picture("s_wqm_b64 vcc, vcc\n v_cndmask_b32 v10, v4, v5, vcc", (rf_ps4_options){0},
                  "bool row = subgroupQuadSwapHorizontal(chosen) || chosen;"
                  "red = subgroupQuadSwapVertical(row) || row ? uv.y : uv.x");
}

/* Whichever pixels share a wave, each must be served once. */
TEST(a_waterfall_loop_serves_every_pixel)
{
    const char *body =
        "v_cvt_u32_f32 v7, v2\n s_mov_b64 s[22:23], exec\n v_mov_b32 v10, 0\n"
        "loop: v_readfirstlane_b32 s24, v7\n v_cmp_eq_u32 vcc, s24, v7\n"
        "s_and_saveexec_b64 s[26:27], vcc\n v_cvt_f32_u32 v8, s24\n v_add_f32 v10, v10, v8\n"
        "s_xor_b64 exec, exec, s[26:27]\n s_cbranch_execnz loop";
    assert_true(runs_as_exact_wave(framed_pixel(body)));
    check_picture(body, (rf_ps4_options){0}, "red = floor(gl_FragCoord.x)");
}

TEST(a_pixel_may_spill_to_its_own_part_of_lds)
{
    const char *address = "v_mbcnt_hi_u32_b32 v12, -1, 0\n v_mbcnt_lo_u32_b32 v12, -1, v12\n"
                          "v_lshlrev_b32 v12, 2, v12\n ds_write2st64_b32 v12, v4, v5 offset1:2\n";
    const char *body =
        test_format("%s s_and_saveexec_b64 s[22:23], vcc\n s_cbranch_execz past\n"
                    "ds_write_b32 v12, v2 offset:512\n past: s_mov_b64 exec, s[22:23]\n"
                    "ds_read_b32 v8, v12\n ds_read_b32 v9, v12 offset:512\n"
                    "v_sub_f32 v10, v8, v9",
                    address);
    check_picture(body, (rf_ps4_options){0}, "red = uv.x - (chosen ? gl_FragCoord.x : uv.y)");
    test_assert_lacks(lifted_text(framed_pixel(body), (rf_ps4_options){0}), "GroupNonUniform");
    for (int offset = 4; offset <= 768; offset += 764) { /* A neighbour's, and the interpolants. */
        body = test_format("%s ds_read_b32 v10, v12 offset:%d", address, offset);
        test_assert_contains(test_diagnose(rf_compile, framed_pixel(body), NULL, RF_UNSUPPORTED),
                             "shares LDS");
    }
}

TEST(work_on_each_component_becomes_work_on_a_vector)
{
    /* The last product looks like its neighbours, but has another factor. */
    const char *body = "v_interp_p2_f32 v6, v1, attr0.w\n"
                       "v_mul_f32 v12, v4, v2\n v_mul_f32 v13, v5, v2\n v_mul_f32 v14, v6, v3\n"
                       "v_subrev_f32 v12, v12, v4\n v_subrev_f32 v13, v13, v5\n"
                       "v_mac_f32 v12, v4, v4\n v_mac_f32 v13, v5, v5\n"
                       "v_mad_f32 v10, v12, 0.5, v13\n v_add_f32 v10, v10, v14";
    check_picture(body, (rf_ps4_options){0},
                  "vec2 p = uv.xy - uv.xy * gl_FragCoord.x + uv.xy * uv.xy;"
                  "red = p.x * 0.5 + p.y + uv.w * gl_FragCoord.y");
    const char *text = lifted_text(framed_pixel(body), (rf_ps4_options){0});
    test_assert_contains(text, "OpVectorTimesScalar");
    test_assert_contains(text, "OpFSub %v4float");
}

TEST(packed_halves_are_exported_without_packing)
{
    test_bytes dump =
        pixel_dump("v_cvt_pkrtz_f16_f32 v4, v2, -v3\n v_cvt_pkrtz_f16_f32 v5, 0.5, 1.0\n"
                   "exp mrt0 v4, v4, v5, v5 done compr vm\n s_endpgm");
    test_dump_register(&dump, 0xA1C5, 4);
    test_assert_lacks(lifted_text(dump, (rf_ps4_options){0}), "Half2x16");
    test_assert_contains(lifted_text(dump, (rf_ps4_options){.half_outputs = true}),
                         "OpTypeFloat 16");
    assert_memory_equal(drawn(test_compile(dump, NULL)) + 4,
                        ((const float[]){1.5F, -0.5F, 0.5F, 1}), 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_discard_with_no_derivative_after_it_is_a_kill),
        cmocka_unit_test(a_killed_pixel_still_feeds_derivatives),
        cmocka_unit_test(a_quad_takes_a_branch_with_derivatives_as_one),
        cmocka_unit_test(quads_are_read_and_joined),
        cmocka_unit_test(a_waterfall_loop_serves_every_pixel),
        cmocka_unit_test(a_pixel_may_spill_to_its_own_part_of_lds),
        cmocka_unit_test(work_on_each_component_becomes_work_on_a_vector),
        cmocka_unit_test(packed_halves_are_exported_without_packing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
