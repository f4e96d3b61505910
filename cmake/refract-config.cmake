# find_package(refract) gives refract::refract, refract::shared, refract::command and
# refract_add_shaders().
include(${CMAKE_CURRENT_LIST_DIR}/refract-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/refract-shaders.cmake)
