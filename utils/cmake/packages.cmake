# How other projects find an installed Herald: pkg-config files and a CMake package.
include(CMakePackageConfigHelpers)

# Projects that were written for libobjc2 ask for its version, so the packages report that.
set(HERALD_LIBOBJC2_VERSION 2.2.0)

foreach(file libobjc.pc herald.pc)
  configure_file(utils/cmake/${file}.in ${file} @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file} DESTINATION lib/pkgconfig)
endforeach()

write_basic_package_version_file(libobjcConfigVersion.cmake
  VERSION ${HERALD_LIBOBJC2_VERSION} COMPATIBILITY AnyNewerVersion)
install(FILES utils/cmake/libobjcConfig.cmake utils/cmake/import.cmake
  ${PROJECT_BINARY_DIR}/libobjcConfigVersion.cmake DESTINATION lib/cmake/libobjc)

# On a Mac any object file can go into a shared library.
file(CONFIGURE OUTPUT clang.cfg
  CONTENT "${HERALD_PROGRAM_FLAGS}\n-pthread -fPIC -isystem <CFGDIR>/../../include\n")
install(FILES ${PROJECT_BINARY_DIR}/clang.cfg DESTINATION share/herald)
