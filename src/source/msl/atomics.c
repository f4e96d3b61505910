/* Atomics and barriers. Metal's atomics have types of their own, so each operation casts its
 * pointer; and they are all relaxed, so an order takes a fence. */
#include "source/msl/writer.h"

static const char *update_name(uint32_t op)
{
    switch (op) {
        RF_SPELL(OpAtomicLoad, "load");
        RF_SPELL(OpAtomicStore, "store");
        RF_SPELL(OpAtomicExchange, "exchange");
        RF_SPELL(OpAtomicAnd, "fetch_and");
        RF_SPELL(OpAtomicOr, "fetch_or");
        RF_SPELL(OpAtomicXor, "fetch_xor");
    case OpAtomicIIncrement:
    case OpAtomicFAddEXT:
        RF_SPELL(OpAtomicIAdd, "fetch_add");
    case OpAtomicIDecrement:
        RF_SPELL(OpAtomicISub, "fetch_sub");
    case OpAtomicSMin:
    case OpAtomicFMinEXT:
        RF_SPELL(OpAtomicUMin, "fetch_min");
    case OpAtomicSMax:
    case OpAtomicFMaxEXT:
        RF_SPELL(OpAtomicUMax, "fetch_max");
    default:
        return "compare_exchange";
    }
}

typedef struct atomic_access {
    rf_ref ref;
    uint32_t op;
    const char *name;  /* "fetch_add". */
    const char *type;  /* What the operation works on: "int", "uint" or "float". */
    const char *value; /* The operands after the pointer, each with a comma before it. */
    const char *cast;  /* The template's prefix. */
} atomic_access;

static atomic_access describe_atomic(rf_msl *s, rf_ref ref, rf_ref type)
{
    uint32_t op = rf_op(s->m, ref);
    bool is_float = rf_is_float(s->m, type);
    bool is_signed = op == OpAtomicSMin || op == OpAtomicSMax ||
                     (rf_is_signed(s->m, type) && op != OpAtomicUMin && op != OpAtomicUMax);
    const char *form = is_float ? "$" : is_signed ? "$i" : "$u";
    atomic_access a = {ref,
                       op,
                       update_name(op),
                       is_float    ? "float"
                       : is_signed ? "int"
                                   : "uint",
                       "",
                       is_float || op == OpAtomicStore ? ""
                       : is_signed                     ? "i:"
                                                       : "u:"};
    if (op == OpAtomicIIncrement || op == OpAtomicIDecrement)
        a.value = is_signed ? ", 1" : ", 1u";
    else if (*a.name == 'c')
        a.value = RF_MSL_STRING(s, ", %s4, %s5", form, form);
    else if (op != OpAtomicLoad)
        a.value = RF_MSL_STRING(s, ", %s3", form);
    return a;
}

/* A texel pointer is spelled as the arguments that name its texel. */
static const char *spell_texel_atomic(rf_msl *s, atomic_access a, rf_ref type)
{
    rf_msl_require(s, a.ref, 31, 31, "atomics on textures");
    if (*a.type == 'f' || (*a.type == 'i') != rf_is_signed(s->m, type))
        rf_refuse(s->m, a.ref, "MSL's atomics on a texture work only on its own type of integer");
    rf_ref image =
        rf_image_type_in(s->m, rf_type_of(s->m, rf_arg(s->m, rf_arg(s->m, a.ref, 0), 0)));
    if (rf_arg(s->m, image, RF_IMAGE_DIM) == DimCube)
        rf_refuse(s->m, a.ref, "MSL has no atomics on cube textures before version 4");
    const char *t = a.type, *body, *values = RF_MSL_STRING(s, "%s value, ", t);
    if (*a.name == 'c') {
        values = RF_MSL_STRING(s, "%s value, %s expected, ", t, t);
        body = RF_MSL_STRING(s,
                             "%s4 found = expected;\n"
                             "    while (!image.atomic_compare_exchange_weak(at..., &found, "
                             "%s4(value)) && found.x == expected) {}\n"
                             "    return found.x",
                             t, t);
    } else if (a.op == OpAtomicLoad) {
        values = "";
        body = "return image.atomic_load(at...).x";
    } else {
        body = RF_MSL_STRING(s, "return image.atomic_%s(at..., %s4(value))%s", a.name, t,
                             a.op == OpAtomicStore ? "" : ".x");
    }
    const char *definition = RF_MSL_STRING(s,
                                           "template <typename Image, typename... At>\n"
                                           "static %s $N(%sImage image, At... at) {\n    %s;\n}\n",
                                           a.op == OpAtomicStore ? "void" : t, values, body);
    const char *name =
        rf_helper_name(&s->w, a.ref, RF_MSL_STRING(s, "texel_%s", a.name), definition);
    return RF_MSL_STRING(s, "%s(%s%s$0)", name, *a.value ? a.value + 2 : "", *a.value ? ", " : "");
}

