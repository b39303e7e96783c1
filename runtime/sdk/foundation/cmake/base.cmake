# Makes the mended copy of Base's source, and the target base-settings, which compiles it.

# Sets the variable to the words of an expression in the makefile of one of Base's folders.
function(ask_makefile variable folder expression)
  execute_process(
    COMMAND make --silent --directory ${BASE}/${folder}
      --eval "answer: ; $(info answer=${expression})"
      GNUSTEP_MAKEFILES=${STAGE}/share/GNUstep/Makefiles answer
    OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
  # The makefiles print a greeting first.
  string(REGEX REPLACE ".*answer=" "" answer "${answer}")
  separate_arguments(answer UNIX_COMMAND "${answer}")
  set(${variable} ${answer} PARENT_SCOPE)
endfunction()

# A mend's directives decide what is compiled, so an edit to one configures again.
set(mended ${PROJECT_BINARY_DIR}/mended)
set(mend_folders ${PROJECT_SOURCE_DIR}/common ${PROJECT_SOURCE_DIR}/${ABI})
foreach(folder IN LISTS mend_folders)
  file(GLOB_RECURSE mends CONFIGURE_DEPENDS ${folder}/*.m ${folder}/*.patch)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${mends})
endforeach()
file(GLOB scripts scripts/*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts} ${BASE}/config.status)
execute_process(COMMAND python3 -B ${PROJECT_SOURCE_DIR}/scripts/mend.py ${BASE} ${mended}
  ${mend_folders} OUTPUT_VARIABLE separate_mends COMMAND_ERROR_IS_FATAL ANY)
# Base writes @ before each of these paths, so a call serves as well. See common/prefix.m.
file(READ ${mended}/Headers/GNUstepBase/config.h config)
string(REPLACE "\"${CMAKE_INSTALL_PREFIX}/" "IN_PREFIX\"/" config "${config}")
string(REGEX REPLACE "IN_PREFIX(\"[^\"]*\")" "(HeraldPathInPrefix(\\1))" config "${config}")
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/config.h @ONLY CONTENT "@config@
#define HERALD_PREFIX \"@CMAKE_INSTALL_PREFIX@\"
const char *HeraldPathInPrefix(const char *path);
")
configure_file(${mended}/Source/simple-load.h generated/dynamic-load.h COPYONLY)

ask_makefile(base_defines Source "$(filter -D%,$(DEFS) $(ALL_OBJCFLAGS))")
ask_makefile(base_includes Source "$(filter -I%,$(CONFIG_SYSTEM_INCL))")
ask_makefile(base_libraries Source "$(filter -l%,$(CONFIG_SYSTEM_LIBS))")
ask_makefile(base_runtime Source "$(RUNTIME_FLAG)")
ask_makefile(base_version Source "$(VERSION)")
string(REGEX MATCH "^[0-9]+\\.[0-9]+" base_interface ${base_version})
# The prefix may still hold an earlier installation.
list(FILTER base_includes EXCLUDE REGEX "^-I${CMAKE_INSTALL_PREFIX}/include")
list(FILTER base_libraries EXCLUDE REGEX "^-lobjc$")

add_library(base-settings INTERFACE)
target_include_directories(base-settings INTERFACE ${mended}/Headers ${mended}/Source
  ${PROJECT_BINARY_DIR}/generated ${STAGE}/include ${PROJECT_SOURCE_DIR})
# Debian 12's valgrind cannot read clang's DWARF 5.
target_compile_options(base-settings INTERFACE ${base_defines} ${base_includes}
  -O2 -g -fdebug-default-version=4 -pthread -fexceptions -fno-strict-aliasing -Wno-everything
  "$<$<COMPILE_LANGUAGE:OBJC>:${base_runtime};-fobjc-exceptions>"
  $<$<COMPILE_LANGUAGE:OBJC>:-fconstant-string-class=NSConstantString>)
target_link_directories(base-settings INTERFACE ${STAGE}/lib ${PRIVATE_LIBRARIES})
target_link_options(base-settings INTERFACE -pthread)
if(ABI STREQUAL apple)
  target_link_libraries(base-settings INTERFACE dispatch)
endif()
