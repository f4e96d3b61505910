/* Names the globals, and declares those that are plain memory: private, threadgroup and payload. */
#include "source/msl/writer.h"

const char *rf_msl_name_global(rf_msl *s, uint32_t global, const char *fallback)
{
    rf_msl_global *g = &s->globals.at[global];
    const char *wish = g->variable ? rf_at(s->m, g->variable)->name : NULL;
    g->argument = g->name = rf_claim_global(&s->w.names, wish, fallback);
    if (g->variable)
        rf_set_text(&s->w, g->variable, g->name);
    return g->name;
}

void rf_msl_pass_as(rf_msl *s, uint32_t global, const char *type)
{
    rf_msl_global *g = &s->globals.at[global];
    if (s->survey.functions.count > 1 || s->entry->model == ExecutionModelMeshEXT)
        g->parameter = RF_MSL_STRING(s, "%s %s", type, g->name);
}

void rf_msl_add_parameter(rf_msl *s, const char *declaration, const char *comment)
{
    RF_PUSH(s->w.arena, s->parameters, (rf_msl_parameter){declaration, comment});
}

/* An address space qualifies what is on its left if that is a pointer. */
const char *rf_msl_in_space(rf_msl *s, const char *space, rf_ref type, const char *suffix)
{
    const char *name = rf_msl_type(s, type);
    bool after = rf_is_pointer(s->m, type);
    return RF_MSL_STRING(s, "%s %s%s", after ? name : space, after ? space : name, suffix);
}

const char *rf_msl_initial_value(rf_msl *s, rf_ref variable)
{
    uint32_t start = s->w.out.count;
    if (rf_at(s->m, variable)->count < 2)
        return NULL;
    rf_put_initializer(&s->w, rf_arg(s->m, variable, 1));
    return rf_take_text(&s->w, start);
}

void rf_msl_declare_local(rf_msl *s, uint32_t global, const char *value)
{
    rf_ref variable = s->globals.at[global].variable;
    rf_ref type = rf_pointee(s->m, rf_type_of(s->m, variable));
    const char *name = rf_msl_name_global(s, global, "variable");
    rf_print(&s->prologue, "%s %s%s%s;\n", rf_msl_type(s, type), name, value ? " = " : "",
             value ? value : "");
    rf_msl_pass_as(s, global, rf_msl_in_space(s, "thread", type, "&"));
}

static void declare_private(rf_msl *s, uint32_t global)
{
    rf_ref variable = s->globals.at[global].variable;
    const char *value = rf_msl_initial_value(s, variable);
    if (!value || s->survey.uses[variable] & (RF_USE_STORE | RF_USE_PART_ADDRESS)) {
        rf_msl_declare_local(s, global, value);
        return;
    }
    const char *type =
        rf_msl_in_space(s, "constant", rf_pointee(s->m, rf_type_of(s->m, variable)), "");
    rf_declaration_mark mark = rf_begin_declaration(&s->w);
    rf_put_line(&s->w, "%s %s = %s;", type, rf_msl_name_global(s, global, "table"), value);
    rf_end_declaration(&s->w, mark);
}

const char *rf_msl_thread_count(rf_msl *s)
{
    rf_ref size[3];
    if (!rf_workgroup_size(s->m, s->entry, size))
        rf_refuse(s->m, s->entry->function, "the entry point has no workgroup size");
    uint64_t product = 1;
    rf_text text = rf_new_text(&s->w);
    for (int i = 0; i < 3; i++) {
        if (rf_is_scalar_constant(s->m, size[i]))
            product *= rf_bits(s->m, size[i]);
        else
            rf_print(&text, "%s * ", rf_text_of(&s->w, size[i]));
    }
    rf_print(&text, "%uu", (uint32_t)product);
    return rf_text_string(&text);
}

/* The threads share the work for an array of zeros. Returns whether there is an initialiser. */
static bool initialize_shared(rf_msl *s, const rf_msl_global *g, rf_text *lines)
{
    const rf_inst *variable = rf_at(s->m, g->variable);
    if (variable->count < 2)
        return false;
    rf_ref type = rf_pointee(s->m, variable->type);
    const char *thread = rf_msl_built_in(s, BuiltInLocalInvocationIndex);
    if (rf_op(s->m, variable->few[1]) == OpConstantNull && rf_is_array(s->m, type) &&
        rf_part_count(s->m, type))
        rf_print(lines, "for (uint _i = %s; _i < %u; _i += %s)\n    %s[_i] = {};\n", thread,
                 rf_part_count(s->m, type), rf_msl_thread_count(s), g->name);
    else
        rf_print(lines, "if (%s == 0)\n    %s = %s;\n", thread, g->name,
                 rf_msl_initial_value(s, g->variable));
    return true;
}

/* Before version 3, a matrix has no constructor in threadgroup memory. */
static bool holds_matrix(rf_msl *s, rf_ref type)
{
    type = rf_without_arrays(s->m, type);
    if (rf_op(s->m, type) != OpTypeStruct || s->survey.uses[type] & RF_MSL_HAS_NO_MATRIX)
        return rf_op(s->m, type) == OpTypeMatrix;
    for (uint32_t i = 0; i < rf_at(s->m, type)->count; i++)
        if (holds_matrix(s, rf_part_type(s->m, type, i)))
            return true;
    s->survey.uses[type] |= RF_MSL_HAS_NO_MATRIX;
    return false;
}

