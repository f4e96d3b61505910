/* The generator writes SPIR-V as a compiler without an optimiser would, with variables in memory.
 * It favours what folding and the structurizer find hard: equal operands and special constants,
 * values and pointers that outlive their construct, fallthrough, and exits from deep inside. */
#include "program.h"

const char program_head[] =
    "OpCapability Shader\n%glsl = OpExtInstImport \"GLSL.std.450\"\n"
    "OpMemoryModel Logical GLSL450\nOpEntryPoint GLCompute %main \"main\"\n"
    "OpExecutionMode %main LocalSize 1 1 1\n"
    "OpDecorate %Words ArrayStride 4 OpMemberDecorate %Buffer 0 Offset 0 OpDecorate %Buffer Block\n"
    "OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0 OpDecorate %spec SpecId 0\n"
    "%void = OpTypeVoid %bool = OpTypeBool %uint = OpTypeInt 32 0 %int = OpTypeInt 32 1\n"
    "%float = OpTypeFloat 32 %uvec2 = OpTypeVector %uint 2 %uvec4 = OpTypeVector %uint 4\n"
    "%0u = OpConstant %uint 0 %1u = OpConstant %uint 1 %2u = OpConstant %uint 2\n"
    "%3u = OpConstant %uint 3 %4u = OpConstant %uint 4 %5u = OpConstant %uint 5\n"
    "%6u = OpConstant %uint 6 %7u = OpConstant %uint 7 %31u = OpConstant %uint 31\n"
    "%max = OpConstant %uint 0xffffffff %true = OpConstantTrue %bool %false = OpConstantFalse "
    "%bool\n"
    "%spec = OpSpecConstant %uint 2 %derived = OpSpecConstantOp %uint IAdd %spec %1u\n"
    "%Array = OpTypeArray %uint %4u %Item = OpTypeStruct %uint %uvec4 %Array\n"
    "%table = OpConstantComposite %Array %3u %1u %max %7u %no_item = OpConstantNull %Item\n"
    "%Words = OpTypeRuntimeArray %uint %Buffer = OpTypeStruct %Words\n"
    "%pBuffer = OpTypePointer StorageBuffer %Buffer %buffer = OpVariable %pBuffer StorageBuffer\n"
    "%pWord = OpTypePointer StorageBuffer %uint %p_uint = OpTypePointer Function %uint\n"
    "%p_Array = OpTypePointer Function %Array %p_Item = OpTypePointer Function %Item\n"
    "%p_uvec4 = OpTypePointer Function %uvec4 %pPrivate = OpTypePointer Private %uint\n"
    "%pItem = OpTypePointer Private %Item %shared = OpVariable %pItem Private %no_item\n"
    "%Main = OpTypeFunction %void %Helper = OpTypeFunction %uint %uint %p_uint\n";

enum { TEXT_SIZE = 1 << 22, NAME_SIZE = 16, POOL_SIZE = 4096, HELPERS = 3, LOOP_DEPTH = 3 };

typedef struct name {
    char text[NAME_SIZE];
} name;

typedef enum sort { NUMBER, TRUTH, VECTOR, PLACE, SORT_COUNT } sort;

/* The values that dominate the present block. */
typedef struct scope {
    uint32_t counts[SORT_COUNT];
} scope;

typedef struct surroundings {
    name loop_merge, loop_continue, switch_merge;
    int depth, loops;
    bool in_continuing;
} surroundings;

typedef struct generator {
    uint64_t seed;
    char *text;
    size_t size;
    uint32_t next_id;
    int function;
    name pools[SORT_COUNT][POOL_SIZE];
    scope scope;
} generator;

static uint32_t below(generator *g, uint32_t count)
{
    return test_random(&g->seed) % count;
}

#define PICK(g, ...)                                                                               \
    ((const char *[]){__VA_ARGS__})[below(g, TEST_COUNT(((const char *[]){__VA_ARGS__})))]

__attribute__((format(printf, 2, 3))) static void line(generator *g, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g->size += (size_t)vsnprintf(g->text + g->size, TEXT_SIZE - g->size, format, arguments);
    va_end(arguments);
    assert_true(g->size + 2 < TEXT_SIZE);
    g->text[g->size++] = '\n';
}

