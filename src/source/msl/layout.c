/* Finds C++ declarations that put every byte of a buffer where its decorations say.
 *
 * Limits flow down, from a struct or an array to its parts: how much room each has, and how far it
 * may be aligned. Sizes then flow up. A vector that does not fit its limits is packed, a struct
 * grows to the stride of its arrays where every use has the room, and any other short element is
 * wrapped with padding. */
#include "lower/layout.h"
#include "base/bits.h"
#include "base/sort.h"
#include "lower/bindings.h"
#include "lower/matrix_layout.h"
#include "lower/split_access.h"
#include "source/msl/writer.h"

enum { WIDEST_ALIGNMENT = 32, ADDRESS_SIZE = 8 };

typedef struct footprint {
    uint32_t size, alignment;
} footprint;

static bool has_shape(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeStruct || rf_is_array(m, type);
}

static uint32_t saturated_size(uint64_t size)
{
    return (uint32_t)RF_MIN(size, INT32_MAX);
}

/* One for a runtime array, as it is declared so. */
static uint32_t declared_length(rf_module *m, rf_ref array)
{
    return rf_op(m, array) == OpTypeArray ? saturated_size(rf_default_length(m, array)) : 1;
}

static footprint footprint_of(const rf_msl *s, rf_ref type, bool packed)
{
    const rf_module *m = s->m;
    if (has_shape(m, type))
        return (footprint){s->shapes[-type].size, s->shapes[-type].alignment};
    if (!rf_is_scalar(m, rf_scalar_of(m, type)))
        return (footprint){ADDRESS_SIZE, ADDRESS_SIZE};
    bool is_matrix = rf_op(m, type) == OpTypeMatrix;
    uint32_t scalar = (rf_width(m, type) + 7) / 8;
    uint32_t count = rf_components(m, is_matrix ? rf_arg(m, type, 0) : type);
    if (packed)
        return (footprint){scalar * count, scalar};
    uint32_t vector = scalar * (count == 3 ? 4 : count);
    return (footprint){vector * (is_matrix ? rf_part_count(m, type) : 1), vector};
}

uint32_t rf_msl_member_size(const rf_msl *s, rf_ref member)
{
    return footprint_of(s, rf_type_of(s->m, member), s->shapes[-member].packed).size;
}

static const rf_ref *members_by_offset(const rf_msl *s, rf_ref type)
{
    rf_arena *scratch = &s->m->context->scratch;
    uint32_t count = rf_at(s->m, type)->count;
    rf_keyed *keyed = RF_NEW_RAW(scratch, rf_keyed, count);
    rf_ref *sorted = RF_NEW_RAW(scratch, rf_ref, count);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref member = rf_member(s->m, type, i);
        s->shapes[-member].offset =
            (uint32_t)RF_MAX(rf_decoration_value(s->m, member, DecorationOffset), 0);
        s->shapes[-member].position = i;
        keyed[i] = (rf_keyed){s->shapes[-member].offset, member};
    }
    rf_sort(scratch, keyed, count);
    for (uint32_t i = 0; i < count; i++)
        sorted[i] = keyed[i].item;
    return sorted;
}

/* Lists the type after its parts, and returns its extent. */
static uint32_t visit_type(rf_msl *s, rf_ref type)
{
    rf_module *m = s->m;
    if (!has_shape(m, type))
        return footprint_of(s, type, rf_op(m, type) == OpTypeVector).size;
    rf_msl_shape *shape = &s->shapes[-type];
    if (shape->most_alignment)
        return shape->extent;
    *shape = (rf_msl_shape){.room = INT32_MAX, .most_alignment = WIDEST_ALIGNMENT};
    if (rf_is_array(m, type)) {
        uint32_t stride = RF_MAX(visit_type(s, rf_arg(m, type, 0)), rf_stride(m, type));
        shape->extent = saturated_size((uint64_t)stride * declared_length(m, type));
    } else {
        shape->members = members_by_offset(s, type);
        for (uint32_t i = 0; i < rf_at(m, type)->count; i++) {
            uint64_t size = visit_type(s, rf_type_of(m, shape->members[i]));
            shape->extent = saturated_size(rf_msl_offset(s, shape->members[i]) + size);
        }
    }
    RF_PUSH(&m->context->scratch, s->laid_out, type);
    return shape->extent;
}

static uint8_t alignment_at(uint32_t outer, uint32_t offset)
{
    return (uint8_t)(1U << rf_lowest_one(outer | offset));
}

static void limit_type(rf_msl *s, rf_ref type, uint32_t room, uint8_t alignment, uint32_t stride)
{
    if (!has_shape(s->m, type))
        return;
    rf_msl_shape *shape = &s->shapes[-type];
    shape->room = RF_MIN(shape->room, room);
    shape->most_alignment = RF_MIN(shape->most_alignment, alignment);
    if (stride && (!shape->stride || stride < shape->stride))
        shape->stride = stride;
}

