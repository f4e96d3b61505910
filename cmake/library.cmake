# The library: static, shared, and as one C file.

# The parts that can be left out, each with a pattern for its files. src/api/omitted.c stands in.
set(parts PS4 WGSL_READER GLSL HLSL MSL WGSL_WRITER)
set(files_of_PS4 "^src/(gcn/|api/ps4)")
set(files_of_WGSL_READER "^src/(wgsl/|api/wgsl\\.c)")
set(files_of_GLSL "^src/(source/glsl/|api/glsl)")
set(files_of_HLSL "^src/(source/hlsl/|api/hlsl)")
set(files_of_MSL "^src/(source/msl/|api/msl)")
set(files_of_WGSL_WRITER "^src/(source/wgsl/|api/wgsl_out)")

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.c)
set(library_definitions $<$<CONFIG:Debug>:RF_VERIFY>)
set(part_patterns)
foreach(part IN LISTS parts)
  option(REFRACT_WITH_${part} "Build this reader or writer" ON)
  list(APPEND part_patterns "${part}=${files_of_${part}}")
  if(NOT REFRACT_WITH_${part})
    list(FILTER library_sources EXCLUDE REGEX "${files_of_${part}}")
    list(APPEND library_definitions RF_WITHOUT_${part})
  endif()
endforeach()

if(REFRACT_SHARED AND WIN32)
  list(APPEND library_definitions "RF_API=__declspec(dllexport)")
elseif(REFRACT_SHARED)
  list(APPEND library_definitions "RF_API=__attribute__((visibility(\"default\")))")
endif()

# With hidden names, position-independent code costs nothing, so both libraries share their objects.
add_library(refract_objects OBJECT ${library_sources})
target_include_directories(refract_objects PRIVATE include src)
target_compile_definitions(refract_objects PRIVATE ${library_definitions})
set_target_properties(refract_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

# Unwind tables and padding are an eighth of a release build. The library throws nothing, and a
# build with debug information keeps its backtraces. On Windows, longjmp needs the tables.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(smaller -fno-asynchronous-unwind-tables
              $<$<C_COMPILER_ID:GNU>:-fno-align-functions -fno-align-jumps>)
  target_compile_options(refract_objects PRIVATE "$<$<CONFIG:Release>:${smaller}>")
  # `rep movs` and `rep stos` are slow to start, and GCC likes them most where it builds for size.
  if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(refract_objects PRIVATE -mstringop-strategy=libcall)
  endif()
  include(${CMAKE_CURRENT_LIST_DIR}/built_for_size.cmake)
endif()

function(refract_add_library name kind)
  add_library(${name} ${kind} $<TARGET_OBJECTS:refract_objects>)
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                            $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${name} PUBLIC $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
  set_target_properties(${name} PROPERTIES OUTPUT_NAME refract)
endfunction()

refract_add_library(refract STATIC)
add_library(refract::refract ALIAS refract)

if(REFRACT_SHARED)
  refract_add_library(refract_shared SHARED)
  add_library(refract::shared ALIAS refract_shared)
  # Before 1.0 the structs may grow with each minor version.
  set_target_properties(refract_shared PROPERTIES EXPORT_NAME shared VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(amalgamation VERBATIM WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND python3 tools/amalgamate.py ${PROJECT_BINARY_DIR} ${part_patterns})
endif()
