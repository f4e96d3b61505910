/* Assembles operands by the grammar. One that names something, such as an enumerant, is followed by
 * that thing's own operands. */
#include "spirv/text/assembler.h"

enum { LONGEST_QUOTED_TOKEN = 80 };

static int quoted_length(rf_spirv_token token)
{
    size_t length = RF_MIN(token.length, LONGEST_QUOTED_TOKEN);
    while (length && length < token.length && (token.at[length] & 0xc0) == 0x80)
        length--;
    return (int)length;
}

void rf_as_fail_expecting(const rf_assembler *a, const char *wanted)
{
    rf_spirv_token token = rf_as_token(a);
    if (!token.length)
        rf_fail_at_spirv_token(&a->in, token, "expected %s, but the text ends", wanted);
    rf_fail_at_spirv_token(&a->in, token, "expected %s, but found '%.*s'", wanted,
                           quoted_length(token), token.at);
}

void rf_as_fail_about(const rf_assembler *a, rf_spirv_token token, const char *fault)
{
    rf_fail_at_spirv_token(&a->in, token, "'%.*s' %s", quoted_length(token), token.at, fault);
}

void rf_as_fail_missing_operand(const rf_assembler *a, uint32_t kind)
{
    rf_fail_at_spirv_token(&a->in, rf_as_opcode(a), "%s lacks an operand: expected %s",
                           rf_syntax_name(a->syntax),
                           rf_grammar_text + rf_grammar_kinds[kind].name);
}

/* Operands. Each encodes the current token, and leaves it current. */

uint64_t rf_as_literal_value(const rf_assembler *a, rf_spirv_token token, rf_literal_type type)
{
    uint64_t bits = 0;
    const char *fault = rf_parse_literal(token.at, token.length, type, &bits);
    if (fault)
        rf_fail_at_spirv_token(&a->in, token, "'%.*s' %s; expected %s of %d bits",
                               quoted_length(token), token.at, fault,
                               type.form >= RF_LITERAL_IEEE ? "a float" : "an integer", type.width);
    return bits;
}

void rf_as_encode_number(rf_assembler *a, rf_literal_type type)
{
    uint64_t bits = rf_as_literal_value(a, rf_as_token(a), type);
    *a->next++ = (uint32_t)bits;
    if (type.width > 32)
        *a->next++ = (uint32_t)(bits >> 32);
}

void rf_as_encode_string(rf_assembler *a)
{
    if (*rf_as_token(a).at != '"')
        rf_as_fail_expecting(a, "a string in quotes");
    a->next = rf_encode_spirv_string(&a->in, rf_as_token(a), a->next);
}

static _Noreturn void fail_unknown_name(const rf_assembler *a, const rf_syntax_group *group,
                                        rf_spirv_token name)
{
    rf_fail_at_spirv_token(&a->in, name, "%s has no '%.*s'", rf_grammar_text + group->name,
                           quoted_length(name), name.at);
}

static const rf_syntax *named_syntax(const rf_assembler *a, const rf_syntax_group *group,
                                     rf_spirv_token name)
{
    const rf_syntax *syntax = rf_search_for_name(group, name.at, name.length);
    if (!syntax)
        fail_unknown_name(a, group, name);
    return syntax;
}

/* The selector of a switch, or the set of an extended instruction. It was read as an id. */
static const rf_spirv_symbol *first_operand(rf_assembler *a)
{
    const rf_spirv_edge *edge = rf_as_opcode_edge(a) + (a->syntax->has_type ? 4 : 2);
    return rf_spirv_symbol_of(&a->symbols, rf_spirv_token_at(edge));
}

static void encode_typed_number(rf_assembler *a)
{
    if (a->type.form == RF_LITERAL_NONE)
        rf_as_fail_about(a, rf_as_token(a),
                         "needs an integer or float type that is declared earlier");
    rf_spirv_token token = rf_as_token(a);
    uint32_t small;
    if (a->type.width != 32 || !rf_parse_small_number(token.at, token.length, &small))
        rf_as_encode_number(a, a->type);
    else if (a->type.form == RF_LITERAL_IEEE)
        memcpy(a->next++, &(float){(float)small}, sizeof(float));
    else
        *a->next++ = small;
}

/* Each of these takes its tokens, and those of the operands that it brings. */

static void assemble_case_label(rf_assembler *a)
{
    rf_literal_type selector = first_operand(a)->facts.number;
    if (selector.form != RF_LITERAL_UNSIGNED && selector.form != RF_LITERAL_SIGNED)
        rf_as_fail_about(a, rf_as_token(a),
                         "needs a selector that is an integer, and is defined earlier");
    rf_as_encode_number(a, selector);
    rf_as_take(a);
}

static void assemble_id(rf_assembler *a)
{
    if (!rf_as_at_id(a))
        rf_as_fail_expecting(a, "an id that starts with %");
    *a->next++ = rf_spirv_symbol_of(&a->symbols, rf_as_token(a))->id;
    rf_as_take(a);
}

