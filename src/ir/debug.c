/* Debug records. */
#include "ir/debug.h"

#include "ir/constants.h"
#include "ir/ops.h"

enum { INLINED_LINE = RF_DEBUG_OPERANDS, INLINED_SCOPE, INLINED_OUTER };
enum { SCOPE_SCOPE = RF_DEBUG_OPERANDS, SCOPE_INLINED_AT };

int32_t rf_debug_kind(const rf_module *m, const rf_inst *inst)
{
    return rf_is_debug(m, inst) ? rf_args(inst)[RF_DEBUG_NUMBER] : -1;
}

bool rf_debug_survives(const rf_module *m, const rf_inst *inst, bool inlined)
{
    int32_t kind = rf_debug_kind(m, inst);
    if (kind < 0)
        return true;
    for (uint32_t i = 0; i < inst->count; i++)
        if (!rf_is_literal(inst, i) && !rf_args(inst)[i])
            return false;
    if (kind == ShaderDebugDeclare && inst->count > RF_DEBUG_SUBJECT) {
        uint32_t op = rf_op(m, rf_args(inst)[RF_DEBUG_SUBJECT]);
        return op == OpVariable || op == OpFunctionParameter;
    }
    return !(inlined && kind == ShaderDebugFunctionDefinition);
}

static rf_ref optional_arg(const rf_module *m, rf_ref ref, uint32_t i)
{
    return rf_at(m, ref)->count > i ? rf_arg(m, ref, i) : RF_NONE;
}

/* A record like `model` whose last operand, at `last`, is `link` or is left out. */
static rf_ref relinked_record(rf_module *m, const rf_inst *model, uint32_t last, rf_ref link)
{
    rf_inst record = {OpExtInst, .type = RF_VOID, .literals = model->literals};
    rf_ref *args = rf_new_args(m, &record, last + (link != RF_NONE));
    memcpy(args, rf_args(model), last * sizeof *args);
    if (link)
        args[last] = link;
    return rf_intern_inst(m, &record);
}

static rf_ref inlined_at_call(rf_module *m, int32_t call_place)
{
    rf_ref scope = rf_arg(m, call_place, RF_PLACE_SCOPE), set = rf_arg(m, scope, 0);
    rf_ref line = rf_arg(m, call_place, RF_PLACE_LINE),
           range = rf_arg(m, call_place, RF_PLACE_DEBUG_LINE);
    bool literal_line = rf_arg(m, set, 0) != SetShaderDebug;
    if (!literal_line)
        line = range ? rf_arg(m, range, RF_DEBUG_OPERANDS + 1) : rf_u32(m, (uint32_t)line);
    rf_inst model = {OpExtInst, 4, .literals = literal_line ? 6 : 2,
                     .few = {set, ShaderDebugInlinedAt, line, rf_arg(m, scope, SCOPE_SCOPE)}};
    return relinked_record(m, &model, INLINED_OUTER, optional_arg(m, scope, SCOPE_INLINED_AT));
}

/* The chain of calls that already led to an instruction, with `outermost` at its far end. */
static rf_ref extended_chain(rf_module *m, rf_ref chain, rf_ref outermost, uint32_t depth)
{
    if (!chain || depth == RF_MAX_TYPE_DEPTH ||
        rf_debug_kind(m, rf_at(m, chain)) != ShaderDebugInlinedAt)
        return outermost;
    rf_ref outer = extended_chain(m, optional_arg(m, chain, INLINED_OUTER), outermost, depth + 1);
    return relinked_record(m, rf_at(m, chain), INLINED_OUTER, outer);
}

int32_t rf_inlined_place(rf_module *m, int32_t place, int32_t call_place)
{
    rf_ref args[RF_PLACE_ARGS], scope = rf_arg(m, place, RF_PLACE_SCOPE);
    if (!scope || call_place >= 0 || !rf_arg(m, call_place, RF_PLACE_SCOPE))
        return place;
    rf_ref chain = optional_arg(m, scope, SCOPE_INLINED_AT);
    chain = extended_chain(m, chain, inlined_at_call(m, call_place), 0);
    memcpy(args, rf_args(rf_at(m, place)), sizeof args);
    args[RF_PLACE_SCOPE] = relinked_record(m, rf_at(m, scope), SCOPE_INLINED_AT, chain);
    return rf_intern(m, IrPlace, RF_NONE, args, RF_PLACE_ARGS);
}
