/* The structurizer, after Ramsey's "Beyond Relooper" (2022).
 *
 * A node that one edge reaches is emitted where that edge is taken. Any other is a follower of its
 * dominator: it comes after a block, and edges to it break from that block. Three things differ
 * from the paper. What leaves a loop follows the loop, and a declared merge follows its header, so
 * lanes reconverge as early as they can. An edge to the node that comes next anyway needs no break,
 * so most blocks leave no trace. And code after an arm that exits follows the `if`, so depth does
 * not grow with length. */
#include "ir/graph.h"

/* Past this depth an arm breaks rather than have the rest of the code nested in an `else`. */
enum { FLATTENING_DEPTH = 48, MUCH_LONGER = 8 };

typedef enum node_role { INLINE_NODE, FOLLOWER, CONTINUING_NODE, CASE_NODE } node_role;

/* How to get to a node from the code that is being emitted. */
typedef struct way_in {
    rf_target target;
    enum { IN_PLACE, BY_BREAK, BY_CONTINUE } how;
} way_in;

typedef struct placement {
    node_role role;
    way_in way;
    uint32_t followers, after_loop, next_follower; /* Lists, each in order. */
    uint32_t falls_into;                           /* The case that this case ends in. */
    uint32_t first_label;                          /* While a switch to it is emitted. */
    rf_words members;
} placement;

typedef struct structurizer {
    rf_builder *b;
    rf_graph *graph;
    rf_flow flow;
    placement *places;
    rf_variable wanted_entry; /* Tells a dispatcher where to go. */
    bool (*is_needed)(void *user, rf_variable variable);
    void *user;
} structurizer;

static const rf_vertex *vertex_of(const structurizer *s, uint32_t node)
{
    return &s->flow.vertices.at[node];
}

static bool is_dispatcher(const structurizer *s, uint32_t node)
{
    return node >= s->graph->count && node != RF_NO_NODE;
}

static const rf_node *declaration_of(const structurizer *s, uint32_t node)
{
    static const rf_node dispatcher = {.is_switch = true};
    return is_dispatcher(s, node) ? &dispatcher : &s->graph->nodes[node];
}

/* Placing nodes. */

static void add_follower(structurizer *s, uint32_t *list, uint32_t node)
{
    s->places[node].role = FOLLOWER;
    s->places[node].next_follower = *list;
    *list = node;
}

static void place_declared(structurizer *s, uint32_t header)
{
    const rf_node *node = declaration_of(s, header);
    placement *place = &s->places[header];
    if (node->is_loop && node->continuing != header)
        s->places[node->continuing].role = CONTINUING_NODE;
    if (node->merge && s->places[node->merge].role == INLINE_NODE)
        add_follower(s, node->is_loop ? &place->after_loop : &place->followers, node->merge);
    for (uint32_t i = 0; node->is_switch && i < node->count; i++) {
        uint32_t target = node->successors[i];
        const rf_vertex *v = vertex_of(s, target);
        if (s->places[target].role != INLINE_NODE || v->dominator != header || v->forward_edges < 2)
            continue;
        uint32_t source = rf_dominator_at(&s->flow, v->last_source, v->depth);
        if (vertex_of(s, source)->dominator == header && s->places[source].role != FOLLOWER) {
            s->places[source].falls_into = target;
            s->places[target].role = CASE_NODE;
        }
    }
}

static void place_node(structurizer *s, uint32_t node)
{
    const rf_vertex *v = vertex_of(s, node);
    uint32_t left = RF_NO_NODE, loop = vertex_of(s, v->dominator)->loop;
    for (; loop != RF_NO_NODE && !rf_loop_holds(&s->flow, loop, node);
         loop = vertex_of(s, loop)->outer_loop)
        left = loop;
    if (left != RF_NO_NODE)
        add_follower(s, &s->places[left].after_loop, node);
    else if (v->forward_edges > 1 && s->places[node].role == INLINE_NODE)
        add_follower(s, &s->places[v->dominator].followers, node);
}

static void join_loops(structurizer *s, uint32_t node)
{
    uint32_t depth = 0;
    for (uint32_t loop = vertex_of(s, node)->loop; loop != RF_NO_NODE;
         loop = vertex_of(s, loop)->outer_loop) {
        if (++depth > RF_MAX_NESTING)
            rf_fail(s->b->m->context, RF_LIMIT, RF_NO_OFFSET,
                    "loops are nested deeper than the limit of %d", RF_MAX_NESTING);
        if (!is_dispatcher(s, node))
            RF_PUSH(s->b->arena, s->places[loop].members, node);
    }
}

