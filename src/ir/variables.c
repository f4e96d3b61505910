/* The builder's variables.
 *
 * The first assignment to a variable in a region goes into an undo log, which is played back when
 * the region ends. An exit notes the variables that the log has since its construct began. Where
 * exits meet, a variable on which they disagree becomes a result or a parameter, and only then do
 * the exits get their operands. The cost follows what changes, not how many variables there are. */
#include "ir/builder_parts.h"

static rf_variable new_variable_at(rf_builder *b, rf_ref type, const char *name, uint32_t depth)
{
    struct rf_variable_state state = {RF_NONE, type, name, b->flags, (uint16_t)depth};
    RF_PUSH(b->arena, b->variables, state);
    return b->variables.count - 1;
}

rf_variable rf_new_variable(rf_builder *b, rf_ref type, const char *name)
{
    return new_variable_at(b, type, name, 0);
}

rf_variable rf_new_variable_with(rf_builder *b, rf_ref constant, const char *name)
{
    rf_variable variable = new_variable_at(b, rf_type_of(b->m, constant), name, 0);
    b->variables.at[variable].value = constant;
    return variable;
}

rf_variable rf_new_scoped_variable(rf_builder *b, rf_ref type, const char *name)
{
    return new_variable_at(b, type, name, b->open.count);
}

void rf_set(rf_builder *b, rf_variable variable, rf_ref value)
{
    struct rf_variable_state *state = &b->variables.at[variable];
    if (!b->reachable || state->value == value)
        return;
    if (state->depth < b->open.count && state->logged_in != b->region) {
        RF_PUSH(b->arena, b->undo,
                (struct rf_assignment){variable, state->value, state->logged_in});
        state->logged_in = b->region;
    }
    state->value = value;
}

rf_ref rf_get(rf_builder *b, rf_variable variable)
{
    const struct rf_variable_state *state = &b->variables.at[variable];
    return state->value ? state->value : rf_undef(b->m, state->type);
}

rf_ref rf_take(rf_builder *b, rf_variable variable)
{
    b->variables.at[variable].taken = true;
    return rf_get(b, variable);
}

void rf_undo_to(rf_builder *b, uint32_t mark)
{
    while (b->undo.count > mark) {
        struct rf_assignment old = RF_POP(b->undo);
        b->variables.at[old.variable].value = old.value;
        b->variables.at[old.variable].logged_in = old.logged_in;
    }
}

/* Hands the log of a block that has left no trace to the region around it. */
void rf_keep_assignments(rf_builder *b, uint32_t mark, uint32_t outer_region)
{
    uint32_t kept = mark;
    for (uint32_t i = mark; i < b->undo.count; i++) {
        struct rf_assignment old = b->undo.at[i];
        struct rf_variable_state *state = &b->variables.at[old.variable];
        bool is_logged = state->depth < b->open.count;
        state->logged_in = is_logged ? outer_region : old.logged_in;
        if (is_logged && old.logged_in != outer_region)
            b->undo.at[kept++] = old;
    }
    b->undo.count = kept;
}

void rf_add_edge(rf_builder *b, rf_edges *edges, rf_ref exit, rf_target target, uint32_t mark)
{
    size_t most = b->undo.count - mark;
    rf_edge *edge = rf_allocate(b->arena, 1, sizeof *edge + most * sizeof *edge->changes);
    *edge = (rf_edge){edges->first, exit, 0};
    uint32_t stamp = ++b->stamp;
    for (uint32_t i = mark; i < b->undo.count; i++) {
        rf_variable variable = b->undo.at[i].variable;
        struct rf_variable_state *state = &b->variables.at[variable];
        if (state->stamp != stamp && !state->taken && state->depth <= target)
            edge->changes[edge->count++] = (struct rf_assignment){variable, state->value};
        state->stamp = stamp;
    }
    edges->first = edge;
    edges->count++;
}

