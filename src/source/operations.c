/* Prints operators, functions and templates, with the casts that their integers need. */
#include "base/bits.h"
#include "source/template.h"

static rf_ref integer_like(rf_module *m, rf_ref type, uint32_t width, bool is_signed)
{
    const rf_inst *scalar = rf_at(m, rf_scalar_of(m, type));
    if (scalar->op == OpTypeInt && scalar->few[0] == (rf_ref)width && scalar->few[1] == is_signed)
        return type;
    return rf_shaped_like(m, rf_int_type(m, width, is_signed), type);
}

/* For the letters i, u, I and U. */
static rf_ref lettered_type(rf_module *m, char letter, rf_ref type)
{
    return integer_like(m, type, letter < 'a' ? 32 : rf_width(m, type), (letter | 0x20) == 'i');
}

rf_ref rf_spelled_type(rf_module *m, const rf_spelling *spelling, rf_ref result)
{
    return spelling->sign ? lettered_type(m, spelling->sign, result) : result;
}

rf_ref rf_token_type(rf_module *m, char form, rf_ref operand, rf_ref type)
{
    rf_ref own = rf_type_of(m, operand);
    if (!form || (form == 'r' && own == type) || !rf_is_int(m, own))
        return own;
    if (form == 'r')
        return integer_like(m, own, rf_width(m, own), rf_is_signed(m, type));
    return (form | 0x20) == 'i' || (form | 0x20) == 'u' ? lettered_type(m, form, own) : own;
}

/* Casts. */

/* Null unless the value is printed where it is used, from the text in its spelling. */
static const rf_spelling *inlined_spelling(const rf_writer *w, rf_ref value)
{
    const rf_step *step = rf_step_if_code(w->plan, value);
    return step->form == RF_INLINED && rf_is_spelled(step) ? step->spelling : NULL;
}

static bool only_changes_sign(const rf_writer *w, rf_ref value)
{
    const rf_spelling *spelling =
        rf_op(w->m, value) == OpBitcast ? inlined_spelling(w, value) : NULL;
    return spelling && spelling->precedence == RF_AS_OPERAND && spelling->forms[0] == 'r' &&
           !spelling->sign;
}

rf_ref rf_uncast_type(rf_writer *w, rf_ref value)
{
    while (only_changes_sign(w, value))
        value = rf_arg(w->m, value, 0);
    const rf_spelling *spelling = inlined_spelling(w, value);
    rf_ref type = rf_type_of(w->m, value);
    return spelling ? rf_spelled_type(w->m, spelling, type) : type;
}

/* A scalar or vector constant with the same values in another integer type. */
static rf_ref converted_constant(rf_module *m, rf_ref constant, rf_ref type)
{
    rf_ref own = rf_type_of(m, constant), parts[4];
    uint32_t count = rf_components(m, own);
    if (count == 1) {
        uint64_t bits = rf_bits(m, constant);
        bits = rf_is_signed(m, own) ? (uint64_t)rf_sign_extend(bits, rf_width(m, own)) : bits;
        return rf_constant(m, type, bits & rf_low_bits(rf_width(m, type)));
    }
    for (uint32_t i = 0; i < count; i++)
        parts[i] = converted_constant(m, rf_constant_part(m, constant, i), rf_scalar_of(m, type));
    return rf_composite_constant(m, type, parts, count);
}

static RF_RARE void put_cast(rf_writer *w, rf_ref value, rf_ref type, rf_context_mask context)
{
    rf_ref own = rf_type_of(w->m, value);
    bool same_width = rf_width(w->m, own) == rf_width(w->m, type);
    if (rf_is_constant(w->m, value) && rf_components(w->m, own) <= 4) {
        rf_put_in(w, converted_constant(w->m, value, type), context);
    } else if (same_width && only_changes_sign(w, value)) {
        rf_put_as(w, rf_arg(w->m, value, 0), type, context);
    } else if (same_width && inlined_spelling(w, value)) {
        rf_put_spelled(w, value, inlined_spelling(w, value), type, context);
    } else {
        rf_put_type(w, type);
        rf_put_char(&w->out, '(');
        rf_put_in(w, value, RF_ANYWHERE);
        rf_put_char(&w->out, ')');
    }
}

