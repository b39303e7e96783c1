set(cpu ${CMAKE_SYSTEM_PROCESSOR})
set(soname libobjc.so.4.6)

# Header-only, and so the same for every CPU. Linked into a folder of their own, because a cross
# build must not see the rest of the host's headers.
find_path(ROBIN_MAP_DIR tsl/robin_map.h NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(XXHASH_DIR xxhash.h NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(third_party ${CMAKE_CURRENT_BINARY_DIR}/third-party)
file(MAKE_DIRECTORY ${third_party})
file(CREATE_LINK ${ROBIN_MAP_DIR}/tsl ${third_party}/tsl SYMBOLIC)
file(CREATE_LINK ${XXHASH_DIR}/xxhash.h ${third_party}/xxhash.h SYMBOLIC)

if(cpu STREQUAL x86_64)
  set(cpu_flags -fcf-protection=full)
else()
  # Outlined atomics use the LSE instructions on a CPU that has them.
  set(cpu_flags -mbranch-protection=standard -moutline-atomics)
endif()

# One compiler takes every language here, so that choosing clang is one setting.
function(add_sources target)
  foreach(pattern IN LISTS ARGN)
    file(GLOB files CONFIGURE_DEPENDS ${pattern})
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES LANGUAGE CXX)
    if(NOT pattern MATCHES "cpp$")
      set_source_files_properties(${files} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
    if(pattern MATCHES "S$")
      set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS
        "-xassembler-with-cpp;-Wno-unused-command-line-argument")
    elseif(pattern MATCHES "mm$")
      set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS
        "-xobjective-c++;-fobjc-runtime=macosx-10.15;-fno-objc-convert-messages-to-runtime-calls;-fvisibility=default;-Wno-unused-parameter")
    endif()
  endforeach()
  target_include_directories(${target} PRIVATE . include)
  # Debian 12's valgrind cannot read clang's DWARF 5.
  target_compile_options(${target} PRIVATE ${cpu_flags} -fdebug-default-version=4)
  # A package must not say where it was built. A debugger finds the source from the top of the tree.
  target_compile_options(${target} PRIVATE -fdebug-prefix-map=${PROJECT_SOURCE_DIR}=.
    -fdebug-prefix-map=${PROJECT_BINARY_DIR}=. -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_STANDARD 20 EXPORT_COMPILE_COMMANDS ON)
endfunction()

add_library(herald-objects OBJECT)
add_sources(herald-objects
  support/*.cpp cache/*.cpp model/*.cpp dispatch/*.cpp asm/*.cpp asm/${cpu}/*.cpp asm/${cpu}/*.S
  objects/*.cpp blocks/*.cpp exceptions/*.cpp reflection/*.cpp classes/*.mm loader/*.cpp abi/*/*.cpp abi/gnu/lookup_${cpu}.S)
target_include_directories(herald-objects SYSTEM PRIVATE ${third_party})
target_compile_definitions(herald-objects PRIVATE TSL_NO_EXCEPTIONS XXH_INLINE_ALL)
if(HERALD_INSTRUMENT OR CMAKE_BUILD_TYPE STREQUAL Debug)
  target_compile_definitions(herald-objects PRIVATE HERALD_CHECKS_LOCK_ORDER)
endif()
if(HERALD_INSTRUMENT)
  target_compile_definitions(herald-objects PRIVATE HERALD_IS_INSTRUMENTED)
endif()
target_precompile_headers(herald-objects PRIVATE <atomic> <ranges> <tsl/robin_map.h> <xxhash.h>)
target_compile_options(herald-objects PRIVATE
  -Wall -Wextra -Wthread-safety -Wglobal-constructors -Wno-invalid-offsetof
  -fvisibility=hidden -fvisibility-inlines-hidden -fno-semantic-interposition
  # Outlined atomics would be called through a register, and Debian 13's have no landing pad.
  $<$<STREQUAL:${cpu},x86_64>:-fno-plt>
  -ftls-model=initial-exec -fno-strict-aliasing -ffunction-sections
  # Programs use the runtime from atexit functions, and from threads that outlive main.
  -fno-c++-static-destructors
  ${HERALD_INSTRUMENT})

# A sanitizer follows frame pointers to find the code that made a leaked object.
set_property(SOURCE objects/allocation.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-omit-frame-pointer)

