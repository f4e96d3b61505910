/* Prints values and places, and the operations that need more than a template: chains, swizzles,
 * constructors and calls. */
#include "base/bits.h"
#include "source/template.h"

static bool is_inlined_op(const rf_writer *w, rf_ref value, uint32_t op)
{
    return rf_op(w->m, value) == op && rf_has_form(w->plan, value, RF_INLINED);
}

static RF_INLINE bool is_known(const rf_writer *w, rf_ref ref, rf_context_mask context)
{
    return ref >= w->lowest && w->texts[ref].contexts & context;
}

/* What was printed from `start` on stays where it is, and can be copied from there. */
static RF_INLINE void remember_since(rf_writer *w, rf_ref code, uint32_t start,
                                     rf_context_mask contexts)
{
    rf_text_room(&w->out, RF_WORD_BLOCK);
    rf_remember(w, code, (rf_word){w->out.at + start, w->out.count - start}, contexts);
}

/* Looks through copies in a loop, since nothing bounds how many there are in a row. */
static inline rf_ref without_copies(const rf_writer *w, rf_ref value)
{
    for (const rf_inst *inst; (inst = rf_at(w->m, value))->count == 1; value = inst->few[0])
        if (!is_inlined_op(w, value, OpCopyObject) && !rf_is_chain(inst->op))
            break;
    return value;
}

bool rf_is_pointer_value(const rf_writer *w, rf_ref pointer_type)
{
    uint32_t storage = rf_storage(w->m, pointer_type);
    if (storage == StorageClassPhysicalStorageBuffer)
        return true;
    if (w->dialect->pointers == RF_ALL_POINTERS)
        return storage != StorageClassUniformConstant;
    return w->dialect->pointers == RF_MEMORY_POINTERS &&
           (storage == StorageClassStorageBuffer || storage == StorageClassWorkgroup);
}

/* Paths. */

static void put_index(rf_writer *w, rf_ref index, bool non_uniform)
{
    rf_ref type = rf_type_of(w->m, index);
    non_uniform = non_uniform && w->dialect->non_uniform;
    if (non_uniform)
        rf_print(&w->out, "%s(", w->dialect->non_uniform);
    rf_put_as(w, index, rf_width(w->m, type) == 32 ? rf_uncast_type(w, index) : RF_I32,
              RF_ANYWHERE);
    rf_close_parenthesis(w, non_uniform);
}

/* A constant index past the end, which is undefined, would be an error in text. */
static void put_constant_index(rf_writer *w, rf_ref type, uint64_t part)
{
    uint32_t count = rf_part_count(w->m, type);
    rf_put_unsigned(&w->out, RF_MIN(part, count ? count - 1 : INT32_MAX));
}

/* Whether this chain's first index picks from an array of descriptors. */
static bool indexes_descriptors(const rf_module *m, const rf_inst *chain)
{
    rf_ref base = rf_args(chain)[0];
    uint32_t storage = rf_storage(m, chain->type);
    return storage == StorageClassUniformConstant ||
           (base < 0 && (storage == StorageClassUniform || storage == StorageClassStorageBuffer));
}

/* Whether the index that is operand `i` must say that it is not uniform. */
static RF_COLD bool picks_descriptor_apart(const rf_writer *w, rf_ref chain, uint32_t i)
{
    const rf_inst *inst = rf_at(w->m, chain);
    if (!rf_is_chain(inst->op) || !indexes_descriptors(w->m, inst) ||
        !(rf_step_has(w->plan, chain, RF_CHOOSES_RESOURCE) ||
          rf_at(w->m, rf_args(inst)[i])->flags & RF_NON_UNIFORM))
        return false;
    rf_ref type = rf_pointee(w->m, rf_type_of(w->m, rf_args(inst)[0]));
    for (; i && rf_is_array(w->m, type); i--)
        type = rf_arg(w->m, type, 0);
    return i == 0;
}

static RF_RARE void put_varying_index(rf_writer *w, rf_ref ref, uint32_t i)
{
    bool wanted_sampler = w->wants_sampler;
    w->wants_sampler = false;
    put_index(w, rf_arg(w->m, ref, i), picks_descriptor_apart(w, ref, i));
    w->wants_sampler = wanted_sampler;
}

