/* The dominator tree of the current function, by Lengauer and Tarjan's method with path
 * compression. It takes O(edges * log blocks) on any graph, and does not recurse.
 *
 * Inside this file, blocks go by their number in depth-first order, from 1. Zero means none. */
#include "spirv/validate/validator.h"

typedef struct dominator_vertex {
    uint32_t block;
    uint32_t parent;   /* In the depth-first tree. */
    uint32_t ancestor; /* In the forest of vertices handled so far. */
    uint32_t best;     /* The vertex with the least semidominator on the way to `ancestor`. */
    uint32_t semi;
    uint32_t idom;
    uint32_t bucket, next_in_bucket; /* The vertices that this one semidominates. */
    uint32_t cursor;   /* The next edge to search; later the next free place in the tree. */
    uint32_t incoming; /* The head of a list of arcs. */
} dominator_vertex;

typedef struct dominator_arc {
    uint32_t from, next;
} dominator_arc;

typedef struct dominator_search {
    rf_val_dominators tree;
    dominator_vertex *vertices;
    uint32_t *numbers; /* By block. */
    dominator_arc *arcs;
    uint32_t *stack;
} dominator_search;

/* Numbers the blocks, lists their predecessors and fills the end of `tree.order`. */
static void search_depth_first(const rf_validator *v, dominator_search *s, bool structural)
{
    uint32_t count = 1, arcs = 0, unordered = v->blocks.count;
    s->numbers[0] = 1;
    for (uint32_t at = 1; at;) {
        dominator_vertex *vertex = &s->vertices[at];
        const rf_val_block *block = &v->blocks.at[vertex->block];
        uint32_t skipped = structural ? 0 : block->declared_edges;
        if (skipped + vertex->cursor == block->edge_count) {
            s->tree.order[--unordered] = vertex->block;
            at = vertex->parent;
            continue;
        }
        uint32_t target = v->edges.at[block->first_edge + skipped + vertex->cursor++], from = at;
        if (!s->numbers[target]) {
            s->numbers[target] = at = ++count;
            s->vertices[at] =
                (dominator_vertex){.block = target, .parent = from, .best = at, .semi = at};
        }
        dominator_vertex *to = &s->vertices[s->numbers[target]];
        s->arcs[++arcs] = (dominator_arc){from, to->incoming};
        to->incoming = arcs;
    }
    s->tree.order += unordered;
    s->tree.count = count;
}

static uint32_t least_semi_above(dominator_search *s, uint32_t start)
{
    dominator_vertex *all = s->vertices;
    uint32_t depth = 0;
    for (uint32_t at = start; all[all[at].ancestor].ancestor; at = all[at].ancestor)
        s->stack[depth++] = at;
    while (depth) {
        dominator_vertex *vertex = &all[s->stack[--depth]], *above = &all[vertex->ancestor];
        if (all[above->best].semi < all[vertex->best].semi)
            vertex->best = above->best;
        vertex->ancestor = above->ancestor;
    }
    return all[start].best;
}

static void find_immediate_dominators(dominator_search *s)
{
    dominator_vertex *all = s->vertices;
    for (uint32_t at = s->tree.count; at > 1; at--) {
        dominator_vertex *vertex = &all[at], *parent = &all[vertex->parent];
        for (uint32_t arc = vertex->incoming; arc; arc = s->arcs[arc].next) {
            uint32_t semi = all[least_semi_above(s, s->arcs[arc].from)].semi;
            vertex->semi = semi < vertex->semi ? semi : vertex->semi;
        }
        vertex->next_in_bucket = all[vertex->semi].bucket;
        all[vertex->semi].bucket = at;
        vertex->ancestor = vertex->parent;
        for (uint32_t waiting = parent->bucket; waiting; waiting = all[waiting].next_in_bucket) {
            uint32_t least = least_semi_above(s, waiting);
            all[waiting].idom = all[least].semi < all[waiting].semi ? least : vertex->parent;
        }
        parent->bucket = 0;
    }
    for (uint32_t at = 2; at <= s->tree.count; at++)
        if (all[at].idom != all[at].semi)
            all[at].idom = all[all[at].idom].idom;
}

/* Gives each subtree an interval. A dominator's number is less than those of all it dominates. */
static void lay_out_tree(dominator_search *s)
{
    dominator_vertex *all = s->vertices;
    rf_val_node *nodes = s->tree.nodes;
    for (uint32_t at = s->tree.count; at > 1; at--) {
        rf_val_node *node = &nodes[all[at].block];
        node->idom = all[all[at].idom].block;
        nodes[node->idom].size += ++node->size;
    }
    nodes[0].size++;
    nodes[0].enter = 1;
    all[1].cursor = 2;
    for (uint32_t at = 2; at <= s->tree.count; at++) {
        rf_val_node *node = &nodes[all[at].block];
        node->enter = all[all[at].idom].cursor;
        all[all[at].idom].cursor += node->size;
        all[at].cursor = node->enter + 1;
    }
}

rf_val_dominators rf_val_find_dominators(rf_validator *v, bool structural)
{
    uint32_t count = v->blocks.count;
    dominator_search search = {
        .tree = {RF_NEW(v->arena, rf_val_node, count), RF_NEW_RAW(v->arena, uint32_t, count), 0},
        .vertices = RF_NEW_RAW(v->arena, dominator_vertex, count + 1),
        .numbers = RF_NEW(v->arena, uint32_t, count),
        .arcs = RF_NEW_RAW(v->arena, dominator_arc, v->edges.count + 1),
        .stack = RF_NEW_RAW(v->arena, uint32_t, count),
    };
    search.vertices[0] = (dominator_vertex){0};
    search.vertices[1] = (dominator_vertex){.best = 1, .semi = 1};
    search_depth_first(v, &search, structural);
    find_immediate_dominators(&search);
    lay_out_tree(&search);
    return search.tree;
}
