/* The validator's state, shared by the files of this folder.
 *
 * One pass over the words fills a table of ids and checks each instruction against what came
 * before it. What may refer forward waits: phis and branches for the end of their function; calls,
 * decorations and entry points for the end of the module. A check that fails does not return, so
 * each may rely on those before it. */
#ifndef RF_SPIRV_VALIDATE_VALIDATOR_H
#define RF_SPIRV_VALIDATE_VALIDATOR_H

#include "spirv/validate/state.h"

/* report.c */

/* Refuses the module at the current instruction. */
RF_PRINTF(2) RF_VAL_COLD _Noreturn void rf_val_reject(rf_validator *v, const char *format, ...);
RF_VAL_COLD _Noreturn void rf_val_unsupported(rf_validator *v, const char *what);
RF_VAL_COLD _Noreturn void rf_val_past_limit(rf_validator *v, const char *what, uint32_t limit);
const char *rf_val_name(rf_validator *v, uint32_t id);

static inline const char *rf_val_storage_name(uint32_t storage)
{
    return rf_enumerant_name(KindStorageClass, storage);
}

/* The message's arguments are evaluated only on failure. */
#define RF_REQUIRE(v, holds, ...) ((holds) ? (void)0 : rf_val_reject(v, __VA_ARGS__))

static inline void rf_val_limit(rf_validator *v, size_t count, uint32_t limit, const char *what)
{
    if (count > limit)
        rf_val_past_limit(v, what, limit);
}

/* A few checks are not linear by nature, such as many entry points that share many functions. They
 * draw on a budget that is. */
enum { RF_VAL_STEPS_A_WORD = 64, RF_VAL_FREE_STEPS = 1 << 24 };

static inline void rf_val_spend(rf_validator *v, uint32_t steps)
{
    if ((v->budget -= steps) < 0)
        rf_val_past_limit(v, "the number of checks for each word of the module",
                          RF_VAL_STEPS_A_WORD);
}

/* module.c */

void rf_val_advance_to(rf_validator *v, rf_val_section section);
/* Checks the current instruction as the operation of a specialisation constant. */
rf_val_check rf_val_check_operation;

/* Runs the check on the current instruction at the end of the module. */
static inline void rf_val_postpone(rf_validator *v, rf_val_check *check)
{
    RF_PUSH(v->arena, v->postponed, (rf_val_postponed){v->words, check});
}

/* Reading instructions and ids */

static inline uint32_t rf_val_opcode(const uint32_t *words)
{
    return words[0] & 0xFFFF;
}
static inline uint32_t rf_val_length(const uint32_t *words)
{
    return words[0] >> 16;
}
static inline uint32_t rf_val_op(const rf_val_id *id)
{
    return rf_val_opcode(id->words);
}

/* Makes an earlier instruction the current one again, for a check that had to wait. */
static inline void rf_val_revisit(rf_validator *v, const uint32_t *words)
{
    v->words = words;
    v->op = rf_val_opcode(words);
    v->length = rf_val_length(words);
}

/* The id in a word of the current instruction, which the operand walk has checked. */
static inline rf_val_id *rf_val_arg(const rf_validator *v, uint32_t word)
{
    return &v->ids[v->words[word]];
}

/* A value's type; or a type's component, column, element or pointee. */
static inline rf_val_id *rf_val_type(const rf_validator *v, const rf_val_id *id)
{
    return &v->ids[id->type];
}

static inline bool rf_val_is(const rf_val_id *id, unsigned kinds)
{
    return id->shape.kind & kinds;
}
static inline bool rf_val_is_scalar(const rf_val_id *id, unsigned kinds)
{
    return rf_val_is(id, kinds) && id->shape.count == 1;
}

/* Of a pointer or a pointer type. */
static inline uint32_t rf_val_storage(const rf_validator *v, const rf_val_id *id)
{
    return (id->sort & RF_VAL_TYPE ? id : rf_val_type(v, id))->words[2];
}

static inline bool rf_val_is_stage_storage(uint32_t storage)
{
    return (storage | 2) == StorageClassOutput; /* Or Input, with one comparison. */
}

/* Zero for an untyped pointer. */
static inline uint32_t rf_val_pointee(const rf_validator *v, const rf_val_id *pointer)
{
    return rf_val_type(v, pointer)->type;
}

static inline rf_val_id *rf_val_without_arrays(const rf_validator *v, rf_val_id *type)
{
    while (rf_val_is(type, RF_VAL_ARRAY))
        type = rf_val_type(v, type);
    return type;
}