/* Metal's own may fail although the values are equal. */
static const char *strong_exchange(rf_msl *s, atomic_access a, const char *space)
{
    const char *definition =
        RF_MSL_STRING(s,
                      "static %s $N(%s atomic_%s* object, %s value, %s expected) {\n"
                      "    %s found = expected;\n"
                      "    while (!atomic_compare_exchange_weak_explicit(object, &found, value, "
                      "memory_order_relaxed, memory_order_relaxed) && found == expected) {}\n"
                      "    return found;\n"
                      "}\n",
                      a.type, space, a.type, a.type, a.type, a.type);
    return rf_helper_name(&s->w, a.ref, "compare_exchange", definition);
}

/* Metal adds floats only in device memory, and only from version 3. */
static const char *spell_float_atomic(rf_msl *s, atomic_access a, const char *space)
{
    const char *object = RF_MSL_STRING(s, "(%s atomic_uint*)&$p0", space);
    if (a.op == OpAtomicLoad)
        return RF_MSL_STRING(s, "as_type<float>(atomic_load_explicit(%s, memory_order_relaxed))",
                             object);
    if (a.op == OpAtomicStore)
        return RF_MSL_STRING(
            s, "atomic_store_explicit(%s, as_type<uint>($3), memory_order_relaxed)", object);
    const char *result = a.op == OpAtomicExchange  ? "value"
                         : a.op == OpAtomicFAddEXT ? "as_type<float>(old) + value"
                         : a.op == OpAtomicFMinEXT ? "fmin(as_type<float>(old), value)"
                                                   : "fmax(as_type<float>(old), value)";
    const char *definition =
        RF_MSL_STRING(s,
                      "static float $N(%s atomic_uint* object, float value) {\n"
                      "    uint old = atomic_load_explicit(object, memory_order_relaxed);\n"
                      "    while (!atomic_compare_exchange_weak_explicit(object, &old, "
                      "as_type<uint>(%s), memory_order_relaxed, memory_order_relaxed)) {}\n"
                      "    return as_type<float>(old);\n"
                      "}\n",
                      space, result);
    return RF_MSL_STRING(
        s, "%s(%s, $3)",
        rf_helper_name(&s->w, a.ref, RF_MSL_STRING(s, "float_%s", a.name), definition), object);
}

static const char *spell_relaxed(rf_msl *s, rf_ref ref)
{
    const rf_module *m = s->m;
    rf_ref pointer = rf_arg(m, ref, 0), type = rf_held_by(m, pointer);
    if (!rf_is_scalar(m, type) || rf_width(m, type) != 32)
        rf_refuse(m, ref, "MSL has this atomic operation only on 32 bits");
    atomic_access a = describe_atomic(s, ref, type);
    if (rf_op(m, pointer) == OpImageTexelPointer)
        return spell_texel_atomic(s, a, type);
    const char *space = rf_msl_space(s, pointer);
    if (strcmp(space, "device") != 0 && strcmp(space, "threadgroup") != 0)
        rf_refuse(m, ref, "MSL has atomics only in device and threadgroup memory");
    if (*a.type == 'f') {
        if (a.op != OpAtomicFAddEXT || *space != 'd' ||
            (s->options->version && s->options->version < 30))
            return spell_float_atomic(s, a, space);
        rf_msl_require(s, ref, 30, 30, "atomic floats");
    }
    const char *object = RF_MSL_STRING(s, "(%s atomic_%s*)&$p0", space, a.type);
    if (*a.name == 'c')
        return RF_MSL_STRING(s, "%s%s(%s%s)", a.cast, strong_exchange(s, a, space), object,
                             a.value);
    return RF_MSL_STRING(s, "%satomic_%s_explicit(%s%s, memory_order_relaxed)", a.cast, a.name,
                         object, a.value);
}

static bool is_barrier(const rf_module *m, rf_ref at)
{
    return rf_op(m, at) == OpControlBarrier || rf_op(m, at) == OpMemoryBarrier;
}

