/* Image instructions, drawn and compared with the same lookup in GLSL. */
#include "support.h"

#include <math.h>

enum { SIDE = 8, LEVELS = 3, LAYERS = 12, MOST_TEXELS = 2 * SIDE * SIDE * LAYERS };
enum { T_1D = 8, T_2D, T_3D, T_CUBE, T_1D_ARRAY, T_2D_ARRAY, T_2D_MS, T_2D_MS_ARRAY };
enum { UINT = 4, FLOAT = 7, R32 = 4, RGBA8 = 10, RGBA32 = 14, FMASK_OF_4 = 49 };

typedef struct picture {
    const char *sampler; /* Its type in GLSL. */
    uint32_t type, layers;
    gpu_shape shape;
    bool is_depth;
} picture;

enum { LINE, PLANE, VOLUME, CUBE, LINES, PLANES, CUBES, DEPTH, DEPTHS };

static const picture pictures[] = {
    {"sampler1D", T_1D, 1, GPU_1D},
    {"sampler2D", T_2D, 1, GPU_2D},
    {"sampler3D", T_3D, 1, GPU_3D},
    {"samplerCube", T_CUBE, 6, GPU_CUBE},
    {"sampler1DArray", T_1D_ARRAY, 3, GPU_1D_ARRAY},
    {"sampler2DArray", T_2D_ARRAY, 3, GPU_2D_ARRAY},
    {"samplerCubeArray", T_CUBE, LAYERS, GPU_CUBE_ARRAY},
    {"sampler2DShadow", T_2D, 1, GPU_2D, true},
    {"sampler2DArrayShadow", T_2D_ARRAY, 3, GPU_2D_ARRAY, true},
};

/* A lookup names its address words, in terms of the registers that `prologue` sets. */
typedef struct lookup {
    int picture;
    const char *opcode, *address, *modifiers, *glsl;
} lookup;

#define ALL "dmask:0xf"
#define ONE "dmask:0x1"
#define OFFSET "0x3e01" /* (1, -2) */

