/* What each version of GLSL has, has by an extension, or lacks. */
#ifndef RF_SOURCE_GLSL_FEATURES_H
#define RF_SOURCE_GLSL_FEATURES_H

/* Each row: the name, the words for a message, then for desktop GLSL and for ES the first version
 * that has the feature, the first that can have it by an extension, and that extension. Zero is
 * never. A row for Vulkan alone has the first desktop and ES versions, and their one extension. */
/* clang-format off */
#define RF_GLSL_FEATURES(BOTH, VULKAN) \
    BOTH(MODERN, "this", 130, 0, "", 300, 0, "") \
    BOTH(INTEGERS, "unsigned or bitwise arithmetic", 130, 0, "", 300, 0, "") \
    BOTH(ARRAY_VALUES, "an array as a value", 120, 0, "", 300, 0, "") \
    BOTH(NESTED_ARRAYS, "an array of arrays", 430, 120, "ARB_arrays_of_arrays", 310, 0, "") \
    BOTH(OBLONG_MATRICES, "a matrix that is not square", 120, 0, "", 300, 0, "") \
    BOTH(DESKTOP, "this", 120, 0, "", 0, 0, "") \
    BOTH(LINE_IMAGES, "a 1D or rectangle image", 120, 0, "", 0, 0, "") \
    BOTH(DERIVATIVES, "a derivative", 120, 0, "", 300, 100, "OES_standard_derivatives") \
    BOTH(DERIVATIVE_CONTROL, "a fine or coarse derivative", 450, 400, "ARB_derivative_control", 0, 0, "") \
    BOTH(FRAGMENT_LOD, "an explicit level in a fragment shader", 130, 120, "ARB_shader_texture_lod", 300, 100, "EXT_shader_texture_lod") \
    BOTH(FRAG_DEPTH, "writing depth", 120, 0, "", 300, 100, "EXT_frag_depth") \
    BOTH(DRAW_BUFFERS, "more than one colour output", 120, 0, "", 300, 100, "EXT_draw_buffers") \
    BOTH(SHADOW_SAMPLERS, "a shadow sampler", 120, 0, "", 300, 100, "EXT_shadow_samplers") \
    BOTH(TEXTURE_3D, "a 3D texture", 120, 0, "", 300, 100, "OES_texture_3D") \
    BOTH(SHADER5, "this", 400, 330, "ARB_gpu_shader5", 310, 0, "") \
    BOTH(SHADER5_FULL, "this", 400, 330, "ARB_gpu_shader5", 320, 310, "EXT_gpu_shader5") \
    BOTH(RESOURCE_INDEXING, "choosing a resource at run time", 400, 330, "ARB_gpu_shader5", 320, 310, "EXT_gpu_shader5") \
    BOTH(PACK_HALF, "packing", 420, 330, "ARB_shading_language_packing", 300, 0, "") \
    BOTH(PACK_BYTES, "packing", 400, 330, "ARB_shading_language_packing", 310, 0, "") \
    BOTH(INTEGER_MIX, "mixing integers", 450, 330, "EXT_shader_integer_mix", 310, 300, "EXT_shader_integer_mix") \
    BOTH(BINDINGS, "a binding", 420, 330, "ARB_shading_language_420pack", 310, 0, "") \
    BOTH(VARYING_LOCATIONS, "a varying's location", 410, 330, "ARB_separate_shader_objects", 310, 0, "") \
    BOTH(ENHANCED_LAYOUTS, "an explicit offset or component", 440, 330, "ARB_enhanced_layouts", 0, 0, "") \
    BOTH(DUAL_SOURCE, "dual-source blending", 330, 0, "", 0, 300, "EXT_blend_func_extended") \
    BOTH(IO_BLOCKS, "an input or output block", 150, 0, "", 320, 310, "EXT_shader_io_blocks") \
    BOTH(NO_PERSPECTIVE, "noperspective", 130, 0, "", 0, 300, "NV_shader_noperspective_interpolation") \
    BOTH(INTERPOLATION, "interpolation at a sample or offset", 400, 330, "ARB_gpu_shader5", 320, 300, "OES_shader_multisample_interpolation") \
    BOTH(SAMPLE_VARIABLES, "a sample's built-in", 400, 330, "ARB_sample_shading", 320, 300, "OES_sample_variables") \
    BOTH(CLIP_DISTANCE, "a clip distance", 130, 0, "", 0, 300, "EXT_clip_cull_distance") \
    BOTH(CULL_DISTANCE, "a cull distance", 450, 330, "ARB_cull_distance", 0, 300, "EXT_clip_cull_distance") \
    BOTH(CONSERVATIVE_DEPTH, "conservative depth", 420, 330, "ARB_conservative_depth", 0, 0, "") \
    BOTH(GEOMETRY, "a geometry stage or its built-in", 150, 0, "", 320, 310, "EXT_geometry_shader") \
    BOTH(GEOMETRY_POINTS, "a point size here", 150, 0, "", 0, 310, "EXT_geometry_point_size") \
    BOTH(STREAMS, "a geometry stream", 400, 330, "ARB_gpu_shader5", 0, 0, "") \
    BOTH(TESSELLATION, "tessellation", 400, 330, "ARB_tessellation_shader", 320, 310, "EXT_tessellation_shader") \
    BOTH(TESSELLATION_POINTS, "a point size here", 150, 0, "", 0, 310, "EXT_tessellation_point_size") \
    BOTH(COMPUTE, "a compute stage", 430, 420, "ARB_compute_shader", 310, 0, "") \
    BOTH(STORAGE_BUFFERS, "a storage buffer", 430, 400, "ARB_shader_storage_buffer_object", 310, 0, "") \
    BOTH(IMAGES, "a storage image", 420, 330, "ARB_shader_image_load_store", 310, 0, "") \
    BOTH(IMAGE_SIZE, "a storage image's size", 430, 420, "ARB_shader_image_size", 310, 0, "") \
    BOTH(IMAGE_ATOMICS, "an image atomic", 420, 330, "ARB_shader_image_load_store", 320, 310, "OES_shader_image_atomic") \
    BOTH(UNFORMATTED_LOADS, "reading an image with no format", 0, 420, "EXT_shader_image_load_formatted", 0, 0, "") \
    BOTH(MORE_FORMATS, "this image format", 330, 0, "", 0, 310, "NV_image_formats") \
    BOTH(TEXEL_BUFFERS, "a texel buffer", 140, 0, "", 320, 310, "EXT_texture_buffer") \
    BOTH(CUBE_ARRAYS, "a cube array", 400, 330, "ARB_texture_cube_map_array", 320, 310, "EXT_texture_cube_map_array") \
    BOTH(MULTISAMPLE, "a multisampled texture", 150, 0, "", 310, 0, "") \
    BOTH(MULTISAMPLE_ARRAYS, "a multisampled array", 150, 0, "", 320, 310, "OES_texture_storage_multisample_2d_array") \
    BOTH(QUERY_LOD, "querying the level of detail", 400, 0, "", 0, 0, "") \
    BOTH(QUERY_LEVELS, "querying the number of levels", 430, 330, "ARB_texture_query_levels", 0, 0, "") \
    BOTH(QUERY_SAMPLES, "querying the number of samples", 450, 330, "ARB_shader_texture_image_samples", 0, 0, "") \
    BOTH(SHADOW_LOD, "an explicit level on this shadow sampler", 0, 330, "EXT_texture_shadow_lod", 0, 300, "EXT_texture_shadow_lod") \
    BOTH(SPARSE, "sparse residency", 0, 450, "ARB_sparse_texture2", 0, 0, "") \
    BOTH(LOD_CLAMP, "a minimum level", 0, 450, "ARB_sparse_texture_clamp", 0, 0, "") \
    BOTH(GATHER_LOD, "a gather with a level or bias", 0, 450, "AMD_texture_gather_bias_lod", 0, 0, "") \
    BOTH(IMAGE_LOD, "a storage image's level", 0, 450, "AMD_shader_image_load_store_lod", 0, 0, "") \
    BOTH(FRAGMENT_MASK, "a fragment mask", 0, 450, "AMD_shader_fragment_mask", 0, 0, "") \
    BOTH(FLOAT64, "a 64-bit float", 400, 330, "ARB_gpu_shader_fp64", 0, 0, "") \
    BOTH(INT64_ARB, "a 64-bit integer", 0, 400, "ARB_gpu_shader_int64", 0, 0, "") \
    BOTH(INT64, "a 64-bit integer", 0, 450, "EXT_shader_explicit_arithmetic_types_int64", 0, 310, "EXT_shader_explicit_arithmetic_types_int64") \
    BOTH(INT16, "a 16-bit integer", 0, 450, "EXT_shader_explicit_arithmetic_types_int16", 0, 310, "EXT_shader_explicit_arithmetic_types_int16") \
    BOTH(INT8, "an 8-bit integer", 0, 450, "EXT_shader_explicit_arithmetic_types_int8", 0, 310, "EXT_shader_explicit_arithmetic_types_int8") \
    BOTH(FLOAT16, "a 16-bit float", 0, 450, "EXT_shader_explicit_arithmetic_types_float16", 0, 310, "EXT_shader_explicit_arithmetic_types_float16") \
    BOTH(ATOMIC_INT64, "a 64-bit atomic", 0, 450, "EXT_shader_atomic_int64", 0, 0, "") \
    BOTH(IMAGE_INT64, "a 64-bit image", 0, 450, "EXT_shader_image_int64", 0, 0, "") \
    BOTH(ATOMIC_FLOAT, "a float atomic", 0, 450, "EXT_shader_atomic_float", 0, 0, "") \
    BOTH(ATOMIC_FLOAT2, "a float atomic", 0, 450, "EXT_shader_atomic_float2", 0, 0, "") \
    BOTH(DRAW_PARAMETERS, "a draw parameter", 460, 330, "ARB_shader_draw_parameters", 0, 0, "") \
    BOTH(VIEWPORTS, "a viewport index", 410, 330, "ARB_viewport_array", 0, 0, "") \
    BOTH(FRAGMENT_LAYER, "reading the layer or viewport", 430, 330, "ARB_fragment_layer_viewport", 320, 310, "EXT_geometry_shader") \
    BOTH(VERTEX_LAYER, "writing the layer or viewport here", 0, 410, "ARB_shader_viewport_layer_array", 0, 0, "") \
    BOTH(HELPER_INVOCATION, "gl_HelperInvocation", 450, 0, "", 310, 0, "") \
    BOTH(STENCIL_EXPORT, "writing the stencil reference", 0, 330, "ARB_shader_stencil_export", 0, 0, "") \
    BOTH(POST_DEPTH_COVERAGE, "post-depth coverage", 0, 420, "ARB_post_depth_coverage", 0, 0, "") \
    BOTH(INTERLOCK, "fragment interlock", 0, 450, "ARB_fragment_shader_interlock", 0, 0, "") \
    BOTH(FULLY_COVERED, "full coverage", 0, 450, "NV_conservative_raster_underestimation", 0, 0, "") \
    BOTH(BARYCENTRICS, "barycentrics", 0, 450, "EXT_fragment_shader_barycentric", 0, 320, "EXT_fragment_shader_barycentric") \
    BOTH(EXPLICIT_VERTEX, "an explicit vertex parameter", 0, 450, "AMD_shader_explicit_vertex_parameter", 0, 0, "") \
    BOTH(PASSTHROUGH, "geometry passthrough", 0, 450, "NV_geometry_shader_passthrough", 0, 0, "") \
    BOTH(COMPUTE_DERIVATIVES, "a derivative in a compute stage", 0, 450, "NV_compute_shader_derivatives", 0, 320, "NV_compute_shader_derivatives") \
    BOTH(DEMOTE, "a helper invocation", 0, 140, "EXT_demote_to_helper_invocation", 0, 310, "EXT_demote_to_helper_invocation") \
    BOTH(VOTE_ARB, "a vote", 0, 430, "ARB_shader_group_vote", 0, 0, "") \
    BOTH(BALLOT_AMD, "a ballot", 0, 450, "AMD_shader_ballot", 0, 0, "") \
    BOTH(MIN_MAX_AMD, "a minimum of three", 0, 450, "AMD_shader_trinary_minmax", 0, 0, "") \
    BOTH(GCN_AMD, "this", 0, 450, "AMD_gcn_shader", 0, 0, "") \
    BOTH(SUBGROUP, "a subgroup operation", 0, 430, "KHR_shader_subgroup_basic", 0, 310, "KHR_shader_subgroup_basic") \
    BOTH(VOTE, "a subgroup operation", 0, 430, "KHR_shader_subgroup_vote", 0, 310, "KHR_shader_subgroup_vote") \
    BOTH(BALLOT, "a subgroup operation", 0, 430, "KHR_shader_subgroup_ballot", 0, 310, "KHR_shader_subgroup_ballot") \
    BOTH(SHUFFLE, "a subgroup operation", 0, 430, "KHR_shader_subgroup_shuffle", 0, 310, "KHR_shader_subgroup_shuffle") \
    BOTH(SHUFFLE_RELATIVE, "a subgroup operation", 0, 430, "KHR_shader_subgroup_shuffle_relative", 0, 310, "KHR_shader_subgroup_shuffle_relative") \
    BOTH(ARITHMETIC, "a subgroup operation", 0, 430, "KHR_shader_subgroup_arithmetic", 0, 310, "KHR_shader_subgroup_arithmetic") \
    BOTH(CLUSTERED, "a subgroup operation", 0, 430, "KHR_shader_subgroup_clustered", 0, 310, "KHR_shader_subgroup_clustered") \
    BOTH(QUAD, "a subgroup operation", 0, 430, "KHR_shader_subgroup_quad", 0, 310, "KHR_shader_subgroup_quad") \
    BOTH(ROTATE, "a subgroup operation", 0, 430, "KHR_shader_subgroup_rotate", 0, 310, "KHR_shader_subgroup_rotate") \
    BOTH(VIEWS_OVR, "multiview", 0, 330, "OVR_multiview2", 0, 300, "OVR_multiview2") \
    BOTH(SUBGROUP_CLOCK, "a clock", 0, 450, "ARB_shader_clock", 0, 0, "") \
    VULKAN(SEPARATE_SAMPLERS, "a separate sampler", 140, 310, "") \
    VULKAN(SUBGROUP_INT8, "this", 450, 310, "EXT_shader_subgroup_extended_types_int8") \
    VULKAN(SUBGROUP_INT16, "this", 450, 310, "EXT_shader_subgroup_extended_types_int16") \
    VULKAN(SUBGROUP_INT64, "this", 450, 310, "EXT_shader_subgroup_extended_types_int64") \
    VULKAN(SUBGROUP_FLOAT16, "this", 450, 310, "EXT_shader_subgroup_extended_types_float16") \
    VULKAN(QUAD_CONTROL, "quad control", 140, 310, "EXT_shader_quad_control") \
    VULKAN(RECONVERGENCE, "maximal reconvergence", 140, 310, "EXT_maximal_reconvergence") \
    VULKAN(UNIFORM_CONTROL_FLOW, "uniform control flow", 140, 310, "EXT_subgroup_uniform_control_flow") \
    VULKAN(SAMPLERLESS, "a texture with no sampler", 140, 310, "EXT_samplerless_texture_functions") \
    VULKAN(VARYING_OFFSETS, "an offset that is not constant", 140, 310, "EXT_texture_offset_non_const") \
    VULKAN(NON_UNIFORM, "an array of resources with no length", 450, 310, "EXT_nonuniform_qualifier") \
    VULKAN(SCALAR_LAYOUT, "this layout", 450, 310, "EXT_scalar_block_layout") \
    VULKAN(SHARED_BLOCKS, "a block in workgroup memory", 450, 310, "EXT_shared_memory_block") \
    VULKAN(NULL_INITIALIZER, "initialised workgroup memory", 140, 310, "EXT_null_initializer") \
    VULKAN(REFERENCES, "a physical pointer", 450, 320, "EXT_buffer_reference") \
    VULKAN(REFERENCES_UVEC2, "a physical pointer", 450, 320, "EXT_buffer_reference_uvec2") \
    VULKAN(SCOPES, "a scope", 450, 310, "KHR_memory_scope_semantics") \
    VULKAN(HINTS, "a hint", 140, 310, "EXT_control_flow_attributes") \
    VULKAN(INTRINSICS, "this execution mode", 140, 310, "EXT_spirv_intrinsics") \
    VULKAN(VIEWS, "multiview", 140, 310, "EXT_multiview") \
    VULKAN(DEVICE_GROUP, "a device index", 140, 310, "EXT_device_group") \
    VULKAN(SHADING_RATE, "a shading rate", 450, 310, "EXT_fragment_shading_rate") \
    VULKAN(DENSITY, "fragment density", 450, 310, "EXT_fragment_invocation_density") \
    VULKAN(MESH, "a mesh or task stage", 450, 320, "EXT_mesh_shader") \
    VULKAN(RAY_TRACING, "ray tracing", 460, 0, "EXT_ray_tracing") \
    VULKAN(RAY_QUERY, "a ray query", 460, 0, "EXT_ray_query") \
    VULKAN(RAY_CULLING, "culling primitives", 460, 0, "EXT_ray_flags_primitive_culling") \
    VULKAN(RAY_CULL_MASK, "a cull mask", 460, 0, "EXT_ray_cull_mask") \
    VULKAN(RAY_POSITIONS, "fetching positions", 460, 0, "EXT_ray_tracing_position_fetch") \
    VULKAN(DOT_PRODUCT, "a saturating dot product", 450, 310, "EXT_integer_dot_product") \
    VULKAN(PRINTF, "printing", 140, 310, "EXT_debug_printf") \
    VULKAN(CLOCK, "a clock", 450, 0, "EXT_shader_realtime_clock")
/* clang-format on */

#define RF_GLSL_FEATURE_NAME(name, ...) RF_GLSL_##name,
typedef enum rf_glsl_feature {
    RF_GLSL_ALWAYS,
    RF_GLSL_FEATURES(RF_GLSL_FEATURE_NAME, RF_GLSL_FEATURE_NAME) RF_GLSL_FEATURE_COUNT
} rf_glsl_feature;

#endif
