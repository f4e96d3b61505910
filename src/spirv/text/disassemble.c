/* The disassembler: a module's header, and the layout and comments around each instruction. */
#include "base/bits.h"
#include "spirv/text/printer.h"

enum { OPCODE_COLUMN = 15, LEAST_COMMENT_COLUMN = 50, FARTHEST_COMMENT_COLUMN = 256 };

typedef struct disassembler {
    rf_context *context;
    const rf_spirv_text_options *options;
    rf_spirv_printer *printer;
    rf_text *text;
    uint32_t indent;
    bool is_adorned; /* Lines have more than their instructions, and so are written one by one. */

    /* For comments. */
    rf_text comment;
    uint32_t comment_column;       /* Of the line before, or zero if it had no comment. */
    uint64_t headed_sections;      /* A bit for each entry of section_headings. */
    RF_ARRAY(rf_text) decorations; /* By the printer's index. */
} disassembler;

static const struct section_heading {
    uint8_t class_;
    char title[31];
} section_headings[] = {
    {ClassDebug, "Debug Information"},
    {ClassAnnotation, "Annotations"},
    {ClassTypeDeclaration, "Types, variables and constants"},
};

static void put_header_field(rf_text *text, const char *before, uint32_t value)
{
    rf_put(text, before);
    rf_put_unsigned(text, value);
}

static void put_module_header(rf_text *text, rf_binary binary)
{
    uint32_t tool = binary.generator >> 16;
    put_header_field(text, "; SPIR-V\n; Version: ", binary.version >> 16 & 0xff);
    put_header_field(text, ".", binary.version >> 8 & 0xff);
    rf_put(text, "\n; Generator: ");
    if (tool < RF_GENERATOR_COUNT)
        rf_put(text, rf_grammar_text + rf_grammar_generators[tool]);
    else
        rf_print(text, "Unknown(%u)", tool);
    put_header_field(text, "; ", binary.generator & 0xffff);
    put_header_field(text, "\n; Bound: ", binary.bound);
    put_header_field(text, "\n; Schema: ", binary.words[4]);
    rf_put_char(text, '\n');
}

static _Noreturn void refuse_instruction(const disassembler *d, uint32_t word)
{
    rf_text line = {.arena = &d->context->scratch};
    const char *fault = rf_put_spirv_instruction(d->printer, &line, word);
    rf_fail(d->context, RF_INVALID, 4 * (size_t)word, "cannot read this instruction: %s\n  %s",
            fault, rf_text_string(&line));
}

/* Comments */

static void start_heading(disassembler *d, const char *title)
{
    rf_put_char(d->text, '\n');
    rf_put_repeated(d->text, ' ', d->indent);
    rf_print(d->text, "; %s", title);
}

static void put_headings(disassembler *d, const uint32_t *instruction, const rf_syntax *syntax)
{
    if (syntax->value == OpFunction && rf_result_word(instruction, syntax)) {
        const rf_printed_id *function = rf_printed_id_of(d->printer, instruction[2]);
        rf_put_repeated(d->text, '\n', d->options->nested_indent);
        start_heading(d, "Function ");
        rf_print(d->text, "%.*s\n", function->length, d->printer->names.at + function->name);
    }
    for (size_t i = 0; i < RF_COUNT(section_headings); i++) {
        if (section_headings[i].class_ == syntax->class_ && syntax->value != OpTypeForwardPointer &&
            !rf_bit(&d->headed_sections, i)) {
            rf_set_bit(&d->headed_sections, i);
            start_heading(d, section_headings[i].title);
            rf_put_char(d->text, '\n');
        }
    }
}

/* Each decoration follows a comma and a space. */
static rf_text *decorations_of(disassembler *d, uint32_t id)
{
    rf_arena *arena = &d->context->scratch;
    uint32_t index = rf_printed_id_index(d->printer, id);
    while (d->decorations.count <= index)
        RF_PUSH(arena, d->decorations, (rf_text){.arena = arena});
    return &d->decorations.at[index];
}

static void gather_comments(disassembler *d, const uint32_t *instruction, const rf_syntax *syntax)
{
    if (syntax->value == OpName) {
        rf_print(&d->comment, ", id %%%u", instruction[1]);
    } else if (syntax->value == OpDecorate) {
        rf_text *decorations = decorations_of(d, instruction[1]);
        rf_put_char(decorations, ',');
        rf_put_spirv_operands(d->printer, decorations, instruction, syntax, 1);
    } else if (syntax->has_result) {
        rf_text *decorations = decorations_of(d, instruction[1 + syntax->has_type]);
        if (decorations->count)
            rf_put_bytes(&d->comment, decorations->at, decorations->count);
        decorations->count = 0;
    }
}

