# The files in which a typical shader spends almost no time are built for size. That keeps the
# library under 1.5 MB.

# Takes a folder of src/ with its subfolders, and either ONLY some of its files or ALL_BUT some.
function(build_for_size folder which)
  list(JOIN ARGN "|" names)
  set(files ${library_sources})
  list(FILTER files INCLUDE REGEX "^src/${folder}/")
  if(which STREQUAL ONLY)
    list(FILTER files INCLUDE REGEX "/(${names})\\.c")
  else()
    list(FILTER files EXCLUDE REGEX "/(${names})\\.c")
  endif()
  set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endfunction()

build_for_size(gcn ALL_BUT alu bindings buffers declare decode decode_program descriptors dump
  exports facts lane_paths lift mask_facts origins registers trace translation uniformity uses
  vectors)
build_for_size(ir ONLY irreducible print verify)
build_for_size(lower ALL_BUT bindings drop_guards layout leaves natural_layout stage_io
  swap_products)
build_for_size(opt ONLY members strip)
build_for_size(reflect ALL_BUT survey)
build_for_size(source ONLY loops precision)
build_for_size(source/glsl ONLY arithmetic bitcasts legacy memory pipeline pointers stage subgroups
  units)
build_for_size(source/hlsl ALL_BUT layout resources signatures)
build_for_size(source/msl ALL_BUT inputs outputs slots types)
build_for_size(source/wgsl ALL_BUT constants uses varyings)
build_for_size(spirv/text ONLY nesting print raw)
build_for_size(wgsl ONLY build_override build_view build_zeroing check_naming check_view
  fold_builtin overrides)
