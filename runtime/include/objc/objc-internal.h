/* Interfaces for those who write a root class, a Foundation, a language bridge or a tool.
 *
 * Most are private in Apple's runtime. The conventions of <objc/runtime.h> apply. */
#ifndef HERALD_OBJC_INTERNAL_H
#define HERALD_OBJC_INTERNAL_H

#include <objc/objc-abi.h>
#include <objc/objc-gdb.h>
#if OBJC_ABI_APPLE
#include <objc/NSObject.h>
#endif

#include <stdbool.h>

OBJC_HEADER_BEGIN

/* ---- The method cache ---- */

typedef struct objc_imp_cache_entry {
  SEL sel;
  IMP imp;
} objc_imp_cache_entry;

/* What the class's cache holds now, in bucket order. The caller frees it. Null if it is empty. */
OBJC_EXPORT objc_imp_cache_entry *class_copyImpCache(Class cls, int *outCount);

/* How many buckets the class's cache has; 0 before its first message, and for Nil. */
OBJC_EXPORT unsigned int class_getCacheCapacity_np(Class cls);

/* Gives the class a constant cache, in which none of its methods collide or miss. It lasts until
 * the methods change. NO if none could be built, and for Nil. */
OBJC_EXPORT BOOL class_preoptimizeCache_np(Class cls);

/* Starts or stops logging every message to /tmp/msgSends-PID. Logged messages are not cached. */
OBJC_EXPORT void instrumentObjcMessageSends(BOOL enabled);

/* ---- Classes ---- */

/* The bytes to set aside for a class or a metaclass that the caller allocates. */
#define OBJC_MAX_CLASS_SIZE (32 * sizeof(void *))

/* objc_allocateClassPair in two zeroed records of the caller's. Returns cls, or Nil if the name is
 * taken or the superclass is unregistered. */
OBJC_EXPORT Class objc_initializeClassPair(Class superclass, const char *name, Class cls,
                                           Class metaclass);

/* Registers a class in the format of Apple's ABI that no image lists, and returns it. Nil if its
 * superclass is unusable. info is ignored. */
OBJC_EXPORT Class objc_readClassPair(Class cls, const struct objc_image_info *info);

/* Whether cls came from objc_getFutureClass and is still undefined. Nil gives NO. */
OBJC_EXPORT BOOL _class_isFutureClass(Class cls);

/* Whether the class's metadata is marked as Swift's. Nil gives NO. */
OBJC_EXPORT BOOL _class_isSwift(Class cls);

/* The classes in the image with this path. An unknown or null path gives null. */
OBJC_EXPORT Class *objc_copyClassesForImage(const char *path, unsigned int *outCount);

/* Stores up to capacity of the classes in use so far, and returns how many there are. Never waits:
 * gives SIZE_MAX if the runtime is locked. */
OBJC_EXPORT size_t _objc_getRealizedClassList_trylock(Class *buffer, size_t capacity);

/* Has a function called just before each class's +initialize. */
#define OBJC_WILLINITIALIZECLASSFUNC_DEFINED 1
typedef void (*_objc_func_willInitializeClass)(void *context, Class cls);
OBJC_EXPORT void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass function,
                                                  void *context);

/* objc_addLoadImageFunc with a second argument, which means something only to Apple's loader. */
#define OBJC_ADDLOADIMAGEFUNC2_DEFINED 1
struct _dyld_section_location_info_s;
typedef void (*objc_func_loadImage2)(const struct mach_header *header,
                                     struct _dyld_section_location_info_s *sections);
OBJC_EXPORT void objc_addLoadImageFunc2(objc_func_loadImage2 function);

/* How an ivar holds its object. */
typedef enum {
  objc_ivar_memoryUnknown,
  objc_ivar_memoryStrong,
  objc_ivar_memoryWeak,
  objc_ivar_memoryUnretained
} objc_ivar_memory_management_t;

/* The ownership of an ivar of cls or of a superclass. */
OBJC_EXPORT objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class cls, Ivar ivar);

