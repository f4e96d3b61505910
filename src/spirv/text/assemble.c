/* The assembler.
 *
 *     instruction = [id "="] opcode operand*  |  "OpUnknown(" number "," number ")" raw*  |  "!"
 * number raw*
 *
 * Line ends mean nothing: an instruction ends where the grammar allows and the next one starts.
 * An operand that names something, such as an enumerant, is followed by that thing's own operands.
 * After a `!number` the grammar no longer applies, and each token is taken for what it looks like.
 */
#include "spirv/text/symbols.h"
#include "spirv/text/text.h"

enum { MOST_INSTRUCTION_WORDS = 0xffff, LONGEST_QUOTED_TOKEN = 80 };

enum { DEFINED_AS_VALUE = 1, DEFINED_AS_TYPE = 2, DEFINED_AS_IMPORT = 4 };

static const char unknown_opcode[] = "OpUnknown(";
static const rf_literal_type literal_word = {RF_LITERAL_UNSIGNED, 32};

typedef struct assembler {
    rf_spirv_tokens in;
    const uint32_t *edge; /* Of the current token. */
    rf_spirv_symbols symbols;
    /* Sized for the worst case, so that writing needs no check. */
    uint32_t *words, *next;

    /* The instruction in progress. */
    uint32_t *first;
    const rf_syntax *syntax;
    rf_spirv_token opcode;
    rf_literal_type type;
    const uint32_t *operands; /* The edge of the token after the opcode and the type. */

    bool is_raw;
} assembler;

static rf_spirv_token current_token(const assembler *a)
{
    return rf_spirv_token_at(&a->in, a->edge);
}

static int quoted_length(rf_spirv_token token)
{
    size_t length = RF_MIN(token.length, LONGEST_QUOTED_TOKEN);
    while (length && length < token.length && (token.at[length] & 0xc0) == 0x80)
        length--;
    return (int)length;
}

static _Noreturn void fail_expecting(const assembler *a, const char *wanted)
{
    rf_spirv_token token = current_token(a);
    if (!token.length)
        rf_fail_at_spirv_token(&a->in, token, "expected %s, but the text ends", wanted);
    rf_fail_at_spirv_token(&a->in, token, "expected %s, but found '%.*s'", wanted,
                           quoted_length(token), token.at);
}

static _Noreturn void fail_about(const assembler *a, rf_spirv_token token, const char *fault)
{
    rf_fail_at_spirv_token(&a->in, token, "'%.*s' %s", quoted_length(token), token.at, fault);
}

static void take_token(assembler *a)
{
    a->edge += 2;
}

static inline bool at_instruction_end(const assembler *a)
{
    const char *at = current_token(a).at;
    if (*at == '%')
        return a->in.text[a->edge[2]] == '=';
    return !*at || (at[0] == 'O' && at[1] == 'p' && at[2] >= 'A' && at[2] <= 'Z');
}

static bool at_id_operand(const assembler *a)
{
    return *current_token(a).at == '%' && a->in.text[a->edge[2]] != '=';
}

/* Operands. Each encodes the current token, and leaves it current. */

static uint64_t literal_value(const assembler *a, rf_spirv_token token, rf_literal_type type)
{
    uint64_t bits = 0;
    const char *fault = rf_parse_literal(token.at, token.length, type, &bits);
    if (fault)
        rf_fail_at_spirv_token(&a->in, token, "'%.*s' %s; expected %s of %d bits",
                               quoted_length(token), token.at, fault,
                               type.form >= RF_LITERAL_IEEE ? "a float" : "an integer", type.width);
    return bits;
}

/* Most literals are a small index or count. */
static inline bool encode_small_number(assembler *a)
{
    rf_spirv_token token = current_token(a);
    uint32_t first = (uint32_t)(token.at[0] - '0'),
             last = (uint32_t)(token.at[token.length == 2] - '0');
    if (token.length > 2 || first > 9 || last > 9 || (token.length == 2 && !first))
        return false;
    *a->next++ = 10 * first * (uint32_t)(token.length - 1) + last;
    return true;
}

static void encode_number(assembler *a, rf_literal_type type)
{
    uint64_t bits = literal_value(a, current_token(a), type);
    *a->next++ = (uint32_t)bits;
    if (type.width > 32)
        *a->next++ = (uint32_t)(bits >> 32);
}

static RF_INLINE const rf_spirv_symbol *encode_id(assembler *a)
{
    const rf_spirv_symbol *symbol = rf_known_spirv_symbol(&a->symbols, current_token(a));
    *a->next++ = symbol->id;
    return symbol;
}

