/* Making types and asking about them. Equal types have equal refs, structs aside. */
#ifndef RF_IR_TYPES_H
#define RF_IR_TYPES_H

#include "ir/module.h"

rf_ref rf_int_type(rf_module *m, uint32_t width, bool is_signed);
rf_ref rf_float_type(rf_module *m, uint32_t width);
/* The scalar itself for a count of one. */
rf_ref rf_vector_type(rf_module *m, rf_ref scalar, uint32_t count);
rf_ref rf_matrix_type(rf_module *m, rf_ref column, uint32_t count);
/* A length of zero gives a runtime array. A stride of zero means no explicit layout. */
rf_ref rf_array_type(rf_module *m, rf_ref element, uint32_t length, uint32_t stride);
rf_ref rf_pointer_type(rf_module *m, uint32_t storage, rf_ref pointee);
/* A member belongs to one struct. Give it its Offset and the rest with rf_decorate_with. */
rf_ref rf_new_member(rf_module *m, rf_ref type, const char *name);
rf_ref rf_new_struct(rf_module *m, const rf_ref *members, uint32_t count, const char *name);
/* This scalar, in a vector as long as `shape` if that is one. */
rf_ref rf_shaped_like(rf_module *m, rf_ref scalar, rf_ref shape);

enum {
    RF_IMAGE_SAMPLED_TYPE,
    RF_IMAGE_DIM,
    RF_IMAGE_DEPTH,
    RF_IMAGE_ARRAYED,
    RF_IMAGE_MULTISAMPLED,
    RF_IMAGE_SAMPLED,
    RF_IMAGE_FORMAT
};

/* The component of a vector or matrix. Any other type is returned as it is. */
static inline rf_ref rf_scalar_of(const rf_module *m, rf_ref type)
{
    while (rf_op(m, type) == OpTypeVector || rf_op(m, type) == OpTypeMatrix)
        type = rf_at(m, type)->few[0];
    return type;
}

/* These look through vectors and matrices. */
static inline bool rf_is_float(const rf_module *m, rf_ref type)
{
    return rf_op(m, rf_scalar_of(m, type)) == OpTypeFloat;
}

static inline bool rf_is_int(const rf_module *m, rf_ref type)
{
    return rf_op(m, rf_scalar_of(m, type)) == OpTypeInt;
}

static inline bool rf_is_bool(const rf_module *m, rf_ref type)
{
    return rf_scalar_of(m, type) == RF_BOOL;
}

static inline bool rf_is_signed(const rf_module *m, rf_ref type)
{
    return rf_is_int(m, type) && rf_at(m, rf_scalar_of(m, type))->few[1];
}

/* In bits. One for a boolean. */
static inline uint32_t rf_width(const rf_module *m, rf_ref type)
{
    rf_ref scalar = rf_scalar_of(m, type);
    return scalar == RF_BOOL ? 1 : (uint32_t)rf_at(m, scalar)->few[0];
}

/* One unless it is a vector. */
static inline uint32_t rf_components(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeVector ? (uint32_t)rf_at(m, type)->few[1] : 1;
}

static inline bool rf_is_scalar(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeInt || rf_op(m, type) == OpTypeFloat || type == RF_BOOL;
}

static inline bool rf_is_array(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeArray || rf_op(m, type) == OpTypeRuntimeArray;
}

static inline bool rf_is_pointer(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypePointer || rf_op(m, type) == OpTypeUntypedPointerKHR;
}

/* Of a pointer type. An untyped pointer has no pointee. */
static inline uint32_t rf_storage(const rf_module *m, rf_ref pointer_type)
{
    return (uint32_t)rf_at(m, pointer_type)->few[0];
}

static inline rf_ref rf_pointee(const rf_module *m, rf_ref pointer_type)
{
    return rf_op(m, pointer_type) == OpTypePointer ? rf_at(m, pointer_type)->few[1] : RF_NONE;
}

static inline rf_ref rf_member(const rf_module *m, rf_ref struct_type, uint32_t i)
{
    return rf_arg(m, struct_type, i);
}

/* The components, columns, elements or members. Zero if it has none, or if only the run time or a
 * specialisation constant knows. */
uint32_t rf_part_count(const rf_module *m, rf_ref type);
rf_ref rf_part_type(const rf_module *m, rf_ref type, uint32_t i);
/* Of an array or a pointer type. Zero if it has none. */
uint32_t rf_stride(const rf_module *m, rf_ref type);
rf_ref rf_without_arrays(const rf_module *m, rf_ref type);
/* An image, a sampler, an acceleration structure or the like, or an array of them. */
bool rf_is_handle(const rf_module *m, rf_ref type);

#endif
