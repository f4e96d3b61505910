/* The templates that most of the languages agree on. In SPIR-V the opcode says whether an integer
 * is signed, and in text the type does, so the templates cast. */
#include "source/template.h"

static const char *arithmetic_spelling(uint32_t op)
{
    switch (op) {

        RF_SPELL(OpFNegate, "-$0");
        RF_SPELL(OpFRem, "$0 - $1 * trunc($0 / $1)");
        RF_SPELL(OpFMod, "$0 - $1 * floor($0 / $1)");
        RF_SPELL(OpIAdd, "$r0 + $r1");
        RF_SPELL(OpISub, "$r0 - $r1");
        RF_SPELL(OpIMul, "$r0 * $r1");
        RF_SPELL(OpSNegate, "i:-$i0");
        RF_SPELL(OpSDiv, "i:$i0 / $i1");
        RF_SPELL(OpUDiv, "u:$u0 / $u1");
        RF_SPELL(OpUMod, "u:$u0 % $u1");
        RF_SPELL(OpSRem, "i:$i0 % $i1");
        RF_SPELL(OpSMod, "i:$i0 % $i1 + $i1 * $T($i0 % $i1 != $Z) * $T(($i0 ^ $i1) < $Z)");
        RF_SPELL(OpShiftLeftLogical, "$r0 << $1");
        RF_SPELL(OpShiftRightLogical, "u:$u0 >> $1");
        RF_SPELL(OpShiftRightArithmetic, "i:$i0 >> $1");
        RF_SPELL(OpBitwiseOr, "$r0 | $r1");
        RF_SPELL(OpBitwiseXor, "$r0 ^ $r1");
        RF_SPELL(OpBitwiseAnd, "$r0 & $r1");
        RF_SPELL(OpNot, "~$r0");
        RF_SPELL(OpLogicalNot, "!$0");
        RF_SPELL(OpConvertFToS, "i:$T($0)");
        RF_SPELL(OpConvertFToU, "u:$T($0)");
        RF_SPELL(OpConvertSToF, "$T($i0)");
        RF_SPELL(OpConvertUToF, "$T($u0)");
        RF_SPELL(OpFConvert, "$T($0)");
        RF_SPELL(OpSConvert, "i:$T($i0)");
        RF_SPELL(OpUConvert, "u:$T($u0)");
        RF_SPELL(OpVectorExtractDynamic, "$0[$1]");
        RF_SPELL(OpCopyMemory, "$p0 = $p1");
        RF_SPELL(OpReturnValue, "return $0");
        RF_SPELL(OpAssumeTrueKHR, "");

    case OpVectorTimesScalar:
    case OpMatrixTimesScalar:
    case OpVectorTimesMatrix:
    case OpMatrixTimesVector:
    case OpMatrixTimesMatrix:
        return "$0 * $1";
    case OpExpectKHR:
    case OpArithmeticFenceEXT:
    case OpSampledImage:
    case OpImage:
        return "$0";
    default:
        return NULL;
    }
}

