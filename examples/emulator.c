/* The shader cache of a PS4 emulator, in miniature. It makes four dispatches of one compute shader,
 * translates it only when no earlier translation fits, and prints what it would bind. */
#include <refract.h>
#include <stdio.h>
#include <string.h>

enum { PGM_LO = 0x2E0C, RSRC2 = 0x2E13, THREADS_X = 0x2E07, USER_DATA = 0x2E40 };
enum { CODE = 0x100, TABLE = 0x200, MOST_TRANSLATIONS = 8, MOST_BINDINGS = 64 };

typedef struct console {
    uint32_t registers[0x10000];
    uint8_t memory[0x1000];
} console;

static uint32_t read_register(void *user, uint32_t number)
{
    return ((const console *)user)->registers[number];
}

static size_t read_memory(void *user, uint64_t address, void *bytes, size_t size)
{
    const console *ps4 = user;
    if (address >= sizeof ps4->memory)
        return 0;
    size_t left = sizeof ps4->memory - (size_t)address, count = size < left ? size : left;
    memcpy(bytes, ps4->memory + address, count);
    return count;
}

/* A real host keeps one of these for each code address, with a pipeline beside each translation. */
typedef struct shader_cache {
    rf_ps4_translation *translations[MOST_TRANSLATIONS];
    size_t count;
} shader_cache;

static const rf_ps4_translation *find_translation(shader_cache *cache, rf_compiler *compiler,
                                                  const rf_ps4_guest *guest)
{
    for (size_t i = 0; i < cache->count; i++)
        if (rf_ps4_fits(cache->translations[i], guest))
            return cache->translations[i];
    if (cache->count == MOST_TRANSLATIONS)
        rf_ps4_translation_destroy(cache->translations[--cache->count]);

    rf_options options = {.stage = RF_STAGE_COMPUTE, .ps4.storage_alignment = 16};
    rf_ps4_translation *translation;
    rf_output out;
    if (rf_ps4_translate(compiler, guest, &options, &translation, &out) != RF_OK) {
        for (size_t i = 0; i < out.diagnostic_count; i++)
            fprintf(stderr, "%s\n", out.diagnostics[i].message);
        return NULL;
    }
    printf("translated into %zu bytes of SPIR-V\n", translation->size);
    return cache->translations[cache->count++] = translation;
}

static bool dispatch(shader_cache *cache, rf_compiler *compiler, console *ps4)
{
    rf_ps4_guest guest = {ps4, read_register, read_memory};
    rf_ps4_resource resources[MOST_BINDINGS];
    const rf_ps4_translation *translation = find_translation(cache, compiler, &guest);
    if (!translation || translation->binding_count > MOST_BINDINGS ||
        !rf_ps4_evaluate(translation, &guest, resources))
        return false;
    for (uint32_t i = 0; i < translation->binding_count; i++)
        printf("binding %u: %llu bytes at 0x%llx\n", translation->bindings[i].number,
               (unsigned long long)resources[i].size, (unsigned long long)resources[i].address);
    return true;
}

/* What the game has set up: s[0:1] points to a table of V#s, and s2 picks one. */
static void load_game(console *ps4)
{
    static const uint32_t code[] = {
        0x8F028402,             /* s_lshl_b32 s2, s2, 4 */
        0xC0820002,             /* s_load_dwordx4 s[4:7], s[0:1], s2 */
        0xBF8C007F,             /* s_waitcnt lgkmcnt(0) */
        0xE0702000, 0x80010000, /* buffer_store_dword v0, v0, s[4:7], 0 idxen */
        0xBF810000,             /* s_endpgm */
    };
    static const uint32_t table[][4] = {{0x400, 4 << 16, 64, 0x24fac},
                                        {0x500, 4 << 16, 64, 0x24fac},
                                        {0x600, 8 << 16, 64, 0x24fac}};
    memcpy(ps4->memory + CODE, code, sizeof code);
    memcpy(ps4->memory + TABLE, table, sizeof table);
    memcpy(ps4->registers + THREADS_X, (const uint32_t[]){64, 1, 1}, 3 * sizeof(uint32_t));
    ps4->registers[PGM_LO] = CODE >> 8;
    ps4->registers[RSRC2] = 3 << 1;
    ps4->registers[USER_DATA] = TABLE;
}

int main(void)
{
    static console ps4;
    shader_cache cache = {0};
    rf_compiler *compiler = rf_compiler_create(NULL);
    bool ok = compiler;
    load_game(&ps4);
    /* The second buffer differs only in its address. The third has another stride. */
    for (uint32_t i = 0; ok && i < 4; i++) {
        ps4.registers[USER_DATA + 2] = i % 3;
        ok = dispatch(&cache, compiler, &ps4);
    }
    while (cache.count)
        rf_ps4_translation_destroy(cache.translations[--cache.count]);
    rf_compiler_destroy(compiler);
    return !ok;
}