__attribute__((format(printf, 1, 2))) static name named(const char *format, ...)
{
    name result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

static name fresh(generator *g)
{
    return named("%%v%u", g->next_id++);
}

static name operation(generator *g, const char *op, const char *type, const char *x, const char *y,
                      const char *z)
{
    name result = fresh(g);
    bool is_extended = strncmp(op, "Op", 2) != 0;
    line(g, "%s = %s %%%s %s%s %s %s %s", result.text, is_extended ? "OpExtInst" : op, type,
         is_extended ? "%glsl " : "", is_extended ? op : "", x, y, z);
    return result;
}

static name remember(generator *g, sort kind, name value)
{
    if (g->scope.counts[kind] < POOL_SIZE)
        g->pools[kind][g->scope.counts[kind]++] = value;
    return value;
}

/* A recent value, one time in three. */
static bool recall(generator *g, sort kind, name *value)
{
    uint32_t count = g->scope.counts[kind];
    if (count == 0 || below(g, 3))
        return false;
    *value = g->pools[kind][count - 1 - below(g, count < 5 ? count : 5)];
    return true;
}

static name number(generator *g, int depth);

static name masked(generator *g, int depth, const char *mask)
{
    return operation(g, "OpBitwiseAnd", "uint", number(g, depth).text, mask, "");
}

static name index_of_four(generator *g)
{
    return below(g, 6) ? named("%%%uu", below(g, 4)) : masked(g, 0, "%3u");
}

static name local(generator *g, const char *which)
{
    return named("%%%s_%d", which, g->function);
}

static name local_place(generator *g)
{
    if (below(g, 2))
        return local(g, g->function ? PICK(g, "a", "b", "c", "out") : PICK(g, "a", "b", "c"));
    uint32_t member = below(g, 4);
    name index = member ? index_of_four(g) : named("%s", "");
    if (member == 3)
        return operation(g, "OpAccessChain", "p_uint", local(g, "list").text, index.text, "");
    return operation(g, "OpAccessChain", "p_uint", local(g, PICK(g, "s", "t")).text,
                     named("%%%uu", member).text, index.text);
}

static name place(generator *g)
{
    name result;
    if (recall(g, PLACE, &result))
        return result;
    if (below(g, 5))
        return remember(g, PLACE, local_place(g));
    name index = below(g, 2) ? masked(g, 0, "%7u") : named("%%%uu", below(g, 8));
    if (below(g, 2))
        return remember(g, PLACE,
                        operation(g, "OpAccessChain", "pWord", "%buffer", "%0u", index.text));
    return remember(g, PLACE,
                    operation(g, "OpAccessChain", "pPrivate", "%shared", PICK(g, "%1u", "%2u"),
                              index_of_four(g).text));
}

static name truth(generator *g, int depth)
{
    name result;
    if (recall(g, TRUTH, &result))
        return result;
    if (below(g, 12) == 0)
        return named("%s", PICK(g, "%true", "%false"));
    if (depth <= 0 || below(g, 2)) {
        name x = below(g, 2) ? masked(g, depth - 1, "%3u") : number(g, depth - 1),
             y = number(g, depth - 1);
        const char *op = PICK(g, "OpIEqual", "OpINotEqual", "OpULessThan", "OpUGreaterThanEqual",
                              "OpSLessThan", "OpSGreaterThan", "OpULessThanEqual");
        return remember(g, TRUTH, operation(g, op, "bool", x.text, y.text, ""));
    }
    name x = truth(g, depth - 1), y = truth(g, depth - 1);
    if (below(g, 4) == 0)
        result = operation(g, "OpLogicalNot", "bool", x.text, "", "");
    else if (below(g, 5) == 0)
        result = operation(g, "OpSelect", "bool", truth(g, depth - 1).text, x.text, y.text);
    else
        result = operation(
            g, PICK(g, "OpLogicalAnd", "OpLogicalOr", "OpLogicalEqual", "OpLogicalNotEqual"),
            "bool", x.text, y.text, "");
    return remember(g, TRUTH, result);
}

static name vector(generator *g, int depth)
{
    name result;
    if (recall(g, VECTOR, &result))
        return result;
    if (depth <= 0)
        return operation(
            g, "OpLoad", "uvec4",
            operation(g, "OpAccessChain", "p_uvec4", local(g, PICK(g, "s", "t")).text, "%1u", "")
                .text,
            "", "");
    name x = vector(g, depth - 1), n = number(g, depth - 1);
    uint32_t lanes = below(g, 4096), kind = below(g, 4);
    name picks = named("%u %u %u %u", lanes & 7, lanes >> 3 & 7, lanes >> 6 & 7, lanes >> 9);
    if (kind == 0) {
        result =
            operation(g, "OpVectorShuffle", "uvec4", x.text, vector(g, depth - 1).text, picks.text);
    } else if (kind == 1) {
        result =
            operation(g, "OpCompositeInsert", "uvec4", n.text, x.text, named("%u", lanes & 3).text);
    } else if (kind == 2) {
        name half = operation(g, "OpVectorShuffle", "uvec2", x.text, x.text, picks.text + 4);
        result = operation(g, "OpCompositeConstruct", "uvec4", n.text, half.text,
                           number(g, depth - 1).text);
    } else {
        result = operation(g, "OpIAdd", "uvec4", x.text, vector(g, depth - 1).text, "");
    }
    return remember(g, VECTOR, result);
}

static name binary_number(generator *g, int depth)
{
    name x = number(g, depth - 1), y = number(g, depth - 2);
    uint32_t kind = below(g, 8);
    if (kind == 0) {
        y = operation(g, "OpBitwiseAnd", "uint", y.text, "%31u", "");
        return operation(
            g, PICK(g, "OpShiftLeftLogical", "OpShiftRightLogical", "OpShiftRightArithmetic"),
            "uint", x.text, y.text, "");
    }
    if (kind == 1)
        return operation(g, PICK(g, "OpUDiv", "OpUMod"), "uint", x.text,
                         operation(g, "UMax", "uint", y.text, "%1u", "").text, "");
    const char *op = PICK(g, "OpIAdd", "OpIAdd", "OpISub", "OpIMul", "OpBitwiseAnd", "OpBitwiseOr",
                          "OpBitwiseXor", "UMin", "SMax");
    if (kind == 2)
        return operation(g, "OpBitcast", "uint",
                         operation(g, op, op[0] == 'O' ? "int" : "uint", x.text, y.text, "").text,
                         "", "");
    return operation(g, op, "uint", x.text, y.text, "");
}

static name compound_number(generator *g, int depth)
{
    uint32_t kind = below(g, 10);
    if (kind > 3 || (kind == 3 && g->function == HELPERS))
        return binary_number(g, depth);
    if (kind == 0) {
        name whole = vector(g, depth);
        return operation(g, "OpCompositeExtract", "uint", whole.text, named("%u", below(g, 4)).text,
                         "");
    }
    name x = number(g, depth - 1);
    if (kind == 1)
        return operation(g, PICK(g, "OpNot", "OpSNegate", "OpCopyObject"), "uint", x.text, "", "");
    if (kind == 2) {
        name condition = truth(g, depth - 1);
        return operation(g, "OpSelect", "uint", condition.text, x.text, number(g, depth - 1).text);
    }
    name callee =
        named("%%f%u", (uint32_t)g->function + 1 + below(g, (uint32_t)(HELPERS - g->function)));
    return operation(g, "OpFunctionCall", "uint", callee.text, x.text,
                     local(g, PICK(g, "a", "b")).text);
}

static name number(generator *g, int depth)
{
    name result;
    if (recall(g, NUMBER, &result))
        return result;
    if (depth > 0)
        return remember(g, NUMBER, compound_number(g, depth));
    if (below(g, 2))
        return named("%s", PICK(g, "%0u", "%1u", "%2u", "%3u", "%7u", "%max", "%spec", "%derived"));
    return remember(g, NUMBER, operation(g, "OpLoad", "uint", place(g).text, "", ""));
}

static void assignment(generator *g)
{
    uint32_t kind = below(g, 12);
    name value =
        kind == 0   ? operation(g, "OpLoad", "Item", PICK(g, local(g, "s").text, "%shared"), "", "")
        : kind == 1 ? vector(g, 2)
                    : number(g, 2);
    if (kind == 0)
        line(g, "OpStore %s %s", local(g, "t").text, value.text);
    else if (kind == 1)
        line(g, "OpStore %s %s",
             operation(g, "OpAccessChain", "p_uvec4", local(g, "s").text, "%1u", "").text,
             value.text);
    else
        line(g, "OpStore %s %s", place(g).text, value.text);
}

/* Each of these is true if the code after it can be reached. */
static bool statements(generator *g, surroundings around);

static void leave_function(generator *g)
{
    static const char *const results[][2] = {{"a", ""},    {"b", ""},        {"c", ""},
                                             {"s", "%0u"}, {"t", "%1u %2u"}, {"list", "%1u"}};
    if (g->function) {
        line(g, "OpReturnValue %s", number(g, 1).text);
        return;
    }
    for (uint32_t i = 0; i < TEST_COUNT(results); i++) {
        name from = operation(g, "OpAccessChain", "p_uint", local(g, results[i][0]).text,
                              results[i][1], "");
        name value = operation(g, "OpLoad", "uint", from.text, "", "");
        name index = operation(g, "OpIAdd", "uint", "%7u", named("%%%uu", i + 1).text, "");
        line(g, "OpStore %s %s",
             operation(g, "OpAccessChain", "pWord", "%buffer", "%0u", index.text).text, value.text);
    }
    line(g, "OpReturn");
}

static bool early_exit(generator *g, surroundings around)
{
    name targets[] = {around.loop_merge, around.loop_continue, around.switch_merge, {""}};
    name target = targets[below(g, TEST_COUNT(targets))];
    if (target.text[0] && below(g, 2)) {
        name next = fresh(g), condition = truth(g, 1);
        bool first = below(g, 2);
        line(g, "OpBranchConditional %s %s %s\n%s = OpLabel", condition.text,
             first ? target.text : next.text, first ? next.text : target.text, next.text);
        return true;
    }
    if (around.depth == 0 || (!target.text[0] && below(g, 2)))
        return true;
    if (target.text[0])
        line(g, "OpBranch %s", target.text);
    else
        leave_function(g);
    return false;
}

static bool region(generator *g, surroundings around, name label, name next)
{
    line(g, "%s = OpLabel", label.text);
    around.depth++;
    bool goes_on = statements(g, around);
    if (goes_on)
        line(g, "OpBranch %s", next.text);
    return goes_on;
}

static bool selection_on(generator *g, surroundings around, name condition)
{
    name arms[] = {fresh(g), fresh(g)}, merge = fresh(g);
    bool has_else = below(g, 3);
    scope outside = g->scope;
    line(g, "OpSelectionMerge %s None\nOpBranchConditional %s %s %s", merge.text, condition.text,
         arms[0].text, has_else ? arms[1].text : merge.text);
    bool first = region(g, around, arms[0], merge);
    g->scope = outside;
    bool second = !has_else || region(g, around, arms[1], merge);
    if (first || !second)
        g->scope = outside;
    line(g, "%s = OpLabel%s", merge.text, first || second ? "" : "\nOpUnreachable");
    return first || second;
}

/* Sometimes a second follows, on the same condition or its negation. */
static bool selection(generator *g, surroundings around)
{
    name condition = truth(g, 2);
    bool goes_on = selection_on(g, around, condition);
    if (!goes_on || below(g, 4))
        return goes_on;
    return selection_on(g, around,
                        below(g, 2) ? condition
                                    : operation(g, "OpLogicalNot", "bool", condition.text, "", ""));
}

static bool choice(generator *g, surroundings around)
{
    name selector = masked(g, 1, "%7u"), cases[] = {fresh(g), fresh(g), fresh(g), fresh(g)};
    uint32_t fallback = below(g, 4);
    scope outside = g->scope;
    around.switch_merge = cases[3];
    line(g, "OpSelectionMerge %s None\nOpSwitch %s %s 0 %s 1 %s 5 %s 2 %s", cases[3].text,
         selector.text, cases[fallback].text, cases[0].text, cases[1].text, cases[1].text,
         cases[2].text);
    for (uint32_t i = 0; i < 3; i++) {
        region(g, around, cases[i], cases[below(g, 3) ? 3 : i + 1]);
        g->scope = outside;
    }
    line(g, "%s = OpLabel", cases[3].text);
    return true;
}

/* The counter is tested at the top, or at the end of the continuing part. */
static bool loop(generator *g, surroundings around)
{
    name header = fresh(g), body = fresh(g), counter = local(g, named("i%d", around.loops).text);
    name limit = below(g, 2) ? named("%%%uu", below(g, 4)) : masked(g, 0, "%3u");
    surroundings inside = {fresh(g), fresh(g), {""}, around.depth, around.loops + 1};
    bool tests_first = below(g, 3);
    line(g, "OpStore %s %%0u\nOpBranch %s\n%s = OpLabel", counter.text, header.text, header.text);
    name count = remember(g, NUMBER, operation(g, "OpLoad", "uint", counter.text, "", ""));
    name more = operation(g, "OpULessThan", "bool", count.text, limit.text, "");
    place(g);
    scope at_header = g->scope;
    line(g, "OpLoopMerge %s %s %s", inside.loop_merge.text, inside.loop_continue.text,
         PICK(g, "None", "None", "Unroll"));
    if (tests_first)
        line(g, "OpBranchConditional %s %s %s", more.text, body.text, inside.loop_merge.text);
    else
        line(g, "OpBranch %s", body.text);
    region(g, inside, body, inside.loop_continue);
    g->scope = at_header;
    line(g, "%s = OpLabel", inside.loop_continue.text);
    if (below(g, 3) == 0)
        statements(g, (surroundings){
                          .depth = around.depth + 2, .loops = LOOP_DEPTH, .in_continuing = true});
    line(g, "OpStore %s %s", counter.text,
         operation(g, "OpIAdd", "uint", count.text, "%1u", "").text);
    if (tests_first)
        line(g, "OpBranch %s", header.text);
    else
        line(g, "OpBranchConditional %s %s %s", more.text, header.text, inside.loop_merge.text);
    g->scope = at_header;
    line(g, "%s = OpLabel", inside.loop_merge.text);
    return true;
}

static bool statements(generator *g, surroundings around)
{
    bool goes_on = true;
    for (uint32_t left = around.depth ? below(g, 4) : 2 + below(g, 4); left && goes_on; left--) {
        uint32_t kind = below(g, around.depth + g->function < 4 ? 12 : 7);
        if (kind < 5)
            assignment(g);
        else if (kind < 7)
            goes_on = around.in_continuing || early_exit(g, around);
        else if (kind < 9 || around.loops == LOOP_DEPTH)
            goes_on = selection(g, around);
        else
            goes_on = kind == 9 ? choice(g, around) : loop(g, around);
    }
    return goes_on;
}

static void function(generator *g, int n)
{
    static const char *const variables[][3] = {
        {"a", "uint", "%0u"},      {"b", "uint", "%1u"},      {"c", "uint", "%0u"},
        {"i0", "uint", ""},        {"i1", "uint", ""},        {"i2", "uint", ""},
        {"s", "Item", "%no_item"}, {"t", "Item", "%no_item"}, {"list", "Array", "%table"}};
    g->function = n;
    g->scope = (scope){{0}};
    if (n)
        line(g,
             "%%f%d = OpFunction %%uint None %%Helper\n%%in_%d = OpFunctionParameter "
             "%%uint\n%%out_%d = OpFunctionParameter %%p_uint",
             n, n, n);
    else
        line(g, "%%main = OpFunction %%void None %%Main");
    line(g, "%s = OpLabel", fresh(g).text);
    for (uint32_t i = 0; i < TEST_COUNT(variables); i++)
        line(g, "%s = OpVariable %%p_%s Function %s", local(g, variables[i][0]).text,
             variables[i][1], variables[i][2]);
    for (uint32_t i = 0; i < 2; i++) {
        name input = n ? local(g, "in")
                       : operation(g, "OpLoad", "uint",
                                   operation(g, "OpAccessChain", "pWord", "%buffer", "%0u",
                                             i ? "%1u" : "%0u")
                                       .text,
                                   "", "");
        line(g, "OpStore %s %s", local(g, i ? "c" : "a").text, input.text);
    }
    if (statements(g, (surroundings){.depth = 0}))
        leave_function(g);
    line(g, "OpFunctionEnd");
}

test_bytes program_generate(uint64_t seed)
{
    static char text[TEXT_SIZE];
    static generator g;
    g.seed = seed;
    g.text = text;
    g.size = g.next_id = 0;
    line(&g, "%s", program_head);
    for (int n = 0; n <= HELPERS; n++)
        function(&g, n);
    text[g.size] = '\0';
    return (test_bytes){text, g.size};
}
