/* The spellings that most of the languages agree on. In SPIR-V the opcode says whether an integer
 * is signed, and in text the type does, so they cast: 'i', 'u' and 'r' are as in templates. */
#include "source/template.h"

/* clang-format off */
#define RF_SHARED_ROWS \
    OWN(IrBlock, CONSTRUCT, 0, 0) OWN(IrIf, CONSTRUCT, 0, 0) OWN(IrSwitch, CONSTRUCT, 0, 0) \
    OWN(IrLoop, CONSTRUCT, 0, 0) OWN(IrElse, MARKER, 0, 0) OWN(IrCase, MARKER, 0, 0) \
    OWN(IrContinuing, MARKER, 0, 0) OWN(IrEnd, MARKER, 0, 0) OWN(IrBreak, EXIT, 0, 0) \
    OWN(IrContinue, EXIT, 0, 0) OWN(IrFallthrough, EXIT, 0, 0) OWN(IrRepeat, EXIT, 0, 0) \
    OWN(IrParam, PASSED_IN, 0, 0) OWN(IrResult, PASSED_IN, 0, 0) \
    OWN(OpFunctionParameter, PASSED_IN, 0, 0) OWN(OpVariable, VARIABLE, 0, 0) \
    \
    OWN(OpLoad, LOAD, 1, 0) OWN(OpStore, STORE, 2, 0) \
    OWN(OpAccessChain, CHAIN, RF_ALL_OPERANDS, 0) \
    OWN(OpInBoundsAccessChain, CHAIN, RF_ALL_OPERANDS, 0) \
    OWN(OpPtrAccessChain, CHAIN, RF_ALL_OPERANDS, 0) \
    OWN(OpInBoundsPtrAccessChain, CHAIN, RF_ALL_OPERANDS, 0) \
    OWN(OpCompositeExtract, EXTRACT, 1, 0) OWN(OpCompositeInsert, INSERT, 2, RF_INSERTS) \
    OWN(OpVectorInsertDynamic, INSERT, 3, RF_INSERTS) OWN(OpVectorShuffle, RUNS, 0, RF_VARIES) \
    OWN(OpCompositeConstruct, COMPOSITE, RF_ALL_OPERANDS, RF_VARIES) \
    VARIANT(OpCompositeConstruct, BRACED, RF_COMPOSITE_STEP, 0, RF_ONLY_INITIALIZES, RF_ALL_OPERANDS) \
    OWN(OpFunctionCall, CALL, 0, 0) OWN(OpCopyObject, COPY, 1, 0) \
    OWN(OpUndef, UNDEFINED, 0, 0) OWN(OpReturn, RETURN, 0, 0) \
    OWN(OpUnreachable, UNREACHABLE, 0, 0) OWN(OpNop, NO, 0, 0) \
    \
    PREFIX(OpFNegate, "-", NEGATION, 0, 0) PREFIX(OpSNegate, "-", NEGATION, 'i', 'i') \
    PREFIX(OpNot, "~", PREFIX, 0, 'r') PREFIX(OpLogicalNot, "!", PREFIX, 0, 0) \
    PREFIX(OpReturnValue, "return ", POSTFIX, 0, 0) PREFIX(OpImage, "", AS_OPERAND, 0, 0) \
    PREFIX(OpSampledImage, "", AS_OPERAND, 0, 0) \
    ROW(OpBitcast, RF_PREFIX_STEP, RF_AS_OPERAND, RF_VARIES, 1, 0, "r") \
    \
    SCALED(OpFAdd, "+", SUM) SCALED(OpFSub, "-", SUM) SCALED(OpFMul, "*", PRODUCT) \
    SCALED(OpFDiv, "/", PRODUCT) OPERATOR(OpVectorTimesScalar, "*", PRODUCT, 0, "") \
    OPERATOR(OpMatrixTimesScalar, "*", PRODUCT, 0, "") OPERATOR(OpVectorTimesMatrix, "*", PRODUCT, 0, "") \
    OPERATOR(OpMatrixTimesVector, "*", PRODUCT, 0, "") OPERATOR(OpMatrixTimesMatrix, "*", PRODUCT, 0, "") \
    OPERATOR(OpIAdd, "+", SUM, 0, "rr") OPERATOR(OpISub, "-", SUM, 0, "rr") \
    OPERATOR(OpIMul, "*", PRODUCT, 0, "rr") OPERATOR(OpSDiv, "/", PRODUCT, 'i', "ii") \
    OPERATOR(OpUDiv, "/", PRODUCT, 'u', "uu") OPERATOR(OpUMod, "%", PRODUCT, 'u', "uu") \
    OPERATOR(OpSRem, "%", PRODUCT, 'i', "ii") OPERATOR(OpShiftLeftLogical, "<<", SHIFT, 0, "r") \
    OPERATOR(OpShiftRightLogical, ">>", SHIFT, 'u', "u") \
    OPERATOR(OpShiftRightArithmetic, ">>", SHIFT, 'i', "i") OPERATOR(OpBitwiseOr, "|", BIT_OR, 0, "rr") \
    OPERATOR(OpBitwiseXor, "^", BIT_XOR, 0, "rr") OPERATOR(OpBitwiseAnd, "&", BIT_AND, 0, "rr") \
    \
    EQUALITY(OpIEqual, "==") EQUALITY(OpINotEqual, "!=") \
    OPERATOR(OpLogicalEqual, "==", COMPARISON, 0, "") OPERATOR(OpLogicalNotEqual, "!=", COMPARISON, 0, "") \
    OPERATOR(OpFOrdEqual, "==", COMPARISON, 0, "") OPERATOR(OpFUnordNotEqual, "!=", COMPARISON, 0, "") \
    ORDER(LessThan, "<", LESS) ORDER(LessThanEqual, "<=", COMPARISON) \
    ORDER(GreaterThan, ">", COMPARISON) ORDER(GreaterThanEqual, ">=", COMPARISON) \
    \
    CONVERSION(OpConvertFToS, 'i', 0) CONVERSION(OpConvertFToU, 'u', 0) CONVERSION(OpFConvert, 0, 0) \
    CONVERSION(OpConvertSToF, 0, 'i') CONVERSION(OpConvertUToF, 0, 'u') \
    CONVERSION(OpSConvert, 'i', 'i') CONVERSION(OpUConvert, 'u', 'u') \
    \
    FUNCTION(OpDot, "dot", 2, 0) FUNCTION(OpTranspose, "transpose", 1, 0) \
    FUNCTION(OpAny, "any", 1, 0) FUNCTION(OpAll, "all", 1, 0) FUNCTION(OpIsNan, "isnan", 1, 0) \
    FUNCTION(OpIsInf, "isinf", 1, 0) FUNCTION(OpGlslRound, "round", 1, 0) \
    FUNCTION(OpGlslTrunc, "trunc", 1, 0) FUNCTION(OpGlslFAbs, "abs", 1, 0) \
    FUNCTION(OpGlslSAbs, "abs", 1, 'i') FUNCTION(OpGlslFSign, "sign", 1, 0) \
    FUNCTION(OpGlslSSign, "sign", 1, 'i') FUNCTION(OpGlslFloor, "floor", 1, 0) \
    FUNCTION(OpGlslCeil, "ceil", 1, 0) FUNCTION(OpGlslFract, "fract", 1, 0) \
    FUNCTION(OpGlslRadians, "radians", 1, 0) FUNCTION(OpGlslDegrees, "degrees", 1, 0) \
    FUNCTION(OpGlslSin, "sin", 1, 0) FUNCTION(OpGlslCos, "cos", 1, 0) \
    FUNCTION(OpGlslTan, "tan", 1, 0) FUNCTION(OpGlslAsin, "asin", 1, 0) \
    FUNCTION(OpGlslAcos, "acos", 1, 0) FUNCTION(OpGlslAtan, "atan", 1, 0) \
    FUNCTION(OpGlslSinh, "sinh", 1, 0) FUNCTION(OpGlslCosh, "cosh", 1, 0) \
    FUNCTION(OpGlslTanh, "tanh", 1, 0) FUNCTION(OpGlslAsinh, "asinh", 1, 0) \
    FUNCTION(OpGlslAcosh, "acosh", 1, 0) FUNCTION(OpGlslAtanh, "atanh", 1, 0) \
    FUNCTION(OpGlslAtan2, "atan2", 2, 0) FUNCTION(OpGlslPow, "pow", 2, 0) \
    FUNCTION(OpGlslExp, "exp", 1, 0) FUNCTION(OpGlslLog, "log", 1, 0) \
    FUNCTION(OpGlslExp2, "exp2", 1, 0) FUNCTION(OpGlslLog2, "log2", 1, 0) \
    FUNCTION(OpGlslSqrt, "sqrt", 1, 0) FUNCTION(OpGlslDeterminant, "determinant", 1, 0) \
    FUNCTION(OpGlslFMin, "min", 2, 0) FUNCTION(OpGlslUMin, "min", 2, 'u') \
    FUNCTION(OpGlslSMin, "min", 2, 'i') FUNCTION(OpGlslFMax, "max", 2, 0) \
    FUNCTION(OpGlslUMax, "max", 2, 'u') FUNCTION(OpGlslSMax, "max", 2, 'i') \
    FUNCTION(OpGlslFClamp, "clamp", 3, 0) FUNCTION(OpGlslUClamp, "clamp", 3, 'u') \
    FUNCTION(OpGlslSClamp, "clamp", 3, 'i') FUNCTION(OpGlslFMix, "mix", 3, 0) \
    FUNCTION(OpGlslStep, "step", 2, 0) FUNCTION(OpGlslSmoothStep, "smoothstep", 3, 0) \
    FUNCTION(OpGlslFma, "fma", 3, 0) FUNCTION(OpGlslLength, "length", 1, 0) \
    FUNCTION(OpGlslDistance, "distance", 2, 0) FUNCTION(OpGlslCross, "cross", 2, 0) \
    FUNCTION(OpGlslNormalize, "normalize", 1, 0) FUNCTION(OpGlslFaceForward, "faceforward", 3, 0) \
    FUNCTION(OpGlslReflect, "reflect", 2, 0) FUNCTION(OpGlslRefract, "refract", 3, 0) \
    /* Right only for a combined sampler and a coordinate. */ \
    FUNCTION(OpImageSampleImplicitLod, "texture", 2, 0)
