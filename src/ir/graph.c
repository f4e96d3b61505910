/* Order, dominators and natural loops of a branch graph.
 *
 * In a reducible graph one pass in reverse postorder finds the dominators. Each node also has a
 * far dominator, spaced as in a skew binary number, so that going up the tree takes logarithmic
 * time. A declared merge or continuing node counts as a successor of its header. */
#include "ir/graph.h"

typedef struct visit {
    uint32_t node, edges_left;
} visit;

static uint32_t structural_edge_count(const rf_flow *flow, uint32_t node)
{
    return flow->vertices.at[node].count + (flow->graph->declared ? 2 : 0);
}

/* The real edges, then the continuing node and the merge. RF_NO_NODE where there is none. */
static uint32_t structural_edge(const rf_flow *flow, uint32_t node, uint32_t i)
{
    const rf_vertex *vertex = &flow->vertices.at[node];
    if (i < vertex->count)
        return vertex->targets[i];
    const rf_node *declared = &flow->graph->nodes[node];
    uint32_t target = i == vertex->count ? declared->continuing : declared->merge;
    return target ? target : RF_NO_NODE;
}

/* Edges are walked from the last, so that the first successor comes first in the order. */
static void find_order(rf_flow *flow)
{
    uint32_t count = flow->vertices.count, depth = 0, first = count;
    visit *path = RF_NEW_RAW(flow->arena, visit, count);
    uint32_t *order = RF_NEW_RAW(flow->arena, uint32_t, count);
    RF_EACH(rf_vertex, v, flow->vertices)
        *v = (rf_vertex){v->targets,
                         v->count,
                         .dominator = RF_NO_NODE,
                         .last_source = RF_NO_NODE,
                         .loop = RF_NO_NODE,
                         .outer_loop = RF_NO_NODE};
    path[depth++] = (visit){flow->entry, structural_edge_count(flow, flow->entry)};
    flow->vertices.at[flow->entry].rank = 1;
    while (depth) {
        visit *top = &path[depth - 1];
        if (top->edges_left == 0) {
            flow->vertices.at[top->node].rank = first;
            order[--first] = path[--depth].node;
            continue;
        }
        uint32_t next = structural_edge(flow, top->node, --top->edges_left);
        if (next != RF_NO_NODE && !flow->vertices.at[next].rank) {
            flow->vertices.at[next].rank = 1;
            path[depth++] = (visit){next, structural_edge_count(flow, next)};
        }
    }
    flow->order = (rf_words){order + first, count - first};
}

uint32_t rf_dominator_at(const rf_flow *flow, uint32_t node, uint32_t depth)
{
    const rf_vertex *v = flow->vertices.at;
    while (v[node].depth > depth)
        node = v[v[node].far_dominator].depth >= depth ? v[node].far_dominator : v[node].dominator;
    return node;
}

static uint32_t common_dominator(const rf_flow *flow, uint32_t x, uint32_t y)
{
    const rf_vertex *v = flow->vertices.at;
    x = rf_dominator_at(flow, x, v[y].depth);
    y = rf_dominator_at(flow, y, v[x].depth);
    while (x != y) {
        bool far = v[x].far_dominator != v[y].far_dominator;
        x = far ? v[x].far_dominator : v[x].dominator;
        y = far ? v[y].far_dominator : v[y].dominator;
    }
    return x;
}

static void hang_under_dominator(rf_vertex *v, uint32_t node)
{
    const rf_vertex *parent = &v[v[node].dominator], *far = &v[parent->far_dominator];
    bool even = parent->depth - far->depth == far->depth - v[far->far_dominator].depth;
    v[node].depth = parent->depth + 1;
    v[node].far_dominator = even ? far->far_dominator : v[node].dominator;
}

/* False if it goes back to a node that does not dominate it: the graph is irreducible. */
static bool follow_edge(rf_flow *flow, uint32_t from, uint32_t to, bool is_real)
{
    rf_vertex *target = &flow->vertices.at[to];
    if (target->rank <= flow->vertices.at[from].rank) {
        target->is_header = true;
        return rf_dominator_at(flow, from, target->depth) == to;
    }
    bool is_first = target->dominator == RF_NO_NODE;
    target->dominator = is_first ? from : common_dominator(flow, target->dominator, from);
    /* Each edge to a dispatcher asks for an entry of its own. */
    if (is_real && (target->last_source != from || to >= flow->graph->count)) {
        target->forward_edges++;
        target->last_source = from;
    }
    return true;
}

