/* Exports become stores to the stage's outputs. */
#include "gcn/lift/lift.h"

#include "base/bits.h"

enum {
    TARGET_DEPTH = 8,
    TARGET_NULL,
    TARGET_POSITION = 12,
    TARGET_PARAMETER = 32,
    CB_COLOR0_INFO = 0xA31C,
    CB_COLOR_REGISTERS = 15,
    DEPTH_EXPORT_BITS = 0x6103 /* Of DB_SHADER_CONTROL. */
};
enum { FORMAT_HALF = 4, FORMAT_UNORM, FORMAT_SNORM, FORMAT_UINT, FORMAT_SINT };

struct rf_gcn_outputs {
    rf_ref variables[RF_GCN_EXPORT_TARGETS];
    rf_refs builtins;
};

static rf_ref builtin_output(rf_gcn_lifter *l, uint32_t builtin, rf_ref type)
{
    RF_EACH(const rf_ref, variable, l->outputs->builtins)
        if (rf_decoration_value(l->m, *variable, DecorationBuiltIn) == builtin)
            return *variable;
    rf_ref variable = rf_add_variable(l->m, StorageClassOutput, type, RF_NONE, NULL);
    rf_decorate_with(l->m, variable, DecorationBuiltIn, builtin);
    RF_PUSH(l->p->arena, l->outputs->builtins, variable);
    return variable;
}

static rf_ref as_output(rf_gcn_lifter *l, rf_ref scalar, rf_ref value)
{
    value = rf_gcn_extracted(l, value);
    if (rf_width(l->m, scalar) == 32)
        return rf_bitcast(l->b, scalar, value);
    return RF_EMIT(l->b, OpFConvert, scalar, rf_bitcast(l->b, RF_F32, value));
}

static void store_builtin(rf_gcn_lifter *l, uint32_t builtin, rf_ref type, rf_ref value)
{
    rf_store(l->b, builtin_output(l, builtin, type), as_output(l, type, value));
}

static void store_builtin_element(rf_gcn_lifter *l, uint32_t builtin, rf_ref type, uint32_t count,
                                  uint32_t index, rf_ref value)
{
    rf_ref array = builtin_output(l, builtin, rf_array_type(l->m, type, count, 0));
    rf_store(l->b, rf_chain(l->b, array, RF_ARGS(rf_u32(l->m, index))), as_output(l, type, value));
}

/* One of the two values that v_cvt_pkrtz was given: the host rounds to the target's format. */
static rf_ref unpacked_half(rf_gcn_lifter *l, const rf_gcn_deferred *pack, uint32_t half)
{
    rf_ref value = pack->sources[half];
    if (!pack->step->inst.alu.abs && !pack->step->inst.alu.neg)
        return value;
    value = rf_bitcast(l->b, RF_F32, rf_gcn_extracted(l, value));
    value = pack->step->inst.alu.abs >> half & 1 ? rf_unary(l->b, OpGlslFAbs, value) : value;
    return pack->step->inst.alu.neg >> half & 1 ? rf_unary(l->b, OpFNegate, value) : value;
}

static rf_ref compressed_channel(rf_gcn_lifter *l, uint32_t format, uint32_t channel)
{
    uint32_t source = channel / 2, half = channel % 2;
    if (format == FORMAT_UINT || format == FORMAT_SINT)
        return RF_EMIT(l->b, format == FORMAT_UINT ? OpBitFieldUExtract : OpBitFieldSExtract,
                       RF_U32, rf_gcn_source_as(l, RF_U32, source, 0), rf_u32(l->m, 16 * half),
                       rf_u32(l->m, 16));
    uint32_t op = format == FORMAT_UNORM   ? OpGlslUnpackUnorm2x16
                  : format == FORMAT_SNORM ? OpGlslUnpackSnorm2x16
                                           : OpGlslUnpackHalf2x16;
    const rf_gcn_deferred *pack = rf_gcn_deferred_source(l, source, RF_GCN_V_CVT_PKRTZ_F16_F32);
    if (pack && op == OpGlslUnpackHalf2x16 && !l->m->exact_floats && !pack->step->inst.bits &&
        !pack->step->inst.alu.omod)
        return unpacked_half(l, pack, half);
    rf_ref pair =
        RF_EMIT(l->b, op, rf_vector_type(l->m, RF_F32, 2), rf_gcn_source_as(l, RF_U32, source, 0));
    return rf_extract(l->b, pair, half);
}

/* RF_NONE for the channels that are not enabled. Components are not yet extracted. */
static void read_export(rf_gcn_lifter *l, uint32_t format, rf_ref channels[4])
{
    const rf_gcn_inst *inst = &l->step->inst;
    for (uint32_t i = 0; i < 4; i++) {
        if (!(inst->exp.enable >> i & 1))
            channels[i] = RF_NONE;
        else
            channels[i] = inst->bits & RF_GCN_COMPR ? compressed_channel(l, format, i)
                                                    : rf_gcn_lazy_source(l, i);
    }
}

