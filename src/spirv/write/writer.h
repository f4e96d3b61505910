/* What the SPIR-V writer's files share. Each section of the module grows in a buffer of its own, so
 * a global is written when something first asks for its id. */
#ifndef RF_SPIRV_WRITE_WRITER_H
#define RF_SPIRV_WRITE_WRITER_H

#include "base/bits.h"
#include "ir/constants.h"
#include "ir/ops.h"
#include "spirv/write/write.h"

typedef enum rf_section {
    RF_SECTION_CAPABILITIES,
    RF_SECTION_CONDITIONAL_CAPABILITIES,
    RF_SECTION_EXTENSIONS,
    RF_SECTION_IMPORTS,
    RF_SECTION_ENTRIES,
    RF_SECTION_SOURCES,
    RF_SECTION_NAMES,
    RF_SECTION_PROCESSES,
    RF_SECTION_DECORATIONS,
    RF_SECTION_GLOBALS,
    RF_SECTION_CODE,
    RF_SECTION_COUNT
} rf_section;

typedef struct rf_global_id {
    uint32_t id;
    bool listed, has_modes;
} rf_global_id;

/* A decoration whose operands are ids. It waits until the globals that are under way are done. */
typedef struct rf_late_decoration {
    uint32_t id;
    int32_t member;
    const rf_decoration *decoration;
} rf_late_decoration;

typedef struct rf_spirv_writer {
    rf_module *m;
    rf_arena *arena;
    bool compact, has_storage_buffers;
    uint32_t bound, glsl_set;
    rf_words sections[RF_SECTION_COUNT];
    RF_ARRAY(rf_global_id) globals; /* By -ref. */
    uint32_t depth, open_types;     /* Of the globals that are being written. */
    rf_refs unfinished_pointers;
    RF_ARRAY(rf_late_decoration) late_decorations;
    int32_t global_place;
} rf_spirv_writer;

/* Starts an instruction, and returns the room for its operands. A few more words may be written. */
static inline uint32_t *rf_open_spirv_inst(rf_spirv_writer *w, rf_section section, uint32_t op,
                                           size_t count)
{
    rf_words *words = &w->sections[section];
    if (count >= UINT16_MAX)
        rf_fail(w->m->context, RF_LIMIT, RF_NO_OFFSET, "an %s would have more than %d words",
                rf_op_name(op), UINT16_MAX);
    RF_RESERVE(w->arena, *words, count + 2 + RF_INLINE_ARGS);
    uint32_t *at = words->at + words->count;
    words->count += (uint32_t)count + 1;
    *at = (uint32_t)(count + 1) << 16 | op;
    return at + 1;
}

/* It reads and writes at least RF_INLINE_ARGS words, which is quicker than counting them. */
static inline void rf_copy_words(uint32_t *to, const uint32_t *from, size_t count)
{
    for (size_t i = 0; i < RF_INLINE_ARGS; i++)
        to[i] = from[i];
    for (size_t i = RF_INLINE_ARGS; i < count; i++)
        to[i] = from[i];
}

static inline void rf_put_spirv(rf_spirv_writer *w, rf_section section, uint32_t op,
                                const uint32_t *operands, size_t count)
{
    uint32_t *at = rf_open_spirv_inst(w, section, op, count);
    for (size_t i = 0; i < count; i++)
        at[i] = operands[i];
}

#define RF_WORDS(...)                                                                              \
    (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)

/* A narrow signed literal is sign-extended in SPIR-V. */
static inline uint64_t rf_literal_words(const rf_module *m, rf_ref type, uint64_t bits)
{
    return rf_is_signed(m, type) ? (uint64_t)rf_sign_extend(bits, rf_width(m, type)) : bits;
}

/* Operands, a string, then room for `more`, which it returns. */
uint32_t *rf_put_spirv_string(rf_spirv_writer *w, rf_section section, uint32_t op,
                              const uint32_t *operands, size_t count, const char *text,
                              size_t more);

/* Names and decorations. */
void rf_annotate(rf_spirv_writer *w, uint32_t id, const rf_inst *inst);
void rf_write_late_decorations(rf_spirv_writer *w);
/* An OpLine or OpNoLine, if the line differs from that of the place before. */
void rf_write_line(rf_spirv_writer *w, rf_section section, int32_t before, int32_t place);

/* Extends `globals` to every global that the module now has. */
void rf_cover_globals(rf_spirv_writer *w);
/* Writes a global now, after all that it needs. Returns its id, if it has one. */
uint32_t rf_define_spirv_global(rf_spirv_writer *w, rf_ref ref);
/* The id of a global that has none yet. */
uint32_t rf_write_global(rf_spirv_writer *w, rf_ref ref);

static inline uint32_t rf_id_of_global(rf_spirv_writer *w, rf_ref ref)
{
    bool known = (uint32_t)-ref < w->globals.count && w->globals.at[-ref].id;
    return known ? w->globals.at[-ref].id : rf_write_global(w, ref);
}

void rf_write_function(rf_spirv_writer *w, rf_ref function);
/* Capabilities and extensions, once all else is written. */
void rf_write_requirements(rf_spirv_writer *w);

#endif
