// Sources tell of changes to a file or a folder, and of the end of a process.
// RUN: %build_with_foundation && rm -rf %t.folder && mkdir %t.folder && cd %t.folder
// RUN: %run %t | %check

#import <Foundation/Foundation.h>
#include <sys/stat.h>
#include <sys/wait.h>

static void await(const char *name, dispatch_source_type_t type, int handle, unsigned long mask,
                  dispatch_block_t cause) {
  dispatch_semaphore_t done = dispatch_semaphore_create(0);
  dispatch_source_t source = dispatch_source_create(type, handle, mask, NULL);
  dispatch_source_set_event_handler(source, ^{
    printf("%s: %#lx %d\n", name, (unsigned long)dispatch_source_get_data(source),
           dispatch_source_get_handle(source) == (uintptr_t)handle);
    dispatch_source_cancel(source);
  });
  dispatch_source_set_cancel_handler(source, ^{
    dispatch_semaphore_signal(done);
  });
  dispatch_resume(source);
  cause();
  dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
}

int main(void) {
  static int ends[2];
  pipe(ends);
  pid_t child = fork();
  if (child == 0)
    _exit(read(ends[0], &child, 1));

  dispatch_source_type_t vnode = DISPATCH_SOURCE_TYPE_VNODE;
  __block int file;
  // CHECK: folder: 0x2 1
  await("folder", vnode, open(".", O_EVTONLY), DISPATCH_VNODE_WRITE, ^{
    file = open("first", O_CREAT | O_WRONLY, 0600);
  });
  // CHECK: written: 0x6 1
  await("written", vnode, file, DISPATCH_VNODE_WRITE | DISPATCH_VNODE_EXTEND, ^{
    write(file, "text", 4);
  });
  // CHECK: attributes: 0x8 1
  await("attributes", vnode, file, DISPATCH_VNODE_ATTRIB, ^{
    fchmod(file, 0644);
  });
  const unsigned long gone = DISPATCH_VNODE_DELETE | DISPATCH_VNODE_RENAME;
  // CHECK: renamed: 0x20 1
  await("renamed", vnode, file, gone, ^{
    write(file, "unwatched", 9);
    rename("first", "second");
  });
  // CHECK: deleted: 0x1 1
  await("deleted", vnode, file, gone, ^{
    unlink("second");
  });
  // CHECK: no file: 1
  printf("no file: %d\n", dispatch_source_create(vnode, -1, gone, NULL) == nil);

  // CHECK: ended: 0x80000000 1
  await("ended", DISPATCH_SOURCE_TYPE_PROC, child, DISPATCH_PROC_EXIT, ^{
    write(ends[1], "", 1);
  });
  wait(NULL);
  // CHECK: long gone: 0x80000000 1
  await("long gone", DISPATCH_SOURCE_TYPE_PROC, child, DISPATCH_PROC_EXIT,
        ^{
        });
}
