/* Operations on constants of any shape. Scalar arithmetic is in integers.c and floats.c. */
#include "ir/evaluate.h"

#include "base/bits.h"
#include "ir/fold/scalar.h"
#include "ir/ops.h"

#include <math.h>

enum { MOST_LANES = 16, MOST_OPERANDS = 4, MOST_COPIED_PARTS = 256 };

/* The components of a scalar or a vector. */
typedef struct constant_lanes {
    uint64_t bits[MOST_LANES];
    uint32_t count, width;
    bool is_float;
} constant_lanes;

/* A float with an encoding operand is not IEEE's. */
static bool describe_lanes(const rf_module *m, rf_ref type, constant_lanes *lanes)
{
    rf_ref scalar = rf_op(m, type) == OpTypeVector ? rf_arg(m, type, 0) : type;
    if (!rf_is_scalar(m, scalar))
        return false;
    lanes->count = rf_components(m, type);
    lanes->width = rf_width(m, scalar);
    lanes->is_float = rf_op(m, scalar) == OpTypeFloat;
    return lanes->count <= MOST_LANES && (!lanes->is_float || rf_at(m, scalar)->count == 1);
}

static bool read_lanes(const rf_module *m, rf_ref constant, constant_lanes *lanes)
{
    if (!describe_lanes(m, rf_type_of(m, constant), lanes))
        return false;
    bool is_composite = rf_op(m, constant) == OpConstantComposite;
    for (uint32_t i = 0; i < lanes->count; i++) {
        rf_ref part = is_composite ? rf_arg(m, constant, i) : constant;
        if (!rf_is_scalar_constant(m, part))
            return false;
        lanes->bits[i] = rf_bits(m, part);
    }
    return true;
}

static rf_ref lanes_constant(rf_module *m, rf_ref type, const constant_lanes *lanes)
{
    rf_ref parts[MOST_LANES] = {0};
    for (uint32_t i = 0; i < lanes->count; i++)
        parts[i] = rf_constant(m, rf_scalar_of(m, type), lanes->bits[i]);
    return lanes->count == 1 ? parts[0]
                             : rf_intern(m, OpConstantComposite, type, parts, lanes->count);
}

static uint64_t lane_or_scalar(const constant_lanes *lanes, uint32_t i)
{
    return lanes->count ? lanes->bits[lanes->count == 1 ? 0 : i] : 0;
}

static bool evaluate_each(uint32_t op, const constant_lanes *in, constant_lanes *out)
{
    for (uint32_t i = 0; i < out->count; i++) {
        rf_scalar_operation s = {op,
                                 lane_or_scalar(&in[0], i),
                                 lane_or_scalar(&in[1], i),
                                 lane_or_scalar(&in[2], i),
                                 lane_or_scalar(&in[3], i),
                                 in[0].width,
                                 in[1].width,
                                 out->width};
        if (!(in[0].is_float ? rf_evaluate_float : rf_evaluate_integer)(&s, &out->bits[i]))
            return false;
    }
    return true;
}

static bool reinterpret_lanes(const constant_lanes *in, constant_lanes *out)
{
    uint32_t step = RF_MIN(in->width, out->width);
    memset(out->bits, 0, sizeof out->bits);
    for (uint32_t at = 0; at < in->count * in->width; at += step)
        out->bits[at / out->width] |=
            (in->bits[at / in->width] >> at % in->width & rf_low_bits(step)) << at % out->width;
    return true;
}

static double float_lane(const constant_lanes *lanes, uint32_t i)
{
    return rf_float_value(lanes->bits[i], lanes->width);
}

static double dot_product(const constant_lanes *x, const constant_lanes *y)
{
    double sum = float_lane(x, 0) * float_lane(y, 0);
    for (uint32_t i = 1; i < x->count; i++)
        sum += float_lane(x, i) * float_lane(y, i);
    return sum;
}

