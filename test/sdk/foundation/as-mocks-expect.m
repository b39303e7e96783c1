// Small things in which the libraries that tests are written with count on a Mac's behaviour.
// RUN: %build_with_foundation -I%root/test/foundation/Inputs && %run %t | %check

#import "print.h"

#import <objc/message.h>
#import <objc/runtime.h>

// Says that -answer returns a char, and has it answered by a method that returns a pointer.
@interface Relay : NSProxy
@end

typedef struct {
  char letter;
  int number;
} Padded;

// Keeps the invocation of a method that takes a Padded and a block.
@interface Recorder : NSObject
@property NSInvocation *invocation;
@end

@implementation Recorder

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [NSMethodSignature signatureWithObjCTypes:"v@:{Padded=ci}@?"];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  [self.invocation = invocation retainArguments];
}

@end

@implementation Relay

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
  return [NSMethodSignature signatureWithObjCTypes:"c@:"];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
  if (invocation.selector == sel_getUid("negative"))
    return [invocation setReturnValue:&(signed char){-2}];
  invocation.selector = @selector(self);
  [invocation invokeWithTarget:NSNull.null];
}

@end

@interface Disguised : Recorder
@end

@implementation Disguised
- (Class)class {
  return Recorder.class;
}
@end

int main(void) {
  @autoreleasepool {
    print(@"%p|%5p", NULL, NULL); // CHECK: 0x0|  0x0

    float single = 0;
    [@1.5f getValue:&single];
    print(@"%s %g", @(1.5f).objCType, single); // CHECK: f 1.5

    print(@"%d", [NSObject instancesRespondToSelector:@selector(descriptionWithLocale:)]);
    // CHECK: 0
    print(@"%d", [NSObject instancesRespondToSelector:@selector(compare:)]); // CHECK: 0
    SEL optional = @selector(archiver:willEncodeObject:);
    print(
        @"%d",
        protocol_getMethodDescription(@protocol(NSKeyedArchiverDelegate), optional, NO, YES).name ==
            optional);
    // CHECK: 1
    NSValue *boxed = [NSValue value:&(int){42} withObjCType:@encode(int)];
    print(@"%d %d %d", [boxed isEqual:@42], [boxed isEqual:@43], [boxed isEqual:@42.0f]);
    // CHECK: 1 0 0
    print(@"%@", [NSValue valueWithRange:NSRangeFromString(@"{2, 4}")]); // CHECK: NSRange: {2, 4}
    NSRect rect = NSRectFromString(@"{x = 1; y = 2; width = 1234567.5; height = 4}");
    print(@"%@", [NSValue valueWithRect:NSRectFromString(NSStringFromRect(rect))]);
    // CHECK: NSRect: {{[{][{]}}1, 2}, {1234567.5, 4}}

    for (id tagged in @[
           @700, [NSDate dateWithTimeIntervalSince1970:0], [NSString stringWithUTF8String:"tiny"]
         ])
      print(@"%s", object_getClassName(tagged));
    // CHECK: __NSTaggedInteger
    // CHECK: __NSTaggedDate
    // CHECK: NSTaggedPointerString

    // An observed object names the class that it had, even one that hides itself.
    Disguised *disguised = [Disguised new];
    [disguised addObserver:disguised forKeyPath:@"invocation" options:0 context:NULL];
    print(@"%@", disguised.class); // CHECK: Disguised
    [disguised removeObserver:disguised forKeyPath:@"invocation"];
    print(@"%@", disguised.class); // CHECK: Recorder

    // A small result keeps its whole register, and one that is set is widened.
    long (*send)(id, SEL) = (long (*)(id, SEL))objc_msgSend;
    print(@"%d", send([Relay alloc], sel_getUid("answer")) == (long)NSNull.null); // CHECK: 1
    print(@"%ld", send([Relay alloc], sel_getUid("negative"))); // CHECK: -2

    // Padding arrives as zeros, and a matcher may stand in for a block.
    Recorder *recorder = [Recorder new];
    __weak id matcher;
    @autoreleasepool {
      id object = matcher = [NSMutableArray arrayWithObject:@"matcher"];
      ((void (*)(id, SEL, long, id))objc_msgSend)(recorder, sel_getUid("take::"), -1, object);
    }
    long bytes;
    [recorder.invocation getArgument:&bytes atIndex:2];
    print(@"%lx %@", bytes, [matcher firstObject]); // CHECK: ffffffff000000ff matcher
  }
}
