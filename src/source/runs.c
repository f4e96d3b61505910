/* Finds the swizzles and the repeated scalars in vectors that are put together. */
#include "source/spellings.h"

enum { XYZW = 'x' | 'y' << 8 | 'z' << 16 | 'w' << 24 };

typedef struct run_list {
    rf_spelling spelling;
    rf_run at[4];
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

/* `shift` is where the last run's next letter goes, or zero if that run takes no more. */
static inline uint32_t add_component(run_list *runs, uint32_t shift, rf_ref source,
                                     uint32_t component)
{
    uint32_t count = runs->spelling.arity;
    bool goes_on = (shift != 0) & (runs->at[(count - 1) & 3].source == source);
    rf_run *run = &runs->at[count - goes_on];
    shift &= -(uint32_t)goes_on;
    *run = (rf_run){source, run->swizzle | (XYZW >> 8 * (component & 3) & 0xffU) << shift};
    runs->spelling.arity = (uint8_t)(count + !goes_on);
    return shift + 8;
}

static void add_shuffled(run_list *runs, const rf_module *m, const rf_inst *shuffle)
{
    const rf_ref *args = rf_args(shuffle);
    uint32_t split = rf_components(m, rf_type_of(m, args[0]));
    for (uint32_t i = 2, component = 0, shift = 0; i < shuffle->count; i++) {
        component = (uint32_t)args[i] == UINT32_MAX ? component : (uint32_t)args[i];
        bool is_second = component >= split;
        shift = add_component(runs, shift, args[is_second], component - is_second * split);
    }
}

static void add_constructed(run_list *runs, const rf_module *m, const rf_inst *construct)
{
    for (uint32_t i = 0, shift = 0; i < construct->count; i++) {
        const rf_inst *part = rf_at(m, construct->few[i]);
        if (part->op == OpCompositeExtract && part->count == 2 && !part->name &&
            rf_op(m, rf_type_of(m, part->few[0])) == OpTypeVector) {
            shift = add_component(runs, shift, part->few[0], (uint32_t)part->few[1]);
        } else {
            runs->at[runs->spelling.arity++].source = construct->few[i];
            shift = 0;
        }
    }
}

const rf_spelling *rf_spell_runs(rf_writer *w, rf_ref ref)
{
    const rf_module *m = w->m;
    const rf_inst *inst = rf_at(m, ref);
    uint32_t size = rf_components(m, inst->type);
    if (size > 4)
        rf_refuse(m, ref, "a vector may have at most four components");
    run_list *runs = RF_NEW_RAW(w->arena, run_list, 1);
    *runs = (run_list){{RF_RUNS_STEP, RF_POSTFIX, RF_LOOKS_INTO_OPERANDS, .runs = runs->at}};
    if (inst->op == OpVectorShuffle) {
        add_shuffled(runs, m, inst);
    } else if (inst->count == size && repeats_operand(inst, 0)) {
        runs->spelling.is_splat = true;
        runs->at[runs->spelling.arity++].source = inst->few[0];
    } else {
        add_constructed(runs, m, inst);
    }
    for (rf_run *run = runs->at; run < runs->at + runs->spelling.arity; run++) {
        uint32_t whole = rf_components(m, rf_type_of(m, run->source));
        bool is_whole = (whole <= 4) & (run->swizzle == (XYZW & UINT32_MAX >> (-8 * whole & 31)));
        run->swizzle &= is_whole - 1U;
    }
    return &runs->spelling;
}
