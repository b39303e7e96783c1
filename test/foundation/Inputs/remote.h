// A server and its client for Distributed Objects, which meet at a socket in the temporary folder.
#import "print.h"

#import <unistd.h>

// Serves the object until the client closes this program's standard input.
static inline void serve(id root, const char *name) {
  NSConnection *connection = [NSConnection connectionWithReceivePort:[NSMessagePort port]
                                                            sendPort:nil];
  connection.rootObject = root;
  if (![connection registerName:@(name) withNameServer:NSMessagePortNameServer.sharedInstance])
    abort();
  [NSFileHandle.fileHandleWithStandardInput waitForDataInBackgroundAndNotify];
  __block BOOL isDone = NO;
  [NSNotificationCenter.defaultCenter addObserverForName:NSFileHandleDataAvailableNotification
                                                  object:nil
                                                   queue:nil
                                              usingBlock:^(NSNotification *note) {
                                                isDone = YES;
                                              }];
  while (!isDone)
    [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
  [connection invalidate];
}

static FILE *serverInput;

// Runs the command with "--serve NAME", for which it must call serve().
static inline id startServer(const char *command) {
  NSString *name = [NSString stringWithFormat:@"herald-test-%d", getpid()];
  serverInput = popen([NSString stringWithFormat:@"%s --serve %@", command, name].UTF8String, "w");
  for (;; usleep(20000)) {
    id root = [NSConnection
        rootProxyForConnectionWithRegisteredName:name
                                            host:nil
                                 usingNameServer:NSMessagePortNameServer.sharedInstance];
    if (root)
      return root;
  }
}

static inline void stopServer(void) { pclose(serverInput); }