static void limit_parts(rf_msl *s, rf_ref type)
{
    const rf_module *m = s->m;
    rf_msl_shape *shape = &s->shapes[-type];
    if (rf_is_array(m, type)) {
        uint32_t stride = rf_stride(m, type);
        shape->most_alignment = alignment_at(shape->most_alignment, stride);
        limit_type(s, rf_arg(m, type, 0), stride ? stride : INT32_MAX, shape->most_alignment,
                   stride);
        return;
    }
    while (shape->most_alignment > 1 &&
           rf_round_up(shape->extent, shape->most_alignment) > shape->room)
        shape->most_alignment /= 2;
    uint32_t end = shape->room;
    for (uint32_t i = rf_at(m, type)->count; i--;) {
        rf_msl_shape *member = &s->shapes[-shape->members[i]];
        uint32_t offset = rf_msl_offset(s, shape->members[i]);
        member->room = end > offset ? end - offset : 0;
        member->most_alignment = alignment_at(shape->most_alignment, offset);
        limit_type(s, rf_type_of(m, shape->members[i]), member->room, member->most_alignment, 0);
        end = offset;
    }
}

static bool fits_unpacked(const rf_msl *s, rf_ref type, uint32_t room, uint32_t alignment)
{
    footprint natural = footprint_of(s, type, false);
    return natural.size <= room && natural.alignment <= alignment;
}

static bool has_gaps(const rf_msl *s, rf_ref type, bool packed)
{
    if (has_shape(s->m, type))
        return rf_msl_shape_of(s, type).has_gaps;
    return !packed && rf_components(s->m, rf_op(s->m, type) == OpTypeMatrix ? rf_arg(s->m, type, 0)
                                                                            : type) == 3;
}

static void size_array(rf_msl *s, rf_ref type)
{
    rf_msl_shape *shape = &s->shapes[-type];
    rf_ref element = rf_arg(s->m, type, 0);
    uint32_t stride = rf_stride(s->m, type);
    shape->packed = stride && rf_op(s->m, element) == OpTypeVector &&
                    !fits_unpacked(s, element, stride, shape->most_alignment);
    footprint each = footprint_of(s, element, shape->packed);
    shape->padded = each.size < stride;
    shape->has_gaps = shape->padded || has_gaps(s, element, shape->packed);
    shape->element_size = each.size;
    shape->size = saturated_size((uint64_t)RF_MAX(each.size, stride) * declared_length(s->m, type));
    shape->alignment = (uint8_t)each.alignment;
    s->has_odd_places |= shape->packed || shape->padded;
}

static void size_struct(rf_msl *s, rf_ref type)
{
    const rf_module *m = s->m;
    rf_msl_shape *shape = &s->shapes[-type];
    uint32_t end = 0;
    shape->alignment = 1;
    for (uint32_t i = 0; i < rf_at(m, type)->count; i++) {
        rf_ref member = shape->members[i], held = rf_type_of(m, member);
        rf_msl_shape *own = &s->shapes[-member];
        own->packed = rf_op(m, held) == OpTypeVector &&
                      !fits_unpacked(s, held, own->room, own->most_alignment);
        footprint taken = footprint_of(s, held, own->packed);
        uint32_t offset = rf_msl_offset(s, member);
        own->alignment = (uint8_t)taken.alignment;
        own->overlaps = offset < end;
        own->padded = rf_round_up(end, taken.alignment) != offset;
        shape->overlaps |= own->overlaps;
        shape->has_gaps |= offset != end || has_gaps(s, held, own->packed);
        shape->padded |= own->padded || member != rf_member(m, type, i);
        shape->alignment = RF_MAX(shape->alignment, own->alignment);
        s->has_odd_places |= own->packed;
        end = RF_MAX(end, saturated_size((uint64_t)offset + taken.size));
    }
    shape->size = RF_MAX(rf_round_up(end, shape->alignment), 1);
    if (shape->stride > shape->size && shape->stride <= shape->room)
        shape->size = shape->stride;
    shape->has_gaps |= shape->size != end;
    s->has_gaps |= shape->has_gaps;
    s->has_overlaps |= shape->overlaps;
}

/* What the code promises of its physical pointers: less than a vector's size only in scalar layout.
 */
