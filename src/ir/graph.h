/* What the structurizer needs to know of a branch graph: an order, dominators, and loops. */
#ifndef RF_IR_GRAPH_H
#define RF_IR_GRAPH_H

#include "ir/structurize.h"

#define RF_NO_NODE UINT32_MAX

typedef struct rf_vertex {
    /* The node's successors, but an edge into an irreducible loop goes to its dispatcher. */
    const uint32_t *targets;
    uint32_t count;
    uint32_t rank; /* In reverse postorder, from 1. Zero if it is unreachable. */
    uint32_t dominator, depth, far_dominator;
    uint32_t forward_edges; /* From how many nodes. */
    uint32_t last_source;   /* The latest of those nodes. */
    uint32_t weight;        /* How many nodes it dominates. */
    bool is_header;
    uint32_t loop, outer_loop; /* Headers, or RF_NO_NODE. Not found in a declared graph. */
} rf_vertex;

typedef struct rf_flow {
    rf_arena *arena;
    const rf_graph *graph;
    RF_ARRAY(rf_vertex) vertices; /* The graph's nodes, then dispatchers. */
    rf_words order;
    uint32_t entry;
} rf_flow;

rf_flow rf_analyze_flow(rf_arena *arena, const rf_graph *graph);

/* The node's dominator at this depth of the dominator tree. */
uint32_t rf_dominator_at(const rf_flow *flow, uint32_t node, uint32_t depth);
bool rf_loop_holds(const rf_flow *flow, uint32_t header, uint32_t node);
/* For each node, where its edges come from. */
rf_words *rf_find_predecessors(const rf_flow *flow);

/* Gives each cycle with several entries a dispatcher as its one header. */
void rf_add_dispatchers(rf_flow *flow);

#endif
