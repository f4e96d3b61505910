/* Lists of decorations and of execution modes. */
#include "ir/module.h"

static void note_promises(rf_module *m, uint32_t kind)
{
    m->volatile_memory |= kind == DecorationVolatile || kind == DecorationCoherent;
    m->has_relaxed |= kind == DecorationRelaxedPrecision;
    m->has_components |= kind == DecorationComponent;
}

const rf_decoration *rf_without(rf_module *m, const rf_decoration *list, uint32_t kind)
{
    if (!rf_find_in(list, kind))
        return list;
    const rf_decoration *kept = NULL, **link = &kept;
    for (; list; list = list->next) {
        if (list->kind != kind) {
            rf_decoration *item = rf_prepend(m, NULL, list->kind, list->form,
                                             (const rf_ref *)list->operands, list->count);
            *link = item;
            link = &item->next;
        }
    }
    return kept;
}

static void replace_decoration(rf_module *m, rf_ref ref, uint32_t kind, rf_ref value,
                               uint32_t count)
{
    rf_inst *inst = rf_edit(m, ref);
    note_promises(m, kind);
    m->has_changing_inputs |= rf_makes_input_change(kind, (uint32_t)value);
    if (rf_decoration_flag(kind))
        inst->flags |= rf_decoration_flag(kind);
    else
        inst->decorations = rf_prepend(m, rf_without(m, inst->decorations, kind), kind,
                                       RF_FORM_LITERALS, &value, count);
}

void rf_decorate(rf_module *m, rf_ref ref, uint32_t kind)
{
    replace_decoration(m, ref, kind, 0, 0);
}

void rf_decorate_with(rf_module *m, rf_ref ref, uint32_t kind, uint32_t value)
{
    replace_decoration(m, ref, kind, (rf_ref)value, 1);
}

void rf_add_mode(rf_module *m, rf_entry *entry, uint32_t mode, const rf_ref *literals,
                 uint32_t count)
{
    entry->modes =
        rf_prepend(m, rf_without(m, entry->modes, mode), mode, RF_FORM_LITERALS, literals, count);
}
