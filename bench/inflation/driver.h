/* Has a Vulkan driver compile one shader, and asks it how long the result is. */
#ifndef REFRACT_BENCH_INFLATION_DRIVER_H
#define REFRACT_BENCH_INFLATION_DRIVER_H

#include "cli.h"

#include <vulkan/vulkan.h>

typedef struct driver {
    VkInstance instance;
    VkDevice device;
    cli_file partners[2]; /* A vertex and a pixel shader, which complete a pipeline. */
} driver;

typedef struct driver_job {
    const uint32_t *words; /* With the strings by which fpPS4 binds resources. */
    size_t size;
    VkShaderStageFlagBits stage;
    VkFormat colour; /* Of a pixel shader's targets. */
} driver_job;

/* These exit on failure. */
void driver_open(driver *d);
uint64_t driver_count_instructions(const driver *d, const driver_job *job);

#endif
