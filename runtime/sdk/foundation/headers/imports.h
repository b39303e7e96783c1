// What a Mac's headers bring in with them, for code that imports only a few.

// EXTENDS: NSArray.h
#import <Foundation/NSValue.h>

// EXTENDS: NSData.h
#import <Foundation/NSValue.h>
