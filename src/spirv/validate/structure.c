/* The rules of structured control flow (section 2.11 of the specification).
 *
 * The specification defines each construct as a set of blocks. Here each block gets only its
 * innermost construct, from that of its immediate structural dominator, and each construct knows
 * the loop and the switch that it may leave. Every edge is then judged in constant time. */
#include "spirv/validate/validator.h"

typedef enum construct_kind {
    IN_FUNCTION,
    IN_SELECTION,
    IN_SWITCH,
    IN_CASE,
    IN_LOOP,
    IN_CONTINUE
} construct_kind;

#define NO_BLOCK UINT32_MAX

typedef struct open_construct {
    construct_kind kind;
    uint32_t header;    /* For a case, the switch's; for a continue construct, the loop's. */
    uint32_t first;     /* The block at which it is entered. */
    uint32_t loop;      /* The header of the innermost loop. */
    uint32_t breakable; /* The header of the innermost switch inside that loop. */
    uint32_t depth;
    bool is_continuing; /* It lies in the continue construct of `loop`. */
} open_construct;

typedef struct structured_block {
    open_construct around; /* Where the block lies, */
    open_construct within; /* and where its branch does. They differ for a header. */
    uint32_t merge_of, continue_of, case_of; /* Headers. */
    uint32_t back_edge;                      /* For a loop header, the block that returns to it. */
    uint32_t falls_into;                     /* For a case. */
    uint32_t position;                       /* In reverse postorder. */
    bool is_fallen_into;
    bool is_announced; /* An earlier merge instruction or conditional branch names it. */
} structured_block;

typedef struct structure_check {
    rf_validator *v;
    const rf_val_dominators *tree;
    structured_block *blocks;
} structure_check;

static const char *block_name(const structure_check *s, uint32_t block)
{
    return rf_val_name(s->v, s->v->blocks.at[block].label);
}

static const uint32_t *block_edges(const structure_check *s, uint32_t block)
{
    return &s->v->edges.at[s->v->blocks.at[block].first_edge];
}

static open_construct nested_construct(open_construct outer, construct_kind kind, uint32_t header,
                                       uint32_t first)
{
    open_construct inner = outer;
    inner.kind = kind;
    inner.header = header;
    inner.first = first;
    inner.depth += kind != IN_CASE && kind != IN_CONTINUE;
    if (kind == IN_SWITCH)
        inner.breakable = header;
    if (kind == IN_LOOP || kind == IN_CONTINUE) {
        inner.loop = header;
        inner.breakable = NO_BLOCK;
        inner.is_continuing = kind == IN_CONTINUE;
    }
    return inner;
}

/* A header has an edge to each block it names, so it dominates them only if it does so directly. */
static structured_block *claim_block(structure_check *s, uint32_t header, uint32_t block,
                                     const char *role)
{
    RF_REQUIRE(s->v, block != header && s->tree->nodes[block].idom == header,
               "header %s must dominate its %s %s, which can be reached without it",
               block_name(s, header), role, block_name(s, block));
    return &s->blocks[block];
}

static void open_header(structure_check *s, uint32_t header)
{
    const rf_val_block *block = &s->v->blocks.at[header];
    const uint32_t *edges = block_edges(s, header);
    structured_block *info = &s->blocks[header];
    construct_kind kind = block->declared_edges == 2 ? IN_LOOP
                          : s->v->op == OpSwitch     ? IN_SWITCH
                                                     : IN_SELECTION;
    claim_block(s, header, edges[0], "merge block")->merge_of = header;
    s->blocks[edges[0]].is_announced = true;
    if (kind == IN_LOOP) {
        s->blocks[edges[1]].is_announced = true;
        if (edges[1] == header)
            kind = IN_CONTINUE;
        else
            claim_block(s, header, edges[1], "continue target")->continue_of = header;
    }
    for (uint32_t i = 1; kind == IN_SWITCH && i < block->edge_count; i++)
        if (edges[i] != edges[0])
            claim_block(s, header, edges[i], "case")->case_of = header;
    info->within = nested_construct(info->around, kind, header, header);
    rf_val_limit(s->v, info->within.depth, s->v->limits.control_flow_depth,
                 "the nesting of control flow");
}

static void place_block(structure_check *s, uint32_t block)
{
    structured_block *info = &s->blocks[block];
    const structured_block *above = &s->blocks[s->tree->nodes[block].idom];
    if (block == 0)
        info->around = (open_construct){IN_FUNCTION, NO_BLOCK, 0, NO_BLOCK, NO_BLOCK, 0, false};
    else if (info->merge_of != NO_BLOCK)
        info->around = above->around;
    else if (info->continue_of != NO_BLOCK)
        info->around = nested_construct(above->within, IN_CONTINUE, info->continue_of, block);
    else if (info->case_of != NO_BLOCK)
        info->around = nested_construct(above->within, IN_CASE, info->case_of, block);
    else
        info->around = above->within;
    info->within = info->around;
    if (s->v->blocks.at[block].declared_edges)
        open_header(s, block);
}

static void check_back_edge(structure_check *s, uint32_t from, uint32_t header)
{
    rf_validator *v = s->v;
    const open_construct *here = &s->blocks[from].within;
    structured_block *loop = &s->blocks[header];
    RF_REQUIRE(v, v->blocks.at[header].declared_edges == 2,
               "a back edge must lead to a loop header, which %s is not", block_name(s, header));
    RF_REQUIRE(v, here->kind == IN_CONTINUE && here->header == header,
               "the back edge to %s must come from the end of that loop's continue construct",
               block_name(s, header));
    RF_REQUIRE(v, loop->back_edge == NO_BLOCK || loop->back_edge == from,
               "loop %s must have only one back-edge block", block_name(s, header));
    RF_REQUIRE(v, block_edges(s, header)[1] != header || from == header,
               "loop %s is its own continue target, so it must be a single block",
               block_name(s, header));
    loop->back_edge = from;
}

