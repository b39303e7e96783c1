// libdispatch's object.m includes this last. It is all that the file needs of Foundation, which is
// built later, and of those parts of a Mac's system that Linux has no use for.

#include <objc/NSObject.h>
#include <objc/runtime.h>

@interface NSString : NSObject
+ (id)stringWithUTF8String:(const char *)text;
+ (id)stringWithFormat:(NSString *)format, ...;
@end

// Herald starts by itself, handles fork by itself, and its blocks already retain their objects.
#define _objc_init() ((void)0)
#define _objc_atfork_prepare() ((void)0)
#define _objc_atfork_parent() ((void)0)
#define _objc_atfork_child() ((void)0)
#define _Block_use_RR2(callbacks) ((void)(callbacks))
typedef struct {
  size_t size;
  void (*functions[3])(const void *);
} Block_callbacks_RR;

// There are no Mach channels and no vouchers, so their classes never have an instance.
@interface OS_dispatch_mach : OS_dispatch_object
@end
@interface OS_dispatch_mach_msg : OS_dispatch_object
@end
#define _dispatch_mach_xref_dispose(channel) __builtin_trap()
#define _voucher_retain_inline(voucher) (__builtin_trap(), nil)
#define _voucher_release_inline(voucher) __builtin_trap()

// libdispatch gives an object's memory to free(), and a queue's only some time after its death.
#define class_createInstance(cls, extra)                                                           \
  objc_constructInstance(cls, calloc(1, class_getInstanceSize(cls) + (extra)))

// The generic headers leave these two unexported.
__attribute__((visibility("default"))) void *(os_retain)(void *object);
__attribute__((visibility("default"))) void(os_release)(void *object);
