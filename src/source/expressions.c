/* Prints values and places, and the operations that need more than a template: chains, swizzles,
 * constructors and calls. */
#include "base/bits.h"
#include "source/template.h"

static bool is_inlined_op(const rf_writer *w, rf_ref value, uint32_t op)
{
    return rf_op(w->m, value) == op && rf_has_form(w->plan, value, RF_INLINED);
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

static bool only_changes_sign(const rf_writer *w, rf_ref value)
{
    return is_inlined_op(w, value, OpBitcast) &&
           strcmp(rf_step_of(w->plan, value)->spelling, "$r0") == 0;
}

/* The type in which an integer needs no cast, for where either sign will do. */
static rf_ref uncast_type(rf_writer *w, rf_ref value)
{
    while (only_changes_sign(w, value))
        value = rf_arg(w->m, value, 0);
    const char *spelling =
        rf_has_form(w->plan, value, RF_INLINED) ? rf_step_of(w->plan, value)->spelling : NULL;
    return spelling ? rf_template_type(w->m, spelling, rf_type_of(w->m, value))
                    : rf_type_of(w->m, value);
}

static void put_index(rf_writer *w, rf_ref index, bool non_uniform)
{
    rf_ref type = rf_type_of(w->m, index);
    non_uniform = non_uniform && w->dialect->non_uniform;
    if (non_uniform)
        rf_print(&w->out, "%s(", w->dialect->non_uniform);
    rf_put_as(w, index, rf_width(w->m, type) == 32 ? uncast_type(w, index) : RF_I32, RF_ANYWHERE);
    rf_close_parenthesis(w, non_uniform);
}

/* A constant index past the end, which is undefined, would be an error in text. */
static void put_constant_index(rf_writer *w, rf_ref type, uint64_t part)
{
    uint32_t count = rf_part_count(w->m, type);
    rf_put_unsigned(&w->out, RF_MIN(part, count ? count - 1 : INT32_MAX));
}

/* One step into a composite. `index` is RF_NONE if `part` is known. Returns the part's type. */
static rf_ref put_path_step(rf_writer *w, rf_ref type, rf_ref index, uint64_t part,
                            bool non_uniform)
{
    uint32_t op = rf_op(w->m, type);
    if (op == OpTypeStruct) {
        const char *name = rf_member_name(w, type, (uint32_t)part);
        if (!w->omits_dot && *name)
            rf_put_char(&w->out, '.');
        w->omits_dot = false;
        rf_put(&w->out, name);
        return rf_type_of(w->m, rf_member(w->m, type, (uint32_t)part));
    }
    if (op == OpTypeVector && !index) {
        rf_put_bytes(&w->out,
                     (char[]){'.', "xyzw"[RF_MIN(part, rf_components(w->m, type) - 1) & 3]}, 2);
        return rf_scalar_of(w->m, type);
    }
    rf_put_char(&w->out, '[');
    if (index)
        put_index(w, index, non_uniform);
    else
        put_constant_index(w, type, part);
    rf_put_char(&w->out, ']');
    const char *after = w->dialect->after_index && rf_is_array(w->m, type)
                            ? w->dialect->after_index(w, type)
                            : NULL;
    rf_put(&w->out, after ? after : "");
    return rf_part_type(w->m, type, 0);
}

/* Whether this chain's first index picks from an array of descriptors. */
static bool indexes_descriptors(const rf_module *m, const rf_inst *chain)
{
    rf_ref base = rf_args(chain)[0];
    uint32_t storage = rf_storage(m, chain->type);
    return storage == StorageClassUniformConstant ||
           (base < 0 && (storage == StorageClassUniform || storage == StorageClassStorageBuffer));
}

void rf_put_path(rf_writer *w, rf_ref ref, rf_ref type, uint32_t first)
{
    const rf_inst *inst = rf_at(w->m, ref);
    bool descriptors = rf_is_chain(inst->op) && indexes_descriptors(w->m, inst);
    bool wanted_sampler = w->wants_sampler;
    w->wants_sampler = false;
    for (uint32_t i = first; i < inst->count; i++) {
        rf_ref index = rf_args(inst)[i];
        descriptors = descriptors && rf_is_array(w->m, type);
        if (rf_is_literal(inst, i))
            type = put_path_step(w, type, RF_NONE, (uint32_t)index, false);
        else if (rf_is_scalar_constant(w->m, index))
            type = put_path_step(w, type, RF_NONE, rf_bits(w->m, index), false);
        else
            type = put_path_step(w, type, index, 0,
                                 descriptors && (rf_step_has(w->plan, ref, RF_CHOOSES_RESOURCE) ||
                                                 rf_at(w->m, index)->flags & RF_NON_UNIFORM));
    }
    w->wants_sampler = wanted_sampler;
}

/* Places. */

bool rf_is_unnamed_step(const rf_writer *w, rf_ref pointer)
{
    return rf_is_pointer_step(rf_op(w->m, pointer)) && !rf_has_form(w->plan, pointer, RF_NAMED);
}

static bool is_place(const rf_writer *w, rf_ref pointer)
{
    uint32_t op = rf_op(w->m, pointer);
    return op == OpVariable || rf_is_chain(op) || rf_is_unnamed_step(w, pointer) ||
           op == OpImageTexelPointer || rf_step_has(w->plan, pointer, RF_BY_VALUE) ||
           !rf_is_pointer_value(w, rf_type_of(w->m, pointer));
}

/* Only a resource or a parameter has a sampler beside it. */
static void put_sampler_name(rf_writer *w, rf_ref ref)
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
    if (w->wants_sampler && rf_passes_sampler_too(w, ref))
        put_sampler_name(w, ref);
    else if (ref > 0)
        rf_put(&w->out, w->plan->slots.at[rf_step_of(w->plan, ref)->slot].name);
    else
        rf_put(&w->out, rf_text_of(w, ref));
}