static void place_nodes(structurizer *s)
{
    s->places = RF_NEW_RAW(s->b->arena, placement, s->flow.vertices.count);
    RF_EACH(const uint32_t, node, s->flow.order)
        s->places[*node] = (placement){
            .followers = RF_NO_NODE, .after_loop = RF_NO_NODE, .falls_into = RF_NO_NODE};
    RF_EACH(const uint32_t, node, s->flow.order)
        (s->graph->declared ? place_declared : join_loops)(s, *node);
    for (uint32_t i = s->flow.order.count; i-- > 1;)
        place_node(s, s->flow.order.at[i]);
}

/* Emitting. `next` is the node that is reached by running off the end of the present region. A
 * function that returns a node leaves that one for its caller to emit in the same region, which
 * keeps the recursion as shallow as the nesting. */

static void emit_from(structurizer *s, uint32_t node, uint32_t next);

static void meet_at(structurizer *s, uint32_t node)
{
    s->graph->meeting_at = is_dispatcher(s, node) ? RF_NO_NODE : node;
}

static void end_before(structurizer *s, uint32_t node)
{
    meet_at(s, node);
    rf_end(s->b);
}

static void pass_along_edge(structurizer *s, uint32_t from, uint32_t i)
{
    if (is_dispatcher(s, from) || !s->b->reachable)
        return;
    uint32_t to = s->graph->nodes[from].successors[i];
    if (s->graph->take_edge)
        s->graph->take_edge(s->graph->user, from, to);
    if (to != vertex_of(s, from)->targets[i])
        rf_set(s->b, s->wanted_entry, rf_u32(s->b->m, to));
}

static uint32_t go_to(structurizer *s, uint32_t node, uint32_t next)
{
    way_in way = s->places[node].way;
    if (node == next)
        return RF_NO_NODE;
    if (way.how == IN_PLACE)
        return node;
    (way.how == BY_BREAK ? rf_break : rf_continue)(s->b, way.target);
    return RF_NO_NODE;
}

static uint32_t take_edge(structurizer *s, uint32_t from, uint32_t i, uint32_t next)
{
    pass_along_edge(s, from, i);
    return go_to(s, vertex_of(s, from)->targets[i], next);
}

static uint32_t arm_length(const structurizer *s, uint32_t node)
{
    return s->places[node].way.how == IN_PLACE ? vertex_of(s, node)->weight : 0;
}

static uint32_t emit_branch(structurizer *s, uint32_t node, rf_ref condition, uint32_t next)
{
    rf_builder *b = s->b;
    const rf_node *declared = declaration_of(s, node);
    const uint32_t *targets = vertex_of(s, node)->targets;
    bool has_merge = declared->merge && !declared->is_loop;
    uint32_t lengths[] = {arm_length(s, targets[0]), arm_length(s, targets[1])};
    uint32_t arm_next = has_merge || b->open.count < FLATTENING_DEPTH ? next : RF_NO_NODE;
    bool only_false_exits = lengths[1] == 0 && targets[1] != arm_next && lengths[0] > 0;
    uint32_t first = !has_merge && (only_false_exits || lengths[0] > MUCH_LONGER + 2 * lengths[1]);

    /* An arm that is sure to exit can come second with no need to negate the condition. */
    bool negated = first && !only_false_exits;
    bool swapped = !s->graph->declared && b->folds && rf_op(b->m, condition) == OpLogicalNot &&
                   !first && lengths[0] == 0 && targets[0] == arm_next;
    rf_begin_if(b, negated || swapped ? rf_not(b, condition) : condition,
                has_merge ? declared->control.at[0] : 0);
    if (first && !negated)
        rf_begin_else(b);
    first |= swapped;
    emit_from(s, take_edge(s, node, first, arm_next), arm_next);
    if (!has_merge && !b->reachable) {
        end_before(s, RF_NO_NODE);
        return take_edge(s, node, !first, next);
    }
    rf_begin_else(b);
    emit_from(s, take_edge(s, node, !first, next), next);
    end_before(s, next);
    return RF_NO_NODE;
}

/* The edges of a switch, chained by target. Each link is an edge's index plus one. */
static uint32_t *chain_labels(structurizer *s, const rf_vertex *v)
{
    uint32_t *links = RF_NEW_RAW(s->b->arena, uint32_t, v->count);
    for (uint32_t i = v->count; i-- > 0;) {
        links[i] = s->places[v->targets[i]].first_label;
        s->places[v->targets[i]].first_label = i + 1;
    }
    return links;
}

