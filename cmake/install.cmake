# Installing and packaging. What is installed can be moved: it holds no absolute path.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/refract)

foreach(target refract refract_shared refract_command)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT refract-targets)
  endif()
endforeach()
if(TARGET refract_run)
  install(TARGETS refract_run)
endif()
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ TYPE DOC OPTIONAL)

install(EXPORT refract-targets NAMESPACE refract:: DESTINATION ${package_folder})
write_basic_package_version_file(refract-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/refract-config.cmake cmake/refract-shaders.cmake
              ${PROJECT_BINARY_DIR}/refract-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH libraries_to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/refract.pc.in refract.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/refract.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET refract_manual)
  install(FILES ${PROJECT_BINARY_DIR}/refract.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/refract.bash RENAME refract
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

# These would shadow the tools themselves, so they come only with REFRACT_TOOL_LINKS or with
# `cmake --install build --component links`.
if(TARGET refract_command)
  set(only_on_request COMPONENT links EXCLUDE_FROM_ALL)
  if(REFRACT_TOOL_LINKS)
    set(only_on_request)
  endif()
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
  foreach(tool spirv-as spirv-dis spirv-val spirv-opt spirv-cross tint pssl-spirv)
    file(CREATE_LINK refract ${PROJECT_BINARY_DIR}/links/${tool} SYMBOLIC)
  endforeach()
  install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ TYPE BIN ${only_on_request})
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_PACKAGE_CONTACT "The Refract authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
      "Reads PS4 shaders, SPIR-V and WGSL, and writes SPIR-V, GLSL, HLSL, MSL and WGSL.")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS mesa-vulkan-drivers)
  include(CPack)
endif()
