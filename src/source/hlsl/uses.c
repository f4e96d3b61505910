/* One walk over the code, before anything is declared: which variables and built-ins are used, and
 * which samplers compare, since HLSL's types say so and SPIR-V's do not. */
#include "source/hlsl/writer.h"

rf_hlsl_fact *rf_hlsl_new_fact(rf_hlsl *s, rf_ref ref)
{
    rf_arena *arena = &s->m->context->scratch;
    if (ref > 0) {
        if (!s->code_facts)
            s->code_facts = RF_NEW(arena, rf_hlsl_fact, (size_t)s->m->end);
        return &s->code_facts[ref];
    }
    if ((uint32_t)-ref >= s->global_facts.count) {
        uint32_t more = (uint32_t)-s->m->lowest + 1 - s->global_facts.count;
        RF_RESERVE(arena, s->global_facts, more);
        memset(s->global_facts.at + s->global_facts.count, 0, more * sizeof(rf_hlsl_fact));
        s->global_facts.count += more;
    }
    return &s->global_facts.at[-ref];
}

/* The variable or parameter that a sampler comes from, or one that must have the same type. */
static rf_ref sampler_origin(rf_hlsl *s, rf_ref handle)
{
    for (uint32_t op; (op = rf_op(s->m, handle)) == OpLoad || op == OpSampledImage ||
                      op == OpCopyObject || op == OpCompositeExtract || rf_is_chain(op);)
        handle = rf_arg(s->m, handle, op == OpSampledImage);
    rf_ref origin = handle;
    while (rf_hlsl_fact_of(s, origin)->same)
        origin = rf_hlsl_fact_of(s, origin)->same;
    while (handle != origin) {
        rf_ref next = rf_hlsl_fact_of(s, handle)->same;
        rf_hlsl_fact_of(s, handle)->same = origin;
        handle = next;
    }
    return origin;
}

bool rf_hlsl_compares(rf_hlsl *s, rf_ref handle)
{
    rf_ref origin = sampler_origin(s, handle);
    if (rf_hlsl_is(s, origin, RF_HLSL_COMPARES) && rf_hlsl_is(s, origin, RF_HLSL_FILTERS))
        rf_refuse(s->m, handle, "in HLSL a sampler either always compares or never does");
    return rf_hlsl_is(s, origin, RF_HLSL_COMPARES);
}

static void match_sampler_arguments(rf_hlsl *s, const rf_inst *call)
{
    const rf_module *m = s->m;
    for (uint32_t i = 1; i < call->count; i++) {
        rf_ref argument = rf_args(call)[i], type = rf_type_of(m, argument);
        uint32_t op = rf_op(m, rf_op(m, type) == OpTypePointer ? rf_pointee(m, type) : type);
        if (op != OpTypeSampler && op != OpTypeSampledImage)
            continue;
        rf_ref outer = sampler_origin(s, argument);
        rf_ref inner = sampler_origin(s, rf_body_of(m, rf_args(call)[0]).first + (rf_ref)i - 1);
        if (outer == inner)
            continue;
        uint32_t uses = rf_hlsl_fact_of(s, outer)->flags & (RF_HLSL_COMPARES | RF_HLSL_FILTERS);
        rf_hlsl_fact_of(s, outer)->same = inner;
        rf_hlsl_fact_of(s, inner)->flags |= uses;
    }
}

/* Of a block of built-ins, only the members that chains name become part of the signature. */
static void note_block_use(rf_hlsl *s, rf_ref variable, const rf_inst *user)
{
    const rf_module *m = s->m;
    rf_ref type = rf_hlsl_held(s, variable);
    uint32_t step = rf_is_array(m, type) ? 2 : 1;
    type = step == 2 ? rf_part_type(m, type, 0) : type;
    if (rf_op(m, type) != OpTypeStruct)
        return;
    if (rf_is_chain(user->op) && user->count > step) {
        uint32_t index = (uint32_t)rf_bits(m, rf_args(user)[step]);
        rf_hlsl_fact_of(s, rf_member(m, type, index))->flags |= RF_HLSL_USED;
    } else {
        rf_hlsl_fact_of(s, variable)->flags |= RF_HLSL_USED_WHOLE;
    }
}

