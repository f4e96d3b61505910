/* Files and child processes for tests. */
#include "support.h"

#include "cli.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

static char *folder;

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk)
{
    (void)about, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

char *test_path(const char *name)
{
    if (!folder) {
        const char *parent = getenv("TMPDIR");
        folder = mkdtemp(test_format("%s/refract-test-XXXXXX", parent ? parent : "/tmp"));
        assert_non_null(folder);
        atexit(remove_folder);
    }
    return test_format("%s/%s", folder, name);
}

test_bytes test_read(const char *path)
{
    cli_file file;
    assert_true(cli_read(path, &file));
    test_bytes content = test_keep(file.data, file.size);
    cli_release(&file);
    return content;
}

/* Not cli_write: renaming over a file makes some file systems wait for the disk. */
const char *test_write(const char *path, test_bytes content)
{
    remove(path);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(content.data, 1, content.size, file) != content.size || fclose(file) != 0)
        test_fail("%s cannot be written", path);
    return path;
}

test_process test_spawn(test_bytes input, const char *const *words)
{
    const char *streams[] = {test_write(test_path(".stdin"), input), test_path(".stdout"),
                             test_path(".stderr")};
    remove(streams[1]);
    remove(streams[2]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++)
        posix_spawn_file_actions_addopen(&actions, i, streams[i], i ? O_WRONLY | O_CREAT : O_RDONLY,
                                         0600);
    pid_t child = 0;
    int fault = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (fault)
        test_fail("%s cannot be run: %s", words[0], strerror(fault));
    int how = 0;
    assert_int_equal(waitpid(child, &how, 0), child);
    return (test_process){WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how),
                          test_read(streams[1]), test_read(streams[2])};
}

test_bytes test_output(test_process process)
{
    if (process.status)
        test_fail("status %d:\n%s%s", process.status, process.err.data, process.out.data);
    return process.out;
}
