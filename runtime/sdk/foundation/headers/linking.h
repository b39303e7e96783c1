// herald-cc links Foundation for a program that refers to it. One that uses only its categories on
// NSObject would name none of its symbols.

// EXTENDS: NSObject.h
#ifdef HERALD_LINKS_FOUNDATION
__attribute__((used, retain)) static void (*const HeraldLinksFoundation)(NSString *, ...) = NSLog;
#endif