static void declare_shared(rf_msl *s, uint32_t global, bool *has_block)
{
    rf_ref variable = s->globals.at[global].variable;
    rf_ref type = rf_pointee(s->m, rf_type_of(s->m, variable));
    if (!rf_msl_has_threadgroups(s))
        rf_refuse(s->m, variable, "this stage has no threadgroup memory");
    if (rf_storage(s->m, rf_type_of(s->m, variable)) == StorageClassWorkgroup &&
        rf_find_decoration(s->m, type, DecorationBlock)) {
        if (*has_block)
            rf_refuse(s->m, variable, "MSL cannot make blocks of threadgroup memory overlap");
        *has_block = true;
    }
    const char *name = rf_msl_name_global(s, global, "shared");
    if (holds_matrix(s, type)) {
        const char *memory =
            rf_claim_global(&s->w.names, RF_MSL_STRING(s, "%s_memory", name), "memory");
        const char *held = rf_msl_type(s, type);
        rf_print(&s->prologue,
                 "threadgroup float4 %s[(sizeof(%s) + 15) / 16];\nthreadgroup %s& %s = "
                 "*(threadgroup %s*)%s;\n",
                 memory, held, held, name, held, memory);
    } else {
        rf_print(&s->prologue, "%s %s;\n", rf_msl_in_space(s, "threadgroup", type, ""), name);
    }
    rf_msl_pass_as(s, global, rf_msl_in_space(s, "threadgroup", type, "&"));
}

static void declare_payload(rf_msl *s, uint32_t global)
{
    rf_ref variable = s->globals.at[global].variable;
    const char *type = rf_msl_in_space(s, rf_msl_space(s, variable),
                                       rf_pointee(s->m, rf_type_of(s->m, variable)), "&");
    const char *name = rf_msl_name_global(s, global, "payload");
    rf_msl_add_parameter(s, RF_MSL_STRING(s, "%s %s [[payload]]", type, name), NULL);
    rf_msl_pass_as(s, global, type);
}

static void declare_memory(rf_msl *s)
{
    bool is_mesh = s->entry->model == ExecutionModelMeshEXT, has_block = false, initializes = false;
    rf_text initialization = {.arena = s->w.arena};
    for (uint32_t i = RF_MSL_FIRST_VARIABLE; i < RF_MSL_FIRST_VARIABLE + s->m->variables.count;
         i++) {
        const rf_msl_global *g = &s->globals.at[i];
        uint32_t storage = rf_storage(s->m, rf_type_of(s->m, g->variable));
        if (!g->used || g->name)
            continue;
        if (storage == StorageClassPrivate) {
            declare_private(s, i);
        } else if (storage == StorageClassWorkgroup || (storage == StorageClassOutput && is_mesh)) {
            declare_shared(s, i, &has_block);
            initializes |= initialize_shared(s, g, &initialization);
        } else if (storage == StorageClassTaskPayloadWorkgroupEXT) {
            declare_payload(s, i);
        } else {
            rf_refuse(s->m, g->variable, "MSL has no variables of the class %s",
                      rf_enumerant_name(KindStorageClass, storage));
        }
    }
    if (initializes)
        rf_print(&s->prologue, "%sthreadgroup_barrier(mem_flags::mem_threadgroup);\n",
                 rf_text_string(&initialization));
}

/* "gl_GlobalInvocationID" becomes "global_invocation_id". */
static void rename_built_in(rf_msl *s, rf_ref variable)
{
    const char *name = rf_at(s->m, variable)->name;
    if (!name || strncmp(name, "gl_", 3) != 0)
        return;
    rf_text text = rf_new_text(&s->w);
    for (const char *c = name + 3; *c; c++) {
        bool is_capital = *c >= 'A' && *c <= 'Z';
        if (is_capital && c[-1] >= 'a')
            rf_put_char(&text, '_');
        rf_put_char(&text, (char)(is_capital ? *c - 'A' + 'a' : *c));
    }
    rf_edit(s->m, variable)->name = rf_text_string(&text);
}

/* The next stage may read any location, so those are there even if nothing writes them. */
static void keep_outputs(rf_msl *s)
{
    RF_EACH(const rf_ref, variable, s->entry->interface) {
        const rf_inst *inst = rf_at(s->m, *variable);
        int64_t built_in = rf_decoration_value(s->m, *variable, DecorationBuiltIn);
        bool is_varying = built_in == RF_ABSENT && s->entry->model != ExecutionModelFragment;
        if (rf_storage(s->m, inst->type) == StorageClassOutput && rf_msl_index_of(s, *variable) &&
            (is_varying || inst->count > 1))
            rf_msl_global_of(s, *variable)->used = true;
    }
}

void rf_msl_declare_variables(rf_msl *s)
{
    RF_EACH(const rf_msl_global, g, s->globals)
        if (g->variable && g->used)
            rename_built_in(s, g->variable);
    bool is_main = !strcmp(s->entry->name, "main") || !strcmp(s->entry->name, "main0");
    s->name = is_main ? "main0" : rf_claim_global(&s->w.names, s->entry->name, "entry");
    s->result_type = "void";
    keep_outputs(s);
    rf_msl_declare_inputs(s);
    rf_msl_declare_resources(s);
    if (s->entry->model != ExecutionModelMeshEXT)
        rf_msl_declare_outputs(s);
    declare_memory(s);
    if (s->entry->model == ExecutionModelMeshEXT || s->entry->model == ExecutionModelTaskEXT)
        rf_msl_declare_mesh(s);
}
