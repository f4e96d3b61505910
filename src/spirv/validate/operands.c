/* Operands by the grammar: ids, strings, and enumerants with what they require. */
#include "spirv/validate/rules.h"

static rf_val_id *defined_id(rf_validator *v, uint32_t id)
{
    RF_REQUIRE(v, id < v->bound && v->ids[id].sort && v->ids[id].words != v->words,
               "%s is not defined before this", rf_val_name(v, id));
    return &v->ids[id];
}

void rf_val_promise_member(rf_validator *v, uint32_t id, uint32_t member)
{
    rf_val_id *structure = rf_val_promise(v, id);
    RF_REQUIRE(v, !structure->sort && member < UINT16_MAX, "%s is not a struct with a member %u",
               rf_val_name(v, id), member);
    structure->members_named = RF_MAX(structure->members_named, member + 1);
}

static bool may_move_narrow_numbers(uint32_t op)
{
    return op == OpStore || op == OpCopyObject || op == OpFConvert || op == OpUConvert ||
           op == OpSConvert;
}

static void check_watched_use(rf_validator *v, rf_val_id *value, uint32_t id)
{
    if (value->sort & RF_VAL_GLOBAL) {
        if (!v->block)
            return;
        RF_PUSH(v->arena, v->globals_used, id);
        value->sort &= (uint16_t)~RF_VAL_WATCHED; /* Until the function ends. */
    } else if (value->holds & RF_HOLDS_STORAGE_ONLY) {
        RF_REQUIRE(v, may_move_narrow_numbers(v->op),
                   "%s has 8 or 16 bits, and without Int8, Int16 or Float16 can only be stored or "
                   "converted",
                   rf_val_name(v, id));
    } else {
        RF_REQUIRE(v, value->block == v->block,
                   "%s is an OpSampledImage, which can be used only in its own block",
                   rf_val_name(v, id));
        RF_REQUIRE(v,
                   v->op != OpPhi && v->op != OpSelect && v->op != OpFunctionCall &&
                       v->op != OpReturnValue && v->op != OpCompositeConstruct,
                   "%s is an OpSampledImage, which only image instructions can use",
                   rf_val_name(v, id));
    }
}

rf_val_id *rf_val_use_slowly(rf_validator *v, uint32_t id)
{
    rf_val_id *value = v->op == OpPhi && id < v->bound ? &v->ids[id] : defined_id(v, id);
    RF_REQUIRE(v, value->sort & RF_VAL_VALUE, "expected %s to be a value", rf_val_name(v, id));
    if (value->sort & RF_VAL_WATCHED)
        check_watched_use(v, value, id);
    if (value->block && value->block != v->block && value->block != v->entry_block) {
        RF_REQUIRE(v, v->block && value->block > v->entry_block, "%s belongs to another function",
                   rf_val_name(v, id));
        RF_PUSH(v->arena, v->far_uses, (rf_val_far_use){v->words, id, v->block - v->entry_block});
    }
    return value;
}

static inline void check_id_operand(rf_validator *v, uint32_t id, rf_val_ids ids)
{
    if (ids == RF_IDS_LATER)
        rf_val_promise(v, id);
    else if (ids == RF_IDS_VALUES || (defined_id(v, id)->sort & RF_VAL_VALUE))
        rf_val_use(v, id);
}

static uint32_t walk_operand_list(rf_validator *v, const rf_syntax *syntax, uint32_t done,
                                  uint32_t word, rf_val_ids ids);

static uint32_t walk_enumerant(rf_validator *v, uint32_t kind, uint32_t value, uint32_t word,
                               rf_val_ids ids)
{
    const rf_syntax *enumerant = rf_val_enumerant(v, kind, value);
    if (kind == KindMemoryAccess && value >= MemoryAccessAliasScopeINTELMaskMask)
        ids = RF_IDS_EARLIER;
    return enumerant->operand_count ? walk_operand_list(v, enumerant, 0, word, ids) : word;
}

/* Returns the word after the operand and its parameters. */
static inline uint32_t walk_operand(rf_validator *v, uint32_t kind, uint32_t word, rf_val_ids ids)
{
    uint32_t value = v->words[word++];
    switch (rf_grammar_kinds[kind].category) {
    case RF_CATEGORY_ID:
        check_id_operand(v, value, ids);
        return word;
    case RF_CATEGORY_ENUM:
        return walk_enumerant(v, kind, value, word, ids);
    case RF_CATEGORY_MASK:
        for (; value; value &= value - 1)
            word = walk_enumerant(v, kind, value & (0 - value), word, ids);
        return word;
    case RF_CATEGORY_PAIR: /* Phis and switches walk their own, which leaves an id and a literal. */
        RF_REQUIRE(v, word < v->length, "the instruction has too few operands");
        check_id_operand(v, value, ids);
        return word + 1;
    default:
        return kind == KindLiteralString                   ? rf_val_skip_string(v, word - 1)
               : kind == KindLiteralContextDependentNumber ? v->length
                                                           : word;
    }
}

static uint32_t walk_operand_list(rf_validator *v, const rf_syntax *syntax, uint32_t done,
                                  uint32_t word, rf_val_ids ids)
{
    const rf_operand_syntax *operands = rf_syntax_operands(syntax);
    while (done < syntax->operand_count && word < v->length) {
        if (operands[done].kind == KindIdRef && operands[done].quantifier == RF_REPEATED) {
            while (word < v->length)
                check_id_operand(v, v->words[word++], ids);
            break;
        }
        word = walk_operand(v, operands[done].kind, word, ids);
        done += operands[done].quantifier != RF_REPEATED;
    }
    RF_REQUIRE(v, done >= syntax->required_count, "the instruction has too few operands");
    return word;
}

void rf_val_walk_operands(rf_validator *v, const rf_syntax *syntax, uint32_t done, uint32_t word,
                          rf_val_ids ids)
{
    RF_REQUIRE(v, walk_operand_list(v, syntax, done, word, ids) == v->length,
               "the instruction has too many operands");
}

const uint32_t *rf_val_find_twin(rf_validator *v, uint32_t key, uint32_t first, uint32_t end)
{
    uint32_t hash = v->words[key];
    for (uint32_t word = first; word < end; word++)
        hash = rf_hash_word(hash, v->words[word]);
    rf_probe probe = rf_table_probe(&v->twins, rf_hash_word(hash, v->op));
    for (uint32_t offset; (offset = rf_table_next(&v->twins, &probe));) {
        const uint32_t *other = v->start + offset;
        if (rf_val_opcode(other) == v->op && rf_val_length(other) >= end &&
            other[key] == v->words[key] &&
            memcmp(other + first, v->words + first, 4 * (size_t)(end - first)) == 0)
            return other;
    }
    rf_table_insert(v->arena, &v->twins, probe, (uint32_t)(v->words - v->start));
    return NULL;
}
