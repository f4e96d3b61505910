/* Entry points: their inputs and outputs, and what each stage may do and use. */
#include "wgsl/check.h"

/* The stages that take a built-in value in, and from bit 3 those that give it out. */
#define INPUT_OF(stage) WGSL_IN_##stage
#define OUTPUT_OF(stage) (WGSL_IN_##stage << 3)
#define VALUE_ROW(name) [WORD_##name - WORD_FIRST_BUILTIN_VALUE]

/* clang-format off */
static const struct builtin_value_rule {
    uint8_t scalar, rows, uses, extension;
} builtin_value_rules[] = {
    VALUE_ROW(vertex_index)            = {WGSL_U32, 1, INPUT_OF(VERTEX)},
    VALUE_ROW(instance_index)          = {WGSL_U32, 1, INPUT_OF(VERTEX)},
    VALUE_ROW(clip_distances)          = {WGSL_F32, 1, OUTPUT_OF(VERTEX), WGSL_ENABLE_CLIP_DISTANCES},
    VALUE_ROW(position)                = {WGSL_F32, 4, OUTPUT_OF(VERTEX) | INPUT_OF(FRAGMENT)},
    VALUE_ROW(front_facing)            = {WGSL_BOOL, 1, INPUT_OF(FRAGMENT)},
    VALUE_ROW(frag_depth)              = {WGSL_F32, 1, OUTPUT_OF(FRAGMENT)},
    VALUE_ROW(primitive_index)         = {WGSL_U32, 1, INPUT_OF(FRAGMENT), WGSL_ENABLE_PRIMITIVE_INDEX},
    VALUE_ROW(sample_index)            = {WGSL_U32, 1, INPUT_OF(FRAGMENT)},
    VALUE_ROW(sample_mask)             = {WGSL_U32, 1, INPUT_OF(FRAGMENT) | OUTPUT_OF(FRAGMENT)},
    VALUE_ROW(local_invocation_id)     = {WGSL_U32, 3, INPUT_OF(COMPUTE)},
    VALUE_ROW(local_invocation_index)  = {WGSL_U32, 1, INPUT_OF(COMPUTE)},
    VALUE_ROW(global_invocation_id)    = {WGSL_U32, 3, INPUT_OF(COMPUTE)},
    VALUE_ROW(global_invocation_index) = {WGSL_U32, 1, INPUT_OF(COMPUTE)},
    VALUE_ROW(workgroup_id)            = {WGSL_U32, 3, INPUT_OF(COMPUTE)},
    VALUE_ROW(workgroup_index)         = {WGSL_U32, 1, INPUT_OF(COMPUTE)},
    VALUE_ROW(num_workgroups)          = {WGSL_U32, 3, INPUT_OF(COMPUTE)},
    VALUE_ROW(subgroup_invocation_id)  = {WGSL_U32, 1, INPUT_OF(COMPUTE) | INPUT_OF(FRAGMENT), WGSL_ENABLE_SUBGROUPS},
    VALUE_ROW(subgroup_id)             = {WGSL_U32, 1, INPUT_OF(COMPUTE), WGSL_ENABLE_SUBGROUPS},
    VALUE_ROW(num_subgroups)           = {WGSL_U32, 1, INPUT_OF(COMPUTE), WGSL_ENABLE_SUBGROUPS},
    VALUE_ROW(subgroup_size)           = {WGSL_U32, 1, INPUT_OF(COMPUTE) | INPUT_OF(FRAGMENT), WGSL_ENABLE_SUBGROUPS},
};
/* clang-format on */

static void check_builtin_value_type(wgsl_program *program, const wgsl_attribute *builtin,
                                     const wgsl_type *type)
{
    unsigned word = builtin->names[0];
    const struct builtin_value_rule *rule = &builtin_value_rules[word - WORD_FIRST_BUILTIN_VALUE];
    const wgsl_type *wanted = wgsl_vector(rule->scalar, rule->rows);
    rf_wgsl_require_extension(program, rule->extension, builtin->at, word);
    if (word == WORD_clip_distances) {
        if (type->kind != WGSL_ARRAY || type->element != wanted || !type->count || type->count > 8)
            rf_wgsl_fail(program, builtin->at, "'clip_distances' must be an array of 1 to 8 'f32'");
    } else if (type != wanted) {
        rf_wgsl_fail(program, builtin->at, "'%s' must be '%s', but is '%s'",
                     rf_wgsl_word_text(word), rf_wgsl_type_name(program, wanted),
                     rf_wgsl_type_name(program, type));
    }
}

static void check_interpolation(wgsl_program *program, const wgsl_attribute *interpolate,
                                const wgsl_type *type)
{
    bool is_flat = interpolate->names[0] == WORD_flat;
    if (!is_flat && wgsl_is_in(type->scalar, WGSL_INTS))
        rf_wgsl_fail(program, interpolate->at, "the interpolation of integers must be 'flat'");
    if (interpolate->names[1] && is_flat != (interpolate->names[1] >= WORD_first))
        rf_wgsl_fail(program, interpolate->at, "'%s' interpolation takes %s",
                     rf_wgsl_word_text(interpolate->names[0]),
                     is_flat ? "'first' or 'either'" : "'center', 'centroid' or 'sample'");
}

