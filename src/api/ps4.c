/* Gives the lifter a dump or a shader binary as its guest. */
#include "api/ps4.h"

#include "ir/module.h"

/* A dump has lost its addresses, so each record of memory gets a region of its own, far above the
 * console's memory: for each stage, first those of the user data, then the code. */
enum { FIRST_DUMP_REGION = 0xf00, DUMP_CODE_REGION = RF_GCN_USER_DATA_WORDS, STAGE_REGIONS = 32 };

typedef struct dump_guest {
    rf_gcn_dump dump;
    const uint8_t *input;
    rf_gcn_shader shader;
} dump_guest;

static uint32_t read_dump_register(void *user, uint32_t number, uint32_t mask)
{
    return rf_gcn_dump_register(&((const dump_guest *)user)->dump, number) & mask;
}

static size_t read_dump_memory(void *user, uint64_t address, void *bytes, size_t size)
{
    uint64_t region = (address >> 32) - FIRST_DUMP_REGION;
    uint32_t offset = (uint32_t)address, slot = region % STAGE_REGIONS;
    if (region / STAGE_REGIONS >= RF_GCN_STAGE_COUNT || slot > DUMP_CODE_REGION)
        return 0;
    const rf_gcn_dump_stage *stage =
        &((const dump_guest *)user)->dump.stages[region / STAGE_REGIONS];
    rf_gcn_bytes record = slot == DUMP_CODE_REGION ? stage->code : stage->memory[slot];
    if (offset >= record.size)
        return 0;
    size = RF_MIN(size, record.size - offset);
    memcpy(bytes, record.at + offset, size);
    return size;
}

static void load_dump_stage(rf_gcn_shader *shader)
{
    const dump_guest *guest = shader->user;
    const rf_gcn_dump_stage *stage = &guest->dump.stages[shader->stage];
    uint32_t first_region = FIRST_DUMP_REGION + STAGE_REGIONS * shader->stage;
    if (!stage->code.at)
        rf_fail(shader->context, RF_UNSUPPORTED, RF_NO_OFFSET,
                "the translation needs the draw's %s shader, which the dump lacks",
                shader->is_copy ? "copy" : rf_gcn_stage_name(shader->stage));
    shader->rsrc1 = stage->rsrc1;
    shader->rsrc2 = stage->rsrc2;
    shader->code = stage->code;
    shader->unknown_user_data = stage->unknown_user_data;
    shader->code_address = (uint64_t)(first_region + DUMP_CODE_REGION) << 32;
    shader->code_offset = (size_t)(stage->code.at - guest->input);
    memcpy(shader->user_data, stage->user_data, sizeof stage->user_data);
    for (uint32_t i = 0; i + 1 < RF_GCN_USER_DATA_WORDS; i++)
        if (stage->memory[i].at)
            shader->user_data[i + 1] = first_region + i;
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

static rf_stage first_stage_of_draw(rf_call *call, const rf_gcn_dump *dump)
{
    rf_gcn_stage chosen = choose_dump_stage(call, dump);
    return chosen == RF_GCN_CS   ? RF_STAGE_COMPUTE
           : chosen == RF_GCN_PS ? RF_STAGE_FRAGMENT
                                 : RF_STAGE_VERTEX;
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

rf_gcn_shader rf_call_blank_ps4_shader(rf_call *call)
{
    check_ps4_options(call);
    return (rf_gcn_shader){call->context, &call->options->ps4,
                           rf_environment_version(call->options->environment)};
}

rf_module *rf_call_lift_ps4(rf_call *call, const rf_gcn_shader *shader)
{
    rf_ps4_result *result = RF_NEW_RAW(&call->context->arena, rf_ps4_result, 1);
    result->translation = rf_gcn_lift(shader);
    call->out->ps4 = result;
    return result->translation->module;
}

static void add_given_registers(rf_call *call, rf_gcn_dump *dump)
{
    const rf_ps4_options *options = &call->options->ps4;
    if (dump->container != RF_GCN_IN_DUMP)
        rf_gcn_link_binary(call->context, dump);
    for (size_t i = 0; i < options->register_count; i++)
        rf_gcn_set_dump_register(dump, options->registers[i].number, options->registers[i].value);
}

static void require_register(rf_call *call, uint32_t number, const char *name)
{
    const rf_ps4_options *options = &call->options->ps4;
    for (size_t i = 0; i < options->register_count; i++)
        if (options->registers[i].number == number)
            return;
    rf_fail(call->context, RF_BAD_OPTIONS, RF_NO_OFFSET,
            "bare code has no registers, so the options must give %s, number 0x%04x", name, number);
}

/* Without these registers, nothing tells what the shader starts with. */
static void check_binary(rf_call *call, const rf_gcn_dump *dump, const rf_gcn_shader *shader)
{
    enum { VERTEX_TYPE = 1 };
    rf_gcn_footer footer;
    bool is_plain = shader->stage == RF_GCN_PS || shader->stage == RF_GCN_CS ||
                    (shader->stage == RF_GCN_VS &&
                     (!rf_gcn_find_footer(shader->code, &footer) || footer.type <= VERTEX_TYPE));
    if (!is_plain)
        rf_fail(call->context, RF_UNSUPPORTED, shader->code_offset,
                "a shader of geometry or tessellation needs the draw's other stages, which a "
                "binary lacks");
    if (dump->container != RF_GCN_BARE)
        return;
    require_register(call, rf_gcn_registers_of(shader->stage)->rsrc1 + 1U, "PGM_RSRC2");
    if (shader->stage == RF_GCN_PS)
        require_register(call, RF_GCN_SPI_PS_INPUT_ADDR, "SPI_PS_INPUT_ADDR");
}

rf_module *rf_call_read_ps4(rf_call *call)
{
    dump_guest *guest = RF_NEW_RAW(&call->context->arena, dump_guest, 1);
    rf_gcn_shader *shader = &guest->shader;
    *shader = rf_call_blank_ps4_shader(call);
    shader->user = guest;
    shader->read_register = read_dump_register;
    shader->read_memory = read_dump_memory;
    shader->load_stage = load_dump_stage;
    guest->input = call->input;
    rf_gcn_read_dump(call->context, call->input, call->size, &guest->dump);
    add_given_registers(call, &guest->dump);
    rf_stage stage = call->options->stage;
    if (rf_gcn_has_geometry(shader) || rf_gcn_has_tessellation(shader))
        rf_gcn_choose_stage(shader, stage ? stage : first_stage_of_draw(call, &guest->dump));
    else
        shader->stage = choose_dump_stage(call, &guest->dump);
    load_dump_stage(shader);
    if (guest->dump.container != RF_GCN_IN_DUMP)
        check_binary(call, &guest->dump, shader);
    return rf_call_lift_ps4(call, shader);
}

void rf_call_finish_ps4(rf_call *call, rf_module *module)
{
    if (call->out->ps4->translation->wants_strings)
        rf_gcn_add_binding_strings(call->out->ps4->translation, module);
}
