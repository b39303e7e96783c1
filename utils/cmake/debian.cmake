# The target "package" makes a .deb. It keeps the prefix in /usr/lib/herald, where no other
# package's files are replaced or hidden.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME herald)
set(CPACK_PACKAGE_CONTACT "The Herald project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Objective-C runtime, compiler driver and launcher")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Runs code compiled for Apple's ABI, and stands in for GNUstep's libobjc2\nand GCC's libobjc.")
set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/herald)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian-links.cmake
  ${CMAKE_CURRENT_LIST_DIR}/debian-notices.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libc6 (>= 2.36), libgcc-s1, libstdc++6 (>= 12), clang-${HERALD_CLANG_MAJOR} | clang, python3")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "lld-${HERALD_CLANG_MAJOR} | lld")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE arm64)
else()
  set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE amd64)
endif()
include(CPack)
