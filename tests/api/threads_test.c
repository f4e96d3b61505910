/* Eight threads, each with a compiler and the documented 512 KiB of stack. ThreadSanitizer runs
 * this too. */
#include "samples.h"

#include <pthread.h>

enum { THREADS = 8, STACK = 512 << 10 };

typedef struct worker {
    pthread_t thread;
    const sample *samples;
    rf_shader *const *shaders; /* One for each sample, or null. */
    size_t agreed;
} worker;

static void *compile_all(void *user)
{
    worker *w = user;
    rf_compiler *compiler = rf_compiler_create(NULL);
    for (const sample *s = w->samples; s->name; s++) {
        rf_output out;
        rf_status status =
            w->shaders ? rf_compile_shader(compiler, w->shaders[s - w->samples], &s->options, &out)
                       : compile_sample(compiler, s, &out);
        w->agreed += is_usual_result(s, status, &out);
    }
    rf_compiler_destroy(compiler);
    return NULL;
}

static void run_on_threads(worker model)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK), 0);
    worker workers[THREADS];
    for (worker *w = workers; w < workers + THREADS; w++) {
        *w = model;
        assert_int_equal(pthread_create(&w->thread, &attributes, compile_all, w), 0);
    }
    for (worker *w = workers; w < workers + THREADS; w++)
        pthread_join(w->thread, NULL);
    pthread_attr_destroy(&attributes);
    for (worker *w = workers; w < workers + THREADS; w++)
        assert_null(model.samples[w->agreed].name);
}

TEST(compilers_share_nothing)
{
    run_on_threads((worker){.samples = all_samples()});
}

TEST(a_read_shader_can_be_shared)
{
    const sample *samples = all_samples();
    size_t count = 0;
    while (samples[count].name)
        count++;
    rf_shader **shaders = test_allocate(count * sizeof *shaders);
    sample *expected =
        memcpy(test_allocate((count + 1) * sizeof *samples), samples, count * sizeof *samples);
    for (size_t i = 0; i < count; i++) {
        rf_output out;
        assert_int_equal(rf_shader_create(test_compiler(), samples[i].input.data,
                                          samples[i].input.size, &samples[i].options, &shaders[i],
                                          &out),
                         RF_OK);
        /* Shared WGSL keeps every guard, as it is read before the target is known. */
        if (rf_detect_format(samples[i].input.data, samples[i].input.size) == RF_FORMAT_WGSL) {
            assert_int_equal(
                rf_compile_shader(test_compiler(), shaders[i], &samples[i].options, &out), RF_OK);
            expected[i].output = test_keep(out.data, out.size);
        }
    }
    run_on_threads((worker){.samples = expected, .shaders = shaders});
    for (size_t i = 0; i < count; i++)
        rf_shader_destroy(shaders[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(compilers_share_nothing),
        cmocka_unit_test(a_read_shader_can_be_shared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
