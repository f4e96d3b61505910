/* What the builder's own files share: builder.c emits, facts.c remembers values and conditions,
 * variables.c merges variables, and constructs.c opens and closes regions. */
#ifndef RF_IR_BUILDER_PARTS_H
#define RF_IR_BUILDER_PARTS_H

#include "ir/builder.h"

struct rf_variable_state {
    rf_ref value, type;
    const char *name;
    uint16_t flags;
    uint16_t depth; /* The constructs that were open when it was made, and which it never leaves. */
    bool taken;
    uint32_t logged_in;   /* The region in whose part of the undo log it last appeared. */
    uint32_t stamp, slot; /* For one snapshot or merge. */
};

struct rf_assignment {
    rf_variable variable;
    rf_ref value;
    uint32_t logged_in;
};

/* An exit that waits for its values, with the variables that differ from the construct's start. */
typedef struct rf_edge {
    struct rf_edge *next;
    rf_ref exit;
    uint32_t count;
    struct rf_assignment changes[];
} rf_edge;

typedef struct rf_edges {
    rf_edge *first;
    uint32_t count;
} rf_edges;

struct rf_open_construct {
    uint32_t op;
    rf_ref at;     /* RF_NONE if nothing was emitted: it is unreachable, or a decided `if`. */
    rf_ref marker; /* What began the present region. */
    rf_ref condition;
    uint32_t outer_undo, region_undo, facts, outer_region;
    rf_target breakable; /* The innermost construct, from this one outwards, that is not an `if`. */
    rf_edges breaks, onward; /* Onward are continues, or a fallthrough. */
    rf_variables changing;
    bool in_second_part, has_default;
    bool first_arm_ends_here;
};

struct rf_fact {
    uint32_t hash, previous;
    rf_ref subject; /* An instruction that can be reused, a store, or a condition. */
    rf_ref truth;   /* RF_NONE unless it is a condition. */
};

static inline rf_ref rf_append(rf_builder *b, const rf_inst *inst)
{
    *rf_draft(b) = *inst;
    return b->m->end++;
}

/* facts.c */
void rf_begin_facts(rf_builder *b);
/* Each keeps the draft, or gives what makes it needless. */
rf_ref rf_reuse_or_keep(rf_builder *b, const rf_inst *draft, uint32_t effects);
rf_ref rf_keep_load(rf_builder *b, const rf_inst *draft);
rf_ref rf_keep_store(rf_builder *b, const rf_inst *draft);
rf_ref rf_keep_effect(rf_builder *b, uint32_t effects);
void rf_assume(rf_builder *b, rf_ref condition, bool truth);
void rf_forget_facts(rf_builder *b, uint32_t keep);
void rf_forget_memory(rf_builder *b);

/* variables.c */
void rf_undo_to(rf_builder *b, uint32_t mark);
void rf_keep_assignments(rf_builder *b, uint32_t mark, uint32_t outer_region);
void rf_add_edge(rf_builder *b, rf_edges *edges, rf_ref exit, rf_target target, uint32_t mark);
/* Follows a marker with its results or parameters. Values after `scope` are out of sight. */
void rf_merge_edges(rf_builder *b, rf_edges edges, uint32_t marker_op, rf_ref scope);
/* Appends a result or parameter for the variable, and sets the variable to it. */
void rf_append_value_for(rf_builder *b, rf_variable variable, uint32_t op, rf_ref type,
                         rf_ref initial);

#endif
