# Builds the SDK. utils/foundation runs this, once it has unpacked and configured the sources.
cmake_minimum_required(VERSION 3.25)
project(HeraldSdk LANGUAGES C CXX OBJC)

set(BASE "" CACHE PATH "Base's source, configured")
set(STAGE "" CACHE PATH "Where the runtime and GNUstep's makefiles are installed for now")
set(ABI "" CACHE STRING "apple or gnustep")
set(CPU "" CACHE STRING "x86_64 or aarch64")
set(OBJC_RUNTIME "" CACHE STRING "The value of -fobjc-runtime")
set(PRIVATE_LIBRARIES "" CACHE PATH "Where the libraries are that the system lacks, if any")
if(NOT BASE OR NOT STAGE OR NOT ABI)
  message(FATAL_ERROR "The SDK needs configured sources. Build it with utils/foundation.")
endif()

# utils/package moves the SDK of Apple's ABI, so its binaries do not say where they were built.
set(CMAKE_INSTALL_RPATH ${CMAKE_INSTALL_PREFIX}/lib ${PRIVATE_LIBRARIES})
if(ABI STREQUAL apple)
  set(CMAKE_INSTALL_RPATH $ORIGIN/../lib ${PRIVATE_LIBRARIES})
endif()
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH work)
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/= -fmacro-prefix-map=${work}/=)

include(cmake/library.cmake)

# Each part may use those before it. GNUstep's ABI has Foundation alone.
set(parts foundation)
if(ABI STREQUAL apple)
  set(parts darwin dispatch foundation corefoundation xctest lookup)
endif()
foreach(part IN LISTS parts)
  add_subdirectory(${part})
endforeach()

include(cmake/packages.cmake)
