/* The flags for PS4 input. */
#include "cli.h"

const cli_group cli_ps4_flags = {"PS4 input", NULL, 0};
