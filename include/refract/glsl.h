/* With no version, GLSL is Vulkan's, of version 460. A version alone asks for OpenGL's, where
 * textures and samplers are combined and push constants are a plain uniform. */
typedef struct rf_glsl_options {
    uint32_t version; /* 120, or 330 to 460. With `es`: 100, or 300 to 320, and zero is 320. */
    bool es;
    bool vulkan; /* Vulkan's GLSL although a version or `es` is given. */
    /* OpenGL links stages by name. This calls each varying `location_N`, for modules that name
     * them differently or not at all. Versions with no `layout(location)` on varyings need it. */
    bool name_varyings_by_location;
    bool push_constants_as_block; /* For OpenGL, a uniform block and not a plain uniform. */
} rf_glsl_options;
