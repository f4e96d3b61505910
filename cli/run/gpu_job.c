/* Runs one job: records it, waits for it, copies its results out, and frees what it made. */
#include "gpu_session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void gpu_fail(gpu_session *s, const char *why)
{
    snprintf(s->error->text, sizeof s->error->text, "%s", why);
    longjmp(s->unwind, 1);
}

void gpu_check(gpu_session *s, VkResult result, const char *call)
{
    if (result == VK_SUCCESS)
        return;
    gpu_error why;
    snprintf(why.text, sizeof why.text, "%.*s failed with VkResult %d%s", (int)strcspn(call, "("),
             call, result,
             strstr(call, "Pipelines") ? "; a shader may need what the device lacks" : "");
    gpu_fail(s, why.text);
}

static void check_job(gpu_session *s)
{
    const gpu_job *job = s->job;
    const VkPhysicalDeviceLimits *limits = &s->gpu->properties.limits;
    if (!job->compute.code && !job->vertex.code)
        gpu_fail(s, "a draw needs a vertex shader");
    if (!job->control.code != !job->evaluation.code)
        gpu_fail(s, "tessellation needs both a control and an evaluation shader");
    if (job->resource_count > GPU_MAX_RESOURCES || job->attribute_count > GPU_MAX_ATTRIBUTES)
        gpu_fail(s, "too many resources or vertex attributes");
    if (job->push_size % 4 || job->push_size > limits->maxPushConstantsSize)
        gpu_fail(s, "the push constants are not whole words, or too large for the device");
    for (int axis = 0; axis < 3; axis++)
        if (job->groups[axis] > limits->maxComputeWorkGroupCount[axis])
            gpu_fail(s, "too many workgroups for the device");
}

static void begin_commands(gpu_session *s)
{
    VkCommandPoolCreateInfo pool = {GPU_TYPE(COMMAND_POOL_CREATE_INFO),
                                    .queueFamilyIndex = s->gpu->queue_family};
    GPU_MUST(s, vkCreateCommandPool(s->device, &pool, NULL, &s->command_pool));
    VkCommandBufferAllocateInfo info = {GPU_TYPE(COMMAND_BUFFER_ALLOCATE_INFO),
                                        .commandPool = s->command_pool, .commandBufferCount = 1};
    GPU_MUST(s, vkAllocateCommandBuffers(s->device, &info, &s->commands));
    VkCommandBufferBeginInfo begin = {GPU_TYPE(COMMAND_BUFFER_BEGIN_INFO)};
    GPU_MUST(s, vkBeginCommandBuffer(s->commands, &begin));
}

static void submit_and_wait(gpu_session *s)
{
    GPU_MUST(s, vkEndCommandBuffer(s->commands));
    VkQueue queue = VK_NULL_HANDLE;
    vkGetDeviceQueue(s->device, s->gpu->queue_family, 0, &queue);
    VkSubmitInfo work = {GPU_TYPE(SUBMIT_INFO), .commandBufferCount = 1,
                         .pCommandBuffers = &s->commands};
    GPU_MUST(s, vkQueueSubmit(queue, 1, &work, VK_NULL_HANDLE));
    GPU_MUST(s, vkQueueWaitIdle(queue));
}

static bool execute(gpu_session *s)
{
    if (setjmp(s->unwind))
        return false;
    check_job(s);
    gpu_create_layout(s);
    if (s->job->compute.code)
        gpu_create_compute_pipeline(s);
    if (s->job->dry_run)
        return true;

    begin_commands(s);
    if (s->job->compute.code)
        gpu_record_dispatch(s);
    else
        gpu_record_draw(s);
    gpu_record_downloads(s);
    submit_and_wait(s);
    for (const gpu_mirror *m = s->mirrors; m < s->mirrors + s->mirror_count; m++)
        if (m->comes_back)
            memcpy(m->about.data, m->mapped, m->about.size);
    return true;
}

static void end_session(gpu_session *s)
{
    vkDestroyCommandPool(s->device, s->command_pool, NULL);
    vkDestroyPipeline(s->device, s->pipeline, NULL);
    for (size_t i = 0; i < GPU_MAX_STAGES; i++)
        vkDestroyShaderModule(s->device, s->modules[i], NULL);
    vkDestroyDescriptorPool(s->device, s->descriptor_pool, NULL);
    vkDestroyPipelineLayout(s->device, s->layout, NULL);
    for (size_t i = 0; i < GPU_MAX_SETS; i++)
        vkDestroyDescriptorSetLayout(s->device, s->set_layouts[i], NULL);
    for (size_t i = 0; i < s->mirror_count; i++)
        gpu_destroy_mirror(s->device, &s->mirrors[i]);
    free(s);
}

bool gpu_run(gpu *device, const gpu_job *job, gpu_error *error)
{
    gpu_session *s = calloc(1, sizeof *s);
    if (!s) {
        *error = (gpu_error){"out of memory"};
        return false;
    }
    s->gpu = device;
    s->device = device->device;
    s->job = job;
    s->error = error;
    bool done = execute(s);
    end_session(s);
    return done;
}
