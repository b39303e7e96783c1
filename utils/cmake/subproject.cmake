# Herald inside another project, by FetchContent or add_subdirectory. A CMake build has one C++
# compiler, and the parent's may not be clang. So Herald gets a build of its own, which installs it
# under the parent's build folder.
include(ExternalProject)
include("${CMAKE_CURRENT_LIST_DIR}/import.cmake")

find_program(HERALD_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED
  DOC "The clang, 19 or later, that compiles Herald")
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
set(options "-DCMAKE_CXX_COMPILER=${HERALD_CXX_COMPILER}" "-DCMAKE_INSTALL_PREFIX=${prefix}")
if(CMAKE_CROSSCOMPILING AND CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  list(APPEND options "-DCMAKE_TOOLCHAIN_FILE=${CMAKE_CURRENT_LIST_DIR}/aarch64.cmake")
endif()

ExternalProject_Add(herald
  SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}"
  BINARY_DIR "${CMAKE_CURRENT_BINARY_DIR}/build"
  CMAKE_ARGS ${options}
  # The build step installs, since it alone can declare its files. The parent's DESTDIR is not ours.
  BUILD_COMMAND "${CMAKE_COMMAND}" -E env --unset=DESTDIR
    "${CMAKE_COMMAND}" --build . --target install
  BUILD_BYPRODUCTS "${prefix}/lib/libobjc.so.4.6" "${prefix}/lib/herald-startup.o"
  INSTALL_COMMAND "")

# An imported target's include folder must exist before the build.
file(MAKE_DIRECTORY "${prefix}/include")
herald_import_runtime("${prefix}")
add_dependencies(objc herald)
