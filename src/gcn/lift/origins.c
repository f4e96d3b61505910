/* Interns nodes, and evaluates origins for the draw at hand. */
#include "gcn/lift/origins.h"

#include "gcn/decode.h"

/* Bounds both the time and the depth of one evaluation. */
enum { MOST_EVALUATION_STEPS = 400 };
enum { MOST_COUNTED_ENTRIES = 256 };

static bool is_word_after(rf_gcn_origin origin, rf_gcn_origin first, uint32_t word)
{
    first.bits += 4 * word;
    return rf_gcn_same_origin(origin, first);
}

/* The high word of an address, before the stride and the like were edited into it. */
static rf_gcn_origin without_edits(const rf_gcn_origins *origins, rf_gcn_origin high)
{
    for (int edits = 0; edits < 4 && high.kind == RF_GCN_TERM; edits++) {
        const rf_gcn_term *term = &origins->terms.at[high.bits];
        bool edit_is_first = term->operands[0].kind == RF_GCN_CONSTANT;
        rf_gcn_origin edit = term->operands[!edit_is_first];
        bool keeps = (term->op == RF_GCN_S_OR_B32 && !(edit.bits & 0xfff)) ||
                     (term->op == RF_GCN_S_AND_B32 && !(~edit.bits & 0xfff));
        if (edit.kind != RF_GCN_CONSTANT || !keeps)
            break;
        high = term->operands[edit_is_first];
    }
    return high;
}

/* The shader itself applies a buffer's stride and format, so these may be edited. A buffer that is
 * made from a pointer has the pointer's path. */
static void find_path(const rf_gcn_origins *origins, rf_gcn_node *node)
{
    rf_gcn_origin first = node->words[0];
    if (first.kind != RF_GCN_WORD || !origins->nodes.at[first.index].letter)
        return;
    uint32_t words = rf_gcn_node_words(node->kind), in_row = 1;
    for (uint32_t i = 1; i < words; i++)
        in_row |= (uint32_t)is_word_after(node->words[i], first, i) << i;
    if (in_row == (1U << words) - 1)
        node->letter = "RBFVStT"[node->kind];
    else if (node->kind == RF_GCN_BUFFER &&
             is_word_after(without_edits(origins, node->words[1]), first, 1))
        node->letter = in_row >> 2 ? 'V' : 'B';
    node->parent = first.index;
    node->offset = first.bits;
}

uint32_t rf_gcn_node_of(rf_gcn_origins *origins, rf_gcn_node_kind kind, const rf_gcn_origin *words)
{
    if (words[0].kind == RF_GCN_UNTRACED || words[1].kind == RF_GCN_UNTRACED)
        return 0;
    uint32_t count = rf_gcn_node_words(kind);
    size_t size = count * sizeof *words;
    uint32_t hash = rf_hash_word(rf_hash_word(kind << 16 | words[0].index, words[0].bits),
                                 words[count - 1].bits);
    rf_probe probe = rf_table_probe(&origins->interned, hash);
    for (uint32_t index; (index = rf_table_next(&origins->interned, &probe));)
        if (origins->nodes.at[index].kind == kind &&
            memcmp(origins->nodes.at[index].words, words, size) == 0)
            return index;

    rf_context *context = origins->shader->context;
    if (origins->nodes.count > UINT16_MAX)
        rf_fail(context, RF_LIMIT, origins->shader->code_offset,
                "the shader uses more than %d pointers and descriptors", UINT16_MAX);
    RF_RESERVE(&context->arena, origins->nodes, 1);
    rf_gcn_node *node = &origins->nodes.at[origins->nodes.count++];
    memset(node, 0, offsetof(rf_gcn_node, values));
    node->kind = kind;
    memcpy(node->words, words, size);
    find_path(origins, node);
    rf_table_insert(&context->scratch, &origins->interned, probe, origins->nodes.count - 1);
    return origins->nodes.count - 1;
}

