/* How the library uses its allocator, and what it does when that fails. */
#include "samples.h"

#include <stdlib.h>

typedef struct ledger {
    size_t allocations, releases, bytes;
    size_t calls, failing_call; /* Counted from 1. */
} ledger;

/* New memory is dirty, so that relying on zeros shows. */
static void *allocate(void *user, size_t size)
{
    ledger *l = user;
    if (++l->calls == l->failing_call)
        return NULL;
    l->allocations++;
    l->bytes += size;
    return memset(malloc(size), 0xa5, size);
}

static void release(void *user, void *memory)
{
    ((ledger *)user)->releases++;
    free(memory);
}

static rf_compiler *create_compiler(ledger *l)
{
    return rf_compiler_create(&(rf_allocator){allocate, release, l});
}

TEST(a_warm_compile_calls_no_allocator)
{
    for (const sample *s = all_samples(); s->name; s++) {
        ledger l = {0};
        rf_compiler *compiler = create_compiler(&l);
        assert_true(gives_usual_result(compiler, s));
        size_t calls = l.calls + l.releases;
        assert_true(gives_usual_result(compiler, s));
        if (l.calls + l.releases != calls)
            test_fail("%s: %zu calls", s->name, l.calls + l.releases - calls);
        rf_compiler_destroy(compiler);
        assert_int_equal(l.releases, l.allocations);
    }
}

TEST(a_typical_shader_needs_under_a_mebibyte)
{
    for (const sample *s = all_samples(); s->name; s++) {
        ledger l = {0};
        rf_compiler *compiler = create_compiler(&l);
        assert_true(gives_usual_result(compiler, s));
        rf_compiler_destroy(compiler);
        if (l.bytes >= 1 << 20)
            test_fail("%s takes %zu bytes", s->name, l.bytes);
    }
}

/* Returns whether the compile got as far as that call. */
static bool survive_failure(const sample *s, size_t failing_call)
{
    ledger l = {.failing_call = failing_call};
    rf_compiler *compiler = create_compiler(&l);
    rf_output out = {0};
    rf_status status = compiler ? compile_sample(compiler, s, &out) : RF_OUT_OF_MEMORY;
    bool failed = l.calls >= failing_call;
    if (failed != (status == RF_OUT_OF_MEMORY))
        test_fail("%s: status %d when call %zu fails", s->name, status, failing_call);
    if (failed && compiler) {
        assert_null(out.data);
        assert_string_equal(out.diagnostics[0].message, "out of memory");
        assert_true(gives_usual_result(compiler, s));
    }
    rf_compiler_destroy(compiler);
    assert_int_equal(l.releases, l.allocations);
    return failed;
}

TEST(each_allocation_may_fail)
{
    for (const sample *s = all_samples(); s->name; s++) {
        size_t call = 1;
        while (survive_failure(s, call))
            call++;
        assert_true(call > 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_warm_compile_calls_no_allocator),
        cmocka_unit_test(a_typical_shader_needs_under_a_mebibyte),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
