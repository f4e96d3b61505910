/* Many inputs: finding them, and working through them on several threads. */
#ifndef REFRACT_CLI_BATCH_H
#define REFRACT_CLI_BATCH_H

#include "cli.h"

typedef struct cli_input {
    const char *path;
    const char *name;         /* The part of the path below the folder that was named. */
    const char *clashes_with; /* Another input whose outputs would have the same names. */
} cli_input;

typedef struct cli_inputs {
    cli_input *at;
    size_t count;
    size_t unreadable; /* Folders that could not be listed, or held no shader. */
    bool has_folder;
} cli_inputs;

/* The operands, each folder replaced by the shaders below it in order of name. Hidden files, links
 * to folders and the folder `skipped`, which may be null, are passed over. */
cli_inputs cli_find_inputs(char **operands, int count, const char *skipped);

/* Reports its own failures. */
typedef bool cli_work(rf_compiler *compiler, const cli_input *input, const void *settings);

/* Does the work for every input, whatever fails, and returns the status to exit with. No threads
 * means one for each processor. */
int cli_work_through(const cli_inputs *inputs, uint32_t threads, cli_work *work,
                     const void *settings);

#define CLI_THREADS(type)                                                                          \
    CLI_NUMBER("-j, --jobs", "N", type, threads, "threads to use; by default one a processor")

bool cli_is_folder(const char *path);
bool cli_is_same_file(const char *a, const char *b);

#endif
