# What the SDK's own libraries share.

# Debian 12's valgrind cannot read clang's DWARF 5.
add_library(sdk-settings INTERFACE)
target_include_directories(sdk-settings SYSTEM INTERFACE ${STAGE}/include)
target_compile_options(sdk-settings INTERFACE -O2 -g -fdebug-default-version=4 -pthread -fblocks
  -fexceptions "$<$<COMPILE_LANGUAGE:OBJC>:-fobjc-runtime=${OBJC_RUNTIME};-fobjc-exceptions>")
target_link_directories(sdk-settings INTERFACE ${STAGE}/lib ${PRIVATE_LIBRARIES})
target_link_options(sdk-settings INTERFACE -pthread LINKER:-z,defs,--as-needed)

# add_sdk_library(NAME SOURCE...): builds and installs libNAME.so. Its headers are those in the
# calling folder's include/, which other parts see by linking to it.
function(add_sdk_library name)
  add_library(${name} SHARED ${ARGN})
  target_compile_options(${name} PRIVATE -Wall -Werror)
  target_include_directories(${name} PUBLIC include)
  target_link_libraries(${name} PRIVATE sdk-settings -lobjc)
  # On Linux, CMake gives a link in Objective-C neither a soname nor a run path.
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE C SOVERSION 1)
  install(TARGETS ${name} LIBRARY DESTINATION lib)
endfunction()
