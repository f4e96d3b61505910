/* A pixel shader's attributes. v_interp_p1 does nothing here, and v_interp_p2 reads an input whose
 * qualifiers come from the VGPR that its weight started in. */
#include "gcn/lift/lift.h"

#include "base/bits.h"

/* The first seven are the bits of SPI_PS_INPUT_ADDR. */
enum { AT_SAMPLE, AT_CENTRE, AT_CENTROID, PULLED, LINEAR_AT_SAMPLE, AS_FLAT = 7 };
enum { PIXEL_LOCATIONS = 32, FIRST_VERTEX_VALUE = 2 };

struct rf_gcn_pixel_inputs {
    rf_ref variables[PIXEL_LOCATIONS];
    uint8_t ways[PIXEL_LOCATIONS];
};

static rf_ref declare_pixel_input(rf_gcn_lifter *l, uint32_t location, uint32_t way)
{
    rf_module *m = l->m;
    rf_ref variable =
        rf_add_variable(m, StorageClassInput, rf_vector_type(m, RF_F32, 4), RF_NONE, NULL);
    rf_decorate_with(m, variable, DecorationLocation, location);
    if (way >= LINEAR_AT_SAMPLE)
        rf_decorate(m, variable, way == AS_FLAT ? DecorationFlat : DecorationNoPerspective);
    if (way % 4 == AT_CENTROID)
        rf_decorate(m, variable, DecorationCentroid);
    if (way % 4 == AT_SAMPLE) {
        rf_require_capability(m, CapabilitySampleRateShading);
        rf_decorate(m, variable, DecorationSample);
    }
    return variable;
}

/* An input has the qualifiers of its first read. Other reads may differ only in their place. */
static rf_ref read_elsewhere(rf_gcn_lifter *l, rf_ref variable, uint32_t way)
{
    rf_ref type = rf_vector_type(l->m, RF_F32, 4);
    rf_require_capability(l->m, CapabilityInterpolationFunction);
    if (way % 4 == AT_CENTROID)
        return RF_EMIT(l->b, OpGlslInterpolateAtCentroid, type, variable);
    if (way % 4 == AT_CENTRE)
        return RF_EMIT(l->b, OpGlslInterpolateAtOffset, type, variable,
                       rf_null(l->m, rf_vector_type(l->m, RF_F32, 2)));
    rf_require_capability(l->m, CapabilitySampleRateShading);
    return RF_EMIT(l->b, OpGlslInterpolateAtSample, type, variable,
                   rf_gcn_builtin(l, BuiltInSampleId, RF_U32));
}

static rf_ref read_pixel_input(rf_gcn_lifter *l, uint32_t location, uint32_t way)
{
    if (!l->pixel_inputs)
        l->pixel_inputs = RF_NEW(l->p->arena, struct rf_gcn_pixel_inputs, 1);
    rf_ref *variable = &l->pixel_inputs->variables[location];
    if (!*variable) {
        *variable = declare_pixel_input(l, location, way);
        l->pixel_inputs->ways[location] = (uint8_t)way;
    }
    uint32_t declared = l->pixel_inputs->ways[location];
    if (way == declared)
        return rf_load(l->b, *variable);
    if (way / 4 != declared / 4 || way == AS_FLAT || declared == AS_FLAT)
        rf_gcn_refuse_step(
            l, "reads an attribute that is also read with another kind of interpolation");
    return read_elsewhere(l, *variable, way);
}

/* AS_FLAT, a bit of SPI_PS_INPUT_ADDR, or PULLED for anything else. */
static uint32_t way_of_step(const rf_gcn_step *step)
{
    if (step->inst.op == RF_GCN_V_INTERP_MOV_F32)
        return step->inst.imm == FIRST_VERTEX_VALUE ? AS_FLAT : PULLED;
    uint32_t weights = step->value / RF_GCN_IS_WEIGHT;
    bool is_plain = rf_count_ones(weights) == 1 && !(step->value & RF_GCN_COMPUTED);
    return is_plain ? rf_lowest_one(weights) : PULLED;
}

rf_ref rf_gcn_lift_interpolation(rf_gcn_lifter *l)
{
    const rf_gcn_inst *inst = &l->step->inst;
    uint32_t channel = inst->interp.channel, way = way_of_step(l->step);
    if (l->shader->stage != RF_GCN_PS || inst->interp.attribute >= PIXEL_LOCATIONS) {
        rf_gcn_refuse_step(l, "reads an attribute that the stage does not have");
        return RF_NONE;
    }
    uint32_t control = l->shader->read_register(
        l->shader->user, RF_GCN_SPI_PS_INPUT_CNTL_0 + inst->interp.attribute, 0x2073f);
    if (control >> 17 & 1 && channel < 2)
        return rf_extract(
            l->b, rf_gcn_builtin(l, BuiltInPointCoord, rf_vector_type(l->m, RF_F32, 2)), channel);
    if (control >> 5 & 1)
        return rf_f32(l->m, (float)(control >> (channel == 3 ? 8 : 9) & 1));
    if (control >> 10 & 1 && inst->op != RF_GCN_V_INTERP_MOV_F32)
        way = AS_FLAT;
    if (way == PULLED) {
        rf_gcn_refuse_step(l, "interpolates by weights of its own, or from single vertices");
        return RF_NONE;
    }
    return rf_gcn_lazy_component(l, read_pixel_input(l, control & 31, way), channel);
}
