typedef struct rf_msl_options {
    int unused;
} rf_msl_options;
