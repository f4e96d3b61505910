/* The WGSL writer from end to end: the dialect, functions, and the directives at the top. */
#include "source/wgsl/writer.h"
#include "base/bits.h"
#include "lower/combined_samplers.h"
#include "source/plain.h"

static void put_name_and_type(rf_writer *w, rf_word name, rf_word type)
{
    RF_PUT(&w->out, name, ": ", type);
}

/* An initialiser gives the type, so only a variable that has none states it. */
static void put_wgsl_declaration(rf_writer *w, rf_declaration declaration)
{
    if (rf_op(w->m, declaration.type) == OpTypePointer)
        rf_refuse(w->m, declaration.value, "WGSL cannot choose a pointer at run time");
    if (declaration.flags & RF_GLOBAL_CONST) {
        bool is_fixed = !(declaration.flags & RF_SPECIALIZED) ||
                        rf_wgsl_has(rf_wgsl_writer_of(w), declaration.value, RF_WGSL_CONSTANT);
        rf_print(&w->out, "%s %s", is_fixed ? "const" : "override", declaration.name.at);
        if (declaration.flags & RF_SPECIALIZED)
            rf_print(&w->out, ": %s", rf_text_of(w, declaration.type));
    } else if (declaration.flags & RF_INITIALIZED) {
        rf_put_bytes(&w->out, declaration.flags & RF_MUTABLE ? "var " : "let ", 4);
        rf_put_word(&w->out, declaration.name);
    } else {
        rf_put(&w->out, "var ");
        put_name_and_type(w, declaration.name, rf_word_of(w, declaration.type));
    }
}

static void put_wgsl_parameter(rf_wgsl_writer *s, rf_ref parameter, uint32_t index)
{
    rf_writer *w = &s->w;
    rf_declaration declaration = rf_name_parameter(w, parameter);
    rf_ref pointee = rf_pointee(s->m, declaration.type);
    if (!rf_is_handle(s->m, pointee ? pointee : declaration.type)) {
        put_name_and_type(w, declaration.name, rf_word_of(w, declaration.type));
        return;
    }
    put_name_and_type(w, declaration.name, rf_wgsl_handle_type(s, parameter));
    if (rf_holds_sampled_images(s->m, declaration.type)) {
        s->parameter_samplers[index] = rf_claim_local_sampler(w, declaration.name);
        rf_print(&w->out, ", %s: %s", s->parameter_samplers[index],
                 rf_wgsl_sampler_type(s, parameter).at);
    }
}

/* Inputs are passed down as arguments. In a private variable they could not be uniform. */
static void put_input_arguments(rf_writer *w, rf_ref callee, bool first)
{
    RF_EACH(const rf_ref, variable, rf_reached_variables(&rf_wgsl_writer_of(w)->survey, callee)) {
        if (rf_storage_of(w->m, *variable) == StorageClassInput) {
            rf_print(&w->out, "%s%s", first ? "" : ", ", rf_text_of(w, *variable));
            first = false;
        }
    }
}

static void put_input_parameters(rf_wgsl_writer *s, rf_ref function, bool first)
{
    rf_writer *w = &s->w;
    RF_EACH(const rf_ref, variable, rf_reached_variables(&s->survey, function)) {
        if (rf_storage_of(s->m, *variable) != StorageClassInput)
            continue;

        rf_put(&w->out, first ? "" : ", ");
        put_name_and_type(w, rf_word_of(w, *variable), rf_word_of(w, rf_held_by(s->m, *variable)));
        first = false;
    }
}

static void put_wgsl_signature(rf_writer *w, rf_ref function)
{
    rf_wgsl_writer *s = rf_wgsl_writer_of(w);
    if (s->entry) {
        rf_wgsl_put_entry_signature(s);
        return;
    }
    rf_body body = rf_body_of(s->m, function);
    s->parameter_samplers = RF_NEW_RAW(w->arena, const char *, body.parameter_count);
    RF_PUT(&w->out, "fn ", rf_word_of(w, function), "(");
    for (uint32_t i = 0; i < body.parameter_count; i++) {
        rf_put(&w->out, i ? ", " : "");
        put_wgsl_parameter(s, body.first + (rf_ref)i, i);
    }
    put_input_parameters(s, function, !body.parameter_count);
    rf_ref type = rf_type_of(s->m, function);
    if (rf_is_pointer(s->m, type))
        rf_refuse(s->m, function, "a function of WGSL cannot return a pointer");
    rf_put_char(&w->out, ')');
    if (type != RF_VOID)
        RF_PUT(&w->out, " -> ", rf_word_of(w, type));
}

static const char *return_spelling(const rf_wgsl_writer *s)
{
    if (s->entry && s->outputs.count)
        return s->return_spelling;
    return NULL;
}

