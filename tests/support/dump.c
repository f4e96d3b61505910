/* Builds PS4 dumps: records of a register's number, a count of words less one, and the words. */
#include "support.h"

enum { MAX_RECORD_WORDS = 1 << 16 };

static void add_record(test_bytes *dump, uint16_t number, const void *words, size_t size)
{
    assert_int_equal(size % 4, 0);
    assert_in_range(size / 4, 1, MAX_RECORD_WORDS);
    uint32_t head = number | (uint32_t)(size / 4 - 1) << 16;
    test_bytes record = test_join(test_keep(&head, sizeof head), (test_bytes){words, size});
    *dump = test_join(*dump, record);
}

void test_dump_register(test_bytes *dump, uint16_t number, uint32_t value)
{
    add_record(dump, number, &value, sizeof value);
}

void test_dump_memory(test_bytes *dump, uint16_t number, const void *words, size_t size)
{
    assert_true(size >= 8);
    add_record(dump, number, words, size);
}

void test_dump_code(test_bytes *dump, uint16_t number, uint32_t type, test_bytes code)
{
    uint32_t footer[7] = {[2] = type << 2 | (uint32_t)code.size << 8};
    memcpy(footer, "OrbShdr", sizeof "OrbShdr");
    test_bytes whole = test_join(code, test_keep(footer, sizeof footer));
    add_record(dump, number, whole.data, whole.size);
}
