#import <Foundation/Foundation.h>

// Prints a line on stdout, formatted as by NSLog.
#define print(...) puts([[NSString stringWithFormat:__VA_ARGS__] UTF8String])

static inline NSString *joined(NSArray *array) { return [array componentsJoinedByString:@" "]; }

// The name of the exception that the block raises.
static inline NSString *raisedBy(void (^block)(void)) {
  @try {
    block();
  } @catch (NSException *exception) {
    return exception.name;
  }
  return @"nothing";
}
