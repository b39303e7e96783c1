// The runtime knows each image's path and classes, and can enumerate them with filters.
// REQUIRES: apple || gnustep
// RUN: %build -rdynamic && %build_plugin && %run %t %t.so | %check

#include "test.h"

@protocol Marked
@end

#ifdef PLUGIN
@interface PluginBase : TestRoot
@end
@implementation PluginBase
@end

@interface PluginMarked : PluginBase <Marked>
@end
@implementation PluginMarked
@end

@interface Other : TestRoot
@end
@implementation Other
@end
#else
static int countClasses(const void *image, const char *prefix, Protocol *protocol, Class superclass,
                        BOOL stopAtOnce) {
  __block int count = 0;
  objc_enumerateClasses(image, prefix, protocol, superclass, ^(Class cls, BOOL *stop) {
    count++;
    *stop = stopAtOnce;
  });
  return count;
}

int main(int argc, char **argv) {
  void *plugin = openPlugin(argv[1]);
  const char *path = class_getImageName(objc_getClass("Other"));
  show("plugin", path); // CHECK: plugin: {{.*}}/images.m.tmp.so
  show("program", class_getImageName([TestRoot class])); // CHECK: program: {{.*}}/images.m.tmp

  unsigned count, listed = 0;
  const char **names = objc_copyImageNames(&count);
  for (unsigned i = 0; i < count; i++)
    listed += strcmp(names[i], path) == 0;
  free(names);
  show("listed", listed); // CHECK: listed: 1

  free(objc_copyClassNamesForImage(path, &count));
  show("its classes", count); // CHECK: its classes: 3
  names = objc_copyClassNamesForImage(class_getImageName([TestRoot class]), &count);
  printf("%u %s\n", count, names[0]); // CHECK: 1 TestRoot
  free(names);

  show("all", countClasses(plugin, NULL, nil, Nil, NO)); // CHECK: all: 3
  show("stopped", countClasses(plugin, NULL, nil, Nil, YES)); // CHECK: stopped: 1
  show("by prefix", countClasses(plugin, "Plugin", nil, Nil, NO)); // CHECK: by prefix: 2
  show("by protocol", countClasses(plugin, NULL, @protocol(Marked), Nil, NO));
  // CHECK: by protocol: 1
  show("by superclass", countClasses(plugin, NULL, nil, objc_getClass("PluginBase"), NO));
  // CHECK: by superclass: 1
  show("the caller's", countClasses(NULL, NULL, nil, Nil, NO)); // CHECK: the caller's: 1
  makeSubclass([TestRoot class]);
  show("dynamic", countClasses(OBJC_DYNAMIC_CLASSES, "Subclass", nil, Nil, NO));
  // CHECK: dynamic: 1
}
#endif
