/* The flags for HLSL output. */
#include "cli.h"

const cli_group cli_hlsl_flags = {"HLSL output", NULL, 0};
