/* Entry points. Inputs are parameters, and outputs are the members of the local that is returned:
 *
 *     @vertex
 *     fn main(@location(0) corner: vec2f) -> VertexOutput {
 *         var out: VertexOutput;
 *         out.position = vec4f(corner, 0.0, 1.0);
 *         return out;
 *     }
 *
 * An output that another function uses is a private variable, which each `return` copies. */
#include "source/wgsl/writer.h"

static bool is_harmless_mode(const rf_wgsl_writer *s, uint32_t mode)
{
    if (mode == ExecutionModeEarlyFragmentTests)
        return !rf_wgsl_record_of(s, s->entry->function)->function.writes &&
               !rf_find_in(s->entry->modes, ExecutionModeDepthReplacing);
    return mode == ExecutionModeOriginUpperLeft || mode == ExecutionModeDepthReplacing ||
           (mode >= ExecutionModeDepthGreater && mode <= ExecutionModeLocalSizeHint) ||
           mode == ExecutionModeLocalSizeId;
}

static rf_word converted_input(rf_wgsl_writer *s, const rf_wgsl_varying *input)
{
    rf_ref own = rf_held_by(s->m, input->variable), element = rf_without_arrays(s->m, own);
    const char *text = input->name.at;
    if (element != input->type)
        text = RF_WGSL_STRING(s, "%s(%s)", rf_text_of(&s->w, element), text);
    bool is_array = element != own && !rf_wgsl_is_bare_mask(s, input->variable);

    return rf_word_from(s->w.arena, is_array ? RF_WGSL_STRING(s, "array(%s)", text) : text);
}

/* Two variables may stand for one built-in. They come in a row, and share a parameter. */
static void name_inputs(rf_wgsl_writer *s)
{
    RF_EACH(rf_wgsl_varying, input, s->inputs) {
        bool repeats = input > s->inputs.at && input[-1].place == input->place;
        input->name = repeats
                          ? input[-1].name
                          : rf_claim_in_scope(&s->w.names,
                                              rf_wgsl_varying_wish(s->m, input->variable), "input");
        bool is_exact = rf_held_by(s->m, input->variable) == input->type;
        rf_set_word(&s->w, input->variable, is_exact ? input->name : converted_input(s, input));
    }
}

static bool returns_struct(const rf_wgsl_writer *s)
{
    return s->outputs.count > 1;
}

static void put_varying_line(rf_writer *w, const rf_wgsl_varying *varying)
{
    RF_PUT(&w->out, "    ", varying->attributes, " ", varying->name, ": ",
           rf_word_of(w, varying->type), ",\n");
}

static void declare_output_struct(rf_wgsl_writer *s)
{
    rf_writer *w = &s->w;
    bool is_vertex = s->entry->model == ExecutionModelVertex;
    s->result_type = rf_claim(&w->names, 0, is_vertex ? "VertexOutput" : "FragmentOutput", NULL);
    rf_declaration_mark mark = rf_begin_declaration(w);
    RF_PUT(&w->out, "struct ", s->result_type, " {\n");
    RF_EACH(rf_wgsl_varying, output, s->outputs) {
        const char *wish =
            output->variable ? rf_wgsl_varying_wish(s->m, output->variable) : "position";
        output->name = rf_claim(&w->names, (uint32_t)-s->entry->function, wish, "output");
        put_varying_line(w, output);
    }
    rf_print(&w->out, "}\n");
    rf_end_declaration(w, mark);
}

static uint32_t *count_uses(rf_wgsl_writer *s, rf_body body)
{
    uint32_t *counts = RF_NEW(s->w.arena, uint32_t, (size_t)(body.end - body.first));
    for (rf_ref at = body.first; at < body.end; at++)
        RF_EACH_REF(rf_at(s->m, at), arg)
            if (*arg > 0)
                counts[*arg - body.first]++;
    return counts;
}

static rf_ref find_returning_store(rf_wgsl_writer *s, rf_ref variable)
{
    rf_module *m = s->m;
    rf_body body = rf_body_of(m, s->entry->function);
    rf_ref store = body.end - 2;
    while (store > body.first && rf_op(m, store) == OpNop)
        store--;
    if (store < body.first || body.features & RF_HAS_EARLY_RETURN || rf_op(m, store) != OpStore ||
        rf_op(m, body.end - 1) != OpReturn)
        return RF_NONE;
    rf_ref place = rf_arg(m, store, 0);
    if (place != variable &&
        !(rf_pointer_root(m, place) == variable && rf_wgsl_is_bare_mask(s, variable) &&
          count_uses(s, body)[place - body.first] == 1))
        return RF_NONE;
    uint32_t users = 0;
    rf_mentions mentions = rf_mentions_in(&s->survey, s->entry->function);
    RF_EACH(const rf_mention, mention, mentions)
        users += mention->global == variable;
    return users == 1 ? store : RF_NONE;
}