static void assemble_named(rf_assembler *a, const rf_syntax *syntax)
{
    *a->next++ = syntax->value;
    rf_as_take(a);
    if (syntax->operand_count)
        rf_as_operands(a, syntax);
}

/* Parameters follow in the order of the bits, however the flags are written. */
static void assemble_mask(rf_assembler *a, uint32_t kind)
{
    uint32_t mask = 0, with_parameters = 0;
    rf_spirv_token token = rf_as_token(a);
    for (const char *at = token.at, *end = at + token.length; at <= end;) {
        const char *bar = memchr(at, '|', (size_t)(end - at));
        rf_spirv_token name = {at, (size_t)((bar ? bar : end) - at)};
        const rf_syntax *flag = named_syntax(a, &rf_grammar_kinds[kind], name);
        mask |= flag->value;
        with_parameters |= flag->operand_count ? flag->value : 0;
        at += name.length + 1;
    }
    *a->next++ = mask;
    rf_as_take(a);
    for (; with_parameters; with_parameters &= with_parameters - 1)
        rf_as_operands(a, rf_find_enumerant(kind, with_parameters & (0 - with_parameters)));
}

/* By name, or by number; what the grammar lacks takes ids, which the caller reads. */
static void assemble_extended_instruction(rf_assembler *a)
{
    rf_spirv_token name = rf_as_token(a);
    const rf_spirv_symbol *import = first_operand(a);
    uint32_t set = import->facts.set;
    if (!(import->definitions & RF_DEFINED_AS_IMPORT))
        rf_as_fail_about(a, name, "must follow the result of an earlier OpExtInstImport");
    bool by_number = set == SetCore || (*name.at >= '0' && *name.at <= '9');
    uint32_t number = by_number ? (uint32_t)rf_as_literal_value(a, name, RF_LITERAL_WORD) : 0;
    const rf_syntax *syntax =
        by_number ? rf_find_extended(set, number) : named_syntax(a, &rf_grammar_sets[set], name);
    if (!syntax) {
        *a->next++ = number;
        rf_as_take(a);
        return;
    }
    assemble_named(a, syntax);
    if (rf_as_at_id(a))
        rf_as_fail_about(a, rf_as_token(a), "is one operand too many");
}

/* OpSpecConstantOp names an opcode without its "Op". */
static void assemble_specialised_opcode(rf_assembler *a)
{
    char name[2 + LONGEST_QUOTED_TOKEN + RF_NAME_HEAD] = "Op";
    size_t length = RF_MIN(rf_as_token(a).length, LONGEST_QUOTED_TOKEN);
    memcpy(name + 2, rf_as_token(a).at, length);
    const rf_syntax *syntax = rf_search_for_name(&rf_grammar_sets[SetCore], name, 2 + length);
    if (!syntax || !syntax->has_type || syntax->class_ == ClassConstantCreation ||
        syntax->class_ == ClassExtension)
        rf_as_fail_expecting(a, "an operation, without its 'Op'");
    assemble_named(a, syntax);
}

/* SPIRV-Tools lets a list of pairs of ids end half way, and leaves that to the validator. */
static void assemble_pair(rf_assembler *a, uint32_t kind)
{
    if (kind == KindPairLiteralIntegerIdRef)
        assemble_case_label(a);
    else
        assemble_id(a);
    uint32_t second = kind == KindPairIdRefLiteralInteger ? KindLiteralInteger : KindIdRef;
    if (!rf_as_at_end(a))
        rf_as_other_operand(a, second);
    else if (kind != KindPairIdRefIdRef)
        rf_as_fail_missing_operand(a, second);
}

static void assemble_literal(rf_assembler *a, uint32_t kind)
{
    if (kind == KindLiteralInteger)
        rf_as_encode_number(a, RF_LITERAL_WORD);
    else if (kind == KindLiteralString)
        rf_as_encode_string(a);
    else if (kind == KindLiteralFloat)
        rf_as_encode_number(a, (rf_literal_type){RF_LITERAL_IEEE, 32});
    else
        encode_typed_number(a);
    rf_as_take(a);
}

void rf_as_other_operand(rf_assembler *a, uint32_t kind)
{
    const rf_syntax_group *group = &rf_grammar_kinds[kind];
    if (*rf_as_token(a).at == '!')
        rf_as_raw_operands(a);
    else if (group->category == RF_CATEGORY_ENUM)
        assemble_named(a, named_syntax(a, group, rf_as_token(a)));
    else if (kind == KindLiteralExtInstInteger)
        assemble_extended_instruction(a);
    else if (kind == KindLiteralSpecConstantOpInteger)
        assemble_specialised_opcode(a);
    else if (group->category == RF_CATEGORY_LITERAL)
        assemble_literal(a, kind);
    else if (group->category == RF_CATEGORY_MASK)
        assemble_mask(a, kind);
    else if (group->category == RF_CATEGORY_PAIR)
        assemble_pair(a, kind);
    else
        assemble_id(a);
}
