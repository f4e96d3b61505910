/*   struct S { float a; vec4 b; };
 *   buffer.s = x;   =>   buffer.s.a = x.a; buffer.s.b = x.b; */
#include "lower/padding.h"
#include "ir/copy.h"
#include "lower/elements.h"

typedef struct padding_rule {
    rf_padding_filter *is_padded;
    void *user;
} padding_rule;

static bool must_split(const rf_module *m, const padding_rule *rule, rf_ref pointer)
{
    rf_ref type = rf_type_of(m, pointer);
    uint32_t op = rf_op(m, rf_pointee(m, type));
    return (op == OpTypeStruct || op == OpTypeArray || op == OpTypeMatrix) &&
           rule->is_padded(m, type, rule->user);
}

static bool is_padded_store(const rf_module *m, const padding_rule *rule, rf_ref ref)
{
    return (rf_op(m, ref) == OpStore || rf_op(m, ref) == OpCopyMemory) &&
           must_split(m, rule, rf_arg(m, ref, 0));
}

static void store_parts(rf_builder *b, const padding_rule *rule, rf_ref pointer, rf_ref value)
{
    rf_ref type = rf_type_of(b->m, value);
    if (!must_split(b->m, rule, pointer)) {
        rf_store(b, pointer, value);
    } else if (rf_needs_element_loop(b->m, type)) {
        rf_element_loop loop = rf_begin_elements(b, value);
        store_parts(b, rule, rf_chain(b, pointer, &loop.index, 1), loop.element);
        rf_end_elements(b, loop);
    } else {
        for (uint32_t i = 0; i < rf_part_count(b->m, type); i++)
            store_parts(b, rule, rf_chain(b, pointer, RF_ARGS(rf_u32(b->m, i))),
                        rf_extract(b, value, i));
    }
}

static bool split_padded_store(rf_copier *c, rf_ref old)
{
    if (!is_padded_store(c->m, c->user, old))
        return false;
    rf_ref source = rf_mapped_arg(c, old, 1);
    store_parts(&c->b, c->user, rf_mapped_arg(c, old, 0),
                rf_op(c->m, old) == OpStore ? source : rf_load(&c->b, source));
    return true;
}

void rf_split_padded_stores(rf_module *m, rf_padding_filter *is_padded, void *user, bool folds)
{
    padding_rule rule = {is_padded, user};
    RF_EACH(const rf_ref, function, m->functions) {
        rf_body body = rf_body_of(m, *function);
        while (body.first < body.end && !is_padded_store(m, &rule, body.first))
            body.first++;
        if (body.first < body.end)
            rf_run_pass_on(
                m, &(rf_pass){"padded-stores", split_padded_store, .user = &rule, .folds = folds},
                *function);
    }
}
