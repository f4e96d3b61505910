/* The text of globals, and the declarations that are made when something is first used. */
#include "source/snippets.h"
#include "source/template.h"

enum { DEEPEST_CONSTANT = 128 }; /* Operations on specialisation constants, inside one another. */

typedef struct rf_helper_entry {
    const char *definition, *name;
    const char *call; /* A template that passes it every operand, once that is asked for. */
    rf_ref types[3];
} rf_helper_entry;

static rf_text text_with_room(rf_arena *arena, uint32_t size)
{
    return (rf_text){RF_NEW_RAW(arena, char, size), 0, size, arena};
}

void rf_cover_refs(rf_writer *w)
{
    if (w->lowest <= w->m->lowest && w->end >= w->m->end)
        return;
    rf_ref lowest = w->m->lowest - 16 - (w->end - w->lowest) / 2;
    rf_known_text *texts =
        RF_NEW_RAW(w->arena, rf_known_text, (size_t)(w->m->end - lowest)) - lowest;
    memset(texts + lowest, 0, (size_t)(1 - lowest) * sizeof *texts);
    if (w->texts)
        memcpy(texts + w->lowest, w->texts + w->lowest,
               (size_t)(w->end - w->lowest) * sizeof *texts);
    w->texts = texts;
    w->lowest = lowest;
    w->end = w->m->end;
}

void rf_begin_writing(rf_writer *w, rf_module *m, const rf_dialect *dialect)
{
    rf_arena *arena = &m->context->scratch;
    *w = (rf_writer){text_with_room(arena, 4096),
                     m,
                     dialect,
                     arena,
                     .plain_cases = 1,
                     .declarations = text_with_room(arena, 2048),
                     .before_comma = RF_ANYWHERE};
    rf_start_namer(&w->names, arena, dialect->reserved, m->input, m->input_size);
    if (rf_has_syntax(w, RF_WGSL_SYNTAX)) /* What may end in `<` could open a template list. */
        w->before_comma &= ~(1U << RF_LESS | 1U << RF_LOGICAL_AND | 1U << RF_LOGICAL_OR);
    rf_cover_refs(w);
    w->plan = RF_NEW_RAW(arena, rf_plan, 1);
    *w->plan = (rf_plan){w, m, .steps = RF_NEW(arena, rf_step, 1),
                         .callees = RF_NEW_RAW(arena, rf_callee, (size_t)(1 - m->lowest)),
                         .pieces = {RF_NEW_RAW(arena, rf_piece, 64), 0, 64}};
}

void rf_finish_writing(rf_writer *w, rf_text *result)
{
    for (rf_ref global = -1; w->reflector && global >= w->lowest; global--)
        if (w->texts[global].length && rf_op(w->m, global) != OpConstant)
            rf_note_name(w->reflector, global, w->texts[global].at);
    const rf_text *parts[] = {&w->declarations, &w->out};
    RF_RESERVE(result->arena, *result, (size_t)w->declarations.count + w->out.count + 4);
    for (uint32_t i = 0; i < RF_COUNT(parts); i++) {
        rf_put_char_if(result, '\n', result->count && parts[i]->count);
        rf_put_bytes(result, parts[i]->at, parts[i]->count);
    }
}

void rf_put_indent(rf_writer *w)
{
    enum { DEEPEST_INDENT = 32 }; /* So that the text grows linearly with nesting. */
    static const char spaces[] = "                                ";
    if (4 * w->indent < sizeof spaces)
        rf_put_word(&w->out, (rf_word){spaces, 4 * w->indent});
    else
        rf_put_repeated(&w->out, ' ', 4 * (size_t)RF_MIN(w->indent, DEEPEST_INDENT));
}

void rf_put_line(rf_writer *w, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rf_put_indent(w);
    rf_vprint(&w->out, format, arguments);
    rf_put_char(&w->out, '\n');
    va_end(arguments);
}

rf_declaration_mark rf_begin_declaration(rf_writer *w)
{
    rf_declaration_mark mark = {w->out.count, w->indent};
    rf_put_char(&w->out, '\n');
    w->indent = 0;
    return mark;
}

static void move_to_declarations(rf_writer *w, rf_declaration_mark mark, bool is_paragraph)
{
    uint32_t size = w->out.count - mark.start - 1;
    w->out.count = mark.start;
    w->indent = mark.indent;
    if (!size)
        return;
    bool stands_apart = (w->declarations.count != 0) & (is_paragraph | w->after_paragraph);
    char *to = rf_text_room(&w->declarations, size + 1);
    w->declarations.count += size + stands_apart;
    w->after_paragraph = is_paragraph;
    memcpy(to, w->out.at + mark.start + !stands_apart, size + stands_apart);
}

void rf_end_declaration(rf_writer *w, rf_declaration_mark mark)
{
    uint32_t size = w->out.count - mark.start - 1;
    move_to_declarations(w, mark, size && memchr(w->out.at + mark.start + 1, '\n', size - 1));
}

void rf_end_declared_lines(rf_writer *w, rf_declaration_mark mark)
{
    move_to_declarations(w, mark, false);
}

