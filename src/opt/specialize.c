/* Gives specialisation constants their values. Globals are visited in the order in which they were
 * made, so each sees what has become of its operands: an operation on constants is evaluated, an
 * array takes its length, and at last the code is copied, which folds the dead branches away. */
#include "base/bits.h"
#include "base/number.h"
#include "ir/evaluate.h"
#include "opt/passes.h"

typedef struct specializer {
    rf_optimizer *o;
    rf_module *m;
    rf_ref *replacements; /* By -ref. */
    rf_ref lowest;
    bool has_replacements;
} specializer;

/* Decimal or hexadecimal, and in range for either reading of the type's sign bit if hexadecimal. */
static bool parse_integer(const char *text, uint32_t width, bool is_signed, uint64_t *bits)
{
    bool negative = *text == '-';
    text += negative || *text == '+';
    uint64_t base = text[0] == '0' && (text[1] == 'x' || text[1] == 'X') ? 16 : 10, value = 0;
    text += base == 16 ? 2 : 0;
    do {
        const char *digits = "0123456789abcdef",
                   *digit = memchr(digits, *text | (*text > '9' ? 0x20 : 0), base);
        if (!digit || value > (UINT64_MAX - (uint64_t)(digit - digits)) / base)
            return false;
        value = value * base + (uint64_t)(digit - digits);
    } while (*++text);
    *bits = negative ? 0 - value : value;
    if (negative)
        return is_signed && value <= rf_low_bits(width - 1) + 1;
    return value <= rf_low_bits(width - (is_signed && base == 10));
}

/* A whole number that is spelled as a float, as a host that has only doubles prints it. */
static bool parse_whole_float(const char *text, uint32_t width, bool is_signed, uint64_t *bits)
{
    rf_parsed_float parsed = rf_parse_float(text, text + strlen(text), 64);
    double value = rf_float_value(parsed.bits, 64);
    if (parsed.end == text || *parsed.end || !(value > -0x1p53 && value < 0x1p53))
        return false;
    int64_t whole = (int64_t)value;
    *bits = (uint64_t)whole;
    return (double)whole == value && (is_signed || whole >= 0) &&
           (uint64_t)(whole < 0 ? ~whole : whole) <= rf_low_bits(width - is_signed);
}

