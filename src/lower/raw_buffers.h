/* Makes a buffer's layout explicit in the code, for a target that cannot declare it. */
#ifndef RF_LOWER_RAW_BUFFERS_H
#define RF_LOWER_RAW_BUFFERS_H

#include "ir/ir.h"

typedef enum rf_raw_form {
    RF_TYPED_BUFFER,
    /* Each access has an OpRawAccessChainNV of its own, with only an offset. It is to words, but
     * for 16-bit types and atomics. An OpArrayLength becomes that of member 0 of the buffer's new
     * type, which is an array of bytes. */
    RF_RAW_BYTES,
    RF_RAW_ROWS /* The block becomes one array of uvec4. Only for buffers that are never written. */
} rf_raw_form;

typedef struct rf_raw_buffer {
    rf_ref variable;
    rf_raw_form form;
} rf_raw_buffer;

/* The variables keep their refs. No function may take a pointer into them. */
void rf_lower_raw_buffers(rf_module *m, const rf_raw_buffer *buffers, uint32_t count, bool folds);

#endif
