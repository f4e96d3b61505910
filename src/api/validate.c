/* Wires in the SPIR-V validator, alone or with the reader. */
#include "spirv/validate/validate.h"
#include "api/call.h"
#include "spirv/read/read.h"

static rf_validator *begin_validation(const rf_call *call, rf_binary *binary,
                                      const rf_validator_options *rules)
{
    rf_spirv_source *source = NULL;
    if (call->assembled) {
        source = RF_NEW_RAW(&call->context->scratch, rf_spirv_source, 1);
        *source =
            (rf_spirv_source){call->input, call->size, call->options->spirv_text.keep_numeric_ids};
    }
    return rf_begin_validation(call->context, binary, call->options->environment, rules, source);
}

void rf_call_validate(rf_call *call, rf_binary binary)
{
    rf_arena_mark mark = rf_mark(&call->context->scratch);
    rf_finish_validation(begin_validation(call, &binary, &call->options->validator), NULL, NULL);
    rf_rewind(&call->context->scratch, mark);
}

rf_module *rf_call_read_spirv(rf_call *call, rf_binary binary, bool folds)
{
    rf_arena_mark mark = rf_mark(&call->context->scratch);
    rf_validator_options rules = call->options->validator;
    rules.before_hlsl_legalization |= call->options->optimizer.legalize;
    rf_validator *validator = NULL;
    if (call->options->trusted)
        rf_tighten_bound(&binary);
    else
        validator = begin_validation(call, &binary, &rules);
    rf_module *m = rf_read_spirv(call->context, binary, validator, folds);
    rf_rewind(&call->context->scratch, mark);
    return m;
}
