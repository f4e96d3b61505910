/* Atomics and barriers. They are written in the older memory model, which every version has: an
 * atomic that orders other accesses gets a barrier on that side. */
#include "source/glsl/glsl.h"

enum {
    ACQUIRES = MemorySemanticsAcquireMask | MemorySemanticsAcquireReleaseMask |
               MemorySemanticsSequentiallyConsistentMask,
    RELEASES = MemorySemanticsReleaseMask | MemorySemanticsAcquireReleaseMask |
               MemorySemanticsSequentiallyConsistentMask,
    OF_BUFFERS = MemorySemanticsUniformMemoryMask,
    OF_SHARED = MemorySemanticsWorkgroupMemoryMask,
    OF_IMAGES = MemorySemanticsImageMemoryMask,
    OF_ANY_MEMORY = OF_BUFFERS | OF_SHARED | OF_IMAGES
};

/* A scope or semantics that can be specialised is taken to be the strongest. */
static uint32_t constant_operand(const rf_module *m, rf_ref ref, uint32_t i, uint32_t strongest)
{
    rf_ref operand = rf_arg(m, ref, i);
    return rf_is_constant(m, operand) ? (uint32_t)rf_bits(m, operand) : strongest;
}

static const char *memory_barrier(rf_glsl *g, rf_ref ref, uint32_t scope, uint32_t memory)
{
    bool has_workgroups = rf_glsl_has_workgroups(g);
    memory &= has_workgroups ? OF_ANY_MEMORY : OF_BUFFERS | OF_IMAGES;
    if (!memory || scope == ScopeInvocation)
        return "";
    const char *kind = memory == OF_BUFFERS  ? "Buffer"
                       : memory == OF_SHARED ? "Shared"
                       : memory == OF_IMAGES ? "Image"
                                             : "";
    if (scope == ScopeSubgroup)
        return rf_string(g->w.arena, "subgroupMemoryBarrier%s()",
                         rf_glsl_with(g, RF_GLSL_SUBGROUP, ref, kind));
    if (scope == ScopeWorkgroup && has_workgroups && memory != OF_SHARED)
        return "groupMemoryBarrier()";
    return rf_string(g->w.arena, "memoryBarrier%s()", rf_glsl_with(g, RF_GLSL_IMAGES, ref, kind));
}

const char *rf_glsl_spell_barrier(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    bool waits = rf_op(m, ref) == OpControlBarrier;
    if (!waits && rf_op(m, ref) != OpMemoryBarrier)
        return NULL;
    uint32_t scope = constant_operand(m, ref, waits, ScopeDevice);
    uint32_t memory = constant_operand(m, ref, waits + 1U, OF_ANY_MEMORY) & OF_ANY_MEMORY;
    if (!waits)
        return memory_barrier(g, ref, scope, memory);
    /* Each kind of barrier orders some memory by itself. */
    bool of_subgroup = constant_operand(m, ref, 0, ScopeWorkgroup) == ScopeSubgroup;
    const char *wait =
        of_subgroup ? rf_glsl_with(g, RF_GLSL_SUBGROUP, ref, "subgroupBarrier()") : "barrier()";
    const char *order = memory_barrier(
        g, ref, scope, of_subgroup ? scope == ScopeSubgroup ? 0 : memory : memory & ~OF_SHARED);
    return *order ? rf_string(g->w.arena, "%s;\n%s", order, wait) : wait;
}

static const struct atomic_row {
    uint16_t op;
    char sign; /* i or u if it matters. */
    char function[9], operands[10];
} atomic_rows[] = {
    {OpAtomicIAdd, 0, "Add", "$3"},
    {OpAtomicISub, 0, "Add", "-$3"},
    {OpAtomicIIncrement, 0, "Add", "$T(1)"},
    {OpAtomicIDecrement, 0, "Add", "$T(-1)"},
    {OpAtomicExchange, 0, "Exchange", "$3"},
    {OpAtomicCompareExchange, 0, "CompSwap", "$5, $4"},
    {OpAtomicCompareExchangeWeak, 0, "CompSwap", "$5, $4"},
    {OpAtomicSMin, 'i', "Min", "$3"},
    {OpAtomicUMin, 'u', "Min", "$3"},
    {OpAtomicSMax, 'i', "Max", "$3"},
    {OpAtomicUMax, 'u', "Max", "$3"},
    {OpAtomicAnd, 0, "And", "$3"},
    {OpAtomicOr, 0, "Or", "$3"},
    {OpAtomicXor, 0, "Xor", "$3"},
    {OpAtomicFAddEXT, 0, "Add", "$3"},
    {OpAtomicFMinEXT, 0, "Min", "$3"},
    {OpAtomicFMaxEXT, 0, "Max", "$3"},
    {OpAtomicLoad, 0, "Add", "$Z"},
    {OpAtomicStore, 0, "Exchange", "$3"},
};

