typedef struct rf_ps4_options {
    int unused;
} rf_ps4_options;
typedef struct rf_ps4_result rf_ps4_result;
