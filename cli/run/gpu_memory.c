/* Copies host memory into buffers and images, and back. Images stay in the general layout. */
#include "gpu_session.h"

#include <string.h>

static const struct shape {
    VkImageType image;
    VkImageViewType view;
    VkImageCreateFlags flags;
} shapes[] = {
    [GPU_2D] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D, 0},
    [GPU_1D] = {VK_IMAGE_TYPE_1D, VK_IMAGE_VIEW_TYPE_1D, 0},
    [GPU_3D] = {VK_IMAGE_TYPE_3D, VK_IMAGE_VIEW_TYPE_3D, 0},
    [GPU_CUBE] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT},
    [GPU_1D_ARRAY] = {VK_IMAGE_TYPE_1D, VK_IMAGE_VIEW_TYPE_1D_ARRAY, 0},
    [GPU_2D_ARRAY] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_2D_ARRAY, 0},
    [GPU_CUBE_ARRAY] = {VK_IMAGE_TYPE_2D, VK_IMAGE_VIEW_TYPE_CUBE_ARRAY,
                        VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT},
};

static VkDeviceMemory allocate(gpu_session *s, VkMemoryRequirements needs,
                               VkMemoryPropertyFlags flags)
{
    VkPhysicalDeviceMemoryProperties kinds;
    vkGetPhysicalDeviceMemoryProperties(s->gpu->physical, &kinds);
    for (uint32_t i = 0; i < kinds.memoryTypeCount; i++) {
        if (!(needs.memoryTypeBits >> i & 1) ||
            (kinds.memoryTypes[i].propertyFlags & flags) != flags)
            continue;
        VkMemoryAllocateInfo info = {GPU_TYPE(MEMORY_ALLOCATE_INFO), .allocationSize = needs.size,
                                     .memoryTypeIndex = i};
        VkDeviceMemory memory = VK_NULL_HANDLE;
        GPU_MUST(s, vkAllocateMemory(s->device, &info, NULL, &memory));
        return memory;
    }
    gpu_fail(s, "the device has no suitable memory");
}

gpu_mirror *gpu_new_mirror(gpu_session *s, const gpu_resource *about)
{
    gpu_mirror *mirror = &s->mirrors[s->mirror_count++];
    mirror->about = *about;
    mirror->about.format = gpu_format(about->format);
    mirror->about.levels = gpu_or(about->levels, 1);
    mirror->about.layers = gpu_or(about->layers, shapes[about->shape].flags ? 6 : 1);
    return mirror;
}