void rf_wgsl_check_io_attributes(wgsl_program *program, const wgsl_attribute *list,
                                 const wgsl_type *type)
{
    const wgsl_attribute *builtin = wgsl_find_attribute(list, WORD_builtin),
                         *location = wgsl_find_attribute(list, WORD_location);
    if (builtin)
        check_builtin_value_type(program, builtin, type);
    if (location && (type->kind > WGSL_VECTOR || type->scalar == WGSL_BOOL))
        rf_wgsl_fail(program, location->at,
                     "'@location' needs a number or a vector of numbers, not '%s'",
                     rf_wgsl_type_name(program, type));
    for (const wgsl_attribute *attribute = list; attribute; attribute = attribute->next) {
        unsigned word = attribute->word;
        if ((word == WORD_interpolate || word == WORD_blend_src) && !location)
            rf_wgsl_fail(program, attribute->at, "'@%s' needs '@location'",
                         rf_wgsl_word_text(word));
        if (word == WORD_invariant && (!builtin || builtin->names[0] != WORD_position))
            rf_wgsl_fail(program, attribute->at, "'@invariant' needs '@builtin(position)'");
        if (word == WORD_interpolate)
            check_interpolation(program, attribute, type);
        if (word == WORD_blend_src)
            rf_wgsl_require_extension(program, WGSL_ENABLE_DUAL_SOURCE_BLENDING, attribute->at,
                                      word);
    }
}

/* The locations so far. The few that are low are the usual ones. */
typedef struct location_set {
    uint64_t low;
    rf_table high;
} location_set;

static void claim_location(wgsl_program *program, location_set *set, const wgsl_attribute *location,
                           const wgsl_attribute *blend)
{
    uint64_t key = 2 * (uint64_t)location->number + (blend ? blend->number : 0);
    if (key < 64 ? set->low >> key & 1
                 : !rf_wgsl_is_new(program, &set->high, key & 1, location->number))
        rf_wgsl_fail(program, location->at, "'@location(%u)' appears twice", location->number);
    set->low |= key < 64 ? (uint64_t)1 << key : 0;
}

void rf_wgsl_check_io_struct(wgsl_program *program, const wgsl_type *type)
{
    location_set taken = {0};
    const wgsl_member *blended = NULL;
    uint32_t locations = 0, sources = 0;
    for (const wgsl_member *member = type->members; member < type->members + type->count;
         member++) {
        const wgsl_attribute *location = wgsl_find_attribute(member->attributes, WORD_location);
        if (!location)
            continue;
        const wgsl_attribute *blend = wgsl_find_attribute(member->attributes, WORD_blend_src);
        claim_location(program, &taken, location, blend);
        locations++;
        sources += blend && !location->number && (!blended || blended->type == member->type);
        blended = blend ? member : blended;
    }
    if (blended && (sources != 2 || locations != 2))
        rf_wgsl_fail(program, blended->at,
                     "'@blend_src' needs exactly two members with a location: sources 0 and 1 of "
                     "location 0, of one type");
}

/* The inputs, or the outputs, of one entry point. */
typedef struct stage_interface {
    wgsl_program *program;
    unsigned stage; /* Its word. */
    bool is_output;
    uint32_t builtins;
    location_set locations;
} stage_interface;

static void check_io_builtin(stage_interface *io, const wgsl_attribute *builtin)
{
    unsigned row = builtin->names[0] - WORD_FIRST_BUILTIN_VALUE;
    const char *name = rf_wgsl_word_text(builtin->names[0]);
    if (!(builtin_value_rules[row].uses >> (io->stage - WORD_vertex + 3 * io->is_output) & 1))
        rf_wgsl_fail(io->program, builtin->at, "'%s' is not an %s of %s shaders", name,
                     io->is_output ? "output" : "input", rf_wgsl_word_text(io->stage));
    if (io->builtins >> row & 1)
        rf_wgsl_fail(io->program, builtin->at, "'@builtin(%s)' appears twice", name);
    io->builtins |= 1U << row;
}

static void check_io_location(stage_interface *io, const wgsl_member *item,
                              const wgsl_attribute *location)
{
    const wgsl_attribute *blend = wgsl_find_attribute(item->attributes, WORD_blend_src);
    bool is_between_stages = io->is_output == (io->stage == WORD_vertex);
    if (io->stage == WORD_compute)
        rf_wgsl_fail(io->program, location->at, "a compute shader cannot use '@location'");
    if (blend && (io->stage != WORD_fragment || !io->is_output))
        rf_wgsl_fail(io->program, blend->at,
                     "'@blend_src' is only for a fragment shader's outputs");
    if (is_between_stages && wgsl_is_in(item->type->scalar, WGSL_INTS) &&
        !wgsl_find_attribute(item->attributes, WORD_interpolate))
        rf_wgsl_fail(io->program, item->at,
                     "integers that pass between stages need '@interpolate(flat)'");
    claim_location(io->program, &io->locations, location, blend);
}