/* A discarded invocation runs on as a helper. That is harmless, and keeps derivatives defined,
 * unless the discard was its way out of a loop. */
static const char *kill_spelling(rf_wgsl_writer *s, rf_ref ref)
{
    rf_ref type = rf_type_of(s->m, s->w.function);
    bool has_outputs = return_spelling(s), is_last = ref + 1 == rf_body_of(s->m, s->w.function).end;
    if (!rf_wgsl_has(s, ref, RF_WGSL_IN_LOOP) && !(is_last && has_outputs))
        return "discard";
    if (!has_outputs && type == RF_VOID)
        return "discard;\nreturn";
    return RF_WGSL_STRING(s, "discard;\nreturn %s()",
                          has_outputs ? s->result_type.at : rf_text_of(&s->w, type));
}

static const char *access_spelling(rf_wgsl_writer *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    if (ref == s->returning_store)
        return "return $1";
    if (s->survey.uses[ref] & RF_WGSL_UNIFORM_LOAD)
        return "workgroupUniformLoad($0)";
    if (!(s->needs & RF_WGSL_NEEDS_ATOMICS) || !rf_wgsl_holds_atomics(s, rf_args(inst)[0]))
        return NULL;
    if (!rf_is_scalar(s->m, rf_held_by(s->m, rf_args(inst)[0])))
        rf_refuse(s->m, ref, "WGSL cannot copy this memory whole, since it holds atomics");
    return inst->op == OpLoad ? "atomicLoad($0)" : "atomicStore($0, $1)";
}

static const char *length_spelling(rf_wgsl_writer *s, const rf_inst *inst)
{
    rf_ref block = rf_held_by(s->m, inst->few[0]);
    const char *member = rf_member_name(&s->w, block, (uint32_t)inst->few[1]);
    return RF_WGSL_STRING(s, "u:arrayLength(&$p0%s%s)", *member ? "." : "", member);
}

static const char *spell_for_wgsl(rf_writer *w, rf_ref ref)
{
    rf_wgsl_writer *s = rf_wgsl_writer_of(w);
    const rf_inst *inst = rf_at(s->m, ref);
    bool is_last = ref > 0 && ref + 1 == rf_body_of(s->m, w->function).end;
    switch (inst->op) {
    case OpAccessChain:
        return rf_wgsl_is_bare_mask(s, rf_args(inst)[0]) ? "$p0" : NULL;
    case OpFunctionCall:
        return NULL;
    case OpVectorShuffle:
        return rf_wgsl_spell_size_part(s->m, inst);
    case OpLoad:
    case OpStore:
        return access_spelling(s, ref);
    case OpConstant:
    case OpConstantNull:
    case OpUndef:
        return rf_wgsl_spell_constant(s, ref);
    case OpConstantComposite:
    case OpSpecConstantComposite:
    case OpCompositeConstruct:
        return rf_wgsl_spell_construction(s, inst);
    case OpKill:
    case OpTerminateInvocation:
        return kill_spelling(s, ref);
    case OpControlBarrier:
    case OpMemoryBarrier:
        return rf_wgsl_spell_barrier(s, ref);
        RF_SPELL(OpReturn, return_spelling(s));
        RF_SPELL(OpUnreachable, is_last ? return_spelling(s) : NULL);
        RF_SPELL(OpDemoteToHelperInvocation, "discard");
        RF_SPELL(OpExtInst, rf_leave_out_print(w, ref));
        RF_SPELL(OpArrayLength, length_spelling(s, inst));
    default:
        break;
    }
    if (rf_wgsl_is_atomic_op(inst->op))
        return rf_wgsl_spell_atomic(s, ref);
    if (rf_wgsl_is_subgroup_op(inst->op))
        return rf_wgsl_spell_subgroup(s, ref);
    if (inst->op >= OpImageSampleImplicitLod && inst->op <= OpImageQuerySamples)
        return rf_wgsl_spell_texture(s, ref);
    return rf_wgsl_spell_arithmetic(s, ref);
}

/* clang-format off */
static const uint8_t plain_in_wgsl[IrLimit] = {
    RF_PLAIN_IN_ALL, RF_PLAIN_ARITHMETIC(1), RF_PLAIN_MATHEMATICS(1),
    [OpLoad] = RF_WGSL_IF_LOADS_ARE_PLAIN, [OpAccessChain] = RF_WGSL_IF_LOADS_ARE_PLAIN,
    [OpStore] = RF_WGSL_IF_STORES_ARE_PLAIN, [OpCompositeExtract] = RF_WGSL_IF_NO_SIZES,
    [OpVectorShuffle] = RF_WGSL_IF_NO_SIZES, [OpIAdd] = RF_WGSL_IF_NO_OVERRIDES, [OpISub] = 1,
    [OpIMul] = 1, [OpUDiv] = 1, [OpSDiv] = 1, [OpBitwiseAnd] = 1, [OpBitwiseOr] = 1,
    [OpBitwiseXor] = 1, [OpCompositeInsert] = 1, [OpInBoundsAccessChain] = 1, [OpVectorTimesMatrix] = 1,
    [OpMatrixTimesVector] = 1, [OpMatrixTimesMatrix] = 1, [OpGlslFract] = 1, [OpGlslFMix] = 1,
    [OpGlslFma] = 1, [OpGlslLength] = 1, [OpGlslDistance] = 1};
