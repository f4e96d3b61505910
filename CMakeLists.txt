cmake_minimum_required(VERSION 3.21)
project(refract VERSION 0.1.0 LANGUAGES C DESCRIPTION "A small, fast shader compiler")

# Inside another project, only the library is built unless more is asked for.
set(standalone ${PROJECT_IS_TOP_LEVEL})
if(WIN32 OR EMSCRIPTEN)
  set(standalone OFF)
endif()
option(REFRACT_COMMAND "Build the refract command" ${standalone})
option(REFRACT_TESTS "Build the tests, where cmocka and Vulkan are found" ${standalone})
option(REFRACT_WERROR "Make warnings errors" OFF)
set(REFRACT_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

include(cmake/flags.cmake)
include(cmake/library.cmake)
if(REFRACT_COMMAND)
  add_subdirectory(cli)
endif()
