// An object goes back to its own class when its last observer is removed, and can be observed again.
// REQUIRES: apple
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>
#include <objc/runtime.h>

@interface Dial : NSObject
@property int level;
@property int changes;
@end

@implementation Dial
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  ++_changes;
}
@end

int main(void) {
  @autoreleasepool {
    Dial *dial = [Dial new], *first = [Dial new], *second = [Dial new];
    [dial addObserver:first forKeyPath:@"level" options:0 context:NULL];
    [dial addObserver:second forKeyPath:@"level" options:0 context:NULL];
    [dial removeObserver:first forKeyPath:@"level"];
    puts(object_getClassName(dial)); // CHECK: NSKVONotifying_Dial
    [dial removeObserver:second forKeyPath:@"level"];
    puts(object_getClassName(dial)); // CHECK: Dial

    [dial addObserver:first forKeyPath:@"level" options:0 context:NULL];
    dial.level = 1;
    printf("changes: %d\n", first.changes); // CHECK: changes: 1

    // A library's subclass is left alone.
    Class hooked = objc_allocateClassPair(object_getClass(dial), "Hooked", 0);
    objc_registerClassPair(hooked);
    object_setClass(dial, hooked);
    [dial removeObserver:first forKeyPath:@"level"];
    puts(object_getClassName(dial)); // CHECK: Hooked
  }
}
