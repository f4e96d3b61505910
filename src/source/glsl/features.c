/* Decides what the chosen version allows, and prints the extensions that were asked for. */
#include "base/bits.h"
#include "source/glsl/glsl.h"

typedef struct feature_source {
    uint16_t core, by_extension;
} feature_source;

#define FOR_BOTH(name, what, core, least, extension, es_core, es_least, es_extension)              \
    {what "\0" extension "\0" es_extension, {{core, least}, {es_core, es_least}}, false},
#define FOR_VULKAN(name, what, least, es_least, extension)                                         \
    {what "\0" extension "\0" extension, {{0, least}, {0, es_least}}, true},

static const struct feature_row {
    const char *texts; /* The words for a message, and the extension for desktop and for ES. */
    feature_source sources[2];
    bool vulkan_only;
} feature_rows[] = {{"\0\0", {{1, 0}, {1, 0}}}, RF_GLSL_FEATURES(FOR_BOTH, FOR_VULKAN)};

static const char *extension_for(const rf_glsl *g, rf_glsl_feature feature)
{
    const char *text = feature_rows[feature].texts;
    for (int skipped = 0; skipped <= g->target.es; skipped++)
        text += strlen(text) + 1;
    return text;
}

bool rf_glsl_has(const rf_glsl *g, rf_glsl_feature feature)
{
    uint32_t core = feature_rows[feature].sources[g->target.es].core;
    return core && g->target.version >= core;
}

bool rf_glsl_can_have(const rf_glsl *g, rf_glsl_feature feature)
{
    const struct feature_row *row = &feature_rows[feature];
    uint32_t least = row->sources[g->target.es].by_extension;
    return rf_glsl_has(g, feature) ||
           (least && g->target.version >= least && (g->target.vulkan || !row->vulkan_only));
}

static _Noreturn void refuse_feature(const rf_glsl *g, rf_glsl_feature feature, rf_ref ref)
{
    const struct feature_row *row = &feature_rows[feature];
    feature_source source = row->sources[g->target.es];
    const char *family = g->target.es ? "GLSL ES" : "GLSL";
    uint32_t least = source.by_extension ? source.by_extension : source.core;
    if (row->vulkan_only && !g->target.vulkan)
        rf_refuse(g->w.m, ref, "%s needs Vulkan's GLSL, not OpenGL's", row->texts);
    if (!least)
        rf_refuse(g->w.m, ref, "%s is in no version of %s", row->texts, family);
    rf_refuse(g->w.m, ref, "%s needs %s %u or later, not %u", row->texts, family,
              least == 130 || least == 140 || least == 150 ? 330 : least, g->target.version);
}

void rf_glsl_need(rf_glsl *g, rf_glsl_feature feature, rf_ref ref)
{
    if (rf_glsl_has(g, feature))
        return;
    if (!rf_glsl_can_have(g, feature))
        refuse_feature(g, feature, ref);
    rf_set_bit(g->extensions, feature);
}

const char *rf_glsl_with(rf_glsl *g, rf_glsl_feature feature, rf_ref ref, const char *spelling)
{
    rf_glsl_need(g, feature, ref);
    return spelling;
}

/* Several features may have one extension. */
static RF_RARE void put_extensions(const rf_glsl *g, rf_text *text)
{
    const char *named[RF_GLSL_FEATURE_COUNT];
    uint32_t count = 0;
    for (uint32_t word = 0; word < RF_COUNT(g->extensions); word++) {
        for (uint64_t bits = g->extensions[word]; bits; bits &= bits - 1) {
            const char *extension = extension_for(g, word * 64 + rf_lowest_one(bits));
            bool is_new = *extension;
            for (uint32_t i = 0; i < count; i++)
                is_new = is_new && strcmp(named[i], extension) != 0;
            if (is_new)
                RF_PUT(text, "#extension GL_", extension, " : require\n");
            named[count++] = extension;
        }
    }
}

void rf_glsl_put_version(const rf_glsl *g, rf_text *text)
{
    RF_PUT(text, "#version ", g->target.version);
    if (g->target.es && g->target.version >= 300)
        rf_put(text, " es");
    rf_put_char(text, '\n');
    uint64_t any = 0;
    for (uint32_t word = 0; word < RF_COUNT(g->extensions); word++)
        any |= g->extensions[word];
    if (any)
        put_extensions(g, text);
    if (g->target.es)
        rf_put(text, "precision highp float;\nprecision highp int;\n");
}
