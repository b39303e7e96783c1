// A program can load Foundation at any time, also when it has been using NSObject and literals.
// REQUIRES: apple
// RUN: %foundation_cc %s -DPLUGIN -fPIC -shared %foundation_libs -o %t.so
// RUN: %cc -x c %s -o %t.plain && %run %t.plain %t.so | %check
// RUN: %build && %run %t %t.so | FileCheck %s --check-prefixes=CHECK,EARLY

// CHECK: total: 3
// EARLY: made early: NSObject, LITERAL

#ifdef PLUGIN

#import "print.h"

void plugin(id object, NSString *literal) {
  @autoreleasepool {
    print(@"total: %@", [@[ @1, @2 ] valueForKeyPath:@"@sum.intValue"]);
    if (object)
      print(@"made early: %@, %@", [object valueForKey:@"className"], literal.uppercaseString);
  }
}

#else

#include <dlfcn.h>
#include <objc/NSObject.h>

int main(int argc, char **argv) {
  id object = nil, literal = nil;
#ifdef __OBJC__
  object = [NSObject new];
  literal = [(id) @"literal" self];
#endif
  void (*plugin)(id, id) = dlsym(dlopen(argv[1], RTLD_NOW), "plugin");
  plugin(object, literal);
}

#endif
