/* Emitting instructions: fold, then reuse, then append. */
#include "ir/builder_parts.h"
#include "ir/fold.h"
#include "ir/print.h"

enum { MOST_FOLD_DEPTH = 12 };

void rf_begin_function(rf_builder *b, rf_module *m, rf_ref function, bool folds)
{
    *b = (rf_builder){m, folds, true, .arena = &m->context->scratch, .function = function};
    b->body = (rf_body){m->end, .control = rf_body_of(m, function).control,
                        .features = folds ? 0 : RF_HAS_PROMOTABLE};
    rf_begin_facts(b);
}

void rf_end_function(rf_builder *b)
{
    rf_module *m = b->m;
    bool returns = b->reachable && rf_type_of(m, b->function) == RF_VOID;
    bool has_code = !(b->body.features & RF_IS_IMPORTED);
    if (has_code && !b->terminated)
        rf_append(b, &(rf_inst){returns ? OpReturn : OpUnreachable, .place = b->place});
    b->body.end = m->end;
    rf_edit(m, b->function)->body = b->body;
#ifdef RF_VERIFY
    if (has_code)
        rf_verify_function(m, b->function);
#endif
}

static bool stores_to_local(const rf_module *m, const rf_inst *inst)
{
    rf_ref root = inst->op == OpStore ? rf_pointer_root(m, rf_args(inst)[0]) : RF_NONE;
    return root > 0 && rf_op(m, root) == OpVariable;
}

static rf_ref keep_terminator(rf_builder *b, uint32_t op)
{
    b->reachable = false;
    if (op == OpUnreachable && b->open_continuings)
        return RF_NONE; /* The region gets an ordinary exit when it is closed. */
    b->terminated = true;
    if (op == OpReturn || op == OpReturnValue)
        b->body.features |= b->open.count ? RF_HAS_EARLY_RETURN : 0;
    else if (op != OpUnreachable)
        b->body.features |= RF_HAS_KILL | RF_HAS_EFFECTS;
    return b->m->end++;
}

static rf_ref keep_distinct(rf_builder *b, uint32_t op)
{
    b->body.parameter_count += op == OpFunctionParameter;
    b->body.features |= op == OpVariable || op == OpUntypedVariableKHR ? RF_HAS_VARIABLES : 0;
    return op == OpNop ? RF_NONE : b->m->end++;
}

static RF_RARE rf_ref emit_effect(rf_builder *b, const rf_inst *draft, uint32_t effects)
{
    if (draft->op == OpExtInst && rf_is_debug(b->m, draft)) {
        b->body.features |= RF_HAS_PROMOTABLE;
        return b->m->end++;
    }
    if (b->folds && draft->op == OpStore && effects != RF_OPAQUE)
        return rf_keep_store(b, draft);
    b->body.features |= stores_to_local(b->m, draft) ? 0 : RF_HAS_EFFECTS;
    return b->folds ? rf_keep_effect(b, effects) : b->m->end++;
}

/* NonUniform must stay on the very value that has it, and other decorations change the meaning. */
static RF_RARE rf_ref fold_and_emit(rf_builder *b, const rf_inst *draft, uint32_t effects)
{
    if ((draft->flags & RF_NON_UNIFORM) || draft->decorations || b->fold_depth == MOST_FOLD_DEPTH)
        return rf_reuse_or_keep(b, draft, effects);
    rf_inst inst = *draft; /* A rule may emit. */
    uint16_t flags = b->flags, op = inst.op;
    int32_t place = b->place;
    b->flags = inst.flags;
    b->place = inst.place;
    b->fold_depth++;
    rf_ref simpler = rf_fold(b, &inst);
    b->fold_depth--;
    b->flags = flags;
    b->place = place;
    if (simpler)
        return inst.name ? rf_suggest_name(b, simpler, inst.name) : simpler;
    rf_inst *again = rf_draft(b);
    *again = inst;
    return rf_reuse_or_keep(b, again, inst.op == op ? effects : rf_op_effects(inst.op));
}

