/* The MSL writer from end to end: lowering, declarations, functions, and the file's header. */
#include "source/msl/writer.h"
#include "ir/inline.h"
#include "lower/exits.h"
#include "lower/stage_io.h"
#include "source/msl/msl.h"

enum { OLDEST_MSL = 20, LAST_MSL_2 = 24, FIRST_MSL_3 = 30, NEWEST_MSL = 32, HEADER_SIZE = 160 };

void rf_msl_require(rf_msl *s, rf_ref ref, uint32_t macos, uint32_t ios, const char *what)
{
    uint32_t version = s->options->ios ? ios : macos;
    if (s->options->version && version > s->options->version)
        rf_refuse(s->m, ref, "MSL for %s has %s only from version %u.%u on",
                  s->options->ios ? "iOS" : "macOS", what, version / 10, version % 10);
    s->version = RF_MAX(s->version, version);
}

void rf_msl_declare_once(rf_msl *s, uint32_t helper, const char *definition)
{
    if (s->helpers & helper)
        return;
    s->helpers |= helper;
    rf_declaration_mark mark = rf_begin_declaration(&s->w);
    rf_put(&s->w.out, definition);
    rf_end_declaration(&s->w, mark);
}

bool rf_msl_has_mode(const rf_msl *s, uint32_t mode)
{
    return rf_find_in(s->entry->modes, mode);
}

static void put_msl_declaration(rf_writer *w, rf_declaration declaration)
{
    if (declaration.flags & (RF_GLOBAL_CONST | RF_SPECIALIZED))
        rf_put(&w->out, "constant ");
    rf_put_type(w, declaration.type);
    rf_put_char(&w->out, ' ');
    rf_put_word(&w->out, declaration.name);
}

/* A function constant has no default of its own, and cannot size an array. */
static void declare_function_constant(rf_writer *w, rf_ref scalar, const char *name)
{
    rf_msl *s = rf_msl_of(w);
    rf_ref type = rf_type_of(s->m, scalar);
    const char *type_name = rf_msl_type(s, type);
    int64_t id = rf_decoration_value(s->m, scalar, DecorationSpecId);
    if (id == RF_ABSENT) {
        rf_print(&w->out, "constant %s %s = ", type_name, name);
    } else if (s->survey.uses[scalar] & RF_MSL_MACRO) {
        rf_print(&w->out, "#ifndef CONSTANT_ID_%u\n#define CONSTANT_ID_%u ", (uint32_t)id,
                 (uint32_t)id);
        rf_put_scalar(w, type, rf_bits(s->m, scalar));
        rf_print(&w->out, "\n#endif\nconstant %s %s = CONSTANT_ID_%u;\n", type_name, name,
                 (uint32_t)id);
        return;
    } else {
        const char *given = rf_claim_global(&w->names, RF_MSL_STRING(s, "%s_given", name), "given");
        rf_print(&w->out, "constant %s %s [[function_constant(%u)]];\n", type_name, given,
                 (uint32_t)id);
        rf_print(&w->out, "constant %s %s = is_function_constant_defined(%s) ? %s : ", type_name,
                 name, given, given);
    }
    rf_put_scalar(w, type, rf_bits(s->m, scalar));
    rf_put(&w->out, ";\n");
}

static rf_dialect msl_dialect(const rf_msl *s)
{
    return (rf_dialect){
        .language = "MSL",
        .reserved = rf_msl_reserved,
        .syntax = RF_CONDITIONAL | RF_SHORT_CIRCUIT | RF_DO_WHILE | RF_COMMA |
                  RF_MUTABLE_PARAMETERS | RF_WIDE_SWITCH,
        .pointers = s->survey.has_variable_pointers ? RF_MEMORY_POINTERS : RF_PHYSICAL_POINTERS,
        .aggregates = RF_TYPE_BRACES,
        .literals = {{"char(#)", "short(#)", "#", "#l"},
                     {"uchar(#)", "ushort(#)", "#u", "#ul"},
                     {"", "#h", "#", ""}},

        .type_names = &rf_c_like_type_names,
        .plain = rf_plain_in_msl,
        .spell = rf_msl_spell,
        .name_type = rf_msl_name_type,
        .put_declaration = put_msl_declaration,
        .declare_struct = rf_msl_declare_struct,
        .declare_spec_constant = declare_function_constant,
        .put_signature = rf_msl_put_signature,
        .put_prologue = rf_msl_put_prologue,
        .put_extra_arguments = rf_msl_put_globals,
        .sampler_text = rf_msl_sampler_text,
    };
}

/* A parameter's type cannot say which kind of memory holds an array of resources, nor how long a
 * buffer is. And only the entry point can stop the invocation: a callee that tries just returns. */
static bool must_be_inlined(const rf_module *m, rf_ref callee, void *user)
{
    const bool *must_stop = user;
    rf_body body = rf_body_of(m, callee);
    for (rf_ref at = body.first; at < body.first + body.parameter_count; at++) {
        rf_ref type = rf_type_of(m, at),
               pointee = rf_is_pointer(m, type) ? rf_pointee(m, type) : type;
        if (rf_is_handle(m, pointee) && rf_is_array(m, pointee))
            return true;
        if (pointee != type && rf_storage(m, type) != StorageClassPhysicalStorageBuffer &&
            (rf_storage(m, type) == StorageClassUniform ||
             rf_find_decoration(m, rf_without_arrays(m, pointee), DecorationBlock)))
            return true;
    }
    return *must_stop && body.features & RF_HAS_KILL;
}

