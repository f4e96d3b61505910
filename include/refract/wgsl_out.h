typedef struct rf_wgsl_out_options {
    int unused;
} rf_wgsl_out_options;