bool rf_gcn_apply(uint32_t op, const uint32_t operands[3], uint64_t *result)
{
    uint32_t a = operands[0], b = operands[1];
    switch (op) {
    case RF_GCN_S_ADD_U32:
    case RF_GCN_S_ADD_I32:
    case RF_GCN_S_ADDK_I32:
    case RF_GCN_S_ADDC_U32:
        *result = (uint64_t)a + b + operands[2];
        return true;
    case RF_GCN_S_SUB_U32:
    case RF_GCN_S_SUB_I32:
    case RF_GCN_S_SUBB_U32:
        *result = ((uint64_t)a - b - operands[2]) & 0x1ffffffffU;
        return true;
    case RF_GCN_S_MUL_I32:
    case RF_GCN_S_MULK_I32:
        *result = (uint32_t)(a * b);
        return true;
    case RF_GCN_S_AND_B32:
    case RF_GCN_S_ANDN2_B32:
        *result = a & (op == RF_GCN_S_AND_B32 ? b : ~b);
        return true;
    case RF_GCN_S_OR_B32:
    case RF_GCN_S_XOR_B32:
        *result = op == RF_GCN_S_OR_B32 ? a | b : a ^ b;
        return true;
    case RF_GCN_S_LSHL_B32:
    case RF_GCN_S_LSHR_B32:
        *result = op == RF_GCN_S_LSHL_B32 ? a << (b & 31) : a >> (b & 31);
        return true;
    case RF_GCN_S_BITSET0_B32:
    case RF_GCN_S_BITSET1_B32:
        *result = op == RF_GCN_S_BITSET1_B32 ? b | 1U << (a & 31) : b & ~(1U << (a & 31));
        return true;
    case RF_GCN_S_MIN_U32:
        *result = RF_MIN(a, b);
        return true;
    case RF_GCN_S_BFE_U32:
        *result = rf_gcn_field(a, b & 31, RF_MIN(b >> 16 & 127, 32));
        return true;
    default:
        return false;
    }
}

uint32_t rf_gcn_bound(const rf_gcn_origins *origins, rf_gcn_origin origin)
{
    if (origin.kind == RF_GCN_CONSTANT)
        return origin.bits;
    if (origin.kind != RF_GCN_TERM || origin.index)
        return UINT32_MAX;
    const rf_gcn_term *term = &origins->terms.at[origin.bits];
    bool commutes = term->op == RF_GCN_S_AND_B32 || term->op == RF_GCN_S_MIN_U32;
    rf_gcn_origin limit = term->operands[!commutes || term->operands[1].kind == RF_GCN_CONSTANT];
    uint64_t greatest = UINT32_MAX;
    if (limit.kind == RF_GCN_CONSTANT &&
        (commutes || term->op == RF_GCN_S_LSHR_B32 || term->op == RF_GCN_S_BFE_U32))
        rf_gcn_apply(term->op, (const uint32_t[]){UINT32_MAX, limit.bits, 0}, &greatest);
    return (uint32_t)greatest;
}

uint32_t rf_gcn_scale(const rf_gcn_origins *origins, uint32_t term)
{
    const rf_gcn_term *at = &origins->terms.at[term];
    bool commutes = at->op != RF_GCN_S_LSHL_B32;
    rf_gcn_origin factor = at->operands[!commutes || at->operands[1].kind == RF_GCN_CONSTANT];
    if (factor.kind != RF_GCN_CONSTANT || !factor.bits)
        return 1;
    if (at->op == RF_GCN_S_MUL_I32 || at->op == RF_GCN_S_MULK_I32)
        return factor.bits;
    if (at->op == RF_GCN_S_AND_B32)
        return factor.bits & -factor.bits;
    return commutes ? 1 : 1U << (factor.bits & 31);
}

typedef struct recipe_search {
    const rf_gcn_origins *origins;
    int steps_left;
    bool may_pick;
    uint32_t picker;
} recipe_search;

static bool node_has_recipe(recipe_search *s, uint32_t node);
static bool origin_has_recipe(recipe_search *s, rf_gcn_origin origin);

static bool operands_have_recipes(recipe_search *s, const rf_gcn_term *term)
{
    for (int i = 0; i < 3; i++)
        if (!origin_has_recipe(s, term->operands[i]))
            return false;
    return node_has_recipe(s, term->node);
}

/* The picker is the last term that bounds what is unknown, or else the first that scales it. */
static bool origin_has_recipe(recipe_search *s, rf_gcn_origin origin)
{
    if (--s->steps_left < 0)
        return false;
    if (origin.kind == RF_GCN_WORD)
        return node_has_recipe(s, origin.index);
    if (origin.kind != RF_GCN_TERM)
        return origin.kind == RF_GCN_CONSTANT;
    bool may_pick = s->may_pick, bounds = rf_gcn_bound(s->origins, origin) != UINT32_MAX;
    s->may_pick &= !bounds;
    bool has_recipe = operands_have_recipes(s, &s->origins->terms.at[origin.bits]);
    s->may_pick = may_pick;
    if (has_recipe || !may_pick || s->steps_left < 0)
        return has_recipe;
    if ((!bounds && rf_gcn_scale(s->origins, origin.bits) == 1) ||
        (s->picker && s->picker != 1 + origin.bits))
        return false;
    s->picker = 1 + origin.bits;
    return true;
}