/* ---- Methods and selectors ---- */

/* class_addMethod for count methods. Returns the selectors that the class already had, in a list
 * that the caller frees, or null if all were added. outFailedCount may be null. */
OBJC_EXPORT SEL *class_addMethodsBulk(Class cls, const SEL *sels, const IMP *imps,
                                      const char **types, uint32_t count, uint32_t *outFailedCount);

/* class_replaceMethod for count methods. */
OBJC_EXPORT void class_replaceMethodsBulk(Class cls, const SEL *sels, const IMP *imps,
                                          const char **types, uint32_t count);

/* Sets a method's code and tells nobody: caches and the shortcuts for -retain and +alloc go on as
 * before. */
OBJC_EXPORT void _method_setImplementationRawUnsafe(Method method, IMP imp);

/* class_getMethodImplementation and its _stret form, for the object's class. nil gives null. */
OBJC_EXPORT IMP object_getMethodImplementation(id object, SEL sel);
OBJC_EXPORT IMP object_getMethodImplementation_stret(id object, SEL sel);

/* The selector for a name if one is registered; otherwise null. */
OBJC_EXPORT SEL sel_lookUpByName(const char *name);

/* objc_msgSend for a method with no arguments. */
OBJC_EXPORT id objc_msgSend_noarg(id self, SEL sel);

/* Other names for the messengers. */
OBJC_MESSENGER(id, objc_msgSend_debug, (id self, SEL sel, ...));
OBJC_MESSENGER(void, objc_msgSend_stret_debug, (id self, SEL sel, ...));
OBJC_MESSENGER(id, objc_msgSendSuper2_debug, (struct objc_super * target, SEL sel, ...));
OBJC_MESSENGER(void, objc_msgSendSuper2_stret_debug, (struct objc_super * target, SEL sel, ...));
#ifdef __x86_64__
OBJC_MESSENGER(long double, objc_msgSend_fpret_debug, (id self, SEL sel, ...));
#endif

/* +new, -self, -class, -isKindOfClass: and -respondsToSelector:, with no message unless the class
 * overrides the method. A nil receiver gives zero. */
OBJC_EXPORT id objc_opt_new(Class cls);
OBJC_EXPORT id objc_opt_self(id object);
OBJC_EXPORT Class objc_opt_class(id object);
OBJC_EXPORT BOOL objc_opt_isKindOfClass(id object, Class cls);
OBJC_EXPORT BOOL objc_opt_respondsToSelector(id object, SEL sel);

/* ---- NSObject's methods, for another root class to call. The receiver must not be nil. ---- */

/* +alloc, which goes through +allocWithZone:, and +allocWithZone: itself. */
OBJC_EXPORT id _objc_rootAlloc(Class cls);
OBJC_EXPORT id _objc_rootAllocWithZone(Class cls, objc_zone_t zone);

/* -init, which returns the object, and -dealloc, which destroys and frees it. */
OBJC_EXPORT id _objc_rootInit(id object);
OBJC_EXPORT void _objc_rootDealloc(id object);

/* -retain, -release, -autorelease and -retainCount, on the runtime's count. */
OBJC_EXPORT id _objc_rootRetain(id object);
OBJC_EXPORT void _objc_rootRelease(id object);
OBJC_EXPORT id _objc_rootAutorelease(id object);
OBJC_EXPORT uintptr_t _objc_rootRetainCount(id object);

/* Retains the object unless it is deallocating, and says whether it did. */
OBJC_EXPORT bool _objc_rootTryRetain(id object);

/* Whether the object's last owner has released it. */
OBJC_EXPORT bool _objc_rootIsDeallocating(id object);

#if OBJC_ABI_APPLE
/* The last two as methods. A class that keeps its own count overrides them for weak references. */
@interface NSObject (HeraldWeakReferences)
- (BOOL)_tryRetain;
- (BOOL)_isDeallocating;
@end

/* What -doesNotRecognizeSelector: throws, given a message that has -UTF8String. NSObject's answer
 * is the message, and a Foundation replaces the method. */
