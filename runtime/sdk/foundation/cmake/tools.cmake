# Base's programs, such as defaults and plutil. GNUstep's makefiles run some of them.

function(add_tool name folder)
  ask_makefile(files ${folder} "$(${name}_OBJC_FILES) $(${name}_C_FILES)")
  list(TRANSFORM files PREPEND ${mended}/${folder}/)
  add_executable(${name} ${files})
  # Their time goes in the library, so optimizing them would only slow the build.
  set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS "-O0;-g0")
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C)
  target_link_libraries(${name} PRIVATE base-settings foundation -lobjc m)
  install(TARGETS ${name} RUNTIME DESTINATION bin)
endfunction()

set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
ask_makefile(tools Tools "$(TOOL_NAME) $(CTOOL_NAME)")
foreach(tool IN LISTS tools)
  add_tool(${tool} Tools)
endforeach()
add_tool(make_strings Tools/make_strings)
set_property(SOURCE ${mended}/Tools/AGSHtml.m APPEND PROPERTY COMPILE_OPTIONS -fobjc-arc)

install(DIRECTORY ${BASE}/Tools/ DESTINATION lib/GNUstep/DTDs
  FILES_MATCHING PATTERN *.dtd PATTERN make_strings EXCLUDE)
install(FILES ${BASE}/Tools/default-styles.css DESTINATION lib/GNUstep/Tools/Resources/autogsdoc)
