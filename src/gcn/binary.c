/* What a game adds to a shader binary before it draws: where each attribute comes from. */
#include "gcn/dump.h"

#include "gcn/decode.h"

enum { SLOT_FETCH_SHADER = 0x12, SLOT_VERTEX_BUFFERS = 0x17, FETCH_SGPR = 96, MOST_INPUTS = 32 };

/* Attribute n reads parameter n. */
static void link_pixel_inputs(rf_gcn_dump *dump)
{
    enum { IS_FLAT = 1 << 10 };
    for (uint32_t i = 0; i < MOST_INPUTS; i++) {
        uint32_t flags = 2 * i < dump->inputs.size ? dump->inputs.at[2 * i + 1] << 8 : 0;
        rf_gcn_set_dump_register(dump, RF_GCN_SPI_PS_INPUT_CNTL_0 + i, i | (flags & IS_FLAT));
    }
}

/* The user SGPR of a pointer, or RF_GCN_USER_DATA_WORDS. */
static uint32_t register_of_slot(const rf_gcn_footer *footer, uint32_t type)
{
    for (uint32_t i = 0; i < footer->slot_count; i++)
        if (footer->slots[i].type == type &&
            footer->slots[i].start_register < RF_GCN_USER_DATA_WORDS - 1)
            return footer->slots[i].start_register;
    return RF_GCN_USER_DATA_WORDS;
}

static uint8_t *put_code_word(uint8_t *at, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        *at++ = (uint8_t)(word >> 8 * i);
    return at;
}

/* Input n is loaded through V# n of the table of vertex buffers. */
static void make_fetch_shader(rf_context *context, rf_gcn_dump *dump)
{
    const uint32_t s_load_dwordx4 = 0xC0800100, load_format_x = 0xE0002000, s_setpc = 0xBE802000;
    rf_gcn_dump_stage *stage = &dump->stages[RF_GCN_VS];
    rf_gcn_footer footer;
    if (!rf_gcn_find_footer(stage->code, &footer) || dump->inputs.size > 4 * MOST_INPUTS)
        return;
    uint32_t pointer = register_of_slot(&footer, SLOT_FETCH_SHADER);
    uint32_t table = register_of_slot(&footer, SLOT_VERTEX_BUFFERS);
    if (RF_MAX(pointer, table) == RF_GCN_USER_DATA_WORDS)
        return;
    uint8_t *code = RF_NEW_RAW(&context->arena, uint8_t, 3 * dump->inputs.size + 4), *end = code;
    for (uint32_t at = 0; at < dump->inputs.size; at += 4) {
        uint32_t vgpr = dump->inputs.at[at + 1], channels = dump->inputs.at[at + 2];
        end = put_code_word(end, s_load_dwordx4 | FETCH_SGPR << 15 | table / 2 << 9 | at);
        end = put_code_word(end, load_format_x | (channels - 1) % 4 << 18);
        end = put_code_word(end, (uint32_t)RF_GCN_ZERO << 24 | FETCH_SGPR / 4 << 16 | vgpr << 8);
    }
    end = put_code_word(end, s_setpc | pointer);
    stage->memory[pointer] = (rf_gcn_bytes){code, (uint32_t)(end - code)};
    stage->unknown_user_data &= ~(3U << pointer);
}

void rf_gcn_link_binary(rf_context *context, rf_gcn_dump *dump)
{
    if (dump->stages[RF_GCN_PS].code.at)
        link_pixel_inputs(dump);
    else if (dump->stages[RF_GCN_VS].code.at && dump->inputs.at)
        make_fetch_shader(context, dump);
}
