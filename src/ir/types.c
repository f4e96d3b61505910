/* Types. */
#include "ir/types.h"

#include "ir/constants.h"

rf_ref rf_int_type(rf_module *m, uint32_t width, bool is_signed)
{
    if (width == 32)
        return is_signed ? RF_I32 : RF_U32;
    return rf_intern(m, OpTypeInt, RF_NONE, RF_ARGS((rf_ref)width, is_signed));
}

rf_ref rf_float_type(rf_module *m, uint32_t width)
{
    return width == 32 ? RF_F32 : rf_intern(m, OpTypeFloat, RF_NONE, RF_ARGS((rf_ref)width));
}

rf_ref rf_vector_type(rf_module *m, rf_ref scalar, uint32_t count)
{
    return count == 1 ? scalar
                      : rf_intern(m, OpTypeVector, RF_NONE, RF_ARGS(scalar, (rf_ref)count));
}

rf_ref rf_matrix_type(rf_module *m, rf_ref column, uint32_t count)
{
    return rf_intern(m, OpTypeMatrix, RF_NONE, RF_ARGS(column, (rf_ref)count));
}

rf_ref rf_array_type(rf_module *m, rf_ref element, uint32_t length, uint32_t stride)
{
    if (length == 0)
        return rf_intern(m, OpTypeRuntimeArray, RF_NONE, RF_ARGS(element, (rf_ref)stride));
    return rf_intern(m, OpTypeArray, RF_NONE, RF_ARGS(element, rf_u32(m, length), (rf_ref)stride));
}

rf_ref rf_pointer_type(rf_module *m, uint32_t storage, rf_ref pointee)
{
    return rf_intern(m, OpTypePointer, RF_NONE, RF_ARGS((rf_ref)storage, pointee, 0));
}

rf_ref rf_new_member(rf_module *m, rf_ref type, const char *name)
{
    return rf_declare_inst(m, &(rf_inst){IrMember, .type = type, .name = name});
}

rf_ref rf_new_struct(rf_module *m, const rf_ref *members, uint32_t count, const char *name)
{
    rf_ref type = rf_declare(m, OpTypeStruct, RF_NONE, members, count);
    rf_edit(m, type)->name = name;
    return type;
}

rf_ref rf_shaped_like(rf_module *m, rf_ref scalar, rf_ref shape)
{
    return rf_vector_type(m, scalar, rf_components(m, shape));
}

uint32_t rf_part_count(const rf_module *m, rf_ref type)
{
    const rf_inst *inst = rf_at(m, type);
    if (inst->op == OpTypeVector || inst->op == OpTypeMatrix)
        return (uint32_t)inst->few[1];
    if (inst->op == OpTypeArray && rf_is_scalar_constant(m, inst->few[1]))
        return (uint32_t)RF_MIN(rf_bits(m, inst->few[1]), UINT32_MAX);
    return inst->op == OpTypeStruct ? inst->count : 0;
}

rf_ref rf_part_type(const rf_module *m, rf_ref type, uint32_t i)
{
    if (rf_op(m, type) == OpTypeStruct)
        return rf_type_of(m, rf_member(m, type, i));
    return rf_arg(m, type, 0);
}

uint32_t rf_stride(const rf_module *m, rf_ref type)
{
    const rf_inst *inst = rf_at(m, type);
    return rf_is_array(m, type) || inst->op == OpTypePointer ? (uint32_t)inst->few[inst->count - 1]
                                                             : 0;
}

rf_ref rf_without_arrays(const rf_module *m, rf_ref type)
{
    while (rf_is_array(m, type))
        type = rf_arg(m, type, 0);
    return type;
}

bool rf_is_handle(const rf_module *m, rf_ref type)
{
    switch (rf_op(m, rf_without_arrays(m, type))) {
    case OpTypeImage:
    case OpTypeSampler:
    case OpTypeSampledImage:
    case OpTypeAccelerationStructureKHR:
    case OpTypeRayQueryKHR:
    case OpTypeHitObjectNV:
    case OpTypeHitObjectEXT:
    case OpTypeTensorARM:
    case OpTypeBufferEXT:
        return true;
    default:
        return false;
    }
}
