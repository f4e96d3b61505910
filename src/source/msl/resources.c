/* Buffers, textures and samplers: as parameters of the entry point, or as members of argument
 * buffers. Either way the code finds each under its own name, and a combined sampler as two. */
#include "lower/bindings.h"
#include "source/msl/slots.h"

static const char descriptor_wrapper[] = "template <typename T>\n"
                                         "struct descriptor {\n"
                                         "    T value;\n"
                                         "};\n";

/* A resource that is being declared. */
typedef struct bound_resource {
    const rf_msl_resource *is;
    rf_word name;
    rf_word element; /* "constant Camera" or "texture2d<float>". */
    rf_word passed;  /* The type of a parameter that stands for it. */
    bool is_block, is_array;
} bound_resource;

typedef struct argument_buffer {
    const char *name;
    rf_text members;
    const rf_msl_resource *member; /* Any one. */
} argument_buffer;

static bool fetches_framebuffer(const rf_msl *s, rf_ref type)
{
    return s->options->framebuffer_fetch && rf_op(s->m, type) == OpTypeImage &&
           rf_arg(s->m, type, RF_IMAGE_DIM) == DimSubpassData;
}

const char *rf_msl_resource_type(rf_msl *s, rf_ref holder, rf_ref type)
{
    if (fetches_framebuffer(s, type))
        return rf_msl_type(s, rf_vector_type(s->m, rf_arg(s->m, type, RF_IMAGE_SAMPLED_TYPE), 4));
    return rf_msl_handle_type(s, type, rf_msl_handle_uses(s, holder), false).at;
}

static bool is_only_read(const rf_msl *s, rf_ref variable, rf_ref block)
{
    return rf_is_never_written(s->m, variable, block) &&
           !rf_is_used(&s->survey, variable, RF_USE_PART_ADDRESS);
}

/* A block with no name of its own is called after its type. */
static rf_word name_resource(rf_msl *s, const rf_msl_resource *r, bool is_block)
{
    static const char fallbacks[][8] = {"buffer", "image", "samp"};
    if (r->is_second_half) {
        rf_word name = rf_claim_sampler(&s->w, r->variable);
        rf_msl_global_of(s, r->variable)->sampler = name.at;
        return name;
    }
    const char *own = rf_at(s->m, r->variable)->name;
    const char *type = is_block && (!own || !*own) ? rf_at(s->m, r->item)->name : NULL;
    if (type && *type >= 'A' && *type <= 'Z') {
        char *lower = rf_duplicate(s->w.arena, type, strlen(type) + 1, 1);
        for (char *c = lower; *c >= 'A' && *c <= 'Z'; c++)
            *c += 'a' - 'A';
        rf_edit(s->m, r->variable)->name = lower;
    }
    return rf_msl_claim_global(s, rf_msl_index_of(s, r->variable), fallbacks[r->table]);
}

static rf_word passed_array_type(rf_msl *s, const bound_resource *b)
{
    const rf_msl_resource *r = b->is;
    bool direct = r->argument_buffer == RF_ABSENT;
    if (rf_arg(s->m, rf_held_by(s->m, r->variable), 0) != r->item && (b->is_block || !r->count))
        rf_refuse(s->m, r->variable, "MSL has no such arrays of arrays of resources");
    s->survey.uses[r->variable] |=
        (r->count ? 0 : RF_MSL_DESCRIPTORS) | (b->is_block ? RF_MSL_POINTERS : 0);
    s->has_odd_places |= !r->count || b->is_block;
    const char *type =
        !r->count ? RF_MSL_STRING(s, "const device descriptor<%s%s>*", b->element.at,
                                  b->is_block ? "*" : "")
        : b->is_block
            ? RF_MSL_STRING(s, "%s* %s*", b->element.at, direct ? "const thread" : "constant")
            : RF_MSL_STRING(s, "%s %s&", direct ? "const thread" : "constant", b->element.at);
    return rf_word_from(s->w.arena, type);
}

static void describe_resource(rf_msl *s, const rf_msl_resource *r, bound_resource *b)
{
    rf_ref type = rf_held_by(s->m, r->variable);
    b->is = r;
    b->is_block = rf_storage_of(s->m, r->variable) != StorageClassUniformConstant;
    b->is_array = type != r->item;
    if (b->is_block) {
        bool is_device = rf_is_storage_buffer(s->m, r->variable);
        rf_word space = !is_device                              ? RF_WORD("constant ")
                        : is_only_read(s, r->variable, r->item) ? RF_WORD("const device ")
                                                                : RF_WORD("device ");
        s->writes_constants |= !is_device && s->survey.uses[r->variable] & RF_USE_STORE;
        b->element = RF_JOIN(s->w.arena, space, rf_word_of(&s->w, r->item));
    } else {
        b->element = rf_msl_handle_type(s, r->count ? type : r->item, s->survey.uses[r->variable],
                                        r->is_second_half);
    }
    b->name = name_resource(s, r, b->is_block);
    b->passed = b->is_array   ? passed_array_type(s, b)
                : b->is_block ? RF_JOIN(s->w.arena, b->element, "&")
                              : b->element;
}

