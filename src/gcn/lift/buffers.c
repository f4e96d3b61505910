/* Scalar loads, buffer accesses with their formats, vertex attributes, and scratch. */
#include "gcn/lift/stages.h"

#include "base/bits.h"

enum { SELECTS_ONE = 1, SELECTS_CHANNEL = 4 };

void rf_gcn_load_fields(rf_gcn_lifter *l, const rf_gcn_binding *binding, uint32_t first,
                        uint32_t wanted, rf_ref *words)
{
    rf_ref vector = RF_NONE;
    for (uint32_t member = UINT32_MAX; wanted; wanted &= wanted - 1) {
        uint32_t i = rf_lowest_one(wanted);
        rf_gcn_field_place field = binding->fields.at[first + i];
        if (field.member != member)
            vector = rf_load(
                l->b, rf_chain(l->b, binding->variable, RF_ARGS(rf_u32(l->m, field.member))));
        member = field.member;
        words[i] =
            field.component ? rf_gcn_lazy_component(l, vector, field.component - 1U) : vector;
    }
}

void rf_gcn_lift_scalar_load(rf_gcn_lifter *l)
{
    const rf_gcn_step *step = l->step;
    rf_gcn_binding *binding = rf_gcn_binding_of(l);
    rf_ref words[16] = {0};
    if (l->patch && rf_gcn_load_layout(l, words)) {
        rf_gcn_set_results(l, words);
        return;
    }
    if (!binding) {
        for (uint32_t i = 0; i < step->inst.dst.words; i++)
            words[i] = rf_u32(l->m, 0);
    } else if (binding->is_indexed) {
        rf_gcn_guard guard;
        rf_gcn_place place = rf_gcn_scalar_place(l, &guard);
        rf_gcn_load(l, &place, rf_gcn_row(&step->inst)->dst, step->numbers, words);
        rf_gcn_end_guard(l, &guard, words);
    } else {
        rf_gcn_load_fields(l, binding, step->value / 4, step->numbers, words);
    }
    rf_gcn_set_results(l, words);
}

rf_ref rf_gcn_select_channel(rf_gcn_lifter *l, rf_ref texel, uint32_t selector, bool is_integer)
{
    uint32_t channel = selector - SELECTS_CHANNEL;
    bool is_stored =
        selector >= SELECTS_CHANNEL && channel < rf_components(l->m, rf_type_of(l->m, texel));
    if (is_stored && !is_integer && l->step->inst.dst.words)
        return rf_gcn_lazy_component(l, texel, channel);
    if (is_stored)
        return rf_gcn_as_register(l, rf_gcn_component(l, texel, channel));
    bool is_one = selector == SELECTS_ONE || channel == 3;
    return is_integer ? rf_u32(l->m, is_one) : rf_f32(l->m, is_one);
}

rf_ref rf_gcn_channel_to_store(rf_gcn_lifter *l, rf_ref type, uint32_t selectors, uint32_t enabled,
                               uint32_t channel)
{
    for (uint32_t i = 0; i < 4; i++)
        if (enabled >> i & 1 && rf_gcn_field(selectors, 3 * i, 3) == SELECTS_CHANNEL + channel)
            return rf_gcn_source_as(l, type, RF_GCN_DATA, rf_count_ones(enabled & ((1U << i) - 1)));
    return rf_constant(l->m, type, 0);
}

static uint32_t element_type_of_format(rf_gcn_format format)
{
    static const uint8_t types[] = {RF_GCN_U16, RF_GCN_B32, RF_GCN_B64, RF_GCN_B96, RF_GCN_B128};
    return format.size == 1 ? RF_GCN_U8 : types[format.size / 4];
}

/* The channels that the host converts, as a vector. */
static rf_ref load_converted(rf_gcn_lifter *l, const rf_gcn_binding *binding)
{
    rf_ref value = rf_load(l->b, binding->variable), type = rf_vector_type(l->m, binding->texel, 4);
    if (binding->kind == RF_GCN_BIND_ATTRIBUTE)
        return value;
    rf_ref index = rf_gcn_source_as(l, RF_U32, RF_GCN_ADDRESS, 0);
    if (binding->kind == RF_GCN_BIND_UNIFORM_TEXELS)
        return RF_EMIT(l->b, OpImageFetch, type, value, index);
    rf_require_capability(l->m, CapabilityStorageImageReadWithoutFormat);
    return RF_EMIT(l->b, OpImageRead, type, value, index);
}

