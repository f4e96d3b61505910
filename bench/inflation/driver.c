/* Pipelines that are only compiled, never run. */
#include "driver.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BINDINGS = 128, ATTRIBUTES = 16, TARGETS = 8, OP_SOURCE_EXTENSION = 4 };

#define CHECK(call) check(call, #call)
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name
#define EXTENSION_FUNCTION(d, name) ((PFN_##name)vkGetDeviceProcAddr((d)->device, #name))

static void check(VkResult result, const char *call)
{
    if (result >= 0)
        return;
    cli_error("inflation", "%s gave %d", call, result);
    exit(CLI_REFUSED);
}

void driver_open(driver *d)
{
    VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo instance = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    CHECK(vkCreateInstance(&instance, NULL, &d->instance));
    VkPhysicalDevice physical = NULL;
    uint32_t count = 1;
    CHECK(vkEnumeratePhysicalDevices(d->instance, &count, &physical));
    CHECK(count ? VK_SUCCESS : VK_ERROR_INCOMPATIBLE_DRIVER);

    VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR statistics = {
        TYPE(PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR)};
    VkPhysicalDeviceVulkan13Features newest = {TYPE(PHYSICAL_DEVICE_VULKAN_1_3_FEATURES),
                                               &statistics};
    VkPhysicalDeviceFeatures2 features = {TYPE(PHYSICAL_DEVICE_FEATURES_2), &newest};
    vkGetPhysicalDeviceFeatures2(physical, &features);
    VkDeviceQueueCreateInfo queue = {TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1,
                                     .pQueuePriorities = (float[]){1}};
    VkDeviceCreateInfo device = {
        TYPE(DEVICE_CREATE_INFO),
        &features,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue,
        .enabledExtensionCount = 1,
        .ppEnabledExtensionNames =
            (const char *[]){VK_KHR_PIPELINE_EXECUTABLE_PROPERTIES_EXTENSION_NAME},
    };
    CHECK(vkCreateDevice(physical, &device, NULL, &d->device));
}

static VkDescriptorSetLayout create_set_layout(const driver *d, const driver_job *job)
{
    static const struct {
        char tag[4];
        VkDescriptorType type;
    } kinds[] = {
        {"BU;", VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER}, {"BS;", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER},
        {"UI;", VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE},  {"SI;", VK_DESCRIPTOR_TYPE_STORAGE_IMAGE},
        {"US;", VK_DESCRIPTOR_TYPE_SAMPLER},
    };
    VkDescriptorSetLayoutBinding bindings[MOST_BINDINGS];
    VkDescriptorSetLayoutCreateInfo info = {TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
                                            .pBindings = bindings};
    for (size_t at = 5; at < job->size / 4; at += job->words[at] >> 16) {
        const char *text = (const char *)&job->words[at + 1];
        if ((job->words[at] & 0xffff) != OP_SOURCE_EXTENSION || info.bindingCount == MOST_BINDINGS)
            continue;
        for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
            if (strncmp(text, kinds[i].tag, 3) == 0)
                bindings[info.bindingCount++] = (VkDescriptorSetLayoutBinding){
                    (uint32_t)strtoul(strstr(text, "BND=") + 4, NULL, 16), kinds[i].type, 1,
                    job->stage};
    }
    VkDescriptorSetLayout layout;
    CHECK(vkCreateDescriptorSetLayout(d->device, &info, NULL, &layout));
    return layout;
}

static VkPipelineShaderStageCreateInfo create_stage(const driver *d, VkShaderStageFlagBits stage,
                                                    const driver_job *job)
{
    const cli_file *partner = &d->partners[stage == VK_SHADER_STAGE_FRAGMENT_BIT];
    VkShaderModuleCreateInfo info = {
        TYPE(SHADER_MODULE_CREATE_INFO),
        .codeSize = stage == job->stage ? job->size : partner->size,
        .pCode = stage == job->stage ? job->words : (const uint32_t *)partner->data,
    };
    VkShaderModule module;
    CHECK(vkCreateShaderModule(d->device, &info, NULL, &module));
    return (VkPipelineShaderStageCreateInfo){TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO),
                                             .stage = stage, .module = module, .pName = "main"};
}

/* Each attribute has a buffer of its own, as each has a V# on the console. */
static VkPipelineVertexInputStateCreateInfo vertex_input(void)
{
    static VkVertexInputBindingDescription buffers[ATTRIBUTES];
    static VkVertexInputAttributeDescription attributes[ATTRIBUTES];
    for (uint32_t i = 0; i < ATTRIBUTES; i++) {
        buffers[i] = (VkVertexInputBindingDescription){i, 16};
        attributes[i] = (VkVertexInputAttributeDescription){i, i, VK_FORMAT_R32G32B32A32_SFLOAT};
    }
    return (VkPipelineVertexInputStateCreateInfo){TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO),
                                                  NULL,
                                                  0,
                                                  ATTRIBUTES,
                                                  buffers,
                                                  ATTRIBUTES,
                                                  attributes};
}

