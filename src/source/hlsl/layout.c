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

static bool starts_row(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) >= OpTypeMatrix;
}

/* Where HLSL puts a member of this size, after one that ends at `end`. */
static uint64_t packed_offset(const rf_module *m, rf_ref type, uint64_t size, uint64_t end)
{
    if (starts_row(m, type))
        return row_start_from(end);
    end += rf_width(m, type) == 64 ? end % 8 : 0;
    return end % CBUFFER_ROW + size > CBUFFER_ROW ? row_start_from(end) : end;
}

static bool struct_fits(rf_hlsl *s, rf_ref type);

static bool item_fits(rf_hlsl *s, const rf_decorated *member, rf_ref item)
{
    if (rf_op(s->m, item) == OpTypeStruct)
        return struct_fits(s, item);
    if (rf_op(s->m, item) == OpTypeMatrix)
        return rf_width(s->m, item) == 32 && member->matrix_stride == CBUFFER_ROW;
    return rf_is_scalar(s->m, rf_scalar_of(s->m, item)) && rf_width(s->m, item) >= 32;
}

/* Each element must end in the last row before the next. */
static bool strides_fit(rf_module *m, rf_ref type, uint64_t size)
{
    for (; rf_is_array(m, type); type = rf_part_type(m, type, 0)) {
        uint64_t length = rf_default_length(m, type);
        if (!length)
            return false;
        size -= (length - 1) * rf_stride(m, type);
        if (rf_stride(m, type) != row_start_from(size))
            return false;
    }
    return true;
}

static bool members_fit(rf_hlsl *s, rf_ref type, bool by_packoffset)
{
    rf_module *m = s->m;
    uint64_t end = 0, free_from = 0;
    for (uint32_t i = 0; i < rf_at(m, type)->count; i++) {
        const rf_inst *member = rf_at(m, rf_member(m, type, i));
        rf_ref held = member->type;
        rf_decorated is;
        rf_read_decorations(&is, member->decorations);
        uint64_t offset = is.offset;
        if (!rf_is_decorated(&is, DecorationOffset) || offset > LARGEST_CBUFFER ||
            offset < free_from || offset % 4 || !item_fits(s, &is, rf_without_arrays(m, held)))
            return false;
        uint64_t size = rf_member_extent(m, held, &is);
        if (!strides_fit(m, held, size) || packed_offset(m, held, size, offset) != offset)
            return false;
        if (!by_packoffset &&
            (offset - end > MOST_PADDING ||
             (end < free_from && (packed_offset(m, held, size, end) < free_from ||
                                  packed_offset(m, held, size, free_from) < offset))))
            return false;
        end = offset + size;
        free_from = starts_row(m, held) ? row_start_from(end) : end;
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
    rf_ref type = rf_held_by(s->m, variable);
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
    uint32_t storage = rf_storage_of(s->m, variable);
    if (storage != StorageClassUniform && storage != StorageClassStorageBuffer &&
        storage != StorageClassPushConstant && storage != StorageClassShaderRecordBufferKHR)
        return RF_TYPED_BUFFER;
    rf_ref block = rf_without_arrays(s->m, rf_held_by(s->m, variable));
    if (rf_op(s->m, block) != OpTypeStruct)
        rf_refuse(s->m, variable, "a buffer must be a struct");
    if (storage == StorageClassStorageBuffer ||
        rf_find_decoration(s->m, block, DecorationBufferBlock)) {
        keep_qualifiers(s, variable, block);
        s->has_raw_bytes = true;
        return RF_RAW_BYTES;
    }
    bool fits = rf_hlsl_is_flat(s, variable) ? members_fit(s, block, true) : struct_fits(s, block);
    return fits ? RF_TYPED_BUFFER : RF_RAW_ROWS;
}

void rf_hlsl_lay_out(rf_hlsl *s)
{
    rf_module *m = s->m;
    RF_ARRAY(rf_raw_buffer) raw = {0};
    RF_EACH(const rf_ref, variable, s->others) {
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

/* `end` is where the member before ends, and moves on. */
static padding padding_before(rf_module *m, rf_ref type, const rf_decorated *member, uint64_t *end)
{
    uint64_t start = *end, size = rf_member_extent(m, type, member);
    *end = member->offset + size;
    if (start == member->offset || packed_offset(m, type, size, start) == member->offset)
        return (padding){0};
    return (padding){(uint32_t)start, member->offset};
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

void rf_hlsl_put_member(rf_hlsl *s, rf_ref type, const rf_decorated *is, rf_word name)
{
    rf_ref item = rf_without_arrays(s->m, type);
    rf_word order =
        rf_op(s->m, item) != OpTypeMatrix || !rf_is_decorated(is, DecorationMatrixStride)
            ? RF_WORD("    ")
        : rf_is_decorated(is, DecorationRowMajor) ? RF_WORD("    column_major ")
                                                  : RF_WORD("    row_major ");
    RF_PUT(&s->w.out, order, rf_word_of(&s->w, item), " ", name);
    if (item != type)
        rf_put_dimensions(&s->w, type);
}

void rf_hlsl_declare_struct(rf_writer *w, rf_ref type, const char *name)
{
    rf_hlsl *s = rf_hlsl_of(w);
    uint32_t count = rf_at(s->m, type)->count;
    bool is_padded = rf_hlsl_is(s, type, RF_HLSL_PADDED);
    uint64_t end = 0;
    RF_PUT(&w->out, "struct ", name, " {\n");
    for (uint32_t i = 0; i < count; i++) {
        rf_word member = rf_member_word(w, type, i);
        rf_ref held = rf_part_type(s->m, type, i);
        rf_decorated is;
        rf_read_decorations(&is, rf_at(s->m, rf_member(s->m, type, i))->decorations);
        for (padding gap = is_padded ? padding_before(s->m, held, &is, &end) : (padding){0};
             gap.from < gap.to;) {
            const char *filler = rf_text_of(w, rf_vector_type(s->m, RF_F32, take_padding(&gap)));
            rf_print(&w->out, "    %s %s;\n", filler,
                     rf_claim_member(&w->names, (uint32_t)-type, "padding", NULL));
        }
        rf_hlsl_put_member(s, held, &is, member);
        rf_put(&w->out, ";\n");
    }
    rf_put(&w->out, count ? "};\n" : "    int empty;\n};\n");
}

const char *rf_hlsl_padding_values(rf_writer *w, rf_ref type, uint32_t i)
{
    rf_hlsl *s = rf_hlsl_of(w);
    uint32_t count = rf_part_count(s->m, type);
    if (i == count || !rf_hlsl_is(s, type, RF_HLSL_PADDED))
        return count ? NULL : "0";
    padding gap = {0};
    uint64_t end = 0;
    for (uint32_t j = i ? i - 1 : 0; j <= i; j++) {
        rf_decorated is;
        rf_read_decorations(&is, rf_at(s->m, rf_member(s->m, type, j))->decorations);
        gap = padding_before(s->m, rf_part_type(s->m, type, j), &is, &end);
    }
    if (!gap.to)
        return NULL;
    rf_text text = rf_new_text(w);
    while (gap.from < gap.to)
        rf_print(&text, "%s(%s)0", text.count ? ", " : "",
                 rf_text_of(w, rf_vector_type(s->m, RF_F32, take_padding(&gap))));
    return rf_text_string(&text);
}
