# refract_add_shaders(NAME SOURCES file... [TO format...] [OUTPUT_DIRECTORY folder] [C_ARRAY]
#                     [FLAGS flag...])
#
# Adds the target NAME, which compiles each source to each format (spv by default) whenever the
# source has changed. blur.wgsl gives blur.spv, or with C_ARRAY blur.spv.h, in the output folder,
# which by default is NAME in the current build folder. A target that links to NAME is built after
# it, and has that folder on its include path. NAME_OUTPUTS lists the files.
function(refract_add_shaders name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "C_ARRAY" "OUTPUT_DIRECTORY" "SOURCES;TO;FLAGS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "refract_add_shaders(${name}) needs SOURCES, and keywords before values")
  endif()
  if(TARGET refract::command AND NOT CMAKE_CROSSCOMPILING)
    set(program refract::command)
  else()
    find_program(REFRACT_PROGRAM refract DOC "The refract command, for this machine")
    if(NOT REFRACT_PROGRAM)
      message(FATAL_ERROR "refract_add_shaders needs the refract command: install it, or turn "
                          "REFRACT_COMMAND on before adding Refract to this project")
    endif()
    set(program ${REFRACT_PROGRAM})
  endif()

  set(formats spv)
  set(folder ${name})
  set(suffix "")
  if(arg_TO)
    set(formats ${arg_TO})
  endif()
  if(arg_OUTPUT_DIRECTORY)
    set(folder ${arg_OUTPUT_DIRECTORY})
  endif()
  if(arg_C_ARRAY)
    set(suffix .h)
  endif()
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

  set(all_outputs)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM LAST_ONLY stem)
    set(outputs)
    set(output_flags)
    foreach(format IN LISTS formats)
      set(output ${folder}/${stem}.${format}${suffix})
      if(output IN_LIST all_outputs OR output STREQUAL source)
        message(FATAL_ERROR "refract_add_shaders(${name}): ${output} is named twice")
      endif()
      list(APPEND outputs ${output})
      list(APPEND output_flags -o ${output})
    endforeach()
    add_custom_command(OUTPUT ${outputs} DEPENDS ${source} ${program} VERBATIM
      COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
      COMMAND ${program} ${source} ${output_flags} ${arg_FLAGS}
      COMMENT "Compiling shader ${stem}")
    list(APPEND all_outputs ${outputs})
  endforeach()

  add_custom_target(${name}_files ALL DEPENDS ${all_outputs})
  add_library(${name} INTERFACE ${arg_SOURCES})
  add_dependencies(${name} ${name}_files)
  target_include_directories(${name} INTERFACE ${folder})
  set(${name}_OUTPUTS ${all_outputs} PARENT_SCOPE)
endfunction()