/* A parameter, a result, or a member of either. */
static void check_io_item(stage_interface *io, const wgsl_member *item, bool is_member)
{
    const wgsl_attribute *builtin = wgsl_find_attribute(item->attributes, WORD_builtin);
    const wgsl_attribute *location = wgsl_find_attribute(item->attributes, WORD_location);
    if (builtin && location)
        rf_wgsl_fail(io->program, builtin->at,
                     "'@builtin' and '@location' cannot be used together");
    if (builtin) {
        check_io_builtin(io, builtin);
    } else if (location) {
        check_io_location(io, item, location);
    } else if (item->type->kind == WGSL_STRUCT && !is_member) {
        for (uint32_t i = 0; i < item->type->count; i++)
            check_io_item(io, &item->type->members[i], true);
    } else {
        rf_wgsl_fail(io->program, item->at, "the %s '%s' needs '@builtin' or '@location'",
                     is_member       ? "member"
                     : io->is_output ? "result of"
                                     : "parameter",
                     item->name->text);
    }
}

void rf_wgsl_check_entry_signature(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    const wgsl_function *function = decl->function;
    stage_interface inputs = {program, function->stage}, outputs = {program, function->stage, true};
    for (const wgsl_decl *parameter = decl->parts; parameter; parameter = parameter->next) {
        rf_wgsl_check_io_attributes(program, parameter->attributes, parameter->type);
        check_io_item(&inputs,
                      &(wgsl_member){parameter->name, parameter->type, parameter->attributes,
                                     .at = parameter->at},
                      false);
    }
    if (decl->type) {
        rf_wgsl_check_io_attributes(program, function->result_attributes, decl->type);
        check_io_item(
            &outputs,
            &(wgsl_member){decl->name, decl->type, function->result_attributes, .at = decl->start},
            false);
    }
    if (function->stage == WORD_vertex &&
        !(outputs.builtins >> (WORD_position - WORD_FIRST_BUILTIN_VALUE) & 1))
        rf_wgsl_fail(program, decl->at, "the vertex shader '%s' must return '@builtin(position)'",
                     decl->name->text);
}

static _Noreturn void refuse_in_stage(wgsl_program *program, const wgsl_decl *entry,
                                      const wgsl_decl *user, const char *what, uint32_t at)
{
    rf_wgsl_report(program, RF_ERROR, at, "%s cannot be used in a %s shader", what,
                   rf_wgsl_word_text(entry->function->stage));
    if (user != entry)
        rf_wgsl_report(program, RF_NOTE, entry->at, "the entry point '%s' calls '%s'",
                       entry->name->text, user->name->text);
    rf_wgsl_stop(program);
}

static void check_function_in_stage(wgsl_program *program, const wgsl_decl *entry,
                                    const wgsl_decl *decl)
{
    unsigned stage = entry->function->stage;
    struct wgsl_stage_limit limit = decl->function->not_in[stage - WORD_vertex];
    if (limit.what)
        refuse_in_stage(program, entry, decl, rf_string(program->arena, "'%s'", limit.what),
                        limit.at);
    for (const wgsl_use *use = decl->uses; use && stage != WORD_compute; use = use->next) {
        const wgsl_decl *used = use->name->global;
        bool is_writable =
            used->space >= WGSL_STORAGE && (used->access | used->type->access) & WGSL_WRITE;
        if (used->space == WGSL_WORKGROUP || (is_writable && stage == WORD_vertex))
            refuse_in_stage(program, entry, decl,
                            rf_string(program->arena, "the %s '%s'",
                                      is_writable ? "writable resource" : "workgroup variable",
                                      used->name->text),
                            use->at);
    }
}

void rf_wgsl_check_entry_uses(wgsl_program *program, wgsl_decl *entry)
{
    wgsl_decls reached = entry->function->used = rf_wgsl_reach(program, entry);
    program->reached = (wgsl_decls){0};
    rf_table slots = {0};
    const wgsl_decl *immediate = NULL;
    for (uint32_t i = 0; i < reached.count; i++) {
        const wgsl_decl *decl = reached.at[i];
        const wgsl_attribute *group = wgsl_find_attribute(decl->attributes, WORD_group);
        const wgsl_attribute *binding = wgsl_find_attribute(decl->attributes, WORD_binding);
        if (decl->function)
            check_function_in_stage(program, entry, decl);
        if (group && !rf_wgsl_is_new(program, &slots, group->number, binding->number))
            rf_wgsl_fail(
                program, decl->at,
                "the entry point '%s' uses '%s' and another resource at '@group(%u) @binding(%u)'",
                entry->name->text, decl->name->text, group->number, binding->number);
        if (decl->space == WGSL_IMMEDIATE && immediate)
            rf_wgsl_fail(program, entry->at,
                         "the entry point '%s' uses two immediate variables, '%s' and '%s'",
                         entry->name->text, immediate->name->text, decl->name->text);
        immediate = decl->space == WGSL_IMMEDIATE ? decl : immediate;
    }
}
