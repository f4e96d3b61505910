/* Reads decorations, and measures what they lay out. */
#include "lower/layout.h"

void rf_read_decorations(rf_decorated *d, const rf_decoration *list)
{
    static const uint8_t places[RF_OF_EXTENSIONS + 1] = {
        [DecorationBuiltIn] = 1, [DecorationLocation] = 2,    [DecorationComponent] = 3,
        [DecorationIndex] = 4,   [DecorationBinding] = 5,     [DecorationDescriptorSet] = 6,
        [DecorationOffset] = 7,  [DecorationMatrixStride] = 8};
    uint64_t kinds = 0;
    *d = (rf_decorated){0};
    for (; list; list = list->next) {
        uint32_t kind = RF_MIN(list->kind, RF_OF_EXTENSIONS);
        kinds |= UINT64_C(1) << kind;
        d->numbers[places[kind]] = list->operands[0];
    }
    d->kinds = kinds;
}

uint32_t rf_default_length(rf_module *m, rf_ref array)
{
    if (rf_op(m, array) != OpTypeArray)
        return 0;
    rf_ref length = rf_default_value(m, rf_arg(m, array, 1));
    return length ? (uint32_t)RF_MIN(rf_bits(m, length), UINT32_MAX) : 1;
}

uint32_t rf_descriptor_count(rf_module *m, rf_ref type)
{
    uint64_t count = 1;
    for (; rf_is_array(m, type); type = rf_arg(m, type, 0))
        count = RF_MIN(count * rf_default_length(m, type), 1 << 24);
    return (uint32_t)count;
}

static uint64_t matrix_data_extent(const rf_module *m, rf_ref type, const rf_decorated *member)
{
    uint32_t columns = (uint32_t)rf_arg(m, type, 1), rows = rf_components(m, rf_arg(m, type, 0));
    bool by_rows = rf_is_decorated(member, DecorationRowMajor);
    return (uint64_t)((by_rows ? rows : columns) - 1) * member->matrix_stride +
           (by_rows ? columns : rows) * rf_width(m, type) / 8;
}

uint64_t rf_member_extent(rf_module *m, rf_ref type, const rf_decorated *member)
{
    uint64_t before = 0;
    for (; rf_is_array(m, type); type = rf_arg(m, type, 0)) {
        uint64_t length = rf_default_length(m, type);
        if (!length)
            return before;
        before += (length - 1) * rf_stride(m, type);
    }
    if (rf_op(m, type) < OpTypeMatrix)
        return before + rf_components(m, type) * rf_width(m, type) / 8;
    if (rf_op(m, type) == OpTypeMatrix)
        return before + matrix_data_extent(m, type, member);
    return before + (rf_op(m, type) == OpTypeStruct ? rf_struct_extent(m, type) : sizeof(uint64_t));
}

uint64_t rf_struct_extent(rf_module *m, rf_ref type)
{
    rf_ref last = RF_NONE;
    int64_t greatest = INT64_MIN;
    for (uint32_t i = 0; i < rf_at(m, type)->count; i++) {
        int64_t offset = rf_decoration_value(m, rf_member(m, type, i), DecorationOffset);
        last = offset > greatest ? rf_member(m, type, i) : last;
        greatest = RF_MAX(greatest, offset);
    }
    if (!last)
        return 0;
    rf_decorated member;
    rf_read_decorations(&member, rf_at(m, last)->decorations);
    return member.offset + rf_member_extent(m, rf_type_of(m, last), &member);
}
