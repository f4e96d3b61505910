/* Compiles each sample once, for other compiles to be compared with. */
#include "samples.h"

#include "batch.h"

static const rf_options targets[] = {
    {.to = RF_FORMAT_SPIRV, .optimize = RF_OPTIMIZE_NONE},
    {.to = RF_FORMAT_SPIRV, .optimize = RF_OPTIMIZE_SIZE},
    {.to = RF_FORMAT_SPIRV_TEXT, .optimize = RF_OPTIMIZE_SPEED},
    {.to = RF_FORMAT_GLSL},
    {.to = RF_FORMAT_HLSL},
    {.to = RF_FORMAT_MSL},
    {.to = RF_FORMAT_WGSL},
    {.to = RF_FORMAT_REFLECTION},
};

rf_status compile_sample(rf_compiler *compiler, const sample *s, rf_output *out)
{
    return rf_compile(compiler, s->input.data, s->input.size, &s->options, out);
}

bool is_usual_result(const sample *s, rf_status status, const rf_output *out)
{
    return status == s->status && out->size == s->output.size &&
           (!out->size || memcmp(out->data, s->output.data, out->size) == 0);
}

bool gives_usual_result(rf_compiler *compiler, const sample *s)
{
    rf_output out;
    rf_status status = compile_sample(compiler, s, &out);
    return is_usual_result(s, status, &out);
}

const sample *all_samples(void)
{
    static sample *samples;
    if (samples)
        return samples;
    cli_inputs inputs = cli_find_inputs((char *[]){"tests/shaders"}, 1, NULL);
    assert_true(inputs.count >= 4);
    samples = test_allocate((inputs.count * TEST_COUNT(targets) + 1) * sizeof *samples);
    for (size_t i = 0; i < inputs.count * TEST_COUNT(targets); i++) {
        const char *path = inputs.at[i / TEST_COUNT(targets)].path;
        sample *s = &samples[i];
        s->options = targets[i % TEST_COUNT(targets)];
        s->name = test_format("%s to %s", path, cli_format_word(s->options.to));
        s->input = test_read(path);
        rf_output out;
        s->status = compile_sample(test_compiler(), s, &out);
        s->output = test_keep(out.data, out.size);
    }
    return samples;
}
