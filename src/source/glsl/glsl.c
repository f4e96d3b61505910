/* The GLSL dialect, and the order in which a shader is written. */
#include "source/glsl/glsl.h"
#include "base/bits.h"
#include "source/plain.h"

static const char *spell_glsl_constant(rf_glsl *g, rf_ref ref)
{
    rf_ref type = rf_type_of(g->w.m, ref);
    if (rf_is_pointer(g->w.m, type))
        return rf_glsl_with(g, RF_GLSL_REFERENCES_UVEC2, ref, "$T(uvec2(0u))");
    if (rf_is_array(g->w.m, type) && !rf_part_count(g->w.m, type) && !rf_at(g->w.m, ref)->count)
        return rf_glsl_with(g, RF_GLSL_NULL_INITIALIZER, ref, "{}");
    if (rf_is_array(g->w.m, type))
        rf_glsl_need(g, RF_GLSL_ARRAY_VALUES, ref);
    if (!rf_is_scalar(g->w.m, type) || !rf_glsl_is_legacy(g))
        return NULL;
    double value = rf_float_value(rf_bits(g->w.m, ref), rf_width(g->w.m, type));
    return value > 0 ? "1.0 / 0.0" : value < 0 ? "-1.0 / 0.0" : "0.0 / 0.0";
}

static const char *spell_glsl_class(rf_glsl *g, rf_ref ref, uint32_t class_)
{
    switch (class_) {
        RF_SPELL(ClassImage, rf_glsl_spell_image(g, ref));
        RF_SPELL(ClassAtomic, rf_glsl_spell_atomic(g, ref));
        RF_SPELL(ClassBarrier, rf_glsl_spell_barrier(g, ref));
        RF_SPELL(ClassConstantCreation, spell_glsl_constant(g, ref));
    case ClassNonUniform:
    case ClassGroup:
        return rf_glsl_spell_subgroup(g, ref);
    case ClassMemory:
    case ClassConversion:
        return rf_glsl_spell_pointer(g, ref);
    default:
        return NULL;
    }
}

static void refuse_choice_of_places(const rf_module *m, rf_ref select)
{
    rf_ref type = rf_type_of(m, select);
    if (rf_is_pointer(m, type) ? rf_storage(m, type) != StorageClassPhysicalStorageBuffer
                               : rf_is_handle(m, type))
        rf_refuse(m, select, "GLSL cannot choose between variables or resources");
}

/* When the shared spelling is sure to do. */
enum {
    IF_MODERN = 2,
    IF_NOT_DEMOTED = 4,
    IF_LOADS_ARE_PLAIN = 8,
    IF_STORES_ARE_PLAIN = 16,
    IF_CHAINS_ARE_PLAIN = 32
};

