/* Exact scaling of a long integer. Ten is two times five, so it takes only shifts, and products and
 * quotients with one limb. */
#include "base/scale.h"

#include "base/bits.h"

enum { FIVES_PER_LIMB = 13 };

static const uint32_t powers_of_five[FIVES_PER_LIMB + 1] = {
    1,     5,      25,      125,     625,      3125,      15625,
    78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125,
};

void rf_natural_multiply_add(rf_natural *n, uint32_t factor, uint32_t addend)
{
    uint64_t carry = addend;
    for (int i = 0; i < n->count; i++) {
        carry += (uint64_t)n->limbs[i] * factor;
        n->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry)
        n->limbs[n->count++] = (uint32_t)carry;
}

int rf_natural_bit_length(const rf_natural *n)
{
    return n->count ? 32 * (n->count - 1) + rf_highest_one(n->limbs[n->count - 1]) + 1 : 0;
}

/* Returns the remainder. */
static uint32_t natural_divide(rf_natural *n, uint32_t divisor)
{
    uint64_t rest = 0;
    for (int i = n->count; i--;) {
        rest = rest << 32 | n->limbs[i];
        n->limbs[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    if (n->count && !n->limbs[n->count - 1])
        n->count--;
    return (uint32_t)rest;
}

static void natural_shift_left(rf_natural *n, int bits)
{
    size_t limbs = (size_t)bits / 32;
    rf_natural_multiply_add(n, 1U << bits % 32, 0);
    memmove(n->limbs + limbs, n->limbs, (size_t)n->count * sizeof *n->limbs);
    memset(n->limbs, 0, limbs * sizeof *n->limbs);
    n->count += (int)limbs;
}

/* The 64 bits from `start` up, the lowest of them set if any bit below is. */
static uint64_t natural_bits_from(const rf_natural *n, int start)
{
    uint64_t bits = 0;
    for (int i = 0; i < n->count; i++) {
        uint64_t limb = n->limbs[i];
        int place = 32 * i - start;
        if (place <= -32)
            bits |= limb != 0;
        else if (place < 0)
            bits |= limb >> -place | (limb << (64 + place) != 0);
        else if (place < 64)
            bits |= limb << place;
    }
    return bits;
}

static uint32_t limb_of_fives(int count)
{
    return powers_of_five[count < FIVES_PER_LIMB ? count : FIVES_PER_LIMB];
}

uint64_t rf_natural_scale(rf_natural *n, int twos, int tens)
{
    bool has_fraction = false;
    twos += tens;
    for (int fives = tens; fives > 0; fives -= FIVES_PER_LIMB)
        rf_natural_multiply_add(n, limb_of_fives(fives), 0);
    if (twos > 0)
        natural_shift_left(n, twos);
    for (int fives = -tens; fives > 0; fives -= FIVES_PER_LIMB)
        has_fraction |= natural_divide(n, limb_of_fives(fives)) != 0;
    return natural_bits_from(n, twos < 0 ? -twos : 0) | has_fraction;
}

uint64_t rf_scale(uint64_t value, int twos, int tens)
{
    int dropped = -twos - tens;
    if (value <= UINT32_MAX && tens >= 0 && tens <= FIVES_PER_LIMB && dropped > 0 && dropped < 64) {
        uint64_t product = value * powers_of_five[tens];
        return product >> dropped | (product << (64 - dropped) != 0);
    }
    rf_natural n;
    for (n.count = 0; value; value >>= 32)
        n.limbs[n.count++] = (uint32_t)value;
    return rf_natural_scale(&n, twos, tens);
}
