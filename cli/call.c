/* One library call on one file. */
#include "cli.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

bool cli_asks_for_change(const rf_options *options)
{
    static const rf_options no_flags;
    rf_options others;
    memcpy(&others, options, sizeof others);
    others.from = others.to = RF_FORMAT_AUTO;
    others.trusted = false;
    memset(&others.spirv_text, 0, sizeof others.spirv_text);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison) */
    return memcmp(&others, &no_flags, sizeof others) != 0;
}

double cli_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

rf_compiler *cli_create_compiler(void)
{
    rf_compiler *compiler = rf_compiler_create(NULL);
    if (!compiler) {
        cli_error("refract", "out of memory");
        exit(CLI_REFUSED);
    }
    return compiler;
}

bool cli_call_on(rf_compiler *compiler, cli_call *call, const cli_file *input,
                 const rf_options *options, rf_output *out)
{
    rf_status status = call(compiler, input->data, input->size, options, out);
    cli_report(input, out);
    return status == RF_OK;
}

static bool dump_has_stage(rf_compiler *compiler, const cli_file *dump, rf_stage stage)
{
    rf_output out;
    return rf_describe_ps4(compiler, dump->data, dump->size, &(rf_options){.stage = stage}, &out) ==
           RF_OK;
}

size_t cli_list_stages(rf_compiler *compiler, const cli_file *input, const rf_options *options,
                       rf_stage stages[CLI_MOST_STAGES])
{
    size_t count = 0;
    bool has_choice = options->from == RF_FORMAT_PS4_DUMP && !options->stage;
    for (rf_stage stage = RF_STAGE_VERTEX; has_choice && stage <= RF_STAGE_COMPUTE; stage++) {
        /* A domain shader sits where a vertex shader could, so the hull shader tells. */
        bool is_domain = stage == RF_STAGE_TESSELLATION_EVALUATION;
        if (dump_has_stage(compiler, input, stage) &&
            (!is_domain || dump_has_stage(compiler, input, RF_STAGE_TESSELLATION_CONTROL)))
            stages[count++] = stage;
    }
    if (count > 1)
        return count;
    stages[0] = options->stage;
    return 1;
}

int cli_convert(cli_call *call, const char *input, const char *output, const rf_options *options)
{
    cli_file file;
    if (!cli_read(input, &file))
        return CLI_REFUSED;
    rf_compiler *compiler = cli_create_compiler();
    rf_output out;
    bool done = (options->from != RF_FORMAT_SPIRV || cli_decode_hex(&file)) &&
                cli_call_on(compiler, call, &file, options, &out) &&
                (call == rf_validate || cli_write(output, out.data, out.size));
    rf_compiler_destroy(compiler);
    cli_release(&file);
    return done ? CLI_DONE : CLI_REFUSED;
}
