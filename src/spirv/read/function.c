/* A function's blocks, through the structurizer.
 *
 * A phi is a builder variable that each edge sets. So is a value that other blocks use, because in
 * SPIR-V it may outlive its construct. Counting those uses tells when it needs no more results. A
 * pointer or a handle cannot be a result: once out of sight it is built again from its operands,
 * which are carried in its stead. */
#include "base/bits.h"
#include "ir/structurize.h"
#include "spirv/read/reader.h"

typedef struct spirv_block {
    const uint32_t *start, *merge, *terminator;
} spirv_block;

typedef struct phi_operand {
    uint32_t next, phi, value, node;
} phi_operand;

/* What a builder variable stands for. */
typedef struct carrier {
    uint32_t id;
    uint32_t phi_node; /* Zero unless it is the phi's incoming value. */
    bool rebuilt;
} carrier;

typedef struct rf_function_reader {
    rf_spirv_reader *r;
    rf_builder b;
    rf_graph graph;
    RF_ARRAY(spirv_block) blocks;
    RF_ARRAY(phi_operand) phi_operands;
    RF_ARRAY(carrier) carriers;
    rf_words outgoing; /* The ids of this block that other blocks use. */
    uint32_t rebuild_depth;
} rf_function_reader;

enum { MOST_RELEASE_DEPTH = 8 };

/* Surveying. A literal may be counted as a use, which only keeps a variable longer. */

static void survey_phi(rf_function_reader *f, const uint32_t *words)
{
    rf_spirv_id *ids = f->r->ids;
    for (uint32_t i = 3; i + 1 < rf_length_at(words); i += 2) {
        phi_operand operand = {ids[words[i + 1]].definition, words[2], words[i],
                               f->blocks.count - 1};
        RF_PUSH(f->r->arena, f->phi_operands, operand);
        ids[words[i + 1]].definition = f->phi_operands.count;
        ids[words[i]].distant_uses++;
    }
}

static RF_INLINE void survey_operand(const rf_spirv_reader *r, uint32_t word, uint32_t block)
{
    rf_spirv_id *known = &r->ids[RF_MIN(word, r->binary.bound)];
    known->distant_uses += known->block != block;
}

static void survey_instruction(rf_function_reader *f, const uint32_t *words)
{
    rf_spirv_id *ids = f->r->ids;
    const rf_syntax *syntax = rf_find_opcode(rf_opcode_at(words));
    uint32_t block = f->blocks.count, first = syntax->has_type ? 3 : 1,
             length = rf_length_at(words);
    if (syntax->has_type) {
        ids[words[2]].definition = (uint32_t)(words - f->r->binary.words);
        ids[words[2]].block = block;
    }
    if (syntax->value == OpPhi) {
        survey_phi(f, words);
        return;
    }
    /* Most have one operand or two. The table's spare entry takes the count for an absent one. */
    for (uint32_t i = first; i < first + 2; i++) {
        uint32_t absent = (uint32_t)rf_mask_if(i >= length);
        survey_operand(f->r, words[i & ~absent] | absent, block);
    }
    for (uint32_t i = first + 2; i < length; i++)
        survey_operand(f->r, words[i], block);
}

static bool ends_block(uint32_t op)
{
    return (op >= OpBranch && op <= OpSwitch) || (rf_op_effects(op) & RF_TERMINATES);
}

static bool is_merge(uint32_t op)
{
    return op == OpLoopMerge || op == OpSelectionMerge;
}

/* Returns the OpFunctionEnd. */
static const uint32_t *survey_blocks(rf_function_reader *f, const uint32_t *words)
{
    for (; rf_opcode_at(words) != OpFunctionEnd; words += rf_length_at(words)) {
        uint32_t op = rf_opcode_at(words);
        if (op == OpLabel) {
            RF_PUSH(f->r->arena, f->blocks, (spirv_block){words});
            f->r->ids[words[1]].block = f->blocks.count;
        } else if (is_merge(op)) {
            RF_LAST(f->blocks).merge = words;
        } else {
            survey_instruction(f, words);
        }
        if (ends_block(op))
            RF_LAST(f->blocks).terminator = words;
    }
    return words;
}

