#include "api/call.h"

rf_module *rf_call_read_ps4(rf_call *call)
{
    rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this format is not supported yet");
}