void rf_put_as(rf_writer *w, rf_ref value, rf_ref type, rf_context_mask context)
{
    if (rf_type_of(w->m, value) == type)
        rf_put_in(w, value, context);
    else
        put_cast(w, value, type, context);
}

void rf_put_negated(rf_writer *w, rf_ref condition, rf_context_mask context)
{
    bool is_inlined = rf_has_form(w->plan, condition, RF_INLINED);
    const rf_spelling *opposite = is_inlined ? rf_opposite_spelling(w, condition) : NULL;
    if (opposite) {
        rf_put_spelled(w, condition, opposite, RF_NONE, context);
    } else if (is_inlined && rf_op(w->m, condition) == OpLogicalNot) {
        rf_put_in(w, rf_arg(w->m, condition, 0), context);
    } else {
        bool opened = rf_open_parenthesis(w, RF_PREFIX, context);
        rf_put_char(&w->out, '!');
        rf_put_in(w, condition, RF_FROM(RF_PREFIX));
        rf_close_parenthesis(w, opened);
    }
}

/* Operands. `type` is that of the whole text. */

static void put_formed(rf_writer *w, rf_ref operand, rf_context_mask context, char form,
                       rf_ref type)
{
    if (form == 's')
        rf_put_unsplatted(w, operand, context);
    else if (form == 'p')
        rf_put_place(w, operand, context);
    else if (form == 't')
        rf_put_type(w, rf_type_of(w->m, operand));
    else if (form == 'n')
        rf_put_negated(w, operand, context);
    else if (form == 'b' || form == 'o')
        rf_put_in(w, rf_inner_operand(w->m, operand, form), context);
    else if (form == 'q')
        rf_put_sampler(w, operand);
    else if (form == 'v' && rf_components(w->m, type) > 1 &&
             rf_is_scalar(w->m, rf_type_of(w->m, operand)))
        rf_put_splat(w, rf_shaped_like(w->m, rf_type_of(w->m, operand), type), operand, context);
    else
        rf_put_as(w, operand, rf_token_type(w->m, form, operand, type), context);
}

static inline void put_operand(rf_writer *w, rf_ref operand, rf_context_mask context, char form,
                               rf_ref type)
{
    if (form)
        put_formed(w, operand, context, form, type);
    else
        rf_put_in(w, operand, context);
}

/* Templates. */

typedef struct expansion {
    rf_writer *w;
    rf_ref ref, type;
    const rf_inst *inst;
    const rf_ref *operands;
} expansion;

static void put_token_operand(const expansion *e, uint32_t i, char form, rf_context_mask context)
{
    if (rf_is_literal(e->inst, i))
        rf_put_unsigned(&e->w->out, (uint32_t)e->operands[i]);
    else
        put_operand(e->w, e->operands[i], context, form, e->type);
}

static void put_other_token(const expansion *e, char form, rf_context_mask context)
{
    rf_writer *w = e->w;
    if (form == 'T') {
        rf_put_type(w, e->type);
    } else if (form == RF_LINE_TOKEN) {
        rf_put_char(&w->out, '\n');
        rf_put_indent(w);
    } else if (form == 'Z' || form == '=') {
        rf_put_in(w, form == 'Z' ? rf_null(w->m, e->type) : e->ref, context);
    } else {
        for (uint32_t i = 0; i < e->inst->count; i++) {
            rf_put(&w->out, i ? ", " : "");
            put_token_operand(e, i, '\0', w->before_comma);
        }
    }
}

