/* What WGSL guarantees and other languages leave undefined. Each switch gives up one guarantee,
 * and so is only for shaders that are trusted not to need it. */
typedef struct rf_wgsl_options {
    bool unchecked_bounds;        /* Indices, texel coordinates, levels and bit fields. */
    bool unchecked_division;      /* By zero, and of the least integer by -1. */
    bool unchecked_shifts;        /* Counts of 32 or more. */
    bool unchecked_conversions;   /* Of a float that the integer type cannot hold. */
    bool uninitialized_variables; /* Those in the function and private address spaces. */
    bool uninitialized_workgroup;
    bool unbounded_loops; /* A later compiler may then assume that every loop ends. */
    bool discard_kills;   /* It ends the invocation, which needs no extension of Vulkan 1.1. */
    bool point_size;      /* Vertex shaders write a size of 1, which Vulkan needs for points. */
    bool unset_overrides; /* An override with no value defaults to zero, or as a size to one. */
} rf_wgsl_options;
