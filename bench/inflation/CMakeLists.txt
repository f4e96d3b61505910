add_executable(refract_inflation main.c driver.c)
target_link_libraries(refract_inflation PRIVATE refract_cli PkgConfig::vulkan)
set_target_properties(refract_inflation PROPERTIES
  OUTPUT_NAME measure-inflation RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
add_dependencies(refract_bench refract_inflation)