/* GLSL takes the sign from the memory. The other sign needs a loop. */
static const char *spell_atomic_loop(rf_glsl *g, rf_ref ref, const struct atomic_row *row,
                                     const char *prefix)
{
    rf_writer *w = &g->w;
    const char *seen = rf_claim_global(&w->names, NULL, "seen");
    const char *other =
        rf_text_of(w, rf_int_type(w->m, rf_width(w->m, rf_type_of(w->m, ref)), row->sign == 'i'));
    return rf_string(w->arena,
                     "$= = %sAdd($p0, $Z);\n"
                     "for (;;) {\n"
                     "    $T %s = %sCompSwap($p0, $=, $T(m%s(%s($=), $%c3)));\n"
                     "    if (%s == $=) {\n        break;\n    }\n"
                     "    $= = %s;\n}",
                     prefix, seen, prefix, row->function + 1, other, row->sign, seen, seen);
}

static const char *spell_relaxed_atomic(rf_glsl *g, rf_ref ref, const struct atomic_row *row,
                                        rf_ref type)
{
    const rf_module *m = g->w.m;
    bool of_image = rf_storage(m, rf_type_of(m, rf_arg(m, ref, 0))) == StorageClassImage;
    const char *prefix =
        of_image ? rf_glsl_with(g, RF_GLSL_IMAGE_ATOMICS, ref, "imageAtomic") : "atomic";
    if (row->sign && rf_is_signed(m, type) != (row->sign == 'i'))
        return spell_atomic_loop(g, ref, row, prefix);
    if ((row->op == OpAtomicLoad || row->op == OpAtomicStore) &&
        rf_glsl_can_have(g, RF_GLSL_SCOPES))
        return rf_string(g->w.arena,
                         "%s%s, gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed)",
                         prefix,
                         rf_glsl_with(g, RF_GLSL_SCOPES, ref,
                                      row->op == OpAtomicLoad ? "Load($p0" : "Store($p0, $3"));
    return rf_string(g->w.arena, "%s%s($p0, %s)", prefix, row->function, row->operands);
}

const char *rf_glsl_spell_atomic(rf_glsl *g, rf_ref ref)
{
    const rf_module *m = g->w.m;
    const struct atomic_row *row = atomic_rows;
    while (row->op != rf_op(m, ref))
        if (++row == atomic_rows + RF_COUNT(atomic_rows))
            return NULL;
    rf_ref type = rf_pointee(m, rf_type_of(m, rf_arg(m, ref, 0)));
    if (!type)
        return NULL;
    if (rf_is_float(m, type))
        rf_glsl_need(g,
                     *row->function == 'M' || rf_width(m, type) == 16 ? RF_GLSL_ATOMIC_FLOAT2
                                                                      : RF_GLSL_ATOMIC_FLOAT,
                     ref);
    else if (rf_width(m, type) == 64)
        rf_glsl_need(g, RF_GLSL_ATOMIC_INT64, ref);
    const char *call = spell_relaxed_atomic(g, ref, row, type);
    uint32_t semantics = constant_operand(m, ref, 2, ACQUIRES | RELEASES | OF_ANY_MEMORY);
    const char *barrier =
        semantics & (ACQUIRES | RELEASES)
            ? memory_barrier(g, ref, constant_operand(m, ref, 1, ScopeDevice), semantics)
            : "";
    if (!*barrier)
        return call;
    bool assigns = row->op != OpAtomicStore && *call != '$';
    return rf_string(g->w.arena, "%s%s%s%s%s%s", semantics & RELEASES ? barrier : "",
                     semantics & RELEASES ? ";\n" : "", assigns ? "$= = " : "", call,
                     semantics & ACQUIRES ? ";\n" : "", semantics & ACQUIRES ? barrier : "");
}
