// Any thread may move or invalidate a timer, and the timer's loop then looks at it again.
// EXTENDS: NSTimer.m
// REPLACES: -[NSTimer fireDate] -[NSTimer setFireDate:]

#import "schedule.h"

#import <objc/runtime.h>

#include <math.h>
#include <pthread.h>

// Guards the date of every timer.
static pthread_mutex_t dateLock = PTHREAD_MUTEX_INITIALIZER;
static char wakerKey;

@implementation NSTimer (HeraldSchedule)

- (void)herald_setWaker:(id<HeraldWaker>)waker {
  objc_setAssociatedObject(self, &wakerKey, waker, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

- (void)herald_tellWaker {
  [objc_getAssociatedObject(self, &wakerKey) timersChanged];
}

- (NSDate *)fireDate {
  pthread_mutex_lock(&dateLock);
  NSDate *date = [_date retain];
  pthread_mutex_unlock(&dateLock);
  return [date autorelease];
}

- (void)setFireDate:(NSDate *)date {
  [date retain];
  pthread_mutex_lock(&dateLock);
  NSDate *old = _date;
  _date = date;
  pthread_mutex_unlock(&dateLock);
  [old release];
  [self herald_tellWaker];
}

- (NSTimeInterval)herald_fireTime {
  pthread_mutex_lock(&dateLock);
  NSTimeInterval time = [_date timeIntervalSinceReferenceDate];
  pthread_mutex_unlock(&dateLock);
  return time;
}

- (void)herald_advanceFrom:(NSTimeInterval)fireTime {
  if (!_repeats)
    return;
  // Times that were missed are skipped.
  NSTimeInterval now = [NSDate timeIntervalSinceReferenceDate];
  NSDate *date = [[NSDate alloc]
      initWithTimeIntervalSinceReferenceDate:now + _interval - fmod(now - fireTime, _interval)];
  pthread_mutex_lock(&dateLock);
  if ([_date timeIntervalSinceReferenceDate] == fireTime) {
    NSDate *old = _date;
    _date = date;
    date = old;
  }
  pthread_mutex_unlock(&dateLock);
  [date release];
}

@end