/* `[i]` for operand `i`, whose value is `part` if it is known. */
static RF_RARE void put_subscript(rf_writer *w, rf_ref ref, uint32_t i, rf_ref type, int64_t part)
{
    rf_put_char(&w->out, '[');
    if (part < 0)
        put_varying_index(w, ref, i);
    else
        put_constant_index(w, type, (uint64_t)part);
    rf_put_char(&w->out, ']');
    const char *after = w->dialect->after_index && rf_is_array(w->m, type)
                            ? w->dialect->after_index(w, type)
                            : NULL;
    if (after)
        rf_put(&w->out, after);
}

static inline void put_component(rf_writer *w, const rf_inst *vector, uint64_t part)
{
    uint32_t last = (uint32_t)vector->few[1] - 1;
    rf_put_bytes(&w->out, &".x.y.z.w"[2 * (RF_MIN(part, last) & 3)], 2);
}

/* The value of an index, or -1 if only the run time knows it. */
static inline int64_t known_index(const rf_module *m, rf_ref index, bool is_literal)
{
    if (is_literal)
        return (uint32_t)index;
    return rf_op(m, index) == OpConstant ? (int64_t)RF_MIN(rf_bits(m, index), INT64_MAX) : -1;
}

void rf_put_path(rf_writer *w, rf_ref ref, rf_ref type, uint32_t first, bool omits_dot)
{
    const rf_inst *inst = rf_at(w->m, ref);
    const rf_ref *args = rf_args(inst);
    for (uint32_t i = first; i < inst->count; i++) {
        const rf_inst *whole = rf_at(w->m, type);
        int64_t part = known_index(w->m, args[i], inst->literals);
        if (whole->op == OpTypeStruct) {
            rf_word name = rf_member_word(w, type, (uint32_t)part);
            type = rf_type_of(w->m, rf_args(whole)[part]);
            rf_put_char_if(&w->out, '.', !omits_dot & (name.length > 0));
            rf_put_word(&w->out, name);
            omits_dot = false;
            continue;
        }
        if (whole->op == OpTypeVector && part >= 0)
            put_component(w, whole, (uint64_t)part);
        else
            put_subscript(w, ref, i, type, part);
        type = whole->few[0];
    }
}

static RF_RARE void put_extract(rf_writer *w, rf_ref ref)
{
    const rf_inst *inst = rf_at(w->m, ref);
    rf_ref whole = rf_args(inst)[0], type = rf_type_of(w->m, whole);
    uint32_t start = w->out.count;
    rf_put_in(w, whole, RF_FROM(RF_POSTFIX));
    if (rf_op(w->m, type) == OpTypeVector && inst->count == 2)
        put_component(w, rf_at(w->m, type), (uint32_t)inst->few[1]);
    else
        rf_put_path(w, ref, type, 1, false);
    if (rf_step_has(w->plan, ref, RF_IS_DATA) && rf_has_form(w->plan, ref, RF_INLINED))
        remember_since(w, ref, start, 1U << RF_POSTFIX);
}

/* Places. */

bool rf_is_unnamed_step(const rf_writer *w, rf_ref pointer)
{
    return rf_is_pointer_step(rf_op(w->m, pointer)) && !rf_has_form(w->plan, pointer, RF_NAMED);
}

static inline bool is_place(const rf_writer *w, rf_ref pointer)
{
    uint32_t op = rf_op(w->m, pointer);
    return op == OpVariable || rf_is_chain(op) || rf_is_unnamed_step(w, pointer) ||
           op == OpImageTexelPointer || rf_step_has(w->plan, pointer, RF_BY_VALUE) ||
           !rf_is_pointer_value(w, rf_type_of(w->m, pointer));
}

/* Only a resource or a parameter has a sampler beside it. */
static RF_COLD void put_sampler_name(rf_writer *w, rf_ref ref)
{
    bool has_twin = rf_op(w->m, ref) == (ref < 0 ? OpVariable : OpFunctionParameter);
    const char *name = has_twin ? w->dialect->sampler_text(w, ref) : NULL;
    if (!name)
        rf_refuse(w->m, ref, "%s cannot keep a combined sampler in a variable",
                  w->dialect->language);
    rf_put(&w->out, name);
}

/* A variable, a parameter or a named value. */
static void put_name(rf_writer *w, rf_ref ref)
{
    if (w->wants_sampler && rf_passes_sampler_too(w, ref)) {
        put_sampler_name(w, ref);
        return;
    }
    if (ref > 0)
        rf_remember_name(w, ref);
    rf_put_text_of(w, ref);
}

