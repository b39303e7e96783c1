# The flags with which a program uses the SDK.

set(compile_flags -I\${prefix}/include -fobjc-runtime=${OBJC_RUNTIME} -fblocks -fexceptions
  -fobjc-exceptions -fconstant-string-class=NSConstantString -pthread -DGNUSTEP
  -DGNUSTEP_BASE_LIBRARY=1 -DGNUSTEP_RUNTIME=1 -D_NONFRAGILE_ABI=1 -D_NATIVE_OBJC_EXCEPTIONS)
if(ABI STREQUAL apple)
  # A Mac's compiler names classes in the signatures of blocks.
  list(APPEND compile_flags -Xclang -fencode-extended-block-signature)
  list(APPEND compile_flags -isystem \${prefix}/include/darwin)
endif()

# LD_LIBRARY_PATH can override this kind of run path, so a user can still try another runtime.
set(link_flags -L\${prefix}/lib -Wl,--enable-new-dtags,-rpath,\${prefix}/lib -lgnustep-base)
foreach(library CoreFoundation dispatch herald-darwin)
  if(TARGET ${library})
    list(APPEND link_flags -l${library})
  endif()
endforeach()
list(APPEND link_flags -lobjc -lm -pthread)
if(PRIVATE_LIBRARIES)
  list(APPEND link_flags -Wl,-rpath-link,${PRIVATE_LIBRARIES})
endif()

list(JOIN compile_flags " " compile_flags)
list(JOIN link_flags " " link_flags)
get_target_property(base_version foundation VERSION)
configure_file(cmake/herald-foundation.pc.in herald-foundation.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/herald-foundation.pc DESTINATION lib/pkgconfig)