/* The expression that an output's member gets. */
static const char *output_value(rf_wgsl_writer *s, const rf_wgsl_varying *output)
{
    if (!output->variable)
        return "vec4f()";
    const char *text = rf_text_of(&s->w, output->variable);
    bool is_mask = output->is_private && output->type != rf_held_by(s->m, output->variable);
    return is_mask ? RF_WGSL_STRING(s, "u32(%s[0])", text) : text;
}

/* A local struct with an array in it would stay a variable when the text is read again, and so
 * one more would be added each time. With clip distances each output is a local of its own. */
static const char *return_of_parts(rf_wgsl_writer *s)
{
    rf_text text = rf_new_text(&s->w);
    rf_print(&text, "return %s(", s->result_type.at);
    RF_EACH(const rf_wgsl_varying, output, s->outputs) {
        if (output->variable && !output->is_private)
            rf_set_word(&s->w, output->variable,
                        rf_claim_in_scope(&s->w.names, output->name.at, "output"));
        rf_print(&text, "%s%s", output_value(s, output),
                 output == &RF_LAST(s->outputs) ? ")" : ", ");
    }
    return rf_text_string(&text);
}

static const char *return_of_local(rf_wgsl_writer *s, const char *wish)
{
    rf_text text = rf_new_text(&s->w);
    rf_word name = s->result_name = rf_claim_in_scope(&s->w.names, wish, "out");
    RF_EACH(const rf_wgsl_varying, output, s->outputs) {
        rf_word place = output->name.at ? RF_JOIN(s->w.arena, name, ".", output->name) : name;
        if (output->is_private)
            rf_print(&text, "%s = %s;\n", place.at, output_value(s, output));
        else if (output->variable)
            rf_set_word(&s->w, output->variable, place);
    }
    RF_PUT(&text, "return ", name);
    return rf_text_string(&text);
}

/* A value that only goes to the output of its own name needs no `let`. The WGSL reader gives such
 * names, and stores them just before it returns, so a round trip would add a line for each. */
static void drop_echoed_names(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    rf_body body = rf_body_of(m, s->entry->function);
    const uint32_t *counts = NULL;
    for (rf_ref at = body.end - 2; at >= body.first; at--) {
        const rf_inst *store = rf_at(m, at);
        if (store->op != OpStore && store->op != OpNop && !(body.features & RF_HAS_EARLY_RETURN))
            break;
        rf_ref value = store->op == OpStore ? rf_args(store)[1] : RF_NONE;
        if (value <= 0 || !rf_at(m, value)->name)
            continue;
        const rf_inst *variable = rf_at(m, rf_pointer_root(m, rf_args(store)[0]));
        if (rf_storage(m, variable->type) != StorageClassOutput || !variable->name ||
            strcmp(rf_at(m, value)->name, variable->name) != 0)
            continue;
        counts = counts ? counts : count_uses(s, body);
        if (counts[value - body.first] == 1)
            rf_edit(m, value)->name = NULL;
    }
}

static void name_outputs(rf_wgsl_writer *s)
{
    rf_writer *w = &s->w;
    rf_ref only = returns_struct(s) ? RF_NONE : s->outputs.at->variable;
    bool is_local = only && !s->outputs.at->is_private;
    drop_echoed_names(s);
    if (returns_struct(s))
        declare_output_struct(s);
    else
        s->result_type = rf_word_of(w, s->outputs.at->type);
    s->returning_store = is_local ? find_returning_store(s, only) : RF_NONE;
    bool has_array = false;
    RF_EACH(const rf_wgsl_varying, output, s->outputs)
        has_array |= rf_is_array(s->m, output->type);
    s->result_name = (rf_word){0};
    if (s->returning_store)
        s->return_spelling = "";
    else if (has_array)
        s->return_spelling = return_of_parts(s);
    else
        s->return_spelling = return_of_local(s, is_local ? rf_wgsl_varying_wish(s->m, only) : NULL);
}

/* Reflection is told the names, and not the expressions that stood for them. */
static void leave_plain_names(rf_wgsl_writer *s)
{
    RF_EACH(const rf_wgsl_varying, input, s->inputs)
        rf_set_word(&s->w, input->variable, input->name);
    RF_EACH(const rf_wgsl_varying, output, s->outputs)
        if (output->variable && output->name.at && !output->is_private)
            rf_set_word(&s->w, output->variable, output->name);
}

void rf_wgsl_put_entry(rf_wgsl_writer *s, const rf_entry *entry)
{
    uint32_t scope = s->w.names.locals.count;
    s->entry = entry;
    for (const rf_decoration *mode = entry->modes; mode; mode = mode->next)
        if (!is_harmless_mode(s, mode->kind))
            rf_refuse(s->m, entry->function, "WGSL has no %s mode",
                      rf_enumerant_name(KindExecutionMode, mode->kind));
    if (entry->model == ExecutionModelVertex &&
        rf_wgsl_record_of(s, entry->function)->function.writes)
        rf_refuse(s->m, entry->function,
                  "a vertex shader of WebGPU cannot write buffers or textures");
    rf_wgsl_find_varyings(s);
    name_inputs(s);
    if (s->outputs.count)
        name_outputs(s);
    if (s->returning_store)
        s->w.plain_cases &= ~(uint32_t)RF_WGSL_IF_STORES_ARE_PLAIN;
    rf_put_function(&s->w, entry->function);
    if (s->target.reflector)
        leave_plain_names(s);
    rf_release_names(&s->w.names, scope);
    s->entry = NULL;
    s->returning_store = RF_NONE;
}

