/* The flags for MSL output. */
#include "cli.h"

const cli_group cli_msl_flags = {"MSL output", NULL, 0};
