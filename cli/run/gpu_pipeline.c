/* Builds a job's pipeline and records its dispatch or its draw. */
#include "gpu_session.h"

static const VkPrimitiveTopology topologies[] = {
    [GPU_TRIANGLES] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
    [GPU_TRIANGLE_STRIP] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
    [GPU_LINES] = VK_PRIMITIVE_TOPOLOGY_LINE_LIST,
    [GPU_LINE_STRIP] = VK_PRIMITIVE_TOPOLOGY_LINE_STRIP,
    [GPU_POINTS] = VK_PRIMITIVE_TOPOLOGY_POINT_LIST,
    [GPU_LINES_ADJACENT] = VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY,
    [GPU_TRIANGLES_ADJACENT] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY,
};

/* The parts of a graphics pipeline that depend on the job's lists. */
typedef struct draw_state {
    VkPipelineShaderStageCreateInfo stages[GPU_MAX_STAGES];
    uint32_t stage_count;
    VkVertexInputBindingDescription streams[GPU_MAX_ATTRIBUTES];
    VkVertexInputAttributeDescription attributes[GPU_MAX_ATTRIBUTES];
    VkFormat formats[GPU_MAX_TARGETS];
    VkPipelineColorBlendAttachmentState blends[GPU_MAX_TARGETS];
    VkRenderingAttachmentInfo targets[GPU_MAX_TARGETS];
    uint32_t target_count;
    VkRenderingAttachmentInfo depth;
    VkRect2D area;
} draw_state;

static VkPipelineShaderStageCreateInfo load_stage(gpu_session *s, VkShaderModule *module,
                                                  VkShaderStageFlagBits stage, gpu_shader shader)
{
    VkShaderModuleCreateInfo info = {GPU_TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = shader.size,
                                     .pCode = shader.code};
    GPU_MUST(s, vkCreateShaderModule(s->device, &info, NULL, module));
    return (VkPipelineShaderStageCreateInfo){
        GPU_TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = stage, .module = *module,
        .pName = shader.entry_point ? shader.entry_point : "main",
        .pSpecializationInfo = s->job->constants};
}

void gpu_create_compute_pipeline(gpu_session *s)
{
    VkComputePipelineCreateInfo info = {
        GPU_TYPE(COMPUTE_PIPELINE_CREATE_INFO), .layout = s->layout,
        .stage = load_stage(s, &s->modules[0], VK_SHADER_STAGE_COMPUTE_BIT, s->job->compute)};
    GPU_MUST(s, vkCreateComputePipelines(s->device, VK_NULL_HANDLE, 1, &info, NULL, &s->pipeline));
}

void gpu_record_dispatch(gpu_session *s)
{
    const gpu_job *job = s->job;
    gpu_bind_resources(s, VK_PIPELINE_BIND_POINT_COMPUTE);
    gpu_settle(s);
    vkCmdBindPipeline(s->commands, VK_PIPELINE_BIND_POINT_COMPUTE, s->pipeline);
    vkCmdDispatch(s->commands, gpu_or(job->groups[0], 1), gpu_or(job->groups[1], 1),
                  gpu_or(job->groups[2], 1));
}

static void add_stage(gpu_session *s, draw_state *d, VkShaderStageFlagBits stage, gpu_shader shader)
{
    if (!shader.code)
        return;
    d->stages[d->stage_count] = load_stage(s, &s->modules[d->stage_count], stage, shader);
    d->stage_count++;
}

static void add_attributes(gpu_session *s, draw_state *d)
{
    for (uint32_t i = 0; i < s->job->attribute_count; i++) {
        const gpu_attribute *a = &s->job->attributes[i];
        d->streams[i] = (VkVertexInputBindingDescription){
            i, gpu_or(a->stride, 16),
            a->per_instance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX};
        d->attributes[i] =
            (VkVertexInputAttributeDescription){a->location, i, gpu_format(a->format), 0};
        gpu_resource bytes = {.data = (void *)a->data, .size = a->size};
        vkCmdBindVertexBuffers(s->commands, i, 1, &gpu_mirror_buffer(s, &bytes)->buffer,
                               &(VkDeviceSize){0});
    }
}

static VkRenderingAttachmentInfo attach(gpu_session *s, gpu_target target, VkImageUsageFlags usage)
{
    gpu_resource image = {.data = target.pixels,
                          .size = target.size,
                          .format = target.format,
                          .width = s->job->width,
                          .height = s->job->height};
    gpu_mirror *mirror = gpu_mirror_image(s, &image, usage);
    mirror->comes_back = true;
    return (VkRenderingAttachmentInfo){GPU_TYPE(RENDERING_ATTACHMENT_INFO),
                                       .imageView = mirror->view,
                                       .imageLayout = VK_IMAGE_LAYOUT_GENERAL};
}

