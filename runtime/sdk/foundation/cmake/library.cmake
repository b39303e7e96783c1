# The library and its resources.

function(add_base_sources folder expression)
  ask_makefile(files ${folder} "${expression}")
  list(TRANSFORM files PREPEND ${mended}/${folder}/)
  target_sources(base-objects PRIVATE ${files})
  set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "${ARGN}")
endfunction()

add_library(base-objects OBJECT)
set_target_properties(base-objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(base-objects PUBLIC base-settings)
if(ABI STREQUAL apple)
  # Base reads the fields of its own literals, so those must be NSConstantStrings.
  target_compile_options(base-objects PRIVATE -fno-constant-cfstrings)
endif()
add_base_sources(Source "$(libgnustep-base_OBJC_FILES)")
add_base_sources(Source/unix "$(unix_OBJC_FILES)")
add_base_sources(Source/Additions "$(Additions_OBJC_FILES) $(Additions_C_FILES)" -DNO_GNUSTEP=1)

# These come last, so that their categories win over Base's.
target_sources(base-objects PRIVATE ${separate_mends})
set_source_files_properties(${separate_mends} PROPERTIES COMPILE_OPTIONS
  "-Wall;-Werror;-Wobjc-method-access;-Wincompatible-pointer-types;-Wint-conversion")

add_library(foundation SHARED)
target_link_libraries(foundation PRIVATE base-objects -lobjc ${base_libraries} m)
target_link_options(foundation PRIVATE LINKER:-z,defs,--as-needed)
if(PRIVATE_LIBRARIES)
  # Only the old kind of run path serves those libraries' own needs too.
  target_link_options(foundation PRIVATE LINKER:--disable-new-dtags)
endif()
# Packed relocations save every process a megabyte. This function came in the same glibc, 2.36.
include(CheckSymbolExists)
check_symbol_exists(arc4random stdlib.h reads_packed_relocations)
if(reads_packed_relocations)
  target_link_options(foundation PRIVATE LINKER:-z,pack-relative-relocs)
endif()
# On Linux, CMake gives a link in Objective-C neither a soname nor a run path.
set_target_properties(foundation PROPERTIES OUTPUT_NAME gnustep-base LINKER_LANGUAGE C
  VERSION ${base_version} SOVERSION ${base_interface} LIBRARY_OUTPUT_DIRECTORY lib)
install(TARGETS foundation LIBRARY DESTINATION lib)

install(FILES ${BASE}/base.make DESTINATION share/GNUstep/Makefiles/Additional)
if(ABI STREQUAL apple)
  install(FILES apple/herald.make DESTINATION share/GNUstep/Makefiles/Additional)
endif()
