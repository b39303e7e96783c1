// The values of @[] and @{}, and the constant arrays and dictionaries that clang 23 makes for
// -fobjc-runtime=macosx-11 and later. The ivars of each class are the fields that it emits.

#import "constant.h"

@interface NSConstantArray : NSArray {
  NSUInteger _count;
  const id *_objects;
}
@end

@implementation NSConstantArray

CONSTANT_METHODS(NSArray)

- (NSUInteger)count {
  return _count;
}

- (id)objectAtIndex:(NSUInteger)index {
  if (index >= _count)
    [NSException raise:NSRangeException
                format:@"index %lu is outside an array of %lu objects", index, _count];
  return _objects[index];
}

@end

// The keys are strings. With this option, they are in the order of their UTF-8 bytes.
static const NSUInteger kSorted = 1;

@interface NSConstantDictionary : NSDictionary {
  NSUInteger _options;
  NSUInteger _count;
  NSString *const *_keys;
  const id *_objects;
}
@end

@implementation NSConstantDictionary

CONSTANT_METHODS(NSDictionary)

- (NSUInteger)count {
  return _count;
}

// Returns an index before which no key can be equal to the text.
- (NSUInteger)startOfSearchFor:(const char *)text {
  NSUInteger low = 0;
  for (NSUInteger high = _options & kSorted ? _count : 0; low < high;) {
    NSUInteger middle = low + (high - low) / 2;
    if (strcmp(_keys[middle].UTF8String, text) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

- (id)objectForKey:(id)key {
  const char *text = _count > 0 && [key isKindOfClass:[NSString class]] ? [key UTF8String] : NULL;
  for (NSUInteger index = text ? [self startOfSearchFor:text] : _count; index < _count; ++index) {
    if ([_keys[index] isEqualToString:key])
      return _objects[index];
    if (_options & kSorted && strcmp(_keys[index].UTF8String, text) > 0)
      break;
  }
  return nil;
}

- (NSEnumerator *)keyEnumerator {
  return [[NSArray arrayWithObjects:_keys count:_count] objectEnumerator];
}

- (NSEnumerator *)objectEnumerator {
  return [[NSArray arrayWithObjects:_objects count:_count] objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id *)buffer
                                    count:(NSUInteger)size {
  state->mutationsPtr = &_count;
  state->itemsPtr = (id *)_keys;
  return state->state++ == 0 ? _count : 0;
}

@end

DECLARE_CLASS_RECORD(NSConstantArray);
DECLARE_CLASS_RECORD(NSConstantDictionary);

// With all their other fields zero, these two are empty.
void *__NSArray0__struct[3] = {&classRecordOfNSConstantArray};
void *__NSDictionary0__struct[5] = {&classRecordOfNSConstantDictionary};
void *const __NSArray0__ = __NSArray0__struct;
void *const __NSDictionary0__ = __NSDictionary0__struct;
