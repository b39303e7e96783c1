# How other projects find Herald.

# Projects that were written for libobjc2 ask for its version, so the packages report that.
set(HERALD_LIBOBJC2_VERSION 2.2.0)

configure_file(${CMAKE_CURRENT_LIST_DIR}/libobjc.pc.in libobjc.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/libobjc.pc DESTINATION lib/pkgconfig)
