/* The local, hull and domain shaders. Each takes its patch for the first of the group, and the
 * layout of LDS for constants. An address then tells the region, the point and the word:
 *
 *   0               the input points     from the LS to the HS
 *   output_base     the output points    from the HS to the domain shader
 *   constants_base  the patch's constants
 *
 * Where the HS only passes its points on, the first two are the same memory. */
#include "gcn/lift/stages.h"

#include "gcn/lift/alu/shorthand.h"

enum { INPUT_POINTS, OUTPUT_POINTS, PATCH_CONSTANTS, PATCH_REGIONS };
enum { DOMAIN_LINES, DOMAIN_TRIANGLES, DOMAIN_QUADS, MOST_POINTS = 32, MOST_ADDRESS_STEPS = 64 };

typedef struct patch_region {
    rf_gcn_varying varying;
    uint32_t base;
    bool is_writable;
} patch_region;

struct rf_gcn_patch {
    patch_region regions[PATCH_REGIONS];
    rf_ref invocation;
    uint32_t invocations;     /* That run the shader's code. */
    bool has_unshared_points; /* Some were written since the last barrier. */
    rf_ref outer_factors, inner_factors;
};

static uint32_t count_points(const rf_gcn_shader *shader, uint32_t region)
{
    uint32_t count = rf_gcn_register_field(shader, RF_GCN_VGT_LS_HS_CONFIG, 8 + 6 * region, 6);
    if (!count || count > MOST_POINTS)
        rf_fail(shader->context, RF_INVALID, shader->code_offset,
                "VGT_LS_HS_CONFIG gives a patch %u points, and it must have 1 to %d", count,
                MOST_POINTS);
    return count;
}

/* Nothing marks the driver's buffer, but no other agrees with VGT_LS_HS_CONFIG in these ways. */
static bool is_patch_layout(const rf_gcn_shader *shader, const rf_gcn_patch_layout *layout)
{
    uint64_t inputs =
        (uint64_t)layout->patches * layout->input_stride * count_points(shader, INPUT_POINTS);
    uint32_t sizes = layout->input_stride | layout->output_stride | layout->constants_size;
    return layout->patches &&
           layout->patches == rf_gcn_register_field(shader, RF_GCN_VGT_LS_HS_CONFIG, 0, 8) &&
           (layout->output_base == inputs || !layout->output_base) &&
           layout->constants_base >= inputs && !((sizes | layout->constants_base) & ~0xfffcU);
}

static bool read_layout(rf_gcn_program *p, uint16_t node, rf_gcn_patch_layout *layout)
{
    uint32_t words[RF_GCN_LAYOUT_WORDS], premises = p->origins.premises.count, count = 0;
    while (count < RF_GCN_LAYOUT_WORDS &&
           rf_gcn_rely_on(&p->origins, (rf_gcn_origin){4 * count, node, RF_GCN_WORD},
                          (rf_gcn_supposition){0}, &words[count]))
        count++;
    if (count == RF_GCN_LAYOUT_WORDS &&
        is_patch_layout(p->shader, memcpy(layout, words, sizeof words)))
        return true;
    p->origins.premises.count = premises;
    *layout = (rf_gcn_patch_layout){0};
    return false;
}

static bool may_load_layout(const rf_gcn_step *step)
{
    return step->inst.encoding == RF_GCN_SMRD && step->node && step->notes & RF_GCN_FIXED &&
           step->numbers && step->value < sizeof(rf_gcn_patch_layout);
}

bool rf_gcn_find_layout(rf_gcn_program *p, rf_gcn_link *link)
{
    RF_EACH(const uint32_t, index, p->accesses) {
        const rf_gcn_step *step = &p->steps.at[*index];
        if (may_load_layout(step) && read_layout(p, step->node, &link->layout)) {
            link->layout_node = step->node;
            return true;
        }
    }
    return false;
}

bool rf_gcn_load_layout(rf_gcn_lifter *l, rf_ref *words)
{
    const rf_gcn_step *step = l->step;
    uint32_t layout[RF_GCN_LAYOUT_WORDS], first = step->value / 4;
    if (step->node != l->link->layout_node || !may_load_layout(step) ||
        step->numbers >> (RF_GCN_LAYOUT_WORDS - first))
        return false;
    memcpy(layout, &l->link->layout, sizeof layout);
    for (uint32_t i = first; i < RF_GCN_LAYOUT_WORDS; i++)
        words[i - first] = rf_u32(l->m, layout[i]);
    return true;
}

