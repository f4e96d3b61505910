/* One instruction as text, whatever its words are. */
#include "spirv/text/printer.h"

void rf_put_spirv_id(rf_spirv_printer *printer, rf_text *text, uint32_t id)
{
    const rf_printed_id *entry = rf_printed_id_of(printer, id);
    rf_put_char(text, '%');
    if (entry->length)
        rf_put_bytes(text, printer->names.at + entry->name, entry->length);
    else
        rf_put_unsigned(text, id);
}

static void put_syntax_name(rf_text *text, const rf_syntax *syntax)
{
    rf_put_bytes(text, rf_syntax_name(syntax), syntax->name_length);
}

static void put_quoted_string(rf_text *text, const char *string)
{
    rf_put_char(text, '"');
    for (;;) {
        size_t run = strcspn(string, "\"\\");
        rf_put_bytes(text, string, run);
        string += run;
        if (!*string)
            break;
        rf_put_char(text, '\\');
        rf_put_char(text, *string++);
    }
    rf_put_char(text, '"');
}

static void put_mask_names(rf_text *text, uint32_t kind, uint32_t mask)
{
    if (!mask)
        rf_put(text, rf_enumerant_name(kind, 0));
    for (; mask; mask &= mask - 1) {
        put_syntax_name(text, rf_find_enumerant(kind, mask & (0 - mask)));
        if (mask & (mask - 1))
            rf_put_char(text, '|');
    }
}

/* SPIRV-Tools cannot read the names of these two sets, so their numbers serve everyone better. */
static void put_extended_instruction(rf_text *text, uint32_t set, uint32_t number)
{
    const rf_syntax *syntax = rf_find_extended(set, number);
    if (syntax && set != SetPrintf && set != SetDebugBreak)
        put_syntax_name(text, syntax);
    else
        rf_put_unsigned(text, number);
}

static void put_literal_operand(rf_text *text, const rf_operands *walk, rf_operand operand)
{
    uint32_t value = *operand.words;
    if (operand.kind == KindLiteralString)
        put_quoted_string(text, (const char *)operand.words);
    else if (operand.kind == KindLiteralFloat)
        rf_put_literal(text, operand.words, (rf_literal_type){RF_LITERAL_IEEE, 32});
    else if (operand.kind == KindLiteralExtInstInteger)
        put_extended_instruction(text, walk->set, value);
    else if (operand.kind == KindLiteralSpecConstantOpInteger)
        rf_put(text, rf_syntax_name(rf_find_opcode(value)) + strlen("Op"));
    else
        rf_put_unsigned(text, value);
}

static void put_plain_operand(rf_spirv_printer *p, rf_text *text, const rf_operands *walk,
                              rf_operand operand)
{
    uint32_t category = rf_grammar_kinds[operand.kind].category;
    if (category == RF_CATEGORY_ID)
        rf_put_spirv_id(p, text, *operand.words);
    else if (category == RF_CATEGORY_ENUM)
        put_syntax_name(text, rf_find_enumerant(operand.kind, *operand.words));
    else if (category == RF_CATEGORY_MASK)
        put_mask_names(text, operand.kind, *operand.words);
    else
        put_literal_operand(text, walk, operand);
}

static void put_raw_words(rf_text *text, const uint32_t *at, const uint32_t *end)
{
    for (; at < end; at++)
        rf_print(text, " !%u", *at);
}

const char *rf_put_spirv_operands(rf_spirv_printer *printer, rf_text *text,
                                  const uint32_t *instruction, const rf_syntax *syntax,
                                  uint32_t skipped)
{
    rf_operands walk;
    rf_start_operands(&walk, instruction, syntax);
    for (rf_operand operand; skipped; skipped--)
        rf_next_operand(&walk, &operand);
    /* A constant's type and a switch's selector, which type their literals, are both word 1. */
    rf_literal_type number = {RF_LITERAL_NONE};
    bool is_switch = syntax->value == OpSwitch;
    if (walk.next < walk.end && (is_switch || syntax->class_ == ClassConstantCreation))
        number = rf_printed_id_of(printer, instruction[1])->facts.number;
    if (walk.next < walk.end && syntax->class_ == ClassExtension && syntax->leading_ids)
        walk.set = rf_printed_id_of(printer, *walk.next)->facts.set;
    walk.literal_words = rf_literal_words(number);

    const uint32_t *printed = walk.next;
    for (rf_operand operand; rf_next_operand(&walk, &operand); printed = walk.next) {
        bool is_typed = operand.kind == KindLiteralContextDependentNumber ||
                        (is_switch && operand.kind == KindLiteralInteger);
        if (is_typed && (number.form == RF_LITERAL_NONE || operand.count != walk.literal_words)) {
            walk.error = "its literal does not suit its type";
            break;
        }
        rf_put_char(text, ' ');
        if (is_typed)
            rf_put_literal(text, operand.words, number);
        else
            put_plain_operand(printer, text, &walk, operand);
    }
    put_raw_words(text, printed, walk.end);
    return walk.error;
}

const char *rf_put_spirv_operation(rf_spirv_printer *printer, rf_text *text,
                                   const uint32_t *instruction, const rf_syntax *syntax)
{
    uint32_t count = instruction[0] >> 16;
    if (!syntax) {
        rf_print(text, "OpUnknown(%u, %u)", instruction[0] & 0xffff, count);
        for (uint32_t i = 1; i < count; i++)
            rf_print(text, " %u", instruction[i]);
        return "its opcode is unknown";
    }
    put_syntax_name(text, syntax);
    uint32_t first = 1U + syntax->has_type + syntax->has_result;
    if (count < first) {
        put_raw_words(text, instruction + 1, instruction + count);
        return "it has too few operands";
    }
    if (syntax->has_type) {
        rf_put_char(text, ' ');
        rf_put_spirv_id(printer, text, instruction[1]);
    }
    const char *fault = rf_put_spirv_operands(printer, text, instruction, syntax, 0);
    /* SPIRV-Tools prints an OpPhi that ends half way through a pair, too. */
    return syntax->value == OpPhi ? NULL : fault;
}

const char *rf_put_spirv_instruction(rf_spirv_printer *printer, rf_text *text, uint32_t word)
{
    if (word >= printer->binary.count)
        return "it lies past the end of the module";
    const uint32_t *instruction = printer->binary.words + word;
    const rf_syntax *syntax = rf_find_opcode(instruction[0] & 0xffff);
    if (!rf_whole_instruction_words(printer->binary, word)) {
        rf_print(text, "!0x%08x", instruction[0]);
        return instruction[0] >> 16 ? "it runs past the end of the module"
                                    : "its word count is zero";
    }
    const uint32_t *result = rf_result_word(instruction, syntax);
    if (result) {
        rf_put_spirv_id(printer, text, *result);
        rf_put(text, " = ");
    }
    return rf_put_spirv_operation(printer, text, instruction, syntax);
}
