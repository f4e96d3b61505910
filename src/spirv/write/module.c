/* A module's roots, its requirements and entry points, and the joining of the sections. */
#include "ir/usage.h"
#include "lower/exits.h"
#include "lower/negative_indices.h"
#include "spirv/write/writer.h"

enum { VERSION_1_4 = 0x10400, SMALL_SECTION = 32 };

/* Left to their users, many of them could make the recursion deep. */
static void write_spec_constants(rf_spirv_writer *w)
{
    const rf_module *m = w->m;
    bool writes_all = !m->drops_unused_constants || m->spec_constants.count > RF_MAX_TYPE_DEPTH;
    RF_EACH(const rf_ref, constant, m->spec_constants)
        if (writes_all || (rf_at(m, *constant)->flags & RF_FORWARD) ||
            rf_find_decoration(m, *constant, DecorationBuiltIn))
            rf_write_once(w, *constant);
}

/* Returns whether there are others. */
static bool write_extras(rf_spirv_writer *w, uint32_t trailing)
{
    bool has_others = false;
    RF_EACH(const rf_ref, ref, w->m->extras) {
        if ((rf_at(w->m, *ref)->flags & RF_TRAILING) == trailing)
            rf_write_once(w, *ref);
        else
            has_others = true;
    }
    return has_others;
}

static void write_functions(rf_spirv_writer *w, bool imported)
{
    RF_EACH(const rf_ref, function, w->m->functions)
        if (imported == !!(rf_body_of(w->m, *function).features & RF_IS_IMPORTED))
            rf_write_function(w, *function);
}

/* Before SPIR-V 1.4 an interface has only inputs and outputs. */
static uint32_t *add_to_interface(rf_spirv_writer *w, rf_refs variables, bool *present,
                                  uint32_t *at)
{
    RF_EACH(const rf_ref, variable, variables) {
        uint32_t storage = rf_storage(w->m, rf_type_of(w->m, *variable));
        bool belongs = (w->m->version >= VERSION_1_4) | (storage == StorageClassInput) |
                       (storage == StorageClassOutput);
        *at = rf_id_of(w, *variable & rf_mask_if(belongs));
        at += belongs & !present[-*variable];
        present[-*variable] = true;
    }
    return at;
}

static void write_entry_point(rf_spirv_writer *w, const rf_entry *entry)
{
    rf_module *m = w->m;
    bool *present = RF_NEW(w->arena, bool, (size_t)(1 - m->lowest));
    uint32_t *ids =
        RF_NEW_RAW(w->arena, uint32_t, (size_t)entry->interface.count + m->variables.count + 1);
    uint32_t *end = add_to_interface(w, entry->interface, present, ids);
    if (!m->lists_interfaces && end - ids < m->variables.count)
        end = add_to_interface(w, rf_used_variables(m, rf_call_order(m, &entry->function, 1)),
                               present, end);
    uint32_t *at = rf_put_spirv_string(w, RF_SECTION_ENTRIES, OpEntryPoint,
                                       RF_WORDS(entry->model, rf_id_of(w, entry->function)),
                                       entry->name, (size_t)(end - ids));
    memcpy(at, ids, (size_t)(end - ids) * sizeof *ids);
}

/* Modes belong to the function, which several entry points may share. */
static void write_modes(rf_spirv_writer *w, const rf_entry *entry, bool *has_modes)
{
    uint32_t id = w->ids[entry->function];
    if (has_modes[-entry->function])
        return;
    has_modes[-entry->function] = true;
    for (const rf_decoration *mode = entry->modes; mode; mode = mode->next) {
        bool has_ids = mode->form == RF_FORM_REFS;
        uint32_t *at = rf_open_spirv_inst(
            w, RF_SECTION_ENTRIES, has_ids ? OpExecutionModeId : OpExecutionMode, 2U + mode->count);
        *at++ = id;
        *at++ = mode->kind;
        for (uint32_t i = 0; i < mode->count; i++)
            at[i] = has_ids ? rf_id_of(w, (rf_ref)mode->operands[i]) : mode->operands[i];
    }
}

static bool is_large(rf_section section)
{
    return section == RF_SECTION_NAMES || section >= RF_SECTION_DECORATIONS;
}

static rf_binary join_sections(rf_spirv_writer *w)
{
    size_t count = RF_SPIRV_HEADER_WORDS;
    for (int i = 0; i < RF_SECTION_COUNT; i++)
        count += w->sections[i].count;
    uint32_t *words = RF_NEW_RAW(w->m->arena, uint32_t, count + SMALL_SECTION),
             *at = words + RF_SPIRV_HEADER_WORDS;
    memcpy(words, (uint32_t[]){RF_SPIRV_MAGIC, w->m->version, 0, w->bound, 0},
           4 * (size_t)RF_SPIRV_HEADER_WORDS);
    for (rf_section i = 0; i < RF_SECTION_COUNT; i++) {
        const rf_words *section = &w->sections[i];
        if (!is_large(i) && section->count <= SMALL_SECTION)
            memcpy(at, section->at, SMALL_SECTION * sizeof *at);
        else
            memcpy(at, section->at, section->count * sizeof *at);
        at += section->count;
    }
    return (rf_binary){words, (uint32_t)count, w->m->version, 0, w->bound};
}

/* A section that outgrows its estimate moves. */
static void reserve_sections(rf_spirv_writer *w)
{
    uint32_t globals = (uint32_t)-w->m->lowest, code = 0;
    RF_EACH(const rf_ref, function, w->m->functions)
        code += (uint32_t)(rf_body_of(w->m, *function).end - rf_body_of(w->m, *function).first) + 2;
    for (rf_section section = 0; section < RF_SECTION_COUNT; section++) {
        uint32_t size = 2 * SMALL_SECTION + (section == RF_SECTION_CODE ? 6 * code
                                             : is_large(section)        ? 5 * globals
                                                                        : 0);
        w->sections[section] = (rf_words){RF_NEW_RAW(w->arena, uint32_t, size), 0, size};
    }
}

rf_binary rf_write_spirv(rf_module *m, bool compact)
{
    /* SPIR-V allows a continue from a switch, but Mesa 26.2 then gives some phis wrong values. */
    rf_lower_exits(m,
                   (rf_exit_rules){.breaks_through_switches = true, .no_continue_in_switch = true});
    rf_spirv_writer w = {m, &m->context->scratch, compact, .bound = 1};
    reserve_sections(&w);
    rf_cover_globals(&w);

    write_spec_constants(&w);
    rf_write_variables(&w);
    bool has_trailing = write_extras(&w, 0);
    write_functions(&w, true);
    write_functions(&w, false);
    /* Starting again is so rare that it costs less than looking first. */
    if (w.has_negative_integers && rf_unsign_negative_indices(m))
        return rf_write_spirv(m, compact);
    if (has_trailing)
        write_extras(&w, RF_TRAILING);

    rf_put_spirv(&w, RF_SECTION_ENTRIES, OpMemoryModel,
                 RF_WORDS(m->addressing_model, m->memory_model));
    RF_EACH(const rf_entry, entry, m->entries)
        write_entry_point(&w, entry);
    bool *has_modes = RF_NEW(w.arena, bool, (size_t)(1 - m->lowest));
    RF_EACH(const rf_entry, entry, m->entries)
        write_modes(&w, entry, has_modes);
    rf_write_late_decorations(&w);
    rf_write_requirements(&w);
    return join_sections(&w);
}
