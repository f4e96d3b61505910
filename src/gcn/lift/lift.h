/* The lifter's state, and the operations in which every instruction is lifted.
 *
 * A vector instruction is lifted once, for "the lane": it reads that lane's registers and its bit
 * of each mask, and its writes are masked by its bit of EXEC. What the lane is depends on the
 * model:
 *
 *   one live lane   The invocation. Masks are booleans, and branches are its own.
 *   an exact wave   Masks are numbers, made by ballots, and branches are the wave's. A subgroup
 * runs the wave. Where it is narrower than 64, each invocation of a compute shader carries several
 * lanes, and a run of vector instructions is a loop over them. */
#ifndef RF_GCN_LIFT_LIFT_H
#define RF_GCN_LIFT_LIFT_H

#include "gcn/lift/alu/alu.h"
#include "gcn/lift/bindings.h"
#include "ir/structurize.h"

enum { RF_GCN_MOST_RUN_MASKS = 8, RF_GCN_MOST_RESULT_WORDS = 16 };

/* A result that is only built if an instruction needs its bits, which the export of packed halves
 * and the difference of two swizzles do not. */
typedef struct rf_gcn_deferred {
    const rf_gcn_step *step;
    rf_ref sources[2];
} rf_gcn_deferred;

/* What a register holds may be no ref yet. From the first of these up it is a component of a float
 * vector, as 4 * vector + index; from the second up, a deferred result. */
enum { RF_GCN_FIRST_COMPONENT = 1 << 29, RF_GCN_FIRST_DEFERRED = 1 << 30 };

typedef struct rf_gcn_vector_op {
    uint32_t op; /* rf_gcn_op */
    bool is_vector[3];
    rf_ref operands[3], result;
    rf_ref factor; /* The operand that is no vector, once it is extracted. */
} rf_gcn_vector_op;

typedef struct rf_gcn_registers {
    const rf_gcn_block *block;
    /* What this block has read or written so far, or RF_NONE. A value is a u32 or an f32. */
    rf_ref *values, *masks;
    /* The VGPRs written under `covering`. Each keeps its old value in `covered`. Selects are made
     * only when EXEC changes or the block ends, so a temporary needs none. */
    rf_words written;
    rf_ref *covered, covering;
    RF_ARRAY(rf_gcn_deferred) deferred;
    rf_gcn_vector_op last_vector_op;
    /* Between blocks a register is up to three of the builder's variables, one for each view. */
    uint32_t *variables;
    rf_words owners;
} rf_gcn_registers;

typedef struct rf_gcn_wave {
    uint32_t width;      /* The invocations that run it. Zero: a subgroup of any size. */
    uint32_t lanes_each; /* If more than one, each VGPR is an array. */
    rf_ref *arrays;
    /* Outside compute shaders: the lanes that take part in ballots, and whether this one does not.
     */
    rf_ref present[2], is_absent;
    /* The open loop over an invocation's lanes. */
    bool in_run;
    rf_variable counter;
    rf_ref index, lane;
    rf_ref prepared; /* What its first instruction has done for the whole wave. */
    rf_ref *scalars; /* Their values before it. */
    uint32_t mask_count;
    struct rf_gcn_run_mask {
        uint32_t code;
        rf_variable halves[2];
    } masks[RF_GCN_MOST_RUN_MASKS];
} rf_gcn_wave;

typedef struct rf_gcn_lifter {
    rf_gcn_program *p;
    const rf_gcn_shader *shader;
    rf_module *m;
    rf_builder *b;
    rf_gcn_alu alu;
    rf_gcn_step *step; /* The one being lifted. */
    rf_ref exec;       /* The lane's bit, for that step. */
    rf_gcn_registers registers;
    rf_gcn_wave wave;
    rf_graph graph;

    rf_refs builtins;
    rf_ref *picked_entries; /* For each term that is a picker: a variable. */
    rf_ref lds, scratch, flat_blocks[2], map_function, barrier_semantics;
    uint32_t scratch_bytes;
    struct rf_gcn_pixel_inputs *pixel_inputs;
    struct rf_gcn_outputs *outputs;
    struct rf_gcn_link *link;
    struct rf_gcn_geometry *geometry;
    struct rf_gcn_patch *patch;
} rf_gcn_lifter;

