/* Logic on a lane's bits of masks. Code restores EXEC by algebra, such as
 *
 *     exec = (saved & c) | (saved ^ (saved & c))
 *
 * whose result is a value that exists already. Truth tables over a few leaves find it. */
#include "gcn/lift/lift.h"

enum { MOST_LEAVES = 6, MOST_TABLES = 32, MOST_LOGIC_DEPTH = 4 };

typedef struct truth_tables {
    rf_builder *b;
    uint32_t count, leaves;
    bool is_full;
    rf_ref values[MOST_TABLES];
    uint64_t tables[MOST_TABLES];
} truth_tables;

static uint64_t combine_tables(uint32_t op, uint64_t x, uint64_t y)
{
    if (op == OpLogicalAnd || op == OpLogicalOr)
        return op == OpLogicalAnd ? x & y : x | y;
    return op == OpLogicalNotEqual ? x ^ y : ~(x ^ y);
}

static uint64_t table_of_new_leaf(truth_tables *t)
{
    static const uint64_t columns[MOST_LEAVES] = {0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc,
                                                  0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00,
                                                  0xffff0000ffff0000, 0xffffffff00000000};

    t->is_full |= t->leaves == MOST_LEAVES;
    return t->is_full ? 0 : columns[t->leaves++];
}

static uint64_t table_of(truth_tables *t, rf_ref value, uint32_t depth)
{
    for (uint32_t i = 0; i < t->count; i++)
        if (t->values[i] == value)
            return t->tables[i];
    rf_ref known = rf_known(t->b, value);
    if (known == RF_TRUE || known == RF_FALSE)
        return known == RF_TRUE ? UINT64_MAX : 0;
    const rf_inst *inst = rf_at(t->b->m, value);
    uint64_t table;
    if (inst->op < OpLogicalEqual || inst->op > OpLogicalNot || !depth)
        table = table_of_new_leaf(t);
    else if (inst->op == OpLogicalNot)
        table = ~table_of(t, inst->few[0], depth - 1);
    else {
        table = table_of(t, inst->few[0], depth - 1);
        table = combine_tables(inst->op, table, table_of(t, inst->few[1], depth - 1));
    }
    t->is_full |= t->count == MOST_TABLES;
    if (!t->is_full) {
        t->values[t->count] = value;
        t->tables[t->count++] = table;
    }
    return table;
}

/* A constant, a part of the operands, or its negation. RF_NONE if the result is none of these. */
static rf_ref existing_result(truth_tables *t, uint64_t result)
{
    if (result == 0 || result == UINT64_MAX)
        return rf_bool(result);
    for (uint32_t i = 0; i < t->count; i++)
        if (t->tables[i] == result)
            return t->values[i];
    for (uint32_t i = 0; i < t->count; i++)
        if (t->tables[i] == ~result)
            return rf_not(t->b, t->values[i]);
    return RF_NONE;
}

static bool is_logic(const rf_module *m, rf_ref value)
{
    return rf_op(m, value) >= OpLogicalEqual && rf_op(m, value) <= OpLogicalNot;
}

rf_ref rf_gcn_combine_masks(rf_builder *b, uint32_t op, rf_ref x, rf_ref y)
{
    bool may_cancel = x > 0 && y > 0 && (is_logic(b->m, x) || is_logic(b->m, y));
    for (uint32_t depth = MOST_LOGIC_DEPTH; may_cancel && depth; depth /= 2) {
        truth_tables t;
        t.b = b;
        t.count = t.leaves = t.is_full = 0;
        uint64_t first = table_of(&t, x, depth);
        uint64_t result = combine_tables(op, first, table_of(&t, y, depth));
        rf_ref existing = t.is_full ? RF_NONE : existing_result(&t, result);
        if (existing)
            return existing;
        may_cancel = t.is_full;
    }
    return rf_binary_op(b, op, x, y);
}
