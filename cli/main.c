/* Chooses the command: by the name that the program was called by, or else by its first word. */
#include "cli.h"

#include <signal.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static const cli_command *const commands[] = {
    &cli_compile,    &cli_check,     &cli_info,      &cli_run,         &cli_spirv_as,
    &cli_spirv_dis,  &cli_spirv_val, &cli_spirv_opt, &cli_spirv_cross, &cli_tint,
    &cli_pssl_spirv, &cli_help,      NULL,
};

static const cli_command *find_command(const char *name)
{
    for (const cli_command *const *command = commands + 1; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

typedef struct help_settings {
    enum { HELP_TEXT, HELP_MANUAL, HELP_COMPLETION } form;
} help_settings;

static const cli_flag help_flags[] = {
    CLI_CONSTANT("--man", help_settings, form, HELP_MANUAL, "print the man page"),
    CLI_CONSTANT("--bash", help_settings, form, HELP_COMPLETION, "print bash's completion script"),
};

static void list_commands(void)
{
    printf("Usage: refract %s\n       refract COMMAND ...\n\nCommands:\n", cli_compile.operands);
    for (const cli_command *const *command = commands + 1; *command; command++)
        printf("  %-12s %.*s\n", (*command)->name, (int)strcspn((*command)->summary, "\n"),
               (*command)->summary);
    puts("\n'refract --help' and 'refract COMMAND --help' list the flags.");
}

static int help(int argc, char **argv)
{
    help_settings s = {HELP_TEXT};
    int count = cli_parse(&cli_help, argc, argv, &s);
    const cli_command *subject = count ? find_command(argv[0]) : NULL;
    if (count && !subject)
        cli_usage_error(&cli_help, "there is no command '%s'", argv[0]);
    if (s.form == HELP_MANUAL)
        cli_print_manual(stdout, commands);
    else if (s.form == HELP_COMPLETION)
        cli_print_completion(stdout, commands);
    else if (subject)
        cli_print_help(stdout, subject);
    else
        list_commands();
    return CLI_DONE;
}

const cli_command cli_help = {
    .name = "help",
    .operands = "[COMMAND]",
    .summary = "Lists the commands, or describes one.",
    .examples = "refract help check\nsource <(refract help --bash)\n",
    .groups = (const cli_group *const[]){&(const cli_group)CLI_GROUP("Flags", help_flags), NULL},
    .main = help,
};

static int dispatch(int argc, char **argv)
{
    const cli_command *linked = argc ? find_command(cli_base_name(argv[0])) : NULL;
    if (linked && linked->stands_in)
        return linked->main(argc, argv);
    const cli_command *named = argc > 1 ? find_command(argv[1]) : NULL;
    return named ? named->main(argc - 1, argv + 1) : cli_compile.main(argc, argv);
}

/* Growing and trimming the heap in small steps takes as long as compiling most shaders. */
static void take_memory_in_large_steps(void)
{
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 4 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

int main(int argc, char **argv)
{
    static char message_line[BUFSIZ];
    take_memory_in_large_steps();
    setvbuf(stderr, message_line, _IOLBF, sizeof message_line);
    signal(SIGXFSZ, SIG_IGN); /* A write past a size limit then fails, and is cleaned up. */
    int status = dispatch(argc, argv);
    if (status == CLI_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        cli_error("<stdout>", "cannot be written");
        return CLI_REFUSED;
    }
    return status;
}
