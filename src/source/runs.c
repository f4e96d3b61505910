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

/* The last run so far. */
typedef struct run_cursor {
    rf_run *runs;
    rf_ref source;
    uint32_t swizzle, shift, count;
} run_cursor;

/* A part is one component, or all of its source if it has no letter. */
static RF_INLINE void add_part(run_cursor *c, rf_ref source, uint32_t letter)
{
    bool goes_on = (c->source == source) & (c->swizzle != 0) & (letter != 0);
    uint32_t kept = (uint32_t)rf_mask_if(goes_on);
    c->shift = (c->shift + 8) & kept;
    c->swizzle = (c->swizzle & kept) | letter << c->shift;
    c->source = source;
    c->count += !goes_on;
    c->runs[c->count - 1] = (rf_run){source, c->swizzle};
}

static RF_INLINE uint32_t letter_of(uint32_t component)
{
    return RF_XYZW >> 8 * (component & 3) & 0xff;
}

static uint32_t add_shuffled(rf_run *runs, const rf_module *m, const rf_inst *shuffle)
{
    const rf_ref *args = rf_args(shuffle);
    uint32_t split = rf_components(m, rf_type_of(m, args[0])), component = 0;
    run_cursor c = {runs};
    for (uint32_t i = 2; i < shuffle->count; i++) {
        component = (uint32_t)args[i] == UINT32_MAX ? component : (uint32_t)args[i];
        bool is_second = component >= split;
        add_part(&c, args[is_second], letter_of(component - is_second * split));
    }
    return c.count;
}

static uint32_t add_constructed(rf_run *runs, const rf_module *m, const rf_inst *construct)
{
    run_cursor c = {runs};
    for (uint32_t i = 0; i < construct->count; i++) {
        const rf_inst *part = rf_at(m, construct->few[i]);
        if (part->op == OpCompositeExtract && part->count == 2 && !part->name &&
            rf_op(m, rf_type_of(m, part->few[0])) == OpTypeVector)
            add_part(&c, part->few[0], letter_of((uint32_t)part->few[1]));
        else
            add_part(&c, construct->few[i], 0);
    }
    return c.count;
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
    uint32_t count = 1;
    if (inst->op == OpVectorShuffle) {
        count = add_shuffled(runs->at, m, inst);
    } else if ((inst->count == size) & repeats_operand(inst, 0)) {
        runs->spelling.is_splat = true;
        runs->at->source = inst->few[0];
    } else {
        count = add_constructed(runs->at, m, inst);
    }
    runs->spelling.arity = (uint8_t)count;
    return &runs->spelling;
}