static double geometric_lane(uint32_t op, const constant_lanes *in, uint32_t i)
{
    if (op == OpDot)
        return dot_product(&in[0], &in[1]);
    if (op == OpGlslCross)
        return float_lane(&in[0], (i + 1) % 3) * float_lane(&in[1], (i + 2) % 3) -
               float_lane(&in[0], (i + 2) % 3) * float_lane(&in[1], (i + 1) % 3);
    if (op == OpGlslUnpackHalf2x16) {
        uint64_t half = in[0].bits[0] >> 16 * i & 0xffff;
        return half & 0x7c00 || !(half & 0x3ff) ? rf_float_value(half, 16) : NAN;
    }
    double length = sqrt(dot_product(&in[0], &in[0]));
    return op == OpGlslLength ? length : float_lane(&in[0], i) / length;
}

/* Only floats that a half holds exactly, since the rounding is the driver's choice. */
static bool pack_halves(const constant_lanes *in, constant_lanes *out)
{
    uint64_t halves[2];
    for (uint32_t i = 0; i < 2; i++)
        if (!rf_round_float(float_lane(in, i), 16, &halves[i]) ||
            rf_float_value(halves[i], 16) != float_lane(in, i))
            return false;
    out->bits[0] = halves[0] | halves[1] << 16;
    return true;
}

static bool evaluate_lanes(uint32_t op, const constant_lanes *in, constant_lanes *out)
{
    switch (op) {
    case OpBitcast:
    case OpGlslPackDouble2x32:
    case OpGlslUnpackDouble2x32:
        return reinterpret_lanes(in, out);
    case OpGlslPackHalf2x16:
        return pack_halves(in, out);
    case OpAny:
    case OpAll:
        out->bits[0] = op == OpAll;
        for (uint32_t i = 0; i < in->count; i++)
            out->bits[0] = op == OpAll ? out->bits[0] & in->bits[i] : out->bits[0] | in->bits[i];
        return true;
    case OpDot:
    case OpGlslCross:
    case OpGlslLength:
    case OpGlslNormalize:
    case OpGlslUnpackHalf2x16:
        for (uint32_t i = 0; i < out->count; i++)
            if (!rf_round_float(geometric_lane(op, in, i), out->width, &out->bits[i]))
                return false;
        return true;
    default:
        return evaluate_each(op, in, out);
    }
}

static rf_ref evaluate_arithmetic(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args,
                                  uint32_t count)
{
    constant_lanes in[MOST_OPERANDS], out;
    if (count == 0 || count > MOST_OPERANDS || !describe_lanes(m, type, &out))
        return RF_NONE;
    for (uint32_t i = 0; i < MOST_OPERANDS; i++) {
        in[i].count = in[i].width = 0;
        if (i < count && !read_lanes(m, args[i], &in[i]))
            return RF_NONE;
    }
    bool rounds = (in[0].is_float || out.is_float) && op != OpBitcast && op != OpSelect;
    return !(rounds && m->flushes_floats) && evaluate_lanes(op, in, &out)
               ? lanes_constant(m, type, &out)
               : RF_NONE;
}

static bool has_known_parts(const rf_module *m, rf_ref constant)
{
    uint32_t count = rf_part_count(m, rf_type_of(m, constant));
    return count &&
           (rf_op(m, constant) != OpConstantComposite || rf_at(m, constant)->count == count);
}

static rf_ref extracted_constant(rf_module *m, const rf_ref *args, uint32_t count)
{
    rf_ref value = args[0];
    for (uint32_t i = 1; i < count; i++) {
        if (!has_known_parts(m, value) ||
            (uint32_t)args[i] >= rf_part_count(m, rf_type_of(m, value)))
            return RF_NONE;
        value = rf_constant_part(m, value, (uint32_t)args[i]);
    }
    return value;
}