// clang-format off
static const lookup lookups[] = {
    {PLANE, "sample", "u, v", ALL, "texture(T, p)"},
    {PLANE, "sample", "u, v", "dmask:0xa", "vec4(texture(T, p).yw, 0, 0)"},
    {PLANE, "sample_b", "0.5, u, v", ALL, "texture(T, p, 0.5)"},
    {PLANE, "sample_l", "u, v, w", ALL, "textureLod(T, p, w)"},
    {PLANE, "sample_lz", "u, v", ALL, "textureLod(T, p, 0)"},
    {PLANE, "sample_d", "0.3, 0, 0.1, 0.2, u, v", ALL, "textureGrad(T, p, vec2(0.3, 0), vec2(0.1, 0.2))"},
    {PLANE, "sample_b_o", OFFSET ", 0.5, u, v", ALL, "textureOffset(T, p, ivec2(1, -2), 0.5)"},
    {PLANE, "sample_cd_o", OFFSET ", 0.3, 0, 0, 0.2, u, v", ALL, "textureGradOffset(T, p, vec2(0.3, 0), vec2(0, 0.2), ivec2(1, -2))"},
    {PLANE, "sample_lz_o", "x, u, v", ALL, "textureLod(T, p + vec2(i.x, 0) / 8, 0)"},
    {PLANE, "sample_lz", "w, w", ALL " unorm", "textureLod(T, vec2(w) / 8, 0)"},
    {PLANE, "gather4_lz", "u, v", "dmask:0x4", "textureGather(T, p, 2)"},
    {PLANE, "gather4_lz_o", "x, u, v", ONE, "textureGatherOffset(T, p, ivec2(i.x, 0))"},
    {PLANE, "get_lod", "u, v", "dmask:0x3", "vec4(textureQueryLod(T, p), 0, 0)"},
    {PLANE, "load_mip", "x, y, 1", ALL, "texelFetch(T, i, 1)"},
    {PLANE, "get_resinfo", "1", ALL, "uintBitsToFloat(uvec4(textureSize(T, 1), 1, 3))"},
    {LINE, "sample_d", "0.3, 0.1, u", ALL, "textureGrad(T, p.x, 0.3, 0.1)"},
    {LINES, "sample", "u, 2.0", ALL " da", "texture(T, vec2(p.x, 2))"},
    {LINES, "get_resinfo", "0", "dmask:0x3 da", "uintBitsToFloat(uvec4(textureSize(T, 0), 0, 0))"},
    {VOLUME, "sample_l_o", "0x13e01, u, v, w, 1.0", ALL, "textureLodOffset(T, vec3(p, w), 1, ivec3(1, -2, 1))"},
    {VOLUME, "load", "x, y, 5", ALL, "texelFetch(T, ivec3(i, 5), 0)"},
    {PLANES, "sample_l", "u, v, 1.0, w", ALL " da", "textureLod(T, vec3(p, 1), w)"},
    {PLANES, "sample", "u, v", ALL, "texture(T, vec3(p, 0))"},
    {PLANES, "load_mip", "x, y, 2, 1", ALL " da", "texelFetch(T, ivec3(i, 2), 1)"},
    {CUBE, "sample_l", "s, t, face, w", ALL " da", "textureLod(T, d, w)"},
    {CUBE, "sample", "s, t, face", ALL " da", "texture(T, d)"},
    {CUBE, "gather4_lz", "s, t, face", "dmask:0x2 da", "textureGather(T, d, 1)"},
    {CUBE, "sample_d", "0.3, 0, 0, 0.3, 1.25, 1.75, 4.0", ALL " da", "textureGrad(T, vec3(-0.5, -0.5, 1), vec3(0.6, 0, 0), vec3(0, -0.6, 0))"},
    {CUBES, "sample_lz", "s, t, later_face", ALL " da", "textureLod(T, vec4(d, 1), 0)"},
    {CUBES, "get_resinfo", "0", "dmask:0x7 da", "uintBitsToFloat(uvec4(textureSize(T, 0) * ivec3(1, 1, 6), 0))"},
    {DEPTH, "sample_c_b_o", OFFSET ", 0.5, 0.4, u, v", ONE, "vec4(textureOffset(T, vec3(p, 0.4), ivec2(1, -2), 0.5), 0, 0, 0)"},
    {DEPTH, "sample_c_d", "0.4, 0.3, 0, 0, 0.2, u, v", ONE, "vec4(textureGrad(T, vec3(p, 0.4), vec2(0.3, 0), vec2(0, 0.2)), 0, 0, 0)"},
    {DEPTH, "gather4_c_lz_o", OFFSET ", 0.4, u, v", ONE, "textureGatherOffset(T, p, 0.4, ivec2(1, -2))"},
    {DEPTHS, "sample_c", "0.4, u, v, 2.0", ONE " da", "vec4(texture(T, vec4(p, 2, 0.4)), 0, 0, 0)"},
};
// clang-format on

/* The T# is in s[0:7] and the S# in s[8:11]. */
static const char prologue[] =
    ".set u, 2\n.set v, 3\n.set w, 4\n.set x, 5\n.set y, 6\n"
    ".set s, 7\n.set t, 8\n.set face, 9\n.set later_face, 10\n"
    "s_mov_b32 m0, s12\n"
    "v_interp_p1_f32 v2, v0, attr0.x\nv_interp_p2_f32 v2, v1, attr0.x\n"
    "v_interp_p1_f32 v3, v0, attr0.y\nv_interp_p2_f32 v3, v1, attr0.y\n"
    "v_mul_f32 v5, 4.0, v2\nv_mul_f32 v6, 4.0, v3\nv_cvt_u32_f32 v5, v5\nv_cvt_u32_f32 v6, v6\n"
    "v_mul_f32 v2, 1.3125, v2\nv_mul_f32 v3, 1.75, v3\nv_mul_f32 v4, v2, v3\n"
    "v_add_f32 v11, -0.66, v2\nv_add_f32 v12, -0.9, v3\nv_add_f32 v13, -0.55, v4\n"
    "v_cubema_f32 v10, v11, v12, v13\nv_cubeid_f32 v9, v11, v12, v13\n"
    "v_cubetc_f32 v8, v11, v12, v13\nv_cubesc_f32 v7, v11, v12, v13\n"
    "v_rcp_f32 v10, |v10|\nv_madak_f32 v7, v7, v10, 1.5\nv_madak_f32 v8, v8, v10, 1.5\n"
    "v_add_f32 v10, 8.0, v9\n"
    "v_mov_b32 v16, 0\nv_mov_b32 v17, 0\nv_mov_b32 v18, 0\nv_mov_b32 v19, 0\n";

