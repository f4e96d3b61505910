/* What one call works with: its memory, its diagnostics, and the way out when it fails.
 *
 * A failure unwinds straight to the public call. Nothing needs cleaning up on the way, because all
 * memory belongs to the arenas. */
#ifndef RF_BASE_CONTEXT_H
#define RF_BASE_CONTEXT_H

#include "base/array.h"
#include "base/limits.h"

#include <setjmp.h>
#include <stdarg.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define RF_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define RF_PRINTF(position)
#endif

/* A set of words, which takes too long to make in each call. */
typedef struct rf_word_filter {
    const char *words; /* What it was made from, or null. */
    uint64_t bits[256];
    uint16_t places[2048]; /* A hash table of the words, by 1 + their offsets. */
} rf_word_filter;

typedef struct rf_context {
    rf_allocator allocator;
    rf_arena arena;   /* Lives until the next public call: results, and the IR. */
    rf_arena scratch; /* A stage marks it, works in it, and rewinds it. */
    RF_ARRAY(rf_diagnostic) diagnostics;
    rf_status status;
    jmp_buf *unwind;
    rf_word_filter reserved_words[4]; /* One for each source language, kept from call to call. */
} rf_context;

/* Adds a diagnostic at a byte offset of the input, or at RF_NO_OFFSET. The format is rf_print's.
 * The caller may set the result's length; lines and columns are filled in at the end of the call.
 */
RF_PRINTF(4)
rf_diagnostic *rf_report(rf_context *context, rf_severity severity, size_t offset,
                         const char *format, ...);
rf_diagnostic *rf_vreport(rf_context *context, rf_severity severity, size_t offset,
                          const char *format, va_list arguments);

/* Ends the call, after errors have been reported. */
_Noreturn void rf_unwind(rf_context *context, rf_status status);

/* Reports one error and ends the call. */
RF_PRINTF(4)
_Noreturn void rf_fail(rf_context *context, rf_status status, size_t offset, const char *format,
                       ...);

/* Runs `work`, and returns the status that it unwound with, or RF_OK. Calls may nest. */
rf_status rf_try(rf_context *context, void (*work)(void *user), void *user);

#endif
