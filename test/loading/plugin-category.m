// A plugin's category takes effect on classes in use, in every thread, and outlasts dlclose.
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so | %check

#include "test.h"

#include <dlfcn.h>

@protocol Extended
- (long)added;
@end

@interface Host : TestRoot
- (long)version;
+ (long)version;
@end

#ifdef PLUGIN
@interface Host (Plugin) <Extended>
@property(readonly) long added;
@end

@implementation Host (Plugin)
- (long)version {
  return 2;
}
+ (long)version {
  return 2;
}
- (long)added {
  return 7;
}
@end
#else
@implementation Host
- (long)version {
  return 1;
}
+ (long)version {
  return 1;
}
@end

@interface Heir : Host
@end
@implementation Heir
@end

@interface Overrider : Host
@end
@implementation Overrider
- (long)version {
  return 10 + [super version];
}
@end

static _Atomic int sending, loaded;
static long seenByThread;

static void report(void) {
  printf("%ld %ld %ld %ld %ld %d\n", [[Host new] version], [[Heir new] version], [Host version],
         [Heir version], [[Overrider new] version],
         class_respondsToSelector([Heir class], @selector(added)));
}

int main(int argc, char **argv) {
  report(); // CHECK: 1 1 1 1 11 0

  id heir = [Heir new];
  pthread_t sender = startThread(^{
    for (int last = 0; !last; sending = 1) {
      last = loaded;
      seenByThread = [heir version];
    }
  });
  WAIT_UNTIL(sending);
  void *plugin = openPlugin(argv[1]);
  loaded = 1;
  joinThread(sender);

  report(); // CHECK: 2 2 2 2 12 1
  show("in the other thread", seenByThread); // CHECK: in the other thread: 2
  show("protocol", class_conformsToProtocol([Host class], @protocol(Extended)));
  // CHECK: protocol: 1
  // The category records of the two old ABIs have no list of properties.
#if defined(__NEXT_RUNTIME__) || __OBJC_GNUSTEP_RUNTIME_ABI__ >= 20
  if (!class_getProperty([Host class], "added"))
    puts("the category's property is missing");
#endif

  dlclose(plugin);
  report(); // CHECK: 2 2 2 2 12 1
  show("added", [heir added]); // CHECK: added: 7
}
#endif
