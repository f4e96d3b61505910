/* Blocks, branches and phis. The instructions of a function record its graph; at its end, the
 * graph is checked: predecessors, the order of blocks, and that definitions dominate their uses. */
#include "base/sort.h"
#include "spirv/validate/validator.h"

void rf_val_label(rf_validator *v)
{
    if (v->section != RF_AT_BLOCK_GAP)
        rf_val_end_parameters(v);
    rf_val_id *label = rf_val_arg(v, 1);
    label->sort = RF_VAL_LABEL;
    label->block = v->block = v->entry_block + v->blocks.count;
    v->section = RF_AT_BLOCK;
    v->block_has_begun = false;
    rf_val_block block = {.label = v->words[1], .first_edge = v->edges.count};
    RF_PUSH(v->arena, v->blocks, block);
}

static rf_val_block *last_block(const rf_validator *v)
{
    return &v->blocks.at[v->blocks.count - 1];
}

/* An edge holds a label's id until the function ends, and then its block's index. */
static void add_flow_edge(rf_validator *v, uint32_t word)
{
    RF_PUSH(v->arena, v->edges, v->words[word]);
    last_block(v)->edge_count++;
}

static void check_loop_control(rf_validator *v)
{
    uint32_t control = v->words[3];
    uint32_t needs_unrolling =
        LoopControlUnrollMask | LoopControlPeelCountMask | LoopControlPartialCountMask;
    RF_REQUIRE(v, v->words[1] != v->words[2],
               "the merge block and the continue target must differ");
    RF_REQUIRE(v, !(control & LoopControlDontUnrollMask) || !(control & needs_unrolling),
               "DontUnroll excludes Unroll, PeelCount and PartialCount");
    uint32_t word = 4 + !!(control & LoopControlDependencyLengthMask) +
                    !!(control & LoopControlMinIterationsMask) +
                    !!(control & LoopControlMaxIterationsMask);
    RF_REQUIRE(v, !(control & LoopControlIterationMultipleMask) || v->words[word],
               "IterationMultiple must be greater than zero");
}

void rf_val_merge(rf_validator *v)
{
    bool is_loop = v->op == OpLoopMerge;
    uint32_t next = v->words + v->length < v->end ? rf_val_opcode(v->words + v->length) : OpNop;
    RF_REQUIRE(v, next == OpBranchConditional || next == (is_loop ? OpBranch : OpSwitch),
               "this must be followed at once by OpBranchConditional or %s",
               is_loop ? "OpBranch" : "OpSwitch");
    RF_REQUIRE(v, v->words[1] != last_block(v)->label, "a header cannot be its own merge block");
    add_flow_edge(v, 1);
    if (is_loop) {
        check_loop_control(v);
        add_flow_edge(v, 2);
    }
    last_block(v)->declared_edges = last_block(v)->edge_count;
}

void rf_val_branch(rf_validator *v)
{
    if (v->op == OpBranch) {
        RF_REQUIRE(v, v->length == 2, "the instruction has too many operands");
        add_flow_edge(v, 1);
        return;
    }
    rf_val_use(v, v->words[1]);
    rf_val_expect(v, 1, RF_IS_BOOL);
    RF_REQUIRE(v, v->length == 4 || v->length == 6, "expected two branch weights or none");
    RF_REQUIRE(v, v->version < RF_VAL_SPIRV(6) || v->words[2] != v->words[3],
               "from SPIR-V 1.6 on, the two labels must differ");
    add_flow_edge(v, 2);
    add_flow_edge(v, 3);
}

static void check_cases_are_distinct(rf_validator *v, rf_keyed *values, uint32_t count)
{
    rf_sort(v->arena, values, count);
    for (uint32_t i = 1; i < count; i++)
        RF_REQUIRE(v, values[i - 1].key != values[i].key, "case %llu is listed twice",
                   (unsigned long long)values[i].key);
}