/* Here and in a store, there is no place where the host converts. */
static void load_formatted(rf_gcn_lifter *l, const rf_gcn_buffer_shape *shape,
                           const rf_gcn_place *place, rf_ref *results)
{
    const rf_gcn_binding *binding = rf_gcn_binding_of(l);
    rf_ref texel, words[4], channels[4];
    if (place) {
        rf_gcn_load(l, place, element_type_of_format(shape->format), 15, words);
        rf_gcn_unpack(l->b, shape->format, words, channels);
        for (int i = 0; i < 4; i++)
            channels[i] = rf_bitcast(l->b, shape->format.is_integer ? RF_U32 : RF_F32, channels[i]);
        texel = rf_gcn_vector(l, channels, 4);
    } else {
        texel = load_converted(l, binding);
    }
    for (uint32_t i = 0; i < rf_gcn_type_words(rf_gcn_row(&l->step->inst)->dst); i++)
        if (l->step->numbers >> i & 1 || !l->step->inst.dst.words)
            results[i] = rf_gcn_select_channel(l, texel, rf_gcn_field(shape->selectors, 3 * i, 3),
                                               shape->format.is_integer);
}

static void store_formatted(rf_gcn_lifter *l, const rf_gcn_buffer_shape *shape,
                            const rf_gcn_place *place)
{
    const rf_gcn_binding *binding = rf_gcn_binding_of(l);
    uint32_t enabled = (1U << l->step->inst.src[RF_GCN_DATA].words) - 1;
    rf_ref type = !place ? binding->texel : shape->format.is_integer ? RF_U32 : RF_F32;
    rf_ref channels[4], words[4];
    for (uint32_t i = 0; i < 4; i++)
        channels[i] = rf_gcn_channel_to_store(l, type, shape->selectors, enabled, i);
    if (place) {
        rf_gcn_pack(l->b, shape->format, channels, words);
        rf_gcn_store(l, place, element_type_of_format(shape->format), words);
        return;
    }
    rf_require_capability(l->m, CapabilityStorageImageWriteWithoutFormat);
    RF_EMIT(l->b, OpImageWrite, RF_NONE, rf_load(l->b, binding->variable),
            rf_gcn_source_as(l, RF_U32, RF_GCN_ADDRESS, 0), rf_gcn_vector(l, channels, 4));
}

static void access_by_descriptor(rf_gcn_lifter *l, const rf_gcn_buffer_shape *shape,
                                 rf_ref *results)
{
    const rf_gcn_inst *inst = &l->step->inst;
    bool has_place = rf_gcn_binding_of(l)->kind >= RF_GCN_BIND_BUFFER;
    rf_gcn_guard guard;
    rf_gcn_place place = has_place ? rf_gcn_buffer_place(l, &guard, shape) : (rf_gcn_place){0};
    if (rf_gcn_row(inst)->meaning == RF_GCN_DO_LOAD_FORMAT)
        load_formatted(l, shape, has_place ? &place : NULL, results);
    else if (rf_gcn_is_formatted(inst))
        store_formatted(l, shape, has_place ? &place : NULL);
    else
        rf_gcn_access(l, &place, results);
    if (has_place)
        rf_gcn_end_guard(l, &guard, results);
}

/* Data format 0 says that nothing is bound, which is no fault. */
static void access_buffer(rf_gcn_lifter *l, rf_ref *results)
{
    bool is_formatted = rf_gcn_is_formatted(&l->step->inst);
    rf_gcn_buffer_shape shape = {0};
    if (is_formatted || l->step->binding)
        shape = rf_gcn_buffer_shape_of(l->p, l->step);
    if (l->step->binding && (!is_formatted || shape.format.size)) {
        access_by_descriptor(l, &shape, results);
        return;
    }
    if (shape.format.widths[0] && !shape.format.size)
        rf_gcn_refuse_step(l, "uses a pair of data and number formats that the hardware lacks");
    for (int i = 0; i < 4; i++)
        results[i] = rf_u32(l->m, 0);
}

/* A load into LDS gives each lane a word, from M0 and the instruction's offset on. */
void rf_gcn_lift_buffer(rf_gcn_lifter *l, rf_ref *results)
{
    const rf_gcn_inst *inst = &l->step->inst;
    if (l->step->notes & RF_GCN_IN_SCRATCH) {
        rf_gcn_place place = rf_gcn_scratch_place(l);
        if (!(l->step->notes & RF_GCN_REFUSED))
            rf_gcn_access(l, &place, results);
    } else if (l->step->ring) {
        rf_ref start = rf_gcn_source_as(l, RF_U32, RF_GCN_SOFFSET, 0);
        rf_gcn_access_ring(l, rf_gcn_sum(l, start, rf_gcn_buffer_offset(l)), results);
    } else {
        access_buffer(l, results);
    }
    if (!(inst->bits & RF_GCN_TO_LDS) || !results[0])
        return;
    rf_ref start = rf_gcn_with(l, OpBitwiseAnd, rf_gcn_get_word(l, RF_GCN_M0), 0xffff);
    rf_ref address = rf_gcn_sum(l, start, rf_gcn_with(l, OpIMul, rf_gcn_lane(l), 4));
    rf_gcn_place place = rf_gcn_lds_place(l, rf_gcn_with(l, OpIAdd, address, inst->imm));
    rf_gcn_store(l, &place, RF_GCN_B32, results);
}