/* Globals. */

rf_word rf_set_word(rf_writer *w, rf_ref global, rf_word word)
{
    if (global < w->lowest)
        rf_cover_refs(w);
    bool is_place = (rf_op(w->m, global) == OpVariable) & (word.at != NULL);
    w->texts[global] = (rf_known_text){word.at, word.length, is_place ? RF_AS_PLACE : 0};
    return word;
}

void rf_set_text(rf_writer *w, rf_ref global, const char *text)
{
    rf_set_word(w, global, text ? rf_word_from(w->arena, text) : (rf_word){0});
}

const char *rf_name_global(rf_writer *w, rf_ref global, const char *wish, const char *fallback)
{
    return rf_set_word(w, global, rf_claim(&w->names, 0, wish, fallback)).at;
}

rf_word rf_name_member(rf_writer *w, rf_ref struct_type, uint32_t i)
{
    rf_ref member = rf_member(w->m, struct_type, i);
    const char *wish = rf_at(w->m, member)->name;
    const char *fallback = wish && *wish ? "member" : RF_JOIN(w->arena, "m", i).at;
    return rf_set_word(w, member, rf_claim(&w->names, (uint32_t)-struct_type, wish, fallback));
}

static void declare_struct(rf_writer *w, rf_ref type)
{
    const char *name = rf_name_global(w, type, rf_at(w->m, type)->name, "Struct");
    rf_declaration_mark mark = rf_begin_declaration(w);
    w->dialect->declare_struct(w, type, name);
    rf_end_declaration(w, mark);
}

/* The planner bounds the depth of code's expressions, but nothing bounds that of constants'. */
static void declare_operands_first(rf_writer *w, rf_ref constant)
{
    if (++w->constant_depth == DEEPEST_CONSTANT)
        for (rf_ref earlier = -1; earlier > constant; earlier--)
            if (rf_op(w->m, earlier) == OpSpecConstantOp)
                rf_text_of(w, earlier);
}

static RF_COLD rf_word declare_constant(rf_writer *w, rf_ref constant)
{
    const rf_inst *inst = rf_at(w->m, constant);
    bool specialized = rf_is_spec_constant(w->m, constant);
    const char *fallback = specialized                              ? "spec"
                           : rf_op(w->m, inst->type) == OpTypeArray ? "table"
                                                                    : "initial";
    if (inst->op == OpUndef || inst->op == OpConstantNull)
        fallback = "zero";
    rf_word name = rf_claim(&w->names, 0, inst->name, fallback);
    rf_declaration_mark mark = rf_begin_declaration(w);
    declare_operands_first(w, constant);
    if (inst->op >= OpSpecConstantTrue && inst->op <= OpSpecConstant) {
        w->dialect->declare_spec_constant(w, constant, name.at);
    } else {
        uint32_t flags = RF_GLOBAL_CONST | RF_INITIALIZED | (specialized ? RF_SPECIALIZED : 0);
        w->dialect->put_declaration(w, (rf_declaration){name, inst->type, flags, constant});
        rf_put(&w->out, " = ");
        if (inst->op == OpSpecConstantOp)
            rf_put_specialized(w, constant, RF_ANYWHERE);
        else
            rf_put_initializer(w, constant);
        rf_put(&w->out, ";\n");
    }
    w->constant_depth--;
    rf_end_declaration(w, mark);
    return name;
}

const char *rf_take_text(rf_writer *w, uint32_t start)
{
    rf_text_string(&w->out);
    const char *text = rf_duplicate(w->arena, w->out.at + start, w->out.count - start + 1, 1);
    w->out.count = start;
    return text;
}

static rf_word scalar_word(rf_writer *w, rf_ref constant)
{
    uint32_t start = w->out.count;
    rf_put_initializer(w, constant);
    return rf_word_from(w->arena, rf_take_text(w, start));
}

static RF_COLD rf_word constant_word(rf_writer *w, rf_ref global)
{
    uint32_t op = rf_op(w->m, global);
    if (rf_is_scalar_constant(w->m, global))
        return scalar_word(w, global);
    if (!rf_is_constant(w->m, global) && !rf_is_spec_constant(w->m, global) && op != OpUndef &&
        op != OpConstantCompositeReplicateEXT)
        rf_refuse(w->m, global, "%s has nothing like it", w->dialect->language);
    return declare_constant(w, global);
}

static RF_RARE rf_word make_word(rf_writer *w, rf_ref global)
{
    const rf_inst *inst = rf_at(w->m, global);
    if (inst->op == OpTypeStruct)
        declare_struct(w, global);
    else if (inst->op == OpFunction || inst->op == OpVariable)
        rf_name_global(w, global, inst->name, inst->op == OpFunction ? "function" : "global");
    else if (inst->type)
        rf_set_word(w, global, constant_word(w, global));
    else
        rf_set_text(w, global, w->dialect->name_type(w, global));
    return rf_known_word(w, global);
}

