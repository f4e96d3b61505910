/* Puts vectors back together. A register can hold a component of a float vector without extracting
 * it, and neighbouring instructions that do the same to each component become one:
 *
 *     v_mac_f32 v0, s4, v5
 *     v_mac_f32 v1, s5, v5      =>      sum = column * y + sum
 *     ...
 *
 * The first of them makes the whole operation if it sees a second ahead. The others only check
 * that their operands are its components, so a wrong guess costs an instruction and nothing else.
 */
#include "gcn/lift/lift.h"

enum { MOST_SIBLING_DISTANCE = 3 };

typedef struct component_of {
    rf_ref vector; /* RF_NONE if the value is no component. */
    uint32_t index;
} component_of;

static RF_INLINE component_of as_component(const rf_gcn_lifter *l, rf_ref value)
{
    if (value >= RF_GCN_FIRST_DEFERRED || value <= 0)
        return (component_of){0};
    if (value >= RF_GCN_FIRST_COMPONENT)
        return (component_of){(value - RF_GCN_FIRST_COMPONENT) / 4, (uint32_t)value % 4};
    const rf_inst *inst = rf_at(l->m, value);
    bool is_extracted = inst->op == OpCompositeExtract && inst->type == RF_F32;
    return is_extracted ? (component_of){inst->few[0], (uint32_t)inst->few[1]} : (component_of){0};
}

rf_ref rf_gcn_lazy_component(rf_gcn_lifter *l, rf_ref vector, uint32_t i)
{
    const rf_inst *type = rf_at(l->m, rf_type_of(l->m, vector));
    if (vector > 0 && vector < RF_GCN_FIRST_COMPONENT / 4 && type->op == OpTypeVector &&
        type->few[0] == RF_F32 && rf_op(l->m, vector) != OpCompositeConstruct)
        return RF_GCN_FIRST_COMPONENT + 4 * vector + (rf_ref)i;
    return rf_gcn_component(l, vector, i);
}

rf_ref rf_gcn_extracted(rf_gcn_lifter *l, rf_ref value)
{
    if (value < RF_GCN_FIRST_COMPONENT)
        return value;
    return RF_EMIT(l->b, OpCompositeExtract, RF_F32, (value - RF_GCN_FIRST_COMPONENT) / 4,
                   value % 4);
}

rf_ref rf_gcn_swizzled_vector(rf_gcn_lifter *l, const rf_ref *values, uint32_t count)
{
    rf_ref vector = as_component(l, values[0]).vector, args[6] = {vector, vector};
    bool is_in_order = true;
    for (uint32_t i = 0; vector && i < count; i++) {
        component_of part = as_component(l, values[i]);
        vector = part.vector == vector ? vector : RF_NONE;
        args[2 + i] = (rf_ref)part.index;
        is_in_order &= part.index == i;
    }
    if (!vector || (is_in_order && rf_components(l->m, rf_type_of(l->m, vector)) == count))
        return vector;
    return rf_emit(l->b, OpVectorShuffle, rf_vector_type(l->m, RF_F32, count), args, 2 + count);
}

static bool can_be_vector_op(const rf_gcn_inst *inst)
{
    const rf_gcn_opcode *row = rf_gcn_row(inst);
    return row->meaning == RF_GCN_DO_SPIRV && row->dst == RF_GCN_F32 &&
           (row->detail == OpFMul || row->detail == OpFAdd || row->detail == OpFSub) &&
           (inst->encoding == RF_GCN_VOP2 ||
            !(inst->alu.abs | inst->alu.neg | inst->alu.omod | inst->bits));
}

/* The component of the last vector operation that the step computes, or RF_NONE. */
static rf_ref part_of_last(rf_gcn_lifter *l, const rf_ref sources[3])
{
    const rf_gcn_vector_op *last = &l->registers.last_vector_op;
    uint32_t index = as_component(l, sources[last->is_vector[0] ? 0 : 1]).index;
    for (int i = 0; i < 3; i++) {
        component_of part =
            last->is_vector[i] ? as_component(l, sources[i]) : (component_of){sources[i], index};
        if ((part.vector != last->operands[i] || part.index != index) &&
            (last->is_vector[i] || i == 2 || sources[i] != last->factor))
            return RF_NONE;
    }
    return rf_gcn_lazy_component(l, last->result, index);
}

