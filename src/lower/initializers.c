/*   out float x = 1.0;   =>   out float x;  void main() { x = 1.0; ... }
 * Where invocations share outputs, all wait until those are set, so that no initialiser arrives
 * after another invocation's own value. A control shader sets only its own vertex. */
#include "lower/initializers.h"
#include "ir/copy.h"

static bool is_initialized_output(const rf_module *m, rf_ref variable)
{
    const rf_inst *inst = rf_at(m, variable);
    return inst->op == OpVariable && inst->count > 1 && inst->few[0] == StorageClassOutput;
}

static bool is_array_of_vertices(const rf_module *m, rf_ref variable)
{
    rf_ref type = rf_pointee(m, rf_type_of(m, variable)), element = rf_without_arrays(m, type);
    int64_t built_in = rf_decoration_value(m, variable, DecorationBuiltIn);
    bool has_members = rf_op(m, element) == OpTypeStruct && rf_at(m, element)->count;
    return type != element && built_in != BuiltInTessLevelInner &&
           built_in != BuiltInTessLevelOuter && !rf_find_decoration(m, variable, DecorationPatch) &&
           !(has_members && rf_find_decoration(m, rf_member(m, element, 0), DecorationPatch));
}

static rf_ref invocation_id_variable(rf_module *m)
{
    RF_EACH(const rf_ref, variable, m->variables)
        if (rf_decoration_value(m, *variable, DecorationBuiltIn) == BuiltInInvocationId)
            return *variable;
    rf_ref added = rf_add_variable(m, StorageClassInput, RF_I32, RF_NONE, NULL);
    rf_decorate_with(m, added, DecorationBuiltIn, BuiltInInvocationId);
    return added;
}

static void store_own_vertex(rf_builder *b, rf_ref variable, rf_ref initializer)
{
    rf_module *m = b->m;
    rf_ref index = rf_load(b, invocation_id_variable(m)),
           value = rf_constant_part(m, initializer, 0);
    if (rf_at(m, initializer)->count)
        value = rf_load(
            b, rf_chain(b, rf_local(b, rf_type_of(m, initializer), initializer, NULL), &index, 1));
    rf_store(b, rf_chain(b, variable, &index, 1), value);
}

static void store_each_initializer(rf_copier *c)
{
    rf_module *m = c->m;
    uint32_t model = *(const uint32_t *)c->user;
    for (uint32_t i = 0; i < m->variables.count; i++) {
        rf_ref variable = m->variables.at[i];
        if (!is_initialized_output(m, variable))
            continue;
        if (model == ExecutionModelTessellationControl && is_array_of_vertices(m, variable))
            store_own_vertex(&c->b, variable, rf_arg(m, variable, 1));
        else
            rf_store(&c->b, variable, rf_arg(m, variable, 1));
        rf_edit(m, variable)->count = 1;
    }
    if (model == ExecutionModelTessellationControl || model == ExecutionModelMeshEXT)
        RF_EMIT(&c->b, OpControlBarrier, RF_NONE, rf_u32(m, ScopeWorkgroup),
                rf_u32(m, ScopeInvocation), rf_u32(m, 0));
}

void rf_store_output_initializers(rf_module *m, const rf_entry *entry, bool folds)
{
    uint32_t model = entry->model;
    bool any = false;
    RF_EACH(const rf_ref, variable, m->variables)
        any |= is_initialized_output(m, *variable);
    if (any)
        rf_run_pass_on(m,
                       &(rf_pass){"output-initializers", .begin = store_each_initializer,
                                  .user = &model, .folds = folds},
                       entry->function);
}
