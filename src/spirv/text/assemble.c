/* The assembler.
 *
 *     instruction = [id "="] opcode operand*
 *                 | "OpUnknown(" number "," number ")" raw*
 *                 | "!" number raw*
 *
 * Line ends mean nothing: an instruction ends where the grammar allows and the next one starts. */
#include "spirv/text/assembler.h"
#include "spirv/text/text.h"

enum { MOST_INSTRUCTION_WORDS = 0xffff };

/* The assembler's place, in a local variable so that it stays in registers. It is handed back for
 * the length of each call that reads on. */
typedef struct text_cursor {
    const rf_spirv_edge *edge;
    uint32_t *next;
} text_cursor;

static RF_INLINE rf_assembler *hand_back(rf_assembler *a, const text_cursor *c)
{
    a->edge = c->edge;
    a->next = c->next;
    return a;
}

static RF_INLINE void take_over(const rf_assembler *a, text_cursor *c)
{
    c->edge = a->edge;
    c->next = a->next;
}

static RF_INLINE rf_spirv_token token_of_cursor(const text_cursor *c, ptrdiff_t ahead)
{
    return rf_spirv_token_at(c->edge + 2 * ahead);
}

static RF_INLINE const rf_spirv_symbol *take_id(rf_assembler *a, text_cursor *c)
{
    const rf_spirv_symbol *symbol = rf_known_spirv_symbol(&a->symbols, token_of_cursor(c, 0));
    *c->next++ = symbol->id;
    c->edge += 2;
    return symbol;
}

static RF_INLINE bool take_small_number(text_cursor *c)
{
    rf_spirv_token token = token_of_cursor(c, 0);
    if (!rf_parse_small_number(token.at, token.length, c->next))
        return false;
    c->next++;
    c->edge += 2;
    return true;
}

/* Returns null if the token names none. */
static RF_INLINE const rf_syntax *take_enumerant(text_cursor *c, uint32_t kind)
{
    rf_spirv_token name = token_of_cursor(c, 0);
    const rf_syntax *enumerant = rf_find_named(&rf_grammar_kinds[kind], name.at, name.length);
    if (enumerant) {
        *c->next++ = enumerant->value;
        c->edge += 2;
    }
    return enumerant;
}

/* Each branch looks at the token before the grammar, which is at hand later and then only confirms.
 */
static RF_INLINE void take_operands(rf_assembler *a, text_cursor *c, const rf_syntax *syntax)
{
    const rf_operand_syntax *expected = rf_syntax_operands(syntax),
                            *end = expected + syntax->operand_count;
    while (!rf_ends_instruction(c->edge) && RF_LIKELY(expected < end)) {
        char first = *c->edge[0];
        uint32_t kind = expected->kind;
        const rf_syntax *enumerant;
        expected += expected->quantifier != RF_REPEATED;
        if (first == '%' && RF_LIKELY(kind == KindIdRef)) {
            take_id(a, c);
        } else if (first >= 'A' && (enumerant = take_enumerant(c, kind))) {
            bool is_last = expected == end; /* Then its own operands carry on in this loop. */
            if ((enumerant->operand_count != 0) & !is_last) {
                rf_as_operands(hand_back(a, c), enumerant);
                take_over(a, c);
            }
            syntax = is_last ? enumerant : syntax;
            expected = is_last ? rf_syntax_operands(enumerant) : expected;
            end = rf_syntax_operands(syntax) + syntax->operand_count;
        } else if (first == '"' && RF_LIKELY(kind == KindLiteralString)) {
            c->next = rf_encode_spirv_string(&a->in, token_of_cursor(c, 0), c->next);
            c->edge += 2;
        } else if (first < '0' || kind != KindLiteralInteger || !take_small_number(c)) {
            rf_as_other_operand(hand_back(a, c), kind);
            take_over(a, c);
        }
    }
    if (expected < rf_syntax_operands(syntax) + syntax->required_count && !a->is_raw)
        rf_as_fail_missing_operand(a, expected->kind);
}

RF_RARE void rf_as_operands(rf_assembler *a, const rf_syntax *syntax)
{
    text_cursor c = {a->edge, a->next};
    take_operands(a, &c, syntax);
    hand_back(a, &c);
}

/* Instructions */

static rf_spirv_token result_token(const rf_assembler *a)
{
    return rf_spirv_token_at(a->start);
}

/* Only a second definition that would change how later text is read is an error here. */
static RF_INLINE void define_result(const rf_assembler *a, rf_spirv_symbol *result, uint8_t as)
{
    if (result->definitions & as)
        rf_as_fail_about(a, result_token(a), "is defined a second time");
    result->definitions |= as;
}

static RF_INLINE void define_value(rf_assembler *a, text_cursor *c, rf_literal_type type)
{
    rf_spirv_symbol *result = rf_new_spirv_symbol(&a->symbols, token_of_cursor(c, -4));
    *c->next++ = result->id;
    a->type = type;
    if (!result->definitions)
        result->facts.number = type;
    define_result(a, result, RF_DEFINED_AS_VALUE);
}

static RF_RARE void define_type_or_import(rf_assembler *a, rf_spirv_symbol *result, uint32_t count)
{
    bool is_import = a->syntax->value == OpExtInstImport;
    const char *name = (const char *)(a->first + 2);
    result->facts = rf_declared_facts(a->first, count);
    if (is_import && !a->is_raw && result->facts.set == SetCore &&
        strncmp(name, "NonSemantic.", 12) != 0)
        rf_fail_at_spirv_token(&a->in, rf_as_opcode(a), "unknown extended instruction set \"%s\"",
                               name);
    define_result(a, result, is_import ? RF_DEFINED_AS_IMPORT : RF_DEFINED_AS_TYPE);
}

