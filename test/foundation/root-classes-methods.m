// NSObject, NSProxy and the private classes of strings and arrays answer as they do on a Mac.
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

    NSString *narrow = [NSString stringWithFormat:@"%s", "a string that is made at run time"];
    NSString *wide = [narrow stringByAppendingString:@"Ā"];
    for (NSString *text in @[
           @"a fairly long literal", @"tiny", @"TAGGED".lowercaseString, NSRangeException, narrow,
           wide, [narrow substringFromIndex:1], [wide substringFromIndex:1]
         ])
      print(@"%@", [text.class stringWithString:@"made"]);
    // CHECK-COUNT-8: made
    NSArray *letters = [@"a b c d e f" componentsSeparatedByString:@" "];
    print(@"%@", joined([[@[ narrow ] class] arrayWithArray:letters])); // CHECK: a b c d e f
    print(@"%d", [[@[ narrow ] class] alloc] == (id)[NSArray alloc]); // CHECK: 1
  }
}
