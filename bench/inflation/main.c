/* Prints a PS4 dump's instructions, those that the driver makes of our SPIR-V, and their ratio.
 * A fetch shader counts as part of its vertex shader. */
#include "driver.h"

#include <string.h>

/* Each instruction's line ends with its offset, as in "; 001c: ". */
static size_t count_listed_instructions(const char *listing)
{
    size_t count = 0;
    for (const char *at = strstr(listing, ": "); at; at = strstr(at + 1, ": "))
        count++;
    return count;
}

/* False if the shader is refused. An exact wave is told the size of the GPU's subgroups. */
static bool measure(rf_compiler *compiler, const driver *d, const cli_file *dump)
{
    rf_output out;
    if (!cli_call_on(compiler, rf_disassemble, dump, NULL, &out))
        return false;
    size_t before = count_listed_instructions(out.data);
    driver_job job = {
        .stage = strstr(out.data, "PS4 pixel")    ? VK_SHADER_STAGE_FRAGMENT_BIT
                 : strstr(out.data, "PS4 vertex") ? VK_SHADER_STAGE_VERTEX_BIT
                                                  : VK_SHADER_STAGE_COMPUTE_BIT,
        .colour =
            strstr(out.data, " compr") ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R32G32B32A32_SFLOAT,
    };
    rf_options options = {.ps4 = {.binding_strings = true, .subgroup_size = 64}};
    if (!cli_call_on(compiler, rf_compile, dump, &options, &out))
        return false;
    job.words = out.data;
    job.size = out.size;
    size_t after = driver_count_instructions(d, &job);
    double ratio = (double)after / (double)before;
    printf("%6zu %6zu %6.2f  %s%s\n", before, after, ratio, dump->name,
           out.diagnostic_count ? " (exact wave)" : "");
    return true;
}

int main(int argc, char **argv)
{
    driver d = {0};
    cli_file dump;
    if (argc != 4) {
        fputs("usage: measure-inflation PARTNER.vert.spv PARTNER.frag.spv DUMP\n", stderr);
        return CLI_WRONG_USAGE;
    }
    if (!cli_read(argv[1], &d.partners[0]) || !cli_read(argv[2], &d.partners[1]) ||
        !cli_read(argv[3], &dump))
        return CLI_REFUSED;
    driver_open(&d);
    return measure(cli_create_compiler(), &d, &dump) ? CLI_DONE : CLI_REFUSED;
}