typedef struct switch_case {
    uint32_t edge, target, label_count;
    uint64_t *labels;
} switch_case;

typedef RF_ARRAY(switch_case) switch_cases;

/* Edges to one dispatcher may be meant for different entries, so each is a case of its own. */
static switch_case take_labels(structurizer *s, uint32_t node, uint32_t target,
                               const uint32_t *links)
{
    RF_ARRAY(uint64_t) labels = {0};
    uint32_t *link = &s->places[target].first_label, edge = *link - 1;
    do {
        uint32_t i = *link - 1;
        if (i)
            RF_PUSH(s->b->arena, labels,
                    is_dispatcher(s, node) ? vertex_of(s, node)->targets[i]
                                           : declaration_of(s, node)->labels[i - 1]);
        *link = links[i];
    } while (*link && !is_dispatcher(s, target));
    return (switch_case){edge, target, labels.count, labels.at};
}

/* In the order of the labels and then the default, but a case follows one that falls into it. */
static switch_cases order_cases(structurizer *s, uint32_t node)
{
    const rf_vertex *v = vertex_of(s, node);
    const uint32_t *links = chain_labels(s, v);
    switch_cases cases = {0};
    for (uint32_t i = 1; i <= v->count; i++) {
        uint32_t target = v->targets[i % v->count];
        if (s->places[target].role == CASE_NODE && s->places[target].way.how == IN_PLACE)
            continue;
        for (; target != RF_NO_NODE && s->places[target].first_label;
             target = s->places[target].falls_into)
            RF_PUSH(s->b->arena, cases, take_labels(s, node, target, links));
    }
    return cases;
}

static void emit_case(structurizer *s, uint32_t node, switch_case c, uint32_t next)
{
    placement *place = &s->places[c.target];
    uint32_t falls_into = place->falls_into;
    meet_at(s, c.target);
    rf_begin_case(s->b, c.labels, c.label_count, c.edge == 0);
    if (place->role == CASE_NODE)
        place->way.how = IN_PLACE;
    else
        pass_along_edge(s, node, c.edge);
    if (falls_into == RF_NO_NODE || place->way.how != IN_PLACE) {
        emit_from(s, go_to(s, c.target, next), next);
        return;
    }
    s->places[falls_into].way = (way_in){rf_begin_block(s->b), BY_BREAK};
    emit_from(s, c.target, falls_into);
    end_before(s, falls_into);
    rf_fallthrough(s->b);
}

/* Lets a break from a switch or a loop be the way to the node after it. Returns the old way. */
static way_in lead_to(structurizer *s, uint32_t node, way_in way)
{
    if (node == RF_NO_NODE)
        return way;
    way_in old = s->places[node].way;
    s->places[node].way = way;
    return old;
}

static void emit_switch(structurizer *s, uint32_t node, rf_ref selector, uint32_t next)
{
    const rf_node *declared = declaration_of(s, node);
    switch_cases cases = order_cases(s, node);
    RF_EACH(const switch_case, c, cases)
        if (s->places[c->target].role == CASE_NODE)
            pass_along_edge(s, node, c->edge);
    rf_target target =
        rf_begin_switch(s->b, selector, declared->merge ? declared->control.at[0] : 0);
    way_in old = lead_to(s, next, (way_in){target, BY_BREAK});
    RF_EACH(const switch_case, c, cases)
        emit_case(s, node, *c, next);
    lead_to(s, next, old);
    end_before(s, next);
}

/* Whether this is the conditional branch that ends a declared loop's continuing part. */
static bool is_last_test(const structurizer *s, uint32_t node, uint32_t next)
{
    const uint32_t *targets = vertex_of(s, node)->targets;
    return next != RF_NO_NODE && declaration_of(s, next)->is_loop &&
           declaration_of(s, next)->continuing != next &&
           (targets[0] == next || targets[1] == next) &&
           vertex_of(s, next)->rank < vertex_of(s, node)->rank;
}

static uint32_t emit_terminator(structurizer *s, uint32_t node, rf_ref choice, uint32_t next)
{
    const rf_vertex *v = vertex_of(s, node);
    const uint32_t *successors = declaration_of(s, node)->successors;
    if (v->count == 0 || !s->b->reachable)
        return RF_NO_NODE;
    if (declaration_of(s, node)->is_switch) {
        emit_switch(s, node, choice, next);
    } else if (v->count == 1 || successors[0] == successors[1]) {
        return take_edge(s, node, 0, next);
    } else if (is_last_test(s, node, next)) {
        pass_along_edge(s, node, 0);
        pass_along_edge(s, node, 1);
        rf_repeat_if(s->b, choice, v->targets[0] == next);
    } else {
        return emit_branch(s, node, choice, next);
    }
    return RF_NO_NODE;
}

