typedef struct rf_ps4_register {
    uint32_t number; /* Its address in words, as in a dump. */
    uint32_t value;
} rf_ps4_register;

/* How PS4 shaders are translated. docs/ps4.md explains the choices. */
typedef struct rf_ps4_options {
    /* Resources. */
    bool no_vertex_attributes; /* Vertex loads stay buffer reads. */
    bool texel_buffers;        /* The host converts formatted accesses, where the layout allows. */
    bool half_outputs;         /* Exports of halves become 16-bit outputs. */
    bool no_push_constants;
    bool no_uniform_buffers;
    /* Adds the OpSourceExtension strings by which fpPS4 binds resources, and refuses a resource
     * that they cannot describe. */
    bool binding_strings;
    uint32_t push_constant_offset; /* Where this stage's push constants start. */
    uint32_t push_constant_size;   /* The room for them, from that offset on. Zero: 128 bytes. */
    uint32_t uniform_buffer_size;  /* Larger blocks become storage buffers. Zero: 65535 bytes. */
    /* The host's least offset alignments. A buffer is bound at the multiple below its address, and
     * the shader adds the rest. Zero: any address can be bound. */
    uint32_t storage_alignment, uniform_alignment;
    uint32_t scratch_size; /* Bytes for each lane, if scratch is indexed at run time. Zero: 1024. */

    /* No float operation is fused or simplified, and denormals follow the shader's mode, for which
     * the host needs float controls. */
    bool exact_floats;

    /* What a file lacks: docs/ps4-emulators.md. These registers replace its own. */
    const rf_ps4_register *registers;
    size_t register_count;
    /* A descriptor that cannot be read is taken for a 2D image of floats, a buffer of vec4 or a
     * plain sampler. Otherwise a shader whose code depends on it is refused. */
    bool assume_descriptors;

    /* The host. */
    /* A promise that compute shaders run in full subgroups of this size, a power of two up to 64.
     * It makes those that observe other lanes faster. Zero: no promise. */
    uint32_t subgroup_size;
    bool no_demote; /* The host lacks SPV_EXT_demote_to_helper_invocation. */
} rf_ps4_options;

typedef struct rf_ps4_result rf_ps4_result;
