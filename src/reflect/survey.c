/* A loop with no branch picks the instructions that matter from a body: those that name a variable,
 * store, or are not pure. Each use is then followed back to the variable or parameter. */
#include "reflect/survey.h"
#include "ir/usage.h"
#include "lower/combined_samplers.h"

enum {
    TEXTURE_USES = RF_USE_READ | RF_USE_WRITE | RF_USE_DEPTH | RF_USE_COLOR,
    SAMPLER_USES = RF_USE_COMPARE | RF_USE_FILTER
};

struct rf_passed_handle {
    rf_ref argument, parameter;
};

static bool is_global_variable(const rf_module *m, rf_ref ref)
{
    return (ref < 0) & (rf_op(m, ref) == OpVariable);
}

static bool is_handle_value(const rf_module *m, rf_ref value)
{
    rf_ref type = rf_type_of(m, value);
    return rf_is_handle(m, rf_pointee(m, type) ? rf_pointee(m, type) : type);
}

rf_ref rf_sampler_root(const rf_module *m, rf_ref handle)
{
    while (rf_op(m, handle) == OpCopyObject)
        handle = rf_arg(m, handle, 0);
    return rf_handle_root(m, rf_op(m, handle) == OpSampledImage ? rf_arg(m, handle, 1) : handle);
}

static void use_handle(rf_survey *s, rf_ref handle, uint32_t uses)
{
    s->uses[rf_handle_root(s->m, handle)] |= uses & TEXTURE_USES;
    s->uses[rf_sampler_root(s->m, handle)] |= uses & SAMPLER_USES;
}

static void use_memory(rf_survey *s, rf_ref pointer, uint32_t uses)
{
    s->uses[rf_pointer_root(s->m, pointer)] |= uses;
}

/* Zero if it accesses no texel. */
static uint32_t texel_uses(uint32_t op)
{
    enum {
        FILTERS = RF_USE_READ | RF_USE_FILTER,
        COMPARES = RF_USE_READ | RF_USE_DEPTH | RF_USE_COMPARE
    };
    static const uint16_t uses[] = {FILTERS,  FILTERS,     COMPARES,    COMPARES,    FILTERS,
                                    FILTERS,  COMPARES,    COMPARES,    RF_USE_READ, FILTERS,
                                    COMPARES, RF_USE_READ, RF_USE_WRITE};
    if (op >= OpImageSparseSampleImplicitLod && op <= OpImageSparseDrefGather)
        return uses[op - OpImageSparseSampleImplicitLod];
    if (op >= OpImageSampleImplicitLod && op <= OpImageWrite)
        return uses[op - OpImageSampleImplicitLod];
    return op == OpImageSparseRead     ? RF_USE_READ
           : op == OpImageTexelPointer ? RF_USE_READ | RF_USE_WRITE
                                       : 0;
}

static void survey_call(rf_survey *s, rf_ref call)
{
    const rf_inst *inst = rf_at(s->m, call);
    rf_ref parameter = rf_body_of(s->m, rf_args(inst)[0]).first;
    for (uint32_t i = 1; i < inst->count; i++, parameter++) {
        if (!is_handle_value(s->m, rf_args(inst)[i]))
            continue;
        use_handle(s, rf_args(inst)[i], s->uses[parameter]);
        RF_PUSH(&s->m->context->scratch, s->passed_handles,
                (struct rf_passed_handle){rf_args(inst)[i], parameter});
    }
    s->mentions.at[s->mentions.count++] = (rf_mention){call, rf_args(inst)[0]};
}

static bool is_access(uint32_t op)
{
    return op == OpLoad || op == OpStore || op == OpArrayLength || op == OpRawAccessChainNV ||
           rf_is_chain(op);
}

static void survey_pointer_operands(rf_survey *s, rf_ref at)
{
    const rf_inst *inst = rf_at(s->m, at);
    for (uint32_t i = inst->count; i--;) {
        rf_ref operand = rf_is_literal(inst, i) ? RF_NONE : rf_args(inst)[i];
        if (!is_global_variable(s->m, operand) && !rf_is_chain(rf_op(s->m, operand)))
            continue;
        s->mentions.at[s->mentions.count] = (rf_mention){at, operand};
        s->mentions.count += operand < 0;
        s->uses[operand] |= rf_is_chain(inst->op) && inst->count > 1 ? 0 : RF_USE_WHOLE;
        if (!i && is_access(inst->op))
            continue;
        s->uses[operand] |= RF_USE_ADDRESS;
        use_memory(s, operand, RF_USE_PART_ADDRESS);
        s->takes_addresses = true;
    }
}

