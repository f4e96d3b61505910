/* Liveness goes backwards from the side effects.
 *
 * A live instruction makes its operands and its construct live. A live construct makes its exits
 * live, and a live result or parameter that one operand of each exit. A store to a local variable
 * waits until something live uses the variable. So whole cycles and loops can be dead.
 *
 * One sweep from the end does nearly all of it. What becomes live behind the sweep goes on a list.
 */
#include "ir/ops.h"
#include "ir/usage.h"

typedef struct liveness_node {
    rf_ref parent;    /* The construct around it. For a result or a parameter, what it follows. */
    rf_ref dependent; /* The first exit to this marker or loop, or store to this variable. */
    rf_ref next;      /* The next such exit or store. */
} liveness_node;

/* The arrays start one before the body. That slot, and a few more before it in `live`, take the
 * marks that are meant for no code. */
typedef struct liveness {
    const rf_module *m;
    rf_ref base, sweep;
    uint8_t *live;
    liveness_node *nodes;
    rf_ref *behind;
    uint32_t pending;
    bool has_debug;
} liveness;

static liveness_node *node_of(const liveness *l, rf_ref ref)
{
    return &l->nodes[ref - l->base];
}

static void mark_live(liveness *l, rf_ref ref)
{
    uint8_t *mark = &l->live[RF_MAX(ref - l->base, 0)];
    if (ref >= l->sweep && !*mark)
        l->behind[l->pending++] = ref;
    *mark = 1;
}

static void add_dependent(liveness *l, rf_ref on, rf_ref ref)
{
    node_of(l, ref)->next = node_of(l, on)->dependent;
    node_of(l, on)->dependent = ref;
}

static void link_constructs(liveness *l, rf_body body)
{
    const rf_module *m = l->m;
    rf_ref construct = RF_NONE, owner = RF_NONE;
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        uint32_t op = rf_op(m, ref);
        node_of(l, ref)->parent = construct;
        if (op < IrBlock || op > IrResult)
            continue;
        if (op >= IrParam) {
            node_of(l, ref)->parent = owner;
        } else if (rf_is_exit(op)) {
            add_dependent(l, rf_exit_target(m, ref), ref);
        } else {
            owner = ref;
            if (op == IrEnd && (rf_arg(m, ref, RF_ARG_EDGES) == 0 ||
                                (m->keeps_loops && rf_op(m, construct) == IrLoop)))
                mark_live(l, construct);
            construct = op == IrEnd        ? node_of(l, construct)->parent
                        : rf_is_marker(op) ? construct
                                           : ref;
        }
    }
}

static bool has_effect(liveness *l, rf_ref ref)
{
    const rf_module *m = l->m;
    const rf_inst *inst = rf_at(m, ref);
    if (inst->op == OpStore && inst->count == 2) {
        rf_ref root = rf_pointer_root(m, inst->few[0]);
        if (root < 0 || rf_op(m, root) != OpVariable || l->live[root - l->base])
            return true;
        add_dependent(l, root, ref);
        return false;
    }
    bool is_debug = inst->op == OpExtInst && rf_is_debug(m, inst);
    l->has_debug |= is_debug;
    return !is_debug && (rf_effects(m, inst) & RF_WRITES);
}

static void follow_structure(liveness *l, rf_ref ref)
{
    const rf_inst *inst = rf_at(l->m, ref);
    rf_ref owner = node_of(l, ref)->parent;
    if (rf_is_construct(inst->op) || rf_is_marker(inst->op))
        mark_live(l, rf_args(inst)[RF_ARG_NEXT]);
    for (rf_ref at = node_of(l, ref)->dependent; at; at = node_of(l, at)->next)
        mark_live(l, at);
    if (inst->op != IrParam && inst->op != IrResult)
        return;
    for (rf_ref exit = node_of(l, owner)->dependent; exit; exit = node_of(l, exit)->next) {
        const rf_inst *passing = rf_at(l->m, exit);
        mark_live(l, rf_args(passing)[rf_first_exit_value(passing) + (uint32_t)(ref - owner - 1)]);
    }
}