/* clang-format on */

#define WORD(text) .word = text, sizeof text - 1
#define OWN(op, kind, arity, flags) ROW(op, RF_##kind##_STEP, RF_POSTFIX, flags, arity)
#define PREFIX(op, text, precedence, sign, form)                                                   \
    ROW(op, RF_PREFIX_STEP, RF_##precedence, 0, 1, sign, {form}, WORD(text))
#define INFIX(text, precedence, flags, sign, forms)                                                \
    RF_OPERATOR_STEP, RF_##precedence, flags, 2, sign, forms, WORD(" " text " ")
#define OPERATOR(op, text, precedence, sign, forms) ROW(op, INFIX(text, precedence, 0, sign, forms))
#define SCALED(op, text, precedence)                                                               \
    ROW(op, INFIX(text, precedence, RF_MAY_BE_SCALED, 0, ""))                                      \
    VARIANT(op, LEFT, INFIX(text, precedence, 0, 0, "s"))                                          \
    VARIANT(op, RIGHT, INFIX(text, precedence, 0, 0, "\0s"))
#define EQUALITY(op, text)                                                                         \
    ROW(op, INFIX(text, COMPARISON, RF_VARIES, 0, "uu"))                                           \
    VARIANT(op, SIGNED, INFIX(text, COMPARISON, 0, 0, "ii"))
#define ORDER(name, text, precedence)                                                              \
    OPERATOR(OpU##name, text, precedence, 0, "uu")                                                 \
    OPERATOR(OpS##name, text, precedence, 0, "ii") OPERATOR(OpFOrd##name, text, precedence, 0, "")
#define CONVERSION(op, sign, form)                                                                 \
    ROW(op, RF_FUNCTION_STEP, RF_POSTFIX, 0, 1, sign, {form}, WORD("("))
#define FUNCTION(op, name, arity, sign)                                                            \
    ROW(op, RF_FUNCTION_STEP, RF_POSTFIX, 0, arity, sign, {sign, sign, sign}, WORD(name "("))

#define ROW(op, ...) ROW_OF_##op,
#define VARIANT(op, name, ...) name##_ROW_OF_##op,
enum { ROW_OF_TEMPLATES, RF_SHARED_ROWS };
#undef ROW
#undef VARIANT

#define ROW(op, ...) [op] = ROW_OF_##op,
#define VARIANT(...)
const uint8_t rf_spelling_row_numbers[IrLimit + 1] = {RF_SHARED_ROWS};
#undef ROW
#undef VARIANT

#define ROW(op, ...) {__VA_ARGS__},
#define VARIANT(op, name, ...) {__VA_ARGS__},
const rf_spelling rf_spelling_rows[] = {{RF_TEMPLATE_STEP, .flags = RF_VARIES}, RF_SHARED_ROWS};

/* Comparisons. */

static uint32_t opposite_comparison(uint32_t op)
{
    static const uint16_t opposites[] = {OpINotEqual,
                                         OpIEqual,
                                         OpULessThanEqual,
                                         OpSLessThanEqual,
                                         OpULessThan,
                                         OpSLessThan,
                                         OpUGreaterThanEqual,
                                         OpSGreaterThanEqual,
                                         OpUGreaterThan,
                                         OpSGreaterThan,
                                         OpFUnordNotEqual,
                                         OpFOrdNotEqual,
                                         OpFUnordEqual,
                                         OpFOrdEqual,
                                         OpFUnordGreaterThanEqual,
                                         OpFOrdGreaterThanEqual,
                                         OpFUnordLessThanEqual,
                                         OpFOrdLessThanEqual,
                                         OpFUnordGreaterThan,
                                         OpFOrdGreaterThan,
                                         OpFUnordLessThan,
                                         OpFOrdLessThan};
    return opposites[op - OpIEqual];
}

uint32_t rf_ordered_comparison(uint32_t op, bool *negated)
{
    *negated = op >= OpFOrdEqual && (op - OpFOrdEqual) % 2 && op != OpFUnordNotEqual;
    return *negated ? opposite_comparison(op) : op;
}

/* Copies between types that differ only in layout. */

static void put_converted(rf_writer *w, rf_text *text, rf_text *path, rf_ref from, rf_ref to)
{
    if (from == to || strcmp(rf_text_of(w, from), rf_text_of(w, to)) == 0) {
        rf_put_bytes(text, path->at, path->count);
        return;
    }
    uint32_t count = rf_part_count(w->m, to), length = path->count;
    if (!count || text->count > RF_MAX_INPUT_SIZE / 16)
        rf_refuse(w->m, to, "%s cannot copy between these layouts", w->dialect->language);
    rf_open_composite(w, text, to);
    for (uint32_t i = 0; i < count; i++, path->count = length) {
        const char *after = rf_is_array(w->m, from) && w->dialect->after_index
                                ? w->dialect->after_index(w, from)
                                : NULL;
        if (rf_op(w->m, from) == OpTypeStruct)
            rf_print(path, ".%s", rf_member_name(w, from, i));
        else
            rf_print(path, "[%u]%s", i, after ? after : "");
        rf_begin_part(w, text, to, i);
        put_converted(w, text, path, rf_part_type(w->m, from, i), rf_part_type(w->m, to, i));
    }
    rf_close_composite(w, text, to);
}

static RF_COLD const char *logical_copy_template(rf_writer *w, const rf_inst *inst)
{
    rf_text text = rf_new_text(w), path = rf_new_text(w);
    rf_put(&path, "$0");
    put_converted(w, &text, &path, rf_type_of(w->m, inst->few[0]), inst->type);
    return rf_text_string(&text);
}

static RF_COLD const char *replicate_template(rf_writer *w, const rf_inst *inst)
{
    if (rf_op(w->m, inst->type) == OpTypeVector)
        return "$v0";
    rf_text text = rf_new_text(w);
    rf_open_composite(w, &text, inst->type);
    for (uint32_t i = 0; i < rf_part_count(w->m, inst->type); i++)
        rf_put(&text, i ? ", $0" : "$0");
    rf_close_composite(w, &text, inst->type);
    return rf_part_count(w->m, inst->type) ? rf_text_string(&text) : NULL;
}

/* The format is the user's text, so all that could end the string or start a token is escaped. */
const char *rf_printf_spelling(rf_writer *w, const rf_inst *inst, const char *function)
{
    if (inst->count < 3 || rf_op(w->m, rf_args(inst)[2]) != OpString)
        rf_refuse(w->m, rf_args(inst)[0], "the format of a DebugPrintf must be an OpString");
    rf_text text = rf_new_text(w);
    rf_print(&text, "%s(\"", function);
    for (const char *c = rf_at(w->m, rf_args(inst)[2])->name; *c; c++) {
        unsigned byte = (unsigned char)*c;
        if (byte == '\n' || byte == '"' || byte == '\\')
            rf_print(&text, "\\%c", byte == '\n' ? 'n' : *c);
        else if (byte < ' ' || byte > '~' || byte == '$')
            rf_print(&text, "\\%u%u%u", byte >> 6, byte >> 3 & 7, byte & 7);
        else
            rf_put_char(&text, *c);
    }
    rf_put_char(&text, '"');
    for (uint32_t i = 3; i < inst->count; i++)
        rf_print(&text, ", $%u", i);
    rf_put_char(&text, ')');
    return rf_text_string(&text);
}

/* A non-semantic instruction may be left out, by definition. A print is still something lost. */
static const char *extended_template(const rf_module *m, const rf_inst *inst)
{
    const rf_inst *set = rf_at(m, rf_args(inst)[0]);
    return set->few[0] != SetPrintf && strncmp(set->name, "NonSemantic.", 12) == 0 ? "" : NULL;
}

/* For the operations that have no row. `op` may be the opposite of the instruction's own. */
static const char *shared_template(rf_writer *w, const rf_inst *inst, uint32_t op)
{
    bool is_scalar = inst->type == RF_BOOL;
    switch (op) {
        RF_SPELL(OpFRem, "$0 - $1 * trunc($0 / $1)");
        RF_SPELL(OpFMod, "$0 - $1 * floor($0 / $1)");
        RF_SPELL(OpSMod, "i:$i0 % $i1 + $i1 * $T($i0 % $i1 != $Z) * $T(($i0 ^ $i1) < $Z)");
        RF_SPELL(OpFmaKHR, "fma($0, $1, $2)");
        RF_SPELL(OpGlslLdexp, "ldexp($0, $I1)");
        RF_SPELL(OpFOrdNotEqual, is_scalar ? "$0 < $1 || $0 > $1" : "($0 < $1) | ($0 > $1)");
        RF_SPELL(OpFUnordEqual, is_scalar ? "!($0 < $1 || $0 > $1)" : "!(($0 < $1) | ($0 > $1))");
        RF_SPELL(OpFUnordLessThan, "!($0 >= $1)");
        RF_SPELL(OpFUnordGreaterThan, "!($0 <= $1)");
        RF_SPELL(OpFUnordLessThanEqual, "!($0 > $1)");
        RF_SPELL(OpFUnordGreaterThanEqual, "!($0 < $1)");
        RF_SPELL(OpLogicalAnd, is_scalar ? "$0 && $1" : "$0 & $1");
        RF_SPELL(OpLogicalOr, is_scalar ? "$0 || $1" : "$0 | $1");
        RF_SPELL(OpSelect, rf_type_of(w->m, inst->few[0]) == RF_BOOL ? "$0 ? $1 : $2" : NULL);
        RF_SPELL(OpVectorExtractDynamic, "$0[$1]");
        RF_SPELL(OpCopyMemory, "$p0 = $p1");
        RF_SPELL(OpBitcast, rf_type_of(w->m, inst->few[0]) == inst->type ? "$0" : NULL);
        RF_SPELL(OpExpectKHR, "$0");
        RF_SPELL(OpArithmeticFenceEXT, "$0");
        RF_SPELL(OpAssumeTrueKHR, "");
        RF_SPELL(OpCopyLogical, logical_copy_template(w, inst));
        RF_SPELL(OpCompositeConstructReplicateEXT, replicate_template(w, inst));
        RF_SPELL(OpExtInst, extended_template(w->m, inst));
        RF_SPELL(OpExtInstWithForwardRefsKHR, extended_template(w->m, inst));
    default:
        return NULL;
    }
}

static bool changes_only_sign(const rf_module *m, const rf_inst *bitcast)
{
    rf_ref from = rf_type_of(m, bitcast->few[0]), to = bitcast->type;
    return from != to && rf_is_int(m, from) && rf_is_int(m, to) &&
           rf_width(m, from) == rf_width(m, to);
}

static const rf_spelling *varying_spelling(rf_writer *w, rf_ref ref, uint32_t op)
{
    const rf_module *m = w->m;
    const rf_inst *inst = rf_at(m, ref);
    const rf_spelling *row = rf_spelling_row(op);
    if (op == OpVectorShuffle ||
        (op == OpCompositeConstruct && rf_op(m, inst->type) == OpTypeVector))
        return rf_spell_runs(w, ref);
    if (op == OpCompositeConstruct)
        return row +
               (w->dialect->aggregates == RF_BARE_BRACES && rf_op(m, inst->type) > OpTypeMatrix);
    /* Equality has no sign, so a constant takes that of the other side. */
    if (op == OpIEqual || op == OpINotEqual)
        return row + rf_is_signed(m, rf_type_of(m, inst->few[inst->few[0] < 0]));
    if (op == OpBitcast && changes_only_sign(m, inst))
        return row;
    const char *text = shared_template(w, inst, op);
    return text ? rf_read_template(w, text) : NULL;
}

const rf_spelling *rf_scaled_row(const rf_module *m, const rf_inst *inst)
{
    const rf_spelling *row = rf_spelling_row(inst->op);
    if (rf_without_splat(m, inst->few[1]) != inst->few[1] || rf_repeats_component(m, inst->few[1]))
        return row + 2;
    return row + (rf_without_splat(m, inst->few[0]) != inst->few[0]);
}

static const rf_spelling *shared_spelling(rf_writer *w, rf_ref ref, uint32_t op)
{
    const rf_spelling *row = rf_spelling_row(op);
    if (row->flags & RF_MAY_BE_SCALED)
        return rf_scaled_row(w->m, rf_at(w->m, ref));
    return row->flags & RF_VARIES ? varying_spelling(w, ref, op) : row;
}

const rf_spelling *rf_find_spelling(rf_writer *w, rf_ref ref)
{
    uint32_t op = rf_op(w->m, ref);
    const char *text = rf_is_plain(w, op) ? NULL : w->dialect->spell(w, ref);
    const rf_spelling *spelling = text ? rf_read_template(w, text) : shared_spelling(w, ref, op);
    if (!spelling)
        rf_refuse(w->m, ref, "%s has nothing like it", w->dialect->language);
    return spelling;
}

const rf_spelling *rf_opposite_spelling(rf_writer *w, rf_ref comparison)
{
    uint32_t op = rf_op(w->m, comparison);
    if (op < OpIEqual || op > OpFUnordGreaterThanEqual || rf_type_of(w->m, comparison) != RF_BOOL)
        return NULL;
    const rf_spelling *own = rf_step_of(w->plan, comparison)->spelling,
                      *shared = shared_spelling(w, comparison, op);
    bool is_shared =
        own == shared || (shared->kind == RF_TEMPLATE_STEP && own->text == shared->text);
    return is_shared ? shared_spelling(w, comparison, opposite_comparison(op)) : NULL;
}

const char *rf_shared_spelling(rf_writer *w, rf_ref ref)
{
    const rf_spelling *s = shared_spelling(w, ref, rf_op(w->m, ref));
    if (!s || s->kind < RF_PREFIX_STEP || s->kind == RF_TEMPLATE_STEP)
        return s && s->kind == RF_TEMPLATE_STEP ? s->text : NULL;
    bool is_operator = s->kind == RF_OPERATOR_STEP, is_function = s->kind == RF_FUNCTION_STEP;
    rf_text text = rf_new_text(w);
    rf_print(&text, "%.*s%s%s", s->sign != 0, &s->sign, s->sign ? ":" : "",
             is_function && s->length == 1 ? "$T" : "");
    for (uint32_t i = 0; i < s->arity; i++)
        rf_print(&text, "%s$%.*s%u",
                 i == is_operator ? s->word
                 : i              ? ", "
                                  : "",
                 s->forms[i] != 0, &s->forms[i], i);
    rf_put(&text, is_function ? ")" : "");
    return rf_text_string(&text);
}