static void survey_unusual(rf_survey *s, rf_ref at)
{
    const rf_inst *inst = rf_at(s->m, at);
    const rf_ref *args = rf_args(inst);
    uint32_t op = inst->op;
    if (rf_is_debug(s->m, inst))
        return;
    RF_PUSH(&s->m->context->scratch, s->unusual, at);
    survey_pointer_operands(s, at);
    if (op == OpFunctionCall)
        survey_call(s, at);
    else if (op == OpCopyMemory || (op >= OpAtomicLoad && op <= OpAtomicXor))
        use_memory(s, args[0], RF_USE_STORE);
    else if (op == OpGlslModf || op == OpGlslFrexp)
        use_memory(s, args[1], RF_USE_STORE);
    else if (op >= OpGlslInterpolateAtCentroid && op <= OpGlslInterpolateAtOffset)
        use_memory(s, args[0], RF_USE_INTERPOLATE);
    else if (texel_uses(op))
        use_handle(s, args[0], texel_uses(op));
}

/* The walk. */

/* Leaves out what is pure, and the loads and chains that do not start at a variable. */
static uint32_t pick_instructions(rf_survey *s, rf_body body, bool picks_all, rf_ref *picked)
{
    enum { IF_ON_GLOBAL = 1 << 7, LOAD = IF_ON_GLOBAL | RF_READS | RF_MAY_FAULT };
    static const uint8_t flipped_effects[128] = {[OpLoad] = LOAD,
                                                 [OpAccessChain] = IF_ON_GLOBAL,
                                                 [OpInBoundsAccessChain] = IF_ON_GLOBAL,
                                                 [OpPtrAccessChain] = RF_READS,
                                                 [OpImageTexelPointer] = RF_READS,
                                                 [OpCopyObject] = RF_READS};
    const rf_module *m = s->m;
    uint32_t count = 0, flags = 0, always = picks_all ? RF_READS : 0;
    for (rf_ref at = body.first; at < body.end; at++) {
        const rf_inst *inst = rf_at(m, at);
        uint32_t op = inst->op == OpRawAccessChainNV ? OpAccessChain : inst->op;
        uint32_t why =
            ((rf_op_effects(op) & RF_OPAQUE) ^ flipped_effects[RF_MIN(op, 127)]) | always;
        bool may_be_global =
            (inst->few[0] < 0) | (inst->count > RF_INLINE_ARGS - 3 * (op == OpLoad));
        flags |= inst->flags;
        picked[count] = at;
        count += ((why & (RF_OPAQUE | may_be_global * IF_ON_GLOBAL)) != 0) & (inst->count != 0);
    }
    s->flags |= flags;
    return count;
}

static bool is_plain_access(const rf_inst *inst)
{
    return ((inst->op == OpLoad) & (inst->count == 1)) | (inst->op == OpStore) |
           ((inst->op == OpAccessChain) & (inst->count > 1)) | (inst->op == OpRawAccessChainNV);
}

static void survey_store(rf_survey *s, const rf_ref *args)
{
    uint32_t *uses = &s->uses[rf_pointer_root(s->m, args[0])];
    *uses |= RF_USE_STORE;
    if (*uses & (TEXTURE_USES | SAMPLER_USES))
        use_handle(s, args[1], *uses);
}

/* Backwards, since a variable that is given a handle is used later. */
static void survey_body(rf_survey *s, rf_body body, bool all_are_unusual)
{
    rf_arena *scratch = &s->m->context->scratch;
    rf_ref *picked = RF_NEW_RAW(scratch, rf_ref, (size_t)(body.end - body.first));
    uint32_t left = pick_instructions(s, body, all_are_unusual, picked);
    RF_RESERVE(scratch, s->mentions, left);
    while (left--) {
        const rf_inst *inst = rf_at(s->m, picked[left]);
        uint32_t op = inst->op;
        rf_ref first = rf_args(inst)[0];
        if (is_plain_access(inst) & !all_are_unusual) {
            s->mentions.at[s->mentions.count] = (rf_mention){picked[left], first};
            s->mentions.count += first < 0;
            uint32_t uses = s->uses[first] |=
                (op != OpAccessChain) * RF_USE_WHOLE | (op == OpStore) * RF_USE_STORE;
            if ((op != OpStore) | ((first < 0) & ((uses & (TEXTURE_USES | SAMPLER_USES)) == 0)))
                continue;
        } else if (op >= OpImageSampleImplicitLod && op <= OpImageDrefGather) {
            use_handle(s, first, texel_uses(op));
        } else {
            RF_RESERVE(scratch, s->mentions, left + inst->count);
            survey_unusual(s, picked[left]);
        }
        if (op == OpStore)
            survey_store(s, rf_args(inst));
    }
}

static void reach_if_new(rf_survey *s, rf_refs *reached, rf_ref variable, uint32_t user,
                         uint32_t uses)
{
    bool is_variable = is_global_variable(s->m, variable);
    reached->at[reached->count] = variable;
    reached->count += (s->places[-variable] != user) & is_variable;
    s->places[-variable] = user;
    s->uses[variable] |= uses * is_variable;
}

