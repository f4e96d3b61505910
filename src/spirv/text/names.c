/* Friendly names, as SPIRV-Tools gives them. The first suggestion for an id wins: its OpName, its
 * built-in, a description of a type or constant, or else its number. A name that is taken gets _0,
 * _1 and so on. Each is spelled once here, so that printing an id is a copy. */
#include "grammar/lookup.h"
#include "spirv/text/printer.h"

/* Names are made of other names, so a few nested types could ask for gigabytes. Long ones share a
 * budget that follows the module's size; past it, an id keeps its number. */
enum { SHORT_NAME_LENGTH = 128, LONGEST_NAME_LENGTH = 4096, LEAST_NAME_BUDGET = 1 << 16 };

/* "+" stands for the enumerant's own name. */
static const struct built_in_name {
    uint16_t built_in;
    char name[22];
} built_in_names[] = {
    {BuiltInPosition, "gl_+"},
    {BuiltInPointSize, "gl_+"},
    {BuiltInClipDistance, "gl_+"},
    {BuiltInCullDistance, "gl_+"},
    {BuiltInVertexId, "gl_VertexID"},
    {BuiltInInstanceId, "gl_InstanceID"},
    {BuiltInPrimitiveId, "gl_PrimitiveID"},
    {BuiltInInvocationId, "gl_InvocationID"},
    {BuiltInLayer, "gl_+"},
    {BuiltInViewportIndex, "gl_+"},
    {BuiltInTessLevelOuter, "gl_+"},
    {BuiltInTessLevelInner, "gl_+"},
    {BuiltInTessCoord, "gl_+"},
    {BuiltInPatchVertices, "gl_+"},
    {BuiltInFragCoord, "gl_+"},
    {BuiltInPointCoord, "gl_+"},
    {BuiltInFrontFacing, "gl_+"},
    {BuiltInSampleId, "gl_SampleID"},
    {BuiltInSamplePosition, "gl_+"},
    {BuiltInSampleMask, "gl_+"},
    {BuiltInFragDepth, "gl_+"},
    {BuiltInHelperInvocation, "gl_+"},
    {BuiltInNumWorkgroups, "gl_NumWorkGroups"},
    {BuiltInWorkgroupSize, "gl_WorkGroupSize"},
    {BuiltInWorkgroupId, "gl_WorkGroupID"},
    {BuiltInLocalInvocationId, "gl_LocalInvocationID"},
    {BuiltInGlobalInvocationId, "gl_GlobalInvocationID"},
    {BuiltInLocalInvocationIndex, "gl_+"},
    {BuiltInWorkDim, "+"},
    {BuiltInGlobalSize, "+"},
    {BuiltInEnqueuedWorkgroupSize, "+"},
    {BuiltInGlobalOffset, "+"},
    {BuiltInGlobalLinearId, "+"},
    {BuiltInSubgroupSize, "+"},
    {BuiltInSubgroupMaxSize, "+"},
    {BuiltInNumSubgroups, "+"},
    {BuiltInNumEnqueuedSubgroups, "+"},
    {BuiltInSubgroupId, "+"},
    {BuiltInSubgroupLocalInvocationId, "+"},
    {BuiltInVertexIndex, "gl_+"},
    {BuiltInInstanceIndex, "gl_+"},
    {BuiltInSubgroupEqMask, "+KHR"},
    {BuiltInSubgroupGeMask, "+KHR"},
    {BuiltInSubgroupGtMask, "+KHR"},
    {BuiltInSubgroupLeMask, "+KHR"},
    {BuiltInSubgroupLtMask, "+KHR"},
    {BuiltInBaseInstance, "gl_+"},
};

enum { PATTERN_SIZE = 16 };

/* A sign and a digit stand for that word of the instruction: % as an id's name, # as a number,
 * $ as a storage class, & as an access qualifier, ' as a string. */
