/* Atomics and barriers. In WGSL being atomic is part of a type, so each member or variable that an
 * atomic operation reaches is declared so, and its plain loads and stores become atomic too. */
#include "source/wgsl/writer.h"

/* The innermost member on the way to a pointer, or else its variable. */
static rf_ref innermost_holder(const rf_module *m, rf_ref pointer, bool *is_in_vector)
{
    for (; rf_is_chain(rf_op(m, pointer)) || rf_op(m, pointer) == OpCopyObject;
         pointer = rf_arg(m, pointer, 0)) {
        const rf_inst *chain = rf_at(m, pointer);
        rf_ref type = rf_held_by(m, rf_args(chain)[0]), member = RF_NONE;
        for (uint32_t i = 1; i < chain->count; i++) {
            bool is_struct = rf_op(m, type) == OpTypeStruct;
            uint32_t index = is_struct ? (uint32_t)rf_bits(m, rf_args(chain)[i]) : 0;
            member = is_struct ? rf_member(m, type, index) : member;
            *is_in_vector |= rf_op(m, type) == OpTypeVector;
            type = rf_part_type(m, type, index);
        }
        if (member)
            return member;
    }
    return pointer;
}

void rf_wgsl_note_atomic(rf_wgsl_writer *s, rf_ref ref)
{
    rf_module *m = s->m;
    rf_ref pointer = rf_arg(m, ref, 0), type = rf_held_by(m, pointer);
    bool is_in_vector = false;
    rf_ref holder = innermost_holder(m, pointer, &is_in_vector), root = rf_pointer_root(m, pointer);
    if (type != RF_U32 && type != RF_I32)
        rf_refuse(m, ref, "WGSL has atomics only of 32-bit integers");
    if (root > 0 || !rf_wgsl_has(s, root, RF_USE_ANY) ||
        rf_storage_of(m, pointer) == StorageClassImage || (is_in_vector && holder == root))
        rf_refuse(m, ref, "WGSL has atomics only for integers in buffers and workgroup memory");
    s->survey.uses[root] |= RF_WGSL_ATOMIC;
    s->survey.uses[holder] |= is_in_vector ? RF_WGSL_UNPACK : RF_WGSL_ATOMIC;
    s->needs |= RF_WGSL_NEEDS_ATOMICS | (is_in_vector ? RF_WGSL_NEEDS_UNPACKING : 0);
}

bool rf_wgsl_holds_atomics(const rf_wgsl_writer *s, rf_ref pointer)
{
    const rf_module *m = s->m;
    rf_ref root = rf_pointer_root(m, pointer);
    if (root > 0 || !rf_wgsl_has(s, root, RF_WGSL_ATOMIC))
        return false;
    rf_ref type = rf_without_arrays(m, rf_held_by(m, pointer));
    bool is_in_vector = false;
    return rf_wgsl_has(
        s, rf_op(m, type) == OpTypeStruct ? type : innermost_holder(m, pointer, &is_in_vector),
        RF_WGSL_ATOMIC);
}

/* WGSL's exchange may fail for no reason, so it is repeated until it has one. */
static const char strong_exchange[] =
    "{\n"
    "    let atomic_place = $0;\n"
    "    let atomic_value = $r4;\n"
    "    loop {\n"
    "        let atomic_result = atomicCompareExchangeWeak(atomic_place, $r5, atomic_value);\n"
    "        $= = atomic_result.old_value;\n"
    "        if atomic_result.exchanged || atomic_result.old_value != $r5 {\n"
    "            break;\n"
    "        }\n"
    "    }\n"
    "}";

/* WGSL compares as the atomic's own type says. */
static const char *extremum_spelling(rf_wgsl_writer *s, const rf_inst *inst)
{
    bool is_signed = inst->op == OpAtomicSMin || inst->op == OpAtomicSMax;
    bool is_min = inst->op == OpAtomicSMin || inst->op == OpAtomicUMin;
    if (is_signed == rf_is_signed(s->m, inst->type))
        return is_min ? "atomicMin($0, $r3)" : "atomicMax($0, $r3)";
    return RF_WGSL_STRING(
        s,
        "{\n"
        "    let atomic_place = $0;\n"
        "    let atomic_value = $%c3;\n"
        "    loop {\n"
        "        $= = atomicLoad(atomic_place);\n"
        "        let atomic_result = $T(%s(%c32($=), atomic_value));\n"
        "        if atomicCompareExchangeWeak(atomic_place, $=, atomic_result).exchanged {\n"
        "            break;\n"
        "        }\n"
        "    }\n"
        "}",
        is_signed ? 'i' : 'u', is_min ? "min" : "max", is_signed ? 'i' : 'u');
}

