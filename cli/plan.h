/* What plain `refract` is to make of each input. compile.c plans it, and translate.c does it. */
#ifndef REFRACT_CLI_PLAN_H
#define REFRACT_CLI_PLAN_H

#include "batch.h"

enum { CLI_MOST_TARGETS = 16 };

typedef struct cli_target {
    const char *path; /* Null: standard output, or a file in the output folder. */
    rf_format format;
    bool as_array;
    rf_stage stage; /* That its name stands for, or zero. */
} cli_target;

typedef struct cli_plan {
    rf_options options;
    const char *outputs[CLI_MOST_TARGETS];
    rf_format formats[CLI_MOST_TARGETS];
    size_t output_count, format_count;
    bool as_array;
    const char *array_name;
    uint32_t threads;

    const char *folder; /* This and the targets are planned from the above. */
    cli_target targets[CLI_MOST_TARGETS];
    size_t target_count;
} cli_plan;

/* Its settings are a cli_plan. */
cli_work cli_translate;

#endif