static bool node_has_recipe(recipe_search *s, uint32_t node)
{
    const rf_gcn_node *at = &s->origins->nodes.at[node];
    return at->letter || (origin_has_recipe(s, at->words[0]) && origin_has_recipe(s, at->words[1]));
}

bool rf_gcn_find_recipe(rf_gcn_origins *origins, uint32_t node)
{
    rf_gcn_node *at = &origins->nodes.at[node];
    recipe_search s = {origins, MOST_EVALUATION_STEPS, at->kind > RF_GCN_BUFFER};
    if (!node_has_recipe(&s, node))
        return false;
    at->picker = s.picker;
    if (s.picker)
        origins->terms.at[s.picker - 1].is_picker = true;
    return true;
}

uint32_t rf_gcn_table_length(const rf_gcn_origins *origins, uint32_t node)
{
    uint32_t term = origins->nodes.at[node].picker - 1;
    uint32_t last =
        rf_gcn_bound(origins, (rf_gcn_origin){term, 0, RF_GCN_TERM}) / rf_gcn_scale(origins, term);
    return last < MOST_COUNTED_ENTRIES ? last + 1 : 0;
}

static rf_gcn_supposition suppose_entry(const rf_gcn_origins *origins, const rf_gcn_node *node,
                                        uint32_t entry)
{
    if (!node->picker)
        return (rf_gcn_supposition){0};
    return (rf_gcn_supposition){{node->picker - 1, 0, RF_GCN_TERM},
                                entry * rf_gcn_scale(origins, node->picker - 1)};
}

typedef struct origin_evaluation {
    const rf_gcn_origins *origins;
    rf_gcn_supposition supposed;
    int steps_left; /* Negative once anything has failed. */
} origin_evaluation;

static uint32_t value_of_origin(origin_evaluation *e, rf_gcn_origin origin);

static RF_INLINE void read_from_node(origin_evaluation *e, uint32_t index, uint32_t offset,
                                     uint32_t count, uint32_t *words)
{
    const rf_gcn_shader *shader = e->origins->shader;
    const rf_gcn_node *node = &e->origins->nodes.at[index];
    size_t size = count * sizeof *words;
    if (node->kind == RF_GCN_USER_DATA) {
        memcpy(words, shader->user_data + offset / 4, size);
        if (shader->unknown_user_data >> offset / 4 & 1)
            e->steps_left = -1;
        return;
    }
    uint32_t pointer[] = {value_of_origin(e, node->words[0]), value_of_origin(e, node->words[1])};
    uint64_t address = rf_gcn_address_in(pointer) + (offset & ~3U);
    uint8_t bytes[sizeof node->values] = {0};
    if (e->steps_left < 0 || shader->read_memory(shader->user, address, bytes, size) != size)
        e->steps_left = -1;
    for (size_t i = 0; i < count; i++)
        words[i] = rf_gcn_word(bytes + 4 * i);
}

static uint32_t value_in_node(origin_evaluation *e, uint32_t index, uint32_t offset)
{
    uint32_t word;
    read_from_node(e, index, offset, 1, &word);
    return word;
}

static uint32_t value_of_term(origin_evaluation *e, const rf_gcn_term *term, uint32_t word)
{
    uint32_t operands[3];
    for (int i = 0; i < 3; i++)
        operands[i] = value_of_origin(e, term->operands[i]);
    uint64_t result;
    if (rf_gcn_apply(term->op, operands, &result))
        return (uint32_t)(result >> 32 * word);
    return value_in_node(e, term->node, operands[0] + 4 * word);
}

static uint32_t value_of_origin(origin_evaluation *e, rf_gcn_origin origin)
{
    if (--e->steps_left < 0)
        return 0;
    if (origin.kind == RF_GCN_CONSTANT)
        return origin.bits;
    if (origin.kind == RF_GCN_WORD)
        return value_in_node(e, origin.index, origin.bits);
    if (origin.kind != RF_GCN_TERM) {
        e->steps_left = -1;
        return 0;
    }
    if (rf_gcn_same_origin(origin, e->supposed.term))
        return e->supposed.value;
    return value_of_term(e, &e->origins->terms.at[origin.bits], origin.index);
}

