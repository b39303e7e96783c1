// Random ivars lie where the compiler's code finds them, aligned and apart. Given to class_addIvar
// or objc_sizeof_type, they are laid out as the compiler lays out a structure.
// RUN: python3 %S/Inputs/random_ivars.py 1 > %t.h
// RUN: %build -DCLASSES='"%t.h"' && %run %t | %check

#include "random.h"
#include "test.h"

#include <objc/encoding.h>
#include <stddef.h>

typedef struct {
  char first;
  int second;
  short third;
} Mixed;
typedef struct {
  long double parts[2];
} Wide;

#include CLASSES

static char *object;
static Class compiled, twin;
static size_t used;

static void start(Class cls, Class superclass) {
  char name[32];
  snprintf(name, sizeof name, "Twin%s", class_getName(superclass));
  Class above = objc_lookUpClass(name);
  snprintf(name, sizeof name, "Twin%s", class_getName(cls));
  twin = objc_allocateClassPair(above ? above : superclass, name, 0);
  compiled = cls;
  object = (char *)[cls new];
  used = 0;
  for (Class at = superclass; at; at = class_getSuperclass(at)) {
    unsigned count;
    Ivar *ivars = class_copyIvarList(at, &count);
    for (unsigned i = 0; i < count; i++) {
      size_t end = ivar_getOffset(ivars[i]) + objc_sizeof_type(ivar_getTypeEncoding(ivars[i]));
      used = end > used ? end : used;
    }
    free(ivars);
  }
}

static void checkIvar(const char *name, char *address, size_t size, size_t alignment,
                      size_t structOffset) {
  Ivar ivar = class_getInstanceVariable(compiled, name);
  size_t offset = ivar_getOffset(ivar);
  EXPECT(object + offset, address);
  EXPECT((uintptr_t)address % alignment, 0);
  EXPECT(offset >= used && offset + size <= class_getInstanceSize(compiled), 1);
  used = offset + size;
  memset(address, 0xFF, size);

  const char *type = ivar_getTypeEncoding(ivar);
  EXPECT(objc_sizeof_type(type), size);
  EXPECT(objc_alignof_type(type), alignment);
  EXPECT(class_addIvar(twin, name, size, __builtin_ctzl(alignment), type), YES);
  EXPECT(ivar_getOffset(class_getInstanceVariable(twin, name)), structOffset);
}

static void finish(const char *type, size_t size) {
  EXPECT(objc_sizeof_type(type), size);
  objc_registerClassPair(twin);
  [(id)object release];
}

#define START(Name, Super) start([Name class], [Super class]);
#define IVAR(Name, Struct, name)                                                                   \
  checkIvar(#name, (char *)&((Name *)object)->name, sizeof(((Struct *)0)->name),                   \
            __alignof__(((Struct *)0)->name), offsetof(Struct, name));
#define FINISH(Struct) finish(@encode(Struct), sizeof(Struct));

int main(void) {
  ALL_CHECKS
  show("live", liveObjects()); // CHECK: live: 0
}
