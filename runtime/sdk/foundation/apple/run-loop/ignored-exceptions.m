// XCTest sets this, so that an exception which a run loop or an operation queue logs and ignores
// still fails its test. ignored-exceptions.patch makes the run loop's calls.

#import <Foundation/NSException.h>

void (*_HeraldIgnoredExceptionHandler)(NSException *);

__attribute__((visibility("hidden"))) void HeraldIgnore(NSException *exception) {
  if (_HeraldIgnoredExceptionHandler)
    _HeraldIgnoredExceptionHandler(exception);
}
