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

/* `live` is indexed by ref, so that any operand can be marked. Only the part for the body is
 * cleared, and that for globals if variables are wanted. */
typedef struct liveness {
    const rf_module *m;
    rf_ref first, sweep;
    uint8_t *live;
    liveness_node *nodes; /* From `first`. */
    rf_ref *behind;
    uint32_t pending;
    bool has_debug;
} liveness;

static liveness_node *node_of(const liveness *l, rf_ref ref)
{
    return &l->nodes[ref - l->first];
}

static void mark_live(liveness *l, rf_ref ref)
{
    if (ref >= l->sweep && !l->live[ref])
        l->behind[l->pending++] = ref;
    l->live[ref] = 1;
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

static RF_INLINE bool is_needed_store(liveness *l, rf_ref store)
{
    rf_ref root = rf_pointer_root(l->m, rf_at(l->m, store)->few[0]);
    if (root < 0 || rf_op(l->m, root) != OpVariable || l->live[root])
        return true;
    add_dependent(l, root, store);
    return false;
}

static bool has_effect(liveness *l, const rf_inst *inst)
{
    if (!(rf_op_effects(inst->op) & (RF_WRITES | RF_READS)))
        return false;
    bool is_debug = inst->op == OpExtInst && rf_is_debug(l->m, inst);
    l->has_debug |= is_debug;
    return !is_debug && (rf_effects(l->m, inst) & RF_WRITES);
}

static void follow_edges(liveness *l, rf_ref value)
{
    rf_ref owner = node_of(l, value)->parent;
    for (rf_ref exit = node_of(l, owner)->dependent; exit; exit = node_of(l, exit)->next) {
        const rf_inst *passing = rf_at(l->m, exit);
        mark_live(l,
                  rf_args(passing)[rf_first_exit_value(passing) + (uint32_t)(value - owner - 1)]);
    }
}

static void follow_uses(liveness *l, rf_ref ref)
{
    const rf_inst *inst = rf_at(l->m, ref);
    const rf_ref *args = rf_args(inst);
    mark_live(l, node_of(l, ref)->parent);
    if (inst->op >= IrBlock && inst->op < IrParam) {
        if (rf_is_construct(inst->op) || inst->op == IrRepeat)
            mark_live(l, args[inst->op == IrRepeat ? RF_ARG_REPEAT_CONDITION : 0]);
        if (!rf_is_exit(inst->op))
            mark_live(l, args[RF_ARG_NEXT]);
    } else {
        RF_EACH_REF(inst, arg)
            mark_live(l, *arg);
    }
    for (rf_ref at = node_of(l, ref)->dependent; at; at = node_of(l, at)->next)
        mark_live(l, at);
    if (inst->op == IrParam || inst->op == IrResult)
        follow_edges(l, ref);
}

static RF_RARE void sweep_over(liveness *l, rf_ref ref)
{
    const rf_inst *inst = rf_at(l->m, ref);
    uint8_t *mark = &l->live[ref];
    if (!*mark && !has_effect(l, inst)) {
        *mark = inst->op == OpUnreachable || inst->op == OpFunctionParameter;
        return;
    }
    *mark = 1;
    l->sweep = ref;
    follow_uses(l, ref);
    while (l->pending)
        follow_uses(l, l->behind[--l->pending]);
}

/* An ordinary instruction's operands are all ahead of the sweep. A variable that a later use has
 * made live takes its earlier stores as they come. */
static void sweep_backwards(liveness *l, rf_body body)
{
    const rf_module *m = l->m;
    const rf_inst *inst = rf_at(m, body.end);
    const liveness_node *node = node_of(l, body.end);
    uint8_t *live = l->live;
    uint32_t plain_load = m->volatile_memory ? 0 : 1U << 16 | OpLoad;
    for (ptrdiff_t at = body.end; at-- > body.first;) {
        inst--;
        node--;
        uint32_t op = inst->op, form = (uint32_t)inst->count << 16 | op;
        uint32_t is_special =
            rf_op_effects(op) & (RF_READS | RF_WRITES | RF_TERMINATES | RF_DISTINCT);
        if (is_special & rf_mask_if(form != plain_load)) {
            if (form != (2U << 16 | OpStore)) {
                if (live[at] || (op != OpVariable && op != OpNop))
                    sweep_over(l, (rf_ref)at);
                continue;
            }
            live[at] |= is_needed_store(l, (rf_ref)at);
        }
        if (!live[at])
            continue;
        live[node->parent] = 1;
        if (inst->count > RF_INLINE_ARGS) {
            RF_EACH_REF(inst, arg)
                live[*arg] = 1;
            continue;
        }
        const rf_ref *masks = rf_ref_masks(inst);
        rf_ref a = inst->few[0] & masks[0], b = inst->few[1] & masks[1];
        rf_ref c = inst->few[2] & masks[2], d = inst->few[3] & masks[3];
        live[a] = live[b] = live[c] = live[d] = 1;
    }
}

static bool describes_live_values(const liveness *l, const rf_inst *inst)
{
    if (!rf_is_debug(l->m, inst))
        return false;
    RF_EACH_REF(inst, arg)
        if (*arg > 0 && !l->live[*arg])
            return false;
    return true;
}

const uint8_t *rf_find_live(const rf_module *m, rf_body body, rf_refs *used)
{
    rf_arena *scratch = &m->context->scratch;
    size_t size = (size_t)(body.end - body.first);
    uint8_t *live = RF_NEW_RAW(scratch, uint8_t, size);
    rf_arena_mark mark = rf_mark(scratch);
    liveness l = {m,
                  body.first,
                  body.end,
                  RF_NEW_RAW(scratch, uint8_t, (size_t)(body.end - m->lowest)) - m->lowest,
                  RF_NEW(scratch, liveness_node, size),
                  RF_NEW_RAW(scratch, rf_ref, size)};
    memset(l.live + body.first, 0, size);
    if (used)
        memset(l.live + m->lowest, 0, (size_t)-m->lowest);
    if (body.features & RF_HAS_BRANCHES)
        link_constructs(&l, body);
    sweep_backwards(&l, body);
    for (rf_ref ref = body.first; l.has_debug && ref < body.end; ref++)
        l.live[ref] |= describes_live_values(&l, rf_at(m, ref));
    if (used)
        *used = l.has_debug ? (rf_refs){0} : rf_marked_variables(m, m->arena, l.live);
    memcpy(live, l.live + body.first, size);
    rf_rewind(scratch, mark);
    return live;
}