/* A discarded fragment may run on, as it changes nothing, unless a loop could keep it for ever. */
static void inline_for_metal(rf_msl *s, bool folds)
{
    bool must_stop = s->entry->model == ExecutionModelTaskEXT;
    RF_EACH(const rf_ref, function, s->m->functions)
        must_stop |= (rf_body_of(s->m, *function).features & RF_HAS_LOOPS) != 0;
    rf_inline_calls(s->m, must_be_inlined, &must_stop, folds);
}

/* The sides of the stage that are structs of leaves. */
static uint32_t lower_stage(rf_msl *s, bool folds)
{
    uint32_t model = s->entry->model;
    bool to_buffer = model == ExecutionModelVertex && s->options->vertex_to_buffer;
    if (to_buffer || model == ExecutionModelTessellationControl ||
        model == ExecutionModelTessellationEvaluation)
        rf_lower_to_stage_buffers(s->m, s->entry, folds, s->stage_buffers);
    switch (model) {
    case ExecutionModelVertex:
    case ExecutionModelFragment:
    case ExecutionModelTessellationEvaluation:
        return RF_FLATTEN_INPUTS | RF_FLATTEN_OUTPUTS;
    case ExecutionModelTaskEXT:
    case ExecutionModelMeshEXT:
        rf_msl_require(s, s->entry->function, 30, 30, "mesh shading");
        return RF_FLATTEN_INPUTS;
    case ExecutionModelGLCompute:
    case ExecutionModelTessellationControl:
        return RF_FLATTEN_INPUTS;
    default:
        rf_refuse(s->m, s->entry->function, "Metal has no %s stage",
                  rf_enumerant_name(KindExecutionModel, model));
    }
}

static void lower_for_metal(rf_msl *s, bool folds)
{
    rf_module *m = s->m;
    if (m->functions.count > 1)
        inline_for_metal(s, folds);
    rf_flatten_interface(m, lower_stage(s, folds), folds);
    if (m->has_components && s->entry->model == ExecutionModelVertex)
        rf_merge_components(m, s->entry, StorageClassInput, folds);
    if (m->has_components && s->entry->model == ExecutionModelFragment)
        rf_merge_components(m, s->entry, StorageClassOutput, folds);

    rf_msl_lay_out(s, folds);
    rf_lower_exits(m, (rf_exit_rules){0});
}

static uint32_t plain_cases_of(const rf_msl *s)
{
    bool all_is_plain = !s->has_odd_places && !s->m->spec_constants.count;
    return (all_is_plain ? RF_MSL_IF_ALL_IS_PLAIN : 0) |
           (s->survey.flags & RF_PRECISE ? 0 : RF_MSL_IF_NOT_PRECISE) |
           (s->has_odd_places ? 0 : RF_MSL_IF_NO_ODD_PLACES) |
           (s->has_gaps || s->writes_constants ? 0 : RF_MSL_IF_STORES_ARE_PLAIN) |
           (s->shapes ? 0 : RF_MSL_IF_NO_SHAPES);
}

void rf_write_msl(rf_module *m, const rf_options *options, rf_reflector *reflector, rf_text *result)
{
    uint32_t version = options->msl.version;
    if (version && (version < OLDEST_MSL || version > NEWEST_MSL ||
                    (version > LAST_MSL_2 && version < FIRST_MSL_3)))
        rf_fail(m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the MSL version must be 2.0 to 2.4, or 3.0 to 3.2");
    rf_msl s = {.m = m,
                .options = &options->msl,
                .linkage = &options->linkage,
                .entry = m->entries.at,
                .version = RF_MAX(version, OLDEST_MSL)};
    rf_ref entry_function = s.entry->function;
    if (rf_msl_has_mode(&s, ExecutionModeXfb))
        rf_report(m->context, RF_WARNING, rf_offset_of(m, entry_function),
                  "Metal has no transform feedback, so the outputs are not captured");
    bool folds = options->optimize != RF_OPTIMIZE_NONE;
    lower_for_metal(&s, folds);

    rf_msl_find_uses(&s, folds);
    rf_dialect dialect = msl_dialect(&s);
    rf_begin_writing(&s.w, m, &dialect);
    s.w.reflector = reflector;
    s.prologue = rf_new_lines(&s.w);
    s.parameters = rf_new_lines(&s.w);
    s.epilogue = (rf_text){.arena = s.w.arena};
    rf_msl_declare_pointees(&s);
    rf_msl_declare_variables(&s);
    s.w.plain_cases |= plain_cases_of(&s);
    rf_msl_put_functions(&s);
    if (reflector)
        rf_msl_report(&s, reflector);

    RF_RESERVE(result->arena, *result,
               (size_t)s.w.declarations.count + s.w.out.count + HEADER_SIZE);
    RF_PUT(result, "// Metal Shading Language ", s.version / 10, ".", s.version % 10,
           options->msl.ios ? RF_WORD(" for iOS") : RF_WORD(" for macOS"),
           "\n#include <metal_stdlib>\n\nusing namespace metal;\n");
    rf_finish_writing(&s.w, result);
}