@interface NSObject (HeraldExceptions)
+ (id)_exceptionForUnrecognizedSelector:(id)message;
@end
#endif

/* ---- Object lifetime ---- */

/* Stores up to count new instances in results, owned by the caller, and returns how many. */
OBJC_EXPORT unsigned int class_createInstances(Class cls, size_t extraBytes, id *results,
                                               unsigned int count) OBJC_ARC_UNSAFE;

/* Makes the last release of an instance of cls, or of a subclass, send -_objc_initiateDealloc in
 * place of -dealloc. That method must see to it that -dealloc is sent. */
#define OBJC_SETCUSTOMDEALLOCINITIATION_DEFINED 1
OBJC_EXPORT void _class_setCustomDeallocInitiation(Class cls);

/* Clears the weak references to a deallocating object, and any count kept outside it. */
OBJC_EXPORT void objc_clear_deallocating(id object);

/* Whether the object, which must not be nil, has exactly one owner. */
#define OBJC_ISUNIQUELYREFERENCED_DEFINED 1
OBJC_EXPORT bool objc_isUniquelyReferenced(id object);

/* The same as objc_retainAutorelease and objc_retainAutoreleasedReturnValue. */
OBJC_EXPORT id objc_retain_autorelease(id object);
OBJC_EXPORT id objc_claimAutoreleasedReturnValue(id object);

/* objc_initWeak and objc_storeWeak, except that a deallocating object is stored as nil. */
OBJC_EXPORT id objc_initWeakOrNil(id *location, id object);
OBJC_EXPORT id objc_storeWeakOrNil(id *location, id object);

/* Added to an association's policy, lets it survive objc_removeAssociatedObjects, and be released
 * after the others when the object is destroyed. */
#define _OBJC_ASSOCIATION_SYSTEM_OBJECT (1 << 16)

/* objc_sync_enter without waiting: NO if another thread holds the lock. nil gives YES. */
OBJC_EXPORT BOOL objc_sync_try_enter(id object);

/* ---- Apple's tagged pointers ----
 *
 *     Tags 0 to 6:    | payload: 60 bits                 | tag: 3 bits | 1 |
 *     Tags 8 to 263:  | payload: 52 bits | tag - 8: 8 bits | 1   1   1 | 1 |
 *
 * The word is then XORed with objc_debug_taggedpointer_obfuscator, which spares the tag. */

#define OBJC_HAVE_TAGGED_POINTERS 1
#define OBJC_MSB_TAGGED_POINTERS 0
#define OBJC_SPLIT_TAGGED_POINTERS 0

#define _OBJC_TAG_MASK 0x1UL
#define _OBJC_TAG_INDEX_SHIFT 1
#define _OBJC_TAG_INDEX_MASK 0x7UL
#define _OBJC_TAG_SLOT_SHIFT 0
#define _OBJC_TAG_SLOT_MASK 0xfUL
#define _OBJC_TAG_SLOT_COUNT 16
#define _OBJC_TAG_PAYLOAD_LSHIFT 0
#define _OBJC_TAG_PAYLOAD_RSHIFT 4

#define _OBJC_TAG_EXT_MASK 0xfUL
#define _OBJC_TAG_EXT_SLOT_SHIFT 4
#define _OBJC_TAG_EXT_SLOT_MASK 0xffUL
#define _OBJC_TAG_EXT_SLOT_COUNT 256
#define _OBJC_TAG_EXT_PAYLOAD_LSHIFT 0
#define _OBJC_TAG_EXT_PAYLOAD_RSHIFT 12

typedef uint16_t objc_tag_index_t;
enum {
  OBJC_TAG_First60BitPayload = 0,
  OBJC_TAG_Last60BitPayload = 6,
  OBJC_TAG_First52BitPayload = 8,
  OBJC_TAG_Last52BitPayload = 263,
  OBJC_TAG_RESERVED_7 = 7,
  OBJC_TAG_RESERVED_264 = 264,

