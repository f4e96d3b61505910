/* The branch stack and s_setvskip are spelled out in ordinary scalar steps, whose state is in the
 * trap handler's registers. As on the console, the stack starts at s0 and has four words an entry.
 * A join that takes an entry off it goes to one chain of comparisons, after the last step, which
 * knows every place that a fork can put there. */
#include "gcn/lift/program.h"

enum {
    KEPT_SCC = RF_GCN_EXPANSION_REGISTERS,
    KEPT_M0,
    PASSING, /* Pairs. */
    FAILING = PASSING + 2,
    FIRST = FAILING + 2,
    SECOND,

    /* The mask of a fork, or else the first source. Then the second source. */
    OWN_SOURCE = RF_GCN_VGPR0,
    OWN_SECOND_SOURCE,
    /* The numbers of the step that a fork goes to, and of the next one. */
    OWN_TARGET,
    OWN_NEXT
};

/* Each is one more way into a loop, and the cost of structuring that grows steeply. */
enum { MOST_FORKS = 32 };

typedef struct expansion_row {
    uint16_t op; /* Zero: the step itself. */
    uint16_t dst, src[2];
    uint16_t rows; /* How far on a branch goes. Zero: to the chain. */
} expansion_row;

/* clang-format off */
#define NUMBER(n) (RF_GCN_ZERO + (n))
#define S(op, dst, ...) {RF_GCN_S_##op, dst, {__VA_ARGS__}}
#define GO(op, distance) {RF_GCN_S_##op, .rows = (distance)}
#define KEEP_SCC S(CSELECT_B32, KEPT_SCC, NUMBER(1), NUMBER(0))
#define RESTORE_SCC S(CMP_LG_U32, 0, KEPT_SCC, NUMBER(0))
#define POINT_AT_TOP S(MOV_B32, KEPT_M0, RF_GCN_M0), S(AND_B32, RF_GCN_M0, RF_GCN_STACK_TOP, NUMBER(28))

/* The smaller part of the lanes goes first. */
static const expansion_row fork_rows[] = {
    KEEP_SCC,
    S(ANDN2_B64, FAILING, RF_GCN_EXEC, OWN_SOURCE), GO(CBRANCH_SCC0, 17),
    S(AND_B64, PASSING, RF_GCN_EXEC, OWN_SOURCE),   GO(CBRANCH_SCC0, 17),
    S(BCNT1_I32_B64, FIRST, FAILING),
    S(BCNT1_I32_B64, SECOND, PASSING),
    POINT_AT_TOP,
    S(ADD_U32, RF_GCN_STACK_TOP, RF_GCN_STACK_TOP, NUMBER(4)),
    S(CMP_LT_U32, 0, FIRST, SECOND),
    S(CSELECT_B64, RF_GCN_EXEC, FAILING, PASSING),
    S(CSELECT_B64, PASSING, PASSING, FAILING),
    S(MOV_B32, FIRST, OWN_NEXT),
    S(CSELECT_B32, FIRST, OWN_TARGET, FIRST),
    S(MOVRELD_B64, 0, PASSING),
    S(MOVRELD_B32, 2, FIRST),
    S(MOV_B32, RF_GCN_M0, KEPT_M0),                 GO(CBRANCH_SCC1, 3),
    RESTORE_SCC, {0},
    RESTORE_SCC,
};

static const expansion_row join_rows[] = {
    KEEP_SCC,
    S(LSHL_B32, FIRST, OWN_SOURCE, NUMBER(2)),
    S(CMP_EQ_U32, 0, FIRST, RF_GCN_STACK_TOP),      GO(CBRANCH_SCC1, 9),
    S(SUB_U32, RF_GCN_STACK_TOP, RF_GCN_STACK_TOP, NUMBER(4)),
    POINT_AT_TOP,
    S(MOVRELS_B64, PASSING, 0),
    S(MOVRELS_B32, FIRST, 2),
    S(MOV_B32, RF_GCN_M0, KEPT_M0),
    S(MOV_B64, RF_GCN_EXEC, PASSING),               GO(BRANCH, 0),
    RESTORE_SCC,
};

