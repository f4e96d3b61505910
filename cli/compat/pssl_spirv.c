/* Stands in for pssl-spirv. */
#include "cli.h"

static int stand_in(int argc, char **argv)
{
    rf_options options = {0};
    cli_parse(&cli_pssl_spirv, argc, argv, &options);
    cli_usage_error(&cli_pssl_spirv, "not supported yet");
}

const cli_command cli_pssl_spirv = {
    .name = "pssl-spirv",
    .operands = "[FLAGS] IN",
    .summary = "Stands in for pssl-spirv.",
    .main = stand_in,
    .stands_in = true,
};