static const char *name_pattern(uint32_t opcode)
{
    static const struct {
        uint16_t opcode;
        char pattern[2 * PATTERN_SIZE]; /* Any part can be read as a block. */
    } patterns[] = {
        {OpTypePointer, "_ptr_$2_%3"},
        {OpTypeVector, "v#3%2"},
        {OpTypeStruct, "_struct_#1"},
        {OpTypeArray, "_arr_%2_%3"},
        {OpTypeMatrix, "mat#3%2"},
        {OpTypeVoid, "void"},
        {OpTypeBool, "bool"},
        {OpTypeRuntimeArray, "_runtimearr_%2"},
        {OpConstantTrue, "true"},
        {OpConstantFalse, "false"},
        {OpTypeUntypedPointerKHR, "_ptr_$2"},
        {OpTypeNodePayloadArrayAMDX, "_payloadarr_%2"},
        {OpTypeOpaque, "Opaque_'2"},
        {OpTypePipe, "Pipe&2"},
        {OpTypeEvent, "Event"},
        {OpTypeDeviceEvent, "DeviceEvent"},
        {OpTypeReserveId, "ReserveId"},
        {OpTypeQueue, "Queue"},
        {OpTypePipeStorage, "PipeStorage"},
        {OpTypeNamedBarrier, "NamedBarrier"},
        {OpNop, ""},
    };
    size_t row = 0;
    while (patterns[row].opcode != opcode && patterns[row].opcode != OpNop)
        row++;
    return patterns[row].pattern;
}

uint32_t rf_sparse_id_index(rf_spirv_printer *printer, uint32_t id)
{
    rf_probe probe = rf_table_probe(&printer->sparse, rf_hash_word(0, id));
    for (uint32_t index; (index = rf_table_next(&printer->sparse, &probe));)
        if (printer->sparse_ids.at[index - printer->dense_count] == id)
            return index;
    rf_table_insert(printer->arena, &printer->sparse, probe, printer->ids.count);
    RF_PUSH(printer->arena, printer->sparse_ids, id);
    RF_PUSH(printer->arena, printer->ids, (rf_printed_id){0});
    return printer->ids.count - 1;
}

/* Claiming a name. A suggestion is the end of the printer's names, from `start` on. */

static rf_printed_id *numbered_holder(rf_spirv_printer *p, const char *name, size_t length)
{
    uint64_t id = 0;
    if (*name < '1' || *name > '9' ||
        rf_parse_literal(name, length, (rf_literal_type){RF_LITERAL_UNSIGNED, 32}, &id))
        return NULL;
    rf_printed_id *holder = rf_printed_id_of(p, (uint32_t)id);
    p->has_numeric_names = true;
    return holder->is_numbered ? holder : NULL;
}

static rf_printed_id *name_holder(rf_spirv_printer *p, uint32_t start, rf_probe *probe)
{
    size_t length = p->names.count - start;
    const char *name = rf_text_room(&p->names, RF_NAME_HEAD) - length;
    uint64_t hash = length < RF_NAME_HEAD ? rf_hash_head(rf_head_of_name(name, length))
                                          : rf_hash_name(name, length);
    *probe = rf_table_probe(&p->taken, rf_hash_word(0, (uint32_t)(hash >> 32)));
    for (uint32_t found; (found = rf_table_next(&p->taken, probe));) {
        rf_printed_id *holder = &p->ids.at[found - 1];
        if (holder->length == length && !memcmp(p->names.at + holder->name, name, length))
            return holder;
    }
    return numbered_holder(p, name, length);
}

static void claim_name(rf_spirv_printer *p, uint32_t index, uint32_t start)
{
    rf_probe probe;
    const rf_printed_id *holder = name_holder(p, start, &probe);
    if (holder) {
        ptrdiff_t first_holder = holder - p->ids.at;
        rf_put_char(&p->names, '_');
        uint32_t stem_end = p->names.count;
        do {
            p->names.count = stem_end;
            rf_put_unsigned(&p->names, p->ids.at[first_holder].next_suffix++);
        } while (name_holder(p, start, &probe));
    }
    p->ids.at[index].name = start;
    p->ids.at[index].length = (uint16_t)(p->names.count - start);
    rf_table_insert(p->arena, &p->taken, probe, index + 1);
}

static void put_id_number(rf_text *names, uint32_t id)
{
    if (id >= RF_SHORT_NUMBER_LIMIT) {
        rf_put_unsigned(names, id);
        return;
    }
    const char *end = rf_write_short_number(rf_text_room(names, 4), id);
    names->count = (uint32_t)(end - names->at);
}

static RF_INLINE void claim_number(rf_spirv_printer *p, uint32_t index, uint32_t id)
{
    uint32_t start = p->names.count;
    put_id_number(&p->names, id);
    if (p->has_numeric_names) {
        claim_name(p, index, start);
        return;
    }
    rf_printed_id *entry = &p->ids.at[index];
    entry->name = start;
    entry->length = (uint16_t)(p->names.count - start);
    entry->is_numbered = true;
}