static const expansion_row link_rows[] = {
    S(CMP_EQ_U32, 0, FIRST, OWN_TARGET),            GO(CBRANCH_SCC0, 3),
    RESTORE_SCC, {0},
};

static const expansion_row set_skipping_rows[] = {
    KEEP_SCC,
    S(LSHR_B32, FIRST, OWN_SOURCE, OWN_SECOND_SOURCE),
    S(AND_B32, RF_GCN_SKIPS_VECTORS, FIRST, NUMBER(1)),
    RESTORE_SCC,
};

static const expansion_row vector_rows[] = {
    KEEP_SCC,
    S(CMP_LG_U32, 0, RF_GCN_SKIPS_VECTORS, NUMBER(0)), GO(CBRANCH_SCC1, 3),
    RESTORE_SCC, {0},
    RESTORE_SCC,
};
/* clang-format on */

#undef NUMBER
#undef S
#undef GO
#undef KEEP_SCC
#undef RESTORE_SCC
#undef POINT_AT_TOP

typedef struct step_expansion {
    const expansion_row *rows;
    uint32_t count;
} step_expansion;

#define EXPANSION(rows) ((step_expansion){rows, RF_COUNT(rows)})

static bool is_fork(const rf_gcn_step *step)
{
    return step->inst.op == RF_GCN_S_CBRANCH_I_FORK || step->inst.op == RF_GCN_S_CBRANCH_G_FORK;
}

/* The move that follows v_cmpx has no size. It is skipped with it. */
static step_expansion expansion_of(const rf_gcn_step *step, bool may_skip)
{
    static const expansion_row itself[1];
    bool is_vector = rf_gcn_is_vector(step->inst.encoding) ||
                     (step->inst.op == RF_GCN_S_MOV_B64 && !step->inst.size &&
                      step->inst.dst.code == RF_GCN_EXEC);
    if (is_fork(step))
        return EXPANSION(fork_rows);
    if (step->inst.op == RF_GCN_S_CBRANCH_JOIN)
        return EXPANSION(join_rows);
    if (step->inst.op == RF_GCN_S_SETVSKIP)
        return EXPANSION(set_skipping_rows);
    return may_skip && is_vector ? EXPANSION(vector_rows) : EXPANSION(itself);
}

typedef struct step_expander {
    rf_gcn_program *p;
    uint32_t *places; /* For each old step, and for the chain: its first new one. */
    uint32_t count;   /* Of old steps. */
} step_expander;

static rf_gcn_operand operand_in_row(const rf_gcn_step *old, uint32_t next, uint32_t code,
                                     uint32_t type, uint32_t *literal)
{
    if (code == OWN_SOURCE || code == OWN_SECOND_SOURCE)
        return old->inst.src[code != OWN_SOURCE || old->inst.op == RF_GCN_S_CBRANCH_G_FORK];
    if (code > OWN_SOURCE) {
        *literal = code == OWN_TARGET ? old->value : next;
        code = RF_GCN_LITERAL;
    }
    return (rf_gcn_operand){(uint16_t)code, rf_gcn_type_words(type)};
}

static rf_gcn_step step_of_row(const step_expander *e, const rf_gcn_step *old, uint32_t next,
                               const expansion_row *row)
{
    const rf_gcn_opcode *opcode = &rf_gcn_opcodes[row->op];
    rf_gcn_step step = {{old->inst.offset, old->inst.imm, row->op, .encoding = opcode->encoding,
                         .size = 4, .dst = {row->dst, rf_gcn_type_words(opcode->dst)}},
                        old->place,
                        old->notes & RF_GCN_IN_SUBROUTINE};
    for (int i = 0; i < 2; i++)
        step.inst.src[i] = operand_in_row(old, next, row->src[i], opcode->src[i], &step.inst.imm);
    if (opcode->meaning == RF_GCN_DO_BRANCH) {
        step.notes |= RF_GCN_JUMPS;
        step.value = row->rows ? e->p->steps.count + row->rows : e->places[e->count];
    }
    return step;
}

