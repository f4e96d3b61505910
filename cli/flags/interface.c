/* The flags for Bindings and clip space. */
#include "cli.h"

const cli_group cli_interface_flags = {"Bindings and clip space", NULL, 0};
