# Darwin's headers, and the library of what they declare beyond glibc.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.m)
add_sdk_library(herald-darwin ${sources})
target_compile_definitions(herald-darwin PRIVATE _GNU_SOURCE)
target_link_libraries(herald-darwin PRIVATE -lnettle)
install(DIRECTORY include/ DESTINATION include/darwin)
