/* Options for HLSL output. docs/hlsl.md says what the host must bind. */

typedef struct rf_hlsl_semantic {
    uint32_t location;
    const char *semantic; /* Such as "POSITION" or "COLOR1". */
} rf_hlsl_semantic;

typedef enum rf_hlsl_domain {
    RF_HLSL_DOMAIN_OF_SHADER,
    RF_HLSL_TRIANGLES,
    RF_HLSL_QUADS,
    RF_HLSL_ISOLINES
} rf_hlsl_domain;

typedef enum rf_hlsl_spacing {
    RF_HLSL_SPACING_OF_SHADER,
    RF_HLSL_EQUAL,
    RF_HLSL_FRACTIONAL_EVEN,
    RF_HLSL_FRACTIONAL_ODD
} rf_hlsl_spacing;

typedef enum rf_hlsl_topology {
    RF_HLSL_TOPOLOGY_OF_SHADER,
    RF_HLSL_CLOCKWISE,
    RF_HLSL_COUNTERCLOCKWISE,
    RF_HLSL_POINTS
} rf_hlsl_topology;

typedef struct rf_hlsl_options {
    /* 50, 51, or 60 to 68. Zero: 6.0, or the lowest above it that the shader needs. The output's
     * first line names the profile. */
    uint32_t shader_model;
    /* Adds the draw's first vertex and instance, from a constant buffer, to SV_VertexID and
     * SV_InstanceID. A shader that reads BaseVertex or BaseInstance always does. */
    bool add_base_indices;
    /* Varyings keep their sizes, and unused locations take no register. Stages then link only if
     * they declare the same varyings. */
    bool pack_varyings;
    bool read_only_as_uav;             /* A read-only storage buffer is in `u`, and not in `t`. */
    const rf_hlsl_semantic *semantics; /* For vertex attributes, in place of TEXCOORDn. */
    size_t semantic_count;

    /* Direct3D wants these in the hull shader, while SPIR-V may have them in either stage. */
    rf_hlsl_domain domain;
    rf_hlsl_spacing spacing;
    rf_hlsl_topology topology;
    /* The control points that come into a hull or domain shader. Zero: as many as the shader's
     * OutputVertices, or else as its domain has corners. */
    uint32_t patch_vertices;
} rf_hlsl_options;
