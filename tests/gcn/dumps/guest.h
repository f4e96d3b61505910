/* An emulated console: registers, and a MiB of memory from address 0. */
#ifndef REFRACT_TESTS_GCN_GUEST_H
#define REFRACT_TESTS_GCN_GUEST_H

#include "dumps.h"

typedef struct test_console {
    rf_ps4_guest guest;
    uint32_t registers[0x10000];
    uint8_t memory[1 << 20];
} test_console;

test_console *new_console(void);
/* For a PGM_LO register. The shader has all 16 user SGPRs, and no footer. */
void load_shader(test_console *ps4, uint32_t number, uint32_t address, test_bytes code);

#define SET_WORDS(to, ...)                                                                         \
    memcpy(to, ((const uint32_t[]){__VA_ARGS__}), sizeof((const uint32_t[]){__VA_ARGS__}))
#define SET_REGISTERS(ps4, first, ...) SET_WORDS((ps4)->registers + (first), __VA_ARGS__)
#define SET_MEMORY(ps4, address, ...) SET_WORDS((ps4)->memory + (address), __VA_ARGS__)

/* A translation whose SPIR-V is valid. */
const rf_ps4_translation *translated_with(test_console *ps4, const rf_options *options);
const rf_ps4_translation *translated(test_console *ps4, rf_stage stage);
/* The first error of a translation that must fail. */
const char *refusal(test_console *ps4, rf_stage stage);
gpu_shader shader_of(const rf_ps4_translation *translation);

#endif