static const char *function_spelling(uint32_t op)
{
    switch (op) {
        RF_SPELL(OpDot, "dot($0, $1)");
        RF_SPELL(OpTranspose, "transpose($0)");
        RF_SPELL(OpAny, "any($0)");
        RF_SPELL(OpAll, "all($0)");
        RF_SPELL(OpIsNan, "isnan($0)");
        RF_SPELL(OpIsInf, "isinf($0)");
        RF_SPELL(OpFmaKHR, "fma($0, $1, $2)");
        RF_SPELL(OpGlslRound, "round($0)");
        RF_SPELL(OpGlslTrunc, "trunc($0)");
        RF_SPELL(OpGlslFAbs, "abs($0)");
        RF_SPELL(OpGlslSAbs, "i:abs($i0)");
        RF_SPELL(OpGlslFSign, "sign($0)");
        RF_SPELL(OpGlslSSign, "i:sign($i0)");
        RF_SPELL(OpGlslFloor, "floor($0)");
        RF_SPELL(OpGlslCeil, "ceil($0)");
        RF_SPELL(OpGlslFract, "fract($0)");
        RF_SPELL(OpGlslRadians, "radians($0)");
        RF_SPELL(OpGlslDegrees, "degrees($0)");
        RF_SPELL(OpGlslSin, "sin($0)");
        RF_SPELL(OpGlslCos, "cos($0)");
        RF_SPELL(OpGlslTan, "tan($0)");
        RF_SPELL(OpGlslAsin, "asin($0)");
        RF_SPELL(OpGlslAcos, "acos($0)");
        RF_SPELL(OpGlslAtan, "atan($0)");
        RF_SPELL(OpGlslSinh, "sinh($0)");
        RF_SPELL(OpGlslCosh, "cosh($0)");
        RF_SPELL(OpGlslTanh, "tanh($0)");
        RF_SPELL(OpGlslAsinh, "asinh($0)");
        RF_SPELL(OpGlslAcosh, "acosh($0)");
        RF_SPELL(OpGlslAtanh, "atanh($0)");
        RF_SPELL(OpGlslAtan2, "atan2($0, $1)");
        RF_SPELL(OpGlslPow, "pow($0, $1)");
        RF_SPELL(OpGlslExp, "exp($0)");
        RF_SPELL(OpGlslLog, "log($0)");
        RF_SPELL(OpGlslExp2, "exp2($0)");
        RF_SPELL(OpGlslLog2, "log2($0)");
        RF_SPELL(OpGlslSqrt, "sqrt($0)");
        RF_SPELL(OpGlslDeterminant, "determinant($0)");
        RF_SPELL(OpGlslFMin, "min($0, $1)");
        RF_SPELL(OpGlslUMin, "u:min($u0, $u1)");
        RF_SPELL(OpGlslSMin, "i:min($i0, $i1)");
        RF_SPELL(OpGlslFMax, "max($0, $1)");
        RF_SPELL(OpGlslUMax, "u:max($u0, $u1)");
        RF_SPELL(OpGlslSMax, "i:max($i0, $i1)");
        RF_SPELL(OpGlslFClamp, "clamp($0, $1, $2)");
        RF_SPELL(OpGlslUClamp, "u:clamp($u0, $u1, $u2)");
        RF_SPELL(OpGlslSClamp, "i:clamp($i0, $i1, $i2)");
        RF_SPELL(OpGlslFMix, "mix($0, $1, $2)");
        RF_SPELL(OpGlslStep, "step($0, $1)");
        RF_SPELL(OpGlslSmoothStep, "smoothstep($0, $1, $2)");
        RF_SPELL(OpGlslFma, "fma($0, $1, $2)");
        RF_SPELL(OpGlslLdexp, "ldexp($0, $I1)");
        RF_SPELL(OpGlslLength, "length($0)");
        RF_SPELL(OpGlslDistance, "distance($0, $1)");
        RF_SPELL(OpGlslCross, "cross($0, $1)");
        RF_SPELL(OpGlslNormalize, "normalize($0)");
        RF_SPELL(OpGlslFaceForward, "faceforward($0, $1, $2)");
        RF_SPELL(OpGlslReflect, "reflect($0, $1)");
        RF_SPELL(OpGlslRefract, "refract($0, $1, $2)");
    default:
        return NULL;
    }
}

/* One side of an operator can be a scalar, and stands for a vector of it. */
static const char *float_operator_spelling(const rf_module *m, const rf_inst *inst)
{
    static const char spellings[4][3][10] = {{"$0 + $1", "$s0 + $1", "$0 + $s1"},
                                             {"$0 - $1", "$s0 - $1", "$0 - $s1"},
                                             {"$0 * $1", "$s0 * $1", "$0 * $s1"},
                                             {"$0 / $1", "$s0 / $1", "$0 / $s1"}};
    uint32_t side =
        rf_without_splat(m, inst->few[1]) != inst->few[1] || rf_repeats_component(m, inst->few[1])
            ? 2
            : rf_without_splat(m, inst->few[0]) != inst->few[0];
    return spellings[inst->op == OpFDiv ? 3 : (inst->op - OpFAdd) / 2][side];
}

