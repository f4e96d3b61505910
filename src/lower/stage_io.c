/*   out Block { vec3 a; mat2 m; } b;     =>   out vec3 b_a; out vec2 b_m_0; out vec2 b_m_1;
 *   b.m[1].x = f; b.m = g;                    b_m_1.x = f; b_m_0 = g[0]; b_m_1 = g[1];
 *
 * A chain that reaches a leaf is shortened in place, which is all that most shaders need.
 * Where an index is not constant, the variable stays as a private one instead. The entry point then
 * fills it from its leaves when it starts, or empties it into them when it returns. */
#include "lower/stage_io.h"
#include "ir/copy.h"
#include "ir/usage.h"

typedef struct split_variable {
    rf_ref original, shadow; /* The private variable, if it needs one. */
    rf_leaves leaves;
    rf_ref *parts; /* A variable for each leaf. */
} split_variable;

/* What a pointer into a split variable stands for, while it is still above the leaves. */
typedef struct leaf_range {
    split_variable *in; /* Null for any other pointer. */
    uint32_t first, depth;
} leaf_range;

/* A chain that reaches a leaf, and the indices that are left then. */
typedef struct shortcut {
    rf_ref chain;
    leaf_range leaf;
    uint32_t left;
} shortcut;

/* A load, a store or a chain that starts where a shortcut ends, with no index left. */
typedef struct shortcut_use {
    rf_ref user, chain;
} shortcut_use;

typedef struct flattening {
    rf_module *m;
    RF_ARRAY(split_variable) variables;
    uint32_t *index; /* By -ref: one more than the position in `variables`. */
    uint32_t global_count, leaf_count;
    RF_ARRAY(shortcut) shortcuts;
    RF_ARRAY(shortcut_use) shortcut_uses;
    bool needs_copy;
    rf_body body;
    leaf_range *ranges;    /* By ref - body.first. */
    const rf_entry *entry; /* If the body is an entry point's. */
} flattening;

static split_variable *find_split(const flattening *f, rf_ref ref)
{
    bool known = ref < 0 && (uint32_t)-ref < f->global_count && f->index[-ref];
    return known ? &f->variables.at[f->index[-ref] - 1] : NULL;
}

static leaf_range range_of(const flattening *f, rf_ref pointer)
{
    leaf_range range =
        pointer > 0 ? f->ranges[pointer - f->body.first] : (leaf_range){find_split(f, pointer)};
    return range.in && !range.in->shadow ? range : (leaf_range){0};
}

static bool is_at_leaf(leaf_range range)
{
    return range.first < range.in->leaves.count &&
           range.in->leaves.at[range.first].depth == range.depth;
}

/* Follows a chain until it ends, reaches a leaf or has an unknown index. Returns the steps taken.
 */
static uint32_t descend(const rf_module *m, leaf_range *range, const rf_inst *chain)
{
    const rf_leaves *leaves = &range->in->leaves;
    uint32_t step = 1;
    for (; step < chain->count && !is_at_leaf(*range); step++) {
        rf_ref index = rf_args(chain)[step];
        uint32_t at = range->first;
        while (at < leaves->count && leaves->at[at].depth > range->depth &&
               leaves->at[at].path[range->depth] != rf_bits(m, index))
            at++;
        if (!rf_is_scalar_constant(m, index) || at == leaves->count ||
            leaves->at[at].depth <= range->depth)
            break;
        *range = (leaf_range){range->in, at, range->depth + 1};
    }
    return step - 1;
}

static void enter_body(flattening *f, rf_ref function)
{
    f->body = rf_body_of(f->m, function);
    f->ranges = RF_NEW(&f->m->context->scratch, leaf_range, (size_t)(f->body.end - f->body.first));
}

static void give_shadow(rf_module *m, split_variable *v)
{
    const rf_inst *inst = rf_at(m, v->original);
    rf_ref initializer = inst->count > 1 ? inst->few[1] : RF_NONE;
    v->shadow =
        rf_add_variable(m, StorageClassPrivate, rf_pointee(m, inst->type), initializer, inst->name);
}

