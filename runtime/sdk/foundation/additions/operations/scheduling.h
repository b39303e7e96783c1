// What operations and their queues ask of each other. A queue may hold its lock while it calls
// the first three methods, which run none of a subclass's code. An operation never holds its own.

#import <Foundation/NSOperation.h>

@interface NSOperation ()
// Its place in its queue, which counts up from 1 as operations are added.
@property(readonly) NSUInteger herald_ticket;
@property(readonly) NSQualityOfService herald_quality;
// Returns NO if the operation has been in a queue before.
- (BOOL)herald_joinQueue:(NSOperationQueue *)queue withTicket:(NSUInteger)ticket;
// Finishes an operation that NSOperation's own -start has begun.
- (void)herald_endMain;
// Acts on the operation's end, if it has finished and that has not been done.
- (void)herald_noticeFinish;
@end

@interface NSOperationQueue ()
// The operation may have become ready, or has a new priority.
- (void)herald_reconsider:(NSOperation *)operation;
- (void)herald_remove:(NSOperation *)operation;
@end

// libdispatch's flag for a global queue that starts a thread for each item, however busy the CPUs.
enum { Overcommits = 2 };

// The global queue for a quality of service, whose values are those of qos_class_t.
static inline dispatch_queue_t globalQueueFor(NSQualityOfService quality, uintptr_t flags) {
  return dispatch_get_global_queue(quality, flags) ?: dispatch_get_global_queue(0, flags);
}
