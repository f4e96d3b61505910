/* Declares the module's variables, and gives a binding to what has none of its own.
 *
 * An added binding does not depend on what else the module declares, so the stages of a pipeline
 * agree on it. Only if that number is taken does it move up. */
#include "base/sort.h"
#include "lower/bindings.h"
#include "lower/combined_samplers.h"
#include "source/wgsl/writer.h"

enum { USUAL_SAMPLER_OFFSET = 500, USUAL_PUSH_BINDING = 499 };

typedef struct binding_book {
    rf_wgsl_writer *s;
    RF_ARRAY(uint64_t) taken;
    rf_table table;
    rf_declaration_mark mark;
} binding_book;

static bool is_resource(const rf_module *m, rf_ref variable)
{
    uint32_t storage = rf_storage_of(m, variable);
    return storage == StorageClassUniformConstant || storage == StorageClassUniform ||
           storage == StorageClassStorageBuffer;
}

static rf_binding_place own_binding(const rf_module *m, rf_ref variable)
{
    rf_binding_place place = rf_binding_of(m, variable);
    return (rf_binding_place){place.set == RF_NO_NUMBER ? 0 : place.set, place.binding};
}

static uint64_t binding_key(rf_binding_place place)
{
    return (uint64_t)place.set << 32 | place.binding;
}

/* False if it is taken already. */
static bool take_binding(binding_book *book, rf_binding_place place)
{
    rf_probe probe =
        rf_table_probe(&book->table, rf_hash_word(place.set * 0x10001U, place.binding));
    for (uint32_t index; (index = rf_table_next(&book->table, &probe));)
        if (book->taken.at[index - 1] == binding_key(place))
            return false;
    RF_PUSH(book->s->w.arena, book->taken, binding_key(place));
    rf_table_insert(book->s->w.arena, &book->table, probe, book->taken.count);
    return true;
}

static rf_binding_place free_binding(binding_book *book, uint32_t group, uint32_t binding)
{
    enum { MOST_TRIES = 4096 };
    for (uint32_t tries = 0; !take_binding(book, (rf_binding_place){group, binding}); binding++)
        if (++tries == MOST_TRIES)
            rf_fail(book->s->m->context, RF_LIMIT, RF_NO_OFFSET, "group %u has no free binding",
                    group);
    return (rf_binding_place){group, binding};
}

static rf_binding_place sampler_binding(binding_book *book, rf_binding_place texture)
{
    uint32_t offset = book->s->target.options.sampler_offset;
    return free_binding(book, texture.set,
                        texture.binding + (offset ? offset : USUAL_SAMPLER_OFFSET));
}

static bool is_sampler(const rf_module *m, rf_ref variable)
{
    return rf_op(m, rf_held_by(m, variable)) == OpTypeSampler;
}

/* In Vulkan two resources of an entry point can share a binding, as HLSL's t0 and s0 do. Samplers
 * are the first to give way. */
static void find_aliases(rf_wgsl_writer *s, const rf_entry *entry)
{
    rf_refs used = rf_reached_variables(&s->survey, entry->function);
    rf_keyed *sorted = RF_NEW_RAW(s->w.arena, rf_keyed, used.count);
    uint32_t count = 0;
    for (uint32_t samplers = 0; samplers < 2; samplers++)
        RF_EACH(const rf_ref, variable, used)
            if (is_resource(s->m, *variable) && is_sampler(s->m, *variable) == samplers)
                sorted[count++] = (rf_keyed){binding_key(own_binding(s->m, *variable)), *variable};
    rf_sort(s->w.arena, sorted, count);
    for (uint32_t i = 1; i < count; i++)
        rf_wgsl_record_of(s, sorted[i].item)->variable.is_alias |=
            sorted[i].key == sorted[i - 1].key;
}

static void put_binding(rf_wgsl_writer *s, rf_ref variable, const char *name, const char *role,
                        rf_binding_place place)
{
    if (place.set > INT32_MAX || place.binding > INT32_MAX)
        rf_refuse(s->m, variable, "its group or binding is too large for WGSL");
    RF_PUT(&s->w.out, "@group(", place.set, ") @binding(", place.binding, ") ");
    if (s->target.reflector)
        rf_note_slot(s->target.reflector, variable, RF_NONE,
                     (rf_reflected_slot){name, role, .space = "binding", place.set, place.binding});
}

