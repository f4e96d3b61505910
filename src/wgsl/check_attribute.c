/* Where each attribute may stand, and its arguments. */
#include "wgsl/check.h"

static unsigned attribute_places(unsigned word)
{
    switch (word) {
    case WORD_align:
    case WORD_size:
    case WORD_blend_src:
        return 1 << WGSL_ON_MEMBER;
    case WORD_binding:
    case WORD_group:
        return 1 << WGSL_ON_RESOURCE;
    case WORD_builtin:
    case WORD_interpolate:
    case WORD_invariant:
    case WORD_location:
        return 1 << WGSL_ON_MEMBER | 1 << WGSL_ON_INTERFACE;
    case WORD_id:
        return 1 << WGSL_ON_OVERRIDE;
    case WORD_diagnostic:
        return 1 << WGSL_ON_STATEMENT | 1 << WGSL_ON_FUNCTION;
    default:
        return 1 << WGSL_ON_FUNCTION;
    }
}

static void check_number_attribute(wgsl_checker *checker, wgsl_attribute *attribute)
{
    wgsl_expr *argument = attribute->arguments;
    rf_wgsl_check_integer(checker, argument, WGSL_CONST_STAGE, "an attribute's argument");
    rf_wgsl_materialize(checker->program, argument);
    long long number = argument->value->at[0].i;
    long long least = attribute->word == WORD_align || attribute->word == WORD_size;
    long long most = attribute->word == WORD_id          ? 65535
                     : attribute->word == WORD_blend_src ? 1
                                                         : UINT32_MAX;
    if (number < least || number > most)
        rf_wgsl_fail(checker->program, attribute->at, "'@%s' must be at %s %lld, but is %lld",
                     rf_wgsl_word_text(attribute->word), number < least ? "least" : "most",
                     number < least ? least : most, number);
    attribute->number = (uint32_t)number;
}

/* The size of a workgroup or a subgroup. */
static void check_size_attribute(wgsl_checker *checker, wgsl_attribute *attribute)
{
    wgsl_program *program = checker->program;
    const char *name = rf_wgsl_word_text(attribute->word);
    unsigned scalars = WGSL_CONCRETE_INTS;
    for (wgsl_expr *size = attribute->arguments; size; size = size->next) {
        rf_wgsl_check_integer(checker, size, WGSL_OVERRIDE_STAGE, "a group's size");
        scalars &= wgsl_conversions(size->type->scalar);
    }
    if (!scalars)
        rf_wgsl_fail(program, attribute->at,
                     "the arguments of '@%s' must be all 'i32' or all 'u32'", name);
    uint64_t total = 1;
    for (wgsl_expr *size = attribute->arguments; size; size = size->next) {
        wgsl_convert_scalar(program, size, wgsl_best_scalar(scalars));
        if (size->value && size->value->at[0].i < 1)
            rf_wgsl_fail(program, size->at, "an argument of '@%s' must be at least 1", name);
        total *= size->value ? (uint64_t)size->value->at[0].i : 1;
        if (total > UINT32_MAX)
            rf_wgsl_past_limit(program, size->at, "the number of invocations", UINT32_MAX);
    }
    if (attribute->word != WORD_subgroup_size)
        return;
    rf_wgsl_require_extension(program, WGSL_ENABLE_SUBGROUP_SIZE_CONTROL, attribute->at,
                              attribute->word);
    if (total & (total - 1))
        rf_wgsl_fail(program, attribute->at, "'@subgroup_size' must be a power of two");
}

void rf_wgsl_check_attributes(wgsl_checker *checker, wgsl_attribute *attribute,
                              wgsl_attribute_place place, const char *what)
{
    for (; attribute; attribute = attribute->next) {
        if (!(attribute_places(attribute->word) >> place & 1))
            rf_wgsl_fail(checker->program, attribute->at, "'@%s' is not valid on %s",
                         rf_wgsl_word_text(attribute->word), what);
        if (attribute->word == WORD_workgroup_size || attribute->word == WORD_subgroup_size)
            check_size_attribute(checker, attribute);
        else if (attribute->arguments)
            check_number_attribute(checker, attribute);
    }
}

void rf_wgsl_apply_filters(wgsl_checker *checker, const wgsl_attribute *attribute)
{
    for (; attribute; attribute = attribute->next)
        if (WORD_IS(attribute->names[1], RULE))
            checker->severities.of[attribute->names[1] - WORD_FIRST_RULE] =
                (uint8_t)(attribute->names[0] - WORD_off);
}

/* The hash is one to one in `second`, so a slot with the same hash and `first` has the same pair.
 */
bool rf_wgsl_is_new(wgsl_program *program, rf_table *set, uint32_t first, uint32_t second)
{
    uint32_t spread = second * 0x9e3779b1U, value = RF_MAX(first + 1, 1);
    rf_probe probe = rf_table_probe(set, (spread ^ spread >> 16) + rf_hash_word(0, first));
    for (uint32_t found; (found = rf_table_next(set, &probe));)
        if (found == value)
            return false;
    rf_table_insert(program->arena, set, probe, value);
    return true;
}
