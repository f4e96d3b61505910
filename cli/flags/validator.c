/* The flags for SPIR-V validation. */
#include "cli.h"

const cli_group cli_validator_flags = {"SPIR-V validation", NULL, 0};
