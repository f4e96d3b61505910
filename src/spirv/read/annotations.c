/* Names and decorations. They come before what they describe, and wait in the table of ids. */
#include "spirv/read/reader.h"

enum { MOST_DECORATIONS = 255 };

static uint32_t decoration_form(uint32_t op)
{
    if (op == OpDecorateId || op == OpMemberDecorateIdEXT)
        return RF_FORM_REFS;
    return op == OpDecorateString || op == OpMemberDecorateString ? RF_FORM_STRINGS
                                                                  : RF_FORM_LITERALS;
}

const rf_decoration *rf_read_decoration(rf_spirv_reader *r, const rf_decoration *list,
                                        uint32_t form, const uint32_t *kind, const uint32_t *end)
{
    list =
        rf_prepend(r->m, list, *kind, form, (const rf_ref *)kind + 1, (uint32_t)(end - kind) - 1);
    if (form == RF_FORM_REFS)
        RF_PUSH(r->arena, r->unresolved, (rf_decoration *)list);
    return list;
}

static void count_decoration(rf_spirv_reader *r, rf_spirv_id *target, const uint32_t *words)
{
    if (++target->decoration_count > MOST_DECORATIONS)
        rf_fail(r->m->context, RF_LIMIT, rf_offset_at(r, words),
                "an id or a member has more than the limit of %d decorations", MOST_DECORATIONS);
}

static RF_RARE void add_any_decoration(rf_spirv_reader *r, rf_spirv_id *target,
                                       const uint32_t *words, uint32_t kind_at)
{
    uint32_t kind = words[kind_at], flag = rf_decoration_flag(kind);
    target->flags |= flag;
    r->m->has_relaxed |= flag == RF_RELAXED;
    if (flag || (r->has_groups && rf_find_in(target->decorations, kind)))
        return;
    count_decoration(r, target, words);
    if (kind == DecorationConditionalINTEL)
        rf_fail(r->m->context, RF_UNSUPPORTED, rf_offset_at(r, words),
                "instructions that depend on ConditionalINTEL are not supported");
    r->m->volatile_memory |= kind == DecorationVolatile || kind == DecorationCoherent;
    r->m->exact_floats |= kind == DecorationInvariant;
    target->decorations =
        rf_read_decoration(r, target->decorations, decoration_form(rf_opcode_at(words)),
                           words + kind_at, words + rf_length_at(words));
}

/* Most say only where something is, or how it is laid out. */
void rf_add_decoration(rf_spirv_reader *r, rf_spirv_id *target, const uint32_t *words,
                       uint32_t kind_at)
{
    uint32_t kind = words[kind_at], count = rf_length_at(words) - kind_at - 1;
    bool is_plain = (kind - DecorationSpecId <= DecorationFlat - DecorationSpecId) |
                    (kind - DecorationLocation <= DecorationOffset - DecorationLocation);
    r->m->has_changing_inputs |= rf_makes_input_change(kind, words[kind_at + count]);
    r->m->has_components |= kind == DecorationComponent;
    if (!is_plain || count > 1 || r->has_groups || rf_opcode_at(words) > OpMemberDecorate) {
        add_any_decoration(r, target, words, kind_at);
        return;
    }
    count_decoration(r, target, words);
    rf_decoration *item = rf_prepend(r->m, target->decorations, kind, RF_FORM_LITERALS,
                                     (const rf_ref *)&words[kind_at + count], 1);
    item->count = (uint16_t)count;
    target->decorations = item;
}

static RF_COLD void add_group(rf_spirv_reader *r, rf_spirv_id *target, uint32_t group,
                              const uint32_t *words)
{
    target->flags |= r->ids[group].flags;
    for (const rf_decoration *d = r->ids[group].decorations; d; d = d->next) {
        if (rf_find_in(target->decorations, d->kind))
            continue;
        count_decoration(r, target, words);
        target->decorations = rf_prepend(r->m, target->decorations, d->kind, d->form,
                                         (const rf_ref *)d->operands, d->count);
        if (d->form == RF_FORM_REFS)
            RF_PUSH(r->arena, r->unresolved, (rf_decoration *)target->decorations);
    }
}

bool rf_read_annotation(rf_spirv_reader *r, const uint32_t *words)
{
    switch (rf_opcode_at(words)) {
    case OpDecorateId:
    case OpDecorateString:
        rf_add_decoration(r, &r->ids[words[1]], words, 2);
        return true;
    case OpMemberDecorateString:
    case OpMemberDecorateIdEXT:
        rf_note_member(r, words, words + 1, 0);
        return true;
    case OpGroupDecorate:
        for (uint32_t i = 2; i < rf_length_at(words); i++)
            add_group(r, &r->ids[words[i]], words[1], words);
        return true;
    case OpGroupMemberDecorate:
        for (uint32_t i = 2; i + 1 < rf_length_at(words); i += 2)
            rf_note_member(r, words, words + i, words[1]);
        return true;
    case OpDecorationGroup:
        return r->has_groups = true;
    default:
        return false;
    }
}

void rf_annotate_members(rf_spirv_reader *r, uint32_t id, const rf_ref *members)
{
    bool may_be_many = r->has_groups || r->member_notes.count > MOST_DECORATIONS;
    for (uint32_t link = r->ids[id].members; link; link = r->member_notes.at[link - 1].next) {
        const rf_member_note *note = &r->member_notes.at[link - 1];
        rf_inst *member = rf_edit(r->m, members[note->member]);
        if (rf_opcode_at(note->instruction) == OpMemberName) {
            member->name = (const char *)&note->instruction[3];
            continue;
        }
        rf_spirv_id notes = {.flags = member->flags, .decorations = member->decorations};
        for (const rf_decoration *d = member->decorations; may_be_many && d; d = d->next)
            notes.decoration_count++;
        if (note->group)
            add_group(r, &notes, note->group, note->instruction);
        else
            rf_add_decoration(r, &notes, note->instruction, 3);
        member->flags = notes.flags;
        member->decorations = notes.decorations;
    }
}
