# Builds GNUstep Base with Herald's mends. utils/foundation runs this, after Base's own configure.
cmake_minimum_required(VERSION 3.25)
project(HeraldFoundation LANGUAGES C OBJC)

set(BASE "" CACHE PATH "Base's source, configured")
set(STAGE "" CACHE PATH "Where the runtime and GNUstep's makefiles are installed for now")
set(ABI "" CACHE STRING "apple or gnustep")
set(PRIVATE_LIBRARIES "" CACHE PATH "Where the libraries are that the system lacks, if any")
if(NOT BASE OR NOT STAGE OR NOT ABI)
  message(FATAL_ERROR "Foundation needs a configured source. Build it with utils/foundation.")
endif()

set(CMAKE_INSTALL_RPATH ${CMAKE_INSTALL_PREFIX}/lib ${PRIVATE_LIBRARIES})
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

include(cmake/base.cmake)
include(cmake/library.cmake)
include(cmake/tools.cmake)
