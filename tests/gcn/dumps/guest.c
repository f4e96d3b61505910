/* The console's callbacks, and translations that last until the program ends. */
#include "guest.h"

static uint32_t read_register(void *user, uint32_t number)
{
    return ((const test_console *)user)->registers[number];
}

static size_t read_memory(void *user, uint64_t address, void *bytes, size_t size)
{
    const test_console *ps4 = user;
    if (address >= sizeof ps4->memory)
        return 0;
    size_t left = sizeof ps4->memory - address, count = size < left ? size : left;
    memcpy(bytes, ps4->memory + address, count);
    return count;
}

test_console *new_console(void)
{
    test_console *ps4 = test_allocate(sizeof *ps4);
    ps4->guest = (rf_ps4_guest){ps4, read_register, read_memory};
    return ps4;
}

void load_shader(test_console *ps4, uint32_t number, uint32_t address, test_bytes code)
{
    memcpy(ps4->memory + address, code.data, code.size);
    ps4->registers[number] = address >> 8;
    SET_REGISTERS(ps4, number == 0x2E0C ? 0x2E12 : number + 2, 0x30C033F, 16 << 1);
}

static void *allocate_for_good(void *user, size_t size)
{
    (void)user;
    return test_allocate(size);
}

static void release_nothing(void *user, void *memory)
{
    (void)user, (void)memory;
}

const rf_ps4_translation *translated_with(test_console *ps4, const rf_options *options)
{
    rf_compiler *compiler = rf_compiler_create(&(rf_allocator){allocate_for_good, release_nothing});
    rf_ps4_translation *translation;
    rf_output out;
    if (rf_ps4_translate(compiler, &ps4->guest, options, &translation, &out) != RF_OK)
        test_fail("%s", out.diagnostics[out.diagnostic_count - 1].message);
    if (!options->to)
        test_assert_valid((test_bytes){translation->data, translation->size}, "vulkan1.3");
    return translation;
}

const rf_ps4_translation *translated(test_console *ps4, rf_stage stage)
{
    return translated_with(ps4, &(rf_options){.stage = stage});
}

const char *refusal(test_console *ps4, rf_stage stage)
{
    rf_ps4_translation *translation;
    rf_output out;
    assert_int_not_equal(rf_ps4_translate(test_compiler(), &ps4->guest,
                                          &(rf_options){.stage = stage}, &translation, &out),
                         RF_OK);
    assert_null(translation);
    while (out.diagnostics->severity != RF_ERROR)
        out.diagnostics++;
    return test_format("%s", out.diagnostics->message);
}

gpu_shader shader_of(const rf_ps4_translation *translation)
{
    return test_shader((test_bytes){translation->data, translation->size});
}
