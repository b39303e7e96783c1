// A bundle knows its classes. Base learns of them from a hook that only the GNU ABIs call.
// EXTENDS: objc-load.m
// WRAPS: GSPrivateLoadModule

#import <objc/objc-internal.h>

long GSPrivateLoadModule(NSString *path, FILE *errors,
                         void (*didLoad)(Class, struct objc_category *), void **header,
                         NSString *debugPath) {
  unsigned oldCount = 0, count = 0;
  free(objc_copyImageNames(&oldCount));
  long status = base_GSPrivateLoadModule(path, errors, NULL, header, debugPath);

  // The runtime lists the images in the order of their loading.
  const char **images = objc_copyImageNames(&count);
  for (unsigned index = oldCount; didLoad && index < count; ++index) {
    Class *classes = objc_copyClassesForImage(images[index], NULL);
    for (Class *cls = classes; cls && *cls; ++cls)
      didLoad(*cls, NULL);
    free(classes);
  }
  free(images);
  return status;
}
