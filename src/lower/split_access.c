/*   x = block;   =>   x = Block(block.a, block.b);
 *   block = x;   =>   block.a = x.a; block.b = x.b; */
#include "lower/split_access.h"
#include "ir/copy.h"
#include "lower/elements.h"

typedef struct split_rule {
    rf_access_filter *must_split;
    void *user;
    bool keeps_loads;
} split_rule;

/* Zero if the memory stays whole. */
static uint32_t parts_to_split(const rf_module *m, const split_rule *rule, rf_ref pointer)
{
    rf_ref type = rf_pointee(m, rf_type_of(m, pointer));
    uint32_t count = type && rf_op(m, type) >= OpTypeMatrix ? rf_part_count(m, type) : 0;
    return count && rule->must_split(m, pointer, rule->user) ? count : 0;
}

static rf_ref part_pointer(rf_builder *b, rf_ref pointer, uint32_t i)
{
    return rf_chain(b, pointer, RF_ARGS(rf_i32(b->m, (int32_t)i)));
}

static rf_ref load_in_parts(rf_builder *b, const split_rule *rule, rf_ref pointer)
{
    uint32_t count = parts_to_split(b->m, rule, pointer);
    if (!count || rule->keeps_loads)
        return rf_load(b, pointer);
    if (count > RF_MAX_ARGS || b->m->end > RF_MAX_INPUT_SIZE / 64)
        rf_fail(b->m->context, RF_LIMIT, rf_offset_of(b->m, pointer),
                "this is too large to load part by part");
    rf_ref *parts = RF_NEW_RAW(&b->m->context->scratch, rf_ref, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = load_in_parts(b, rule, part_pointer(b, pointer, i));
    return rf_emit(b, OpCompositeConstruct, rf_pointee(b->m, rf_type_of(b->m, pointer)), parts,
                   count);
}

static void store_in_parts(rf_builder *b, const split_rule *rule, rf_ref pointer, rf_ref value)
{
    uint32_t count = parts_to_split(b->m, rule, pointer);
    if (!count) {
        rf_store(b, pointer, value);
    } else if (rf_op(b->m, value) != OpConstantComposite &&
               rf_needs_element_loop(b->m, rf_type_of(b->m, value))) {
        rf_element_loop loop = rf_begin_elements(b, value);
        store_in_parts(b, rule, rf_chain(b, pointer, &loop.index, 1), loop.element);
        rf_end_elements(b, loop);
    } else {
        for (uint32_t i = 0; i < count; i++) {
            bool is_known = rf_is_constant(b->m, value);
            store_in_parts(b, rule, part_pointer(b, pointer, i),
                           is_known ? rf_constant_part(b->m, value, i) : rf_extract(b, value, i));
        }
    }
}

static bool is_split_access(const rf_module *m, const split_rule *rule, rf_ref ref)
{
    uint32_t op = rf_op(m, ref);
    if ((op != OpLoad || rule->keeps_loads) && op != OpStore && op != OpCopyMemory)
        return false;
    return parts_to_split(m, rule, rf_arg(m, ref, 0)) ||
           (op == OpCopyMemory && parts_to_split(m, rule, rf_arg(m, ref, 1)));
}

static bool split_access(rf_copier *c, rf_ref old)
{
    if (!is_split_access(c->m, c->user, old))
        return false;
    rf_ref pointer = rf_mapped_arg(c, old, 0);
    if (rf_op(c->m, old) == OpLoad) {
        rf_map(
            c, old,
            rf_suggest_name(&c->b, load_in_parts(&c->b, c->user, pointer), rf_at(c->m, old)->name));
        return true;
    }
    rf_ref source = rf_mapped_arg(c, old, 1);
    store_in_parts(&c->b, c->user, pointer,
                   rf_op(c->m, old) == OpStore ? source : load_in_parts(&c->b, c->user, source));
    return true;
}

static void split_by_rule(rf_module *m, split_rule rule, bool folds)
{
    RF_EACH(const rf_ref, function, m->functions) {
        rf_body body = rf_body_of(m, *function);
        while (body.first < body.end && !is_split_access(m, &rule, body.first))
            body.first++;
        if (body.first < body.end)
            rf_run_pass_on(
                m, &(rf_pass){"split-accesses", split_access, .user = &rule, .folds = folds},
                *function);
    }
}

void rf_split_accesses(rf_module *m, rf_access_filter *must_split, void *user, bool folds)
{
    split_by_rule(m, (split_rule){must_split, user}, folds);
}

void rf_split_stores(rf_module *m, rf_access_filter *must_split, void *user, bool folds)
{
    split_by_rule(m, (split_rule){must_split, user, .keeps_loads = true}, folds);
}
