/* What the registers hold when a shader starts. */
#include "gcn/lift/lift.h"

#include "base/bits.h"

typedef enum rf_gcn_input {
    INPUT_ZERO,
    INPUT_GROUP_X, /* Y and Z follow. */
    INPUT_GROUP_SIZE = INPUT_GROUP_X + 3,
    INPUT_THREAD_X,
    INPUT_VERTEX = INPUT_THREAD_X + 3,
    INPUT_INSTANCE_BY_RATE_0, /* Rate 1 follows. */
    INPUT_INSTANCE = INPUT_INSTANCE_BY_RATE_0 + 2,
    INPUT_PRIMITIVE,
    INPUT_INVOCATION,
    INPUT_CONTROL_POINT,
    INPUT_DOMAIN_U,                         /* V follows. */
    INPUT_RING_VERTEX = INPUT_DOMAIN_U + 2, /* Six of them. */
    INPUT_WEIGHT = INPUT_RING_VERTEX + 6,   /* Three for each set. */
    INPUT_POSITION_X = INPUT_WEIGHT + 3 * 7,
    INPUT_POSITION_W = INPUT_POSITION_X + 3,
    INPUT_FRONT_FACE,
    INPUT_ANCILLARY,
    INPUT_COVERAGE,
    INPUT_PIXEL
} rf_gcn_input;

enum { MOST_THREADS = 1024, PIXEL_WEIGHT_SETS = 7 };

typedef struct start_layout {
    rf_gcn_program *p;
    uint32_t sgprs, vgprs;
} start_layout;

static bool rsrc2_bit(const start_layout *layout, uint32_t bit)
{
    return layout->p->shader->rsrc2 >> bit & 1;
}

static void add_sgpr_if(start_layout *layout, bool present, uint32_t input)
{
    if (present)
        RF_PUSH(layout->p->arena, layout->p->starts,
                (rf_gcn_start){(uint16_t)layout->sgprs++, (uint16_t)input});
}

static void add_vgpr(start_layout *layout, uint32_t input, uint32_t facts)
{
    RF_PUSH(layout->p->arena, layout->p->starts,
            (rf_gcn_start){(uint16_t)(RF_GCN_VGPR0 + layout->vgprs++), (uint16_t)input, facts});
}

static void lay_out_compute(start_layout *layout)
{
    rf_gcn_program *p = layout->p;
    uint64_t threads = 1;
    for (uint32_t i = 0; i < 3; i++) {
        threads *= p->threads[i] =
            rf_gcn_register_field(p->shader, RF_GCN_CS_NUM_THREAD_X + i, 0, 16);
        add_sgpr_if(layout, rsrc2_bit(layout, 7 + i), INPUT_GROUP_X + i);
        if (i <= rf_gcn_field(p->shader->rsrc2, 11, 2))
            add_vgpr(layout, INPUT_THREAD_X + i, RF_GCN_COMPUTED | RF_GCN_MADE_INTEGER);
    }
    add_sgpr_if(layout, rsrc2_bit(layout, 10), INPUT_GROUP_SIZE);
    if (!threads || threads > MOST_THREADS)
        rf_fail(p->context, RF_INVALID, p->shader->code_offset,
                "the workgroup is %u by %u by %u threads, and must have 1 to %d", p->threads[0],
                p->threads[1], p->threads[2], MOST_THREADS);
    p->waves = (uint32_t)(threads + RF_GCN_LANES - 1) / RF_GCN_LANES;
}

/* Each invocation has its part of a ring to itself, at offset zero. */
static void add_ring_if(start_layout *layout, bool present, rf_gcn_ring ring)
{
    add_sgpr_if(layout, present, INPUT_ZERO);
    if (present)
        RF_LAST(layout->p->starts).ring = (uint16_t)ring;
}

static void add_vgprs(start_layout *layout, const uint8_t *inputs, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t type =
            (uint32_t)inputs[i] - INPUT_DOMAIN_U < 2 ? RF_GCN_MADE_FLOAT : RF_GCN_MADE_INTEGER;
        add_vgpr(layout, inputs[i],
                 type | (inputs[i] == INPUT_VERTEX ? RF_GCN_IS_VERTEX_INDEX : RF_GCN_COMPUTED));
    }
}

