typedef struct rf_spirv_text_options {
    int unused;
} rf_spirv_text_options;
