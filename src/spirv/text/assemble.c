/* The assembler.
 *
 *     instruction = [id "="] opcode operand*  |  "OpUnknown(" number "," number ")" raw*  |  "!"
 * number raw*
 *
 * Line ends mean nothing: an instruction ends where the grammar allows and the next one starts.
 * Each operand is encoded as the kind that the operand walk of binary.h expects next, and is then
 * handed to that walk, which so learns what parameters follow. After a `!number` the grammar no
 * longer applies, and each token is taken for what it looks like. */
#include "spirv/text/symbols.h"
#include "spirv/text/text.h"
#include "spirv/text/walk.h"

enum { MOST_INSTRUCTION_WORDS = 0xffff, LONGEST_QUOTED_TOKEN = 80 };

static const rf_literal_type literal_word = {RF_LITERAL_UNSIGNED, 32};

typedef struct assembler {
    rf_spirv_tokens in;
    rf_spirv_symbols symbols;
    /* No token makes more words than it and its separator have bytes, so this never grows. */
    uint32_t *words, *next;

    /* The instruction in progress. */
    uint32_t *first;
    const rf_syntax *syntax;
    rf_spirv_token opcode;
    rf_id_facts type, first_operand;
    bool has_import; /* The first operand is the result of an OpExtInstImport. */
    bool is_raw;
} assembler;

static int quoted_length(rf_spirv_token token)
{
    size_t length = RF_MIN(token.length, LONGEST_QUOTED_TOKEN);
    while (length && length < token.length && (token.at[length] & 0xc0) == 0x80)
        length--;
    return (int)length;
}

static _Noreturn void fail_expecting(const assembler *a, const char *wanted)
{
    rf_spirv_token token = a->in.token;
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
    rf_next_spirv_token(&a->in);
}

static void take_punctuation(assembler *a, const char *quoted)
{
    if (a->in.token.length != 1 || *a->in.token.at != quoted[1])
        fail_expecting(a, quoted);
    take_token(a);
}

static bool at_instruction_end(const assembler *a)
{
    const char *at = a->in.token.at;
    if (*at == '%')
        return *a->in.next == '=';
    return !*at || (at[0] == 'O' && at[1] == 'p' && at[2] >= 'A' && at[2] <= 'Z');
}