/* Stream-out must be off, and its registers then read as zero. */
static void lay_out_vertex_sgprs(start_layout *layout)
{
    bool is_off_chip = rsrc2_bit(layout, 7);
    if (layout->p->shader->stage == RF_GCN_ES) {
        add_ring_if(layout, is_off_chip, RF_GCN_OFF_CHIP_RING);
        add_sgpr_if(layout, is_off_chip, INPUT_ZERO);
        add_ring_if(layout, true, RF_GCN_VERTEX_RING);
    } else if (layout->p->shader->stage == RF_GCN_VS) {
        static const uint8_t enabling_bits[] = {12, 8, 9, 10, 11};
        if (rsrc2_bit(layout, 12) &&
            rf_gcn_register_field(layout->p->shader, RF_GCN_VGT_STRMOUT_CONFIG, 0, 4))
            rf_fail(layout->p->context, RF_UNSUPPORTED, layout->p->shader->code_offset,
                    "VGT_STRMOUT_CONFIG turns on stream-out, which is not translated");
        add_sgpr_if(layout, rsrc2_bit(layout, 12) || is_off_chip, INPUT_ZERO);
        for (size_t i = 0; i < RF_COUNT(enabling_bits); i++)
            add_sgpr_if(layout, rsrc2_bit(layout, enabling_bits[i]), INPUT_ZERO);
        add_ring_if(layout, is_off_chip, RF_GCN_OFF_CHIP_RING);
        add_sgpr_if(layout, rsrc2_bit(layout, 24), INPUT_ZERO);
    }
}

/* A vertex or a patch is always the first of its group. */
static void lay_out_vertex(start_layout *layout)
{
    static const uint8_t inputs[][4] = {
        {INPUT_VERTEX, INPUT_INSTANCE_BY_RATE_0, INPUT_INSTANCE_BY_RATE_0 + 1, INPUT_INSTANCE},
        {INPUT_VERTEX, INPUT_ZERO, INPUT_INSTANCE_BY_RATE_0, INPUT_INSTANCE},
        {INPUT_DOMAIN_U, INPUT_DOMAIN_U + 1, INPUT_ZERO, INPUT_PRIMITIVE},
        {INPUT_ZERO}};
    const rf_gcn_shader *shader = layout->p->shader;
    uint32_t row = shader->is_copy ? 3 : shader->is_domain ? 2 : shader->stage == RF_GCN_LS;
    lay_out_vertex_sgprs(layout);
    add_vgprs(layout, inputs[row], 1 + rf_gcn_field(shader->rsrc1, 24, 2));
}

static void lay_out_geometry(start_layout *layout)
{
    static const uint8_t inputs[] = {
        INPUT_RING_VERTEX,     INPUT_RING_VERTEX + 1, INPUT_PRIMITIVE,       INPUT_RING_VERTEX + 2,
        INPUT_RING_VERTEX + 3, INPUT_RING_VERTEX + 4, INPUT_RING_VERTEX + 5, INPUT_INVOCATION};
    add_ring_if(layout, true, RF_GCN_VERTEX_RING);
    add_sgpr_if(layout, true, INPUT_ZERO); /* The wave, which only messages need. */
    add_vgprs(layout, inputs, RF_COUNT(inputs));
}

static void lay_out_hull(start_layout *layout)
{
    add_ring_if(layout, rsrc2_bit(layout, 7), RF_GCN_OFF_CHIP_RING);
    add_ring_if(layout, true, RF_GCN_FACTOR_RING);
    add_sgpr_if(layout, rsrc2_bit(layout, 8), INPUT_GROUP_SIZE);
    add_vgprs(layout, (const uint8_t[]){INPUT_PRIMITIVE, INPUT_CONTROL_POINT}, 2);
}

static void lay_out_pixel(start_layout *layout)
{
    uint32_t present = rf_gcn_register_field(layout->p->shader, RF_GCN_SPI_PS_INPUT_ADDR, 0, 16);
    add_sgpr_if(layout, true, INPUT_ZERO); /* The primitive, which only v_interp needs. */
    add_sgpr_if(layout, rsrc2_bit(layout, 7), INPUT_ZERO);
    for (uint32_t bit = 0; bit < 16; bit++) {
        if (!(present >> bit & 1))
            continue;
        for (uint32_t i = 0; bit < PIXEL_WEIGHT_SETS && i < (bit == 3 ? 3U : 2U); i++)
            add_vgpr(layout, INPUT_WEIGHT + 3 * bit + i, (uint32_t)RF_GCN_IS_WEIGHT << bit);
        if (bit >= PIXEL_WEIGHT_SETS)
            add_vgpr(layout, bit == 7 ? INPUT_ZERO : INPUT_POSITION_X + bit - 8,
                     RF_GCN_COMPUTED | (bit > 12 ? RF_GCN_MADE_INTEGER : 0));
    }
}

