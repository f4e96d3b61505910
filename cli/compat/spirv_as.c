/* Stands in for spirv-as. */
#include "cli.h"

static int stand_in(int argc, char **argv)
{
    rf_options options = {0};
    cli_parse(&cli_spirv_as, argc, argv, &options);
    cli_usage_error(&cli_spirv_as, "not supported yet");
}

const cli_command cli_spirv_as = {
    .name = "spirv-as",
    .operands = "[FLAGS] IN",
    .summary = "Stands in for spirv-as.",
    .main = stand_in,
    .stands_in = true,
};
