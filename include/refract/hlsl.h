typedef struct rf_hlsl_options {
    int unused;
} rf_hlsl_options;
