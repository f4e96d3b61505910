/* Two ways to run one compute shader: as the console does, in a plain interpreter of 64-lane waves,
 * and recompiled, on Vulkan. The interpreter shares only the decoder with the library, and never
 * looks at an opcode's meaning in its table. */
#ifndef REFRACT_TESTS_GCN_CONSOLE_H
#define REFRACT_TESTS_GCN_CONSOLE_H

#include "support.h"

typedef struct console_job {
    test_bytes code;
    uint32_t rsrc1, rsrc2;
    uint32_t user_data[16];
    uint32_t threads[3], groups[3];
    test_bytes memory; /* Before the run. */
    uint64_t address;  /* Where the console has it. */
    uint64_t gds;      /* The address of the part of it, up to its end, that stands for GDS. */
} console_job;

/* RSRC1 as Sony's compiler sets it, with every register. */
enum { CONSOLE_RSRC1 = 0xC033F, CONSOLE_DX10_CLAMP = 1 << 21, CONSOLE_IEEE_MODE = 1 << 23 };

/* A job of one dimension with 4 KiB of LDS. s[0:3] is a V# of the input, s[4:7] one of the output,
 * which follows it in memory and starts as zeros; both have a stride of zero. s8 is the workgroup
 * and v0 the thread in it. */
console_job console_new_job(const char *assembly, uint32_t groups, uint32_t threads,
                            test_bytes input, size_t output_size);

test_bytes console_dump(const console_job *job);

/* Each returns the memory after the run. Subgroups of another size than the device's are simulated
 * in GLSL, for workgroups whose waves all take the same branches. */
test_bytes console_run(const console_job *job);
test_bytes recompiled_run(const console_job *job, rf_ps4_options options);

#endif
