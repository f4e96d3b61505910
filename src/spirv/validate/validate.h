/* Validates a SPIR-V Shader module. docs/validation.md says what an accepted module guarantees. */
#ifndef RF_SPIRV_VALIDATE_VALIDATE_H
#define RF_SPIRV_VALIDATE_VALIDATE_H

#include "spirv/text/text.h"

typedef struct rf_validator rf_validator;

/* Lowers a needlessly large bound, so that a small module gets small tables. */
void rf_tighten_bound(rf_binary *binary);

/* Each call reports the first fault that it finds, and unwinds. The validator lives in the scratch
 * arena. A message spells ids as `source` does, if there is one. The bound is tightened. */
rf_validator *rf_begin_validation(rf_context *context, rf_binary *binary,
                                  rf_environment environment, const rf_validator_options *options,
                                  const rf_spirv_source *source);

/* Is handed declarations in their order, each as soon as it has kept its own rules. The processor
 * then knows the opcode from the validator's branch, and does not mispredict it again. */
typedef void rf_spirv_follower(void *user, const uint32_t *words);

/* Returns only if the module is valid, with the first instruction that `follow`, which may be null,
 * has not been handed. */
const uint32_t *rf_finish_validation(rf_validator *v, rf_spirv_follower *follow, void *user);

#endif
