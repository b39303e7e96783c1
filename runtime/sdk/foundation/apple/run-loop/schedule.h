// What a run loop has to do, mode by mode, other than watch descriptors and ports. Base keeps
// those, for the loop's own thread alone; any thread may use a schedule. Core Foundation uses this
// too.
#pragma once

#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSRunLoop.h>
#import <Foundation/NSTimer.h>

// The first two have the values of CFRunLoopActivity and CFRunLoopRunResult.
typedef enum {
  HeraldEntry = 1 << 0,
  HeraldBeforeTimers = 1 << 1,
  HeraldBeforeSources = 1 << 2,
  HeraldBeforeWaiting = 1 << 5,
  HeraldAfterWaiting = 1 << 6,
  HeraldExit = 1 << 7,
} HeraldActivity;

typedef enum {
  HeraldStillRunning,
  HeraldFinished,
  HeraldStopped,
  HeraldTimedOut,
  HeraldWorked
} HeraldRunResult;

// What a turn of the loop did, as a set of bits.
typedef enum {
  HeraldNoWork,
  HeraldInputWork = 1,
  HeraldOtherWork = 2,
  HeraldAnyWork = 3
} HeraldWork;

typedef enum { HeraldTimerKind, HeraldSourceKind, HeraldObserverKind, HeraldKindCount } HeraldKind;

@class HeraldSchedule;

@protocol HeraldOrdered <NSObject>
- (BOOL)isValid;
- (NSInteger)order;
@end

@protocol HeraldObserver <HeraldOrdered>
- (void)observe:(HeraldActivity)activity;
@end

@protocol HeraldSource <HeraldOrdered>
- (void)addedTo:(HeraldSchedule *)schedule mode:(NSString *)mode;
- (void)removedFrom:(HeraldSchedule *)schedule mode:(NSString *)mode;
- (BOOL)performIfSignalled;
@end

// One run of a loop. It is on the stack of the loop's thread.
typedef struct HeraldRun {
  struct HeraldRun *outer;
  NSString *mode;
  _Atomic BOOL isStopped;
} HeraldRun;

@interface HeraldSchedule : NSObject

- (instancetype)initWithLoop:(NSRunLoop *)loop;
// Lets go of everything, as the loop's thread ends.
- (void)close;
- (NSRunLoop *)loop;

// NSRunLoopCommonModes stands for each common mode, present and future.
- (void)add:(id)item kind:(HeraldKind)kind mode:(NSString *)mode;
- (void)remove:(id)item kind:(HeraldKind)kind mode:(NSString *)mode;
- (void)removeSourceFromAllModes:(id<HeraldSource>)source;
// Returns those that are valid, in their order.
- (NSArray *)itemsOfKind:(HeraldKind)kind mode:(NSString *)mode;

- (void)addBlock:(void (^)(void))block inModes:(id<NSFastEnumeration>)modes;
// Removes the blocks that are for the mode, and returns them.
- (NSArray *)takeBlocksInMode:(NSString *)mode;
- (BOOL)hasWorkInMode:(NSString *)mode;

- (NSArray *)modes;
- (NSArray *)commonModes;
- (void)addCommonMode:(NSString *)mode;

// Returns infinity if there is no timer, other than any that are firing.
- (NSTimeInterval)nextFireTimeInMode:(NSString *)mode;
- (BOOL)fireTimersInMode:(NSString *)mode;

- (void)beginRun:(HeraldRun *)run;
- (void)endRun:(HeraldRun *)run;
- (NSString *)runningMode;
- (void)stop;

// Makes the descriptor readable, so that the loop's next or present wait ends.
- (void)wake;
- (int)wakeDescriptor;
@property(getter=isWaiting) BOOL waiting;

@end

@interface NSRunLoop (HeraldSchedule)
- (HeraldSchedule *)herald_schedule;
// Runs until the mode is empty, the loop is stopped, the time comes, or a turn does such work.
- (HeraldRunResult)herald_runInMode:(NSString *)mode
                              until:(NSTimeInterval)deadline
                           endingOn:(HeraldWork)work;
@end

@protocol HeraldWaker
- (void)timersChanged;
@end

@interface NSTimer (HeraldSchedule)
// Makes the timer wake the loop when another thread moves or invalidates it.
- (void)herald_setWaker:(id<HeraldWaker>)waker;
- (void)herald_tellWaker;
- (NSTimeInterval)herald_fireTime;
// Moves a repeating timer to its next time, unless it was moved while it fired.
- (void)herald_advanceFrom:(NSTimeInterval)fireTime;
@end
