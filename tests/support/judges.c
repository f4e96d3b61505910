/* Other people's tools, which make the tests' inputs and judge Refract's outputs. */
#include "support.h"

#include <elf.h>

const char *test_spirv_dis(test_bytes spirv)
{
    return test_output(TEST_SPAWN(spirv, "spirv-dis", "--no-color", "--no-indent", "-")).data;
}

void test_assert_valid(test_bytes spirv, const char *environment)
{
    test_process verdict =
        TEST_SPAWN(spirv, "spirv-val", "--scalar-block-layout", "--target-env", environment, "-");
    if (verdict.status)
        test_fail("%s\nspirv-val: %s%s", TEST_SPAWN(spirv, "spirv-dis", "-").out.data,
                  verdict.err.data, verdict.out.data);
}

test_bytes test_spirv_as(const char *text, const char *environment)
{
    return test_output(
        TEST_SPAWN(test_text(text), "spirv-as", "--target-env", environment, "-", "-o", "-"));
}

static test_bytes run_glslang(const char *language, const char *stage, const char *source)
{
    const char *module = test_path(".glslang.spv");
    remove(module);
    test_process run =
        TEST_SPAWN(test_text(source), "glslangValidator", "--stdin", "-S", stage, language, "-e",
                   "main", "--target-env", "vulkan1.2", "-o", module);
    if (run.status)
        test_fail("%s\nglslang: %s%s", source, run.out.data, run.err.data);
    return test_read(module);
}

test_bytes test_glsl(const char *stage, const char *source)
{
    return run_glslang("-V", stage, source);
}

test_bytes test_hlsl(const char *stage, const char *source)
{
    return run_glslang("-D", stage, source);
}

test_bytes test_gcn(const char *assembly)
{
    test_bytes object = test_output(TEST_SPAWN(test_text(assembly), "llvm-mc", "-triple=amdgcn",
                                               "-mcpu=bonaire", "-filetype=obj"));
    Elf64_Ehdr header;
    memcpy(&header, object.data, sizeof header);
    for (size_t i = 0; i < header.e_shnum; i++) {
        Elf64_Shdr section;
        memcpy(&section, object.data + header.e_shoff + i * sizeof section, sizeof section);
        if (section.sh_flags & SHF_EXECINSTR)
            return test_keep(object.data + section.sh_offset, section.sh_size);
    }
    test_fail("llvm-mc wrote no code");
}
