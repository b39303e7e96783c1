// These macros of GNUstep's have names that Mac code uses for other things. Programs get them by
// defining HERALD_GNUSTEP_MACROS, as GNUstep's makefiles do. gnustep-names.patch has the rest.
// HIDES: STRINGIFY XSTRINGIFY OBJC_STRINGIFY OBJC_XSTRINGIFY PTR2LONG LONG2PTR USE_ZLIB USE_GMP
// HIDES: VSPRINTF_LENGTH VASPRINTF_LENGTH BLOCK_SCOPE GCC_VERSION
// HIDES: CALL_BLOCK CALL_BLOCK_RET CALL_BLOCK_NO_ARGS CALL_BLOCK_RET_NO_ARGS
// HIDES: NSDebugLog NSDebugLLog NSDebugFLog NSDebugFLLog NSDebugMLog NSDebugMLLog
// HIDES: NSWarnLog NSWarnFLog NSWarnMLog

// These are types on a Mac.
// REMOVES: UTF32Char uuid_t
// EXTENDS: NSUUID.h
typedef unsigned char uuid_t[16];

// EXTENDS: NSObject.h
#ifndef RELEASE
static inline void RELEASE(id object) {
#if __has_feature(objc_arc)
  (void)object;
#else
  [object release];
#endif
}
#endif
