/* Tells a person what a dump or an `.sb` file holds for one stage. */
#include "gcn/text.h"

static const char *usage_slot_name(uint32_t type)
{
    static const char names[][40] = {
        [0x00] = "resource",
        [0x01] = "sampler",
        [0x02] = "constant buffer",
        [0x03] = "vertex buffer",
        [0x04] = "writable resource",
        [0x05] = "float constant",
        [0x06] = "boolean constants",
        [0x07] = "GDS counter range",
        [0x08] = "GDS range",
        [0x09] = "GWS base",
        [0x0A] = "shader resource table",
        [0x0D] = "LDS size of ES and GS",
        [0x12] = "pointer to the fetch shader",
        [0x13] = "pointer to resources",
        [0x14] = "pointer to internal resources",
        [0x15] = "pointer to samplers",
        [0x16] = "pointer to constant buffers",
        [0x17] = "pointer to vertex buffers",
        [0x18] = "pointer to stream-out buffers",
        [0x19] = "pointer to writable resources",
        [0x1A] = "pointer to the driver's table",
        [0x1B] = "pointer to extended user data",
        [0x1C] = "pointer to indirect resources",
        [0x1D] = "pointer to indirect internal resources",
        [0x1E] = "pointer to indirect writable resources",
    };
    return type < RF_COUNT(names) && names[type][0] ? names[type] : "other";
}

static void put_usage_slot(rf_text *text, rf_gcn_slot slot)
{
    uint32_t start = slot.start_register;
    rf_print(text, "  slot       %s (type 0x%02x, API slot %u, flags 0x%02x) ",
             usage_slot_name(slot.type), slot.type, slot.api_slot, slot.flags);
    if (start < RF_GCN_USER_DATA_WORDS)
        rf_print(text, "in s%u\n", start);
    else
        rf_print(text, "at byte %u of the extended user data\n",
                 4 * (start - RF_GCN_USER_DATA_WORDS));
}

static void put_footer_description(rf_text *text, rf_gcn_bytes code)
{
    static const char types[][20] = {
        "pixel",    "vertex", "vertex as ES", "vertex as LS", "compute",
        "geometry", "copy",   "hull",         "domain as VS", "domain as ES",
    };
    rf_gcn_footer footer;
    if (!rf_gcn_find_footer(code, &footer)) {
        rf_put(text, "  footer     none\n");
        return;
    }
    rf_print(text, "  footer     OrbShdr at 0x%x, version %u, type %u (%s), %u bytes of code%s\n",
             footer.offset, footer.version, footer.type,
             footer.type < RF_COUNT(types) ? types[footer.type] : "unknown", footer.code_size,
             footer.uses_resource_table ? ", uses a resource table" : "");
    rf_print(text, "  hash       %016llx, CRC %08x\n", (unsigned long long)footer.hash, footer.crc);
    for (uint32_t i = 0; i < footer.slot_count; i++)
        put_usage_slot(text, footer.slots[i]);
}

static void put_compute_description(rf_text *text, const rf_gcn_dump *dump)
{
    uint32_t size[3];
    for (uint32_t i = 0; i < 3; i++)
        size[i] = rf_gcn_dump_register(dump, RF_GCN_CS_NUM_THREAD_X + i) & 0xffff;
    rf_print(text, "  workgroup  %u x %u x %u, with %u bytes of LDS\n", size[0], size[1], size[2],
             512 * rf_gcn_field(dump->stages[RF_GCN_CS].rsrc2, 15, 9));
}

static void put_user_data_description(rf_text *text, const rf_gcn_dump_stage *stage)
{
    for (uint32_t i = 0; i < RF_GCN_USER_DATA_WORDS; i++) {
        if (stage->memory[i].at)
            rf_print(text, "  user data  s[%u:%u] points to a record of %u bytes\n", i, i + 1,
                     stage->memory[i].size);
        else if (stage->user_data[i])
            rf_print(text, "  user data  s%u = 0x%08x\n", i, stage->user_data[i]);
    }
}

void rf_gcn_put_description(rf_text *text, const rf_gcn_dump *dump, rf_gcn_stage stage)
{
    const rf_gcn_dump_stage *shader = &dump->stages[stage];
    rf_print(text, "PS4 %s shader, in a record of %u bytes\n", rf_gcn_stage_name(stage),
             shader->code.size);
    put_footer_description(text, shader->code);
    rf_print(text, "  registers  %u VGPRs and %u SGPRs, of which %u hold user data\n",
             4 * rf_gcn_field(shader->rsrc1, 0, 6) + 4, 8 * rf_gcn_field(shader->rsrc1, 6, 4) + 8,
             rf_gcn_field(shader->rsrc2, 1, 5));
    rf_print(text, "  settings   RSRC1 0x%08x, RSRC2 0x%08x\n", shader->rsrc1, shader->rsrc2);
    if (stage == RF_GCN_CS)
        put_compute_description(text, dump);
    put_user_data_description(text, shader);
}
