// As on a Mac, a value that holds a pointer and one that holds an unretained object are one kind:
// either can be read as the other, and only their addresses are compared. Base sent -hash and
// -isEqual: to the object, which may have been freed.
// EXTENDS: GSConcreteValue.m

static BOOL holdSameAddress(NSValue *value, id other) {
  return ([other isKindOfClass:[GSPointerValue class]] ||
          [other isKindOfClass:[GSNonretainedObjectValue class]]) &&
         [other pointerValue] == [value pointerValue];
}

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@implementation GSNonretainedObjectValue (HeraldAddress)
- (void *)pointerValue {
  return data;
}

- (NSUInteger)hash {
  return (NSUInteger)data;
}

- (BOOL)isEqual:(id)other {
  return holdSameAddress(self, other);
}

- (BOOL)isEqualToValue:(NSValue *)other {
  return holdSameAddress(self, other);
}
@end

@implementation GSPointerValue (HeraldAddress)
- (id)nonretainedObjectValue {
  return data;
}

- (BOOL)isEqual:(id)other {
  return holdSameAddress(self, other);
}

- (BOOL)isEqualToValue:(NSValue *)other {
  return holdSameAddress(self, other);
}
@end