static uint32_t node_of_label(const rf_function_reader *f, uint32_t label)
{
    return f->r->ids[label].block - 1;
}

static rf_ref type_before_reading(const rf_spirv_reader *r, uint32_t id)
{
    const rf_spirv_id *known = &r->ids[id];
    return known->ref ? rf_type_of(r->m, known->ref)
                      : r->ids[r->binary.words[known->definition + 1]].ref;
}

static void describe_switch(rf_function_reader *f, rf_node *node, const uint32_t *words)
{
    uint32_t width = rf_width(f->r->m, type_before_reading(f->r, words[1])),
             step = width > 32 ? 3 : 2;
    uint32_t count = (rf_length_at(words) - 3) / step;
    uint32_t *successors = RF_NEW_RAW(f->r->arena, uint32_t, count + 1);
    uint64_t *labels = RF_NEW_RAW(f->r->arena, uint64_t, count);
    successors[0] = node_of_label(f, words[2]);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *pair = words + 3 + (size_t)i * step;
        labels[i] = (pair[0] | (uint64_t)pair[1] << 32) & rf_low_bits(width);
        successors[i + 1] = node_of_label(f, pair[step - 1]);
    }
    *node = (rf_node){successors, count + 1, true, labels};
}

static void describe_node(rf_function_reader *f, rf_node *node, spirv_block block,
                          uint32_t successors[2])
{
    uint32_t op = rf_opcode_at(block.terminator), count = op == OpBranch              ? 1
                                                          : op == OpBranchConditional ? 2
                                                                                      : 0;
    *node = (rf_node){successors, count};
    for (uint32_t i = 0; i < count; i++)
        successors[i] = node_of_label(f, block.terminator[count + i]);
    if (op == OpSwitch)
        describe_switch(f, node, block.terminator);
    if (block.merge) {
        node->is_loop = rf_opcode_at(block.merge) == OpLoopMerge;
        node->merge = node_of_label(f, block.merge[1]);
        node->continuing = node->is_loop ? node_of_label(f, block.merge[2]) : 0;
        uint32_t skipped = node->is_loop ? 3 : 2;
        node->control =
            (rf_words){(uint32_t *)block.merge + skipped, rf_length_at(block.merge) - skipped};
    }
}

/* Values that cross blocks. */

static rf_variable new_carrier(rf_function_reader *f, carrier what, rf_ref type)
{
    const rf_spirv_id *id = &f->r->ids[what.id];
    RF_PUSH(f->r->arena, f->carriers, what);
    f->b.flags = id->flags & (RF_RELAXED | RF_NON_UNIFORM);
    rf_variable variable = rf_new_variable(&f->b, type, id->name);
    f->b.flags = 0;
    return variable;
}

static bool is_carrier_needed(void *user, rf_variable variable)
{
    const rf_function_reader *f = user;
    carrier what = f->carriers.at[variable];
    return what.phi_node ? f->graph.meeting_at == what.phi_node
                         : !what.rebuilt && f->r->ids[what.id].distant_uses;
}

static const uint32_t *definition_of(const rf_spirv_reader *r, uint32_t id)
{
    return r->binary.words + r->ids[id].definition;
}

static bool must_be_rebuilt(const rf_spirv_reader *r, uint32_t id)
{
    const uint32_t *words = definition_of(r, id);
    uint32_t op = rf_opcode_at(words);
    rf_ref type = r->ids[words[1]].ref;
    if (rf_is_handle(r->m, type))
        return op == OpLoad || op == OpSampledImage || op == OpImage || op == OpCopyObject;
    return rf_is_pointer(r->m, type) &&
           rf_storage(r->m, type) != StorageClassPhysicalStorageBuffer && op != OpSelect &&
           op != OpPhi && !(rf_op_effects(op) & RF_READS);
}

/* The operands of a rebuilt value are all ids, but for a load's mask. */
static const uint32_t *end_of_id_operands(const uint32_t *words)
{
    return words + (rf_opcode_at(words) == OpLoad ? 4 : rf_length_at(words));
}

