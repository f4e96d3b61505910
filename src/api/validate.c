#include "api/call.h"

void rf_call_validate(rf_call *call, rf_binary binary)
{
    (void)binary;
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this format is not supported yet");
}