static void list_reached(rf_survey *s, uint32_t index, uint32_t first_mention)
{
    rf_arena *scratch = &s->m->context->scratch;
    uint32_t room = s->mentions.count - first_mention;
    rf_refs reached = {RF_NEW_RAW(scratch, rf_ref, room), 0, room};
    uint32_t uses =
        RF_USE_ANY | (s->uses[s->functions.at[index]] & RF_USE_AS_ENTRY ? 0 : RF_USE_IN_HELPER);
    for (uint32_t i = s->mentions.count; i-- > first_mention;) {
        rf_ref global = s->mentions.at[i].global;
        if (rf_op(s->m, global) != OpFunction) {
            reach_if_new(s, &reached, global, index + 1, uses);
        } else {
            rf_refs added = rf_reached_variables(s, global);
            RF_RESERVE(scratch, reached, added.count + i - first_mention);
            RF_EACH(const rf_ref, variable, added)
                reach_if_new(s, &reached, *variable, index + 1, uses);
        }
    }

    s->reached[index] = reached;
}

static bool has_variable_pointers(const rf_module *m)
{
    bool has = false;
    for (uint32_t i = 0; i < m->capabilities.count; i++)
        has |= m->capabilities.at[i] - CapabilityVariablePointersStorageBuffer <= 1;
    return has;
}

void rf_take_survey(rf_survey *s, rf_module *m, rf_refs functions)
{
    rf_arena *scratch = &m->context->scratch;
    size_t globals = (size_t)(1 - m->lowest);
    uint32_t *room = RF_NEW(scratch, uint32_t, 2 * globals + (size_t)m->end + functions.count + 1);
    *s = (rf_survey){m,
                     room + globals - m->lowest,
                     m->lowest,
                     functions,
                     RF_NEW_RAW(scratch, rf_refs, functions.count),
                     .places = room,
                     .first_mentions = room + 2 * globals + m->end};
    RF_EACH(const rf_entry, entry, m->entries)
        s->uses[entry->function] = RF_USE_AS_ENTRY;
    s->has_variable_pointers = has_variable_pointers(m);
    bool all_are_unusual = m->volatile_memory | s->has_variable_pointers |
                           (m->addressing_model != AddressingModelLogical);
    for (uint32_t i = 0; i < functions.count; i++) {
        s->places[-functions.at[i]] = i;
        survey_body(s, rf_body_of(m, functions.at[i]), all_are_unusual);
        list_reached(s, i, s->first_mentions[i]);
        s->first_mentions[i + 1] = s->mentions.count;
    }
}

void rf_survey_entry(rf_survey *s, rf_module *m, const rf_entry *entry)
{
    rf_take_survey(s, m,
                   m->functions.count > 1 ? rf_call_order(m, &entry->function, 1) : m->functions);
}

void rf_sort_variables(rf_sorted_variables *sorted, const rf_module *m)
{
    enum { OTHER, INPUT, OUTPUT, RESOURCE };
    static const uint8_t kinds[16] = {[StorageClassInput] = INPUT,
                                      [StorageClassOutput] = OUTPUT,
                                      [StorageClassUniformConstant] = RESOURCE,
                                      [StorageClassUniform] = RESOURCE,
                                      [StorageClassPushConstant] = RESOURCE,
                                      [StorageClassStorageBuffer] = RESOURCE};
    rf_refs *lists[] = {&sorted->others, &sorted->inputs, &sorted->outputs, &sorted->resources};
    size_t count = m->variables.count;
    rf_ref *room = RF_NEW_RAW(&m->context->scratch, rf_ref, RF_COUNT(lists) * count);
    *sorted = (rf_sorted_variables){{room}, {room + count}, {room + 2 * count}, {room + 3 * count}};
    for (size_t i = 0; i < count; i++) {
        rf_refs *list =
            lists[kinds[RF_MIN(rf_storage_of(m, m->variables.at[i]), RF_COUNT(kinds) - 1)]];
        list->at[list->count++] = m->variables.at[i];
    }
}

/* Handles that must be alike. */

static rf_ref leader_of(rf_ref *leaders, rf_ref ref)
{
    for (; leaders[ref]; ref = leaders[ref])
        if (leaders[leaders[ref]])
            leaders[ref] = leaders[leaders[ref]];
    return ref;
}

static void unify_uses(rf_survey *s, uint32_t shared, rf_ref (*root_of)(const rf_module *, rf_ref))
{
    const rf_module *m = s->m;
    rf_arena *scratch = &m->context->scratch;
    rf_ref *leaders = RF_NEW(scratch, rf_ref, (size_t)(m->end - m->lowest)) - m->lowest;
    rf_refs followers = {0};
    RF_EACH(const struct rf_passed_handle, passed, s->passed_handles) {
        rf_ref outer = leader_of(leaders, root_of(m, passed->argument));
        rf_ref inner = leader_of(leaders, passed->parameter);
        if (outer == inner)
            continue;
        leaders[outer] = inner;
        s->uses[inner] |= s->uses[outer] & shared;
        RF_PUSH(scratch, followers, outer);
    }
    RF_EACH(const rf_ref, follower, followers)
        s->uses[*follower] |= s->uses[leader_of(leaders, *follower)] & shared;
}

void rf_unify_handles(rf_survey *s)
{
    if (!s->passed_handles.count)
        return;
    unify_uses(s, TEXTURE_USES, rf_handle_root);
    unify_uses(s, SAMPLER_USES, rf_sampler_root);
}
