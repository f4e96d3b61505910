/* libFuzzer's entry. It is built once for each input format, FUZZED_FORMAT. */
#include "exercise.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static rf_compiler *compiler;
    if (!compiler)
        compiler = rf_compiler_create(NULL);
    const char *fault = exercise(compiler, FUZZED_FORMAT, data, size);
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    return 0;
}