static inline uint32_t rf_val_member_count(const rf_val_id *structure)
{
    return rf_val_length(structure->words) - 2;
}
static inline rf_val_id *rf_val_member(const rf_validator *v, const rf_val_id *structure,
                                       uint32_t index)
{
    return &v->ids[structure->words[2 + index]];
}

static inline rf_val_notes *rf_val_notes_of(const rf_validator *v, const rf_val_id *id)
{
    return &v->notes.at[id->notes];
}
static inline bool rf_val_marked(const rf_validator *v, const rf_val_id *id, rf_val_marks marks)
{
    return rf_val_notes_of(v, id)->marks & marks;
}

static inline const rf_val_notes *rf_val_member_notes(const rf_validator *v,
                                                      const rf_val_id *structure, uint32_t index)
{
    uint32_t first = rf_val_notes_of(v, structure)->members;
    return &v->notes.at[first ? first + index : 0];
}

/* Whether the id is an integer that specialisation cannot change. Too large a value is UINT32_MAX.
 */
static inline bool rf_val_known(const rf_val_id *id, uint32_t *value)
{
    if (!(id->sort & RF_VAL_CONSTANT) || !rf_val_is_scalar(id, RF_VAL_INT))
        return false;
    bool has_high_word = rf_val_length(id->words) > 4 && id->words[4];
    *value = rf_val_op(id) != OpConstant ? 0 : has_high_word ? UINT32_MAX : id->words[3];
    return true;
}

static inline bool rf_val_is_negative(const rf_val_id *id)
{
    return rf_val_is(id, RF_VAL_SINT) && rf_val_op(id) == OpConstant &&
           id->words[rf_val_length(id->words) - 1] >> 31;
}

/* instructions.c: as for rf_finish_validation. */
const uint32_t *rf_val_check_instructions(rf_validator *v, rf_spirv_follower *follow, void *user);

/* features.c */

static inline bool rf_val_has(const rf_validator *v, uint32_t capability)
{
    return rf_bit(v->capabilities, capability);
}

enum { RF_VAL_OPCODE = RF_KIND_COUNT };
void rf_val_require_slowly(rf_validator *v, const rf_syntax *syntax, uint32_t kind);

/* Checks the capabilities, version and extensions of an enumerant, or with RF_VAL_OPCODE of an
 * instruction. */
static inline void rf_val_require(rf_validator *v, const rf_syntax *syntax, uint32_t kind)
{
    uint32_t requirement = syntax->requirement;
    if (requirement &&
        (requirement >= RF_VAL_REQUIREMENT_END || !rf_bit(v->requirements_met, requirement)))
        rf_val_require_slowly(v, syntax, kind);
}

/* Checks that the enumerant exists, and that the module may use it. */
static RF_VAL_INLINE const rf_syntax *rf_val_enumerant(rf_validator *v, uint32_t kind,
                                                       uint32_t value)
{
    const rf_syntax_group *group = &rf_grammar_kinds[kind];
    const rf_syntax *enumerant =
        &rf_grammar_syntax[group->first + RF_MIN(value, group->count - 1U)];
    /* The numbers of the core have only a few gaps. */
    while (value < 64 && enumerant->value > value && enumerant > &rf_grammar_syntax[group->first])
        enumerant--;
    if (enumerant->value != value)
        enumerant = rf_find_enumerant(kind, value);
    RF_REQUIRE(v, enumerant, "%u is not a known %s", value,
               rf_grammar_text + rf_grammar_kinds[kind].name);
    rf_val_require(v, enumerant, kind);
    return enumerant;
}

void rf_val_need(rf_validator *v, uint32_t capability);
rf_val_check rf_val_capability, rf_val_conditional_capability, rf_val_extension,
    rf_val_memory_model, rf_val_sampler_mode;

/* operands.c */

/* Checks that the id is a value which the current instruction can see, and notes the use. */
rf_val_id *rf_val_use_slowly(rf_validator *v, uint32_t id);

static RF_VAL_INLINE rf_val_id *rf_val_use(rf_validator *v, uint32_t id)
{
    if (id < v->bound) {
        rf_val_id *value = &v->ids[id];
        bool is_near =
            (value->block == 0) | (value->block == v->block) | (value->block == v->entry_block);
        if (is_near & ((value->sort & (RF_VAL_VALUE | RF_VAL_WATCHED)) == RF_VAL_VALUE))
            return value;
    }
    return rf_val_use_slowly(v, id);
}

/* The id in a word of the current instruction, which must be of one of these sorts. */
static inline rf_val_id *rf_val_expect_sort(rf_validator *v, uint32_t word, unsigned sorts,
                                            const char *what)
{
    uint32_t id = v->words[word];
    RF_REQUIRE(v, id < v->bound && (v->ids[id].sort & sorts), "expected %s to be %s",
               rf_val_name(v, id), what);
    return &v->ids[id];
}

