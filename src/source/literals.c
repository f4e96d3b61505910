/* Prints constants. Scalars, vectors and matrices stand where they are used, and arrays and
 * all but small structs are declared once, outside all functions. */
#include "base/bits.h"
#include "base/number.h"
#include "source/snippets.h"
#include "source/template.h"

enum {
    WRAP_COLUMN = 88,
    MOST_CONSTANT_TEXT = RF_MAX_INPUT_SIZE /* A null constant can be far larger than its input. */
};

static bool is_finite_float(uint64_t bits, uint32_t width)
{
    uint32_t fraction = width == 16 ? 10 : width == 32 ? 23 : 52;
    uint64_t exponent = rf_low_bits(width - 1) & ~rf_low_bits(fraction);
    return (bits & exponent) != exponent;
}

/* Masks and hashes read better in hexadecimal, and round numbers in decimal. */
static void put_unsigned_digits(rf_text *text, uint64_t bits)
{
    if (bits < UINT16_MAX || bits % 100 == 0) {
        rf_put_unsigned(text, bits);
        return;
    }
    rf_put(text, "0x");
    rf_put_hex(text, bits, 1);
}

static void put_float_digits(rf_writer *w, uint64_t bits, uint32_t width)
{
    /* The shortest digits of the greatest float are above it, which Tint calls an overflow. Some
     * compilers cut a literal down to 16 bits rather than round it, so that is given in full. */
    if ((bits & INT32_MAX) == 0x7f7fffff && rf_has_syntax(w, RF_WGSL_SYNTAX))
        rf_print(&w->out, "%s3.4028234e38", bits >> (width - 1) ? "-" : "");
    else if (width == 16)
        rf_put_float(&w->out, rf_float_bits(rf_float_value(bits, 16), 32), 32);
    else
        rf_put_float(&w->out, bits, width);
}

static inline void put_digits(rf_writer *w, uint32_t kind, uint32_t width, uint64_t bits)
{
    if (kind == RF_LITERAL_FLOAT)
        put_float_digits(w, bits, width);
    else if (kind == RF_LITERAL_SIGNED)
        rf_put_signed(&w->out, rf_sign_extend(bits, width));
    else
        put_unsigned_digits(&w->out, bits);
}

static void put_number(rf_writer *w, uint32_t kind, uint32_t width, uint64_t bits,
                       rf_context_mask context)
{
    const char *form = w->dialect->literals[kind][rf_lowest_one(width) - 3];
    const char *number = *form == '#' ? form : strchr(form, '#');
    if (!number)
        rf_fail(w->m->context, RF_UNSUPPORTED, RF_NO_OFFSET, "%s has no %u-bit %s",
                w->dialect->language, width, kind == RF_LITERAL_FLOAT ? "floats" : "integers");
    bool negative = kind != RF_LITERAL_UNSIGNED && bits >> (width - 1);
    rf_precedence precedence = number > form ? RF_POSTFIX : negative ? RF_NEGATION : RF_PREFIX;
    bool opened = rf_open_parenthesis(w, precedence, context);
    if (number > form)
        rf_put_bytes(&w->out, form, (size_t)(number - form));
    put_digits(w, kind, width, bits);
    while (*++number)
        rf_put_char(&w->out, *number);
    rf_close_parenthesis(w, opened);
}

/* False if the dialect leaves this constant to the shared spelling. */
static bool put_spelled_constant(rf_writer *w, rf_ref constant, rf_context_mask context)
{
    const char *spelling =
        rf_is_plain(w, rf_op(w->m, constant)) ? NULL : w->dialect->spell(w, constant);
    if (spelling)
        rf_put_spelled(w, constant, rf_read_template(w, spelling), RF_NONE, context);
    return spelling;
}

