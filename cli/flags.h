/* Commands and their flags, as tables. One row gives a flag its parsing, its line in --help, its
 * entry in the man page and its completion. */
#ifndef REFRACT_CLI_FLAGS_H
#define REFRACT_CLI_FLAGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { CLI_DONE = 0, CLI_REFUSED = 1, CLI_WRONG_USAGE = 2 };

typedef struct cli_flag cli_flag;

/* Stores a flag's values in a command's settings. Returns null, or what is wrong with them. */
typedef const char *cli_setter(const cli_flag *flag, void *settings, char *const *values);

struct cli_flag {
    const char *names;  /* Its spellings, such as "-o, --output". */
    const char *values; /* A word for each value: "FILE", "OLD NEW", "a|b|c". "[=N]" is optional,
                         * and null when absent. */
    const char *help;   /* Null: accepted, but not listed. */
    cli_setter *set;
    uint16_t offset, size; /* Of the field in the settings. */
    int constant;
};

/* Rows. Every command's settings begin with an rf_options, so a row that names a field of
 * rf_options serves any command. */
// clang-format off
#define CLI_FIELD(type, field) offsetof(type, field), sizeof(((type *)0)->field)
#define CLI_CONSTANT(names, type, field, constant, help) \
    {names, NULL, help, cli_set_constant, CLI_FIELD(type, field), constant}
#define CLI_SWITCH(names, type, field, help) CLI_CONSTANT(names, type, field, true, help)
#define CLI_NUMBER(names, value, type, field, help) \
    {names, value, help, cli_set_number, CLI_FIELD(type, field), 0}
#define CLI_TEXT(names, value, type, field, help) \
    {names, value, help, cli_set_text, CLI_FIELD(type, field), 0}
/* The field becomes `first` plus the place of the word among `choices`, "a|b|c". */
#define CLI_CHOICE(names, choices, type, field, first, help) \
    {names, choices, help, cli_set_choice, CLI_FIELD(type, field), first}
#define CLI_CUSTOM(names, values, setter, help) {names, values, help, setter, 0, 0, 0}
/* A flag that asks for what is always done. */
#define CLI_ALWAYS(names, help) CLI_CUSTOM(names, NULL, cli_set_nothing, help)
/* A flag of a replaced tool that cannot be honoured. */
#define CLI_REFUSE(names, values) CLI_CUSTOM(names, values, cli_set_refusal, NULL)
#define CLI_GROUP(title, rows) {title, rows, sizeof(rows) / sizeof *(rows)}
// clang-format on

cli_setter cli_set_constant, cli_set_number, cli_set_text, cli_set_choice, cli_set_nothing,
    cli_set_refusal;

typedef struct cli_group {
    const char *title;
    const cli_flag *flags;
    size_t count;
} cli_group;

typedef struct cli_command {
    const char *name;                   /* Null for plain `refract`. */
    const char *operands;               /* What follows the name in the usage line. */
    const char *summary;                /* One line. */
    const char *examples;               /* Lines, each ended by a newline. */
    const cli_group *const *groups;     /* Ended by null. */
    int (*main)(int argc, char **argv); /* argv[0] is the command's name. */
    bool stands_in; /* For the tool of its name: a link of that name calls it, and wrong usage
                     * gives that tool's status, 1. A switch may have =true or =false. */
    bool any_case;  /* Its flags match in any letter case. */
} cli_command;

/* Applies the flags in argv[1...] to `settings`, moves the other words to argv[0...], and returns
 * their number. Answers --help and --version, and wrong usage, by exiting. */
int cli_parse(const cli_command *command, int argc, char **argv, void *settings);

/* Prints "NAME: error: ..." and exits with the command's status for wrong usage. */
_Noreturn void cli_usage_error(const cli_command *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Reads a decimal or 0x number and moves `*text` past it. */
bool cli_scan_number(const char **text, uint32_t *number);

/* Splits "KEY=VALUE". False if either is empty. */
bool cli_split_pair(const char *text, const char **key, const char **value);

/* The place of `word` among "a|b|c", or -1. */
int cli_choice(const char *choices, const char *word);

/* Zeroed memory that lasts until the program ends. Not for worker threads. */
void *cli_allocate(size_t size);

/* The list `items` with room for one more zeroed item. It must have grown only through this. */
void *cli_grow(const void *items, size_t count, size_t item_size);

/* help.c */
void cli_print_help(FILE *to, const cli_command *command);
void cli_print_manual(FILE *to, const cli_command *const *commands);
void cli_print_completion(FILE *to, const cli_command *const *commands);

#endif
