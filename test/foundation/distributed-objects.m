// Distributed Objects carry BOOL, bit-fields and pointers, between programs of either ABI.
// RUN: %build_with_foundation && %run %t "%run %t" | %check
// RUN: %if both-foundations %{ %build_for_other_abi && %run %t "%run %t.other" | %check %}

#import "remote.h"

typedef struct {
  BOOL flags[2];
  unsigned low : 5, middle : 5, high : 5;
} Settings;

@interface Service : NSObject
@end

@implementation Service
- (BOOL)invert:(BOOL)flag {
  return !flag;
}
- (Settings)raise:(Settings)settings {
  // The other ABI must ignore the padding.
  Settings result;
  memset(&result, 0xff, sizeof result);
  result.flags[1] = settings.flags[0];
  result.middle = settings.middle;
  result.high = settings.high + 1;
  return result;
}
- (int)add:(const int *)number to:(int *)sum half:(out double *)half {
  *half = *number / 2.0;
  return *sum += *number;
}
- (BOOL)failWithError:(NSError **)error {
  *error = [NSError errorWithDomain:@"domain" code:4 userInfo:nil];
  return NO;
}
- (short *)pointerIf:(BOOL)isWanted {
  static short answer = 42;
  return isWanted ? &answer : NULL;
}
- (NSUInteger)lengthOf:(const char *)text {
  return strlen(text);
}
- (void)takeArray:(int[2])array {
}
@end

int main(int argc, char **argv) {
  @autoreleasepool {
    if (strcmp(argv[1], "--serve") == 0) {
      serve([Service new], argv[2]);
      return 0;
    }
    Service *service = startServer(argv[1]);
    print(@"inverted: %d %d", [service invert:YES], [service invert:NO]); // CHECK: inverted: 0 1
    Settings settings = [service raise:(Settings){{YES, NO}, 1, 2, 30}];
    print(@"settings: %d %d %d", settings.flags[1], settings.middle, settings.high);
    // CHECK: settings: 1 2 31

    static const int kFive = 5;
    int sum = 10;
    double half;
    [service add:&kFive to:&sum half:&half];
    print(@"pointers: %d %g", sum, half); // CHECK: pointers: 15 2.5
    NSError *error;
    print(@"errors: %d %d", [service failWithError:NULL], [service failWithError:&error]);
    // CHECK: errors: 0 0
    print(@"code: %ld", error.code); // CHECK: code: 4
    print(@"results: %d %d", *[service pointerIf:YES], [service pointerIf:NO] == NULL);
    // CHECK: results: 42 1
    print(@"length: %lu", [service lengthOf:"abc"]); // CHECK: length: 3
    print(@"%@", raisedBy(^{
            [service takeArray:(int[]){1, 2}];
          })); // CHECK: NSInvalidArgumentException
    NSConnection *connection = [(NSDistantObject *)service connectionForProxy];
    print(@"awaited: %@", connection.statistics[@"NSConnectionReplyQueue"]); // CHECK: awaited: 0
    stopServer();
  }
}
