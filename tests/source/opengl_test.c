/* OpenGL's and ES's GLSL, compiled, linked and run by Mesa's llvmpipe. */
#define _POSIX_C_SOURCE 200809L
#include "glsl_round_trip.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glcorearb.h>
#include <stdlib.h>

/* GL(DRAWARRAYS, DrawArrays) is the function glDrawArrays. */
#define GL(type, name) ((PFNGL##type##PROC)eglGetProcAddress("gl" #name))

static const rf_glsl_options versions[] = {{120},       {330},       {410},       {450},
                                           {100, true}, {300, true}, {310, true}, {320, true}};

static void use_context(bool es)
{
    static EGLContext contexts[2];
    EGLDisplay display =
        eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    assert_true(eglInitialize(display, NULL, NULL) &&
                eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API));
    if (!contexts[es])
        contexts[es] =
            eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                             (EGLint[]){EGL_CONTEXT_MAJOR_VERSION, es ? 3 : 2, EGL_NONE});
    assert_true(contexts[es] &&
                eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, contexts[es]));
}

static const char *text_for(test_bytes input, rf_glsl_options version)
{
    return test_compile(input, &(rf_options){.to = RF_FORMAT_GLSL, .glsl = version}).data;
}

static void attach(GLuint program, GLenum stage, const char *text)
{
    GLuint shader = GL(CREATESHADER, CreateShader)(stage);
    GLint good = 0;
    char log[2000] = "";
    GL(SHADERSOURCE, ShaderSource)(shader, 1, &text, NULL);
    GL(COMPILESHADER, CompileShader)(shader);
    GL(GETSHADERIV, GetShaderiv)(shader, GL_COMPILE_STATUS, &good);
    GL(GETSHADERINFOLOG, GetShaderInfoLog)(shader, sizeof log, NULL, log);
    if (!good)
        test_fail("%s\n%s", log, text);
    GL(ATTACHSHADER, AttachShader)(program, shader);
}

static void link_and_use(GLuint program)
{
    GLint good = 0;
    char log[2000] = "";
    GL(LINKPROGRAM, LinkProgram)(program);
    GL(GETPROGRAMIV, GetProgramiv)(program, GL_LINK_STATUS, &good);
    GL(GETPROGRAMINFOLOG, GetProgramInfoLog)(program, sizeof log, NULL, log);
    if (!good)
        test_fail("%s", log);
    GL(USEPROGRAM, UseProgram)(program);
}

/* The vertex shader gives (1, 2, 3, 4) at location 0, under a name that no fragment shader has. */
static GLuint program_for(test_bytes fragment, rf_glsl_options version)
{
    static test_bytes vertex;
    if (!vertex.size)
        vertex = test_glsl(
            "vert", "#version 450\nlayout(location = 0) in vec2 corner; layout(location = 0) out "
                    "vec4 given;"
                    "void main() { gl_Position = vec4(corner, 0, 1); given = vec4(1, 2, 3, 4); }");
    use_context(version.es);
    version.name_varyings_by_location = true;
    GLuint program = GL(CREATEPROGRAM, CreateProgram)();
    attach(program, GL_VERTEX_SHADER, text_for(vertex, version));
    attach(program, GL_FRAGMENT_SHADER, text_for(fragment, version));
    link_and_use(program);
    return program;
}

static GLuint bind_texture(GLuint unit, const uint8_t texel[4])
{
    GLuint texture = 0;
    GL(GENTEXTURES, GenTextures)(1, &texture);
    GL(ACTIVETEXTURE, ActiveTexture)(GL_TEXTURE0 + unit);
    GL(BINDTEXTURE, BindTexture)(GL_TEXTURE_2D, texture);
    GL(TEXIMAGE2D, TexImage2D)
    (GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, texel);
    return texture;
}

