/* Types as the program writes them, the layout of structs, and what each address space may hold. */
#include "wgsl/check.h"

static unsigned check_enumerant(wgsl_program *program, const wgsl_expr *name, unsigned first,
                                unsigned last, const char *wanted)
{
    unsigned word = wgsl_predeclared(name);
    if (word < first || word > last)
        rf_wgsl_misused_name(program, name, wanted);
    if (name->operands)
        rf_wgsl_fail(program, name->at, "'%s' takes no template arguments", name->name->text);
    return word;
}

unsigned rf_wgsl_check_space(wgsl_program *program, const wgsl_expr *name)
{
    return check_enumerant(program, name, WORD_FIRST_SPACE, WORD_LAST_SPACE, "an address space") -
           WORD_function + WGSL_FUNCTION_SPACE;
}

static unsigned check_access_mode(wgsl_program *program, const wgsl_expr *name)
{
    return check_enumerant(program, name, WORD_FIRST_ACCESS, WORD_LAST_ACCESS, "an access mode") -
           WORD_read + WGSL_READ;
}

unsigned rf_wgsl_check_access(wgsl_program *program, unsigned space, const wgsl_expr *name)
{
    if (!name)
        return space <= WGSL_WORKGROUP ? WGSL_READ_WRITE : WGSL_READ;
    unsigned access = check_access_mode(program, name);
    if (space != WGSL_STORAGE)
        rf_wgsl_fail(program, name->at, "only the 'storage' address space takes an access mode");
    if (access == WGSL_WRITE)
        rf_wgsl_fail(program, name->at,
                     "the 'storage' address space takes 'read' or 'read_write', not 'write'");
    return access;
}

/* The place of the innermost member that gives a type this flag. */
static uint32_t blame_member(const wgsl_type *type, unsigned flag, uint32_t at)
{
    while (type->kind == WGSL_ARRAY && type->element->flags & flag)
        type = type->element;
    for (uint32_t i = 0; type->name && i < type->count; i++)
        if (type->members[i].type->flags & flag)
            return blame_member(type->members[i].type, flag, type->members[i].at);
    return at;
}

void rf_wgsl_check_storable(wgsl_program *program, const wgsl_type *type, unsigned space,
                            unsigned access, uint32_t at)
{
    enum {
        LOCAL = 1 << WGSL_FUNCTION_SPACE | 1 << WGSL_PRIVATE,
        HOST = 1 << WGSL_UNIFORM | 1 << WGSL_STORAGE | 1 << WGSL_IMMEDIATE
    };
    static const struct {
        uint16_t flag, refused_in;
        char reason[60];
    } rules[] = {
        {WGSL_HAS_BOOL, HOST, "'bool' is not host-shareable"},
        {WGSL_HAS_ARRAY, 1 << WGSL_IMMEDIATE, "immediate data cannot have arrays"},
        {WGSL_HAS_RUNTIME_SIZE, LOCAL, "its size is known only at run time"},
        {WGSL_HAS_OVERRIDE_SIZE, LOCAL | HOST, "only 'workgroup' takes a size from an override"},
        {WGSL_HAS_ATOMIC, LOCAL | HOST, "atomics need 'workgroup', or 'storage' with 'read_write'"},
        {WGSL_HAS_WIDE_ATOMIC, 1 << WGSL_WORKGROUP, "'atomic<vec2u>' needs 'storage'"},
        {WGSL_HAS_LONG_ARRAY, (uint16_t) ~(1U << WGSL_STORAGE),
         "only 'storage' takes an array of over 65535 elements"},
    };
    const char *reason = NULL;
    unsigned flags =
        space == WGSL_STORAGE && access & WGSL_WRITE ? type->flags & ~WGSL_HAS_ATOMIC : type->flags;
    for (size_t i = 0; i < RF_COUNT(rules) && !reason; i++)
        if (flags & rules[i].flag && rules[i].refused_in >> space & 1) {
            reason = rules[i].reason;
            at = blame_member(type, rules[i].flag, at);
        }
    if (type->kind == WGSL_POINTER || wgsl_is_handle(type))
        reason = "pointers, textures and samplers cannot be stored there";
    if (type->kind == WGSL_BUFFER && (space < WGSL_WORKGROUP || space > WGSL_STORAGE))
        reason = "a buffer needs 'storage', 'uniform' or 'workgroup'";
    if (reason)
        rf_wgsl_fail(program, at, "'%s' cannot be in the '%s' address space: %s",
                     rf_wgsl_type_name(program, type), wgsl_space_name(space), reason);
}