static uint32_t patch_domain(const rf_gcn_shader *shader)
{
    uint32_t domain = rf_gcn_register_field(shader, RF_GCN_VGT_TF_PARAM, 0, 2);
    if (domain > DOMAIN_QUADS)
        rf_fail(shader->context, RF_INVALID, shader->code_offset, "VGT_TF_PARAM has no domain");
    return domain;
}

/* Both stages state them, since some APIs want them in the one and some in the other. */
static void set_tessellator_modes(rf_gcn_lifter *l)
{
    static const uint8_t domains[] = {ExecutionModeIsolines, ExecutionModeTriangles,
                                      ExecutionModeQuads};
    static const uint8_t spacings[8] = {ExecutionModeSpacingEqual, 0,
                                        ExecutionModeSpacingFractionalOdd,
                                        ExecutionModeSpacingFractionalEven};
    uint32_t spacing = spacings[rf_gcn_register_field(l->shader, RF_GCN_VGT_TF_PARAM, 2, 3)];
    uint32_t topology = rf_gcn_register_field(l->shader, RF_GCN_VGT_TF_PARAM, 5, 3);
    if (!spacing)
        rf_fail(l->p->context, RF_UNSUPPORTED, l->shader->code_offset,
                "VGT_TF_PARAM divides edges by powers of two, as no host does");
    rf_require_capability(l->m, CapabilityTessellation);
    rf_gcn_add_mode(l, domains[patch_domain(l->shader)], NULL, 0);
    rf_gcn_add_mode(l, spacing, NULL, 0);
    rf_gcn_add_mode(l, topology == 2 ? ExecutionModeVertexOrderCw : ExecutionModeVertexOrderCcw,
                    NULL, 0);
    if (!topology)
        rf_gcn_add_mode(l, ExecutionModePointMode, NULL, 0);
}

static bool passes_points_on(const rf_gcn_patch_layout *layout)
{
    return !layout->output_base && layout->input_stride;
}

/* What the HS writes and the domain shader reads. Returns the number of points. */
static uint32_t declare_hull_results(rf_gcn_lifter *l, uint32_t storage)
{
    const rf_gcn_patch_layout *layout = &l->link->layout;
    patch_region *regions = l->patch->regions;
    bool passes = passes_points_on(layout), writes = storage == StorageClassOutput;
    uint32_t stride = passes ? layout->input_stride : layout->output_stride;
    uint32_t points = count_points(l->shader, passes ? INPUT_POINTS : OUTPUT_POINTS);
    regions[OUTPUT_POINTS] = (patch_region){rf_gcn_declare_varying(l, storage, 0, stride, points),
                                            layout->output_base, writes};
    regions[PATCH_CONSTANTS] = (patch_region){
        rf_gcn_declare_varying(l, storage, (stride + 15) / 16, layout->constants_size, 0),
        layout->constants_base, writes};
    if (regions[PATCH_CONSTANTS].varying.variable)
        rf_decorate(l->m, regions[PATCH_CONSTANTS].varying.variable, DecorationPatch);
    return points;
}

/* Each point needs an invocation to pass it on, though the console runs the code only once. */
static void pass_points_on(rf_gcn_lifter *l, uint32_t points)
{
    struct rf_gcn_patch *patch = l->patch;
    rf_ref from = patch->regions[INPUT_POINTS].varying.variable;
    rf_ref to = patch->regions[OUTPUT_POINTS].varying.variable;
    rf_store(l->b, rf_chain(l->b, to, &patch->invocation, 1),
             rf_load(l->b, rf_chain(l->b, from, &patch->invocation, 1)));
    patch->regions[OUTPUT_POINTS] = (patch_region){0};
    if (patch->invocations == points)
        return;
    if (patch->invocations > 1)
        rf_fail(l->p->context, RF_UNSUPPORTED, l->shader->code_offset,
                "the hull shader passes %u points on, but has %u threads", points,
                patch->invocations);
    rf_begin_if(l->b, rf_gcn_test(l, OpINotEqual, patch->invocation, 0), 0);
    rf_emit(l->b, OpReturn, RF_NONE, NULL, 0);
    rf_end(l->b);
}

static void open_hull_shader(rf_gcn_lifter *l)
{
    struct rf_gcn_patch *patch = l->patch;
    const rf_gcn_patch_layout *layout = &l->link->layout;
    patch->invocation = rf_gcn_builtin(l, BuiltInInvocationId, RF_U32);
    patch->invocations = count_points(l->shader, OUTPUT_POINTS);
    patch->regions[INPUT_POINTS].varying = rf_gcn_declare_varying(
        l, StorageClassInput, 0, layout->input_stride, count_points(l->shader, INPUT_POINTS));
    uint32_t points = declare_hull_results(l, StorageClassOutput);
    rf_gcn_add_mode(l, ExecutionModeOutputVertices, RF_ARGS((rf_ref)points));
    if (passes_points_on(layout))
        pass_points_on(l, points);
}