void rf_gcn_describe_start(rf_gcn_program *p)
{
    const rf_gcn_shader *shader = p->shader;
    p->user_words = RF_MIN(rf_gcn_field(shader->rsrc2, 1, 5), RF_GCN_USER_DATA_WORDS);
    p->waves = 1;
    start_layout layout = {p, p->user_words};
    if (shader->stage == RF_GCN_CS)
        lay_out_compute(&layout);
    else if (shader->stage == RF_GCN_PS)
        lay_out_pixel(&layout);
    else if (shader->stage == RF_GCN_GS)
        lay_out_geometry(&layout);
    else if (shader->stage == RF_GCN_HS)
        lay_out_hull(&layout);
    else
        lay_out_vertex(&layout);
    p->has_scratch = rsrc2_bit(&layout, 0);
    p->scratch_register = layout.sgprs;
    add_sgpr_if(&layout, p->has_scratch, INPUT_ZERO);
}

uint32_t rf_gcn_execution_model(const rf_gcn_shader *shader)
{
    static const uint8_t models[RF_GCN_STAGE_COUNT] = {ExecutionModelFragment,
                                                       ExecutionModelVertex,
                                                       ExecutionModelGeometry,
                                                       ExecutionModelVertex,
                                                       ExecutionModelTessellationControl,
                                                       ExecutionModelVertex,
                                                       ExecutionModelGLCompute};
    return shader->is_domain ? ExecutionModelTessellationEvaluation : models[shader->stage];
}

rf_ref rf_gcn_builtin_variable(rf_gcn_lifter *l, uint32_t builtin, rf_ref type)
{
    RF_EACH(const rf_ref, variable, l->builtins)
        if (rf_decoration_value(l->m, *variable, DecorationBuiltIn) == builtin)
            return *variable;
    rf_ref variable = rf_add_variable(l->m, StorageClassInput, type, RF_NONE, NULL);
    rf_decorate_with(l->m, variable, DecorationBuiltIn, builtin);
    if (l->shader->stage == RF_GCN_PS && rf_is_int(l->m, type))
        rf_decorate(l->m, variable, DecorationFlat);
    RF_PUSH(l->p->arena, l->builtins, variable);
    return variable;
}

rf_ref rf_gcn_builtin(rf_gcn_lifter *l, uint32_t builtin, rf_ref type)
{
    return rf_load(l->b, rf_gcn_builtin_variable(l, builtin, type));
}

static rf_ref builtin_component(rf_gcn_lifter *l, uint32_t builtin, rf_ref scalar, uint32_t count,
                                uint32_t i)
{
    return rf_extract(l->b, rf_gcn_builtin(l, builtin, rf_vector_type(l->m, scalar, count)), i);
}

static rf_ref thread_number(rf_gcn_lifter *l)
{
    return rf_gcn_sum(l, rf_gcn_with(l, OpIMul, rf_gcn_wave_number(l), RF_GCN_LANES),
                      rf_gcn_lane(l));
}

static rf_ref thread_coordinate(rf_gcn_lifter *l, uint32_t axis)
{
    const uint32_t *threads = l->p->threads;
    if (threads[axis] == 1)
        return rf_u32(l->m, 0);
    if (!l->p->exact)
        return builtin_component(l, BuiltInLocalInvocationId, RF_U32, 3, axis);
    uint32_t inner = (axis > 0 ? threads[0] : 1) * (axis > 1 ? threads[1] : 1);
    return rf_gcn_with(l, OpUMod, rf_gcn_with(l, OpUDiv, thread_number(l), inner), threads[axis]);
}

/* The number of waves, the wave's own number, and in the top bit whether it is the first. */
static rf_ref group_size_word(rf_gcn_lifter *l)
{
    rf_ref wave = rf_gcn_wave_number(l);
    return rf_select(
        l->b, rf_gcn_test(l, OpIEqual, wave, 0), rf_u32(l->m, 1U << 31 | l->p->waves),
        rf_gcn_with(l, OpBitwiseOr, rf_gcn_with(l, OpShiftLeftLogical, wave, 6), l->p->waves));
}

/* The console's index starts from 0 at each draw, so the host draws with no first instance. */
static rf_ref instance_number(rf_gcn_lifter *l, uint32_t input)
{
    rf_ref instance = rf_gcn_builtin(l, BuiltInInstanceIndex, RF_U32);
    if (input == INPUT_INSTANCE)
        return instance;
    uint32_t number = RF_GCN_VGT_INSTANCE_STEP_RATE_0 + input - INPUT_INSTANCE_BY_RATE_0;
    uint32_t rate = rf_gcn_register_field(l->shader, number, 0, 32);
    return rate > 1 ? rf_gcn_with(l, OpUDiv, instance, rate) : instance;
}

