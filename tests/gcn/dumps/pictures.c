/* Draws two pipelines, and compares their pixels. */
#include "pictures.h"

#include <math.h>

void load_assembly(test_console *ps4, uint32_t number, const char *assembly)
{
    load_shader(ps4, number, 0x10000 + ((number - PS_CODE) << 8), test_gcn(assembly));
}

gpu_shader translated_shader(test_console *ps4, rf_stage stage)
{
    return shader_of(translated(ps4, stage));
}

gpu_shader glsl_shader(const char *stage, const char *source)
{
    return test_shader(test_glsl(stage, test_format("#version 460\n%s", source)));
}

static const float *picture_of(gpu_job job)
{
    static gpu_shader shows_colour;
    if (!shows_colour.code)
        shows_colour = glsl_shader("frag", "layout(location = 0) in vec4 colour;"
                                           "layout(location = 0) out vec4 pixel;"
                                           "void main() { pixel = colour; }");
    job.pixel = job.pixel.code ? job.pixel : shows_colour;
    job.width = job.height = PICTURE_SIDE;
    return test_draw(job);
}

void assert_same_picture(gpu_job translation, gpu_job glsl)
{
    const float *found = picture_of(translation), *wanted = picture_of(glsl);
    int drawn = 0;
    for (int i = 0; i < 4 * PICTURE_SIDE * PICTURE_SIDE; i++) {
        drawn += wanted[i] != 0;
        if (!(fabsf(found[i] - wanted[i]) < 1e-4F))
            test_fail("channel %d of pixel %d is %g, not %g", i % 4, i / 4, found[i], wanted[i]);
    }
    assert_true(drawn > 16);
}
