/* Plain `refract`: plans which outputs each input gets, then compiles and writes them. */
#include "batch.h"
#include "c_array.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_TARGETS = 16 };

typedef struct target {
    const char *path; /* Null: standard output, or a file in the output folder. */
    rf_format format;
    bool as_array;
} target;

typedef struct compile_settings {
    rf_options options;
    const char *outputs[MAX_TARGETS];
    rf_format formats[MAX_TARGETS];
    size_t output_count, format_count;
    bool as_array;
    const char *array_name;
    uint32_t threads;

    const char *folder; /* This and the targets are planned from the above. */
    target targets[MAX_TARGETS];
    size_t target_count;
} compile_settings;

static const char *add_output(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    compile_settings *s = settings;
    if (!*values[0])
        return "the name is empty";
    if (s->output_count == MAX_TARGETS)
        return "too many outputs";
    s->outputs[s->output_count++] = values[0];
    return NULL;
}

static const char *add_formats(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    compile_settings *s = settings;
    for (const char *at = values[0];; at++) {
        char word[16];
        size_t length = strcspn(at, ",");
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        rf_format format = cli_format_named(word);
        if (!format || format == RF_FORMAT_PS4_DUMP)
            return "Refract writes spv, spvasm, wgsl, glsl, hlsl, metal and json";
        if (s->format_count == MAX_TARGETS)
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
    compile_settings *s = settings;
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
    CLI_SWITCH("--reflect", compile_settings, options.reflect,
               "beside each output OUT, write its reflection as OUT.json"),
    CLI_THREADS(compile_settings),
};

/* The file that `-o path` names, in the format of `--to` if there is one. */
static target plan_file(const compile_settings *s, const char *path, rf_format format)
{
    char inner[PATH_MAX];
    const char *extension = cli_extension(path);
    bool is_header = strcasecmp(extension, ".h") == 0;
    snprintf(inner, sizeof inner, "%.*s", is_header ? (int)(extension - path) : PATH_MAX - 1, path);
    format = format ? format : cli_format_of_path(inner);
    if (format == RF_FORMAT_PS4_DUMP || (!format && *cli_extension(inner)))
        cli_usage_error(&cli_compile, "'%s' names no format to write; choose one with --to", path);
    return (target){cli_is_standard_stream(path) ? NULL : path, format ? format : RF_FORMAT_SPIRV,
                    s->as_array || is_header};
}

static void plan_folder(compile_settings *s)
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
        s->targets[s->target_count++] = (target){NULL, s->formats[i], s->as_array};
}

static void plan_targets(compile_settings *s, bool many_inputs)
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
        target t = plan_file(s, s->outputs[i], s->formats[i]);
        if (!t.path && s->options.reflect)
            cli_usage_error(&cli_compile, "--reflect needs an output file; --to json prints");
        if (!t.path && t.format == RF_FORMAT_SPIRV && !t.as_array && isatty(STDOUT_FILENO))
            cli_usage_error(&cli_compile, "SPIR-V is binary; use -o FILE, or --to spvasm");
        s->targets[s->target_count++] = t;
    }
}

static int stem_length(const char *name)
{
    return (int)(cli_extension(name) - name);
}

static int compare_stems(const void *left, const void *right)
{
    const char *a = ((const cli_input *)left)->name, *b = ((const cli_input *)right)->name;
    int a_length = stem_length(a), b_length = stem_length(b);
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

static void make_folders_above(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777); /* What fails here is reported when the file is written. */
        *slash = '/';
    }
}

static bool name_output_in_folder(const char *folder, const cli_input *input, target t, char *path)
{
    if (snprintf(path, PATH_MAX, "%s%s%.*s.%s%s", folder,
                 folder[strlen(folder) - 1] == '/' ? "" : "/", stem_length(input->name),
                 input->name, cli_format_word(t.format), t.as_array ? ".h" : "") >= PATH_MAX)
        cli_error(input->path, "its output cannot be named: %s", strerror(ENAMETOOLONG));
    else if (input->clashes_with)
        cli_error(input->path, "its output %s would also be that of %s", path, input->clashes_with);
    else if (cli_is_same_file(path, input->path))
        cli_error(input->path, "its output would replace it; choose another folder");
    else
        return true;
    return false;
}

/* Between SPIR-V's two forms the module is converted exactly, unless a flag asks for a change. */
static cli_call *choose_call(const rf_options *options)
{
    if (cli_asks_for_change(options))
        return rf_compile;
    if (options->from == RF_FORMAT_SPIRV && options->to == RF_FORMAT_SPIRV_TEXT)
        return rf_disassemble;
    bool assembles = options->from == RF_FORMAT_SPIRV_TEXT && options->to == RF_FORMAT_SPIRV;
    return assembles ? rf_assemble : rf_compile;
}

static bool write_reflection_beside(const char *output, const rf_reflection *reflection)
{
    char path[PATH_MAX + sizeof ".json"]; /* A longer one has failed as the output's. */
    snprintf(path, sizeof path, "%s.json", output);
    return cli_write(path, reflection->json, strlen(reflection->json));
}

static bool write_target(const compile_settings *s, target t, const rf_output *out)
{
    if (!t.as_array)
        return cli_write(t.path, out->data, out->size);
    if (s->array_name)
        return cli_write_c_array(t.path, s->array_name, (int)strlen(s->array_name), t.format, out);
    const char *name = t.path ? cli_base_name(t.path) : "shader";
    return cli_write_c_array(t.path, name, stem_length(name), t.format, out);
}

/* One input on its way to all its targets. */
typedef struct translation {
    rf_compiler *compiler;
    rf_options options;
    cli_file file;
    bool is_shared;    /* Among several targets. */
    rf_shader *shader; /* If so, the input as it was read for the first. */
    bool is_refused;   /* No further target can do better. */
} translation;

static bool translate(translation *t, rf_format format, rf_output *out)
{
    t->options.to = format;
    cli_call *call = choose_call(&t->options);
    if (call != rf_compile || !t->is_shared) {
        t->is_refused = !cli_call_on(t->compiler, call, &t->file, &t->options, out);
        return !t->is_refused;
    }
    if (!t->shader) {
        rf_shader_create(t->compiler, t->file.data, t->file.size, &t->options, &t->shader, out);
        cli_report(&t->file, out);
    }
    t->is_refused = !t->shader;
    if (t->is_refused)
        return false;
    rf_status status = rf_compile_shader(t->compiler, t->shader, &t->options, out);
    cli_report(&t->file, out);
    return status == RF_OK;
}

static bool compile_input(rf_compiler *compiler, const cli_input *input, const void *settings)
{
    const compile_settings *s = settings;
    translation t = {compiler, .is_shared = s->target_count > 1};
    memcpy(&t.options, &s->options, sizeof t.options);
    if (!cli_read_shader(input->path, &t.file, &t.options.from))
        return false;
    size_t written = 0;
    for (size_t i = 0; i < s->target_count && !t.is_refused; i++) {
        target to = s->targets[i];
        char path[PATH_MAX];
        rf_output out;
        if ((s->folder && !name_output_in_folder(s->folder, input, to, path)) ||
            !translate(&t, to.format, &out))
            continue;
        if (s->folder) {
            make_folders_above(path);
            to.path = path;
        }
        written += write_target(s, to, &out) &&
                   (!s->options.reflect || write_reflection_beside(to.path, out.reflection));
    }
    rf_shader_destroy(t.shader);
    cli_release(&t.file);
    return written == s->target_count;
}

static int compile(int argc, char **argv)
{
    static compile_settings s;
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
    return cli_work_through(&inputs, s.threads, compile_input, &s);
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