# The startup object, which is linked into every program and library.
add_library(herald-startup-parts OBJECT)
add_sources(herald-startup-parts startup/*.cpp startup/probes_${cpu}.S)
target_compile_options(herald-startup-parts PRIVATE -g0)
set(startup_object ${CMAKE_CURRENT_BINARY_DIR}/herald-startup.o)
add_custom_command(OUTPUT ${startup_object}
  COMMAND ${CMAKE_CXX_COMPILER} --target=${cpu}-linux-gnu -fuse-ld=lld -r -nostdlib
    -o ${startup_object} $<TARGET_OBJECTS:herald-startup-parts>
  DEPENDS herald-startup-parts $<TARGET_OBJECTS:herald-startup-parts>
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(herald-startup ALL DEPENDS ${startup_object})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS exports.txt)
file(STRINGS exports.txt exports REGEX "^(${cpu}:)?[^#:]+$")
list(TRANSFORM exports REPLACE "^(${cpu}:)?(.+)$" "    \"\\2\"")
list(JOIN exports ";\n" exports)
set(version_script ${CMAKE_CURRENT_BINARY_DIR}/exports.map)
file(CONFIGURE OUTPUT ${version_script} CONTENT "{\n  global:\n@exports@;\n  local: *;\n};\n" @ONLY)

add_library(herald-shared SHARED $<TARGET_OBJECTS:herald-objects>)
set_target_properties(herald-shared PROPERTIES
  OUTPUT_NAME objc SUFFIX .so.4.6 LINKER_LANGUAGE CXX LINK_DEPENDS ${version_script})
target_link_options(herald-shared PRIVATE -fuse-ld=lld ${HERALD_INSTRUMENT}
  LINKER:--version-script=${version_script},--no-undefined-version,--as-needed
  LINKER:--gc-sections,--icf=safe
  LINKER:-z,relro,-z,now,-z,noexecstack,-z,nodelete)
if(NOT HERALD_INSTRUMENT)
  # Debian's start files are not marked for CET or BTI, and would cost the library its mark.
  target_link_options(herald-shared PRIVATE -nostartfiles LINKER:-z,defs)
endif()

# GCC 14's unwinder branches to an exception's cleanup code, where clang 19 puts no landing pad.
if(cpu STREQUAL aarch64 AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  # Debian's outlined atomics are not marked either, but they are only called directly.
  target_link_options(herald-shared PRIVATE LINKER:-z,force-bti,--no-warnings)
elseif(cpu STREQUAL aarch64)
  # One file without the mark keeps it from whatever the runtime is linked into.
  set_source_files_properties(exceptions/throw.cpp PROPERTIES
    COMPILE_OPTIONS -mbranch-protection=pac-ret SKIP_PRECOMPILE_HEADERS ON)
endif()

# The core with Apple's dialect alone. It is not installed; a test shows that it needs no other.
if(NOT HERALD_INSTRUMENT)
  add_library(herald-core SHARED "$<FILTER:$<TARGET_OBJECTS:herald-objects>,EXCLUDE,/abi/g[^/]*/[^/]*$>")
  set_target_properties(herald-core PROPERTIES LINKER_LANGUAGE CXX LINK_DEPENDS ${version_script})
  target_link_options(herald-core PRIVATE -fuse-ld=lld
    LINKER:--version-script=${version_script},--undefined-version,-z,defs)
  add_dependencies(herald-core herald-objects)
endif()

add_library(herald-static STATIC $<TARGET_OBJECTS:herald-objects>)
set_target_properties(herald-static PROPERTIES OUTPUT_NAME herald LINKER_LANGUAGE CXX)

include(tools/tools.cmake)

# An empty library with the soname of GCC's. 'herald run' preloads it, so that a program's run path
# cannot bring in the real one.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(herald-gcc-name SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
set_target_properties(herald-gcc-name PROPERTIES NO_SONAME ON SKIP_BUILD_RPATH ON)
target_link_libraries(herald-gcc-name PRIVATE herald-shared)
target_link_options(herald-gcc-name PRIVATE -fuse-ld=lld -nostdlib LINKER:-soname,libobjc.so.4)
install(TARGETS herald-gcc-name LIBRARY DESTINATION lib/herald)

# -lobjc finds one of these scripts, which is how the startup object gets into every link. The names
# in them are relative, so that the prefix can be moved.
if(CMAKE_CXX_FLAGS MATCHES "-stdlib=libc\\+\\+")
  set(cxx_libraries "-lc++ -lc++abi")
else()
  set(cxx_libraries -lstdc++)
endif()
set(script_head "/* GNU ld script: Herald's startup object, and the runtime. */")
file(CONFIGURE OUTPUT scripts/libobjc.so
  CONTENT "${script_head}\nINPUT(herald-startup.o ${soname})\n")
file(CONFIGURE OUTPUT scripts/libobjc.a
  CONTENT "${script_head}\nINPUT(herald-startup.o libherald.a ${cxx_libraries} -lm)\n")
# A folder for the library path that offers the runtime, its tools and nothing else. GCC's name is
# for the same file, so that a process can never hold two runtimes. Language bridges open the bare
# name.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/herald)
foreach(name libobjc.so libobjc.so.4 ${soname})
  file(CREATE_LINK ../${soname} ${CMAKE_CURRENT_BINARY_DIR}/herald/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ../libherald-tools.so ${CMAKE_CURRENT_BINARY_DIR}/herald/libherald-tools.so SYMBOLIC)

install(TARGETS herald-shared herald-static herald-tools
  LIBRARY DESTINATION lib ARCHIVE DESTINATION lib)
install(FILES ${startup_object} DESTINATION lib)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/scripts/ ${CMAKE_CURRENT_BINARY_DIR}/herald
  DESTINATION lib)
install(DIRECTORY include/ DESTINATION include)