enum {
    ORDERING = MemorySemanticsAcquireMask | MemorySemanticsReleaseMask |
               MemorySemanticsAcquireReleaseMask | MemorySemanticsSequentiallyConsistentMask,
    WORKGROUP_MEMORY = MemorySemanticsWorkgroupMemoryMask,
    BUFFER_MEMORY = MemorySemanticsUniformMemoryMask,
    IMAGE_MEMORY = MemorySemanticsImageMemoryMask,
    ANY_MEMORY = WORKGROUP_MEMORY | BUFFER_MEMORY | IMAGE_MEMORY
};

const char *rf_wgsl_spell_atomic(rf_wgsl_writer *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    uint64_t semantics = rf_bits(s->m, rf_args(inst)[2]);
    if (semantics & ORDERING && semantics & ANY_MEMORY)
        rf_refuse(s->m, ref, "the atomics of WGSL are relaxed, and order no other memory");
    switch (inst->op) {
        RF_SPELL(OpAtomicLoad, "atomicLoad($0)");
        RF_SPELL(OpAtomicStore, "atomicStore($0, $3)");
        RF_SPELL(OpAtomicExchange, "atomicExchange($0, $r3)");
        RF_SPELL(OpAtomicIIncrement, "atomicAdd($0, 1)");
        RF_SPELL(OpAtomicIDecrement, "atomicSub($0, 1)");
        RF_SPELL(OpAtomicIAdd, "atomicAdd($0, $r3)");
        RF_SPELL(OpAtomicISub, "atomicSub($0, $r3)");
        RF_SPELL(OpAtomicAnd, "atomicAnd($0, $r3)");
        RF_SPELL(OpAtomicOr, "atomicOr($0, $r3)");
        RF_SPELL(OpAtomicXor, "atomicXor($0, $r3)");
    case OpAtomicCompareExchange:
    case OpAtomicCompareExchangeWeak:
        return strong_exchange;
    default:
        return extremum_spelling(s, inst);
    }
}

static uint32_t memory_of_barrier(const rf_module *m, const rf_inst *barrier)
{
    return (uint32_t)rf_bits(m, barrier->few[barrier->count - 1]) & ANY_MEMORY;
}

static bool has_fragment_or_vertex_user(const rf_wgsl_writer *s)
{
    return s->entry && s->entry->model != ExecutionModelGLCompute;
}

/* Each of WGSL's barriers is for one kind of memory, and also waits for the workgroup. Barriers in
 * a row are one, which the last of them prints. */
const char *rf_wgsl_spell_barrier(rf_wgsl_writer *s, rf_ref ref)
{
    rf_module *m = s->m;
    const rf_inst *inst = rf_at(m, ref);
    bool waits = inst->op == OpControlBarrier;
    if (has_fragment_or_vertex_user(s) || rf_bits(m, inst->few[0]) == ScopeSubgroup)
        rf_refuse(m, ref, "WGSL has barriers only for the whole workgroup of a compute shader");
    if (!waits && (rf_op(m, ref + 1) == OpControlBarrier || rf_op(m, ref + 1) == OpMemoryBarrier))
        return "";
    uint32_t memory = memory_of_barrier(m, inst);
    for (rf_ref at = ref - 1; rf_op(m, at) == OpMemoryBarrier; at--)
        memory |= memory_of_barrier(m, rf_at(m, at));
    const char *lines = RF_WGSL_STRING(
        s, "%s%s%s", memory & BUFFER_MEMORY ? ";\nstorageBarrier()" : "",
        memory & IMAGE_MEMORY ? ";\ntextureBarrier()" : "",
        memory & WORKGROUP_MEMORY || (waits && !memory) ? ";\nworkgroupBarrier()" : "");
    return *lines ? lines + 2 : "";
}
