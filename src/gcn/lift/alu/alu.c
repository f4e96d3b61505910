/* Gives an instruction's sources their types and modifiers, hands them to its meaning, and takes
 * the result apart into registers. Moves and logic work on each word, whatever its type. */
#include "gcn/lift/alu/operation.h"

static rf_ref with_source_modifiers(rf_builder *b, const rf_gcn_inst *inst, uint32_t i, rf_ref x)
{
    if (inst->encoding != RF_GCN_VOP3)
        return x;
    bool is_bits = rf_type_of(b->m, x) == RF_U32;
    if (inst->alu.abs >> i & 1)
        x = is_bits ? rf_op_bits(b, OpBitwiseAnd, x, INT32_MAX) : rf_unary(b, OpGlslFAbs, x);
    if (inst->alu.neg >> i & 1)
        x = is_bits ? rf_op_bits(b, OpBitwiseXor, x, 1U << 31) : rf_unary(b, OpFNegate, x);
    return x;
}

static rf_ref vector_of_words(rf_builder *b, const rf_ref *words, uint32_t count)
{
    rf_ref parts[4];
    for (uint32_t i = 0; i < count; i++)
        parts[i] = rf_bitcast(b, RF_U32, words[i]);
    return rf_emit(b, OpCompositeConstruct, rf_vector_type(b->m, RF_U32, count), parts, count);
}

static rf_ref double_type(rf_module *m)
{
    rf_require_capability(m, CapabilityFloat64);
    return rf_float_type(m, 64);
}

static rf_ref typed_source(rf_builder *b, rf_gcn_type type, const rf_ref *words)
{
    static const uint8_t widths[RF_GCN_B32] = {
        [RF_GCN_I8] = 8,   [RF_GCN_I16] = 16, [RF_GCN_U24] = 24,
        [RF_GCN_I24] = 24, [RF_GCN_U5] = 5,   [RF_GCN_U6] = 6,
    };
    if (type == RF_GCN_F32)
        return rf_bitcast(b, RF_F32, words[0]);
    if (type == RF_GCN_MASK)
        return words[0];
    if (type >= RF_GCN_B64) {
        rf_ref vector = vector_of_words(b, words, rf_gcn_type_words(type));
        return type == RF_GCN_F64 ? rf_bitcast(b, double_type(b->m), vector) : vector;
    }
    rf_ref word = rf_bitcast(b, RF_U32, words[0]);
    if (type == RF_GCN_F16)
        return rf_gcn_from_half(b, word);
    bool is_signed = rf_gcn_type_is_signed(type);
    if (type >= RF_GCN_B32 || rf_gcn_upper_bound(b->m, word) >> (widths[type] - is_signed) == 0)
        return word;
    return rf_gcn_extract_field(b, word, 0, widths[type], is_signed);
}

static inline rf_ref alu_source(const rf_gcn_operation *o, const rf_gcn_inst *inst, uint32_t i)
{
    rf_gcn_type type = o->row->src[i];
    rf_ref value = o->in->src[i][0];
    if (!type)
        return RF_NONE;
    if (type != RF_GCN_F32 || rf_type_of(o->b->m, value) != RF_F32)
        value = typed_source(o->b, type, o->in->src[i]);
    if (inst->encoding != RF_GCN_VOP3 || !rf_gcn_type_is_float(type) ||
        (i == 2 && o->row->flags & RF_GCN_TIED))
        return value;
    return with_source_modifiers(o->b, inst, i, value);
}

rf_ref rf_gcn_split_words(rf_builder *b, rf_ref x)
{
    if (rf_width(b->m, rf_type_of(b->m, x)) != 64)
        return x;
    return rf_bitcast(b, rf_vector_type(b->m, RF_U32, 2), x);
}

static rf_ref direct_operation(rf_gcn_operation *o)
{
    rf_builder *b = o->b;
    rf_gcn_type dst = o->row->dst;
    if (dst == RF_GCN_U64 || dst == RF_GCN_I64)
        return rf_gcn_shift(b, o->row->detail, o->x, o->y);
    if (o->row->detail == OpFMul && o->z)
        return rf_gcn_multiply_add(b, o->x, o->y, o->z);
    rf_ref type = dst == RF_GCN_F32 ? RF_F32 : dst == RF_GCN_F64 ? double_type(b->m) : RF_U32;
    if (o->row->detail == OpGlslFma)
        b->flags |= RF_PRECISE; /* It must stay one operation, with one rounding. */
    const rf_ref args[] = {o->x, o->y, o->z};
    return rf_emit(b, o->row->detail, type, args, o->z ? 3 : o->y ? 2 : 1);
}