static void encode_string(assembler *a)
{
    if (*current_token(a).at != '"')
        fail_expecting(a, "a string in quotes");
    char *bytes = (char *)a->next;
    size_t length = (size_t)(rf_unquote_spirv_token(&a->in, current_token(a), bytes) - bytes);
    memset(bytes + length, 0, 4);
    a->next += length / 4 + 1;
}

static void encode_raw(assembler *a)
{
    rf_spirv_token token = current_token(a);
    a->is_raw = true;
    if (*token.at == '!')
        *a->next++ = (uint32_t)literal_value(a, (rf_spirv_token){token.at + 1, token.length - 1},
                                             literal_word);
    else if (*token.at == '%')
        *a->next++ = rf_spirv_symbol_of(&a->symbols, token)->id;
    else if (*token.at == '"')
        encode_string(a);
    else if (memchr(token.at, '.', token.length))
        encode_number(a, (rf_literal_type){RF_LITERAL_IEEE, 32});
    else
        encode_number(a,
                      *token.at == '-' ? (rf_literal_type){RF_LITERAL_SIGNED, 32} : literal_word);
}

static _Noreturn void fail_unknown_name(const assembler *a, const rf_syntax_group *group,
                                        rf_spirv_token name)
{
    rf_fail_at_spirv_token(&a->in, name, "%s has no '%.*s'", rf_grammar_text + group->name,
                           quoted_length(name), name.at);
}

static RF_RARE const rf_syntax *named_syntax(const assembler *a, const rf_syntax_group *group,
                                             rf_spirv_token name)
{
    const rf_syntax *syntax = rf_find_named(group, name.at, name.length);
    if (!syntax)
        fail_unknown_name(a, group, name);
    return syntax;
}

/* The selector of a switch, or the set of an extended instruction. It was read as an id. */
static const rf_spirv_symbol *first_operand(assembler *a)
{
    return rf_spirv_symbol_of(&a->symbols, rf_spirv_token_at(&a->in, a->operands));
}

static void encode_typed_number(assembler *a)
{
    if (a->type.form == RF_LITERAL_NONE)
        fail_about(a, current_token(a), "needs an integer or float type that is declared earlier");
    encode_number(a, a->type);
}

static void encode_case_label(assembler *a)
{
    rf_literal_type selector = first_operand(a)->facts.number;
    if (selector.form != RF_LITERAL_UNSIGNED && selector.form != RF_LITERAL_SIGNED)
        fail_about(a, current_token(a),
                   "needs a selector that is an integer, and is defined earlier");
    encode_number(a, selector);
}

/* Operands that bring others. Each takes all their tokens. */

static void assemble_operands_of(assembler *a, const rf_syntax *syntax);
static void assemble_operand_list(assembler *a, const rf_operand_syntax *expected, uint32_t count);

static void assemble_named(assembler *a, const rf_syntax *syntax)
{
    *a->next++ = syntax->value;
    take_token(a);
    if (syntax->operand_count)
        assemble_operands_of(a, syntax);
}

/* Parameters follow in the order of the bits, however the flags are written. */
static void assemble_mask(assembler *a, uint32_t kind)
{
    uint32_t mask = 0, with_parameters = 0;
    rf_spirv_token token = current_token(a);
    for (const char *at = token.at, *end = at + token.length; at <= end;) {
        const char *bar = memchr(at, '|', (size_t)(end - at));
        rf_spirv_token name = {at, (size_t)((bar ? bar : end) - at)};
        const rf_syntax *flag = named_syntax(a, &rf_grammar_kinds[kind], name);
        mask |= flag->value;
        with_parameters |= flag->operand_count ? flag->value : 0;
        at += name.length + 1;
    }
    *a->next++ = mask;
    take_token(a);
    for (; with_parameters; with_parameters &= with_parameters - 1)
        assemble_operands_of(a, rf_find_enumerant(kind, with_parameters & (0 - with_parameters)));
}

/* By name, or by number; what the grammar lacks takes ids, which the caller reads. */
static void assemble_extended_instruction(assembler *a)
{
    rf_spirv_token name = current_token(a);
    const rf_spirv_symbol *import = first_operand(a);
    uint32_t set = import->facts.set;
    if (!(import->definitions & DEFINED_AS_IMPORT))
        fail_about(a, name, "must follow the result of an earlier OpExtInstImport");
    bool by_number = set == SetCore || (*name.at >= '0' && *name.at <= '9');
    uint32_t number = by_number ? (uint32_t)literal_value(a, name, literal_word) : 0;
    const rf_syntax *syntax =
        by_number ? rf_find_extended(set, number) : named_syntax(a, &rf_grammar_sets[set], name);
    if (!syntax) {
        *a->next++ = number;
        take_token(a);
        return;
    }
    assemble_named(a, syntax);
    if (at_id_operand(a))
        fail_about(a, current_token(a), "is one operand too many");
}

