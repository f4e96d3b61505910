/* Vulkan's rules for offsets and strides ("Offset and Stride Assignment" in its specification).
 * Each struct is measured and checked once for each set of rules, however often it is used. */
#include "base/sort.h"
#include "spirv/validate/validator.h"

typedef enum layout_rules {
    LAYOUT_SCALAR,
    LAYOUT_BASE,
    LAYOUT_EXTENDED,
    LAYOUT_RULE_COUNT
} layout_rules;

typedef struct rf_val_layout {
    uint64_t size;
    uint32_t base_alignment;
    /* A bit for each offset modulo 16 at which it has passed, as vectors may not straddle that. */
    uint16_t passed[LAYOUT_RULE_COUNT];
} rf_val_layout;

/* A member's place, and the decorations that apply to any matrix in it. */
typedef struct laid_out_member {
    uint32_t offset, index;
    const rf_val_notes *notes;
    const rf_val_id *type;
} laid_out_member;

typedef struct layout_check {
    rf_validator *v;
    layout_rules rules;
    bool is_relaxed;
    uint32_t storage;
} layout_check;

#define REQUIRE_LAYOUT(c, holds, member, format, ...)                                              \
    RF_REQUIRE((c)->v, holds, "in %s, member %u " format, rf_val_storage_name((c)->storage),       \
               (member)->index, __VA_ARGS__)

static uint32_t stride_of_array(const rf_validator *v, const rf_val_id *array)
{
    return rf_val_notes_of(v, array)->values[RF_NOTE_STRIDE];
}
static bool is_row_major(const rf_val_notes *member)
{
    return member->marks & RF_MARK(DecorationRowMajor);
}
static uint32_t component_bytes(const rf_val_id *type)
{
    return RF_MAX(type->shape.width / 8U, 1);
}

static uint32_t layout_alignment(const rf_validator *v, const rf_val_id *type,
                                 const rf_val_notes *member, layout_rules rules)
{
    if (rules == LAYOUT_SCALAR)
        return RF_MAX(type->of_type.widest, 1);
    uint32_t least =
        rules == LAYOUT_EXTENDED && rf_val_is(type, RF_VAL_ARRAY | RF_VAL_STRUCT | RF_VAL_MATRIX)
            ? 16
            : 1;
    while (rf_val_is(type, RF_VAL_ARRAY))
        type = rf_val_type(v, type);
    if (rf_val_is(type, RF_VAL_STRUCT)) {
        const rf_val_layout *layout = rf_val_notes_of(v, type)->layout;
        return RF_MAX(least, layout ? layout->base_alignment : 1);
    }
    uint32_t count = rf_val_is(type, RF_VAL_MATRIX) && !is_row_major(member)
                         ? rf_val_type(v, type)->shape.count
                         : type->shape.count;
    return RF_MAX(least, component_bytes(type) * (count < 2 ? 1 : count == 2 ? 2 : 4));
}

/* Up to the end of the last byte that is used. Zero for a runtime array. Saturates. */
static uint64_t layout_size(const rf_validator *v, const rf_val_id *type,
                            const rf_val_notes *member)
{
    if (rf_val_is(type, RF_VAL_STRUCT))
        return rf_val_notes_of(v, type)->layout ? rf_val_notes_of(v, type)->layout->size : 0;
    if (rf_val_is(type, RF_VAL_ARRAY)) {
        uint64_t count = rf_val_part_count(v, type);
        return count ? RF_MIN((count - 1) * stride_of_array(v, type), UINT32_MAX) +
                           layout_size(v, rf_val_type(v, type), member)
                     : 0;
    }
    if (!rf_val_is(type, RF_VAL_MATRIX))
        return (uint64_t)component_bytes(type) * RF_MAX(type->shape.count, 1);
    uint64_t columns = type->shape.count, rows = rf_val_type(v, type)->shape.count,
             stride = member->values[RF_NOTE_STRIDE];
    return is_row_major(member) ? (rows - 1) * stride + columns * component_bytes(type)
                                : columns * stride;
}

static laid_out_member member_in_layout(const rf_validator *v, const rf_val_id *structure,
                                        uint32_t index)
{
    const rf_val_notes *notes = rf_val_member_notes(v, structure, index);
    return (laid_out_member){notes->values[RF_NOTE_OFFSET], index, notes,
                             rf_val_member(v, structure, index)};
}

static rf_val_layout *measure_struct(const layout_check *c, const rf_val_id *structure);

