/* Raw buffers, atomics and barriers. */
#include "source/hlsl/writer.h"

enum {
    DEVICE_SEMANTICS = MemorySemanticsUniformMemoryMask | MemorySemanticsImageMemoryMask |
                       MemorySemanticsAtomicCounterMemoryMask |
                       MemorySemanticsCrossWorkgroupMemoryMask,
    ORDERING_SEMANTICS = MemorySemanticsAcquireMask | MemorySemanticsReleaseMask |
                         MemorySemanticsAcquireReleaseMask |
                         MemorySemanticsSequentiallyConsistentMask,
    GROUP_SEMANTICS = MemorySemanticsWorkgroupMemoryMask | MemorySemanticsOutputMemoryMask
};

static bool is_raw_pointer(const rf_hlsl *s, rf_ref pointer)
{
    return rf_op(s->m, pointer) == OpRawAccessChainNV;
}

static const char *raw_access_spelling(rf_hlsl *s, rf_ref type, bool stores)
{
    static const char forms[2][4][24] = {
        {"$b0.Load($o0)", "$b0.Load2($o0)", "$b0.Load3($o0)", "$b0.Load4($o0)"},
        {"$b0.Store($o0, $1)", "$b0.Store2($o0, $1)", "$b0.Store3($o0, $1)",
         "$b0.Store4($o0, $1)"}};
    const char *name = rf_text_of(&s->w, type);
    if (rf_scalar_of(s->m, type) == RF_U32)
        return forms[stores][rf_components(s->m, type) - 1];
    return RF_HLSL_STRING(s, stores ? "$b0.Store<%s>($o0, $1)" : "$b0.Load<%s>($o0)", name);
}

/* A flat constant buffer has no name of its own, so its members are gathered. */
static const char *whole_block_spelling(rf_hlsl *s, rf_ref block)
{
    rf_text text = rf_new_text(&s->w);
    for (uint32_t i = 0; i < rf_part_count(s->m, block); i++) {
        const char *name = rf_member_name(&s->w, block, i);
        rf_print(&text, "%s$=.%s = %s", i ? ";\n" : "", name, name);
    }
    return rf_text_string(&text);
}

static bool is_nameless(const rf_hlsl *s, rf_ref pointer)
{
    rf_ref root = rf_pointer_root(s->m, pointer);
    const char *text = root < 0 ? rf_text_if_set(&s->w, root) : NULL;
    return text && !*text && rf_held_by(s->m, root) == rf_held_by(s->m, pointer);
}

static const char *load_spelling(rf_hlsl *s, const rf_inst *inst)
{
    rf_ref pointer = rf_args(inst)[0];
    if (is_raw_pointer(s, pointer))
        return raw_access_spelling(s, inst->type, false);
    if (rf_op(s->m, inst->type) == OpTypeStruct && is_nameless(s, pointer))
        return whole_block_spelling(s, inst->type);
    return NULL;
}

/* Barriers. */

static bool has_group(const rf_hlsl *s)
{
    return s->stage == ExecutionModelGLCompute || s->stage == ExecutionModelMeshEXT ||
           s->stage == ExecutionModelTaskEXT;
}

static uint32_t semantics_of(const rf_hlsl *s, rf_ref mask)
{
    return rf_is_scalar_constant(s->m, mask) ? (uint32_t)rf_bits(s->m, mask) : UINT32_MAX;
}

/* HLSL's atomics are relaxed, so one that acquires or releases stands between fences. */
static const char *fence_spelling(const rf_hlsl *s, rf_ref mask, bool of_atomic)
{
    uint32_t semantics = semantics_of(s, mask);
    bool device = semantics & DEVICE_SEMANTICS;
    if (of_atomic && !(semantics & ORDERING_SEMANTICS))
        return "";
    if (has_group(s) && semantics & GROUP_SEMANTICS)
        return device ? "AllMemoryBarrier()" : "GroupMemoryBarrier()";
    return device ? "DeviceMemoryBarrier()" : "";
}

static const char *barrier_spelling(const rf_hlsl *s, const rf_inst *inst)
{
    rf_ref mask = inst->few[inst->count - 1];
    if (!has_group(s) || inst->op != OpControlBarrier ||
        rf_bits(s->m, inst->few[0]) == ScopeSubgroup)
        return fence_spelling(s, mask, false);
    return semantics_of(s, mask) & DEVICE_SEMANTICS ? "AllMemoryBarrierWithGroupSync()"
                                                    : "GroupMemoryBarrierWithGroupSync()";
}

/* Atomics. */

typedef struct interlocked {
    char name[16], arguments[10];
} interlocked;

