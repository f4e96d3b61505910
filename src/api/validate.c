/* Wires in the SPIR-V validator. */
#include "spirv/validate/validate.h"
#include "api/call.h"

void rf_call_validate(rf_call *call, rf_binary binary)
{
    rf_spirv_source source = {call->input, call->size, call->options->spirv_text.keep_numeric_ids};
    rf_validate_binary(call->context, binary, call->options->environment, &call->options->validator,
                       call->assembled ? &source : NULL);
}
