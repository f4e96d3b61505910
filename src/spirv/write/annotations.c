/* Names, decorations and lines. */
#include "spirv/write/writer.h"

enum { NOT_A_MEMBER = -1 };

/* Returns the word after it. */
static RF_INLINE uint32_t *put_string(uint32_t *at, const char *text, size_t length)
{
    at[length / 4] = 0;
    return (uint32_t *)memcpy(at, text, length) + length / 4 + 1;
}

uint32_t *rf_put_spirv_string(rf_spirv_writer *w, rf_section section, uint32_t op,
                              const uint32_t *operands, size_t count, const char *text, size_t more)
{
    size_t length = strlen(text);
    uint32_t *at = rf_open_spirv_inst(w, section, op, count + length / 4 + 1 + more);
    for (size_t i = 0; i < count; i++)
        *at++ = operands[i];
    return put_string(at, text, length);
}

static RF_INLINE void write_name(rf_spirv_writer *w, uint32_t id, int32_t member, const char *name)
{
    bool is_member = member != NOT_A_MEMBER;
    size_t length = strlen(name);
    uint32_t *at = rf_open_spirv_inst(w, RF_SECTION_NAMES, is_member ? OpMemberName : OpName,
                                      2 + is_member + length / 4);
    at[0] = id;
    at[1] = (uint32_t)member;
    put_string(at + 1 + is_member, name, length);
}

static RF_INLINE uint32_t *open_decoration(rf_spirv_writer *w, uint32_t id, int32_t member,
                                           uint32_t kind, uint32_t form, uint32_t count)
{
    static const uint16_t ops[][2] = {
        [RF_FORM_LITERALS] = {OpDecorate, OpMemberDecorate},
        [RF_FORM_REFS] = {OpDecorateId, OpMemberDecorateIdEXT},
        [RF_FORM_STRINGS] = {OpDecorateString, OpMemberDecorateString},
    };
    bool is_member = member != NOT_A_MEMBER;
    uint32_t *at =
        rf_open_spirv_inst(w, RF_SECTION_DECORATIONS, ops[form][is_member], 2 + is_member + count);
    *at++ = id;
    if (is_member)
        *at++ = (uint32_t)member;
    *at++ = kind;
    return at;
}

static RF_RARE void write_flags(rf_spirv_writer *w, uint32_t id, int32_t member, uint32_t flags)
{
    static const uint32_t kinds[] = {DecorationRelaxedPrecision, DecorationNoContraction,
                                     DecorationNonUniform};
    for (uint32_t i = 0; i < RF_COUNT(kinds); i++)
        if (flags & rf_decoration_flag(kinds[i]))
            open_decoration(w, id, member, kinds[i], RF_FORM_LITERALS, 0);
}

static RF_INLINE void write_notes(rf_spirv_writer *w, uint32_t id, int32_t member,
                                  const rf_inst *inst)
{
    if (inst->name)
        write_name(w, id, member, inst->name);
    if (inst->flags)
        write_flags(w, id, member, inst->flags);
    for (const rf_decoration *d = inst->decorations; d; d = d->next) {
        if (d->form == RF_FORM_REFS) {
            RF_PUSH(w->arena, w->late_decorations, (rf_late_decoration){id, member, d});
            continue;
        }
        uint32_t *operands = open_decoration(w, id, member, d->kind, d->form, d->count);
        operands[0] = d->operands[0];
        for (uint32_t i = 1; i < d->count; i++)
            operands[i] = d->operands[i];
    }
}

void rf_write_late_decorations(rf_spirv_writer *w)
{
    while (w->late_decorations.count) {
        rf_late_decoration late = RF_POP(w->late_decorations);
        const rf_decoration *d = late.decoration;
        for (uint32_t i = 0; i < d->count; i++)
            rf_id_of(w, (rf_ref)d->operands[i]);
        uint32_t *operands = open_decoration(w, late.id, late.member, d->kind, d->form, d->count);
        for (uint32_t i = 0; i < d->count; i++)
            operands[i] = rf_id_of(w, (rf_ref)d->operands[i]);
    }
}

void rf_annotate(rf_spirv_writer *w, uint32_t id, const rf_inst *inst)
{
    write_notes(w, id, NOT_A_MEMBER, inst);
}

void rf_annotate_struct(rf_spirv_writer *w, uint32_t id, const rf_inst *inst)
{
    for (uint16_t i = 0; i < inst->count; i++)
        write_notes(w, id, i, rf_at(w->m, rf_args(inst)[i]));
}

void rf_write_line(rf_spirv_writer *w, rf_section section, int32_t before, int32_t place)
{
    static const rf_ref nowhere[RF_PLACE_ARGS] = {0};
    const rf_ref *old = before < 0 ? rf_args(rf_at(w->m, before)) : nowhere;
    const rf_ref *now = place < 0 ? rf_args(rf_at(w->m, place)) : nowhere;
    if (memcmp(old + RF_PLACE_FILE, now + RF_PLACE_FILE, 3 * sizeof *now) == 0)
        return;
    if (!now[RF_PLACE_FILE]) {
        rf_open_spirv_inst(w, section, OpNoLine, 0);
        return;
    }
    uint32_t file = rf_id_of(w, now[RF_PLACE_FILE]);
    rf_put_spirv(w, section, OpLine,
                 RF_WORDS(file, (uint32_t)now[RF_PLACE_LINE], (uint32_t)now[RF_PLACE_COLUMN]));
}