/* clang-format off */
static const uint8_t plain_in_glsl[IrLimit] = {
    [OpLoad] = IF_LOADS_ARE_PLAIN, [OpStore] = IF_STORES_ARE_PLAIN,
    [OpAccessChain] = IF_CHAINS_ARE_PLAIN, [OpInBoundsAccessChain] = IF_CHAINS_ARE_PLAIN,
    [OpReturn] = IF_NOT_DEMOTED, [OpReturnValue] = IF_MODERN, [OpFunctionCall] = IF_MODERN,
    [OpVectorShuffle] = IF_MODERN, [OpCompositeConstruct] = IF_MODERN,
    [OpCompositeExtract] = IF_MODERN, [OpCompositeInsert] = IF_MODERN, [OpSampledImage] = IF_MODERN,
    [OpFNegate] = IF_MODERN, [OpFAdd] = IF_MODERN, [OpFSub] = IF_MODERN, [OpFMul] = IF_MODERN,
    [OpFDiv] = IF_MODERN, [OpIAdd] = IF_MODERN, [OpISub] = IF_MODERN, [OpIMul] = IF_MODERN,
    [OpVectorTimesScalar] = IF_MODERN, [OpVectorTimesMatrix] = IF_MODERN,
    [OpMatrixTimesVector] = IF_MODERN, [OpMatrixTimesMatrix] = IF_MODERN, [OpDot] = IF_MODERN,
    [OpConvertFToS] = IF_MODERN, [OpConvertFToU] = IF_MODERN, [OpConvertSToF] = IF_MODERN,
    [OpConvertUToF] = IF_MODERN, [OpBitwiseAnd] = IF_MODERN, [OpBitwiseOr] = IF_MODERN,
    [OpBitwiseXor] = IF_MODERN, [OpShiftLeftLogical] = IF_MODERN, [OpShiftRightLogical] = IF_MODERN,
    [OpGlslNormalize] = IF_MODERN, [OpGlslLength] = IF_MODERN, [OpGlslCross] = IF_MODERN,
    [OpGlslReflect] = IF_MODERN, [OpGlslPow] = IF_MODERN, [OpGlslSqrt] = IF_MODERN,
    [OpGlslSin] = IF_MODERN, [OpGlslCos] = IF_MODERN, [OpGlslFAbs] = IF_MODERN,
    [OpGlslFloor] = IF_MODERN, [OpGlslFract] = IF_MODERN, [OpGlslExp] = IF_MODERN,
    [OpConstantComposite] = IF_MODERN,
    [OpGlslDistance] = IF_MODERN, [OpTranspose] = IF_MODERN, [OpMatrixTimesScalar] = IF_MODERN};
/* clang-format on */

static const char *spell_glsl_sample(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    const rf_inst *sample = rf_at(m, ref);
    if (rf_glsl_is_legacy(g) || !rf_is_plain_sample(m, sample))
        return rf_glsl_spell_image(g, ref);
    const rf_inst *image = rf_at(m, sample->few[0]);
    if (image->op == OpLoad)
        return NULL;
    bool combines_here = image->op == OpSampledImage && rf_op(m, image->few[0]) == OpLoad;
    return combines_here && rf_components(m, rf_type_of(m, sample->few[1])) == 2
               ? "texture(sampler2D($0, $q0), $1)"
               : rf_glsl_spell_image(g, ref);
}

static const char *spell_glsl(rf_writer *w, rf_ref ref)
{
    rf_glsl *g = rf_glsl_of(w);
    uint32_t op = rf_op(w->m, ref);
    if (op == OpImageSampleImplicitLod)
        return spell_glsl_sample(g, ref);
    if (g->has_raw_words && (op == OpLoad || op == OpStore) &&
        rf_op(w->m, rf_arg(w->m, ref, 0)) == OpRawAccessChainNV)
        return rf_glsl_spell_raw_access(g, ref);
    if (op == OpLoad || op == OpStore || rf_is_chain(op))
        return rf_glsl_spell_built_in_access(g, ref);
    const char *spelling = rf_glsl_is_legacy(g) ? rf_glsl_spell_legacy(g, ref) : NULL;
    if (spelling || (op >= OpVectorExtractDynamic && op <= OpCopyObject) || op == OpFunctionCall)
        return spelling;
    if (op == OpSelect)
        refuse_choice_of_places(w->m, ref);
    if (op == OpUndef)
        return ref < 0 ? spell_glsl_constant(g, ref) : NULL;
    if (op < RF_GLSL_OPCODES || op >= IrLimit)
        spelling = spell_glsl_class(g, ref, rf_op_syntax(op)->class_);
    if (!spelling)
        spelling = rf_glsl_spell_arithmetic(g, ref);
    return spelling ? spelling : rf_glsl_spell_pipeline(g, ref);
}

static void put_precise(rf_glsl *g, rf_ref value)
{
    if (rf_glsl_can_have(g, RF_GLSL_SHADER5_FULL)) {
        rf_put(&g->w.out, rf_glsl_with(g, RF_GLSL_SHADER5_FULL, value, "precise "));
    } else if (!g->warned_of_precise) {
        g->warned_of_precise = true;
        rf_report(g->w.m->context, RF_WARNING, rf_offset_of(g->w.m, value),
                  "this version of GLSL has no `precise`, so a driver may fuse operations that "
                  "must stay apart");
    }
}

