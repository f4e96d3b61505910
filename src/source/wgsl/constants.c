/* Overrides, and the constants that WGSL cannot declare.
 *
 * An override is a scalar, and can size nothing but a workgroup array. So a composite of overrides
 * is written out at each use, and an override that sizes any other array becomes a `const`. No
 * const-expression is infinite or NaN, so those come from a function, also at each use. */
#include "base/bits.h"
#include "base/sort.h"
#include "source/template.h"
#include "source/wgsl/writer.h"

enum { GREATEST_OVERRIDE_ID = UINT16_MAX };

static bool is_scalar_override(uint32_t op)
{
    return op >= OpSpecConstantTrue && op <= OpSpecConstant;
}

void rf_wgsl_fix_length(rf_wgsl_writer *s, rf_ref array)
{
    rf_module *m = s->m;
    if (rf_op(m, array) != OpTypeArray || rf_wgsl_has(s, rf_arg(m, array, 1), RF_WGSL_CONSTANT) ||
        !rf_is_spec_constant(m, rf_arg(m, array, 1)))
        return;
    rf_refs pending = {0};
    RF_PUSH(&m->context->scratch, pending, rf_arg(m, array, 1));
    while (pending.count) {
        rf_ref constant = RF_POP(pending);
        s->survey.uses[constant] |= RF_WGSL_CONSTANT;
        RF_EACH_REF(rf_at(m, constant), arg)
            if (rf_is_spec_constant(m, *arg) && !rf_wgsl_has(s, *arg, RF_WGSL_CONSTANT))
                RF_PUSH(&m->context->scratch, pending, *arg);
    }
}

static bool is_not_finite(const rf_module *m, rf_ref type, uint64_t bits)
{
    uint64_t exponent = type == RF_F32 ? 0x7f800000 : 0x7c00;
    return rf_op(m, type) == OpTypeFloat && (bits & exponent) == exponent;
}

static uint32_t composite_facts(const rf_wgsl_writer *s, const rf_inst *inst)
{
    uint32_t all = RF_WGSL_CONSTANT, any = 0;
    RF_EACH_REF(inst, part) {
        all &= s->survey.uses[*part];
        any |= s->survey.uses[*part];
    }
    return all ? RF_WGSL_CONSTANT : any & RF_WGSL_RUNTIME;
}

/* A private variable that is only a table becomes a `const`, so an access may be a constant. */
static bool may_be_table(const rf_module *m, const rf_inst *variable)
{
    return variable->few[0] == StorageClassPrivate && variable->count > 1 &&
           rf_op(m, variable->few[1]) == OpConstantComposite;
}

static void classify_global(rf_wgsl_writer *s, rf_ref at)
{
    rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, at);
    switch (inst->op) {
    case OpConstant:
        s->survey.uses[at] |=
            is_not_finite(m, inst->type, rf_bits(m, at)) ? RF_WGSL_RUNTIME : RF_WGSL_CONSTANT;
        break;
    case OpConstantTrue:
    case OpConstantFalse:
    case OpConstantNull:
    case OpUndef:
        s->survey.uses[at] |= RF_WGSL_CONSTANT;
        break;
    case OpConstantComposite:
    case OpSpecConstantComposite:
        s->survey.uses[at] |= composite_facts(s, inst);
        break;
    case OpVariable:
        s->survey.uses[at] |=
            may_be_table(m, inst) ? s->survey.uses[inst->few[1]] & RF_WGSL_CONSTANT : 0;
        break;
    case OpTypePointer:
        if (rf_storage(m, at) != StorageClassWorkgroup)
            rf_wgsl_fix_length(s, rf_pointee(m, at));
        break;
    case OpTypeArray:
    case OpTypeRuntimeArray:
        rf_wgsl_fix_length(s, inst->few[0]);
        break;
    case IrMember:
        rf_wgsl_fix_length(s, inst->type);
        break;
    default:
        break;
    }
}

enum { IS_PLAIN = 1, IS_SPECIALIZED = 2, IF_INITIALIZED = 4, IF_NOT_FINITE = 8 };

