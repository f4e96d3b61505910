/* Random programs compute the same under each target's rules for exits, and then keep those rules.
 */
#include "api/call.h"
#include "lower/exits.h"
#include "machine.h"
#include "program.h"
#include "spirv/read/read.h"
#include "spirv/write/write.h"

enum { SEEDS = 150 };

static void assert_exits_are_near(const rf_module *m, rf_body body, rf_exit_rules rules)
{
    rf_ref open[RF_MAX_NESTING] = {0};
    uint32_t depth = 0;
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        uint32_t op = rf_op(m, ref);
        rf_ref construct = rf_is_construct(op)             ? ref
                           : rf_is_exit(op) || op == IrEnd ? rf_arg(m, ref, 0)
                                                           : RF_NONE;
        assert_false(op == IrFallthrough && rules.no_fallthrough);
        if (!construct || rf_op(m, construct) == IrIf)
            continue;
        if (rf_is_construct(op))
            open[++depth] = ref;
        else if (op == IrEnd)
            depth--;
        else if (op == IrBreak || (op == IrContinue && rules.no_continue_in_switch))
            assert_int_equal(construct, open[depth]);
    }
}

static void lower_and_write(rf_call *call)
{
    const rf_exit_rules *rules = call->user;
    rf_module *m = rf_read_spirv(
        call->context, rf_open_binary(call->context, call->input, call->size), NULL, true);
    rf_lower_exits(m, *rules);
    RF_EACH(const rf_ref, function, m->functions)
        assert_exits_are_near(m, rf_body_of(m, *function), *rules);
    rf_output_binary(call, rf_write_spirv(m, false));
}

TEST(lowered_exits_keep_the_result)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        test_bytes original = test_succeed(rf_assemble, program_generate(seed), NULL);
        test_bytes with_values =
            test_succeed(rf_compile, original, &(rf_options){.optimize = RF_OPTIMIZE_SPEED});
        rf_exit_rules rules = {false, seed & 1, seed & 2};
        rf_output out;
        assert_int_equal(rf_run_call(test_compiler(), with_values.data, with_values.size, NULL,
                                     &out, lower_and_write, &rules),
                         RF_OK);
        for (uint32_t input = 0; input < 6; input++) {
            uint32_t expected[MACHINE_WORDS] = {input, input / 2},
                     words[MACHINE_WORDS] = {input, input / 2};
            machine_run(original, expected);
            machine_run((test_bytes){out.data, out.size}, words);
            assert_memory_equal(words, expected, sizeof words);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(lowered_exits_keep_the_result)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