/* Shorthands for words. */

/* Addresses are full of zeros and ones, which need not reach the folder. */
rf_ref rf_gcn_with(rf_gcn_lifter *l, uint32_t op, rf_ref x, uint32_t constant);
rf_ref rf_gcn_sum(rf_gcn_lifter *l, rf_ref x, rf_ref y);

static inline rf_ref rf_gcn_test(rf_gcn_lifter *l, uint32_t op, rf_ref x, uint32_t constant)
{
    return RF_EMIT(l->b, op, RF_BOOL, x, rf_u32(l->m, constant));
}

/* A vector of these, or the one scalar. */
static inline rf_ref rf_gcn_vector(rf_gcn_lifter *l, const rf_ref *parts, uint32_t count)
{
    rf_ref type = rf_vector_type(l->m, rf_type_of(l->m, parts[0]), count);
    return count == 1 ? parts[0] : rf_emit(l->b, OpCompositeConstruct, type, parts, count);
}

/* A vector's component, or the scalar. */
static inline rf_ref rf_gcn_component(rf_gcn_lifter *l, rf_ref value, uint32_t i)
{
    return rf_is_scalar(l->m, rf_type_of(l->m, value)) ? value : rf_extract(l->b, value, i);
}

/* Registers hold no signed integers. */
static inline rf_ref rf_gcn_as_register(rf_gcn_lifter *l, rf_ref value)
{
    return rf_type_of(l->m, value) == RF_I32 ? rf_bitcast(l->b, RF_U32, value) : value;
}

static inline void rf_gcn_add_mode(rf_gcn_lifter *l, uint32_t mode, const rf_ref *literals,
                                   uint32_t count)
{
    if (!rf_find_in(l->m->entries.at->modes, mode))
        rf_add_mode(l->m, l->m->entries.at, mode, literals, count);
}

/* Refuses the step being lifted. Lifting goes on, to find the others. */
static inline void rf_gcn_refuse_step(rf_gcn_lifter *l, const char *reason)
{
    rf_gcn_refuse(l->p, l->step, reason);
}

void rf_gcn_lift_function(rf_gcn_program *p, rf_module *m, rf_ref function,
                          struct rf_gcn_link *link);
void rf_gcn_lift_arithmetic(rf_gcn_lifter *l);

/* registers.c. `reg` is numbered as in program.h, and `code` as an operand. */

void rf_gcn_open_registers(rf_gcn_lifter *l);
void rf_gcn_enter_block(rf_gcn_lifter *l, const rf_gcn_block *block);
void rf_gcn_leave_block(rf_gcn_lifter *l);
void rf_gcn_take_edge(void *lifter, uint32_t from, uint32_t to);
bool rf_gcn_is_needed(void *lifter, rf_variable variable);
void rf_gcn_loop_variables(void *lifter, const uint32_t *members, uint32_t count,
                           rf_variables *changing);

rf_ref rf_gcn_get(rf_gcn_lifter *l, uint32_t reg);
/* A word of one of the step's sources: a u32 or an f32, or exactly of this type. */
rf_ref rf_gcn_source(rf_gcn_lifter *l, uint32_t source, uint32_t word);
/* The same, but a component stays unextracted. */
rf_ref rf_gcn_lazy_source(rf_gcn_lifter *l, uint32_t source);
rf_ref rf_gcn_source_as(rf_gcn_lifter *l, rf_ref type, uint32_t source, uint32_t word);
rf_ref rf_gcn_get_mask(rf_gcn_lifter *l, uint32_t reg);
rf_ref rf_gcn_source_mask(rf_gcn_lifter *l, uint32_t source);
/* The lane's bit of a mask that is two numbers. */
rf_ref rf_gcn_bit_of_pair(rf_gcn_lifter *l, rf_ref low, rf_ref high);
/* Of a pair, as a number. */
rf_ref rf_gcn_is_nonzero(rf_gcn_lifter *l, uint32_t pair);
/* Null unless the source is a deferred result of this opcode. */
const rf_gcn_deferred *rf_gcn_deferred_source(rf_gcn_lifter *l, uint32_t source, rf_gcn_op op);