static uint32_t kind_of_global(uint32_t op)
{
    static const uint8_t kinds[64] = {[OpUndef] = IS_PLAIN,
                                      [OpConstantTrue] = IS_PLAIN,
                                      [OpConstantFalse] = IS_PLAIN,
                                      [OpConstant] = IS_PLAIN | IF_NOT_FINITE,
                                      [OpConstantComposite] = IS_PLAIN,
                                      [OpConstantNull] = IS_PLAIN,
                                      [OpSpecConstantTrue] = IS_SPECIALIZED,
                                      [OpSpecConstantFalse] = IS_SPECIALIZED,
                                      [OpSpecConstant] = IS_SPECIALIZED,
                                      [OpSpecConstantComposite] = IS_SPECIALIZED,
                                      [OpSpecConstantOp] = IS_SPECIALIZED,
                                      [OpVariable] = IF_INITIALIZED};
    return kinds[RF_MIN(op, RF_COUNT(kinds) - 1)];
}

/* The oldest come first, so parts before the whole. */
static void classify_globals(rf_wgsl_writer *s)
{
    for (rf_ref at = -1; at >= s->survey.lowest; at--) {
        s->survey.uses[at] &=
            kind_of_global(rf_op(s->m, at)) & IS_PLAIN ? ~(uint32_t)RF_WGSL_CONSTANT : ~0U;
        classify_global(s, at);
        if (s->survey.uses[at] & RF_WGSL_RUNTIME || rf_is_spec_constant(s->m, at))
            s->needs |= RF_WGSL_NEEDS_INLINE_CONSTANTS;
    }
}

bool rf_wgsl_find_constants(rf_wgsl_writer *s)
{
    uint32_t others = 0, *uses = s->survey.uses;
    const rf_inst *insts = s->m->insts;
    for (rf_ref at = s->survey.lowest; at < 0; at++) {
        const rf_inst *inst = &insts[at];
        uint32_t kind = kind_of_global(inst->op),
                 exponent = inst->type == RF_F32 ? 0x7f800000 : 0x7c00;
        bool is_infinite = !(~(uint32_t)inst->few[0] & exponent) & (inst->type <= RF_F32);
        uses[at] |= (kind & IS_PLAIN) * RF_WGSL_CONSTANT;
        others |= kind & (IS_SPECIALIZED | (inst->count > 1) * IF_INITIALIZED |
                          is_infinite * IF_NOT_FINITE);
    }
    if (others)
        classify_globals(s);
    return others;
}

const char *rf_wgsl_spell_constant(rf_wgsl_writer *s, rf_ref constant)
{
    const rf_inst *inst = rf_at(s->m, constant);
    if (inst->op != OpConstant)
        return "$T()";
    const char *name = rf_helper_name(&s->w, constant, "float_from_bits",
                                      "fn $N(bits: u32) -> f32 {\n"
                                      "    return bitcast<f32>(bits);\n"
                                      "}\n");
    uint64_t bits = rf_bits(s->m, constant);
    if (inst->type == RF_F32)
        return RF_WGSL_STRING(s, "%s(0x%xu)", name, (uint32_t)bits);
    return RF_WGSL_STRING(s, "f16(%s(0x%xu))", name,
                          (uint32_t)rf_float_bits(rf_float_value(bits, 16), 32));
}

/* The namer is stricter than WGSL about `gl_`, two underscores and letters beyond ASCII. */
rf_word rf_wgsl_claim_public(rf_wgsl_writer *s, const char *wish, const char *fallback)
{
    rf_word claimed = rf_claim(&s->w.names, 0, wish, fallback);
    if (!s->target.keeps_interface || !wish || strcmp(wish, claimed.at) == 0)
        return claimed;
    bool is_beyond_namer = strstr(wish, "__") || rf_has_opengl_prefix(wish);
    for (const char *c = wish; *c; c++)
        is_beyond_namer |= (unsigned char)*c > 127;
    return is_beyond_namer ? rf_word_from(s->w.arena, wish) : claimed;
}