static bool may_fall_through(structure_check *s, const open_construct *here, uint32_t target)
{
    structured_block *from = &s->blocks[here->first], *to = &s->blocks[target];
    if (here->kind != IN_CASE || here->header != to->case_of)
        return false;
    if (from->falls_into == target)
        return true;
    RF_REQUIRE(s->v, from->falls_into == NO_BLOCK,
               "case %s may fall through to only one other case", block_name(s, here->first));
    RF_REQUIRE(s->v, !to->is_fallen_into, "only one case may fall through to %s",
               block_name(s, target));
    from->falls_into = target;
    to->is_fallen_into = true;
    return true;
}

/* `is_latch` if `from` also has the back edge: no other block leaves a continue construct. */
static bool may_branch_forward(structure_check *s, uint32_t from, uint32_t to, bool is_latch)
{
    const open_construct *here = &s->blocks[from].within;
    const structured_block *target = &s->blocks[to];
    if (is_latch)
        return target->merge_of == here->loop;
    if (target->merge_of != NO_BLOCK)
        return target->merge_of == here->loop
                   ? !here->is_continuing
                   : target->merge_of == here->header || target->merge_of == here->breakable;
    if (target->continue_of != NO_BLOCK)
        return target->continue_of == here->loop && !here->is_continuing;
    if (target->case_of != NO_BLOCK)
        return target->case_of == from || may_fall_through(s, here, to);
    return target->around.first == here->first && target->around.kind == here->kind;
}

/* Without a merge instruction of its own, a conditional branch may start only one new path. */
static void check_selection_is_declared(structure_check *s, uint32_t from, const uint32_t *targets,
                                        uint32_t count)
{
    uint32_t new_paths = 0;
    if (s->v->op == OpBranch)
        return;
    for (uint32_t i = 0; i < count; i++) {
        new_paths += !s->blocks[targets[i]].is_announced;
        s->blocks[targets[i]].is_announced = true;
    }
    bool is_declared = s->v->blocks.at[from].declared_edges == 1;
    RF_REQUIRE(s->v, is_declared || (new_paths < 2 && s->v->op != OpSwitch),
               "this selection needs an OpSelectionMerge before it");
}

static void check_branches(structure_check *s, uint32_t from)
{
    const rf_val_block *block = &s->v->blocks.at[from];
    const uint32_t *targets = block_edges(s, from) + block->declared_edges;
    uint32_t count = block->edge_count - block->declared_edges, position = s->blocks[from].position;
    bool is_latch = false;
    RF_REQUIRE(s->v, count || !s->blocks[from].within.is_continuing,
               "a continue construct may end only at its back edge");
    check_selection_is_declared(s, from, targets, count);
    for (uint32_t i = 0; i < count; i++) {
        if (s->blocks[targets[i]].position <= position) {
            check_back_edge(s, from, targets[i]);
            is_latch = true;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        RF_REQUIRE(s->v,
                   s->blocks[targets[i]].position <= position ||
                       may_branch_forward(s, from, targets[i], is_latch),
                   "the branch from %s to %s leaves or enters a construct other than by a break, a "
                   "continue or its merge block",
                   block_name(s, from), block_name(s, targets[i]));
}

/* A case that falls through, directly or by way of the default, comes just before its target. */
static void check_case_order(structure_check *s, uint32_t header)
{
    const uint32_t *targets = block_edges(s, header) + 1;
    uint32_t count = s->v->blocks.at[header].edge_count - 1;
    bool default_is_listed = false;
    for (uint32_t i = 1; i < count; i++)
        default_is_listed |= targets[i] == targets[0];
    for (uint32_t i = 1; i < count; i++) {
        uint32_t next = i + 1 < count ? targets[i + 1] : NO_BLOCK;
        uint32_t into =
            s->blocks[targets[i]].case_of == header ? s->blocks[targets[i]].falls_into : NO_BLOCK;
        if (into == targets[0] && !default_is_listed)
            into = s->blocks[into].falls_into;
        RF_REQUIRE(s->v, into == NO_BLOCK || next == into || next == targets[i],
                   "case %s falls through to %s, so it must be listed just before it",
                   block_name(s, targets[i]), block_name(s, into));
    }
}

static void check_header_is_complete(structure_check *s, uint32_t header)
{
    if (s->v->op == OpSwitch)
        check_case_order(s, header);
    else if (s->v->blocks.at[header].declared_edges == 2)
        RF_REQUIRE(s->v, s->blocks[header].back_edge != NO_BLOCK, "loop %s must have a back edge",
                   block_name(s, header));
}

static RF_VAL_INLINE void for_each_reachable_block(structure_check *s,
                                                   void (*visit)(structure_check *, uint32_t))
{
    for (uint32_t i = 0; i < s->tree->count; i++) {
        rf_val_revisit(s->v, s->v->blocks.at[s->tree->order[i]].terminator);
        visit(s, s->tree->order[i]);
    }
}

void rf_val_check_structure(rf_validator *v, const rf_val_dominators *tree)
{
    structure_check check = {v, tree, RF_NEW_RAW(v->arena, structured_block, v->blocks.count)};
    for (uint32_t i = 0; i < tree->count; i++) {
        structured_block *block = &check.blocks[tree->order[i]];
        block->merge_of = block->continue_of = block->case_of = block->back_edge =
            block->falls_into = NO_BLOCK;
        block->is_fallen_into = block->is_announced = false;
        block->position = i;
    }
    for_each_reachable_block(&check, place_block);
    for_each_reachable_block(&check, check_branches);
    for_each_reachable_block(&check, check_header_is_complete);
}
