// Every method, function and constant that Foundation.h offers is in the library.
// RUN: echo '#import <Foundation/Foundation.h>' | %foundation_cc -E -P -x objective-c - \
// RUN:   | python3 -B %S/Inputs/list_declarations.py %root/runtime/sdk/foundation/scripts > %t.list
// RUN: %build_with_foundation -O0 -DLIST='"%t.list"' && %run %t | %check

#import <Foundation/Foundation.h>
#import <dlfcn.h>

static Class *classes;
static unsigned methods, symbols;

// An abstract class may leave a method to its private subclasses.
static void method(const char *name, const char *selector) {
  ++methods;
  Class declarer = objc_getClass(name);
  for (Class *each = classes; *each; ++each)
    for (Class ancestor = *each; ancestor; ancestor = class_getSuperclass(ancestor))
      if (ancestor == declarer &&
          class_respondsToSelector(*selector == '+' ? object_getClass(*each) : *each,
                                   sel_registerName(selector + 1)))
        return;
  printf("%s lacks %s\n", name, selector);
}

static void symbol(const char *name) {
  ++symbols;
  if (!dlsym(RTLD_DEFAULT, name))
    printf("%s is missing\n", name);
}

int main(void) {
  classes = objc_copyClassList(NULL);
#include LIST
  method("NSString", "-noSuchMethod"); // CHECK: NSString lacks -noSuchMethod
  printf("%d %d\n", methods > 3000, symbols > 600); // CHECK: 1 1
}