static rf_gcn_step moved_step(const step_expander *e, rf_gcn_step step)
{
    if (is_fork(&step)) {
        bool is_fixed = step.inst.op == RF_GCN_S_CBRANCH_I_FORK;
        step.inst.op = is_fixed ? RF_GCN_S_BRANCH : RF_GCN_S_SETPC_B64;
        step.inst.src[1].words = 0;
        step.notes &= ~(uint32_t)(RF_GCN_BY_TABLE | RF_GCN_RETURNS);
    }
    if (step.notes & RF_GCN_JUMPS)
        step.value = e->places[step.value];
    uint32_t *table = e->p->tables.at;
    for (uint32_t i = 1; step.notes & RF_GCN_BY_TABLE && i <= table[step.value]; i++)
        table[step.value + i] = e->places[table[step.value + i]];
    if (rf_gcn_is_access(&step.inst))
        RF_PUSH(e->p->arena, e->p->accesses, e->p->steps.count);
    return step;
}

static void append_expansion(const step_expander *e, const rf_gcn_step *old, uint32_t next,
                             step_expansion expansion)
{
    for (const expansion_row *row = expansion.rows; row < expansion.rows + expansion.count; row++) {
        rf_gcn_step step = row->op ? step_of_row(e, old, next, row) : moved_step(e, *old);
        RF_PUSH(e->p->arena, e->p->steps, step);
    }
}

static void append_link(const step_expander *e, const rf_gcn_step *fork, uint32_t target)
{
    rf_gcn_step jump = {{fork->inst.offset, .op = RF_GCN_S_BRANCH, .encoding = RF_GCN_SOPP},
                        fork->place,
                        RF_GCN_JUMPS,
                        target};
    append_expansion(e, &jump, 0, EXPANSION(link_rows));
}

void rf_gcn_expand_steps(rf_gcn_program *p)
{
    const rf_gcn_step *old = p->steps.at;
    step_expander e = {p, RF_NEW(p->arena, uint32_t, p->steps.count + 1), p->steps.count};
    bool may_skip = false;
    for (uint32_t i = 0, forks = 0; i < e.count; i++) {
        may_skip |= old[i].inst.op == RF_GCN_S_SETVSKIP;
        if (is_fork(&old[i]) && ++forks > MOST_FORKS)
            rf_fail(p->context, RF_LIMIT, p->shader->code_offset + old[i].place,
                    "the shader has more than %d forks", MOST_FORKS);
    }
    for (uint32_t i = 0; i < e.count; i++)
        e.places[i + 1] = e.places[i] + expansion_of(&old[i], may_skip).count;
    rf_gcn_limit_steps(p, e.places[e.count]);
    memset(&p->steps, 0, sizeof p->steps);
    p->accesses.count = 0;
    p->has_jumps = true;
    for (uint32_t i = 0; i < e.count; i++)
        append_expansion(&e, &old[i], i + 1, expansion_of(&old[i], may_skip));
    for (uint32_t i = 0; i < e.count; i++)
        if (is_fork(&old[i]) && old[i].notes & RF_GCN_JUMPS) {
            append_link(&e, &old[i], old[i].value);
            append_link(&e, &old[i], i + 1);
        }
    RF_PUSH(p->arena, p->steps, (rf_gcn_step){{.op = RF_GCN_S_ENDPGM, .encoding = RF_GCN_SOPP}});
    RF_PUSH(p->arena, p->starts, (rf_gcn_start){RF_GCN_STACK_TOP});
    RF_PUSH(p->arena, p->starts, (rf_gcn_start){RF_GCN_SKIPS_VECTORS});
}

#undef EXPANSION