/* OpSpecConstantOp names an opcode without its "Op". */
static void assemble_specialised_opcode(assembler *a)
{
    char name[2 + LONGEST_QUOTED_TOKEN + RF_NAME_HEAD] = "Op";
    size_t length = RF_MIN(current_token(a).length, LONGEST_QUOTED_TOKEN);
    memcpy(name + 2, current_token(a).at, length);
    const rf_syntax *syntax = rf_search_for_name(&rf_grammar_sets[SetCore], name, 2 + length);
    if (!syntax || !syntax->has_type || syntax->class_ == ClassConstantCreation ||
        syntax->class_ == ClassExtension)
        fail_expecting(a, "an operation, without its 'Op'");
    assemble_named(a, syntax);
}

/* SPIRV-Tools lets a list of pairs of ids end half way, and leaves that to the validator. */
static void assemble_pair(assembler *a, uint32_t kind)
{
    rf_operand_syntax second = {kind == KindPairIdRefLiteralInteger ? KindLiteralInteger
                                                                    : KindIdRef,
                                kind == KindPairIdRefIdRef ? RF_OPTIONAL : RF_ONE};
    if (kind == KindPairLiteralIntegerIdRef)
        encode_case_label(a);
    else if (at_id_operand(a))
        *a->next++ = rf_spirv_symbol_of(&a->symbols, current_token(a))->id;
    else
        fail_expecting(a, "an id that starts with %");
    take_token(a);
    assemble_operand_list(a, &second, 1);
}

static void assemble_literal(assembler *a, uint32_t kind)
{
    if (kind == KindLiteralInteger)
        encode_number(a, literal_word);
    else if (kind == KindLiteralString)
        encode_string(a);
    else if (kind == KindLiteralFloat)
        encode_number(a, (rf_literal_type){RF_LITERAL_IEEE, 32});
    else
        encode_typed_number(a);
    take_token(a);
}

static void assemble_raw_operands(assembler *a)
{
    for (; !at_instruction_end(a); take_token(a))
        encode_raw(a);
}

/* Anything but an id where one is due. */
static RF_RARE void assemble_other_operand(assembler *a, uint32_t kind)
{
    const rf_syntax_group *group = &rf_grammar_kinds[kind];
    if (*current_token(a).at == '!')
        assemble_raw_operands(a);
    else if (group->category == RF_CATEGORY_ENUM)
        assemble_named(a, named_syntax(a, group, current_token(a)));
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
        fail_expecting(a, "an id that starts with %");
}

static _Noreturn void fail_missing_operand(const assembler *a, uint32_t kind)
{
    rf_fail_at_spirv_token(&a->in, a->opcode, "%s lacks an operand: expected %s",
                           rf_syntax_name(a->syntax),
                           rf_grammar_text + rf_grammar_kinds[kind].name);
}

static bool is_id_kind(uint32_t kind)
{
    return kind == KindIdRef || rf_grammar_kinds[kind].category == RF_CATEGORY_ID;
}

/* The token is looked at before the grammar: it is at hand sooner, and makes the rest predictable.
 */
static RF_INLINE void assemble_operands(assembler *a, const rf_operand_syntax *expected,
                                        uint32_t count)
{
    const rf_operand_syntax *end = expected + count;
    while (expected < end) {
        if (at_id_operand(a) && is_id_kind(expected->kind)) {
            encode_id(a);
            take_token(a);
        } else if (at_instruction_end(a)) {
            if (expected->quantifier == RF_ONE && !a->is_raw)
                fail_missing_operand(a, expected->kind);
            return;
        } else if (expected->kind == KindLiteralInteger && encode_small_number(a)) {
            take_token(a);
        } else {
            assemble_other_operand(a, expected->kind);
        }
        expected += expected->quantifier != RF_REPEATED;
    }
}

static RF_RARE void assemble_operand_list(assembler *a, const rf_operand_syntax *expected,
                                          uint32_t count)
{
    assemble_operands(a, expected, count);
}

static void assemble_operands_of(assembler *a, const rf_syntax *syntax)
{
    assemble_operand_list(a, rf_syntax_operands(syntax), syntax->operand_count);
}

