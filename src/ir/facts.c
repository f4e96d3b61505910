/* What the builder knows at the point where it emits: values that it can reuse, what memory holds,
 * and which conditions are decided.
 *
 * Facts form a stack that is threaded through hash buckets, so leaving a region forgets its facts
 * by popping them. Time is the position in the code: a load is still good if it stands after the
 * last write to its class of memory, and a derivative if it stands after the last branch. */
#include "ir/builder_parts.h"

enum { BUFFER_CLASS, WORKGROUP_CLASS, FIRST_VARIABLE_CLASS, ANY_CLASS = RF_MEMORY_CLASSES };
enum { FIRST_BUCKET_COUNT = 256, BUCKETS_A_FACT = 2, MOST_IMPLIED_DEPTH = 4 };

static void link_fact(rf_builder *b, uint32_t index, uint32_t hash)
{
    uint32_t *bucket = &b->buckets[hash & b->bucket_mask];
    b->facts.at[index].previous = *bucket;
    *bucket = index;
}

static RF_RARE void make_buckets(rf_builder *b, uint32_t count)
{
    b->buckets = RF_NEW(b->arena, uint32_t, count);
    b->bucket_mask = count - 1;
    RF_RESERVE(b->arena, b->facts, count / BUCKETS_A_FACT - b->facts.count);
    for (uint32_t i = 1; i < b->facts.count; i++)
        link_fact(b, i, b->facts.at[i].hash);
}

/* Fact 0 ends every chain. */
void rf_begin_facts(rf_builder *b)
{
    make_buckets(b, FIRST_BUCKET_COUNT);
    b->facts.at[b->facts.count++] = (struct rf_fact){0};
}

static inline void add_fact(rf_builder *b, uint32_t hash, rf_ref subject, rf_ref truth)
{
    uint32_t index = b->facts.count++;
    b->facts.at[index] = (struct rf_fact){hash, 0, subject, truth};
    link_fact(b, index, hash);
    if (b->facts.count == b->facts.capacity)
        make_buckets(b, 4 * (b->bucket_mask + 1));
}

/* The newest fact with this hash that is older than `after`, which is null at first.  */
static inline const struct rf_fact *next_fact(const rf_builder *b, uint32_t hash,
                                              const struct rf_fact *after)
{
    uint32_t index = after ? after->previous : b->buckets[hash & b->bucket_mask];
    while (index && b->facts.at[index].hash != hash)
        index = b->facts.at[index].previous;
    return index ? &b->facts.at[index] : NULL;
}

/* Few chains are longer than one, so this is far easier to predict than a walk. */
static inline bool may_have_fact(const rf_builder *b, uint32_t hash)
{
    const struct rf_fact *newest = &b->facts.at[b->buckets[hash & b->bucket_mask]];
    return newest->previous | (newest->hash == hash);
}

void rf_forget_facts(rf_builder *b, uint32_t keep)
{
    while (b->facts.count > keep) {
        struct rf_fact fact = RF_POP(b->facts);
        b->buckets[fact.hash & b->bucket_mask] = fact.previous;
    }
}

static void assume_within(rf_builder *b, rf_ref condition, bool truth, uint32_t depth)
{
    const rf_inst *inst = rf_at(b->m, condition);
    if (rf_is_constant(b->m, condition) || depth > MOST_IMPLIED_DEPTH)
        return;
    add_fact(b, rf_hash_word(0, (uint32_t)condition), condition, rf_bool(truth));
    if (inst->op == OpLogicalNot) {
        assume_within(b, inst->few[0], !truth, depth + 1);
    } else if (inst->op == (truth ? OpLogicalAnd : OpLogicalOr)) {
        assume_within(b, inst->few[0], truth, depth + 1);
        assume_within(b, inst->few[1], truth, depth + 1);
    }
}

void rf_assume(rf_builder *b, rf_ref condition, bool truth)
{
    if (b->folds)
        assume_within(b, condition, truth, 0);
}

static rf_ref stated_truth(const rf_builder *b, rf_ref condition)
{
    uint32_t hash = rf_hash_word(0, (uint32_t)condition);
    for (const struct rf_fact *fact = NULL; (fact = next_fact(b, hash, fact));)
        if (fact->subject == condition && fact->truth)
            return fact->truth;
    return rf_is_scalar_constant(b->m, condition) ? condition : RF_NONE;
}