static void note_variables(rf_hlsl *s, const rf_inst *inst, bool in_entry)
{
    const rf_ref *args = rf_args(inst);
    for (uint32_t i = 0; i < inst->count; i++) {
        if (args[i] >= 0 || rf_is_literal(inst, i) || rf_op(s->m, args[i]) != OpVariable)
            continue;
        uint32_t storage = (uint32_t)rf_at(s->m, args[i])->few[0];
        rf_hlsl_fact_of(s, args[i])->flags |= RF_HLSL_USED;
        if (storage == StorageClassInput || storage == StorageClassOutput) {
            s->shares_interface |= !in_entry;
            note_block_use(s, args[i], inst);
        }
    }
}

/* Only a caller's own variables are passed to functions, so a call writes no global unseen. */
static void note_write(rf_hlsl *s, rf_ref pointer)
{
    rf_ref root = rf_pointer_root(s->m, pointer);
    if (root < 0)
        rf_hlsl_fact_of(s, root)->flags |= RF_HLSL_WRITTEN;
}

static bool may_change(const rf_module *m, rf_ref value, uint32_t *budget)
{
    const rf_inst *inst = rf_at(m, value);
    if (value < 0 || inst->name)
        return false;
    if (!*budget || rf_effects(m, inst) & (RF_READS | RF_WRITES))
        return true;
    --*budget;
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i) && may_change(m, rf_args(inst)[i], budget))
            return true;
    return false;
}

/* glslang evaluates the argument of Store2, 3 and 4 again after it has stored each word. A value
 * with a name is computed only once. */
static void name_stored_words(rf_module *m, const rf_inst *store)
{
    uint32_t budget = 24;
    rf_ref value = rf_args(store)[1];
    if (rf_components(m, rf_type_of(m, value)) > 1 && may_change(m, value, &budget))
        rf_edit(m, value)->name = "words";
}

static void note_image_use(rf_hlsl *s, rf_ref ref, bool in_entry)
{
    rf_image_access access = rf_describe_image_access(s->m, ref);
    rf_ref image = rf_arg(s->m, ref, 0);
    if (rf_op(s->m, rf_type_of(s->m, image)) == OpTypeSampledImage) {
        rf_ref origin = sampler_origin(s, image);
        rf_hlsl_fact_of(s, origin)->flags |= access.compares ? RF_HLSL_COMPARES : RF_HLSL_FILTERS;
    }
    if (access.image[RF_IMAGE_DIM] == DimSubpassData) {
        s->reads_attachments = true;
        s->shares_interface |= !in_entry;
    }
}

static void note_uses_in(rf_hlsl *s, rf_ref function)
{
    rf_body body = rf_body_of(s->m, function);
    bool in_entry = function == s->entry->function;
    for (rf_ref at = body.first; at < body.end; at++) {
        const rf_inst *inst = rf_at(s->m, at);
        uint32_t op = inst->op;
        if (op == OpExtInst && rf_is_debug(s->m, inst))
            continue;
        note_variables(s, inst, in_entry);
        if (op == OpStore && rf_op(s->m, rf_args(inst)[0]) == OpRawAccessChainNV)
            name_stored_words(s->m, inst);
        else if (op == OpStore || op == OpCopyMemory || op == OpGlslModf || op == OpGlslFrexp)
            note_write(s, rf_args(inst)[op > OpCopyMemory]);
        else if (op == OpFunctionCall)
            match_sampler_arguments(s, inst);
        else if ((op >= OpImageSampleImplicitLod && op <= OpImageRead) ||
                 (op >= OpImageSparseSampleImplicitLod && op <= OpImageSparseDrefGather))
            note_image_use(s, at, in_entry);
        else if (op == OpEmitStreamVertex || op == OpEndStreamPrimitive)
            s->stream_count = RF_MAX(s->stream_count, (uint32_t)rf_bits(s->m, inst->few[0]) + 1);
    }
}

void rf_hlsl_find_uses(rf_hlsl *s)
{
    RF_EACH(const rf_ref, variable, s->entry->interface)
        rf_hlsl_fact_of(s, *variable)->flags |= RF_HLSL_LISTED;
    RF_EACH(const rf_ref, function, s->functions)
        note_uses_in(s, *function);
}
