// An exception describes itself by its reason, as on a Mac.
// EXTENDS: NSException.m
// WRAPS: -[NSException description]

@implementation NSException (HeraldDescription)

// Someone who asks for stack traces gets Base's description, which has one.
- (NSString *)description {
  if (!_e_name || GSPrivateEnvironmentFlag("GNUSTEP_STACK_TRACE", NO))
    return [self base_description];
  return self.reason ?: self.name;
}

@end
