// A type that cannot be passed or archived raises, and so does an encoding that is malformed.
// RUN: %build_with_foundation && %run %t | %check

#import "print.h"

typedef float Vector __attribute__((vector_size(16)));
typedef struct __attribute__((packed)) {
  char tag;
  long number;
} Packed;
typedef struct {
  int tag;
  Vector vector;
} WithVector;
typedef union {
  long number;
  char *text;
} Either;

struct Flags {
  unsigned isOpen : 1, isLocked : 1;
};
struct Colour {
  unsigned red : 5, green : 5, blue : 5;
};

@interface Odd : NSObject
@end

@implementation Odd
- (void)takeVector:(Vector)vector {
}
- (Vector)vector {
  return (Vector){};
}
- (void)after:(NSRange)range and:(long)number take:(__int128)wide {
}
- (void)takePacked:(Packed)packed {
}
- (void)takeWithVector:(WithVector)value {
}
@end

static void invoke(SEL sel) {
  print(@"%s %@", sel_getName(sel), raisedBy(^{
          [NSInvocation invocationWithMethodSignature:[Odd instanceMethodSignatureForSelector:sel]];
        }));
}

static void archive(const char *name, const char *encoding, const void *value) {
  print(@"%s: %@ %@", name, raisedBy(^{
          [[NSArchiver new] encodeValueOfObjCType:encoding at:value];
        }),
        raisedBy(^{
          [NSKeyedArchiver archivedDataWithRootObject:[NSValue valueWithBytes:value
                                                                     objCType:encoding]];
        }));
}

int main(void) {
  @autoreleasepool {
    invoke(@selector(takeVector:)); // CHECK: takeVector: NSInvalidArgumentException
    invoke(@selector(vector)); // CHECK: vector NSInvalidArgumentException
    invoke(@selector(takePacked:)); // CHECK: takePacked: NSInvalidArgumentException
    invoke(@selector(takeWithVector:)); // CHECK: takeWithVector: NSInvalidArgumentException

    invoke(@selector(after:and:take:));
    // X86_64: after:and:take: NSInvalidArgumentException
    // AARCH64: after:and:take: nothing

    // No method tells the size of these. Every way of declaring the first has room for its bits.
    archive("flags", @encode(struct Flags), &(struct Flags){1, 0}); // CHECK: flags: nothing nothing
    archive("colour", @encode(struct Colour), &(struct Colour){1, 2, 3});
    // APPLE: colour: NSInvalidArgumentException NSInvalidArgumentException
    // GNUSTEP: colour: nothing nothing

    archive("union", @encode(Either), &(Either){1});
    // CHECK: union: NSInvalidArgumentException NSInvalidArgumentException
    struct Opaque *opaque = (void *)"";
    archive("opaque", @encode(struct Opaque *), &opaque);
    // CHECK: opaque: NSInvalidArgumentException NSInvalidArgumentException

    NSString *deep = [@"" stringByPaddingToLength:100000 withString:@"^" startingAtIndex:0];
    for (NSString *encoding in @[ @"{a=i", @"^{a=[2", @"[4000000000d]", @"$", @"@?<v", deep ])
      print(@"%@ %@ %@", raisedBy(^{
              NSGetSizeAndAlignment(encoding.UTF8String, NULL, NULL);
            }),
            raisedBy(^{
              [NSMethodSignature signatureWithObjCTypes:encoding.UTF8String];
            }),
            raisedBy(^{
              [NSValue valueWithBytes:"" objCType:encoding.UTF8String];
            }));
    // CHECK-COUNT-6: NSInvalidArgumentException NSInvalidArgumentException NSInvalidArgumentException

    NSMutableData *data = [NSMutableData data];
    [data serializeDataAt:&(long double){1} ofObjCType:"D" context:nil];
    print(@"other type: %@", raisedBy(^{
            [data deserializeDataAt:&(__int128){0}
                         ofObjCType:"t"
                           atCursor:&(unsigned){0}
                            context:nil];
          })); // CHECK: other type: NSInvalidArgumentException
  }
}
