// Queues, groups, semaphores and sources are Objective-C objects, which ARC manages.
// RUN: %build_with_foundation && %run %t | %check

#import <Foundation/Foundation.h>
#include <objc/runtime.h>

_Static_assert(OS_OBJECT_USE_OBJC, "libraries choose between strong and assign by this");

@interface Owner : NSObject
@property(strong) dispatch_queue_t queue;
@end
@implementation Owner
@end

@interface Mourner : NSObject
@property dispatch_semaphore_t died;
@end
@implementation Mourner
- (void)dealloc {
  dispatch_semaphore_signal(_died);
}
@end

static char key;

// The object must live while an array holds it, and then die with what is associated with it.
static void showLife(const char *name, id (^make)(void)) {
  dispatch_semaphore_t died = dispatch_semaphore_create(0);
  NSMutableArray *array = [NSMutableArray array];
  __weak id weak;
  @autoreleasepool {
    Mourner *mourner = [Mourner new];
    mourner.died = died;
    [array addObject:make()];
    weak = array[0];
    objc_setAssociatedObject(weak, &key, mourner, OBJC_ASSOCIATION_RETAIN);
  }
  @autoreleasepool {
    printf("%s: held %d", name, weak != nil);
    [array removeAllObjects];
  }
  dispatch_semaphore_wait(died, DISPATCH_TIME_FOREVER);
  printf(", gone %d\n", weak == nil);
}

int main(void) {
  @autoreleasepool {
    // CHECK: queue: held 1, gone 1
    showLife("queue", ^{
      dispatch_queue_t queue = dispatch_queue_create("used", DISPATCH_QUEUE_CONCURRENT);
      dispatch_async(queue, ^{
                     });
      return queue;
    });
    // CHECK: group: held 1, gone 1
    showLife("group", ^{
      return dispatch_group_create();
    });
    // CHECK: semaphore: held 1, gone 1
    showLife("semaphore", ^{
      return dispatch_semaphore_create(1);
    });
    // CHECK: source: held 1, gone 1
    showLife("source", ^{
      dispatch_source_t timer = dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, NULL);
      dispatch_source_set_timer(timer, DISPATCH_TIME_NOW, NSEC_PER_SEC, 0);
      dispatch_resume(timer);
      return timer;
    });
    // CHECK: data: held 1, gone 1
    showLife("data", ^{
      return dispatch_data_create("abc", 3, NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT);
    });

    Owner *owner = [Owner new];
    owner.queue = dispatch_queue_create("org.example.work", DISPATCH_QUEUE_SERIAL);
    // CHECK: <OS_dispatch_queue_serial: org.example.work>
    puts([[owner valueForKey:@"queue"] description].UTF8String);
    // CHECK: <OS_dispatch_queue_serial: org.example.work[0x{{.*}}] = {{.*}}>
    puts([owner.queue debugDescription].UTF8String);
    // CHECK: conforms: 1
    printf("conforms: %d\n", [owner.queue conformsToProtocol:@protocol(OS_dispatch_queue)]);

    // The main and global queues are static, and no count ends them.
    __weak dispatch_queue_t weak = dispatch_get_main_queue();
    objc_setAssociatedObject(weak, &key, @"note", OBJC_ASSOCIATION_RETAIN);
    NSSet *set =
        [NSSet setWithObjects:weak, dispatch_get_main_queue(),
                              dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_LOW, 0), nil];
    // CHECK: static: 2 note
    printf("static: %d %s\n", (int)set.count, [objc_getAssociatedObject(weak, &key) UTF8String]);
  }
}
