// Foundation's headers bring in what they do on a Mac.
// RUN: %foundation_cc -fsyntax-only %s

#import <Foundation/NSArray.h>

int first(NSArray<NSNumber *> *numbers) { return numbers[0].intValue; }

#import <Foundation/Foundation.h>

CFHTTPMessageRef message;
mach_port_t port;
SecRandomRef generator;
