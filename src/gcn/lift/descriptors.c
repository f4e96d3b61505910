/* What an instruction needs to know of its V# or T#. Every field read here is one on which the
 * translation depends, so none is read without need. */
#include "gcn/lift/bindings.h"

#include "base/bits.h"

enum {
    IMAGE_1D = 8,
    IMAGE_2D,
    IMAGE_3D,
    IMAGE_CUBE,
    IMAGE_1D_ARRAY,
    IMAGE_2D_ARRAY,
    IMAGE_2D_MS,
    IMAGE_2D_MS_ARRAY
};

static RF_RARE uint32_t first_bits_of_word(rf_gcn_program *p, uint32_t node, uint32_t word,
                                           uint32_t mask)
{
    uint32_t value = 0;
    if (node && word < rf_gcn_node_words(p->origins.nodes.at[node].kind) &&
        !rf_gcn_depend(&p->origins, node, word, mask, &value))
        p->origins.nodes.at[node].is_unreadable = true;
    return value;
}

uint32_t rf_gcn_descriptor_field(rf_gcn_program *p, uint32_t node, uint32_t word, uint32_t first,
                                 uint32_t count)
{
    rf_gcn_node *at = &p->origins.nodes.at[node];
    uint32_t mask = ((1U << count) - 1) << first;
    if (!at->depends[word])
        return first_bits_of_word(p, node, word, mask) >> first;
    at->depends[word] |= mask;
    return (at->values[word] & mask) >> first;
}

rf_gcn_buffer_shape rf_gcn_buffer_shape_of(rf_gcn_program *p, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t node = step->node;
    rf_gcn_buffer_shape shape = {.adds_lane = rf_gcn_descriptor_field(p, node, 3, 23, 1),
                                 .selectors = RF_GCN_PLAIN_SELECTORS};
    if (rf_gcn_descriptor_field(p, node, 1, 31, 1)) {
        shape.element_size = 2U << rf_gcn_descriptor_field(p, node, 3, 19, 2);
        shape.index_stride = 8U << rf_gcn_descriptor_field(p, node, 3, 21, 2);
    }
    if ((inst->bits & RF_GCN_IDXEN || shape.adds_lane) && !step->is_attribute)
        shape.stride = rf_gcn_descriptor_field(p, node, 1, 16, 14);
    if (inst->encoding == RF_GCN_MTBUF) {
        shape.format = rf_gcn_find_format(inst->format.data, inst->format.number);
    } else if (rf_gcn_is_formatted(inst)) {
        uint32_t fields = rf_gcn_descriptor_field(p, node, 3, 0, 19);
        shape.format = rf_gcn_find_format(fields >> 15, fields >> 12 & 7);
        shape.selectors = fields & 0xfff;
    }
    return shape;
}

bool rf_gcn_host_can_convert(rf_gcn_program *p, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t node = step->node;
    if (!(step->notes & RF_GCN_BY_INDEX) || !rf_gcn_is_formatted(inst) ||
        inst->bits & RF_GCN_TO_LDS || p->origins.nodes.at[node].letter != 'V')
        return false;
    const rf_gcn_origin *words = p->origins.nodes.at[node].words;
    uint32_t formats = rf_gcn_descriptor_field(p, node, 3, 12, 7);
    return words[1].kind == RF_GCN_WORD && words[3].kind == RF_GCN_WORD &&
           rf_gcn_find_format(formats >> 3, formats & 7).size &&
           (formats & 7) != RF_GCN_NUMBER_SNORM_NO_ZERO &&
           (inst->encoding == RF_GCN_MUBUF ||
            formats == (uint32_t)(inst->format.data << 3 | inst->format.number)) &&
           !rf_gcn_descriptor_field(p, node, 3, 23, 1) &&
           !rf_gcn_descriptor_field(p, node, 1, 31, 1);
}

bool rf_gcn_can_be_attribute(rf_gcn_program *p, const rf_gcn_step *step)
{
    return step->notes & RF_GCN_PER_VERTEX && step->inst.dst.words &&
           !p->shader->options->no_vertex_attributes && rf_gcn_host_can_convert(p, step);
}

rf_ref rf_gcn_texel_type(uint32_t number_format)
{
    enum { BIASED_INTEGER = 12 };
    if (number_format == RF_GCN_NUMBER_UINT)
        return RF_U32;
    return number_format == RF_GCN_NUMBER_SINT || number_format == BIASED_INTEGER ? RF_I32 : RF_F32;
}

static uint32_t count_address_words(const rf_gcn_inst *inst, rf_gcn_image_shape shape)
{
    uint32_t mode = rf_gcn_image_mode_of(inst);
    if (inst->op == RF_GCN_IMAGE_GET_RESINFO)
        return 1;
    uint32_t words = rf_count_ones(mode & RF_GCN_MODES_OF_ONE_WORD) + shape.has_layer +
                     shape.is_multisampled + shape.axes * (mode & RF_GCN_MODE_GRADIENTS ? 3U : 1U);
    return RF_MIN(words, RF_GCN_OPERAND_COUNT - (uint32_t)inst->src[RF_GCN_ADDRESS].code);
}

/* FMASK says which of a compressed pixel's colours each sample has. */
static bool loads_fragment_mask(rf_gcn_program *p, const rf_gcn_step *step)
{
    enum { FIRST_FMASK = 44, FMASK_FORMATS = 13 };
    return rf_gcn_row(&step->inst)->meaning == RF_GCN_DO_IMAGE_LOAD &&
           rf_gcn_descriptor_field(p, step->node, 1, 26, 4) == RF_GCN_NUMBER_UINT &&
           rf_gcn_descriptor_field(p, step->node, 1, 20, 6) - FIRST_FMASK < FMASK_FORMATS;
}

/* A cube that is not filtered is an array of its faces. */
rf_gcn_image_shape rf_gcn_image_shape_of(rf_gcn_program *p, const rf_gcn_step *step)
{
    const rf_gcn_inst *inst = &step->inst;
    uint32_t type = rf_gcn_descriptor_field(p, step->node, 3, 28, 4);
    bool is_filtered = inst->src[RF_GCN_SAMPLER].words;
    rf_gcn_image_shape shape = {.is_null = type < IMAGE_1D,
                                .is_cube = type == IMAGE_CUBE,
                                .is_fragment_mask = loads_fragment_mask(p, step),
                                .is_multisampled = type >= IMAGE_2D_MS,
                                .is_arrayed = type >= IMAGE_CUBE && type != IMAGE_2D_MS,
                                .is_depth = rf_gcn_image_mode_of(inst) & RF_GCN_MODE_COMPARE,
                                .has_layer = type == IMAGE_CUBE ||
                                             (inst->bits & RF_GCN_DA && type != IMAGE_3D),
                                .axes = type == IMAGE_3D                             ? 3
                                        : type == IMAGE_1D || type == IMAGE_1D_ARRAY ? 1
                                                                                     : 2};
    shape.dim = (uint8_t)(Dim1D + shape.axes - 1);
    if (shape.is_cube && (is_filtered || inst->op == RF_GCN_IMAGE_GET_RESINFO)) {
        uint32_t layers = rf_gcn_descriptor_field(p, step->node, 5, 0, 26);
        shape.dim = DimCube;
        shape.is_arrayed = layers >> 13 >= (layers & 0x1fff) + 6;
    }
    shape.address_words = (uint16_t)count_address_words(inst, shape);
    return shape;
}
