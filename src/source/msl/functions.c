/* Signatures, the globals that are passed from call to call, and the frame of the entry point. */
#include "base/bits.h"
#include "source/msl/writer.h"

/* Prints the parameter, or the argument, that stands for a global, unless that has been done. */
static void put_need(rf_msl *s, rf_msl_global *g, bool *first, bool as_parameter)
{
    g = g->carrier ? &s->globals.at[g->carrier] : g;
    if (g->stamp == s->stamp || !g->parameter)
        return;
    g->stamp = s->stamp;
    rf_put(&s->w.out, *first ? "" : ", ");
    rf_put(&s->w.out, as_parameter ? g->parameter : g->argument);
    *first = false;
}

static void put_needs(rf_msl *s, rf_ref function, bool first, bool as_parameters)
{
    uint32_t index = rf_function_index(&s->survey, function);
    s->stamp++;
    RF_EACH(const rf_ref, variable, s->survey.reached[index])
        put_need(s, rf_msl_global_of(s, *variable), &first, as_parameters);
    for (uint32_t added = s->added_needs[index]; added; added &= added - 1)
        put_need(s, &s->globals.at[rf_lowest_one(added)], &first, as_parameters);
}

void rf_msl_put_globals(rf_writer *w, rf_ref callee, bool first)
{
    put_needs(rf_msl_of(w), callee, first, false);
}

static void put_parameter(rf_msl *s, rf_ref parameter)
{
    rf_module *m = s->m;
    rf_declaration declared = rf_name_parameter(&s->w, parameter);
    bool is_reference =
        rf_is_pointer(m, declared.type) && !rf_is_pointer_value(&s->w, declared.type);
    rf_ref type = is_reference ? rf_pointee(m, declared.type) : declared.type;
    const char *text;
    if (rf_is_handle(m, type) && rf_op(m, rf_without_arrays(m, type)) != OpTypeRayQueryKHR)
        text = rf_msl_resource_type(s, parameter, type);
    else
        text = is_reference ? rf_msl_in_space(s, rf_msl_space(s, parameter), type, "&")
                            : rf_msl_type(s, type);
    rf_put(&s->w.out, text);
    rf_put_char(&s->w.out, ' ');
    rf_put_word(&s->w.out, declared.name);
    if (rf_op(m, type) != OpTypeSampledImage)
        return;
    const char *sampler = rf_claim_local_sampler(&s->w, declared.name);
    s->samplers[parameter - rf_body_of(m, s->w.function).first] = sampler;
    rf_print(&s->w.out, ", sampler %s", sampler);
}

const char *rf_msl_sampler_text(rf_writer *w, rf_ref root)
{
    const rf_msl *s = rf_msl_of(w);
    if (rf_op(s->m, root) == OpFunctionParameter)
        return s->samplers[root - rf_body_of(s->m, w->function).first];

    return rf_msl_global_of(s, root)->sampler;
}

bool rf_msl_has_quad_patches(const rf_msl *s)
{
    if (rf_msl_has_mode(s, ExecutionModeIsolines) || rf_msl_has_mode(s, ExecutionModePointMode))
        rf_refuse(s->m, s->entry->function, "Metal tessellates into triangles only");
    if (rf_msl_has_mode(s, ExecutionModeTriangles) || rf_msl_has_mode(s, ExecutionModeQuads))
        return rf_msl_has_mode(s, ExecutionModeQuads);
    if (!s->options->patch)
        rf_refuse(s->m, s->entry->function,
                  "Metal must know the kind of patch: name it with --msl-patch");
    return s->options->patch == RF_MSL_PATCH_QUAD;
}

static const char *stage_keyword(rf_msl *s)
{
    switch (s->entry->model) {
    case ExecutionModelVertex:
        return "vertex";
    case ExecutionModelTessellationEvaluation:
        return rf_msl_has_quad_patches(s) ? "[[patch(quad, 0)]] vertex"
                                          : "[[patch(triangle, 0)]] vertex";
    case ExecutionModelFragment:
        return rf_msl_has_mode(s, ExecutionModeEarlyFragmentTests)
                   ? "[[early_fragment_tests]] fragment"
                   : "fragment";
    case ExecutionModelTaskEXT:
        return "[[object]]";
    case ExecutionModelMeshEXT:
        return "[[mesh]]";
    default:
        return "kernel";
    }
}

/* Metal takes the size from the host, not from the shader. */
static void put_threadgroup_size(rf_msl *s)
{
    rf_ref size[3];
    if (s->entry->model == ExecutionModelTessellationControl)
        rf_put(&s->w.out,
               "// One threadgroup for each patch, and one thread for each control point.\n");
    if (!rf_workgroup_size(s->m, s->entry, size))
        return;
    rf_put(&s->w.out, "// Threads per threadgroup: ");
    rf_put_workgroup_size(&s->w, &s->w.out, s->entry, ", ");
    rf_put_char(&s->w.out, '\n');
}

