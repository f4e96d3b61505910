typedef struct rf_wgsl_options {
    int unused;
} rf_wgsl_options;
