/* The WGSL writer. */
#ifndef RF_SOURCE_WGSL_WGSL_H
#define RF_SOURCE_WGSL_WGSL_H

#include "reflect/reflect.h"

typedef struct rf_wgsl_target {
    rf_wgsl_out_options options;
    bool folds, keeps_unused, zeroes_outside_images;
    /* The module was made for WebGPU, so what a host relies on is kept as it is declared: names,
     * texture types, access modes, and the resources of each entry point. */
    bool keeps_interface;
    rf_reflector *reflector;
} rf_wgsl_target;

/* Writes every entry point and function. It changes the module. */
void rf_write_wgsl(rf_module *m, rf_wgsl_target target, rf_text *result);

#endif
