/* The registers that each stage needs. */
#include "dumps.h"

enum { SONY_RSRC1 = 0xC033F, ALL_USER_SGPRS = 16 << 1 };

test_bytes pixel_dump(const char *assembly)
{
    test_bytes dump = {0};
    test_dump_code(&dump, 0x2C08, 0, test_gcn(assembly));
    ADD_REGISTERS(&dump, 0x2C0A, SONY_RSRC1, ALL_USER_SGPRS);
    ADD_REGISTERS(&dump, 0xA191, 0, 1, 2, 3);
    ADD_REGISTERS(&dump, 0xA1B3, 0x302, 0x302);
    test_dump_register(&dump, 0xA1C5, 0x99999999);
    return dump;
}

test_bytes vertex_dump(const char *assembly)
{
    test_bytes dump = {0};
    test_dump_code(&dump, 0x2C48, 1, test_gcn(assembly));
    ADD_REGISTERS(&dump, 0x2C4A, SONY_RSRC1 | 3 << 24, ALL_USER_SGPRS);
    return dump;
}

test_bytes compute_dump(const char *assembly, uint32_t threads)
{
    test_bytes dump = {0};
    test_dump_code(&dump, 0x2E0C, 4, test_gcn(assembly));
    ADD_REGISTERS(&dump, 0x2E12, SONY_RSRC1, ALL_USER_SGPRS | 1 << 7 | 2 << 15);
    ADD_REGISTERS(&dump, 0x2E07, threads, 1, 1);
    return dump;
}

void add_registers(test_bytes *dump, uint16_t first, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        test_dump_register(dump, (uint16_t)(first + i), words[i]);
}

const char *lifted_text(test_bytes dump, rf_ps4_options options)
{
    return test_spirv_dis(test_compile(dump, &(rf_options){.ps4 = options}));
}

bool runs_as_exact_wave(test_bytes dump)
{
    return strstr(test_diagnose(rf_compile, dump, NULL, RF_OK), "exact wave") != NULL;
}
