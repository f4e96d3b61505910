/* Stands in for tint. */
#include "cli.h"

static int stand_in(int argc, char **argv)
{
    rf_options options = {0};
    cli_parse(&cli_tint, argc, argv, &options);
    cli_usage_error(&cli_tint, "not supported yet");
}

const cli_command cli_tint = {
    .name = "tint",
    .operands = "[FLAGS] IN",
    .summary = "Stands in for tint.",
    .main = stand_in,
    .stands_in = true,
};