bool rf_gcn_evaluate(const rf_gcn_origins *origins, rf_gcn_origin origin,
                     rf_gcn_supposition supposed, uint32_t *value)
{
    origin_evaluation e = {origins, supposed, MOST_EVALUATION_STEPS};
    *value = value_of_origin(&e, origin);
    return e.steps_left >= 0;
}

/* A V# of four floats, a T# of a 2D image of bytes, or zero. */
static uint32_t assumed_word(rf_gcn_node_kind kind, uint32_t word)
{
    static const uint32_t buffer[8] = {0, 16 << 16, 0, 0x77fac},
                          image[8] = {0, 10 << 20, 0, 0x90000fac};
    return kind == RF_GCN_BUFFER ? buffer[word] : kind >= RF_GCN_SHORT_IMAGE ? image[word] : 0;
}

bool rf_gcn_depend(rf_gcn_origins *origins, uint32_t node, uint32_t word, uint32_t mask,
                   uint32_t *value)
{
    rf_gcn_node *at = &origins->nodes.at[node];
    *value = 0;
    if (!at->depends[word] &&
        !rf_gcn_evaluate(origins, at->words[word], suppose_entry(origins, at, at->entry),
                         &at->values[word])) {
        if (!origins->shader->options->assume_descriptors)
            return false;
        at->values[word] = assumed_word(at->kind, word);
    }
    at->depends[word] |= mask;
    *value = at->values[word] & mask;
    return true;
}

bool rf_gcn_rely_on(rf_gcn_origins *origins, rf_gcn_origin origin, rf_gcn_supposition supposed,
                    uint32_t *value)
{
    if (!rf_gcn_evaluate(origins, origin, supposed, value))
        return false;
    RF_PUSH(&origins->shader->context->arena, origins->premises,
            (rf_gcn_premise){origin, supposed, *value});
    return true;
}

bool rf_gcn_dependencies_hold(const rf_gcn_origins *origins)
{
    uint32_t value;
    RF_EACH(const rf_gcn_node, node, origins->nodes)
        for (uint32_t i = 0; i < RF_COUNT(node->depends); i++)
            if (node->depends[i] &&
                (!rf_gcn_evaluate(origins, node->words[i],
                                  suppose_entry(origins, node, node->entry), &value) ||
                 (value ^ node->values[i]) & node->depends[i]))
                return false;
    RF_EACH(const rf_gcn_premise, premise, origins->premises)
        if (!rf_gcn_evaluate(origins, premise->origin, premise->supposed, &value) ||
            value != premise->value)
            return false;
    return true;
}

bool rf_gcn_lies_in_row(const rf_gcn_node *node)
{
    for (uint32_t i = 1; i < rf_gcn_node_words(node->kind); i++)
        if (!is_word_after(node->words[i], node->words[0], i))
            return false;
    return node->words[0].kind == RF_GCN_WORD;
}

static bool evaluate_words(const rf_gcn_origins *origins, const rf_gcn_node *at, uint32_t entry,
                           uint32_t words[8])
{
    rf_gcn_supposition supposed = suppose_entry(origins, at, entry);
    uint32_t count = rf_gcn_node_words(at->kind);
    if (rf_gcn_lies_in_row(at)) {
        origin_evaluation e = {origins, supposed, MOST_EVALUATION_STEPS};
        read_from_node(&e, at->words[0].index, at->words[0].bits, count, words);
        return e.steps_left >= 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (rf_gcn_evaluate(origins, at->words[i], supposed, &words[i]))
            continue;
        if (at->kind != RF_GCN_BUFFER || i != 2)
            return false;
        words[i] = UINT32_MAX;
    }
    return true;
}

bool rf_gcn_evaluate_node(const rf_gcn_origins *origins, uint32_t node, uint32_t words[8])
{
    return evaluate_words(origins, &origins->nodes.at[node], origins->nodes.at[node].entry, words);
}

bool rf_gcn_evaluate_entry(const rf_gcn_origins *origins, uint32_t node, uint32_t entry,
                           uint32_t words[8])
{
    const rf_gcn_node *at = &origins->nodes.at[node];
    bool fits = evaluate_words(origins, at, entry, words);
    for (uint32_t i = 0; fits && i < RF_COUNT(at->depends); i++)
        fits = !at->depends[i] || !((words[i] ^ at->values[i]) & at->depends[i]);
    return fits;
}
