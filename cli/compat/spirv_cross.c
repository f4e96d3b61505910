/* Stands in for spirv-cross. */
#include "cli.h"

static int stand_in(int argc, char **argv)
{
    rf_options options = {0};
    cli_parse(&cli_spirv_cross, argc, argv, &options);
    cli_usage_error(&cli_spirv_cross, "not supported yet");
}

const cli_command cli_spirv_cross = {
    .name = "spirv-cross",
    .operands = "[FLAGS] IN",
    .summary = "Stands in for spirv-cross.",
    .main = stand_in,
    .stands_in = true,
};
