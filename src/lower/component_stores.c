/*   v[i] = x;   =>   if (i == 0) v.x = x; if (i == 1) v.y = x;
 *
 * The other components are not written again, since other invocations may own them. */
#include "lower/component_stores.h"
#include "ir/copy.h"

/* All the indices from the root to a pointer. */
static void gather_indices(rf_builder *b, rf_ref pointer, rf_refs *path)
{
    for (const rf_inst *inst; rf_is_chain((inst = rf_at(b->m, pointer))->op);
         pointer = rf_args(inst)[0])
        for (uint32_t i = inst->count; --i;)
            RF_PUSH(b->arena, *path, rf_args(inst)[i]);
    RF_PUSH(b->arena, *path, pointer);
    for (uint32_t i = 0, j = path->count - 1; i < j; i++, j--) {
        rf_ref first = path->at[i];
        path->at[i] = path->at[j];
        path->at[j] = first;
    }
}

/* The first step that picks from a vector or matrix at run time, and how many parts that has. */
static uint32_t find_chosen_part(const rf_module *m, rf_refs path, uint32_t *count)
{
    rf_ref type = rf_pointee(m, rf_type_of(m, path.at[0]));
    for (uint32_t step = 1; step < path.count; step++) {
        bool is_constant = rf_is_scalar_constant(m, path.at[step]);
        *count = rf_part_count(m, type);
        if (!is_constant && rf_op(m, type) <= OpTypeMatrix)
            return step;
        type = rf_part_type(m, type, is_constant ? (uint32_t)rf_bits(m, path.at[step]) : 0);
    }
    return 0;
}

static void store_by_cases(rf_builder *b, rf_refs path, rf_ref value)
{
    uint32_t count, step = find_chosen_part(b->m, path, &count);
    if (!step) {
        rf_store(b, rf_chain(b, path.at[0], path.at + 1, path.count - 1), value);
        return;
    }
    rf_ref index = path.at[step];
    for (uint32_t i = 0; i < count; i++) {
        path.at[step] = rf_constant(b->m, rf_type_of(b->m, index), i);
        rf_begin_if(b, rf_compare(b, OpIEqual, index, path.at[step]), 0);
        store_by_cases(b, path, value);
        rf_end(b);
    }
    path.at[step] = index;
}

static rf_ref insert_by_selects(rf_builder *b, const rf_inst *insert)
{
    rf_ref parts[4], index = insert->few[2];
    uint32_t count = RF_MIN(rf_components(b->m, insert->type), RF_COUNT(parts));
    for (uint32_t i = 0; i < count; i++) {
        rf_ref chosen =
            rf_compare(b, OpIEqual, index, rf_constant(b->m, rf_type_of(b->m, index), i));
        parts[i] = rf_select(b, chosen, insert->few[1], rf_extract(b, insert->few[0], i));
    }
    return rf_emit(b, OpCompositeConstruct, insert->type, parts, count);
}

static bool lower_component_store(rf_copier *c, rf_ref old)
{
    if (rf_op(c->m, old) == OpVectorInsertDynamic) {
        rf_inst insert = rf_mapped_inst(c, old);
        rf_map(c, old, rf_restate(&c->b, insert_by_selects(&c->b, &insert), &insert));
        return true;
    }
    if (rf_op(c->m, old) != OpStore)
        return false;
    rf_refs path = {0};
    uint32_t count;
    gather_indices(&c->b, rf_mapped_arg(c, old, 0), &path);
    if (!find_chosen_part(c->m, path, &count))
        return false;
    store_by_cases(&c->b, path, rf_mapped_arg(c, old, 1));
    return true;
}

void rf_lower_component_stores(rf_module *m, bool folds)
{
    rf_run_pass(m, &(rf_pass){"component-stores", lower_component_store, .folds = folds});
}
