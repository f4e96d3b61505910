/* An emulator's translation: how it is made, checked against a draw, and evaluated for one. */
#include "api/ps4.h"

#include "base/bits.h"
#include "ir/module.h"

/* One hardware shader that went into a translation. */
typedef struct kept_part {
    rf_gcn_stage stage;
    rf_gcn_bytes code;
    rf_gcn_origins origins;
    const uint8_t *subroutines; /* The code of its nodes, one after another. */
} kept_part;

typedef struct kept_translation {
    rf_ps4_translation open;
    rf_allocator allocator;
    const uint32_t *skews; /* For each binding. */
    uint32_t register_count, part_count;
    kept_part parts[RF_GCN_MOST_PARTS]; /* The first has the bindings. */
} kept_translation;

/* Keeping. The translation is gathered in the call's arena, and then packed into one block. */

typedef struct translation_draft {
    rf_arena *arena;
    kept_translation kept;
    RF_ARRAY(rf_ps4_binding) bindings;
    RF_ARRAY(rf_ps4_recipe) recipes;
    RF_ARRAY(rf_ps4_dependency) dependencies;
    rf_words skews;
    size_t subroutine_bytes[RF_GCN_MOST_PARTS];
} translation_draft;

static void add_dependency(translation_draft *draft, rf_ps4_dependency dependency)
{
    RF_PUSH(draft->arena, draft->dependencies, dependency);
}

static void draft_binding(translation_draft *draft, const rf_module *m,
                          const rf_gcn_origins *origins, const rf_gcn_binding *from)
{
    rf_ps4_binding binding = {(rf_ps4_binding_kind)from->kind, .recipe = from->node,
                              .is_written = from->is_written, .has_atomics = from->has_atomics};
    bool is_buffer = from->kind == RF_GCN_BIND_BUFFER;
    uint32_t skew = from->skew;
    if (from->kind == RF_GCN_BIND_ATTRIBUTE) {
        binding.number = (uint32_t)rf_decoration_value(m, from->variable, DecorationLocation);
    } else if (is_buffer && from->storage == StorageClassPushConstant) {
        binding.kind = RF_PS4_PUSH_CONSTANTS;
        binding.number = skew;
        skew = 0;
    } else {
        if (is_buffer && from->storage == StorageClassUniform)
            binding.kind = RF_PS4_UNIFORM_BUFFER;
        binding.set = (uint32_t)rf_decoration_value(m, from->variable, DecorationDescriptorSet);
        binding.number = (uint32_t)rf_decoration_value(m, from->variable, DecorationBinding);
    }
    binding.is_table = origins->nodes.at[from->node].picker;
    binding.entries = binding.is_table ? rf_gcn_table_length(origins, from->node) : 0;
    binding.size = is_buffer && !from->is_indexed ? skew + 4 * from->fields.count : 0;
    RF_PUSH(draft->arena, draft->bindings, binding);
    RF_PUSH(draft->arena, draft->skews, skew);
}

/* Those that the optimiser has left in the module. */
static void draft_bindings(translation_draft *draft, const rf_module *m,
                           const rf_gcn_translation *lifted)
{
    bool *is_declared = RF_NEW(draft->arena, bool, (size_t)(1 - m->lowest));
    RF_EACH(const rf_ref, variable, m->variables)
        is_declared[-*variable] = true;
    for (uint32_t i = 0; i < lifted->binding_count; i++)
        if (is_declared[-lifted->bindings[i].variable] || is_declared[-lifted->bindings[i].wide])
            draft_binding(draft, m, &lifted->origins, &lifted->bindings[i]);
}