/* Instructions */

static void assemble_result_type(assembler *a)
{
    if (at_id_operand(a))
        a->type = encode_id(a)->facts.number;
    else if (*current_token(a).at == '!')
        encode_raw(a);
    else if (at_instruction_end(a))
        fail_missing_operand(a, KindIdResultType);
    else
        fail_expecting(a, "the id of a type");
    take_token(a);
}

static void check_import(const assembler *a, const rf_spirv_symbol *import)
{
    const char *name = (const char *)(a->first + 2);
    if (!a->is_raw && import->facts.set == SetCore && strncmp(name, "NonSemantic.", 12) != 0)
        rf_fail_at_spirv_token(&a->in, a->opcode, "unknown extended instruction set \"%s\"", name);
}

/* Only a second definition that would change how later text is read is an error here. */
static void define_result(assembler *a, rf_spirv_token name, rf_spirv_symbol *result)
{
    uint8_t definition = 0;
    if (a->syntax->has_type) {
        definition = DEFINED_AS_VALUE;
        if (!result->definitions)
            result->facts.number = a->type;
    } else if (a->syntax->class_ == ClassTypeDeclaration || a->syntax->value == OpExtInstImport) {
        definition = a->syntax->value == OpExtInstImport ? DEFINED_AS_IMPORT : DEFINED_AS_TYPE;
        result->facts = rf_declared_facts(a->first, (uint32_t)(a->next - a->first));
        if (definition == DEFINED_AS_IMPORT)
            check_import(a, result);
    }
    if (result->definitions & definition)
        fail_about(a, name, "is defined a second time");
    result->definitions |= definition;
}

static void assemble_known_instruction(assembler *a, rf_spirv_token result)
{
    if (a->syntax->has_result != (result.length != 0))
        fail_about(a, a->opcode,
                   result.length ? "has no result" : "needs a result, as in '%name ='");
    *a->next++ = a->syntax->value;
    a->is_raw = false;
    a->type = (rf_literal_type){RF_LITERAL_NONE};
    if (a->syntax->has_type)
        assemble_result_type(a);
    size_t symbol = 0;
    if (result.length) {
        const rf_spirv_symbol *found = rf_spirv_symbol_of(&a->symbols, result);
        symbol = (size_t)(found - a->symbols.list.at);
        *a->next++ = found->id;
    }
    a->operands = a->edge;
    if (a->is_raw)
        assemble_raw_operands(a);
    else
        assemble_operands(a, rf_syntax_operands(a->syntax), a->syntax->operand_count);

    ptrdiff_t count = a->next - a->first;
    if (count > MOST_INSTRUCTION_WORDS)
        fail_about(a, a->opcode, "is longer than SPIR-V's limit of 65535 words");
    *a->first = (uint32_t)count << 16 | a->syntax->value;
    if (result.length)
        define_result(a, result, &a->symbols.list.at[symbol]);
}

/* Reads a number and the punctuation after it, wherever the spaces fall. */
static uint32_t scan_half_word(const assembler *a, const char **at, char punctuation)
{
    const char *start = *at + strspn(*at, " \t");
    size_t length = strcspn(start, ",) \t\r\n;");
    const char *end = start + length + strspn(start + length, " \t");
    if (*end != punctuation)
        fail_expecting(a, "OpUnknown(opcode, word count)");
    *at = end + 1;
    return (uint32_t)literal_value(a, (rf_spirv_token){start, length},
                                   (rf_literal_type){RF_LITERAL_UNSIGNED, 16});
}

/* OpUnknown(opcode, word count) operands */
static RF_RARE void assemble_unknown_instruction(assembler *a)
{
    const char *at = a->opcode.at + strlen(unknown_opcode);
    uint32_t opcode = scan_half_word(a, &at, ',');
    uint32_t count = scan_half_word(a, &at, ')');
    if ((unsigned char)*at > ' ' && *at != ';')
        fail_expecting(a, "a space after OpUnknown(opcode, word count)");
    while (current_token(a).at < at)
        take_token(a);
    *a->next++ = count << 16 | opcode;
    for (; a->next < a->first + count && !at_instruction_end(a); take_token(a))
        encode_raw(a);
    if (a->next != a->first + count)
        fail_about(a, a->opcode, "does not have as many words as it says");
}

