# The command, its man page and completion, and the program behind `refract run`.
if(NOT REFRACT_WITH_PS4)
  message(FATAL_ERROR "The command needs the PS4 reader: turn REFRACT_COMMAND off")
endif()
find_package(Threads REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB command_sources CONFIGURE_DEPENDS *.c flags/*.c compat/*.c)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
add_library(refract_cli STATIC ${command_sources})
target_include_directories(refract_cli PUBLIC .)
target_compile_definitions(refract_cli PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(refract_cli PUBLIC refract Threads::Threads)

# Listed objects lie folder by folder, unlike an archive's, so a run maps fewer pages.
add_executable(refract_command main.c $<TARGET_OBJECTS:refract_objects>)
add_executable(refract::command ALIAS refract_command)
target_link_libraries(refract_command PRIVATE refract_cli)
set_target_properties(refract_command PROPERTIES OUTPUT_NAME refract EXPORT_NAME command)

# Loading libc and libm takes longer than compiling most shaders.
option(REFRACT_STATIC_COMMAND "Link the command statically, where that is possible" ON)
if(REFRACT_STATIC_COMMAND AND NOT REFRACT_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(C -static REFRACT_CAN_LINK_STATICALLY)
  target_link_options(refract_command PRIVATE $<$<BOOL:${REFRACT_CAN_LINK_STATICALLY}>:-static>)
endif()

if(REFRACT_INSTALL AND NOT CMAKE_CROSSCOMPILING)
  set(manual ${PROJECT_BINARY_DIR}/refract.1)
  set(completion ${PROJECT_BINARY_DIR}/refract.bash)
  add_custom_command(OUTPUT ${manual} ${completion} DEPENDS refract_command VERBATIM
    COMMAND refract_command help --man > ${manual}
    COMMAND refract_command help --bash > ${completion})
  add_custom_target(refract_manual ALL DEPENDS ${manual} ${completion})
endif()

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(vulkan IMPORTED_TARGET GLOBAL vulkan>=1.3)
  pkg_check_modules(png IMPORTED_TARGET GLOBAL libpng)
  pkg_check_modules(cjson IMPORTED_TARGET GLOBAL libcjson)
endif()
if(NOT (vulkan_FOUND AND png_FOUND AND cjson_FOUND))
  message(STATUS "No `refract run`: it needs the Vulkan loader, libpng and cJSON")
  return()
endif()

file(GLOB gpu_sources CONFIGURE_DEPENDS run/gpu_*.c)
add_library(refract_gpu STATIC ${gpu_sources})
target_link_libraries(refract_gpu PUBLIC PkgConfig::vulkan)

file(GLOB run_sources CONFIGURE_DEPENDS run/*.c)
list(REMOVE_ITEM run_sources ${gpu_sources})
add_executable(refract_run ${run_sources})
target_link_libraries(refract_run PRIVATE refract_cli refract_gpu PkgConfig::png PkgConfig::cjson)
set_target_properties(refract_run PROPERTIES OUTPUT_NAME refract-run)