static void draft_node(translation_draft *draft, const rf_gcn_node *node, uint32_t first_recipe)
{
    uint32_t number = draft->recipes.count;
    rf_ps4_recipe recipe = {rf_gcn_node_words(node->kind), !node->letter,
                            first_recipe + node->parent, node->offset};
    if (node->kind == RF_GCN_USER_DATA)
        recipe.words = RF_GCN_USER_DATA_WORDS;
    else
        recipe.is_computed = !rf_gcn_lies_in_row(node) || node->picker;
    RF_PUSH(draft->arena, draft->recipes, recipe);
    for (uint32_t i = 0; i < RF_COUNT(node->depends); i++)
        if (node->depends[i])
            add_dependency(draft, (rf_ps4_dependency){RF_PS4_IN_DESCRIPTOR, number, 4 * i,
                                                      node->depends[i],
                                                      node->values[i] & node->depends[i]});
    if (node->length)
        add_dependency(draft, (rf_ps4_dependency){RF_PS4_IN_SUBROUTINE, number, node->length});
}

static void draft_part(translation_draft *draft, const rf_gcn_origins *origins)
{
    const rf_gcn_shader *shader = origins->shader;
    uint32_t first_recipe = draft->recipes.count;
    rf_text subroutines = {.arena = draft->arena};
    add_dependency(draft,
                   (rf_ps4_dependency){RF_PS4_IN_CODE, rf_gcn_registers_of(shader->stage)->code,
                                       shader->code.size});
    for (uint32_t i = 0; i < origins->nodes.count; i++) {
        const rf_gcn_node *node = &origins->nodes.at[i];
        draft_node(draft, node, first_recipe);
        uint32_t words[8];
        if (!node->length || !rf_gcn_evaluate_node(origins, i, words))
            continue;
        char *code = RF_NEW(draft->arena, char, node->length);
        shader->read_memory(shader->user, rf_gcn_address_in(words), code, node->length);
        rf_put_bytes(&subroutines, code, node->length);
    }
    RF_EACH(const rf_gcn_premise, premise, origins->premises) {
        rf_ps4_dependency word = {RF_PS4_IN_MEMORY, first_recipe + premise->origin.index,
                                  premise->origin.bits, UINT32_MAX, premise->value};
        rf_ps4_dependency jump = {RF_PS4_IN_JUMP_TABLE, 0, premise->supposed.value, UINT32_MAX,
                                  premise->value};
        add_dependency(draft, premise->origin.kind == RF_GCN_WORD ? word : jump);
    }
    draft->subroutine_bytes[draft->kept.part_count] = subroutines.count;
    draft->kept.parts[draft->kept.part_count++] =
        (kept_part){shader->stage, shader->code, *origins, (const uint8_t *)subroutines.at};
}

/* With no block it only measures. */
typedef struct translation_packer {
    char *block;
    size_t size;
} translation_packer;

static void *pack_bytes(translation_packer *packer, const void *bytes, size_t size)
{
    char *copy = packer->block ? packer->block + packer->size : NULL;
    if (copy && size)
        memcpy(copy, bytes, size);
    if (copy)
        copy[size] = 0;
    packer->size += (size + 8) & ~(size_t)7;
    return copy;
}

#define PACK_ARRAY(packer, array) pack_bytes(packer, (array).at, (array).count * sizeof *(array).at)

static void pack_translation(translation_packer *packer, const translation_draft *draft)
{
    kept_translation kept = draft->kept;
    void *header = pack_bytes(packer, &kept, sizeof kept);
    kept.open.data = pack_bytes(packer, kept.open.data, kept.open.size);
    kept.open.bindings = PACK_ARRAY(packer, draft->bindings);
    kept.open.recipes = PACK_ARRAY(packer, draft->recipes);
    kept.open.dependencies = PACK_ARRAY(packer, draft->dependencies);
    kept.open.binding_count = draft->bindings.count;
    kept.open.recipe_count = draft->recipes.count;
    kept.open.dependency_count = draft->dependencies.count;
    kept.skews = PACK_ARRAY(packer, draft->skews);
    for (uint32_t i = 0; i < kept.part_count; i++) {
        kept_part *part = &kept.parts[i];
        part->code.at = pack_bytes(packer, part->code.at, part->code.size);
        part->subroutines = pack_bytes(packer, part->subroutines, draft->subroutine_bytes[i]);
        part->origins.nodes.at = PACK_ARRAY(packer, part->origins.nodes);
        part->origins.terms.at = PACK_ARRAY(packer, part->origins.terms);
        part->origins.premises.at = PACK_ARRAY(packer, part->origins.premises);
    }
    if (header)
        memcpy(header, &kept, sizeof kept);
}