static RF_INLINE void assemble_instruction(assembler *a)
{
    rf_spirv_token result = {0};
    a->first = a->next;
    if (*current_token(a).at == '%') {
        result = current_token(a);
        take_token(a);
        if (current_token(a).length != 1 || *current_token(a).at != '=')
            fail_expecting(a, "'='");
        take_token(a);
    }
    a->opcode = current_token(a);
    a->syntax = rf_find_named(&rf_grammar_sets[SetCore], a->opcode.at, a->opcode.length);
    if (a->syntax) {
        take_token(a);
        assemble_known_instruction(a, result);
    } else if (!result.length && *a->opcode.at == '!') {
        assemble_raw_operands(a);
    } else if (!result.length && !strncmp(a->opcode.at, unknown_opcode, strlen(unknown_opcode))) {
        assemble_unknown_instruction(a);
    } else if (*a->opcode.at == 'O') {
        fail_about(a, a->opcode, "is not a known opcode");
    } else {
        fail_expecting(a, result.length ? "an opcode" : "the start of an instruction");
    }
}

/* Stops after the instruction that holds a word. Returns where that starts, or RF_NO_OFFSET. */
static size_t assemble_up_to(assembler *a, size_t word)
{
    size_t offset = RF_NO_OFFSET;
    while (current_token(a).length && (size_t)(a->next - a->words) <= word) {
        offset = a->edge[0];
        assemble_instruction(a);
    }
    return offset;
}

/* The module */

/* The version in a comment before the first token, or zero. */
static uint32_t commented_version(const rf_spirv_tokens *in)
{
    static const char comment[] = "; Version: 1.";
    const size_t length = sizeof comment - 1;
    const char *end = in->text + in->edges.at[0];
    for (const char *at = in->text; (at = memchr(at, ';', (size_t)(end - at))); at++)
        if (!strncmp(at, comment, length) && at[length] >= '0' && at[length] <= '9' &&
            !rf_is_id_character(at[length + 1]))
            return 0x10000 | (uint32_t)(at[length] - '0') << 8;
    return 0;
}

static uint32_t chosen_version(const rf_spirv_tokens *in, const rf_spirv_text_options *options)
{
    uint32_t version = options->version ? options->version : commented_version(in);
    version = version ? version : options->default_version;
    return version ? version : 0x10300;
}

static void start_assembling(assembler *a, rf_context *context, const char *text, size_t size,
                             bool keep_numeric_ids, rf_arena *output)
{
    a->in = rf_split_spirv_text(context, text, size);
    a->edge = a->in.edges.at;
    rf_open_spirv_symbols(&a->symbols, &a->in, keep_numeric_ids);
    /* A token makes at most two words, beside the bytes of a string. */
    a->words = RF_NEW_RAW(output, uint32_t, RF_SPIRV_HEADER_WORDS + a->in.edges.count + size / 4);
    a->next = a->words + RF_SPIRV_HEADER_WORDS;
}

rf_binary rf_assemble_text(rf_context *context, const char *text, size_t size,
                           const rf_spirv_text_options *options)
{
    rf_arena_mark mark = rf_mark(&context->scratch);
    assembler a;
    start_assembling(&a, context, text, size, options->keep_numeric_ids, &context->arena);
    uint32_t version = chosen_version(&a.in, options);
    assemble_up_to(&a, SIZE_MAX);

    uint32_t bound = rf_spirv_symbol_bound(&a.symbols);
    const uint32_t header[RF_SPIRV_HEADER_WORDS] = {RF_SPIRV_MAGIC, version, 0, bound, 0};
    memcpy(a.words, header, sizeof header);
    uint32_t count = (uint32_t)(a.next - a.words);

    rf_rewind(&context->scratch, mark);
    return (rf_binary){a.words, count, version, 0, bound};
}

size_t rf_locate_word_in_text(rf_context *context, const char *text, size_t size, size_t word)
{
    rf_arena_mark mark = rf_mark(&context->scratch);
    assembler a;
    start_assembling(&a, context, text, size, false, &context->scratch);
    size_t offset = assemble_up_to(&a, word);
    rf_rewind(&context->scratch, mark);
    return offset;
}

void rf_take_names_from_source(rf_spirv_printer *printer, rf_context *context,
                               const rf_spirv_source *source)
{
    assembler a;
    start_assembling(&a, context, source->text, source->size, source->keep_numeric_ids,
                     &context->scratch);
    assemble_up_to(&a, SIZE_MAX);
    for (uint32_t i = 1; i < a.symbols.list.count; i++) {
        const rf_spirv_symbol *symbol = &a.symbols.list.at[i];
        rf_rename_spirv_id(printer, symbol->id, source->text + symbol->offset + 1,
                           symbol->length - 1);
    }
}
