/* Removes what does not affect the result: names, lines, source text and debug records, or
 * non-semantic instructions and the decorations that only serve reflection. */
#include "opt/passes.h"

static bool is_stripped(const rf_optimizer *o, const rf_inst *inst)
{
    const rf_module *m = o->m;
    if (inst->op == OpExtInst || inst->op == OpExtInstWithForwardRefsKHR) {
        const char *set = rf_at(m, rf_args(inst)[0])->name;
        return (o->options->strip_debug && rf_is_debug(m, inst)) ||
               (o->options->strip_nonsemantic && strncmp(set, "NonSemantic.", 12) == 0);
    }
    bool is_source = (inst->op >= OpSourceContinued && inst->op <= OpSourceExtension) ||
                     inst->op == OpModuleProcessed;
    return is_source && o->options->strip_debug;
}

static void strip_instruction(const rf_optimizer *o, rf_inst *inst)
{
    static const uint32_t for_reflection[] = {DecorationUserSemantic, DecorationUserTypeGOOGLE,
                                              DecorationCounterBuffer};
    rf_module *m = o->m;
    bool name_is_operand = inst->op >= OpSourceContinued && inst->op <= OpExtInstImport;
    if (o->options->strip_debug && !name_is_operand)
        inst->name = NULL;
    if (o->options->strip_debug && inst->place < 0)
        inst->place = rf_arg(m, inst->place, RF_PLACE_OFFSET) + 1;
    if (inst->op == IrPlace && (o->options->strip_debug || o->options->strip_nonsemantic)) {
        rf_ref *args = rf_duplicate(m->arena, inst->many, RF_PLACE_ARGS, sizeof *args);
        for (uint32_t part = RF_PLACE_SCOPE; part <= RF_PLACE_DEBUG_LINE; part++)
            args[part] = is_stripped(o, rf_at(m, args[part])) ? RF_NONE : args[part];
        inst->many = args;
    }
    for (uint32_t i = 0; o->options->strip_nonsemantic && i < RF_COUNT(for_reflection); i++)
        inst->decorations = rf_without(m, inst->decorations, for_reflection[i]);
}

void rf_strip(rf_optimizer *o)
{
    rf_module *m = o->m;
    uint32_t kept = 0;
    RF_EACH(const rf_ref, extra, m->extras)
        if (!is_stripped(o, rf_at(m, *extra)))
            m->extras.at[kept++] = *extra;
    m->extras.count = kept;
    for (rf_ref ref = m->lowest; ref < m->end; ref++) {
        if (ref > 0 && is_stripped(o, rf_at(m, ref)))
            *rf_edit(m, ref) = (rf_inst){OpNop};
        strip_instruction(o, rf_edit(m, ref));
    }
}
