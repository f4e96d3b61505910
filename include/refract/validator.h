typedef struct rf_validator_options {
    int unused;
} rf_validator_options;
