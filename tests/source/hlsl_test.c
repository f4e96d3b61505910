/* HLSL computes what its source does: layouts, arithmetic, control flow and names. */
#include "hlsl_round_trip.h"

static const rf_hlsl_options usual, for_fxc = {.shader_model = 50};

static const char *agree_on_floats(const char *source)
{
    return assert_hlsl_agrees(test_glsl("comp", source), usual, true);
}

static const char *agree_on_bits(const char *source)
{
    return assert_hlsl_agrees(test_glsl("comp", source), usual, false);
}

// clang-format off

TEST(constant_buffers_keep_offsets_and_majorness)
{
    const char *text = agree_on_floats(CODE(
        struct Light { float power; vec3 color; vec2 uv; mat2x3 m; };
        layout(binding = 0) buffer Out { vec4 o[]; };
        layout(binding = 1) uniform Scene {
            float a[2]; float after; mat2 narrow; layout(row_major) mat3x4 rows[2];
            Light lights[2]; layout(offset = 400) vec3 v; float w;
        } u;
        void main() {
            int i = int(u.w > 100.0) + 1;
            Light made = Light(u.w, u.v, u.v.zx, u.lights[0].m);
            Light l = made;
            if (u.after > 100.0) l = u.lights[i];
            o[0] = vec4(u.a[i], u.after, u.narrow * u.v.xy);
            o[1] = u.rows[i] * u.v + u.rows[0][i];
            o[2] = vec4(o[9] * u.rows[1], l.uv.y + l.power);
            o[3] = vec4(u.lights[i].color + l.m * u.lights[i].uv + l.color, u.lights[i].power);
            o[4] = (u.rows[0] * u.lights[1].m)[i] + outerProduct(o[9], u.v)[2];
        }));
    test_assert_contains(text, "float u_after : packoffset(c2);");
    test_assert_contains(text, "column_major float3x4 u_rows[2] : packoffset(c5);");
    test_assert_contains(text, "float u_w : packoffset(c25.w);");
    test_assert_contains(text, "float padding;");
}

TEST(a_layout_that_rows_cannot_hold_is_loaded_by_words)
{
    const char *text = agree_on_floats(EXTENDED_CODE(GL_EXT_scalar_block_layout,
        struct S { float x; vec3 crossing; vec3 again; mat3x2 m; };
        layout(binding = 0) buffer Out { vec4 o[]; };
        layout(binding = 1, scalar) uniform U { float tight[7]; S s[3]; };
        void main() {
            int i = int(tight[0] > 100.0) + 2;
            S copy = s[i];
            float all[7] = tight;
            o[0] = vec4(copy.again, all[i + 3]);
            o[1] = vec4(copy.m * s[1].crossing, s[i].m[i]);
        }));
    test_assert_contains(text, "uint4 rows[");
}

TEST(storage_buffers_keep_strides_padding_and_neighbours)
{
    const char *text = agree_on_floats(CODE(
        struct S { vec3 v; vec2 w; mat3 m; float many[9]; };
        layout(binding = 0) buffer B {
            layout(row_major) mat2x3 rows[2]; S s[3]; float count; vec3 rest[];
        };
        layout(binding = 0) buffer Alias { float words[]; };
        layout(local_size_x = 3) in;
        void main() {
            uint i = gl_LocalInvocationIndex;
            rest[1][i] = rows[1][1][i];
            if (i != 0u) return;
            rows[0][i + 1u] = s[1].v;
            s[2] = s[i];
            s[1].m = transpose(s[0].m);
            count = words[500];
        }));
    assert_int_equal(test_occurrences(text, "RWByteAddressBuffer"), 1);
}

/* glslang counts words where Direct3D counts bytes, so this cannot be run. */
TEST(a_runtime_array_is_measured_in_bytes)
{
    const char *text = hlsl_of_glsl("comp", CODE(
        layout(binding = 0) buffer B { uint count; vec3 rest[]; };
        void main() { count = rest.length(); }));
    test_assert_contains(text, "B.GetDimensions(_1);");
    test_assert_contains(text, "(_1 - 16u) / 16u");
}

