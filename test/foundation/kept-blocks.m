// An object that keeps a block copies it from the stack, and lets go of it when it is done.
// RUN: %build_with_foundation -fno-objc-arc && %run %t | %check

#import "mortal.h"

#define NOINLINE __attribute__((noinline))

static NSMutableArray *heard;
static char bytes[1];

static void hear(Mortal *mortal) { [heard addObject:mortal.description]; }

// Only the block that the body makes owns the Mortal afterwards.
#define KEEPER(name, number, ...)                                                                  \
  static NOINLINE id name(void) {                                                                  \
    Mortal *mortal = newMortal(number);                                                            \
    id keeper;                                                                                     \
    __VA_ARGS__;                                                                                   \
    [mortal release];                                                                              \
    return keeper;                                                                                 \
  }

// clang-format off
KEEPER(timer, 1, keeper = [NSTimer timerWithTimeInterval:1 repeats:YES block:^(NSTimer *timer) {
  [timer invalidate];
  hear(mortal);
}])
KEEPER(predicate, 2, keeper = [NSPredicate predicateWithBlock:^BOOL(id object, id bindings) {
  return hear(mortal), YES;
}])
KEEPER(descriptor, 3, keeper = [NSSortDescriptor sortDescriptorWithKey:@"self" ascending:YES
    comparator:^NSComparisonResult(id one, id other) { return hear(mortal), NSOrderedSame; }])
KEEPER(progress, 4, keeper = [NSProgress progressWithTotalUnitCount:1];
  [keeper setCancellationHandler:^{ hear(mortal); }];
  [keeper setPausingHandler:^{ hear(mortal); }];
  [keeper setResumingHandler:^{ hear(mortal); }])
KEEPER(data, 5, keeper = [[NSData alloc] initWithBytesNoCopy:bytes length:1
    deallocator:^(void *bytes, NSUInteger length) { hear(mortal); }])
KEEPER(mutableData, 6, keeper = [[NSMutableData alloc] initWithBytesNoCopy:bytes length:1
    deallocator:^(void *bytes, NSUInteger length) { hear(mortal); }])
KEEPER(files, 7, keeper = [NSFileManager.defaultManager enumeratorAtURL:[NSURL fileURLWithPath:@"/"]
    includingPropertiesForKeys:nil options:0
    errorHandler:^BOOL(NSURL *url, NSError *error) { return hear(mortal), YES; }])
KEEPER(observer, 8, keeper = [NSNotificationCenter.defaultCenter addObserverForName:@"note"
    object:nil queue:NSOperationQueue.mainQueue usingBlock:^(id note) { hear(mortal); }])
KEEPER(task, 9, keeper = [NSTask launchedTaskWithExecutableURL:[NSURL fileURLWithPath:@"/bin/true"]
    arguments:@[] error:NULL terminationHandler:^{ hear(mortal); }])
// clang-format on

static void runUntilAllAreGone(void) {
  while (liveMortals > 0) {
    @autoreleasepool {
      [NSRunLoop.currentRunLoop runUntilDate:[NSDate dateWithTimeIntervalSinceNow:0.01]];
    }
  }
}

int main(void) {
  heard = [NSMutableArray new];
  @autoreleasepool {
    id keepers[] = {timer(), predicate(), descriptor(), progress(), data(), mutableData(), files()};
    print(@"kept: %d", liveMortals); // CHECK: kept: 7
    [keepers[0] fire];
    print(@"with the timer invalid: %d", liveMortals); // CHECK: with the timer invalid: 6
    [keepers[1] evaluateWithObject:nil];
    [keepers[2] compareObject:@1 toObject:@2];
    [keepers[3] pause];
    [(NSProgress *)keepers[3] resume];
    [keepers[3] cancel];
    [keepers[4] release];
    [keepers[5] release];
  }
  @autoreleasepool {
    id token = observer();
    [NSNotificationCenter.defaultCenter postNotificationName:@"note" object:nil];
    [NSNotificationCenter.defaultCenter removeObserver:token];
  }
  runUntilAllAreGone();
  @autoreleasepool {
    [task() waitUntilExit];
  }
  runUntilAllAreGone();
  @autoreleasepool {
    print(@"%@", joined(heard)); // CHECK: 1 2 3 4 4 4 5 6 8 9
  }
}