/* What a chain's path follows, where that is no variable. True if it ends in `->`. */
static RF_COLD bool put_chain_base(rf_writer *w, rf_ref chain)
{
    rf_ref base = without_copies(w, rf_arg(w->m, chain, 0));
    rf_ref type = rf_pointee(w->m, rf_type_of(w->m, base));
    bool steps = rf_is_pointer_step(rf_op(w->m, chain));
    if (steps && !rf_is_pointer_value(w, rf_type_of(w->m, base)))
        rf_refuse(w->m, chain, "%s has no arithmetic on this kind of pointer",
                  w->dialect->language);
    if (steps && w->dialect->put_pointee) {
        w->dialect->put_pointee(w, chain);
    } else if (steps) {
        rf_put_postfix(w, base);
        rf_put_char(&w->out, '[');
        rf_put_in(w, rf_arg(w->m, chain, 1), RF_ANYWHERE);
        rf_put_char(&w->out, ']');
    } else if (!is_place(w, base) && !w->dialect->put_pointee &&
               rf_op(w->m, type) == OpTypeStruct && !rf_has_syntax(w, RF_WGSL_SYNTAX)) {
        rf_put_postfix(w, base);
        rf_put(&w->out, "->");
        return true;
    } else {
        rf_put_place(w, base, RF_FROM(RF_POSTFIX));
    }
    return false;
}

static RF_RARE void put_chain(rf_writer *w, rf_ref chain)
{
    const rf_inst *inst = rf_at(w->m, chain), *base = rf_at(w->m, rf_args(inst)[0]);
    uint32_t start = w->out.count, first = rf_is_chain(inst->op) ? 1 : 2;
    bool points = false;
    if (base->op == OpVariable && first == 1)
        rf_put_place(w, rf_args(inst)[0], RF_ANYWHERE);
    else
        points = put_chain_base(w, chain);
    rf_put_path(w, chain, rf_pointee(w->m, base->type), first, points | (w->out.count == start));
    if (first == 1 && !w->wants_sampler && chain > 0)
        remember_since(w, chain, start, RF_AS_PLACE);
}

static RF_COLD void put_other_place(rf_writer *w, rf_ref pointer, rf_context_mask context)
{
    pointer = without_copies(w, pointer);
    uint32_t op = rf_op(w->m, pointer);
    if (op == OpVariable) {
        put_name(w, pointer);
    } else if (is_place(w, pointer)) {
        if (op == OpFunctionParameter)
            put_name(w, pointer);
        else if (pointer > 0)
            rf_put_operation(w, pointer, context);
        else
            rf_refuse(w->m, pointer, "%s has no such pointer", w->dialect->language);
    } else if (w->dialect->put_pointee) {
        w->dialect->put_pointee(w, pointer);
    } else {
        bool opened = rf_open_parenthesis(w, RF_PREFIX, context);
        rf_put_char(&w->out, '*');
        rf_put_in(w, pointer, RF_FROM(RF_PREFIX));
        rf_close_parenthesis(w, opened);
    }
}

void rf_put_place(rf_writer *w, rf_ref pointer, rf_context_mask context)
{
    if (is_known(w, pointer, RF_AS_PLACE) && !w->wants_sampler)
        rf_put_word(&w->out, rf_known_word(w, pointer));
    else if (rf_op(w->m, pointer) == OpAccessChain &&
             rf_step_of(w->plan, pointer)->kind == RF_CHAIN_STEP)
        put_chain(w, pointer);
    else
        put_other_place(w, pointer, context);
}

void rf_put_address(rf_writer *w, rf_ref place, rf_context_mask context)
{
    if (!rf_is_pointer_value(w, rf_type_of(w->m, place))) {
        rf_put_place(w, place, context);
    } else if (w->dialect->put_address) {
        w->dialect->put_address(w, place);
    } else {
        bool opened = rf_open_parenthesis(w, RF_PREFIX, context);
        rf_put_char(&w->out, '&');
        (rf_is_pointer_step(rf_op(w->m, place)) ? rf_put_operation
                                                : rf_put_place)(w, place, RF_FROM(RF_PREFIX));
        rf_close_parenthesis(w, opened);
    }
}

void rf_put_sampler(rf_writer *w, rf_ref sampled_image)
{
    w->wants_sampler = true;
    rf_put_postfix(w, rf_sampler_source(w->m, sampled_image));
    w->wants_sampler = false;
}

/* Composites and calls. */

