# CPack and utils/package run this on a .deb's staged files. It adds the notices of the libraries
# that are compiled into the runtime and its tools.
set(documents "${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/${CPACK_PACKAGE_NAME}")

# add_notice(NAME PATTERN): the notice is in the comment that opens the library's header.
function(add_notice name pattern)
  file(GLOB headers ${pattern})
  list(GET headers 0 header)
  file(READ ${header} text)
  string(FIND "${text}" "*/" end)
  string(SUBSTRING "${text}" 0 ${end} text)
  file(WRITE "${documents}/copyright.${name}" "${text}*/\n")
endfunction()

add_notice(robin-map /usr/include/tsl/robin_map.h)
add_notice(xxhash /usr/include/xxhash.h)
add_notice(libbacktrace /usr/lib/gcc/*/*/include/backtrace.h)
