/* SPIR-V gives every offset and stride, and GLSL derives them from a packing rule. This finds a
 * rule that arrives at the same numbers. A block's own members can be given offsets; the structs
 * inside it can only be given padding. */
#include "base/sort.h"
#include "source/glsl/glsl.h"

enum { MOST_PADDING = 1 << 14 };                     /* Words in one place. */
enum { COLUMN_MAJOR = 1, ROW_MAJOR = 2, MIXED = 3 }; /* The matrices within a type. */

typedef struct extent {
    uint64_t size;
    uint32_t alignment; /* Zero if the type does not fit the packing. */
    uint32_t majors;
} extent;

/* What is known about a struct. */
typedef struct rf_glsl_struct_fit {
    uint32_t *padding; /* Words before each member and after the last, or null. */
    uint32_t attempt;  /* In which the rest was measured. */
    bool settled;      /* A block has been declared with this padding. */
    extent extent;
    rf_glsl_block_plan *plans[2]; /* As a block: for a buffer, and for uniforms. */
} struct_fit;

typedef struct packer {
    rf_glsl *g;
    rf_glsl_packing packing;
    bool may_pad;
    uint32_t attempt;
    rf_refs visited;
} packer;

static struct_fit *fit_of(rf_glsl *g, rf_ref type)
{
    uint32_t count = g->fits.count, index = (uint32_t)-type;
    if (count <= index) {
        RF_RESERVE(g->w.arena, g->fits, (uint32_t)-g->w.m->lowest + 1 - count);
        g->fits.count = g->fits.capacity;
        memset(g->fits.at + count, 0, (g->fits.count - count) * sizeof(struct_fit *));
    }
    if (!g->fits.at[index])
        g->fits.at[index] = RF_NEW(g->w.arena, struct_fit, 1);
    return g->fits.at[index];
}

uint32_t rf_glsl_padding(const rf_glsl *g, rf_ref struct_type, uint32_t i)
{
    if (!rf_at(g->w.m, struct_type)->count)
        return 1; /* GLSL has no empty structs. */
    const struct_fit *fit =
        (uint32_t)-struct_type < g->fits.count ? g->fits.at[-struct_type] : NULL;
    return fit && fit->padding ? fit->padding[i] : 0;
}

void rf_glsl_put_padding(rf_glsl *g, rf_ref struct_type, uint32_t words)
{
    while (words--)
        rf_print(&g->w.out, "    int %s;\n",
                 rf_claim_member(&g->w.names, (uint32_t)-struct_type, NULL, "padding"));
}

static uint64_t aligned_up(uint64_t value, uint32_t alignment)
{
    return (value + alignment - 1) & ~(uint64_t)(alignment - 1);
}

static extent vector_extent(const packer *k, uint32_t scalar_size, uint32_t count)
{
    uint32_t span = k->packing == RF_GLSL_SCALAR ? 1 : count == 3 ? 4 : count;
    return (extent){(uint64_t)scalar_size * count, scalar_size * span};
}

static extent array_extent(const packer *k, extent element, uint32_t count, int64_t stride)
{
    if (!element.alignment)
        return element;
    uint32_t alignment =
        k->packing == RF_GLSL_STD140 ? RF_MAX(element.alignment, 16) : element.alignment;
    uint64_t natural = aligned_up(element.size, alignment);
    uint64_t tail = k->packing == RF_GLSL_SCALAR && count ? natural - element.size : 0;
    return (extent){natural * count - tail,
                    stride <= 0 || (uint64_t)stride == natural ? alignment : 0, element.majors};
}

static extent matrix_extent(const packer *k, rf_ref type, rf_ref member)
{
    const rf_module *m = k->g->w.m;
    bool row_major = rf_find_decoration(m, member, DecorationRowMajor);
    uint32_t columns = rf_part_count(m, type), rows = rf_components(m, rf_part_type(m, type, 0));
    extent line = vector_extent(k, rf_width(m, type) / 8, row_major ? columns : rows);
    line.majors = row_major ? ROW_MAJOR : COLUMN_MAJOR;
    return array_extent(k, line, row_major ? rows : columns,
                        rf_decoration_value(m, member, DecorationMatrixStride));
}

