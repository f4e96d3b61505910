/* Wires in the disassembly and the description of PS4 shaders. */
#include "api/call.h"
#include "gcn/text.h"

bool rf_is_ps4_input(const void *input, size_t size)
{
    return rf_gcn_is_dump(input, size);
}

static void print_ps4_stages(rf_call *call, bool as_code)
{
    rf_context *context = call->context;
    rf_gcn_dump *dump = RF_NEW_RAW(&context->scratch, rf_gcn_dump, 1);
    rf_gcn_read_dump(context, call->input, call->size, dump);
    rf_text text = {.arena = &context->arena};
    for (rf_gcn_stage stage = 0; stage < RF_GCN_STAGE_COUNT; stage++) {
        if (!dump->stages[stage].code.at || !rf_gcn_stage_can_be(stage, call->options->stage))
            continue;
        rf_put(&text, text.count ? "\n" : "");
        if (as_code) {
            rf_print(&text, "; PS4 %s shader\n", rf_gcn_stage_name(stage));
            rf_gcn_put_listing(context, &text, &dump->stages[stage], call->input);
        } else {
            rf_gcn_put_description(&text, dump, stage);
        }
    }
    if (!text.count)
        rf_fail(context, RF_BAD_OPTIONS, RF_NO_OFFSET, "the file has no shader of that stage");
    rf_output_text(call, &text);
}

void rf_call_disassemble_ps4(rf_call *call)
{
    print_ps4_stages(call, true);
}

static void describe_ps4_input(rf_call *call)
{
    print_ps4_stages(call, false);
}

rf_status rf_describe_ps4(rf_compiler *compiler, const void *input, size_t size,
                          const rf_options *options, rf_output *out)
{
    rf_options from_dump = options ? *options : (rf_options){0};
    from_dump.from = RF_FORMAT_PS4_DUMP;
    return rf_run_call(compiler, input, size, &from_dump, out, describe_ps4_input, NULL);
}