/* Channels that no export writes are 0, 0, 0, 1. */
static void store_channels(rf_gcn_lifter *l, rf_ref variable, rf_ref channels[4])
{
    const rf_gcn_inst *inst = &l->step->inst;
    rf_ref scalar = rf_scalar_of(l->m, rf_pointee(l->m, rf_type_of(l->m, variable)));
    bool is_whole = inst->exp.enable == l->p->exported[inst->exp.target];
    rf_ref vector = scalar == RF_F32 ? rf_gcn_swizzled_vector(l, channels, 4) : RF_NONE;
    if (vector) {
        rf_store(l->b, variable, vector);
        return;
    }
    for (uint32_t i = 0; i < 4; i++) {
        if (channels[i])
            channels[i] = as_output(l, scalar, channels[i]);
        else if (is_whole)
            channels[i] = rf_is_float(l->m, scalar) ? rf_float_constant(l->m, scalar, i == 3)
                                                    : rf_constant(l->m, scalar, i == 3);
        if (channels[i] && !is_whole)
            rf_store(l->b, rf_chain(l->b, variable, RF_ARGS(rf_u32(l->m, i))), channels[i]);
    }
    if (is_whole)
        rf_store(l->b, variable, rf_gcn_vector(l, channels, 4));
}

/* Whether the target is the second colour of mrt0, because a factor of its blending names that. */
static bool is_second_source(const rf_gcn_shader *shader, uint32_t target)
{
    enum { FIRST_DUAL_FACTOR = 15, DUAL_FACTORS = 4 };
    if (target != 1 || !rf_gcn_register_field(shader, RF_GCN_CB_BLEND0_CONTROL, 30, 1))
        return false;
    uint32_t factors = rf_gcn_register_field(shader, RF_GCN_CB_BLEND0_CONTROL, 29, 1) ? 4 : 2;
    for (uint32_t i = 0; i < factors; i++)
        if (rf_gcn_register_field(shader, RF_GCN_CB_BLEND0_CONTROL, 8 * i, 5) - FIRST_DUAL_FACTOR <
            DUAL_FACTORS)
            return true;
    return false;
}

static rf_ref located_output(rf_gcn_lifter *l, rf_ref scalar)
{
    uint32_t target = l->step->inst.exp.target;
    rf_ref *variable = &l->outputs->variables[target];
    if (!*variable) {
        *variable = rf_add_variable(l->m, StorageClassOutput, rf_vector_type(l->m, scalar, 4),
                                    RF_NONE, NULL);
        bool is_second = is_second_source(l->shader, target);
        rf_decorate_with(l->m, *variable, DecorationLocation,
                         is_second ? 0 : target % TARGET_PARAMETER);
        if (is_second)
            rf_decorate_with(l->m, *variable, DecorationIndex, 1);
    }
    return *variable;
}

static uint32_t colour_format(rf_gcn_lifter *l)
{
    return rf_gcn_register_field(l->shader, RF_GCN_SPI_SHADER_COL_FORMAT,
                                 4U * l->step->inst.exp.target, 4);
}

/* Only the render target tells whether 32 bits are an integer. */
static rf_ref colour_type(rf_gcn_lifter *l, uint32_t format)
{
    const rf_gcn_inst *inst = &l->step->inst;
    if (!(inst->bits & RF_GCN_COMPR)) {
        if (is_second_source(l->shader, inst->exp.target))
            return RF_F32;
        uint32_t info = CB_COLOR0_INFO + CB_COLOR_REGISTERS * (uint32_t)inst->exp.target;
        return rf_gcn_texel_type(rf_gcn_register_field(l->shader, info, 8, 3));
    }
    if (format == FORMAT_UINT || format == FORMAT_SINT)
        return format == FORMAT_UINT ? RF_U32 : RF_I32;
    if (format != FORMAT_HALF || !l->shader->options->half_outputs)
        return RF_F32;
    rf_require_capability(l->m, CapabilityFloat16);
    rf_require_capability(l->m, CapabilityStorageInputOutput16);
    return rf_float_type(l->m, 16);
}

static void export_depth(rf_gcn_lifter *l, const rf_ref channels[4])
{
    uint32_t control = l->shader->read_register(l->shader->user, RF_GCN_DB_SHADER_CONTROL,
                                                DEPTH_EXPORT_BITS),
             order = rf_gcn_field(control, 13, 2);
    if (channels[0] && control & 1) {
        rf_gcn_add_mode(l, ExecutionModeDepthReplacing, NULL, 0);
        if (order == 1 || order == 2)
            rf_gcn_add_mode(l, order == 1 ? ExecutionModeDepthLess : ExecutionModeDepthGreater,
                            NULL, 0);
        store_builtin(l, BuiltInFragDepth, RF_F32, channels[0]);
    }
    if (channels[1] && control >> 1 & 1) {
        rf_require_capability(l->m, CapabilityStencilExportEXT);
        rf_gcn_add_mode(l, ExecutionModeStencilRefReplacingEXT, NULL, 0);
        store_builtin(l, BuiltInFragStencilRefEXT, RF_I32, channels[1]);
    }
    if (channels[2] && control >> 8 & 1)
        store_builtin_element(l, BuiltInSampleMask, RF_I32, 1, 0, channels[2]);
}

