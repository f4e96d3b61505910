/* The assembler's state. assemble.c reads instructions and their usual operands, operands.c
 * the others, and raw.c what is written outside the grammar. */
#ifndef RF_SPIRV_TEXT_ASSEMBLER_H
#define RF_SPIRV_TEXT_ASSEMBLER_H

#include "spirv/text/symbols.h"

enum { RF_DEFINED_AS_VALUE = 1, RF_DEFINED_AS_TYPE = 2, RF_DEFINED_AS_IMPORT = 4 };

#define RF_LITERAL_WORD ((rf_literal_type){RF_LITERAL_UNSIGNED, 32})

typedef struct rf_assembler {
    rf_spirv_tokens in;
    const rf_spirv_edge *edge; /* Of the current token. */
    rf_spirv_symbols symbols;
    /* Sized for the worst case, so that writing needs no check. */
    uint32_t *words, *next;

    /* The instruction in progress. */
    const rf_spirv_edge *start; /* The edge of its first token. */
    uint32_t *first;
    const rf_syntax *syntax;
    rf_literal_type type;
    bool is_raw; /* It has had a `!number`. */
} rf_assembler;

static inline rf_spirv_token rf_as_token(const rf_assembler *a)
{
    return rf_spirv_token_at(a->edge);
}

static inline const rf_spirv_edge *rf_as_opcode_edge(const rf_assembler *a)
{
    return a->start + (**a->start == '%' ? 4 : 0);
}

static inline rf_spirv_token rf_as_opcode(const rf_assembler *a)
{
    return rf_spirv_token_at(rf_as_opcode_edge(a));
}

static inline void rf_as_take(rf_assembler *a)
{
    a->edge += 2;
}

/* An id with an equals sign after it starts the next instruction. */
static inline bool rf_is_id_operand(const rf_spirv_edge *edge)
{
    return *edge[0] == '%' && *edge[2] != '=';
}

static inline bool rf_ends_instruction(const rf_spirv_edge *edge)
{
    const char *at = edge[0];
    if (*at == '%')
        return *edge[2] == '=';
    return !*at || (at[0] == 'O' && at[1] == 'p' && at[2] >= 'A' && at[2] <= 'Z');
}

static inline bool rf_as_at_id(const rf_assembler *a)
{
    return rf_is_id_operand(a->edge);
}

static inline bool rf_as_at_end(const rf_assembler *a)
{
    return rf_ends_instruction(a->edge);
}

/* assemble.c */

void rf_as_operands(rf_assembler *a, const rf_syntax *syntax);

/* operands.c */

RF_COLD _Noreturn void rf_as_fail_expecting(const rf_assembler *a, const char *wanted);
RF_COLD _Noreturn void rf_as_fail_about(const rf_assembler *a, rf_spirv_token token,
                                        const char *fault);
RF_COLD _Noreturn void rf_as_fail_missing_operand(const rf_assembler *a, uint32_t kind);
uint64_t rf_as_literal_value(const rf_assembler *a, rf_spirv_token token, rf_literal_type type);
/* These two encode the current token, and leave it current. */
void rf_as_encode_number(rf_assembler *a, rf_literal_type type);
void rf_as_encode_string(rf_assembler *a);
/* Takes one operand that assemble.c has no quick way for, and all that it brings. */
void rf_as_other_operand(rf_assembler *a, uint32_t kind);

/* raw.c */

/* Takes every token up to the next instruction. */
RF_COLD void rf_as_raw_operands(rf_assembler *a);
RF_COLD void rf_as_encode_raw(rf_assembler *a);
/* Takes an instruction whose opcode is not in the grammar, or fails. `misfit` is its opcode if that
 * disagrees with it about a result, or null. */
RF_COLD void rf_as_raw_instruction(rf_assembler *a, const rf_syntax *misfit);

#endif