static void hold_operands(rf_function_reader *f, uint32_t id)
{
    const uint32_t *words = definition_of(f->r, id);
    for (const uint32_t *operand = words + 3; operand < end_of_id_operands(words); operand++)
        if (f->r->ids[*operand].distant_uses++ == 0 &&
            f->r->ids[*operand].block == f->r->ids[id].block)
            RF_PUSH(f->r->arena, f->outgoing, *operand);
}

static void release_use(rf_function_reader *f, uint32_t id, uint32_t depth)
{
    rf_spirv_id *known = &f->r->ids[id];
    if (!known->variable || --known->distant_uses || !f->carriers.at[known->variable - 1].rebuilt)
        return;
    const uint32_t *words = definition_of(f->r, id);
    for (const uint32_t *operand = words + 3;
         depth < MOST_RELEASE_DEPTH && operand < end_of_id_operands(words); operand++)
        release_use(f, *operand, depth + 1);
}

static void carry_outgoing(rf_function_reader *f)
{
    while (f->outgoing.count) {
        uint32_t id = RF_POP(f->outgoing);
        rf_spirv_id *known = &f->r->ids[id];
        if (known->ref <= 0 || known->variable || f->b.open.count == 0)
            continue;
        carrier what = {id, 0, must_be_rebuilt(f->r, id)};
        known->variable = new_carrier(f, what, rf_type_of(f->r->m, known->ref)) + 1;
        rf_set(&f->b, known->variable - 1, known->ref);
        if (what.rebuilt)
            hold_operands(f, id);
    }
}

static RF_RARE rf_ref rebuild(rf_function_reader *f, uint32_t id)
{
    const uint32_t *words = definition_of(f->r, id);
    if (++f->rebuild_depth > RF_MAX_TYPE_DEPTH)
        rf_fail(f->r->m->context, RF_LIMIT, rf_offset_at(f->r, words),
                "a pointer outlives its construct through more than %d steps", RF_MAX_TYPE_DEPTH);
    for (const uint32_t *operand = words + 3; operand < end_of_id_operands(words); operand++)
        f->r->ids[*operand].distant_uses++;
    rf_inst inst;
    rf_read_inst(f->r, words, &inst);
    f->rebuild_depth--;
    return rf_emit_inst(&f->b, &inst);
}

rf_ref rf_read_distant(rf_spirv_reader *r, uint32_t id)
{
    rf_function_reader *f = r->function;
    if (!f)
        rf_fail(r->m->context, RF_INVALID, RF_NO_OFFSET, "id %u is used outside its function", id);
    rf_variable variable = r->ids[id].variable - 1;
    rf_ref value = rf_get(&f->b, variable);
    if (f->carriers.at[variable].rebuilt && rf_op(r->m, value) == OpUndef)
        rf_set(&f->b, variable, value = rebuild(f, id));
    release_use(f, id, 0);
    return value;
}

static rf_variable phi_variable(rf_function_reader *f, uint32_t phi)
{
    rf_spirv_id *known = &f->r->ids[phi];
    if (!known->phi_variable) {
        rf_ref type = f->r->ids[definition_of(f->r, phi)[1]].ref;
        known->phi_variable = new_carrier(f, (carrier){phi, known->block - 1}, type) + 1;
    }
    return known->phi_variable - 1;
}

/* The structurizer's callbacks. */

static void set_phis(void *user, uint32_t from, uint32_t to)
{
    rf_function_reader *f = user;
    uint32_t link = f->r->ids[f->blocks.at[from].start[1]].definition;
    for (; link; link = f->phi_operands.at[link - 1].next) {
        phi_operand operand = f->phi_operands.at[link - 1];
        if (operand.node == to) {
            rf_variable variable = phi_variable(f, operand.phi);
            rf_set(&f->b, variable, rf_read_id(f->r, operand.value));
        }
    }
}

