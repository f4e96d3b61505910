/* One input through the whole library, with its promises checked. */
#include "exercise.h"

#include <string.h>

static const struct route {
    rf_format to;
    rf_optimize_level optimize;
} routes[] = {
    {RF_FORMAT_SPIRV, RF_OPTIMIZE_NONE},       {RF_FORMAT_SPIRV, RF_OPTIMIZE_SIZE},
    {RF_FORMAT_SPIRV_TEXT, RF_OPTIMIZE_SPEED}, {RF_FORMAT_GLSL, RF_OPTIMIZE_DEFAULT},
    {RF_FORMAT_HLSL, RF_OPTIMIZE_SPEED},       {RF_FORMAT_MSL, RF_OPTIMIZE_NONE},
    {RF_FORMAT_WGSL, RF_OPTIMIZE_DEFAULT},     {RF_FORMAT_REFLECTION, RF_OPTIMIZE_DEFAULT},
};

static const char *broken_promise(rf_status status, const rf_output *out, size_t input_size)
{
    if (status == RF_INTERNAL_ERROR)
        return out->diagnostics[0].message;
    bool has_error = false;
    for (size_t i = 0; i < out->diagnostic_count; i++) {
        const rf_diagnostic *d = &out->diagnostics[i];
        has_error |= d->severity == RF_ERROR;
        if (!strlen(d->message) || (d->offset != RF_NO_OFFSET && d->offset > input_size))
            return "a diagnostic is empty, or lies outside the input";
    }
    return has_error == (status != RF_OK) ? NULL : "the status and the diagnostics disagree";
}

const char *exercise(rf_compiler *compiler, rf_format from, const void *input, size_t size)
{
    rf_options options = {.from = from};
    rf_output out;
    rf_detect_format(input, size);
    const char *fault = NULL;
    if (from == RF_FORMAT_SPIRV || from == RF_FORMAT_PS4_DUMP)
        fault = broken_promise(rf_disassemble(compiler, input, size, &options, &out), &out, size);
    if (fault)
        return fault;

    rf_status verdict = rf_validate(compiler, input, size, &options, &out);
    fault = broken_promise(verdict, &out, size);
    for (size_t i = 0; i < sizeof routes / sizeof *routes && !fault && verdict == RF_OK; i++) {
        options.to = routes[i].to;
        options.optimize = routes[i].optimize;
        fault = broken_promise(rf_compile(compiler, input, size, &options, &out), &out, size);
    }
    return fault;
}
