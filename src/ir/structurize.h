/* Turns a branch graph into constructs. The reader supplies each node's code through callbacks,
 * and keeps what flows between nodes in the builder's variables. Each reachable node is emitted
 * once, after the nodes that dominate it. */
#ifndef RF_IR_STRUCTURIZE_H
#define RF_IR_STRUCTURIZE_H

#include "ir/builder.h"

/* Node 0 is the entry. It is never a declared merge or continuing node, so zero means none. */
typedef struct rf_node {
    /* A branch: the node for true, then for false. A switch: the default, then one for each label.
     */
    const uint32_t *successors;
    uint32_t count;
    bool is_switch;
    const uint64_t *labels;

    /* Only in a graph with declared structure. */
    uint32_t merge, continuing;
    bool is_loop;
    rf_words control;
} rf_node;

typedef struct rf_graph {
    const rf_node *nodes;
    uint32_t count;
    bool declared; /* It keeps SPIR-V's rules. Otherwise any graph will do, irreducible too. */
    void *user;

    /* Emits the node's code, and returns its condition or selector if it has a choice. A node with
     * no successors emits its own terminator. Nodes that folding makes unreachable are skipped. */
    rf_ref (*emit_node)(void *user, uint32_t node);
    /* Optional. Runs on the way along an edge, in the arm that takes it. Both edges of a loop's
     * last conditional branch in a declared graph are taken before that branch. */
    void (*take_edge)(void *user, uint32_t from, uint32_t to);
    /* Adds, in the scratch arena, the variables that a loop changes (see rf_begin_loop). It runs
     * just before the loop begins. `members` has its nodes, those of inner loops too, and starts
     * with the header; in an irreducible loop any member may be entered first. A declared loop
     * lists only its header. */
    void (*loop_variables)(void *user, const uint32_t *members, uint32_t count,
                           rf_variables *changing);

    /* For the builder's is_needed hook: the node where paths are meeting, or UINT32_MAX if that
     * is not known. */
    uint32_t meeting_at;
} rf_graph;

void rf_structurize(rf_builder *b, rf_graph *graph);

#endif
