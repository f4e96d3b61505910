/* The HLSL writer from end to end: lowering, declarations, functions, and the file's header. */
#include "source/hlsl/writer.h"
#include "ir/inline.h"
#include "lower/component_stores.h"
#include "lower/exits.h"
#include "lower/wide_integers.h"
#include "source/hlsl/hlsl.h"

enum { USUAL_SHADER_MODEL = 60, NEWEST_SHADER_MODEL = 68 };

void rf_hlsl_require(rf_hlsl *s, rf_ref ref, uint32_t model, const char *what)
{
    if (s->options->shader_model && model > s->options->shader_model)
        rf_refuse(s->m, ref, "HLSL has %s only from shader model %u.%u on", what, model / 10,
                  model % 10);
    s->model = RF_MAX(s->model, model);
}

void rf_hlsl_add_line(rf_hlsl *s, rf_hlsl_lines *lines, const char *line)
{
    RF_PUSH(s->w.arena, *lines, line);
}

void rf_hlsl_put_lines(rf_hlsl *s, rf_hlsl_lines lines)
{
    for (uint32_t i = 0; i < lines.count; i++) {
        rf_put_indent(&s->w);
        RF_PUT(&s->w.out, lines.at[i], ";\n");
    }
}

rf_word rf_hlsl_claim_word(rf_hlsl *s, const char *wish)
{
    return rf_claim(&s->w.names, 0, wish, wish);
}

const char *rf_hlsl_claim(rf_hlsl *s, const char *wish)
{
    return rf_hlsl_claim_word(s, wish).at;
}

uint32_t rf_hlsl_mode(const rf_hlsl *s, uint32_t mode, uint32_t otherwise)
{
    const rf_decoration *found = rf_find_in(s->entry->modes, mode);
    return found ? found->operands[0] : otherwise;
}

/* The dialect. */

static void put_hlsl_declaration(rf_writer *w, rf_declaration declaration)
{
    if (declaration.flags & RF_GLOBAL_CONST)
        rf_put(&w->out, "static const ");
    else if (declaration.flags & RF_PRECISE)
        rf_put(&w->out, "precise ");
    rf_put_declarator(w, declaration.type, declaration.name);
}

/* Direct3D has no specialisation, so the value comes from a macro if the host defines that. */
static void declare_macro_constant(rf_writer *w, rf_ref scalar, const char *name)
{
    rf_ref type = rf_type_of(w->m, scalar);
    const char *start = rf_string(w->arena, "static const %s %s = ", rf_text_of(w, type), name);
    int64_t id = rf_decoration_value(w->m, scalar, DecorationSpecId);
    if (id != RF_ABSENT)
        rf_print(&w->out, "#ifdef CONSTANT_ID_%u\n%sCONSTANT_ID_%u;\n#else\n", (uint32_t)id, start,
                 (uint32_t)id);
    rf_put(&w->out, start);
    rf_put_scalar(w, type, rf_bits(w->m, scalar));
    rf_put(&w->out, id == RF_ABSENT ? ";\n" : ";\n#endif\n");
}

static void put_hlsl_hint(rf_writer *w, rf_ref construct)
{
    uint32_t control = (uint32_t)rf_arg(w->m, construct, RF_ARG_CONTROL);
    /* [unroll] is a demand in HLSL, and an error where the count is unknown. */
    if (rf_op(w->m, construct) == IrLoop)
        rf_put(&w->out, control & LoopControlDontUnrollMask ? "[loop] " : "");
    else if (control & SelectionControlDontFlattenMask)
        rf_put(&w->out, "[branch] ");
    else if (control & SelectionControlFlattenMask)
        rf_put(&w->out, "[flatten] ");
}

/* Before HLSL 2021, `&&`, `||` and `?:` evaluate all their operands. In Direct3D a load out of
 * range is harmless, but a descriptor that is not bound is not. */
static bool can_run_anyway(rf_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    if (inst->op != OpLoad)
        return !(rf_effects(w->m, inst) & RF_OPAQUE);
    rf_ref root = rf_type_of(w->m, rf_pointer_root(w->m, rf_args(inst)[0]));
    uint32_t storage = rf_storage(w->m, root);
    return storage != StorageClassUniformConstant &&
           rf_op(w->m, rf_args(inst)[0]) != OpRawAccessChainNV &&
           !(storage == StorageClassUniform && rf_is_array(w->m, rf_pointee(w->m, root)));
}

static const char *twin_sampler_text(rf_writer *w, rf_ref root)
{
    return rf_hlsl_fact_of(rf_hlsl_of(w), root)->twin;
}

