/* The flags for WGSL output. */
#include "cli.h"

static const char *place_push_constants(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    rf_wgsl_out_options *options = &((rf_options *)settings)->wgsl_out;
    const char *at = values[0];
    options->places_push_constants = true;
    bool is_pair = cli_scan_number(&at, &options->push_group) && *at++ == ':' &&
                   cli_scan_number(&at, &options->push_binding) && !*at;
    return is_pair ? NULL : "expected GROUP:BINDING";
}

static const cli_flag wgsl_out_flags[] = {
    CLI_NUMBER("--wgsl-sampler-offset", "N", rf_options, wgsl_out.sampler_offset,
               "a split sampler's binding is its texture's plus this; without it, 500"),
    CLI_CUSTOM("--wgsl-push-constants", "GROUP:BINDING", place_push_constants,
               "where push constants go, as a uniform buffer; without it, 0:499"),
    CLI_SWITCH("--wgsl-immediates", rf_options, wgsl_out.immediates,
               "write push constants as var<immediate>"),
    CLI_SWITCH("--wgsl-ignore-point-size", rf_options, wgsl_out.ignore_point_size,
               "drop a point size other than 1, which WebGPU lacks"),
};

const cli_group cli_wgsl_out_flags = CLI_GROUP("WGSL output", wgsl_out_flags);
