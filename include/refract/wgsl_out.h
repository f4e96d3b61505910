/* WGSL output. docs/wgsl-output.md has the rule for the bindings that are added. */
typedef struct rf_wgsl_out_options {
    /* A sampler that is split from its texture gets the texture's binding plus this. Zero: 500. */
    uint32_t sampler_offset;
    bool places_push_constants; /* At the next two. Otherwise at group 0, binding 499. */
    uint32_t push_group, push_binding;
    bool immediates;        /* Push constants become `var<immediate>`, and not a uniform buffer. */
    bool ignore_point_size; /* WebGPU's points are one pixel wide. Otherwise a size is refused. */
} rf_wgsl_out_options;
