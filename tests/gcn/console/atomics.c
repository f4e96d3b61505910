/* Atomics, by their names. */
#include "wave.h"

static bool is_atomic(const wave *w, const char *operation)
{
    const char *name = w->name + (w->name[0] == 'd' ? strlen("ds_") : strlen("buffer_atomic_"));
    size_t length = strlen(operation);
    return strncmp(name, operation, length) == 0 && (!name[length] || name[length] == '_');
}

static bool is_less(const wave *w, uint64_t a, uint64_t b, uint32_t width)
{
    if (wave_names(w, "_f"))
        return width == 64 ? double_value(a) < double_value(b)
                           : float_value((uint32_t)a) < float_value((uint32_t)b);
    if (wave_names(w, "_i") || wave_names(w, "_sm"))
        return signed_field(a, 0, width) < signed_field(b, 0, width);
    return a < b;
}

static bool is_equal(const wave *w, uint64_t a, uint64_t b, uint32_t width)
{
    if (!wave_names(w, "_f"))
        return a == b;
    return width == 64 ? double_value(a) == double_value(b)
                       : float_value((uint32_t)a) == float_value((uint32_t)b);
}

static uint64_t with_marked_words(uint64_t old, uint64_t a)
{
    uint64_t low = a >> 31 & 1 ? a & INT32_MAX : old & UINT32_MAX;
    return low | (a >> 63 ? a >> 32 & INT32_MAX : old >> 32) << 32;
}

static uint64_t atomic_result(const wave *w, uint64_t old, uint64_t a, uint64_t b, uint32_t width)
{
    const struct {
        char name[12];
        uint64_t result;
    } operations[] = {
        {"add", old + a},
        {"sub", old - a},
        {"rsub", a - old},
        {"and", old & a},
        {"or", old | a},
        {"xor", old ^ a},
        {"mskor", (old & ~a) | b},
        {"inc", old >= a ? 0 : old + 1},
        {"dec", old == 0 || old > a ? a : old - 1},
        {"wrap", old >= a ? old - a : old + b},
        {"cmpst", is_equal(w, old, a, width) ? b : old},
        {"cmpswap", old == b ? a : old},
        {"fcmpswap", is_equal(w, old, b, width) ? a : old},
        {"condxchg32", with_marked_words(old, a)},
        {"write", a},
        {"wrxchg2", a},
        {"wrxchg2st64", a},
        {"swap", a},
        {"wrxchg", a},
    };
    for (size_t i = 0; i < TEST_COUNT(operations); i++)
        if (is_atomic(w, operations[i].name))
            return operations[i].result;
    if (!wave_names(w, "min") && !wave_names(w, "max"))
        test_fail("the interpreter has no %s", w->name);
    bool replaces = wave_names(w, "min") ? is_less(w, a, old, width) : is_less(w, old, a, width);
    return replaces || !is_equal(w, old, old, width) ? a : old;
}

uint64_t wave_update(const wave *w, uint8_t *at, uint32_t size, uint64_t a, uint64_t b)
{
    uint64_t old = 0;
    if (!at)
        return 0;
    memcpy(&old, at, size);
    uint64_t result = atomic_result(w, old, a, b, 8 * size);
    memcpy(at, &result, size);
    return old;
}

void lane_update_buffer(wave *w, uint8_t *at, uint32_t lane)
{
    rf_gcn_operand first = {w->inst.src[RF_GCN_DATA].code, wave_names(w, "_x2") ? 2 : 1};
    rf_gcn_operand second = {first.code + first.words, first.words};
    uint64_t old =
        wave_update(w, at, 4U * first.words, wave_read(w, first, lane), wave_read(w, second, lane));
    wave_write(w, w->inst.dst, lane, old);
}
