/* Removes the variables and specialisation constants that nothing uses. Types and constants need
 * no such pass, since a writer writes only those that it meets. */
#include "ir/usage.h"
#include "opt/passes.h"

/* Being in the interface is enough for these to make a fragment shader run once per sample. */
static bool asks_for_samples(const rf_module *m, rf_ref variable)
{
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    rf_ref type = rf_without_arrays(m, rf_pointee(m, rf_type_of(m, variable)));
    for (uint32_t i = 0; rf_op(m, type) == OpTypeStruct && i < rf_at(m, type)->count; i++)
        if (rf_find_decoration(m, rf_member(m, type, i), DecorationSample))
            return true;
    return built_in == BuiltInSampleId || built_in == BuiltInSamplePosition ||
           rf_find_decoration(m, variable, DecorationSample);
}

static bool matters_unused(const rf_optimizer *o, rf_ref variable)
{
    if (rf_find_decoration(o->m, variable, DecorationLinkageAttributes))
        return true;
    switch (rf_storage(o->m, rf_type_of(o->m, variable))) {
    case StorageClassPrivate:
    case StorageClassWorkgroup:
        return false;
    case StorageClassInput:
        return o->keeps_interface || asks_for_samples(o->m, variable);
    case StorageClassUniformConstant:
    case StorageClassUniform:
    case StorageClassStorageBuffer:
    case StorageClassPushConstant:
        return o->keeps_interface;
    default:
        return true;
    }
}

/* What a non-semantic instruction or a decoration names is kept. A debug record keeps nothing. */
static void add_named_variables(const rf_optimizer *o, rf_refs *kept)
{
    const rf_module *m = o->m;
    RF_EACH(const rf_ref, extra, m->extras) {
        const rf_inst *inst = rf_at(m, *extra);
        for (uint32_t i = 0; !rf_is_debug(m, inst) && i < inst->count; i++)
            if (!rf_is_literal(inst, i) && rf_op(m, rf_args(inst)[i]) == OpVariable)
                RF_PUSH(o->scratch, *kept, rf_args(inst)[i]);
    }
    for (uint32_t i = 0; i < kept->count; i++) {
        rf_ref counter = (rf_ref)rf_decoration_value(m, kept->at[i], DecorationCounterBuffer);
        if (counter != RF_ABSENT && !rf_find_decoration(m, counter, DecorationCounterBuffer))
            RF_PUSH(o->scratch, *kept, counter);
    }
}

/* This saves the SPIR-V writer the same search. It drops what is listed twice. */
static void complete_interface(rf_module *m, rf_refs used)
{
    rf_refs *listed = &m->entries.at[0].interface;
    RF_RESERVE(m->arena, *listed, used.count);
    RF_EACH(const rf_ref, variable, used)
        listed->at[listed->count++] = *variable;
    m->lists_interfaces = true;
}

void rf_prune_globals(rf_optimizer *o)
{
    rf_module *m = o->m;
    rf_refs kept = o->used_variables.at ? o->used_variables : rf_used_variables(m, m->functions);
    if (!m->lists_interfaces && !o->keeps_interface && m->entries.count == 1 &&
        m->functions.count == 1)
        complete_interface(m, kept);
    if (kept.count < m->variables.count) {
        RF_EACH(const rf_ref, variable, m->variables)
            if (matters_unused(o, *variable))
                RF_PUSH(o->scratch, kept, *variable);
        add_named_variables(o, &kept);
        rf_keep_variables(m, kept);
    }
    m->drops_unused_constants = !o->keeps_interface;
}