static uint8_t pointer_alignment(const rf_msl *s)
{
    const rf_module *m = s->m;
    uint32_t least = WIDEST_ALIGNMENT;
    RF_EACH(const rf_ref, function, m->functions)
        for (rf_ref at = rf_body_of(m, *function).first; at < rf_body_of(m, *function).end; at++) {
            const rf_inst *inst = rf_at(m, at);
            uint32_t mask = inst->op == OpLoad ? 1 : 2;
            if ((inst->op != OpLoad && inst->op != OpStore) || inst->count < mask + 2 ||
                !(rf_args(inst)[mask] & MemoryAccessAlignedMask))
                continue;
            rf_ref type = rf_pointee(m, rf_type_of(m, rf_args(inst)[0]));
            uint32_t promised = (uint32_t)rf_args(inst)[mask + 1];
            if (promised < (has_shape(m, type) ? 16 : footprint_of(s, type, false).alignment))
                least = RF_MIN(least, RF_MAX(promised, 4));
        }
    return (uint8_t)least;
}

static bool is_buffer(const rf_module *m, rf_ref pointer_type)
{
    uint32_t storage = rf_storage(m, pointer_type);
    return storage == StorageClassUniform || storage == StorageClassStorageBuffer ||
           storage == StorageClassPushConstant ||
           (storage == StorageClassWorkgroup &&
            rf_find_decoration(m, rf_pointee(m, pointer_type), DecorationBlock));
}

static void find_shapes(rf_msl *s)
{
    rf_module *m = s->m;
    s->shape_count = (uint32_t)-m->lowest + 1;
    s->shapes = RF_NEW(&m->context->scratch, rf_msl_shape, s->shape_count);
    s->laid_out.count = 0;
    s->has_gaps = s->has_overlaps = false;
    RF_EACH(const rf_ref, variable, m->variables) {
        rf_ref pointer = rf_type_of(m, *variable);
        if (rf_pointee(m, pointer) && is_buffer(m, pointer))
            visit_type(s, rf_without_arrays(m, rf_pointee(m, pointer)));
    }
    if (m->addressing_model == AddressingModelPhysicalStorageBuffer64) {
        uint8_t alignment = pointer_alignment(s);
        s->has_odd_places = true;
        for (rf_ref at = -1; (uint32_t)-at < s->shape_count; at--)
            if (rf_op(m, at) == OpTypePointer &&
                rf_storage(m, at) == StorageClassPhysicalStorageBuffer) {
                uint32_t stride = rf_stride(m, at);
                visit_type(s, rf_pointee(m, at));
                limit_type(s, rf_pointee(m, at), INT32_MAX, alignment_at(alignment, stride),
                           stride);
            }
    }
    for (uint32_t i = s->laid_out.count; i--;)
        limit_parts(s, s->laid_out.at[i]);
    RF_EACH(const rf_ref, type, s->laid_out)
        (rf_is_array(m, *type) ? size_array : size_struct)(s, *type);
}

static bool matrix_fits(const rf_module *m, rf_ref member, rf_ref stored, uint32_t stride,
                        void *user)
{
    const rf_msl *s = user;
    rf_msl_shape holder = rf_msl_shape_of(s, member);
    for (rf_ref type = rf_type_of(m, member); holder.most_alignment && rf_is_array(m, type);
         type = rf_arg(m, type, 0)) {
        holder.most_alignment = s->shapes[-type].most_alignment;
        holder.room = rf_stride(m, type);
    }
    return !holder.most_alignment || (footprint_of(s, stored, false).alignment == stride &&
                                      fits_unpacked(s, stored, holder.room, holder.most_alignment));
}

static bool store_hits_padding(const rf_module *m, rf_ref pointer, void *user)
{
    rf_ref pointer_type = rf_type_of(m, pointer);
    const rf_msl *s = user;
    uint32_t storage = rf_storage(m, pointer_type);
    return (s->has_overlaps || storage == StorageClassStorageBuffer ||
            storage == StorageClassUniform || storage == StorageClassPhysicalStorageBuffer) &&
           has_gaps(s, rf_pointee(m, pointer_type), false);
}

static bool has_device_buffers(const rf_module *m)
{
    RF_EACH(const rf_ref, variable, m->variables)
        if (rf_is_storage_buffer(m, *variable))
            return true;
    return false;
}

/* Without shapes, each struct is declared as it stands. */
static bool needs_shapes(const rf_module *m, uint32_t traits)
{
    return traits & (RF_UNNATURAL | RF_FILLS_VECTOR) ||
           (traits & RF_HAS_GAPS && has_device_buffers(m));
}

void rf_msl_lay_out(rf_msl *s, bool folds)
{
    rf_natural_layout layout = rf_compare_layouts(s->m);
    if (s->m->addressing_model != AddressingModelLogical) /* A pointer may be less aligned. */
        layout.traits |= RF_UNNATURAL;
    bool has_shapes = needs_shapes(s->m, layout.traits);
    if (has_shapes)
        find_shapes(s);
    if (rf_lower_matrix_layout(s->m, &layout, matrix_fits, s, folds) && has_shapes)
        find_shapes(s);
    if (s->has_gaps)
        rf_split_stores(s->m, store_hits_padding, s, folds);
}
