# XCTest, and the main function of a program of tests.
file(GLOB sources CONFIGURE_DEPENDS *.m)
add_sdk_library(XCTest ${sources})
target_link_libraries(XCTest PRIVATE foundation foundation-headers m)
target_compile_options(XCTest PRIVATE -fobjc-arc -fobjc-arc-exceptions)

add_library(XCTestMain STATIC main.c)
set_target_properties(XCTestMain PROPERTIES POSITION_INDEPENDENT_CODE ON)

install(TARGETS XCTestMain ARCHIVE DESTINATION lib)
install(DIRECTORY include/XCTest DESTINATION include)
