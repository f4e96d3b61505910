/* Makes a graph reducible. Each cycle that can be entered at several nodes gets a dispatcher, and
 * every edge to one of those entries goes there instead. Then the same is done inside the cycle,
 * without its entries. Cycles are strongly connected components, found by Tarjan's method. */
#include "ir/graph.h"

typedef struct component_state {
    uint32_t component; /* Only edges within one are followed. Zero: in none. */
    uint32_t index, low, next_edge;
    bool on_stack;
} component_state;

typedef struct untangler {
    rf_flow *flow;
    component_state *states; /* Of the graph's own nodes. */
    rf_words *sources;
    uint32_t visits, components;
} untangler;

typedef RF_ARRAY(rf_words) cycle_list;

static const rf_node *graph_node(const untangler *u, uint32_t node)
{
    return &u->flow->graph->nodes[node];
}

static void begin_visit(untangler *u, rf_words *path, rf_words *stack, uint32_t node)
{
    component_state *state = &u->states[node];
    state->index = state->low = ++u->visits;
    state->on_stack = true;
    RF_PUSH(u->flow->arena, *path, node);
    RF_PUSH(u->flow->arena, *stack, node);
}

static void pop_component(untangler *u, rf_words *stack, uint32_t root, cycle_list *cycles)
{
    rf_words members = {0};
    bool is_cycle = RF_LAST(*stack) != root;
    for (uint32_t node = RF_NO_NODE; node != root;) {
        node = RF_POP(*stack);
        u->states[node].on_stack = false;
        if (is_cycle)
            RF_PUSH(u->flow->arena, members, node);
    }
    if (is_cycle)
        RF_PUSH(u->flow->arena, *cycles, members);
}

static void find_cycles_from(untangler *u, uint32_t start, rf_words work[2], cycle_list *cycles)
{
    rf_words *path = &work[0], *stack = &work[1];
    begin_visit(u, path, stack, start);
    while (path->count) {
        uint32_t node = RF_LAST(*path);
        component_state *state = &u->states[node];
        if (state->next_edge == graph_node(u, node)->count) {
            if (--path->count)
                u->states[RF_LAST(*path)].low = RF_MIN(u->states[RF_LAST(*path)].low, state->low);
            if (state->low == state->index)
                pop_component(u, stack, node, cycles);
            continue;
        }
        uint32_t next = graph_node(u, node)->successors[state->next_edge++];
        const component_state *other = &u->states[next];
        if (other->component == state->component && !other->index)
            begin_visit(u, path, stack, next);
        else if (other->on_stack)
            state->low = RF_MIN(state->low, other->index);
    }
}

static void isolate(untangler *u, rf_words members)
{
    u->components++;
    RF_EACH(const uint32_t, node, members)
        u->states[*node] = (component_state){u->components};
}

static void redirect_edges(untangler *u, uint32_t entry, uint32_t dispatcher)
{
    rf_flow *flow = u->flow;
    RF_EACH(const uint32_t, source, u->sources[entry]) {
        rf_vertex *vertex = &flow->vertices.at[*source];
        if (vertex->targets == graph_node(u, *source)->successors)
            vertex->targets =
                rf_duplicate(flow->arena, vertex->targets, vertex->count, sizeof(uint32_t));
        for (uint32_t i = 0; i < vertex->count; i++)
            if (vertex->targets[i] == entry)
                ((uint32_t *)vertex->targets)[i] = dispatcher;
    }
}

/* Returns the members that are not entries. */
static rf_words give_one_header(untangler *u, rf_words cycle)
{
    rf_flow *flow = u->flow;
    rf_words entries = {0}, inside = {0};
    isolate(u, cycle);
    RF_EACH(const uint32_t, node, cycle) {
        bool is_entry = *node == flow->entry;
        RF_EACH(const uint32_t, source, u->sources[*node])
            is_entry |= u->states[*source].component != u->components;
        RF_PUSH(flow->arena, *(is_entry ? &entries : &inside), *node);
    }
    if (entries.count > 1) {
        RF_EACH(const uint32_t, entry, entries)
            redirect_edges(u, *entry, flow->vertices.count);
        RF_PUSH(flow->arena, flow->vertices, (rf_vertex){entries.at, entries.count});
    }
    return inside;
}

static void untangle(untangler *u, rf_words members, uint32_t depth)
{
    if (depth > RF_MAX_NESTING)
        rf_fail(u->flow->arena->context, RF_LIMIT, RF_NO_OFFSET,
                "loops are nested deeper than the limit of %d", RF_MAX_NESTING);
    cycle_list cycles = {0};
    rf_words work[2] = {{0}};
    isolate(u, members);
    RF_EACH(const uint32_t, node, members)
        if (!u->states[*node].index)
            find_cycles_from(u, *node, work, &cycles);
    RF_EACH(const rf_words, cycle, cycles)
        untangle(u, give_one_header(u, *cycle), depth + 1);
}

void rf_add_dispatchers(rf_flow *flow)
{
    component_state *states = RF_NEW(flow->arena, component_state, flow->vertices.count);
    untangler u = {flow, states, rf_find_predecessors(flow)};
    untangle(&u, flow->order, 0);
}