static RF_COLD void put_scalar(rf_writer *w, rf_ref type, uint64_t bits, rf_context_mask context)
{
    rf_module *m = w->m;
    uint32_t width = rf_width(m, type);
    if (type == RF_BOOL) {
        rf_put(&w->out, bits ? "true" : "false");
    } else if (rf_op(m, type) == OpTypeFloat) {
        if (type != RF_F32)
            rf_text_of(w, type); /* So that the dialect learns of it. */
        if (is_finite_float(bits, width)) {
            put_number(w, RF_LITERAL_FLOAT, width, bits, context);
        } else if (!put_spelled_constant(w, rf_constant(m, type, bits), context)) {
            rf_ref word = rf_constant(m, rf_int_type(m, width, false), bits);
            rf_put_operation(w, rf_declare(m, OpBitcast, type, &word, 1), context);
        }
    } else if (rf_is_signed(m, type) && width >= 32 && bits == (uint64_t)1 << (width - 1)) {
        /* The most negative number is the negation of one that is too large. */
        rf_print(&w->out, "%s(", rf_text_of(w, type));
        put_number(w, RF_LITERAL_UNSIGNED, width, bits, RF_ANYWHERE);
        rf_put_char(&w->out, ')');
    } else {
        if (width != 32)
            rf_text_of(w, type);
        put_number(w, rf_is_signed(m, type) ? RF_LITERAL_SIGNED : RF_LITERAL_UNSIGNED, width, bits,
                   context);
    }
}

void rf_put_scalar(rf_writer *w, rf_ref type, uint64_t bits)
{
    put_scalar(w, type, bits, RF_ANYWHERE);
}

static uint32_t present_column(const rf_writer *w)
{
    uint32_t column = 0;
    while (column <= WRAP_COLUMN && column < w->out.count &&
           w->out.at[w->out.count - 1 - column] != '\n')
        column++;
    return column;
}

static void put_parts(rf_writer *w, rf_ref constant, rf_context_mask context)
{
    rf_module *m = w->m;
    rf_ref type = rf_type_of(m, constant);
    bool listed =
        rf_op(m, constant) == OpConstantComposite || rf_op(m, constant) == OpSpecConstantComposite;
    uint32_t count = listed ? rf_at(m, constant)->count : rf_part_count(m, type);
    if (!count && rf_op(m, type) != OpTypeStruct)
        rf_refuse(m, constant, "%s cannot write out a constant of this type", w->dialect->language);
    bool splat = rf_op(m, type) == OpTypeVector;
    for (uint32_t i = 1; splat && i < count; i++)
        splat = rf_constant_part(m, constant, i) == rf_constant_part(m, constant, 0);
    if (splat) {
        rf_put_splat(w, type, rf_constant_part(m, constant, 0), context);
        return;
    }
    rf_open_composite(w, &w->out, type);
    bool wraps = rf_op(m, type) > OpTypeMatrix && !w->indent;
    for (uint32_t i = 0, line = wraps ? w->out.count - present_column(w) : 0; i < count; i++) {
        rf_ref part = listed ? rf_arg(m, constant, i) : rf_constant_part(m, constant, i);
        uint32_t room = rf_is_scalar(m, rf_type_of(m, part)) ? 0 : WRAP_COLUMN / 3;
        bool wrap = wraps && i && w->out.count - line + room > WRAP_COLUMN;
        rf_begin_part(w, &w->out, type, i);
        if (wrap) {
            RF_LAST(w->out) = '\n';
            line = w->out.count;
            rf_put(&w->out, "    ");
        }
        rf_put_initializer(w, part);
        if (w->out.count > MOST_CONSTANT_TEXT || count > MOST_CONSTANT_TEXT / 64)
            rf_fail(m->context, RF_LIMIT, rf_offset_of(m, constant),
                    "a constant is too large to write out");
    }
    rf_close_composite(w, &w->out, type);
}

static void put_in_full(rf_writer *w, rf_ref constant, rf_context_mask context)
{
    rf_ref type = rf_type_of(w->m, constant);
    if (rf_is_scalar(w->m, type))
        put_scalar(w, type, rf_bits(w->m, constant), context);
    else if (!put_spelled_constant(w, constant, context))
        put_parts(w, constant, context);
}

static bool is_written_out(const rf_module *m, rf_ref constant)
{
    uint32_t op = rf_op(m, constant);
    return rf_is_constant(m, constant) || op == OpUndef || op == OpConstantCompositeReplicateEXT;
}