void rf_gcn_set_scalar(rf_gcn_lifter *l, uint32_t reg, rf_ref value);
/* Under the step's EXEC. */
void rf_gcn_set_vector(rf_gcn_lifter *l, uint32_t code, rf_ref value);
void rf_gcn_defer(rf_gcn_lifter *l, rf_ref first, rf_ref second);
/* The words of the step's dst, and the masks that are needed of them. RF_NONE is skipped. */
void rf_gcn_set_results(rf_gcn_lifter *l, const rf_ref *words);
/* Gives the lanes that are off their old values back. */
void rf_gcn_settle(rf_gcn_lifter *l);
/* Puts what a run has written into the arrays. */
void rf_gcn_store_lane(rf_gcn_lifter *l);
void rf_gcn_set_mask_of_numbers(rf_gcn_lifter *l, uint32_t pair);
/* A select between two registers' values. */
rf_ref rf_gcn_either(rf_gcn_lifter *l, rf_ref condition, rf_ref value, rf_ref other);

static inline rf_ref rf_gcn_get_word(rf_gcn_lifter *l, uint32_t reg)
{
    return rf_bitcast(l->b, RF_U32, rf_gcn_get(l, reg));
}

/* A branch around the step's work, out of which come the words of its dst. */
typedef struct rf_gcn_guard {
    bool is_open;
    uint32_t words;
    rf_variable kept[RF_GCN_MOST_RESULT_WORDS];
} rf_gcn_guard;

/* `otherwise` is each word's value where the condition fails, or RF_NONE. */
void rf_gcn_begin_guard(rf_gcn_lifter *l, rf_gcn_guard *guard, rf_ref condition, rf_ref otherwise);
void rf_gcn_end_guard(rf_gcn_lifter *l, const rf_gcn_guard *guard, rf_ref *results);

/* vectors.c */

/* For a register, which extracts it only if it must. A scalar is its own component. */
rf_ref rf_gcn_lazy_component(rf_gcn_lifter *l, rf_ref vector, uint32_t i);
rf_ref rf_gcn_extracted(rf_gcn_lifter *l, rf_ref value);
/* Two to four values as a vector, if they are all components of one. Otherwise RF_NONE. */
rf_ref rf_gcn_swizzled_vector(rf_gcn_lifter *l, const rf_ref *values, uint32_t count);
/* A plain step's result as a component of a vector operation, or RF_NONE. */
rf_ref rf_gcn_lift_as_component(rf_gcn_lifter *l, const rf_ref sources[3]);

/* waves.c */

void rf_gcn_open_wave(rf_gcn_lifter *l);
void rf_gcn_finish_exec_change(rf_gcn_lifter *l);
rf_ref rf_gcn_lane(rf_gcn_lifter *l);
/* In the workgroup. */
rf_ref rf_gcn_wave_number(rf_gcn_lifter *l);
rf_ref rf_gcn_vgpr_pointer(rf_gcn_lifter *l, uint32_t reg, rf_ref index);
/* A mask that a vector instruction writes, from each lane's bit. */
void rf_gcn_set_lane_mask(rf_gcn_lifter *l, uint32_t code, rf_ref bit);
/* Where an invocation carries several lanes, vector steps are lifted between these two. The first
 * returns the end of the run that can start at this step. With no step it starts a run anyway. */
rf_gcn_step *rf_gcn_begin_run(rf_gcn_lifter *l, rf_gcn_step *first, const rf_gcn_step *end);
void rf_gcn_end_run(rf_gcn_lifter *l);
/* These need every invocation of the subgroup, or of the quad, to be there. */
void rf_gcn_ballot(rf_gcn_lifter *l, rf_ref bit, rf_ref halves[2]);
rf_ref rf_gcn_from_invocation(rf_gcn_lifter *l, rf_ref value, rf_ref lane);
rf_ref rf_gcn_any_in_quad(rf_gcn_lifter *l, rf_ref bit);
/* Whether this invocation carries the lane. */
rf_ref rf_gcn_carries_lane(rf_gcn_lifter *l, rf_ref lane);

/* lanes.c */