/* Checks that everything in a member has the decorations that a layout needs. */
static void measure_member(const layout_check *c, const laid_out_member *member)
{
    rf_validator *v = c->v;
    const rf_val_id *type = member->type;
    for (; rf_val_is(type, RF_VAL_ARRAY); type = rf_val_type(v, type))
        REQUIRE_LAYOUT(
            c,
            (!v->vulkan && rf_val_op(type) == OpTypeRuntimeArray) ||
                rf_val_marked(v, type,
                              RF_MARK(DecorationArrayStride) | RF_MARK(RF_MARK_ARRAY_STRIDE_ID)),
            member, "needs an ArrayStride on %s", rf_val_name(v, type->words[1]));
    if (rf_val_is(type, RF_VAL_MATRIX)) {
        REQUIRE_LAYOUT(c, member->notes->marks & RF_MARK(DecorationMatrixStride), member,
                       "needs %s", "a MatrixStride");
        REQUIRE_LAYOUT(c,
                       !v->vulkan || (member->notes->marks &
                                      (RF_MARK(DecorationRowMajor) | RF_MARK(DecorationColMajor))),
                       member, "needs %s", "RowMajor or ColMajor");
    } else if (rf_val_is(type, RF_VAL_STRUCT)) {
        const uint32_t *outer = v->words;
        measure_struct(c, type);
        rf_val_revisit(v, outer);
    }
}

/* Null for a struct without members. */
static rf_val_layout *measure_struct(const layout_check *c, const rf_val_id *structure)
{
    rf_validator *v = c->v;
    if (rf_val_notes_of(v, structure)->layout || !rf_val_member_count(structure))
        return rf_val_notes_of(v, structure)->layout;
    rf_val_layout *layout = RF_NEW(v->arena, rf_val_layout, 1);
    rf_val_revisit(v, structure->words);
    for (uint32_t i = 0; i < rf_val_member_count(structure); i++) {
        laid_out_member member = member_in_layout(v, structure, i);
        REQUIRE_LAYOUT(
            c, member.notes->marks & (RF_MARK(DecorationOffset) | RF_MARK(RF_MARK_OFFSET_ID)),
            &member, "needs %s", "an Offset");
        measure_member(c, &member);
        uint64_t end = member.offset + layout_size(v, member.type, member.notes);
        layout->size = RF_MAX(layout->size, end);
        uint32_t alignment = layout_alignment(v, member.type, member.notes, LAYOUT_BASE);
        layout->base_alignment = RF_MAX(layout->base_alignment, alignment);
    }
    return rf_val_notes_of(v, structure)->layout = layout;
}

static void check_struct_layout(const layout_check *c, const rf_val_id *structure, uint32_t start);

/* `start` is where the value lies in its block, modulo 16. */
static void check_strides(const layout_check *c, const laid_out_member *member,
                          const rf_val_id *type, uint32_t start)
{
    rf_validator *v = c->v;
    if (rf_val_is(type, RF_VAL_STRUCT)) {
        const uint32_t *outer = v->words;
        check_struct_layout(c, type, start);
        rf_val_revisit(v, outer);
        return;
    }
    uint32_t alignment = layout_alignment(v, type, member->notes, c->rules);
    if (rf_val_is(type, RF_VAL_MATRIX))
        REQUIRE_LAYOUT(c, member->notes->values[RF_NOTE_STRIDE] % alignment == 0, member,
                       "needs a MatrixStride that is a multiple of %u", alignment);
    if (!rf_val_is(type, RF_VAL_ARRAY) || !rf_val_marked(v, type, RF_MARK(DecorationArrayStride)))
        return;
    const rf_val_id *element = rf_val_type(v, type);
    uint32_t stride = stride_of_array(v, type);
    REQUIRE_LAYOUT(c, stride && stride % alignment == 0, member,
                   "needs an ArrayStride that is a multiple of %u, not %u", alignment, stride);
    REQUIRE_LAYOUT(c, stride >= layout_size(v, element, member->notes), member,
                   "has an ArrayStride of %u, which is less than its elements' size", stride);
    check_strides(c, member, element, start);
    uint32_t count = rf_val_part_count(v, type);
    for (uint32_t i = 1; rf_val_is(element, RF_VAL_STRUCT) && i < count && i * stride % 16; i++)
        check_strides(c, member, element, (start + i * stride) % 16);
}

