/* Dumps of one stage, from assembly. Further registers are added with test_dump_register. */
#ifndef REFRACT_TESTS_GCN_DUMPS_H
#define REFRACT_TESTS_GCN_DUMPS_H

#include "support.h"

enum { PS_USER_DATA = 0x2C0C, VS_USER_DATA = 0x2C4C, CS_USER_DATA = 0x2E40 };
enum { FOUR_FLOATS = 0x77fac }; /* The last word of a V#. */

/* All 16 user SGPRs are present. v0 and v1 are the perspective weights at the centre, v2 and v3 the
 * pixel's position, and attribute n is parameter n. Colours are 32 bits. */
test_bytes pixel_dump(const char *assembly);
/* v0 is the vertex and v3 the instance. */
test_bytes vertex_dump(const char *assembly);
/* s16 is the workgroup and v0 the thread. It has 1 KiB of LDS. */
test_bytes compute_dump(const char *assembly, uint32_t threads);

void add_registers(test_bytes *dump, uint16_t first, const uint32_t *words, size_t count);
#define ADD_REGISTERS(dump, first, ...)                                                            \
    add_registers(dump, first, (const uint32_t[]){__VA_ARGS__},                                    \
                  TEST_COUNT(((const uint32_t[]){__VA_ARGS__})))

/* The disassembly of the valid module that the dump becomes. */
const char *lifted_text(test_bytes dump, rf_ps4_options options);
/* Whether the translation notes that the shader observes other lanes. */
bool runs_as_exact_wave(test_bytes dump);

#endif
