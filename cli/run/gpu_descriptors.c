/* Turns a job's resources and push constants into a pipeline layout and bound descriptor sets. */
#include "gpu_session.h"

static const struct kind {
    VkDescriptorType type;
    VkImageUsageFlags image;
    bool texels, sampler, written;
} kinds[] = {
    [GPU_STORAGE_BUFFER] = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .written = true},
    [GPU_UNIFORM_BUFFER] = {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, .written = false},
    [GPU_STORAGE_TEXELS] = {VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER, .texels = true,
                            .written = true},
    [GPU_UNIFORM_TEXELS] = {VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER, .texels = true},
    [GPU_STORAGE_IMAGE] = {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, VK_IMAGE_USAGE_STORAGE_BIT,
                           .written = true},
    [GPU_SAMPLED_IMAGE] = {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, .image = VK_IMAGE_USAGE_SAMPLED_BIT},
    [GPU_COMBINED_IMAGE] = {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_IMAGE_USAGE_SAMPLED_BIT,
                            .sampler = true},
    [GPU_SAMPLER] = {VK_DESCRIPTOR_TYPE_SAMPLER, .sampler = true},
};
enum { KIND_COUNT = sizeof kinds / sizeof *kinds };

static void create_sampler(gpu_session *s, gpu_mirror *mirror)
{
    const gpu_resource *r = &mirror->about;
    VkFilter filter = r->linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
    VkSamplerAddressMode edge =
        r->repeat ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
    VkSamplerCreateInfo info = {
        GPU_TYPE(SAMPLER_CREATE_INFO),
        .magFilter = filter,
        .minFilter = filter,
        .mipmapMode = r->linear ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
        .addressModeU = edge,
        .addressModeV = edge,
        .addressModeW = edge,
        .compareEnable = r->compare != VK_COMPARE_OP_NEVER,
        .compareOp = r->compare,
        .maxLod = VK_LOD_CLAMP_NONE,
    };
    GPU_MUST(s, vkCreateSampler(s->device, &info, NULL, &mirror->sampler));
}

static gpu_mirror *mirror_resource(gpu_session *s, const gpu_resource *r)
{
    const struct kind *kind = &kinds[r->kind];
    gpu_mirror *mirror = kind->image     ? gpu_mirror_image(s, r, kind->image)
                         : kind->sampler ? gpu_new_mirror(s, r)
                                         : gpu_mirror_buffer(s, r);
    mirror->comes_back = kind->written;
    if (kind->sampler)
        create_sampler(s, mirror);
    if (kind->texels) {
        VkBufferViewCreateInfo info = {GPU_TYPE(BUFFER_VIEW_CREATE_INFO), .buffer = mirror->buffer,
                                       .format = mirror->about.format, .range = VK_WHOLE_SIZE};
        GPU_MUST(s, vkCreateBufferView(s->device, &info, NULL, &mirror->texels));
    }
    return mirror;
}

static void write_descriptor(gpu_session *s, VkDescriptorSet set, const gpu_resource *r)
{
    const gpu_mirror *mirror = mirror_resource(s, r);
    VkDescriptorBufferInfo buffer = {mirror->buffer, 0, VK_WHOLE_SIZE};
    VkDescriptorImageInfo image = {mirror->sampler, mirror->view, VK_IMAGE_LAYOUT_GENERAL};
    VkWriteDescriptorSet write = {
        GPU_TYPE(WRITE_DESCRIPTOR_SET), .dstSet = set,        .dstBinding = r->binding,
        .dstArrayElement = r->element,  .descriptorCount = 1, .descriptorType = kinds[r->kind].type,
        .pBufferInfo = &buffer,         .pImageInfo = &image, .pTexelBufferView = &mirror->texels,
    };
    vkUpdateDescriptorSets(s->device, 1, &write, 0, NULL);
}