static const rf_dialect hlsl_dialect = {
    .language = "HLSL",
    .reserved = rf_hlsl_reserved,
    .syntax = RF_CONDITIONAL | RF_SHORT_CIRCUIT | RF_DO_WHILE | RF_COMMA | RF_MUTABLE_PARAMETERS |
              RF_PRECISE_VARIABLES,
    .aggregates = RF_BARE_BRACES,
    .literals = {{"", "min16int(#)", "#", "int64_t(#l)"},
                 {"", "min16uint(#u)", "#u", "uint64_t(#ul)"},
                 {"", "#h", "#f", "#L"}},
    .splat = "($T)$0",
    .type_names = &rf_c_like_type_names,
    .plain = rf_plain_in_hlsl,
    .non_uniform = "NonUniformResourceIndex",
    .spell = rf_hlsl_spell,
    .name_type = rf_hlsl_name_type,
    .put_declaration = put_hlsl_declaration,
    .declare_struct = rf_hlsl_declare_struct,
    .declare_spec_constant = declare_macro_constant,
    .put_signature = rf_hlsl_put_signature,
    .put_prologue = rf_hlsl_put_prologue,
    .put_hint = put_hlsl_hint,
    .can_run_anyway = can_run_anyway,
    .padding_before = rf_hlsl_padding_values,
    .sampler_text = twin_sampler_text,
};

/* Lowering. */

/* An `inout` parameter is a copy, which is right only for the caller's own variables. */
static bool can_be_parameter(const rf_module *m, rf_ref type)
{
    bool is_pointer = rf_op(m, type) == OpTypePointer;
    rf_ref held = is_pointer ? rf_pointee(m, type) : type;
    bool lacks_sampler = rf_op(m, held) == OpTypeSampledImage &&
                         rf_arg(m, rf_arg(m, held, 0), RF_IMAGE_DIM) == DimBuffer;
    if (lacks_sampler || rf_op(m, held) == OpTypeRayQueryKHR)
        return false;
    if (rf_is_handle(m, held))
        return !rf_is_array(m, held);
    return !is_pointer || rf_storage(m, type) == StorageClassFunction;
}

static bool is_parameter_of_main(const rf_hlsl *s, uint32_t storage)
{
    if (storage == StorageClassInput) /* Only the parameter itself can be interpolated again. */
        return s->stage == ExecutionModelFragment;
    if (storage == StorageClassHitAttributeKHR)
        return s->stage != ExecutionModelIntersectionKHR;
    if (storage == StorageClassTaskPayloadWorkgroupEXT)
        return s->stage == ExecutionModelMeshEXT;
    return storage == StorageClassIncomingRayPayloadKHR ||
           storage == StorageClassIncomingCallableDataKHR;
}

static bool needs_main(const rf_hlsl *s, const rf_inst *inst)
{
    if ((inst->op >= OpEmitVertex && inst->op <= OpEndStreamPrimitive) ||
        inst->op == OpEmitMeshTasksEXT)
        return true;
    for (uint32_t i = 0; i < inst->count; i++) {
        rf_ref operand = rf_args(inst)[i];
        if (!rf_is_literal(inst, i) && rf_op(s->m, operand) == OpVariable &&
            is_parameter_of_main(s, rf_storage_of(s->m, operand)))
            return true;
    }
    return false;
}

static bool belongs_in_caller(const rf_module *m, rf_ref callee, void *user)
{
    rf_hlsl *s = user;
    if (!rf_hlsl_is(s, callee, RF_HLSL_SCANNED)) {
        rf_body body = rf_body_of(m, callee);
        bool plain = s->stage == ExecutionModelVertex || s->stage == ExecutionModelGLCompute ||
                     (s->stage == ExecutionModelFragment &&
                      !rf_has_capability(m, CapabilityInterpolationFunction) &&
                      !rf_has_capability(m, CapabilityFragmentBarycentricKHR));
        bool found =
            rf_is_pointer(m, rf_type_of(m, callee)) || rf_is_handle(m, rf_type_of(m, callee));
        for (rf_ref at = body.first; at < body.first + body.parameter_count; at++)
            found |= !can_be_parameter(m, rf_type_of(m, at));
        for (rf_ref at = body.first; !plain && !found && at < body.end; at++)
            found = needs_main(s, rf_at(m, at));
        rf_hlsl_fact_of(s, callee)->flags |=
            RF_HLSL_SCANNED | (found ? RF_HLSL_BELONGS_IN_MAIN : 0);
    }
    return rf_hlsl_is(s, callee, RF_HLSL_BELONGS_IN_MAIN);
}

static void count_variable(rf_hlsl *s, rf_ref variable)
{
    if (rf_op(s->m, variable) != OpVariable)
        rf_refuse(s->m, variable, "HLSL has no untyped pointers");
    rf_ref held = rf_held_by(s->m, variable);
    rf_hlsl_fact *type =
        rf_hlsl_fact_of(s, rf_is_array(s->m, held) ? rf_without_arrays(s->m, held) : held);
    type->flags |=
        type->flags & RF_HLSL_HAS_VARIABLE ? RF_HLSL_HAS_VARIABLES : RF_HLSL_HAS_VARIABLE;
}

