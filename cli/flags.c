/* Reads a command line by its command's tables.
 *
 * getopt_long does not fit: the replaced tools have words after one dash, flags with several
 * values and flags in any case, and an abbreviation must not pass for a flag that is lacking. */
#include "cli.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void cli_usage_error(const cli_command *command, const char *format, ...)
{
    const char *space = command->name ? " " : "", *name = command->name ? command->name : "";
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "refract%s%s: error: ", space, name);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nTry 'refract%s%s --help'.\n", space, name);
    exit(command->stands_in ? CLI_REFUSED : CLI_WRONG_USAGE);
}

void *cli_allocate(size_t size)
{
    static union block {
        union block *older;
        max_align_t alignment;
    } * newest;
    union block *block = calloc(1, sizeof *block + size);
    if (!block) {
        fputs("refract: error: out of memory\n", stderr);
        exit(CLI_REFUSED);
    }
    block->older = newest;
    newest = block;
    return block + 1;
}

void *cli_grow(const void *items, size_t count, size_t item_size)
{
    if (count & (count - 1)) /* The room doubles at each power of two. */
        return (void *)items;
    void *larger = cli_allocate((count ? 2 * count : 1) * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}

bool cli_scan_number(const char **text, uint32_t *number)
{
    const char *start = *text;
    if (!isdigit((unsigned char)*start))
        return false;
    char *end = NULL;
    errno = 0;
    unsigned long long value = strtoull(start, &end, strncasecmp(start, "0x", 2) == 0 ? 16 : 10);
    *text = end;
    *number = (uint32_t)value;
    return !errno && value <= UINT32_MAX;
}

bool cli_split_pair(const char *text, const char **key, const char **value)
{
    size_t length = strcspn(text, "=");
    *key = memcpy(cli_allocate(length + 1), text, length);
    *value = text + length + (text[length] == '=');
    return **key && **value;
}

int cli_choice(const char *choices, const char *word)
{
    for (int place = 0; *choices; place++) {
        size_t length = strcspn(choices, "|");
        if (strlen(word) == length && strncasecmp(choices, word, length) == 0)
            return place;
        choices += length + (choices[length] == '|');
    }
    return -1;
}

static const char *store(const cli_flag *flag, void *settings, uint32_t value)
{
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
    } field;
    if (flag->size < sizeof value && value >> 8 * flag->size)
        return "the number is too large";
    switch (flag->size) {
    case 1:
        field.u8 = (uint8_t)value;
        break;
    case 2:
        field.u16 = (uint16_t)value;
        break;
    case 4:
        field.u32 = value;
        break;
    default:
        field.u64 = value;
        break;
    }
    memcpy((char *)settings + flag->offset, &field, flag->size);
    return NULL;
}

const char *cli_set_constant(const cli_flag *flag, void *settings, char *const *values)
{
    (void)values;
    return store(flag, settings, (uint32_t)flag->constant);
}

const char *cli_set_number(const cli_flag *flag, void *settings, char *const *values)
{
    const char *text = values[0];
    uint32_t number = 0;
    if (!cli_scan_number(&text, &number) || *text)
        return "expected a number";
    return store(flag, settings, number);
}

const char *cli_set_text(const cli_flag *flag, void *settings, char *const *values)
{
    memcpy((char *)settings + flag->offset, values, sizeof *values);
    return NULL;
}

static const char not_a_choice[] = "not one of its choices";

const char *cli_set_choice(const cli_flag *flag, void *settings, char *const *values)
{
    int place = cli_choice(flag->values, values[0]);
    return place < 0 ? not_a_choice : store(flag, settings, (uint32_t)(flag->constant + place));
}

const char *cli_set_nothing(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag, (void)settings, (void)values;
    return NULL;
}

const char *cli_set_refusal(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag, (void)settings, (void)values;
    return "Refract cannot honour this flag";
}

static bool is_spelled(const cli_command *command, const char *names, const char *word,
                       size_t length)
{
    while (*names) {
        size_t name_length = strcspn(names, ",");
        if (name_length == length &&
            (command->any_case ? strncasecmp : strncmp)(names, word, length) == 0)
            return true;
        names += name_length;
        names += strspn(names, ", ");
    }
    return false;
}

static const cli_flag *find_flag(const cli_command *command, const char *word, size_t length)
{
    for (const cli_group *const *group = command->groups; group && *group; group++)
        for (size_t i = 0; i < (*group)->count; i++)
            if (is_spelled(command, (*group)->flags[i].names, word, length))
                return &(*group)->flags[i];
    return NULL;
}

static int required_values(const cli_flag *flag)
{
    if (!flag->values || flag->values[0] == '[')
        return 0;
    int count = 1;
    for (const char *at = flag->values; *at; at++)
        count += *at == ' ';
    return count;
}

static _Noreturn void answer_unknown_flag(const cli_command *command, const char *word)
{
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        cli_print_help(stdout, command);
    else if (strcmp(word, "--version") == 0)
        puts("Refract " RF_VERSION);
    else
        cli_usage_error(command, "unknown flag '%s'", word);
    exit(fflush(stdout) ? CLI_REFUSED : CLI_DONE);
}

/* Applies the flag in words[0], of `left` words in all, and returns how many of them it took. */
static int apply_flag(const cli_command *command, char **words, int left, void *settings)
{
    char *word = words[0];
    size_t length = strcspn(word, "=");
    char *joined = word[length] ? word + length + 1 : NULL;
    const cli_flag *flag = find_flag(command, word, length);
    if (!flag && isdigit((unsigned char)word[2])) { /* As in -j8. */
        flag = find_flag(command, word, length = 2);
        flag = flag && flag->set == cli_set_number ? flag : NULL;
        joined = word + 2;
    }
    if (!flag)
        answer_unknown_flag(command, word);

    int needed = required_values(flag), separate = joined ? 0 : needed;
    int truth =
        joined && !flag->values && command->stands_in ? cli_choice("false|true", joined) : -1;
    if (truth == 0)
        return 1;
    if (joined && !flag->values && truth < 0)
        cli_usage_error(command, "%.*s takes no value", (int)length, word);
    if (separate >= left || (joined && needed > 1))
        cli_usage_error(command, "%.*s needs %s", (int)length, word, flag->values);
    char *const *values = separate ? words + 1 : &joined;
    const char *fault = flag->set(flag, settings, values);
    if (fault == not_a_choice)
        cli_usage_error(command, "%.*s takes %s, not '%s'", (int)length, word, flag->values,
                        *values);
    if (fault)
        cli_usage_error(command, "%.*s%s%s: %s", (int)length, word, *values ? " " : "",
                        *values ? *values : "", fault);
    return 1 + separate;
}

int cli_parse(const cli_command *command, int argc, char **argv, void *settings)
{
    int operands = 0;
    bool flags_ended = false;
    for (int at = 1; at < argc;) {
        if (flags_ended || argv[at][0] != '-' || !argv[at][1])
            argv[operands++] = argv[at++];
        else if (strcmp(argv[at], "--") == 0)
            flags_ended = at++;
        else
            at += apply_flag(command, argv + at, argc - at, settings);
    }
    return operands;
}
