/* Each channel is a field of one word, and the first channel has the lowest bits. */
#include "gcn/lift/formats.h"

#include "gcn/lift/alu/shorthand.h"

static bool has_signed_fields(rf_gcn_format format)
{
    return format.number == RF_GCN_NUMBER_SNORM || format.number == RF_GCN_NUMBER_SSCALED ||
           format.number == RF_GCN_NUMBER_SINT || format.number == RF_GCN_NUMBER_SNORM_NO_ZERO;
}

static bool is_scaled_format(rf_gcn_format format)
{
    return format.number == RF_GCN_NUMBER_USCALED || format.number == RF_GCN_NUMBER_SSCALED;
}

rf_gcn_format rf_gcn_find_format(uint32_t data_format, uint32_t number_format)
{
    static const uint8_t widths[][4] = {
        {0},
        {8},
        {16},
        {8, 8},
        {32},
        {16, 16},
        {11, 11, 10},
        {10, 11, 11},
        {2, 10, 10, 10},
        {10, 10, 10, 2},
        {8, 8, 8, 8},
        {32, 32},
        {16, 16, 16, 16},
        {32, 32, 32},
        {32, 32, 32, 32},
    };
    rf_gcn_format format = {(uint8_t)number_format};
    if (data_format >= RF_COUNT(widths) || number_format > RF_GCN_NUMBER_FLOAT)
        return format;
    format.is_integer = number_format == RF_GCN_NUMBER_UINT || number_format == RF_GCN_NUMBER_SINT;
    memcpy(format.widths, widths[data_format], sizeof format.widths);
    const uint8_t *of = format.widths;
    format.channels = (uint8_t)((of[0] > 0) + (of[1] > 0) + (of[2] > 0) + (of[3] > 0));
    /* The first or the last of four is the narrowest. */
    bool exists = number_format == RF_GCN_NUMBER_FLOAT ? of[0] >= 10 && (!of[3] || of[3] >= 10)
                                                       : of[0] < 32 || format.is_integer;
    format.size = (uint8_t)(exists ? (of[0] + of[1] + of[2] + of[3]) / 8 : 0);
    return format;
}

/* Floats of 10 and 11 bits are halves without the sign and the lowest bits. */
static uint32_t bits_short_of_half(uint32_t width)
{
    return 15 - width;
}

static rf_ref channel_from_field(rf_builder *b, rf_gcn_format format, rf_ref field, uint32_t width)
{
    bool is_signed = has_signed_fields(format);
    if (format.is_integer)
        return field;
    if (format.number == RF_GCN_NUMBER_FLOAT)
        return rf_gcn_from_half(
            b, rf_op_bits(b, OpShiftLeftLogical, field, bits_short_of_half(width)));
    rf_ref x = RF_EMIT(b, is_signed ? OpConvertSToF : OpConvertUToF, RF_F32, field);
    if (is_scaled_format(format))
        return x;
    if (format.number == RF_GCN_NUMBER_SNORM_NO_ZERO)
        return rf_op_float(b, OpFDiv, rf_op_float(b, OpFAdd, x, 0.5),
                           (double)rf_low_bits(width) / 2);
    x = rf_op_float(b, OpFDiv, x, (double)rf_low_bits(width - is_signed));
    return is_signed ? rf_op_float(b, OpGlslFMax, x, -1) : x;
}

/* The instruction that converts all the fields of a word at once, or zero. */
static uint32_t unpacking_op(rf_gcn_format format)
{
    static const uint16_t ops[RF_GCN_NUMBER_FLOAT + 1][2] = {
        [RF_GCN_NUMBER_UNORM] = {OpGlslUnpackUnorm4x8, OpGlslUnpackUnorm2x16},
        [RF_GCN_NUMBER_SNORM] = {OpGlslUnpackSnorm4x8, OpGlslUnpackSnorm2x16},
        [RF_GCN_NUMBER_FLOAT] = {0, OpGlslUnpackHalf2x16},
    };
    uint32_t width = format.widths[0];
    return width == 8 || width == 16 ? ops[format.number][width == 16] : 0;
}

static rf_ref unpack_channel(rf_builder *b, rf_gcn_format format, rf_ref word, uint32_t first,
                             uint32_t width)
{
    if (width == 32)
        return rf_bitcast(b, format.is_integer ? RF_U32 : RF_F32, word);
    word = rf_bitcast(b, RF_U32, word);
    uint32_t op = unpacking_op(format);
    if (op)
        return rf_extract(b, RF_EMIT(b, op, rf_vector_type(b->m, RF_F32, 32 / width), word),
                          first / width);
    rf_ref field = rf_gcn_extract_field(b, word, first, width, has_signed_fields(format));
    return channel_from_field(b, format, field, width);
}

void rf_gcn_unpack(rf_builder *b, rf_gcn_format format, const rf_ref *words, rf_ref channels[4])
{
    for (uint32_t i = 0, first = 0; i < 4; first += format.widths[i++]) {
        if (i < format.channels)
            channels[i] =
                unpack_channel(b, format, words[first / 32], first % 32, format.widths[i]);
        else
            channels[i] = format.is_integer ? rf_u32(b->m, i == 3) : rf_f32(b->m, i == 3 ? 1 : 0);
    }
}

static rf_ref small_float_field(rf_builder *b, rf_ref x, uint32_t width)
{
    if (width == 16)
        return rf_gcn_to_nearest_half(b, x);
    x = rf_float_if(b, rf_compare_float(b, OpFOrdLessThan, x, 0), 0, x);
    rf_ref half = rf_gcn_to_halves_toward_zero(b, x, rf_f32(b->m, 0));
    return rf_op_bits(b, OpShiftRightLogical, half, bits_short_of_half(width));
}

/* The bits above the field are left for the caller to drop. */
static rf_ref field_from_channel(rf_builder *b, rf_gcn_format format, rf_ref x, uint32_t width)
{
    bool is_signed = has_signed_fields(format);
    double most = (double)rf_low_bits(width - is_signed);
    if (format.is_integer)
        return rf_gcn_clamp_integer(b, rf_bitcast(b, RF_U32, x), width, is_signed);
    x = rf_bitcast(b, RF_F32, x);
    if (format.number == RF_GCN_NUMBER_FLOAT)
        return small_float_field(b, x, width);
    if (is_scaled_format(format)) {
        x = rf_gcn_clamp_number(b, x, is_signed ? -most - 1 : 0, most);
    } else {
        double shift = format.number == RF_GCN_NUMBER_SNORM_NO_ZERO ? 0.5 : 0;
        x = rf_op_float(b, OpFMul, rf_gcn_clamp_number(b, x, is_signed ? -1 : 0, 1), most + shift);
        x = rf_unary(b, OpGlslRoundEven, shift != 0 ? rf_op_float(b, OpFSub, x, shift) : x);
    }
    return RF_EMIT(b, is_signed ? OpConvertFToS : OpConvertFToU, RF_U32, x);
}

void rf_gcn_pack(rf_builder *b, rf_gcn_format format, const rf_ref *channels, rf_ref words[4])
{
    for (uint32_t i = 0, first = 0; i < format.channels; first += format.widths[i++]) {
        uint32_t width = format.widths[i];
        rf_ref *word = &words[first / 32];
        if (width == 32) {
            *word = channels[i];
            continue;
        }
        rf_ref field = field_from_channel(b, format, channels[i], width);
        *word = first % 32 ? RF_EMIT(b, OpBitFieldInsert, RF_U32, *word, field,
                                     rf_u32(b->m, first % 32), rf_u32(b->m, width))
                           : rf_gcn_extract_field(b, field, 0, width, false);
    }
}