static void require_plain_part(wgsl_program *program, const wgsl_type *part, unsigned refused,
                               const char *role, uint32_t at)
{
    if (part->flags & (refused | WGSL_IS_OPAQUE | WGSL_HAS_OVERRIDE_SIZE))
        rf_wgsl_fail(program, at, "'%s' cannot be %s%s", rf_wgsl_type_name(program, part), role,
                     part->flags & WGSL_IS_OPAQUE ? "" : ", because its size is not fixed");
    if (part->depth + 2 >= RF_MAX_TYPE_DEPTH - 2)
        rf_wgsl_past_limit(program, at, "the nesting of this type", RF_MAX_TYPE_DEPTH - 5);
}

static void limit_type_size(wgsl_program *program, uint64_t size, uint32_t at)
{
    if (size > UINT32_MAX)
        rf_wgsl_past_limit(program, at, "the size of this type in bytes", UINT32_MAX);
}

const wgsl_type *rf_wgsl_checked_array(wgsl_program *program, const wgsl_type *element,
                                       uint32_t count, wgsl_expr *override_count, uint32_t at)
{
    require_plain_part(program, element, WGSL_HAS_RUNTIME_SIZE, "an array's element", at);
    limit_type_size(program, (uint64_t)wgsl_stride(element) * count, at);
    return rf_wgsl_array_type(program, element, count, override_count);
}

/* An array's or a buffer's. Zero if an override gives it. */
static uint32_t check_type_count(wgsl_checker *checker, wgsl_expr *count, const char *what)
{
    wgsl_program *program = checker->program;
    uint32_t unevaluated = program->unevaluated;
    program->unevaluated = 0;
    rf_wgsl_check_integer(checker, count, WGSL_OVERRIDE_STAGE, what);
    rf_wgsl_materialize(program, count);
    program->unevaluated = unevaluated;
    if (count->value && count->value->at[0].i <= 0)
        rf_wgsl_fail(program, count->at, "%s must be greater than 0, but is %lld", what,
                     (long long)count->value->at[0].i);
    return count->stage == WGSL_CONST_STAGE ? (uint32_t)count->value->at[0].i : 0;
}

static const wgsl_type *check_array_type(wgsl_checker *checker, wgsl_expr *element_name)
{
    const wgsl_type *element = rf_wgsl_check_type(checker, element_name);
    wgsl_expr *given = element_name->next;
    uint32_t count = given ? check_type_count(checker, given, "an array's count") : 0;
    return rf_wgsl_checked_array(checker->program, element, count, count ? NULL : given,
                                 element_name->at);
}

static const wgsl_type *check_buffer_type(wgsl_checker *checker, wgsl_expr *size)
{
    wgsl_type buffer = {WGSL_BUFFER, .flags = WGSL_IS_OPAQUE, .align = 4};
    uint32_t unit = checker->program->extensions & WGSL_ENABLE_F16 ? 2 : 4;
    buffer.size = buffer.count = size ? check_type_count(checker, size, "a buffer's size") : 0;
    if (size && size->value && size->value->at[0].i % unit)
        rf_wgsl_fail(checker->program, size->at, "a buffer's size must be a multiple of %u", unit);
    if (!buffer.count) {
        buffer.override_count = size;
        buffer.flags |= size ? WGSL_HAS_OVERRIDE_SIZE : WGSL_HAS_RUNTIME_SIZE;
    }
    return rf_wgsl_intern_type(checker->program, &buffer);
}

static const wgsl_type *check_pointer_type(wgsl_checker *checker, const wgsl_expr *first)
{
    wgsl_program *program = checker->program;
    unsigned space = rf_wgsl_check_space(program, first);
    const wgsl_type *pointee = rf_wgsl_check_type(checker, first->next);
    unsigned access = rf_wgsl_check_access(program, space, first->next->next);
    rf_wgsl_check_storable(program, pointee, space, access, first->next->at);
    return rf_wgsl_pointer_type(program, space, pointee, access);
}

static unsigned check_scalar_argument(wgsl_checker *checker, const wgsl_expr *name,
                                      unsigned scalars, const char *choices)
{
    const wgsl_type *type = rf_wgsl_check_type(checker, name->operands);
    if (!wgsl_is_scalar_in(type, scalars))
        rf_wgsl_fail(checker->program, name->operands->at, "'%s' takes %s, not '%s'",
                     name->name->text, choices, rf_wgsl_type_name(checker->program, type));
    return type->scalar;
}