static void follow_uses(liveness *l, rf_ref ref)
{
    const rf_inst *inst = rf_at(l->m, ref);
    mark_live(l, node_of(l, ref)->parent);
    for (uint32_t i = 0, count = rf_is_exit(inst->op) ? rf_first_exit_value(inst) : inst->count;
         i < count; i++)
        if (!rf_is_literal(inst, i))
            mark_live(l, rf_args(inst)[i]);
    follow_structure(l, ref);
}

/* Whether it only gives a value, so that its operands, which are all ahead of the sweep, are live
 * exactly if it is. Most instructions are like this. */
static bool is_plain_value(const rf_module *m, const rf_inst *inst)
{
    uint32_t op = inst->op;
    bool is_plain_load = (op == OpLoad) & (inst->count == 1) & !m->volatile_memory;
    bool is_pure = !(rf_op_effects(op) & (RF_READS | RF_WRITES | RF_TERMINATES));
    bool is_structure = (op - IrBlock <= IrResult - IrBlock) | (op == OpFunctionParameter);
    return (is_plain_load | is_pure) & !is_structure & (inst->count <= RF_INLINE_ARGS);
}

static RF_RARE void sweep_over(liveness *l, rf_ref ref)
{
    const rf_inst *inst = rf_at(l->m, ref);
    uint8_t *mark = &l->live[ref - l->base];
    if (!*mark && !((rf_op_effects(inst->op) & (RF_WRITES | RF_READS)) && has_effect(l, ref))) {
        *mark = inst->op == OpUnreachable || inst->op == OpFunctionParameter;
        return;
    }
    *mark = 1;
    l->sweep = ref;
    follow_uses(l, ref);
    while (l->pending)
        follow_uses(l, l->behind[--l->pending]);
}

/* A variable that a later use has made live takes its earlier stores as they come. */
static void sweep_backwards(liveness *l, rf_body body)
{
    const rf_module *m = l->m;
    const rf_inst *inst = rf_at(m, body.end);
    const liveness_node *nodes = l->nodes;
    uint8_t *live = l->live;
    for (rf_ref base = l->base, at = body.end - base; inst--, --at;) {
        if (!is_plain_value(m, inst) || nodes[at].dependent) {
            sweep_over(l, base + at);
            continue;
        }
        const rf_ref *masks = rf_ref_masks(inst);
        rf_ref operands[RF_INLINE_ARGS], parent = nodes[at].parent;
        for (uint32_t i = 0; i < RF_INLINE_ARGS; i++)
            operands[i] = RF_MAX((inst->few[i] & masks[i]) - base, 0);
        if (live[at]) {
            live[operands[0]] = live[operands[1]] = live[operands[2]] = live[operands[3]] = 1;
            live[RF_MAX(parent - base, 0)] = 1;
        }
    }
}

const uint8_t *rf_find_live(const rf_module *m, rf_body body)
{
    rf_arena *scratch = &m->context->scratch;
    size_t size = (size_t)(body.end - body.first) + 1;
    liveness l = {m, body.first - 1, body.end, RF_NEW(scratch, uint8_t, size)};
    rf_arena_mark mark = rf_mark(scratch);
    l.nodes = RF_NEW(scratch, liveness_node, size);
    l.behind = RF_NEW_RAW(scratch, rf_ref, size);
    if (body.features & RF_HAS_BRANCHES)
        link_constructs(&l, body);
    sweep_backwards(&l, body);
    /* The copier drops a debug record whose operands have gone. */
    for (rf_ref ref = body.first; l.has_debug && ref < body.end; ref++)
        l.live[ref - l.base] |= rf_is_debug(m, rf_at(m, ref));
    rf_rewind(scratch, mark);
    return l.live + 1;
}
