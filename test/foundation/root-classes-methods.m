// NSObject, NSProxy and the classes of literals answer as they do on a Mac.
// RUN: %build_with_foundation && %run %t | %check

#import "mortal.h"

@interface Proxy : NSProxy
@end

@implementation Proxy
- (NSString *)description {
  return @"proxy";
}
@end

@protocol Asked
+ (BOOL)isSubclassOfClass:(Class)cls;
+ (BOOL)instancesRespondToSelector:(SEL)sel;
- (NSString *)debugDescription;
@end

int main(void) {
  @autoreleasepool {
    print(@"%@ %@", [(id<Asked>)newMortal(4) debugDescription],
          [(id<Asked>)[Proxy alloc] debugDescription]);
    // CHECK: 4 proxy
    Class<Asked> proxy = (Class<Asked>)Proxy.class;
    print(@"%d %d %d", [proxy isSubclassOfClass:NSProxy.class],
          [proxy isSubclassOfClass:NSObject.class],
          [proxy instancesRespondToSelector:@selector(isProxy)]);
    // CHECK: 1 0 1
    for (NSString *text in @[ @"a fairly long literal", @"tiny", @"TAGGED".lowercaseString, NSRangeException ])
      print(@"%@", [text.class stringWithString:@"made"]);
    // CHECK-COUNT-4: made
  }
}
