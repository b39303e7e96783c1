# Builds libdispatch in its Objective-C mode. README.md says what Herald changes, and why.

set(DISPATCH "" CACHE PATH "libdispatch's source")

# A file that comes out the same as before is not written, so that it is not compiled again.
set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch)
set(mended ${CMAKE_CURRENT_BINARY_DIR}/mended)
file(REMOVE_RECURSE ${scratch})
file(COPY ${DISPATCH}/ DESTINATION ${scratch} FILES_MATCHING REGEX "\\.(h|c|cpp|m)$")
file(GLOB patches CONFIGURE_DEPENDS patches/*.patch)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
foreach(patch IN LISTS patches)
  execute_process(COMMAND patch --silent --strip=1 --force --fuzz=0 --input ${patch}
    WORKING_DIRECTORY ${scratch} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND rsync --recursive --checksum ${scratch}/ ${mended}
  COMMAND_ERROR_IS_FATAL ANY)

# Programs see TARGET_OS_MAC, which these headers take to mean Mach and Darwin's linker.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(GLOB public RELATIVE ${mended} ${mended}/dispatch/*.h ${mended}/os/object.h)
list(REMOVE_ITEM public dispatch/introspection.h)
foreach(header IN LISTS public)
  file(READ ${mended}/${header} text)
  string(REGEX REPLACE "#if TARGET_OS_MAC\n" "#if defined(__MACH__)\n" text "${text}")
  file(WRITE ${scratch}/public.h "${text}")
  configure_file(${scratch}/public.h ${headers}/${header} COPYONLY)
endforeach()

set(theirs allocator.c apply.c benchmark.c block.cpp data.c init.c io.c object.c object.m once.c
  queue.c semaphore.c shims.c source.c time.c transform.c voucher.c event/event.c
  event/event_epoll.c shims/lock.c shims/yield.c)
list(TRANSFORM theirs PREPEND ${mended}/src/)
set_source_files_properties(${theirs} PROPERTIES COMPILE_OPTIONS -w)
set_property(SOURCE ${mended}/src/block.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-exceptions)
# These make way for the functions in callouts.m, main-queue.c, fork.c and watches.c.
set_property(SOURCE ${mended}/src/init.c PROPERTY COMPILE_DEFINITIONS DISPATCH_USE_CLIENT_CALLOUT=0)
set_property(SOURCE ${mended}/src/queue.c PROPERTY COMPILE_DEFINITIONS
  dispatch_main=_dispatch_main_ending_its_thread)
set_property(SOURCE ${mended}/src/event/event_epoll.c PROPERTY COMPILE_DEFINITIONS
  _dispatch_event_loop_poke=_dispatch_epoll_poke)
set_property(SOURCE ${mended}/src/source.c PROPERTY COMPILE_DEFINITIONS
  dispatch_source_create=_dispatch_source_create_plain)

add_library(dispatch-objects OBJECT ${theirs} callouts.m fork.c main-queue.c misuse.c
  race-detector.c watches.c workers.c)
set_target_properties(dispatch-objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(dispatch-objects PRIVATE sdk-settings)
target_include_directories(dispatch-objects SYSTEM BEFORE PRIVATE
  private ${mended} ${mended}/src ${mended}/private)
target_compile_options(dispatch-objects PRIVATE -Wall -Werror -fvisibility=hidden)

add_sdk_library(dispatch $<TARGET_OBJECTS:dispatch-objects>)
target_include_directories(dispatch INTERFACE ${headers})
install(DIRECTORY include/ ${headers}/ DESTINATION include)
install(FILES ${DISPATCH}/LICENSE DESTINATION share/doc/libdispatch)
