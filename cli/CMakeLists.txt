find_package(Threads REQUIRED)

file(GLOB command_sources CONFIGURE_DEPENDS *.c flags/*.c compat/*.c)
list(FILTER command_sources EXCLUDE REGEX "/main\\.c$")
add_library(refract_cli STATIC ${command_sources})
target_include_directories(refract_cli PUBLIC .)
target_compile_definitions(refract_cli PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(refract_cli PUBLIC refract Threads::Threads)

add_executable(refract_command main.c)
target_link_libraries(refract_command PRIVATE refract_cli)
set_target_properties(refract_command PROPERTIES
  OUTPUT_NAME refract RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Loading libc and libm takes longer than compiling most shaders.
option(REFRACT_STATIC_COMMAND "Link the command statically, where that is possible" ON)
if(REFRACT_STATIC_COMMAND AND NOT REFRACT_SANITIZE)
  include(CheckLinkerFlag)
  check_linker_flag(C -static REFRACT_CAN_LINK_STATICALLY)
  target_link_options(refract_command PRIVATE $<$<BOOL:${REFRACT_CAN_LINK_STATICALLY}>:-static>)
endif()
