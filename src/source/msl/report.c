/* Tells reflection where the output has each resource, used or not, and what it calls things. */
#include "source/msl/slots.h"

static void report_added(rf_reflector *reflector, const char *name, const char *role, uint32_t set,
                         uint32_t index)
{
    rf_note_slot(reflector, RF_NONE, RF_NONE,
                 (rf_reflected_slot){name, role, .space = "buffer", set, index});
}

static void report_resource(rf_msl *s, rf_reflector *reflector, const rf_msl_resource *r)
{
    const rf_msl_global *g = rf_msl_global_of(s, r->variable);
    const char *name = r->is_second_half ? g->sampler : g->name;
    bool direct = r->argument_buffer == RF_ABSENT;
    if (r->slot >= RF_MSL_STAGE_BUFFER_SLOTS && r->set == RF_NO_NUMBER &&
        r->table == RF_MSL_BUFFERS) {
        if (name)
            report_added(reflector, name, "tessellation", RF_NO_NUMBER, r->slot);
        return;
    }
    rf_reflected_slot slot = {name ? name : "", r->is_second_half ? "sampler" : "",
                              .space = direct ? rf_msl_table_name(r).at : "id",
                              direct ? RF_NO_NUMBER : (uint32_t)r->argument_buffer, r->slot};
    rf_note_slot(reflector, r->variable, RF_NONE, slot);
    if (!direct &&
        (r == s->resources.at || r[-1].set != r->set || r[-1].argument_buffer == RF_ABSENT))
        report_added(reflector, RF_MSL_STRING(s, "set%u", r->set), "argument buffer", RF_NO_NUMBER,
                     slot.set);
    if (s->globals.at[RF_MSL_BUFFER_SIZES].used && r->table == RF_MSL_BUFFERS)
        rf_note_slot(reflector, r->variable, RF_NONE,
                     (rf_reflected_slot){slot.name, "size", .space = "buffer sizes", RF_NO_NUMBER,
                                         g->size_index});
}

void rf_msl_report(rf_msl *s, rf_reflector *reflector)
{
    rf_note_name(reflector, s->entry->function, s->name.at);
    RF_EACH(const rf_msl_resource, r, s->resources)
        report_resource(s, reflector, r);
    if (s->globals.at[RF_MSL_BUFFER_SIZES].used)
        report_added(reflector, s->globals.at[RF_MSL_BUFFER_SIZES].name, "buffer sizes",
                     RF_NO_NUMBER, RF_MSL_SIZES_SLOT);
    RF_EACH(const rf_msl_global, g, s->globals) {
        if (g->variable && g->name)
            rf_note_name(reflector, g->variable,
                         strchr(g->name, '.') ? strchr(g->name, '.') + 1 : g->name);
        else if (g->attribute && strncmp(g->attribute, "buffer", strlen("buffer")) == 0)
            report_added(reflector, g->name, "draw index", RF_NO_NUMBER, RF_MSL_DRAW_INDEX_SLOT);
    }
}