static void put_chain(rf_writer *w, rf_ref chain)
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
        w->omits_dot = true;
    } else {
        uint32_t start = w->out.count;
        rf_put_place(w, base, RF_FROM(RF_POSTFIX));
        w->omits_dot = w->out.count == start;
    }
    rf_put_path(w, chain, type, steps ? 2 : 1);
}

void rf_put_place(rf_writer *w, rf_ref pointer, rf_context_mask context)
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
        rf_put_template(w, splat, w->dialect->splat, rf_template_precedence(w->dialect->splat),
                        type, context);
        return;
    }
    rf_put_type(w, type);
    rf_put_char(&w->out, '(');
    rf_put_in(w, scalar, RF_ANYWHERE);
    rf_put_char(&w->out, ')');
}

static void put_run(rf_writer *w, const rf_run *run, rf_context_mask context)
{
    rf_put_in(w, run->source, run->swizzle[0] ? RF_FROM(RF_POSTFIX) : context);
    if (run->swizzle[0]) {
        rf_put_char(&w->out, '.');
        rf_put(&w->out, run->swizzle);
    }
}

void rf_put_unsplatted(rf_writer *w, rf_ref value, rf_context_mask context)
{
    if (!rf_has_form(w->plan, value, RF_INLINED) || !rf_repeats_component(w->m, value) ||
        rf_step_of(w->plan, value)->spelling) {
        rf_put_in(w, rf_without_splat(w->m, value), context);
        return;
    }
    rf_runs runs = rf_find_runs(w->m, value);
    runs.at[0].swizzle[1] = '\0';
    put_run(w, runs.at, context);
}

