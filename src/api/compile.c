/* The public calls, as lists of stages. */
#include "api/call.h"

#include "ir/module.h"
#include "ir/print.h"
#include "ir/usage.h"
#include "opt/optimize.h"
#include "spirv/write/write.h"

struct rf_shader {
    rf_arena memory; /* Taken over from the compiler that read it. It holds this struct too. */
    rf_allocator allocator;
    const rf_module *module;
    const rf_ps4_result *ps4;
    const void *input;
    size_t size;
    rf_format from;
    bool assembled;
};

static rf_binary open_spirv(rf_call *call)
{
    if (call->from == RF_FORMAT_SPIRV)
        return rf_open_binary(call->context, call->input, call->size);
    rf_binary binary = rf_call_assemble(call);
    call->assembled = true;
    return binary;
}

static void validate_input(rf_call *call)
{
    call->only_checking = true;
    if (call->from == RF_FORMAT_WGSL)
        rf_call_read_wgsl(call);
    else if (call->from == RF_FORMAT_PS4_DUMP)
        rf_call_read_ps4(call);
    else
        rf_call_validate(call, open_spirv(call));
}

static void assemble_input(rf_call *call)
{
    rf_output_binary(call, rf_call_assemble(call));
}

static void disassemble_input(rf_call *call)
{
    if (call->from == RF_FORMAT_PS4_DUMP)
        rf_call_disassemble_ps4(call);
    else
        rf_call_disassemble(call, rf_open_binary(call->context, call->input, call->size));
}

static rf_optimize_level chosen_level(const rf_call *call)
{
    bool is_default = call->options->optimize == RF_OPTIMIZE_DEFAULT;
    return is_default && call->from == RF_FORMAT_PS4_DUMP ? RF_OPTIMIZE_SPEED
                                                          : call->options->optimize;
}

static rf_module *read_input(rf_call *call)
{
    if (call->from == RF_FORMAT_WGSL)
        return rf_call_read_wgsl(call);
    if (call->from == RF_FORMAT_PS4_DUMP)
        return rf_call_read_ps4(call);
    if (call->from != RF_FORMAT_SPIRV && call->from != RF_FORMAT_SPIRV_TEXT)
        rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the input can be only SPIR-V, WGSL or a PS4 shader");
    return rf_call_read_spirv(call, open_spirv(call),
                              rf_level_folds(call->options->optimize, &call->options->optimizer));
}

static bool is_chosen_entry(const rf_options *options, const rf_entry *entry)
{
    return (!options->entry_point || strcmp(options->entry_point, entry->name) == 0) &&
           (!options->stage || options->stage == rf_model_stage(entry->model));
}

_Noreturn static void refuse_entry_choice(rf_call *call, const rf_module *m)
{
    rf_text names = {.arena = m->arena};
    RF_EACH(const rf_entry, entry, m->entries)
        rf_print(&names, "%s'%s' (%s)", names.count ? ", " : "", entry->name,
                 rf_enumerant_name(KindExecutionModel, entry->model));
    if (!names.count)
        rf_fail(call->context, RF_UNSUPPORTED, RF_NO_OFFSET, "the module has no entry point");
    rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
            "no entry point has the name and stage asked for; the module has %s",
            rf_text_string(&names));
}

/* Non-semantic instructions that name a function may name one that has gone. */
static void drop_trailing_records(rf_module *m)
{
    uint32_t kept = 0;
    RF_EACH(const rf_ref, extra, m->extras)
        if (!(rf_at(m, *extra)->flags & RF_TRAILING) || rf_type_of(m, *extra) != RF_VOID)
            m->extras.at[kept++] = *extra;
    m->extras.count = kept;
}

