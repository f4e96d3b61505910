/* Stands in for spirv-opt. */
#include "cli.h"

static int stand_in(int argc, char **argv)
{
    rf_options options = {0};
    cli_parse(&cli_spirv_opt, argc, argv, &options);
    cli_usage_error(&cli_spirv_opt, "not supported yet");
}

const cli_command cli_spirv_opt = {
    .name = "spirv-opt",
    .operands = "[FLAGS] IN",
    .summary = "Stands in for spirv-opt.",
    .main = stand_in,
    .stands_in = true,
};
