/* The flags for WGSL input. */
#include "cli.h"

static const cli_flag wgsl_flags[] = {
    CLI_SWITCH("--wgsl-unchecked-bounds", rf_options, wgsl.unchecked_bounds,
               "do not clamp indices, texel coordinates, levels and bit fields"),
    CLI_SWITCH("--wgsl-unchecked-division", rf_options, wgsl.unchecked_division,
               "leave integer division by zero undefined"),
    CLI_SWITCH("--wgsl-unchecked-shifts", rf_options, wgsl.unchecked_shifts,
               "leave shifts by 32 or more undefined"),
    CLI_SWITCH("--wgsl-unchecked-conversions", rf_options, wgsl.unchecked_conversions,
               "do not saturate conversions from float to integer"),
    CLI_SWITCH("--wgsl-uninitialized-variables", rf_options, wgsl.uninitialized_variables,
               "do not zero function and private variables"),
    CLI_SWITCH("--wgsl-uninitialized-workgroup", rf_options, wgsl.uninitialized_workgroup,
               "do not zero workgroup memory"),
    CLI_SWITCH("--wgsl-unbounded-loops", rf_options, wgsl.unbounded_loops,
               "do not bound loops that may never end"),
    CLI_SWITCH("--wgsl-discard-kills", rf_options, wgsl.discard_kills,
               "discard ends the invocation, and does not demote it"),
    CLI_SWITCH("--wgsl-point-size", rf_options, wgsl.point_size,
               "vertex shaders write a point size of 1"),
    CLI_SWITCH("--wgsl-unset-overrides", rf_options, wgsl.unset_overrides,
               "allow overrides with no default, to be specialised later"),
};

const cli_group cli_wgsl_flags = CLI_GROUP("WGSL input", wgsl_flags);
