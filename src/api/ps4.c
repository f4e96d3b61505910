/* Gives the lifter one stage of a dump as its guest. */
#include "api/call.h"

#include "gcn/lift/translation.h"
#include "ir/module.h"

struct rf_ps4_result {
    rf_gcn_translation *translation;
};

/* A dump has lost its addresses, so each record of memory gets a region of its own, far above the
 * console's memory: first those of the user data, then the code. */
enum { FIRST_DUMP_REGION = 0xf00, DUMP_CODE_REGION = RF_GCN_USER_DATA_WORDS };

typedef struct dump_guest {
    rf_gcn_dump dump;
    const rf_gcn_dump_stage *stage;
    rf_gcn_shader shader;
} dump_guest;

static uint32_t read_dump_register(void *user, uint32_t number)
{
    return rf_gcn_dump_register(&((const dump_guest *)user)->dump, number);
}

static size_t read_dump_memory(void *user, uint64_t address, void *bytes, size_t size)
{
    const rf_gcn_dump_stage *stage = ((const dump_guest *)user)->stage;
    uint64_t region = (address >> 32) - FIRST_DUMP_REGION;
    uint32_t offset = (uint32_t)address;
    if (region > DUMP_CODE_REGION)
        return 0;
    rf_gcn_bytes record = region == DUMP_CODE_REGION ? stage->code : stage->memory[region];
    if (offset >= record.size)
        return 0;
    size = RF_MIN(size, record.size - offset);
    memcpy(bytes, record.at + offset, size);
    return size;
}

/* Of several, the one that fpPS4's tool takes first. */
static rf_gcn_stage choose_dump_stage(rf_call *call, const rf_gcn_dump *dump)
{
    static const uint8_t order[] = {RF_GCN_CS, RF_GCN_VS, RF_GCN_PS, RF_GCN_GS,
                                    RF_GCN_ES, RF_GCN_HS, RF_GCN_LS};
    int chosen = -1;
    for (size_t i = 0; i < RF_COUNT(order); i++) {
        if (!dump->stages[order[i]].code.at || !rf_gcn_stage_can_be(order[i], call->options->stage))
            continue;
        if (chosen < 0)
            chosen = order[i];
        else if (!call->options->stage)
            rf_report(call->context, RF_NOTE, RF_NO_OFFSET,
                      "translating the dump's %s shader, and not its %s shader",
                      rf_gcn_stage_name(chosen), rf_gcn_stage_name(order[i]));
    }
    if (chosen < 0)
        rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
                "the dump has no shader of the stage asked for");
    return (rf_gcn_stage)chosen;
}

static bool is_power_of_two_or_zero(uint32_t value)
{
    return !(value & (value - 1));
}

static void check_ps4_options(rf_call *call)
{
    const rf_ps4_options *options = &call->options->ps4;
    const char *problem = NULL;
    if (!is_power_of_two_or_zero(options->subgroup_size) || options->subgroup_size > 64)
        problem = "the subgroup size must be a power of two, up to 64";
    else if (!is_power_of_two_or_zero(options->storage_alignment) ||
             !is_power_of_two_or_zero(options->uniform_alignment) ||
             (options->storage_alignment | options->uniform_alignment) >= 1 << 17)
        problem = "a buffer alignment must be a power of two, up to 65536";
    else if (options->push_constant_offset % 4 || options->push_constant_offset > 1 << 16)
        problem = "the offset of the push constants must be a multiple of 4, up to 65536";
    else if (options->scratch_size > 1 << 20)
        problem = "the scratch size must be at most 1 MiB";
    if (problem)
        rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET, "%s", problem);
}

rf_module *rf_call_read_ps4(rf_call *call)
{
    check_ps4_options(call);
    dump_guest *guest = RF_NEW_RAW(&call->context->arena, dump_guest, 1);
    rf_gcn_read_dump(call->context, call->input, call->size, &guest->dump);
    if (guest->dump.from_sb)
        rf_fail(call->context, RF_UNSUPPORTED, 0,
                "an .sb file has no descriptors, which a translation needs; use a dump");
    rf_gcn_stage which = choose_dump_stage(call, &guest->dump);
    const rf_gcn_dump_stage *stage = guest->stage = &guest->dump.stages[which];
    guest->shader = (rf_gcn_shader){
        .context = call->context,
        .options = &call->options->ps4,
        .version = rf_environment_version(call->options->environment),
        .stage = which,
        .rsrc1 = stage->rsrc1,
        .rsrc2 = stage->rsrc2,
        .code = stage->code,
        .code_address = (uint64_t)(FIRST_DUMP_REGION + DUMP_CODE_REGION) << 32,
        .code_offset = (size_t)(stage->code.at - (const uint8_t *)call->input),
        .user = guest,
        .read_register = read_dump_register,
        .read_memory = read_dump_memory,
    };
    memcpy(guest->shader.user_data, stage->user_data, sizeof stage->user_data);
    for (uint32_t i = 0; i + 1 < RF_GCN_USER_DATA_WORDS; i++)
        if (stage->memory[i].at)
            guest->shader.user_data[i + 1] = FIRST_DUMP_REGION + i;

    rf_ps4_result *result = RF_NEW_RAW(&call->context->arena, rf_ps4_result, 1);
    result->translation = rf_gcn_lift(&guest->shader);
    call->out->ps4 = result;
    return result->translation->module;
}

void rf_call_finish_ps4(rf_call *call, rf_module *module)
{
    if (call->out->ps4->translation->wants_strings)
        rf_gcn_add_binding_strings(call->out->ps4->translation, module);
}
