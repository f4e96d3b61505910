/* Measures each struct once, from the inside out. */
#include "lower/natural_layout.h"

#include "lower/layout.h"

enum { ROW = 16 };

static uint16_t trait_if(bool condition, uint16_t trait)
{
    return (uint16_t)(condition * trait);
}

static uint32_t aligned_up(uint32_t offset, uint32_t alignment)
{
    return (offset + alignment - 1) & -alignment;
}

static rf_natural_size natural_vector(const rf_module *m, rf_ref scalar, uint32_t count)
{
    uint32_t bytes = RF_MAX((uint32_t)rf_at(m, scalar)->few[0] / 8, 1);
    return (rf_natural_size){count * bytes, (uint16_t)((count + (count == 3)) * bytes),
                             trait_if(count == 3, RF_HAS_GAPS) | trait_if(count > 4, RF_UNNATURAL)};
}

static rf_natural_size repeated(rf_natural_size item, uint32_t count, uint32_t stride)
{
    uint64_t size = (uint64_t)count * stride;
    item.traits |=
        trait_if((stride != aligned_up(item.size, item.alignment)) | !count | (size > INT32_MAX),
                 RF_UNNATURAL);
    item.size = (uint32_t)size;
    return item;
}

static rf_natural_size natural_matrix(const rf_module *m, const rf_inst *type,
                                      const rf_decorated *member)
{
    const rf_inst *column = rf_at(m, type->few[0]);
    const uint32_t counts[] = {(uint32_t)column->few[1], (uint32_t)type->few[1]};
    bool by_rows = rf_is_decorated(member, DecorationRowMajor);
    rf_natural_size line = natural_vector(m, column->few[0], counts[by_rows]);
    line.traits |= trait_if(by_rows, RF_ROW_MAJOR);
    return repeated(line, counts[!by_rows], member->matrix_stride);
}

static rf_natural_size natural_size(const rf_module *m, const rf_natural_layout *all, rf_ref type,
                                    const rf_decorated *member)
{
    const rf_inst *inst = rf_at(m, type);
    if (inst->op <= OpTypeVector) {
        bool is_vector = inst->op == OpTypeVector;
        return natural_vector(m, is_vector ? inst->few[0] : type,
                              is_vector ? (uint32_t)inst->few[1] : 1);
    }
    if (inst->op == OpTypeMatrix)
        return natural_matrix(m, inst, member);
    if (rf_is_array(m, type)) {
        rf_natural_size item = natural_size(m, all, inst->few[0], member);
        item.traits |= trait_if(rf_stride(m, type) % ROW, RF_TIGHT);
        return repeated(item, inst->op == OpTypeArray ? rf_part_count(m, type) : 1,
                        rf_stride(m, type));
    }
    bool is_known = inst->op == OpTypeStruct && all->structs[-type].alignment;
    return is_known ? all->structs[-type] : (rf_natural_size){0, 1, RF_UNNATURAL};
}

static rf_natural_size natural_struct(const rf_module *m, rf_natural_layout *all,
                                      const rf_inst *type)
{
    rf_natural_size whole = {.alignment = 1};
    uint32_t padded_end = 0, rows_end = 0;
    RF_RESERVE(&m->context->scratch, all->matrices, type->count);
    for (const rf_ref *member = rf_args(type), *end = member + type->count; member < end;
         member++) {
        const rf_inst *inst = rf_at(m, *member);
        rf_decorated is;
        rf_read_decorations(&is, inst->decorations);
        rf_natural_size part = natural_size(m, all, inst->type, &is);
        uint32_t op = rf_op(m, inst->type), offset = aligned_up(whole.size, part.alignment);
        bool has_offset = rf_is_decorated(&is, DecorationOffset);
        bool is_natural =
            has_offset & (is.offset == offset) & ((uint64_t)offset + part.size <= INT32_MAX / 2);
        whole.traits |=
            part.traits | trait_if(!is_natural, RF_UNNATURAL) |
            trait_if(is.offset < padded_end, RF_FILLS_VECTOR) |
            trait_if(is.offset != whole.size, RF_HAS_GAPS) |
            trait_if((is.offset < rows_end) | ((op > OpTypeMatrix) & (is.offset % ROW != 0)),
                     RF_TIGHT);
        whole.alignment = RF_MAX(whole.alignment, part.alignment);
        whole.size = is.offset + part.size;
        padded_end = aligned_up(whole.size, part.alignment);
        rows_end = op == OpTypeStruct ? aligned_up(whole.size, ROW) : 0;
        all->matrices.at[all->matrices.count] = *member;
        all->matrices.count += rf_is_decorated(&is, DecorationMatrixStride);
    }
    whole.traits |= trait_if(whole.size & (whole.alignment - 1U), RF_HAS_GAPS);
    whole.size = aligned_up(whole.size, whole.alignment);
    return whole;
}

/* A struct without offsets may still hold one with them. */
static rf_natural_size unplaced_struct(const rf_module *m, const rf_natural_layout *all,
                                       const rf_inst *type)
{
    rf_natural_size whole = {0, 1, RF_UNNATURAL};
    for (uint32_t i = 0; all->traits & RF_ROW_MAJOR && i < type->count; i++)
        whole.traits |= all->structs[-rf_without_arrays(m, rf_type_of(m, rf_args(type)[i]))].traits;
    return whole;
}

rf_natural_layout rf_compare_layouts(const rf_module *m)
{
    rf_arena *scratch = &m->context->scratch;
    size_t globals = (size_t)(1 - m->lowest);
    rf_ref *found = RF_NEW_RAW(scratch, rf_ref, 2 * globals);
    rf_natural_layout all = {NULL, {found}, {found + globals, 0, (uint32_t)globals}};
    uint32_t count = 0;
    for (rf_ref at = RF_TRUE - 1, lowest = m->lowest; at >= lowest; at--) {
        found[count] = at;
        count += rf_op(m, at) == OpTypeStruct;
    }
    if (count)
        all.structs = RF_NEW(scratch, rf_natural_size, globals);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref ref = found[i];
        const rf_inst *type = rf_at(m, ref);
        if (!type->count || !rf_find_decoration(m, rf_args(type)[0], DecorationOffset)) {
            all.structs[-ref] = unplaced_struct(m, &all, type);
            continue;
        }
        all.structs[-ref] = natural_struct(m, &all, type);
        all.traits |= all.structs[-ref].traits;
        found[all.laid_out.count++] = ref;
    }
    return all;
}