static void pass_resource(rf_msl *s, const bound_resource *b)
{
    rf_msl_global *g = rf_msl_global_of(s, b->is->variable);
    if (!b->is->is_second_half) {
        rf_msl_pass_as(s, rf_msl_index_of(s, b->is->variable), b->passed.at);
    } else if (g->parameter) {
        g->parameter = RF_MSL_STRING(s, "%s, %s %s", g->parameter, b->passed.at, b->name.at);
        g->argument = RF_MSL_STRING(s, "%s, %s", g->name, b->name.at);
    }
}

static void put_origin(rf_msl *s, rf_text *text, const rf_msl_resource *r)
{
    if (r->set != RF_NO_NUMBER)
        RF_PUT(text, " // set ", r->set, ", binding ", r->binding);
    else if (rf_storage_of(s->m, r->variable) == StorageClassPushConstant)
        rf_put(text, " // push constants");
}

/* Under an interlock, Metal orders all accesses to what can be written. */
static void end_attributes(const rf_msl *s, rf_text *text, const bound_resource *b)
{
    if (rf_has_interlock(s->entry) && strstr(b->element.at, b->is_block ? "device " : "write>"))
        rf_put(text, ", raster_order_group(0)");
    rf_put(text, "]]");
}

static void add_direct(rf_msl *s, const bound_resource *b, rf_word type, rf_word name,
                       uint32_t element)
{
    const rf_msl_resource *r = b->is;
    RF_PUT(&s->parameters, "\n    ", type, " ", name, " [[", rf_msl_table_name(r), "(",
           r->slot + element, ")");
    end_attributes(s, &s->parameters, b);
    rf_msl_end_parameter(s);
    put_origin(s, &s->parameters, r);
}

static void declare_direct(rf_msl *s, const bound_resource *b)
{
    if (!b->is->count) {
        rf_msl_require(s, b->is->variable, 30, 30, "arrays of resources with no length");
        rf_msl_declare_once(s, RF_MSL_DESCRIPTOR_HELPER, descriptor_wrapper);
    }
    if (!b->is_array || !b->is->count || !b->is_block) {
        add_direct(s, b, b->is_block || !b->is->count ? b->passed : b->element, b->name, 0);
        return;
    }
    rf_print(&s->prologue, "%s* %s[] = {", b->element.at, b->name.at);
    for (uint32_t i = 0; i < b->is->count; i++) {
        rf_word name = rf_claim(&s->w.names, 0, RF_MSL_STRING(s, "%s_%u", b->name.at, i), "buffer");
        add_direct(s, b, RF_JOIN(s->w.arena, b->element, "*"), name, i);
        if (b->is->set != RF_NO_NUMBER)
            rf_print(&s->parameters, " [%u]", i);
        rf_print(&s->prologue, "%s%s", i ? ", " : "", name.at);
    }
    rf_put(&s->prologue, "};\n");
}

static void declare_argument(rf_msl *s, const bound_resource *b, argument_buffer *buffer, bool used)
{
    const rf_msl_resource *r = b->is;
    buffer->member = r;
    if (!buffer->name)
        buffer->name = rf_claim_global(&s->w.names, RF_MSL_STRING(s, "set%u", r->set), "set");
    rf_print(&buffer->members, "    %s%s %s [[id(%u)", b->element.at, b->is_block ? "*" : "",
             b->name.at, r->slot);
    end_attributes(s, &buffer->members, b);
    if (b->is_block && b->is_array)
        rf_print(&buffer->members, " [%u]", r->count);
    rf_put_char(&buffer->members, ';');
    put_origin(s, &buffer->members, r);
    rf_put_char(&buffer->members, '\n');
    if (used)
        rf_print(&s->prologue, "%s %s = %s%s.%s;\n", b->passed.at, b->name.at,
                 b->is_block && !b->is_array ? "*" : "", buffer->name, b->name.at);
}

static void finish_argument_buffer(rf_msl *s, argument_buffer *buffer)
{
    const rf_msl_resource *member = buffer->member;
    rf_word type = rf_claim(&s->w.names, 0, RF_MSL_STRING(s, "Set%u", member->set), "Set");
    rf_msl_declare_members(s, type, &buffer->members);
    rf_msl_add_parameter(s,
                         RF_MSL_STRING(s, "constant %s& %s [[buffer(%d)]]", type.at, buffer->name,
                                       member->argument_buffer),
                         RF_MSL_STRING(s, "argument buffer of set %u", member->set));
    *buffer = (argument_buffer){NULL, {.arena = s->w.arena}};
}

