/* Removes the members of buffer blocks that no code reaches. Their neighbours keep their offsets,
 * so the layout is the same, and only the module's bytes are saved. A struct keeps all its members
 * if it is ever a value, or if a pointer to it goes anywhere but into a chain. */
#include "opt/passes.h"

typedef struct member_uses {
    rf_module *m;
    rf_ref lowest;
    /* By -ref. For a member: whether it is used, and later its new index. For a type: whether it
     * must stay whole. */
    uint32_t *marks;
} member_uses;

static void keep_whole(member_uses *u, rf_ref type)
{
    const rf_module *m = u->m;
    type = rf_without_arrays(m, type);
    if (rf_op(m, type) != OpTypeStruct || u->marks[-type])
        return;
    u->marks[-type] = true;
    for (uint32_t i = 0; i < rf_at(m, type)->count; i++) {
        u->marks[-rf_member(m, type, i)] = true;
        keep_whole(u, rf_part_type(m, type, i));
    }
}

static bool points_into_buffer(const rf_module *m, rf_ref type)
{
    uint32_t storage = rf_storage(m, type);
    return storage == StorageClassUniform || storage == StorageClassPushConstant ||
           storage == StorageClassStorageBuffer;
}

/* Calls `visit` for each index of a chain that picks a member. */
static void each_member_step(member_uses *u, rf_inst *chain,
                             void (*visit)(member_uses *, rf_ref member, rf_ref *index))
{
    const rf_module *m = u->m;
    rf_ref *args = (rf_ref *)rf_args(chain), type = rf_pointee(m, rf_type_of(m, args[0]));
    for (uint32_t i = 1; i < chain->count; i++) {
        uint32_t at = (uint32_t)rf_bits(m, args[i]);
        if (rf_op(m, type) == OpTypeStruct)
            visit(u, rf_member(m, type, at), &args[i]);
        type = rf_part_type(m, type, at);
    }
}

static void mark_member(member_uses *u, rf_ref member, rf_ref *index)
{
    u->marks[-member] = *index != RF_NONE;
}

static void note_member_uses(member_uses *u, rf_inst *inst)
{
    const rf_module *m = u->m;
    keep_whole(u, inst->op == IrMember ? RF_NONE : inst->type);
    if (inst->op == OpTypePointer && !points_into_buffer(m, (rf_ref)(inst - m->insts)))
        keep_whole(u, inst->few[1]);
    if (rf_is_chain(inst->op))
        each_member_step(u, inst, mark_member);
    for (uint32_t i = 0;
         !rf_is_chain(inst->op) && (inst->type || inst >= m->insts) && i < inst->count; i++) {
        rf_ref arg = rf_is_literal(inst, i) ? RF_NONE : rf_args(inst)[i];
        keep_whole(u, rf_type_of(m, arg) ? rf_pointee(m, rf_type_of(m, arg)) : arg);
    }
}

/* The struct's new members. The last stays if no other does. */
static rf_refs number_members(member_uses *u, rf_ref type)
{
    const rf_inst *inst = rf_at(u->m, type);
    rf_refs kept = {0};
    for (uint32_t i = 0; i < inst->count; i++) {
        rf_ref member = rf_args(inst)[i];
        if (u->marks[-member] || (!kept.count && i + 1 == inst->count)) {
            u->marks[-member] = kept.count;
            RF_PUSH(&u->m->context->scratch, kept, member);
        }
    }
    return kept;
}

static void renumber_step(member_uses *u, rf_ref member, rf_ref *index)
{
    *index = rf_constant(u->m, rf_type_of(u->m, *index), u->marks[-member]);
}

static bool renumber_chain(rf_copier *c, rf_ref old)
{
    if (!rf_is_chain(rf_op(c->m, old)))
        return false;
    rf_inst chain = rf_mapped_inst(c, old);
    each_member_step(c->user, &chain, renumber_step);
    rf_map(c, old, rf_emit_inst(&c->b, &chain));
    return true;
}

void rf_remove_dead_members(rf_optimizer *o)
{
    rf_module *m = o->m;
    member_uses u = {m, m->lowest, RF_NEW(o->scratch, uint32_t, (size_t)(1 - m->lowest))};
    rf_refs *members = RF_NEW(o->scratch, rf_refs, (size_t)(1 - m->lowest));
    bool changes = false;
    for (rf_ref ref = u.lowest; ref < 0; ref++)
        note_member_uses(&u, rf_edit(m, ref));
    RF_EACH(const rf_ref, variable, m->variables)
        if (rf_find_decoration(m, *variable, DecorationLinkageAttributes))
            keep_whole(&u, rf_pointee(m, rf_type_of(m, *variable)));
    RF_EACH(const rf_ref, function, m->functions)
        for (rf_ref ref = rf_body_of(m, *function).first; ref < rf_body_of(m, *function).end; ref++)
            note_member_uses(&u, rf_edit(m, ref));
    for (rf_ref ref = u.lowest; ref < 0; ref++) {
        if (rf_op(m, ref) == OpTypeStruct) {
            members[-ref] = number_members(&u, ref);
            changes |= members[-ref].count < rf_at(m, ref)->count;
        }
    }
    if (changes)
        rf_run_pass(m, &(rf_pass){"dead-members", renumber_chain, .user = &u});
    for (rf_ref ref = u.lowest; changes && ref < 0; ref++)
        if (members[-ref].count)
            memcpy(rf_new_args(m, rf_edit(m, ref), members[-ref].count), members[-ref].at,
                   members[-ref].count * sizeof(rf_ref));
}
