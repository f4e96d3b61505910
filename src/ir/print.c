/* The IR as text, for people. Types and constants are spelled out where they are used. */
#include "ir/print.h"

#include "base/bits.h"
#include "base/number.h"
#include "ir/constants.h"
#include "ir/ops.h"

#include <math.h>

enum { MOST_PRINTED_DEPTH = 3 };

static void print_ref(rf_text *text, const rf_module *m, rf_ref ref, uint32_t depth);

static void print_operands(rf_text *text, const rf_module *m, const rf_inst *inst, uint32_t depth)
{
    for (uint32_t i = 0; i < inst->count; i++) {
        rf_put(text, i ? ", " : "");
        if (rf_is_literal(inst, i))
            rf_put_unsigned(text, (uint32_t)rf_args(inst)[i]);
        else
            print_ref(text, m, rf_args(inst)[i], depth);
    }
}

static void print_scalar_constant(rf_text *text, const rf_module *m, rf_ref ref)
{
    rf_ref type = rf_type_of(m, ref);
    uint64_t bits = rf_bits(m, ref);
    if (type == RF_BOOL)
        rf_put(text, bits ? "true" : "false");
    else if (rf_is_signed(m, type))
        rf_put_signed(text, rf_sign_extend(bits, rf_width(m, type)));
    else if (rf_is_float(m, type) && isfinite(rf_float_value(bits, rf_width(m, type))))
        rf_put_float(text, bits, rf_width(m, type));
    else
        rf_print(text, bits < 1024 ? "%lluu" : "0x%llx", (unsigned long long)bits);
}

static bool has_identity(uint32_t op)
{
    return op == OpVariable || op == OpFunction || op == OpTypeStruct || op == OpSpecConstant;
}

static void print_ref(rf_text *text, const rf_module *m, rf_ref ref, uint32_t depth)
{
    const rf_inst *inst = rf_at(m, ref);
    if (!ref) {
        rf_put(text, "-");
    } else if (ref > 0 || has_identity(inst->op) || depth == MOST_PRINTED_DEPTH) {
        rf_print(text, "%c%s%s%d", ref > 0 ? '%' : '@', inst->name ? inst->name : "",
                 inst->name ? "." : "", ref > 0 ? ref : -ref);
    } else if (rf_is_scalar_constant(m, ref)) {
        print_scalar_constant(text, m, ref);
    } else if (inst->op == OpTypeInt || inst->op == OpTypeFloat) {
        rf_print(text, "%c%u", rf_is_float(m, ref) ? 'f' : "ui"[rf_is_signed(m, ref)],
                 rf_width(m, ref));
    } else {
        const char *name = rf_op_name(inst->op);
        rf_print(text, "%s%s", name + (strncmp(name, "OpType", 6) ? 0 : 6), inst->count ? "(" : "");
        print_operands(text, m, inst, depth + 1);
        rf_put(text, inst->count ? ")" : "");
    }
}

void rf_print_inst(rf_text *text, const rf_module *m, rf_ref ref)
{
    static const char flag_names[][12] = {"relaxed", "precise", "nonuniform", "guard"};
    const rf_inst *inst = rf_at(m, ref);
    print_ref(text, m, ref, MOST_PRINTED_DEPTH);
    if (inst->type) {
        rf_put(text, ": ");
        print_ref(text, m, inst->type, 0);
    }
    rf_print(text, " = %s ", rf_op_name(inst->op));
    print_operands(text, m, inst, 0);
    for (uint32_t i = 0; i < RF_COUNT(flag_names); i++)
        if (inst->flags >> i & 1)
            rf_print(text, " %s", flag_names[i]);
}

void rf_print_function(rf_text *text, const rf_module *m, rf_ref function)
{
    rf_body body = rf_body_of(m, function);
    uint32_t depth = 1;
    rf_print_inst(text, m, function);
    for (rf_ref ref = body.first; ref < body.end; ref++) {
        uint32_t op = rf_op(m, ref);
        if (op == OpNop)
            continue;
        rf_put_char(text, '\n');
        rf_put_repeated(text, ' ', 2 * (size_t)(depth - rf_is_marker(op)));
        rf_print_inst(text, m, ref);
        depth += (uint32_t)(rf_is_construct(op) - (op == IrEnd));
    }
}

void rf_show_function(const rf_module *m, rf_ref function, const char *stage)
{
    if (!m->print_after ||
        (strcmp(m->print_after, stage) != 0 && strcmp(m->print_after, "all") != 0))
        return;
    rf_text text = {.arena = m->arena};
    rf_print_function(&text, m, function);
    rf_report(m->context, RF_NOTE, RF_NO_OFFSET, "after %s:\n%s", stage, rf_text_string(&text));
}
