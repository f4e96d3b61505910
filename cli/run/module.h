/* What a pipeline must know of a SPIR-V module. */
#ifndef REFRACT_RUN_MODULE_H
#define REFRACT_RUN_MODULE_H

#include "cli.h"
#include "gpu.h"

typedef enum run_scalar { RUN_FLOAT, RUN_SIGNED, RUN_UNSIGNED } run_scalar;

typedef struct run_binding {
    const char *name, *block_name; /* Empty if it has none. */
    const char *obstacle;          /* Why it cannot be bound, or null. */
    uint32_t set, binding, count;
    gpu_resource_kind kind;
    uint32_t size; /* Of a block, without its unsized array. */
    bool is_unsized;
    gpu_shape shape;
    uint32_t image_format; /* SPIR-V's. */
    run_scalar scalar;
    bool is_depth;    /* Of an image. */
    bool is_compared; /* Of a sampler: it is used to compare depths. */
} run_binding;

/* One location of a stage's inputs or outputs. */
typedef struct run_location {
    uint32_t location, components, bits;
    run_scalar scalar;
} run_location;

typedef struct run_entry {
    const char *name;
    rf_stage stage;
} run_entry;

typedef struct run_module {
    uint32_t *words;
    size_t size;
    run_entry *entries;
    run_binding *bindings;
    run_location *inputs, *outputs;
    size_t entry_count, binding_count, input_count, output_count;
    uint32_t push_size;
} run_module;

/* Copies a valid module, with `first_set` added to its set numbers, and describes it. */
run_module run_read_module(const void *spirv, size_t size, uint32_t first_set);

#endif
