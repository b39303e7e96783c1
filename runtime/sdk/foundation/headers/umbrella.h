// What a Mac's Foundation.h brings in besides Foundation. Base's has dispatch.

// EXTENDS: Foundation.h
#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>
#include <libkern/OSByteOrder.h>
#include <unistd.h>