gpu_mirror *gpu_mirror_buffer(gpu_session *s, const gpu_resource *about)
{
    if (!about->data || !about->size)
        gpu_fail(s, "a buffer or an image is empty");
    gpu_mirror *mirror = gpu_new_mirror(s, about);
    VkBufferCreateInfo info = {
        GPU_TYPE(BUFFER_CREATE_INFO), .size = about->size,
        .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                 VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                 VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
                 VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT};
    GPU_MUST(s, vkCreateBuffer(s->device, &info, NULL, &mirror->buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(s->device, mirror->buffer, &needs);
    mirror->buffer_memory = allocate(
        s, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    GPU_MUST(s, vkBindBufferMemory(s->device, mirror->buffer, mirror->buffer_memory, 0));
    GPU_MUST(s,
             vkMapMemory(s->device, mirror->buffer_memory, 0, VK_WHOLE_SIZE, 0, &mirror->mapped));
    memcpy(mirror->mapped, about->data, about->size);
    return mirror;
}

static VkExtent3D level_extent(const gpu_resource *image, uint32_t level)
{
    return (VkExtent3D){gpu_or(image->width >> level, 1), gpu_or(image->height >> level, 1),
                        gpu_or(image->depth >> level, 1)};
}

/* The texels of all levels before `level`. */
static size_t texels_before(const gpu_resource *image, uint32_t level)
{
    size_t count = 0;
    for (uint32_t i = 0; i < level; i++) {
        VkExtent3D extent = level_extent(image, i);
        count += (size_t)extent.width * extent.height * extent.depth * image->layers;
    }
    return count;
}

static VkImageSubresourceRange whole_image(const gpu_resource *image)
{
    bool depth = image->format == VK_FORMAT_D32_SFLOAT || image->format == VK_FORMAT_D16_UNORM;
    return (VkImageSubresourceRange){depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT,
                                     0, image->levels, 0, image->layers};
}

static VkBufferImageCopy level_copy(const gpu_resource *image, uint32_t level)
{
    size_t texel_size = image->size / texels_before(image, image->levels);
    return (VkBufferImageCopy){
        .bufferOffset = texels_before(image, level) * texel_size,
        .imageSubresource = {whole_image(image).aspectMask, level, 0, image->layers},
        .imageExtent = level_extent(image, level)};
}

static void create_image(gpu_session *s, gpu_mirror *mirror, VkImageUsageFlags usage)
{
    const gpu_resource *image = &mirror->about;
    VkImageCreateInfo info = {
        GPU_TYPE(IMAGE_CREATE_INFO),
        .flags = shapes[image->shape].flags,
        .imageType = shapes[image->shape].image,
        .format = image->format,
        .extent = level_extent(image, 0),
        .mipLevels = image->levels,
        .arrayLayers = image->layers,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT,
    };
    VkImageFormatProperties limits;
    if (vkGetPhysicalDeviceImageFormatProperties(s->gpu->physical, info.format, info.imageType,
                                                 info.tiling, info.usage, info.flags, &limits) ||
        info.extent.width > limits.maxExtent.width || info.extent.height > limits.maxExtent.height)
        gpu_fail(s, "the device has no image of this format and size");
    GPU_MUST(s, vkCreateImage(s->device, &info, NULL, &mirror->image));

    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(s->device, mirror->image, &needs);
    mirror->image_memory = allocate(s, needs, 0);
    GPU_MUST(s, vkBindImageMemory(s->device, mirror->image, mirror->image_memory, 0));

    VkImageViewCreateInfo view = {GPU_TYPE(IMAGE_VIEW_CREATE_INFO), .image = mirror->image,
                                  .viewType = shapes[image->shape].view, .format = image->format,
                                  .subresourceRange = whole_image(image)};
    GPU_MUST(s, vkCreateImageView(s->device, &view, NULL, &mirror->view));
}

gpu_mirror *gpu_mirror_image(gpu_session *s, const gpu_resource *about, VkImageUsageFlags usage)
{
    gpu_mirror *mirror = gpu_mirror_buffer(s, about);
    const gpu_resource *image = &mirror->about;
    if (image->size % texels_before(image, image->levels))
        gpu_fail(s, "an image's bytes do not fit its width and height");
    create_image(s, mirror, usage);

    VkImageMemoryBarrier first = {GPU_TYPE(IMAGE_MEMORY_BARRIER),
                                  .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                  .newLayout = VK_IMAGE_LAYOUT_GENERAL, .image = mirror->image,
                                  .subresourceRange = whole_image(image)};
    vkCmdPipelineBarrier(s->commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                         VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, NULL, 0, NULL, 1, &first);
    for (uint32_t level = 0; level < image->levels; level++) {
        VkBufferImageCopy copy = level_copy(image, level);
        vkCmdCopyBufferToImage(s->commands, mirror->buffer, mirror->image, VK_IMAGE_LAYOUT_GENERAL,
                               1, &copy);
    }
    return mirror;
}

/* Makes all earlier writes visible, to the host too. */
void gpu_settle(gpu_session *s)
{
    VkMemoryBarrier all = {GPU_TYPE(MEMORY_BARRIER), .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                           .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
    vkCmdPipelineBarrier(s->commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                         VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
                         &all, 0, NULL, 0, NULL);
}

void gpu_record_downloads(gpu_session *s)
{
    gpu_settle(s);
    for (const gpu_mirror *m = s->mirrors; m < s->mirrors + s->mirror_count; m++) {
        for (uint32_t level = 0; m->image && m->comes_back && level < m->about.levels; level++) {
            VkBufferImageCopy copy = level_copy(&m->about, level);
            vkCmdCopyImageToBuffer(s->commands, m->image, VK_IMAGE_LAYOUT_GENERAL, m->buffer, 1,
                                   &copy);
        }
    }
    gpu_settle(s);
}

void gpu_destroy_mirror(VkDevice device, const gpu_mirror *mirror)
{
    vkDestroySampler(device, mirror->sampler, NULL);
    vkDestroyImageView(device, mirror->view, NULL);
    vkDestroyImage(device, mirror->image, NULL);
    vkFreeMemory(device, mirror->image_memory, NULL);
    vkDestroyBufferView(device, mirror->texels, NULL);
    vkDestroyBuffer(device, mirror->buffer, NULL);
    vkFreeMemory(device, mirror->buffer_memory, NULL);
}
