/* The flags for WGSL input. */
#include "cli.h"

const cli_group cli_wgsl_flags = {"WGSL input", NULL, 0};
