# Installs herald-cc, herald, and the files for debuggers and valgrind.

# What a program needs in order to match this build of the runtime.
set(HERALD_TARGET_FLAGS "${HERALD_INSTRUMENT}")
if(CMAKE_CXX_COMPILER_TARGET)
  list(APPEND HERALD_TARGET_FLAGS --target=${CMAKE_CXX_COMPILER_TARGET})
endif()
set(HERALD_CXX_LIBRARY -lstdc++)
if(CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+")
  set(HERALD_CXX_LIBRARY -lc++)
  list(APPEND HERALD_TARGET_FLAGS -stdlib=libc++)
endif()
list(JOIN HERALD_TARGET_FLAGS " " HERALD_TARGET_FLAGS)
string(REGEX MATCH "^[0-9]+" HERALD_CLANG_MAJOR ${CMAKE_CXX_COMPILER_VERSION})
configure_file(utils/tools/installation.sh.in installation.sh @ONLY)

install(PROGRAMS utils/tools/herald utils/tools/herald-cc DESTINATION bin)
install(DIRECTORY utils/tools/driver DESTINATION share/herald USE_SOURCE_PERMISSIONS)
install(FILES ${PROJECT_BINARY_DIR}/installation.sh utils/lib/messages.sh DESTINATION share/herald)
install(DIRECTORY utils/valgrind/ utils/debugger utils/tools/herald_test DESTINATION share/herald
  OPTIONAL PATTERN __pycache__ EXCLUDE)
