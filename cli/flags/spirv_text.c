/* The flags for SPIR-V text. */
#include "cli.h"

const cli_group cli_spirv_text_flags = {"SPIR-V text", NULL, 0};
