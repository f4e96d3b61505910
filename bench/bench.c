/* Times the library in process, for every pair of a reader and a writer, and measures its memory.
 *
 * A shader's time is the least of a few calls, from bytes to bytes, with one warm compiler. The
 * shaders take turns, so that no call follows a call on the same input. Its memory is the most that
 * a new compiler holds at once. Shaders that a job refuses are left out of that job's row. */
#include "batch.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct bench_settings {
    rf_options options;
    uint32_t rounds, every;
    const char *only;
} bench_settings;

static const struct job {
    const char *name;
    cli_call *call;
    rf_format to;
    rf_optimize_level optimize;
    rf_format only_from;
} jobs[] = {
    {"check", rf_validate},
    {"assemble", rf_assemble, .only_from = RF_FORMAT_SPIRV_TEXT},
    {"disassemble", rf_disassemble, .only_from = RF_FORMAT_SPIRV},
    {"spv", rf_compile, RF_FORMAT_SPIRV},
    {"spv -O", rf_compile, RF_FORMAT_SPIRV, RF_OPTIMIZE_SPEED},
    {"glsl", rf_compile, RF_FORMAT_GLSL},
    {"hlsl", rf_compile, RF_FORMAT_HLSL},
    {"metal", rf_compile, RF_FORMAT_MSL},
    {"wgsl", rf_compile, RF_FORMAT_WGSL},
    {"json", rf_compile, RF_FORMAT_REFLECTION},
};

typedef struct shader {
    cli_file file;
    rf_format format;
} shader;

typedef struct measure {
    const shader *shader;
    double microseconds, kibibytes;
} measure;

typedef struct memory_meter {
    size_t held, peak;
} memory_meter;

typedef union block_head {
    size_t size;
    max_align_t alignment;
} block_head;

static void *allocate_metered(void *user, size_t size)
{
    memory_meter *meter = user;
    block_head *head = malloc(sizeof *head + size);
    if (!head)
        return NULL;
    head->size = size;
    meter->held += size;
    meter->peak = meter->held > meter->peak ? meter->held : meter->peak;
    return head + 1;
}

static void release_metered(void *user, void *memory)
{
    block_head *head = (block_head *)memory - 1;
    ((memory_meter *)user)->held -= head->size;
    free(head);
}

static bool do_job(rf_compiler *compiler, const struct job *job, const shader *s)
{
    rf_options options = {.from = s->format, .to = job->to, .optimize = job->optimize};
    rf_output out;
    return job->call(compiler, s->file.data, s->file.size, &options, &out) == RF_OK;
}

static bool measure_memory(const struct job *job, const shader *s, measure *m)
{
    memory_meter meter = {0};
    rf_compiler *compiler =
        rf_compiler_create(&(rf_allocator){allocate_metered, release_metered, &meter});
    bool done = compiler && do_job(compiler, job, s);
    rf_compiler_destroy(compiler);
    *m = (measure){s, 1e30, (double)meter.peak / 1024};
    return done;
}

static double thread_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec * 1e-3;
}

static void measure_times(const struct job *job, measure *measures, size_t count, uint32_t rounds)
{
    rf_compiler *compiler = cli_create_compiler();
    for (uint32_t round = 0; round < rounds; round++) {
        for (measure *m = measures; m < measures + count; m++) {
            double start = thread_microseconds();
            do_job(compiler, job, m->shader);
            double taken = thread_microseconds() - start;
            m->microseconds = taken < m->microseconds ? taken : m->microseconds;
        }
    }
    rf_compiler_destroy(compiler);
}

static int by_time(const void *left, const void *right)
{
    const measure *a = left, *b = right;
    return (a->microseconds > b->microseconds) - (a->microseconds < b->microseconds);
}

static int by_memory(const void *left, const void *right)
{
    const measure *a = left, *b = right;
    return (a->kibibytes > b->kibibytes) - (a->kibibytes < b->kibibytes);
}

static void print_row(const char *name, measure *m, size_t count, size_t tried)
{
    qsort(m, count, sizeof *m, by_memory);
    double median_memory = m[count / 2].kibibytes, peak_memory = m[count - 1].kibibytes;
    qsort(m, count, sizeof *m, by_time);
    printf("%-19s %5zu/%-5zu %8.1f %8.1f %9.1f %10.1f %8.0f %8.0f  %s\n", name, count, tried,
           m[0].microseconds, m[count / 2].microseconds, m[count * 99 / 100].microseconds,
           m[count - 1].microseconds, median_memory, peak_memory,
           cli_base_name(m[count - 1].shader->file.name));
    fflush(stdout);
}

static void bench_pair(const bench_settings *settings, const shader *shaders, size_t total,
                       rf_format from, const struct job *job)
{
    char name[32];
    snprintf(name, sizeof name, "%s > %s", cli_format_word(from), job->name);
    if ((job->only_from && job->only_from != from) || !strstr(name, settings->only))
        return;
    measure *measures = cli_allocate(total * sizeof *measures);
    size_t count = 0, tried = 0;
    for (size_t i = 0; i < total; i++) {
        tried += shaders[i].format == from;
        count += shaders[i].format == from && measure_memory(job, &shaders[i], &measures[count]);
    }
    measure_times(job, measures, count, settings->rounds);
    if (count)
        print_row(name, measures, count, tried);
}

static const cli_flag bench_flags[] = {
    CLI_NUMBER("--rounds", "N", bench_settings, rounds, "calls on each shader; 5 by default"),
    CLI_NUMBER("--every", "N", bench_settings, every, "only every Nth shader"),
    CLI_TEXT("--only", "TEXT", bench_settings, only, "only the rows whose name holds this text"),
};

static const cli_command bench_command = {
    .name = "bench",
    .operands = "FOLDER... [FLAGS]",
    .summary = "Times the library on the shaders in these folders.",
    .groups = (const cli_group *const[]){&(const cli_group)CLI_GROUP("Flags", bench_flags), NULL},
};

int main(int argc, char **argv)
{
    bench_settings settings = {.rounds = 5, .every = 1, .only = ""};
    int count = cli_parse(&bench_command, argc, argv, &settings);
    if (!count || !settings.rounds || !settings.every)
        cli_usage_error(&bench_command, "expected folders of shaders, and numbers above 0");
    cli_inputs inputs = cli_find_inputs(argv, count, NULL);
    shader *shaders = cli_allocate(inputs.count * sizeof *shaders);
    size_t total = 0;
    for (size_t i = 0; i < inputs.count; i += settings.every, total++)
        if (!cli_read_shader(inputs.at[i].path, &shaders[total].file, &shaders[total].format))
            return CLI_REFUSED;

    printf("%-19s %11s %8s %8s %9s %10s %8s %8s  %s\n", "", "shaders", "least us", "median", "99th",
           "most", "med. KiB", "most KiB", "slowest");
    for (int from = RF_FORMAT_SPIRV; from <= RF_FORMAT_PS4_DUMP; from++)
        for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++)
            bench_pair(&settings, shaders, total, (rf_format)from, &jobs[i]);
    return inputs.unreadable ? CLI_REFUSED : CLI_DONE;
}