static void put_workgroup_size(rf_wgsl_writer *s)
{
    rf_module *m = s->m;
    rf_ref size[3];
    if (!rf_workgroup_size(m, s->entry, size))
        rf_refuse(m, s->entry->function, "a compute shader needs a workgroup size");
    uint32_t count = 3;
    while (count > 1 && rf_is_constant(m, size[count - 1]) && rf_bits(m, size[count - 1]) == 1)
        count--;
    for (uint32_t i = 0; i < count; i++) {
        rf_put_word(&s->w.out, i ? RF_WORD(", ") : RF_WORD("@compute @workgroup_size("));
        if (rf_is_constant(m, size[i]))
            rf_put_unsigned(&s->w.out, rf_bits(m, size[i]));
        else
            rf_print(&s->w.out, rf_type_of(m, size[i]) == RF_U32 ? "%s" : "u32(%s)",
                     rf_text_of(&s->w, size[i]));
    }
    rf_print(&s->w.out, ")");
}

void rf_wgsl_put_entry_signature(rf_wgsl_writer *s)
{
    rf_writer *w = &s->w;
    const rf_wgsl_varying *first = s->inputs.at;
    if (s->entry->model == ExecutionModelGLCompute)
        put_workgroup_size(s);
    else
        rf_put_word(&w->out, s->entry->model == ExecutionModelVertex ? RF_WORD("@vertex")
                                                                     : RF_WORD("@fragment"));
    RF_PUT(&w->out, "\nfn ", rf_word_of(w, s->entry->function), "(");
    if (s->inputs.count == 1) {
        RF_PUT(&w->out, first->attributes, " ", first->name, ": ", rf_word_of(w, first->type));
    } else if (s->inputs.count) {
        rf_put_char(&w->out, '\n');
        RF_EACH(const rf_wgsl_varying, input, s->inputs)
            if (input == first || input[-1].name.at != input->name.at)
                put_varying_line(w, input);
    }
    rf_put_char(&w->out, ')');
    if (returns_struct(s))
        RF_PUT(&w->out, " -> ", s->result_type);
    else if (s->outputs.count)
        RF_PUT(&w->out, " -> ", s->outputs.at->attributes, " ", s->result_type);
}

static void put_late_initializer(rf_wgsl_writer *s, rf_ref variable, bool is_local)
{
    const rf_inst *inst = rf_at(s->m, variable);
    if (inst->count < 2 || !(is_local || rf_wgsl_has(s, inst->few[1], RF_WGSL_RUNTIME)))
        return;
    rf_print(&s->w.out, "    %s = ", rf_text_of(&s->w, variable));
    rf_put_value(&s->w, inst->few[1]);
    rf_print(&s->w.out, ";\n");
}

static void declare_outputs(rf_wgsl_writer *s)
{
    rf_writer *w = &s->w;
    if (s->result_name.at)
        RF_PUT(&w->out, "    var ", s->result_name, ": ", s->result_type, ";\n");
    RF_EACH(const rf_wgsl_varying, output, s->outputs) {
        if (!output->variable)
            continue;
        if (!s->result_name.at && !output->is_private)
            rf_put_line(w, "var %s: %s;", rf_text_of(w, output->variable),
                        rf_text_of(w, output->type));
        put_late_initializer(s, output->variable, !output->is_private);
    }
}

/* WebGPU makes a pipeline's default layout from the resources that an entry point mentions. */
static void mention_unused_resources(rf_wgsl_writer *s)
{
    RF_EACH(const rf_ref, variable, s->entry->interface) {
        uint32_t storage = rf_storage_of(s->m, *variable);
        if (storage != StorageClassInput && storage != StorageClassOutput &&
            rf_wgsl_record_of(s, *variable)->variable.last_user != s->entry->function)
            rf_put_line(&s->w, "_ = %s%s;", storage == StorageClassUniformConstant ? "" : "&",
                        rf_text_of(&s->w, *variable));
    }
}

void rf_wgsl_put_prologue(rf_writer *w, rf_ref function)
{
    rf_wgsl_writer *s = rf_wgsl_writer_of(w);
    if (!s->entry)
        return;
    if (s->target.keeps_interface)
        mention_unused_resources(s);
    if (s->outputs.count && !s->returning_store)
        declare_outputs(s);
    if (!(s->needs & RF_WGSL_NEEDS_INLINE_CONSTANTS))
        return;
    RF_EACH(const rf_ref, variable, rf_reached_variables(&s->survey, function))
        if (rf_storage_of(s->m, *variable) == StorageClassPrivate)
            put_late_initializer(s, *variable, false);
}
