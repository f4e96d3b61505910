/* Where the values of scalar registers come from, as far as that is the same for a whole draw.
 *
 * A register's origin is a constant, a word of some node's data, or a term over other origins. A
 * node is the user data, or a pointer or a descriptor, whose own words have origins again. So each
 * descriptor has a recipe that starts at the user data:
 *
 *     s_load_dwordx4 s[8:11], s[2:3], 4      node 1: pointer (word 2, word 3 of node 0)
 *     s_buffer_load_dword s0, s[8:11], 0     node 2: buffer (words 4-7 of node 1)
 *
 * Guest memory is read only to evaluate a recipe, and each node records which of its bits the
 * translation has looked at.
 *
 * A table is a T# or an S# whose recipe has one term that only the running shader knows: its
 * picker. To evaluate an entry is to suppose a value for that term. */
#ifndef RF_GCN_LIFT_ORIGINS_H
#define RF_GCN_LIFT_ORIGINS_H

#include "gcn/lift/shader.h"

typedef enum rf_gcn_origin_kind {
    RF_GCN_UNTRACED,
    RF_GCN_CONSTANT,    /* `bits` is its value. */
    RF_GCN_WORD,        /* `bits` is its byte offset in the data of node `index`. */
    RF_GCN_TERM,        /* Word `index` of term `bits`. Word 1 of a sum is the carry. */
    RF_GCN_SCRATCH_BASE /* The wave's offset in scratch or in ring `index`, plus anything. */
} rf_gcn_origin_kind;

typedef struct rf_gcn_origin {
    uint32_t bits;
    uint16_t index, kind;
} rf_gcn_origin;

/* The result of a scalar instruction. A load has the offset as its one operand. A term that is
 * bounded or scaled by a constant exists even if its other operand is untraced. */
typedef struct rf_gcn_term {
    uint16_t op;   /* rf_gcn_op */
    uint16_t node; /* Of a load. */
    uint32_t step;
    bool is_picker;
    rf_gcn_origin operands[3];
} rf_gcn_term;

typedef enum rf_gcn_node_kind {
    RF_GCN_USER_DATA,
    RF_GCN_POINTER,
    RF_GCN_SUBROUTINE,
    RF_GCN_BUFFER,
    RF_GCN_SAMPLER_STATE,
    RF_GCN_SHORT_IMAGE,
    RF_GCN_IMAGE
} rf_gcn_node_kind;

typedef struct rf_gcn_node {
    uint32_t kind;    /* rf_gcn_node_kind */
    uint32_t binding; /* 1 + the index of its first binding, or zero. */
    uint32_t length;  /* The bytes of a subroutine's code. */
    bool is_written, is_unreadable;
    /* A node whose words lie in a row in its parent's data has a path of plain offsets, in which
     * it has one of fpPS4's letters: RBFVStT. Any other node has only its recipe, and zero. */
    char letter;
    uint32_t parent, offset;
    uint32_t picker;     /* Of a table: 1 + its term. Otherwise zero. */
    uint32_t entry;      /* The one of a table that stands for all. */
    uint32_t depends[8]; /* The bits of each word that the translation depends on. */
    uint32_t values[8];  /* Set only for such words. */
    rf_gcn_origin words[8];
} rf_gcn_node;

/* An evaluation may suppose that one term has a given value. */
typedef struct rf_gcn_supposition {
    rf_gcn_origin term;
    uint32_t value;
} rf_gcn_supposition;

/* A value outside all descriptors on which the translation depends, such as a jump's target. */
typedef struct rf_gcn_premise {
    rf_gcn_origin origin;
    rf_gcn_supposition supposed;
    uint32_t value;
} rf_gcn_premise;

/* Node 0 is the user data, so no descriptor is node 0. */
typedef struct rf_gcn_origins {
    const rf_gcn_shader *shader;
    RF_ARRAY(rf_gcn_node) nodes;
    RF_ARRAY(rf_gcn_term) terms;
    RF_ARRAY(rf_gcn_premise) premises;
    rf_table interned; /* Only while lifting. */
} rf_gcn_origins;

static inline bool rf_gcn_same_origin(rf_gcn_origin a, rf_gcn_origin b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline uint32_t rf_gcn_node_words(rf_gcn_node_kind kind)
{
    return kind == RF_GCN_IMAGE ? 8 : kind >= RF_GCN_BUFFER ? 4 : 2;
}

/* The node with these words, or zero if the words that hold its address are untraced. */
uint32_t rf_gcn_node_of(rf_gcn_origins *origins, rf_gcn_node_kind kind, const rf_gcn_origin *words);

/* What a term's instruction computes, with a sum's carry in bit 32. False for other opcodes. */
bool rf_gcn_apply(uint32_t op, const uint32_t operands[3], uint64_t *result);

/* The greatest value that a constant operand leaves a term, or UINT32_MAX. */
uint32_t rf_gcn_bound(const rf_gcn_origins *origins, rf_gcn_origin origin);

/* What a term's values are multiples of, by a constant operand. */
uint32_t rf_gcn_scale(const rf_gcn_origins *origins, uint32_t term);

/* Whether a node has a recipe: one address for the whole draw, or else a picker, which this sets.
 */
bool rf_gcn_find_recipe(rf_gcn_origins *origins, uint32_t node);

/* The entries that a table's picker can reach, or zero if they are too many to tell. */
uint32_t rf_gcn_table_length(const rf_gcn_origins *origins, uint32_t node);

/* The value in this draw. False if it is untraced, or lies in memory that the guest lacks. */
bool rf_gcn_evaluate(const rf_gcn_origins *origins, rf_gcn_origin origin,
                     rf_gcn_supposition supposed, uint32_t *value);

/* The bits of a node's word under `mask`, on which the translation then depends. */
bool rf_gcn_depend(rf_gcn_origins *origins, uint32_t node, uint32_t word, uint32_t mask,
                   uint32_t *value);

/* As rf_gcn_evaluate, and the translation then depends on the value. */
bool rf_gcn_rely_on(rf_gcn_origins *origins, rf_gcn_origin origin, rf_gcn_supposition supposed,
                    uint32_t *value);

/* Whether all that the translation depends on is in this draw as it was. */
bool rf_gcn_dependencies_hold(const rf_gcn_origins *origins);

/* Whether a node is found whole, at its offset in its parent's data. */
bool rf_gcn_lies_in_row(const rf_gcn_node *node);

/* A node's own words in this draw. A V# whose records only the running shader knows has them all.
 */
bool rf_gcn_evaluate_node(const rf_gcn_origins *origins, uint32_t node, uint32_t words[8]);

/* The same for any entry of a table. False too if it differs from the one that stands for all, in
 * bits that the translation depends on. */
bool rf_gcn_evaluate_entry(const rf_gcn_origins *origins, uint32_t node, uint32_t entry,
                           uint32_t words[8]);

/* Of a pointer or a V#. */
static inline uint64_t rf_gcn_address_in(const uint32_t words[2])
{
    return (uint64_t)(words[1] & 0xfff) << 32 | (words[0] & ~3U);
}

#endif