static rf_ref implied_truth(const rf_builder *b, rf_ref condition, uint32_t depth)
{
    const rf_inst *inst = rf_at(b->m, condition);
    rf_ref truth = stated_truth(b, condition);
    if (truth || depth == 2 || inst->op < OpLogicalOr || inst->op > OpLogicalNot)
        return truth;
    rf_ref x = implied_truth(b, inst->few[0], depth + 1);
    if (inst->op == OpLogicalNot)
        return x ? rf_bool(x == RF_FALSE) : RF_NONE;
    rf_ref y = implied_truth(b, inst->few[1], depth + 1),
           decisive = rf_bool(inst->op == OpLogicalOr);
    if (x == decisive || y == decisive)
        return decisive;
    return x == y ? x : RF_NONE;
}

rf_ref rf_known(rf_builder *b, rf_ref condition)
{
    rf_ref truth = b->body.features & RF_HAS_BRANCHES ? implied_truth(b, condition, 0) : RF_NONE;
    return truth ? truth : condition;
}

/* Memory in different classes cannot overlap. A variable that only this invocation can write
 * shares its class with few others. */
static RF_INLINE uint32_t class_of_pointer(const rf_module *m, rf_ref pointer, uint32_t storage)
{
    if (!rf_is_private_storage(storage))
        return storage == StorageClassWorkgroup ? WORKGROUP_CLASS : BUFFER_CLASS;
    rf_ref root = rf_pointer_root(m, pointer);
    if (rf_op(m, root) != OpVariable)
        return ANY_CLASS;
    return FIRST_VARIABLE_CLASS + (uint32_t)root % (RF_MEMORY_CLASSES - FIRST_VARIABLE_CLASS);
}

/* For anything but a load or a store. */
static uint32_t class_of_operation(uint32_t op)
{
    return op == OpImageRead || op == OpImageWrite ? BUFFER_CLASS : ANY_CLASS;
}

/* ANY_CLASS has a time of its own, which counts for all the others. */
static rf_ref last_time(const rf_ref *times, uint32_t class)
{
    return RF_MAX(times[class], times[ANY_CLASS]);
}

void rf_forget_memory(rf_builder *b)
{
    b->written[ANY_CLASS] = b->m->end;
    b->read[ANY_CLASS] = b->m->end;
    b->lanes_changed = b->m->end;
}

/* Loads and stores are filed under their pointer alone, so that each finds the other. */
static uint32_t access_hash(rf_ref pointer)
{
    return (uint32_t)pointer;
}

static RF_INLINE rf_ref last_access(const rf_builder *b, rf_ref pointer)
{
    if (!may_have_fact(b, access_hash(pointer)))
        return RF_NONE;
    for (const struct rf_fact *fact = NULL; (fact = next_fact(b, access_hash(pointer), fact));) {
        const rf_inst *access = rf_at(b->m, fact->subject);
        if (!fact->truth && (access->op == OpLoad || access->op == OpStore) &&
            rf_args(access)[0] == pointer)
            return fact->subject;
    }
    return RF_NONE;
}

/* What memory is known to hold after this access, or RF_NONE. */
static rf_ref held_after(const rf_builder *b, rf_ref access, uint32_t class)
{
    if (!access || class == ANY_CLASS || access < last_time(b->written, class))
        return RF_NONE;
    return rf_op(b->m, access) == OpLoad ? access : rf_arg(b->m, access, 1);
}

static bool can_stand_for(const rf_inst *older, const rf_inst *inst)
{
    return older->flags == inst->flags && older->decorations == inst->decorations;
}

static bool can_answer_load(const rf_inst *value, const rf_inst *load)
{
    bool is_less_precise = value->op == OpLoad && (value->flags & ~load->flags & RF_RELAXED);
    return value->type == load->type && !((value->flags ^ load->flags) & RF_NON_UNIFORM) &&
           !is_less_precise;
}

static rf_ref reused(rf_builder *b, rf_ref value, const rf_inst *draft)
{
    return draft->name ? rf_suggest_name(b, value, draft->name) : value;
}

rf_ref rf_keep_load(rf_builder *b, const rf_inst *draft)
{
    rf_module *m = b->m;
    rf_ref pointer = rf_args(draft)[0], value = last_access(b, pointer);
    uint32_t storage = rf_storage(m, rf_type_of(m, pointer));
    uint32_t class = class_of_pointer(m, pointer, storage);
    if (value) {
        rf_ref held = held_after(b, value, class);
        value = held ? held : rf_is_read_only(m, pointer) ? value : RF_NONE;
        if (value && can_answer_load(rf_at(m, value), draft))
            return reused(b, value, draft);
    }
    bool is_promotable = (storage == StorageClassPrivate) | (storage == StorageClassFunction);
    b->body.features |= is_promotable ? RF_HAS_PROMOTABLE : 0;
    rf_ref load = b->read[class] = m->end++;
    add_fact(b, access_hash(pointer), load, RF_NONE);
    return load;
}

