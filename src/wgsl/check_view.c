/* Views of a `buffer`: what they may hold, and the sizes that can be checked before running. */
#include "wgsl/builtins.h"
#include "wgsl/check.h"

bool rf_wgsl_buffer_narrows(const wgsl_type *from, const wgsl_type *to)
{
    return from->kind == WGSL_POINTER && to->kind == WGSL_POINTER && from->space == to->space &&
           from->access == to->access && from->element->kind == WGSL_BUFFER &&
           to->element->kind == WGSL_BUFFER && !to->element->override_count &&
           to->element->count <= from->element->count;
}

void rf_wgsl_require_view_size(wgsl_program *program, wgsl_decl *root, uint32_t bytes, uint32_t at)
{
    uint32_t size = (root->kind == WGSL_PARAMETER ? root->type->element : root->type)->count;
    root->view_size = RF_MAX(root->view_size, bytes);
    if (!size || size >= bytes)
        return;
    rf_wgsl_report(program, RF_ERROR, root->at,
                   "the buffer '%s' has %u bytes, but a view of it needs %u", root->name->text,
                   size, bytes);
    rf_wgsl_report(program, RF_NOTE, at, "it is passed on here");
    rf_wgsl_stop(program);
}

/* An offset or a size in bytes. Zero if it is not known. */
static uint32_t known_bytes(wgsl_program *program, const wgsl_expr *argument)
{
    int64_t bytes = argument->value && !program->unevaluated ? argument->value->at[0].i : 0;
    if (bytes < 0)
        rf_wgsl_fail(program, argument->at, "the offset and size of a view cannot be negative");
    return (uint32_t)bytes;
}

/* The bytes that the view needs after its offset. */
static uint32_t check_view_size(wgsl_program *program, const wgsl_expr *size,
                                const wgsl_type *viewed)
{
    if (!(viewed->flags & WGSL_HAS_RUNTIME_SIZE))
        return viewed->size;
    const wgsl_member *last =
        viewed->kind == WGSL_STRUCT ? &viewed->members[viewed->count - 1] : NULL;
    uint32_t start = last ? last->offset : 0,
             stride = wgsl_stride((last ? last->type : viewed)->element);
    if (!size || !size->value || program->unevaluated)
        return start + stride;
    uint32_t bytes = known_bytes(program, size);
    if (bytes < start + stride || (bytes - start) % stride)
        rf_wgsl_fail(
            program, size->at,
            "a view of '%s' cannot have %u bytes: it needs %u and one or more elements of %u",
            rf_wgsl_type_name(program, viewed), bytes, start, stride);
    return bytes;
}

void rf_wgsl_check_view(wgsl_checker *checker, wgsl_expr *call, const wgsl_type *viewed)
{
    wgsl_program *program = checker->program;
    const wgsl_expr *buffer = call->operands, *offset = buffer->next, *size = offset->next;
    const char *name = rf_wgsl_type_name(program, viewed);
    if (viewed->flags & (WGSL_HAS_BOOL | WGSL_HAS_ATOMIC | WGSL_HAS_OVERRIDE_SIZE | WGSL_IS_OPAQUE))
        rf_wgsl_fail(program, call->at,
                     "a view cannot be of '%s': it must be host-shareable, with no atomics", name);
    if (size && !(viewed->flags & WGSL_HAS_RUNTIME_SIZE))
        rf_wgsl_fail(program, call->at,
                     "'bufferArrayView' needs a type with a runtime-sized array, not '%s'", name);
    if (known_bytes(program, offset) % viewed->align)
        rf_wgsl_fail(program, offset->at, "the offset of a view of '%s' must be a multiple of %u",
                     name, viewed->align);

    uint64_t needed =
        (uint64_t)known_bytes(program, offset) + check_view_size(program, size, viewed);
    uint32_t available = buffer->type->element->count ? buffer->type->element->count : UINT32_MAX;
    if (needed > available)
        rf_wgsl_fail(program, offset->at,
                     "this view of '%s' needs %llu bytes, but the buffer has at most %u", name,
                     (unsigned long long)needed, available);
    rf_wgsl_require_view_size(program, rf_wgsl_root(buffer), (uint32_t)needed, call->at);
    call->type = rf_wgsl_pointer_type(program, buffer->type->space, viewed, buffer->type->access);
}
