# A user's project. It fetches Refract from REPOSITORY if that is set, or else finds it installed.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(refract GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(refract)
else()
  find_package(refract 0.1 REQUIRED)
  add_executable(convert_shared convert.c)
  target_link_libraries(convert_shared PRIVATE refract::shared)

  refract_add_shaders(shaders SOURCES "with space.wgsl" TO spv glsl C_ARRAY FLAGS -O)
  file(WRITE ${CMAKE_BINARY_DIR}/embed.c
       "#include <with space.spv.h>\n#include <with space.glsl.h>\n"
       "int main(void) { return with_space_spv[0] != 0x07230203 || with_space_glsl[0] != '#'; }\n")
  add_executable(embed ${CMAKE_BINARY_DIR}/embed.c)
  target_link_libraries(embed PRIVATE shaders)
endif()

add_executable(convert convert.c)
target_link_libraries(convert PRIVATE refract::refract)
