/* The limits past which input is refused with RF_LIMIT. Each is far above real use, and together
 * they keep every recursion within a 512 KiB stack. */
#ifndef RF_BASE_LIMITS_H
#define RF_BASE_LIMITS_H

enum {
    RF_MAX_INPUT_SIZE = 256 << 20, /* Bytes. */
    RF_MAX_NESTING = 256,          /* Control constructs inside one another. */
    RF_MAX_TYPE_DEPTH = 255,       /* Types, or constants, inside one another. */
};

#endif
