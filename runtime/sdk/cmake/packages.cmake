# The flags with which a program uses the SDK. They are listed here once, and written out for
# herald-cc, pkg-config and CMake.

set(compile_flags -I\${prefix}/include -fobjc-runtime=${OBJC_RUNTIME} -fblocks -fexceptions
  -fobjc-exceptions -fconstant-string-class=NSConstantString -pthread -DGNUSTEP
  -DGNUSTEP_BASE_LIBRARY=1 -DGNUSTEP_RUNTIME=1 -D_NONFRAGILE_ABI=1 -D_NATIVE_OBJC_EXCEPTIONS)
if(ABI STREQUAL apple)
  # A Mac's compiler names classes in the signatures of blocks.
  list(APPEND compile_flags -Xclang -fencode-extended-block-signature)
  # It also lets several files define one variable, if none of them initializes it.
  list(APPEND compile_flags -fcommon)
  list(APPEND compile_flags -isystem \${prefix}/include/darwin)
  # This finds the SDK's headers in any letter case, as a Mac's disk does.
  list(APPEND compile_flags -idirafter \${prefix}/include/any-case.hmap)
endif()

# The shared libraries that every program of the SDK may use.
set(libraries gnustep-base)
foreach(library CoreFoundation dispatch herald-darwin)
  if(TARGET ${library})
    list(APPEND libraries ${library})
  endif()
endforeach()

# add_frameworks(TARGET NAME...): the names that -framework takes, if the SDK has that library.
set(frameworks Foundation)
macro(add_frameworks library)
  if(TARGET ${library})
    list(APPEND frameworks ${ARGN})
  endif()
endmacro()
add_frameworks(CoreFoundation CoreFoundation CoreGraphics CFNetwork CoreServices)
add_frameworks(herald-darwin Security QuartzCore)
add_frameworks(XCTest XCTest)
# What a framework needs beside the libraries above.
set(XCTest_files libXCTestMain.a libXCTest.so)

set(linker_options)
if(PRIVATE_LIBRARIES)
  set(linker_options -rpath-link=${PRIVATE_LIBRARIES})
endif()

# install_template(FILE FOLDER)
function(install_template file folder)
  configure_file(cmake/${file}.in ${file} @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file} DESTINATION ${folder})
endfunction()

# pkg-config. LD_LIBRARY_PATH can override this kind of run path, so a user can still try another
# runtime.
list(TRANSFORM libraries PREPEND -l OUTPUT_VARIABLE library_flags)
list(TRANSFORM linker_options PREPEND -Wl, OUTPUT_VARIABLE option_flags)
string(JOIN " " link_flags -B\${prefix}/share/herald/driver -L\${prefix}/lib
  -Wl,--enable-new-dtags,-rpath,\${prefix}/lib ${library_flags} -lobjc -lm -pthread ${option_flags})
list(JOIN compile_flags " " pkg_config_flags)
get_target_property(base_version foundation VERSION)
install_template(herald-foundation.pc lib/pkgconfig)
if(TARGET XCTest)
  install_template(herald-xctest.pc lib/pkgconfig)
endif()

# clang's configuration file. Its flags come before the user's, so -I would hide the user's folders.
list(TRANSFORM compile_flags REPLACE "^-I" "-isystem " OUTPUT_VARIABLE configured_flags)
list(JOIN configured_flags "\n" configured_flags)
string(REPLACE \${prefix} ${CMAKE_INSTALL_PREFIX} configured_flags "${configured_flags}")
install_template(sdk.cfg share/herald)

# What herald-cc links.
list(JOIN frameworks " " framework_names)
list(TRANSFORM libraries REPLACE "^.+$" "lib\\0.so" OUTPUT_VARIABLE library_files)
list(JOIN library_files " " library_names)
list(JOIN XCTest_files " " XCTest_names)
install_template(sdk.sh share/herald)

install_template(HeraldConfig.cmake lib/cmake/Herald)
