/* refract-run, the program behind `refract run`. */
#include "pipeline.h"

#include <string.h>

enum { DEFAULT_SIDE = 512, MAX_SIDE = 16384 };

static void check_usage(const run_settings *s, int input_count)
{
    bool describes_draw =
        s->attributes.count || s->vertices || s->instances || s->topology || s->patch_points;
    if (!input_count)
        cli_usage_error(&cli_run, "no input");
    if (s->picture && (s->groups[0] || s->dry_run))
        cli_usage_error(&cli_run, "-o draws a picture, and a dispatch has none; use --out");
    if (!s->picture && describes_draw)
        cli_usage_error(&cli_run, "a draw needs a picture: -o FILE.png");
    if (s->size[0] > MAX_SIDE || s->size[1] > MAX_SIDE)
        cli_usage_error(&cli_run, "--size is at most %d a side", MAX_SIDE);
}

static bool all_are_used(const run_pairs *pairs, const char *flag, const char *thing)
{
    for (size_t i = 0; i < pairs->count; i++) {
        if (!pairs->at[i].is_used) {
            cli_error(flag, "the shaders have no %s '%s'; 'refract info' lists theirs", thing,
                      pairs->at[i].key);
            return false;
        }
    }
    return true;
}

static bool execute_job(const run_pipeline *p)
{
    gpu_error error;
    static gpu *device; /* The program's end closes it. */
    device = gpu_open(p->settings->software, &error);
    bool done = device && gpu_run(device, &p->job, &error);
    if (!done)
        cli_error(device ? gpu_name(device) : "refract run", "%s", error.text);
    return done;
}

static bool save_result(const run_settings *s, const run_result *r)
{
    if (!run_is_png(r->path))
        return run_save(r->path, r->data, r->size, s->printed_as);
    const void *pixels = run_pixels_from_texels(r->format, r->data, (size_t)r->width * r->height);
    return run_save_png(r->path, pixels, r->width, r->height);
}

int main(int argc, char **argv)
{
    static run_settings s;
    static run_pipeline p = {.settings = &s};
    int count = cli_parse(&cli_run, argc, argv, &s);
    check_usage(&s, count);
    s.size[0] = s.size[0] ? s.size[0] : DEFAULT_SIDE;
    s.size[1] = s.size[1] ? s.size[1] : s.size[0];
    memcpy(p.job.groups, s.groups, sizeof s.groups);
    p.job.dry_run = s.dry_run;

    bool done = run_load_stages(&p, argv, count) && run_bind(&p) &&
                (!s.picture || run_plan_draw(&p)) && all_are_used(&s.inputs, "--in", "binding") &&
                all_are_used(&s.outputs, "--out", "binding") &&
                all_are_used(&s.attributes, "--attribute", "vertex input") && execute_job(&p);
    for (size_t i = 0; i < p.result_count && done && !s.dry_run; i++)
        done = save_result(&s, &p.results[i]);
    for (size_t i = 0; i < p.compiler_count; i++)
        rf_compiler_destroy(p.compilers[i]);
    return done ? CLI_DONE : CLI_REFUSED;
}