static void sort_variables(rf_hlsl *s)
{
    uint32_t count = s->m->variables.count, varyings = 0, others = 0;
    rf_ref *room = RF_NEW_RAW(&s->m->context->scratch, rf_ref, 2 * (size_t)count);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref variable = room[varyings] = room[count + others] = s->m->variables.at[i];
        uint32_t storage = rf_storage_of(s->m, variable);
        bool is_varying = (storage == StorageClassInput) | (storage == StorageClassOutput);
        s->has_blocks |= is_varying & (rf_op(s->m, rf_held_by(s->m, variable)) > OpTypeMatrix);
        count_variable(s, variable);
        varyings += is_varying;
        others += !is_varying;
    }
    s->varyings = (rf_refs){room, varyings};
    s->others = (rf_refs){room + count, others};
}

static void lower_for_direct3d(rf_hlsl *s)
{
    rf_module *m = s->m;
    bool for_fxc = s->model < USUAL_SHADER_MODEL;
    if (m->functions.count > 1)
        rf_inline_calls(m, belongs_in_caller, s, s->folds);
    if (s->stage == ExecutionModelTessellationControl ||
        s->stage == ExecutionModelTessellationEvaluation)
        rf_hlsl_prepare_tessellation(s);

    sort_variables(s);
    rf_hlsl_lay_out(s);
    if (s->options->shader_model <
        USUAL_SHADER_MODEL) /* With no model too: a device may lack them. */
        rf_lower_wide_integers(m, s->folds);
    if (for_fxc)
        rf_lower_component_stores(m, s->folds);
    rf_lower_exits(m, (rf_exit_rules){.no_continue_in_switch = for_fxc, .no_fallthrough = for_fxc});
    rf_hlsl_find_uses(s);
}

/* The file. */

static void put_profile(const rf_hlsl *s, rf_text *result)
{
    static const char kinds[][4] = {"vs", "hs", "ds", "gs", "ps", "cs"};
    const char *kind = s->stage < RF_COUNT(kinds)          ? kinds[s->stage]
                       : s->stage == ExecutionModelTaskEXT ? "as"
                       : s->stage == ExecutionModelMeshEXT ? "ms"
                                                           : "lib";
    RF_RESERVE(result->arena, *result, (size_t)s->w.declarations.count + s->w.out.count + 32);
    RF_PUT(result, "// Profile ", kind, "_", s->model / 10, "_", s->model % 10, "\n");
    if (s->has_16_bits) /* Without the flag, DXC would make `half` a float and say nothing. */
        rf_put(result, "// It needs true 16-bit types.\n"
                       "#if defined(__hlsl_dx_compiler) && !__HLSL_ENABLE_16_BIT\n"
                       "#error Compile this with -enable-16bit-types\n#endif\n");
}

static void check_hlsl_options(rf_context *context, const rf_hlsl_options *options)
{
    uint32_t model = options->shader_model;
    if (model && model != 50 && model != 51 &&
        (model < USUAL_SHADER_MODEL || model > NEWEST_SHADER_MODEL))
        rf_fail(context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the shader model must be 50, 51, or 60 to 68");
    if (options->domain > RF_HLSL_ISOLINES || options->spacing > RF_HLSL_FRACTIONAL_ODD ||
        options->topology > RF_HLSL_POINTS || options->patch_vertices > 32)
        rf_fail(context, RF_BAD_OPTIONS, RF_NO_OFFSET, "a tessellation option is out of range");
}

void rf_write_hlsl(rf_module *m, const rf_hlsl_options *options, bool folds,
                   rf_reflector *reflector, rf_text *result)
{
    check_hlsl_options(m->context, options);
    rf_hlsl s = {.m = m, .options = options, .entry = m->entries.at, .folds = folds};
    s.stage = s.entry->model;
    s.model = options->shader_model ? options->shader_model : USUAL_SHADER_MODEL;
    lower_for_direct3d(&s);

    rf_begin_writing(&s.w, m, &hlsl_dialect);
    s.w.reflector = reflector;
    s.parameters = rf_new_text(&s.w);
    s.w.plain_cases |= (s.has_raw_bytes ? 0 : RF_HLSL_IF_NOT_RAW | RF_HLSL_IF_LOADS_ARE_PLAIN) |
                       (rf_has_capability(m, CapabilityFloat64) ? 0 : RF_HLSL_IF_NO_DOUBLES);
    rf_hlsl_declare_variables(&s);
    rf_hlsl_prepare_stage(&s);
    RF_EACH(const rf_ref, function, s.survey.functions)
        rf_put_function(&s.w, *function);
    if (s.stage == ExecutionModelTessellationControl)
        rf_hlsl_put_hull_main(&s);
    else if (!rf_hlsl_entry_is_main(&s))
        rf_hlsl_put_mesh_main(&s);

    put_profile(&s, result);
    rf_finish_writing(&s.w, result);
}
