# Builds GNUstep Base with Herald's mends.
project(HeraldFoundation LANGUAGES C OBJC)

include(cmake/base.cmake)
include(cmake/library.cmake)
include(cmake/headers.cmake)
include(cmake/tools.cmake)
if(ABI STREQUAL apple)
  include(cmake/curl.cmake)
endif()
