/* The flags for HLSL output. */
#include "cli.h"

const char *cli_set_hlsl_semantic(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    rf_hlsl_options *hlsl = &((rf_options *)settings)->hlsl;
    const char *rest = values[0];
    uint32_t location;
    if (!cli_scan_number(&rest, &location) || *rest)
        return "the location must be a number";
    rf_hlsl_semantic *all = cli_grow(hlsl->semantics, hlsl->semantic_count, sizeof *all);
    all[hlsl->semantic_count++] = (rf_hlsl_semantic){location, values[1]};
    hlsl->semantics = all;
    return NULL;
}

static const cli_flag hlsl_rows[] = {
    CLI_NUMBER("--hlsl-model", "N", rf_options, hlsl.shader_model,
               "shader model 50, 51 or 60 to 68; by default 60, or what the shader needs"),
    CLI_SWITCH("--hlsl-base-indices", rf_options, hlsl.add_base_indices,
               "add the first vertex and instance from a constant buffer"),
    CLI_SWITCH("--hlsl-pack-varyings", rf_options, hlsl.pack_varyings,
               "do not give each location a whole register"),
    CLI_SWITCH("--hlsl-read-only-as-uav", rf_options, hlsl.read_only_as_uav,
               "put read-only storage buffers in u registers"),
    CLI_CUSTOM("--hlsl-semantic", "LOCATION NAME", cli_set_hlsl_semantic,
               "the semantic of a vertex attribute"),
    CLI_CHOICE("--hlsl-domain", "triangles|quads|isolines", rf_options, hlsl.domain,
               RF_HLSL_TRIANGLES, "what a hull shader tessellates"),
    CLI_CHOICE("--hlsl-spacing", "equal|even|odd", rf_options, hlsl.spacing, RF_HLSL_EQUAL,
               "how a hull shader divides edges"),
    CLI_CHOICE("--hlsl-topology", "cw|ccw|points", rf_options, hlsl.topology, RF_HLSL_CLOCKWISE,
               "what a hull shader's tessellator gives"),
    CLI_NUMBER("--hlsl-patch-vertices", "N", rf_options, hlsl.patch_vertices,
               "the control points that come into a hull or domain shader"),
};

const cli_group cli_hlsl_flags = CLI_GROUP("HLSL output", hlsl_rows);
