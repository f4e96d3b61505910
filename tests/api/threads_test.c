/* Eight threads, each with a compiler and the documented 512 KiB of stack. ThreadSanitizer runs
 * this too. */
#include "samples.h"

#include <pthread.h>

enum { THREADS = 8, STACK = 512 << 10 };

typedef struct worker {
    pthread_t thread;
    const sample *samples;
    size_t agreed;
} worker;

static void *compile_all(void *user)
{
    worker *w = user;
    rf_compiler *compiler = rf_compiler_create(NULL);
    for (const sample *s = w->samples; s->name; s++)
        w->agreed += gives_usual_result(compiler, s);
    rf_compiler_destroy(compiler);
    return NULL;
}

static void run_on_threads(void *(*work)(void *), worker model)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK), 0);
    worker workers[THREADS];
    for (worker *w = workers; w < workers + THREADS; w++) {
        *w = model;
        assert_int_equal(pthread_create(&w->thread, &attributes, work, w), 0);
    }
    for (worker *w = workers; w < workers + THREADS; w++)
        pthread_join(w->thread, NULL);
    pthread_attr_destroy(&attributes);
    for (worker *w = workers; w < workers + THREADS; w++)
        assert_null(model.samples[w->agreed].name);
}

TEST(compilers_share_nothing)
{
    run_on_threads(compile_all, (worker){.samples = all_samples()});
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(compilers_share_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
