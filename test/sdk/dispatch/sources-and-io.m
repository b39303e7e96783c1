// Sources and channels deliver their events, and a dispatch_data_t is an NSData.
// RUN: %build_with_foundation && %run %t %t.file | %check

#import <Foundation/Foundation.h>

static dispatch_queue_t queue;
static dispatch_semaphore_t done;

static void finish(void) { dispatch_semaphore_signal(done); }
static void awaitFinish(void) { dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER); }

static void showEvent(const char *name, dispatch_source_type_t type, uintptr_t handle,
                      void (^cause)(dispatch_source_t)) {
  dispatch_source_t source = dispatch_source_create(type, handle, 0, queue);
  dispatch_source_set_registration_handler(source, ^{
    cause(source);
  });
  dispatch_source_set_event_handler(source, ^{
    printf("%s: %lu\n", name, (unsigned long)dispatch_source_get_data(source));
    dispatch_source_cancel(source);
  });
  dispatch_source_set_cancel_handler(source, ^{
    finish();
  });
  dispatch_activate(source);
  awaitFinish();
}

static dispatch_data_t dataOf(const char *text) {
  return dispatch_data_create(text, strlen(text), NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT);
}

static const char *textOf(dispatch_data_t data) {
  __autoreleasing NSString *text = [[NSString alloc] initWithData:(NSData *)data
                                                         encoding:NSUTF8StringEncoding];
  return text.UTF8String;
}

int main(int argc, char **argv) {
  @autoreleasepool {
    queue = dispatch_queue_create("events", NULL);
    done = dispatch_semaphore_create(0);
    static int ends[2];
    pipe(ends);
    // CHECK: added: 7
    showEvent("added", DISPATCH_SOURCE_TYPE_DATA_ADD, 0, ^(dispatch_source_t source) {
      dispatch_source_merge_data(source, 3);
      dispatch_source_merge_data(source, 4);
    });
    // CHECK: timer: 1
    showEvent("timer", DISPATCH_SOURCE_TYPE_TIMER, 0, ^(dispatch_source_t source) {
      dispatch_source_set_timer(source, dispatch_walltime(NULL, NSEC_PER_MSEC),
                                DISPATCH_TIME_FOREVER, 0);
    });
    // CHECK: readable: 5
    showEvent("readable", DISPATCH_SOURCE_TYPE_READ, ends[0], ^(dispatch_source_t source) {
      write(ends[1], "hello", 5);
    });
    signal(SIGUSR1, SIG_IGN);
    // CHECK: signal: 1
    showEvent("signal", DISPATCH_SOURCE_TYPE_SIGNAL, SIGUSR1, ^(dispatch_source_t source) {
      kill(getpid(), SIGUSR1);
    });

    dispatch_data_t joined = dispatch_data_create_concat(dataOf("one, "), dataOf("two"));
    NSData *data = (NSData *)joined;
    // CHECK: NSData: 1 1 1 0
    printf("NSData: %d %d %d %d\n", [data isKindOfClass:[NSData class]],
           [[NSData dataWithBytes:"one, two" length:8] isEqual:data],
           [[[data mutableCopy] subdataWithRange:NSMakeRange(5, 3)] isEqual:dataOf("two")],
           (int)((NSData *)dispatch_data_empty).length);
    NSData *archive = [NSKeyedArchiver archivedDataWithRootObject:data];
    // CHECK: archived: one, two
    printf("archived: %s\n", textOf([NSKeyedUnarchiver unarchiveObjectWithData:archive]));

    dispatch_io_t channel = dispatch_io_create_with_path(
        DISPATCH_IO_RANDOM, argv[1], O_RDWR | O_CREAT | O_TRUNC, 0600, queue, ^(int error) {
          finish();
        });
    dispatch_io_write(channel, 0, joined, queue, ^(bool isDone, dispatch_data_t rest, int error) {
      if (isDone)
        finish();
    });
    awaitFinish();
    dispatch_io_read(channel, 5, 3, queue, ^(bool isDone, dispatch_data_t read, int error) {
      if (read && dispatch_data_get_size(read))
        printf("read: %s\n", textOf(read)); // CHECK: read: two
    });
    dispatch_io_close(channel, 0);
    awaitFinish();
  }
}