static interlocked interlocked_for(uint32_t op)
{
    static const interlocked forms[] = {
#define ROW(op) [(op)-OpAtomicLoad]
        ROW(OpAtomicLoad) = {"Or", "$Z"},
        ROW(OpAtomicStore) = {"Exchange", "$3"},
        ROW(OpAtomicExchange) = {"Exchange", "$3"},
        ROW(OpAtomicCompareExchange) = {"CompareExchange", "$5, $4"},
        ROW(OpAtomicCompareExchangeWeak) = {"CompareExchange", "$5, $4"},
        ROW(OpAtomicIIncrement) = {"Add", "$T(1)"},
        ROW(OpAtomicIDecrement) = {"Add", "~$Z"},
        ROW(OpAtomicIAdd) = {"Add", "$3"},
        ROW(OpAtomicISub) = {"Add", "$Z - $3"},
        ROW(OpAtomicSMin) = {"Min", "$3"},
        ROW(OpAtomicUMin) = {"Min", "$3"},
        ROW(OpAtomicSMax) = {"Max", "$3"},
        ROW(OpAtomicUMax) = {"Max", "$3"},
        ROW(OpAtomicAnd) = {"And", "$3"},
        ROW(OpAtomicOr) = {"Or", "$3"},
        ROW(OpAtomicXor) = {"Xor", "$3"},
#undef ROW
    };
    return forms[op - OpAtomicLoad];
}

static void check_atomic(rf_hlsl *s, rf_ref ref, rf_ref type)
{
    uint32_t op = rf_op(s->m, ref);
    if (!rf_is_int(s->m, type) && op != OpAtomicExchange && op != OpAtomicStore)
        rf_refuse(s->m, ref, "HLSL has it for floats only in buffers");
    if (rf_width(s->m, type) == 64 || !rf_is_int(s->m, type))
        rf_hlsl_require(s, ref, 66, "atomics on floats and on 64 bits");
}

/* An exchange must put the old value somewhere. */
static const char *ignored_value(rf_hlsl *s, rf_ref type)
{
    if (!rf_hlsl_fact_of(s, type)->twin) {
        const char *name = rf_hlsl_claim(s, "ignored");
        rf_declaration_mark mark = rf_begin_declaration(&s->w);
        rf_put_line(&s->w, "static %s %s;", rf_text_of(&s->w, type), name);
        rf_end_declaration(&s->w, mark);
        rf_hlsl_fact_of(s, type)->twin = name;
    }
    return rf_hlsl_fact_of(s, type)->twin;
}

static const char *atomic_spelling(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    rf_ref pointer = rf_args(inst)[0], type = rf_held_by(s->m, pointer);
    bool raw = is_raw_pointer(s, pointer);
    if (raw && inst->op == OpAtomicLoad &&
        rf_hlsl_is(s, rf_pointer_root(s->m, pointer), RF_HLSL_READ_ONLY))
        return raw_access_spelling(s, type, false);
    check_atomic(s, ref, type);
    interlocked form = interlocked_for(inst->op);
    const char *call = raw ? RF_HLSL_STRING(s, "$b0.Interlocked%s%s($o0, %s", form.name,
                                            rf_width(s->m, type) == 64 ? "64" : "", form.arguments)
                           : RF_HLSL_STRING(s, "Interlocked%s($p0, %s", form.name, form.arguments);
    const char *fence = fence_spelling(s, rf_args(inst)[2], true);
    if (inst->type && *fence)
        return RF_HLSL_STRING(s, "%s;\n%s, $=);\n%s", fence, call, fence);
    if (inst->type)
        return RF_HLSL_STRING(s, "%s, $=)", call);
    return RF_HLSL_STRING(s, "%s%s%s, %s)", fence, *fence ? ";\n" : "", call,
                          ignored_value(s, type));
}

const char *rf_hlsl_spell_memory(rf_hlsl *s, rf_ref ref)
{
    const rf_inst *inst = rf_at(s->m, ref);
    switch (inst->op) {
        RF_SPELL(OpLoad, load_spelling(s, inst));
        RF_SPELL(OpArrayLength, "$p0.GetDimensions($=)");
        RF_SPELL(OpImageTexelPointer, "$p0[$U1]");
        RF_SPELL(OpBeginInvocationInterlockEXT, "");
        RF_SPELL(OpEndInvocationInterlockEXT, "");
    case OpStore:
        if (!is_raw_pointer(s, rf_args(inst)[0]))
            return NULL;
        return raw_access_spelling(s, rf_type_of(s->m, rf_args(inst)[1]), true);
    case OpCopyMemory:
        if (is_nameless(s, rf_args(inst)[1]))
            rf_refuse(s->m, ref, "HLSL cannot copy a constant buffer as a whole");
        return NULL;
    case OpControlBarrier:
    case OpMemoryBarrier:
        return barrier_spelling(s, inst);
    default:
        return inst->op >= OpAtomicLoad && inst->op <= OpAtomicXor ? atomic_spelling(s, ref) : NULL;
    }
}
