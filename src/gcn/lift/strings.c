/* The OpSourceExtension strings from which fpPS4 learns a module's resources: first the nodes,
 * each an offset into its parent, then what is bound to which node. */
#include "gcn/lift/translation.h"

#include "base/text.h"
#include "ir/types.h"
#include "ir/usage.h"

static void add_string(rf_module *m, const char tag[2], const char *names, const uint32_t *values)
{
    rf_text text = {.arena = m->arena};
    rf_put_bytes(&text, tag, 2);
    for (; *names; names += 3) {
        rf_print(&text, ";%.*s=", 3, names);
        for (int shift = 28; shift >= 0; shift -= 4)
            rf_put_char(&text, "0123456789ABCDEF"[*values >> shift & 15]);
        values++;
    }
    rf_add_note(m, OpSourceExtension, rf_text_string(&text));
}

static void add_binding_string(rf_module *m, const rf_gcn_binding *binding, uint32_t node)
{
    static const char tags[][3] = {"VA", "UI", "SI", "US", "UB", "SB"};
    uint32_t length = binding->is_indexed ? UINT32_MAX : binding->skew + 4 * binding->fields.count;
    uint32_t kind = binding->kind == RF_GCN_BIND_ATTRIBUTE ? DecorationLocation : DecorationBinding;
    uint32_t number = (uint32_t)rf_decoration_value(m, binding->variable, kind);
    uint32_t values[] = {node, number, length, binding->skew};
    if (binding->kind != RF_GCN_BIND_BUFFER)
        add_string(m, tags[binding->kind], "PIDBND", values);
    else if (binding->storage == StorageClassPushConstant)
        add_string(m, "BP", "PIDBNDLENOFS", values);
    else
        add_string(m, binding->storage == StorageClassUniform ? "BU" : "BS", "PIDBNDLENOFS",
                   values);
}

/* For each node: its number among those that lead to a binding or a subroutine. */
static uint32_t *add_node_strings(const rf_gcn_translation *t, rf_module *m, const bool *is_used)
{
    const rf_gcn_node *nodes = t->origins.nodes.at;
    uint32_t count = t->origins.nodes.count, *numbers = RF_NEW(m->arena, uint32_t, count);
    for (uint32_t i = 0; i < t->binding_count; i++)
        numbers[t->bindings[i].node] |= is_used[i];
    for (uint32_t i = count - 1; i; i--) {
        numbers[i] |= nodes[i].length && nodes[i].letter;
        numbers[nodes[i].parent] |= numbers[i];
    }
    for (uint32_t i = 0, next = 0; i < count; i++) {
        if (i && !numbers[i])
            continue;
        numbers[i] = next++;
        add_string(m, (const char[]){'#', nodes[i].letter}, "PIDOFS",
                   (const uint32_t[]){numbers[nodes[i].parent], nodes[i].offset});
    }
    return numbers;
}

/* For each binding: whether the optimiser has left a use of it. The others leave the module. */
static bool *keep_used_bindings(const rf_gcn_translation *t, rf_module *m)
{
    bool *is_used = RF_NEW(m->arena, bool, t->binding_count);
    bool *in_code = RF_NEW(m->arena, bool, 1 - m->lowest);
    rf_refs used = rf_used_variables(m, m->functions);
    RF_EACH(const rf_ref, variable, used)
        in_code[-*variable] = true;
    for (uint32_t i = 0; i < t->binding_count; i++)
        is_used[i] = in_code[-t->bindings[i].variable] || in_code[-t->bindings[i].wide];
    RF_EACH(const rf_ref, variable, m->variables)
        if (rf_storage(m, rf_type_of(m, *variable)) == StorageClassOutput)
            RF_PUSH(&m->context->scratch, used, *variable);
    rf_keep_variables(m, used);
    return is_used;
}

void rf_gcn_add_binding_strings(const rf_gcn_translation *t, rf_module *m)
{
    const bool *is_used = keep_used_bindings(t, m);
    const uint32_t *numbers = add_node_strings(t, m, is_used);
    for (uint32_t i = 0; i < t->origins.nodes.count; i++)
        if (t->origins.nodes.at[i].length && numbers[i])
            add_string(m, "FF", "PIDLEN",
                       (const uint32_t[]){numbers[i], t->origins.nodes.at[i].length});
    for (uint32_t i = 0; i < t->binding_count; i++)
        if (is_used[i])
            add_binding_string(m, &t->bindings[i], numbers[t->bindings[i].node]);
}
