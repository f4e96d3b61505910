/* The flags for GLSL output. */
#include "cli.h"

const cli_group cli_glsl_flags = {"GLSL output", NULL, 0};