static void create_set_layout(gpu_session *s, uint32_t set)
{
    VkDescriptorSetLayoutBinding slots[GPU_MAX_RESOURCES];
    uint32_t count = 0;
    for (size_t i = 0; i < s->job->resource_count; i++) {
        const gpu_resource *r = &s->job->resources[i];
        if (r->set != set)
            continue;
        uint32_t at = 0;
        while (at < count && slots[at].binding != r->binding)
            at++;
        if (at == count)
            slots[count++] = (VkDescriptorSetLayoutBinding){r->binding, kinds[r->kind].type, 0,
                                                            VK_SHADER_STAGE_ALL, NULL};
        if (slots[at].descriptorType != kinds[r->kind].type)
            gpu_fail(s, "resources of two kinds share a binding");
        if (slots[at].descriptorCount <= r->element)
            slots[at].descriptorCount = r->element + 1;
    }
    VkDescriptorSetLayoutCreateInfo info = {GPU_TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
                                            .bindingCount = count, .pBindings = slots};
    GPU_MUST(s, vkCreateDescriptorSetLayout(s->device, &info, NULL, &s->set_layouts[set]));
}

void gpu_create_layout(gpu_session *s)
{
    uint32_t sets = 1;
    for (size_t i = 0; i < s->job->resource_count; i++) {
        uint32_t set = s->job->resources[i].set;
        if (set >= GPU_MAX_SETS || set >= s->gpu->properties.limits.maxBoundDescriptorSets)
            gpu_fail(s, "a descriptor set's number is too high for the device");
        sets = set < sets ? sets : set + 1;
    }
    for (uint32_t set = 0; set < sets; set++)
        create_set_layout(s, set);

    VkPushConstantRange range = {VK_SHADER_STAGE_ALL, 0, (uint32_t)s->job->push_size};
    VkPipelineLayoutCreateInfo info = {GPU_TYPE(PIPELINE_LAYOUT_CREATE_INFO),
                                       .setLayoutCount = sets, .pSetLayouts = s->set_layouts,
                                       .pushConstantRangeCount = range.size != 0,
                                       .pPushConstantRanges = &range};
    GPU_MUST(s, vkCreatePipelineLayout(s->device, &info, NULL, &s->layout));
    s->set_count = sets;
}

static void create_descriptor_pool(gpu_session *s)
{
    VkDescriptorPoolSize room[KIND_COUNT];
    for (size_t i = 0; i < KIND_COUNT; i++)
        room[i] = (VkDescriptorPoolSize){kinds[i].type, GPU_MAX_RESOURCES};
    VkDescriptorPoolCreateInfo info = {GPU_TYPE(DESCRIPTOR_POOL_CREATE_INFO),
                                       .maxSets = GPU_MAX_SETS, .poolSizeCount = KIND_COUNT,
                                       .pPoolSizes = room};
    GPU_MUST(s, vkCreateDescriptorPool(s->device, &info, NULL, &s->descriptor_pool));
}

void gpu_bind_resources(gpu_session *s, VkPipelineBindPoint point)
{
    const gpu_job *job = s->job;
    uint32_t count = s->set_count;
    create_descriptor_pool(s);
    VkDescriptorSet sets[GPU_MAX_SETS];
    VkDescriptorSetAllocateInfo info = {GPU_TYPE(DESCRIPTOR_SET_ALLOCATE_INFO),
                                        .descriptorPool = s->descriptor_pool,
                                        .descriptorSetCount = count, .pSetLayouts = s->set_layouts};
    GPU_MUST(s, vkAllocateDescriptorSets(s->device, &info, sets));
    for (size_t i = 0; i < job->resource_count; i++)
        write_descriptor(s, sets[job->resources[i].set], &job->resources[i]);
    vkCmdBindDescriptorSets(s->commands, point, s->layout, 0, count, sets, 0, NULL);
    if (job->push_size)
        vkCmdPushConstants(s->commands, s->layout, VK_SHADER_STAGE_ALL, 0, (uint32_t)job->push_size,
                           job->push);
}
