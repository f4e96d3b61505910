/* Works through a list of inputs. Each thread has a compiler, and takes the next input in turn. */
#include "batch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { MAX_THREADS = 256, THREAD_STACK = 8 << 20 };

typedef struct batch {
    const cli_inputs *inputs;
    cli_work *work;
    const void *settings;
    atomic_size_t taken, finished, failed;
} batch;

static void *work_until_none_is_left(void *shared)
{
    batch *b = shared;
    rf_compiler *compiler = cli_create_compiler();
    for (size_t i = b->taken++; i < b->inputs->count; i = b->taken++) {
        b->failed += !b->work(compiler, &b->inputs->at[i], b->settings);
        if (b->inputs->count > 1)
            cli_report_progress(++b->finished, b->inputs->count);
    }
    rf_compiler_destroy(compiler);
    return NULL;
}

/* The calling thread works too, so a thread that cannot be started costs only time. */
static void work_on_threads(batch *b, size_t wanted)
{
    pthread_t others[MAX_THREADS];
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK);
    size_t started = 0;
    while (started + 1 < wanted && started + 1 < b->inputs->count && started < MAX_THREADS &&
           pthread_create(&others[started], &attributes, work_until_none_is_left, b) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    work_until_none_is_left(b);
    while (started)
        pthread_join(others[--started], NULL);
}

int cli_work_through(const cli_inputs *inputs, uint32_t threads, cli_work *work,
                     const void *settings)
{
    batch b = {.inputs = inputs, .work = work, .settings = settings, .failed = inputs->unreadable};
    if (inputs->count == 1 && !inputs->has_folder) {
        work_until_none_is_left(&b);
    } else {
        double start = cli_seconds();
        work_on_threads(&b, threads ? threads : (size_t)sysconf(_SC_NPROCESSORS_ONLN));
        cli_report_summary(b.failed, inputs->count + inputs->unreadable, cli_seconds() - start);
    }
    return b.failed ? CLI_REFUSED : CLI_DONE;
}
