/* Prints diagnostics and progress, for a person or as JSON:
 *
 *     blur.wgsl:4:13: error: unknown name 'radius'
 *         let r = radius + 1;
 *                 ^~~~~~
 */
#include "cli.h"

#include "../src/base/utf8.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BYTES_AROUND_CARET = 120, BAR_WIDTH = 40, MAX_MESSAGE = 8192 };

#define BOLD "\033[1m"
#define GREEN "\033[32m"
#define PLAIN "\033[0m"
#define CLEAR_LINE "\r\033[K"

static const struct severity {
    const char *word, *colour;
} severities[] = {
    [RF_ERROR] = {"error", "\033[31m"},
    [RF_WARNING] = {"warning", "\033[35m"},
    [RF_NOTE] = {"note", "\033[36m"},
};

/* Set before any thread starts, or else under the lock of stderr. */
static struct message_style {
    enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } colour;
    bool json, quiet;
    bool bar_is_shown;
} style;

static const char *set_style(const cli_flag *flag, void *settings, char *const *values)
{
    (void)settings;
    return (flag->values ? cli_set_choice : cli_set_constant)(flag, &style, values);
}

static const cli_flag message_flags[] = {
    {"--diagnostics", "text|json", "JSON is one object a line, on standard error", set_style,
     CLI_FIELD(struct message_style, json), 0},
    {"--color", "auto|always|never", "colour in messages; by default on a terminal", set_style,
     CLI_FIELD(struct message_style, colour), 0},
    {"-q, --quiet", NULL, "print only errors", set_style, CLI_FIELD(struct message_style, quiet),
     1},
};
const cli_group cli_message_flags = CLI_GROUP("Messages", message_flags);

static bool is_terminal(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDERR_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
}

static const char *paint(const char *code)
{
    if (style.colour == COLOUR_AUTO) {
        const char *refusal = getenv("NO_COLOR");
        style.colour = is_terminal() && !(refusal && *refusal) ? COLOUR_ALWAYS : COLOUR_NEVER;
    }
    return style.colour == COLOUR_ALWAYS ? code : "";
}

static void lock_and_clear_bar(void)
{
    flockfile(stderr);
    if (style.bar_is_shown)
        fputs(CLEAR_LINE, stderr);
    style.bar_is_shown = false;
}

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

void cli_print_json_string(FILE *to, const char *text)
{
    fputc('"', to);
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        size_t length = rf_decode_utf8((const char *)at).size;
        if (!length)
            fputs("\\ufffd", to);
        else if (*at < ' ' || *at == '"' || *at == '\\')
            fprintf(to, "\\u%04x", *at);
        else
            fwrite(at, 1, length, to);
        at += length ? length : 1;
    }
    fputc('"', to);
}

static void print_json(const char *name, const rf_diagnostic *d)
{
    fputs("{\"file\": ", stderr);
    cli_print_json_string(stderr, name);
    fprintf(stderr, ", \"severity\": \"%s\"", severities[d->severity].word);
    if (d->line)
        fprintf(stderr, ", \"line\": %u, \"column\": %u", d->line, d->column);
    if (d->offset != RF_NO_OFFSET)
        fprintf(stderr, ", \"offset\": %zu, \"length\": %zu", d->offset, d->length);
    fputs(", \"message\": ", stderr);
    cli_print_json_string(stderr, d->message);
    fputs("}\n", stderr);
}

void cli_print_harmless(FILE *to, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        bool control = (byte < ' ' && byte != '\t' && byte != '\n') || byte == 0x7f;
        fputc(control ? '?' : byte, to);
    }
}

static bool ends_line(char byte)
{
    return byte == '\n' || byte == '\r';
}

static void print_line_and_caret(const cli_file *input, const rf_diagnostic *d)
{
    const char *first = input->data, *last = first + input->size, *caret = first + d->offset;
    if (d->offset >= 3 && memcmp(first, "\xef\xbb\xbf", 3) == 0)
        first += 3;
    const char *start = caret, *end = caret;
    while (start > first && !ends_line(start[-1]) && caret - start < BYTES_AROUND_CARET)
        start--;
    while (start < caret && continues_character(*start))
        start++;
    while (end < last && !ends_line(*end) && end - caret < BYTES_AROUND_CARET)
        end++;
    while (end > caret && continues_character(*end))
        end--;

    cli_print_harmless(stderr, start, (size_t)(end - start));
    fprintf(stderr, "\n%s", paint(GREEN));
    for (const char *at = start; at < caret; at++)
        if (!continues_character(*at))
            fputc(*at == '\t' ? '\t' : ' ', stderr);
    fputc('^', stderr);
    for (const char *at = caret + 1; at < end && (size_t)(at - caret) < d->length; at++)
        if (!continues_character(*at))
            fputc('~', stderr);
    fprintf(stderr, "%s\n", paint(PLAIN));
}

static void print_text(const cli_file *input, const rf_diagnostic *d)
{
    fputs(paint(BOLD), stderr);
    cli_print_harmless(stderr, input->name, strlen(input->name));
    if (d->line)
        fprintf(stderr, ":%u:%u", d->line, d->column);
    fprintf(stderr, ": %s%s:%s ", paint(severities[d->severity].colour),
            severities[d->severity].word, paint(PLAIN));
    if (!d->line && d->offset != RF_NO_OFFSET)
        fprintf(stderr, "at byte offset %zu: ", d->offset);
    cli_print_harmless(stderr, d->message, strlen(d->message));
    fputc('\n', stderr);
    bool is_text = d->line && input->data && !memchr(input->data, '\0', input->size);
    if (is_text && d->offset <= input->size)
        print_line_and_caret(input, d);
}

void cli_report(const cli_file *input, const rf_output *out)
{
    if (!out->diagnostic_count)
        return;
    lock_and_clear_bar();
    bool is_shown = false; /* A note goes with the error before it. */
    for (size_t i = 0; i < out->diagnostic_count; i++) {
        const rf_diagnostic *d = &out->diagnostics[i];
        is_shown = !style.quiet || d->severity == RF_ERROR || (is_shown && d->severity == RF_NOTE);
        if (is_shown && style.json)
            print_json(input->name, d);
        else if (is_shown)
            print_text(input, d);
    }
    funlockfile(stderr);
}

void cli_error(const char *name, const char *format, ...)
{
    char message[MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    rf_diagnostic error = {.severity = RF_ERROR, .message = message, .offset = RF_NO_OFFSET};
    cli_report(&(cli_file){.name = name},
               &(rf_output){.diagnostics = &error, .diagnostic_count = 1});
}

void cli_report_progress(size_t done, size_t total)
{
    size_t filled = done * BAR_WIDTH / total;
    if (style.quiet || style.json || filled == (done - 1) * BAR_WIDTH / total || !is_terminal())
        return;
    lock_and_clear_bar();
    for (size_t i = 0; i < BAR_WIDTH; i++)
        fputc(i < filled ? '#' : '.', stderr);
    fprintf(stderr, " %zu/%zu", done, total);
    fflush(stderr);
    style.bar_is_shown = true;
    funlockfile(stderr);
}

void cli_report_summary(size_t failed, size_t total, double seconds)
{
    lock_and_clear_bar();
    if (style.json && !style.quiet)
        fprintf(stderr, "{\"done\": %zu, \"failed\": %zu, \"seconds\": %.3f}\n", total - failed,
                failed, seconds);
    else if (!style.quiet)
        fprintf(stderr, "%zu done, %zu failed, in %.3f s\n", total - failed, failed, seconds);
    funlockfile(stderr);
}