/* Comparisons. */

static const struct comparison_row {
    uint16_t opposite;
    char text[22];
} comparison_rows[] = {
#define ROW(op) [(op)-OpIEqual]
    ROW(OpIEqual) = {OpINotEqual, "$u0 == $u1"},
    ROW(OpINotEqual) = {OpIEqual, "$u0 != $u1"},
    ROW(OpUGreaterThan) = {OpULessThanEqual, "$u0 > $u1"},
    ROW(OpSGreaterThan) = {OpSLessThanEqual, "$i0 > $i1"},
    ROW(OpUGreaterThanEqual) = {OpULessThan, "$u0 >= $u1"},
    ROW(OpSGreaterThanEqual) = {OpSLessThan, "$i0 >= $i1"},
    ROW(OpULessThan) = {OpUGreaterThanEqual, "$u0 < $u1"},
    ROW(OpSLessThan) = {OpSGreaterThanEqual, "$i0 < $i1"},
    ROW(OpULessThanEqual) = {OpUGreaterThan, "$u0 <= $u1"},
    ROW(OpSLessThanEqual) = {OpSGreaterThan, "$i0 <= $i1"},
    ROW(OpFOrdEqual) = {OpFUnordNotEqual, "$0 == $1"},
    ROW(OpFUnordEqual) = {OpFOrdNotEqual, "!($0 < $1 || $0 > $1)"},
    ROW(OpFOrdNotEqual) = {OpFUnordEqual, "$0 < $1 || $0 > $1"},
    ROW(OpFUnordNotEqual) = {OpFOrdEqual, "$0 != $1"},
    ROW(OpFOrdLessThan) = {OpFUnordGreaterThanEqual, "$0 < $1"},
    ROW(OpFUnordLessThan) = {OpFOrdGreaterThanEqual, "!($0 >= $1)"},
    ROW(OpFOrdGreaterThan) = {OpFUnordLessThanEqual, "$0 > $1"},
    ROW(OpFUnordGreaterThan) = {OpFOrdLessThanEqual, "!($0 <= $1)"},
    ROW(OpFOrdLessThanEqual) = {OpFUnordGreaterThan, "$0 <= $1"},
    ROW(OpFUnordLessThanEqual) = {OpFOrdGreaterThan, "!($0 > $1)"},
    ROW(OpFOrdGreaterThanEqual) = {OpFUnordLessThan, "$0 >= $1"},
    ROW(OpFUnordGreaterThanEqual) = {OpFOrdLessThan, "!($0 < $1)"},
#undef ROW
};

static bool is_comparison(uint32_t op)
{
    return op >= OpIEqual && op <= OpFUnordGreaterThanEqual;
}

uint32_t rf_ordered_comparison(uint32_t op, bool *negated)
{
    const struct comparison_row *row = &comparison_rows[op - OpIEqual];
    *negated = row->text[0] == '!';
    return *negated ? row->opposite : op;
}

static const char *comparison_spelling(const rf_module *m, const rf_inst *inst, uint32_t op)
{
    /* Equality has no sign, so a constant takes that of the other side. */
    if ((op == OpIEqual || op == OpINotEqual) &&
        rf_is_signed(m, rf_type_of(m, inst->few[inst->few[0] < 0])))
        return op == OpIEqual ? "$i0 == $i1" : "$i0 != $i1";
    if (inst->type != RF_BOOL && (op == OpFOrdNotEqual || op == OpFUnordEqual))
        return op == OpFOrdNotEqual ? "($0 < $1) | ($0 > $1)" : "!(($0 < $1) | ($0 > $1))";
    return comparison_rows[op - OpIEqual].text;
}

