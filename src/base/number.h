/* Floats to and from text: exact, and the same in every locale. Widths are 16, 32 and 64. */
#ifndef RF_BASE_NUMBER_H
#define RF_BASE_NUMBER_H

#include "base/text.h"

typedef struct rf_parsed_float {
    uint64_t bits;   /* Correctly rounded, ties to even. */
    const char *end; /* After the number. The start of the text if it has none. */
    bool overflowed; /* The bits are an infinity. */
    bool inexact;    /* Known only for hexadecimal floats. */
} rf_parsed_float;

/* Reads a decimal or hexadecimal float as C spells it, with an optional sign and no suffix. */
rf_parsed_float rf_parse_float(const char *start, const char *end, uint32_t width);

/* Writes the shortest decimal that reads back as this finite float, always with a point or an
 * exponent: `1.0`, `-0.25`, `1e-07`. */
void rf_put_float(rf_text *text, uint64_t bits, uint32_t width);

#endif
