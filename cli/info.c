/* `refract info`: a shader's interface, for a person. */
#include "cli.h"

static int info(int argc, char **argv)
{
    rf_options options = {.to = RF_FORMAT_REFLECTION};
    if (cli_parse(&cli_info, argc, argv, &options) != 1)
        cli_usage_error(&cli_info, "expected one input");
    return cli_convert(rf_compile, argv[0], NULL, &options);
}

const cli_command cli_info = {
    .name = "info",
    .operands = "IN [FLAGS]",
    .summary = "Prints a shader's stage, bindings, inputs and outputs.",
    .examples = "refract info sky_ps.dump\nrefract info blur.wgsl --entry horizontal\n",
    .groups = (const cli_group *const[]){&cli_input_flags, &cli_validator_flags, &cli_ps4_flags,
                                         &cli_message_flags, NULL},
    .main = info,
};