static rf_binding_place binding_for(binding_book *book, rf_ref variable)
{
    const rf_wgsl_writer *s = book->s;
    const rf_wgsl_out_options *options = &s->target.options;
    rf_binding_place place = own_binding(s->m, variable);
    if (rf_storage_of(s->m, variable) == StorageClassPushConstant)
        return options->places_push_constants
                   ? free_binding(book, options->push_group, options->push_binding)
                   : free_binding(book, 0, USUAL_PUSH_BINDING);
    if (place.binding == RF_NO_NUMBER)
        return free_binding(book, place.set, 0);
    return rf_wgsl_record_of(s, variable)->variable.is_alias ? sampler_binding(book, place) : place;
}

static void put_handle(rf_wgsl_writer *s, rf_ref variable, rf_word name, rf_word type,
                       const char *role, rf_binding_place place)
{
    put_binding(s, variable, name.at, role, place);
    RF_PUT(&s->w.out, "var ", name, ": ", type, ";\n");
}

static void declare_handle(binding_book *book, rf_ref variable)
{
    rf_wgsl_writer *s = book->s;
    rf_word name = rf_set_word(&s->w, variable,
                               rf_claim(&s->w.names, 0, rf_at(s->m, variable)->name, "global"));
    rf_word type = rf_wgsl_handle_type(s, variable);
    rf_binding_place place = binding_for(book, variable);
    put_handle(s, variable, name, type, "", place);
    if (rf_op(s->m, rf_held_by(s->m, variable)) != OpTypeSampledImage)
        return;
    name = rf_claim_sampler(&s->w, variable);
    rf_wgsl_record_of(s, variable)->variable.sampler = name.at;
    rf_end_declaration(&s->w, book->mark);
    book->mark = rf_begin_declaration(&s->w);
    put_handle(s, variable, name, rf_wgsl_sampler_type(s, variable), "sampler",
               sampler_binding(book, place));
}

static rf_word variable_type(rf_wgsl_writer *s, rf_ref variable)
{
    rf_ref type = rf_held_by(s->m, variable);
    return rf_wgsl_has(s, variable, RF_WGSL_ATOMIC) ? rf_wgsl_atomic_type(s, type, true)
                                                    : rf_word_of(&s->w, type);
}

/* A block that has no name of its own is named after its type. */
static rf_word buffer_name(rf_wgsl_writer *s, rf_ref variable, rf_word type)
{
    const char *wish = rf_at(s->m, variable)->name;
    if (!wish || !*wish) {
        rf_ref block = rf_held_by(s->m, variable);
        char *lowered = rf_duplicate(s->w.arena, type.at, type.length + 1, 1);
        *lowered |= 'a' ^ 'A';
        wish = rf_at(s->m, block)->name ? lowered : NULL;
    }
    return rf_set_word(&s->w, variable, rf_claim(&s->w.names, 0, wish, "data"));
}

static void declare_buffer(binding_book *book, rf_ref variable)
{
    rf_wgsl_writer *s = book->s;
    rf_module *m = s->m;
    rf_ref block = rf_held_by(m, variable);
    if (rf_op(m, block) != OpTypeStruct)
        rf_refuse(m, variable, "WebGPU has no arrays of resources");
    rf_word type = variable_type(s, variable), name = buffer_name(s, variable, type);
    bool is_pushed = rf_storage_of(m, variable) == StorageClassPushConstant;
    rf_word space = RF_WORD("uniform");
    if (is_pushed && s->target.options.immediates)
        space = RF_WORD("immediate");
    else if (rf_is_storage_buffer(m, variable))
        space = rf_wgsl_is_mutable(s, variable) ? RF_WORD("storage, read_write")
                                                : RF_WORD("storage, read");
    else if (rf_wgsl_measure(s, block).is_tight)
        s->needs |= RF_WGSL_REQUIRE_STANDARD_LAYOUT;
    if (!is_pushed || !s->target.options.immediates)
        put_binding(s, variable, name.at, "", binding_for(book, variable));
    RF_PUT(&s->w.out, "var<", space, "> ", name, ": ", type, ";\n");
}

