# Defines the target objc, for the runtime that is installed in the prefix.
function(herald_import_runtime prefix)
  set(is_objc "$<OR:$<COMPILE_LANG_AND_ID:OBJC,Clang>,$<COMPILE_LANG_AND_ID:OBJCXX,Clang>>")
  add_library(objc SHARED IMPORTED GLOBAL)
  set_target_properties(objc PROPERTIES
    IMPORTED_LOCATION "${prefix}/lib/libobjc.so.4.6"
    IMPORTED_SONAME libobjc.so.4.6
    INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include"
    # A target's options follow those of the project that uses it, and would override its choice of
    # ABI. Those in a configuration file come first.
    INTERFACE_COMPILE_OPTIONS "$<${is_objc}:SHELL:--config \"${prefix}/share/herald/clang.cfg\">"
    INTERFACE_LINK_LIBRARIES "${prefix}/lib/herald-startup.o"
    INTERFACE_LINK_OPTIONS "-B${prefix}/share/herald/driver")
  # CMake gives no run path to what it links as Objective-C.
  target_link_options(objc INTERFACE "$<$<LINK_LANGUAGE:OBJC,OBJCXX>:LINKER:-rpath,${prefix}/lib>")
endfunction()