static RF_COLD void take_raw_value(rf_assembler *a)
{
    if (rf_as_at_end(a))
        rf_as_fail_missing_operand(a, KindIdResultType);
    if (*rf_as_token(a).at != '!')
        rf_as_fail_expecting(a, "the id of a type");
    rf_as_encode_raw(a);
    rf_as_take(a);
    rf_spirv_symbol *result = rf_spirv_symbol_of(&a->symbols, result_token(a));
    *a->next++ = result->id;
    define_result(a, result, RF_DEFINED_AS_VALUE);
    rf_as_raw_operands(a);
}

/* Takes the type and the result. Returns the position of a result that waits for its operands, or
 * zero. */
static RF_INLINE size_t take_result(rf_assembler *a, text_cursor *c, const rf_syntax *syntax)
{
    if (!syntax->has_type) {
        rf_spirv_symbol *result = rf_new_spirv_symbol(&a->symbols, token_of_cursor(c, -3));
        *c->next++ = result->id;
        if (syntax->class_ == ClassTypeDeclaration || syntax->value == OpExtInstImport)
            return (size_t)(result - a->symbols.list.at);
    } else if (rf_is_id_operand(c->edge)) {
        define_value(a, c, take_id(a, c)->facts.number);
    } else {
        take_raw_value(hand_back(a, c));
        take_over(a, c);
    }
    return 0;
}

static RF_INLINE void take_instruction(rf_assembler *a, text_cursor *c)
{
    a->start = c->edge;
    bool has_result = *c->edge[0] == '%';
    if (has_result) {
        c->edge += 2;
        if (token_of_cursor(c, 0).length != 1 || *c->edge[0] != '=')
            rf_as_fail_expecting(hand_back(a, c), "'='");
        c->edge += 2;
    }
    rf_spirv_token name = token_of_cursor(c, 0);
    const rf_syntax *syntax = rf_find_named(&rf_grammar_sets[SetCore], name.at, name.length);
    if (!syntax || syntax->has_result != has_result) {
        rf_as_raw_instruction(hand_back(a, c), syntax);
        take_over(a, c);
        return;
    }
    a->syntax = syntax;
    a->is_raw = false;
    a->first = c->next;
    *c->next++ = syntax->value;
    c->edge += 2;
    size_t waiting = has_result ? take_result(a, c, syntax) : 0;
    take_operands(a, c, syntax);
    size_t count = (size_t)(c->next - a->first);
    if (count > MOST_INSTRUCTION_WORDS)
        rf_as_fail_about(a, rf_as_opcode(a), "is longer than SPIR-V's limit of 65535 words");
    *a->first |= (uint32_t)count << 16;
    if (waiting)
        define_type_or_import(a, &a->symbols.list.at[waiting], (uint32_t)count);
}

/* A token makes at most two words, beside the bytes of a string. */
static size_t most_words(const rf_spirv_tokens *in)
{
    return RF_SPIRV_HEADER_WORDS + in->edges.count + (in->size + RF_SPIRV_STRING_BLOCK) / 4;
}

/* Stops after the instruction that holds a word. Returns where that starts, or RF_NO_OFFSET. */
static size_t assemble_up_to(rf_assembler *a, size_t word)
{
    text_cursor c = {a->edge, a->next};
    const uint32_t *last = a->words + RF_MIN(word, most_words(&a->in));
    a->start = NULL;
    while (c.next <= last && *c.edge[0])
        take_instruction(a, &c);
    hand_back(a, &c);
    return a->start ? (size_t)(*a->start - a->in.text) : RF_NO_OFFSET;
}

/* The module */

/* The version in a comment before the first token, or zero. */
static uint32_t commented_version(const rf_spirv_tokens *in)
{
    static const char comment[] = "; Version: 1.";
    const size_t length = sizeof comment - 1;
    const char *end = in->edges.at[0];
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

static void start_assembling(rf_assembler *a, rf_context *context, const char *text, size_t size,
                             bool keep_numeric_ids, rf_arena *output)
{
    a->in = rf_split_spirv_text(context, text, size);
    a->edge = a->in.edges.at;
    rf_open_spirv_symbols(&a->symbols, &a->in, keep_numeric_ids);
    a->words = RF_NEW_RAW(output, uint32_t, most_words(&a->in));
    a->next = a->words + RF_SPIRV_HEADER_WORDS;
}

rf_binary rf_assemble_text(rf_context *context, const char *text, size_t size,
                           const rf_spirv_text_options *options)
{
    if (!size)
        rf_fail(context, RF_INVALID, RF_NO_OFFSET, "the text is empty");
    rf_arena_mark mark = rf_mark(&context->scratch);
    rf_assembler a;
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
    rf_assembler a;
    start_assembling(&a, context, text, size, false, &context->scratch);
    size_t offset = assemble_up_to(&a, word);
    rf_rewind(&context->scratch, mark);
    return offset;
}

void rf_take_names_from_source(rf_spirv_printer *printer, rf_context *context,
                               const rf_spirv_source *source)
{
    rf_assembler a;
    start_assembling(&a, context, source->text, source->size, source->keep_numeric_ids,
                     &context->scratch);
    assemble_up_to(&a, SIZE_MAX);
    for (uint32_t i = 1; i < a.symbols.list.count; i++) {
        const rf_spirv_symbol *symbol = &a.symbols.list.at[i];
        rf_rename_spirv_id(printer, symbol->id, source->text + symbol->offset + 1,
                           symbol->length - 1);
    }
}
