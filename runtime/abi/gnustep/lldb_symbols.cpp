// lldb compiles an Objective-C expression for GNUstep's ABI, and cannot link it unless the process
// has symbols for the bounds of that ABI's sections. A program for Apple's ABI has none, so these
// stand in. They are local, which hides them from every other linker, and nothing reads them.
asm(R"(
  .pushsection .rodata.herald_lldb, "aR", @progbits
  .irp name, selectors, classes, class_refs, class_aliases, cats, protocols, protocol_refs
__start___objc_\name:
__stop___objc_\name:
  .endr
__start___objc_constant_string:
__stop___objc_constant_string:
  .byte 0
  .popsection
)");