rf_ref rf_gcn_first_active_lane(rf_gcn_lifter *l);
void rf_gcn_lift_lane_move(rf_gcn_lifter *l);
void rf_gcn_lift_count_lanes(rf_gcn_lifter *l);
void rf_gcn_lift_relative_move(rf_gcn_lifter *l);
/* What a swizzle reads, taken before its run. */
rf_ref rf_gcn_swizzle_source(rf_gcn_lifter *l);
rf_ref rf_gcn_swizzle(rf_gcn_lifter *l, const rf_gcn_step *step, rf_ref source);
/* The derivative that a subtraction of two swizzles is, or RF_NONE. */
rf_ref rf_gcn_derivative(rf_gcn_lifter *l, uint32_t minuend, uint32_t subtrahend);

/* mask_logic.c. `op` is OpLogicalAnd, OpLogicalOr or OpLogicalNotEqual. */

rf_ref rf_gcn_combine_masks(rf_builder *b, uint32_t op, rf_ref x, rf_ref y);

/* scalars.c */

void rf_gcn_lift_mask_op(rf_gcn_lifter *l);
void rf_gcn_lift_control(rf_gcn_lifter *l);
void rf_gcn_barrier(rf_gcn_lifter *l, uint32_t scope);
/* Whether what the step tests is not zero, or its table's index. */
rf_ref rf_gcn_branch_condition(rf_gcn_lifter *l);
void rf_gcn_set_float_modes(rf_gcn_lifter *l);

/* Memory. Each runs where the lane is on, and gives the words of the step's dst. */

void rf_gcn_lift_scalar_load(rf_gcn_lifter *l);
/* The words from `first` on that have a bit in `wanted`. */
void rf_gcn_load_fields(rf_gcn_lifter *l, const rf_gcn_binding *binding, uint32_t first,
                        uint32_t wanted, rf_ref *words);
void rf_gcn_lift_buffer(rf_gcn_lifter *l, rf_ref *results);
/* Before the shader's own function. It gives the two words of a guest address on the host, and how
 * many words are mapped from there on. */
void rf_gcn_define_map_function(rf_gcn_lifter *l);
void rf_gcn_lift_flat(rf_gcn_lifter *l, rf_ref *results);
void rf_gcn_lift_shared(rf_gcn_lifter *l, rf_ref *results);
/* ds_append and ds_consume, once for the wave. */
rf_ref rf_gcn_lift_counter(rf_gcn_lifter *l);
void rf_gcn_lift_image(rf_gcn_lifter *l, rf_ref *results);

/* tables.c */

/* Keeps the entry that this value of the step's picker stands for. */
void rf_gcn_pick_entry(rf_gcn_lifter *l, rf_ref value);
/* The variable of an image or a sampler, or the entry of it that was picked. */
rf_ref rf_gcn_bound_pointer(rf_gcn_lifter *l, const rf_gcn_binding *binding);
rf_ref rf_gcn_load_bound(rf_gcn_lifter *l, const rf_gcn_binding *binding);
/* An instruction that passes on what these give. It is not uniform if they are not. */
rf_ref rf_gcn_use_bound(rf_gcn_lifter *l, uint32_t op, rf_ref type, const rf_ref *args,
                        uint32_t count);

static inline rf_gcn_binding *rf_gcn_binding_of(const rf_gcn_lifter *l)
{
    return l->step->binding ? &l->p->bindings.at[l->step->binding - 1] : NULL;
}

/* The stage's interface: inputs.c, interpolation.c and exports.c. */

uint32_t rf_gcn_execution_model(const rf_gcn_shader *shader);
rf_ref rf_gcn_builtin_variable(rf_gcn_lifter *l, uint32_t builtin, rf_ref type);
/* Loads an input. */
rf_ref rf_gcn_builtin(rf_gcn_lifter *l, uint32_t builtin, rf_ref type);
void rf_gcn_lift_start(rf_gcn_lifter *l);
/* I, J or 1/w, of the set that has this bit in SPI_PS_INPUT_ADDR. */
rf_ref rf_gcn_weight(rf_gcn_lifter *l, uint32_t set, uint32_t i);
void rf_gcn_note_use_of_weights(rf_gcn_lifter *l);
rf_ref rf_gcn_lift_interpolation(rf_gcn_lifter *l);
void rf_gcn_lift_export(rf_gcn_lifter *l);

#endif