static const wgsl_type *check_handle_type(wgsl_checker *checker, const wgsl_expr *name,
                                          unsigned word)
{
    wgsl_program *program = checker->program;
    wgsl_type handle = {word < WORD_texture_1d ? WGSL_SAMPLER : WGSL_TEXTURE, WGSL_F32,
                        .word = (uint16_t)word, .flags = WGSL_IS_OPAQUE};
    if (name->index == 1) {
        handle.scalar = (uint8_t)check_scalar_argument(
            checker, name, WGSL_CONCRETE_INTS | 1 << WGSL_F32, "'f32', 'i32' or 'u32'");
    } else if (name->index == 2) {
        handle.format = (uint16_t)check_enumerant(program, name->operands, WORD_FIRST_FORMAT,
                                                  WORD_LAST_FORMAT, "a texel format");
        handle.access = (uint8_t)check_access_mode(program, name->operands->next);
        const char *format = rf_wgsl_word_text(handle.format);
        handle.scalar = strstr(format, "uint")   ? WGSL_U32
                        : strstr(format, "sint") ? WGSL_I32
                                                 : WGSL_F32;
    }
    return rf_wgsl_intern_type(program, &handle);
}

static void check_template_count(wgsl_program *program, const wgsl_expr *name, unsigned word)
{
    bool takes_scalar = (word >= WORD_vec2 && word <= WORD_vec4) ||
                        (word >= WORD_mat2x2 && word <= WORD_mat4x4) ||
                        (word >= WORD_texture_1d && word <= WORD_texture_multisampled_2d);
    uint32_t least = takes_scalar || word == WORD_array || word == WORD_atomic;
    if (word == WORD_ptr || (word >= WORD_texture_storage_1d && word <= WORD_texture_storage_3d))
        least = 2;
    uint32_t most = least + (word == WORD_array || word == WORD_ptr || word == WORD_buffer);
    if (name->index < least || name->index > most)
        rf_wgsl_fail(program, name->at, "'%s' takes %s%u template argument%s, but has %u",
                     name->name->text,
                     least == most         ? ""
                     : name->index < least ? "at least "
                                           : "at most ",
                     name->index < least ? least : most,
                     (name->index < least ? least : most) == 1 ? "" : "s", name->index);
}

/* The words are in groups, one for each suffix, of three vectors or nine matrices. */
static const wgsl_type *check_numeric_type(wgsl_checker *checker, const wgsl_expr *name,
                                           unsigned word)
{
    static const uint8_t scalars[] = {WGSL_BOOL, WGSL_I32, WGSL_U32, WGSL_F32, WGSL_F16};
    if (word <= WORD_f16)
        return wgsl_scalar_type(scalars[word - WORD_bool]);
    if (word < WORD_mat2x2) {
        unsigned group = (word - WORD_vec2) / 3;
        return wgsl_vector(group ? scalars[group]
                                 : check_scalar_argument(checker, name, WGSL_SCALARS, "a scalar"),
                           (word - WORD_vec2) % 3 + 2);
    }
    unsigned group = (word - WORD_mat2x2) / 9, shape = (word - WORD_mat2x2) % 9;
    return wgsl_matrix(group ? scalars[group + 2]
                             : check_scalar_argument(checker, name, WGSL_FLOATS, "'f32' or 'f16'"),
                       shape / 3 + 2, shape % 3 + 2);
}

static const wgsl_type *check_atomic_type(wgsl_checker *checker, const wgsl_expr *name)
{
    wgsl_program *program = checker->program;
    const wgsl_type *element = rf_wgsl_check_type(checker, name->operands);
    bool is_wide = element == wgsl_vector(WGSL_U32, 2);
    if (!is_wide && !wgsl_is_scalar_in(element, WGSL_CONCRETE_INTS))
        rf_wgsl_fail(program, name->operands->at,
                     "'atomic' takes 'i32', 'u32' or 'vec2u', not '%s'",
                     rf_wgsl_type_name(program, element));
    if (is_wide)
        rf_wgsl_require_extension(program, WGSL_ENABLE_WIDE_ATOMICS, name->at, WORD_atomic);
    wgsl_type atomic = {WGSL_ATOMIC,
                        element->scalar,
                        .flags = WGSL_HAS_ATOMIC | (is_wide ? WGSL_HAS_WIDE_ATOMIC : 0),
                        .element = element,
                        .size = element->size,
                        .align = element->align};
    return rf_wgsl_intern_type(program, &atomic);
}

static RF_RARE const wgsl_type *check_new_type(wgsl_checker *checker, wgsl_expr *name)
{
    wgsl_program *program = checker->program;
    const wgsl_decl *decl = wgsl_declared(name);
    unsigned word = wgsl_predeclared(name);
    if (decl ? decl->kind <= WGSL_FUNCTION : !WORD_IS(word, TYPE))
        rf_wgsl_misused_name(program, name, "a type");
    check_template_count(program, name, word);
    if (decl)
        return decl->type;
    if (word < WORD_array) {
        const wgsl_type *type = check_numeric_type(checker, name, word);
        if (type->scalar == WGSL_F16)
            rf_wgsl_require_extension(program, WGSL_ENABLE_F16, name->at, word);
        return type;
    }
    switch (word) {
    case WORD_array:
        return check_array_type(checker, name->operands);
    case WORD_atomic:
        return check_atomic_type(checker, name);
    case WORD_ptr:
        return check_pointer_type(checker, name->operands);
    case WORD_buffer:
        return check_buffer_type(checker, name->operands);
    default:
        return check_handle_type(checker, name, word);
    }
}