void rf_gcn_open_tessellation(rf_gcn_lifter *l)
{
    l->patch = RF_NEW(l->p->arena, struct rf_gcn_patch, 1);
    l->patch->invocations = 1;
    if (l->shader->stage == RF_GCN_LS) {
        rf_gcn_varying point =
            rf_gcn_declare_varying(l, StorageClassOutput, 0, l->link->layout.input_stride, 0);
        l->patch->regions[INPUT_POINTS] = (patch_region){point, 0, true};
        return;
    }
    set_tessellator_modes(l);
    if (l->shader->stage == RF_GCN_HS)
        open_hull_shader(l);
    else
        declare_hull_results(l, StorageClassInput);
}

void rf_gcn_hull_barrier(rf_gcn_lifter *l)
{
    l->patch->has_unshared_points = false;
    if (l->patch->invocations > 1)
        RF_EMIT(l->b, OpControlBarrier, RF_NONE, rf_u32(l->m, ScopeWorkgroup),
                rf_u32(l->m, ScopeInvocation), rf_u32(l->m, 0));
}

/* The constant that a value is in one invocation, or RF_NONE. The builder does the arithmetic. */
static rf_ref value_in_invocation(rf_gcn_lifter *l, rf_ref value, uint32_t invocation, int *steps)
{
    if (value == l->patch->invocation)
        return rf_u32(l->m, invocation);
    if (value < 0)
        return rf_is_scalar_constant(l->m, value) ? value : RF_NONE;
    rf_inst inst = *rf_at(l->m, value);
    if (--*steps < 0 || inst.count > RF_INLINE_ARGS || !inst.count || inst.literals ||
        inst.op == IrParam || !rf_is_scalar(l->m, inst.type))
        return RF_NONE;
    for (uint32_t i = 0; i < inst.count; i++) {
        inst.few[i] = value_in_invocation(l, inst.few[i], invocation, steps);
        if (!inst.few[i])
            return RF_NONE;
    }
    rf_ref result = rf_emit(l->b, inst.op, inst.type, inst.few, inst.count);
    return rf_is_scalar_constant(l->m, result) ? result : RF_NONE;
}

/* False unless every invocation's address is known. */
static bool list_addresses(rf_gcn_lifter *l, rf_ref address, uint32_t addresses[MOST_POINTS])
{
    for (uint32_t i = 0; i < l->patch->invocations; i++) {
        rf_ref constant = value_in_invocation(l, address, i, &(int){MOST_ADDRESS_STEPS});
        if (!constant)
            return false;
        addresses[i] = (uint32_t)rf_bits(l->m, constant);
    }
    return true;
}

static uint32_t region_bytes(const patch_region *region)
{
    return 4 * region->varying.words * RF_MAX(region->varying.points, 1);
}

/* `addresses` may be null. With them, the word is mostly a constant, and the point one too or the
 * invocation's own. */
static rf_ref access_region(rf_gcn_lifter *l, const patch_region *region, rf_ref address,
                            const uint32_t *addresses, rf_ref value)
{
    struct rf_gcn_patch *patch = l->patch;
    uint32_t words = region->varying.words, first = addresses ? (*addresses - region->base) / 4 : 0;
    bool same_word = addresses, same_point = addresses, own_point = addresses && patch->invocation;
    for (uint32_t i = 0; addresses && i < patch->invocations; i++) {
        uint32_t at = (addresses[i] - region->base) / 4;
        same_word &= at % words == first % words;
        same_point &= at / words == first / words;
        own_point &= at / words == i;
    }
    if (region == &patch->regions[OUTPUT_POINTS] && value)
        patch->has_unshared_points = patch->invocations > 1;
    else if (region == &patch->regions[OUTPUT_POINTS] && patch->has_unshared_points && !own_point &&
             addresses)
        rf_gcn_refuse_step(l, "reads another thread's point where no barrier can stand before it");
    rf_ref at =
        rf_gcn_with(l, OpShiftRightLogical, rf_gcn_with(l, OpISub, address, region->base), 2);
    rf_ref point = own_point    ? patch->invocation
                   : same_point ? rf_u32(l->m, first / words)
                                : rf_gcn_with(l, OpUDiv, at, words);
    rf_ref word = same_word ? rf_u32(l->m, first % words) : rf_gcn_with(l, OpUMod, at, words);
    return rf_gcn_access_varying(l, &region->varying, point, word, value);
}

