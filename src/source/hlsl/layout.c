/* Buffer layouts. Storage buffers are always raw. A constant buffer keeps its types if HLSL's
 * packing can be brought to the same offsets: by packoffset at the top, and by padding in structs.
 *
 * That packing fills 16-byte rows. A vector cannot cross from one into the next. Arrays, their
 * elements, matrices and structs each start a row. Compilers disagree on whether what is left of
 * such a last row can be used, so a layout that depends on it is raw too. */
#include "lower/bindings.h"
#include "lower/raw_buffers.h"
#include "source/hlsl/writer.h"

enum { CBUFFER_ROW = 16, LARGEST_CBUFFER = 1 << 24, MOST_PADDING = 1024 };

static uint64_t row_start_from(uint64_t offset)
{
    return (offset + CBUFFER_ROW - 1) / CBUFFER_ROW * CBUFFER_ROW;
}

static bool starts_row(const rf_module *m, rf_ref member)
{
    return rf_op(m, rf_type_of(m, member)) >= OpTypeMatrix;
}

/* Where HLSL puts a member of this size, after one that ends at `end`. */
static uint64_t packed_offset(const rf_module *m, rf_ref member, uint64_t size, uint64_t end)
{
    if (starts_row(m, member))
        return row_start_from(end);
    end += rf_width(m, rf_type_of(m, member)) == 64 ? end % 8 : 0;
    return end % CBUFFER_ROW + size > CBUFFER_ROW ? row_start_from(end) : end;
}

static bool struct_fits(rf_hlsl *s, rf_ref type);

static bool item_fits(rf_hlsl *s, rf_ref member, rf_ref item)
{
    if (rf_op(s->m, item) == OpTypeStruct)
        return struct_fits(s, item);
    if (rf_op(s->m, item) == OpTypeMatrix)
        return rf_width(s->m, item) == 32 &&
               rf_decoration_value(s->m, member, DecorationMatrixStride) == CBUFFER_ROW;
    return rf_is_scalar(s->m, rf_scalar_of(s->m, item)) && rf_width(s->m, item) >= 32;
}

/* Each element must end in the last row before the next. */
static bool strides_fit(rf_module *m, rf_ref type, uint64_t size)
{
    for (; rf_is_array(m, type); type = rf_part_type(m, type, 0)) {
        rf_ref length = rf_op(m, type) == OpTypeArray ? rf_default_value(m, rf_arg(m, type, 1)) : 0;
        if (!length || !rf_bits(m, length))
            return false;
        size -= (rf_bits(m, length) - 1) * rf_stride(m, type);
        if (rf_stride(m, type) != row_start_from(size))
            return false;
    }
    return true;
}

static bool members_fit(rf_hlsl *s, rf_ref type, bool by_packoffset)
{
    rf_module *m = s->m;
    uint64_t end = 0, free_from = 0;
    for (uint32_t i = 0; i < rf_part_count(m, type); i++) {
        rf_ref member = rf_member(m, type, i), held = rf_type_of(m, member);
        uint64_t offset = (uint64_t)rf_decoration_value(m, member, DecorationOffset);
        if (offset > LARGEST_CBUFFER || offset < free_from || offset % 4 ||
            !item_fits(s, member, rf_without_arrays(m, held)))
            return false;
        uint64_t size = rf_member_extent(m, member);
        if (!strides_fit(m, held, size) || packed_offset(m, member, size, offset) != offset)
            return false;
        bool in_doubt = end < free_from && (packed_offset(m, member, size, end) < free_from ||
                                            packed_offset(m, member, size, free_from) < offset);
        if (!by_packoffset && (in_doubt || offset - end > MOST_PADDING))
            return false;
        end = offset + size;
        free_from = starts_row(m, member) ? row_start_from(end) : end;
    }
    return end > 0;
}

static bool struct_fits(rf_hlsl *s, rf_ref type)
{
    if (!rf_hlsl_is(s, type, RF_HLSL_FITS | RF_HLSL_UNFIT)) {
        bool fits = members_fit(s, type, false);
        rf_hlsl_fact_of(s, type)->flags |= fits ? RF_HLSL_FITS : RF_HLSL_UNFIT;
    }
    return rf_hlsl_is(s, type, RF_HLSL_FITS);
}

bool rf_hlsl_is_flat(rf_hlsl *s, rf_ref variable)
{
    rf_ref type = rf_hlsl_held(s, variable);
    return !rf_is_array(s->m, type) && !rf_hlsl_is(s, type, RF_HLSL_HAS_VARIABLES);
}

/* The members are about to go, so what they say of the memory moves to the variable. */
static void keep_qualifiers(rf_hlsl *s, rf_ref variable, rf_ref block)
{
    rf_module *m = s->m;
    rf_hlsl_fact_of(s, variable)->flags |=
        RF_HLSL_IS_RAW | (rf_is_never_written(m, variable, block) ? RF_HLSL_READ_ONLY : 0);
    for (uint32_t i = 0; m->volatile_memory && i < rf_part_count(m, block); i++)
        if (rf_find_decoration(m, rf_member(m, block, i), DecorationCoherent) ||
            rf_find_decoration(m, rf_member(m, block, i), DecorationVolatile))
            rf_decorate(m, variable, DecorationCoherent);
}