static uint32_t constant_operand(rf_module *m, rf_ref ref, uint32_t i)
{
    rf_ref value = rf_default_value(m, rf_arg(m, ref, i));
    return value ? (uint32_t)rf_bits(m, value) : UINT32_MAX;
}

static uint32_t barrier_semantics(rf_module *m, rf_ref barrier)
{
    return constant_operand(m, barrier, rf_op(m, barrier) == OpControlBarrier ? 2 : 1);
}

static const char *memory_flags(rf_msl *s, uint32_t semantics)
{
    uint32_t model = s->entry->model;
    bool has_payload =
        model == ExecutionModelTaskEXT && semantics & MemorySemanticsWorkgroupMemoryMask;
    rf_text text = rf_new_text(&s->w);
    if (semantics & (MemorySemanticsUniformMemoryMask | MemorySemanticsCrossWorkgroupMemoryMask |
                     MemorySemanticsAtomicCounterMemoryMask))
        rf_put(&text, " | mem_flags::mem_device");
    if (semantics & (MemorySemanticsWorkgroupMemoryMask | MemorySemanticsSubgroupMemoryMask |
                     MemorySemanticsOutputMemoryMask) &&
        rf_msl_has_threadgroups(s))
        rf_put(&text, " | mem_flags::mem_threadgroup");
    if (semantics & MemorySemanticsImageMemoryMask)
        rf_put(&text, " | mem_flags::mem_texture");
    if (has_payload)
        rf_put(&text, " | mem_flags::mem_object_data");
    return text.count ? rf_text_string(&text) + 3 : "mem_flags::mem_none";
}

static const char *spell_fence(rf_msl *s, rf_ref ref, const char *flags, uint32_t scope)
{
    rf_msl_require(s, ref, 32, 32, "ordered memory without a control barrier");
    return RF_MSL_STRING(s, "atomic_thread_fence(%s, memory_order_seq_cst, thread_scope_%s)", flags,
                         scope == ScopeSubgroup    ? "simdgroup"
                         : scope == ScopeWorkgroup ? "threadgroup"
                                                   : "device");
}

/* A release is a fence before the operation, and an acquire is one after it. */
const char *rf_msl_spell_atomic(rf_msl *s, rf_ref ref)
{
    const uint32_t both =
        MemorySemanticsAcquireReleaseMask | MemorySemanticsSequentiallyConsistentMask;
    const char *operation = spell_relaxed(s, ref);
    uint32_t semantics = constant_operand(s->m, ref, 2);
    bool releases = semantics & (both | MemorySemanticsReleaseMask),
         acquires = semantics & (both | MemorySemanticsAcquireMask);
    const char *flags = releases || acquires ? memory_flags(s, semantics) : "none";
    if (strstr(flags, "none"))
        return operation;
    const char *fence = spell_fence(s, ref, flags, constant_operand(s->m, ref, 1));
    if (rf_type_of(s->m, ref))
        operation =
            RF_MSL_STRING(s, "$= = $T(%s)", operation[1] == ':' ? operation + 2 : operation);
    return RF_MSL_STRING(s, "%s%s%s%s%s", releases ? fence : "", releases ? ";\n" : "", operation,
                         acquires ? ";\n" : "", acquires ? fence : "");
}

/* Before version 3.2 a fence exists only as part of a barrier, so one next to it joins it. */
const char *rf_msl_spell_barrier(rf_msl *s, rf_ref ref)
{
    enum { LONGEST_RUN = 8 };
    rf_module *m = s->m;
    uint32_t semantics = barrier_semantics(m, ref);
    bool waits = rf_op(m, ref) == OpControlBarrier, joins = false;
    for (int step = -1; step <= 1; step += 2)
        for (rf_ref at = ref + step, left = LONGEST_RUN; left-- && is_barrier(m, at); at += step) {
            bool other_waits = rf_op(m, at) == OpControlBarrier;
            joins |= other_waits;
            if (other_waits)
                break;
            semantics |= waits ? barrier_semantics(m, at) : 0;
        }
    const char *flags = memory_flags(s, semantics);
    if (!waits && (joins || strstr(flags, "none")))
        return "";
    if (!waits)
        return spell_fence(s, ref, flags, constant_operand(m, ref, 0));
    bool of_simdgroup = constant_operand(m, ref, 0) == ScopeSubgroup;
    return RF_MSL_STRING(s, "%s_barrier(%s)", of_simdgroup ? "simdgroup" : "threadgroup", flags);
}
