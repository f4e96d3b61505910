/* `refract run`, from its command line to its files. */
#include "support.h"

#include <png.h>

#define COLLATZ "tests/shaders/collatz.spvasm"
#define RUN(...) TEST_REFRACT("run", "--software", __VA_ARGS__)

static const char *glsl_file(const char *stage, const char *source)
{
    test_bytes module = test_glsl(stage, test_format("#version 450\n%s", source));
    return test_write(test_path(test_format("%s.spv", stage)), module);
}

static const char *write_png(const char *name, uint32_t width, uint32_t height,
                             const uint8_t *pixels)
{
    png_image image = {NULL, PNG_IMAGE_VERSION, width, height, PNG_FORMAT_RGBA};
    assert_true(png_image_write_to_file(&image, test_path(name), 0, pixels, 0, NULL));
    return test_path(name);
}

static const uint8_t *read_png(const char *path, uint32_t width, uint32_t height)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    image.format = PNG_FORMAT_RGBA;
    uint8_t *pixels = test_allocate(PNG_IMAGE_SIZE(image));
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    return pixels;
}

TEST(spirv_text_is_dispatched)
{
    test_bytes printed = test_output(
        RUN(COLLATZ, "--in", "0=u32:1,6,7,27+u32:2,2,2,3", "--groups", "2", "--out", "Numbers=-"));
    assert_string_equal(printed.data, "{\"u32\": [0, 8, 16, 111, 1, 1, 1, 7]}\n");
}

TEST(buffers_come_from_files_and_go_to_files)
{
    const char *shader = glsl_file("comp", "layout(set = 1, binding = 2) buffer A { float a[]; };"
                                           "layout(binding = 0) uniform B { int b; };"
                                           "layout(push_constant) uniform C { float c; };"
                                           "void main() { a[0] = a[0] * b + c; }");
    const char *a = test_write(
        test_path("a.JSON"),
        test_text("\xef\xbb\xbf[{\"f32\": [1.5, 0.1]},\r\n{\"f32\": [\"-inf\", -0.0]}]"));
    const char *b = test_write(test_path("b.bin"), test_keep(&(int32_t){-3}, 4));
    test_output(RUN(shader, "--in", test_format("1:2=%s", a), "--in", test_format("0=%s", b),
                    "--push", "f32:0.25", "--as", "f32", "--out", test_format("A=%s", a), "--out",
                    test_format("B=%s", test_path("b.out"))));
    assert_string_equal(test_read(a).data, "{\"f32\": [-4.25, 0.1, \"-inf\", -0]}\n");
    test_assert_same(test_read(test_path("b.out")), test_read(b));
}

TEST(images_come_from_pngs_and_go_to_pngs)
{
    const char *shader = glsl_file("comp", "layout(binding = 0) uniform sampler2D a;"
                                           "layout(binding = 1, rgba32f) uniform image2D b;"
                                           "void main() { ivec2 at = ivec2(gl_WorkGroupID);"
                                           "  imageStore(b, at.yx, texelFetch(a, at, 0).bgra); }");
    const char *source = write_png("source.png", 2, 1, (uint8_t[]){1, 2, 3, 4, 250, 128, 0, 255});
    test_output(RUN(shader, "--in", test_format("a=%s", source), "--size", "1x2", "--groups", "2x1",
                    "--out", test_format("b=%s", test_path("result.png"))));
    assert_memory_equal(read_png(test_path("result.png"), 1, 2),
                        ((uint8_t[]){3, 2, 1, 4, 0, 128, 250, 255}), 8);
}

TEST(wgsl_is_dispatched_with_its_overrides)
{
    test_bytes printed = test_output(RUN("tests/shaders/histogram.wgsl", "--set", "gamma=1", "--in",
                                         "pixels=f32:0,0,0,1,0.04,0,0,1,0.04,9,9,1,1,1,1,0", "--in",
                                         "settings=f32:1,0,0+u32:4", "--out", "totals=-"));
    test_assert_contains(printed.data, "[1, 0, 2, 0, 0, ");
}

TEST(both_stages_of_one_wgsl_file_are_drawn)
{
    const char *texture = write_png("texture.png", 2, 1, (uint8_t[]){10, 20, 30, 255, 9, 9, 9, 0});
    test_output(
        RUN("tests/shaders/sprite.wgsl", "--topology", "triangle-strip", "--nearest", "--attribute",
            "0=i32:-1,-1,-1,-1", "--in", "transform=f32:2,0,0,0,0,2,0,0,0,0,1,0,-1,-1,0,1", "--in",
            test_format("picture=%s", texture), "--size", "2x1", "-o", test_path("sprite.png")));
    assert_memory_equal(read_png(test_path("sprite.png"), 2, 1),
                        ((uint8_t[]){245, 235, 225, 255, 0, 0, 0, 0}), 8);
}

TEST(the_demo_draws_a_sunset)
{
    const char *dumps[] = {test_path("vs.dump"), test_path("ps.dump")};
    test_output(
        TEST_SPAWN(test_text(""), "tools/assemble-dump", "examples/demo/glass-vs.s", dumps[0]));
    test_output(
        TEST_SPAWN(test_text(""), "tools/assemble-dump", "examples/demo/glass-ps.s", dumps[1]));
    test_output(RUN(dumps[0], dumps[1], "--size", "32x18", "-o", test_path("demo.png")));
    const uint8_t *zenith = read_png(test_path("demo.png"), 32, 18),
                  *horizon = zenith + sizeof(uint8_t[6][32][4]);
    assert_true(zenith[2] > zenith[0] && horizon[0] > horizon[2]);
    assert_int_equal(zenith[3], 255);
}

TEST(mistakes_are_named)
{
    static const struct {
        const char *words[2], *message;
        int status;
    } cases[] = {
        {{"--in", "7=u32:1"}, "no binding '7'", 1},
        {{"--in", "0=u8:256"}, "numbers that fit", 1},
        {{"--in", "0=u32:1.5"}, "numbers that fit", 1},
        {{"--in", "0=zeros:0"}, "needs 1 bytes or more", 1},
        {{"--in", "0=absent.png"}, "No such file", 1},
        {{"--out", "0=buffer.png"}, "no picture", 1},
        {{"--push", "u32:1"}, "0 bytes of push constants", 1},
        {{"--entry", "other"}, "no compute entry point", 1},
        {{"--groups", "4000000000"}, "too many workgroups", 1},
        {{"--groups", "0"}, "numbers above 0", 2},
        {{"--vertices", "3"}, "needs a picture", 2},
    };
    for (size_t i = 0; i < TEST_COUNT(cases); i++) {
        test_process run = RUN(COLLATZ, cases[i].words[0], cases[i].words[1]);
        test_assert_contains(run.err.data, cases[i].message);
        assert_int_equal(run.status, cases[i].status);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spirv_text_is_dispatched),
        cmocka_unit_test(buffers_come_from_files_and_go_to_files),
        cmocka_unit_test(images_come_from_pngs_and_go_to_pngs),
        cmocka_unit_test(wgsl_is_dispatched_with_its_overrides),
        cmocka_unit_test(both_stages_of_one_wgsl_file_are_drawn),
        cmocka_unit_test(the_demo_draws_a_sunset),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
