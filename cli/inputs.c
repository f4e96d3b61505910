/* Turns the operands of a command into a list of shader files. */
#include "batch.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool cli_is_folder(const char *path)
{
    struct stat about;
    return !cli_is_standard_stream(path) && stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool cli_is_same_file(const char *a, const char *b)
{
    struct stat x, y;
    return a && b && stat(a, &x) == 0 && stat(b, &y) == 0 && x.st_dev == y.st_dev &&
           x.st_ino == y.st_ino;
}

static void add_input(cli_inputs *inputs, const char *path, const char *name)
{
    inputs->at = cli_grow(inputs->at, inputs->count, sizeof *inputs->at);
    inputs->at[inputs->count++] = (cli_input){.path = path, .name = name};
}

static char *join_path(const char *folder, const char *name)
{
    size_t length = strlen(folder), size = length + strlen(name) + 2;
    char *path = cli_allocate(size);
    snprintf(path, size, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
    return path;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* The first `root_length` bytes of every path are the operand's. */
static void add_folder(cli_inputs *inputs, const char *folder, size_t root_length,
                       const char *skipped)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    if (count < 0) {
        cli_error(folder, "cannot be listed: %s", strerror(errno));
        inputs->unreadable++;
    }
    for (int i = 0; i < count; i++) {
        const char *path = join_path(folder, entries[i]->d_name);
        struct stat about;
        if (lstat(path, &about) == 0 && S_ISDIR(about.st_mode)) {
            if (!cli_is_same_file(path, skipped))
                add_folder(inputs, path, root_length, skipped);
        } else if (cli_is_input_format(cli_format_of_path(path)) && !cli_is_sb_file(path)) {
            add_input(inputs, path, path + root_length + (path[root_length] == '/'));
        }
        free(entries[i]);
    }
    free(entries);
}

cli_inputs cli_find_inputs(char **operands, int count, const char *skipped)
{
    cli_inputs inputs = {0};
    for (int i = 0; i < count; i++) {
        if (!cli_is_folder(operands[i])) {
            bool standard = cli_is_standard_stream(operands[i]);
            add_input(&inputs, operands[i], standard ? "stdin" : cli_base_name(operands[i]));
            continue;
        }
        size_t before = inputs.count + inputs.unreadable;
        inputs.has_folder = true;
        add_folder(&inputs, operands[i], strlen(operands[i]), skipped);
        if (inputs.count + inputs.unreadable == before) {
            cli_error(operands[i], "holds no .spv, .spvasm, .wgsl or .dump file");
            inputs.unreadable++;
        }
    }
    return inputs;
}