/* It is declared when it is first asked for. */
static rf_ref leaf_variable(rf_module *m, split_variable *v, uint32_t i)
{
    if (v->parts[i])
        return v->parts[i];
    const rf_inst *whole = rf_at(m, v->original);
    const rf_leaf *leaf = &v->leaves.at[i];
    rf_ref initializer = whole->count > 1 && !v->shadow ? whole->few[1] : RF_NONE;
    for (uint32_t step = 0; initializer && step < leaf->depth; step++)
        initializer = rf_constant_part(m, initializer, leaf->path[step]);
    uint32_t storage = rf_storage(m, whole->type);
    rf_inst part = {OpVariable,  initializer ? 2 : 1, rf_pointer_type(m, storage, leaf->type),
                    leaf->flags, .literals = 1,       whole->place,
                    leaf->name,  leaf->decorations,   .few = {(rf_ref)storage, initializer}};
    return v->parts[i] = rf_declare_inst(m, &part);
}

static void follow_chain(flattening *f, rf_ref chain, uint8_t *is_split)
{
    const rf_inst *inst = rf_at(f->m, chain);
    leaf_range range = range_of(f, rf_args(inst)[0]);
    uint32_t left = inst->count - 1U - descend(f->m, &range, inst);
    is_split[chain] = !left;
    if (is_at_leaf(range)) {
        RF_PUSH(&f->m->context->scratch, f->shortcuts, (shortcut){chain, range, left});
        return;
    }
    f->needs_copy = true;
    if (left)
        give_shadow(f->m, range.in);
    else
        f->ranges[chain - f->body.first] = range;
}

static bool can_take_pointer_later(uint32_t op)
{
    return (op == OpCopyMemory) | (op == OpFunctionCall) | (op == OpGlslModf) |
           (op == OpGlslFrexp) | (op == OpExtInst);
}

static void follow_use(flattening *f, rf_ref at, uint8_t *is_split)
{
    const rf_inst *inst = rf_at(f->m, at);
    rf_ref first = rf_args(inst)[0];
    bool accesses = inst->op == OpLoad || inst->op == OpStore || rf_is_chain(inst->op);
    if (accesses && !range_of(f, first).in) {
        RF_PUSH(&f->m->context->scratch, f->shortcut_uses, (shortcut_use){at, first});
        return;
    }
    if (rf_is_chain(inst->op)) {
        follow_chain(f, at, is_split);
        return;
    }
    bool escapes = inst->op == OpCopyObject || inst->op == OpCopyMemory ||
                   inst->op == OpFunctionCall || inst->op == OpPtrAccessChain;
    RF_EACH_REF(inst, arg) {
        f->needs_copy |= is_split[*arg];
        if (escapes && range_of(f, *arg).in)
            give_shadow(f->m, range_of(f, *arg).in);
    }
}

/* Finds the shortcuts, and the variables that need a shadow. */
static void follow_uses(flattening *f)
{
    rf_module *m = f->m;
    uint8_t *is_split =
        RF_NEW(&m->context->scratch, uint8_t, (size_t)(m->end - m->lowest)) - m->lowest;
    RF_EACH(const split_variable, v, f->variables)
        is_split[v->original] = true;
    RF_EACH(const rf_ref, function, m->functions) {
        enter_body(f, *function);
        for (rf_ref at = f->body.first, end = f->body.end; at < end; at++) {
            const rf_inst *inst = rf_at(m, at);
            rf_ref has_ref = -(rf_ref)((inst->count != 0) & ~inst->literals);
            if (is_split[rf_args(inst)[0] & has_ref] | can_take_pointer_later(inst->op))
                follow_use(f, at, is_split);
        }
    }
}

static void replace_operands(rf_module *m, rf_ref at, rf_ref first, uint32_t others)
{
    const rf_inst old = *rf_at(m, at);
    rf_ref *args = rf_new_args(m, rf_edit(m, at), 1 + others);
    args[0] = first;
    for (uint32_t i = 1; i <= others; i++)
        args[i] = rf_args(&old)[old.count - 1 - others + i];
    for (uint32_t i = 1 + others; i < RF_INLINE_ARGS; i++)
        args[i] = RF_NONE;
}

static void take_shortcuts(flattening *f)
{
    rf_module *m = f->m;
    RF_EACH(const shortcut, s, f->shortcuts)
        if (!s->leaf.in->shadow)
            replace_operands(m, s->chain, leaf_variable(m, s->leaf.in, s->leaf.first), s->left);
    if (f->needs_copy)
        return;
    RF_EACH(const shortcut_use, use, f->shortcut_uses)
        replace_operands(m, use->user, rf_arg(m, use->chain, 0), rf_at(m, use->user)->count - 1U);
    RF_EACH(const shortcut, s, f->shortcuts)
        if (!s->left)
            *rf_edit(m, s->chain) = (rf_inst){OpNop};
}

