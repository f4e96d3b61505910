/* Makes WGSL's layout rules give the module's own offsets and strides.
 *
 * A gap after a member is its `@size`. A wider stride is the `@size` of the element's last member,
 * or of a struct put around it. A matrix or vector that WGSL would place elsewhere becomes an
 * array. */
#include "base/bits.h"
#include "base/sort.h"
#include "lower/matrix_layout.h"
#include "lower/split_access.h"
#include "source/wgsl/writer.h"

enum { UNIFORM_ROW = 16 };

static uint32_t vector_size(const rf_module *m, rf_ref type)
{
    return rf_components(m, type) * RF_MAX(rf_width(m, type) / 8, 1);
}

static uint32_t vector_align(const rf_module *m, rf_ref type)
{
    return rf_components(m, type) == 3 ? vector_size(m, type) / 3 * 4 : vector_size(m, type);
}

static uint32_t member_offset(const rf_module *m, rf_ref type, uint32_t i)
{
    return (uint32_t)rf_decoration_value(m, rf_member(m, type, i), DecorationOffset);
}

static bool has_offsets(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) == OpTypeStruct && rf_at(m, type)->count &&
           rf_find_decoration(m, rf_member(m, type, 0), DecorationOffset);
}

const uint32_t *rf_wgsl_member_order(rf_wgsl_writer *s, rf_ref type)
{
    rf_module *m = s->m;
    uint32_t count = rf_at(m, type)->count;
    if (!rf_wgsl_record_of(s, type)->type.is_reordered)
        return NULL;
    rf_keyed *keyed = RF_NEW_RAW(&m->context->scratch, rf_keyed, count);
    uint32_t *order = RF_NEW_RAW(&m->context->scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        keyed[i] = (rf_keyed){member_offset(m, type, i), (int32_t)i};
    rf_sort(&m->context->scratch, keyed, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = (uint32_t)keyed[i].item;
    return order;
}

/* From the outside in. */

/* `room` is up to the next member, or zero if there is no end. */
static bool place_member(rf_wgsl_writer *s, rf_ref member, uint32_t starts, uint32_t room)
{
    const rf_module *m = s->m;
    rf_ref type = rf_type_of(m, member);
    uint32_t stride = 0;
    for (; rf_is_array(m, type); type = rf_arg(m, type, 0)) {
        room = stride = rf_stride(m, type);
        starts |= stride;
    }
    if (rf_op(m, type) == OpTypeStruct) {
        struct rf_wgsl_struct *inner = &rf_wgsl_record_of(s, type)->type;
        inner->starts |= starts;
        inner->stride = RF_MAX(inner->stride, stride);
        inner->end = room && (!inner->end || room < inner->end) ? room : inner->end;
    }
    if (rf_op(m, type) != OpTypeMatrix && rf_op(m, type) != OpTypeVector)
        return false;
    uint32_t align = vector_align(m, rf_op(m, type) == OpTypeMatrix ? rf_arg(m, type, 0) : type);
    rf_wgsl_record_of(s, member)->member.starts = starts;
    return starts & (align - 1);
}

static bool place_members(rf_wgsl_writer *s, rf_ref type)
{
    const rf_module *m = s->m;
    struct rf_wgsl_struct *own = &rf_wgsl_record_of(s, type)->type;
    uint32_t count = rf_at(m, type)->count, end = own->end;
    uint32_t starts = own->starts | end; /* WGSL rounds a size up to the alignment. */
    bool any = false;
    for (uint32_t i = count; i--;) {
        uint32_t offset = member_offset(m, type, i);
        own->is_reordered |= (i + 1 < count && offset > end) || (!i && offset);
        any |= place_member(s, rf_member(m, type, i), starts | offset,
                            end > offset ? end - offset : 0);
        end = offset;
    }
    s->has_reordered_structs |= own->is_reordered;
    return any;
}

/* A struct is newer than its members' structs, so it is placed before them. */
static bool place_structs(rf_wgsl_writer *s)
{
    bool any = false;
    for (uint32_t i = s->layout.laid_out.count; i--;)
        any |= place_members(s, s->layout.laid_out.at[i]);
    return any;
}

static bool has_wgsl_matrix_layout(const rf_module *m, rf_ref member, rf_ref stored,
                                   uint32_t stride, void *s)
{
    return stride == vector_align(m, rf_arg(m, stored, 0)) &&
           rf_wgsl_record_of(s, member)->member.starts % stride == 0;
}

static bool is_misaligned_vector(const rf_module *m, rf_ref member, void *s)
{
    rf_ref type = rf_type_of(m, member);
    uint32_t starts = rf_wgsl_record_of(s, member)->member.starts;
    for (; rf_is_array(m, type); type = rf_arg(m, type, 0))
        starts |= rf_stride(m, type);
    return rf_find_decoration(m, member, DecorationOffset) && starts % vector_align(m, type);
}

/* A struct that starts late has a member for its padding, which a store must leave alone. */
static bool may_hold_padding_member(const rf_module *m, rf_ref pointer, void *user)
{
    (void)user;
    return has_offsets(m, rf_without_arrays(m, rf_held_by(m, pointer))) &&
           rf_storage_of(m, pointer) != StorageClassFunction;
}

void rf_wgsl_lower_layouts(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    s->records = RF_NEW(&m->context->scratch, rf_wgsl_record, (size_t)(1 - m->lowest));
    s->layout = rf_compare_layouts(m);
    if (rf_wgsl_is_natural(s)) {
        rf_lower_matrix_layout(m, &s->layout, NULL, NULL, s->target.folds);
        return;
    }
    bool any_misaligned = place_structs(s);
    if (rf_lower_matrix_layout(m, &s->layout, has_wgsl_matrix_layout, s, s->target.folds) ||
        any_misaligned)
        rf_unpack_vectors(m, is_misaligned_vector, s, s->target.folds);
    if (s->has_reordered_structs)
        rf_split_stores(m, may_hold_padding_member, NULL, s->target.folds);
}

/* From the inside out. */

static uint32_t checked_size(const rf_wgsl_writer *s, rf_ref type, uint64_t size)
{
    if (size > INT32_MAX)
        rf_refuse(s->m, type, "a type of WGSL must be smaller than 2 GiB");
    return (uint32_t)size;
}

static void measure_struct(rf_wgsl_writer *s, rf_ref type, struct rf_wgsl_struct *own)
{
    const rf_module *m = s->m;
    uint32_t count = rf_at(m, type)->count, first = UINT32_MAX, end = count ? 0 : 4, align = 1;
    for (uint32_t i = 0; i < count; i++) {
        rf_ref part = rf_part_type(m, type, i);
        rf_wgsl_extent extent = rf_wgsl_measure(s, part);
        uint32_t offset = has_offsets(m, type) ? member_offset(m, type, i) : 0;
        uint32_t next = i + 1 < count ? member_offset(m, type, i + 1) : UINT32_MAX;
        first = RF_MIN(first, offset);
        end = RF_MAX(end, checked_size(s, type, (uint64_t)offset + extent.size));
        align = RF_MAX(align, extent.align);
        own->is_tight |= extent.is_tight ||
                         (rf_op(m, part) > OpTypeMatrix && offset % UNIFORM_ROW) ||
                         (rf_op(m, part) == OpTypeStruct && next > offset &&
                          next - offset < rf_round_up(extent.size, UNIFORM_ROW));
    }
    own->align = (uint16_t)RF_MAX(align, first % 4 ? (count ? 2 : 4) : first ? 4 : 1);
    own->size = rf_round_up(end, own->align);
    if (own->stride == own->end && own->stride > own->size && own->stride % own->align == 0)
        own->size = own->stride;
}

rf_wgsl_extent rf_wgsl_measure(rf_wgsl_writer *s, rf_ref type)
{
    rf_module *m = s->m;
    if (rf_op(m, type) == OpTypeStruct) {
        rf_natural_size natural = s->layout.structs[-type];
        if (rf_wgsl_is_natural(s) && !(natural.traits & RF_UNNATURAL))
            return (rf_wgsl_extent){natural.size, natural.alignment, natural.traits & RF_TIGHT};
        struct rf_wgsl_struct *own = &rf_wgsl_record_of(s, type)->type;
        if (!own->align)
            measure_struct(s, type, own);
        return (rf_wgsl_extent){own->size, own->align, own->is_tight};
    }
    if (rf_op(m, type) < OpTypeMatrix)
        return (rf_wgsl_extent){vector_size(m, type), vector_align(m, type)};
    if (rf_op(m, type) != OpTypeMatrix && !rf_is_array(m, type))
        rf_refuse(m, type, "WGSL cannot keep this type in a buffer");
    rf_wgsl_extent part = rf_wgsl_measure(s, rf_arg(m, type, 0));
    uint32_t stride = rf_round_up(part.size, part.align), count = rf_part_count(m, type);
    if (rf_op(m, type) != OpTypeMatrix) {
        stride = RF_MAX(stride, rf_stride(m, type));
        part.is_tight |= stride % UNIFORM_ROW != 0;
    }
    if (!count && rf_op(m, type) == OpTypeArray)
        count = (uint32_t)rf_bits(m, rf_default_value(m, rf_arg(m, type, 1)));
    part.size = checked_size(s, type, (uint64_t)stride * RF_MAX(count, 1));
    return part;
}

bool rf_wgsl_pads_elements(rf_wgsl_writer *s, rf_ref array)
{
    uint32_t stride = rf_stride(s->m, array);
    rf_ref innermost = rf_without_arrays(s->m, array);
    if (!stride || (rf_op(s->m, innermost) == OpTypeStruct && !has_offsets(s->m, innermost)))
        return false;
    rf_wgsl_extent element = rf_wgsl_measure(s, rf_arg(s->m, array, 0));
    return stride % element.align == 0 && stride > rf_round_up(element.size, element.align);
}

void rf_wgsl_check_strides(rf_wgsl_writer *s, rf_ref type)
{
    for (; rf_is_array(s->m, type); type = rf_arg(s->m, type, 0)) {
        rf_wgsl_extent element = rf_wgsl_measure(s, rf_arg(s->m, type, 0));
        uint32_t stride = rf_stride(s->m, type);
        if (stride && (stride < element.size || stride % element.align))
            rf_refuse(s->m, type, "WGSL cannot give these elements a stride of %u bytes", stride);
    }
}