static void put_runs(rf_writer *w, rf_ref ref, rf_context_mask context)
{
    rf_runs runs = rf_find_runs(w->m, ref);
    if (runs.splat) {
        rf_put_splat(w, rf_type_of(w->m, ref), runs.at[0].source, context);
    } else if (runs.count == 1) {
        put_run(w, runs.at, context);
    } else {
        rf_put_type(w, rf_type_of(w->m, ref));
        for (uint32_t i = 0; i < runs.count; i++) {
            rf_put(&w->out, i ? ", " : "(");
            put_run(w, &runs.at[i], rf_before_comma(w));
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
    const char *name = rf_text_of(w, type);
    rf_put(text, composite_form(w, type) == RF_BARE_BRACES ? "" : name);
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

static void put_call(rf_writer *w, const rf_inst *call)
{
    rf_ref callee = rf_args(call)[0];
    rf_put(&w->out, rf_text_of(w, callee));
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

void rf_put_operation(rf_writer *w, rf_ref ref, rf_context_mask context)
{
    const rf_inst *inst = rf_at(w->m, ref);
    const char *spelling = ref > 0 ? rf_step_of(w->plan, ref)->spelling : rf_find_spelling(w, ref);
    if (spelling) {
        rf_precedence precedence =
            ref > 0 ? rf_step_of(w->plan, ref)->precedence : rf_template_precedence(spelling);
        rf_put_template(w, ref, spelling, precedence, inst->type, context);
    } else if (inst->op == OpLoad) {
        rf_put_place(w, inst->few[0], context);
    } else if (inst->op == OpCompositeExtract) {
        rf_put_postfix(w, rf_args(inst)[0]);
        rf_put_path(w, ref, rf_type_of(w->m, rf_args(inst)[0]), 1);
    } else if (inst->op == OpVectorShuffle || inst->op == OpCompositeConstruct) {
        if (rf_op(w->m, inst->type) == OpTypeVector)
            put_runs(w, ref, context);
        else
            put_construction(w, inst);
    } else if (inst->op == OpFunctionCall) {
        put_call(w, inst);
    } else if (inst->op == OpCopyObject) {
        rf_put_in(w, inst->few[0], context);
    } else if (inst->op == OpUndef) {
        rf_put_in(w, rf_undef(w->m, inst->type), context);
    } else if (inst->op == OpReturn) {
        rf_put(&w->out, "return");
    } else if (rf_is_chain(inst->op) || rf_is_pointer_step(inst->op)) {
        put_chain(w, ref);
    } else {
        rf_refuse(w->m, ref, "%s cannot express it in a constant", w->dialect->language);
    }
}

/* Values. */

void rf_put_in(rf_writer *w, rf_ref value, rf_context_mask context)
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

void rf_put_value(rf_writer *w, rf_ref value)
{
    rf_put_in(w, value, rf_before_comma(w));
}

void rf_put_postfix(rf_writer *w, rf_ref value)
{
    rf_put_in(w, value, RF_FROM(RF_POSTFIX));
}

/* A scalar or vector constant with the same values in another integer type. */
static rf_ref converted_constant(rf_module *m, rf_ref constant, rf_ref type)
{
    rf_ref own = rf_type_of(m, constant), parts[4];
    uint32_t count = rf_components(m, own);
    if (count == 1) {
        uint64_t bits = rf_bits(m, constant);
        bits = rf_is_signed(m, own) ? (uint64_t)rf_sign_extend(bits, rf_width(m, own)) : bits;
        return rf_constant(m, type, bits & rf_low_bits(rf_width(m, type)));
    }
    for (uint32_t i = 0; i < count; i++)
        parts[i] = converted_constant(m, rf_constant_part(m, constant, i), rf_scalar_of(m, type));
    return rf_composite_constant(m, type, parts, count);
}

void rf_put_as(rf_writer *w, rf_ref value, rf_ref type, rf_context_mask context)
{
    rf_ref own = rf_type_of(w->m, value);
    bool same_width = own == type || rf_width(w->m, own) == rf_width(w->m, type);
    if (own == type) {
        rf_put_in(w, value, context);
    } else if (rf_is_constant(w->m, value) && rf_components(w->m, own) <= 4) {
        rf_put_in(w, converted_constant(w->m, value, type), context);
    } else if (same_width && only_changes_sign(w, value)) {
        rf_put_as(w, rf_arg(w->m, value, 0), type, context);
    } else if (same_width && rf_has_form(w->plan, value, RF_INLINED) &&
               rf_step_of(w->plan, value)->spelling) {
        const rf_step *step = rf_step_of(w->plan, value);
        rf_put_template(w, value, step->spelling, step->precedence, type, context);
    } else {
        rf_put_type(w, type);
        rf_put_char(&w->out, '(');
        rf_put_in(w, value, RF_ANYWHERE);
        rf_put_char(&w->out, ')');
    }
}

void rf_put_negated(rf_writer *w, rf_ref condition, rf_context_mask context)
{
    if (is_inlined_op(w, condition, OpLogicalNot)) {
        rf_put_in(w, rf_arg(w->m, condition, 0), context);
        return;
    }
    const char *opposite =
        rf_has_form(w->plan, condition, RF_INLINED) ? rf_opposite_spelling(w, condition) : NULL;
    if (opposite) {
        rf_put_template(w, condition, opposite, rf_template_precedence(opposite), RF_NONE, context);
        return;
    }
    bool opened = rf_open_parenthesis(w, RF_PREFIX, context);
    rf_put_char(&w->out, '!');
    rf_put_in(w, condition, RF_FROM(RF_PREFIX));
    rf_close_parenthesis(w, opened);
}