const wgsl_type *rf_wgsl_check_type(wgsl_checker *checker, wgsl_expr *name)
{
    if (name->kind != WGSL_NAME || name->operands)
        return check_new_type(checker, name);
    if (name->type)
        return name->type;
    return name->name->type ? name->name->type : (name->name->type = check_new_type(checker, name));
}

static uint32_t member_align(wgsl_program *program, const wgsl_member *member)
{
    const wgsl_attribute *align = wgsl_find_attribute(member->attributes, WORD_align);
    if (align && (align->number < member->type->align || align->number & (align->number - 1)))
        rf_wgsl_fail(program, align->at,
                     "the alignment of '%s' must be a power of two, and at least %u",
                     member->name->text, member->type->align);
    return align ? align->number : member->type->align;
}

static uint32_t member_size(wgsl_program *program, const wgsl_member *member)
{
    const wgsl_attribute *size = wgsl_find_attribute(member->attributes, WORD_size);
    if (size && member->type->flags & WGSL_HAS_RUNTIME_SIZE)
        rf_wgsl_fail(program, size->at, "a runtime-sized array cannot have '@size'");
    if (size && size->number < member->type->size)
        rf_wgsl_fail(program, size->at, "the size of '%s' must be at least its type's, which is %u",
                     member->name->text, member->type->size);
    return size ? size->number : member->type->size;
}

static wgsl_member check_member_decl(wgsl_checker *checker, const wgsl_type *owner, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    wgsl_member member = {decl->name, rf_wgsl_check_type(checker, decl->declared_type),
                          decl->attributes, .at = decl->at};
    uint32_t earlier = decl->name->member, position = owner->count - 1;
    if (earlier < position && owner->members[earlier].name == decl->name)
        rf_wgsl_redeclared(program, decl->name, decl->at, owner->members[earlier].at);
    decl->name->member = (uint16_t)position;
    require_plain_part(program, member.type,
                       member.type->kind == WGSL_ARRAY ? 0 : WGSL_HAS_RUNTIME_SIZE,
                       "a struct's member", decl->at);
    if (decl->next && member.type->flags & WGSL_HAS_RUNTIME_SIZE)
        rf_wgsl_fail(program, decl->at, "the runtime-sized array '%s' must be the last member",
                     decl->name->text);
    if (decl->attributes) {
        rf_wgsl_check_attributes(checker, decl->attributes, WGSL_ON_MEMBER, "a struct's member");
        rf_wgsl_check_io_attributes(program, decl->attributes, member.type);
    }
    return member;
}

void rf_wgsl_check_struct(wgsl_checker *checker, wgsl_decl *decl)
{
    wgsl_program *program = checker->program;
    if (!decl->count)
        rf_wgsl_fail(program, decl->at, "the struct '%s' must have at least one member",
                     decl->name->text);
    wgsl_member *members = RF_NEW_RAW(program->arena, wgsl_member, decl->count);
    wgsl_type *type = RF_NEW_RAW(program->arena, wgsl_type, 1);
    *type =
        (wgsl_type){WGSL_STRUCT, .align = 1, .id = WGSL_NUMERIC_TYPE_IDS + program->type_count++,
                    .members = members, .name = decl->name};
    uint64_t end = 0, filled = 0;
    bool has_attributes = false;
    for (wgsl_decl *part = decl->parts; part; part = part->next) {
        wgsl_member *member = &members[type->count++];
        *member = check_member_decl(checker, type, part);
        uint32_t align = member_align(program, member);
        member->offset = (uint32_t)wgsl_round_up(end, align);
        end = wgsl_round_up(end, align) + member_size(program, member);
        filled += member->type->size;
        has_attributes |= member->attributes != NULL;
        type->align = RF_MAX(type->align, align);
        type->flags |= member->type->flags;
        type->depth = RF_MAX(type->depth, member->type->depth + 1);
        limit_type_size(program, wgsl_round_up(end, type->align), part->at);
    }
    type->size = (uint32_t)wgsl_round_up(end, type->align);
    type->flags |= filled < type->size ? WGSL_HAS_PADDING : 0;
    decl->type = type;
    if (has_attributes)
        rf_wgsl_check_io_struct(program, type);
}
