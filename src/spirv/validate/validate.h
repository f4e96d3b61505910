/* Validates a SPIR-V Shader module. docs/validation.md says what an accepted module guarantees. */
#ifndef RF_SPIRV_VALIDATE_VALIDATE_H
#define RF_SPIRV_VALIDATE_VALIDATE_H

#include "spirv/text/text.h"

/* Returns only if the module is valid; otherwise reports the first fault and unwinds. It works in
 * the scratch arena, and leaves that as it found it. A message spells ids as `source` does, if
 * there is one. */
void rf_validate_binary(rf_context *context, rf_binary binary, rf_environment environment,
                        const rf_validator_options *options, const rf_spirv_source *source);

#endif