static extent struct_extent(packer *k, rf_ref type, uint32_t stride);

/* `stride` is that of the array that holds it, or zero. */
static extent extent_of(packer *k, rf_ref type, rf_ref member, uint32_t stride)
{
    rf_module *m = k->g->w.m;
    uint32_t op = rf_op(m, type);
    if (op == OpTypeStruct)
        return struct_extent(k, type, stride);
    if (op == OpTypeMatrix)
        return matrix_extent(k, type, member);
    if (op < OpTypeMatrix)
        return vector_extent(k, rf_is_bool(m, type) ? 4 : rf_width(m, type) / 8,
                             rf_components(m, type));
    if (!rf_is_array(m, type))
        return (extent){8, 8};
    rf_ref length = op == OpTypeArray ? rf_default_value(m, rf_arg(m, type, 1)) : RF_NONE;
    extent element = extent_of(k, rf_arg(m, type, 0), member, rf_stride(m, type));
    return array_extent(k, element, length ? (uint32_t)rf_bits(m, length) : 0, rf_stride(m, type));
}

/* Moves `*end` on to `offset`, by the padding that the struct has or can be given. */
static bool pad_up_to(packer *k, rf_ref type, uint32_t i, uint64_t *end, uint64_t offset,
                      uint32_t alignment)
{
    struct_fit *fit = k->g->fits.at[-type];
    uint64_t start = aligned_up(*end, 4);
    bool is_open = k->may_pad && !fit->settled && !rf_text_if_set(&k->g->w, type);
    if (is_open && aligned_up(*end, alignment) < offset && offset > start &&
        (offset - start) / 4 < MOST_PADDING) {
        if (!fit->padding)
            fit->padding = RF_NEW(k->g->w.arena, uint32_t, rf_at(k->g->w.m, type)->count + 1U);
        fit->padding[i] = (uint32_t)((offset - start) / 4);
    }
    if (fit->padding && fit->padding[i])
        *end = start + 4 * (uint64_t)fit->padding[i];
    return aligned_up(*end, alignment) == offset;
}

static extent measure_struct(packer *k, rf_ref type, uint32_t stride)
{
    const rf_module *m = k->g->w.m;
    uint32_t count = rf_at(m, type)->count;
    extent whole = {count ? 0 : 4, k->packing == RF_GLSL_STD140 ? 16 : count ? 1 : 4};
    for (uint32_t i = 0; i < count; i++) {
        rf_ref member = rf_member(m, type, i);
        extent part = extent_of(k, rf_type_of(m, member), member, 0);
        int64_t offset = rf_decoration_value(m, member, DecorationOffset);
        if (!part.alignment ||
            (offset != RF_ABSENT &&
             !pad_up_to(k, type, i, &whole.size, (uint64_t)offset, part.alignment)))
            return (extent){0};
        whole = (extent){aligned_up(whole.size, part.alignment) + part.size,
                         RF_MAX(whole.alignment, part.alignment), whole.majors | part.majors};
    }
    pad_up_to(k, type, count, &whole.size, stride, whole.alignment);
    if (k->g->fits.at[-type]->padding)
        whole.alignment = RF_MAX(whole.alignment, 4);
    if (k->packing != RF_GLSL_SCALAR)
        whole.size = aligned_up(whole.size, whole.alignment);
    return whole;
}

static extent struct_extent(packer *k, rf_ref type, uint32_t stride)
{
    struct_fit *fit = fit_of(k->g, type);
    if (fit->attempt != k->attempt) {
        fit->attempt = k->attempt;
        fit->padding = fit->settled ? fit->padding : NULL;
        RF_PUSH(k->g->w.arena, k->visited, type);
        fit->extent = measure_struct(k, type, stride);
    }
    return fit->extent;
}