static rf_raw_form choose_buffer_form(rf_hlsl *s, rf_ref variable)
{
    uint32_t storage = rf_hlsl_storage(s, variable);
    if (storage != StorageClassUniform && storage != StorageClassStorageBuffer &&
        storage != StorageClassPushConstant && storage != StorageClassShaderRecordBufferKHR)
        return RF_TYPED_BUFFER;
    rf_ref block = rf_without_arrays(s->m, rf_hlsl_held(s, variable));
    if (rf_op(s->m, block) != OpTypeStruct)
        rf_refuse(s->m, variable, "a buffer must be a struct");
    if (storage == StorageClassStorageBuffer ||
        rf_find_decoration(s->m, block, DecorationBufferBlock)) {
        keep_qualifiers(s, variable, block);
        return RF_RAW_BYTES;
    }
    bool fits = rf_hlsl_is_flat(s, variable) ? members_fit(s, block, true) : struct_fits(s, block);
    return fits ? RF_TYPED_BUFFER : RF_RAW_ROWS;
}

void rf_hlsl_lay_out(rf_hlsl *s)
{
    rf_module *m = s->m;
    RF_ARRAY(rf_raw_buffer) raw = {0};
    RF_EACH(const rf_ref, variable, m->variables) {
        if (rf_op(m, *variable) != OpVariable)
            rf_refuse(m, *variable, "HLSL has no untyped pointers");
        rf_hlsl_fact *type = rf_hlsl_fact_of(s, rf_without_arrays(m, rf_hlsl_held(s, *variable)));
        type->flags |=
            type->flags & RF_HLSL_HAS_VARIABLE ? RF_HLSL_HAS_VARIABLES : RF_HLSL_HAS_VARIABLE;
    }
    RF_EACH(const rf_ref, variable, m->variables) {
        rf_raw_form form = choose_buffer_form(s, *variable);
        if (form != RF_TYPED_BUFFER)
            RF_PUSH(&m->context->scratch, raw, (rf_raw_buffer){*variable, form});
    }
    if (raw.count)
        rf_lower_raw_buffers(m, raw.at, raw.count, s->folds);
}

/* Structs. */

void rf_hlsl_pad_structs_in(rf_hlsl *s, rf_ref type)
{
    type = rf_without_arrays(s->m, type);
    if (rf_op(s->m, type) != OpTypeStruct || rf_hlsl_is(s, type, RF_HLSL_PADDED))
        return;
    rf_hlsl_fact_of(s, type)->flags |= RF_HLSL_PADDED;
    for (uint32_t i = 0; i < rf_part_count(s->m, type); i++)
        rf_hlsl_pad_structs_in(s, rf_part_type(s->m, type, i));
}

typedef struct padding {
    uint32_t from, to;
} padding;

static padding padding_before(rf_hlsl *s, rf_ref type, uint32_t i)
{
    rf_module *m = s->m;
    if (!rf_hlsl_is(s, type, RF_HLSL_PADDED))
        return (padding){0};
    rf_ref member = rf_member(m, type, i), before = i ? rf_member(m, type, i - 1) : RF_NONE;
    uint64_t offset = (uint64_t)rf_decoration_value(m, member, DecorationOffset), end = 0;
    if (before)
        end = (uint64_t)rf_decoration_value(m, before, DecorationOffset) +
              rf_member_extent(m, before);
    if (end == offset || packed_offset(m, member, rf_member_extent(m, member), end) == offset)
        return (padding){0};
    return (padding){(uint32_t)end, (uint32_t)offset};
}

/* The floats of the next padding member. Each is aligned to its size, as every rule wants. */
static uint32_t take_padding(padding *gap)
{
    uint32_t size = CBUFFER_ROW;
    while (gap->from % size || gap->from + size > gap->to)
        size /= 2;
    gap->from += size;
    return size / 4;
}

void rf_hlsl_put_member(rf_hlsl *s, rf_ref member, const char *name)
{
    rf_ref type = rf_type_of(s->m, member);
    rf_put_indent(&s->w);
    if (rf_op(s->m, rf_without_arrays(s->m, type)) == OpTypeMatrix &&
        rf_find_decoration(s->m, member, DecorationMatrixStride))
        rf_put(&s->w.out, rf_find_decoration(s->m, member, DecorationRowMajor) ? "column_major "
                                                                               : "row_major ");
    rf_put_declarator(&s->w, type, name);
}

void rf_hlsl_declare_struct(rf_writer *w, rf_ref type, const char *name)
{
    rf_hlsl *s = rf_hlsl_of(w);
    uint32_t count = rf_part_count(s->m, type);
    rf_put_line(w, "struct %s {", name);
    w->indent++;
    for (uint32_t i = 0; i < count; i++) {
        const char *member = rf_member_name(w, type, i);
        for (padding gap = padding_before(s, type, i); gap.from < gap.to;)
            rf_put_line(w, "%s %s;",
                        rf_text_of(w, rf_vector_type(s->m, RF_F32, take_padding(&gap))),
                        rf_claim_member(&w->names, (uint32_t)-type, "padding", NULL));
        rf_hlsl_put_member(s, rf_member(s->m, type, i), member);
        rf_put(&w->out, ";\n");
    }
    if (!count)
        rf_put_line(w, "int empty;");
    w->indent--;
    rf_put_line(w, "};");
}

const char *rf_hlsl_padding_values(rf_writer *w, rf_ref type, uint32_t i)
{
    rf_hlsl *s = rf_hlsl_of(w);
    uint32_t count = rf_part_count(s->m, type);
    if (i == count)
        return count ? NULL : "0";
    padding gap = padding_before(s, type, i);
    if (!gap.to)
        return NULL;
    rf_text text = rf_new_text(w);
    while (gap.from < gap.to)
        rf_print(&text, "%s(%s)0", text.count ? ", " : "",
                 rf_text_of(w, rf_vector_type(s->m, RF_F32, take_padding(&gap))));
    return rf_text_string(&text);
}
