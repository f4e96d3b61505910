/* The flags for WGSL output. */
#include "cli.h"

const cli_group cli_wgsl_out_flags = {"WGSL output", NULL, 0};
