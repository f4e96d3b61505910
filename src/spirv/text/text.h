/* SPIR-V as text, in the syntax of SPIRV-Tools: the assembler, the disassembler, and single
 * instructions for messages. None of them needs the module to be valid. */
#ifndef RF_SPIRV_TEXT_TEXT_H
#define RF_SPIRV_TEXT_TEXT_H

#include "base/text.h"
#include "spirv/binary.h"

/* The words are in the context's arena. Errors have offsets into the text. */
rf_binary rf_assemble_text(rf_context *context, const char *text, size_t size,
                           const rf_spirv_text_options *options);

/* The offset in the text of the instruction that holds this word of its binary, or RF_NO_OFFSET.
 * It assembles the text again, so that assembling need not keep positions. */
size_t rf_locate_word_in_text(rf_context *context, const char *text, size_t size, size_t word);

void rf_disassemble_binary(rf_context *context, rf_binary binary,
                           const rf_spirv_text_options *options, rf_text *text);

/* Knows the names and number types of one module's ids. */
typedef struct rf_spirv_printer rf_spirv_printer;

/* Takes one pass over the module, so make it only when there is something to print. */
rf_spirv_printer *rf_spirv_printer_create(rf_arena *arena, rf_binary binary, bool raw_ids);

/* The text that a module was assembled from. */
typedef struct rf_spirv_source {
    const char *text;
    size_t size;
    bool keep_numeric_ids;
} rf_spirv_source;

/* Makes the printer spell each id as the text does. It assembles the text again, in the scratch
 * arena, and does not rewind that. */
void rf_take_names_from_source(rf_spirv_printer *printer, rf_context *context,
                               const rf_spirv_source *source);

/* The name has no %. Nothing checks that it is unique. */
void rf_rename_spirv_id(rf_spirv_printer *printer, uint32_t id, const char *name, size_t length);

/* Writes `%name`. */
void rf_put_spirv_id(rf_spirv_printer *printer, rf_text *text, uint32_t id);

/* Writes the instruction at this word offset, with no indent and no newline. Words that do not fit
 * the grammar are written as `!number`, and the result then says why. Otherwise it is null. */
const char *rf_put_spirv_instruction(rf_spirv_printer *printer, rf_text *text, uint32_t word);

#endif