const char *rf_opposite_spelling(rf_writer *w, rf_ref comparison)
{
    const rf_inst *inst = rf_at(w->m, comparison);
    if (!is_comparison(inst->op) || inst->type != RF_BOOL ||
        rf_step_of(w->plan, comparison)->spelling != comparison_spelling(w->m, inst, inst->op))
        return NULL;
    return comparison_spelling(w->m, inst, comparison_rows[inst->op - OpIEqual].opposite);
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

static const char *logical_copy_spelling(rf_writer *w, const rf_inst *inst)
{
    rf_text text = rf_new_text(w), path = rf_new_text(w);
    rf_put(&path, "$0");
    put_converted(w, &text, &path, rf_type_of(w->m, inst->few[0]), inst->type);
    return rf_text_string(&text);
}

static const char *replicate_spelling(rf_writer *w, const rf_inst *inst)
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
static const char *extended_spelling(const rf_module *m, const rf_inst *inst)
{
    const rf_inst *set = rf_at(m, rf_args(inst)[0]);
    return set->few[0] != SetPrintf && strncmp(set->name, "NonSemantic.", 12) == 0 ? "" : NULL;
}

static const char *typed_spelling(rf_writer *w, const rf_inst *inst)
{
    rf_module *m = w->m;
    rf_ref first =
        inst->count && !rf_is_literal(inst, 0) ? rf_type_of(m, rf_args(inst)[0]) : RF_NONE;
    switch (inst->op) {
        RF_SPELL(OpLogicalEqual, "$0 == $1");
        RF_SPELL(OpLogicalNotEqual, "$0 != $1");
        RF_SPELL(OpLogicalAnd, inst->type == RF_BOOL ? "$0 && $1" : "$0 & $1");
        RF_SPELL(OpLogicalOr, inst->type == RF_BOOL ? "$0 || $1" : "$0 | $1");
        RF_SPELL(OpSelect, first == RF_BOOL ? "$0 ? $1 : $2" : NULL);
        RF_SPELL(OpCopyLogical, logical_copy_spelling(w, inst));
        RF_SPELL(OpCompositeConstructReplicateEXT, replicate_spelling(w, inst));
        RF_SPELL(OpExtInst, extended_spelling(m, inst));
        RF_SPELL(OpExtInstWithForwardRefsKHR, extended_spelling(m, inst));
    case OpBitcast:
        if (first == inst->type)
            return "$0";
        return rf_is_int(m, first) && rf_is_int(m, inst->type) &&
                       rf_width(m, first) == rf_width(m, inst->type)
                   ? "$r0"
                   : NULL;
    default:
        return is_comparison(inst->op) ? comparison_spelling(m, inst, inst->op) : NULL;
    }
}

const char *rf_shared_spelling(rf_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    if (inst->op == OpFAdd || inst->op == OpFSub || inst->op == OpFMul || inst->op == OpFDiv)
        return float_operator_spelling(w->m, inst);
    const char *spelling = arithmetic_spelling(inst->op);
    if (!spelling)
        spelling = function_spelling(inst->op);
    return spelling ? spelling : typed_spelling(w, inst);
}

static bool is_printed_by_opcode(uint32_t op)
{
    return op == OpLoad || op == OpStore || rf_is_chain(op) || op == OpCompositeExtract ||
           op == OpCompositeConstruct || op == OpVectorShuffle || op == OpReturn ||
           op == OpFunctionCall || rf_is_insert(op) || rf_is_pointer_step(op) ||
           op == OpCopyObject || op == OpUndef || op == OpUnreachable;
}

const char *rf_find_spelling(rf_writer *w, rf_ref ref)
{
    const char *spelling = w->dialect->spell(w, ref);
    if (spelling || is_printed_by_opcode(rf_op(w->m, ref)))
        return spelling;
    spelling = rf_shared_spelling(w, ref);
    if (!spelling)
        rf_refuse(w->m, ref, "%s has nothing like it", w->dialect->language);
    return spelling;
}