/* Variables start at zero, and the entry point assigns what no const-expression can give. */
static bool is_worth_stating(rf_wgsl_writer *s, rf_ref initializer)
{
    return initializer && initializer != rf_null(s->m, rf_type_of(s->m, initializer)) &&
           rf_op(s->m, initializer) != OpUndef && !rf_wgsl_has(s, initializer, RF_WGSL_RUNTIME);
}

static void declare_own_memory(rf_wgsl_writer *s, rf_ref variable)
{
    rf_writer *w = &s->w;
    const rf_inst *inst = rf_at(s->m, variable);
    rf_ref initializer = inst->count > 1 ? inst->few[1] : RF_NONE;
    bool is_table = !rf_wgsl_is_mutable(s, variable);
    const char *wish = rf_wgsl_varying_wish(s->m, variable);
    const char *name = rf_name_global(w, variable, wish, is_table ? "table" : "global");
    if (is_table)
        rf_print(&w->out, "const %s", name);
    else
        rf_print(&w->out, "var<%s> %s: %s",
                 inst->few[0] == StorageClassWorkgroup ? "workgroup" : "private", name,
                 variable_type(s, variable).at);
    if (is_table || is_worth_stating(s, initializer)) {
        rf_print(&w->out, " = ");
        rf_put_initializer(w, initializer);
    }
    rf_print(&w->out, ";\n");
}

static void declare_variable(binding_book *book, rf_ref variable)
{
    rf_wgsl_writer *s = book->s;
    uint32_t storage = rf_storage_of(s->m, variable);
    if (rf_op(s->m, variable) != OpVariable)
        rf_refuse(s->m, variable, "WGSL has no untyped memory");

    book->mark = rf_begin_declaration(&s->w);
    if (storage == StorageClassUniformConstant)
        declare_handle(book, variable);
    else if (is_resource(s->m, variable) || storage == StorageClassPushConstant)
        declare_buffer(book, variable);
    else if (storage == StorageClassWorkgroup &&
             rf_find_decoration(s->m, rf_held_by(s->m, variable), DecorationBlock))
        rf_refuse(s->m, variable, "WGSL has no workgroup blocks that share their memory");
    else if (storage == StorageClassPrivate || storage == StorageClassWorkgroup ||
             storage == StorageClassOutput)
        declare_own_memory(s, variable);
    else
        rf_refuse(s->m, variable, "WGSL has no %s memory",
                  rf_enumerant_name(KindStorageClass, storage));
    rf_end_declaration(&s->w, book->mark);
}

static void declare_if_used(binding_book *book, rf_refs variables)
{
    RF_EACH(const rf_ref, variable, variables)
        if (rf_wgsl_has(book->s, *variable, RF_USE_ANY) || book->s->target.keeps_unused)
            declare_variable(book, *variable);
}

static void book_own_bindings(binding_book *book, rf_refs resources)
{
    rf_wgsl_writer *s = book->s;
    bool shares_bindings = false;
    RF_RESERVE(s->w.arena, book->taken, 2 * (size_t)resources.count);
    rf_table_reserve(s->w.arena, &book->table, 4 * resources.count);
    RF_EACH(const rf_ref, variable, resources)
        if (is_resource(s->m, *variable))
            shares_bindings |= !take_binding(book, own_binding(s->m, *variable));
    for (uint32_t i = 0; shares_bindings && i < s->m->entries.count; i++)
        find_aliases(s, &s->m->entries.at[i]);
}

void rf_wgsl_declare_variables(rf_wgsl_writer *s)
{
    binding_book book = {s};
    rf_begin_paragraph(&s->w);
    if (s->variables.resources.count)
        book_own_bindings(&book, s->variables.resources);
    declare_if_used(&book, s->variables.resources);
    declare_if_used(&book, s->variables.others);
    RF_EACH(const rf_ref, variable, s->variables.outputs)
        if (rf_wgsl_is_private_output(s, *variable) &&
            (rf_wgsl_has(s, *variable, RF_USE_ANY) || s->target.keeps_unused ||
             rf_at(s->m, *variable)->count > 1))
            declare_variable(&book, *variable);
}