/* Keeps the entry points that were asked for, and the functions that they call. */
static void choose_entries(rf_call *call, rf_module *m)
{
    bool holds_one =
        call->to == RF_FORMAT_GLSL || call->to == RF_FORMAT_HLSL || call->to == RF_FORMAT_MSL;
    if (!holds_one && !call->options->entry_point && !call->options->stage)
        return;
    rf_refs roots = {0};
    RF_EACH(const rf_entry, entry, m->entries) {
        if (is_chosen_entry(call->options, entry)) {
            m->entries.at[roots.count] = *entry;
            RF_PUSH(&call->context->scratch, roots, entry->function);
        }
    }
    if (roots.count == 0)
        refuse_entry_choice(call, m);
    if (holds_one && roots.count > 1)
        rf_report(call->context, RF_NOTE, RF_NO_OFFSET,
                  "writing only '%s', the first of %u entry points", m->entries.at[0].name,
                  roots.count);
    bool loses_entries = m->entries.count > 1;
    uint32_t function_count = m->functions.count;
    m->entries.count = holds_one ? 1 : roots.count;
    if (!m->passes_functions)
        rf_keep_functions(m, rf_call_order(m, roots.at, m->entries.count));
    if (loses_entries)
        rf_drop_unused_variables(m);
    if (m->functions.count < function_count)
        drop_trailing_records(m);
}

static void write_output(rf_call *call, rf_module *m)
{
    static void (*const source_writers[])(rf_call *, rf_module *) = {
        rf_call_write_wgsl, rf_call_write_glsl, rf_call_write_hlsl, rf_call_write_msl};
    bool compact = chosen_level(call) >= RF_OPTIMIZE_SPEED ||
                   (call->options->optimizer.passes & RF_PASS_PRUNE);
    if (call->to == RF_FORMAT_SPIRV)
        rf_output_binary(call, rf_write_spirv(m, compact));
    else if (call->to == RF_FORMAT_SPIRV_TEXT)
        rf_call_disassemble(call, rf_write_spirv(m, compact));
    else if (call->to >= RF_FORMAT_WGSL && call->to <= RF_FORMAT_MSL)
        source_writers[call->to - RF_FORMAT_WGSL](call, m);
    else if (call->to != RF_FORMAT_REFLECTION)
        rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET, "a PS4 shader cannot be the output");
    if (call->options->reflect || call->to == RF_FORMAT_REFLECTION)
        rf_call_reflect(call, m);
}

static bool takes_illegal_input(const rf_call *call)
{
    const rf_validator_options *rules = &call->options->validator;
    bool is_spirv = call->from == RF_FORMAT_SPIRV || call->from == RF_FORMAT_SPIRV_TEXT;
    return is_spirv && (call->options->optimizer.legalize || rules->relax_logical_pointer ||
                        rules->relax_struct_store || rules->before_hlsl_legalization);
}

static void validate_strictly(void *user)
{
    const rf_call *call = user;
    rf_options options = *call->options;
    options.validator.relax_logical_pointer = options.validator.relax_struct_store = false;
    options.validator.before_hlsl_legalization = false;
    rf_call_validate(&(rf_call){call->context, &options}, rf_write_spirv(call->user, false));
}

/* Writers trust their input, so what was let in under relaxed rules must be legal by now. */
static void require_legal(rf_call *call, rf_module *m)
{
    rf_context *context = call->context;
    uint32_t first = context->diagnostics.count;
    rf_call trial = {context, call->options, .user = rf_copy_module(context, m)};
    rf_status status = rf_try(context, validate_strictly, &trial);
    if (status == RF_INVALID) {
        context->diagnostics.count = first;
        rf_fail(context, RF_UNSUPPORTED, RF_NO_OFFSET, "the module could not be made legal: %s",
                context->diagnostics.at[first].message);
    }
    if (status != RF_OK)
        rf_unwind(context, status);
}