/* Point size, edge flag, layer and viewport. */
static void export_misc(rf_gcn_lifter *l, uint32_t control, const rf_ref channels[4])
{
    const rf_gcn_shader *shader = l->shader;
    if (channels[0] && control >> 16 & 1) {
        if (shader->is_copy || shader->is_domain)
            rf_require_capability(l->m, shader->is_copy ? CapabilityGeometryPointSize
                                                        : CapabilityTessellationPointSize);
        store_builtin(l, BuiltInPointSize, RF_F32, channels[0]);
    }
    if (control >> 20 & 1 || (channels[1] && control >> 17 & 1))
        rf_gcn_refuse_step(l, "exports a vertex's edge flag or kill flag, which no host has");
    for (uint32_t i = 2; i < 4; i++) {
        if (!channels[i] || !(control >> (16 + i) & 1))
            continue;
        uint32_t in_geometry = i == 2 ? CapabilityGeometry : CapabilityMultiViewport;
        rf_require_capability(l->m, shader->is_copy ? in_geometry
                                                    : CapabilityShaderViewportIndexLayerEXT);
        store_builtin(l, i == 2 ? BuiltInLayer : BuiltInViewportIndex, RF_I32, channels[i]);
    }
}

static void export_distances(rf_gcn_lifter *l, uint32_t control, uint32_t first,
                             const rf_ref channels[4])
{
    for (uint32_t i = 0; i < 8; i++) {
        bool culls = i >= 4;
        uint32_t enabled = rf_gcn_field(control, culls ? 8 : 0, 8), distance = first + i % 4;
        if (!channels[i % 4] || !(enabled >> distance & 1))
            continue;
        rf_require_capability(l->m, culls ? CapabilityCullDistance : CapabilityClipDistance);
        store_builtin_element(l, culls ? BuiltInCullDistance : BuiltInClipDistance, RF_F32,
                              rf_count_ones(enabled),
                              rf_count_ones(enabled & rf_low_bits(distance)), channels[i % 4]);
    }
}

/* After the position come, without gaps, those of three vectors that are sent. */
static void export_position(rf_gcn_lifter *l, uint32_t index, rf_ref channels[4])
{
    if (!index) {
        store_channels(l, builtin_output(l, BuiltInPosition, rf_vector_type(l->m, RF_F32, 4)),
                       channels);
        return;
    }
    uint32_t control = rf_gcn_register_field(l->shader, RF_GCN_PA_CL_VS_OUT_CNTL, 0, 24);
    uint32_t sent = rf_gcn_field(control, 21, 3);
    while (--index)
        sent &= sent - 1;
    if (sent & 1)
        export_misc(l, control, channels);
    else if (sent)
        export_distances(l, control, sent & 2 ? 0 : 4, channels);
}

static void export_channels(rf_gcn_lifter *l, uint32_t format, rf_ref channels[4])
{
    uint32_t target = l->step->inst.exp.target;
    bool is_pixel = l->shader->stage == RF_GCN_PS, is_vertex = l->shader->stage == RF_GCN_VS;
    if (is_pixel && target < TARGET_DEPTH)
        store_channels(l, located_output(l, colour_type(l, format)), channels);
    else if (is_pixel && target == TARGET_DEPTH)
        export_depth(l, channels);
    else if (is_vertex && target - TARGET_POSITION < 4)
        export_position(l, target - TARGET_POSITION, channels);
    else if (is_vertex && target >= TARGET_PARAMETER)
        store_channels(l, located_output(l, RF_F32), channels);
    else
        rf_gcn_refuse_step(l, "exports to a target that the stage does not have");
}

void rf_gcn_lift_export(rf_gcn_lifter *l)
{
    const rf_gcn_inst *inst = &l->step->inst;
    if (inst->bits & RF_GCN_VM && l->shader->stage == RF_GCN_PS && l->exec != RF_TRUE) {
        rf_begin_if(l->b, rf_not(l->b, l->exec), 0);
        rf_emit(l->b, OpKill, RF_NONE, NULL, 0);
        rf_end(l->b);
        l->exec = RF_TRUE;
    }
    if (!inst->exp.enable || inst->exp.target == TARGET_NULL)
        return;
    if (!l->outputs)
        l->outputs = RF_NEW(l->p->arena, struct rf_gcn_outputs, 1);
    uint32_t format = inst->exp.target < TARGET_DEPTH ? colour_format(l) : FORMAT_HALF;
    rf_ref channels[4];
    read_export(l, inst->exp.target == TARGET_DEPTH ? FORMAT_UINT : format, channels);
    if (l->exec != RF_TRUE)
        rf_begin_if(l->b, l->exec, 0);
    export_channels(l, format, channels);
    if (l->exec != RF_TRUE)
        rf_end(l->b);
}