static void claim_if_affordable(rf_spirv_printer *p, uint32_t index, uint32_t start)
{
    size_t length = p->names.count - start;
    if (length > LONGEST_NAME_LENGTH ||
        (length > SHORT_NAME_LENGTH && length > p->long_name_budget)) {
        p->names.count = start;
    } else if (length) {
        p->long_name_budget -= length > SHORT_NAME_LENGTH ? length : 0;
        claim_name(p, index, start);
    }
}

/* Suggesting a name. Each writes nothing if it has no suggestion. */

static void replace_odd_characters(rf_text *names, uint32_t start, char minus)
{
    for (char *at = names->at + start; at < names->at + names->count; at++)
        *at = (char)(rf_is_id_character(*at) ? *at : *at == '-' ? minus : '_');
}

static void suggest_string(rf_spirv_printer *p, const uint32_t *string, const uint32_t *end)
{
    uint32_t start = p->names.count;
    size_t length = rf_usual_string_length(p->binary, string, end, "azAZ09__");
    if (length && length < RF_MARKED_BLOCK) {
        memcpy(rf_text_room(&p->names, RF_MARKED_BLOCK), string, RF_MARKED_BLOCK);
        p->names.count += (uint32_t)length;
    } else if (rf_string_words(string, end)) {
        rf_put(&p->names, *(const char *)string ? (const char *)string : "_");
        replace_odd_characters(&p->names, start, '_');
    }
}

static void suggest_name_of(rf_spirv_printer *p, uint32_t id)
{
    const rf_printed_id *entry = rf_printed_id_of(p, id);
    if (!entry->length) {
        rf_put_unsigned(&p->names, id);
        return;
    }
    rf_text_room(&p->names, entry->length);
    rf_put_bytes(&p->names, p->names.at + entry->name, entry->length);
}

static void suggest_enumerant(rf_spirv_printer *p, uint32_t kind, uint32_t value)
{
    const rf_syntax *enumerant = rf_find_enumerant(kind, value);
    if (enumerant)
        rf_put_bytes(&p->names, rf_syntax_name(enumerant), enumerant->name_length);
    else
        rf_print(&p->names, "%s%u", rf_grammar_text + rf_grammar_kinds[kind].name, value);
}

static void suggest_built_in(rf_spirv_printer *p, uint32_t built_in)
{
    for (size_t i = 0; i < RF_COUNT(built_in_names); i++) {
        if (built_in_names[i].built_in != built_in)
            continue;
        for (const char *c = built_in_names[i].name; *c; c++) {
            if (*c == '+')
                suggest_enumerant(p, KindBuiltIn, built_in);
            else
                rf_put_char(&p->names, *c);
        }
    }
}

static void suggest_by_pattern(rf_spirv_printer *p, const char *pattern, const uint32_t *words,
                               uint32_t count)
{
    for (;; pattern += 2) {
        size_t plain = rf_first_mark(~rf_mark_sixteen(pattern, "Az"));
        memcpy(rf_text_room(&p->names, PATTERN_SIZE), pattern, PATTERN_SIZE);
        p->names.count += (uint32_t)plain;
        pattern += plain;
        char sign = pattern[0];
        uint32_t position = (uint32_t)(pattern[1] - '0');
        if (!sign || position >= count)
            break;
        if (sign == '%')
            suggest_name_of(p, words[position]);
        else if (sign == '#')
            rf_put_unsigned(&p->names, words[position]);
        else if (sign == '\'')
            suggest_string(p, words + position, words + count);
        else
            suggest_enumerant(p, sign == '$' ? KindStorageClass : KindAccessQualifier,
                              words[position]);
    }
}

static void suggest_number_type(rf_text *names, rf_literal_type type, const uint32_t *words)
{
    static const char spellings[][4][9] = {
        [RF_LITERAL_UNSIGNED] = {"uchar", "ushort", "uint", "ulong"},
        [RF_LITERAL_SIGNED] = {"char", "short", "int", "long"},
        [RF_LITERAL_IEEE] = {"", "half", "float", "double"},
        [RF_LITERAL_BFLOAT16] = {"", "bfloat16"},
        [RF_LITERAL_E4M3] = {"fp8e4m3"},
        [RF_LITERAL_E5M2] = {"fp8e5m2"},
    };
    uint32_t width = words[2];
    if (type.form != RF_LITERAL_NONE && width >= 8 && rf_count_ones(width) == 1)
        rf_put(names, spellings[type.form][rf_lowest_one(width / 8)]);
    else if ((words[0] & 0xffff) == OpTypeFloat)
        rf_print(names, "fp%u", width);
    else
        rf_print(names, "%c%u", words[3] ? 'i' : 'u', width);
}

