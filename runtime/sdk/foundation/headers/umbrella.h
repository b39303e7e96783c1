// What a Mac's Foundation.h brings in besides Foundation. Base's has dispatch.

// EXTENDS: Foundation.h
#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>
#include <libkern/OSByteOrder.h>
#include <unistd.h>

// EXTENDS: NSObject.h
// A program may use only Foundation's categories, and the linker must still keep the library.
__attribute__((used, retain)) static void *const HeraldNeedsFoundation = (void *)NSLog;