TEST(the_opcode_decides_the_sign)
{
    agree_on_bits(CODE(
        layout(binding = 0) buffer B { ivec4 s[16]; uvec4 u[24]; };
        void main() {
            ivec4 a = s[0], b = (s[1] >> 20) | 1;
            uvec4 x = u[0], y = u[1];
            s[2] = s[2].wzyx + s[2];
            s[3] = a / b;
            s[4] = (a >> (x & 31u)) + ivec4(x >> (a & 31));
            s[5] = ivec4(lessThan(ivec4(x), a)) + 2 * ivec4(lessThan(x, uvec4(a)));
            s[6] = min(ivec4(x), a) ^ ivec4(max(x, uvec4(a))) ^ abs(ivec4(y)) ^ sign(a);
            s[7] = findMSB(a) + 64 * findMSB(x) + 4096 * findLSB(y) + bitCount(a) * 262144;
            s[8] = bitfieldExtract(a, int(x.x & 15u), int(x.y & 15u)) + (-2147483647 - 1);
            s[9] = bitfieldInsert(a, b, int(x.z & 15u), int(x.w & 15u));
            imulExtended(a, ivec4(y), s[10], s[11]);
            s[12] = mix(a, b, greaterThan(x, y));
            umulExtended(x, y, u[2], u[3]);
            u[4] = uaddCarry(x, y, u[5]);
            u[6] = usubBorrow(x, y, u[7]);
            u[8] = bitfieldExtract(x, 3, 9) + bitfieldExtract(y, 0, 32) + bitfieldReverse(x);
            u[9].x = packUnorm4x8(unpackUnorm4x8(x.x)) ^ packSnorm4x8(unpackSnorm4x8(x.y).wzyx);
            u[9].y = packUnorm2x16(unpackUnorm2x16(x.x)) ^ packSnorm2x16(unpackSnorm2x16(x.y).yx);
            u[9].z = packHalf2x16(unpackHalf2x16(x.z & 0xbbffbbffu | 0x04000400u).yx);
        }));
}

TEST(a_modulus_has_the_sign_of_the_divisor)
{
    const char *text = hlsl_of_glsl("comp", CODE(
        layout(binding = 0) buffer B { ivec4 a, b; };
        void main() { a %= b; }));
    int32_t data[] = {-7, 7, -7, -6, 3, -3, -3, 3};
    test_dispatch(test_hlsl("comp", text), 1, data, sizeof data);
    assert_memory_equal(data, ((int32_t[]){2, -2, -1, 0}), 4 * sizeof *data);
}

TEST(wide_integers_become_pairs_of_words)
{
    test_assert_lacks(agree_on_bits(EXTENDED_CODE(GL_EXT_shader_explicit_arithmetic_types_int64,
        layout(binding = 0) buffer B { uvec2 d[]; };
        layout(local_size_x = 32) in;
        void main() {
            uint i = gl_LocalInvocationIndex;
            uint64_t a = packUint2x32(d[i]), b = packUint2x32(uvec2(d[32u + i].x, d[i + (i & 32u)].y + i % 3u));
            int64_t s = int64_t(a);
            d[64u + i] = unpackUint2x32((a << 2u * i) ^ (b >> 2u * i + 1u) ^ uint64_t(s >> 63u - 2u * i));
            d[96u + i] = unpackUint2x32(a * b + (a - b) + uint64_t(-s + int(d[i].x)) + 0x100000001ul);
            d[128u + i] = uvec2(uint(a < b) + 2u * uint(s >= int64_t(b << 1)) + 4u * uint(a != b), uint(a));
        })), "int64_t");
}

TEST(doubles_are_rounded_at_their_own_precision)
{
    const char *text = hlsl_of_glsl("comp", CODE(
        layout(binding = 0) buffer B { float x; float r[6]; };
        void main() {
            double base = 1e12lf, d = base + x;
            r[0] = float(floor(d) - base);
            r[1] = float(ceil(d) - base);
            r[2] = float(trunc(-d) + base);
            r[3] = float(roundEven(d) - base);
            r[4] = float(fract(-d));
            r[5] = float(sqrt(d * d * 1e200lf) / 1e100lf - base);
        }));
    float data[7] = {2.75F};
    test_dispatch(test_hlsl("comp", text), 1, data, sizeof data);
    assert_memory_equal(data, ((float[]){2.75F, 2, 3, -2, 3, 0.25F}), 6 * sizeof *data);
    assert_float_equal(data[6], 2.75F, 0.001F);
}