static RF_RARE void expand(rf_writer *w, rf_ref ref, const rf_piece *piece, rf_ref type,
                           rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, ref);
    expansion e = {w, ref, type, inst, rf_args(inst)};
    rf_ref choice[3];
    if (inst->op == IrResult) {
        rf_choice_operands(w->m, ref, choice);
        e.operands = choice;
    }
    for (;; piece++) {
        rf_put_block(&w->out, piece, sizeof *piece, piece->length);
        if (piece->operand != RF_NO_OPERAND)
            put_token_operand(&e, piece->operand, piece->form, context & piece->context);
        else if (piece->form == RF_LAST_TOKEN)
            return;
        else if (piece->form != RF_NO_TOKEN)
            put_other_token(&e, piece->form, piece->context);
    }
}

/* Its tokens are no operands of operators, so it needs no cutting. */
void rf_put_definition(rf_writer *w, rf_ref ref, const char *definition, const char *name)
{
    const rf_inst *inst = rf_at(w->m, ref);
    expansion e = {w, ref, inst->type, inst, rf_args(inst)};
    for (const char *token; (token = strchr(definition, '$'));) {
        rf_put_bytes(&w->out, definition, (size_t)(token - definition));
        if (token[1] == 't')
            put_token_operand(&e, (uint32_t)(token[2] - '0'), 't', RF_ANYWHERE);
        else if (token[1] == 'N')
            rf_put(&w->out, name);
        else
            put_other_token(&e, token[1], RF_ANYWHERE);
        definition = token + 2 + (token[1] == 't');
    }
    rf_put(&w->out, definition);
}

/* The table's spellings. */

static inline void put_word(rf_writer *w, const rf_spelling *s)
{
    rf_put_block(&w->out, (const char *)s + offsetof(rf_spelling, word), sizeof s->word + 1,
                 s->length);
}

static RF_RARE void put_function(rf_writer *w, const rf_inst *inst, const rf_spelling *s,
                                 rf_ref type)
{
    if (s->length == 1)
        rf_put_type(w, type);
    put_word(w, s);
    uint32_t i = 0;
    for (; i + 1 < s->arity; i++) {
        put_operand(w, inst->few[i], w->before_comma, s->forms[i], type);
        rf_put(&w->out, ", ");
    }
    put_operand(w, inst->few[i], RF_ANYWHERE, s->forms[i], type);
    rf_put_char(&w->out, ')');
}

static RF_RARE void put_operator(rf_writer *w, const rf_inst *inst, const rf_spelling *s,
                                 rf_ref type, rf_context_mask context)
{
    bool opened = rf_open_parenthesis(w, s->precedence, context);
    put_operand(w, inst->few[0], rf_left_of(s->precedence), s->forms[0], type);
    put_word(w, s);
    put_operand(w, inst->few[1], rf_right_of(s->precedence), s->forms[1], type);
    rf_close_parenthesis(w, opened);
}

void rf_put_spelled(rf_writer *w, rf_ref ref, const rf_spelling *s, rf_ref type,
                    rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, ref);
    rf_ref own = rf_spelled_type(w->m, s, inst->type);
    if (type != own && type) {
        rf_put_type(w, type);
        context = 0;
    }
    if (s->kind == RF_OPERATOR_STEP) {
        put_operator(w, inst, s, own, context);
        return;
    }
    bool opened = rf_open_parenthesis(w, s->precedence, context);
    context = s->precedence == RF_AS_OPERAND && !opened ? context : RF_ANYWHERE;
    if (s->kind == RF_FUNCTION_STEP) {
        put_function(w, inst, s, own);
    } else if (s->kind == RF_TEMPLATE_STEP) {
        expand(w, ref, s->pieces, own, context);
    } else {
        put_word(w, s);
        put_operand(w, inst->few[0], context & rf_right_of(s->precedence), s->forms[0], own);
    }
    rf_close_parenthesis(w, opened);
}

void rf_put_operator(rf_writer *w, rf_ref ref, const rf_spelling *s, rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, ref);
    if (s->sign)
        rf_put_spelled(w, ref, s, inst->type, context);
    else
        put_operator(w, inst, s, inst->type, context);
}

void rf_put_function_of(rf_writer *w, rf_ref ref, const rf_spelling *s, rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, ref);
    if (s->sign)
        rf_put_spelled(w, ref, s, inst->type, context);
    else
        put_function(w, inst, s, inst->type);
}