void rf_wgsl_declare_override(rf_writer *w, rf_ref scalar, const char *name)
{
    rf_wgsl_writer *s = rf_wgsl_writer_of(w);
    const rf_inst *inst = rf_at(s->m, scalar);
    int64_t id = rf_decoration_value(s->m, scalar, DecorationSpecId);
    bool is_fixed = rf_wgsl_has(s, scalar, RF_WGSL_CONSTANT);
    const char *type = rf_text_of(w, inst->type);
    if (is_not_finite(s->m, inst->type, rf_bits(s->m, scalar)))
        rf_refuse(s->m, scalar, "the default of an override must be finite");
    if (is_fixed)
        rf_report(
            s->m->context, RF_WARNING, rf_offset_of(s->m, scalar),
            "'%s' sizes an array, as no override can, so it is fixed; --set chooses its value",
            name);
    else if (id > GREATEST_OVERRIDE_ID)
        rf_refuse(s->m, scalar, "the id of an override is at most %d", GREATEST_OVERRIDE_ID);
    else if (id != RF_ABSENT)
        rf_print(&w->out, "@id(%u) ", (uint32_t)id);
    rf_print(&w->out, "%s %s: %s", is_fixed ? "const" : "override", name, type);
    if (is_fixed || !(inst->flags & RF_NO_DEFAULT)) {
        rf_print(&w->out, " = ");
        rf_put_scalar(w, inst->type, rf_bits(s->m, scalar));
    }
    rf_print(&w->out, ";\n");
}

static void declare_scalar_override(rf_wgsl_writer *s, rf_ref scalar)
{
    rf_writer *w = &s->w;
    rf_word name = rf_wgsl_claim_public(s, rf_at(s->m, scalar)->name, "spec");
    rf_declaration_mark mark = rf_begin_declaration(w);
    rf_wgsl_declare_override(w, scalar, name.at);
    rf_end_declaration(w, mark);
    rf_set_word(w, scalar, name);
}

/* In SPIR-V several constants can have one id. Here they are one override. */
static void declare_scalar_overrides(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    rf_keyed *sorted = RF_NEW_RAW(s->w.arena, rf_keyed, m->spec_constants.count);
    uint32_t count = 0;
    RF_EACH(const rf_ref, constant, m->spec_constants)
        if (is_scalar_override(rf_op(m, *constant)))
            sorted[count++] = (rf_keyed){
                (uint64_t)rf_decoration_value(m, *constant, DecorationSpecId), *constant};
    rf_sort(s->w.arena, sorted, count);
    for (uint32_t i = 0; i < count; i++) {
        rf_ref own = sorted[i].item, last = i ? sorted[i - 1].item : RF_NONE;
        if (!i || sorted[i].key != sorted[i - 1].key || sorted[i].key == (uint64_t)RF_ABSENT)
            declare_scalar_override(s, own);
        else if (rf_default_value(m, own) == rf_default_value(m, last) &&
                 s->survey.uses[own] == s->survey.uses[last])
            rf_set_text(&s->w, own, rf_text_of(&s->w, last));
        else
            rf_refuse(m, own, "overrides that differ cannot have one id");
    }
}

static void set_inline_text(rf_wgsl_writer *s, rf_ref constant)
{
    const rf_inst *inst = rf_at(s->m, constant);
    uint32_t start = s->w.out.count;
    if (inst->op == OpSpecConstantOp)
        rf_put_operation(&s->w,
                         rf_declare(s->m, (uint32_t)rf_args(inst)[0], inst->type, rf_args(inst) + 1,
                                    inst->count - 1U),
                         RF_FROM(RF_POSTFIX));
    else
        rf_put_initializer(&s->w, constant);
    rf_set_text(&s->w, constant, rf_take_text(&s->w, start));
}

void rf_wgsl_declare_constants(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    if (!(s->needs & RF_WGSL_NEEDS_INLINE_CONSTANTS))
        return;
    declare_scalar_overrides(s);
    for (rf_ref at = -1; at >= s->survey.lowest; at--) {
        bool is_aggregate = rf_op(m, rf_type_of(m, at)) > OpTypeMatrix;
        if (rf_is_spec_constant(m, at) ? !rf_is_scalar(m, rf_type_of(m, at))
                                       : s->survey.uses[at] & RF_WGSL_RUNTIME && is_aggregate)
            set_inline_text(s, at);
    }
}
