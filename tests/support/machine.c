/* Every value is a row of words, and a pointer is a position in one row of memory. Shaders are not
 * recursive, so each id needs only one place. */
#include "machine.h"

#include "grammar/generated/names.h"

#include <stdlib.h>

enum {
    VALUE_WORDS = 16,
    BUFFER_WORDS = MACHINE_WORDS,
    MEMORY_WORDS = 1 << 15,
    MOST_STEPS = 20000000
};
enum { MOST_PHIS = 512 };
#define UNDEFINED 0x5eadbeefU

typedef struct value {
    uint32_t words[VALUE_WORDS];
} value;

typedef struct definition {
    const uint32_t *words;
    uint32_t type, size;
    value value;
} definition;

typedef struct machine {
    definition *ids;
    uint32_t memory[MEMORY_WORDS], used, steps;
} machine;

static uint32_t opcode(const uint32_t *words)
{
    return words[0] & 0xffff;
}

static uint32_t length(const uint32_t *words)
{
    return words[0] >> 16;
}

static uint32_t size_of(const machine *m, uint32_t id)
{
    return m->ids[m->ids[id].type].size;
}

static uint32_t scalar(const machine *m, uint32_t id)
{
    return m->ids[id].value.words[0];
}

/* Moves `*type` to its part, and returns that part's offset. */
static uint32_t step_into(const machine *m, uint32_t *type, uint32_t index)
{
    const uint32_t *words = m->ids[*type].words;
    uint32_t offset = 0, whole = m->ids[*type].size;
    if (opcode(words) == OpTypeStruct) {
        for (uint32_t i = 0; i < index; i++)
            offset += m->ids[words[2 + i]].size;
        *type = words[2 + index];
        return offset;
    }
    *type = words[2];
    if ((uint64_t)index * m->ids[*type].size >= whole)
        test_fail("index %u is out of range", index);
    return index * m->ids[*type].size;
}

static uint32_t literal_offset(const machine *m, uint32_t composite, const uint32_t *index,
                               const uint32_t *end)
{
    uint32_t offset = 0;
    for (uint32_t type = m->ids[composite].type; index < end; index++)
        offset += step_into(m, &type, *index);
    return offset;
}

static void define_type(machine *m, const uint32_t *words)
{
    definition *type = &m->ids[words[1]];
    uint32_t op = opcode(words);
    *type = (definition){words, .size = op != OpTypeStruct};
    if (op == OpTypeVector || op == OpTypeArray)
        type->size = m->ids[words[2]].size * (op == OpTypeArray ? scalar(m, words[3]) : words[3]);
    if (op == OpTypeRuntimeArray)
        type->size = BUFFER_WORDS;
    for (uint32_t i = 2; op == OpTypeStruct && i < length(words); i++)
        type->size += m->ids[words[i]].size;
}

static value filled(uint32_t word)
{
    value result;
    for (uint32_t i = 0; i < VALUE_WORDS; i++)
        result.words[i] = word;
    return result;
}

static value new_variable(machine *m, const uint32_t *words)
{
    uint32_t size = m->ids[m->ids[words[1]].words[3]].size, at = scalar(m, words[2]);
    if (words[3] == StorageClassStorageBuffer)
        return filled(0);
    if (!at) {
        at = m->used;
        m->used += size;
        assert_true(m->used < MEMORY_WORDS);
    }
    value first = length(words) > 4 ? m->ids[words[4]].value : filled(UNDEFINED);
    memcpy(m->memory + at, first.words, size * sizeof(uint32_t));
    return filled(at);
}

static value joined(const machine *m, const uint32_t *parts, const uint32_t *end)
{
    value result = {{0}};
    for (uint32_t at = 0; parts < end; at += size_of(m, *parts++))
        memcpy(result.words + at, m->ids[*parts].value.words,
               size_of(m, *parts) * sizeof(uint32_t));
    return result;
}

static value componentwise(const machine *m, uint32_t op, uint32_t size, const uint32_t *ids,
                           uint32_t count)
{
    value result = {{0}};
    for (uint32_t lane = 0; lane < size; lane++) {
        uint32_t in[3] = {0};
        for (uint32_t i = 0; i < count && i < 3; i++)
            in[i] = m->ids[ids[i]].value.words[size_of(m, ids[i]) == 1 ? 0 : lane];
        result.words[lane] = machine_compute(op, in[0], in[1], in[2]);
    }
    return result;
}

static value moved_parts(machine *m, const uint32_t *words, uint32_t size)
{
    const uint32_t *end = words + length(words), *first = m->ids[words[3]].value.words;
    value result = m->ids[words[opcode(words) == OpCompositeInsert ? 4 : 3]].value;
    switch (opcode(words)) {
    case OpCompositeExtract:
        memcpy(result.words, first + literal_offset(m, words[3], words + 4, end),
               size * sizeof *first);
        return result;
    case OpCompositeInsert:
        memcpy(result.words + literal_offset(m, words[4], words + 5, end), first,
               size_of(m, words[3]) * sizeof *first);
        return result;
    case OpVectorExtractDynamic:
        return filled(first[literal_offset(m, words[3], m->ids[words[4]].value.words,
                                           m->ids[words[4]].value.words + 1)]);
    case OpVectorInsertDynamic:
        result.words[scalar(m, words[5]) % size] = scalar(m, words[4]);
        return result;
    default: {
        value both = joined(m, words + 3, words + 5);
        for (uint32_t i = 0; i < size; i++)
            result.words[i] = words[5 + i] < VALUE_WORDS ? both.words[words[5 + i]] : UNDEFINED;
        return result;
    }
    }
}

