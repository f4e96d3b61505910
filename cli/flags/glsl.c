/* The flags for GLSL output. */
#include "cli.h"

static const cli_flag glsl_flags[] = {
    CLI_NUMBER("--glsl-version", "N", rf_options, glsl.version,
               "write OpenGL's GLSL of this version, such as 330; without it, Vulkan's 460"),
    CLI_SWITCH("--glsl-es", rf_options, glsl.es, "write GLSL ES: version 100, 300, 310 or 320"),
    CLI_SWITCH("--glsl-vulkan", rf_options, glsl.vulkan,
               "write Vulkan's GLSL although a version is given"),
    CLI_SWITCH("--glsl-name-varyings-by-location", rf_options, glsl.name_varyings_by_location,
               "call each varying location_N, so that stages link by name"),
    CLI_SWITCH("--glsl-push-constants-as-block", rf_options, glsl.push_constants_as_block,
               "for OpenGL, make push constants a uniform block and not a plain uniform"),
};

const cli_group cli_glsl_flags = CLI_GROUP("GLSL output", glsl_flags);
