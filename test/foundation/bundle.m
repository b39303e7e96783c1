// NSBundle loads a bundle's classes and categories, and knows which are the bundle's.
// RUN: rm -rf %t.bundle && mkdir -p %t.bundle/Resources
// RUN: echo '{ NSExecutable = Plugin; NSPrincipalClass = Greeter; }' \
// RUN:   > %t.bundle/Resources/Info-gnustep.plist
// RUN: %foundation_cc %s -DPLUGIN -fPIC -shared %foundation_libs -o %t.bundle/Plugin
// RUN: %build_with_foundation && %run %t %t.bundle | %check

#import "print.h"

@interface NSString (Greeting)
- (NSString *)greeting;
@end

#ifdef PLUGIN

@implementation NSString (Greeting)
- (NSString *)greeting {
  return [@"hello, " stringByAppendingString:self];
}
@end

@interface Greeter : NSObject
@end

@implementation Greeter
- (NSString *)description {
  return [@"bundle" greeting];
}
@end

#else

int main(int argc, char **argv) {
  @autoreleasepool {
    NSBundle *bundle = [NSBundle bundleWithPath:@(argv[1])];
    print(@"before: %@", NSClassFromString(@"Greeter")); // CHECK: before: (null)
    print(@"%@", [bundle.principalClass new]); // CHECK: hello, bundle
    print(@"%@", [@"program" greeting]); // CHECK: hello, program
    print(@"named: %@", [bundle classNamed:@"Greeter"]); // CHECK: named: Greeter
    print(@"owner: %d",
          [NSBundle bundleForClass:bundle.principalClass] == bundle); // CHECK: owner: 1
  }
}

#endif
