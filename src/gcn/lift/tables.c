/* A table of images or samplers is an array of them. Its index is the same for a wave, but not for
 * all of the host's invocations. */
#include "gcn/lift/lift.h"

static rf_ref picked_entry(rf_gcn_lifter *l, uint32_t term)
{
    if (!l->picked_entries)
        l->picked_entries = RF_NEW(l->p->arena, rf_ref, l->p->origins.terms.count);
    if (!l->picked_entries[term])
        l->picked_entries[term] =
            rf_add_variable(l->m, StorageClassPrivate, RF_U32, RF_NONE, "entry");
    return l->picked_entries[term];
}

void rf_gcn_pick_entry(rf_gcn_lifter *l, rf_ref value)
{
    uint32_t term = l->step->term - 1;
    rf_store(l->b, picked_entry(l, term),
             rf_gcn_with(l, OpUDiv, rf_bitcast(l->b, RF_U32, value),
                         rf_gcn_scale(&l->p->origins, term)));
}

rf_ref rf_gcn_bound_pointer(rf_gcn_lifter *l, const rf_gcn_binding *binding)
{
    uint32_t picker = l->p->origins.nodes.at[binding->node].picker;
    if (!picker)
        return binding->variable;
    rf_require_capability(l->m, CapabilityShaderNonUniform);
    rf_require_capability(l->m, binding->kind == RF_GCN_BIND_STORAGE_IMAGE
                                    ? CapabilityStorageImageArrayNonUniformIndexing
                                    : CapabilitySampledImageArrayNonUniformIndexing);
    rf_ref entry = rf_load(l->b, picked_entry(l, picker - 1));
    uint16_t flags = l->b->flags;
    l->b->flags |= RF_NON_UNIFORM;
    rf_ref pointer =
        rf_chain(l->b, binding->variable, RF_ARGS(rf_unary(l->b, OpCopyObject, entry)));
    l->b->flags = flags;
    return pointer;
}

rf_ref rf_gcn_use_bound(rf_gcn_lifter *l, uint32_t op, rf_ref type, const rf_ref *args,
                        uint32_t count)
{
    uint16_t flags = l->b->flags;
    for (uint32_t i = 0; i < count; i++)
        l->b->flags |= rf_at(l->m, args[i])->flags & RF_NON_UNIFORM;
    rf_ref value = rf_emit(l->b, op, type, args, count);
    l->b->flags = flags;
    return value;
}

rf_ref rf_gcn_load_bound(rf_gcn_lifter *l, const rf_gcn_binding *binding)
{
    rf_ref pointer = rf_gcn_bound_pointer(l, binding);
    if (pointer == binding->variable)
        return rf_load(l->b, pointer);
    return rf_gcn_use_bound(l, OpLoad, rf_pointee(l->m, rf_type_of(l->m, pointer)), &pointer, 1);
}
