/*   a[-1]   =>   a[0xffffffffu] */
#include "lower/negative_indices.h"

#include "ir/copy.h"

static bool is_negative_constant(const rf_module *m, rf_ref ref)
{
    rf_ref type = rf_type_of(m, ref);
    return rf_op(m, ref) == OpConstant && rf_is_signed(m, type) &&
           rf_bits(m, ref) >> (rf_width(m, type) - 1);
}

static bool has_negative_index(const rf_module *m, const rf_inst *inst)
{
    if (!rf_is_chain(inst->op) || rf_storage(m, inst->type) == StorageClassPhysicalStorageBuffer)
        return false;
    RF_EACH_REF(inst, index)
        if (is_negative_constant(m, *index))
            return true;
    return false;
}

static bool unsign_indices(rf_copier *c, rf_ref old)
{
    rf_module *m = c->m;
    if (!has_negative_index(m, rf_at(m, old)))
        return false;
    rf_inst chain = rf_mapped_inst(c, old);
    rf_ref *args = (rf_ref *)rf_args(&chain);
    for (uint32_t i = 1; i < chain.count; i++)
        if (is_negative_constant(m, args[i]))
            args[i] = rf_constant(m, rf_int_type(m, rf_width(m, rf_type_of(m, args[i])), false),
                                  rf_bits(m, args[i]));
    rf_map(c, old, rf_emit_inst(&c->b, &chain));
    return true;
}

bool rf_unsign_negative_indices(rf_module *m)
{
    bool found = false;
    RF_EACH(const rf_ref, function, m->functions) {
        rf_ref ref = rf_body_of(m, *function).first, end = rf_body_of(m, *function).end;
        while (ref < end && !has_negative_index(m, rf_at(m, ref)))
            ref++;
        if (ref < end)
            rf_run_pass_on(m, &(rf_pass){"negative-indices", unsign_indices}, *function);
        found |= ref < end;
    }
    return found;
}