/* glslang takes these initialisers only for variables. */
static bool can_be_const(const rf_glsl *g, rf_declaration declaration)
{
    const rf_module *m = g->w.m;
    if (!g->target.vulkan || rf_op(m, declaration.type) <= OpTypeMatrix)
        return true;
    return rf_op(m, declaration.type) == OpTypeStruct ? !(declaration.flags & RF_SPECIALIZED)
                                                      : rf_part_count(m, declaration.type) != 0;
}

static RF_COLD void put_local_qualifiers(rf_glsl *g, const rf_declaration *declaration)
{
    if (declaration->flags & RF_GLOBAL_CONST && can_be_const(g, *declaration))
        rf_put(&g->w.out, "const ");
    if (declaration->flags & RF_PRECISE)
        put_precise(g, declaration->value);
}

static void put_glsl_declaration(rf_writer *w, rf_declaration declaration)
{
    if (declaration.flags & (RF_GLOBAL_CONST | RF_PRECISE))
        put_local_qualifiers(rf_glsl_of(w), &declaration);
    rf_glsl_put_precision(rf_glsl_of(w), declaration.type, declaration.flags);
    if (rf_is_array(w->m, declaration.type))
        rf_text_of(w, declaration.type); /* This checks that the version has such arrays. */
    rf_put_declarator(w, declaration.type, declaration.name);
}

static RF_RARE void put_helper_signature(rf_writer *w, rf_ref function)
{
    const rf_inst *inst = rf_at(w->m, function);
    rf_glsl_put_precision(rf_glsl_of(w), inst->type, inst->flags);
    rf_word type = rf_word_of(w, inst->type);
    RF_PUT(&w->out, type, " ", rf_word_of(w, function), "(");
    for (rf_ref at = inst->body.first; at < inst->body.first + inst->body.parameter_count; at++) {
        rf_declaration parameter = rf_name_parameter(w, at);
        rf_put(&w->out, at > inst->body.first ? ", " : "");
        if (rf_is_pointer(w->m, parameter.type) && !rf_is_pointer_value(w, parameter.type)) {
            parameter.type = rf_pointee(w->m, parameter.type);
            rf_put(&w->out, rf_is_handle(w->m, parameter.type) ? "" : "inout ");
        }
        put_glsl_declaration(w, parameter);
    }
    rf_put_char(&w->out, ')');
}

static void put_glsl_signature(rf_writer *w, rf_ref function)
{
    if (function != rf_glsl_of(w)->entry->function) {
        put_helper_signature(w, function);
        return;
    }
    rf_put(&w->out, "void main()");
    if (rf_glsl_of(w)->has_unusual_modes)
        rf_glsl_put_entry_attributes(rf_glsl_of(w));
}

static void put_glsl_hint(rf_writer *w, rf_ref construct)
{
    static const char hints[2][2][20] = {{"[[flatten]] ", "[[branch]] "},
                                         {"[[unroll]] ", "[[dont_unroll]] "}};
    uint32_t control = (uint32_t)rf_arg(w->m, construct, RF_ARG_CONTROL) & 3;
    if (control && rf_glsl_can_have(rf_glsl_of(w), RF_GLSL_HINTS))
        rf_put(&w->out, rf_glsl_with(rf_glsl_of(w), RF_GLSL_HINTS, construct,
                                     hints[rf_op(w->m, construct) == IrLoop][control > 1]));
}

static const char *glsl_padding_before(rf_writer *w, rf_ref struct_type, uint32_t i)
{
    uint32_t words = rf_glsl_padding(rf_glsl_of(w), struct_type, i);
    if (!words)
        return NULL;
    rf_text text = rf_new_text(w);
    while (words--)
        rf_put(&text, words ? "0, " : "0");
    return rf_text_string(&text);
}

