# Compiler flags for everything in this project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(NOT MSVC)
  # -O3 is larger and slower to build. Assertions stay: they guard against wrong shaders.
  string(REPLACE "-O3 -DNDEBUG" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                      $<$<BOOL:${REFRACT_WERROR}>:-Werror>)
  # Folding must round each operation by itself, on every machine.
  add_compile_options(-ffp-contract=off)
endif()

if(REFRACT_SANITIZE)
  add_compile_options(-fsanitize=${REFRACT_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${REFRACT_SANITIZE})
endif()
