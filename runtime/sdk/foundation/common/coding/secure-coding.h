// What the keyed coders share for secure coding.
#pragma once

#import "common/types/type.h"

#import <Foundation/NSError.h>
#import <Foundation/NSException.h>
#import <Foundation/NSKeyedArchiver.h>

#define HeraldRefuseArchive(...)                                                                   \
  [NSException raise:NSInvalidUnarchiveOperationException                                          \
              format:@"cannot read the archive: " __VA_ARGS__]

HERALD_PRIVATE BOOL HeraldSupportsSecureCoding(Class cls);

// Returns the error for which a coder raised the exception, or else a new one with the code.
HERALD_PRIVATE NSError *HeraldErrorFor(NSException *exception, NSInteger code);

// Whether the thread has too little stack left to go deeper into nested objects.
HERALD_PRIVATE BOOL HeraldStackIsLow(void);

// Returns the block's result. If it raises, this returns nil with an error that has the code.
HERALD_PRIVATE id HeraldResultOrError(NSError **error, NSInteger code, id (^work)(void));

@interface NSKeyedUnarchiver (HeraldSecureCoding)
// Runs the block with more classes allowed.
- (id)herald_alsoAllowing:(NSSet *)classes decode:(id (^)(void))decode;
@end

@interface NSKeyedUnarchiver (HeraldAbandonedCollections)
// The exception has ended the decoding of the object, which is nil if it was not made yet.
- (void)herald_abandon:(id)object after:(id)exception;
@end

enum { kHeraldRaiseException, kHeraldSetErrorAndReturn };

@interface NSKeyedUnarchiver (HeraldFailurePolicy)
@property NSInteger decodingFailurePolicy;
@property(readonly) NSError *error;
- (void)failWithError:(NSError *)error;
// Runs the block, and treats an exception as the decoding failure policy says.
- (id)herald_unlessFailed:(id (^)(void))decode;
@end