static const char glsl_prologue[] = "void main() {\n"
                                    "ivec2 i = ivec2(4 * place.xy);\n"
                                    "vec2 p = place.xy * vec2(1.3125, 1.75);\n"
                                    "float w = p.x * p.y;\n"
                                    "vec3 d = vec3(p, w) - vec3(0.66, 0.9, 0.55);\n";

static test_bytes pixel_dump(const char *assembly, uint32_t type, uint32_t formats,
                             uint32_t selectors, uint32_t layers)
{
    const uint32_t user_data[12] = {0x1000,
                                    formats << 20,
                                    (SIDE - 1) << 14 | (SIDE - 1),
                                    type << 28 | (LEVELS - 1) << 16 | selectors,
                                    0,
                                    (layers - 1) << 13};
    test_bytes dump = {0};
    test_dump_code(&dump, 0x2C08, 0,
                   test_gcn(test_format("%s%s\nexp mrt0 v16, v17, v18, v19 done vm\ns_endpgm",
                                        prologue, assembly)));
    static const uint32_t registers[][2] = {{0x2C0A, 0xC004F}, {0x2C0B, 12 << 1}, {0xA1B3, 2},
                                            {0xA1B4, 2},       {0xA1B6, 1},       {0xA1C5, 9},
                                            {0xA08F, 15}};
    for (size_t i = 0; i < TEST_COUNT(registers); i++)
        test_dump_register(&dump, (uint16_t)registers[i][0], registers[i][1]);
    for (uint16_t i = 0; i < 12; i++)
        test_dump_register(&dump, 0x2C0C + i, user_data[i]);
    return dump;
}

/* llvm-mc wants as many data registers as the mask has bits, and takes any long address. */
static const char *assembly_of(const lookup *row)
{
    const char *text = "";
    char *words = test_format("%s", row->address);
    int next = 20, channels = 0;
    for (const char *word = strtok(words, ", "); word; word = strtok(NULL, ", "))
        text = test_format(word[0] > '9' ? "%sv_mov_b32 v%d, v[%s]\n" : "%sv_mov_b32 v%d, %s\n",
                           text, next++, word);
    for (int digit = row->modifiers[8], mask = digit > '9' ? digit - 'a' + 10 : digit - '0'; mask;
         mask >>= 1)
        channels += mask & 1;
    bool has_sampler = !strstr(row->opcode, "load") && !strstr(row->opcode, "resinfo");
    return test_format("%simage_%s v[16:%d], v[20:%d], s[0:7]%s %s", text, row->opcode,
                       strstr(row->opcode, "gather") ? 19 : 15 + channels,
                       next > 28   ? 35
                       : next > 24 ? 27
                                   : next - 1,
                       has_sampler ? ", s[8:11]" : "", row->modifiers);
}

static gpu_resource image_of(const picture *p, gpu_resource_kind kind, uint32_t binding)
{
    static float texels[4 * MOST_TEXELS];
    uint64_t seed = 5;
    for (size_t i = 0; i < TEST_COUNT(texels); i++)
        texels[i] = (float)(test_random(&seed) % 256) / 256;
    int axes = p->type == T_3D ? 3 : p->type == T_1D || p->type == T_1D_ARRAY ? 1 : 2;
    size_t count = 0;
    for (size_t side = SIDE; side > SIDE >> LEVELS; side /= 2)
        count += p->layers * side * (axes > 1 ? side : 1) * (axes > 2 ? side : 1);
    return (gpu_resource){kind,
                          .binding = binding,
                          .data = texels,
                          .size = count * (p->is_depth ? 4 : 16),
                          .format = p->is_depth ? VK_FORMAT_D32_SFLOAT : 0,
                          .shape = p->shape,
                          .width = SIDE,
                          .height = axes > 1 ? SIDE : 1,
                          .depth = axes > 2 ? SIDE : 1,
                          .layers = p->layers,
                          .levels = LEVELS,
                          .linear = true,
                          .repeat = true,
                          .compare = p->is_depth ? VK_COMPARE_OP_LESS : 0};
}

