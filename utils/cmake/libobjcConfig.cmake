# find_package(libobjc) defines the target objc. The prefix is found from this file's real place, so
# that it can be moved or linked to.
include("${CMAKE_CURRENT_LIST_DIR}/import.cmake")

if(NOT TARGET objc)
  get_filename_component(libobjc_PREFIX "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
  get_filename_component(libobjc_PREFIX "${libobjc_PREFIX}/../../.." ABSOLUTE)
  herald_import_runtime("${libobjc_PREFIX}")
endif()
