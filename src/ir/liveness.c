/* Liveness is a worklist that starts from the side effects.
 *
 * A live instruction makes its operands and its construct live. A live construct makes its exits
 * live, and a live result or parameter that one operand of each exit. A store to a local variable
 * waits until something live uses the variable. So whole cycles and loops can be dead. */
#include "ir/ops.h"
#include "ir/usage.h"

typedef struct liveness_node {
    rf_ref parent;    /* The construct around it. For a result or a parameter, what it follows. */
    rf_ref dependent; /* The first exit to this marker or loop, or store to this variable. */
    rf_ref next;      /* The next such exit or store. */
} liveness_node;

typedef struct liveness {
    const rf_module *m;
    rf_ref first;
    uint8_t *live;
    liveness_node *nodes;
    rf_ref *work;
    uint32_t pending;
    bool has_debug;
} liveness;

static liveness_node *node_of(const liveness *l, rf_ref ref)
{
    return &l->nodes[ref - l->first];
}

static void mark_live(liveness *l, rf_ref ref)
{
    if (ref > 0 && !l->live[ref - l->first]) {
        l->live[ref - l->first] = 1;
        l->work[l->pending++] = ref;
    }
}

static void add_dependent(liveness *l, rf_ref on, rf_ref ref)
{
    node_of(l, ref)->next = node_of(l, on)->dependent;
    node_of(l, on)->dependent = ref;
}

static void mark_dependents(liveness *l, rf_ref on)
{
    for (rf_ref at = node_of(l, on)->dependent; at; at = node_of(l, at)->next)
        mark_live(l, at);
}

static void note_effect(liveness *l, rf_ref ref)
{
    const rf_module *m = l->m;
    const rf_inst *inst = rf_at(m, ref);
    rf_ref root = inst->op == OpStore ? rf_pointer_root(m, rf_args(inst)[0]) : RF_NONE;
    if (rf_is_debug(m, inst))
        l->has_debug = true;
    else if (root > 0 && rf_op(m, root) == OpVariable && inst->count == 2)
        add_dependent(l, root, ref);
    else if (rf_effects(m, inst) & RF_WRITES)
        mark_live(l, ref);
}

static void find_roots(liveness *l, rf_body body)
{
    const rf_module *m = l->m;
    rf_ref construct = RF_NONE, owner = RF_NONE;
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        uint32_t op = rf_op(m, ref);
        node_of(l, ref)->parent = op == IrParam || op == IrResult ? owner : construct;
        if (rf_is_construct(op)) {
            construct = owner = ref;
        } else if (rf_is_marker(op)) {
            owner = ref;
            if (op == IrEnd && rf_arg(m, ref, RF_ARG_EDGES) == 0)
                mark_live(l, construct);
            construct = op == IrEnd ? node_of(l, construct)->parent : construct;
        } else if (rf_is_exit(op)) {
            add_dependent(l, rf_exit_target(m, ref), ref);
        } else if (op == OpUnreachable || op == OpFunctionParameter) {
            l->live[ref - l->first] = 1;
        } else if (rf_op_effects(op) & (RF_WRITES | RF_READS)) {
            note_effect(l, ref);
        }
    }
}

static void follow_value(liveness *l, rf_ref value)
{
    rf_ref owner = node_of(l, value)->parent;
    for (rf_ref exit = node_of(l, owner)->dependent; exit; exit = node_of(l, exit)->next) {
        const rf_inst *inst = rf_at(l->m, exit);
        mark_live(l, rf_args(inst)[rf_first_exit_value(inst) + (uint32_t)(value - owner - 1)]);
    }
}

static void follow_uses(liveness *l, rf_ref ref)
{
    const rf_inst *inst = rf_at(l->m, ref);
    const rf_ref *args = rf_args(inst);
    uint32_t count = rf_is_exit(inst->op) ? rf_first_exit_value(inst) : inst->count;
    mark_live(l, node_of(l, ref)->parent);
    mark_dependents(l, ref);
    for (uint32_t i = 0; i < count; i++)
        if (!rf_is_literal(inst, i))
            mark_live(l, args[i]);
    if (inst->op == IrParam || inst->op == IrResult)
        follow_value(l, ref);
    else if (rf_is_construct(inst->op) || rf_is_marker(inst->op))
        mark_live(l, args[RF_ARG_NEXT]);
}

const uint8_t *rf_find_live(const rf_module *m, rf_body body)
{
    rf_arena *scratch = &m->context->scratch;
    size_t size = (size_t)(body.end - body.first);
    liveness l = {m, body.first, RF_NEW(scratch, uint8_t, size)};
    rf_arena_mark mark = rf_mark(scratch);
    l.nodes = RF_NEW(scratch, liveness_node, size);
    l.work = RF_NEW_RAW(scratch, rf_ref, size);
    find_roots(&l, body);
    while (l.pending)
        follow_uses(&l, l.work[--l.pending]);
    /* The copier drops a debug record whose operands have gone. */
    for (rf_ref ref = body.first; l.has_debug && ref < body.end; ref++)
        l.live[ref - body.first] |= rf_is_debug(m, rf_at(m, ref));
    rf_rewind(scratch, mark);
    return l.live;
}