/* One module has every lookup, chosen by a specialisation constant. */
static test_bytes glsl_lookups(const lookup *rows, size_t count)
{
    const char *text =
        "#version 450\nlayout(location = 0) in vec4 place;\nlayout(location = 0) out vec4 colour;\n"
        "layout(constant_id = 0) const int row = 0;\n";
    for (size_t i = 0; i < TEST_COUNT(pictures); i++)
        text = test_format("%slayout(binding = %zu) uniform %s picture%zu;\n", text, i,
                           pictures[i].sampler, i);
    text = test_format("%s%s", text, glsl_prologue);
    for (size_t i = 0; i < count; i++)
        text = test_format("%s#define T picture%d\nif (row == %zu) colour = %s;\n#undef T\n", text,
                           rows[i].picture, i, rows[i].glsl);
    return test_glsl("frag", test_format("%s}", text));
}

static const float *draw_glsl(test_bytes module, uint32_t row)
{
    gpu_resource images[TEST_COUNT(pictures)];
    for (uint32_t i = 0; i < TEST_COUNT(pictures); i++)
        images[i] = image_of(&pictures[i], GPU_COMBINED_IMAGE, i);
    VkSpecializationInfo constants = {1, &(VkSpecializationMapEntry){0, 0, sizeof row}, sizeof row,
                                      &row};
    return test_draw((gpu_job){images, TEST_COUNT(images), .constants = &constants,
                               .pixel = test_shader(module), .width = SIDE, .height = SIDE});
}

static const float *draw_dump(test_bytes dump, const gpu_resource *resources, size_t count)
{
    return test_draw((gpu_job){resources, count, .pixel = test_shader(test_compile(dump, NULL)),
                               .width = SIDE, .height = SIDE});
}

/* Sizes are small integers, whose bits are denormals. */
static bool are_same_channels(float x, float y)
{
    return fabsf(y) < 1e-30F ? memcmp((char *)&x, (char *)&y, sizeof x) == 0 : fabsf(x - y) < 2e-3F;
}

static void check_lookups(const lookup *rows, size_t count, uint32_t first_level)
{
    test_bytes glsl = glsl_lookups(rows, count);
    int failures = 0;
    for (uint32_t i = 0; i < count; i++) {
        const picture *p = &pictures[rows[i].picture];
        gpu_resource resources[] = {image_of(p, GPU_SAMPLED_IMAGE, 0), image_of(p, GPU_SAMPLER, 1)};
        test_bytes dump = pixel_dump(assembly_of(&rows[i]), p->type, FLOAT << 6 | RGBA32,
                                     first_level << 12 | 07654, p->layers);
        const float *found = draw_dump(dump, resources, 2), *wanted = draw_glsl(glsl, i);
        int at = 0;
        while (at < 4 * SIDE * SIDE && are_same_channels(found[at], wanted[at]))
            at++;
        if (at < 4 * SIDE * SIDE)
            print_error("image_%s of a %s: word %d is %g, not %g\n", rows[i].opcode, p->sampler, at,
                        found[at], wanted[at]);
        failures += at < 4 * SIDE * SIDE;
    }
    assert_int_equal(failures, 0);
}

TEST(lookups_give_what_glsl_gives)
{
    check_lookups(lookups, TEST_COUNT(lookups), 0);
}

