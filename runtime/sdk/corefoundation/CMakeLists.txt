# Builds Core Foundation, on Foundation, with Core Graphics' geometry.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.m *.mm)
add_sdk_library(CoreFoundation ${sources})
# The compiler for Objective-C takes Objective-C++ too, so CMake need not look for another.
file(GLOB_RECURSE collections *.mm)
set_source_files_properties(${collections} PROPERTIES
  LANGUAGE OBJC COMPILE_OPTIONS "-xobjective-c++;-std=c++20")

# This is where ICU's headers are, when they are not the system's.
get_directory_property(base_includes DIRECTORY ../foundation DEFINITION base_includes)
target_compile_options(CoreFoundation PRIVATE ${base_includes} -fvisibility=hidden)
target_include_directories(CoreFoundation PRIVATE . ../foundation)
target_link_libraries(CoreFoundation PUBLIC foundation-headers
  PRIVATE foundation -licui18n -licuuc -lstdc++ -lm)

# Foundation.h includes these headers.
target_include_directories(foundation-headers INTERFACE include)
install(DIRECTORY include/ DESTINATION include)