void rf_put_splat(rf_writer *w, rf_ref type, rf_ref scalar, rf_context_mask context)
{
    if (w->dialect->splat) {
        rf_ref splat = rf_declare(w->m, OpCompositeConstruct, type, &scalar, 1);
        rf_put_spelled(w, splat, rf_read_template(w, w->dialect->splat), type, context);
        return;
    }
    rf_put_type(w, type);
    rf_put_char(&w->out, '(');
    rf_put_in(w, scalar, RF_ANYWHERE);
    rf_put_char(&w->out, ')');
}

static inline void put_run(rf_writer *w, rf_run run, rf_context_mask context)
{
    uint32_t whole = (uint32_t)rf_at(w->m, rf_type_of(w->m, run.source))->few[1];
    bool is_whole = (whole <= 4) & (run.swizzle == (RF_XYZW & UINT32_MAX >> (-8 * whole & 31)));
    uint32_t letters = run.swizzle & (is_whole - 1U),
             length = (uint32_t)rf_highest_one(2 * (uint64_t)letters + 1);
    rf_put_in(w, run.source, letters ? RF_FROM(RF_POSTFIX) : context);
    char *to = rf_text_room(&w->out, 5);
    w->out.count += (length + 1) / 8 + (letters != 0);
    to[0] = '.';
    for (uint32_t i = 0; i < 4; i++)
        to[1 + i] = (char)(letters >> 8 * i);
}

void rf_put_unsplatted(rf_writer *w, rf_ref value, rf_context_mask context)
{
    const rf_step *step = rf_step_if_code(w->plan, value);
    if (step->form == RF_INLINED && step->kind == RF_RUNS_STEP && rf_repeats_component(w->m, value))
        put_run(w, (rf_run){step->spelling->runs->source, step->spelling->runs->swizzle & 0xff},
                context);
    else
        rf_put_in(w, rf_without_splat(w->m, value), context);
}

static RF_RARE void put_runs(rf_writer *w, rf_ref ref, const rf_spelling *s,
                             rf_context_mask context)
{
    if (s->is_splat) {
        rf_put_splat(w, rf_type_of(w->m, ref), s->runs->source, context);
    } else if (s->arity == 1) {
        put_run(w, *s->runs, context);
    } else {
        rf_put_type(w, rf_type_of(w->m, ref));
        for (uint32_t i = 0; i < s->arity; i++) {
            rf_put_block(&w->out, &"(, "[i > 0], 2, 1 + (i > 0));
            put_run(w, s->runs[i], w->before_comma);
        }
        rf_put_char(&w->out, ')');
    }
}

static rf_aggregate_form composite_form(const rf_writer *w, rf_ref type)
{
    return rf_op(w->m, type) > OpTypeMatrix ? w->dialect->aggregates : RF_TYPE_PARENTHESES;
}

static const char *padding_before(rf_writer *w, rf_ref type, uint32_t i)
{
    bool may_have = w->dialect->padding_before && rf_op(w->m, type) == OpTypeStruct;
    return may_have ? w->dialect->padding_before(w, type, i) : NULL;
}

void rf_open_composite(rf_writer *w, rf_text *text, rf_ref type)
{
    rf_word name = rf_word_of(w, type);
    if (composite_form(w, type) != RF_BARE_BRACES)
        rf_put_word(text, name);
    rf_put_char(text, composite_form(w, type) == RF_TYPE_PARENTHESES ? '(' : '{');
}

void rf_begin_part(rf_writer *w, rf_text *text, rf_ref type, uint32_t i)
{
    const char *padding = padding_before(w, type, i);
    if (i)
        rf_put(text, ", ");
    if (padding)
        rf_print(text, "%s, ", padding);
}

void rf_close_composite(rf_writer *w, rf_text *text, rf_ref type)
{
    uint32_t count = rf_at(w->m, type)->count;
    const char *padding = padding_before(w, type, count);
    if (padding)
        rf_print(text, "%s%s", count ? ", " : "", padding);
    rf_put_char(text, composite_form(w, type) == RF_TYPE_PARENTHESES ? ')' : '}');
}

static void put_construction(rf_writer *w, const rf_inst *inst)
{
    rf_open_composite(w, &w->out, inst->type);
    for (uint32_t i = 0; i < inst->count; i++) {
        rf_begin_part(w, &w->out, inst->type, i);
        rf_put_value(w, rf_args(inst)[i]);
    }
    rf_close_composite(w, &w->out, inst->type);
}