/* Returns the first offset that the next member may have. */
static uint64_t check_member_layout(const layout_check *c, const laid_out_member *member,
                                    uint32_t start, uint64_t free)
{
    const rf_val_id *type = member->type;
    bool is_loose_vector =
        c->is_relaxed && c->rules != LAYOUT_SCALAR && rf_val_is(type, RF_VAL_NUMBER);
    uint32_t alignment =
        layout_alignment(c->v, type, member->notes, is_loose_vector ? LAYOUT_SCALAR : c->rules);
    uint64_t size = layout_size(c->v, type, member->notes), end = member->offset + size;
    start = (start + member->offset) % 16;
    REQUIRE_LAYOUT(c, (member->offset & (alignment - 1)) == 0, member,
                   "has offset %u, which is not a multiple of %u", member->offset, alignment);
    REQUIRE_LAYOUT(c, member->offset >= free, member,
                   "has offset %u, but the member before it reaches to %llu", member->offset,
                   (unsigned long long)free);
    REQUIRE_LAYOUT(c, !is_loose_vector || start == 0 || start + size <= 16, member,
                   "is a vector at offset %u that straddles a multiple of 16", member->offset);
    if (!rf_val_is(type, RF_VAL_ARRAY | RF_VAL_STRUCT | RF_VAL_MATRIX))
        return end;
    check_strides(c, member, type, start);
    if (rf_val_op(type) == OpTypeRuntimeArray)
        return (uint64_t)UINT32_MAX + 1;
    return c->rules == LAYOUT_SCALAR || rf_val_is(type, RF_VAL_MATRIX)
               ? end
               : (end + alignment - 1) & ~(uint64_t)(alignment - 1);
}

static void check_struct_layout(const layout_check *c, const rf_val_id *structure, uint32_t start)
{
    rf_validator *v = c->v;
    rf_val_layout *layout = rf_val_notes_of(v, structure)->layout;
    /* Offsets that are ids depend on the device. */
    if (!layout || (layout->passed[c->rules] >> start & 1) ||
        (rf_val_notes_of(v, structure)->member_marks & RF_MARK(RF_MARK_OFFSET_ID)))
        return;
    layout->passed[c->rules] |= (uint16_t)(1U << start);
    uint32_t count = rf_val_member_count(structure);
    rf_keyed *order = RF_NEW_RAW(v->arena, rf_keyed, count);
    for (uint32_t i = 0; i < count; i++)
        order[i] = (rf_keyed){member_in_layout(v, structure, i).offset, (int32_t)i};
    rf_sort(v->arena, order, count);
    rf_val_revisit(v, structure->words);
    uint64_t free = 0;
    for (uint32_t i = 0; i < count; i++) {
        laid_out_member member = member_in_layout(v, structure, (uint32_t)order[i].item);
        free = check_member_layout(c, &member, start, free);
    }
}

static layout_rules rules_for_block(const rf_validator *v, const rf_val_id *block, uint32_t storage)
{
    if (storage == StorageClassWorkgroup ? v->options->workgroup_scalar_block_layout
                                         : v->options->scalar_block_layout)
        return LAYOUT_SCALAR;
    bool is_uniform_block =
        storage == StorageClassUniform && rf_val_marked(v, block, RF_MARK(DecorationBlock));
    return is_uniform_block && !v->options->uniform_buffer_standard_layout ? LAYOUT_EXTENDED
                                                                           : LAYOUT_BASE;
}

void rf_val_check_layout(rf_validator *v, rf_val_id *type, uint32_t storage)
{
    const rf_val_id *block = rf_val_without_arrays(v, type);
    if (!rf_val_is(block, RF_VAL_STRUCT) || !rf_val_is_laid_out(v, storage))
        return;
    /* The universal rules ask only that a block has its offsets and strides. */
    if (!v->vulkan && (v->options->skip_block_layout || v->op != OpVariable ||
                       !rf_val_marked(v, type, RF_VAL_BLOCK_MARKS)))
        return;
    if (storage == StorageClassWorkgroup && !rf_val_marked(v, block, RF_MARK(DecorationBlock)))
        return;
    const uint32_t *now = v->words;
    layout_check check = {v, rules_for_block(v, block, storage),
                          v->vulkan > 10 || v->options->relax_block_layout, storage};
    measure_struct(&check, block);
    if (v->vulkan && !v->options->skip_block_layout)
        check_struct_layout(&check, block, 0);
    rf_val_revisit(v, now);
}

static bool may_have_layout(const rf_validator *v, uint32_t storage)
{
    switch (storage) {
    case StorageClassFunction:
    case StorageClassPrivate:
        return v->version <= RF_VAL_SPIRV(4);
    case StorageClassWorkgroup:
        return rf_val_is_laid_out(v, storage);
    case StorageClassUniformConstant:
        return rf_val_has(v, CapabilityDescriptorHeapEXT);
    default:
        return true;
    }
}

void rf_val_check_variable_layout(rf_validator *v, rf_val_id *type, uint32_t storage)
{
    RF_REQUIRE(v, !v->vulkan || !(type->holds & RF_HOLDS_LAYOUT) || may_have_layout(v, storage),
               "in Vulkan, a type in %s must not have Offset, ArrayStride, MatrixStride or Block",
               rf_val_storage_name(storage));
    rf_val_check_layout(v, type, storage);
}
