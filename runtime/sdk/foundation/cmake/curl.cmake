# NSURLSession loads libcurl through this library, which has no code. If libcurl is in the prefix,
# so are the libraries that it needs, and the run path of a caller of dlopen does not serve those.

file(CONFIGURE OUTPUT empty.c CONTENT "")
add_library(herald-curl SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
target_link_directories(herald-curl PRIVATE ${PRIVATE_LIBRARIES})
target_link_libraries(herald-curl PRIVATE -lcurl-gnutls)
target_link_options(herald-curl PRIVATE LINKER:--no-as-needed)
if(PRIVATE_LIBRARIES)
  target_link_options(herald-curl PRIVATE LINKER:--disable-new-dtags)
endif()
install(TARGETS herald-curl LIBRARY DESTINATION lib)
