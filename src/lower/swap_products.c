/*   layout(row_major) mat4 a, b;   x = a * b * v;     =>     mat4 a, b;   x = v * (b * a);
 *
 * Both have the same products in the same order. It is all that most shaders from HLSL need. */
#include "lower/swap_products.h"
#include "ir/constants.h"

typedef struct product_search {
    const rf_module *m;
    const rf_natural_layout *layout;
    bool *is_transposed; /* By ref: a member, a pointer to a matrix, or a matrix. */
    rf_refs changed;     /* The loads and products. */
} product_search;

void rf_swap_factors(rf_inst *product)
{
    rf_ref first = product->few[0];
    product->few[0] = product->few[1];
    product->few[1] = first;
    if (product->op != OpMatrixTimesMatrix)
        product->op = OpVectorTimesMatrix + OpMatrixTimesVector - product->op;
}

static bool holds_rows(const product_search *s, rf_ref type)
{
    type = rf_without_arrays(s->m, type);
    return rf_op(s->m, type) == OpTypeStruct && s->layout->structs[-type].traits & RF_ROW_MAJOR;
}

static bool is_aggregate(const rf_module *m, rf_ref type)
{
    return rf_op(m, type) - OpTypeArray <= (uint32_t)(OpTypeStruct - OpTypeArray);
}

static bool has_transposed_operand(const product_search *s, const rf_inst *inst)
{
    bool any = false;
    if (inst->count > RF_INLINE_ARGS) {
        for (uint32_t i = 0; inst->op != OpVectorShuffle && i < inst->count; i++)
            any |= !rf_is_literal(inst, i) && s->is_transposed[inst->many[i]];
        return any;
    }
    const rf_ref *masks = rf_ref_masks(inst);
    return s->is_transposed[inst->few[0] & masks[0]] | s->is_transposed[inst->few[1] & masks[1]] |
           s->is_transposed[inst->few[2] & masks[2]] | s->is_transposed[inst->few[3] & masks[3]];
}

/* These return whether the instruction can stay. */

static bool follow_to_matrix(product_search *s, rf_ref at)
{
    const rf_module *m = s->m;
    const rf_inst *chain = rf_at(m, at);
    rf_ref type = rf_pointee(m, rf_type_of(m, rf_args(chain)[0]));
    for (uint32_t i = 1; i < chain->count; i++) {
        bool is_struct = rf_op(m, type) == OpTypeStruct;
        rf_ref member =
            is_struct ? rf_member(m, type, (uint32_t)rf_bits(m, rf_args(chain)[i])) : RF_NONE;
        s->is_transposed[at] |= s->is_transposed[member];
        type = is_struct ? rf_type_of(m, member) : rf_arg(m, type, 0);
    }
    return !s->is_transposed[at] || rf_op(m, type) == OpTypeMatrix;
}

static bool follow_transposed(product_search *s, rf_ref at)
{
    const rf_inst *inst = rf_at(s->m, at);
    RF_PUSH(&s->m->context->scratch, s->changed, at);
    if (inst->op == OpMatrixTimesMatrix)
        return s->is_transposed[at] =
                   s->is_transposed[inst->few[0]] && s->is_transposed[inst->few[1]];
    s->is_transposed[at] = inst->op == OpLoad;
    return inst->op == OpLoad || inst->op == OpMatrixTimesVector || inst->op == OpVectorTimesMatrix;
}

static bool follow_body(product_search *s, rf_body body)
{
    for (rf_ref at = body.first; at < body.end; at++) {
        const rf_inst *inst = rf_at(s->m, at);
        if (has_transposed_operand(s, inst) ? !follow_transposed(s, at)
            : rf_is_chain(inst->op)
                ? !follow_to_matrix(s, at)
                : (inst->op == OpPtrAccessChain) | (inst->op == OpCopyLogical) ||
                      (is_aggregate(s->m, inst->type) && holds_rows(s, inst->type)))
            return false;
    }
    return true;
}

static bool has_constants_with_rows(const product_search *s)
{
    for (rf_ref at = s->m->lowest; at < RF_TRUE; at++) {
        const rf_inst *inst = rf_at(s->m, at);
        if (is_aggregate(s->m, inst->type) & (inst->op != IrMember) && holds_rows(s, inst->type))
            return true;
    }
    return false;
}

static bool mark_members(product_search *s)
{
    const rf_module *m = s->m;
    bool are_square = true;
    RF_EACH(const rf_ref, member, s->layout->matrices) {
        const rf_inst *type = rf_at(m, rf_without_arrays(m, rf_type_of(m, *member)));
        s->is_transposed[*member] = rf_find_decoration(m, *member, DecorationRowMajor);
        are_square &= !s->is_transposed[*member] ||
                      (type->op == OpTypeMatrix && type->few[1] == rf_arg(m, type->few[0], 1));
    }
    return are_square;
}

bool rf_swap_products(rf_module *m, const rf_natural_layout *layout)
{
    product_search s = {
        m, layout, RF_NEW(&m->context->scratch, bool, (size_t)(m->end - m->lowest)) - m->lowest};
    /* Two entry points may share a body, which must not be turned twice. */
    bool can_swap = m->entries.count == 1 && mark_members(&s);
    for (uint32_t i = 0; can_swap && i < m->functions.count; i++)
        can_swap = follow_body(&s, rf_body_of(m, m->functions.at[i]));
    if (!can_swap || has_constants_with_rows(&s))
        return false;
    RF_EACH(const rf_ref, at, s.changed) {
        rf_inst *inst = rf_edit(m, *at);
        inst->name = s.is_transposed[*at] ? NULL : inst->name;
        if (inst->op != OpLoad)
            rf_swap_factors(inst);
    }
    return true;
}