void rf_val_switch(rf_validator *v)
{
    const rf_val_id *selector = rf_val_use(v, v->words[1]);
    rf_val_expect(v, 1, RF_IS_INT);
    uint32_t step = selector->shape.width > 32 ? 3 : 2, count = (v->length - 3) / step;
    RF_REQUIRE(v, (v->length - 3) % step == 0,
               "each case needs a literal of the selector's width and a label");
    rf_val_limit(v, count, v->limits.switch_branches, "the number of cases");
    rf_keyed *values = RF_NEW(v->arena, rf_keyed, count);
    add_flow_edge(v, 2);
    for (uint32_t i = 0, word = 3; i < count; i++, word += step) {
        rf_val_check_literal(v, selector, word);
        values[i].key = v->words[word] | (step == 3 ? (uint64_t)v->words[word + 1] << 32 : 0);
        add_flow_edge(v, word + step - 1);
    }
    check_cases_are_distinct(v, values, count);
}

void rf_val_phi(rf_validator *v)
{
    const rf_val_id *result = rf_val_arg(v, 2);
    RF_REQUIRE(v, v->blocks.count > 1 && !v->block_has_begun,
               "OpPhi must come first in a block other than the function's first");
    RF_REQUIRE(v, !rf_val_is(result, RF_VAL_VOID), "the result type must not be void");
    if (!v->options->before_hlsl_legalization && !rf_val_has(v, CapabilityBindlessTextureNV))
        RF_REQUIRE(v, !rf_val_is(result, RF_VAL_IMAGE | RF_VAL_SAMPLER | RF_VAL_SAMPLED_IMAGE),
                   "the result must not be an image or a sampler");
    rf_val_variable_pointer(v, result);
    RF_PUSH(v->arena, v->phis, v->words);
}

/* The index in the current function of the block with this label. */
static uint32_t labelled_block(rf_validator *v, uint32_t id)
{
    RF_REQUIRE(
        v, id < v->bound && (v->ids[id].sort & RF_VAL_LABEL) && v->ids[id].block >= v->entry_block,
        "expected %s to be a label of this function", rf_val_name(v, id));
    return v->ids[id].block - v->entry_block;
}

static void resolve_edges(rf_validator *v, uint32_t from)
{
    const rf_val_block *block = &v->blocks.at[from];
    uint32_t *edges = &v->edges.at[block->first_edge];
    rf_val_revisit(v, block->terminator);
    for (uint32_t i = 0; i < block->edge_count; i++) {
        edges[i] = labelled_block(v, edges[i]);
        rf_val_block *target = &v->blocks.at[edges[i]];
        if (i < block->declared_edges) {
            RF_REQUIRE(v, i || !target->is_merge, "%s is already the merge block of another header",
                       rf_val_name(v, target->label));
            target->is_merge |= i == 0;
            target->may_reconverge = true;
        } else if (target->stamp != from + 1) {
            RF_REQUIRE(v, edges[i], "no branch may lead to the first block of a function");
            target->stamp = from + 1;
            target->predecessor_count++;
            target->may_reconverge |= v->op == OpSwitch;
        }
    }
}

/* Lists each block's distinct predecessors, at `first_predecessor`. */
static const uint32_t *list_predecessors(rf_validator *v)
{
    uint32_t *list = RF_NEW_RAW(v->arena, uint32_t, v->edges.count), total = 0;
    for (uint32_t i = 0; i < v->blocks.count; i++) {
        v->blocks.at[i].first_predecessor = total += v->blocks.at[i].predecessor_count;
        v->blocks.at[i].stamp = 0;
    }
    for (uint32_t from = 0; from < v->blocks.count; from++) {
        const rf_val_block *block = &v->blocks.at[from];
        for (uint32_t i = block->declared_edges; i < block->edge_count; i++) {
            rf_val_block *target = &v->blocks.at[v->edges.at[block->first_edge + i]];
            if (target->stamp != from + 1)
                list[--target->first_predecessor] = from;
            target->stamp = from + 1;
        }
    }
    return list;
}

/* `stamp` is a number that no block has been stamped with yet. */
static void check_phi_operands(rf_validator *v, const uint32_t *predecessors, uint32_t stamp)
{
    const rf_val_block *block = &v->blocks.at[rf_val_arg(v, 2)->block - v->entry_block];
    RF_REQUIRE(v, v->length == 3 + 2 * block->predecessor_count,
               "expected one value for each of the block's %u predecessors",
               block->predecessor_count);
    for (uint32_t i = 0; i < block->predecessor_count; i++)
        v->blocks.at[predecessors[block->first_predecessor + i]].stamp = stamp;
    for (uint32_t word = 3; word < v->length; word += 2) {
        uint32_t parent = labelled_block(v, v->words[word + 1]);
        RF_REQUIRE(v, v->blocks.at[parent].stamp == stamp,
                   "%s is listed twice, or is not a predecessor",
                   rf_val_name(v, v->words[word + 1]));
        v->blocks.at[parent].stamp = 0;
        v->block = v->entry_block + parent; /* The value is used at the end of that block. */
        rf_val_use(v, v->words[word]);
        rf_val_expect_type(v, word, v->words[1]);
    }
}