/* Takes one dimension off a matrix or a vector, and returns its size less one. */
static inline uint32_t take_dimension(const rf_module *m, rf_ref *type, uint32_t op)
{
    const rf_inst *inst = rf_at(m, *type);
    rf_ref has_it = rf_mask_if(inst->op == op);
    *type ^= (*type ^ inst->few[0]) & has_it;
    return (uint32_t)((inst->few[1] - 1) & has_it);
}

rf_word rf_first_word_of(rf_writer *w, rf_ref global)
{
    const rf_type_names *names = w->dialect->type_names;
    rf_ref scalar = global;
    uint32_t column = take_dimension(w->m, &scalar, OpTypeMatrix);
    uint32_t row = take_dimension(w->m, &scalar, OpTypeVector), kind = (uint32_t)(RF_BOOL - scalar);
    if (!names || (kind | column | row) > 3 || !names->rows[kind + column][row].length)
        return make_word(w, global);
    return rf_set_word(
        w, global,
        (rf_word){names->rows[kind + column][row].text, names->rows[kind + column][row].length});
}

static RF_RARE void put_first_text_of(rf_writer *w, rf_ref global)
{
    rf_put_word(&w->out, rf_first_word_of(w, global));
}

void rf_put_text_of(rf_writer *w, rf_ref global)
{
    if (rf_text_if_set(w, global))
        rf_put_word(&w->out, rf_known_word(w, global));
    else
        put_first_text_of(w, global);
}

void rf_put_dimensions(rf_writer *w, rf_ref type)
{
    for (; rf_is_array(w->m, type); type = rf_arg(w->m, type, 0)) {
        rf_put_char(&w->out, '[');
        if (rf_part_count(w->m, type))
            rf_put_unsigned(&w->out, rf_part_count(w->m, type));
        else if (rf_op(w->m, type) == OpTypeArray)
            rf_put_text_of(w, rf_arg(w->m, type, 1));
        rf_put_char(&w->out, ']');
    }
}

void rf_put_declarator(rf_writer *w, rf_ref type, rf_word name)
{
    bool is_array = rf_is_array(w->m, type);
    rf_word element = rf_word_of(w, is_array ? rf_without_arrays(w->m, type) : type);
    RF_PUT(&w->out, element, " ", name);
    if (is_array)
        rf_put_dimensions(w, type);
}

/* Helpers. */

static bool has_types(const rf_helper_entry *helper, const rf_helper_entry *wanted)
{
    return memcmp(helper->types, wanted->types, sizeof wanted->types) == 0;
}

static RF_COLD uint32_t find_or_declare_helper(rf_writer *w, rf_ref ref, rf_helper_entry wanted)
{
    const char *definition = wanted.definition;
    if (!strstr(definition, "$T") && !strstr(definition, "$t"))
        memset(wanted.types, 0, sizeof wanted.types);
    uint32_t hash = rf_hash_bytes(definition, strlen(definition)) +
                    rf_hash_bytes(wanted.types, sizeof wanted.types);
    rf_probe probe = rf_table_probe(&w->helper_table, hash);
    for (uint32_t index; (index = rf_table_next(&w->helper_table, &probe));) {
        const rf_helper_entry *known = &w->helpers.at[index - 1];
        if (strcmp(known->definition, definition) == 0 && has_types(known, &wanted))
            return index - 1;
    }
    uint32_t index = w->helpers.count;
    wanted.name = rf_claim_global(&w->names, wanted.name, "helper");
    RF_PUSH(w->arena, w->helpers, wanted);
    rf_table_insert(w->arena, &w->helper_table, probe, index + 1);
    rf_declaration_mark mark = rf_begin_declaration(w);
    rf_put_definition(w, ref, definition, wanted.name);
    rf_end_declaration(w, mark);
    return index;
}

/* The first few are found by the address of their definition, without reading it. */
static rf_helper_entry *helper_of(rf_writer *w, rf_ref ref, const char *name,
                                  const char *definition)
{
    const rf_inst *inst = rf_at(w->m, ref);
    rf_helper_entry wanted = {definition, name, .types = {inst->type}};
    for (uint32_t i = 0; i < RF_MIN(inst->count, 2) && !rf_is_literal(inst, i); i++)
        wanted.types[i + 1] = rf_type_of(w->m, rf_args(inst)[i]);
    for (uint32_t i = 0; i < RF_MIN(w->helpers.count, 8); i++)
        if (w->helpers.at[i].definition == definition && has_types(&w->helpers.at[i], &wanted))
            return &w->helpers.at[i];
    uint32_t index = find_or_declare_helper(w, ref, wanted);
    return &w->helpers.at[index];
}

const char *rf_helper_name(rf_writer *w, rf_ref ref, const char *name, const char *definition)
{
    return helper_of(w, ref, name, definition)->name;
}

const char *rf_helper(rf_writer *w, rf_ref ref, const char *name, const char *definition)
{
    rf_helper_entry *helper = helper_of(w, ref, name, definition);
    if (!helper->call)
        helper->call = RF_JOIN(w->arena, helper->name, "($*)").at;
    return helper->call;
}
