/* The flags for MSL output. */
#include "cli.h"

#include <string.h>

static const char *set_msl_version(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    const char *text = values[0];
    if (strlen(text) != 3 || text[1] != '.' || strspn(text, "0123456789") != 1 || text[2] < '0' ||
        text[2] > '9')
        return "expected a version such as 2.4";
    ((rf_options *)settings)->msl.version = (uint32_t)(10 * (text[0] - '0') + text[2] - '0');
    return NULL;
}

static const cli_flag msl_flags[] = {
    CLI_CUSTOM("--msl-version", "N.N", set_msl_version,
               "2.0 to 3.2; by default, the lowest that the shader needs"),
    CLI_SWITCH("--msl-ios", rf_options, msl.ios, "for iOS, not macOS"),
    CLI_SWITCH("--msl-argument-buffers", rf_options, msl.argument_buffers,
               "make each descriptor set an argument buffer"),
    CLI_CHOICE("--msl-patch", "triangle|quad", rf_options, msl.patch, RF_MSL_PATCH_TRIANGLE,
               "the kind of patch, if an evaluation shader does not name it"),
    CLI_SWITCH("--msl-framebuffer-fetch", rf_options, msl.framebuffer_fetch,
               "read input attachments from the colour attachments"),
    CLI_SWITCH("--msl-vertex-to-buffer", rf_options, msl.vertex_to_buffer,
               "a vertex shader writes its outputs to a buffer, for tessellation"),
};

const cli_group cli_msl_flags = CLI_GROUP("MSL output", msl_flags);
