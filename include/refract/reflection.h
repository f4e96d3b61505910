typedef struct rf_interface_options {
    int unused;
} rf_interface_options;
typedef struct rf_reflection rf_reflection;
