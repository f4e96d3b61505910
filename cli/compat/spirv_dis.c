/* Stands in for spirv-dis. */
#include "cli.h"

static int stand_in(int argc, char **argv)
{
    rf_options options = {0};
    cli_parse(&cli_spirv_dis, argc, argv, &options);
    cli_usage_error(&cli_spirv_dis, "not supported yet");
}

const cli_command cli_spirv_dis = {
    .name = "spirv-dis",
    .operands = "[FLAGS] IN",
    .summary = "Stands in for spirv-dis.",
    .main = stand_in,
    .stands_in = true,
};
