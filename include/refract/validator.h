/* Past these a module is refused with RF_LIMIT. Zero: the default that each comment gives. */
typedef struct rf_validator_limits {
    uint32_t id_bound;             /* 4,194,303. */
    uint32_t struct_members;       /* 16,383. */
    uint32_t struct_depth;         /* 255, which is also the most. Arrays and vectors count too. */
    uint32_t local_variables;      /* 524,287 in a function. */
    uint32_t global_variables;     /* 65,535. */
    uint32_t switch_branches;      /* 16,383. */
    uint32_t function_arguments;   /* 255. */
    uint32_t control_flow_depth;   /* 256, which is also the most. */
    uint32_t access_chain_indexes; /* 255. */
} rf_validator_limits;

/* How SPIR-V is validated, beyond rf_options.environment. */
typedef struct rf_validator_options {
    /* The newest version to accept, as in a header: 0x10300. Zero: the environment's. */
    uint32_t spirv_version;

    /* Vulkan's layout rules, as its device features loosen them. */
    bool relax_block_layout; /* Always so from Vulkan 1.1 on. */
    bool uniform_buffer_standard_layout;
    bool scalar_block_layout;
    bool workgroup_scalar_block_layout;
    bool skip_block_layout;

    /* Other device features. */
    bool allow_local_size_id; /* Always so from Vulkan 1.3 on. */
    bool allow_offset_texture_operand;
    bool allow_vulkan_32_bit_bitwise; /* Bit fields and counts of any width. */

    /* What HLSL compilers write before they legalise it. rf_compile must make it legal. */
    bool relax_logical_pointer;
    bool relax_struct_store;
    bool before_hlsl_legalization; /* Implies relax_logical_pointer. */

    rf_validator_limits limits;
} rf_validator_options;
