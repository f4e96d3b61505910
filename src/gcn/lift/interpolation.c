/* A pixel shader's attributes. v_interp_p1 does nothing here, and v_interp_p2 reads an input whose
 * qualifiers come from the VGPR that its weight started in.
 *
 * That cannot serve a shader which computes with its weights, reads single vertices, or reads one
 * attribute both with and without perspective. Such a shader is translated a second time, with
 * barycentrics for weights, and does the arithmetic of the console. */
#include "gcn/lift/lift.h"

#include "base/bits.h"

/* The first seven are the bits of SPI_PS_INPUT_ADDR. */
enum { AT_SAMPLE, AT_CENTRE, AT_CENTROID, PULLED, LINEAR_AT_SAMPLE, AS_FLAT = 7 };
enum { PIXEL_LOCATIONS = 32, FIRST_VERTEX_VALUE = 2 };

/* Of SPI_PS_INPUT_CNTL. */
enum {
    IS_DEFAULT = 1 << 5,
    IS_FLAT = 1 << 10,
    IS_POINT_COORDINATE = 1 << 17,
    CONTROL_BITS = 0x2073f
};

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
    rf_ref type = rf_pointee(l->m, rf_type_of(l->m, variable));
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

static struct rf_gcn_pixel_inputs *pixel_inputs_of(rf_gcn_lifter *l)
{
    if (!l->pixel_inputs)
        l->pixel_inputs = RF_NEW(l->p->arena, struct rf_gcn_pixel_inputs, 1);
    return l->pixel_inputs;
}

static rf_ref read_pixel_input(rf_gcn_lifter *l, uint32_t location, uint32_t way)
{
    rf_ref *variable = &pixel_inputs_of(l)->variables[location];
    if (!*variable) {
        *variable = declare_pixel_input(l, location, way);
        l->pixel_inputs->ways[location] = (uint8_t)way;
    }
    uint32_t declared = l->pixel_inputs->ways[location];
    if (way == declared)
        return rf_load(l->b, *variable);
    l->p->needs_own_weights |= way / 4 != declared / 4 || way == AS_FLAT || declared == AS_FLAT;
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

rf_ref rf_gcn_weight(rf_gcn_lifter *l, uint32_t set, uint32_t i)
{
    if (!l->p->has_own_weights)
        return rf_undef(l->m, RF_F32);
    rf_require_capability(l->m, CapabilityFragmentBarycentricKHR);
    rf_ref variable = rf_gcn_builtin_variable(
        l, set >= LINEAR_AT_SAMPLE ? BuiltInBaryCoordNoPerspKHR : BuiltInBaryCoordKHR,
        rf_vector_type(l->m, RF_F32, 3));
    if (set != PULLED)
        return rf_extract(
            l->b, set % 4 == AT_CENTRE ? rf_load(l->b, variable) : read_elsewhere(l, variable, set),
            1 + i);
    rf_ref position = rf_gcn_builtin(l, BuiltInFragCoord, rf_vector_type(l->m, RF_F32, 4));
    rf_ref by_w = rf_extract(l->b, position, 3);
    return i == 2
               ? by_w
               : rf_binary_op(l->b, OpFMul, rf_extract(l->b, rf_load(l->b, variable), 1 + i), by_w);
}

/* The step may seem dead only because v_interp_p1 is left out. But a dead packing is of registers
 * that a compiler has left unwritten. */
void rf_gcn_note_use_of_weights(rf_gcn_lifter *l)
{
    l->p->needs_own_weights |=
        l->step->notes & RF_GCN_LIVE || l->step->inst.op != RF_GCN_V_CVT_PKRTZ_F16_F32;
}

static rf_ref value_at_vertex(rf_gcn_lifter *l, uint32_t location, uint32_t vertex)
{
    rf_module *m = l->m;
    rf_ref *variable = &pixel_inputs_of(l)->variables[location];
    if (!*variable) {
        rf_require_capability(m, CapabilityFragmentBarycentricKHR);
        *variable =
            rf_add_variable(m, StorageClassInput,
                            rf_array_type(m, rf_vector_type(m, RF_F32, 4), 3, 0), RF_NONE, NULL);
        rf_decorate_with(m, *variable, DecorationLocation, location);
        rf_decorate(m, *variable, DecorationPerVertexKHR);
    }
    rf_ref value = rf_load(l->b, rf_chain(l->b, *variable, RF_ARGS(rf_u32(m, vertex))));
    return rf_extract(l->b, value, l->step->inst.interp.channel);
}

/* P10 or P20, as v_interp_mov numbers them. */
static rf_ref vertex_difference(rf_gcn_lifter *l, uint32_t location, uint32_t which)
{
    return rf_binary_op(l->b, OpFSub, value_at_vertex(l, location, 1 + which),
                        value_at_vertex(l, location, 0));
}

static rf_ref interpolate_by_own_weights(rf_gcn_lifter *l, uint32_t location, bool is_flat)
{
    const rf_gcn_inst *inst = &l->step->inst;
    bool is_second = inst->op == RF_GCN_V_INTERP_P2_F32;
    if (inst->op == RF_GCN_V_INTERP_MOV_F32 && inst->imm < FIRST_VERTEX_VALUE)
        return vertex_difference(l, location, inst->imm);
    if (inst->op == RF_GCN_V_INTERP_MOV_F32 || is_flat)
        return value_at_vertex(l, location, 0);
    rf_ref start = is_second ? rf_gcn_source_as(l, RF_F32, 1, 0) : value_at_vertex(l, location, 0);
    return RF_EMIT(l->b, OpGlslFma, RF_F32, rf_gcn_source_as(l, RF_F32, 0, 0),
                   vertex_difference(l, location, is_second), start);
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
        l->shader->user, RF_GCN_SPI_PS_INPUT_CNTL_0 + inst->interp.attribute, CONTROL_BITS);
    bool is_slope = inst->op == RF_GCN_V_INTERP_MOV_F32 && way == PULLED;
    if (control & IS_POINT_COORDINATE && channel < 2) {
        if (way == PULLED)
            rf_gcn_refuse_step(l, "reads a point's coordinate elsewhere than at the pixel");
        return rf_extract(
            l->b, rf_gcn_builtin(l, BuiltInPointCoord, rf_vector_type(l->m, RF_F32, 2)), channel);
    }
    if (is_slope && control & (IS_DEFAULT | IS_FLAT))
        return rf_f32(l->m, 0);
    if (control & IS_DEFAULT)
        return rf_f32(l->m, (float)(control >> (channel == 3 ? 8 : 9) & 1));
    if (l->p->has_own_weights)
        return interpolate_by_own_weights(l, control & 31, control & IS_FLAT);
    way = control & IS_FLAT ? AS_FLAT : way;
    l->p->needs_own_weights |= way == PULLED;
    return rf_gcn_lazy_component(l, read_pixel_input(l, control & 31, way), channel);
}