static RF_COLD void put_call(rf_writer *w, const rf_inst *call)
{
    rf_ref callee = rf_args(call)[0];
    rf_put_text_of(w, callee);
    rf_put_char(&w->out, '(');
    for (uint32_t i = 1; i < call->count; i++) {
        rf_ref argument = rf_args(call)[i];
        rf_put(&w->out, i > 1 ? ", " : "");
        if (rf_step_has(w->plan, argument, RF_FORWARDED))
            rf_put_value(w, rf_arg(w->m, rf_step_of(w->plan, argument)->partner, 1));
        else if (rf_passes_by_value(w, callee, i - 1))
            rf_put_place(w, argument, RF_ANYWHERE);
        else
            rf_put_value(w, argument);
        if (rf_passes_sampler_too(w, argument)) {
            rf_put(&w->out, ", ");
            rf_put_sampler(w, argument);
        }
    }
    if (w->dialect->put_extra_arguments)
        w->dialect->put_extra_arguments(w, callee, call->count == 1);
    rf_put_char(&w->out, ')');
}

static RF_RARE void put_other_operation(rf_writer *w, rf_ref ref, rf_step_kind kind,
                                        rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, ref);
    if (kind == RF_COMPOSITE_STEP)
        put_construction(w, inst);
    else if (kind == RF_CALL_STEP)
        put_call(w, inst);
    else if (kind == RF_CHAIN_STEP)
        put_chain(w, ref);
    else if (kind == RF_COPY_STEP)
        rf_put_in(w, inst->few[0], context);
    else if (kind == RF_UNDEFINED_STEP)
        rf_put_in(w, rf_undef(w->m, inst->type), context);
    else if (kind == RF_RETURN_STEP)
        rf_put(&w->out, "return");
    else
        rf_refuse(w->m, ref, "%s cannot express it in a constant", w->dialect->language);
}

/* Values. */

static RF_RARE void put_other_value(rf_writer *w, rf_ref value, rf_context_mask context)
{
    value = without_copies(w, value);
    if (rf_op(w->m, rf_type_of(w->m, value)) == OpTypePointer && is_place(w, value))
        rf_put_address(w, value, context);
    else if (value < 0)
        rf_put_constant(w, value, context);
    else if (rf_step_of(w->plan, value)->form == RF_NAMED)
        put_name(w, value);
    else
        rf_put_operation(w, value, context);
}

/* One jump chooses the printer. */
static RF_RARE void put_by_kind(rf_writer *w, rf_ref ref, rf_context_mask context,
                                const rf_spelling *s, rf_step_kind kind)
{
    switch (kind) {
    case RF_NO_STEP:
        put_other_value(w, ref, context);
        break;
    case RF_CONSTANT_STEP:
        rf_put_constant(w, ref, context);
        break;
    case RF_LOAD_STEP:
        rf_put_place(w, rf_arg(w->m, ref, 0), context);
        break;
    case RF_EXTRACT_STEP:
        put_extract(w, ref);
        break;
    case RF_RUNS_STEP:
        put_runs(w, ref, s, context);
        break;
    case RF_OPERATOR_STEP:
        rf_put_operator(w, ref, s, context);
        break;
    case RF_FUNCTION_STEP:
        rf_put_function_of(w, ref, s, context);
        break;
    case RF_PREFIX_STEP:
    case RF_TEMPLATE_STEP:
        rf_put_spelled(w, ref, s, rf_type_of(w->m, ref), context);
        break;
    default:
        put_other_operation(w, ref, kind, context);
    }
}

void rf_put_operation(rf_writer *w, rf_ref ref, rf_context_mask context)
{
    const rf_spelling *s = ref > 0 ? rf_step_of(w->plan, ref)->spelling : rf_find_spelling(w, ref);
    put_by_kind(w, ref, context, s, s->kind);
}

void rf_put_in(rf_writer *w, rf_ref value, rf_context_mask context)
{
    const rf_step *step = rf_step_if_code(w->plan, value);
    bool is_operation = ((step->flags & RF_IS_DATA) != 0) & (step->form == RF_INLINED);
    rf_step_kind kind = (step->kind & rf_mask_if(is_operation)) |
                        (rf_op(w->m, value) == OpConstant) * RF_CONSTANT_STEP;
    if (is_known(w, value, context))
        rf_put_word(&w->out, rf_known_word(w, value));
    else
        put_by_kind(w, value, context, step->spelling, kind);
}

void rf_put_value(rf_writer *w, rf_ref value)
{
    rf_put_in(w, value, w->before_comma);
}

void rf_put_postfix(rf_writer *w, rf_ref value)
{
    rf_put_in(w, value, RF_FROM(RF_POSTFIX));
}