static rf_ref apply_meaning(rf_gcn_operation *o)
{
    rf_gcn_meaning meaning = o->row->meaning;
    if (meaning == RF_GCN_DO_SPIRV)
        return direct_operation(o);
    if (meaning < RF_GCN_DO_TEST_BIT)
        return rf_gcn_integer_arithmetic(o);
    if (meaning < RF_GCN_DO_MULTIPLY_LEGACY)
        return rf_gcn_bit_arithmetic(o);
    if (meaning < RF_GCN_DO_CLASSIFY)
        return rf_gcn_float_arithmetic(o);
    return meaning < RF_GCN_DO_CONVERT ? rf_gcn_exponent_arithmetic(o) : rf_gcn_conversion(o);
}

static rf_ref with_result_modifiers(const rf_gcn_operation *o, const rf_gcn_inst *inst, rf_ref x)
{
    static const double scales[] = {1, 2, 4, 0.5};
    uint32_t mode = o->alu->mode;
    uint32_t denormals =
        o->row->dst == RF_GCN_F32 ? RF_GCN_F32_DENORMAL_RESULTS : RF_GCN_F64_DENORMAL_RESULTS;
    /* The hardware ignores the scale in the modes whose rules it would break. */
    if (inst->alu.omod && !(mode & (denormals | RF_GCN_IEEE_MODE)))
        x = rf_op_float(o->b, OpFMul, x, scales[inst->alu.omod]);
    if (!(inst->bits & RF_GCN_CLAMP))
        return x;
    return mode & RF_GCN_DX10_CLAMP ? rf_gcn_clamp_number(o->b, x, 0, 1)
                                    : rf_gcn_clamp_keeping_nan(o->b, x, 0, 1);
}

static rf_ref typed_result(rf_gcn_operation *o, const rf_gcn_inst *inst)
{
    const rf_gcn_opcode *row = o->row;
    rf_ref first = alu_source(o, inst, 0), second = alu_source(o, inst, 1), term = RF_NONE;
    bool is_float = rf_gcn_type_is_float(row->dst);
    o->x = row->flags & RF_GCN_REVERSED ? second : first;
    o->y = row->flags & RF_GCN_REVERSED ? first : second;
    o->z = alu_source(o, inst, 2);
    if (row->flags & RF_GCN_ACCUMULATES && !is_float) {
        rf_ref *last = o->z ? &o->z : &o->y;
        term = *last;
        *last = RF_NONE;
    }
    rf_ref result = apply_meaning(o);
    if (term)
        result = rf_binary_op(o->b, OpIAdd, result, term);
    if (is_float && inst->encoding == RF_GCN_VOP3)
        result = with_result_modifiers(o, inst, result);
    return row->dst == RF_GCN_F16 ? rf_gcn_to_nearest_half(o->b, result) : result;
}

static void store_typed_result(rf_gcn_operation *o, rf_ref result, rf_ref *dst)
{
    uint32_t words = rf_gcn_type_words(o->row->dst);
    if (!words) {
        o->flag = result;
    } else if (words == 1 || o->row->dst == RF_GCN_MASK) {
        dst[0] = result;
    } else {
        rf_ref vector = rf_gcn_split_words(o->b, result);
        for (uint32_t i = 0; i < words; i++)
            dst[i] = rf_extract(o->b, vector, i);
    }
}

static bool is_operation_on(const rf_module *m, rf_ref value, uint32_t op, uint32_t i, rf_ref x)
{
    return rf_op(m, value) == op && rf_arg(m, value, i) == x;
}

/* Whether `value` is `k < x ? k : x`, and so is x wherever that is a NaN. */
static bool passes_on_nan(const rf_module *m, rf_ref value, rf_ref x)
{
    if (!is_operation_on(m, value, OpSelect, 2, x))
        return false;
    rf_ref condition = rf_arg(m, value, 0);
    return is_operation_on(m, condition, OpFOrdLessThan, 1, x) ||
           is_operation_on(m, condition, OpFOrdGreaterThan, 0, x);
}

/* Words are chosen as floats only if neither has to become one at run time: a host may change a
 * denormal or a NaN that it takes for a float. */
static rf_ref select_word(rf_builder *b, rf_ref condition, rf_ref x, rf_ref y)
{
    const rf_module *m = b->m;
    if (is_operation_on(m, condition, OpIsNan, 0, x) && passes_on_nan(m, y, x))
        return y; /* Sony's compiler guards each fraction like this. */
    rf_ref type = rf_type_of(m, x);
    if (type != rf_type_of(m, y)) {
        rf_ref integer = type == RF_U32 ? x : y;
        uint32_t size = (uint32_t)rf_bits(m, integer) << 1;
        bool is_plain = !size || (size >> 24 != 0 && size >> 24 != 0xff);
        type = integer < 0 && is_plain ? RF_F32 : RF_U32;
    }
    x = rf_bitcast(b, type, x);
    return rf_select(b, condition, x, rf_bitcast(b, type, y));
}

