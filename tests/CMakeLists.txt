# Each tests/AREA/NAME_test.c is a cmocka program, linked with the other C files of its folder.
# Each tests/AREA/NAME_test.sh is a script that gets the build folder. The target `tests` builds
# them all, and `tests-AREA` those of one folder.
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka IMPORTED_TARGET cmocka)
pkg_check_modules(egl IMPORTED_TARGET egl)
if(NOT cmocka_FOUND OR NOT egl_FOUND)
  message(STATUS "No tests: they need cmocka and EGL")
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC support . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC TEST_REFRACT_PATH="${PROJECT_BINARY_DIR}/refract"
                           $<$<CONFIG:Debug>:RF_VERIFY>)
target_link_libraries(test_support PUBLIC refract_cli refract_gpu
                      PkgConfig::cmocka PkgConfig::cjson PkgConfig::png PkgConfig::egl)

add_custom_target(tests DEPENDS refract_bench)

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.c)
foreach(file IN LISTS examples)
  cmake_path(GET file STEM name)
  add_executable(example_${name} ${file})
  target_link_libraries(example_${name} PRIVATE refract)
  set_target_properties(example_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
  add_dependencies(tests example_${name})
endforeach()

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *_test.c *_test.sh)
foreach(file IN LISTS test_files)
  string(REGEX MATCH "^[^/]+" area ${file})
  string(REGEX REPLACE "_test\\.[a-z]+$" "" name ${file})
  if(NOT TARGET tests-${area})
    add_custom_target(tests-${area} DEPENDS refract_command refract_run)
    add_dependencies(tests tests-${area})
    file(GLOB_RECURSE helpers CONFIGURE_DEPENDS ${area}/*.c)
    list(FILTER helpers EXCLUDE REGEX "_(test|main)\\.c$")
    if(helpers)
      add_library(${area}_helpers STATIC ${helpers})
      target_link_libraries(${area}_helpers PUBLIC test_support)
    endif()
  endif()

  if(file MATCHES "\\.sh$")
    set(command ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${PROJECT_BINARY_DIR})
  else()
    string(REPLACE "/" "_" command ${name}_test)
    add_executable(${command} ${file})
    target_link_libraries(${command} PRIVATE $<TARGET_NAME_IF_EXISTS:${area}_helpers> test_support)
    add_dependencies(tests-${area} ${command})
  endif()
  add_test(NAME ${name} COMMAND ${command} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/driver-leaks.txt':print_suppressions=0")
endforeach()

add_dependencies(tests-gcn example_emulator)

# Without libFuzzer the targets are only compiled, so that warnings and lint still cover them.
add_custom_target(fuzzers)
add_dependencies(tests fuzzers)
set(fuzzed_words spv spvasm wgsl dump)
set(fuzzed_formats SPIRV SPIRV_TEXT WGSL PS4_DUMP)
foreach(word format IN ZIP_LISTS fuzzed_words fuzzed_formats)
  if(REFRACT_SANITIZE MATCHES fuzzer)
    add_executable(fuzz_${word} fuzz/fuzzer_main.c fuzz/exercise.c)
    target_link_options(fuzz_${word} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${word} OBJECT fuzz/fuzzer_main.c)
  endif()
  target_compile_definitions(fuzz_${word} PRIVATE FUZZED_FORMAT=RF_FORMAT_${format})
  target_link_libraries(fuzz_${word} PRIVATE refract)
  add_dependencies(fuzzers fuzz_${word})
endforeach()

# tests/metal/standin.py builds this itself. It is listed so that clang-tidy knows its flags.
add_library(metal_runner OBJECT EXCLUDE_FROM_ALL metal/run.c)
