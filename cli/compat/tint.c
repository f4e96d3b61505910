/* Stands in for tint. */
#include "cli.h"

#include <ctype.h>
#include <string.h>

#define TINT_FORMATS "spirv|spvasm|wgsl|msl|hlsl|glsl|none"

typedef struct tint_settings {
    rf_options options;
    const char *output;
    int format, input_format; /* One more than the place among the choices. */
    bool parse_only;
} tint_settings;

/* Tint reads every value as a float, so 4.0 will do for an integer. */
static void drop_zero_fraction(char *pair)
{
    char *point = strrchr(pair, '.');
    if (point && point > pair && isdigit((unsigned char)point[-1]) &&
        !point[1 + strspn(point + 1, "0")])
        *point = '\0';
}

/* "NAME=VALUE,NAME=VALUE". */
static const char *set_overrides(const cli_flag *flag, void *settings, char *const *values)
{
    size_t size = strlen(values[0]) + 1;
    for (char *pair = memcpy(cli_allocate(size), values[0], size), *next; pair; pair = next) {
        next = strchr(pair, ',');
        if (next)
            *next++ = '\0';
        drop_zero_fraction(pair);
        const char *error = cli_set_shader_constant(flag, settings, &pair);
        if (error)
            return error;
    }
    return NULL;
}

static const char *set_unchecked(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    (void)values;
    rf_wgsl_options *wgsl = &((rf_options *)settings)->wgsl;
    wgsl->unchecked_bounds = wgsl->unbounded_loops = true;
    return NULL;
}

static const cli_flag tint_flags[] = {
    CLI_CHOICE("-f, --format", TINT_FORMATS, tint_settings, format, 1,
               "the output; without it, by the output's extension, or else spvasm"),
    CLI_CHOICE("-if, --input-format", "wgsl|spirv|spvasm", tint_settings, input_format, 1,
               "the input; without it, by its name and content"),
    CLI_TEXT("-o, --output-name", "FILE", tint_settings, output, "without it, standard output"),
    CLI_TEXT("-ep, --ep, --entry-point", "NAME", rf_options, entry_point,
             "write only this entry point"),
    CLI_CUSTOM("--overrides", "NAME=VALUE,...", set_overrides, "fix overrides, by name or id"),
    CLI_SWITCH("--parse-only", tint_settings, parse_only, "stop after checking the input"),
    CLI_CUSTOM("--disable-robustness", NULL, set_unchecked, "add no bounds to accesses or loops"),
    CLI_SWITCH("--disable-workgroup-init", rf_options, wgsl.uninitialized_workgroup,
               "do not zero workgroup memory"),
    CLI_ALWAYS("--allow-non-uniform-derivatives", "turn that diagnostic off where SPIR-V needs it"),
    CLI_REFUSE("--validate", NULL),
    CLI_REFUSE("--rename-all", NULL),
    CLI_REFUSE("--dump-ir", NULL),
    CLI_REFUSE("--dump-inspector-bindings", NULL),
    CLI_REFUSE("--print-hash", NULL),
    CLI_REFUSE("--dxc", "PATH"),
    CLI_REFUSE("--fxc", "PATH"),
    CLI_REFUSE("--xcrun", "PATH"),
};

/* RF_FORMAT_AUTO for `none`. */
static rf_format tint_output_format(const tint_settings *s)
{
    static const rf_format formats[] = {RF_FORMAT_SPIRV, RF_FORMAT_SPIRV_TEXT, RF_FORMAT_WGSL,
                                        RF_FORMAT_MSL,   RF_FORMAT_HLSL,       RF_FORMAT_GLSL,
                                        RF_FORMAT_AUTO};
    if (s->format)
        return formats[s->format - 1];
    rf_format named = s->output ? cli_format_of_path(s->output) : RF_FORMAT_AUTO;
    return named && named <= RF_FORMAT_MSL ? named : RF_FORMAT_SPIRV_TEXT;
}

static int stand_in(int argc, char **argv)
{
    static const rf_format inputs[] = {RF_FORMAT_AUTO, RF_FORMAT_WGSL, RF_FORMAT_SPIRV,
                                       RF_FORMAT_SPIRV_TEXT};
    tint_settings s = {0};
    int count = cli_parse(&cli_tint, argc, argv, &s);
    if (count != 1)
        cli_usage_error(&cli_tint, count ? "more than one input" : "no input");
    rf_format named = cli_format_of_path(argv[0]);
    s.options.from = s.input_format || !cli_is_input_format(named) ? inputs[s.input_format] : named;
    s.options.to = tint_output_format(&s);
    if (s.options.to == RF_FORMAT_GLSL)
        s.options.glsl = (rf_glsl_options){.version = 310, .es = true};
    if (s.parse_only || !s.options.to)
        return cli_convert(rf_validate, argv[0], NULL, &s.options);
    return cli_convert(rf_compile, argv[0], s.output, &s.options);
}

const cli_command cli_tint = {
    .name = "tint",
    .operands = "[FLAGS] IN",
    .summary = "Translates WGSL or SPIR-V, as tint does.",
    .examples = "refract tint shader.wgsl --format msl --ep blur --overrides radius=4\n"
                "refract tint shader.spv -o shader.wgsl\n",
    .groups = (const cli_group *const[]){&(const cli_group)CLI_GROUP("Flags", tint_flags), NULL},
    .main = stand_in,
    .stands_in = true,
};