TEST(float_functions_keep_their_meaning)
{
    agree_on_floats(CODE(
        layout(binding = 0) buffer B { vec4 v[24]; mat4 m[2]; mat3 n[2]; mat2 k[2]; };
        void main() {
            vec4 a = v[0], b = v[1];
            ivec4 e;
            v[2] = mod(a, b);
            v[3] = roundEven(floor(a) + 0.5) + sign(b) + fract(a);
            v[4] = frexp(a, e);
            v[5] = ldexp(b, e + 3);
            v[6] = modf(a, v[7]);
            v[8] = asinh(a) + acosh(abs(b) + 1.0) + atanh(a / 5.0);
            v[9] = vec4(reflect(a.x, b.x), refract(a.y / 5.0, 1.0, 0.5), faceforward(a.z, b.z, b.w),
                        normalize(a.w) + length(b.y));
            v[10] = clamp(a, 0.0, 1.0) + fma(a, b, a) * inversesqrt(abs(b) + 1.0);
            v[11] = vec4(isinf(a.x * uintBitsToFloat(0x7f800000u)), - -a.y, a.z - -1.0, 1e-30);
            m[1] = inverse(m[0]);
            n[1] = inverse(n[0]);
            k[1] = inverse(k[0]);
        }));
}

TEST(remainders_and_unordered_comparisons_survive)
{
    assert_hlsl_agrees(test_compile(test_text(
        "@group(0) @binding(0) var<storage, read_write> v : array<vec4f, 8>;\n"
        "var<workgroup> flag : atomic<i32>;\n"
        "var<workgroup> zeroed : array<vec4f, 3>;\n"
        "@compute @workgroup_size(1) fn main() {\n"
        "  atomicStore(&flag, 5);\n"
        "  v[2] = v[0] % v[1] + zeroed[2] + f32(atomicLoad(&flag));\n"
        "  v[3] = vec4f(vec4i(v[0] * 100) % vec4i(v[1] * 9));\n"
        "  v[4] = vec4f(((v[0] < v[1]) & !(v[0] >= vec4f(1))) | (v[0] == v[5]));\n"
        "  v[5].x = f32(dot4I8Packed(bitcast<u32>(v[0].x), bitcast<u32>(v[1].x)));\n"
        "}\n"), NULL), usual, true);
}

TEST(atomics_and_barriers_order_a_group)
{
    agree_on_bits(CODE(
        layout(binding = 0) buffer B { uint u[8]; int s[8]; uint seen[8]; };
        layout(local_size_x = 8) in;
        shared int least;
        void main() {
            uint i = gl_LocalInvocationIndex;
            if (i == 0u) least = 0;
            barrier();
            atomicMin(least, int(seen[i]));
            atomicAdd(s[0], -3);
            atomicMax(u[1], seen[i]);
            atomicXor(u[2], seen[i]);
            atomicCompSwap(u[3], u[4] & 0u, 1u);
            barrier();
            seen[i] = uint(least) + uint(atomicExchange(s[i | 1u], s[i | 1u]) * 0);
        }));
}

TEST(an_atomic_keeps_its_own_sign)
{
    const char *text = hlsl_of(test_spirv_as(
        "OpCapability Shader\n OpMemoryModel Logical GLSL450\n"
        "OpEntryPoint GLCompute %main \"main\"\n OpExecutionMode %main LocalSize 1 1 1\n"
        "OpDecorate %B Block\n OpMemberDecorate %B 0 Offset 0\n"
        "OpDecorate %b DescriptorSet 0\n OpDecorate %b Binding 0\n"
        "%void = OpTypeVoid\n %fn = OpTypeFunction %void\n %u = OpTypeInt 32 0\n"
        "%zero = OpConstant %u 0\n %two = OpConstant %u 2\n %B = OpTypeStruct %u\n"
        "%pB = OpTypePointer StorageBuffer %B\n %pu = OpTypePointer StorageBuffer %u\n"
        "%pw = OpTypePointer Workgroup %u\n"
        "%b = OpVariable %pB StorageBuffer\n %w = OpVariable %pw Workgroup\n"
        "%main = OpFunction %void None %fn\n %start = OpLabel\n"
        "%word = OpAccessChain %pu %b %zero\n %x = OpLoad %u %word\n OpStore %w %two\n"
        "%old = OpAtomicSMin %u %w %two %zero %x\n %new = OpLoad %u %w\n"
        "%sum = OpIAdd %u %old %new\n OpStore %word %sum\n OpReturn\n OpFunctionEnd\n",
        "vulkan1.1"), usual);
    int32_t word = -7;
    test_dispatch(test_hlsl("comp", text), 1, &word, sizeof word);
    assert_int_equal(word, 2 - 7);
}

