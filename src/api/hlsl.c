#include "api/call.h"

void rf_call_write_hlsl(rf_call *call, rf_module *module)
{
    (void)module;
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this format is not supported yet");
}
