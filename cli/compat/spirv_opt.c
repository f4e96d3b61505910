/* Stands in for spirv-opt. Each named pass switches on the one of Refract's that does its job, and
 * those run in Refract's own order, however often and in whatever order they were named. */
#include "cli.h"

#include <stdlib.h>
#include <string.h>

typedef struct opt_settings {
    rf_options options;
    const cli_target_env *target;
    const char *output;
    bool in_config;
} opt_settings;

static const char *add_passes(const cli_flag *flag, void *settings, char *const *values)
{
    (void)values;
    ((rf_options *)settings)->optimizer.passes |= (uint32_t)flag->constant;
    return NULL;
}

/* Cuts the text into words where it stands, without its comments. The first slot is left free. */
static char **split_words(char *text, int *count)
{
    char **words = cli_allocate((strlen(text) / 2 + 3) * sizeof *words);
    for (*count = 1; *(text += strspn(text, " \t\r\n"));) {
        bool is_comment = *text == '#', is_quoted = *text == '"';
        text += is_quoted;
        if (!is_comment)
            words[(*count)++] = text;
        text += strcspn(text, is_comment ? "\n" : is_quoted ? "\"" : " \t\r\n");
        if (*text)
            *text++ = '\0';
    }
    return words;
}

static char *lasting_copy(const char *text)
{
    return memcpy(cli_allocate(strlen(text) + 1), text, strlen(text));
}

static const char *set_defaults(const cli_flag *flag, void *settings, char *const *values)
{
    int count;
    char **pairs = split_words(lasting_copy(values[0]), &count);
    for (int i = 1; i < count; i++) {
        char *colon = strchr(pairs[i], ':');
        if (colon)
            *colon = '=';
        if (!colon || cli_set_shader_constant(flag, settings, &pairs[i]))
            return "expected ID:VALUE, with spaces between pairs";
    }
    ((rf_options *)settings)->optimizer.set_defaults_only = true;
    return NULL;
}

static const char *read_config(const cli_flag *flag, void *settings, char *const *values)
{
    (void)flag;
    opt_settings *s = settings;
    cli_file file;
    if (s->in_config)
        return "a file of flags cannot name another";
    if (!cli_read(values[0], &file))
        exit(CLI_REFUSED);
    int count;
    char **words = split_words(
        lasting_copy(file.data + (strncmp(file.data, "\xef\xbb\xbf", 3) ? 0 : 3)), &count);
    cli_release(&file);
    s->in_config = true;
    count = cli_parse(&cli_spirv_opt, count, words, settings);
    s->in_config = false;
    return count ? "the file may hold only flags" : NULL;
}

#define PASS(names, values, passes, help)                                                          \
    {                                                                                              \
        names, values, help, add_passes, 0, 0, passes                                              \
    }
#define OPTION(names, field, help) CLI_SWITCH(names, rf_options, field, help)

static const cli_flag opt_flags[] = {
    CLI_TEXT("-o", "FILE", opt_settings, output, "the output, or - for standard output"),
    CLI_CONSTANT("-O", rf_options, optimize, RF_OPTIMIZE_SPEED, "optimises for speed"),
    CLI_CONSTANT("-Os", rf_options, optimize, RF_OPTIMIZE_SIZE, "optimises for size"),
    CLI_CUSTOM("-Oconfig", "FILE", read_config, "reads more flags from a file"),
    CLI_TARGET_ENV(opt_settings, target),
    OPTION("--legalize-hlsl", optimizer.legalize, "makes the output of DXC or Slang legal"),
    OPTION("--preserve-bindings, --preserve-interface, --preserve-spec-constants",
           optimizer.keep_unused,
           "each keeps unused bindings, inputs and specialisation constants"),
    OPTION("--skip-validation", trusted, "the input must then be valid"),
    OPTION("--relax-logical-pointer", validator.relax_logical_pointer, "as in spirv-val"),
    OPTION("--relax-struct-store", validator.relax_struct_store, "as in spirv-val"),
    OPTION("--before-hlsl-legalization", validator.before_hlsl_legalization, "as in spirv-val"),
    CLI_NUMBER("--max-id-bound", "N", rf_options, validator.limits.id_bound,
               "the input's id bound"),
    OPTION("--strip-debug", optimizer.strip_debug, "drops names, lines and debug information"),
    OPTION("--strip-nonsemantic, --strip-reflect", optimizer.strip_nonsemantic,
           "drops non-semantic instructions and reflection decorations"),
    OPTION("--freeze-spec-const", optimizer.freeze_constants,
           "freezes all specialisation constants"),
    CLI_CUSTOM("--set-spec-const-default-value", "ID:VALUE...", set_defaults,
               "changes their defaults"),
};

