/* What the SPIR-V reader's files share. */
#ifndef RF_SPIRV_READ_READER_H
#define RF_SPIRV_READ_READER_H

#include "ir/builder.h"
#include "spirv/read/read.h"

typedef struct rf_member_note {
    uint32_t next, member;
    const uint32_t *instruction; /* An OpMemberName or a member's decoration; or else a group. */
    uint32_t group;
} rf_member_note;

typedef struct rf_spirv_id {
    rf_ref ref;
    uint16_t flags, decoration_count;
    const char *name;
    const rf_decoration *decorations;
    uint32_t members;      /* Its last note on a member, plus one. */
    uint32_t definition;   /* A word offset. For a label, its first phi operand plus one. */
    uint32_t block;        /* The node that defines it, plus one. */
    uint32_t phi_variable; /* The builder variable that a phi's edges set, plus one. */
    uint32_t distant_uses; /* Those in other blocks that have not been read yet. */
    uint32_t variable;     /* The builder variable that carries it there, plus one. */
} rf_spirv_id;

typedef struct rf_spirv_reader {
    rf_module *m;
    rf_arena *arena;
    rf_binary binary;
    bool folds;
    rf_spirv_id *ids;
    rf_ref place[RF_PLACE_ARGS];
    int32_t debug_place; /* An IrPlace while a line or a scope is in force, or else zero. */
    RF_ARRAY(rf_decoration *) unresolved; /* Their operands are still ids. */
    RF_ARRAY(rf_member_note) member_notes;
    RF_ARRAY(const uint32_t *) entry_parts; /* Entry points and modes. */
    struct rf_function_reader *function;
    bool in_graphs;
    bool has_groups; /* Through one, an id can get a decoration twice. */
} rf_spirv_reader;

static inline uint32_t rf_opcode_at(const uint32_t *words)
{
    return words[0] & 0xffff;
}

static inline uint32_t rf_length_at(const uint32_t *words)
{
    return words[0] >> 16;
}

static inline size_t rf_offset_at(const rf_spirv_reader *r, const uint32_t *words)
{
    return 4 * (size_t)(words - r->binary.words);
}

static inline int32_t rf_place_at(const rf_spirv_reader *r, const uint32_t *words)
{
    return r->debug_place ? r->debug_place : (int32_t)rf_offset_at(r, words) + 1;
}

/* A global that is used before it is defined. */
rf_ref rf_reserve_global(rf_spirv_reader *r, uint32_t id);
/* A value that was defined in another block, inside a construct. */
rf_ref rf_read_distant(rf_spirv_reader *r, uint32_t id);

static inline rf_ref rf_read_id(rf_spirv_reader *r, uint32_t id)
{
    const rf_spirv_id *known = &r->ids[id];
    if (known->variable)
        return rf_read_distant(r, id);
    return known->ref ? known->ref : rf_reserve_global(r, id);
}

uint16_t rf_find_literals(rf_spirv_reader *r, const uint32_t *words, const rf_syntax *syntax);

/* Any instruction by the grammar, with its name and decorations. Returns its result id, or 0. */
static RF_INLINE uint32_t rf_read_inst(rf_spirv_reader *r, const uint32_t *words, rf_inst *inst)
{
    uint32_t op = rf_opcode_at(words), literals = 0;
    const rf_syntax *syntax = &rf_grammar_syntax[rf_grammar_opcodes[op]];
    const uint32_t *operands = words + 1 + syntax->has_type + syntax->has_result;
    uint32_t id = syntax->has_result ? operands[-1] : 0;
    uint32_t count = rf_length_at(words) - (uint32_t)(operands - words);
    if (op == OpExtInst && rf_at(r->m, r->ids[words[3]].ref)->few[0] == SetGlsl) {
        op = RF_GLSL_OPCODES + operands[1];
        operands += 2;
        count -= 2;
    } else if (count > syntax->leading_ids && syntax->literals) {
        literals = syntax->class_ == ClassComposite ? syntax->literals
                                                    : rf_find_literals(r, words, syntax);
    }
    const rf_spirv_id *known = &r->ids[id];
    *inst = (rf_inst){
        (uint16_t)op, (uint16_t)count,    syntax->has_type ? r->ids[words[1]].ref : RF_NONE,
        known->flags, (uint16_t)literals, rf_place_at(r, words),
        known->name,  known->decorations};
    rf_ref *args = count <= RF_INLINE_ARGS ? inst->few : rf_new_args(r->m, inst, count);
    for (uint32_t i = 0; i < count; i++)
        args[i] =
            literals && rf_is_literal(inst, i) ? (rf_ref)operands[i] : rf_read_id(r, operands[i]);
    return id;
}

/* Takes an OpLine, a DebugScope or the like into the present place. False for anything else. */
bool rf_read_place(rf_spirv_reader *r, const uint32_t *words);
void rf_forget_place(rf_spirv_reader *r);

/* `kind_at` is the word that has the decoration's number. */
void rf_add_decoration(rf_spirv_reader *r, rf_spirv_id *target, const uint32_t *words,
                       uint32_t kind_at);

/* `target` has the struct's id, then the member's index. */
static inline void rf_note_member(rf_spirv_reader *r, const uint32_t *words, const uint32_t *target,
                                  uint32_t group)
{
    RF_PUSH(r->arena, r->member_notes,
            (rf_member_note){r->ids[target[0]].members, target[1], words, group});
    r->ids[target[0]].members = r->member_notes.count;
}

/* The rarer decorations. False for anything else. */
bool rf_read_annotation(rf_spirv_reader *r, const uint32_t *words);
void rf_annotate_members(rf_spirv_reader *r, uint32_t id, const rf_ref *members);
const rf_decoration *rf_read_decoration(rf_spirv_reader *r, const rf_decoration *list,
                                        uint32_t form, const uint32_t *kind, const uint32_t *end);

/* Gives a global its id: into the place reserved for it, interned, or with an identity. */
rf_ref rf_define_global(rf_spirv_reader *r, uint32_t id, const rf_inst *inst, bool interned);
/* Returns what follows its OpFunctionEnd. */
const uint32_t *rf_read_function(rf_spirv_reader *r, const uint32_t *words);

#endif
