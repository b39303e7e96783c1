// CFRunLoop, which here is NSRunLoop. Foundation's mends in apple/run-loop do the work.

#import "bridge.h"

#import "apple/run-loop/schedule.h"

STRING_CONSTANT(kCFRunLoopDefaultMode, "NSDefaultRunLoopMode");
STRING_CONSTANT(kCFRunLoopCommonModes, "NSRunLoopCommonModes");

static HeraldSchedule *scheduleOf(CFRunLoopRef loop) { return [(NSRunLoop *)loop herald_schedule]; }

CFRunLoopRef CFRunLoopGetCurrent(void) { return (CFRunLoopRef)POOLED([NSRunLoop currentRunLoop]); }

CFRunLoopRef CFRunLoopGetMain(void) { return (CFRunLoopRef)POOLED([NSRunLoop mainRunLoop]); }

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds,
                                      Boolean returnAfterSourceHandled) {
  return (CFRunLoopRunResult)[(NSRunLoop *)CFRunLoopGetCurrent()
      herald_runInMode:(NSString *)mode
                 until:CFAbsoluteTimeGetCurrent() + seconds
              endingOn:returnAfterSourceHandled ? HeraldInputWork : HeraldNoWork];
}

void CFRunLoopRun(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, INFINITY, false); }

void CFRunLoopStop(CFRunLoopRef loop) { [scheduleOf(loop) stop]; }

void CFRunLoopWakeUp(CFRunLoopRef loop) { [scheduleOf(loop) wake]; }

Boolean CFRunLoopIsWaiting(CFRunLoopRef loop) { return [scheduleOf(loop) isWaiting]; }

CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop) {
  return OWNED([scheduleOf(loop) runningMode]);
}

CFArrayRef CFRunLoopCopyAllModes(CFRunLoopRef loop) { return OWNED([scheduleOf(loop) modes]); }

void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode) {
  IN_POOL([scheduleOf(loop) addCommonMode:(NSString *)mode]);
}

CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef loop, CFRunLoopMode mode) {
  CFAbsoluteTime time = POOLED([scheduleOf(loop) nextFireTimeInMode:(NSString *)mode]);
  return isinf(time) ? 0 : time;
}

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes, void (^block)(void)) {
  IN_POOL([scheduleOf(loop)
      addBlock:block
       inModes:[(id)modes isKindOfClass:[NSString class]] ? @[ (id)modes ] : (id)modes]);
}

#define MEMBERSHIP(Item)                                                                           \
  void CFRunLoopAdd##Item(CFRunLoopRef loop, CFRunLoop##Item##Ref item, CFRunLoopMode mode) {      \
    IN_POOL([scheduleOf(loop) add:(id)item kind:Herald##Item##Kind mode:(NSString *)mode]);        \
  }                                                                                                \
  void CFRunLoopRemove##Item(CFRunLoopRef loop, CFRunLoop##Item##Ref item, CFRunLoopMode mode) {   \
    IN_POOL([scheduleOf(loop) remove:(id)item kind:Herald##Item##Kind mode:(NSString *)mode]);     \
  }                                                                                                \
  Boolean CFRunLoopContains##Item(CFRunLoopRef loop, CFRunLoop##Item##Ref item,                    \
                                  CFRunLoopMode mode) {                                            \
    return POOLED([[scheduleOf(loop) itemsOfKind:Herald##Item##Kind mode:(NSString *)mode]         \
                      indexOfObjectIdenticalTo:(id)item] != NSNotFound);                           \
  }

MEMBERSHIP(Timer)
MEMBERSHIP(Source)
MEMBERSHIP(Observer)
