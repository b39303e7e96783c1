// Searches of every method in the process.
#import "method-search.h"

#import "text-table.h"

#import <Foundation/NSValue.h>
#import <objc/encoding.h>
#import <stdatomic.h>

typedef struct Remembered {
  const char *types;
  struct Remembered *next;
} Remembered;

static _Atomic(Remembered *) remembered;

void HeraldRememberMethodTypes(const char *methodTypes) {
  Remembered *entry = malloc(sizeof *entry);
  *entry = (Remembered){methodTypes, remembered};
  while (!atomic_compare_exchange_weak(&remembered, &entry->next, entry))
    continue;
}

static void visitMethodsOf(Class cls, void (^visit)(Method)) {
  Method *methods = class_copyMethodList(cls, NULL);
  for (Method *method = methods; method && *method; ++method)
    visit(*method);
  free(methods);
}

void HeraldEnumerateMethods(void (^visit)(Method)) {
  unsigned count;
  Class *classes = objc_copyClassList(&count);
  for (unsigned index = 0; index < count; ++index) {
    visitMethodsOf(classes[index], visit);
    visitMethodsOf(object_getClass(classes[index]), visit);
  }
  free(classes);
}

BOOL HeraldHasTrueOffsets(const char *methodTypes) {
  return strstr(methodTypes, "@0:8") || strstr(methodTypes, "@?0");
}

// Each argument is followed by its offset, and the result by the size of the whole frame.
static size_t sizeInMethod(const char *types, const char *encoding) {
  const char *found = types && *types ? strstr(types + 1, encoding) : NULL;
  while (found && !(isdigit(found[-1]) && isdigit(found[strlen(encoding)])))
    found = strstr(found + 1, encoding);
  if (!found || !HeraldHasTrueOffsets(types))
    return 0;
  char *next;
  long start = strtol(found + strlen(encoding), &next, 10);
  long end = atol(objc_skip_typespec(*next ? next : types));
  return MAX(end - start, 0);
}

// An instance variable's encoding names the members, and a method's does not.
static void copyWithoutNames(const char *encoding, char *plain) {
  BOOL isQuoted = NO;
  for (; *encoding; ++encoding) {
    if (*encoding == '"')
      isQuoted = !isQuoted;
    else if (!isQuoted)
      *plain++ = *encoding;
  }
  *plain = 0;
}

static size_t searchForSize(const char *encoding) {
  __block size_t found = 0;
  __block BOOL agree = YES;
  void (^consider)(const char *) = ^(const char *types) {
    size_t size = sizeInMethod(types, encoding);
    agree &= !size || !found || size == found;
    found = size ?: found;
  };
  for (Remembered *entry = remembered; entry; entry = entry->next)
    consider(entry->types);
  HeraldEnumerateMethods(^(Method method) {
    consider(method_getTypeEncoding(method));
  });
  return agree ? found : 0;
}

size_t HeraldSizeAsArgument(const char *encoding) {
  // Only a hit is kept, so that a class that is loaded later can still supply one.
  static HeraldTextTable sizes;
  char *plain = malloc(strlen(encoding) + 1);
  copyWithoutNames(encoding, plain);
  size_t size = [HeraldTableGet(&sizes, plain) unsignedLongValue];
  if (!size && (size = searchForSize(plain)))
    HeraldTableAdd(&sizes, plain, [NSNumber numberWithUnsignedLong:size]);
  free(plain);
  return size;
}
