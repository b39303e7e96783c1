// Errors of files, with the domain and the codes that a Mac gives them.
#pragma once

#import <Foundation/FoundationErrors.h>
#import <Foundation/NSError.h>
#import <Foundation/NSString.h>

#pragma GCC visibility push(hidden)

typedef enum { kReading, kWriting } FileAccess;

// Each stores an error if one is wanted, and returns NO. The number is a value of errno.
BOOL HeraldFailWithCode(NSError **error, NSInteger code, NSString *path, NSString *reason);
BOOL HeraldFailWithNumber(NSError **error, int number, NSString *path, FileAccess access);

#pragma GCC visibility pop