/* Opens a block for each follower. The first follower's block is the innermost. */
static void begin_followers(structurizer *s, uint32_t list)
{
    rf_target target = 0;
    for (uint32_t node = list; node != RF_NO_NODE; node = s->places[node].next_follower)
        target = rf_begin_block(s->b);
    for (uint32_t node = list; node != RF_NO_NODE; node = s->places[node].next_follower)
        s->places[node].way = (way_in){target--, BY_BREAK};
}

static uint32_t emit_followers(structurizer *s, uint32_t node)
{
    for (;; node = s->places[node].next_follower) {
        end_before(s, node);
        if (s->places[node].next_follower == RF_NO_NODE)
            return node;
        emit_from(s, node, s->places[node].next_follower);
    }
}

static uint32_t emit_node(structurizer *s, uint32_t node, uint32_t next)
{
    rf_ref choice = is_dispatcher(s, node) ? rf_get(s->b, s->wanted_entry)
                                           : s->graph->emit_node(s->graph->user, node);
    uint32_t followers = s->places[node].followers;
    if (followers == RF_NO_NODE)
        return emit_terminator(s, node, choice, next);
    begin_followers(s, followers);
    emit_from(s, emit_terminator(s, node, choice, followers), followers);
    return emit_followers(s, followers);
}

static rf_target begin_loop_at(structurizer *s, uint32_t header)
{
    rf_variables changing = {0};
    rf_words members = s->graph->declared ? (rf_words){&header, 1} : s->places[header].members;
    s->graph->loop_variables(s->graph->user, members.at, members.count, &changing);
    if (is_dispatcher(s, header))
        RF_PUSH(s->b->arena, changing, s->wanted_entry);
    return rf_begin_loop(s->b, changing.at, changing.count, &declaration_of(s, header)->control);
}

static uint32_t emit_loop(structurizer *s, uint32_t header, uint32_t next)
{
    uint32_t followers = s->places[header].after_loop,
             after = followers == RF_NO_NODE ? next : followers;
    uint32_t continuing =
        declaration_of(s, header)->is_loop ? declaration_of(s, header)->continuing : header;
    if (followers != RF_NO_NODE)
        begin_followers(s, s->places[followers].next_follower);
    rf_target loop = begin_loop_at(s, header);
    way_in old = lead_to(s, after, (way_in){loop, BY_BREAK});
    s->places[header].way = s->places[continuing].way = (way_in){loop, BY_CONTINUE};

    emit_from(s, emit_node(s, header, continuing), continuing);
    meet_at(s, continuing);
    rf_begin_continuing(s->b);
    if (continuing != header)
        emit_from(s, continuing, header);
    lead_to(s, after, old);
    if (followers != RF_NO_NODE)
        return emit_followers(s, followers);
    end_before(s, after);
    return RF_NO_NODE;
}

static void emit_from(structurizer *s, uint32_t node, uint32_t next)
{
    while (node != RF_NO_NODE && s->b->reachable) {
        bool is_loop = vertex_of(s, node)->is_header || declaration_of(s, node)->is_loop;
        node = (is_loop ? emit_loop : emit_node)(s, node, next);
    }
}

static bool is_needed_with_dispatchers(void *user, rf_variable variable)
{
    const structurizer *s = user;
    if (variable == s->wanted_entry)
        return s->graph->meeting_at == RF_NO_NODE;
    return !s->is_needed || s->is_needed(s->user, variable);
}

void rf_structurize(rf_builder *b, rf_graph *graph)
{
    if (graph->nodes[0].count == 0) {
        graph->emit_node(graph->user, 0);
        return;
    }
    structurizer s = {b, graph, rf_analyze_flow(b->arena, graph), .is_needed = b->is_needed,
                      .user = b->user};
    if (s.flow.vertices.count > graph->count) {
        s.wanted_entry = rf_new_variable(b, RF_U32, "entry");
        b->is_needed = is_needed_with_dispatchers;
        b->user = &s;
    }
    place_nodes(&s);
    emit_from(&s, 0, RF_NO_NODE);
    b->is_needed = s.is_needed;
    b->user = s.user;
}