void rf_put_initializer(rf_writer *w, rf_ref constant)
{
    bool composite = rf_op(w->m, constant) == OpSpecConstantComposite ||
                     rf_op(w->m, constant) == OpSpecConstantCompositeReplicateEXT;
    if (rf_op(w->m, constant) == OpConstant)
        rf_put_in(w, constant, RF_ANYWHERE);
    else if (is_written_out(w->m, constant) || (composite && !rf_text_if_set(w, constant)))
        put_in_full(w, constant, RF_ANYWHERE);
    else
        rf_put_text_of(w, constant);
}

void rf_put_specialized(rf_writer *w, rf_ref spec_constant_op, rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, spec_constant_op);
    const rf_ref *args = rf_args(inst);
    if (args[0] == OpIAdd && rf_is_scalar_constant(w->m, args[2]) && !rf_bits(w->m, args[2])) {
        rf_put_as(w, args[1], inst->type, context); /* This is how SPIR-V changes the sign. */
        return;
    }
    rf_ref operation = rf_declare(w->m, (uint32_t)args[0], inst->type, args + 1, inst->count - 1U);
    rf_edit(w->m, operation)->place = inst->place;
    rf_put_operation(w, operation, context);
}

/* One operation on plain specialisation constants needs no name of its own: `mode == 1`. */
static RF_COLD bool is_short_specialization(const rf_writer *w, rf_ref constant)
{
    const rf_inst *inst = rf_at(w->m, constant);
    bool is_short =
        inst->op == OpSpecConstantOp && !inst->name && w->indent && !rf_text_if_set(w, constant);
    for (uint32_t i = 1; is_short && i < inst->count; i++)
        is_short = !rf_is_literal(inst, i) && rf_op(w->m, rf_args(inst)[i]) != OpSpecConstantOp;
    return is_short;
}

static RF_COLD bool is_small_struct(const rf_writer *w, rf_ref type)
{
    uint32_t count = rf_at(w->m, type)->count;
    bool small = count <= 4 && w->dialect->aggregates != RF_BARE_BRACES;
    for (uint32_t i = 0; small && i < count; i++)
        small = rf_op(w->m, rf_part_type(w->m, type, i)) < OpTypeMatrix;
    return small;
}

/* A finite number of 32 bits that has at most a letter after its digits. Its text is kept. */
static bool put_usual_number(rf_writer *w, rf_ref constant, rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, constant);
    uint32_t bits = (uint32_t)inst->few[0], start = w->out.count;
    if (inst->op != OpConstant || inst->type < RF_F32 || constant < w->lowest)
        return false;
    uint32_t kind = inst->type == RF_F32 ? RF_LITERAL_FLOAT : inst->type == RF_U32;
    const char *form = w->dialect->literals[kind][2];
    rf_context_mask precedence = 1U << (RF_PREFIX - ((kind != RF_LITERAL_UNSIGNED) & bits >> 31));
    bool is_extreme = ((bits & INT32_MAX) >= 0x7f7fffff) | (bits == 1U << 31);
    if (*form != '#' || (form[1] && form[2]) || is_extreme || !(context & precedence))
        return false;
    put_digits(w, kind, 32, bits);
    rf_put_char_if(&w->out, form[1], form[1]);
    rf_text_room(&w->out, RF_WORD_BLOCK);
    rf_word word = RF_JOIN(w->arena, ((rf_word){w->out.at + start, w->out.count - start}));
    if (!rf_text_if_set(w, constant))
        rf_remember(w, constant, word, precedence);
    return true;
}

void rf_put_constant(rf_writer *w, rf_ref constant, rf_context_mask context)
{
    if (put_usual_number(w, constant, context))
        return;
    uint32_t kind = rf_op(w->m, rf_type_of(w->m, constant));
    bool aggregate = kind == OpTypeArray ||
                     (kind == OpTypeStruct && !is_small_struct(w, rf_type_of(w->m, constant)));
    if (is_written_out(w->m, constant) && !aggregate)
        put_in_full(w, constant, context);
    else if (is_short_specialization(w, constant))
        rf_put_specialized(w, constant, context);
    else
        rf_put_text_of(w, constant);
}