static rf_ref logic_on_words(rf_builder *b, uint32_t logic, rf_ref x, rf_ref y)
{
    static const uint16_t ops[] = {OpBitwiseAnd, OpBitwiseOr, OpBitwiseXor};
    uint32_t operation = logic & RF_GCN_LOGIC_OPERATION;
    x = rf_bitcast(b, RF_U32, x);
    if (operation != RF_GCN_LOGIC_FIRST) {
        y = rf_bitcast(b, RF_U32, y);
        y = logic & RF_GCN_LOGIC_NOT_SECOND ? rf_unary(b, OpNot, y) : y;
        x = rf_binary_op(b, ops[operation], x, y);
    }
    return logic & RF_GCN_LOGIC_NOT_RESULT ? rf_unary(b, OpNot, x) : x;
}

static rf_ref word_result(const rf_gcn_operation *o, const rf_gcn_inst *inst, uint32_t word)
{
    rf_builder *b = o->b;
    rf_ref x = o->in->src[0][word], y = o->in->src[1][word];
    switch (o->row->meaning) {
    case RF_GCN_DO_MOVE:
        return with_source_modifiers(b, inst, 0, x);
    case RF_GCN_DO_SELECT:
        return select_word(b, o->in->scc, x, y);
    case RF_GCN_DO_LANE_SELECT:
        x = with_source_modifiers(b, inst, 0, x);
        return select_word(b, o->in->src[2][0], with_source_modifiers(b, inst, 1, y), x);
    case RF_GCN_DO_WHOLE_QUADS:
        return rf_op_bits(b, OpIMul, rf_gcn_any_in_quads(b, rf_bitcast(b, RF_U32, x)), 15);
    default:
        return logic_on_words(b, o->row->detail, x, y);
    }
}

static rf_ref as_float(rf_builder *b, rf_ref x)
{
    return rf_type_of(b->m, x) == RF_F32 ? x : rf_bitcast(b, RF_F32, x);
}

/* Half of a real shader: a float sum, difference or product, with no modifier. */
static rf_ref short_float_result(rf_builder *b, const rf_gcn_opcode *row, const rf_gcn_sources *in)
{
    bool is_reversed = row->flags & RF_GCN_REVERSED;
    rf_ref x = as_float(b, in->src[is_reversed][0]), y = as_float(b, in->src[!is_reversed][0]);
    if (row->src[2])
        return rf_gcn_multiply_add(b, x, y, as_float(b, in->src[2][0]));
    return RF_EMIT(b, row->detail, RF_F32, x, y);
}

static RF_RARE rf_gcn_results compute_in_full(rf_gcn_alu *alu, const rf_gcn_inst *inst,
                                              const rf_gcn_sources *in)
{
    rf_builder *b = alu->b;
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    rf_gcn_operation o = {alu, b, row, in, .is_signed = rf_gcn_type_is_signed(row->src[0])};
    o.wants_flag = in->wants_flag && row->flags & (RF_GCN_WRITES_SCC | RF_GCN_WRITES_MASK);
    rf_gcn_results out = {0};
    uint32_t words = rf_gcn_type_words(row->dst);
    uint16_t flags = b->flags; /* A meaning may make its operations precise. */
    if (b->m->exact_floats && (rf_gcn_type_is_float(row->src[0]) || rf_gcn_type_is_float(row->dst)))
        b->flags |= RF_PRECISE;
    if (row->meaning >= RF_GCN_DO_SPIRV)
        store_typed_result(&o, typed_result(&o, inst), out.dst);
    else
        for (uint32_t i = 0; i < words; i++)
            out.dst[i] = word_result(&o, inst, i);
    b->flags = flags;
    out.flag = o.flag;
    if (o.wants_flag && !o.flag)
        out.flag = rf_gcn_any_bit(b, words == 1 ? out.dst[0] : rf_pair(b, out.dst[0], out.dst[1]));
    return out;
}

rf_gcn_results rf_gcn_compute(rf_gcn_alu *alu, const rf_gcn_inst *inst, const rf_gcn_sources *in)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    if (row->encoding == RF_GCN_VOP2 && row->meaning == RF_GCN_DO_SPIRV && row->dst == RF_GCN_F32 &&
        !(inst->alu.abs | inst->alu.neg | inst->alu.omod | inst->bits | alu->b->m->exact_floats))
        return (rf_gcn_results){{short_float_result(alu->b, row, in)}};
    return compute_in_full(alu, inst, in);
}
