/* One run, from its command line to a job and back to files. Failures are reported. */
#ifndef REFRACT_RUN_PIPELINE_H
#define REFRACT_RUN_PIPELINE_H

#include "texels.h"

enum { RUN_STAGES = RF_STAGE_COMPUTE + 1 };

/* Data that goes to a file after the run. */
typedef struct run_result {
    const char *path;
    const void *data;
    size_t size;
    run_format format; /* Zeroed for a buffer. */
    uint32_t width, height;
} run_result;

typedef struct run_stage {
    const char *file; /* Null: the stage is absent. */
    gpu_shader shader;
    const rf_reflection *reflection;
    const rf_reflected_entry *entry;
} run_stage;

typedef struct run_pipeline {
    run_settings *settings;
    run_stage stages[RUN_STAGES];
    rf_compiler **compilers; /* They own the stages' code and reflection. */
    size_t compiler_count;

    gpu_job job;
    gpu_resource resources[GPU_MAX_RESOURCES];
    gpu_attribute attributes[GPU_MAX_ATTRIBUTES];
    run_result *results;
    size_t result_count;
} run_pipeline;

/* stages.c: compiles the inputs, and gives the job its shaders. */
bool run_load_stages(run_pipeline *p, char **inputs, int count);

/* bindings.c: gives the job its resources and push constants. */
bool run_bind(run_pipeline *p);
void run_add_result(run_pipeline *p, run_result result);

/* draw.c: gives the job its vertices and its target. */
bool run_plan_draw(run_pipeline *p);

#endif
