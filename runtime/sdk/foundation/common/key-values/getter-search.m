// Finds the getter or the instance variable for -valueForKey:. Base's cache took two keys with one
// hash for the same key, and rewrote an entry while other threads used it.
// REPLACES: NSKeyValueCoding+Caching.m
#import "boxing.h"

#import "NSKeyValueCoding+Caching.h"

#import <Foundation/NSData.h>
#import <Foundation/NSKeyValueCoding.h>
#import <objc/slot.h>

enum { kCacheSize = 64, kLongestCachedKey = 44 };

// It has a getter, or a variable, or neither.
typedef struct {
  SEL getter;
  const char *types;
  Ivar ivar;
} Accessor;

// It holds while no class has gained, changed or lost a method.
typedef struct {
  Class cls;
  uint64_t version;
  Accessor accessor;
  NSUInteger length;
  unichar key[kLongestCachedKey];
} Entry;

// A prefix that ends in a letter is followed by a capital.
static const char *nameFor(const char *prefix, const char *key) {
  NSMutableData *name = [NSMutableData dataWithLength:strlen(prefix) + strlen(key) + 1];
  char *rest = stpcpy(name.mutableBytes, prefix);
  strcpy(rest, key);
  if (*prefix && isalpha(rest[-1]) && isascii(*rest))
    *rest = toupper(*rest);
  return name.bytes;
}

// Under Apple's ABI, the runtime asks the resolver.
static Method methodFor(id object, SEL sel) {
  Class cls = object_getClass(object);
  Method method = class_getInstanceMethod(cls, sel);
  if (method || kIsAppleAbi)
    return method;
  BOOL isResolved =
      class_isMetaClass(cls) ? [object resolveClassMethod:sel] : [cls resolveInstanceMethod:sel];
  return isResolved ? class_getInstanceMethod(cls, sel) : NULL;
}

static Accessor search(id object, const char *key) {
  static const char *const kGetterPrefixes[] = {"get", "", "is", "_", NULL};
  static const char *const kIvarPrefixes[] = {"_", "_is", "", "is", NULL};
  if (!key || !*key || strchr(key, ':'))
    return (Accessor){};
  for (const char *const *prefix = kGetterPrefixes; *prefix; ++prefix) {
    SEL getter = sel_registerName(nameFor(*prefix, key));
    const char *types = method_getTypeEncoding(methodFor(object, getter));
    if (types)
      return (Accessor){getter, types};
  }
  if (![[object class] accessInstanceVariablesDirectly])
    return (Accessor){};
  for (const char *const *prefix = kIvarPrefixes; *prefix; ++prefix) {
    Ivar ivar = class_getInstanceVariable(object_getClass(object), nameFor(*prefix, key));
    if (ivar)
      return (Accessor){.ivar = HeraldCanBox(ivar_getTypeEncoding(ivar)) ? ivar : NULL};
  }
  return (Accessor){};
}

static Accessor accessorFor(id object, NSString *key) {
  static __thread Entry cache[kCacheSize];
  Entry wanted = {object_getClass(object), objc_method_cache_version, .length = key.length};
  if (wanted.length > kLongestCachedKey)
    return search(object, key.UTF8String);
  [key getCharacters:wanted.key range:NSMakeRange(0, wanted.length)];
  NSUInteger hash = (uintptr_t)wanted.cls / sizeof(Class);
  for (NSUInteger index = 0; index < wanted.length; ++index)
    hash = hash * 31 + wanted.key[index];

  Entry *entry = &cache[(hash ^ hash >> 6) % kCacheSize];
  if (entry->cls == wanted.cls && entry->version == wanted.version &&
      entry->length == wanted.length &&
      memcmp(entry->key, wanted.key, wanted.length * sizeof(unichar)) == 0)
    return entry->accessor;
  wanted.accessor = search(object, key.UTF8String);
  // A resolver may yet add a getter for a key that has none.
  if (wanted.accessor.getter || wanted.accessor.ivar)
    *entry = wanted;
  return wanted.accessor;
}

id valueForKeyWithCaching(id object, NSString *key) {
  Accessor accessor = accessorFor(object, key);
  if (accessor.getter)
    return HeraldValueOfGetter(object, accessor.getter, accessor.types);
  return accessor.ivar ? HeraldValueOfIvar(object, accessor.ivar)
                       : [object valueForUndefinedKey:key];
}
