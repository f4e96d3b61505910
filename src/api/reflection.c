#include "api/call.h"

void rf_call_reflect(rf_call *call, rf_module *module)
{
    (void)module;
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this format is not supported yet");
}

void rf_call_adapt_interface(rf_call *call, rf_module *module)
{
    (void)call;
    (void)module;
}