static bool place_members(packer *k, rf_ref block, rf_glsl_block_plan *plan)
{
    const rf_module *m = k->g->w.m;
    uint64_t end = 0;
    plan->alignment = 1;
    for (rf_glsl_placement *at = plan->members; at < plan->members + plan->count; at++) {
        rf_ref member = rf_member(m, block, at->index);
        extent part = extent_of(k, rf_type_of(m, member), member, 0);
        if (!part.alignment || part.majors == MIXED)
            return false;
        if (!at->has_offset)
            at->offset = (uint32_t)aligned_up(end, part.alignment);
        if (at->offset < end || at->offset % part.alignment)
            return false;
        at->end = (uint32_t)end;
        at->is_natural = at->offset == aligned_up(end, part.alignment);
        at->row_major = part.majors == ROW_MAJOR;
        end = at->offset + part.size;
        plan->alignment = RF_MAX(plan->alignment, part.alignment);
    }
    return true;
}

static RF_COLD void sort_members(rf_arena *arena, rf_glsl_block_plan *plan)
{
    rf_keyed *order = RF_NEW_RAW(arena, rf_keyed, plan->count);
    const rf_glsl_placement *listed = plan->members;
    for (uint32_t i = 0; i < plan->count; i++)
        order[i] = (rf_keyed){listed[i].offset, (int32_t)i};
    rf_sort(arena, order, plan->count);
    plan->members = RF_NEW_RAW(arena, rf_glsl_placement, plan->count);
    for (uint32_t i = 0; i < plan->count; i++)
        plan->members[i] = listed[order[i].item];
}

static rf_glsl_block_plan list_members(rf_glsl *g, rf_ref block)
{
    rf_glsl_block_plan plan = {.count = rf_at(g->w.m, block)->count};
    plan.members = RF_NEW_RAW(g->w.arena, rf_glsl_placement, plan.count);
    bool is_in_order = true;
    for (uint32_t i = 0, last = 0; i < plan.count; last = plan.members[i++].offset) {
        const rf_decoration *offset =
            rf_find_decoration(g->w.m, rf_member(g->w.m, block, i), DecorationOffset);
        plan.members[i] =
            (rf_glsl_placement){i, offset ? offset->operands[0] : 0, .has_offset = offset};
        is_in_order &= plan.members[i].offset >= last;
    }
    if (!is_in_order)
        sort_members(g->w.arena, &plan);
    return plan;
}

static rf_glsl_block_plan find_packing(rf_glsl *g, rf_ref block, bool is_uniform)
{
    rf_glsl_block_plan plan = list_members(g, block);
    /* Padding comes after the packings that need no extension, and again after those that do. */
    static const uint8_t choices[2][6][2] = {{{RF_GLSL_STD430},
                                              {RF_GLSL_STD140},
                                              {RF_GLSL_STD430, true},
                                              {RF_GLSL_STD140, true},
                                              {RF_GLSL_SCALAR},
                                              {RF_GLSL_SCALAR, true}},
                                             {{RF_GLSL_STD140},
                                              {RF_GLSL_STD140, true},
                                              {RF_GLSL_STD430},
                                              {RF_GLSL_SCALAR},
                                              {RF_GLSL_STD430, true},
                                              {RF_GLSL_SCALAR, true}}};
    for (uint32_t i = 0; i < RF_COUNT(*choices) && !plan.fits; i++) {
        packer k = {g, choices[is_uniform][i][0], choices[is_uniform][i][1], ++g->packing_attempts};
        plan.packing = k.packing;
        plan.needs_extension =
            k.packing == RF_GLSL_SCALAR || (is_uniform && k.packing == RF_GLSL_STD430);
        if (plan.needs_extension && !rf_glsl_can_have(g, RF_GLSL_SCALAR_LAYOUT))
            break;
        plan.fits = place_members(&k, block, &plan);
        RF_EACH(rf_ref, type, k.visited) {
            struct_fit *fit = g->fits.at[-*type];
            fit->settled |= plan.fits;
            fit->padding = fit->settled ? fit->padding : NULL;
        }
    }
    return plan;
}

rf_glsl_block_plan rf_glsl_plan_block(rf_glsl *g, rf_ref block, bool is_uniform)
{
    rf_glsl_block_plan **known = &fit_of(g, block)->plans[is_uniform];
    if (!*known) {
        rf_glsl_block_plan plan = find_packing(g, block, is_uniform);
        *known = rf_duplicate(g->w.arena, &plan, 1, sizeof plan);
    }
    return **known;
}