static bool find_dominators(rf_flow *flow)
{
    rf_vertex *v = flow->vertices.at;
    bool reducible = true;
    v[flow->entry].far_dominator = flow->entry;
    RF_EACH(const uint32_t, node, flow->order) {
        if (*node != flow->entry)
            hang_under_dominator(v, *node);
        for (uint32_t i = 0, count = structural_edge_count(flow, *node); i < count; i++) {
            uint32_t to = structural_edge(flow, *node, i);
            if (to != RF_NO_NODE)
                reducible &= follow_edge(flow, *node, to, i < v[*node].count);
        }
    }
    for (uint32_t i = flow->order.count; i-- > 1;)
        v[v[flow->order.at[i]].dominator].weight += ++v[flow->order.at[i]].weight;
    return reducible;
}

rf_words *rf_find_predecessors(const rf_flow *flow)
{
    rf_words *sources = RF_NEW(flow->arena, rf_words, flow->vertices.count);
    RF_EACH(const uint32_t, node, flow->order) {
        const rf_vertex *vertex = &flow->vertices.at[*node];
        for (uint32_t i = 0; i < vertex->count; i++)
            RF_PUSH(flow->arena, sources[vertex->targets[i]], *node);
    }
    return sources;
}

/* The header of the outermost loop found so far around the node, or the node itself. */
static uint32_t outermost_found(uint32_t *absorbed_by, uint32_t node)
{
    while (absorbed_by[node] != node)
        node = absorbed_by[node] = absorbed_by[absorbed_by[node]];
    return node;
}

/* Walks back from the edges that repeat the loop. Inner loops have been found already. */
static void find_loop(rf_flow *flow, uint32_t header, const rf_words *sources,
                      uint32_t *absorbed_by)
{
    rf_vertex *v = flow->vertices.at;
    rf_words work = {0};
    v[header].loop = header;
    RF_EACH(const uint32_t, source, sources[header])
        if (v[*source].rank >= v[header].rank)
            RF_PUSH(flow->arena, work, *source);
    while (work.count) {
        uint32_t node = outermost_found(absorbed_by, RF_POP(work));
        if (node == header)
            continue;
        absorbed_by[node] = header;
        *(v[node].is_header ? &v[node].outer_loop : &v[node].loop) = header;
        RF_EACH(const uint32_t, source, sources[node])
            RF_PUSH(flow->arena, work, *source);
    }
}

static void find_loops(rf_flow *flow)
{
    const rf_words *sources = NULL;
    uint32_t *absorbed_by = RF_NEW_RAW(flow->arena, uint32_t, flow->vertices.count);
    for (uint32_t node = 0; node < flow->vertices.count; node++)
        absorbed_by[node] = node;
    for (uint32_t i = flow->order.count; i-- > 0;) {
        if (flow->vertices.at[flow->order.at[i]].is_header) {
            sources = sources ? sources : rf_find_predecessors(flow);
            find_loop(flow, flow->order.at[i], sources, absorbed_by);
        }
    }
}

bool rf_loop_holds(const rf_flow *flow, uint32_t header, uint32_t node)
{
    const rf_vertex *v = flow->vertices.at;
    uint32_t loop = v[node].loop;
    while (loop != RF_NO_NODE && v[loop].rank > v[header].rank)
        loop = v[loop].outer_loop;
    return loop == header;
}

rf_flow rf_analyze_flow(rf_arena *arena, const rf_graph *graph)
{
    rf_flow flow = {arena, graph};
    RF_RESERVE(arena, flow.vertices, graph->count);
    for (uint32_t i = 0; i < graph->count; i++)
        flow.vertices.at[flow.vertices.count++] =
            (rf_vertex){graph->nodes[i].successors, graph->nodes[i].count};
    find_order(&flow);
    if (!find_dominators(&flow)) {
        if (graph->declared)
            rf_fail(arena->context, RF_INVALID, RF_NO_OFFSET, "a loop has more than one entry");
        rf_add_dispatchers(&flow);
        find_order(&flow);
        find_dominators(&flow);
    }
    if (!graph->declared)
        find_loops(&flow);
    return flow;
}
