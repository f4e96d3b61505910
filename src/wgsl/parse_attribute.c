/* Attributes and directives: the places where a name is a word of the language whatever is
 * declared. */
#include "wgsl/parser.h"

/* Takes a word from `first` to `last`. */
static uint16_t parse_word(wgsl_parser *parser, unsigned first, unsigned last, const char *use)
{
    const wgsl_token *token = parser->token;
    if (token->kind == WGSL_IDENTIFIER && token->symbol->word >= first &&
        token->symbol->word <= last)
        return parser->token++->symbol->word;
    rf_text choices = {.arena = parser->program->arena};
    for (unsigned word = first; word <= last; word++)
        rf_print(&choices, "%s'%s'",
                 word == first  ? ""
                 : word == last ? " or "
                                : ", ",
                 rf_wgsl_word_text(word));
    rf_wgsl_expected(parser, rf_text_string(&choices), use);
}

#define PARSE_WORD(parser, group, use)                                                             \
    parse_word(parser, WORD_FIRST_##group, WORD_LAST_##group, use)

/* severity ',' name ('.' name)? */
static void parse_filter(wgsl_parser *parser, wgsl_attribute *filter)
{
    wgsl_program *program = parser->program;
    filter->names[0] = PARSE_WORD(parser, SEVERITY, "the severity");
    wgsl_expect(parser, WGSL_COMMA, "the diagnostic filter");
    uint32_t at = parser->token->at;
    const wgsl_symbol *first = wgsl_expect_name(parser, "the diagnostic rule");
    filter->rule = first->text;
    if (wgsl_take(parser, WGSL_DOT))
        filter->rule = rf_string(program->arena, "%s.%s", first->text,
                                 wgsl_expect_name(parser, "the diagnostic rule")->text);
    else if (WORD_IS(first->word, RULE))
        filter->names[1] = first->word;
    else
        rf_wgsl_report(program, RF_WARNING, at, "unknown diagnostic rule '%s'", filter->rule);
}

static void parse_word_arguments(wgsl_parser *parser, wgsl_attribute *attribute, const char *use)
{
    if (attribute->word == WORD_diagnostic) {
        parse_filter(parser, attribute);
    } else if (attribute->word == WORD_interpolate) {
        attribute->names[0] = PARSE_WORD(parser, INTERPOLATION, "the interpolation type");
        if (wgsl_list_goes_on(parser, WGSL_CLOSE_PARENTHESIS))
            attribute->names[1] = PARSE_WORD(parser, SAMPLING, "the sampling");
    } else {
        attribute->names[0] = PARSE_WORD(parser, BUILTIN_VALUE, "the built-in value");
        if (attribute->names[0] == WORD_frag_depth &&
            wgsl_list_goes_on(parser, WGSL_CLOSE_PARENTHESIS))
            attribute->names[1] = PARSE_WORD(parser, DEPTH_MODE, "the depth mode");
    }
    wgsl_take(parser, WGSL_COMMA);
    wgsl_expect(parser, WGSL_CLOSE_PARENTHESIS, use);
}

/* The usual argument of `@group`, `@binding` and `@location` needs no expression, and no check. */
static bool take_small_number(wgsl_parser *parser, wgsl_attribute *attribute)
{
    const wgsl_token *token = parser->token;
    if (token->kind != WGSL_NUMBER || token->symbol->length != 1 ||
        token[1].kind != WGSL_CLOSE_PARENTHESIS)
        return false;
    attribute->number = (uint32_t)(*token->symbol->text - '0');
    parser->token += 2;
    return true;
}

static void parse_attribute_arguments(wgsl_parser *parser, wgsl_attribute *attribute)
{
    unsigned word = attribute->word;
    if (word == WORD_invariant || word == WORD_must_use ||
        (word >= WORD_vertex && word <= WORD_compute))
        return;
    const char *use = "the attribute";
    wgsl_expect(parser, WGSL_OPEN_PARENTHESIS, use);
    if (word == WORD_diagnostic || word == WORD_interpolate || word == WORD_builtin) {
        parse_word_arguments(parser, attribute, use);
        return;
    }
    if ((word == WORD_group || word == WORD_binding || word == WORD_location) &&
        take_small_number(parser, attribute))
        return;
    attribute->arguments = rf_wgsl_parse_list(parser, WGSL_CLOSE_PARENTHESIS, use);
    uint32_t count = 0, most = word == WORD_workgroup_size ? 3 : 1;
    for (const wgsl_expr *argument = attribute->arguments; argument; argument = argument->next)
        if (++count > most)
            rf_wgsl_fail(parser->program, attribute->at, "'@%s' takes %s", rf_wgsl_word_text(word),
                         most == 1 ? "one argument" : "at most three arguments");
}

static wgsl_attribute *new_attribute(wgsl_parser *parser, wgsl_attribute *list, uint16_t word)
{
    enum { MOST_ATTRIBUTES = 255 };
    wgsl_attribute *attribute = RF_NEW_RAW(parser->program->arena, wgsl_attribute, 1);
    *attribute = (wgsl_attribute){.next = list,
                                  .word = word,
                                  .at = parser->token++->at,
                                  .words = (list ? list->words : 0) | (uint64_t)1 << word % 64};
    for (uint32_t count = 1; list && list->words >> word % 64 & 1; list = list->next) {
        if (list->word == word && word != WORD_diagnostic)
            rf_wgsl_fail(parser->program, attribute->at, "duplicate attribute '@%s'",
                         rf_wgsl_word_text(word));
        if (++count > MOST_ATTRIBUTES)
            rf_wgsl_past_limit(parser->program, attribute->at, "the number of filters",
                               MOST_ATTRIBUTES);
    }
    return attribute;
}

/* Two directives for one rule must agree. Two attributes are never allowed. */
static void refuse_repeated_filter(wgsl_parser *parser, const wgsl_attribute *filter,
                                   bool may_agree)
{
    for (const wgsl_attribute *other = filter->next; other; other = other->next)
        if (other->rule && !strcmp(other->rule, filter->rule) &&
            !(may_agree && other->names[0] == filter->names[0]))
            rf_wgsl_fail(parser->program, filter->at,
                         "the rule '%s' already has a diagnostic filter here", filter->rule);
}

/* ('@' name ('(' arguments ')')?)*. The list is last first. */
wgsl_attribute *rf_wgsl_parse_attributes(wgsl_parser *parser)
{
    wgsl_attribute *list = NULL;
    while (wgsl_take(parser, WGSL_AT)) {
        uint16_t word = parser->token->kind <= WGSL_IDENTIFIER ? parser->token->symbol->word : 0;
        if (!WORD_IS(word, ATTRIBUTE) && word != WORD_diagnostic && word != WORD_subgroup_size)
            rf_wgsl_expected(parser, "the name of an attribute", "'@'");
        list = new_attribute(parser, list, word);
        parse_attribute_arguments(parser, list);
        if (word == WORD_diagnostic)
            refuse_repeated_filter(parser, list, false);
    }
    return list;
}

static const struct wgsl_extension_name {
    uint16_t word, enables;
} extension_names[] = {
    {WORD_f16, WGSL_ENABLE_F16},
    {WORD_atomic_vec2u_min_max, WGSL_ENABLE_WIDE_ATOMICS},
    {WORD_clip_distances, WGSL_ENABLE_CLIP_DISTANCES},
    {WORD_dual_source_blending, WGSL_ENABLE_DUAL_SOURCE_BLENDING},
    {WORD_subgroups, WGSL_ENABLE_SUBGROUPS},
    {WORD_primitive_index, WGSL_ENABLE_PRIMITIVE_INDEX},
    {WORD_subgroup_size_control, WGSL_ENABLE_SUBGROUP_SIZE_CONTROL | WGSL_ENABLE_SUBGROUPS},
};

void rf_wgsl_require_extension(wgsl_program *program, unsigned extension, uint32_t at,
                               unsigned word)
{
    if (!(extension & ~program->extensions))
        return;
    size_t row = 0;
    while (!(extension_names[row].enables & extension))
        row++;
    rf_wgsl_fail(program, at, "'%s' needs the directive 'enable %s;'", rf_wgsl_word_text(word),
                 rf_wgsl_word_text(extension_names[row].word));
}

static bool takes_extension(wgsl_program *program, unsigned directive, unsigned word)
{
    if (directive == WORD_requires)
        return WORD_IS(word, FEATURE) || word == WORD_subgroup_id ||
               word == WORD_subgroup_uniformity;
    for (size_t row = 0; row < RF_COUNT(extension_names); row++)
        if (extension_names[row].word == word) {
            program->extensions |= extension_names[row].enables;
            return true;
        }
    return false;
}

/* ('enable' | 'requires') name (',' name)* ','? */
static void parse_extension_directive(wgsl_parser *parser)
{
    unsigned directive = parser->token++->kind;
    do {
        uint32_t at = parser->token->at;
        const wgsl_symbol *name = wgsl_expect_name(parser, "the extension");
        if (!takes_extension(parser->program, directive, name->word))
            rf_wgsl_fail(parser->program, at, "unknown %s '%s'",
                         directive == WORD_enable ? "extension" : "language feature", name->text);
    } while (wgsl_list_goes_on(parser, WGSL_SEMICOLON));
}

void rf_wgsl_parse_directives(wgsl_parser *parser)
{
    for (wgsl_program *program = parser->program;;
         wgsl_expect(parser, WGSL_SEMICOLON, "the directive")) {
        if (parser->token->kind == WORD_enable || parser->token->kind == WORD_requires) {
            parse_extension_directive(parser);
        } else if (parser->token->kind == WORD_diagnostic) {
            program->filters = new_attribute(parser, program->filters, WORD_diagnostic);
            parse_attribute_arguments(parser, program->filters);
            refuse_repeated_filter(parser, program->filters, true);
        } else {
            return;
        }
    }
}
