/* Takes one input to all its targets, and writes them. */
#include "c_array.h"
#include "plan.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

static void make_folders_above(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777); /* What fails here is reported when the file is written. */
        *slash = '/';
    }
}

static bool name_output_in_folder(const char *folder, const cli_input *input, cli_target t,
                                  char *path)
{
    if (snprintf(path, PATH_MAX, "%s%s%.*s.%s%s", folder,
                 folder[strlen(folder) - 1] == '/' ? "" : "/", cli_stem_length(input->name),
                 input->name, cli_format_word(t.format), t.as_array ? ".h" : "") >= PATH_MAX)
        cli_error(input->path, "its output cannot be named: %s", strerror(ENAMETOOLONG));
    else if (input->clashes_with)
        cli_error(input->path, "its output %s would also be that of %s", path, input->clashes_with);
    else
        return true;
    return false;
}

/* Only a SPIR-V binary may be rewritten where it is, and only if it is named as the output. */
static bool spares_input(const cli_plan *s, const cli_input *input, rf_format from, cli_target t)
{
    bool is_rewrite = !s->folder && from == RF_FORMAT_SPIRV && t.format == from && !t.as_array;
    if (is_rewrite || !cli_is_same_file(t.path, input->path))
        return true;
    cli_error(input->path, "its output would replace it; choose another %s",
              s->folder ? "folder" : "name");
    return false;
}

/* Between SPIR-V's two forms the module is converted exactly, unless a flag asks for a change. */
static cli_call *choose_call(const rf_options *options)
{
    if (cli_asks_for_change(options))
        return rf_compile;
    if (options->from == RF_FORMAT_SPIRV && options->to == RF_FORMAT_SPIRV_TEXT)
        return rf_disassemble;
    bool assembles = options->from == RF_FORMAT_SPIRV_TEXT && options->to == RF_FORMAT_SPIRV;
    return assembles ? rf_assemble : rf_compile;
}

static bool write_reflection_beside(const char *output, const rf_reflection *reflection)
{
    char path[PATH_MAX + sizeof ".json"]; /* A longer one has failed as the output's. */
    snprintf(path, sizeof path, "%s.json", output);
    return cli_write(path, reflection->json, strlen(reflection->json));
}

static bool write_target(const cli_plan *s, cli_target t, const rf_output *out)
{
    if (!t.as_array)
        return cli_write(t.path, out->data, out->size);
    if (s->array_name)
        return cli_write_c_array(t.path, s->array_name, (int)strlen(s->array_name), t.format, out);
    const char *name = t.path ? cli_base_name(t.path) : "shader";
    return cli_write_c_array(t.path, name, cli_stem_length(name), t.format, out);
}

/* One input on its way to all its targets. */
typedef struct translation {
    rf_compiler *compiler;
    rf_options options;
    cli_file file;
    bool is_shared;    /* Among several targets. */
    rf_shader *shader; /* If so, the input as it was read for the first. */
    bool is_refused;   /* No further target can do better. */
} translation;

static bool translate(translation *t, rf_format format, rf_output *out)
{
    t->options.to = format;
    cli_call *call = choose_call(&t->options);
    if (call != rf_compile || !t->is_shared) {
        t->is_refused = !cli_call_on(t->compiler, call, &t->file, &t->options, out);
        return !t->is_refused;
    }
    if (!t->shader) {
        rf_shader_create(t->compiler, t->file.data, t->file.size, &t->options, &t->shader, out);
        cli_report(&t->file, out);
    }
    t->is_refused = !t->shader;
    if (t->is_refused)
        return false;
    rf_status status = rf_compile_shader(t->compiler, t->shader, &t->options, out);
    cli_report(&t->file, out);
    return status == RF_OK;
}

bool cli_translate(rf_compiler *compiler, const cli_input *input, const void *settings)
{
    const cli_plan *s = settings;
    translation t = {compiler, .is_shared = s->target_count > 1};
    memcpy(&t.options, &s->options, sizeof t.options);
    if (!cli_read_shader(input->path, &t.file, &t.options.from))
        return false;
    for (size_t i = 0; i < s->target_count; i++) /* A dump's stage is chosen as it is read. */
        t.is_shared &= t.options.from != RF_FORMAT_PS4_DUMP || !s->targets[i].stage;
    size_t written = 0;
    for (size_t i = 0; i < s->target_count && !t.is_refused; i++) {
        cli_target to = s->targets[i];
        char path[PATH_MAX];
        rf_output out;
        if (s->folder && !name_output_in_folder(s->folder, input, to, path))
            continue;
        to.path = s->folder ? path : to.path;
        t.options.stage = s->options.stage ? s->options.stage : to.stage;
        if (!spares_input(s, input, t.options.from, to) || !translate(&t, to.format, &out))
            continue;
        if (s->folder)
            make_folders_above(path);
        written += write_target(s, to, &out) &&
                   (!s->options.reflect || to.format == RF_FORMAT_REFLECTION ||
                    write_reflection_beside(to.path, out.reflection));
    }
    rf_shader_destroy(t.shader);
    cli_release(&t.file);
    return written == s->target_count;
}
