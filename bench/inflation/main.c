/* Prints, for each PS4 dump, its instructions and those that the driver makes of our SPIR-V, and
 * last the geometric mean of their ratios. A fetch shader counts as part of its vertex shader. */
#include "driver.h"

#include <math.h>
#include <string.h>

/* Each instruction's line ends with its offset, as in "; 001c: ". */
static size_t count_listed_instructions(const char *listing)
{
    size_t count = 0;
    for (const char *at = strstr(listing, ": "); at; at = strstr(at + 1, ": "))
        count++;
    return count;
}

/* Zero if the shader is refused, or if it runs as an exact wave, which its one note would say. */
static double measure(rf_compiler *compiler, const driver *d, const cli_file *dump)
{
    rf_output out;
    if (!cli_call_on(compiler, rf_disassemble, dump, NULL, &out))
        return 0;
    size_t before = count_listed_instructions(out.data);
    driver_job job = {
        .stage = strstr(out.data, "PS4 pixel")    ? VK_SHADER_STAGE_FRAGMENT_BIT
                 : strstr(out.data, "PS4 vertex") ? VK_SHADER_STAGE_VERTEX_BIT
                                                  : VK_SHADER_STAGE_COMPUTE_BIT,
        .colour =
            strstr(out.data, " compr") ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R32G32B32A32_SFLOAT,
    };
    if (!cli_call_on(compiler, rf_compile, dump, &(rf_options){.ps4.binding_strings = true},
                     &out) ||
        out.diagnostic_count)
        return 0;
    job.words = out.data;
    job.size = out.size;
    size_t after = driver_count_instructions(d, &job);
    double ratio = (double)after / (double)before;
    printf("%6zu %6zu %6.2f  %s\n", before, after, ratio, dump->name);
    return ratio;
}

int main(int argc, char **argv)
{
    driver d = {0};
    if (argc < 4 || !cli_read(argv[1], &d.partners[0]) || !cli_read(argv[2], &d.partners[1])) {
        fputs("usage: inflation PARTNER.vert.spv PARTNER.frag.spv DUMP...\n", stderr);
        return CLI_WRONG_USAGE;
    }
    driver_open(&d);
    rf_compiler *compiler = cli_create_compiler();
    double logarithms = 0;
    int measured = 0;
    for (int i = 3; i < argc; i++) {
        cli_file dump;
        if (!cli_read(argv[i], &dump))
            return CLI_REFUSED;
        double ratio = measure(compiler, &d, &dump);
        logarithms += ratio > 0 ? log(ratio) : 0;
        measured += ratio > 0;
        cli_release(&dump);
    }
    rf_compiler_destroy(compiler);
    printf("Round-trip inflation: %.3f, the geometric mean of %d shaders; %d left out as refused "
           "or as exact waves\n",
           exp(logarithms / measured), measured, argc - 3 - measured);
    return measured ? CLI_DONE : CLI_REFUSED;
}