static void list_phis(void *user, const uint32_t *members, uint32_t count, rf_variables *changing)
{
    rf_function_reader *f = user;
    spirv_block header = f->blocks.at[members[count - 1]];
    for (const uint32_t *words = header.start; words < header.terminator;
         words += rf_length_at(words))
        if (rf_opcode_at(words) == OpPhi)
            RF_PUSH(f->r->arena, *changing, phi_variable(f, words[2]));
}

static RF_INLINE rf_ref emit_operation(rf_function_reader *f, rf_inst *inst)
{
    const rf_module *m = f->r->m;
    /* Two array types that differ only by their ids are one here. */
    if (inst->op == OpCopyLogical && rf_type_of(m, inst->few[0]) == inst->type)
        inst->op = OpCopyObject;
    if (inst->op >= IrLimit)
        RF_EACH_REF(inst, arg)
            f->r->m->passes_functions |= rf_op(m, *arg) == OpFunction;
    if (inst->op == OpUndef)
        return rf_undef(f->r->m, inst->type);
    if (inst->op != OpCopyMemory || inst->count > 2 || !f->r->folds ||
        !rf_pointee(m, rf_type_of(m, inst->few[0])) || !rf_pointee(m, rf_type_of(m, inst->few[1])))
        return rf_emit_inst(&f->b, inst);
    f->b.place = inst->place;
    rf_store(&f->b, inst->few[0], rf_load(&f->b, inst->few[1]));
    return RF_NONE;
}

static inline void define_value(rf_spirv_reader *r, uint32_t id, rf_ref value)
{
    r->ids[id].ref = value;
    if (r->ids[id].distant_uses)
        RF_PUSH(r->arena, r->function->outgoing, id);
}

static void read_operation(rf_function_reader *f, const uint32_t *words)
{
    rf_spirv_reader *r = f->r;
    uint32_t op = rf_opcode_at(words), id;
    rf_ref value;
    if (op == OpPhi) {
        id = words[2];
        value = rf_get(&f->b, phi_variable(f, id));
        if (r->debug_place && (rf_op(r->m, value) == IrResult || rf_op(r->m, value) == IrParam))
            rf_edit(r->m, value)->place = r->debug_place;
    } else if ((op == OpLine || op == OpNoLine || op == OpExtInst) && rf_read_place(r, words)) {
        return;
    } else {
        rf_inst inst;
        id = rf_read_inst(r, words, &inst);
        value = emit_operation(f, &inst);
    }
    if (id)
        define_value(r, id, value);
}

/* An instruction whose form is known: `count` operands after the result, of which the first `refs`
 * are ids. With constants for these, it is read straight into the builder's draft. */
static RF_INLINE void read_value(rf_function_reader *f, const uint32_t *words, uint32_t count,
                                 uint32_t refs)
{
    rf_spirv_reader *r = f->r;
    rf_ref x = rf_read_id(r, words[3]);
    rf_ref y = refs > 1 ? rf_read_id(r, words[4]) : count > 1 ? (rf_ref)words[4] : RF_NONE;
    const rf_spirv_id *known = &r->ids[words[2]];
    rf_inst *draft = rf_draft(&f->b);
    *draft = (rf_inst){(uint16_t)rf_opcode_at(words),
                       (uint16_t)count,
                       r->ids[words[1]].ref,
                       known->flags,
                       refs < count ? 0xfffe : 0,
                       rf_place_at(r, words),
                       known->name,
                       known->decorations,
                       .few = {x, y}};
    define_value(r, words[2], rf_emit_draft(&f->b, draft));
}

static RF_INLINE void read_store(rf_function_reader *f, const uint32_t *words)
{
    rf_ref pointer = rf_read_id(f->r, words[1]), value = rf_read_id(f->r, words[2]);
    rf_inst *draft = rf_draft(&f->b);
    *draft = (rf_inst){OpStore, 2, .place = rf_place_at(f->r, words), .few = {pointer, value}};
    rf_emit_draft(&f->b, draft);
}

/* An instruction's first word. */
#define FORM(op, operands) ((uint32_t)(1 + (operands)) << 16 | (op))

static bool is_binary(uint32_t first_word)
{
    return (first_word - FORM(OpIAdd, 4) <= OpBitwiseAnd - OpIAdd) |
           (first_word - FORM(OpAccessChain, 4) <= OpInBoundsAccessChain - OpAccessChain);
}