static const cli_flag opt_passes[] = {
    PASS("--inline-entry-points-exhaustive, --inline-entry-points-opaque", NULL, RF_PASS_INLINE,
         "inlining"),
    PASS("--ssa-rewrite, --eliminate-local-single-block, --eliminate-local-single-store, "
         "--eliminate-local-multi-store, --convert-local-access-chains",
         NULL, RF_PASS_PROMOTE, "promotion of variables"),
    PASS("--scalar-replacement", "[=N]", RF_PASS_PROMOTE, "the same"),
    PASS("--private-to-local", NULL, RF_PASS_PROMOTE | RF_PASS_INLINE, "the same, after inlining"),
    PASS("--copy-propagate-arrays", NULL, RF_PASS_PROMOTE | RF_PASS_TABLES,
         "the same, with lookup tables"),
    PASS("--simplify-instructions, --redundancy-elimination, --local-redundancy-elimination, "
         "--eliminate-dead-branches, --eliminate-insert-extract, --combine-access-chains",
         NULL, RF_PASS_FOLD, "folding"),
    PASS("--ccp", NULL, RF_PASS_PROPAGATE, "constant propagation"),
    PASS("--loop-unroll", NULL, RF_PASS_UNROLL, "unrolling"),
    PASS("--if-conversion", NULL, RF_PASS_IF_CONVERSION, "if-conversion"),
    PASS("--vector-dce, --eliminate-dead-inserts", NULL, RF_PASS_FOLD | RF_PASS_DEAD_CODE,
         "dead components"),
    PASS("--eliminate-dead-code-aggressive", NULL, RF_PASS_DEAD_CODE | RF_PASS_PRUNE, "dead code"),
    PASS("--eliminate-dead-functions, --eliminate-dead-variables, --eliminate-dead-const, "
         "--remove-unused-interface-variables, --fold-spec-const-op-composite, --trim-capabilities",
         NULL, RF_PASS_PRUNE, "unused globals"),
    CLI_ALWAYS("--merge-blocks, --cfg-cleanup, --compact-ids, --remove-duplicates, --unify-const, "
               "--flatten-decorations",
               "always done"),
    CLI_ALWAYS("--merge-return, --wrap-opkill",
               "not needed: inlining takes any return and any kill"),
    /* These change a module's interface or precision, or restructure its loops. */
    CLI_REFUSE(
        "--amd-ext-to-khr, --convert-relaxed-to-half, --relax-float-ops, --graphics-robust-access, "
        "--descriptor-scalar-replacement, --split-combined-image-sampler, --upgrade-memory-model, "
        "--loop-fusion, --loop-fission, --loop-peeling, --loop-unswitch, --loop-unroll-partial, "
        "--loop-invariant-code-motion, --convert-to-sampled-image, "
        "--descriptor-composite-scalar-replacement, --descriptor-array-scalar-replacement, "
        "--replace-desc-array-access-using-var-index, --eliminate-dead-input-components, "
        "--resolve-binding-conflicts, --struct-packing, --switch-descriptorset",
        "[=N]"),
    /* No pass does their jobs. */
    CLI_REFUSE(
        "--strength-reduction, --reduce-load-size, --canonicalize-ids, --validate-after-all, "
        "--spread-volatile-semantics, --modify-maximal-reconvergence, --fix-func-call-param",
        "[=N]"),
};

static int stand_in(int argc, char **argv)
{
    opt_settings s = {.options = {.from = RF_FORMAT_SPIRV, .optimize = RF_OPTIMIZE_NONE}};
    int count = cli_parse(&cli_spirv_opt, argc, argv, &s);
    if (count > 1)
        cli_usage_error(&cli_spirv_opt, "more than one input");
    if (!s.output)
        cli_usage_error(&cli_spirv_opt, "-o is required");
    cli_validate_for(s.target, &s.options);
    return cli_convert(rf_compile, count ? argv[0] : NULL, s.output, &s.options);
}

const cli_command cli_spirv_opt = {
    .name = "spirv-opt",
    .operands = "[FLAGS] [IN] -o OUT",
    .summary = "Optimises a SPIR-V binary, with spirv-opt's flags.",
    .examples = "refract spirv-opt -O shader.spv -o fast.spv\n",
    .groups = (const cli_group *const[]){&(const cli_group)CLI_GROUP("Options", opt_flags),
                                         &(const cli_group)CLI_GROUP("Passes", opt_passes),
                                         &cli_validator_flags, NULL},
    .main = stand_in,
    .stands_in = true,
};