/* These two advance the range past the leaves of one value. */
static rf_ref gather(rf_builder *b, leaf_range *range, rf_ref type)
{
    if (is_at_leaf(*range))
        return rf_load(b, range->in->parts[range->first++]);
    uint32_t count = rf_part_count(b->m, type);
    rf_ref *parts = RF_NEW_RAW(&b->m->context->scratch, rf_ref, count);
    range->depth++;
    for (uint32_t i = 0; i < count; i++)
        parts[i] = gather(b, range, rf_part_type(b->m, type, i));
    range->depth--;
    return rf_emit(b, OpCompositeConstruct, type, parts, count);
}

static void scatter(rf_builder *b, leaf_range *range, rf_ref value)
{
    if (is_at_leaf(*range)) {
        rf_store(b, range->in->parts[range->first++], value);
        return;
    }
    range->depth++;
    for (uint32_t i = 0; i < rf_part_count(b->m, rf_type_of(b->m, value)); i++)
        scatter(b, range, rf_extract(b, value, i));
    range->depth--;
}

static void copy_shadows(rf_copier *c, uint32_t storage)
{
    const flattening *f = c->user;
    RF_EACH(const rf_ref, variable, f->entry->interface) {
        const split_variable *v = find_split(f, *variable);
        if (!v || !v->shadow || rf_storage(c->m, rf_type_of(c->m, *variable)) != storage)
            continue;
        for (uint32_t i = 0; i < v->leaves.count; i++) {
            rf_ref path[RF_MAX_TYPE_DEPTH + 1];
            for (uint32_t step = 0; step < v->leaves.at[i].depth; step++)
                path[step] = rf_i32(c->m, (int32_t)v->leaves.at[i].path[step]);
            rf_ref inside = rf_chain(&c->b, v->shadow, path, v->leaves.at[i].depth);
            if (storage == StorageClassInput)
                rf_store(&c->b, inside, rf_load(&c->b, v->parts[i]));
            else
                rf_store(&c->b, v->parts[i], rf_load(&c->b, inside));
        }
    }
}

static void begin_flattening(rf_copier *c)
{
    flattening *f = c->user;
    enter_body(f, c->from.function);
    f->entry = NULL;
    RF_EACH(const rf_entry, entry, c->m->entries)
        if (entry->function == c->from.function)
            f->entry = entry;
    if (f->entry)
        copy_shadows(c, StorageClassInput);
}

static bool flatten_chain(rf_copier *c, rf_ref old)
{
    flattening *f = c->user;
    const rf_inst *inst = rf_at(c->m, old);
    leaf_range range = range_of(f, rf_args(inst)[0]);
    rf_ref base = rf_mapped_arg(c, old, 0);
    if (range.in) {
        descend(c->m, &range, inst);
        f->ranges[old - f->body.first] = range;
    } else if (inst->count == 1) {
        rf_map(c, old, base);
    } else if (rf_storage(c->m, rf_type_of(c->m, base)) != rf_storage(c->m, inst->type)) {
        rf_inst mapped = rf_mapped_inst(c, old);
        rf_map(c, old, rf_chain(&c->b, base, rf_args(&mapped) + 1, inst->count - 1U));
    } else {
        return false;
    }
    return true;
}

static bool flatten_access(rf_copier *c, rf_ref old)
{
    const flattening *f = c->user;
    const rf_inst *inst = rf_at(c->m, old);
    if (rf_is_chain(inst->op))
        return flatten_chain(c, old);
    if (inst->op == OpReturn && f->entry)
        copy_shadows(c, StorageClassOutput);
    if (inst->op == OpCopyObject && rf_is_pointer(c->m, inst->type)) {
        rf_map(c, old, rf_mapped_arg(c, old, 0));
        return true;
    }
    if (inst->op != OpLoad && inst->op != OpStore)
        return false;
    leaf_range range = range_of(f, rf_args(inst)[0]);
    if (range.in && inst->op == OpLoad)
        rf_map(c, old, gather(&c->b, &range, inst->type));
    else if (range.in)
        scatter(&c->b, &range, rf_mapped_arg(c, old, 1));
    return range.in;
}