static bool can_access(const patch_region *region, rf_ref value)
{
    return region->varying.variable && (!value || region->is_writable);
}

/* The running shader finds the region. Outside them all, a load gives zero. */
static rf_ref access_any_region(rf_gcn_lifter *l, rf_ref address, rf_ref value)
{
    rf_variable loaded = rf_new_scoped_variable(l->b, RF_U32, NULL);
    rf_set(l->b, loaded, rf_u32(l->m, 0));
    for (int i = 0; i < PATCH_REGIONS; i++) {
        const patch_region *region = &l->patch->regions[i];
        if (!can_access(region, value) || rf_gcn_upper_bound(l->m, address) < region->base)
            continue;
        rf_ref offset = rf_gcn_with(l, OpISub, address, region->base);
        rf_begin_if(l->b, rf_gcn_test(l, OpULessThan, offset, region_bytes(region)), 0);
        rf_ref word = access_region(l, region, address, NULL, value);
        if (word)
            rf_set(l->b, loaded, word);
        rf_end(l->b);
    }
    return rf_take(l->b, loaded);
}

rf_ref rf_gcn_access_patch_word(rf_gcn_lifter *l, rf_ref address, rf_ref value)
{
    uint32_t addresses[MOST_POINTS] = {0}, invocations = l->patch->invocations;
    if (!l->link->layout.patches) /* Then this is an LS, and nothing reads what it writes. */
        return RF_NONE;
    if (!list_addresses(l, address, addresses))
        return access_any_region(l, address, value);
    uint32_t reached = 0;
    for (int i = 0; i < PATCH_REGIONS; i++) {
        const patch_region *region = &l->patch->regions[i];
        uint32_t inside = 0;
        for (uint32_t j = 0; can_access(region, value) && j < invocations; j++)
            inside += addresses[j] - region->base < region_bytes(region);
        if (inside == invocations)
            return access_region(l, region, address, addresses, value);
        reached += inside;
    }
    if (!reached && l->b->reachable)
        rf_gcn_refuse_step(l, "reaches LDS outside the stage's own part of its patch");
    return access_any_region(l, address, value);
}

static rf_ref factor_array(rf_gcn_lifter *l, rf_ref *variable, uint32_t builtin, uint32_t count)
{
    if (!*variable) {
        *variable = rf_add_variable(l->m, StorageClassOutput, rf_array_type(l->m, RF_F32, count, 0),
                                    RF_NONE, NULL);
        rf_decorate_with(l->m, *variable, DecorationBuiltIn, builtin);
        rf_decorate(l->m, *variable, DecorationPatch);
    }
    return *variable;
}

/* The console has the outer factors, then the inner ones. Those of lines are the other way round
 * from a host's: first the segments, then the lines. */
static void store_factor_at(rf_gcn_lifter *l, uint32_t domain, uint32_t word, rf_ref value)
{
    uint32_t outer = 2 + domain;
    rf_ref array = word < outer
                       ? factor_array(l, &l->patch->outer_factors, BuiltInTessLevelOuter, 4)
                       : factor_array(l, &l->patch->inner_factors, BuiltInTessLevelInner, 2);
    rf_ref index = rf_u32(l->m, domain == DOMAIN_LINES ? !word : word % outer);
    rf_store(l->b, rf_chain(l->b, array, &index, 1), rf_bitcast(l->b, RF_F32, value));
}

void rf_gcn_store_factor(rf_gcn_lifter *l, rf_ref address, rf_ref value)
{
    uint32_t addresses[MOST_POINTS] = {0}, domain = patch_domain(l->shader), count = 2 + 2 * domain;
    bool is_fixed = list_addresses(l, address, addresses);
    for (uint32_t i = 1; i < l->patch->invocations; i++)
        is_fixed &= addresses[i] == *addresses;
    if (is_fixed && *addresses / 4 >= count)
        rf_gcn_refuse_step(l, "stores more factors than the domain of VGT_TF_PARAM has");
    for (uint32_t word = 0; word < count; word++) {
        rf_begin_if(l->b,
                    is_fixed ? rf_bool(*addresses / 4 == word)
                             : rf_gcn_test(l, OpIEqual, address, 4 * word),
                    0);
        if (l->b->reachable)
            store_factor_at(l, domain, word, value);
        rf_end(l->b);
    }
}
