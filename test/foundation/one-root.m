// The runtime's NSObject is the only one, whatever the link order and the kind of executable.
// REQUIRES: apple
// RUN: %foundation_cc -fPIC -c %s -o %t.o
// RUN: %cc %t.o %foundation_libs -o %t && %run %t 2>&1 | %check
// RUN: %cc %t.o -lobjc %foundation_libs -o %t && %run %t 2>&1 | %check
// RUN: %foundation_cc -fno-pic -no-pie %s %foundation_libs -o %t && %run %t 2>&1 | %check
// RUN: %foundation_cc -fno-pic -no-pie %s -lobjc %foundation_libs -o %t && %run %t 2>&1 | %check

#import "print.h"

@interface Mine : NSObject
@end

@implementation Mine
@end

@implementation NSObject (Mine)
- (int)answer {
  return 42;
}
@end

static Class rootOf(Class cls) { return [cls superclass] ? rootOf([cls superclass]) : cls; }

int main(void) {
  @autoreleasepool {
    Class root = objc_getClass("NSObject");
    print(@"same: %d %d %d %d", NSObject.class == root, rootOf(Mine.class) == root,
          rootOf(NSArray.class) == root, rootOf(object_getClass(@protocol(NSObject))) == root);
    // CHECK: same: 1 1 1 1
    print(@"%@", @(class_getImageName(root)).lastPathComponent); // CHECK: libobjc.so.4.6
    print(@"category: %d %d", [[Mine new] answer], [@"text" answer]); // CHECK: category: 42 42
    print(@"coding: %@", [[Mine new] valueForKey:@"answer"]); // CHECK: coding: 42
  }
}
