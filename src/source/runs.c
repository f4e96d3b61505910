/* Finds the swizzles and the repeated scalars in vectors that are put together. */
#include "source/spellings.h"

typedef struct run_list {
    rf_spelling spelling;
    rf_run at[RF_MOST_RUNS];
} run_list;

static bool repeats_operand(const rf_inst *inst, uint32_t first)
{
    const rf_ref *args = rf_args(inst);
    uint32_t last = inst->count - 1U;
    return (args[first] == args[last]) & (args[first] == args[(first + last) / 2]) &
           (args[last] == args[(first + last + 1) / 2]);
}

rf_ref rf_without_splat(const rf_module *m, rf_ref value)
{
    const rf_inst *inst = rf_at(m, value);
    bool is_splat = (inst->op == OpCompositeConstruct || inst->op == OpConstantComposite) &&
                    !inst->name && rf_op(m, inst->type) == OpTypeVector && inst->count <= 4 &&
                    inst->count == rf_components(m, inst->type) && repeats_operand(inst, 0);
    return is_splat ? inst->few[0] : value;
}

bool rf_repeats_component(const rf_module *m, rf_ref value)
{
    return rf_op(m, value) == OpVectorShuffle && repeats_operand(rf_at(m, value), 2);
}

/* The parts of a vector, each a component or all of its source. Their number is no branch. */

static inline rf_run part_if(bool exists, rf_ref source, bool is_component, uint32_t component)
{
    uint32_t letter = RF_XYZW >> 8 * (component & 3) & 0xff;
    return (rf_run){source & rf_mask_if(exists),
                    letter & (uint32_t)rf_mask_if(exists & is_component)};
}

static void list_shuffled(rf_run *parts, const rf_module *m, const rf_inst *shuffle)
{
    const rf_ref *args = rf_args(shuffle);
    uint32_t split = rf_components(m, rf_type_of(m, args[0])), last = shuffle->count - 1U;
    for (uint32_t i = 0, component = 0; i < RF_MOST_RUNS; i++) {
        uint32_t given = (uint32_t)args[RF_MIN(2 + i, last)];
        component = given == UINT32_MAX ? component : given;
        bool is_second = component >= split;
        parts[i] = part_if(2 + i <= last, args[is_second], true, component - is_second * split);
    }
}

static void list_constructed(rf_run *parts, const rf_module *m, const rf_inst *construct)
{
    for (uint32_t i = 0; i < RF_MOST_RUNS; i++) {
        rf_ref value = construct->few[i] & rf_mask_if(i < construct->count);
        const rf_inst *part = rf_at(m, value);
        rf_ref whole = part->few[0] & rf_mask_if((part->op == OpCompositeExtract) &
                                                 (part->count == 2) & !part->name);
        bool is_component = rf_op(m, rf_type_of(m, whole)) == OpTypeVector;
        parts[i] = part_if(true, rf_ref_if(is_component, whole, value), is_component,
                           (uint32_t)part->few[1]);
    }
}

/* Returns how many runs have a source. */
static uint32_t join_parts(rf_run *runs, const rf_run *parts)
{
    uint32_t last = 0, count = 1, shift = 0;
    rf_run run = runs[0] = parts[0];
    for (uint32_t i = 1; i < RF_MOST_RUNS; i++) {
        bool goes_on =
            (run.source == parts[i].source) & (run.swizzle != 0) & (parts[i].swizzle != 0);
        uint32_t kept = (uint32_t)rf_mask_if(goes_on);
        shift = (shift + 8) & kept;
        run = (rf_run){parts[i].source, (run.swizzle & kept) | parts[i].swizzle << shift};
        runs[last += !goes_on] = run;
        count += !goes_on & (run.source != RF_NONE);
    }
    return count;
}

const rf_spelling *rf_spell_runs(rf_writer *w, rf_ref ref)
{
    const rf_module *m = w->m;
    const rf_inst *inst = rf_at(m, ref);
    uint32_t size = rf_components(m, inst->type);
    if (size > RF_MOST_RUNS)
        rf_refuse(m, ref, "a vector may have at most four components");
    run_list *runs = RF_NEW_RAW(w->arena, run_list, 1);
    *runs = (run_list){{RF_RUNS_STEP, RF_POSTFIX, .runs = runs->at}};
    rf_run parts[RF_MOST_RUNS] = {{inst->few[0]}};
    if (inst->op == OpVectorShuffle)
        list_shuffled(parts, m, inst);
    else if ((inst->count == size) & repeats_operand(inst, 0))
        runs->spelling.is_splat = true;
    else
        list_constructed(parts, m, inst);
    runs->spelling.arity = (uint8_t)join_parts(runs->at, parts);
    return &runs->spelling;
}
