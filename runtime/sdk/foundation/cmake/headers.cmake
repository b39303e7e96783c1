# The headers that programs see, and the methods that are compiled against them.

if(NOT ABI STREQUAL apple)
  install(DIRECTORY ${mended}/Headers/Foundation ${mended}/Headers/GNUstepBase
    ${mended}/Headers/CoreFoundation DESTINATION include
    FILES_MATCHING PATTERN *.h PATTERN config.h EXCLUDE)
  return()
endif()

set(installed_headers ${PROJECT_BINARY_DIR}/include)
file(GLOB_RECURSE header_mends CONFIGURE_DEPENDS headers/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header_mends})
execute_process(COMMAND python3 -B ${PROJECT_SOURCE_DIR}/scripts/mend_headers.py ${mended}/Headers
  ${installed_headers} ${PROJECT_SOURCE_DIR}/headers COMMAND_ERROR_IS_FATAL ANY)
install(DIRECTORY ${installed_headers}/ DESTINATION include)

# A part of the SDK that links to this sees Foundation as a program does.
add_library(foundation-headers INTERFACE)
target_include_directories(foundation-headers INTERFACE ${installed_headers})
target_compile_definitions(foundation-headers INTERFACE GNUSTEP GNUSTEP_BASE_LIBRARY=1
  GNUSTEP_RUNTIME=1 _NONFRAGILE_ABI=1 _NATIVE_OBJC_EXCEPTIONS)
target_compile_options(foundation-headers INTERFACE
  $<$<COMPILE_LANGUAGE:OBJC>:-fconstant-string-class=NSConstantString>)
foreach(library herald-darwin dispatch)
  if(TARGET ${library})
    target_link_libraries(foundation-headers INTERFACE ${library})
  endif()
endforeach()

file(GLOB_RECURSE additions CONFIGURE_DEPENDS additions/*.m)
add_library(foundation-additions OBJECT ${additions})
set_target_properties(foundation-additions PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(foundation-additions PRIVATE -fobjc-arc -fobjc-arc-exceptions -Wall -Werror
  ${base_includes})
target_link_libraries(foundation-additions PRIVATE sdk-settings PUBLIC foundation-headers)
target_link_libraries(foundation PRIVATE foundation-additions)