/* For an id that need not be defined yet, but must be by the end. */
static inline rf_val_id *rf_val_promise(rf_validator *v, uint32_t id)
{
    RF_REQUIRE(v, id && id < v->bound, "%s is never defined", rf_val_name(v, id));
    rf_val_id *promised = &v->ids[id];
    v->promises += !promised->words;
    promised->words = promised->words ? promised->words : v->words;
    return promised;
}

void rf_val_promise_member(rf_validator *v, uint32_t id, uint32_t member);
/* Returns the word after the string. */
static inline uint32_t rf_val_skip_string(rf_validator *v, uint32_t word)
{
    if (v->words[v->length - 1] >> 24 == 0) /* The last word has a zero, so strlen is safe. */
        return word + (uint32_t)strlen((const char *)&v->words[word]) / 4 + 1;
    uint32_t count = rf_string_words(v->words + word, v->words + v->length);
    RF_REQUIRE(v, count, "the instruction has a string with no end");
    return word + count;
}

/* Checks that all words from `word` on are values other than the result. */
static inline void rf_val_use_all(rf_validator *v, uint32_t word)
{
    for (; word < v->length; word++)
        RF_REQUIRE(v, rf_val_use(v, v->words[word])->words != v->words,
                   "an instruction cannot use its own result");
}

/* An earlier instruction, asked about likewise, with the current one's opcode, word `key`, and
 * words from `first` up to `end`. */
const uint32_t *rf_val_find_twin(rf_validator *v, uint32_t key, uint32_t first, uint32_t end);

/* debug.c */

rf_val_check rf_val_source, rf_val_source_continued, rf_val_line, rf_val_debug_name,
    rf_val_member_name;
void rf_val_debug_info(rf_validator *v, uint32_t set);

/* signatures.c */

bool rf_val_matches(const rf_validator *v, const rf_val_id *id, rf_val_pattern pattern);
const char *rf_val_pattern_text(rf_val_pattern pattern);
void rf_val_expect(rf_validator *v, uint32_t word, rf_val_pattern pattern);
RF_VAL_COLD _Noreturn void rf_val_reject_type(rf_validator *v, uint32_t word, uint32_t type);

static inline void rf_val_expect_type(rf_validator *v, uint32_t word, uint32_t type)
{
    if (rf_val_arg(v, word)->type != type)
        rf_val_reject_type(v, word, type);
}

/* Checks words from `first` on against a list of patterns that ends with zero. */
void rf_val_expect_all(rf_validator *v, uint32_t first, const uint8_t *patterns);

/* types.c, constants.c */

rf_val_check rf_val_type_declaration, rf_val_pointer_type, rf_val_forward_pointer;
/* The number of parts of a composite; zero if it is not known before the shader runs. */
uint32_t rf_val_part_count(const rf_validator *v, const rf_val_id *type);
bool rf_val_logically_match(rf_validator *v, const rf_val_id *a, const rf_val_id *b);
/* Checks that the literal at `word` has no bits beyond the number's width. */
void rf_val_check_literal(rf_validator *v, const rf_val_id *number, uint32_t word);
rf_val_check rf_val_constant, rf_val_constant_composite, rf_val_constant_null, rf_val_constant_data,
    rf_val_spec_constant_op, rf_val_undef;

/* arithmetic.c, composites.c, ext_insts.c */

rf_val_check rf_val_conversion, rf_val_cooperative_length, rf_val_width_conversion, rf_val_bitcast,
    rf_val_address_conversion, rf_val_select, rf_val_matrix_product, rf_val_dot, rf_val_integer_dot,
    rf_val_extended_arithmetic, rf_val_bit_field, rf_val_cooperative_product;
rf_val_check rf_val_check_parts, rf_val_construct, rf_val_replicate, rf_val_extract, rf_val_insert,
    rf_val_shuffle, rf_val_copy_object, rf_val_copy_logical;
rf_val_check rf_val_import, rf_val_ext_inst;

/* variables.c, memory.c, pointers.c */

rf_val_check rf_val_variable;
/* The type that a variable holds; id zero for an untyped one that names none. */
static inline rf_val_id *rf_val_data_type(const rf_validator *v, const rf_val_id *variable)
{
    if (rf_val_op(variable) == OpVariable)
        return &v->ids[rf_val_pointee(v, variable)];
    return &v->ids[rf_val_length(variable->words) > 4 ? variable->words[4] : 0];
}

bool rf_val_is_laid_out(const rf_validator *v, uint32_t storage);
bool rf_val_can_store_narrow(const rf_validator *v, uint32_t storage, uint32_t width);

