# The library.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(refract STATIC ${library_sources})
target_include_directories(refract PUBLIC include PRIVATE src)
target_compile_definitions(refract PRIVATE $<$<CONFIG:Debug>:RF_VERIFY>)
target_link_libraries(refract PUBLIC m)
