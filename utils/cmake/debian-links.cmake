# CPack and utils/package run this on a .deb's staged files. It leads the shell, CMake and pkg-config
# to the prefix.
set(prefix ${CPACK_PACKAGING_INSTALL_PREFIX})
set(stage "${CPACK_TEMPORARY_DIRECTORY}")
file(MAKE_DIRECTORY "${stage}/usr/bin" "${stage}/usr/lib/cmake")

foreach(tool herald herald-cc)
  file(CREATE_LINK ../lib/herald/bin/${tool} "${stage}/usr/bin/${tool}" SYMBOLIC)
endforeach()
file(GLOB packages RELATIVE "${stage}${prefix}/lib/cmake" "${stage}${prefix}/lib/cmake/*")
foreach(package IN LISTS packages)
  file(CREATE_LINK ../herald/lib/cmake/${package} "${stage}/usr/lib/cmake/${package}" SYMBOLIC)
endforeach()

# pkg-config does not follow a link to find a file's own folder, so these are copies.
file(GLOB files RELATIVE "${stage}${prefix}/lib/pkgconfig" "${stage}${prefix}/lib/pkgconfig/*.pc")
foreach(file IN LISTS files)
  file(READ "${stage}${prefix}/lib/pkgconfig/${file}" text)
  string(REGEX REPLACE "^#[^\n]*\nprefix=[^\n]*" "prefix=${prefix}" text "${text}")
  file(WRITE "${stage}/usr/lib/pkgconfig/${file}" "${text}")
endforeach()
