/* Random branch graphs, irreducible ones too, take the same path once they are constructs, and
 * again once their exits are lowered. Each node mixes its number into a hash that steers it. */
#include "api/call.h"
#include "ir/structurize.h"
#include "lower/exits.h"
#include "machine.h"
#include "spirv/write/write.h"

enum { MOST_NODES = 14, FUEL = 60, SEEDS = 1500, CHAIN_NODES = 20000 };

typedef struct sample {
    rf_graph graph;
    rf_exit_rules rules;
    bool folds;
    rf_builder b;
    rf_variable hash, fuel;
    rf_ref word;
    uint32_t depth;
} sample;

static const uint64_t labels[] = {1, 2, 3};

/* Out of fuel, a node takes its first edge, and those all lead forward. */
static uint32_t expected_hash(const rf_graph *graph, uint32_t hash)
{
    for (uint32_t at = 0, used = 1;; used++) {
        const rf_node *node = &graph->nodes[at];
        hash = hash * 2654435761U + at;
        uint32_t choice = used < FUEL ? hash >> 30 : 0;
        if (node->count == 0)
            return hash;
        at = node->successors[node->is_switch ? choice : (choice & 1) % node->count];
    }
}

static rf_ref emit_mixing(void *user, uint32_t node)
{
    sample *s = user;
    rf_builder *b = &s->b;
    rf_module *m = b->m;
    rf_ref hash = rf_binary_op(b, OpIMul, rf_get(b, s->hash), rf_u32(m, 2654435761U));
    rf_set(b, s->hash, hash = rf_binary_op(b, OpIAdd, hash, rf_u32(m, node)));
    rf_set(b, s->fuel, rf_binary_op(b, OpIAdd, rf_get(b, s->fuel), rf_u32(m, 1)));
    if (s->graph.nodes[node].count == 0) {
        rf_store(b, s->word, hash);
        return rf_emit(b, OpReturn, RF_NONE, NULL, 0);
    }
    rf_ref has_fuel = rf_compare(b, OpULessThan, rf_get(b, s->fuel), rf_u32(m, FUEL));
    rf_ref top = rf_binary_op(b, OpShiftRightLogical, hash, rf_u32(m, 30));
    rf_ref choice = rf_select(b, has_fuel, top, rf_u32(m, 0));
    if (s->graph.nodes[node].is_switch)
        return choice;
    return rf_compare(b, OpIEqual, rf_binary_op(b, OpBitwiseAnd, choice, rf_u32(m, 1)),
                      rf_u32(m, 0));
}

static void list_both(void *user, const uint32_t *members, uint32_t count, rf_variables *changing)
{
    sample *s = user;
    assert_true(count > 0 && members[0] < s->graph.count);
    RF_PUSH(s->b.arena, *changing, s->hash);
    RF_PUSH(s->b.arena, *changing, s->fuel);
}

static rf_ref add_buffer(rf_module *m)
{
    rf_ref member = rf_new_member(m, RF_U32, NULL), block = rf_new_struct(m, &member, 1, NULL);
    rf_ref buffer = rf_add_variable(m, StorageClassStorageBuffer, block, RF_NONE, NULL);
    rf_decorate_with(m, member, DecorationOffset, 0);
    rf_decorate(m, block, DecorationBlock);
    rf_decorate_with(m, buffer, DecorationDescriptorSet, 0);
    rf_decorate_with(m, buffer, DecorationBinding, 0);
    return buffer;
}

static void build_sample(rf_call *call)
{
    sample *s = call->user;
    rf_module *m = rf_new_module(call->context, 0, 0);
    rf_ref buffer = add_buffer(m), function = rf_add_function(m, RF_VOID, "main");
    rf_add_mode(m, rf_add_entry(m, ExecutionModelGLCompute, function, "main"),
                ExecutionModeLocalSize, RF_ARGS(1, 1, 1));
    rf_begin_function(&s->b, m, function, s->folds);
    s->word = rf_chain(&s->b, buffer, RF_ARGS(rf_u32(m, 0)));
    s->hash = rf_new_variable(&s->b, RF_U32, "hash");
    s->fuel = rf_new_variable_with(&s->b, rf_u32(m, 0), "fuel");
    rf_set(&s->b, s->hash, rf_load(&s->b, s->word));
    rf_structurize(&s->b, &s->graph);
    rf_end_function(&s->b);
    s->depth = rf_body_of(m, function).depth;
    rf_lower_exits(m, s->rules);
    rf_output_binary(call, rf_write_spirv(m, s->folds));
}

static uint32_t check_graph(const rf_node *nodes, uint32_t count, uint32_t variant)
{
    sample s = {{nodes, count, false, &s, emit_mixing, NULL, list_both},
                {variant & 1, variant & 2, variant & 4},
                variant & 8};
    rf_output out;
    if (rf_run_call(test_compiler(), "", 0, NULL, &out, build_sample, &s) != RF_OK)
        test_fail("%s", out.diagnostics[0].message);
    test_bytes spirv = test_keep(out.data, out.size);
    for (uint32_t round = 0; round < 2; round++) {
        for (uint32_t input = 0; input < 4; input++) {
            uint32_t words[MACHINE_WORDS] = {input};
            machine_run(spirv, words);
            assert_int_equal(words[0], expected_hash(&s.graph, input));
        }
        spirv = test_succeed(rf_compile, spirv, &(rf_options){.optimize = RF_OPTIMIZE_SPEED});
    }
    return s.depth;
}

TEST(any_graph_keeps_its_paths)
{
    for (uint64_t first = 0; first < SEEDS; first++) {
        uint64_t seed = first;
        uint32_t count = 2 + test_random(&seed) % (MOST_NODES - 1), edges[MOST_NODES][4];
        rf_node nodes[MOST_NODES];
        for (uint32_t i = 0; i < count; i++) {
            uint32_t degree = i + 1 == count ? 0 : "\0\1\1\2\2\2\2\4"[test_random(&seed) % 8];
            for (uint32_t j = 0; j < degree; j++)
                edges[i][j] = j ? test_random(&seed) % count
                                : i + 1 + test_random(&seed) % RF_MIN(count - i - 1, 2);
            nodes[i] = (rf_node){edges[i], degree, degree == 4, labels};
        }
        check_graph(nodes, count, (uint32_t)first);
    }
}

TEST(depth_does_not_grow_with_length)
{
    rf_node *nodes = test_allocate(CHAIN_NODES * sizeof *nodes);
    uint32_t(*edges)[2] = test_allocate(CHAIN_NODES * sizeof *edges);
    for (uint32_t i = 0; i + 1 < CHAIN_NODES; i++) {
        edges[i][0] = i + 1;
        edges[i][1] = CHAIN_NODES - 1;
        nodes[i] = (rf_node){edges[i], 2};
    }
    assert_in_range(check_graph(nodes, CHAIN_NODES, 9), 1, 64);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_graph_keeps_its_paths),
        cmocka_unit_test(depth_does_not_grow_with_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
