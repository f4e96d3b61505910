/* The depth and order of blocks in structured control flow, for the disassembler's layout. A search
 * from each function's entry visits a header's merge block first, so in reverse post-order it comes
 * after everything inside the construct. The module need not be valid. */
#include "spirv/text/printer.h"

typedef struct nested_block {
    rf_printed_block text;
    uint32_t merge, branch; /* Word offsets of the merge instruction and of the branch, or zero. */
    bool has_depth, visited;
} nested_block;

typedef struct nesting_step {
    uint32_t block;
    bool is_finished; /* All that follows the block has been visited. */
} nesting_step;

typedef struct nesting {
    rf_spirv_printer *printer;
    RF_ARRAY(nested_block) blocks;
    uint32_t function;     /* The first block of the function in progress. */
    uint32_t *block_of_id; /* By the printer's index. */
    uint32_t id_count;
    RF_ARRAY(nesting_step) stack;
    rf_words post_order;
    rf_printed_blocks result;
} nesting;

static void reach_block(nesting *n, uint32_t label, uint32_t depth)
{
    uint32_t index = rf_printed_id_index(n->printer, label);
    uint32_t found = index < n->id_count ? n->block_of_id[index] : 0;
    if (found <= n->function)
        return;
    nested_block *block = &n->blocks.at[found - 1];
    if (!block->has_depth)
        block->text.depth = RF_MIN(depth, 2 * RF_MAX_NESTING);
    block->has_depth = true;
    RF_PUSH(n->printer->arena, n->stack, (nesting_step){found - 1});
}

static void reach_branch_targets(nesting *n, const nested_block *block)
{
    const uint32_t *branch = n->printer->binary.words + block->branch;
    uint32_t opcode = branch[0] & 0xffff, count = branch[0] >> 16, depth = block->text.depth;
    if (opcode == OpBranch && count > 1) {
        reach_block(n, branch[1], block->merge ? depth + 2 : depth);
    } else if (opcode == OpBranchConditional && count > 3) {
        reach_block(n, branch[2], depth + 2);
        reach_block(n, branch[3], depth + 2);
    } else if (opcode == OpSwitch && count > 2) {
        uint32_t step = 1 + rf_literal_words(rf_printed_id_of(n->printer, branch[1])->facts.number);
        for (uint32_t i = 2; i < count; i += step)
            reach_block(n, branch[i], depth + 2);
    }
}

static void reach_merge_targets(nesting *n, const nested_block *block)
{
    const uint32_t *merge = n->printer->binary.words + block->merge;
    if (block->merge && (merge[0] & 0xffff) == OpLoopMerge)
        reach_block(n, merge[2], block->text.depth + 1);
    if (block->merge)
        reach_block(n, merge[1], block->text.depth);
}

static void search_function(nesting *n)
{
    rf_arena *arena = n->printer->arena;
    n->post_order.count = 0;
    n->blocks.at[n->function].has_depth = true;
    RF_PUSH(arena, n->stack, (nesting_step){n->function});
    while (n->stack.count) {
        nesting_step step = RF_POP(n->stack);
        nested_block *block = &n->blocks.at[step.block];
        if (step.is_finished) {
            RF_PUSH(arena, n->post_order, step.block);
        } else if (!block->visited) {
            block->visited = true;
            RF_PUSH(arena, n->stack, (nesting_step){step.block, true});
            /* Merge targets are the first to get a depth, and the last onto the stack. */
            reach_merge_targets(n, block);
            reach_branch_targets(n, block);
            reach_merge_targets(n, block);
        }
    }
}

static void finish_function_blocks(nesting *n, uint32_t end, bool reorder)
{
    RF_LAST(n->blocks).text.end = end;
    search_function(n);
    while (reorder && n->post_order.count)
        RF_PUSH(n->printer->arena, n->result, n->blocks.at[RF_POP(n->post_order)].text);
    for (; n->function < n->blocks.count; n->function++)
        if (!reorder || !n->blocks.at[n->function].visited)
            RF_PUSH(n->printer->arena, n->result, n->blocks.at[n->function].text);
}

static void start_nested_block(nesting *n, uint32_t at, uint32_t label)
{
    if (n->function < n->blocks.count)
        RF_LAST(n->blocks).text.end = at;
    else
        RF_LAST(n->result).end = at;
    RF_PUSH(n->printer->arena, n->blocks, (nested_block){.text = {.start = at, .is_block = true}});
    n->block_of_id[rf_printed_id_index(n->printer, label)] = n->blocks.count;
}

rf_printed_blocks rf_nest_spirv_blocks(rf_spirv_printer *printer, bool reorder)
{
    rf_binary binary = printer->binary;
    nesting n = {.printer = printer, .id_count = printer->ids.count};
    n.block_of_id = RF_NEW(printer->arena, uint32_t, n.id_count);
    RF_PUSH(printer->arena, n.result, (rf_printed_block){RF_SPIRV_HEADER_WORDS, binary.count});
    for (uint32_t at = RF_SPIRV_HEADER_WORDS, count;
         (count = rf_whole_instruction_words(binary, at)); at += count) {
        uint32_t opcode = binary.words[at] & 0xffff;
        if (opcode == OpLabel && count > 1)
            start_nested_block(&n, at, binary.words[at + 1]);
        if (n.function == n.blocks.count)
            continue;
        if (opcode == OpFunctionEnd) {
            finish_function_blocks(&n, at, reorder);
            RF_PUSH(printer->arena, n.result, (rf_printed_block){at, binary.count});
        } else if ((opcode == OpLoopMerge || opcode == OpSelectionMerge) && count > 2) {
            RF_LAST(n.blocks).merge = at;
        } else if (opcode == OpBranch || opcode == OpBranchConditional || opcode == OpSwitch) {
            RF_LAST(n.blocks).branch = at;
        }
    }
    if (n.function < n.blocks.count)
        finish_function_blocks(&n, binary.count, reorder);
    return n.result;
}
