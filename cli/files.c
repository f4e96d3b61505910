/* Reads whole files, and replaces them so that no reader ever sees a part of one. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for renameat2. */
#include "cli.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_FILE_SIZE = 1 << 30, FIRST_READ = 1 << 16, NAME_ATTEMPTS = 100 };

/* The file that this thread read last, which its next output may be meant to replace. */
static _Thread_local struct stat last_input;

bool cli_is_standard_stream(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

/* These return 0, or an errno. */
static int read_all(int descriptor, cli_file *file)
{
    if (fstat(descriptor, &last_input) != 0)
        return errno;
    size_t expected = S_ISREG(last_input.st_mode) ? (size_t)last_input.st_size : 0;
    for (size_t room = expected ? expected + 2 : FIRST_READ; room <= MAX_FILE_SIZE; room *= 2) {
        char *larger = realloc(file->data, room);
        if (!larger)
            return ENOMEM;
        file->data = larger;
        while (file->size < room - 1) {
            ssize_t got = read(descriptor, file->data + file->size, room - 1 - file->size);
            if (got < 0 && errno != EINTR)
                return errno;
            file->size += got > 0 ? (size_t)got : 0;
            file->data[file->size] = '\0';
            if (got == 0)
                return 0;
        }
    }
    return EFBIG;
}

static int write_all(int descriptor, const char *data, size_t size)
{
    while (size) {
        ssize_t put = write(descriptor, data, size);
        if (put < 0 && errno != EINTR)
            return errno;
        data += put > 0 ? put : 0;
        size -= put > 0 ? (size_t)put : 0;
    }
    return 0;
}

static int write_and_close(int descriptor, const void *data, size_t size)
{
    if (descriptor < 0)
        return errno;
    int fault = write_all(descriptor, data, size);
    return close(descriptor) != 0 && !fault ? errno : fault;
}

/* Renaming over a file makes Linux send the new one to the disk at once, which takes longer than
 * compiling it. Exchanging the two is as atomic. An input cannot be made again, so it is renamed
 * over. */
static bool exchange(const char *temporary, const char *path, const struct stat *old)
{
#ifdef RENAME_EXCHANGE
    bool is_input = old->st_dev == last_input.st_dev && old->st_ino == last_input.st_ino;
    return !is_input && renameat2(AT_FDCWD, temporary, AT_FDCWD, path, RENAME_EXCHANGE) == 0;
#else
    (void)temporary, (void)path, (void)old;
    return false;
#endif
}

/* Writes a new file in the folder of `path`, then renames it. `old` describes what it replaces. */
static int replace(const char *path, const struct stat *old, const void *data, size_t size)
{
    static atomic_uint serial;
    char temporary[PATH_MAX];
    int descriptor = -1, folder_length = (int)(cli_base_name(path) - path);
    for (int attempt = 0; descriptor < 0; attempt++) {
        if (snprintf(temporary, sizeof temporary, "%.*s.refract-%ld-%u", folder_length, path,
                     (long)getpid(), serial++) >= PATH_MAX)
            return ENAMETOOLONG;
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL, old ? 0600 : 0666);
        if (descriptor < 0 && (errno != EEXIST || attempt == NAME_ATTEMPTS))
            return errno;
    }
    if (old)
        fchmod(descriptor, old->st_mode & 0777); /* Some file systems have no modes. */
    int fault = write_and_close(descriptor, data, size);
    bool is_exchanged = !fault && old && exchange(temporary, path, old);
    if (!fault && !is_exchanged && rename(temporary, path) != 0)
        fault = errno;
    if (fault || is_exchanged)
        unlink(temporary);
    return fault;
}

/* A link is followed, and a device or a pipe is written to, so that each stays what it is. */
static int write_path(const char *path, const void *data, size_t size)
{
    struct stat old;
    if (lstat(path, &old) != 0)
        return replace(path, NULL, data, size);
    char target[PATH_MAX];
    if (S_ISLNK(old.st_mode) && realpath(path, target) && stat(target, &old) == 0)
        path = target;
    if (S_ISREG(old.st_mode))
        return replace(path, &old, data, size);
    return write_and_close(open(path, O_WRONLY | O_CREAT, 0666), data, size);
}

bool cli_read(const char *path, cli_file *file)
{
    bool standard = cli_is_standard_stream(path);
    *file = (cli_file){.name = standard ? "<stdin>" : path};
    int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY);
    int fault = descriptor < 0 ? errno : read_all(descriptor, file);
    if (!standard && descriptor >= 0)
        close(descriptor);
    if (fault) {
        cli_error(file->name, "cannot be read: %s", strerror(fault));
        cli_release(file);
    }
    return !fault;
}

void cli_release(cli_file *file)
{
    free(file->data);
    file->data = NULL;
    file->size = 0;
}

bool cli_write(const char *path, const void *data, size_t size)
{
    bool standard = cli_is_standard_stream(path);
    int fault = !standard        ? write_path(path, data, size)
                : fflush(stdout) ? errno
                                 : write_all(STDOUT_FILENO, data, size);
    if (fault)
        cli_error(standard ? "<stdout>" : path, "cannot be written: %s", strerror(fault));
    return !fault;
}

const char *cli_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *cli_extension(const char *path)
{
    const char *name = cli_base_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

int cli_stem_length(const char *path)
{
    return (int)(cli_extension(path) - path);
}
