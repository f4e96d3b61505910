/* SPIR-V's grammar as tables: the operands of every instruction, and every enumerant.
 * tools/generate_grammar.py writes them from Khronos' JSON. They hold offsets and not pointers, so
 * that they need no relocation when a program starts. */
#ifndef RF_GRAMMAR_GRAMMAR_H
#define RF_GRAMMAR_GRAMMAR_H

#include "grammar/generated/names.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RF_ONE, RF_OPTIONAL, RF_REPEATED };
enum { RF_CATEGORY_ID, RF_CATEGORY_LITERAL, RF_CATEGORY_PAIR, RF_CATEGORY_ENUM, RF_CATEGORY_MASK };

/* A version is 0x10 * major + minor. RF_NO_VERSION means that only an extension provides it. */
enum { RF_NO_VERSION = 0xff };

typedef struct rf_operand_syntax {
    uint8_t kind;       /* KindIdRef and so on. */
    uint8_t quantifier; /* RF_ONE, RF_OPTIONAL or RF_REPEATED. */
} rf_operand_syntax;

/* What a module must have to use something: any one of the capabilities, and the version or any
 * one of the extensions. The lists are in rf_grammar_lists; an extension is its index. */
typedef struct rf_requirement {
    uint16_t capabilities, extensions;
    uint8_t capability_count, extension_count;
    uint8_t first_version, last_version;
} rf_requirement;

/* An instruction, or an enumerant with its parameters. */
typedef struct rf_syntax {
    uint32_t value;       /* The opcode, or the enumerant's value. */
    uint32_t name;        /* In rf_grammar_text. Core instructions have their "Op". */
    uint16_t operands;    /* In rf_grammar_operands. The result and its type are left out. */
    uint16_t requirement; /* In rf_grammar_requirements. */
    uint8_t operand_count;
    uint8_t required_count; /* How many are RF_ONE. */
    uint8_t leading_ids;    /* How many, from the first, are ids. */
    uint8_t class_;         /* ClassArithmetic and so on. */
    bool has_type, has_result;
    uint8_t name_length;
    uint16_t literals; /* Bit i: operand i is no id, if no enumerant before it has parameters. */
} rf_syntax;

/* A run of rf_grammar_syntax, sorted by value: a kind's enumerants, or a set's instructions.
 * An enumerant may be repeated, to fill a gap so that later values are their own index. */
typedef struct rf_syntax_group {
    uint32_t name;
    uint16_t first, count;
    uint8_t category; /* Of an operand kind. */
} rf_syntax_group;

/* Another name for an entry of rf_grammar_syntax. */
typedef struct rf_alias {
    uint32_t name;
    uint16_t syntax;
} rf_alias;

extern const char rf_grammar_text[]; /* Ends in 32 zeros, for reading whole blocks. */
extern const rf_syntax rf_grammar_syntax[RF_SYNTAX_COUNT]; /* Entry 0 is unused. */
extern const uint16_t rf_grammar_opcodes[RF_OPCODE_LIMIT]; /* Opcode to entry, or 0. */
extern const rf_operand_syntax rf_grammar_operands[];
extern const rf_requirement rf_grammar_requirements[];
extern const uint16_t rf_grammar_lists[];
extern const uint32_t rf_grammar_extensions[RF_EXTENSION_COUNT]; /* Names, sorted. */
extern const rf_syntax_group rf_grammar_kinds[RF_KIND_COUNT];
extern const rf_syntax_group rf_grammar_sets[RF_SET_COUNT]; /* SetCore, SetGlsl and so on. */
extern const rf_alias rf_grammar_aliases[RF_ALIAS_COUNT];
/* The hash table of lookup.h. A slot holds an entry, -1 minus an alias, or 0. */
extern const int16_t rf_grammar_name_slots[1 << RF_NAME_SLOT_BITS];
extern const uint32_t rf_grammar_generators[RF_GENERATOR_COUNT]; /* Names, by registered number. */

/* Each of these returns null for what the grammar does not have. */
static inline const rf_syntax *rf_find_opcode(uint32_t opcode)
{
    uint32_t entry = opcode < RF_OPCODE_LIMIT ? rf_grammar_opcodes[opcode] : 0;
    return entry ? &rf_grammar_syntax[entry] : NULL;
}
const rf_syntax *rf_find_enumerant(uint32_t kind, uint32_t value);
const rf_syntax *rf_find_extended(uint32_t set, uint32_t number);

/* SetGlsl and so on for the name in an OpExtInstImport. SetCore if it is unknown. */
uint32_t rf_find_set(const char *name);

static inline const char *rf_syntax_name(const rf_syntax *syntax)
{
    return rf_grammar_text + syntax->name;
}

static inline const rf_operand_syntax *rf_syntax_operands(const rf_syntax *syntax)
{
    return rf_grammar_operands + syntax->operands;
}

static inline const rf_requirement *rf_syntax_requirement(const rf_syntax *syntax)
{
    return &rf_grammar_requirements[syntax->requirement];
}

/* For messages: "?" if the grammar has no such value. */
const char *rf_enumerant_name(uint32_t kind, uint32_t value);

#endif