  /* What Apple's frameworks use the short tags for. The runtime registers none of them. */
  OBJC_TAG_NSAtom = 0,
  OBJC_TAG_1 = 1,
  OBJC_TAG_NSString = 2,
  OBJC_TAG_NSNumber = 3,
  OBJC_TAG_NSIndexPath = 4,
  OBJC_TAG_NSManagedObjectID = 5,
  OBJC_TAG_NSDate = 6
};

/* Makes cls the class of the pointers with this tag. It is a fatal error if the tag is invalid or
 * belongs to another class, or if tagged pointers are disabled. */
OBJC_EXPORT void _objc_registerTaggedPointerClass(objc_tag_index_t tag, Class cls);

/* The class registered for a tag, or Nil. */
OBJC_EXPORT Class _objc_getClassForTag(objc_tag_index_t tag);

/* Whether tagged pointers may be made. */
static OBJC_INLINE bool _objc_taggedPointersEnabled(void) {
  return objc_debug_taggedpointer_mask != 0;
}

/* Whether the pointer has Apple's tag bit. GNUstep's small objects with odd tags have it too. */
static OBJC_INLINE bool _objc_isTaggedPointer(const void *pointer) {
  return ((uintptr_t)pointer & _OBJC_TAG_MASK) != 0;
}

/* A pointer with a valid tag. Payload bits that do not fit are dropped. */
static OBJC_INLINE void *_objc_makeTaggedPointer(objc_tag_index_t tag, uintptr_t payload) {
  uintptr_t index = tag;
  uintptr_t word;
  if (index <= OBJC_TAG_Last60BitPayload) {
    word = payload << _OBJC_TAG_PAYLOAD_RSHIFT | index << _OBJC_TAG_INDEX_SHIFT | _OBJC_TAG_MASK;
  } else {
    index -= OBJC_TAG_First52BitPayload;
    word = payload << _OBJC_TAG_EXT_PAYLOAD_RSHIFT | index << _OBJC_TAG_EXT_SLOT_SHIFT |
           _OBJC_TAG_EXT_MASK;
  }
  return (void *)(word ^ objc_debug_taggedpointer_obfuscator);
}

/* The tag of a tagged pointer. */
static OBJC_INLINE objc_tag_index_t _objc_getTaggedPointerTag(const void *pointer) {
  uintptr_t word = (uintptr_t)pointer;
  uintptr_t tag = word >> _OBJC_TAG_INDEX_SHIFT & _OBJC_TAG_INDEX_MASK;
  if (tag > OBJC_TAG_Last60BitPayload)
    tag = OBJC_TAG_First52BitPayload + (word >> _OBJC_TAG_EXT_SLOT_SHIFT & _OBJC_TAG_EXT_SLOT_MASK);
  return (objc_tag_index_t)tag;
}

/* How many bits of a tagged pointer lie below its payload. */
static OBJC_INLINE int _objc_getTaggedPointerShift_np(const void *pointer) {
  bool extended = ((uintptr_t)pointer & _OBJC_TAG_EXT_MASK) == _OBJC_TAG_EXT_MASK;
  return extended ? _OBJC_TAG_EXT_PAYLOAD_RSHIFT : _OBJC_TAG_PAYLOAD_RSHIFT;
}

/* The payload of a tagged pointer, zero-extended. */
static OBJC_INLINE uintptr_t _objc_getTaggedPointerValue(const void *pointer) {
  uintptr_t word = (uintptr_t)pointer ^ objc_debug_taggedpointer_obfuscator;
  return word >> _objc_getTaggedPointerShift_np(pointer);
}

/* The payload of a tagged pointer, sign-extended. */
static OBJC_INLINE intptr_t _objc_getTaggedPointerSignedValue(const void *pointer) {
  uintptr_t word = (uintptr_t)pointer ^ objc_debug_taggedpointer_obfuscator;
  return (intptr_t)word >> _objc_getTaggedPointerShift_np(pointer);
}

OBJC_HEADER_END

#endif
