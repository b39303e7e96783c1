// As on a Mac, an exception has a call stack after @throw, and not only after -raise.
// EXTENDS: NSException.m

#import <objc/objc-exception.h>

@implementation NSException (HeraldThrownExceptions)

static objc_exception_preprocessor nextPreprocessor;
// A message would run +initialize, which replaces the program's handler of uncaught exceptions.
static Class exceptionClass;

static id recordCallStack(id object) {
  Class cls = object_getClass(object);
  if (GSObjCIsKindOf(cls, exceptionClass))
    [object herald_recordCallStack];
  return nextPreprocessor(object);
}

- (void)herald_recordCallStack {
  if (!_reserved)
    _reserved = NSZoneCalloc(self.zone, 2, sizeof(id));
  if (!_e_stack) {
    _e_stack = [GSStackTrace new];
    [_e_stack trace];
  }
}

+ (void)load {
  exceptionClass = self;
  nextPreprocessor = objc_setExceptionPreprocessor(recordCallStack);
}

@end
