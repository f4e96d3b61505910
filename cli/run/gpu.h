/* Runs SPIR-V on a Vulkan 1.3 device: one dispatch or one draw, from host memory to host memory.
 * `refract run` and the tests share it. In every struct, zero is the default. */
#ifndef REFRACT_RUN_GPU_H
#define REFRACT_RUN_GPU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <vulkan/vulkan.h>

enum { GPU_MAX_SETS = 8, GPU_MAX_TARGETS = 8, GPU_MAX_ATTRIBUTES = 32, GPU_MAX_RESOURCES = 256 };

typedef struct gpu gpu;

typedef struct gpu_error {
    char text[160];
} gpu_error;

typedef struct gpu_shader {
    const void *code; /* Null: the stage is absent. */
    size_t size;
    const char *entry_point; /* Null: "main". */
} gpu_shader;

typedef enum gpu_resource_kind {
    GPU_STORAGE_BUFFER,
    GPU_UNIFORM_BUFFER,
    GPU_STORAGE_TEXELS,
    GPU_UNIFORM_TEXELS,
    GPU_STORAGE_IMAGE,
    GPU_SAMPLED_IMAGE,
    GPU_COMBINED_IMAGE,
    GPU_SAMPLER,
} gpu_resource_kind;

typedef enum gpu_shape {
    GPU_2D,
    GPU_1D,
    GPU_3D,
    GPU_CUBE,
    GPU_1D_ARRAY,
    GPU_2D_ARRAY,
    GPU_CUBE_ARRAY,
} gpu_shape;

/* One descriptor. What the shader writes to the three storage kinds comes back in `data`. */
typedef struct gpu_resource {
    gpu_resource_kind kind;
    uint32_t set, binding, element;
    void *data; /* Of an image: level after level, each with all its layers, without padding. */
    size_t size;

    VkFormat format; /* Zero: four 32-bit floats. */
    gpu_shape shape;
    uint32_t width, height, depth, layers, levels; /* Zero: 1. A cube has six layers. */

    bool linear;         /* Of a sampler. Otherwise the nearest texel and level. */
    bool repeat;         /* Otherwise clamped to the edge. */
    VkCompareOp compare; /* Zero: no comparison. */
} gpu_resource;

typedef struct gpu_attribute {
    uint32_t location;
    VkFormat format; /* Zero: four 32-bit floats. */
    const void *data;
    size_t size;
    uint32_t stride; /* Zero: 16. */
    bool per_instance;
} gpu_attribute;

/* Row after row from the top. The draw starts from the pixels given, and leaves its own there. */
typedef struct gpu_target {
    void *pixels; /* Null: no target. */
    size_t size;
    VkFormat format; /* Zero: four 32-bit floats. */
} gpu_target;

typedef enum gpu_topology {
    GPU_TRIANGLES,
    GPU_TRIANGLE_STRIP,
    GPU_LINES,
    GPU_LINE_STRIP,
    GPU_POINTS,
    GPU_LINES_ADJACENT,
    GPU_TRIANGLES_ADJACENT,
} gpu_topology;

typedef struct gpu_job {
    const gpu_resource *resources; /* Every stage sees all resources and push constants. */
    size_t resource_count;
    const void *push;
    size_t push_size;
    const VkSpecializationInfo *constants;

    /* A dispatch. */
    gpu_shader compute;
    uint32_t groups[3]; /* Zero: 1. */
    bool dry_run;       /* The driver compiles the shader, and no data is needed or touched. */

    /* A draw, when there is no compute shader. */
    gpu_shader vertex, control, evaluation, geometry, pixel;
    const gpu_attribute *attributes;
    size_t attribute_count;
    uint32_t vertices;     /* Zero: 3. */
    uint32_t instances;    /* Zero: 1. */
    gpu_topology topology; /* Patches, whatever this says, when there is a control shader. */
    uint32_t patch_points; /* Zero: 3. */
    uint32_t width, height;
    gpu_target targets[GPU_MAX_TARGETS];              /* From location 0, without gaps. */
    float *depth;                                     /* If given: tested with <=, and written. */
    const VkPipelineColorBlendAttachmentState *blend; /* Null: none. For every target. */
} gpu_job;

/* Opens the best GPU, or else a software device; `prefer_software` turns that order round. Every
 * feature that the device has is on, robust buffer access among them. It stays open until the
 * program ends. Null on failure. */
gpu *gpu_open(bool prefer_software, gpu_error *error);

const char *gpu_name(const gpu *device);
uint32_t gpu_subgroup_size(const gpu *device);

/* Runs the job to its end. */
bool gpu_run(gpu *device, const gpu_job *job, gpu_error *error);

#endif