TEST(a_float_is_added_to_by_exchange)
{
    const char *text = hlsl_of_glsl("comp", EXTENDED_CODE(GL_EXT_shader_atomic_float,
        layout(binding = 0) buffer B { float sum; };
        layout(local_size_x = 16) in;
        void main() { atomicAdd(sum, float(gl_LocalInvocationIndex)); }));
    float sum = 0.5F;
    test_dispatch(test_hlsl("comp", text), 2, &sum, sizeof sum);
    assert_true(sum == 240.5F);
}

TEST(fxc_gets_no_fallthrough_and_no_chosen_component)
{
    test_bytes kernel = test_glsl("comp", CODE(
        layout(binding = 0) buffer B { uint d[]; };
        shared mat2 m;
        uint[2] pair(uint x, inout uint count) { count++; return uint[2](x, x + count); }
        void main() {
            uvec4 v = uvec4(0u);
            uint count = 0u;
            for (uint i = 0u; i < 40u; i++) {
                switch (d[i] % 5u) {
                case 0u: v[i & 3u] += 1u;
                default: v.y += pair(i, count)[d[i] & 1u];
                case 3u: v.z ^= i; break;
                case 4u: if (i > 20u) continue; v.w++;
                }
                m[i & 1u][i >> 1 & 1u] = float(i);
                d[64u + i] = v.x + v.y + v.z + v.w + uint(m[i & 1u][i >> 1 & 1u]);
            }
        }));
    const char *text = assert_hlsl_agrees(kernel, for_fxc, false);
    test_assert_contains(text, "// Profile cs_5_0");
    test_assert_contains(text, "register(u0);");
    test_assert_lacks(text, "u] = ");
}

TEST(only_what_is_harmless_goes_behind_a_condition)
{
    const char *text = agree_on_bits(CODE(
        layout(binding = 0) buffer B { uint d[]; };
        layout(binding = 1) uniform U { uint a, b; };
        bool count() { return d[9]++ > 3u; }
        void main() {
            d[0] = uint(a > 5u && b + 1u < a);
            d[1] = uint(a == b && count());
            d[2] = uint(a == b && d[a] > 1u);
        }));
    assert_int_equal(test_occurrences(text, "&&"), 1);
}

TEST(names_avoid_the_language)
{
    const char *text = agree_on_floats(CODE(
        struct Texture2D { float float4, line; };
        layout(binding = 0) buffer register { Texture2D vector[2]; float min16float; };
        layout(constant_id = 7) const float lerp = 0.25;
        float saturate(float frac, float matrix) { return frac * 3.0 + matrix; }
        void main() {
            Texture2D point = vector[1];
            precise float technique = point.float4 * point.line + 1.0;
            min16float = mix(saturate(technique, 2.0), clamp(point.line, 0.0, 1.0), lerp);
        }));
    test_assert_contains(text, "float saturate_(float frac_, float matrix_)");
    test_assert_contains(text, "static const float lerp_ = CONSTANT_ID_7;");
    test_assert_contains(text, "precise float ");
}

TEST(a_macro_specializes_the_group)
{
    const char *text = hlsl_of_glsl("comp", CODE(
        layout(local_size_x_id = 2) in;
        layout(binding = 0) buffer B { uint d[]; };
        void main() { d[gl_LocalInvocationIndex] = gl_WorkGroupSize.x; }));
    uint32_t data[4] = {0};
    test_dispatch(test_hlsl("comp", test_format("#define CONSTANT_ID_2 3\n%s", text)), 1, data, sizeof data);
    assert_memory_equal(data, ((uint32_t[]){3, 3, 3, 0}), sizeof data);
}

