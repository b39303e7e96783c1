// @import works in each of its spellings, before and after #import.
// RUN: rm -rf %t.cache
// DEFINE: %{cc} = %foundation/bin/herald-cc -Wall -Werror -fobjc-arc -fmodules -fmodules-cache-path=%t.cache
// RUN: %{cc} -framework Foundation %s -o %t && %run %t | %check
// RUN: %{cc} -DHEADERS_FIRST -framework Foundation %s -o %t && %run %t | %check
// RUN: %{cc} -DHEADERS_FIRST -x objective-c++ -fcxx-modules -fsyntax-only %s
// RUN: echo '@import UIKit;' | not %{cc} -fsyntax-only -x objective-c - 2>&1 | FileCheck --check-prefix=ABSENT %s
// ABSENT: module 'UIKit' not found

#ifdef HEADERS_FIRST
#import <os/lock.h>
#import <os/log.h>
#import <pthread.h>
#import <stdatomic.h>
#import <stdio.h>
#import <sys/socket.h>
#import <sys/stat.h>
#ifdef __cplusplus
#import <string>
#import <vector>
#endif

#import <dispatch/dispatch.h>
#import <foundation/NSString.h>
#import <objc/runtime.h>
#endif

@import Foundation.NSArray;
@import Foundation;
@import ObjectiveC;
@import ObjectiveC.runtime;
@import ObjectiveC.message;
@import Darwin;
@import Darwin.C.stdio;
@import Darwin.POSIX.sys.stat;
@import Darwin.Mach.mach_time;
@import Dispatch;
@import CoreFoundation;
@import CoreGraphics.CGGeometry;
@import CommonCrypto;
@import os.lock;

#import <Foundation/Foundation.h>
#import <netinet/tcp.h>
#import <objc/message.h>
#import <pthread.h>
#import <stdlib.h>

int main(void) {
  struct stat status;
  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  os_unfair_lock lock = OS_UNFAIR_LOCK_INIT;
  os_unfair_lock_lock(&lock);
  pthread_mutex_lock(&mutex);
  printf("%d %d %d\n", stat("/", &status), SOCK_STREAM > 0,
         MIN(mach_absolute_time() > 0, 2)); // CHECK: 0 1 1
  dispatch_sync(dispatch_get_global_queue(0, 0), ^{
    NSArray<NSString *> *names = @[ @(class_getName([NSObject class])) ];
    printf("%s %ld %g\n", names[0].UTF8String, CFArrayGetCount((__bridge CFArrayRef)names),
           CGRectGetMaxX(NSMakeRect(1, 0, 2, 0))); // CHECK: NSObject 1 3
  });
}
