// What the other mends need of NSInvocation.
#pragma once

#import "signature.h"

#import <Foundation/NSCoder.h>
#import <Foundation/NSInvocation.h>

@interface NSInvocation (Herald)
- (BOOL)herald_hasResult;
- (void *)herald_addressOfArgument:(NSUInteger)index;
- (void *)herald_addressOfResult;
@end

@interface NSInvocation (DistantCoding)
// Returns whether the reply will have new values for some arguments.
- (BOOL)encodeWithDistantCoder:(NSCoder *)coder passPointers:(BOOL)unused;
@end

// Returns code that sends -forwardInvocation: for a message that is sent with these types. Raises
// if they cannot be passed.
HERALD_PRIVATE IMP HeraldForwarder(NSMethodSignature *signature);
