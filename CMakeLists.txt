cmake_minimum_required(VERSION 3.25)

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  include(utils/cmake/subproject.cmake)
  return()
endif()

# The runtime's own classes are Objective-C for Apple's ABI, which only clang compiles.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(CMAKE_CXX_COMPILER NAMES clang++-19 clang++ REQUIRED)
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()

project(Herald VERSION 0.2.0 LANGUAGES CXX)

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 19)
  message(FATAL_ERROR "Herald needs clang 19 or later. Pass -DCMAKE_CXX_COMPILER=clang++-19.")
endif()
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|aarch64)$")
  message(FATAL_ERROR "Herald runs on x86_64 and aarch64, and not on ${CMAKE_SYSTEM_PROCESSOR}.")
endif()

set(HERALD_INSTRUMENT "" CACHE STRING "Flags for compiling and linking, such as -fsanitize=address")

# In /usr/local, Herald's headers would hide GCC's <objc/*.h> and libdispatch's <Block.h> from every
# compilation on the machine.
if(CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT)
  set_property(CACHE CMAKE_INSTALL_PREFIX PROPERTY VALUE /opt/herald)
endif()

# What a program is compiled with, unless it chooses otherwise.
set(HERALD_PROGRAM_FLAGS "-fobjc-runtime=macosx-10.15 -fblocks -fobjc-exceptions -fexceptions")

add_subdirectory(runtime)
include(utils/cmake/tools.cmake)
include(utils/cmake/packages.cmake)
include(utils/cmake/debian.cmake)
