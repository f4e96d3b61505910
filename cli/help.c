/* Prints the commands' tables as --help, as a man page, and as a script for bash's completion. */
#include "cli.h"

#include <string.h>

enum { HELP_COLUMN = 30, HELP_WIDTH = 100 };

typedef void flag_printer(FILE *to, const cli_flag *flag);

static void print_name(FILE *to, const cli_command *command)
{
    fprintf(to, "refract%s%s", command->name ? " " : "", command->name ? command->name : "");
}

static void print_listed_flags(FILE *to, const cli_group *group, flag_printer *print)
{
    for (size_t i = 0; i < group->count; i++)
        if (group->flags[i].help)
            print(to, &group->flags[i]);
}

static const char *gap_before_values(const cli_flag *flag)
{
    return flag->values && flag->values[0] != '[' ? " " : "";
}

static void print_help_flag(FILE *to, const cli_flag *flag)
{
    int column = fprintf(to, "  %s%s%s", flag->names, gap_before_values(flag),
                         flag->values ? flag->values : "");
    bool fits = column < HELP_COLUMN;
    for (const char *word = flag->help; *word; word += strspn(word, " ")) {
        int length = (int)strcspn(word, " ");
        if (!fits || column + 1 + length > HELP_WIDTH) {
            fputc('\n', to);
            column = 0;
            fits = true;
        }
        column += fprintf(to, "%*s%.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "",
                          length, word);
        word += length;
    }
    fputc('\n', to);
}

void cli_print_help(FILE *to, const cli_command *command)
{
    fputs("Usage: ", to);
    print_name(to, command);
    fprintf(to, " %s\n\n%s\n", command->operands, command->summary);
    for (const cli_group *const *group = command->groups; group && *group; group++) {
        if ((*group)->count)
            fprintf(to, "\n%s:\n", (*group)->title);
        print_listed_flags(to, *group, print_help_flag);
    }
    if (command->examples)
        fputs("\nExamples:\n", to);
    for (const char *line = command->examples; line && *line; line = strchr(line, '\n') + 1)
        fprintf(to, "  %.*s\n", (int)strcspn(line, "\n"), line);
}

/* Text for troff, in which a line may start with any character. */
static void print_roff(FILE *to, const char *text)
{
    for (const char *at = text; at && *at; at++) {
        if ((at == text || at[-1] == '\n') && (*at == '.' || *at == '\''))
            fputs("\\&", to);
        if (*at == '-' || *at == '\\')
            fputc('\\', to);
        fputc(*at == '\\' ? 'e' : *at, to);
    }
}

static void print_manual_flag(FILE *to, const cli_flag *flag)
{
    fputs(".TP\n\\fB", to);
    print_roff(to, flag->names);
    fprintf(to, "\\fI%s", gap_before_values(flag));
    print_roff(to, flag->values);
    fputs("\\fR\n", to);
    print_roff(to, flag->help);
    fputc('\n', to);
}

static void print_manual_section(FILE *to, const cli_command *command)
{
    fputs(".SH ", to);
    if (command->name)
        print_name(to, command);
    fputs(command->name ? "\n" : "DESCRIPTION\n", to);
    print_roff(to, command->summary);
    fputc('\n', to);
    for (const cli_group *const *group = command->groups; group && *group; group++) {
        if ((*group)->count)
            fprintf(to, ".SS %s\n", (*group)->title);
        print_listed_flags(to, *group, print_manual_flag);
    }
    if (command->examples) {
        fputs(".SS Examples\n.EX\n", to);
        print_roff(to, command->examples);
        fputs(".EE\n", to);
    }
}

void cli_print_manual(FILE *to, const cli_command *const *commands)
{
    fputs(".TH REFRACT 1 \"\" \"Refract " RF_VERSION "\"\n.ad l\n"
          ".SH NAME\nrefract \\- compile shaders\n.SH SYNOPSIS\n.nf\n",
          to);
    for (const cli_command *const *command = commands; *command; command++) {
        fputs("\\fB", to);
        print_name(to, *command);
        fputs("\\fR ", to);
        print_roff(to, (*command)->operands);
        fputc('\n', to);
    }
    fputs(".fi\n", to);
    for (const cli_command *const *command = commands; *command; command++)
        print_manual_section(to, *command);
    fputs(".SH EXIT STATUS\n0 when all is done, 1 when an input is refused, 2 for wrong usage.\n"
          "A command that stands in for another tool gives 1 for wrong usage, as that tool does.\n"
          ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, messages have no colour by default.\n",
          to);
}

static void print_replacing(FILE *to, const char *text, char separator, const char *replacement)
{
    for (; *text; text++) {
        if (*text == separator)
            fputs(replacement, to);
        else
            fputc(*text, to);
    }
}

static void print_completed_names(FILE *to, const cli_flag *flag)
{
    fputc(' ', to);
    print_replacing(to, flag->names, ',', "");
}

/* A flag with a value completes to its choices, or else to files. */
static void print_completed_values(FILE *to, const cli_flag *flag)
{
    if (!*gap_before_values(flag))
        return;
    fputs("        ", to);
    print_replacing(to, flag->names, ',', " |");
    fputs(") words='", to);
    if (strchr(flag->values, '|'))
        print_replacing(to, flag->values, '|', " ");
    fputs("' ;;\n", to);
}

static void print_completed_command(FILE *to, const cli_command *command)
{
    fprintf(to, "    %s)\n        [[ $2 == -* ]] && words='--help",
            command->name ? command->name : "*");
    for (const cli_group *const *group = command->groups; group && *group; group++)
        print_listed_flags(to, *group, print_completed_names);
    fputs("'\n        case $flag in\n", to);
    for (const cli_group *const *group = command->groups; group && *group; group++)
        print_listed_flags(to, *group, print_completed_values);
    fputs("        esac ;;\n", to);
}

void cli_print_completion(FILE *to, const cli_command *const *commands)
{
    fputs("_refract() {\n    local words= flag=$3\n"
          "    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    ((COMP_CWORD == 1)) && words='",
          to);
    for (const cli_command *const *command = commands + 1; *command; command++)
        fprintf(to, " %s", (*command)->name);
    fputs("'\n    case ${COMP_WORDS[1]} in\n", to);
    for (const cli_command *const *command = commands + 1; *command; command++)
        print_completed_command(to, *command);
    print_completed_command(to, commands[0]);
    fputs("    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\"\n"
          "        ((COMP_CWORD == 1)) && compgen -f -- \"$2\")\n}\n"
          "complete -o default -o filenames -F _refract refract\n",
          to);
}
