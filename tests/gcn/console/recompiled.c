/* Makes a dump of a job, recompiles it, and binds its buffers as fpPS4 does: by the module's
 * OpSourceExtension strings. Only user data and the V#s in it are bound. */
#include "console.h"

#include <stdlib.h>

enum { MOST_NODES = 32, OP_SOURCE_EXTENSION = 4, LDS_UNITS = 8 };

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

static test_bytes dump_of(const console_job *job)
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

static uint32_t field_of(const char *text, const char *name)
{
    test_assert_contains(text, name);
    return (uint32_t)strtoul(strstr(text, name) + strlen(name), NULL, 16);
}

/* What a node stands for: the user data, or the buffer of a V# in it. */
static gpu_resource resource_of_node(const console_job *job, test_bytes memory, const char *node)
{
    if (node[1] == 'R')
        return (gpu_resource){.data = (void *)test_keep(job->user_data, sizeof job->user_data).data,
                              .size = sizeof job->user_data};
    test_assert_contains(node, "#V;PID=00000000");
    const uint32_t *descriptor = job->user_data + field_of(node, "OFS=") / 4;
    size_t stride = descriptor[1] >> 16 & 0x3fff;
    return (gpu_resource){.data = (char *)memory.data + (descriptor[0] - job->address),
                          .size = descriptor[2] * (stride ? stride : 1)};
}

test_bytes recompiled_run(const console_job *job, rf_ps4_options options)
{
    options.binding_strings = options.no_push_constants = options.no_uniform_buffers = true;
    test_bytes module = test_compile(dump_of(job), &(rf_options){.ps4 = options});
    test_bytes memory = test_keep(job->memory.data, job->memory.size);
    gpu_resource nodes[MOST_NODES], resources[MOST_NODES];
    gpu_job dispatch = {resources, .compute = test_shader(module)};
    memcpy(dispatch.groups, job->groups, sizeof dispatch.groups);
    const uint32_t *words = (const uint32_t *)module.data;
    for (size_t at = 5, node_count = 0; at < module.size / 4; at += words[at] >> 16) {
        const char *text =
            (words[at] & 0xffff) == OP_SOURCE_EXTENSION ? (const char *)&words[at + 1] : "";
        assert_true(node_count < MOST_NODES && dispatch.resource_count < MOST_NODES);
        if (text[0] == '#') {
            nodes[node_count++] = resource_of_node(job, memory, text);
        } else if (text[0] == 'B') {
            resources[dispatch.resource_count] = nodes[field_of(text, "PID=")];
            resources[dispatch.resource_count++].binding = field_of(text, "BND=");
        }
    }
    test_execute(&dispatch);
    return memory;
}