/* A built-in that nothing names needs no variable. */
static void declare_leaves(const flattening *f, split_variable *v)
{
    bool needs_all = f->needs_copy || rf_at(f->m, v->original)->count > 1;
    for (uint32_t i = 0; i < v->leaves.count; i++)
        if (needs_all || !v->leaves.at[i].is_built_in)
            leaf_variable(f->m, v, i);
}

/* Lists the split variables that an entry point uses without naming them. */
static void complete_interface(flattening *f, rf_entry *entry)
{
    rf_module *m = f->m;
    bool *listed = RF_NEW(&m->context->scratch, bool, f->variables.count);
    RF_EACH(const rf_ref, variable, entry->interface)
        if (find_split(f, *variable))
            listed[f->index[-*variable] - 1] = true;
    if (!memchr(listed, false, f->variables.count))
        return;
    rf_refs used = rf_used_variables(m, rf_call_order(m, &entry->function, 1));
    entry->interface.capacity = entry->interface.count; /* Another module may share the items. */
    RF_EACH(const rf_ref, variable, used)
        if (find_split(f, *variable) && !listed[f->index[-*variable] - 1])
            RF_PUSH(m->arena, entry->interface, *variable);
}

/* An interface does not list a built-in that may be unused. */
static rf_refs with_leaves(const flattening *f, rf_refs list, bool is_interface)
{
    uint32_t room = list.count + f->leaf_count;
    rf_refs kept = {RF_NEW_RAW(f->m->arena, rf_ref, room), 0, room};
    RF_EACH(const rf_ref, variable, list) {
        const split_variable *v = find_split(f, *variable);
        if (!v)
            RF_PUSH(f->m->arena, kept, *variable);
        for (uint32_t i = 0; v && i < v->leaves.count; i++)
            if (v->parts[i] && !(is_interface && v->leaves.at[i].is_built_in))
                RF_PUSH(f->m->arena, kept, v->parts[i]);
    }
    return kept;
}

static bool has_parts_to_split(const rf_module *m, rf_ref variable, uint32_t storages)
{
    const rf_inst *pointer = rf_at(m, rf_type_of(m, variable));
    return storages >> RF_MIN((uint32_t)pointer->few[0], 31) &
           (rf_op(m, pointer->few[1]) >= OpTypeMatrix);
}

static void add_split_variable(flattening *f, rf_ref variable)
{
    rf_arena *scratch = &f->m->context->scratch;
    rf_leaves leaves = rf_interface_leaves(f->m, variable, false);
    if (!f->index)
        f->index = RF_NEW(scratch, uint32_t, f->global_count);
    RF_PUSH(scratch, f->variables,
            (split_variable){variable, RF_NONE, leaves, RF_NEW(scratch, rf_ref, leaves.count)});
    f->index[-variable] = f->variables.count;
    f->leaf_count += leaves.count;
}

static void copy_accesses(flattening *f, bool folds)
{
    rf_module *m = f->m;
    rf_ref *shadows = RF_NEW(&m->context->scratch, rf_ref, f->global_count);
    RF_EACH(const split_variable, v, f->variables)
        shadows[-v->original] = v->shadow;
    rf_run_pass(m, &(rf_pass){"flatten-interface", flatten_access, begin_flattening,
                              .globals = shadows, .global_count = f->global_count, .user = f,
                              .folds = folds});
}

void rf_flatten_interface(rf_module *m, uint32_t sides, bool folds)
{
    flattening f = {m, .global_count = (uint32_t)-m->lowest + 1};
    uint32_t storages = (sides & RF_FLATTEN_INPUTS ? 1U << StorageClassInput : 0) |
                        (sides & RF_FLATTEN_OUTPUTS ? 1U << StorageClassOutput : 0);
    RF_EACH(const rf_ref, variable, m->variables)
        if (has_parts_to_split(m, *variable, storages) &&
            !rf_find_decoration(m, *variable, DecorationBuiltIn))
            add_split_variable(&f, *variable);
    if (!f.variables.count)
        return;
    RF_EACH(rf_entry, entry, m->entries)
        complete_interface(&f, entry);
    m->lists_interfaces = false;
    follow_uses(&f);
    RF_EACH(split_variable, v, f.variables)
        declare_leaves(&f, v);
    take_shortcuts(&f);
    if (f.needs_copy)
        copy_accesses(&f, folds);
    m->variables = with_leaves(&f, m->variables, false);
    RF_EACH(rf_entry, entry, m->entries)
        entry->interface = with_leaves(&f, entry->interface, true);
}
