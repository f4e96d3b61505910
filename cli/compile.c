/* Plain `refract`: plans which outputs each input gets. */
#include "plan.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char *add_output(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    cli_plan *s = settings;
    if (!*values[0])
        return "the name is empty";
    if (s->output_count == CLI_MOST_TARGETS)
        return "too many outputs";
    s->outputs[s->output_count++] = values[0];
    return NULL;
}

static const char *add_formats(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    cli_plan *s = settings;
    for (const char *at = values[0];; at++) {
        char word[16];
        size_t length = strcspn(at, ",");
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        rf_format format = cli_format_named(word);
        if (!format || format == RF_FORMAT_PS4_DUMP)
            return "Refract writes spv, spvasm, wgsl, glsl, hlsl, metal and json";
        if (s->format_count == CLI_MOST_TARGETS)
            return "too many formats";
        s->formats[s->format_count++] = format;
        at += length;
        if (!*at)
            return NULL;
    }
}

static const char *set_array(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    cli_plan *s = settings;
    s->as_array = true;
    s->array_name = values[0];
    return NULL;
}

static const cli_flag output_flags[] = {
    CLI_CUSTOM("-o, --output", "PATH", add_output,
               "a file, whose extension gives the format; a folder; or - for standard output. "
               "Repeat it for several targets"),
    CLI_CUSTOM("--to", "spv|spvasm|wgsl|glsl|hlsl|metal|json", add_formats,
               "the format to write, or several with commas; json is reflection"),
    CLI_CUSTOM("--c-array", "[=NAME]", set_array,
               "write a C header with one array, as an output named like blur.spv.h does"),
    CLI_SWITCH("--reflect", cli_plan, options.reflect,
               "beside each output OUT, write its reflection as OUT.json"),
    CLI_THREADS(cli_plan),
};

/* The file that `-o path` names, in the format of `--to` if there is one. */
static cli_target plan_file(const cli_plan *s, const char *path, rf_format format)
{
    char inner[PATH_MAX];
    const char *extension = cli_extension(path);
    bool is_header = strcasecmp(extension, ".h") == 0;
    snprintf(inner, sizeof inner, "%.*s", is_header ? (int)(extension - path) : PATH_MAX - 1, path);
    format = format ? format : cli_format_of_path(inner);
    if (format == RF_FORMAT_PS4_DUMP || (!format && *cli_extension(inner)))
        cli_usage_error(&cli_compile, "'%s' names no format to write; choose one with --to", path);
    return (cli_target){cli_is_standard_stream(path) ? NULL : path,
                        format ? format : RF_FORMAT_SPIRV, s->as_array || is_header,
                        format == RF_FORMAT_GLSL ? cli_stage_of_path(inner) : 0};
}

static void plan_folder(cli_plan *s)
{
    if (s->output_count != 1 || cli_is_standard_stream(s->outputs[0]))
        cli_usage_error(&cli_compile, "several inputs or formats need one folder: -o FOLDER");
    s->folder = s->outputs[0];
    if (cli_format_of_path(s->folder) && !cli_is_folder(s->folder))
        cli_usage_error(&cli_compile, "several inputs or formats need a folder, not '%s'",
                        s->folder);
    if (!s->format_count)
        s->formats[s->format_count++] = RF_FORMAT_SPIRV;
    for (size_t i = 0; i < s->format_count; i++)
        s->targets[s->target_count++] = (cli_target){NULL, s->formats[i], s->as_array};
}

static void plan_targets(cli_plan *s, bool many_inputs)
{
    if (!s->output_count && !s->format_count)
        cli_usage_error(&cli_compile, "name an output with -o, or a format to print with --to");
    if (!s->output_count)
        s->outputs[s->output_count++] = "-";
    const char *first = s->outputs[0];
    if (many_inputs || s->format_count > s->output_count || first[strlen(first) - 1] == '/' ||
        cli_is_folder(first)) {
        plan_folder(s);
        return;
    }
    if (s->format_count && s->format_count != s->output_count)
        cli_usage_error(&cli_compile, "--to must give one format for each -o");
    for (size_t i = 0; i < s->output_count; i++) {
        cli_target t = plan_file(s, s->outputs[i], s->formats[i]);
        if (!t.path && s->options.reflect)
            cli_usage_error(&cli_compile, "--reflect needs an output file; --to json prints");
        if (!t.path && t.format == RF_FORMAT_SPIRV && !t.as_array && isatty(STDOUT_FILENO))
            cli_usage_error(&cli_compile, "SPIR-V is binary; use -o FILE, or --to spvasm");
        s->targets[s->target_count++] = t;
    }
}

static int compare_stems(const void *left, const void *right)
{
    const char *a = ((const cli_input *)left)->name, *b = ((const cli_input *)right)->name;
    int a_length = cli_stem_length(a), b_length = cli_stem_length(b);
    int order = memcmp(a, b, (size_t)(a_length < b_length ? a_length : b_length));
    return order ? order : a_length - b_length;
}

static void mark_clashes(cli_inputs *inputs)
{
    if (inputs->count > 1)
        qsort(inputs->at, inputs->count, sizeof *inputs->at, compare_stems);
    for (size_t i = 1; i < inputs->count; i++) {
        if (compare_stems(&inputs->at[i - 1], &inputs->at[i]) == 0) {
            inputs->at[i].clashes_with = inputs->at[i - 1].path;
            inputs->at[i - 1].clashes_with = inputs->at[i].path;
        }
    }
}

static int compile(int argc, char **argv)
{
    static cli_plan s;
    int count = cli_parse(&cli_compile, argc, argv, &s);
    if (!count)
        cli_usage_error(&cli_compile, "no input");
    bool is_bare_word = !strpbrk(argv[0], "./") && !cli_is_standard_stream(argv[0]);
    if (!s.output_count && !s.format_count && is_bare_word && access(argv[0], F_OK) != 0)
        cli_usage_error(&cli_compile,
                        "'%s' is neither a file nor one of the commands in 'refract help'",
                        argv[0]);
    cli_inputs inputs = cli_find_inputs(argv, count, s.outputs[0]);
    plan_targets(&s, count > 1 || inputs.has_folder);
    mark_clashes(&inputs);
    return cli_work_through(&inputs, s.threads, cli_translate, &s);
}

const cli_command cli_compile = {
    .operands = "IN... -o OUT [FLAGS]",
    .summary =
        "Compiles PS4 shaders (.dump), SPIR-V (.spv, .spvasm) and WGSL to SPIR-V, GLSL, HLSL,\n"
        "MSL, WGSL and reflection. An input is a file, a folder, or - for standard input.\n"
        "'refract help' lists the other commands.",
    .examples = "refract sky_ps.dump -o sky.spv\n"
                "refract blur.wgsl -O -o blur.spv -o blur.metal\n"
                "refract light.spv --to glsl\n"
                "refract shaders -o build/shaders --to spv,hlsl,json\n"
                "refract blur.wgsl -o blur.spv.h\n",
    .groups =
        (const cli_group *const[]){&(const cli_group)CLI_GROUP("Output", output_flags),
                                   &cli_input_flags, &cli_optimizer_flags, &cli_interface_flags,
                                   &cli_validator_flags, &cli_spirv_text_flags, &cli_ps4_flags,
                                   &cli_wgsl_flags, &cli_wgsl_out_flags, &cli_glsl_flags,
                                   &cli_hlsl_flags, &cli_msl_flags, &cli_message_flags, NULL},
    .main = compile,
};