static rf_ref pixel_position(rf_gcn_lifter *l, uint32_t axis)
{
    enum { PA_SC_AA_CONFIG = 0xA2F8, AT_CENTROID = 1 };
    const rf_gcn_shader *shader = l->shader;
    rf_ref value = builtin_component(l, BuiltInFragCoord, RF_F32, 4, axis);
    if (axis >= 2)
        return axis == 3 ? rf_binary_op(l->b, OpFDiv, rf_f32(l->m, 1), value) : value;
    uint32_t place = rf_gcn_register_field(shader, RF_GCN_SPI_BARYC_CNTL, 16, 2);
    if (!place || !rf_gcn_register_field(shader, PA_SC_AA_CONFIG, 0, 3)) {
        bool at_corner = rf_gcn_register_field(shader, RF_GCN_SPI_BARYC_CNTL, 20, 1);
        return at_corner ? rf_unary(l->b, OpGlslFloor, value) : value;
    }
    if (place == AT_CENTROID)
        rf_fail(
            shader->context, RF_UNSUPPORTED, shader->code_offset,
            "SPI_BARYC_CNTL asks for the pixel's position at its centroid, which no host gives");
    rf_require_capability(l->m, CapabilitySampleRateShading);
    return rf_binary_op(l->b, OpFAdd, rf_unary(l->b, OpGlslFloor, value),
                        builtin_component(l, BuiltInSamplePosition, RF_F32, 2, axis));
}

static rf_ref pixel_word(rf_gcn_lifter *l)
{
    rf_ref x = RF_EMIT(l->b, OpConvertFToU, RF_U32, pixel_position(l, 0));
    rf_ref y = RF_EMIT(l->b, OpConvertFToU, RF_U32, pixel_position(l, 1));
    return rf_binary_op(l->b, OpBitwiseOr, x, rf_gcn_with(l, OpShiftLeftLogical, y, 16));
}

static rf_ref front_face_word(rf_gcn_lifter *l)
{
    rf_ref front = rf_gcn_builtin(l, BuiltInFrontFacing, RF_BOOL);
    if (rf_gcn_register_field(l->shader, RF_GCN_SPI_BARYC_CNTL, 24, 1))
        return rf_select(l->b, front, rf_u32(l->m, 1), rf_u32(l->m, 0));
    return rf_select(l->b, front, rf_f32(l->m, 1), rf_f32(l->m, -1));
}

/* The sample and the layer. */
static rf_ref ancillary_word(rf_gcn_lifter *l)
{
    rf_require_capability(l->m, CapabilitySampleRateShading);
    rf_require_capability(l->m, CapabilityGeometry);
    return rf_binary_op(
        l->b, OpBitwiseOr,
        rf_gcn_with(l, OpShiftLeftLogical, rf_gcn_builtin(l, BuiltInSampleId, RF_U32), 8),
        rf_gcn_with(l, OpShiftLeftLogical, rf_gcn_builtin(l, BuiltInLayer, RF_U32), 16));
}

static rf_ref pixel_input(rf_gcn_lifter *l, uint32_t input)
{
    if (input <= INPUT_POSITION_W)
        return pixel_position(l, input - INPUT_POSITION_X);
    if (input == INPUT_COVERAGE)
        return rf_extract(
            l->b, rf_gcn_builtin(l, BuiltInSampleMask, rf_array_type(l->m, RF_U32, 1, 0)), 0);
    if (input == INPUT_PIXEL)
        return pixel_word(l);
    return input == INPUT_FRONT_FACE ? front_face_word(l) : ancillary_word(l);
}

static rf_ref primitive_stage_input(rf_gcn_lifter *l, uint32_t input)
{
    if (input >= INPUT_RING_VERTEX)
        return rf_u32(l->m, input - INPUT_RING_VERTEX);
    if (input >= INPUT_DOMAIN_U)
        return builtin_component(l, BuiltInTessCoord, RF_F32, 3, input - INPUT_DOMAIN_U);
    rf_ref number = rf_gcn_builtin(
        l, input == INPUT_PRIMITIVE ? BuiltInPrimitiveId : BuiltInInvocationId, RF_U32);
    return input == INPUT_CONTROL_POINT ? rf_gcn_with(l, OpShiftLeftLogical, number, 8) : number;
}

