// The interface that a Mac has works: classes of service, pools, blocks, barriers and the rest.
// RUN: %build_with_foundation -Wno-deprecated-declarations && %run %t | %check

#import <Foundation/Foundation.h>

@interface Mourner : NSObject
@property dispatch_semaphore_t died;
@end
@implementation Mourner
- (void)dealloc {
  dispatch_semaphore_signal(_died);
}
@end

static void await(dispatch_queue_t queue, dispatch_block_t block) {
  dispatch_group_t group = dispatch_group_create();
  dispatch_group_async(group, queue, block);
  dispatch_group_wait(group, DISPATCH_TIME_FOREVER);
}

static dispatch_semaphore_t autoreleaseMourner(void) {
  __autoreleasing Mourner *mourner = [Mourner new];
  return mourner.died = dispatch_semaphore_create(0);
}

int main(void) {
  dispatch_queue_t global = dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0);
  dispatch_queue_t utility = dispatch_queue_create(
      "utility",
      dispatch_queue_attr_make_with_qos_class(DISPATCH_QUEUE_SERIAL, QOS_CLASS_UTILITY, -2));
  int relative;
  qos_class_t requested = dispatch_queue_get_qos_class(utility, &relative);
  printf("class: %d %d\n", requested == QOS_CLASS_UTILITY, relative); // CHECK: class: 1 -2
  static char key;
  dispatch_queue_set_specific(utility, &key, "specific", NULL);
  await(utility, ^{
    dispatch_assert_queue(utility);
    dispatch_assert_queue_not(dispatch_get_main_queue());
    // CHECK: inside: 1 1 utility specific
    printf("inside: %d %d %s %s\n", qos_class_self() == QOS_CLASS_UTILITY,
           dispatch_get_current_queue() == utility,
           dispatch_queue_get_label(DISPATCH_CURRENT_QUEUE_LABEL),
           (char *)dispatch_get_specific(&key));
  });
  const qos_class_t classes[] = {QOS_CLASS_USER_INTERACTIVE, QOS_CLASS_USER_INITIATED,
                                 QOS_CLASS_BACKGROUND};
  for (int i = 0; i < 3; ++i)
    await(dispatch_get_global_queue(classes[i], 0), ^{
      printf("worker's class: %#x\n", qos_class_self());
    });
  // CHECK: worker's class: 0x21
  // CHECK: worker's class: 0x19
  // CHECK: worker's class: 0x9

  // Any worker drains a pool in the end, and this kind of queue does so after each item.
  __block dispatch_semaphore_t died;
  await(global, ^{
    died = autoreleaseMourner();
  });
  dispatch_semaphore_wait(died, DISPATCH_TIME_FOREVER);
  dispatch_queue_t pooled =
      dispatch_queue_create("pooled", DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL);
  dispatch_suspend(pooled);
  dispatch_async(pooled, ^{
    died = autoreleaseMourner();
  });
  dispatch_async(pooled, ^{
    printf("drained: %d\n",
           dispatch_semaphore_wait(died, DISPATCH_TIME_NOW) == 0); // CHECK: drained: 1
  });
  dispatch_resume(pooled);
  await(pooled, ^{
        });

  dispatch_block_t cancelled = dispatch_block_create(0, ^{
    puts("cancelled block ran");
  });
  dispatch_block_t wanted = dispatch_block_create_with_qos_class(0, QOS_CLASS_UTILITY, 0, ^{
    puts("block ran"); // CHECK: block ran
  });
  dispatch_block_cancel(cancelled);
  dispatch_async(utility, cancelled);
  dispatch_async(utility, wanted);
  dispatch_block_wait(wanted, DISPATCH_TIME_FOREVER);

  dispatch_queue_t wide =
      dispatch_queue_create_with_target("wide", DISPATCH_QUEUE_CONCURRENT, global);
  __block _Atomic int sum = 0;
  for (int i = 1; i <= 1000; ++i)
    dispatch_async(wide, ^{
      sum += i;
    });
  dispatch_barrier_sync(wide, ^{
    printf("barrier: %d\n", sum);
  }); // CHECK: barrier: 500500
  dispatch_apply(1000, DISPATCH_APPLY_AUTO, ^(size_t i) {
    sum -= i;
  });
  printf("apply: %d\n", sum); // CHECK: apply: 1000

  @autoreleasepool {
    [@[ @1, @2, @3 ] enumerateObjectsWithOptions:NSEnumerationConcurrent
                                      usingBlock:^(NSNumber *number, NSUInteger index, BOOL *stop) {
                                        sum += number.intValue;
                                      }];
  }
  printf("enumerated: %d\n", sum); // CHECK: enumerated: 1006

  // A worker is an NSThread, which ends with the worker once that has been idle for five seconds.
  await(global, ^{
    NSThread.currentThread.threadDictionary[@"mourner"] = ({
      Mourner *mourner = [Mourner new];
      died = mourner.died = dispatch_semaphore_create(0);
      mourner;
    });
    printf("main thread: %d\n", NSThread.isMainThread); // CHECK: main thread: 0
  });
  dispatch_semaphore_wait(died, DISPATCH_TIME_FOREVER);
  puts("thread ended"); // CHECK: thread ended
}