/* clang-format on */

static const rf_dialect wgsl_dialect = {
    .language = "WGSL",
    .reserved = rf_wgsl_reserved,
    .syntax = RF_SHORT_CIRCUIT | RF_WGSL_SYNTAX,
    .pointers = RF_ALL_POINTERS,
    .aggregates = RF_TYPE_PARENTHESES,
    .literals = {{"", "", "#", ""}, {"", "", "#u", ""}, {"", "#h", "#", ""}},
    .type_names = &rf_wgsl_type_names,
    .plain = plain_in_wgsl,
    .spell = spell_for_wgsl,
    .name_type = rf_wgsl_name_type,
    .put_declaration = put_wgsl_declaration,
    .declare_struct = rf_wgsl_declare_struct,
    .declare_spec_constant = rf_wgsl_declare_override,
    .put_signature = put_wgsl_signature,
    .put_prologue = rf_wgsl_put_prologue,
    .put_extra_arguments = put_input_arguments,
    .after_index = rf_wgsl_after_index,
    .sampler_text = rf_wgsl_sampler_text,
};

static uint32_t plain_cases_of(rf_wgsl_writer *s)
{
    bool has_odd_loads = s->needs & (RF_WGSL_NEEDS_ATOMICS | RF_WGSL_ODD_ACCESSES);

    return 1 | (has_odd_loads ? 0 : RF_WGSL_IF_LOADS_ARE_PLAIN) |
           (s->needs & RF_WGSL_NEEDS_ATOMICS ? 0 : RF_WGSL_IF_STORES_ARE_PLAIN) |
           (s->needs & RF_WGSL_PICKS_SIZES ? 0 : RF_WGSL_IF_NO_SIZES) |
           (s->needs & RF_WGSL_NEEDS_INLINE_CONSTANTS ? 0 : RF_WGSL_IF_NO_OVERRIDES);
}

static void put_other_function(rf_wgsl_writer *s, rf_ref function)
{
    rf_writer *w = &s->w;
    uint32_t scope = w->names.locals.count;
    RF_EACH(const rf_ref, variable, rf_reached_variables(&s->survey, function))
        if (rf_storage_of(s->m, *variable) == StorageClassInput)
            rf_set_word(
                w, *variable,
                rf_claim_in_scope(&w->names, rf_wgsl_varying_wish(s->m, *variable), "input"));
    rf_put_function(w, function);
    rf_release_names(&w->names, scope);
}

static void put_directives(uint32_t needs, rf_text *text)
{
    static const char lines[][40] = {"enable f16",
                                     "enable clip_distances",
                                     "enable dual_source_blending",
                                     "enable primitive_index",
                                     "enable subgroups",
                                     "requires uniform_buffer_standard_layout",
                                     "diagnostic(off, derivative_uniformity)",
                                     "diagnostic(off, subgroup_uniformity)"};
    for (needs &= (1U << RF_COUNT(lines)) - 1; needs; needs &= needs - 1)
        rf_print(text, "%s;\n", lines[rf_lowest_one(needs)]);
}

void rf_write_wgsl(rf_module *m, rf_wgsl_target target, rf_text *result)
{
    rf_wgsl_writer s = {.m = m, .target = target};
    rf_wgsl_prepare(&s);

    rf_begin_writing(&s.w, m, &wgsl_dialect);
    s.w.reflector = target.reflector;
    s.w.plain_cases = plain_cases_of(&s);
    RF_EACH(const rf_entry, entry, m->entries)
        rf_set_word(&s.w, entry->function, rf_wgsl_claim_public(&s, entry->name, "main"));
    rf_wgsl_declare_constants(&s);
    rf_wgsl_declare_variables(&s);
    RF_EACH(const rf_ref, function, s.functions) {
        const rf_entry *entry = rf_wgsl_record_of(&s, *function)->function.entry;
        if (entry)
            rf_wgsl_put_entry(&s, entry);
        else
            put_other_function(&s, *function);
    }
    put_directives(s.needs, result);
    rf_finish_writing(&s.w, result);
}
