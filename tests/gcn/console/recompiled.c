/* Makes a dump of a job, recompiles it, and binds each buffer by its name, which says where in the
 * user data its V# is. A texel buffer has four floats. */
#include "console.h"

#include <stdlib.h>

enum { LDS_UNITS = 8 };

console_job console_new_job(const char *assembly, uint32_t groups, uint32_t threads,
                            test_bytes input, size_t output_size)
{
    enum { ADDRESS = 0x100000, FOUR_FLOATS = 0x77fac };
    uint32_t input_size = (uint32_t)input.size;
    return (console_job){
        .code = test_gcn(assembly),
        .rsrc1 = CONSOLE_RSRC1,
        .rsrc2 = 8 << 1 | 1 << 7 | LDS_UNITS << 15,
        .user_data = {ADDRESS, 0, input_size, FOUR_FLOATS, ADDRESS + input_size, 0,
                      (uint32_t)output_size, FOUR_FLOATS},
        .threads = {threads, 1, 1},
        .groups = {groups, 1, 1},
        .memory = test_join(input, (test_bytes){test_allocate(output_size), output_size}),
        .address = ADDRESS,
    };
}

test_bytes console_dump(const console_job *job)
{
    test_bytes dump = {0};
    test_dump_code(&dump, 0x2E0C, 4, job->code);
    test_dump_register(&dump, 0x2E12, job->rsrc1);
    test_dump_register(&dump, 0x2E13, job->rsrc2);
    for (uint16_t i = 0; i < 3; i++)
        test_dump_register(&dump, 0x2E07 + i, job->threads[i]);
    for (uint16_t i = 0; i < 16; i++)
        test_dump_register(&dump, 0x2E40 + i, job->user_data[i]);
    return dump;
}

/* All memory, as two ranges. lavapipe's device addresses are this process' own. */
static gpu_resource address_map(const console_job *job, test_bytes memory)
{
    uint64_t half = memory.size / 2, host = (uintptr_t)memory.data;
    uint64_t map[] = {2,          job->address, half, host, job->address + half, memory.size - half,
                      host + half};
    test_assert_contains(gpu_name(test_gpu()), "llvmpipe");
    return (gpu_resource){.data = (void *)test_keep(map, sizeof map).data, .size = sizeof map};
}

static gpu_resource bound_buffer(const console_job *job, test_bytes memory, const char *name,
                                 uint32_t alignment)
{
    char *start = (char *)memory.data;
    if (strcmp(name, "user_data") == 0)
        return (gpu_resource){.data = (void *)test_keep(job->user_data, sizeof job->user_data).data,
                              .size = sizeof job->user_data};
    if (strcmp(name, "gds") == 0)
        return (gpu_resource){.data = start + (job->gds - job->address),
                              .size = memory.size - (job->gds - job->address)};
    if (strcmp(name, "address_map") == 0)
        return address_map(job, memory);
    test_assert_contains(name, "_V");
    const uint32_t *descriptor = job->user_data + strtoul(strstr(name, "_V") + 2, NULL, 10) / 4;
    size_t stride = descriptor[1] >> 16 & 0x3fff, skew = alignment ? descriptor[0] % alignment : 0;
    return (gpu_resource){.data = start + (descriptor[0] - job->address) - skew,
                          .size = descriptor[2] * (stride ? stride : 1) + skew};
}

/* A subgroup that the device does not have, made of a workgroup's invocations and its barriers. */
static const char simulated_subgroups[] =
    "shared uint posted[1024];\n"
    "#define gl_SubgroupID (gl_LocalInvocationIndex / WIDTH)\n"
    "#define gl_SubgroupInvocationID (gl_LocalInvocationIndex % WIDTH)\n"
    "#define subgroupBarrier barrier\n#define subgroupBallot ballot\n#define subgroupShuffle "
    "shuffle\n"
    "void post(uint x) { barrier(); posted[gl_LocalInvocationIndex] = x; barrier(); }\n"
    "uint shuffle(uint x, uint from) {\n"
    "    post(x);\n"
    "    return from < WIDTH ? posted[gl_SubgroupID * WIDTH + from] : 0xdeadu;\n}\n"
    "float shuffle(float x, uint from) { return uintBitsToFloat(shuffle(floatBitsToUint(x), "
    "from)); }\n"
    "uvec4 ballot(bool bit) {\n"
    "    post(uint(bit));\n"
    "    uvec2 bits = uvec2(0);\n"
    "    for (uint i = 0; i < WIDTH; i++)\n"
    "        bits |= uvec2(i < 32, i >= 32) * posted[gl_SubgroupID * WIDTH + i] << i % 32;\n"
    "    return uvec4(bits, 0, 0);\n}\n";

static test_bytes with_simulated_subgroups(test_bytes dump, rf_ps4_options options)
{
    const char *text = test_compile(dump, &(rf_options){.to = RF_FORMAT_GLSL, .ps4 = options}).data;
    const char *rest = strstr(text, "layout(");
    return test_glsl("comp", test_format("%.*s#define WIDTH %uu\n%s%s", (int)(rest - text), text,
                                         options.subgroup_size, simulated_subgroups, rest));
}

test_bytes recompiled_run(const console_job *job, rf_ps4_options options)
{
    options.no_push_constants = options.no_uniform_buffers = true;
    test_bytes dump = console_dump(job), memory = test_keep(job->memory.data, job->memory.size);
    rf_output out;
    if (rf_compile(test_compiler(), dump.data, dump.size,
                   &(rf_options){.ps4 = options, .reflect = true}, &out))
        test_fail("%s", out.diagnostics->message);
    gpu_resource *resources = test_allocate(sizeof(gpu_resource) * out.reflection->resource_count);
    gpu_job dispatch = {resources, .compute = test_shader(test_keep(out.data, out.size))};
    test_assert_valid(test_keep(out.data, out.size), "vulkan1.1");
    memcpy(dispatch.groups, job->groups, sizeof dispatch.groups);
    for (size_t i = 0; i < out.reflection->resource_count; i++) {
        const rf_reflected_resource *wanted = &out.reflection->resources[i];
        if (i && wanted->binding == wanted[-1].binding)
            continue;
        gpu_resource *resource = &resources[dispatch.resource_count++];
        *resource = bound_buffer(job, memory, wanted->name, options.storage_alignment);
        resource->binding = wanted->binding;
        if (wanted->qualifiers & RF_QUALIFIER_READ_ONLY) /* Or it would undo flat stores. */
            resource->data = (void *)test_keep(resource->data, resource->size).data;
        if (wanted->kind != RF_DESCRIPTOR_STORAGE_BUFFER)
            resource->kind = wanted->kind == RF_DESCRIPTOR_STORAGE_TEXEL_BUFFER
                                 ? GPU_STORAGE_TEXELS
                                 : GPU_UNIFORM_TEXELS;
    }
    if (options.subgroup_size && options.subgroup_size != gpu_subgroup_size(test_gpu()))
        dispatch.compute = test_shader(with_simulated_subgroups(dump, options));
    test_execute(&dispatch);
    return memory;
}