/* The first two operands may commute. */
static RF_INLINE uint32_t value_hash(const rf_inst *inst)
{
    if (inst->count > RF_INLINE_ARGS)
        return rf_hash_operation(inst->op, inst->type, inst->many, inst->count);
    const uint32_t *args = (const uint32_t *)inst->few;
    uint32_t pair = (args[0] + 0x45ebca6bU) * (args[1] + 0x45ebca6bU);
    return rf_hash_word(0, pair + args[2] * 0x42b2ae35U + args[3] * 0x27d4eb2fU + inst->op);
}

static bool computes_same(const rf_inst *older, const rf_inst *inst, uint32_t effects)
{
    const rf_ref *args = rf_args(inst);
    if (rf_is_operation(older, inst->op, inst->type, args, inst->count))
        return true;
    return (effects & RF_COMMUTES) &&
           rf_is_operation(older, inst->op, inst->type, (rf_ref[]){args[1], args[0], args[2]},
                           inst->count);
}

static bool is_still_good(const rf_builder *b, rf_ref older, uint32_t effects)
{
    uint32_t class = class_of_operation(rf_op(b->m, older));
    if ((effects & RF_LANES) && older < b->lanes_changed)
        return false;
    return !(effects & RF_READS) || (class != ANY_CLASS && older > last_time(b->written, class));
}

static RF_INLINE rf_ref keep_value(rf_builder *b, uint32_t hash)
{
    rf_ref ref = b->m->end++;
    add_fact(b, hash, ref, RF_NONE);
    return ref;
}

static RF_RARE rf_ref reuse_if_equal(rf_builder *b, const rf_inst *draft, uint32_t effects,
                                     uint32_t hash)
{
    for (const struct rf_fact *fact = NULL; (fact = next_fact(b, hash, fact));) {
        const rf_inst *older = rf_at(b->m, fact->subject);
        if (fact->truth || !computes_same(older, draft, effects))
            continue;
        if (can_stand_for(older, draft) && is_still_good(b, fact->subject, effects))
            return reused(b, fact->subject, draft);
        break;
    }
    if (effects & RF_READS)
        b->read[class_of_operation(draft->op)] = b->m->end;
    return keep_value(b, hash);
}

rf_ref rf_reuse_or_keep(rf_builder *b, const rf_inst *draft, uint32_t effects)
{
    uint32_t hash = value_hash(draft);
    if (may_have_fact(b, hash) || (effects & RF_READS))
        return reuse_if_equal(b, draft, effects, hash);
    return keep_value(b, hash);
}

/* glslang's own copies of arguments are all called "param". */
void rf_name_after_variable(rf_builder *b, rf_ref value, rf_ref variable)
{
    const char *name = rf_at(b->m, variable)->name;
    if (name && !(name[0] == 'p' && strcmp(name, "param") == 0))
        rf_suggest_name(b, value, name);
}

/* A store of what is already there is left out. One that nothing has read, with no branch since,
 * is erased by the next store to the same place. Stores that other invocations can see all stay. */
rf_ref rf_keep_store(rf_builder *b, const rf_inst *draft)
{
    rf_module *m = b->m;
    rf_ref pointer = rf_args(draft)[0], value = rf_args(draft)[1];
    uint32_t storage = rf_storage(m, rf_type_of(m, pointer));
    uint32_t class = class_of_pointer(m, pointer, storage);
    bool is_local = (storage == StorageClassFunction) & (class != ANY_CLASS);
    b->body.features |= (RF_HAS_PROMOTABLE & rf_mask_if(storage == StorageClassPrivate)) |
                        (RF_HAS_EFFECTS & rf_mask_if(!is_local));
    if (pointer > 0 && rf_op(m, pointer) == OpVariable)
        rf_name_after_variable(b, value, pointer);
    rf_ref before =
        class >= FIRST_VARIABLE_CLASS && class != ANY_CLASS ? last_access(b, pointer) : RF_NONE;
    if (before && held_after(b, before, class) == value)
        return RF_NONE;
    if (before > last_time(b->read, class) && before > b->lanes_changed &&
        rf_op(m, before) == OpStore)
        *rf_edit(m, before) = (rf_inst){OpNop};
    rf_ref store = b->written[class] = m->end++;
    add_fact(b, access_hash(pointer), store, RF_NONE);
    return store;
}

rf_ref rf_keep_effect(rf_builder *b, uint32_t effects)
{
    if (effects == RF_OPAQUE)
        rf_forget_memory(b);
    else
        b->written[class_of_operation(rf_op(b->m, b->m->end))] = b->m->end;
    return b->m->end++;
}
