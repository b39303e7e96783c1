# libherald-tools.so, which the runtime loads when a setting asks for a tool. No sanitizer
# instruments it: it reads all of memory, and runs in signal handlers.
add_library(herald-tools SHARED)
add_sources(herald-tools tools/*.cpp tools/*/*.cpp)
target_compile_options(herald-tools PRIVATE -Wall -Wextra -fvisibility=hidden
  -ftls-model=initial-exec -fno-c++-static-destructors -ffunction-sections)
target_precompile_headers(herald-tools PRIVATE <algorithm> <map> <mutex> <span> <string> <vector>)

# GCC's libbacktrace comes with the libgcc that clang links. Its header lies among GCC's private
# ones, of which clang must see no other.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} --target=${cpu}-linux-gnu -print-file-name=libbacktrace.a
  OUTPUT_VARIABLE libbacktrace OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
if(NOT EXISTS ${libbacktrace})
  message(FATAL_ERROR "Herald needs GCC's libbacktrace.a, which Debian has in libgcc-*-dev.")
endif()
cmake_path(REPLACE_FILENAME libbacktrace include/backtrace.h OUTPUT_VARIABLE libbacktrace_header)
file(CREATE_LINK ${libbacktrace_header} ${third_party}/libbacktrace.h SYMBOLIC)
target_include_directories(herald-tools SYSTEM PRIVATE ${third_party})
target_link_libraries(herald-tools PRIVATE herald-shared ${libbacktrace})

# With a C++ library of its own, all that it allocates goes to base/private_heap.cpp. It is loaded
# by a runtime that is already there, and so needs no run path.
set(tools_exports ${CMAKE_CURRENT_BINARY_DIR}/tools.map)
file(CONFIGURE OUTPUT ${tools_exports} CONTENT "{ global: _herald_toolLibrary; local: *; };\n")
set_target_properties(herald-tools PROPERTIES SKIP_BUILD_RPATH ON)
target_link_options(herald-tools PRIVATE -fuse-ld=lld -static-libstdc++
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=dl_iterate_phdr
  LINKER:--version-script=${tools_exports},--gc-sections,--as-needed
  LINKER:-z,relro,-z,now,-z,noexecstack,-z,nodelete,-z,defs)
