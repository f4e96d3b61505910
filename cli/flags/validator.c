/* The flags for SPIR-V validation, under the names that SPIRV-Tools gives them. */
#include "cli.h"

#define ALLOW(names, field, help) CLI_SWITCH(names, rf_options, validator.field, help)

static const cli_flag validator_flags[] = {
    ALLOW("--relax-block-layout", relax_block_layout,
          "vectors need only their components' alignment, as from Vulkan 1.1 on"),
    ALLOW("--uniform-buffer-standard-layout", uniform_buffer_standard_layout,
          "uniform buffers may be laid out as storage buffers are"),
    ALLOW("--scalar-block-layout", scalar_block_layout,
          "everything in a buffer needs only its scalars' alignment"),
    ALLOW("--workgroup-scalar-block-layout", workgroup_scalar_block_layout,
          "likewise in Workgroup blocks"),
    ALLOW("--skip-block-layout", skip_block_layout,
          "does not check the values of offsets and strides"),
    ALLOW("--allow-localsizeid", allow_local_size_id, "allows LocalSizeId before Vulkan 1.3"),
    ALLOW("--allow-offset-texture-operand", allow_offset_texture_operand,
          "allows an Offset that is not constant outside gathers"),
    ALLOW("--allow-vulkan-32-bit-bitwise", allow_vulkan_32_bit_bitwise,
          "allows bit fields and bit counts of any width"),
};

const cli_group cli_validator_flags = CLI_GROUP("SPIR-V validation", validator_flags);
