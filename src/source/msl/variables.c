/* Names the globals, and declares those that are plain memory: private, threadgroup and payload. */
#include "source/msl/writer.h"

/* "gl_GlobalInvocationID" becomes "global_invocation_id". */
const char *rf_msl_wish(rf_msl *s, rf_ref variable)
{
    const char *name = rf_at(s->m, variable)->name;
    if (!rf_has_opengl_prefix(name))
        return name;
    char *lowered = RF_NEW_RAW(s->w.arena, char, 2 * strlen(name)), *to = lowered;
    for (const char *c = name + 3; *c; c++) {
        bool is_capital = (unsigned)(*c - 'A') < 26;
        *to = '_';
        to += is_capital & (c[-1] >= 'a');
        *to++ = (char)(*c | is_capital * ('a' - 'A'));
    }
    *to = '\0';
    return rf_edit(s->m, variable)->name = lowered;
}

rf_word rf_msl_claim_global(rf_msl *s, uint32_t global, const char *fallback)
{
    rf_msl_global *g = &s->globals.at[global];
    rf_word name =
        rf_claim(&s->w.names, 0, g->variable ? rf_msl_wish(s, g->variable) : NULL, fallback);
    g->argument = g->name = name.at;
    return g->variable ? rf_set_word(&s->w, g->variable, name) : name;
}

void rf_msl_carry(rf_msl *s, uint32_t global, uint32_t carrier, rf_word text)
{
    rf_msl_global *g = &s->globals.at[global];
    g->carrier = carrier;
    g->name = text.at;
    if (g->variable)
        rf_set_word(&s->w, g->variable, text);
}

void rf_msl_pass_as(rf_msl *s, uint32_t global, const char *type)
{
    rf_msl_global *g = &s->globals.at[global];
    if (s->survey.functions.count > 1 || s->entry->model == ExecutionModelMeshEXT)
        g->parameter = RF_JOIN(s->w.arena, type, " ", g->name).at;
}

void rf_msl_add_parameter(rf_msl *s, const char *declaration, const char *comment)
{
    RF_PUT(&s->parameters, "\n    ", declaration);
    rf_msl_end_parameter(s);
    if (comment)
        rf_print(&s->parameters, " // %s", comment);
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
    rf_ref type = rf_held_by(s->m, variable);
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
    const char *type = rf_msl_in_space(s, "constant", rf_held_by(s->m, variable), "");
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

/* The threads share the work for an array of zeros. */
static void initialize_shared(rf_msl *s, const rf_msl_global *g, rf_text *lines)
{
    const rf_inst *variable = rf_at(s->m, g->variable);
    if (variable->count < 2)
        return;
    rf_ref type = rf_pointee(s->m, variable->type);
    const char *thread = rf_msl_built_in(s, BuiltInLocalInvocationIndex);
    if (rf_op(s->m, variable->few[1]) == OpConstantNull && rf_is_array(s->m, type) &&
        rf_part_count(s->m, type))
        rf_print(lines, "for (uint _i = %s; _i < %u; _i += %s)\n    %s[_i] = {};\n", thread,
                 rf_part_count(s->m, type), rf_msl_thread_count(s), g->name);
    else
        rf_print(lines, "if (%s == 0)\n    %s = %s;\n", thread, g->name,
                 rf_msl_initial_value(s, g->variable));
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
    rf_ref type = rf_held_by(s->m, variable);
    if (!rf_msl_has_threadgroups(s))
        rf_refuse(s->m, variable, "this stage has no threadgroup memory");
    if (rf_storage_of(s->m, variable) == StorageClassWorkgroup &&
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

void rf_msl_refuse_variable(const rf_msl *s, rf_ref variable)
{
    rf_refuse(s->m, variable, "MSL has no variables of the class %s",
              rf_enumerant_name(KindStorageClass, rf_storage_of(s->m, variable)));
}

static void declare_payload(rf_msl *s, uint32_t global)
{
    rf_ref variable = s->globals.at[global].variable;
    const char *type =
        rf_msl_in_space(s, rf_msl_space(s, variable), rf_held_by(s->m, variable), "&");
    const char *name = rf_msl_name_global(s, global, "payload");
    rf_msl_add_parameter(s, RF_MSL_STRING(s, "%s %s [[payload]]", type, name), NULL);
    rf_msl_pass_as(s, global, type);
}

typedef struct shared_memory {
    rf_text initialization;
    bool has_block;
} shared_memory;

static void declare_memory(rf_msl *s, rf_refs variables, shared_memory *shared)
{
    RF_EACH(const rf_ref, variable, variables) {
        uint32_t storage = rf_storage_of(s->m, *variable), global = rf_msl_index_of(s, *variable);
        const rf_msl_global *g = &s->globals.at[global];
        if (!g->used || g->name)
            continue;
        if (storage == StorageClassPrivate) {
            declare_private(s, global);
        } else if (storage == StorageClassWorkgroup || storage == StorageClassOutput) {
            declare_shared(s, global, &shared->has_block);
            initialize_shared(s, g, &shared->initialization);
        } else if (storage == StorageClassTaskPayloadWorkgroupEXT) {
            declare_payload(s, global);
        } else {
            rf_msl_refuse_variable(s, *variable);
        }
    }
}

/* The next stage may read any location, so those are there even if nothing writes them. */
static void keep_outputs(rf_msl *s)
{
    bool are_all_used =
        rf_reached_variables(&s->survey, s->entry->function).count == s->m->variables.count;
    for (uint32_t i = 0; !are_all_used && i < s->entry->interface.count; i++) {
        rf_ref variable = s->entry->interface.at[i];
        bool is_varying = !rf_find_decoration(s->m, variable, DecorationBuiltIn) &&
                          s->entry->model != ExecutionModelFragment;
        if (rf_storage_of(s->m, variable) == StorageClassOutput && rf_msl_index_of(s, variable) &&
            (is_varying || rf_at(s->m, variable)->count > 1))
            rf_msl_global_of(s, variable)->used = true;
    }
}

void rf_msl_declare_variables(rf_msl *s)
{
    bool is_main = !strcmp(s->entry->name, "main") || !strcmp(s->entry->name, "main0");
    bool is_mesh = s->entry->model == ExecutionModelMeshEXT;
    shared_memory shared = {{.arena = s->w.arena}};
    s->name = is_main ? RF_WORD("main0") : rf_claim(&s->w.names, 0, s->entry->name, "entry");
    keep_outputs(s);
    rf_msl_declare_inputs(s);
    rf_msl_declare_resources(s);
    if (is_mesh)
        declare_memory(s, s->variables.outputs, &shared);
    else
        rf_msl_declare_outputs(s);
    declare_memory(s, s->variables.others, &shared);
    if (shared.initialization.count)
        rf_print(&s->prologue, "%sthreadgroup_barrier(mem_flags::mem_threadgroup);\n",
                 rf_text_string(&shared.initialization));
    if (is_mesh || s->entry->model == ExecutionModelTaskEXT)
        rf_msl_declare_mesh(s);
}