static VkPipeline create_draw(const driver *d, const driver_job *job, VkPipelineLayout layout)
{
    VkFormat formats[TARGETS];
    VkPipelineColorBlendAttachmentState blends[TARGETS];
    for (int i = 0; i < TARGETS; i++) {
        formats[i] =
            job->stage == VK_SHADER_STAGE_VERTEX_BIT ? VK_FORMAT_R32G32B32A32_UINT : job->colour;
        blends[i] = (VkPipelineColorBlendAttachmentState){.colorWriteMask = 15};
    }
    VkPipelineVertexInputStateCreateInfo input = vertex_input();
    VkPipelineShaderStageCreateInfo stages[] = {create_stage(d, VK_SHADER_STAGE_VERTEX_BIT, job),
                                                create_stage(d, VK_SHADER_STAGE_FRAGMENT_BIT, job)};
    // clang-format off
    VkGraphicsPipelineCreateInfo info = {
        TYPE(GRAPHICS_PIPELINE_CREATE_INFO),
        &(VkPipelineRenderingCreateInfo){TYPE(PIPELINE_RENDERING_CREATE_INFO),
            .colorAttachmentCount = TARGETS, .pColorAttachmentFormats = formats},
        VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR, 2, stages, &input, .layout = layout,
        .pInputAssemblyState = &(VkPipelineInputAssemblyStateCreateInfo){
            TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO), .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
        .pViewportState = &(VkPipelineViewportStateCreateInfo){TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO),
            NULL, 0, 1, &(VkViewport){0, 0, 1, 1, 0, 1}, 1, &(VkRect2D){{0, 0}, {1, 1}}},
        .pRasterizationState = &(VkPipelineRasterizationStateCreateInfo){
            TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1},
        .pMultisampleState = &(VkPipelineMultisampleStateCreateInfo){
            TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO), .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT},
        .pColorBlendState = &(VkPipelineColorBlendStateCreateInfo){
            TYPE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO), .attachmentCount = TARGETS, .pAttachments = blends},
    };
    // clang-format on
    VkPipeline pipeline;
    CHECK(vkCreateGraphicsPipelines(d->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    for (int i = 0; i < 2; i++)
        vkDestroyShaderModule(d->device, stages[i].module, NULL);
    return pipeline;
}

static VkPipeline create_dispatch(const driver *d, const driver_job *job, VkPipelineLayout layout)
{
    VkComputePipelineCreateInfo info = {TYPE(COMPUTE_PIPELINE_CREATE_INFO), NULL,
                                        VK_PIPELINE_CREATE_CAPTURE_STATISTICS_BIT_KHR,
                                        create_stage(d, job->stage, job), layout};
    VkPipeline pipeline;
    CHECK(vkCreateComputePipelines(d->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    vkDestroyShaderModule(d->device, info.stage.module, NULL);
    return pipeline;
}

static uint64_t read_instruction_count(const driver *d, VkPipeline pipeline, uint32_t executable)
{
    enum { MOST_STATISTICS = 64 };
    VkPipelineExecutableStatisticKHR statistics[MOST_STATISTICS];
    for (int i = 0; i < MOST_STATISTICS; i++)
        statistics[i] = (VkPipelineExecutableStatisticKHR){TYPE(PIPELINE_EXECUTABLE_STATISTIC_KHR)};
    VkPipelineExecutableInfoKHR info = {TYPE(PIPELINE_EXECUTABLE_INFO_KHR), NULL, pipeline,
                                        executable};
    uint32_t count = MOST_STATISTICS;
    CHECK(EXTENSION_FUNCTION(d, vkGetPipelineExecutableStatisticsKHR)(d->device, &info, &count,
                                                                      statistics));
    for (uint32_t i = 0; i < count; i++)
        if (strcmp(statistics[i].name, "Instructions") == 0)
            return statistics[i].value.u64;
    cli_error("inflation", "the driver does not count instructions");
    exit(CLI_REFUSED);
}

uint64_t driver_count_instructions(const driver *d, const driver_job *job)
{
    VkDescriptorSetLayout set = create_set_layout(d, job);
    VkPipelineLayoutCreateInfo info = {
        TYPE(PIPELINE_LAYOUT_CREATE_INFO),         NULL, 0, 1, &set, 1,
        &(VkPushConstantRange){job->stage, 0, 128}};
    VkPipelineLayout layout;
    CHECK(vkCreatePipelineLayout(d->device, &info, NULL, &layout));
    VkPipeline pipeline = job->stage == VK_SHADER_STAGE_COMPUTE_BIT
                              ? create_dispatch(d, job, layout)
                              : create_draw(d, job, layout);
    /* RADV lists a pipeline's executables in the order of its stages. */
    uint64_t count =
        read_instruction_count(d, pipeline, job->stage == VK_SHADER_STAGE_FRAGMENT_BIT);
    vkDestroyPipeline(d->device, pipeline, NULL);
    vkDestroyPipelineLayout(d->device, layout, NULL);
    vkDestroyDescriptorSetLayout(d->device, set, NULL);
    return count;
}
