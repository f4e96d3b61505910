cmake_minimum_required(VERSION 3.21)
project(refract VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2")
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(refract STATIC ${library_sources})
target_include_directories(refract PUBLIC include PRIVATE src)
target_compile_definitions(refract PRIVATE $<$<CONFIG:Debug>:RF_VERIFY>)
target_link_libraries(refract PUBLIC m)
