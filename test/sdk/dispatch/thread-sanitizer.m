// ThreadSanitizer sees the orderings that libdispatch provides, and still reports a real race.
// UNSUPPORTED: qemu
// RUN: %build_with_foundation -g -fsanitize=thread
// RUN: %run %t 2>&1 | %check
// RUN: not %run %t race 2>&1 | FileCheck %s --check-prefix=RACE
// RACE: ThreadSanitizer: data race
// RACE: global 'count'

#import <Foundation/Foundation.h>

enum { Rounds = 50 };

// Each step adds to this with no lock, so each must be ordered after the one before.
static int count;
static dispatch_queue_t global;
static dispatch_semaphore_t done;

static const dispatch_block_t add = ^{
  ++count;
};
static const dispatch_block_t addAndSignal = ^{
  ++count;
  dispatch_semaphore_signal(done);
};

static void await(void) {
  dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
  ++count;
}

static void queues(void) {
  dispatch_queue_t serial = dispatch_queue_create("serial", DISPATCH_QUEUE_SERIAL);
  dispatch_queue_t inner = dispatch_queue_create_with_target("inner", NULL, serial);
  dispatch_apply(8, global, ^(size_t index) {
    dispatch_async(index % 2 ? serial : inner, add);
    dispatch_sync(serial, add);
  });
  dispatch_sync(inner, add);
  dispatch_sync(serial, add);

  dispatch_queue_t wide = dispatch_queue_create("wide", DISPATCH_QUEUE_CONCURRENT);
  dispatch_apply(8, global, ^(size_t index) {
    dispatch_barrier_async(wide, add);
    dispatch_async(wide, ^{
      (void)*(volatile int *)&count;
    });
  });
  dispatch_barrier_sync(wide, add);

  dispatch_async(global, ^{
    dispatch_sync(dispatch_get_main_queue(), add);
    ++count;
    dispatch_async(dispatch_get_main_queue(), addAndSignal);
  });
  while (dispatch_semaphore_wait(done, DISPATCH_TIME_NOW))
    CFRunLoopRunInMode(kCFRunLoopDefaultMode, 0.001, true);
}

static void waiting(void) {
  dispatch_group_t group = dispatch_group_create();
  dispatch_group_async(group, global, add);
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
  dispatch_group_async(group, global, add);
  dispatch_group_notify(group, global, addAndSignal);
  await();
  dispatch_block_t block = dispatch_block_create(0, add);
  dispatch_async(global, block);
  dispatch_block_wait(block, DISPATCH_TIME_FOREVER);

  static dispatch_once_t onces[Rounds];
  static int round;
  dispatch_once_t *once = &onces[round++];
  dispatch_apply(4, global, ^(size_t index) {
    dispatch_once(once, add);
    sched_yield();
    (void)*(volatile int *)&count;
  });
}

static void events(void) {
  dispatch_after(dispatch_time(DISPATCH_TIME_NOW, 1000), global, addAndSignal);
  await();
  dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, global);
  __block int ticks = 0;
  dispatch_source_set_timer(timer, DISPATCH_TIME_NOW, 1000, 0);
  dispatch_source_set_event_handler(timer, ^{
    if (++count, ++ticks == 3)
      dispatch_source_cancel(timer);
  });
  dispatch_source_set_cancel_handler(timer, addAndSignal);
  dispatch_resume(timer);
  await();

  int ends[2];
  pipe(ends);
  dispatch_read(ends[0], 2, global, ^(dispatch_data_t data, int error) {
    count += ((const char *)((NSData *)data).bytes)[1];
    dispatch_semaphore_signal(done);
  });
  write(ends[1], "\0\1", 2);
  await();
  close(ends[0]);
  close(ends[1]);
}

static void operations(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  NSOperation *first = [NSBlockOperation blockOperationWithBlock:add];
  NSOperation *second = [NSBlockOperation blockOperationWithBlock:add];
  [second addDependency:first];
  second.completionBlock = addAndSignal;
  [queue addOperations:@[ second, first ] waitUntilFinished:YES];
  await();
}

// The two items overlap, and what they wait with orders nothing.
static void race(void) {
  static _Atomic int arrived;
  for (int i = 0; i < 2; ++i)
    dispatch_async(global, ^{
      ++count;
      __c11_atomic_fetch_add(&arrived, 1, __ATOMIC_RELAXED);
      while (__c11_atomic_load(&arrived, __ATOMIC_RELAXED) < 2)
        usleep(100);
      addAndSignal();
    });
  for (int i = 0; i < 2; ++i)
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
}

int main(int argc, char **argv) {
  global = dispatch_get_global_queue(0, 0);
  done = dispatch_semaphore_create(0);
  if (argc > 1)
    race();
  for (int i = 0; i < Rounds && argc == 1; ++i) {
    @autoreleasepool {
      queues();
      waiting();
      events();
      operations();
    }
  }
  printf("count: %d\n", count); // CHECK: count: 2450
}
