/* The flags for SPIR-V text. */
#include "cli.h"

static const cli_flag spirv_text_flags[] = {
    CLI_SWITCH("--preserve-numeric-ids", rf_options, spirv_text.keep_numeric_ids,
               "read %7 as id 7, instead of numbering ids as they appear"),
    CLI_SWITCH("--raw-id", rf_options, spirv_text.raw_ids,
               "write ids as numbers, not as friendly names"),
    CLI_SWITCH("--nested-indent", rf_options, spirv_text.nested_indent,
               "indent blocks by their depth in structured control flow"),
    CLI_SWITCH("--reorder-blocks", rf_options, spirv_text.reorder_blocks,
               "write blocks in the order of structured control flow"),
    CLI_SWITCH("--offsets", rf_options, spirv_text.offsets, "write each instruction's byte offset"),
};

const cli_group cli_spirv_text_flags = CLI_GROUP("SPIR-V text", spirv_text_flags);
