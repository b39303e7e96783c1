// What every part of Core Foundation uses to reach Foundation. No file here uses ARC.
#pragma once

#import <CoreFoundation/CoreFoundation.h>
#import <Foundation/Foundation.h>

#include <Block.h>
#include <pthread.h>

// A caller in plain C has no autorelease pool, so whatever may autorelease runs in one of these.
#define POOLED(expression)                                                                         \
  ({                                                                                               \
    __typeof__(expression) pooledResult;                                                           \
    @autoreleasepool {                                                                             \
      pooledResult = (expression);                                                                 \
    }                                                                                              \
    pooledResult;                                                                                  \
  })

#define IN_POOL(statement)                                                                         \
  @autoreleasepool {                                                                               \
    statement;                                                                                     \
  }

// Yields the object with a reference that the caller owns.
#define OWNED(expression) ((void *)POOLED([(id)(expression) retain]))

#define STRING_CONSTANT(name, text) const CFStringRef name = CFSTR(text)

static inline NSRange rangeOf(CFRange range) { return NSMakeRange(range.location, range.length); }

static inline CFRange fromRange(NSRange range) {
  return range.location == NSNotFound ? CFRangeMake(kCFNotFound, 0)
                                      : CFRangeMake(range.location, range.length);
}

// Raises NSRangeException unless the range lies within the count.
CF_EXTERN_C_BEGIN
void HeraldCheckRange(CFRange range, CFIndex count, const char *function);
CF_EXTERN_C_END
#define CHECK_RANGE(range, count) HeraldCheckRange(range, count, __func__)

// Holds the `info` pointer of some callbacks. A running callback holds this in turn, so that the
// pointer outlives an invalidation by it or by another thread.
@interface HeraldInfo : NSObject
+ (instancetype)newWithPointer:(void *)pointer
                        retain:(CFAllocatorRetainCallBack)retain
                       release:(CFAllocatorReleaseCallBack)release;
@property(nonatomic, readonly) void *pointer;
@end

// Takes the information out of any of the context structures, which may be null.
#define NEW_INFO(context)                                                                          \
  ((context) ? [HeraldInfo newWithPointer:(context)->info                                          \
                                   retain:(context)->retain                                        \
                                  release:(context)->release]                                      \
             : [HeraldInfo new])

// Gives a timer, source or observer its `_held` and its `_context`.
#define ADOPT_CONTEXT(object, context)                                                             \
  do {                                                                                             \
    (object)->_held = NEW_INFO(context);                                                           \
    if (context)                                                                                   \
      (object)->_context = *(context);                                                             \
    (object)->_context.info = [(object)->_held pointer];                                           \
  } while (0)

// Initializes a context whose information is a block.
#define BLOCK_CONTEXT(block)                                                                       \
  {0, (void *)(block), (const void *(*)(const void *))_Block_copy, _Block_release}
