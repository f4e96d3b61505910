/* Executes shaders for tests, with the code of `refract run`. */
#include "support.h"

gpu *test_gpu(void)
{
    static gpu *device;
    gpu_error error;
    if (!device && !(device = gpu_open(true, &error)))
        test_fail("%s", error.text);
    return device;
}

gpu_shader test_shader(test_bytes spirv)
{
    return (gpu_shader){.code = spirv.data, .size = spirv.size};
}

void test_execute(const gpu_job *job)
{
    gpu_error error;
    if (!gpu_run(test_gpu(), job, &error))
        test_fail("%s", error.text);
}

void test_dispatch(test_bytes spirv, uint32_t groups, void *buffer, size_t size)
{
    gpu_resource storage = {.data = buffer, .size = size};
    test_execute(&(gpu_job){.compute = test_shader(spirv),
                            .groups = {groups},
                            .resources = &storage,
                            .resource_count = 1});
}

gpu_shader test_covering_triangle(void)
{
    static test_bytes module;
    if (!module.data)
        module =
            test_glsl("vert", "#version 450\n"
                              "layout(location = 0) out vec4 uv;\n"
                              "void main() {\n"
                              "  uv = vec4(gl_VertexIndex & 2, gl_VertexIndex * 2 & 2, 0, 1);\n"
                              "  gl_Position = vec4(uv.xy * 2 - 1, 0, 1);\n"
                              "}\n");
    return test_shader(module);
}

const float *test_draw(gpu_job job)
{
    assert_true(job.width && job.height);
    size_t size = sizeof(float[4]) * job.width * job.height;
    job.targets[0] = (gpu_target){.pixels = test_allocate(size), .size = size};
    if (!job.vertex.code)
        job.vertex = test_covering_triangle();
    test_execute(&job);
    return job.targets[0].pixels;
}
