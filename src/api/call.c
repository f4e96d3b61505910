/* The compiler object, and what every public call does before and after its work. */
#include "api/call.h"

#include <stdlib.h>

struct rf_compiler {
    rf_context context;
};

static void *allocate_with_malloc(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

static void release_with_free(void *user, void *memory)
{
    (void)user;
    free(memory);
}

rf_compiler *rf_compiler_create(const rf_allocator *allocator)
{
    rf_allocator chosen = {allocate_with_malloc, release_with_free, NULL};
    if (allocator)
        chosen = *allocator;
    rf_compiler *compiler = chosen.allocate(chosen.user, sizeof *compiler);
    if (compiler) {
        rf_arena empty = {.context = &compiler->context};
        compiler->context = (rf_context){chosen, empty, empty};
    }
    return compiler;
}

void rf_compiler_destroy(rf_compiler *compiler)
{
    if (!compiler)
        return;
    rf_allocator allocator = compiler->context.allocator;
    rf_arena_destroy(&compiler->context.arena, &allocator);
    rf_arena_destroy(&compiler->context.scratch, &allocator);
    allocator.release(allocator.user, compiler);
}

void rf_output_text(rf_call *call, rf_text *text)
{
    call->out->data = rf_text_string(text);
    call->out->size = text->count;
}

void rf_output_binary(rf_call *call, rf_binary binary)
{
    call->out->data = binary.words;
    call->out->size = 4 * (size_t)binary.count;
}

static bool is_text_format(rf_format format)
{
    return format == RF_FORMAT_SPIRV_TEXT || format == RF_FORMAT_WGSL;
}

static bool starts_with_bytes(const rf_call *call, const char *bytes)
{
    return call->size >= strlen(bytes) && memcmp(call->input, bytes, strlen(bytes)) == 0;
}

typedef struct call_in_progress {
    rf_call call;
    void (*work)(rf_call *);
    size_t skipped; /* The bytes of a byte order mark. */
} call_in_progress;

static void prepare_and_work(void *user)
{
    call_in_progress *progress = user;
    rf_call *call = &progress->call;
    if (call->size > RF_MAX_INPUT_SIZE)
        rf_fail(call->context, RF_LIMIT, RF_NO_OFFSET,
                "the input is larger than the limit of %d MiB", RF_MAX_INPUT_SIZE >> 20);
    if (is_text_format(call->from)) {
        if (starts_with_bytes(call, "\xff\xfe") || starts_with_bytes(call, "\xfe\xff"))
            rf_fail(call->context, RF_INVALID, 0, "the text is UTF-16; save it as UTF-8");
        progress->skipped = starts_with_bytes(call, "\xef\xbb\xbf") ? 3 : 0;
        call->input = (const char *)call->input + progress->skipped;
        call->size -= progress->skipped;
    }
    progress->work(call);
}

/* Moves `cursor` to the offset. Diagnostics mostly come in order, so one cursor serves them all. */
static void advance_to_offset(rf_diagnostic *cursor, const char *text, size_t size, size_t offset)
{
    if (offset < cursor->offset)
        *cursor = (rf_diagnostic){.line = 1, .column = 1};
    for (; cursor->offset < offset; cursor->offset++) {
        const char *at = text + cursor->offset;
        bool new_line = *at == '\n' || (*at == '\r' && (at + 1 == text + size || at[1] != '\n'));
        cursor->line += new_line;
        cursor->column = new_line ? 1 : cursor->column + ((*at & 0xc0) != 0x80);
    }
}

static void find_lines_and_columns(void *user)
{
    call_in_progress *progress = user;
    rf_call *call = &progress->call;
    rf_diagnostic cursor = {.line = 1, .column = 1};
    RF_EACH(rf_diagnostic, diagnostic, call->context->diagnostics) {
        if (call->assembled && diagnostic->offset != RF_NO_OFFSET) {
            diagnostic->offset = rf_call_locate_in_text(call, diagnostic->offset);
            diagnostic->length = 0;
        }
        if (diagnostic->offset > call->size)
            continue;
        advance_to_offset(&cursor, call->input, call->size, diagnostic->offset);
        diagnostic->line = cursor.line;
        diagnostic->column = cursor.column;
        diagnostic->offset += progress->skipped;
    }
}

static void reset_context(rf_context *context)
{
    rf_rewind(&context->arena, (rf_arena_mark){0});
    rf_rewind(&context->scratch, (rf_arena_mark){0});
    memset(&context->diagnostics, 0, sizeof context->diagnostics);
}

rf_status rf_run_call(rf_compiler *compiler, const void *input, size_t size,
                      const rf_options *options, rf_output *out, void (*work)(rf_call *),
                      void *user)
{
    static const rf_options defaults = {RF_FORMAT_AUTO};
    static const rf_diagnostic no_memory = {RF_ERROR, "out of memory", RF_NO_OFFSET};
    rf_context *context = &compiler->context;
    reset_context(context);
    *out = (rf_output){0};
    options = options ? options : &defaults;
    input = input ? input : "";
    rf_format from = options->from ? options->from : rf_detect_format(input, size);
    rf_format to = options->to ? options->to : RF_FORMAT_SPIRV;
    call_in_progress progress = {{context, options, out, input, size, from, to, user}, work};

    rf_status status = rf_try(context, prepare_and_work, &progress);
    if (status != RF_OUT_OF_MEMORY && context->diagnostics.count && is_text_format(from) &&
        rf_try(context, find_lines_and_columns, &progress) == RF_OUT_OF_MEMORY)
        status = RF_OUT_OF_MEMORY;
    if (status != RF_OK)
        *out = (rf_output){0};
    out->diagnostics = status == RF_OUT_OF_MEMORY ? &no_memory : context->diagnostics.at;
    out->diagnostic_count = status == RF_OUT_OF_MEMORY ? 1 : context->diagnostics.count;
    return status;
}
