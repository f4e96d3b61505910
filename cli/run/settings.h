/* The command line of `refract run`. The plain command only checks it and hands it on, to a program
 * that loads Vulkan. */
#ifndef REFRACT_RUN_SETTINGS_H
#define REFRACT_RUN_SETTINGS_H

#include "cli.h"

/* KEY=VALUE, where the key names a binding or a location. */
typedef struct run_pair {
    const char *key, *value;
    bool is_used;
} run_pair;

typedef struct run_pairs {
    run_pair *at;
    size_t count;
} run_pairs;

typedef enum run_number {
    RUN_U32,
    RUN_I32,
    RUN_F32,
    RUN_F64,
    RUN_U16,
    RUN_I16,
    RUN_U8,
    RUN_I8
} run_number;
#define RUN_NUMBERS "u32|i32|f32|f64|u16|i16|u8|i8"

typedef struct run_settings {
    rf_options options;
    const char **entry_points;
    size_t entry_point_count;
    run_pairs inputs, outputs, attributes;
    const char *push;
    run_number printed_as;
    bool nearest, software, timed;

    uint32_t groups[3];
    bool dry_run;

    const char *picture;
    uint32_t size[3];
    uint32_t vertices, instances, patch_points;
    int topology; /* A gpu_topology. */
} run_settings;

#endif