static rf_ps4_translation *keep_translation(rf_call *call, const rf_module *m,
                                            const rf_gcn_guest *guest)
{
    const rf_gcn_translation *lifted = call->out->ps4->translation;
    rf_allocator allocator = call->context->allocator;
    translation_draft draft = {&call->context->arena,
                               {{call->out->data, call->out->size}, allocator}};
    RF_EACH(const rf_ps4_dependency, bits, guest->registers)
        add_dependency(&draft, *bits);
    draft.kept.register_count = guest->registers.count;
    draft_bindings(&draft, m, lifted);
    draft_part(&draft, &lifted->origins);
    for (uint32_t i = 0; i < lifted->partner_count; i++)
        draft_part(&draft, &lifted->partners[i]);

    translation_packer packer = {0};
    pack_translation(&packer, &draft);
    packer = (translation_packer){allocator.allocate(allocator.user, packer.size)};
    if (!packer.block)
        rf_unwind(call->context, RF_OUT_OF_MEMORY);
    pack_translation(&packer, &draft);
    return (void *)packer.block;
}

typedef struct translation_request {
    const rf_ps4_guest *console;
    rf_ps4_translation **translation;
} translation_request;

static void translate_for_guest(rf_call *call)
{
    const translation_request *request = call->user;
    rf_gcn_guest guest = {call->context, request->console};
    rf_gcn_shader shader = rf_call_blank_ps4_shader(call);
    rf_gcn_attach_guest(&shader, &guest);
    rf_gcn_choose_stage(&shader, call->options->stage);
    shader.load_stage(&shader);
    rf_module *m = rf_call_lift_ps4(call, &shader);
    rf_call_compile_module(call, m);
    *request->translation = keep_translation(call, m, &guest);
}

rf_status rf_ps4_translate(rf_compiler *compiler, const rf_ps4_guest *guest,
                           const rf_options *options, rf_ps4_translation **translation,
                           rf_output *out)
{
    rf_options from_guest = options ? *options : (rf_options){0};
    from_guest.from = RF_FORMAT_PS4_DUMP;
    *translation = NULL;
    return rf_run_call(compiler, NULL, 0, &from_guest, out, translate_for_guest,
                       &(translation_request){guest, translation});
}

void rf_ps4_translation_destroy(rf_ps4_translation *translation)
{
    if (translation) {
        rf_allocator allocator = ((const kept_translation *)translation)->allocator;
        allocator.release(allocator.user, translation);
    }
}

/* Each draw. */

/* The part's origins as they are in this draw. They point to `shader`. */
static rf_gcn_origins origins_in_draw(const kept_part *part, const rf_ps4_guest *guest,
                                      rf_gcn_shader *shader)
{
    *shader = (rf_gcn_shader){
        .stage = part->stage, .user = guest->user, .read_memory = guest->read_memory};
    rf_gcn_read_user_data(guest, shader);
    rf_gcn_origins origins = part->origins;
    origins.shader = shader;
    return origins;
}

static bool guest_has_code(const rf_ps4_guest *guest, uint64_t address, rf_gcn_bytes code)
{
    uint8_t found[2048];
    for (uint32_t at = 0; at < code.size; at += sizeof found) {
        size_t size = RF_MIN(code.size - at, sizeof found);
        if (guest->read_memory(guest->user, address + at, found, size) != size ||
            memcmp(found, code.at + at, size) != 0)
            return false;
    }
    return true;
}

static bool part_fits(const kept_part *part, const rf_ps4_guest *guest)
{
    rf_gcn_shader shader;
    rf_gcn_origins origins = origins_in_draw(part, guest, &shader);
    rf_gcn_bytes subroutine = {part->subroutines};
    if (!rf_gcn_dependencies_hold(&origins))
        return false;
    for (uint32_t i = 0, words[8]; i < origins.nodes.count; i++) {
        subroutine = (rf_gcn_bytes){subroutine.at + subroutine.size, origins.nodes.at[i].length};
        if (subroutine.size && !(rf_gcn_evaluate_node(&origins, i, words) &&
                                 guest_has_code(guest, rf_gcn_address_in(words), subroutine)))
            return false;
    }
    return guest_has_code(guest, rf_gcn_code_address(guest, part->stage), part->code);
}

