/* Stands in for spirv-cross. */
#include "cli.h"
#include "compat/spirv_cross_json.h"

#include <stdlib.h>
#include <string.h>

typedef struct cross_settings {
    rf_options options;
    const char *output;
    uint32_t msl_version;
    bool fixes_clip_space, only_used;
} cross_settings;

#define SET(names, field, help) CLI_SWITCH(names, rf_options, field, help)
#define TARGET(names, format, help) CLI_CONSTANT(names, rf_options, to, format, help)

static const cli_flag cross_flags[] = {
    CLI_TEXT("--output", "FILE", cross_settings, output, "write here, and not to standard output"),
    TARGET("--hlsl", RF_FORMAT_HLSL, "write HLSL"),
    TARGET("--msl", RF_FORMAT_MSL, "write MSL"),
    TARGET("--reflect", RF_FORMAT_REFLECTION, "write reflection, as spirv-cross's JSON"),
    CLI_TEXT("--entry", "NAME", rf_options, entry_point, "the entry point"),
    CLI_CHOICE("--stage", CROSS_STAGES, rf_options, stage, RF_STAGE_VERTEX,
               "the entry point's stage"),
    SET("--flip-vert-y", linkage.flip_y, "negate the position's Y"),
    CLI_SWITCH("--fixup-clipspace", cross_settings, fixes_clip_space,
               "for GLSL, map depth from 0..w to -w..w; for HLSL and MSL, the other way"),
    CLI_SWITCH("--remove-unused-variables", cross_settings, only_used,
               "leave out the resources that the entry point does not use"),
    CLI_REFUSE("--dump-resources, --cpp, --emit-line-directives, --flatten-ubo, --force-temporary, "
               "--force-zero-initialized-variables, --flatten-multidimensional-arrays, "
               "--separate-shader-objects, --no-420pack-extension",
               NULL),
    CLI_REFUSE("--rename-entry-point, --rename-interface-variable", "A B C"),
    CLI_ALWAYS("--relax-nan-checks", NULL), /* A permission, which need not be used. */
};

static const cli_flag cross_glsl_flags[] = {
    SET("-V, --vulkan-semantics", glsl.vulkan, "write Vulkan's GLSL"),
    CLI_NUMBER("--version", "N", rf_options, glsl.version, "by default 450, or 310 with --es"),
    SET("--es", glsl.es, "write GLSL ES"),
    CLI_CONSTANT("--no-es", rf_options, glsl.es, false, "write desktop GLSL"),
    SET("--glsl-emit-push-constant-as-ubo", glsl.push_constants_as_block,
        "make push constants a uniform block"),
    CLI_ALWAYS("--combined-samplers-inherit-bindings",
               "a combined sampler has its texture's binding"),
};

static const cli_flag cross_hlsl_flags[] = {
    CLI_NUMBER("--shader-model", "N", rf_options, hlsl.shader_model, "50, the default, to 68"),
    SET("--hlsl-support-nonzero-basevertex-baseinstance", hlsl.add_base_indices,
        "add the first vertex and instance from a constant buffer"),
    SET("--hlsl-force-storage-buffer-as-uav", hlsl.read_only_as_uav,
        "put read-only storage buffers in u registers"),
    CLI_CUSTOM("--set-hlsl-vertex-input-semantic", "LOCATION NAME", cli_set_hlsl_semantic,
               "the semantic of a vertex attribute"),
    CLI_ALWAYS("--hlsl-enable-compat", "accept PointSize and PointCoord"),
    CLI_ALWAYS("--hlsl-enable-16bit-types", "use true 16-bit types"),
    CLI_ALWAYS("--hlsl-flatten-matrix-vertex-input-semantics", "give each column a TEXCOORD"),
};