/* clang-format off */
static const rf_type_names glsl_type_names = {{
    RF_TYPE_NAMES("bool", "bvec", ""), RF_TYPE_NAMES("uint", "uvec", ""),
    RF_TYPE_NAMES("int", "ivec", ""), RF_TYPE_NAMES("float", "vec", ""),
    {[1] = RF_TYPE_NAME("mat2")}, {[2] = RF_TYPE_NAME("mat3")}, {[3] = RF_TYPE_NAME("mat4")}}};
/* clang-format on */

static const rf_dialect glsl_dialect = {.language = "GLSL",
                                        .reserved = rf_glsl_reserved,
                                        .syntax = RF_CONDITIONAL | RF_SHORT_CIRCUIT | RF_COMMA |
                                                  RF_MUTABLE_PARAMETERS | RF_PRECISE_VARIABLES,
                                        .literals = {{"int8_t(#)", "#s", "#", "#l"},
                                                     {"uint8_t(#)", "#us", "#u", "#ul"},
                                                     {"", "#hf", "#", "#lf"}},
                                        .type_names = &glsl_type_names,
                                        .plain = plain_in_glsl,
                                        .spell = spell_glsl,
                                        .name_type = rf_glsl_name_type,
                                        .put_declaration = put_glsl_declaration,
                                        .declare_struct = rf_glsl_declare_struct,
                                        .declare_spec_constant = rf_glsl_declare_spec_constant,
                                        .put_signature = put_glsl_signature,
                                        .put_hint = put_glsl_hint,
                                        .padding_before = glsl_padding_before,
                                        .put_pointee = rf_glsl_put_pointee,
                                        .put_address = rf_glsl_put_address};

static void choose_dialect(rf_glsl *g)
{
    rf_dialect *dialect = &g->dialect;
    *dialect = glsl_dialect;
    dialect->syntax |= rf_glsl_is_legacy(g) ? RF_NO_SWITCH : RF_DO_WHILE;
    dialect->syntax |= g->target.es || g->target.vulkan ? RF_PRECISION : 0;
    if (rf_glsl_is_legacy(g)) {
        dialect->literals[RF_LITERAL_UNSIGNED][2][0] = '\0';
        dialect->type_names = NULL;
    }
}

static uint32_t plain_cases_of(const rf_glsl *g)
{
    return (rf_glsl_is_legacy(g) ? 0 : IF_MODERN) | (g->demoted ? 0 : IF_NOT_DEMOTED) |
           (g->has_raw_words || g->casts_inputs || g->casts_outputs ? 0 : IF_LOADS_ARE_PLAIN) |
           (g->has_raw_words || g->casts_outputs ? 0 : IF_STORES_ARE_PLAIN) |
           (g->has_loose_built_ins ? 0 : IF_CHAINS_ARE_PLAIN);
}

void rf_write_glsl(rf_module *m, rf_glsl_target target, rf_text *text)
{
    rf_glsl g = {
        .w = {.m = m, .arena = &m->context->scratch}, .target = target, .entry = m->entries.at};

    rf_glsl_prepare(&g, m);
    choose_dialect(&g);
    rf_begin_writing(&g.w, m, &g.dialect);
    g.w.reflector = target.reflector;
    rf_set_word(&g.w, g.entry->function, RF_WORD("main"));
    rf_glsl_declare_stage(&g);
    rf_glsl_declare_variables(&g);
    g.w.plain_cases = plain_cases_of(&g);
    RF_EACH(rf_ref, function, g.functions)
        rf_text_of(&g.w, *function);
    RF_EACH(rf_ref, function, g.functions)
        rf_put_function(&g.w, *function);
    if (g.references.count)
        rf_glsl_declare_references(&g);
    rf_reserve_result(&g.w, text);
    rf_glsl_put_version(&g, text);
    rf_finish_writing(&g.w, text);
}
