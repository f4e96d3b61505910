/* Options for MSL output. docs/msl.md says what the host must bind. */
typedef enum rf_msl_patch {
    RF_MSL_PATCH_DECLARED,
    RF_MSL_PATCH_TRIANGLE,
    RF_MSL_PATCH_QUAD
} rf_msl_patch;

typedef struct rf_msl_options {
    /* 20 to 32, for MSL 2.0 to 3.2. Zero: the lowest that the shader needs. The output's first
     * line names it. */
    uint32_t version;
    bool ios;               /* Otherwise macOS. Some features came to the two in other versions. */
    bool argument_buffers;  /* For every set. Otherwise only for a set that does not fit. */
    bool framebuffer_fetch; /* Input attachment N is colour attachment N, and not a texture. */
    bool vertex_to_buffer;  /* A vertex shader feeds tessellation, and not the rasteriser. */
    rf_msl_patch patch; /* For an evaluation shader that leaves the kind to the control shader. */
} rf_msl_options;

/* What the host gives to each stage of a tessellated draw. Strides count 16-byte slots. */
typedef struct rf_msl_tessellation_layout {
    uint32_t vertex_count;   /* In one instance. */
    uint32_t vertex_stride;  /* 7 + the highest location that the vertex stage writes. */
    uint32_t patch_vertices; /* Vertices that go into a patch. */
    uint32_t point_count;    /* Control points that come out of it. */
    uint32_t point_stride;   /* The same for a control point. */
    uint32_t patch_stride;   /* The same for a patch. */
    uint32_t is_triangle;    /* Otherwise a quad. */
} rf_msl_tessellation_layout;
