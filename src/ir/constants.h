/* Making constants and reading them. Equal constants have equal refs. A specialisation constant is
 * not a constant here, and nor is a composite that holds one. */
#ifndef RF_IR_CONSTANTS_H
#define RF_IR_CONSTANTS_H

#include "ir/types.h"

/* A scalar with these bits, or a vector or matrix with them in every component. */
rf_ref rf_constant(rf_module *m, rf_ref type, uint64_t bits);
/* The same for the nearest float of the type's width. */
rf_ref rf_float_constant(rf_module *m, rf_ref type, double value);
/* An OpSpecConstantComposite if a part is specialisable. */
rf_ref rf_composite_constant(rf_module *m, rf_ref type, const rf_ref *parts, uint32_t count);
/* Zero. It is an OpConstantNull only if the type is not a scalar, a vector or a matrix. */
rf_ref rf_null(rf_module *m, rf_ref type);
rf_ref rf_undef(rf_module *m, rf_ref type);

static inline rf_ref rf_u32(rf_module *m, uint32_t value)
{
    return rf_constant(m, RF_U32, value);
}

static inline rf_ref rf_i32(rf_module *m, int32_t value)
{
    return rf_constant(m, RF_I32, (uint32_t)value);
}

static inline rf_ref rf_f32(rf_module *m, float value)
{
    return rf_float_constant(m, RF_F32, value);
}

static inline rf_ref rf_bool(bool value)
{
    return value ? RF_TRUE : RF_FALSE;
}

static inline bool rf_is_scalar_constant(const rf_module *m, rf_ref ref)
{
    return ref < 0 && (rf_op(m, ref) == OpConstant || ref == RF_TRUE || ref == RF_FALSE);
}

/* A composite constant may have undefined parts. */
static inline bool rf_is_constant(const rf_module *m, rf_ref ref)
{
    return rf_is_scalar_constant(m, ref) ||
           (ref < 0 && (rf_op(m, ref) == OpConstantComposite || rf_op(m, ref) == OpConstantNull));
}

static inline bool rf_is_spec_constant(const rf_module *m, rf_ref ref)
{
    return (rf_op(m, ref) >= OpSpecConstantTrue && rf_op(m, ref) <= OpSpecConstantOp) ||
           rf_op(m, ref) == OpSpecConstantCompositeReplicateEXT;
}

/* The bits of a scalar constant, or the default of a scalar specialisation constant. */
static inline uint64_t rf_bits(const rf_module *m, rf_ref scalar)
{
    const rf_inst *inst = rf_at(m, scalar);
    if (inst->op != OpConstant && inst->op != OpSpecConstant)
        return inst->op == OpConstantTrue || inst->op == OpSpecConstantTrue;
    return (uint32_t)inst->few[0] | (uint64_t)(uint32_t)inst->few[1] << 32;
}

/* Whether it is a scalar constant, or a vector of one repeated, and if so its bits. */
bool rf_splat_bits(const rf_module *m, rf_ref ref, uint64_t *bits);
/* A part of a composite that is constant, specialisable, null or undefined. */
rf_ref rf_constant_part(rf_module *m, rf_ref composite, uint32_t i);
/* The constant that a specialisable one is with every default, or RF_NONE if that is unknown. */
rf_ref rf_default_value(rf_module *m, rf_ref ref);

/* The entry point's workgroup size as three constants, which may be specialisable. The
 * WorkgroupSize built-in, which is in `spec_constants`, wins. False if it has none. */
bool rf_workgroup_size(rf_module *m, const rf_entry *entry, rf_ref size[3]);

#endif