rf_val_check rf_val_load, rf_val_store, rf_val_copy_memory, rf_val_cooperative_access;
rf_val_check rf_val_access_chain, rf_val_raw_access_chain, rf_val_array_length,
    rf_val_pointer_comparison, rf_val_buffer_pointer;
/* What the access chains that made the pointer started from. */
const rf_val_id *rf_val_pointer_root(rf_validator *v, const rf_val_id *pointer);
void rf_val_check_variable_pointer(rf_validator *v, const rf_val_id *pointer);

static inline bool rf_val_is_logical_pointer(const rf_validator *v, const rf_val_id *id)
{
    return rf_val_is(id, RF_VAL_POINTER) && (id->holds & RF_HOLDS_LOGICAL_POINTER) &&
           !v->relaxes_pointers;
}

/* A logical pointer that is chosen at run time needs the variable-pointer capabilities. */
static inline void rf_val_variable_pointer(rf_validator *v, const rf_val_id *id)
{
    if (rf_val_is_logical_pointer(v, id))
        rf_val_check_variable_pointer(v, id);
}

/* images.c, image_operands.c */

rf_val_check rf_val_image_type, rf_val_sampled_image, rf_val_image, rf_val_image_access,
    rf_val_image_query, rf_val_texel_pointer, rf_val_image_processing;

/* synchronization.c, stages.c */

void rf_val_memory_scope(rf_validator *v, uint32_t word);
rf_val_check rf_val_atomic, rf_val_barrier, rf_val_group, rf_val_read_clock;
rf_val_check rf_val_shader_call, rf_val_mesh_tasks, rf_val_mesh_outputs, rf_val_triangle_positions,
    rf_val_abort;

/* functions.c, control_flow.c, structure.c */

rf_val_check rf_val_function_start, rf_val_parameter, rf_val_function_end, rf_val_call,
    rf_val_return, rf_val_check_calls, rf_val_end_parameters, rf_val_derivative, rf_val_interlock,
    rf_val_callback;
/* The current function may be reached only from entry points of these stages. */
void rf_val_only_in(rf_validator *v, rf_val_stages stages, const char *what);
rf_val_check rf_val_label, rf_val_phi, rf_val_merge, rf_val_branch, rf_val_switch,
    rf_val_check_control_flow;
void rf_val_check_structure(rf_validator *v, const rf_val_dominators *tree);

/* graphs.c */

rf_val_check rf_val_graph_part, rf_val_conditional_entry_point;

/* dominators.c */

/* `structural` adds the edges from each header to its merge block and continue target. */
rf_val_dominators rf_val_find_dominators(rf_validator *v, bool structural);

static inline bool rf_val_dominates(const rf_val_dominators *tree, uint32_t a, uint32_t b)
{
    return tree->nodes[b].enter - tree->nodes[a].enter < tree->nodes[a].size;
}

/* decorations.c, decoration_targets.c, block_layout.c */

rf_val_check rf_val_decorate, rf_val_decorate_member, rf_val_group_decorate,
    rf_val_check_decorations;
void rf_val_attach_member_notes(rf_validator *v, rf_val_id *structure);
/* Of the lowest. */
const char *rf_val_mark_name(rf_val_marks marks);
void rf_val_check_fast_math(rf_validator *v, uint32_t flags);
/* Checks the offsets and strides of a type that is kept in this storage class. */
void rf_val_check_layout(rf_validator *v, rf_val_id *type, uint32_t storage);
/* Also checks that a type has none where the storage class allows none. */
void rf_val_check_variable_layout(rf_validator *v, rf_val_id *type, uint32_t storage);

/* entry_points.c, modes.c, interfaces.c, built_ins.c */

rf_val_check rf_val_entry_point, rf_val_execution_mode, rf_val_check_entry_points,
    rf_val_attach_modes;
RF_VAL_COLD _Noreturn void rf_val_reject_in_stage(rf_validator *v, const rf_val_entry *entry,
                                                  const char *what);
void rf_val_check_demands(rf_validator *v, const rf_val_entry *entry);
void rf_val_check_modes(rf_validator *v, rf_val_entry *entry);
void rf_val_check_interface(rf_validator *v, const rf_val_entry *entry);
/* For an input or output that the entry point's code uses. */
void rf_val_check_built_ins(rf_validator *v, const rf_val_entry *entry, const rf_val_id *variable);
/* The current instruction is the variable or the struct. */
void rf_val_check_built_in_type(rf_validator *v, const rf_val_notes *notes, const rf_val_id *type,
                                bool is_member);

#endif
