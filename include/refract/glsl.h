typedef struct rf_glsl_options {
    int unused;
} rf_glsl_options;
