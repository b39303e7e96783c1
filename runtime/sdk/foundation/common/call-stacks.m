// Call stacks are as on a Mac: they start at the caller, their addresses are numbers, and their
// lines have fixed columns and name methods. Base dropped the caller, and named no method.
// EXTENDS: NSException.m
// REPLACES: -[GSStackTrace trace]
// REPLACES: -[GSStackTrace addresses] -[GSStackTrace symbols] -[GSStackTrace description]

#import <dlfcn.h>
#import <execinfo.h>
#import <ffi.h>
#import <objc/objc-tools.h>

#pragma weak objc_describeCode_np

static objc_code_description describeCall(const void *address) {
  objc_code_description code = {"???", "", (uintptr_t)address, "", 0};
  if (objc_describeCode_np)
    objc_describeCode_np(address, &code);
  return code;
}

// Mocking libraries expect two frames between a sender and -forwardInvocation:, and libffi's would
// make that four.
static BOOL isInLibffi(void *address) {
  struct dl_find_object libffi;
  return _dl_find_object(ffi_call, &libffi) == 0 && address >= libffi.dlfo_map_start &&
         address < libffi.dlfo_map_end;
}

@implementation GSStackTrace (HeraldCallStacks)

- (void)trace {
  // These are this method, and the one that wants the stack.
  enum { kOwnFrames = 2 };
  void *frames[MAXFRAMES];
  int count = backtrace(frames, MAXFRAMES);
  DESTROY(addresses);
  DESTROY(symbols);
  returns = realloc(returns, count * sizeof *returns);
  numReturns = 0;
  for (int index = kOwnFrames; returns && index < count; ++index)
    if (!isInLibffi(frames[index]))
      returns[numReturns++] = (uintptr_t)frames[index];
}

- (NSArray *)addresses {
  if (addresses || !numReturns)
    return addresses;
  NSMutableArray *numbers = [NSMutableArray arrayWithCapacity:numReturns];
  for (int index = 0; index < numReturns; ++index)
    [numbers addObject:[NSNumber numberWithUnsignedInteger:returns[index]]];
  return addresses = [numbers copy];
}

- (NSArray *)symbols {
  if (symbols || !numReturns)
    return symbols;
  NSMutableArray *lines = [NSMutableArray arrayWithCapacity:numReturns];
  for (NSNumber *number in self.addresses) {
    NSUInteger address = number.unsignedIntegerValue;
    objc_code_description code = describeCall((void *)address);
    NSString *image = [NSString stringWithUTF8String:code.image] ?: @"???";
    NSString *function = *code.function ? [NSString stringWithUTF8String:code.function] : nil;
    [lines addObject:[NSString stringWithFormat:@"%-3lu %@ 0x%016lx %@ + %lu", lines.count,
                                                [image stringByPaddingToLength:35
                                                                    withString:@" "
                                                               startingAtIndex:0],
                                                address, function ?: image, code.offset]];
  }
  return symbols = [lines copy];
}

- (NSString *)description {
  return [[self.symbols componentsJoinedByString:@"\n"] stringByAppendingString:@"\n"] ?: @"";
}

@end
