/* Words that are written outside the grammar. After a `!number` or an `OpUnknown(opcode, word
 * count)`, each token is taken for what it looks like. */
#include "spirv/text/assembler.h"

static const char unknown_opcode[] = "OpUnknown(";

void rf_as_encode_raw(rf_assembler *a)
{
    rf_spirv_token token = rf_as_token(a);
    a->is_raw = true;
    if (*token.at == '!')
        *a->next++ = (uint32_t)rf_as_literal_value(
            a, (rf_spirv_token){token.at + 1, token.length - 1}, RF_LITERAL_WORD);
    else if (*token.at == '%')
        *a->next++ = rf_spirv_symbol_of(&a->symbols, token)->id;
    else if (*token.at == '"')
        rf_as_encode_string(a);
    else if (memchr(token.at, '.', token.length))
        rf_as_encode_number(a, (rf_literal_type){RF_LITERAL_IEEE, 32});
    else
        rf_as_encode_number(a, *token.at == '-' ? (rf_literal_type){RF_LITERAL_SIGNED, 32}
                                                : RF_LITERAL_WORD);
}

void rf_as_raw_operands(rf_assembler *a)
{
    for (; !rf_as_at_end(a); rf_as_take(a))
        rf_as_encode_raw(a);
}

/* Reads a number and the punctuation after it, wherever the spaces fall. */
static uint32_t scan_half_word(const rf_assembler *a, const char **at, char punctuation)
{
    const char *start = *at + strspn(*at, " \t");
    size_t length = strcspn(start, ",) \t\r\n;");
    const char *end = start + length + strspn(start + length, " \t");
    if (*end != punctuation)
        rf_as_fail_expecting(a, "OpUnknown(opcode, word count)");
    *at = end + 1;
    return (uint32_t)rf_as_literal_value(a, (rf_spirv_token){start, length},
                                         (rf_literal_type){RF_LITERAL_UNSIGNED, 16});
}

static void assemble_unknown_instruction(rf_assembler *a)
{
    const char *at = rf_as_opcode(a).at + strlen(unknown_opcode);
    uint32_t opcode = scan_half_word(a, &at, ',');
    uint32_t count = scan_half_word(a, &at, ')');
    if ((unsigned char)*at > ' ' && *at != ';')
        rf_as_fail_expecting(a, "a space after OpUnknown(opcode, word count)");
    while (rf_as_token(a).at < at)
        rf_as_take(a);
    const uint32_t *end = a->next + count;
    *a->next++ = count << 16 | opcode;
    for (; a->next < end && !rf_as_at_end(a); rf_as_take(a))
        rf_as_encode_raw(a);
    if (a->next != end)
        rf_as_fail_about(a, rf_as_opcode(a), "does not have as many words as it says");
}

void rf_as_raw_instruction(rf_assembler *a, const rf_syntax *misfit)
{
    rf_spirv_token opcode = rf_as_token(a);
    bool has_result = a->edge != a->start;
    if (misfit)
        rf_as_fail_about(a, opcode,
                         has_result ? "has no result" : "needs a result, as in '%name ='");
    else if (!has_result && *opcode.at == '!')
        rf_as_raw_operands(a);
    else if (!has_result && !strncmp(opcode.at, unknown_opcode, strlen(unknown_opcode)))
        assemble_unknown_instruction(a);
    else if (*opcode.at == 'O')
        rf_as_fail_about(a, opcode, "is not a known opcode");
    else
        rf_as_fail_expecting(a, has_result ? "an opcode" : "the start of an instruction");
}
