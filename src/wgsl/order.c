/* Walks over what declarations use and statements write. A chain of uses can be as long as the
 * program, so neither walk recurses. */
#include "wgsl/tree.h"

typedef struct order_step {
    wgsl_decl *decl;
    wgsl_use **next_use;
} order_step;

typedef RF_ARRAY(order_step) order_path;

enum { ORDER_UNSEEN, ORDER_ON_PATH, ORDER_PLACED };

static _Noreturn void refuse_cycle(wgsl_program *program, order_path path, const wgsl_decl *again)
{
    enum { MOST_SHOWN = 16 };
    uint32_t first = 0;
    while (path.at[first].decl != again)
        first++;
    uint32_t end = RF_MIN(path.count, first + MOST_SHOWN);
    rf_text cycle = {.arena = program->arena};
    for (uint32_t i = first; i < end; i++)
        rf_print(&cycle, "'%s' -> ", path.at[i].decl->name->text);
    rf_wgsl_report(program, RF_ERROR, again->at, "'%s' depends on itself: %s%s'%s'",
                   again->name->text, rf_text_string(&cycle), end < path.count ? "... -> " : "",
                   again->name->text);
    for (uint32_t i = first; i < end; i++) {
        const wgsl_use *use = *path.at[i].next_use;
        rf_wgsl_report(program, RF_NOTE, use->at, "'%s' uses '%s' here", use->user->name->text,
                       use->name->text);
    }
    rf_wgsl_stop(program);
}

/* Links a declaration after all that it uses, and drops the uses of names that are not declared.
 * Returns the last link. */
static wgsl_decl **place_after_uses(wgsl_program *program, order_path *path, wgsl_decl *decl,
                                    wgsl_decl **last)
{
    RF_PUSH(program->arena, *path, (order_step){decl, &decl->uses});
    while (path->count) {
        order_step *step = &RF_LAST(*path);
        wgsl_use *use = *step->next_use;
        wgsl_decl *used = use ? use->name->global : NULL;
        step->decl->visit = use ? ORDER_ON_PATH : ORDER_PLACED;
        if (!use) {
            *last = RF_POP(*path).decl;
            last = &(*last)->next;
        } else if (!used) {
            *step->next_use = use->next;
        } else if (used->visit == ORDER_UNSEEN) {
            RF_PUSH(program->arena, *path, (order_step){used, &used->uses});
        } else if (used->visit == ORDER_PLACED) {
            step->next_use = &use->next;
        } else {
            refuse_cycle(program, *path, used);
        }
    }
    return last;
}

void rf_wgsl_order(wgsl_program *program)
{
    order_path path = {0};
    wgsl_decl **last = &program->first;
    RF_EACH(wgsl_decl *, global, program->globals) {
        if (!program->uses_later_names) {
            *last = *global;
            last = &(*global)->next;
        } else if ((*global)->visit == ORDER_UNSEEN) {
            last = place_after_uses(program, &path, *global, last);
        }
    }
    program->visits = ORDER_PLACED;
}

wgsl_decls rf_wgsl_reach(wgsl_program *program, wgsl_decl *start)
{
    /* Many entry points or pointer arguments over one large call graph would be quadratic. */
    enum { MOST_STEPS = 1 << 26 };
    wgsl_decls *reached = &program->reached;
    reached->count = 0;
    RF_RESERVE(program->arena, *reached, 32);
    start->visit = ++program->visits;
    RF_PUSH(program->arena, *reached, start);
    for (uint32_t i = 0; i < reached->count; i++)
        for (const wgsl_use *use = reached->at[i]->uses; use; use = use->next) {
            wgsl_decl *used = use->name->global;
            if (++program->reach_steps > MOST_STEPS)
                rf_wgsl_past_limit(program, start->at, "the number of uses followed through calls",
                                   MOST_STEPS);
            if (used->visit == program->visits || used->kind == WGSL_CONST ||
                used->kind == WGSL_STRUCT_DECL)
                continue;
            used->visit = program->visits;
            RF_PUSH(program->arena, *reached, used);
        }
    return *reached;
}

wgsl_decls rf_wgsl_written(wgsl_program *program, const wgsl_stmt *stmt, uint32_t before)
{
    wgsl_decls written = {0};
    program->visits++;
    for (uint32_t i = stmt->first_write; i < stmt->end_write; i++) {
        wgsl_decl *decl = program->writes.at[i];
        if (decl->visit != program->visits && decl->at < before)
            RF_PUSH(program->arena, written, decl);
        decl->visit = program->visits;
    }
    return written;
}
