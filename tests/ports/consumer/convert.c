/* A user's program: convert FORMAT_NUMBER IN OUT. It is C and C++ alike. */
#include <refract.h>
#include <stdio.h>
#include <stdlib.h>

static char input[1 << 20];
static rf_options options;

int main(int argc, char **argv)
{
    FILE *from = argc == 4 ? fopen(argv[2], "rb") : NULL;
    if (!from)
        return 2;
    size_t size = fread(input, 1, sizeof input, from);
    fclose(from);

    rf_compiler *compiler = rf_compiler_create(NULL);
    rf_output out;
    options.to = (rf_format)strtol(argv[1], NULL, 10);
    options.optimize = RF_OPTIMIZE_SPEED;
    if (rf_compile(compiler, input, size, &options, &out) != RF_OK) {
        fprintf(stderr, "%s\n", out.diagnostics[0].message);
        return 1;
    }
    FILE *to = fopen(argv[3], "wb");
    if (!to || fwrite(out.data, 1, out.size, to) != out.size || fclose(to) != 0)
        return 2;
    rf_compiler_destroy(compiler);
    return 0;
}
