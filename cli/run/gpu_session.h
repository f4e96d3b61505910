/* What the parts of the Vulkan runner share: the device, and the objects of the job in hand. */
#ifndef REFRACT_RUN_GPU_SESSION_H
#define REFRACT_RUN_GPU_SESSION_H

#include "gpu.h"

#include <setjmp.h>

#define GPU_TYPE(name) .sType = VK_STRUCTURE_TYPE_##name
#define GPU_MUST(session, call) gpu_check(session, call, #call)

struct gpu {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkPhysicalDeviceProperties properties;
    uint32_t subgroup_size;
    VkDevice device;
    uint32_t queue_family;
};

/* Host memory and its copy on the device. Every handle that is set is destroyed with the session.
 */
typedef struct gpu_mirror {
    VkBuffer buffer;
    VkDeviceMemory buffer_memory;
    void *mapped;
    VkBufferView texels;
    VkSampler sampler;

    VkImage image; /* Filled from the buffer, and emptied into it. */
    VkDeviceMemory image_memory;
    VkImageView view;
    gpu_resource about;
    bool comes_back;
} gpu_mirror;

enum {
    GPU_MAX_STAGES = 5,
    GPU_MAX_MIRRORS = GPU_MAX_RESOURCES + GPU_MAX_ATTRIBUTES + GPU_MAX_TARGETS + 1,
};

typedef struct gpu_session {
    const gpu *gpu;
    VkDevice device;
    const gpu_job *job;
    gpu_error *error;
    jmp_buf unwind;

    VkCommandPool command_pool;
    VkCommandBuffer commands;
    VkDescriptorPool descriptor_pool;
    VkDescriptorSetLayout set_layouts[GPU_MAX_SETS];
    uint32_t set_count;
    VkPipelineLayout layout;
    VkShaderModule modules[GPU_MAX_STAGES];
    VkPipeline pipeline;
    gpu_mirror mirrors[GPU_MAX_MIRRORS];
    size_t mirror_count;
} gpu_session;

static inline uint32_t gpu_or(uint32_t value, uint32_t fallback)
{
    return value ? value : fallback;
}

static inline VkFormat gpu_format(VkFormat format)
{
    return format ? format : VK_FORMAT_R32G32B32A32_SFLOAT;
}

/* gpu_job.c. Both unwind to gpu_run. */
_Noreturn void gpu_fail(gpu_session *s, const char *why);
void gpu_check(gpu_session *s, VkResult result, const char *call);

/* gpu_memory.c */
gpu_mirror *gpu_mirror_buffer(gpu_session *s, const gpu_resource *about);
gpu_mirror *gpu_mirror_image(gpu_session *s, const gpu_resource *about, VkImageUsageFlags usage);
gpu_mirror *gpu_new_mirror(gpu_session *s, const gpu_resource *about);
void gpu_settle(gpu_session *s);
void gpu_record_downloads(gpu_session *s);
void gpu_destroy_mirror(VkDevice device, const gpu_mirror *mirror);

/* gpu_descriptors.c */
void gpu_create_layout(gpu_session *s);
void gpu_bind_resources(gpu_session *s, VkPipelineBindPoint point);

/* gpu_pipeline.c */
void gpu_create_compute_pipeline(gpu_session *s);
void gpu_record_dispatch(gpu_session *s);
void gpu_record_draw(gpu_session *s);

#endif