TEST(waves_scan_and_count_their_lanes)
{
    test_bytes kernel = test_glsl("comp",
        "#version 460\n#extension GL_KHR_shader_subgroup_arithmetic : require\n"
        "#extension GL_KHR_shader_subgroup_ballot : require\n"
        "layout(binding = 0) buffer B { uint d[]; };\nlayout(local_size_x = 16) in;\n"
        "void main() {\n"
        "  uint i = gl_LocalInvocationIndex, x = d[i];\n"
        "  uvec4 odd = subgroupBallot((x & 1u) != 0u);\n"
        "  d[16u + i] = subgroupAdd(x) + uint(subgroupMin(int(x))) + subgroupBroadcastFirst(x);\n"
        "  d[32u + i] = subgroupBallotExclusiveBitCount(odd) + 256u * gl_SubgroupID;\n"
        "  d[48u + i] = gl_SubgroupLeMask.x + 65536u * (gl_SubgroupEqMask.x & 15u);\n"
        "  d[64u + i] = subgroupBallotFindMSB(odd | 1u) + 64u * subgroupBallotFindLSB(odd | 8u);\n"
        "}\n");
    assert_hlsl_agrees(kernel, usual, false);
    test_assert_contains(hlsl_refusal(kernel, for_fxc), "only from shader model 6.0");
}

/* The driver lacks the extension, so the values come from its definitions. */
TEST(amd_ballot_functions_read_the_lanes_that_they_name)
{
    test_bytes kernel = test_glsl("comp",
        "#version 460\n#extension GL_AMD_shader_ballot : require\n"
        "#extension GL_KHR_shader_subgroup_basic : require\n"
        "layout(binding = 0) buffer B { uint d[]; };\nlayout(local_size_x = 4) in;\n"
        "void main() {\n"
        "  uint i = gl_SubgroupInvocationID, x = 10u + i;\n"
        "  d[i] = swizzleInvocationsAMD(x, uvec4(3, 0, 0, 2));\n"
        "  d[4u + i] = swizzleInvocationsMaskedAMD(x, uvec3(2, 1, 2));\n"
        "  d[8u + i] = writeInvocationAMD(x, 7u, 2u);\n"
        "  if (i != 3u)\n"
        "    d[12u + i] = 1u + swizzleInvocationsAMD(x, uvec4(3, 0, 1, 0));\n"
        "}\n");
    const uint32_t expected[] = {13, 10, 10, 12, 13, 13, 11, 11, 10, 11, 7, 13, 1, 11, 12};
    assert_hlsl_gives(kernel, expected, sizeof expected / sizeof *expected);
}

// clang-format on

TEST(an_empty_output_takes_no_location)
{
    test_bytes shader =
        test_text("OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Vertex %main "
                  "\"main\" %out\n"
                  "OpName %out \"nothing\" OpDecorate %out Location 3\n"
                  "%void = OpTypeVoid %f = OpTypeFunction %void %s = OpTypeStruct\n"
                  "%p = OpTypePointer Output %s %out = OpVariable %p Output\n"
                  "%main = OpFunction %void None %f %l = OpLabel OpReturn OpFunctionEnd");
    const char *text = test_succeed(rf_compile, shader, &(rf_options){.to = RF_FORMAT_HLSL}).data;
    test_assert_contains(text, " nothing;");
    assert_int_equal(test_occurrences(text, "TEXCOORD"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constant_buffers_keep_offsets_and_majorness),
        cmocka_unit_test(a_layout_that_rows_cannot_hold_is_loaded_by_words),
        cmocka_unit_test(storage_buffers_keep_strides_padding_and_neighbours),
        cmocka_unit_test(a_runtime_array_is_measured_in_bytes),
        cmocka_unit_test(the_opcode_decides_the_sign),
        cmocka_unit_test(a_modulus_has_the_sign_of_the_divisor),
        cmocka_unit_test(wide_integers_become_pairs_of_words),
        cmocka_unit_test(doubles_are_rounded_at_their_own_precision),
        cmocka_unit_test(float_functions_keep_their_meaning),
        cmocka_unit_test(remainders_and_unordered_comparisons_survive),
        cmocka_unit_test(atomics_and_barriers_order_a_group),
        cmocka_unit_test(an_atomic_keeps_its_own_sign),
        cmocka_unit_test(a_float_is_added_to_by_exchange),
        cmocka_unit_test(fxc_gets_no_fallthrough_and_no_chosen_component),
        cmocka_unit_test(only_what_is_harmless_goes_behind_a_condition),
        cmocka_unit_test(names_avoid_the_language),
        cmocka_unit_test(an_empty_output_takes_no_location),
        cmocka_unit_test(a_macro_specializes_the_group),
        cmocka_unit_test(waves_scan_and_count_their_lanes),
        cmocka_unit_test(amd_ballot_functions_read_the_lanes_that_they_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