/* The ways to choose a level: their address words before and after the point, and their GLSL. */
static const struct level_choice {
    const char *suffix, *before, *after, *function, *operands, *last;
} choices[] = {
    {"", "", "", "", "", ""},
    {"_l", "", ", 1.25", "Lod", ", 1.25", ""},
    {"_lz", "", "", "Lod", ", 0", ""},
    {"_b", "0.5, ", "", "", "", ", 0.5"},
    {"_d", "0.3, 0, 0, 0.2, ", "", "Grad", ", vec2(0.3, 0), vec2(0, 0.2)", ""},
    {"_cd", "0.3, 0, 0, 0.2, ", "", "Grad", ", vec2(0.3, 0), vec2(0, 0.2)", ""},
};
enum { CHOICES_OF_GATHERS = 4, COMPARES = 1, OFFSETS = 2, CLAMPS = 4 };

static lookup filtered_lookup(bool gathers, const struct level_choice *choice, uint32_t variant)
{
    bool compares = variant & COMPARES, offsets = variant & OFFSETS, is_bias = *choice->last;
    const char *offset = offsets ? ", ivec2(1, -2)" : "", *named = offsets ? "Offset" : "";
    const char *glsl =
        test_format("texture%s%s(T, %s%s%s%s)", choice->function, named,
                    compares ? "vec3(p, 0.4)" : "p", choice->operands, offset, choice->last);
    if (gathers)
        glsl = test_format("textureGather%s(T, p%s%s)", named, compares ? ", 0.4" : "", offset);
    return (lookup){compares ? DEPTH : PLANE,
                    test_format("%s%s%s%s%s", gathers ? "gather4" : "sample", compares ? "_c" : "",
                                choice->suffix, variant & CLAMPS ? "_cl" : "", offsets ? "_o" : ""),
                    test_format("%s%s%s%su, v%s%s", offsets ? OFFSET ", " : "",
                                is_bias ? choice->before : "", compares ? "0.4, " : "",
                                is_bias ? "" : choice->before, choice->after,
                                variant & CLAMPS ? ", 2.0" : ""),
                    gathers || compares ? ONE : ALL,
                    compares && !gathers ? test_format("vec4(%s, 0, 0, 0)", glsl) : glsl};
}

/* Gathers have an image of one level. The test device has no least level to clamp samples to. */
static void check_filters(bool gathers)
{
    lookup rows[TEST_COUNT(choices) * 2 * CLAMPS];
    size_t count = 0;
    for (size_t i = 0; i < (gathers ? CHOICES_OF_GATHERS : TEST_COUNT(choices)); i++)
        for (uint32_t variant = 0; variant < (*choices[i].function == 'L' ? CLAMPS : 2 * CLAMPS);
             variant++) {
            rows[count] = filtered_lookup(gathers, &choices[i], variant);
            if (gathers || !(variant & CLAMPS)) {
                count++;
                continue;
            }
            test_bytes dump =
                pixel_dump(assembly_of(&rows[count]), T_2D, FLOAT << 6 | RGBA32, 07654, 1);
            const char *operands = strstr(test_spirv_dis(test_compile(dump, NULL)), "MinLod %");
            assert_non_null(operands);
            test_assert_contains(operands, " %float_2\n");
        }
    assert_int_equal(count, 24);
    check_lookups(rows, count, gathers ? LEVELS - 1 : 0);
}

TEST(every_opcode_that_filters_gives_what_glsl_gives)
{
    check_filters(false);
    check_filters(true);
}

/* Each texel of the first 4 by 4 is reached by four pixels. */
static uint32_t *draw_into_storage(const char *assembly, uint32_t formats, uint32_t selectors,
                                   VkFormat format)
{
    uint32_t *texels = test_allocate(sizeof(uint32_t) * SIDE * SIDE);
    for (uint32_t i = 0; i < SIDE * SIDE; i++)
        texels[i] = 100 + i;
    gpu_resource image = {GPU_STORAGE_IMAGE, .data = texels, .size = sizeof(uint32_t) * SIDE * SIDE,
                          .format = format,  .width = SIDE,  .height = SIDE};
    draw_dump(pixel_dump(assembly, T_2D, formats, selectors, 1), &image, 1);
    assert_int_equal(texels[4], 104);
    return texels;
}