static rf_ref input_value(rf_gcn_lifter *l, uint32_t input)
{
    if (input == INPUT_ZERO)
        return rf_u32(l->m, 0);
    if (input < INPUT_GROUP_SIZE)
        return builtin_component(l, BuiltInWorkgroupId, RF_U32, 3, input - INPUT_GROUP_X);
    if (input == INPUT_GROUP_SIZE)
        return group_size_word(l);
    if (input < INPUT_VERTEX)
        return thread_coordinate(l, input - INPUT_THREAD_X);
    if (input == INPUT_VERTEX)
        return rf_gcn_builtin(l, BuiltInVertexIndex, RF_U32);
    if (input <= INPUT_INSTANCE)
        return instance_number(l, input);
    if (input < INPUT_WEIGHT)
        return primitive_stage_input(l, input);
    if (input < INPUT_POSITION_X)
        return rf_gcn_weight(l, (input - INPUT_WEIGHT) / 3, (input - INPUT_WEIGHT) % 3);
    return pixel_input(l, input);
}

static void set_inputs(rf_gcn_lifter *l, bool of_vgprs)
{
    const rf_gcn_program *p = l->p;
    const uint8_t *uses = p->blocks.at->uses;
    RF_EACH(const rf_gcn_start, start, p->starts) {
        uint32_t reg = rf_gcn_register_of(p, start->code);
        if ((start->code >= RF_GCN_VGPR0) != of_vgprs || reg >= p->registers ||
            !(uses[reg] & RF_GCN_AS_NUMBER))
            continue;
        (of_vgprs ? rf_gcn_set_vector : rf_gcn_set_scalar)(l, start->code,
                                                           input_value(l, start->input));
    }
}

static void load_user_data(rf_gcn_lifter *l)
{
    const rf_gcn_binding *binding = rf_gcn_find_binding(l->p, 0, RF_GCN_BIND_BUFFER);
    const uint8_t *uses = l->p->blocks.at->uses;
    uint32_t wanted = 0;
    for (uint32_t i = 0; binding && i < l->p->user_words; i++)
        wanted |= (uint32_t)((uses[i] & RF_GCN_AS_NUMBER) != 0) << i;
    if (wanted)
        rf_gcn_load_fields(l, binding, 0, wanted, l->registers.values);
    for (uint32_t i = 0; wanted && i < l->p->user_words; i += 2)
        if (uses[i] & RF_GCN_AS_MASK)
            rf_gcn_set_mask_of_numbers(l, i);
}

/* Only the last wave of a workgroup can lack lanes. */
static void set_first_exec(rf_gcn_lifter *l)
{
    const rf_gcn_program *p = l->p;
    rf_ref *exec = &l->registers.values[RF_GCN_EXEC];
    if (!p->exact) {
        l->registers.masks[RF_GCN_EXEC] = RF_TRUE;
    } else if (l->shader->stage == RF_GCN_PS) {
        rf_gcn_ballot(l, rf_not(l->b, rf_gcn_builtin(l, BuiltInHelperInvocation, RF_BOOL)), exec);
    } else if (l->shader->stage != RF_GCN_CS) {
        rf_gcn_ballot(l, RF_TRUE, exec);
    } else {
        uint64_t last =
            rf_low_bits((p->threads[0] * p->threads[1] * p->threads[2] - 1) % RF_GCN_LANES + 1);
        rf_ref is_last = rf_gcn_test(l, OpIEqual, rf_gcn_wave_number(l), p->waves - 1);
        for (int i = 0; i < 2; i++)
            exec[i] = rf_select(l->b, is_last, rf_u32(l->m, (uint32_t)(last >> 32 * i)),
                                rf_u32(l->m, UINT32_MAX));
    }
}

static void set_stage_modes(rf_gcn_lifter *l)
{
    const rf_gcn_program *p = l->p;
    if (l->shader->stage == RF_GCN_CS && p->exact)
        rf_gcn_add_mode(l, ExecutionModeLocalSize,
                        RF_ARGS((rf_ref)(p->waves * l->wave.width), 1, 1));
    else if (l->shader->stage == RF_GCN_CS)
        rf_gcn_add_mode(l, ExecutionModeLocalSize, (const rf_ref *)p->threads, 3);
    if (l->shader->stage != RF_GCN_PS)
        return;
    rf_gcn_add_mode(l, ExecutionModeOriginUpperLeft, NULL, 0);
    if (rf_gcn_register_field(l->shader, RF_GCN_DB_SHADER_CONTROL, 12, 1))
        rf_gcn_add_mode(l, ExecutionModeEarlyFragmentTests, NULL, 0);
}

void rf_gcn_lift_start(rf_gcn_lifter *l)
{
    set_stage_modes(l);
    set_first_exec(l);
    load_user_data(l);
    set_inputs(l, false);
    l->exec = RF_TRUE;
    if (l->wave.arrays)
        rf_gcn_begin_run(l, NULL, NULL);
    set_inputs(l, true);
    if (l->wave.arrays)
        rf_gcn_end_run(l);
}
