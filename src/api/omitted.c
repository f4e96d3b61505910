/* Stands in for the readers and writers that a build leaves out with RF_WITHOUT_ macros. */
#include "api/call.h"

#define REFUSE_OMITTED(call, part)                                                                 \
    rf_fail((call)->context, RF_UNSUPPORTED, RF_NO_OFFSET, "this build of Refract has no " part)

#define OMITTED_READER(name, part)                                                                 \
    rf_module *name(rf_call *call)                                                                 \
    {                                                                                              \
        REFUSE_OMITTED(call, part);                                                                \
    }

#define OMITTED_WRITER(name, part)                                                                 \
    void name(rf_call *call, rf_module *module)                                                    \
    {                                                                                              \
        (void)module;                                                                              \
        REFUSE_OMITTED(call, part);                                                                \
    }

#ifdef RF_WITHOUT_PS4
OMITTED_READER(rf_call_read_ps4, "PS4 reader")

void rf_call_disassemble_ps4(rf_call *call)
{
    REFUSE_OMITTED(call, "PS4 reader");
}

void rf_call_finish_ps4(rf_call *call, rf_module *module)
{
    (void)call, (void)module;
}

bool rf_is_ps4_input(const void *input, size_t size)
{
    (void)input, (void)size;
    return false;
}
#endif

#ifdef RF_WITHOUT_WGSL_READER
OMITTED_READER(rf_call_read_wgsl, "WGSL reader")
#endif

#ifdef RF_WITHOUT_GLSL
OMITTED_WRITER(rf_call_write_glsl, "GLSL writer")
#endif

#ifdef RF_WITHOUT_HLSL
OMITTED_WRITER(rf_call_write_hlsl, "HLSL writer")
#endif

#ifdef RF_WITHOUT_MSL
OMITTED_WRITER(rf_call_write_msl, "MSL writer")
#endif

#ifdef RF_WITHOUT_WGSL_WRITER
OMITTED_WRITER(rf_call_write_wgsl, "WGSL writer")
#endif