TEST(stores_convert_and_reorder_channels)
{
    static const char colour[] =
        "v_mov_b32 v20, 1.0\nv_mov_b32 v21, 0.2\nv_mov_b32 v22, 0\nv_mov_b32 v23, 0.4\n"
        "image_store v[20:23], v[5:6], s[0:7] dmask:0xf unorm";
    assert_int_equal(draw_into_storage(colour, RGBA8, 07654, VK_FORMAT_R8G8B8A8_UNORM)[9],
                     0x660033ff);
    assert_int_equal(draw_into_storage(colour, RGBA8, 07456, VK_FORMAT_R8G8B8A8_UNORM)[9],
                     0x66ff3300);
    static const char bits[] =
        "v_or_b32 v20, 0x80c0fe00, v6\nimage_store_pck v20, v[5:6], s[0:7] dmask:0x1 unorm";
    assert_int_equal(draw_into_storage(bits, RGBA8, 07654, VK_FORMAT_R8G8B8A8_UNORM)[17],
                     0x80c0fe02);
    static const char at_level[] =
        "v_mov_b32 v7, 0\nimage_store_mip_pck v6, v[5:7], s[0:7] dmask:0x1";
    assert_int_equal(draw_into_storage(at_level, RGBA8, 07654, VK_FORMAT_R8G8B8A8_UNORM)[17], 2);
}

TEST(packed_loads_give_the_bits_in_memory)
{
    int8_t texels[SIDE * SIDE * 2] = {0x12, -0x7d};
    gpu_resource image = {GPU_SAMPLED_IMAGE,     .data = texels,
                          .size = sizeof texels, .format = VK_FORMAT_R8G8_UNORM,
                          .width = SIDE,         .height = SIDE};
    test_bytes dump = pixel_dump("image_load_pck v16, v[5:6], s[0:7] dmask:0x1 unorm\n"
                                 "image_load_pck_sgn v17, v[5:6], s[0:7] dmask:0x1 unorm\n"
                                 "v_cvt_f32_i32 v16, v16\nv_cvt_f32_i32 v17, v17",
                                 T_2D, 3, 07654, 1);
    const float *pixel = draw_dump(dump, &image, 1);
    assert_int_equal((int)pixel[0], 0x8312);
    assert_int_equal((int)pixel[1], 0x8312 - 0x10000);
}

TEST(atomics_update_texels)
{
    static const struct {
        const char *opcode;
        int operand, other;
        uint32_t wanted; /* Of a texel that starts as 109. */
    } rows[] = {
        {"add", 5, 0, 129},
        {"sub", 5, 0, 89},
        {"smin", -3, 0, (uint32_t)-3},
        {"umax", -3, 0, (uint32_t)-3},
        {"smax", -3, 0, 109},
        {"umin", 5, 0, 5},
        {"and", 6, 0, 4},
        {"or", 6, 0, 111},
        {"swap", 6, 0, 6},
        {"inc", 110, 0, 2},
        {"dec", 50, 0, 47},
        {"cmpswap", 7, 109, 7},
        {"cmpswap", 7, 108, 109},
    };
    for (size_t i = 0; i < TEST_COUNT(rows); i++) {
        const char *text = test_format(
            "v_mov_b32 v20, %d\nv_mov_b32 v21, %d\nimage_atomic_%s %s unorm", rows[i].operand,
            rows[i].other, rows[i].opcode,
            rows[i].other ? "v[20:21], v[5:6], s[0:7] dmask:0x3" : "v20, v[5:6], s[0:7] dmask:0x1");
        assert_int_equal(draw_into_storage(text, UINT << 6 | R32, 07654, VK_FORMAT_R32_UINT)[9],
                         rows[i].wanted);
    }
}

TEST(floats_have_atomics_through_a_view_of_integers)
{
    static const char greatest[] =
        "v_cvt_f32_u32 v20, v5\nimage_atomic_fmax v20, v[5:6], s[0:7] dmask:0x1 unorm\n"
        "image_load v[16:19], v[5:6], s[0:7] dmask:0xf unorm";
    float texels[SIDE * SIDE] = {-1, 0.5F, 2.5F, -7};
    gpu_resource image = {GPU_STORAGE_IMAGE,     .data = texels,
                          .size = sizeof texels, .format = VK_FORMAT_R32_UINT,
                          .width = SIDE,         .height = SIDE};
    const float *pixels =
        draw_dump(pixel_dump(greatest, T_2D, FLOAT << 6 | R32, 07654, 1), &image, 1);
    assert_memory_equal(texels, ((const float[]){0, 1, 2.5F, 3}), 16);
    assert_memory_equal(pixels + 16, ((const float[]){2.5F, 0, 0, 1}), 16);
    test_bytes of_bytes = pixel_dump(greatest, T_2D, UINT << 6 | RGBA8, 07654, 1);
    test_assert_contains(test_diagnose(rf_compile, of_bytes, NULL, RF_UNSUPPORTED), "32 bits");
}

