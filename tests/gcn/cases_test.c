/* The interpreter, which judges the recompiler in the other tests, is itself held to kernels whose
 * results come from a native build of their C source. Arguments name other cases than the few in
 * tests/gcn/cases, by their dumps. */
#include "console/wave.h"
#include "gcn/dump.h"

#include <cJSON.h>
#include <glob.h>
#include <math.h>
#include <stdlib.h>

static char *const *dumps;
static size_t dump_count;

static test_bytes read_beside(const char *dump, const char *extension)
{
    return test_read(test_format("%.*s%s", (int)(strlen(dump) - strlen("dump")), dump, extension));
}

static const cJSON *fact(const cJSON *facts, const char *name)
{
    const cJSON *found = cJSON_GetObjectItem(facts, name);
    assert_non_null(found);
    return found;
}

static console_job job_of(const char *path, const cJSON *facts)
{
    test_bytes file = test_read(path);
    rf_gcn_dump dump;
    rf_gcn_read_dump(NULL, file.data, file.size, &dump);
    const rf_gcn_dump_stage *stage = &dump.stages[RF_GCN_CS];
    console_job job = {
        {(const char *)stage->code.at, stage->code.size}, stage->rsrc1, stage->rsrc2};
    char *words = fact(facts, "user_data")->valuestring;
    for (int i = 0; i < 16; i++)
        job.user_data[i] = (uint32_t)strtoul(words, &words, 16);
    for (int i = 0; i < 3; i++) {
        job.threads[i] = (uint32_t)cJSON_GetArrayItem(fact(facts, "threads"), i)->valueint;
        job.groups[i] = (uint32_t)cJSON_GetArrayItem(fact(facts, "groups"), i)->valueint;
    }
    job.memory = read_beside(path, "memory");
    job.address = strtoull(fact(facts, "address")->valuestring, NULL, 16);
    return job;
}

static void check_case(const char *path, const cJSON *facts)
{
    console_job job = job_of(path, facts);
    test_bytes expected = read_beside(path, "expected");
    const char *kinds = fact(facts, "kinds")->valuestring;
    const uint32_t *wanted = (const uint32_t *)expected.data;
    const uint32_t *found =
        (const uint32_t *)(console_run(&job).data + fact(facts, "output")->valueint);
    for (size_t i = 0; i < expected.size / 4; i++) {
        double x = float_value(found[i]), y = float_value(wanted[i]);
        bool is_close = fabs(x - y) <= fact(facts, "tolerance")->valuedouble * fmax(1, fabs(y));
        if (found[i] != wanted[i] && !(kinds[i % strlen(kinds)] == 'f' && is_close))
            test_fail("%s: word %zu is %08x, not %08x", path, i, found[i], wanted[i]);
    }
}

TEST(the_interpreter_computes_what_the_c_source_does)
{
    assert_true(dump_count > 0);
    for (size_t i = 0; i < dump_count; i++) {
        cJSON *facts = cJSON_Parse(read_beside(dumps[i], "json").data);
        check_case(dumps[i], facts);
        cJSON_Delete(facts);
    }
}

int main(int argc, char **argv)
{
    static glob_t own;
    glob("tests/gcn/cases/*.dump", 0, NULL, &own);
    dumps = argc > 1 ? argv + 1 : own.gl_pathv;
    dump_count = argc > 1 ? (size_t)argc - 1 : own.gl_pathc;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_interpreter_computes_what_the_c_source_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