static rf_ref inserted_constant(rf_module *m, rf_ref object, rf_ref composite, const rf_ref *path,
                                uint32_t depth)
{
    if (depth == 0)
        return object;
    uint32_t count = rf_part_count(m, rf_type_of(m, composite)), at = (uint32_t)path[0];
    if (!has_known_parts(m, composite) || count > MOST_COPIED_PARTS || at >= count)
        return RF_NONE;
    rf_ref *parts = RF_NEW_RAW(m->arena, rf_ref, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = rf_constant_part(m, composite, i);
    parts[at] = inserted_constant(m, object, parts[at], path + 1, depth - 1);
    return parts[at] ? rf_composite_constant(m, rf_type_of(m, composite), parts, count) : RF_NONE;
}

static rf_ref shuffled_constant(rf_module *m, rf_ref type, const rf_ref *args, uint32_t count)
{
    rf_ref parts[MOST_LANES];
    uint32_t first_count = rf_components(m, rf_type_of(m, args[0]));
    if (rf_op(m, type) != OpTypeVector || count - 2 > MOST_LANES)
        return RF_NONE;
    for (uint32_t i = 2; i < count; i++) {
        uint32_t at = (uint32_t)args[i], second = at >= first_count;
        parts[i - 2] = at == UINT32_MAX
                           ? rf_null(m, rf_scalar_of(m, type))
                           : rf_constant_part(m, args[second], at - second * first_count);
    }
    return rf_composite_constant(m, type, parts, count - 2);
}

/* A vector may be made of shorter vectors. */
static rf_ref constructed_constant(rf_module *m, rf_ref type, const rf_ref *args, uint32_t count)
{
    rf_ref parts[MOST_LANES];
    uint32_t filled = 0;
    if (rf_part_count(m, type) == count)
        return rf_composite_constant(m, type, args, count);
    if (rf_op(m, type) != OpTypeVector || rf_components(m, type) > MOST_LANES)
        return RF_NONE;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t lanes = rf_components(m, rf_type_of(m, args[i]));
        for (uint32_t lane = 0; lane < lanes; lane++)
            parts[filled++] = lanes == 1 ? args[i] : rf_constant_part(m, args[i], lane);
    }
    return rf_composite_constant(m, type, parts, filled);
}

static rf_ref matrix_times_constant(rf_module *m, rf_ref type, rf_ref matrix, rf_ref vector)
{
    rf_ref sum = RF_NONE;
    for (uint32_t i = 0; i < rf_part_count(m, rf_type_of(m, matrix)); i++) {
        rf_ref term =
            rf_evaluate(m, OpVectorTimesScalar, type,
                        RF_ARGS(rf_constant_part(m, matrix, i), rf_constant_part(m, vector, i)));
        sum = term && i ? rf_evaluate(m, OpFAdd, type, RF_ARGS(sum, term)) : term;
        if (!sum)
            break;
    }
    return sum;
}

rf_ref rf_evaluate(rf_module *m, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count)
{
    switch (op) {
    case OpCopyObject:
        return args[0];
    case OpCompositeExtract:
        return extracted_constant(m, args, count);
    case OpCompositeInsert:
        return inserted_constant(m, args[0], args[1], args + 2, count - 2);
    case OpVectorShuffle:
        return shuffled_constant(m, type, args, count);
    case OpCompositeConstruct:
        return constructed_constant(m, type, args, count);
    case OpMatrixTimesVector:
        return matrix_times_constant(m, type, args[0], args[1]);
    case OpSelect:
        if (rf_is_scalar_constant(m, args[0]))
            return args[rf_bits(m, args[0]) ? 1 : 2];
        break;
    default:
        if (rf_op_effects(op) & (RF_READS | RF_WRITES | RF_LANES) ||
            rf_literal_mask(op, args, count))
            return RF_NONE;
    }
    return evaluate_arithmetic(m, op, type, args, count);
}

rf_ref rf_evaluate_specialized(rf_module *m, const rf_inst *inst, const rf_ref *args)
{
    if (inst->op == OpSpecConstantComposite)
        return rf_composite_constant(m, inst->type, args, inst->count);
    if (inst->op == OpSpecConstantCompositeReplicateEXT)
        return rf_intern(m, OpConstantCompositeReplicateEXT, inst->type, args, 1);
    return inst->op == OpSpecConstantOp
               ? rf_evaluate(m, (uint32_t)args[0], inst->type, args + 1, inst->count - 1U)
               : RF_NONE;
}

bool rf_has_constant_operands(const rf_module *m, const rf_inst *inst, const rf_ref *args)
{
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i) &&
            (args[i] >= 0 || !(rf_is_constant(m, args[i]) || rf_op(m, args[i]) == OpUndef)))
            return false;
    return true;
}