TEST(a_fragment_mask_gives_each_sample_its_own_colour)
{
    test_bytes dump = pixel_dump("image_load v16, v[5:6], s[0:7] dmask:0x1 unorm\n"
                                 "v_lshlrev_b32 v5, 2, v5\nv_bfe_u32 v16, v16, v5, 4\n"
                                 "v_cvt_f32_u32 v16, v16",
                                 T_2D, UINT << 6 | FMASK_OF_4, 04444, 1);
    const float *pixels = draw_dump(dump, NULL, 0);
    for (size_t x = 0; x < SIDE; x++)
        assert_int_equal((int)pixels[4 * x], x / 2);
}

/* The test device has no multisampled images to bind, and no least level. */
TEST(samples_and_clamps_become_image_operands)
{
    static const struct {
        lookup row;
        uint32_t type;
    } rows[] = {
        {{0, "load", "x, y, 3", ALL, "Sample %uint_3"}, T_2D_MS},
        {{0, "load", "x, y, 1, 2", ALL " da", "Sample %uint_2"}, T_2D_MS_ARRAY},
        {{0, "sample_b_cl", "0.5, u, v, 2.0", ALL, "Bias|MinLod %float_0_5 %float_2"}, T_2D},
        {{0, "gather4_l", "u, v, 2.0", ONE, "Lod %float_2"}, T_2D},
    };
    for (size_t i = 0; i < TEST_COUNT(rows); i++) {
        test_bytes dump =
            pixel_dump(assembly_of(&rows[i].row), rows[i].type, FLOAT << 6 | RGBA32, 07654, 2);
        test_assert_contains(test_spirv_dis(test_compile(dump, NULL)), rows[i].row.glsl);
    }
}

TEST(a_cube_map_is_sampled_by_the_direction_itself)
{
    const lookup row = {0, "sample", "s, t, face", ALL " da"};
    test_bytes dump = pixel_dump(assembly_of(&row), T_CUBE, FLOAT << 6 | RGBA32, 07654, 6);
    test_assert_lacks(test_spirv_dis(test_compile(dump, NULL)), "OpSelect");
}

TEST(what_no_host_can_do_is_refused)
{
    const lookup far_offset = {0, "sample_o", "20, u, v", ALL};
    test_bytes dump = pixel_dump(assembly_of(&far_offset), T_2D, FLOAT << 6 | RGBA32, 07654, 1);
    test_assert_contains(test_diagnose(rf_compile, dump, NULL, RF_UNSUPPORTED), "texel offset");
    dump = pixel_dump("image_sample v16, v255, s[0:7], s[8:11] dmask:1", T_3D, FLOAT << 6 | RGBA32,
                      07654, 1);
    test_assert_contains(test_diagnose(rf_compile, dump, NULL, RF_UNSUPPORTED), "last register");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lookups_give_what_glsl_gives),
        cmocka_unit_test(every_opcode_that_filters_gives_what_glsl_gives),
        cmocka_unit_test(stores_convert_and_reorder_channels),
        cmocka_unit_test(packed_loads_give_the_bits_in_memory),
        cmocka_unit_test(atomics_update_texels),
        cmocka_unit_test(floats_have_atomics_through_a_view_of_integers),
        cmocka_unit_test(a_fragment_mask_gives_each_sample_its_own_colour),
        cmocka_unit_test(samples_and_clamps_become_image_operands),
        cmocka_unit_test(a_cube_map_is_sampled_by_the_direction_itself),
        cmocka_unit_test(what_no_host_can_do_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
