/* The operand walk keeps a stack of what it still expects. An enumerant, a pair, an extended
 * instruction or a specialised opcode pushes the operands that it brings. */
#include "spirv/binary.h"

static uint32_t swap_bytes(uint32_t word)
{
    return word << 24 | (word & 0xff00) << 8 | (word >> 8 & 0xff00) | word >> 24;
}

static uint32_t first_word(const void *data)
{
    uint32_t word;
    memcpy(&word, data, sizeof word);
    return word;
}

bool rf_has_spirv_magic(const void *data, size_t size)
{
    return size >= 4 &&
           (first_word(data) == RF_SPIRV_MAGIC || swap_bytes(first_word(data)) == RF_SPIRV_MAGIC);
}

rf_binary rf_open_binary(rf_context *context, const void *data, size_t size)
{
    if (!rf_has_spirv_magic(data, size))
        rf_fail(context, RF_INVALID, 0, "not SPIR-V: it does not start with the magic number");
    if (size % 4)
        rf_fail(context, RF_INVALID, size - size % 4, "the module ends in the middle of a word");
    if (size / 4 < RF_SPIRV_HEADER_WORDS)
        rf_fail(context, RF_INVALID, size, "the module ends inside its header");

    uint32_t count = (uint32_t)(size / 4);
    const uint32_t *words = data;
    bool swapped = first_word(data) != RF_SPIRV_MAGIC;
    if (swapped || (uintptr_t)data % 4) {
        uint32_t *copy = rf_duplicate(&context->arena, data, count, 4);
        for (uint32_t i = 0; swapped && i < count; i++)
            copy[i] = swap_bytes(copy[i]);
        words = copy;
    }
    return (rf_binary){words, count, words[1], words[2], words[3]};
}

uint32_t rf_string_words(const uint32_t *start, const uint32_t *end)
{
    const char *zero = memchr(start, 0, 4 * (size_t)(end - start));
    return zero ? (uint32_t)(zero - (const char *)start) / 4 + 1 : 0;
}

static void expect_operand(rf_operands *walk, uint32_t kind, uint32_t quantifier)
{
    if (walk->pending_count == RF_MAX_PENDING_OPERANDS)
        walk->error = "it has too many operands";
    else
        walk->pending[walk->pending_count++] =
            (rf_operand_syntax){(uint8_t)kind, (uint8_t)quantifier};
}

static void expect_operands_of(rf_operands *walk, const rf_syntax *syntax, const char *if_unknown)
{
    if (!syntax) {
        walk->error = if_unknown;
        return;
    }
    const rf_operand_syntax *operands = rf_syntax_operands(syntax);
    for (uint32_t i = syntax->operand_count; i-- > 0;)
        expect_operand(walk, operands[i].kind, operands[i].quantifier);
}

void rf_start_operands(rf_operands *walk, const uint32_t *instruction, const rf_syntax *syntax)
{
    uint32_t count = instruction[0] >> 16, skipped = 1U + syntax->has_type + syntax->has_result;
    walk->next = instruction + RF_MIN(skipped, count);
    walk->end = instruction + count;
    walk->literal_words = 1;
    walk->set = SetCore;
    walk->error = count < skipped ? "it has too few operands" : NULL;
    walk->pending_count = 0;
    expect_operands_of(walk, syntax, NULL);
}

/* Leaves the second half of a pair pending, and returns the kind of the first. */
static uint32_t split_pair(rf_operands *walk, uint32_t kind)
{
    expect_operand(walk, kind == KindPairIdRefLiteralInteger ? KindLiteralInteger : KindIdRef,
                   RF_ONE);
    return kind == KindPairLiteralIntegerIdRef ? KindLiteralInteger : KindIdRef;
}

static void expect_parameters(rf_operands *walk, uint32_t kind, uint32_t value)
{
    uint32_t category = rf_grammar_kinds[kind].category;
    if (category == RF_CATEGORY_ENUM) {
        expect_operands_of(walk, rf_find_enumerant(kind, value), "it has an unknown enumerant");
    } else if (category == RF_CATEGORY_MASK) {
        for (uint32_t bit = 1U << 31; value; value &= ~bit, bit >>= 1)
            if (value & bit)
                expect_operands_of(walk, rf_find_enumerant(kind, bit), "it has an unknown flag");
    } else if (kind == KindLiteralSpecConstantOpInteger) {
        expect_operands_of(walk, rf_find_opcode(value), "it specialises an unknown opcode");
    } else if (kind == KindLiteralExtInstInteger && rf_find_extended(walk->set, value)) {
        walk->pending_count = 0;
        expect_operands_of(walk, rf_find_extended(walk->set, value), NULL);
    }
}

bool rf_next_operand(rf_operands *walk, rf_operand *operand)
{
    if (walk->error)
        return false;
    if (walk->next == walk->end) {
        for (uint32_t i = 0; i < walk->pending_count; i++)
            if (walk->pending[i].quantifier == RF_ONE)
                walk->error = "it has too few operands";
        return false;
    }
    if (walk->pending_count == 0) {
        walk->error = "it has too many operands";
        return false;
    }

    rf_operand_syntax expected = walk->pending[walk->pending_count - 1];
    walk->pending_count -= expected.quantifier != RF_REPEATED;
    uint32_t kind = expected.kind, count = 1, left = (uint32_t)(walk->end - walk->next);
    if (kind == KindPairLiteralIntegerIdRef)
        count = walk->literal_words;
    else if (kind == KindLiteralString)
        count = rf_string_words(walk->next, walk->end);
    else if (kind == KindLiteralContextDependentNumber)
        count = left;
    if (count == 0 || count > left) {
        walk->error = count ? "it has too few operands" : "it has a string with no end";
        return false;
    }

    if (rf_grammar_kinds[kind].category == RF_CATEGORY_PAIR)
        kind = split_pair(walk, kind);
    else
        expect_parameters(walk, kind, *walk->next);
    *operand = (rf_operand){walk->next, count, kind};
    walk->next += count;
    return !walk->error;
}