/* Another view of a slot that has been declared. */
static void declare_alias(rf_msl *s, const bound_resource *b, const bound_resource *first)
{
    const char *type = b->passed.at;
    int length = (int)strlen(type) - 1;
    if (b->is_array != first->is_array || b->is_block != first->is_block ||
        (b->is_block && !strstr(b->element.at, "device ") != !strstr(first->element.at, "device ")))
        rf_refuse(s->m, b->is->variable, "two kinds of resource cannot share a slot in Metal");
    if (!strcmp(type, first->passed.at))
        rf_print(&s->prologue, "%s %s = %s;\n", type, b->name.at, first->name.at);
    else if (type[length] == '*')
        rf_print(&s->prologue, "%s %s = (%s)%s;\n", type, b->name.at, type, first->name.at);
    else if (type[length] == '&')
        rf_print(&s->prologue, "%s %s = *(%.*s*)&%s;\n", type, b->name.at, length, type,
                 first->name.at);
    else
        rf_print(&s->prologue, "%s %s = *(thread %s*)&%s;\n", type, b->name.at, type,
                 first->name.at);
}

static void declare_attachment(rf_msl *s, rf_ref variable, rf_ref type)
{
    int64_t index = rf_decoration_value(s->m, variable, DecorationInputAttachmentIndex);
    if (index < 0 || index >= RF_MSL_COLOR_COUNT)
        rf_refuse(s->m, variable, "the input attachment is none of Metal's colour attachments");
    rf_msl_require(s, variable, 23, 20, "framebuffer fetch");
    const char *name = rf_msl_name_global(s, rf_msl_index_of(s, variable), "attachment");
    const char *color = rf_msl_resource_type(s, variable, type);
    rf_msl_add_parameter(s, RF_MSL_STRING(s, "%s %s [[color(%d)]]", color, name, (int)index), NULL);
    rf_msl_pass_as(s, rf_msl_index_of(s, variable), color);
}

/* The resources from `first` up to before `end` share a slot, and the first declares it. */
static void declare_slot(rf_msl *s, const rf_msl_resource *first, const rf_msl_resource *end,
                         argument_buffer *buffer)
{
    bool in_buffer = first->argument_buffer != RF_ABSENT;
    bound_resource owner, alias;
    owner.is = NULL;
    for (const rf_msl_resource *r = first; r < end; r++) {
        bool used = rf_msl_global_of(s, r->variable)->used;
        if (fetches_framebuffer(s, r->item)) {
            if (used)
                declare_attachment(s, r->variable, rf_held_by(s->m, r->variable));
            continue;
        }
        if (!used && (!in_buffer || owner.is))
            continue;
        bound_resource *b = owner.is ? &alias : &owner;
        describe_resource(s, r, b);
        pass_resource(s, b);
        if (b == &alias)
            declare_alias(s, b, &owner);
        else if (in_buffer)
            declare_argument(s, b, buffer, used || end - first > 1);
        else
            declare_direct(s, b);
    }
}

static void declare_buffer_sizes(rf_msl *s)
{
    uint32_t next = RF_MSL_SIZES_SLOT + 1, index = 0;
    RF_EACH(const rf_msl_resource, r, s->resources) {
        if (r->table != RF_MSL_BUFFERS)
            continue;
        if (r == s->resources.at || !rf_msl_share_slot(r - 1, r)) {
            index = r->argument_buffer == RF_ABSENT ? r->slot : next;
            next += r->argument_buffer == RF_ABSENT ? 0 : r->count;
        }
        rf_msl_global_of(s, r->variable)->size_index = index;
    }
    const char *name = rf_msl_name_global(s, RF_MSL_BUFFER_SIZES, "buffer_sizes");
    rf_msl_add_parameter(
        s, RF_MSL_STRING(s, "constant uint* %s [[buffer(%d)]]", name, RF_MSL_SIZES_SLOT),
        "buffer sizes");
    rf_msl_pass_as(s, RF_MSL_BUFFER_SIZES, "constant uint*");
}

void rf_msl_declare_resources(rf_msl *s)
{
    rf_msl_resources all = s->resources = rf_msl_assign_slots(s);
    argument_buffer buffer = {.members = {.arena = s->w.arena}};
    for (uint32_t first = 0, end = 1; first < all.count; first = end++) {
        while (end < all.count && rf_msl_share_slot(&all.at[first], &all.at[end]))
            end++;
        declare_slot(s, &all.at[first], &all.at[end], &buffer);
        if (buffer.name && (end == all.count || all.at[end].set != all.at[first].set))
            finish_argument_buffer(s, &buffer);
    }
    if (s->globals.at[RF_MSL_BUFFER_SIZES].used)
        declare_buffer_sizes(s);
}