static void bind_buffer(GLenum target, GLuint unit, const void *data, size_t size)
{
    GLuint buffer = 0;
    GL(GENBUFFERS, GenBuffers)(1, &buffer);
    GL(BINDBUFFERBASE, BindBufferBase)(target, unit, buffer);
    GL(BUFFERDATA, BufferData)(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
}

/* Draws one pixel over (9, 9, 9, 9). */
static void assert_draws(uint8_t r, uint8_t g, uint8_t b, uint8_t a)
{
    static const float corners[] = {-1, -1, 3, -1, -1, 3};
    uint8_t pixel[4] = {9, 9, 9, 9};
    GLuint framebuffer = 0;
    GL(GENFRAMEBUFFERS, GenFramebuffers)(1, &framebuffer);
    GL(BINDFRAMEBUFFER, BindFramebuffer)(GL_FRAMEBUFFER, framebuffer);
    GL(FRAMEBUFFERTEXTURE2D, FramebufferTexture2D)
    (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, bind_texture(15, pixel), 0);
    GL(VIEWPORT, Viewport)(0, 0, 1, 1);
    GL(VERTEXATTRIBPOINTER, VertexAttribPointer)(0, 2, GL_FLOAT, GL_FALSE, 0, corners);
    GL(ENABLEVERTEXATTRIBARRAY, EnableVertexAttribArray)(0);
    GL(DRAWARRAYS, DrawArrays)(GL_TRIANGLES, 0, 3);
    GL(READPIXELS, ReadPixels)(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    assert_int_equal(GL(GETERROR, GetError)(), GL_NO_ERROR);
    assert_memory_equal(pixel, ((uint8_t[]){r, g, b, a}), sizeof pixel);
}

static GLint uniform_at(GLuint program, const char *name)
{
    GLint location = GL(GETUNIFORMLOCATION, GetUniformLocation)(program, name);
    assert_true(location >= 0);
    return location;
}

#define FRAGMENT(source)                                                                           \
    test_glsl("frag", "#version 450\nlayout(location = 0) in vec4 v; layout(location = 0) out "    \
                      "vec4 colour;\n" source)

TEST(control_flow_and_functions_run_in_every_version)
{
    test_bytes shader =
        FRAGMENT("int pick(int k) { int x = 1; switch (k) { case 0: x += 2; case 1: x *= 5; break; "
                 "case 2: return 40; default: x = -7; } return x; }"
                 "void main() { int sum = 0; for (int i = 0; i < 4; i++) { if (i == int(v.y + "
                 "0.5)) continue; sum += pick(i); }"
                 "    mat3 m = inverse(transpose(mat3(v.y, 0, 0, v.x, v.w, 0, 0, 0, v.x)));"
                 "    mat4 n = mat4(v, v.wxzy, v.yyxw, v.zwyy); vec4 one = inverse(n) * (n * "
                 "vec4(v.x, 0, 0, 0));"
                 "    colour = vec4(sum, abs(-int(v.z + 0.5)) * 10 + (-sum) % 5, m[0][1] * -80 + "
                 "one.x + one.y, roundEven(floor(v.y + 0.5) + 0.5) + trunc(-1.7 * v.x) + "
                 "determinant(mat2(v)) + 9) / 255; }");
    for (size_t i = 0; i < TEST_COUNT(versions); i++) {
        program_for(shader, versions[i]);
        assert_draws(13, 32, 11, 8);
    }
}

TEST(samplers_are_combined_and_push_constants_are_uniforms)
{
    test_bytes shader =
        FRAGMENT("layout(set = 0, binding = 1) uniform texture2D albedo; layout(set = 1, binding = "
                 "1) uniform texture2D glow;"
                 "layout(set = 0, binding = 0) uniform sampler smoothly; layout(set = 0, binding = "
                 "2) uniform sampler sharply;"
                 "layout(push_constant) uniform Push { float scale; } push;"
                 "vec4 look(texture2D t, sampler s) { return texture(sampler2D(t, s), v.xy); }"
                 "void main() { colour = look(albedo, smoothly) + look(albedo, sharply) + "
                 "look(glow, smoothly) * push.scale; }");
    rf_output out;
    rf_options options = {.to = RF_FORMAT_GLSL, .reflect = true, .glsl.version = 450};
    assert_int_equal(rf_compile(test_compiler(), shader.data, shader.size, &options, &out), RF_OK);
    test_assert_contains(out.data, "layout(binding = 1) uniform sampler2D albedo_smoothly;");
    test_assert_contains(out.data, "layout(binding = 2) uniform sampler2D glow_smoothly;");
    test_assert_contains(out.data, "layout(binding = 3) uniform sampler2D albedo_sharply;");
    assert_int_equal(out.reflection->slot_count, 4);
    test_assert_contains(out.reflection->json, "\"albedo_sharply\"");
    for (size_t i = 0; i < TEST_COUNT(versions); i++) {
        GLuint program = program_for(shader, versions[i]);
        const char *names[] = {"albedo_smoothly", "glow_smoothly", "albedo_sharply"};
        for (uint8_t unit = 1; unit <= 3; unit++) {
            bind_texture(
                unit, (uint8_t[]){unit == 1 ? 10 : 0, unit == 2 ? 10 : 0, unit == 3 ? 10 : 0, 1});
            GL(UNIFORM1I, Uniform1i)(uniform_at(program, names[unit - 1]), unit);
        }
        GL(UNIFORM1F, Uniform1f)(uniform_at(program, "push.scale"), 3);
        assert_draws(10, 30, 10, 5);
    }
}

TEST(wgsl_keeps_its_layout_and_its_discard)
{
    test_bytes shader = test_text(
        "struct U { m: mat2x2f, @align(32) limit: f32 } @group(0) @binding(0) var<uniform> u: U;"
        "@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f {"
        "    if v.x > u.limit { discard; } return vec4(u.m[0], u.m[1]) / 255; }");
    for (size_t i = 0; i < TEST_COUNT(versions); i++) {
        if (versions[i].version < 300)
            continue;
        program_for(shader, versions[i]);
        bind_buffer(GL_UNIFORM_BUFFER, 0, (float[16]){1, 2, 3, 4, [8] = 5}, sizeof(float[16]));
        assert_draws(1, 2, 3, 4);
        bind_buffer(GL_UNIFORM_BUFFER, 0, (float[16]){1, 2, 3, 4}, sizeof(float[16]));
        assert_draws(9, 9, 9, 9);
    }
}

TEST(kernels_run_with_negative_remainders_and_explicit_offsets)
{
    test_bytes kernel = test_glsl(
        "comp",
        "#version 450\nlayout(local_size_x = 2) in; layout(constant_id = 1) const int three = 3;"
        "layout(binding = 2) buffer B { int count; layout(offset = 8) ivec2 pair; int data[]; }; "
        "shared int s[2];"
        "void main() { uint i = gl_LocalInvocationID.x; s[i] = data[i]; barrier();"
        "    data[i] = s[1 - i] % three; atomicAdd(count, data.length()); if (i == 0) pair %= "
        "ivec2(4, -4); }");
    for (int es = 0; es < 2; es++) {
        use_context(es);
        GLuint program = GL(CREATEPROGRAM, CreateProgram)();
        attach(program, GL_COMPUTE_SHADER, text_for(kernel, (rf_glsl_options){es ? 310 : 430, es}));
        link_and_use(program);
        bind_buffer(GL_SHADER_STORAGE_BUFFER, 2, INTS(0, 77, -5, 5, -7, 8), sizeof(int32_t[6]));
        GL(DISPATCHCOMPUTE, DispatchCompute)(1, 1, 1);
        GL(MEMORYBARRIER, MemoryBarrier)(GL_ALL_BARRIER_BITS);
        const void *data = GL(MAPBUFFERRANGE, MapBufferRange)(GL_SHADER_STORAGE_BUFFER, 0,
                                                              sizeof(int32_t[6]), GL_MAP_READ_BIT);
        assert_memory_equal(data, INTS(4, 77, 3, -3, 2, 2), sizeof(int32_t[6]));
    }
}

TEST(the_instance_index_includes_its_base)
{
    test_bytes shader = test_glsl("vert", "#version 450\nvoid main() { gl_Position = "
                                          "vec4(gl_InstanceIndex, gl_VertexIndex, 0, 1); }");
    test_assert_contains(text_for(shader, (rf_glsl_options){460}),
                         "gl_InstanceID + gl_BaseInstance");
    test_assert_contains(text_for(shader, (rf_glsl_options){330}), "uniform int base_instance;");
    test_assert_contains(text_for(shader, (rf_glsl_options){330}), "gl_InstanceID + base_instance");
}

int main(void)
{
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(control_flow_and_functions_run_in_every_version),
        cmocka_unit_test(samplers_are_combined_and_push_constants_are_uniforms),
        cmocka_unit_test(wgsl_keeps_its_layout_and_its_discard),
        cmocka_unit_test(kernels_run_with_negative_remainders_and_explicit_offsets),
        cmocka_unit_test(the_instance_index_includes_its_base),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