static RF_RARE void suggest_for_declaration(rf_spirv_printer *p, const uint32_t *words,
                                            uint32_t count, rf_literal_type number)
{
    uint32_t opcode = words[0] & 0xffff;
    if (opcode == OpConstant) {
        if (number.form == RF_LITERAL_NONE || count != 3 + rf_literal_words(number))
            return;
        suggest_name_of(p, words[1]);
        rf_put_char(&p->names, '_');
        uint32_t value = p->names.count;
        rf_put_literal(&p->names, words + 3, number);
        replace_odd_characters(&p->names, value, 'n');
    } else if ((opcode == OpTypeInt && count > 3) || (opcode == OpTypeFloat && count > 2)) {
        suggest_number_type(&p->names, number, words);
    } else {
        suggest_by_pattern(p, name_pattern(opcode), words, count);
    }
}

/* The pass over the module */

static void learn_result(rf_spirv_printer *p, const uint32_t *words, const rf_syntax *syntax,
                         bool raw_ids)
{
    uint32_t count = words[0] >> 16, id = words[1 + syntax->has_type];
    rf_id_facts facts =
        syntax->has_type ? rf_printed_id_of(p, words[1])->facts : rf_declared_facts(words, count);
    uint32_t index = rf_printed_id_index(p, id);
    p->ids.at[index].facts = facts;
    bool declares = syntax->class_ == ClassTypeDeclaration ||
                    syntax->class_ == ClassConstantCreation ||
                    syntax->value == OpTypeNodePayloadArrayAMDX;
    if (declares && !raw_ids && !p->ids.at[index].length) {
        uint32_t start = p->names.count;
        suggest_for_declaration(p, words, count, facts.number);
        claim_if_affordable(p, index, start);
    }
    if (!p->ids.at[index].length)
        claim_number(p, index, id);
}

static void learn_given_name(rf_spirv_printer *p, const uint32_t *words, uint32_t count)
{
    uint32_t opcode = words[0] & 0xffff, start = p->names.count;
    bool is_built_in = opcode == OpDecorate && count > 3 && words[2] == DecorationBuiltIn;
    if (!is_built_in && (opcode != OpName || count < 3))
        return;
    uint32_t index = rf_printed_id_index(p, words[1]);
    if (p->ids.at[index].length)
        return;
    if (is_built_in)
        suggest_built_in(p, words[3]);
    else
        suggest_string(p, words + 2, words + count);
    claim_if_affordable(p, index, start);
}

rf_spirv_printer *rf_spirv_printer_create(rf_arena *arena, rf_binary binary, bool raw_ids)
{
    rf_spirv_printer *p = RF_NEW(arena, rf_spirv_printer, 1);
    p->arena = p->names.arena = arena;
    p->binary = binary;
    p->dense_count = p->ids.count = p->ids.capacity = RF_MIN(binary.bound, binary.count) + 1;
    p->ids.at = RF_NEW(arena, rf_printed_id, p->dense_count);
    p->long_name_budget = LEAST_NAME_BUDGET + 8 * (size_t)binary.count;
    rf_text_room(&p->names, 2 * (size_t)binary.count + 512);
    rf_table_reserve(arena, &p->taken, raw_ids ? 0 : p->dense_count / 4 + 32);

    for (uint32_t at = RF_SPIRV_HEADER_WORDS, count;
         (count = rf_whole_instruction_words(binary, at)); at += count) {
        const uint32_t *words = binary.words + at;
        const rf_syntax *syntax = rf_find_opcode(words[0] & 0xffff);
        if (rf_result_word(words, syntax))
            learn_result(p, words, syntax, raw_ids);
        else if (!raw_ids)
            learn_given_name(p, words, count);
    }
    rf_text_room(&p->names, RF_USUAL_NAME);
    return p;
}

void rf_rename_spirv_id(rf_spirv_printer *printer, uint32_t id, const char *name, size_t length)
{
    rf_printed_id *entry = rf_printed_id_of(printer, id);
    entry->name = printer->names.count;
    entry->length = (uint16_t)RF_MIN(length, (size_t)LONGEST_NAME_LENGTH);
    rf_put_bytes(&printer->names, name, entry->length);
    rf_text_room(&printer->names, RF_USUAL_NAME);
}