static RF_RARE rf_ref emit_any(rf_builder *b, const rf_inst *draft, uint32_t effects)
{
    if (!b->reachable)
        return draft->type ? rf_undef(b->m, draft->type) : RF_NONE;
    if (effects & RF_DISTINCT)
        return keep_distinct(b, draft->op);
    if (effects & RF_TERMINATES)
        return keep_terminator(b, draft->op);
    b->body.features |= draft->op == OpFunctionCall ? RF_HAS_CALLS : 0;
    bool may_be_volatile = b->m->volatile_memory || (draft->op == OpLoad && draft->count > 1);
    if ((b->folds || may_be_volatile) && draft->op != OpFunctionCall)
        effects = rf_effects(b->m, draft);
    if (effects & RF_WRITES)
        return emit_effect(b, draft, effects);
    if (!b->folds)
        return b->m->end++;
    return draft->op == OpLoad ? rf_keep_load(b, draft) : rf_reuse_or_keep(b, draft, effects);
}

static bool is_plain_access(const rf_module *m, const rf_inst *inst, uint32_t op, uint32_t count)
{
    return inst->op == op && inst->count == count && !m->volatile_memory;
}

rf_ref rf_emit_draft(rf_builder *b, rf_inst *draft)
{
    uint32_t effects = rf_op_effects(draft->op);
    if (!b->reachable || !b->folds)
        return emit_any(b, draft, effects);
    if (!(effects & (RF_READS | RF_WRITES | RF_TERMINATES | RF_DISTINCT)))
        return rf_may_fold(b->m, draft) ? fold_and_emit(b, draft, effects)
                                        : rf_reuse_or_keep(b, draft, effects);
    if (is_plain_access(b->m, draft, OpLoad, 1))
        return rf_keep_load(b, draft);
    if (is_plain_access(b->m, draft, OpStore, 2))
        return rf_keep_store(b, draft);
    return emit_any(b, draft, effects);
}

rf_ref rf_emit_inst(rf_builder *b, const rf_inst *inst)
{
    rf_inst *draft = rf_draft(b);
    *draft = *inst;
    return rf_emit_draft(b, draft);
}

rf_ref rf_emit(rf_builder *b, uint32_t op, rf_ref type, const rf_ref *args, uint32_t count)
{
    bool has_literals = rf_grammar_syntax[rf_grammar_opcodes[op]].literals;
    uint16_t literals = has_literals ? rf_literal_mask(op, args, count) : 0;
    rf_inst *draft = rf_draft(b);
    *draft =
        (rf_inst){(uint16_t)op, (uint16_t)count, type, type ? b->flags : 0, literals, b->place};
    if (count > RF_INLINE_ARGS) {
        memcpy(rf_new_args(b->m, draft, count), args, count * sizeof *args);
    } else {
        draft->few[0] = count > 0 ? args[0] : RF_NONE;
        draft->few[1] = count > 1 ? args[1] : RF_NONE;
        draft->few[2] = count > 2 ? args[2] : RF_NONE;
        draft->few[3] = count > 3 ? args[3] : RF_NONE;
    }
    return rf_emit_draft(b, draft);
}

rf_ref rf_suggest_name(rf_builder *b, rf_ref value, const char *name)
{
    if (value >= b->body.first && !rf_at(b->m, value)->name)
        rf_edit(b->m, value)->name = name;
    return value;
}

rf_ref rf_add_parameter(rf_builder *b, rf_ref type, const char *name)
{
    return rf_suggest_name(b, rf_emit(b, OpFunctionParameter, type, NULL, 0), name);
}

rf_ref rf_unary(rf_builder *b, uint32_t op, rf_ref x)
{
    return RF_EMIT(b, op, rf_type_of(b->m, x), x);
}

rf_ref rf_binary_op(rf_builder *b, uint32_t op, rf_ref x, rf_ref y)
{
    return RF_EMIT(b, op, rf_type_of(b->m, x), x, y);
}