/* Comments on neighbouring lines line up. A line end in a decoration's string must not end one. */
static void put_line_comment(disassembler *d, uint32_t line_length)
{
    if (!d->comment.count) {
        d->comment_column = 0;
        return;
    }
    uint32_t column =
        rf_round_up(RF_MAX(RF_MAX(line_length + 2, d->comment_column), LEAST_COMMENT_COLUMN), 4);
    d->comment_column = RF_MIN(column, FARTHEST_COMMENT_COLUMN);
    rf_put_repeated(d->text, ' ', column - line_length);
    d->comment.at[0] = ';';
    for (uint32_t i = 0; i < d->comment.count; i++)
        rf_put_char(d->text, (char)(d->comment.at[i] == '\n' ? ' ' : d->comment.at[i]));
    d->comment.count = 0;
}

/* Instructions */

/* All that precedes the opcode. A result is aligned to the right. */
static void put_margin(disassembler *d, const uint32_t *result)
{
    uint32_t used =
        result ? rf_printed_id_of(d->printer, *result)->length + (uint32_t)strlen("% = ") : 0;
    rf_put_repeated(d->text, ' ', d->indent - RF_MIN(used, d->indent));
    if (result) {
        rf_put_spirv_id(d->printer, d->text, *result);
        rf_put(d->text, " = ");
    }
}

/* Returns the syntax by which the instruction was printed: null for OpUnknown. */
static const rf_syntax *put_code(disassembler *d, uint32_t word, const rf_syntax *syntax,
                                 uint32_t depth)
{
    const uint32_t *instruction = d->printer->binary.words + word;
    uint32_t line = d->text->count;
    if (d->is_adorned &&
        rf_put_usual_lines(d->printer, d->text, word, word + 1, d->indent, 2 * depth) != word) {
        d->text->count--; /* A comment may come before the line's end. */
        return syntax;
    }
    put_margin(d, rf_result_word(instruction, syntax));
    if (depth)
        rf_put_repeated(d->text, ' ', 2 * (size_t)depth);
    if (!rf_put_spirv_operation(d->printer, d->text, instruction, syntax))
        return syntax;
    if (!d->options->allow_unknown)
        refuse_instruction(d, word);
    d->text->count = line;
    rf_put_repeated(d->text, ' ', d->indent + 2 * (size_t)depth);
    rf_put_spirv_operation(d->printer, d->text, instruction, NULL);
    return NULL;
}

static void put_stretch(disassembler *d, rf_printed_block stretch)
{
    const rf_spirv_text_options *options = d->options;
    rf_binary binary = d->printer->binary;
    bool nests = stretch.is_block && options->nested_indent;
    if (nests)
        rf_put_char(d->text, '\n');
    for (uint32_t word = stretch.start; word < stretch.end; word += binary.words[word] >> 16) {
        if (!d->is_adorned)
            word = rf_put_usual_lines(d->printer, d->text, word, stretch.end, d->indent, 0);
        if (word >= stretch.end)
            break;
        const uint32_t *instruction = binary.words + word;
        const rf_syntax *syntax = rf_find_opcode(instruction[0] & 0xffff);
        if (!rf_whole_instruction_words(binary, word))
            refuse_instruction(d, word);
        if (options->comments && syntax)
            put_headings(d, instruction, syntax);

        uint32_t line = d->text->count;
        syntax = put_code(d, word, syntax, nests ? stretch.depth + (word != stretch.start) : 0);
        if (options->offsets)
            rf_print(&d->comment, ", 0x%08x", 4 * word);
        if (options->comments && syntax)
            gather_comments(d, instruction, syntax);
        if (options->offsets || options->comments)
            put_line_comment(d, d->text->count - line);
        rf_put_char(d->text, '\n');
    }
}

void rf_disassemble_binary(rf_context *context, rf_binary binary,
                           const rf_spirv_text_options *options, rf_text *text)
{
    rf_arena_mark mark = rf_mark(&context->scratch);
    disassembler d = {
        .context = context,
        .options = options,
        .printer = rf_spirv_printer_create(&context->scratch, binary, options->raw_ids),
        .text = text,
        .indent = options->no_indent ? 0 : OPCODE_COLUMN,
        .is_adorned = options->nested_indent || options->comments || options->offsets,
        .comment = {.arena = &context->scratch},
    };
    rf_text_room(text, 16 * (size_t)binary.count + 256); /* Enough for nearly every module. */
    if (!options->no_header)
        put_module_header(text, binary);
    if (options->nested_indent || options->reorder_blocks) {
        rf_printed_blocks blocks = rf_nest_spirv_blocks(d.printer, options->reorder_blocks);
        RF_EACH(const rf_printed_block, block, blocks)
            put_stretch(&d, *block);
    } else {
        put_stretch(&d, (rf_printed_block){RF_SPIRV_HEADER_WORDS, binary.count});
    }
    rf_rewind(&context->scratch, mark);
}
