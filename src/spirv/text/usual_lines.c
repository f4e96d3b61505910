/* The lines of usual instructions: well formed, with short names and strings, and no typed number.
 * Each is written straight into room that is made for it once. A function returns the end of what
 * it wrote, or null to leave the instruction to print.c. */
#include "spirv/text/printer.h"

static RF_INLINE char *write_name(char *out, const char *name, size_t length)
{
    memcpy(out, name, RF_NAME_BLOCK);
    if (length > RF_NAME_BLOCK)
        memcpy(out + RF_NAME_BLOCK, name + RF_NAME_BLOCK, RF_NAME_BLOCK);
    return length <= RF_USUAL_NAME ? out + length : NULL;
}

static RF_INLINE char *write_id(const rf_spirv_printer *p, char *out, uint32_t id)
{
    if (id >= p->dense_count || !p->ids.at[id].length)
        return NULL;
    memcpy(out, " %", 2);
    return write_name(out + 2, p->names.at + p->ids.at[id].name, p->ids.at[id].length);
}

static RF_INLINE char *write_enumerant(char *out, const rf_syntax *enumerant)
{
    *out = ' ';
    return enumerant ? write_name(out + 1, rf_syntax_name(enumerant), enumerant->name_length)
                     : NULL;
}

/* One that needs no escape. Leaves `at` on its last word. */
static RF_INLINE char *write_string(const rf_spirv_printer *p, char *out, const uint32_t **at,
                                    const uint32_t *end)
{
    size_t length = rf_usual_string_length(p->binary, *at, end, " !#[]\xff");
    if (length == RF_MARKED_BLOCK)
        return NULL;
    memcpy(out, " \"", 2);
    memcpy(out + 2, *at, RF_MARKED_BLOCK);
    out[2 + length] = '"';
    *at += length / 4;
    return out + 3 + length;
}

/* A value of an enumeration, one flag or none, or an extended instruction of GLSL's. */
static RF_INLINE const rf_syntax *usual_enumerant(const rf_spirv_printer *p, uint32_t kind,
                                                  const uint32_t *at)
{
    const rf_syntax_group *group = &rf_grammar_kinds[kind];
    if (group->category == RF_CATEGORY_ENUM ||
        (group->category == RF_CATEGORY_MASK && !(*at & (*at - 1))))
        return rf_find_enumerant(kind, *at);
    if (kind == KindLiteralExtInstInteger && p->ids.at[at[-1]].facts.set == SetGlsl)
        return rf_find_extended(SetGlsl, *at);
    return NULL;
}

static RF_INLINE char *write_operands(const rf_spirv_printer *p, char *out, const uint32_t *at,
                                      const uint32_t *end, const rf_syntax *syntax)
{
    const rf_operand_syntax *expected = rf_syntax_operands(syntax),
                            *last = expected + syntax->operand_count;
    for (; at < end; at++) {
        if (expected == last)
            return NULL;
        uint32_t kind = expected->kind;
        expected += expected->quantifier != RF_REPEATED;
        if (kind == KindIdRef || rf_grammar_kinds[kind].category == RF_CATEGORY_ID ||
            syntax->value == OpPhi) {
            out = write_id(p, out, *at);
        } else if (kind == KindLiteralInteger && *at < RF_SHORT_NUMBER_LIMIT) {
            *out = ' ';
            out = rf_write_short_number(out + 1, *at);
        } else if (kind == KindLiteralString) {
            out = write_string(p, out, &at, end);
        } else {
            const rf_syntax *enumerant = usual_enumerant(p, kind, at);
            out = write_enumerant(out, enumerant);
            if (out && enumerant->operand_count) {
                if (expected != last && kind != KindLiteralExtInstInteger)
                    return NULL;
                expected = rf_syntax_operands(enumerant);
                last = expected + enumerant->operand_count;
            }
        }
        if (!out)
            return NULL;
    }
    return expected == last || expected->quantifier != RF_ONE ? out : NULL;
}

/* All that precedes the opcode. A result is aligned to the right. */
static RF_INLINE char *write_margin(const rf_spirv_printer *p, char *out, const uint32_t *result,
                                    size_t indent)
{
    memset(out, ' ', RF_NAME_BLOCK);
    if (!result)
        return out + indent;
    if (*result >= p->dense_count)
        return NULL;
    rf_printed_id id = p->ids.at[*result];
    size_t used = id.length + strlen("% = ");
    out += RF_MAX(indent, used) - used;
    *out = '%';
    out = write_name(out + 1, p->names.at + id.name, id.length);
    return out ? (char *)memcpy(out, " = ", 4) + 3 : NULL;
}

static RF_INLINE char *write_line(const rf_spirv_printer *p, char *out, const uint32_t *instruction,
                                  size_t count, size_t indent, size_t nesting)
{
    const rf_syntax *syntax = rf_find_opcode(instruction[0] & 0xffff);
    if (!syntax)
        return NULL;
    size_t first = 1U + syntax->has_type + syntax->has_result;
    if (count < first ||
        !(out = write_margin(p, out, syntax->has_result ? instruction + first - 1 : NULL, indent)))
        return NULL;
    if (nesting)
        out = (char *)memset(out, ' ', nesting) + nesting;
    out = write_name(out, rf_syntax_name(syntax), syntax->name_length);
    if (out && syntax->has_type)
        out = write_id(p, out, instruction[1]);
    return out ? write_operands(p, out, instruction + first, instruction + count, syntax) : NULL;
}

uint32_t rf_put_usual_lines(const rf_spirv_printer *printer, rf_text *text, uint32_t word,
                            uint32_t end, uint32_t indent, uint32_t nesting)
{
    const rf_spirv_printer p = *printer; /* Text could overwrite the original, for all C knows. */
    for (size_t count; word < end && (count = rf_whole_instruction_words(p.binary, word));
         word += (uint32_t)count) {
        char *out = rf_text_room(text, (count + 2) * (RF_USUAL_NAME + 4) + nesting);
        out = write_line(&p, out, p.binary.words + word, count, indent, nesting);
        if (!out)
            break;
        *out = '\n';
        text->count = (uint32_t)(out + 1 - text->at);
    }
    return word;
}