/* Returns the merge instruction or the terminator at which it stops. */
static const uint32_t *read_operations(rf_function_reader *f, const uint32_t *words)
{
    for (;;) {
        if (is_binary(words[0])) {
            read_value(f, words, 2, 2);
            words += 5;
        } else if (words[0] == FORM(OpLoad, 3)) {
            read_value(f, words, 1, 1);
            words += 4;
        } else if (words[0] == FORM(OpCompositeExtract, 4)) {
            read_value(f, words, 2, 1);
            words += 5;
        } else if (words[0] == FORM(OpStore, 2)) {
            read_store(f, words);
            words += 3;
        } else if (ends_block(rf_opcode_at(words)) || is_merge(rf_opcode_at(words))) {
            return words;
        } else {
            read_operation(f, words);
            words += rf_length_at(words);
        }
    }
}

static rf_ref read_block(void *user, uint32_t node)
{
    rf_function_reader *f = user;
    spirv_block block = f->blocks.at[node];
    if (node && f->r->debug_place)
        rf_forget_place(f->r);
    if (node)
        read_operations(f, block.start + 2);
    uint32_t op = rf_opcode_at(block.terminator);
    rf_ref choice = RF_NONE;
    f->b.place = rf_place_at(f->r, block.terminator);
    if (op == OpBranchConditional || op == OpSwitch)
        choice = rf_read_id(f->r, block.terminator[1]);
    else if (op != OpBranch)
        read_operation(f, block.terminator);
    carry_outgoing(f);
    return choice;
}

/* What is in the first block is never out of sight, so it is read with no survey. */
static const uint32_t *read_blocks(rf_function_reader *f, const uint32_t *words)
{
    if (f->r->debug_place)
        rf_forget_place(f->r);
    RF_PUSH(f->r->arena, f->blocks, (spirv_block){words});
    f->r->ids[words[1]].block = 1;
    const uint32_t *end = survey_blocks(f, read_operations(f, words + 2));
    uint32_t count = f->blocks.count;
    rf_node *nodes = RF_NEW_RAW(f->r->arena, rf_node, count);
    uint32_t *successors = RF_NEW_RAW(f->r->arena, uint32_t, 2 * (size_t)count);
    for (uint32_t i = 0; i < count; i++)
        describe_node(f, &nodes[i], f->blocks.at[i], successors + 2 * (size_t)i);
    f->graph = (rf_graph){nodes, count, true, f, read_block, set_phis, list_phis};
    f->b.is_needed = is_carrier_needed;
    f->b.user = f;
    rf_structurize(&f->b, &f->graph);
    return end;
}

const uint32_t *rf_read_function(rf_spirv_reader *r, const uint32_t *words)
{
    const rf_spirv_id *known = &r->ids[words[2]];
    rf_inst inst = {OpFunction,
                    0,
                    rf_read_id(r, words[1]),
                    known->flags,
                    0,
                    rf_place_at(r, words),
                    known->name,
                    known->decorations,
                    .body = {.control = words[3], .features = RF_HAS_EFFECTS}};
    rf_ref function = rf_define_global(r, words[2], &inst, false);
    RF_PUSH(r->m->arena, r->m->functions, function);

    rf_arena_mark mark = rf_mark(r->arena);
    rf_function_reader f = {r};
    r->function = &f;
    rf_begin_function(&f.b, r->m, function, r->folds);
    for (words += rf_length_at(words);
         rf_opcode_at(words) != OpLabel && rf_opcode_at(words) != OpFunctionEnd;
         words += rf_length_at(words))
        read_operation(&f, words);
    const uint32_t *end = words;
    if (rf_opcode_at(words) == OpLabel)
        end = read_blocks(&f, words);
    else
        f.b.body.features = RF_IS_IMPORTED | RF_HAS_EFFECTS;
    rf_end_function(&f.b);
    r->function = NULL;
    rf_forget_place(r);
    rf_rewind(r->arena, mark);
    return end + 1;
}
