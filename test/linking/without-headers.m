// A source that includes no runtime header is registered by -lobjc alone.
// RUN: %clang %s %link -lobjc -o %t && %run %t | %check

int puts(const char *text);

__attribute__((objc_root_class))
@interface Bare {
  Class isa;
}
@end

@implementation Bare
+ (void)load {
  puts("load");
}
+ (void)greet {
  puts("greet");
}
@end

int main(void) {
  // CHECK: load
  [Bare greet]; // CHECK: greet
}
