/* Stands in for spirv-as. */
#include "cli.h"

typedef struct as_settings {
    rf_options options;
    const char *output;
    const cli_target_env *target;
} as_settings;

static const cli_flag as_flags[] = {
    CLI_TEXT("-o", "FILE", as_settings, output, "write here, not to out.spv; - is standard output"),
    CLI_SWITCH("--preserve-numeric-ids", rf_options, spirv_text.keep_numeric_ids,
               "%7 is id 7; named ids fill the gaps"),
    CLI_TARGET_ENV(as_settings, target),
};

static const cli_group as_group = CLI_GROUP("Flags", as_flags);

static int stand_in(int argc, char **argv)
{
    as_settings settings = {.options.spirv_text.default_version = 0x10600, .output = "out.spv"};
    int inputs = cli_parse(&cli_spirv_as, argc, argv, &settings);
    if (inputs > 1)
        cli_usage_error(&cli_spirv_as, "name at most one input");
    if (settings.target)
        settings.options.spirv_text.version = settings.target->spirv_version;
    return cli_convert(rf_assemble, inputs ? argv[0] : NULL, settings.output, &settings.options);
}

const cli_command cli_spirv_as = {
    .name = "spirv-as",
    .operands = "[FLAGS] [IN]",
    .summary = "Assembles SPIR-V text, with the flags of spirv-as.",
    .examples = "refract spirv-as --target-env vulkan1.3 shader.spvasm -o shader.spv\n",
    .groups = (const cli_group *const[]){&as_group, NULL},
    .main = stand_in,
    .stands_in = true,
};
