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

/* In `ids`, for a global that has no id yet. */
#define RF_UNWRITTEN UINT32_MAX

/* A decoration whose operands are ids. It waits until the globals that are under way are done. */
typedef struct rf_late_decoration {
    uint32_t id;
    int32_t member;
    const rf_decoration *decoration;
} rf_late_decoration;

typedef struct rf_spirv_writer {
    rf_module *m;
    rf_arena *arena;
    bool compact, has_storage_buffers, has_negative_integers;
    uint32_t bound, glsl_set;
    rf_words sections[RF_SECTION_COUNT];
    uint32_t *ids; /* By ref, from `lowest`. */
    rf_ref lowest;
    uint8_t *listed; /* By -ref: the module's functions and variables. Made when first needed. */
    uint32_t depth, open_types; /* Of the globals that are being written. */
    rf_refs unfinished_pointers;
    RF_ARRAY(rf_late_decoration) late_decorations;
    int32_t global_place;
} rf_spirv_writer;

/* Starts an instruction, and returns the room for its operands. One more word may be written. */
static inline uint32_t *rf_open_spirv_inst(rf_spirv_writer *w, rf_section section, uint32_t op,
                                           size_t count)
{
    rf_words *words = &w->sections[section];
    if (count >= UINT16_MAX)
        rf_fail(w->m->context, RF_LIMIT, RF_NO_OFFSET, "an %s would have more than %d words",
                rf_op_name(op), UINT16_MAX);
    RF_RESERVE(w->arena, *words, count + 2);
    uint32_t *at = words->at + words->count;
    words->count += (uint32_t)count + 1;
    *at = (uint32_t)(count + 1) << 16 | op;
    return at + 1;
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
/* Those of its members. */
void rf_annotate_struct(rf_spirv_writer *w, uint32_t id, const rf_inst *inst);
void rf_write_late_decorations(rf_spirv_writer *w);
/* An OpLine or OpNoLine, if the line differs from that of the place before. */
void rf_write_line(rf_spirv_writer *w, rf_section section, int32_t before, int32_t place);

/* Extends `ids` to every global that the module now has. */
void rf_cover_globals(rf_spirv_writer *w);
/* Writes a global now, after all that it needs. Returns its id, if it has one. */
uint32_t rf_define_spirv_global(rf_spirv_writer *w, rf_ref ref);
/* The id of a global that has none yet. */
uint32_t rf_write_global(rf_spirv_writer *w, rf_ref ref);
/* For a global that the writer has just made, which `ids` may not cover. */
uint32_t rf_id_of_new(rf_spirv_writer *w, rf_ref ref);

static inline uint32_t rf_id_of(rf_spirv_writer *w, rf_ref ref)
{
    return w->ids[ref] == RF_UNWRITTEN ? rf_write_global(w, ref) : w->ids[ref];
}

/* For the module's lists. What is used before it is complete has so far got only its id. */
static inline void rf_write_once(rf_spirv_writer *w, rf_ref ref)
{
    if (rf_at(w->m, ref)->flags & RF_FORWARD)
        rf_define_spirv_global(w, ref);
    else
        rf_id_of(w, ref);
}

void rf_write_variables(rf_spirv_writer *w);

/* Copies all `size` words, a constant of at most four, and keeps `count`. That needs no branch.
 * Returns the room for four. */
static RF_INLINE uint32_t *rf_put_short(rf_spirv_writer *w, rf_section section, uint32_t op,
                                        const uint32_t *operands, uint32_t size, uint32_t count)
{
    rf_words *words = &w->sections[section];
    RF_RESERVE(w->arena, *words, 5);
    uint32_t *at = words->at + words->count;
    words->count += 1 + count;
    at[0] = (1 + count) << 16 | op;
    for (uint32_t i = 0; i < size; i++)
        at[1 + i] = operands[i];
    return at + 1;
}

static inline bool rf_is_annotated(const rf_inst *inst)
{
    return (uintptr_t)inst->name | (uintptr_t)inst->decorations | inst->flags;
}

void rf_write_function(rf_spirv_writer *w, rf_ref function);
/* Capabilities and extensions, once all else is written. */
void rf_write_requirements(rf_spirv_writer *w);

#endif