void rf_call_compile_module(rf_call *call, rf_module *m)
{
    m->print_after = call->options->optimizer.print_after;
    uint32_t earlier_diagnostics = call->context->diagnostics.count;
    for (uint32_t i = 0; m->print_after && i < m->functions.count; i++)
        rf_show_function(m, m->functions.at[i], "read");
    choose_entries(call, m);
    /* Elsewhere than in SPIR-V, a slot may depend on which others are declared. */
    bool keeps_interface = call->to != RF_FORMAT_SPIRV && call->to != RF_FORMAT_SPIRV_TEXT;
    rf_optimize(m, chosen_level(call), &call->options->optimizer, keeps_interface);
    if (takes_illegal_input(call))
        require_legal(call, m);
    rf_call_adapt_interface(call, m);
    if (call->out->ps4)
        rf_call_finish_ps4(call, m);
    write_output(call, m);
    if (m->print_after && call->context->diagnostics.count == earlier_diagnostics)
        rf_report(call->context, RF_WARNING, RF_NO_OFFSET, "no pass named '%s' ran",
                  m->print_after);
}

static void compile_input(rf_call *call)
{
    rf_call_compile_module(call, read_input(call));
}

/* The module borrows names from the input, so the shader has a copy of that. */
static void read_into_shader(rf_call *call)
{
    rf_arena *arena = &call->context->arena;
    call->input = rf_duplicate(arena, call->input, call->size, 1);
    call->for_any_target = true;
    const rf_module *m = read_input(call);
    rf_shader *shader = RF_NEW_RAW(arena, rf_shader, 1);
    *shader = (rf_shader){
        *arena,     call->context->allocator, m, call->out->ps4, call->input, call->size,
        call->from, call->assembled};
    *arena = (rf_arena){.context = call->context};
    *(rf_shader **)call->user = shader;
}

static void compile_shader(rf_call *call)
{
    const rf_shader *shader = call->user;
    call->assembled = shader->assembled;
    call->out->ps4 = shader->ps4;
    rf_call_compile_module(call, rf_copy_module(call->context, shader->module));
}

rf_status rf_compile(rf_compiler *compiler, const void *input, size_t size,
                     const rf_options *options, rf_output *out)
{
    return rf_run_call(compiler, input, size, options, out, compile_input, NULL);
}

rf_status rf_validate(rf_compiler *compiler, const void *input, size_t size,
                      const rf_options *options, rf_output *out)
{
    return rf_run_call(compiler, input, size, options, out, validate_input, NULL);
}

rf_status rf_assemble(rf_compiler *compiler, const void *input, size_t size,
                      const rf_options *options, rf_output *out)
{
    rf_options from_text = options ? *options : (rf_options){0};
    from_text.from = RF_FORMAT_SPIRV_TEXT;
    return rf_run_call(compiler, input, size, &from_text, out, assemble_input, NULL);
}

rf_status rf_disassemble(rf_compiler *compiler, const void *input, size_t size,
                         const rf_options *options, rf_output *out)
{
    rf_options from_binary = options ? *options : (rf_options){0};
    if (!from_binary.from)
        from_binary.from = rf_is_ps4_input(input, size) ? RF_FORMAT_PS4_DUMP : RF_FORMAT_SPIRV;
    return rf_run_call(compiler, input, size, &from_binary, out, disassemble_input, NULL);
}

rf_status rf_shader_create(rf_compiler *compiler, const void *input, size_t size,
                           const rf_options *options, rf_shader **shader, rf_output *out)
{
    *shader = NULL;
    rf_status status = rf_run_call(compiler, input, size, options, out, read_into_shader, shader);
    if (status != RF_OK) {
        rf_shader_destroy(*shader);
        *shader = NULL;
    }
    return status;
}

void rf_shader_destroy(rf_shader *shader)
{
    if (shader) {
        rf_shader last = *shader;
        rf_arena_destroy(&last.memory, &last.allocator);
    }
}

rf_status rf_compile_shader(rf_compiler *compiler, const rf_shader *shader,
                            const rf_options *options, rf_output *out)
{
    rf_options as_read = options ? *options : (rf_options){0};
    as_read.from = shader->from;
    return rf_run_call(compiler, shader->input, shader->size, &as_read, out, compile_shader,
                       (void *)shader);
}
