// What the other mends need of NSMethodSignature.
#pragma once

#import "call.h"

#import <Foundation/NSMethodSignature.h>

@interface NSMethodSignature (Herald)
// The whole encoding, as it was given.
- (const char *)methodType;

// An array is a pointer here, as it is in the call.
- (HeraldType *)herald_typeOfArgument:(NSUInteger)index;
- (HeraldType *)herald_resultType;

// Raises if a type cannot be passed.
- (HeraldCall *)herald_call;

// Whether all the types agree, as -[HeraldType agreesWith:] has it.
- (BOOL)herald_agreesWith:(NSMethodSignature *)other;

// For types from an archive or another process, where Base may have rounded the sizes up.
+ (NSMethodSignature *)herald_signatureWithForeignTypes:(const char *)encoding;
@end
