/* Stands in for spirv-val. */
#include "cli.h"

static int stand_in(int argc, char **argv)
{
    rf_options options = {0};
    cli_parse(&cli_spirv_val, argc, argv, &options);
    cli_usage_error(&cli_spirv_val, "not supported yet");
}

const cli_command cli_spirv_val = {
    .name = "spirv-val",
    .operands = "[FLAGS] IN",
    .summary = "Stands in for spirv-val.",
    .main = stand_in,
    .stands_in = true,
};
