# Run by CPack on the staged files. Leads the shell, CMake and pkg-config to the .deb's prefix.
set(prefix ${CPACK_PACKAGING_INSTALL_PREFIX})
set(stage "${CPACK_TEMPORARY_DIRECTORY}")
file(MAKE_DIRECTORY "${stage}/usr/bin" "${stage}/usr/lib/cmake")

foreach(tool herald herald-cc)
  file(CREATE_LINK ../lib/herald/bin/${tool} "${stage}/usr/bin/${tool}" SYMBOLIC)
endforeach()
file(CREATE_LINK ../herald/lib/cmake/libobjc "${stage}/usr/lib/cmake/libobjc" SYMBOLIC)

# pkg-config does not follow a link to find a file's own folder, so these are copies.
foreach(file libobjc.pc herald.pc)
  file(READ "${stage}${prefix}/lib/pkgconfig/${file}" text)
  string(REGEX REPLACE "^#[^\n]*\nprefix=[^\n]*" "prefix=${prefix}" text "${text}")
  file(WRITE "${stage}/usr/lib/pkgconfig/${file}" "${text}")
endforeach()