static value call(machine *m, uint32_t function, const uint32_t *arguments);

static value evaluate(machine *m, const uint32_t *words)
{
    uint32_t op = opcode(words), size = m->ids[words[1]].size, address, type;
    value result = {{0}};
    /* clang-format off */
    switch (op) {
    case OpConstant: case OpSpecConstant: return filled(words[3]);
    case OpConstantTrue: case OpSpecConstantTrue: return filled(1);
    case OpConstantFalse: case OpSpecConstantFalse: case OpConstantNull: return result;
    case OpUndef: return filled(UNDEFINED);
    case OpConstantComposite: case OpCompositeConstruct: return joined(m, words + 3, words + length(words));
    case OpVariable: return new_variable(m, words);
    case OpFunctionCall: return call(m, words[3], words + 4);
    case OpExtInst: return componentwise(m, RF_GLSL_OPCODES + words[4], size, words + 5, length(words) - 5);
    case OpSpecConstantOp: return componentwise(m, words[3], size, words + 4, length(words) - 4);
    case OpCompositeExtract: case OpCompositeInsert: case OpVectorExtractDynamic:
    case OpVectorInsertDynamic: case OpVectorShuffle:
        return moved_parts(m, words, size);
    /* clang-format on */
    case OpLoad:
        memcpy(result.words, m->memory + scalar(m, words[3]), size * sizeof(uint32_t));
        return result;
    case OpAccessChain:
        address = scalar(m, words[3]);
        type = m->ids[m->ids[words[3]].type].words[3];
        for (uint32_t i = 4; i < length(words); i++)
            address += step_into(m, &type, scalar(m, words[i]));
        return filled(address);
    default:
        return componentwise(m, op, size, words + 3, length(words) - 3);
    }
}

static void define_value(machine *m, const uint32_t *words, value result)
{
    m->ids[words[2]] = (definition){words, words[1], .value = result};
}

/* The phis of a block change together. */
static const uint32_t *enter_block(machine *m, uint32_t from, uint32_t label)
{
    static value incoming[MOST_PHIS];
    const uint32_t *first = m->ids[label].words + 2, *words = first;
    for (uint32_t n = 0; opcode(words) == OpPhi; words += length(words), n++) {
        uint32_t i = 3;
        while (i < length(words) && words[i + 1] != from)
            i += 2;
        assert_true(i < length(words) && n < MOST_PHIS);
        incoming[n] = m->ids[words[i]].value;
    }
    for (uint32_t n = 0; first < words; first += length(first), n++)
        define_value(m, first, incoming[n]);
    return words;
}

static uint32_t branch_target(const machine *m, const uint32_t *words)
{
    if (opcode(words) != OpSwitch)
        return opcode(words) == OpBranch ? words[1] : words[scalar(m, words[1]) ? 2 : 3];
    for (uint32_t i = 3; i < length(words); i += 2)
        if (words[i] == scalar(m, words[1]))
            return words[i + 1];
    return words[2];
}

static value call(machine *m, uint32_t function, const uint32_t *arguments)
{
    const uint32_t *words = m->ids[function].words + 5;
    for (; arguments && opcode(words) == OpFunctionParameter; words += 3)
        define_value(m, words, m->ids[*arguments++].value);
    for (uint32_t block = words[1];;) {
        uint32_t op = opcode(words);
        if (op == OpUnreachable || ++m->steps > MOST_STEPS)
            test_fail("the shader %s",
                      op == OpUnreachable ? "reaches OpUnreachable" : "does not end");
        if (op == OpReturn || op == OpReturnValue)
            return op == OpReturn ? filled(0) : m->ids[words[1]].value;
        if (op >= OpBranch && op <= OpSwitch) {
            uint32_t from = block;
            block = branch_target(m, words);
            words = enter_block(m, from, block);
            continue;
        }
        if (op == OpStore)
            memcpy(m->memory + scalar(m, words[1]), m->ids[words[2]].value.words,
                   size_of(m, words[2]) * sizeof *words);
        else if (op < OpLoopMerge || op > OpLabel)
            define_value(m, words, evaluate(m, words));
        words += length(words);
    }
}

void machine_run(test_bytes spirv, uint32_t *words)
{
    static machine m;
    const uint32_t *at = (const uint32_t *)spirv.data, *end = at + spirv.size / 4;
    uint32_t entry = 0;
    bool in_functions = false;
    m.ids = calloc(at[3], sizeof *m.ids);
    m.used = BUFFER_WORDS;
    m.steps = 0;
    assert_non_null(m.ids);
    for (at += 5; m.ids && at < end; at += length(at)) {
        uint32_t op = opcode(at);
        in_functions |= op == OpFunction;
        if (op == OpEntryPoint)
            entry = at[2];
        else if (op == OpFunction || op == OpLabel)
            m.ids[at[op == OpLabel ? 1 : 2]].words = at;
        else if (op >= OpTypeVoid && op <= OpTypeFunction)
            define_type(&m, at);
        else if (!in_functions && (op == OpUndef || (op >= OpConstantTrue && op <= OpVariable)))
            define_value(&m, at, evaluate(&m, at));
    }
    memcpy(m.memory, words, BUFFER_WORDS * sizeof *words);
    call(&m, entry, NULL);
    memcpy(words, m.memory, BUFFER_WORDS * sizeof *words);
    free(m.ids);
}