static bool at_id_operand(const assembler *a)
{
    return *a->in.token.at == '%' && *a->in.next != '=';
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

static void encode_number(assembler *a, rf_literal_type type)
{
    uint64_t bits = literal_value(a, a->in.token, type);
    *a->next++ = (uint32_t)bits;
    if (type.width > 32)
        *a->next++ = (uint32_t)(bits >> 32);
}

static const rf_spirv_symbol *encode_id(assembler *a)
{
    const rf_spirv_symbol *symbol = rf_spirv_symbol_of(&a->symbols, a->in.token);
    *a->next++ = symbol->id;
    return symbol;
}

static void encode_string(assembler *a)
{
    if (*a->in.token.at != '"')
        fail_expecting(a, "a string in quotes");
    char *bytes = (char *)a->next;
    size_t length = (size_t)(rf_unquote_spirv_token(&a->in, bytes) - bytes);
    memset(bytes + length, 0, 4);
    a->next += length / 4 + 1;
}

static void encode_raw(assembler *a)
{
    rf_spirv_token token = a->in.token;
    a->is_raw = true;
    if (*token.at == '!')
        *a->next++ = (uint32_t)literal_value(a, (rf_spirv_token){token.at + 1, token.length - 1},
                                             literal_word);
    else if (*token.at == '%')
        encode_id(a);
    else if (*token.at == '"')
        encode_string(a);
    else if (memchr(token.at, '.', token.length))
        encode_number(a, (rf_literal_type){RF_LITERAL_IEEE, 32});
    else
        encode_number(a,
                      *token.at == '-' ? (rf_literal_type){RF_LITERAL_SIGNED, 32} : literal_word);
}

static uint32_t named_value(const assembler *a, const rf_syntax_group *group, rf_spirv_token name)
{
    const rf_syntax *syntax = rf_find_named(group, name.at, name.length);
    if (!syntax)
        rf_fail_at_spirv_token(&a->in, name, "%s has no '%.*s'", rf_grammar_text + group->name,
                               quoted_length(name), name.at);
    return syntax->value;
}

static uint32_t mask_value(const assembler *a, const rf_syntax_group *kind)
{
    uint32_t mask = 0;
    const char *at = a->in.token.at, *end = at + a->in.token.length;
    for (const char *bar; (bar = memchr(at, '|', (size_t)(end - at))); at = bar + 1)
        mask |= named_value(a, kind, (rf_spirv_token){at, (size_t)(bar - at)});
    return mask | named_value(a, kind, (rf_spirv_token){at, (size_t)(end - at)});
}

static uint32_t extended_instruction_value(const assembler *a)
{
    rf_spirv_token name = a->in.token;
    if (!a->has_import)
        fail_about(a, name, "must follow the result of an earlier OpExtInstImport");
    if (a->first_operand.set == SetCore || (*name.at >= '0' && *name.at <= '9'))
        return (uint32_t)literal_value(a, name, literal_word);
    return named_value(a, &rf_grammar_sets[a->first_operand.set], name);
}

/* OpSpecConstantOp names an opcode without its "Op". */
static uint32_t specialised_opcode(const assembler *a)
{
    char name[2 + LONGEST_QUOTED_TOKEN + RF_NAME_PADDING] = "Op";
    size_t length = RF_MIN(a->in.token.length, LONGEST_QUOTED_TOKEN);
    memcpy(name + 2, a->in.token.at, length);
    const rf_syntax *syntax = rf_find_named(&rf_grammar_sets[SetCore], name, 2 + length);
    if (!syntax)
        fail_expecting(a, "an opcode without its 'Op'");
    return syntax->value;
}

static void encode_literal(assembler *a, uint32_t kind)
{
    switch (kind) {
    case KindLiteralString:
        encode_string(a);
        break;
    case KindLiteralFloat:
        encode_number(a, (rf_literal_type){RF_LITERAL_IEEE, 32});
        break;
    case KindLiteralContextDependentNumber:
        if (a->type.number.form == RF_LITERAL_NONE)
            fail_about(a, a->in.token, "needs an integer or float type that is declared earlier");
        encode_number(a, a->type.number);
        break;
    case KindLiteralExtInstInteger:
        *a->next++ = extended_instruction_value(a);
        break;
    case KindLiteralSpecConstantOpInteger:
        *a->next++ = specialised_opcode(a);
        break;
    default:
        encode_number(a, literal_word);
    }
}

static void encode_case_label(assembler *a)
{
    rf_literal_type selector = a->first_operand.number;
    if (selector.form != RF_LITERAL_UNSIGNED && selector.form != RF_LITERAL_SIGNED)
        fail_about(a, a->in.token, "needs a selector that is an integer, and is defined earlier");
    encode_number(a, selector);
}

static void encode_operand(assembler *a, uint32_t kind)
{
    const rf_syntax_group *group = &rf_grammar_kinds[kind];
    if (group->category == RF_CATEGORY_ENUM)
        *a->next++ = named_value(a, group, a->in.token);
    else if (group->category == RF_CATEGORY_MASK)
        *a->next++ = mask_value(a, group);
    else if (group->category == RF_CATEGORY_LITERAL)
        encode_literal(a, kind);
    else if (kind == KindPairLiteralIntegerIdRef)
        encode_case_label(a);
    else if (*a->in.token.at == '%')
        encode_id(a);
    else
        fail_expecting(a, "an id that starts with %");
}

/* Instructions */

static void assemble_raw_operands(assembler *a)
{
    for (; !at_instruction_end(a); take_token(a))
        encode_raw(a);
}

static _Noreturn void fail_missing_operand(const assembler *a, uint32_t kind)
{
    rf_fail_at_spirv_token(&a->in, a->opcode, "%s lacks an operand: expected %s",
                           rf_syntax_name(a->syntax),
                           rf_grammar_text + rf_grammar_kinds[kind].name);
}

/* `done` operands, all of them ids, are already encoded. */
static void assemble_other_operands(assembler *a, uint32_t done)
{
    rf_operands walk;
    rf_operand operand;
    /* The walk wants a whole instruction, and this is all of it so far. */
    *a->first |= (uint32_t)RF_MIN(a->next - a->first, MOST_INSTRUCTION_WORDS) << 16;
    rf_resume_operands(&walk, a->first, a->syntax, done);
    walk.literal_words = rf_literal_words(a->first_operand.number);
    walk.set = a->first_operand.set;
    for (; walk.pending_count && !at_instruction_end(a); take_token(a)) {
        if (*a->in.token.at == '!') {
            assemble_raw_operands(a);
            return;
        }
        walk.next = a->next;
        encode_operand(a, walk.pending[walk.pending_count - 1].kind);
        walk.end = a->next;
        if (!rf_next_operand(&walk, &operand))
            fail_about(a, a->in.token, "brings too many operands");
    }
    while (walk.pending_count--)
        if (walk.pending[walk.pending_count].quantifier == RF_ONE)
            fail_missing_operand(a, walk.pending[walk.pending_count].kind);
}

/* Most instructions have only ids, and need no walk. */
static void assemble_operands(assembler *a)
{
    uint32_t done = 0, most = rf_leading_id_limit(a->syntax);
    a->has_import = false;
    a->first_operand = (rf_id_facts){{RF_LITERAL_NONE}};
    for (; done < most && at_id_operand(a); done++, take_token(a)) {
        const rf_spirv_symbol *symbol = encode_id(a);
        if (!done) {
            a->first_operand = symbol->facts;
            a->has_import = symbol->is_import;
        }
    }
    if (done < a->syntax->required_count || !at_instruction_end(a))
        assemble_other_operands(a, done);
}

static void assemble_result_type(assembler *a)
{
    a->type = (rf_id_facts){{RF_LITERAL_NONE}};
    if (at_id_operand(a)) {
        const rf_spirv_symbol *type = encode_id(a);
        if (type->is_type)
            a->type = type->facts;
    } else if (*a->in.token.at == '!') {
        encode_raw(a);
    } else if (at_instruction_end(a)) {
        fail_missing_operand(a, KindIdResultType);
    } else {
        fail_expecting(a, "the id of a type");
    }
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
    bool again = false;
    if (a->syntax->has_type) {
        again = result->is_value;
        result->is_value = true;
        result->facts = result->is_type || result->is_import ? result->facts : a->type;
    } else if (a->syntax->value == OpExtInstImport) {
        again = result->is_import;
        result->is_import = true;
        result->facts = rf_declared_facts(a->first, (uint32_t)(a->next - a->first));
        check_import(a, result);
    } else if (a->syntax->class_ == ClassTypeDeclaration) {
        again = result->is_type;
        result->is_type = true;
        result->facts = rf_declared_facts(a->first, (uint32_t)(a->next - a->first));
    }
    if (again)
        fail_about(a, name, "is defined a second time");
}

static void assemble_known_instruction(assembler *a, rf_spirv_token result)
{
    if (a->syntax->has_result != (result.length != 0))
        fail_about(a, a->opcode,
                   result.length ? "has no result" : "needs a result, as in '%name ='");
    *a->next++ = a->syntax->value;
    a->is_raw = false;
    if (a->syntax->has_type)
        assemble_result_type(a);
    ptrdiff_t symbol = 0;
    if (result.length) {
        const rf_spirv_symbol *found = rf_spirv_symbol_of(&a->symbols, result);
        symbol = found - a->symbols.list.at;
        *a->next++ = found->id;
    }
    if (a->is_raw)
        assemble_raw_operands(a);
    else
        assemble_operands(a);

    ptrdiff_t count = a->next - a->first;
    if (count > MOST_INSTRUCTION_WORDS)
        fail_about(a, a->opcode, "is longer than SPIR-V's limit of 65535 words");
    *a->first = (uint32_t)count << 16 | a->syntax->value;
    if (result.length)
        define_result(a, result, &a->symbols.list.at[symbol]);
}

static uint32_t take_half_word(assembler *a)
{
    uint64_t value = literal_value(a, a->in.token, (rf_literal_type){RF_LITERAL_UNSIGNED, 16});
    take_token(a);
    return (uint32_t)value;
}

/* OpUnknown(opcode, word count) operands */
static void assemble_unknown_instruction(assembler *a)
{
    take_token(a);
    take_punctuation(a, "'('");
    uint32_t opcode = take_half_word(a);
    take_punctuation(a, "','");
    uint32_t count = take_half_word(a);
    take_punctuation(a, "')'");
    *a->next++ = count << 16 | opcode;
    for (; a->next < a->first + count && !at_instruction_end(a); take_token(a))
        encode_raw(a);
    if (a->next != a->first + count)
        fail_about(a, a->opcode, "does not have as many words as it says");
}

static void assemble_instruction(assembler *a)
{
    rf_spirv_token result = {0};
    a->first = a->next;
    if (*a->in.token.at == '%') {
        result = a->in.token;
        take_token(a);
        take_punctuation(a, "'='");
    }
    a->opcode = a->in.token;
    a->syntax = rf_find_named(&rf_grammar_sets[SetCore], a->opcode.at, a->opcode.length);
    if (a->syntax) {
        take_token(a);
        assemble_known_instruction(a, result);
    } else if (!result.length && *a->opcode.at == '!') {
        assemble_raw_operands(a);
    } else if (!result.length && a->opcode.length == 9 && !memcmp(a->opcode.at, "OpUnknown", 9)) {
        assemble_unknown_instruction(a);
    } else if (*a->opcode.at == 'O') {
        fail_about(a, a->opcode, "is not a known opcode");
    } else {
        fail_expecting(a, result.length ? "an opcode" : "the start of an instruction");
    }
}

/* The module */

/* The version in a comment before the first token, or zero. */
static uint32_t commented_version(const rf_spirv_tokens *in)
{
    static const char comment[] = "; Version: 1.";
    const size_t length = sizeof comment - 1;
    for (const char *at = in->start; (at = memchr(at, ';', (size_t)(in->token.at - at))); at++)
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
                             bool keep_numeric_ids)
{
    rf_open_spirv_tokens(&a->in, context, text, size);
    rf_open_spirv_symbols(&a->symbols, &a->in, keep_numeric_ids);
    a->words = RF_NEW_RAW(&context->scratch, uint32_t, RF_SPIRV_HEADER_WORDS + size + 1);
    a->next = a->words + RF_SPIRV_HEADER_WORDS;
}

rf_binary rf_assemble_text(rf_context *context, const char *text, size_t size,
                           const rf_spirv_text_options *options)
{
    rf_arena_mark mark = rf_mark(&context->scratch);
    assembler a;
    start_assembling(&a, context, text, size, options->keep_numeric_ids);
    uint32_t version = chosen_version(&a.in, options);
    while (a.in.token.length)
        assemble_instruction(&a);

    const uint32_t header[RF_SPIRV_HEADER_WORDS] = {RF_SPIRV_MAGIC, version, 0, a.symbols.bound, 0};
    memcpy(a.words, header, sizeof header);
    uint32_t count = (uint32_t)(a.next - a.words);
    const uint32_t *words = rf_duplicate(&context->arena, a.words, count, sizeof *words);
    rf_rewind(&context->scratch, mark);
    return (rf_binary){words, count, version, 0, a.symbols.bound};
}

size_t rf_locate_word_in_text(rf_context *context, const char *text, size_t size, size_t word)
{
    rf_arena_mark mark = rf_mark(&context->scratch);
    assembler a;
    start_assembling(&a, context, text, size, false);
    size_t offset = RF_NO_OFFSET;
    while (a.in.token.length && (size_t)(a.next - a.words) <= word) {
        offset = (size_t)(a.in.token.at - a.in.start);
        assemble_instruction(&a);
    }
    rf_rewind(&context->scratch, mark);
    return offset;
}