static void add_targets(gpu_session *s, draw_state *d)
{
    const gpu_job *job = s->job;
    const VkPipelineColorBlendAttachmentState replace = {.colorWriteMask = 0xF};
    for (uint32_t i = 0; i < GPU_MAX_TARGETS && job->targets[i].pixels; i++) {
        d->targets[i] = attach(s, job->targets[i], VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
        d->formats[i] = gpu_format(job->targets[i].format);
        d->blends[i] = job->blend ? *job->blend : replace;
        d->target_count++;
    }
    if (job->depth) {
        size_t size = sizeof(float) * d->area.extent.width * d->area.extent.height;
        d->depth = attach(s, (gpu_target){job->depth, size, VK_FORMAT_D32_SFLOAT},
                          VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    }
}

static void create_draw_pipeline(gpu_session *s, const draw_state *d)
{
    const gpu_job *job = s->job;
    uint32_t streams = (uint32_t)job->attribute_count;
    VkViewport viewport = {0, 0, (float)d->area.extent.width, (float)d->area.extent.height, 0, 1};
    VkPipelineRenderingCreateInfo rendering = {
        GPU_TYPE(PIPELINE_RENDERING_CREATE_INFO), .colorAttachmentCount = d->target_count,
        .pColorAttachmentFormats = d->formats,
        .depthAttachmentFormat = job->depth ? VK_FORMAT_D32_SFLOAT : VK_FORMAT_UNDEFINED};
    VkPipelineVertexInputStateCreateInfo input = {GPU_TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO),
                                                  NULL,
                                                  0,
                                                  streams,
                                                  d->streams,
                                                  streams,
                                                  d->attributes};
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        GPU_TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO),
        .topology =
            job->control.code ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST : topologies[job->topology]};
    VkPipelineTessellationStateCreateInfo patches = {
        GPU_TYPE(PIPELINE_TESSELLATION_STATE_CREATE_INFO),
        .patchControlPoints = gpu_or(job->patch_points, 3)};
    VkPipelineViewportStateCreateInfo view = {
        GPU_TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), NULL, 0, 1, &viewport, 1, &d->area};
    VkPipelineRasterizationStateCreateInfo raster = {
        GPU_TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo samples = {
        GPU_TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO),
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    VkPipelineDepthStencilStateCreateInfo depth = {
        GPU_TYPE(PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO), .depthTestEnable = job->depth != NULL,
        .depthWriteEnable = job->depth != NULL, .depthCompareOp = VK_COMPARE_OP_LESS_OR_EQUAL};
    VkPipelineColorBlendStateCreateInfo blend = {GPU_TYPE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO),
                                                 .attachmentCount = d->target_count,
                                                 .pAttachments = d->blends};
    VkGraphicsPipelineCreateInfo info = {GPU_TYPE(GRAPHICS_PIPELINE_CREATE_INFO),
                                         &rendering,
                                         0,
                                         d->stage_count,
                                         d->stages,
                                         &input,
                                         &assembly,
                                         &patches,
                                         &view,
                                         &raster,
                                         &samples,
                                         &depth,
                                         &blend,
                                         .layout = s->layout};
    GPU_MUST(s, vkCreateGraphicsPipelines(s->device, VK_NULL_HANDLE, 1, &info, NULL, &s->pipeline));
}

void gpu_record_draw(gpu_session *s)
{
    const gpu_job *job = s->job;
    draw_state d = {.area.extent = {gpu_or(job->width, 1), gpu_or(job->height, 1)}};
    gpu_bind_resources(s, VK_PIPELINE_BIND_POINT_GRAPHICS);
    add_stage(s, &d, VK_SHADER_STAGE_VERTEX_BIT, job->vertex);
    add_stage(s, &d, VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT, job->control);
    add_stage(s, &d, VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT, job->evaluation);
    add_stage(s, &d, VK_SHADER_STAGE_GEOMETRY_BIT, job->geometry);
    add_stage(s, &d, VK_SHADER_STAGE_FRAGMENT_BIT, job->pixel);
    add_attributes(s, &d);
    add_targets(s, &d);
    create_draw_pipeline(s, &d);

    VkRenderingInfo pass = {GPU_TYPE(RENDERING_INFO),
                            .renderArea = d.area,
                            .layerCount = 1,
                            .colorAttachmentCount = d.target_count,
                            .pColorAttachments = d.targets,
                            .pDepthAttachment = job->depth ? &d.depth : NULL};
    gpu_settle(s);
    vkCmdBeginRendering(s->commands, &pass);
    vkCmdBindPipeline(s->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, s->pipeline);
    vkCmdDraw(s->commands, gpu_or(job->vertices, 3), gpu_or(job->instances, 1), 0, 0);
    vkCmdEndRendering(s->commands);
}
