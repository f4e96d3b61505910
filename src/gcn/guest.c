/* A stage's registers say where its code starts, but not where it ends. */
#include "gcn/guest.h"

#include "gcn/decode.h"

enum {
    FIRST_WINDOW = 2048,
    MOST_CODE_BYTES = 16 << 20,
    FOOTER_BYTES = 28,
    MOST_UNSEEN_REACH = 64 << 10 /* How far code may go on past an end, behind a computed jump. */
};

static uint32_t read_guest_register(void *user, uint32_t number, uint32_t mask)
{
    rf_gcn_guest *guest = user;
    uint32_t value = guest->console->read_register(guest->console->user, number) & mask;
    RF_EACH(rf_ps4_dependency, known, guest->registers) {
        if (known->number == number) {
            known->mask |= mask;
            known->value |= value;
            return value;
        }
    }
    RF_PUSH(&guest->context->arena, guest->registers,
            (rf_ps4_dependency){RF_PS4_IN_REGISTER, number, 0, mask, value});
    return value;
}

static size_t read_guest_memory(void *user, uint64_t address, void *bytes, size_t size)
{
    const rf_ps4_guest *console = ((const rf_gcn_guest *)user)->console;
    return console->read_memory(console->user, address, bytes, size);
}

uint64_t rf_gcn_code_address(const rf_ps4_guest *console, rf_gcn_stage stage)
{
    uint32_t number = rf_gcn_registers_of(stage)->code;
    return (uint64_t)(console->read_register(console->user, number + 1) & 0xff) << 40 |
           (uint64_t)console->read_register(console->user, number) << 8;
}

void rf_gcn_read_user_data(const rf_ps4_guest *console, rf_gcn_shader *shader)
{
    uint32_t first = rf_gcn_registers_of(shader->stage)->user_data;
    for (uint32_t i = 0; i < RF_GCN_USER_DATA_WORDS; i++)
        shader->user_data[i] = console->read_register(console->user, first + i);
}

typedef struct code_window {
    const rf_gcn_shader *shader;
    rf_gcn_bytes bytes;
    uint32_t asked;
} code_window;

/* Returns whether the guest has the code's first `size` bytes. */
static bool widen_window(code_window *window, uint64_t size)
{
    const rf_gcn_shader *shader = window->shader;
    if (size > window->asked && window->bytes.size == window->asked && size <= MOST_CODE_BYTES) {
        window->asked = RF_MAX(RF_MAX(2 * window->asked, FIRST_WINDOW), (uint32_t)size);
        uint8_t *bytes = RF_NEW_RAW(&shader->context->arena, uint8_t, window->asked);
        size_t read = shader->read_memory(shader->user, shader->code_address, bytes, window->asked);
        window->bytes = (rf_gcn_bytes){bytes, (uint32_t)read};
    }
    return size <= window->bytes.size;
}

/* Zero unless the code starts as Sony's does, by telling where its footer is. */
static uint32_t size_by_footer(code_window *window)
{
    rf_gcn_footer footer;
    if (!widen_window(window, 8) || rf_gcn_word(window->bytes.at) != RF_GCN_SONY_FIRST_WORD)
        return 0;
    uint64_t offset = 8 * ((uint64_t)rf_gcn_word(window->bytes.at + 4) + 1);
    bool has_footer = widen_window(window, offset + FOOTER_BYTES) &&
                      rf_gcn_find_footer(window->bytes, &footer) && footer.offset == offset;
    return has_footer ? footer.code_size : 0;
}

/* Up to the first end that no branch jumps past. After a computed jump any later end may be the
 * last, so the walk goes on to a footer, or to bytes that are no code. */
static uint32_t size_by_walking(code_window *window)
{
    uint32_t size = 0, furthest = 0, reach = 0;
    rf_gcn_inst inst;
    for (uint32_t at = 0; at <= furthest || at < size + reach; at += inst.size) {
        if (widen_window(window, at + 8) && memcmp(window->bytes.at + at, "OrbShdr", 7) == 0)
            return at;
        if (rf_gcn_decode(window->bytes.at, window->bytes.size, at, &inst)) {
            if (at > furthest || at + 4 > window->bytes.size)
                break;
            inst.size = 4;
            size = at + 4;
            continue;
        }
        const rf_gcn_opcode *row = rf_gcn_row(&inst);
        bool branches = row->meaning == RF_GCN_DO_BRANCH || inst.op == RF_GCN_S_CBRANCH_I_FORK;
        bool ends = inst.op == RF_GCN_S_ENDPGM || inst.op == RF_GCN_S_SETPC_B64 ||
                    inst.op == RF_GCN_S_BRANCH;
        if (branches && rf_gcn_branch_target(&inst) < MOST_CODE_BYTES)
            furthest = RF_MAX(furthest, rf_gcn_branch_target(&inst));
        if (inst.op == RF_GCN_S_GETPC_B64 || inst.op == RF_GCN_S_SETPC_B64)
            reach = MOST_UNSEEN_REACH;
        if (!ends && at <= furthest)
            furthest = RF_MAX(furthest, at + inst.size);
        if (ends || at <= furthest)
            size = at + inst.size;
    }
    return size;
}

static void load_guest_stage(rf_gcn_shader *shader)
{
    rf_gcn_guest *guest = shader->user;
    const rf_gcn_stage_registers *numbers = rf_gcn_registers_of(shader->stage);
    shader->rsrc1 = read_guest_register(guest, numbers->rsrc1, numbers->rsrc1_bits);
    shader->rsrc2 = read_guest_register(guest, numbers->rsrc1 + 1U, numbers->rsrc2_bits);
    shader->code_address = rf_gcn_code_address(guest->console, shader->stage);
    rf_gcn_read_user_data(guest->console, shader);

    code_window window = {shader};
    if (!widen_window(&window, 4))
        rf_fail(shader->context, RF_INVALID, RF_NO_OFFSET,
                "the %s shader's code, at 0x%llx, is not in the guest's memory",
                rf_gcn_stage_name(shader->stage), (unsigned long long)shader->code_address);
    uint32_t size = size_by_footer(&window);
    size = size ? size : size_by_walking(&window);
    shader->code = (rf_gcn_bytes){window.bytes.at, size};
}

void rf_gcn_attach_guest(rf_gcn_shader *shader, rf_gcn_guest *guest)
{
    shader->user = guest;
    shader->read_register = read_guest_register;
    shader->read_memory = read_guest_memory;
    shader->load_stage = load_guest_stage;
}