static void put_entry_signature(rf_msl *s)
{
    rf_text *out = &s->w.out;
    const rf_text *parameters = &s->parameters;
    uint32_t comma = s->last_comma, after = comma + (parameters->count != 0);
    bool has_inputs = s->globals.at[RF_MSL_IN].used;
    if (rf_msl_has_threadgroups(s))
        put_threadgroup_size(s);
    RF_PUT(out, stage_keyword(s),
           s->globals.at[RF_MSL_OUT].name ? RF_WORD(" Outputs ") : RF_WORD(" void "), s->name, "(");
    if (has_inputs)
        rf_put(out, "\n    Inputs in [[stage_in]]");
    rf_put_char_if(out, ',', has_inputs && after);
    rf_put_bytes(out, parameters->at, comma);
    rf_put_bytes(out, parameters->at + after, parameters->count - after);
    rf_put_char_if(out, '\n', has_inputs || after);
    rf_put_char(out, ')');
}

/* Otherwise the module's entry function is an ordinary one, which the entry point calls. */
static bool is_entry_point(const rf_msl *s, rf_ref function)
{
    return function == s->entry->function && s->entry->model != ExecutionModelMeshEXT;
}

void rf_msl_put_signature(rf_writer *w, rf_ref function)
{
    rf_msl *s = rf_msl_of(w);
    rf_body body = rf_body_of(s->m, function);
    if (is_entry_point(s, function)) {
        put_entry_signature(s);
        return;
    }
    s->samplers = RF_NEW_RAW(w->arena, const char *, body.parameter_count);
    rf_word result = rf_word_of(w, rf_type_of(s->m, function));
    RF_PUT(&w->out, "static ", result, " ", rf_word_of(w, function), "(");
    for (uint32_t i = 0; i < body.parameter_count; i++) {
        rf_put(&w->out, i ? ", " : "");
        put_parameter(s, body.first + (rf_ref)i);
    }
    put_needs(s, function, !body.parameter_count, true);
    rf_put_char(&w->out, ')');
}

static void put_lines(rf_writer *w, const rf_text *lines)
{
    for (uint32_t at = 0; at < lines->count;) {
        const char *end = memchr(lines->at + at, '\n', lines->count - at);
        uint32_t next = (uint32_t)(end - lines->at) + 1;
        rf_put_indent(w);
        rf_put_bytes(&w->out, lines->at + at, next - at);
        at = next;
    }
}

void rf_msl_put_prologue(rf_writer *w, rf_ref function)
{
    if (is_entry_point(rf_msl_of(w), function))
        put_lines(w, &rf_msl_of(w)->prologue);
}

void rf_msl_put_functions(rf_msl *s)
{
    rf_writer *w = &s->w;
    rf_ref entry = s->entry->function;
    rf_set_word(w, entry,
                is_entry_point(s, entry) ? s->name : rf_claim(&w->names, 0, NULL, "build_mesh"));
    RF_EACH(const rf_ref, function, s->survey.functions)
        rf_put_function(w, *function);
    if (is_entry_point(s, entry))
        return;
    rf_put_char(&w->out, '\n');
    put_entry_signature(s);
    rf_put(&w->out, " {\n");
    w->indent++;
    put_lines(w, &s->prologue);
    rf_print(&w->out, "    %s(", rf_text_of(w, entry));
    put_needs(s, entry, true, false);
    rf_put(&w->out, ");\n");
    put_lines(w, &s->epilogue);
    w->indent--;
    rf_put(&w->out, "}\n");
}

/* A discarded fragment runs on, so its function must still return. */
const char *rf_msl_spell_exit(rf_msl *s, rf_ref ref)
{
    bool returns_outputs = is_entry_point(s, s->w.function) && s->globals.at[RF_MSL_OUT].name;
    rf_ref result = rf_type_of(s->m, s->w.function);
    const char *leave = returns_outputs ? "return out" : "return";
    if (result != RF_VOID && rf_op(s->m, ref) != OpReturn)
        leave = rf_is_pointer(s->m, result)
                    ? "return nullptr"
                    : RF_MSL_STRING(s, "return %s()", rf_msl_type(s, result));
    switch (rf_op(s->m, ref)) {
    case OpReturn:
        if (!returns_outputs)
            return NULL;
        return s->epilogue.count ? RF_MSL_STRING(s, "%s%s", rf_text_string(&s->epilogue), leave)
                                 : leave;
    case OpUnreachable:
        return leave;
    case OpEmitMeshTasksEXT:
        return RF_MSL_STRING(s, "%s.set_threadgroups_per_grid(uint3($0, $1, $2));\n%s",
                             s->globals.at[RF_MSL_GRID].name, leave);
    default:
        return RF_MSL_STRING(s, "discard_fragment();\n%s", leave);
    }
}
