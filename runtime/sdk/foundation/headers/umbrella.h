// What a Mac's Foundation.h brings in besides Foundation. Base's has Core Foundation and dispatch.

// EXTENDS: Foundation.h
#include <unistd.h>
#if __has_include(<CoreGraphics/CoreGraphics.h>)
#include <CoreGraphics/CoreGraphics.h>
#endif
#if __has_include(<libkern/OSByteOrder.h>)
#include <libkern/OSByteOrder.h>
#endif