rf_ref rf_compare(rf_builder *b, uint32_t op, rf_ref x, rf_ref y)
{
    return RF_EMIT(b, op, rf_shaped_like(b->m, RF_BOOL, rf_type_of(b->m, x)), x, y);
}

rf_ref rf_not(rf_builder *b, rf_ref x)
{
    return rf_unary(b, OpLogicalNot, x);
}

rf_ref rf_select(rf_builder *b, rf_ref condition, rf_ref if_true, rf_ref if_false)
{
    return RF_EMIT(b, OpSelect, rf_type_of(b->m, if_true), condition, if_true, if_false);
}

rf_ref rf_bitcast(rf_builder *b, rf_ref type, rf_ref x)
{
    if (rf_type_of(b->m, x) == type)
        return x;
    if (x < 0 && b->folds && rf_op(b->m, x) == OpConstant && rf_is_scalar(b->m, type))
        return rf_constant(b->m, type, rf_bits(b->m, x));
    return RF_EMIT(b, OpBitcast, type, x);
}

rf_ref rf_extract(rf_builder *b, rf_ref composite, uint32_t i)
{
    rf_ref type = rf_part_type(b->m, rf_type_of(b->m, composite), i);
    return RF_EMIT(b, OpCompositeExtract, type, composite, (rf_ref)i);
}

rf_ref rf_splat(rf_builder *b, rf_ref scalar, uint32_t count)
{
    if (count == 1)
        return scalar;
    rf_inst inst = {OpCompositeConstruct,
                    .type = rf_vector_type(b->m, rf_type_of(b->m, scalar), count),
                    .flags = b->flags, .place = b->place};
    rf_ref *parts = rf_new_args(b->m, &inst, count);
    for (uint32_t i = 0; i < count; i++)
        parts[i] = scalar;
    return rf_emit_inst(b, &inst);
}

rf_ref rf_local(rf_builder *b, rf_ref pointee, rf_ref initializer, const char *name)
{
    rf_ref type = rf_pointer_type(b->m, StorageClassFunction, pointee);
    bool at_once = initializer < 0 && rf_op(b->m, initializer) != OpUndef;
    rf_ref args[] = {StorageClassFunction, initializer};
    rf_ref variable = rf_suggest_name(b, rf_emit(b, OpVariable, type, args, 1 + at_once), name);
    if (initializer > 0)
        rf_store(b, variable, initializer);
    return variable;
}

rf_ref rf_chain(rf_builder *b, rf_ref base, const rf_ref *indices, uint32_t count)
{
    rf_module *m = b->m;
    if (count == 0)
        return base;
    rf_inst inst = {OpAccessChain, .flags = b->flags & RF_NON_UNIFORM, .place = b->place};
    rf_ref *args = rf_new_args(m, &inst, count + 1), type = rf_pointee(m, rf_type_of(m, base));
    args[0] = base;
    for (uint32_t i = 0; i < count; i++) {
        args[i + 1] = indices[i];
        type = rf_part_type(m, type, (uint32_t)rf_bits(m, indices[i]));
    }
    inst.type = rf_pointer_type(m, rf_storage(m, rf_type_of(m, base)), type);
    return rf_emit_inst(b, &inst);
}

rf_ref rf_load(rf_builder *b, rf_ref pointer)
{
    return RF_EMIT(b, OpLoad, rf_pointee(b->m, rf_type_of(b->m, pointer)), pointer);
}

void rf_store(rf_builder *b, rf_ref pointer, rf_ref value)
{
    RF_EMIT(b, OpStore, RF_NONE, pointer, value);
}

rf_ref rf_restate(rf_builder *b, rf_ref value, const rf_inst *replaced)
{
    if (value > 0 && (replaced->flags & ~rf_at(b->m, value)->flags & RF_NON_UNIFORM)) {
        rf_inst copy = {
            OpCopyObject,  1, rf_type_of(b->m, value), RF_NON_UNIFORM, .place = b->place,
            .few = {value}};
        value = rf_emit_inst(b, &copy);
    }
    return replaced->name ? rf_suggest_name(b, value, replaced->name) : value;
}