static const cli_flag cross_msl_flags[] = {
    CLI_NUMBER("--msl-version", "MMmmpp", cross_settings, msl_version, "such as 20100 for MSL 2.1"),
    SET("--msl-ios", msl.ios, "write for iOS"),
    SET("--msl-argument-buffers", msl.argument_buffers, "make each set an argument buffer"),
    SET("--msl-framebuffer-fetch", msl.framebuffer_fetch,
        "read input attachments from the framebuffer"),
    CLI_ALWAYS("--msl-texture-buffer-native", "use texture_buffer"),
};

static void apply_cross_defaults(cross_settings *s)
{
    rf_options *options = &s->options;
    if (!options->glsl.version)
        options->glsl.version = options->glsl.es ? 310 : 450;
    if (s->fixes_clip_space)
        options->linkage.depth_range =
            options->to == RF_FORMAT_GLSL ? RF_DEPTH_RANGE_TO_OPENGL : RF_DEPTH_RANGE_FROM_OPENGL;
    options->msl.version = s->msl_version / 10000 * 10 + s->msl_version / 100 % 100;
    if (s->msl_version && (s->msl_version < 10000 || s->msl_version / 100 % 100 > 9))
        cli_usage_error(&cli_spirv_cross, "--msl-version takes a number such as 20100");
    if (s->only_used && (options->to == RF_FORMAT_GLSL || options->to == RF_FORMAT_MSL))
        options->optimizer.passes |= RF_PASS_PRUNE;
}

static bool write_cross_json(const cross_settings *s, const rf_reflection *reflection)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (stream)
        cli_print_cross_json(stream, reflection, s->only_used);
    bool made = stream && fclose(stream) == 0;
    if (!made)
        cli_error(cli_spirv_cross.name, "out of memory");
    made = made && cli_write(s->output, text, size);
    free(text);
    return made;
}

static int reflect_as_cross(cross_settings *s, const char *input)
{
    cli_file file;
    if (!cli_read(input, &file))
        return CLI_REFUSED;
    s->options.optimize = RF_OPTIMIZE_NONE;
    s->options.reflect = true;
    rf_compiler *compiler = cli_create_compiler();
    rf_output out;
    bool done = cli_call_on(compiler, rf_compile, &file, &s->options, &out) &&
                write_cross_json(s, out.reflection);
    rf_compiler_destroy(compiler);
    cli_release(&file);
    return done ? CLI_DONE : CLI_REFUSED;
}

static int stand_in(int argc, char **argv)
{
    cross_settings s = {.options = {.from = RF_FORMAT_SPIRV,
                                    .to = RF_FORMAT_GLSL,
                                    .hlsl = {.shader_model = 50, .pack_varyings = true}}};
    int count = cli_parse(&cli_spirv_cross, argc, argv, &s);
    bool reflects = s.options.to == RF_FORMAT_REFLECTION;
    /* `--reflect json` names the only form that there is. */
    bool names_form =
        reflects && count == 2 && (!strcmp(argv[0], "json") || !strcmp(argv[1], "json"));
    if (count != 1 + names_form)
        cli_usage_error(&cli_spirv_cross, count ? "more than one input" : "no input");
    const char *input = argv[names_form && !strcmp(argv[0], "json")];
    apply_cross_defaults(&s);
    return reflects ? reflect_as_cross(&s, input)
                    : cli_convert(rf_compile, input, s.output, &s.options);
}

const cli_command cli_spirv_cross = {
    .name = "spirv-cross",
    .operands = "[FLAGS] IN",
    .summary = "Writes GLSL, HLSL, MSL or reflection, as spirv-cross does.",
    .examples = "refract spirv-cross shader.spv --hlsl --shader-model 60 --output shader.hlsl\n"
                "refract spirv-cross shader.spv --reflect\n",
    .groups = (const cli_group *const[]){&(const cli_group)CLI_GROUP("Flags", cross_flags),
                                         &(const cli_group)CLI_GROUP("GLSL", cross_glsl_flags),
                                         &(const cli_group)CLI_GROUP("HLSL", cross_hlsl_flags),
                                         &(const cli_group)CLI_GROUP("MSL", cross_msl_flags), NULL},
    .main = stand_in,
    .stands_in = true,
};