static void check_dominance(rf_validator *v, const rf_val_dominators *tree)
{
    for (uint32_t i = 1; i < v->blocks.count; i++) {
        if (tree->nodes[i].idom > i) {
            rf_val_revisit(v, v->ids[v->blocks.at[i].label].words);
            rf_val_reject(v, "this block must come after its dominator %s",
                          rf_val_name(v, v->blocks.at[tree->nodes[i].idom].label));
        }
    }
    for (uint32_t i = 0; i < v->far_uses.count; i++) {
        const rf_val_far_use *use = &v->far_uses.at[i];
        uint32_t home = v->ids[use->id].block - v->entry_block;
        if (tree->nodes[use->block].size && !rf_val_dominates(tree, home, use->block)) {
            rf_val_revisit(v, use->words);
            rf_val_reject(v,
                          "%s is defined in block %s, which does not dominate its use in block %s",
                          rf_val_name(v, use->id), rf_val_name(v, v->blocks.at[home].label),
                          rf_val_name(v, v->blocks.at[use->block].label));
        }
    }
}

/* Each block but the last just goes on to the next, so there is no structure to check. */
static bool is_straight_line(const rf_validator *v)
{
    bool holds = v->edges.count + 1 == v->blocks.count && !v->phis.count;
    for (uint32_t i = 0; holds && i < v->edges.count; i++)
        holds = v->edges.at[i] == i + 1 && rf_val_opcode(v->blocks.at[i].terminator) == OpBranch &&
                !v->blocks.at[i].declared_edges;
    return holds || !v->edges.count;
}

/* Usually spares the second tree. Merge and continue edges only add paths, so what dominates
 * structurally also dominates. A block reached by forward branches comes after its dominators. */
static bool is_plainly_dominated(rf_validator *v, const rf_val_dominators *structural)
{
    bool holds = v->blocks.at[0].is_reached = true;
    for (uint32_t from = 0; from < v->blocks.count; from++) {
        const rf_val_block *block = &v->blocks.at[from];
        for (uint32_t i = block->declared_edges; block->is_reached && i < block->edge_count; i++) {
            uint32_t to = v->edges.at[block->first_edge + i];
            holds &= to > from || v->blocks.at[to].is_reached;
            v->blocks.at[to].is_reached = true;
        }
    }
    for (uint32_t i = 0; i < v->far_uses.count; i++) {
        const rf_val_far_use *use = &v->far_uses.at[i];
        holds &= rf_val_dominates(structural, v->ids[use->id].block - v->entry_block, use->block);
    }
    return holds;
}

/* MaximallyReconvergesKHR allows paths to join only where a construct says so. */
static void note_unannounced_joins(rf_validator *v)
{
    for (uint32_t i = 0; i < v->blocks.count; i++) {
        const rf_val_block *block = &v->blocks.at[i];
        if (block->predecessor_count > 1 && !block->may_reconverge && block->declared_edges != 2)
            v->function->demands |= RF_VAL_LOOSE_RECONVERGENCE;
    }
}

void rf_val_check_control_flow(rf_validator *v)
{
    for (uint32_t i = 0; v->edges.count && i < v->blocks.count; i++)
        resolve_edges(v, i);
    const uint32_t *predecessors = v->phis.count ? list_predecessors(v) : NULL;
    for (uint32_t i = 0; i < v->phis.count; i++) {
        rf_val_revisit(v, v->phis.at[i]);
        check_phi_operands(v, predecessors, v->blocks.count + 1 + i);
    }
    if (is_straight_line(v))
        return;
    note_unannounced_joins(v);
    rf_val_dominators tree = rf_val_find_dominators(v, true);
    if (!is_plainly_dominated(v, &tree)) {
        rf_val_dominators real = rf_val_find_dominators(v, false);
        check_dominance(v, &real);
    }
    rf_val_check_structure(v, &tree);
}