static const rf_gcn_inst *find_sibling(const rf_gcn_lifter *l)
{
    const rf_gcn_step *end = l->p->steps.at + l->registers.block->end, *step = l->step;
    for (int i = 0; i < MOST_SIBLING_DISTANCE && ++step < end; i++)
        if (step->inst.op == l->step->inst.op)
            return &step->inst;
    return NULL;
}

/* Which sources are the same component of equally long vectors, with the sibling on another. The
 * rest must be a factor that the two share. */
static bool plan_vector_op(const rf_gcn_lifter *l, const rf_gcn_inst *sibling,
                           const rf_ref sources[3], rf_gcn_vector_op *op, component_of *first)
{
    const rf_gcn_inst *inst = &l->step->inst;
    for (uint32_t i = 0; i < 3 && sources[i]; i++) {
        uint32_t code = sibling->src[i].code;
        op->is_vector[i] = code != inst->src[i].code;
        if (!op->is_vector[i]) {
            if (i == 2 || rf_gcn_row(inst)->detail != OpFMul || (i == 1 && !first->vector) ||
                (code == RF_GCN_LITERAL && sibling->imm != inst->imm))
                return false;
            continue;
        }
        component_of own = as_component(l, sources[i]);
        *first = first->vector ? *first : own;
        if (!own.vector || own.index != first->index || !rf_gcn_is_register(code) ||
            rf_type_of(l->m, own.vector) != rf_type_of(l->m, first->vector) ||
            (i < 2 && as_component(l, l->registers.values[rf_gcn_register_of(l->p, code)]).vector !=
                          own.vector))
            return false;
        op->operands[i] = own.vector;
    }
    return true;
}

static rf_ref emit_vector_op(rf_gcn_lifter *l, const rf_gcn_vector_op *op)
{
    rf_builder *b = l->b;
    const rf_gcn_opcode *row = rf_gcn_row(&l->step->inst);
    const rf_ref *x = op->operands;
    if (op->is_vector[0] && op->is_vector[1]) {
        bool swaps = row->flags & RF_GCN_REVERSED;
        return x[2] ? RF_EMIT(b, OpGlslFma, rf_type_of(l->m, x[0]), x[0], x[1], x[2])
                    : rf_binary_op(b, row->detail, x[swaps], x[!swaps]);
    }
    rf_ref factor = rf_bitcast(b, RF_F32, rf_gcn_source(l, op->is_vector[0], 0));
    rf_ref product = rf_binary_op(b, OpVectorTimesScalar, x[op->is_vector[1]], factor);
    return x[2] ? rf_binary_op(b, OpFAdd, product, x[2]) : product;
}

rf_ref rf_gcn_lift_as_component(rf_gcn_lifter *l, const rf_ref sources[3])
{
    const rf_gcn_inst *inst = &l->step->inst;
    rf_gcn_vector_op *last = &l->registers.last_vector_op;
    rf_ref part =
        last->op == inst->op && can_be_vector_op(inst) ? part_of_last(l, sources) : RF_NONE;
    const rf_gcn_inst *sibling = part ? NULL : find_sibling(l);
    rf_gcn_vector_op op = {inst->op, .operands = {sources[0], sources[1], sources[2]}};
    component_of first = {0};
    if (!sibling || !can_be_vector_op(inst) || l->m->exact_floats ||
        !plan_vector_op(l, sibling, sources, &op, &first))
        return part;
    op.result = emit_vector_op(l, &op);
    if (op.is_vector[0] != op.is_vector[1])
        op.factor = rf_gcn_source(l, op.is_vector[0], 0);
    *last = op;
    return rf_gcn_lazy_component(l, op.result, first.index);
}
