/* `refract info`: a shader's interface, for a person. */
#include "cli.h"

#include <string.h>

enum { DEEPEST_MEMBERS = 3, MOST_NESTED_MEMBERS = 32 };

static void print_name_and_type(const char *name, const rf_reflected_type *type,
                                uint32_t qualifiers)
{
    cli_print_harmless(stdout, name, strlen(name));
    fputs(*name ? ": " : "", stdout);
    cli_print_harmless(stdout, type->name, strlen(type->name));
    fputs(*type->name ? "" : "struct", stdout);
    for (uint32_t bit = 1; rf_qualifier_word(bit); bit <<= 1)
        if (qualifiers & bit)
            printf(", %s", rf_qualifier_word(bit));
}

static void print_field(const rf_reflected_field *field, uint32_t inherited, int depth);

static void print_members(const rf_reflected_type *type, uint32_t inherited, int depth)
{
    while (type->kind == RF_REFLECTED_ARRAY)
        type = type->element;
    if (depth > DEEPEST_MEMBERS || (depth > 1 && type->member_count > MOST_NESTED_MEMBERS))
        return;
    for (size_t i = 0; i < type->member_count; i++) {
        printf("%*s", 4 + 2 * depth, "");
        print_field(&type->members[i], inherited, depth);
    }
}

static void print_field(const rf_reflected_field *field, uint32_t inherited, int depth)
{
    if (field->built_in)
        printf("%s  ", field->built_in);
    else if (field->location != RF_NO_NUMBER)
        printf("location %u  ", field->location);
    else if (field->offset != RF_NO_NUMBER)
        printf("+%-5u", field->offset);
    print_name_and_type(field->name, field->type, field->qualifiers & ~inherited);
    if (field->component != RF_NO_NUMBER)
        printf(", component %u", field->component);
    if (field->type->stride)
        printf(", stride %u", field->type->stride);
    puts(depth || field->used ? "" : ", unused");
    print_members(field->type, inherited, depth + 1);
}

static void print_side(const char *side, const rf_reflected_field *fields, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        printf("  %-4s", side);
        print_field(&fields[i], 0, 0);
    }
}

static void print_entry(const rf_reflected_entry *entry)
{
    const uint32_t *size = entry->workgroup_size;
    printf("%s shader ", rf_stage_word(entry->stage));
    cli_print_harmless(stdout, entry->name, strlen(entry->name));
    if (size[0])
        printf(", workgroup %u x %u x %u", size[0], size[1], size[2]);
    putchar('\n');
    print_side("in", entry->inputs, entry->input_count);
    print_side("out", entry->outputs, entry->output_count);
}

static void print_resource(const rf_reflected_resource *r)
{
    if (r->binding != RF_NO_NUMBER)
        printf("  %u:%u", r->set, r->binding);
    printf("  %s  ", rf_descriptor_word(r->kind));
    print_name_and_type(r->name, r->type, r->qualifiers);
    if (r->item->size)
        printf(", %u bytes", r->item->size);
    printf("%s%s\n", r->compares ? ", compares" : "", r->used ? "" : ", unused");
    print_members(r->type, r->qualifiers, 1);
}

static void print_reflection(const rf_reflection *reflection)
{
    for (size_t i = 0; i < reflection->entry_count; i++)
        print_entry(&reflection->entries[i]);
    fputs(reflection->entry_count ? "" : "no entry point\n", stdout);
    fputs(reflection->resource_count ? "resources\n" : "", stdout);
    for (size_t i = 0; i < reflection->resource_count; i++)
        print_resource(&reflection->resources[i]);
    fputs(reflection->constant_count ? "constants\n" : "", stdout);
    for (size_t i = 0; i < reflection->constant_count; i++) {
        const rf_reflected_constant *constant = &reflection->constants[i];
        printf("  id %u  ", constant->id);
        print_name_and_type(constant->name, constant->type, 0);
        printf(" = %s\n", constant->value);
    }
}

static bool describe(rf_compiler *compiler, const cli_file *file, const rf_options *options)
{
    rf_output out;
    if (options->from == RF_FORMAT_PS4_DUMP) {
        if (!cli_call_on(compiler, rf_describe_ps4, file, options, &out) ||
            !cli_write(NULL, out.data, out.size))
            return false;
        if (cli_is_sb_file(file->name))
            return true;
    }
    rf_stage stages[CLI_MOST_STAGES];
    size_t count = cli_list_stages(compiler, file, options, stages), described = 0;
    for (size_t i = 0; i < count; i++) {
        rf_options of_stage = *options;
        of_stage.stage = stages[i];
        if (!cli_call_on(compiler, rf_compile, file, &of_stage, &out))
            continue;
        fputs(options->from == RF_FORMAT_PS4_DUMP ? "\n" : "", stdout);
        print_reflection(out.reflection);
        described++;
    }
    return described == count;
}

static int info(int argc, char **argv)
{
    rf_options options = {.to = RF_FORMAT_REFLECTION};
    if (cli_parse(&cli_info, argc, argv, &options) != 1)
        cli_usage_error(&cli_info, "expected one input");
    cli_file file;
    if (!cli_read_shader(argv[0], &file, &options.from))
        return CLI_REFUSED;
    rf_compiler *compiler = cli_create_compiler();
    bool done = describe(compiler, &file, &options);
    rf_compiler_destroy(compiler);
    cli_release(&file);
    return done ? CLI_DONE : CLI_REFUSED;
}

const cli_command cli_info = {
    .name = "info",
    .operands = "IN [FLAGS]",
    .summary = "Prints a shader's stage, bindings, inputs and outputs.",
    .examples = "refract info sky_ps.dump\nrefract info blur.wgsl --entry horizontal\n",
    .groups = (const cli_group *const[]){&cli_input_flags, &cli_validator_flags, &cli_ps4_flags,
                                         &cli_message_flags, NULL},
    .main = info,
};
