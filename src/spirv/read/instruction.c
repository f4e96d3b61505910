/* One instruction's operands by the grammar, and the lines and scopes that give it its place. */
#include "ir/debug.h"
#include "spirv/read/reader.h"

/* Beyond the core's opcodes, a mask can bring literals as well as ids. */
enum { FIRST_EXTENSION_OPCODE = 4096 };

static uint32_t set_of(const rf_spirv_reader *r, const uint32_t *words)
{
    uint32_t op = rf_opcode_at(words);
    bool is_extended = op == OpExtInst || op == OpExtInstWithForwardRefsKHR;
    return is_extended ? (uint32_t)rf_arg(r->m, r->ids[words[3]].ref, 0) : SetCore;
}

static RF_RARE uint16_t walk_for_literals(rf_spirv_reader *r, const uint32_t *words,
                                          const rf_syntax *syntax)
{
    rf_operands walk;
    rf_start_operands(&walk, words, syntax);
    walk.set = set_of(r, words);
    uint32_t mask = 0, at = 0;
    for (rf_operand operand; rf_next_operand(&walk, &operand);) {
        uint32_t is_literal = rf_grammar_kinds[operand.kind].category != RF_CATEGORY_ID;
        for (uint32_t end = at + operand.count; at < end; at++) {
            if (at > 15 && is_literal != mask >> 15)
                rf_fail(r->m->context, RF_UNSUPPORTED, rf_offset_at(r, words),
                        "%s mixes ids and literals after its 16th operand", rf_syntax_name(syntax));
            mask |= is_literal << RF_MIN(at, 15);
        }
    }
    return (uint16_t)mask;
}

uint16_t rf_find_literals(rf_spirv_reader *r, const uint32_t *words, const rf_syntax *syntax)
{
    uint32_t skipped = 1U + syntax->has_type + syntax->has_result;
    if (syntax->value == OpExtInst || syntax->value >= FIRST_EXTENSION_OPCODE)
        return walk_for_literals(r, words, syntax);
    return rf_literal_mask(syntax->value, (const rf_ref *)words + skipped,
                           rf_length_at(words) - skipped);
}

void rf_forget_place(rf_spirv_reader *r)
{
    memset(r->place, 0, sizeof r->place);
    r->debug_place = 0;
}

static RF_RARE bool read_debug_place(rf_spirv_reader *r, const uint32_t *words)
{
    uint32_t set = set_of(r, words), number = words[4];
    bool is_scope = number == ShaderDebugScope || number == ShaderDebugNoScope;
    bool is_line =
        set == SetShaderDebug && (number == ShaderDebugLine || number == ShaderDebugNoLine);
    if ((set != SetShaderDebug && set != SetClDebug) || !(is_scope || is_line))
        return false;
    rf_inst record;
    rf_read_inst(r, words, &record);
    record.place = 0;
    r->place[is_scope ? RF_PLACE_SCOPE : RF_PLACE_DEBUG_LINE] =
        record.count > RF_DEBUG_OPERANDS ? rf_intern_inst(r->m, &record) : RF_NONE;
    return true;
}

bool rf_read_place(rf_spirv_reader *r, const uint32_t *words)
{
    uint32_t op = rf_opcode_at(words);
    rf_ref *place = r->place;
    if (op == OpLine || op == OpNoLine) {
        place[RF_PLACE_FILE] = op == OpLine ? rf_read_id(r, words[1]) : RF_NONE;
        place[RF_PLACE_LINE] = op == OpLine ? (rf_ref)words[2] : 0;
        place[RF_PLACE_COLUMN] = op == OpLine ? (rf_ref)words[3] : 0;
    } else if (op != OpExtInst || !read_debug_place(r, words)) {
        return false;
    }
    place[RF_PLACE_OFFSET] = (rf_ref)(rf_offset_at(r, words) + 4 * (size_t)rf_length_at(words));
    bool says_something =
        place[RF_PLACE_FILE] || place[RF_PLACE_SCOPE] || place[RF_PLACE_DEBUG_LINE];
    r->debug_place = says_something ? rf_declare(r->m, IrPlace, RF_NONE, place, RF_PLACE_ARGS) : 0;
    return true;
}