static uint64_t given_bits(const rf_module *m, const rf_constant_value *given, rf_ref type)
{
    const char *text = given->value;
    uint64_t bits = given->bits;
    if (!text)
        return bits;
    if (type == RF_BOOL && (strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        return *text == 't';
    if (rf_is_float(m, type)) {
        rf_parsed_float parsed = rf_parse_float(text, text + strlen(text), rf_width(m, type));
        if (parsed.end != text && !*parsed.end && !parsed.overflowed)
            return parsed.bits;
    } else if (parse_integer(text, rf_width(m, type), rf_is_signed(m, type), &bits) ||
               parse_whole_float(text, rf_width(m, type), rf_is_signed(m, type), &bits)) {
        return bits;
    }
    const char *kind = type == RF_BOOL         ? "boolean"
                       : rf_is_float(m, type)  ? "float"
                       : rf_is_signed(m, type) ? "signed integer"
                                               : "unsigned integer";
    rf_fail(m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
            "'%s' is no value for the constant '%s', which is a %u-bit %s", text, given->name,
            rf_width(m, type), kind);
}

static void replace_global(specializer *s, rf_ref ref, rf_ref replacement)
{
    s->replacements[-ref] = replacement;
    s->has_replacements = true;
}

static void set_constant(specializer *s, rf_ref ref, const rf_constant_value *given)
{
    rf_ref type = rf_type_of(s->m, ref),
           value = rf_constant(s->m, type, given_bits(s->m, given, type));
    if (!s->o->options->set_defaults_only) {
        replace_global(s, ref, value);
        return;
    }
    rf_inst *inst = rf_edit(s->m, ref);
    inst->op = (uint16_t)(rf_op(s->m, value) + OpSpecConstant - OpConstant);
    memcpy(inst->few, rf_at(s->m, value)->few, sizeof inst->few);
}

static bool is_settable(const rf_module *m, rf_ref ref)
{
    return rf_op(m, ref) >= OpSpecConstantTrue && rf_op(m, ref) <= OpSpecConstant;
}

static void apply_given(specializer *s, const rf_constant_value *given)
{
    uint64_t id;
    bool by_id = parse_integer(given->name, 32, false, &id), found = false;
    RF_EACH(const rf_ref, ref, s->m->spec_constants) {
        const char *name = rf_at(s->m, *ref)->name;
        bool matches = by_id ? rf_decoration_value(s->m, *ref, DecorationSpecId) == (int64_t)id
                             : name && strcmp(name, given->name) == 0;
        if (matches && is_settable(s->m, *ref)) {
            set_constant(s, *ref, given);
            found = true;
        }
    }
    /* Vulkan ignores an id that a shader lacks, so that one set of values can serve several. */
    if (!found && by_id)
        rf_report(s->m->context, RF_WARNING, RF_NO_OFFSET,
                  "no specialisation constant has the id %s", given->name);
    else if (!found)
        rf_fail(s->m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "no specialisation constant is named '%s'", given->name);
}

static rf_ref replaced(const specializer *s, rf_ref ref)
{
    return ref < 0 && ref >= s->lowest && s->replacements[-ref] ? s->replacements[-ref] : ref;
}

static const rf_decoration *with_replacements(const specializer *s, const rf_decoration *list)
{
    const rf_decoration *result = list;
    for (; list; list = list->next) {
        if (list->form != RF_FORM_REFS)
            continue;
        rf_decoration *copy =
            (rf_decoration *)rf_prepend(s->m, rf_without(s->m, result, list->kind), list->kind,
                                        RF_FORM_REFS, (const rf_ref *)list->operands, list->count);
        for (uint32_t i = 0; i < copy->count; i++)
            copy->operands[i] = (uint32_t)replaced(s, (rf_ref)copy->operands[i]);
        result = copy;
    }
    return result;
}

/* False if nothing changes. */
static bool replace_operands(const specializer *s, rf_inst *inst)
{
    const rf_ref *old = rf_args(inst);
    bool changes = replaced(s, inst->type) != inst->type;
    for (uint32_t i = 0; i < inst->count; i++)
        changes |= !rf_is_literal(inst, i) && replaced(s, old[i]) != old[i];
    inst->type = replaced(s, inst->type);
    if (!changes || !inst->count)
        return changes;
    if (inst->count > RF_INLINE_ARGS)
        inst->many = rf_duplicate(s->m->arena, old, inst->count, sizeof *old);
    for (uint32_t i = 0; i < inst->count; i++)
        ((rf_ref *)rf_args(inst))[i] = rf_is_literal(inst, i) ? old[i] : replaced(s, old[i]);
    return true;
}

static bool has_identity_of_its_own(const rf_inst *inst)
{
    bool is_plain = !inst->type || inst->op == OpUndef ||
                    (inst->op >= OpConstantTrue && inst->op <= OpConstantNull);
    return !is_plain || inst->op == OpTypeStruct || inst->op == IrPlace || inst->decorations ||
           (inst->flags & RF_FORWARD);
}

static void check_length(const rf_module *m, const rf_inst *array)
{
    rf_ref length = array->few[1], type = rf_type_of(m, length);
    if (rf_is_scalar_constant(m, length) &&
        (rf_bits(m, length) == 0 ||
         (rf_is_signed(m, type) && rf_sign_extend(rf_bits(m, length), rf_width(m, type)) < 0)))
        rf_fail(m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the constants' values give an array no elements");
}

static void check_workgroup(const rf_module *m, const rf_ref *sizes)
{
    for (uint32_t i = 0; i < 3; i++)
        if (rf_is_scalar_constant(m, sizes[i]) && !rf_bits(m, sizes[i]))
            rf_fail(m->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                    "the constants' values give the workgroup no invocations");
}

static bool can_be_evaluated(const rf_module *m, rf_ref ref, const rf_inst *inst)
{
    return rf_is_spec_constant(m, ref) && !is_settable(m, ref) &&
           rf_has_constant_operands(m, inst, rf_args(inst));
}

static void specialize_global(specializer *s, rf_ref ref)
{
    rf_module *m = s->m;
    rf_inst inst = *rf_at(m, ref);
    bool changes = s->has_replacements && replace_operands(s, &inst);
    if (s->has_replacements)
        inst.decorations = with_replacements(s, inst.decorations);
    if (changes && inst.op == OpTypeArray)
        check_length(m, &inst);
    if (changes && inst.count == 3 &&
        rf_decoration_value(m, ref, DecorationBuiltIn) == BuiltInWorkgroupSize)
        check_workgroup(m, inst.few);
    if (can_be_evaluated(m, ref, &inst)) {
        rf_ref value = rf_evaluate_specialized(m, &inst, rf_args(&inst));
        if (value)
            replace_global(s, ref, value);
        if (value && inst.op == OpSpecConstantComposite)
            inst.op = OpConstantComposite;
    }
    if (has_identity_of_its_own(&inst))
        *rf_edit(m, ref) = inst;
    else if (changes)
        replace_global(s, ref, rf_intern_inst(m, &inst));
}

static void drop_replaced_constants(const specializer *s)
{
    rf_refs *list = &s->m->spec_constants;
    uint32_t kept = 0;
    RF_EACH(const rf_ref, ref, *list)
        if (replaced(s, *ref) == *ref ||
            (rf_is_constant(s->m, *ref) && rf_find_decoration(s->m, *ref, DecorationBuiltIn)))
            list->at[kept++] = *ref;
    list->count = kept;
}

static bool has_constant_operation(const rf_module *m)
{
    RF_EACH(const rf_ref, ref, m->spec_constants)
        if (can_be_evaluated(m, *ref, rf_at(m, *ref)))
            return true;
    return false;
}

void rf_specialize(rf_optimizer *o)
{
    rf_module *m = o->m;
    uint32_t count = (uint32_t)(1 - m->lowest);
    specializer s = {o, m, RF_NEW(o->scratch, rf_ref, count), m->lowest};
    for (size_t i = 0; i < o->options->constant_count; i++)
        apply_given(&s, &o->options->constants[i]);
    RF_EACH(const rf_ref, ref, m->spec_constants)
        if (o->options->freeze_constants && is_settable(m, *ref) && replaced(&s, *ref) == *ref)
            replace_global(&s, *ref, rf_default_value(m, *ref));
    if (!s.has_replacements && !has_constant_operation(m))
        return;
    for (rf_ref ref = RF_TRUE - 1; ref >= s.lowest; ref--)
        specialize_global(&s, ref);
    if (!s.has_replacements)
        return;
    for (rf_ref ref = RF_TRUE - 1; ref >= s.lowest; ref--)
        if (rf_op(m, ref) == OpFunction || (rf_at(m, ref)->flags & RF_FORWARD))
            specialize_global(&s, ref);
    RF_EACH(rf_entry, entry, m->entries) {
        entry->modes = with_replacements(&s, entry->modes);
        const rf_decoration *size = rf_find_in(entry->modes, ExecutionModeLocalSizeId);
        if (size)
            check_workgroup(m, (const rf_ref *)size->operands);
    }
    drop_replaced_constants(&s);
    rf_run_pass(m, &(rf_pass){"specialize", .globals = s.replacements, .global_count = count,
                              .folds = true});
}