bool rf_ps4_fits(const rf_ps4_translation *translation, const rf_ps4_guest *guest)
{
    const kept_translation *kept = (const kept_translation *)translation;
    for (uint32_t i = 0; i < kept->register_count; i++) {
        const rf_ps4_dependency *bits = &translation->dependencies[i];
        if ((guest->read_register(guest->user, bits->number) & bits->mask) != bits->value)
            return false;
    }
    for (uint32_t i = 0; i < kept->part_count; i++)
        if (!part_fits(&kept->parts[i], guest))
            return false;
    return true;
}

static void find_range(rf_ps4_resource *resource, rf_gcn_node_kind kind,
                       const rf_ps4_binding *binding, uint32_t skew)
{
    const uint32_t *words = resource->words;
    if (kind == RF_GCN_POINTER) {
        resource->address = rf_gcn_address_in(words) - skew;
        resource->size = binding->size ? binding->size : UINT64_MAX;
    } else if (kind == RF_GCN_BUFFER) {
        bool is_block = binding->kind >= RF_PS4_STORAGE_BUFFER;
        resource->stride = rf_gcn_field(words[1], 16, 14);
        resource->address = rf_gcn_address_in(words) + (is_block ? 0 : words[0] & 3) - skew;
        /* Swizzled records lie in whole groups. */
        uint64_t group =
            words[1] >> 31 && resource->stride ? 8U << rf_gcn_field(words[3], 21, 2) : 1;
        resource->size = RF_MAX(resource->stride, 1) * ((words[2] + group - 1) & -group) + skew;
        if (binding->kind == RF_PS4_PUSH_CONSTANTS)
            resource->size = RF_MIN(resource->size, binding->size);
    } else if (kind != RF_GCN_SAMPLER_STATE) {
        resource->address = (uint64_t)(words[1] & 0x3f) << 40 | (uint64_t)words[0] << 8;
    }
}

bool rf_ps4_evaluate(const rf_ps4_translation *translation, const rf_ps4_guest *guest,
                     rf_ps4_resource *resources)
{
    const kept_translation *kept = (const kept_translation *)translation;
    rf_gcn_shader shader;
    rf_gcn_origins origins = origins_in_draw(kept->parts, guest, &shader);
    bool is_whole = true;
    for (uint32_t i = 0; i < translation->binding_count; i++) {
        const rf_ps4_binding *binding = &translation->bindings[i];
        rf_ps4_resource *resource = &resources[i];
        *resource = (rf_ps4_resource){0};
        if (!binding->recipe) {
            memcpy(resource->words, shader.user_data, binding->size);
            resource->size = binding->size;
        } else if (rf_gcn_evaluate_node(&origins, binding->recipe, resource->words)) {
            find_range(resource, origins.nodes.at[binding->recipe].kind, binding, kept->skews[i]);
        } else {
            *resource = (rf_ps4_resource){0};
            is_whole = false;
        }
    }
    return is_whole;
}

bool rf_ps4_evaluate_entry(const rf_ps4_translation *translation, const rf_ps4_guest *guest,
                           uint32_t binding, uint32_t entry, rf_ps4_resource *resource)
{
    rf_gcn_shader shader;
    rf_gcn_origins origins =
        origins_in_draw(((const kept_translation *)translation)->parts, guest, &shader);
    const rf_ps4_binding *table = &translation->bindings[binding];
    rf_ps4_resource found = {0};
    *resource = found;
    if (binding >= translation->binding_count || !table->is_table ||
        !rf_gcn_evaluate_entry(&origins, table->recipe, entry, found.words))
        return false;
    find_range(&found, origins.nodes.at[table->recipe].kind, table, 0);
    *resource = found;
    return true;
}