void rf_append_value_for(rf_builder *b, rf_variable variable, uint32_t op, rf_ref type,
                         rf_ref initial)
{
    const struct rf_variable_state *state = &b->variables.at[variable];
    rf_inst inst = {(uint16_t)op,        initial != RF_NONE, type, state->flags, .place = b->place,
                    .name = state->name, .few = {initial}};
    b->body.features |= RF_HAS_RESULTS;
    rf_set(b, variable, rf_append(b, &inst));
}

/* What the edges bring for one variable. */
typedef struct meeting {
    rf_variable variable;
    rf_ref value; /* The first that is defined. */
    uint32_t edges;
    bool differs;
    int32_t position; /* Among the results, or -1. */
} meeting;

typedef RF_ARRAY(meeting) meetings;

static bool is_defined(const rf_module *m, rf_ref value)
{
    return value && rf_op(m, value) != OpUndef;
}

static void meet_value(const rf_module *m, meeting *met, rf_ref value)
{
    if (!is_defined(m, value))
        return;
    met->differs |= met->value && met->value != value;
    met->value = met->value ? met->value : value;
}

static meetings gather_changes(rf_builder *b, rf_edges edges)
{
    meetings all = {0};
    uint32_t stamp = ++b->stamp;
    for (const rf_edge *edge = edges.first; edge; edge = edge->next) {
        for (const struct rf_assignment *at = edge->changes; at < edge->changes + edge->count;
             at++) {
            struct rf_variable_state *state = &b->variables.at[at->variable];
            if (state->stamp != stamp) {
                state->stamp = stamp;
                state->slot = all.count;
                RF_PUSH(b->arena, all, (meeting){at->variable, .position = -1});
            }
            all.at[state->slot].edges++;
            meet_value(b->m, &all.at[state->slot], at->value);
        }
    }
    return all;
}

static void give_exits_values(rf_builder *b, rf_edges edges, meetings all, rf_refs unchanged)
{
    for (const rf_edge *edge = edges.first; edge; edge = edge->next) {
        rf_inst exit = *rf_at(b->m, edge->exit);
        rf_ref construct = exit.few[0], *args = rf_new_args(b->m, &exit, 1 + unchanged.count);
        args[0] = construct;
        memcpy(args + 1, unchanged.at, unchanged.count * sizeof *args);
        for (const struct rf_assignment *at = edge->changes; at < edge->changes + edge->count;
             at++) {
            const meeting *met = &all.at[b->variables.at[at->variable].slot];
            if (met->position >= 0)
                args[1 + met->position] = is_defined(b->m, at->value)
                                              ? at->value
                                              : rf_undef(b->m, rf_type_of(b->m, met->value));
        }
        *rf_edit(b->m, edge->exit) = exit;
    }
}

void rf_merge_edges(rf_builder *b, rf_edges edges, uint32_t marker_op, rf_ref scope)
{
    meetings all = gather_changes(b, edges);
    rf_refs unchanged = {0};
    bool entered_from_top = marker_op == IrCase;
    RF_EACH(meeting, met, all) {
        const struct rf_variable_state *state = &b->variables.at[met->variable];
        if (state->taken || (b->is_needed && !b->is_needed(b->user, met->variable)))
            continue;
        rf_ref before = met->edges < edges.count + entered_from_top ? state->value : RF_NONE;
        meet_value(b->m, met, before);
        if (!met->differs && met->value <= scope) {
            rf_set(b, met->variable, met->value);
            continue;
        }
        rf_ref type = rf_type_of(b->m, met->value);
        if (!is_defined(b->m, before) && met->edges < edges.count + entered_from_top)
            before = rf_undef(b->m, type);
        met->position = (int32_t)unchanged.count;
        RF_PUSH(b->arena, unchanged, before);
        rf_append_value_for(b, met->variable, marker_op == IrEnd ? IrResult : IrParam, type,
                            entered_from_top ? before : RF_NONE);
    }
    if (unchanged.count)
        give_exits_values(b, edges, all, unchanged);
}
