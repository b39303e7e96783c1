// What all objects have in common: counts, equality, descriptions and type IDs.

#import "bridge.h"

#import <objc/runtime.h>

extern struct objc_object __kCFNull, __kCFBooleanTrue, __kCFBooleanFalse;
const CFNullRef kCFNull = (CFNullRef)&__kCFNull;
const CFBooleanRef kCFBooleanTrue = (CFBooleanRef)&__kCFBooleanTrue;
const CFBooleanRef kCFBooleanFalse = (CFBooleanRef)&__kCFBooleanFalse;

double kCFCoreFoundationVersionNumber = kCFCoreFoundationVersionNumber10_15;

void HeraldCheckRange(CFRange range, CFIndex count, const char *function) {
  if (range.location < 0 || range.length < 0 || range.location > count - range.length)
    [NSException raise:NSRangeException
                format:@"%s: range {%ld, %ld} is outside a length of %ld", function, range.location,
                       range.length, count];
}

@implementation HeraldInfo {
  CFAllocatorReleaseCallBack _release;
}

+ (instancetype)newWithPointer:(void *)pointer
                        retain:(CFAllocatorRetainCallBack)retain
                       release:(CFAllocatorReleaseCallBack)release {
  HeraldInfo *info = [self new];
  info->_pointer = retain ? (void *)retain(pointer) : pointer;
  info->_release = release;
  return info;
}

- (void)dealloc {
  if (_release)
    _release(_pointer);
  [super dealloc];
}

@end

static id required(CFTypeRef object, const char *function) {
  if (!object) {
    fprintf(stderr, "%s was called with NULL. Unlike a message, it needs an object.\n", function);
    abort();
  }
  return (id)object;
}

CFTypeRef CFRetain(CFTypeRef object) { return [required(object, __func__) retain]; }

void CFRelease(CFTypeRef object) { [required(object, __func__) release]; }

CFTypeRef CFAutorelease(CFTypeRef object) { return [required(object, __func__) autorelease]; }

CFIndex CFGetRetainCount(CFTypeRef object) {
  return MIN([required(object, __func__) retainCount], (NSUInteger)LONG_MAX);
}

Boolean CFEqual(CFTypeRef first, CFTypeRef second) {
  return first == second || [(id)first isEqual:(id)second];
}

CFHashCode CFHash(CFTypeRef object) { return [(id)object hash]; }

CFStringRef CFCopyDescription(CFTypeRef object) { return OWNED([(id)object description]); }

void CFShow(CFTypeRef object) {
  IN_POOL(fprintf(stderr, "%s\n", object ? [[(id)object description] UTF8String] : "(null)"));
}

// Each type with the class of its objects. A subclass comes before its superclass.
#define TYPES(X)                                                                                   \
  X(CFString, NSString)                                                                            \
  X(CFBoolean, NSBoolNumber)                                                                       \
  X(CFNumber, NSNumber)                                                                            \
  X(CFArray, NSArray)                                                                              \
  X(CFDictionary, NSDictionary)                                                                    \
  X(CFNull, NSNull)                                                                                \
  X(CFData, NSData)                                                                                \
  X(CFDate, NSDate)                                                                                \
  X(CFBag, HeraldBag)                                                                              \
  X(CFSet, NSSet)                                                                                  \
  X(CFURL, NSURL)                                                                                  \
  X(CFUUID, NSUUID)                                                                                \
  X(CFError, NSError)                                                                              \
  X(CFCharacterSet, NSCharacterSet)                                                                \
  X(CFLocale, NSLocale)                                                                            \
  X(CFTimeZone, NSTimeZone)                                                                        \
  X(CFBundle, NSBundle)                                                                            \
  X(CFAllocator, HeraldAllocator)                                                                  \
  X(CFBinaryHeap, HeraldBinaryHeap)                                                                \
  X(CFStringTokenizer, HeraldTokenizer)                                                            \
  X(CFRunLoop, NSRunLoop)                                                                          \
  X(CFRunLoopTimer, NSTimer)                                                                       \
  X(CFRunLoopSource, HeraldRunLoopSource)                                                          \
  X(CFRunLoopObserver, HeraldRunLoopObserver)

#define TYPE_ID(type, class) k##type##ID,
enum { kNoTypeID, kAnyObjectID, TYPES(TYPE_ID) kEndOfTypeIDs };

#define TYPE_ID_FUNCTION(type, class)                                                              \
  CFTypeID type##GetTypeID(void) { return k##type##ID; }
TYPES(TYPE_ID_FUNCTION)

#define TYPE_ROW(type, class) [k##type##ID] = {#type, #class},
static const struct {
  const char *name;
  const char *className;
} kTypes[] = {[kAnyObjectID] = {"CFType", NULL}, TYPES(TYPE_ROW)};

static Class typeClasses[kEndOfTypeIDs];

static void findTypeClasses(void) {
  for (CFTypeID type = kAnyObjectID + 1; type < kEndOfTypeIDs; ++type)
    typeClasses[type] = objc_getRequiredClass(kTypes[type].className);
}

CFTypeID CFGetTypeID(CFTypeRef object) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, findTypeClasses);
  Class cls = object_getClass(required(object, __func__));
  for (; cls; cls = class_getSuperclass(cls)) {
    for (CFTypeID type = kAnyObjectID + 1; type < kEndOfTypeIDs; ++type) {
      if (typeClasses[type] == cls)
        return type;
    }
  }
  return kAnyObjectID;
}

CFStringRef CFCopyTypeIDDescription(CFTypeID type) {
  if (type == kNoTypeID || type >= kEndOfTypeIDs)
    return NULL;
  return OWNED([NSString stringWithUTF8String:kTypes[type].name]);
}
