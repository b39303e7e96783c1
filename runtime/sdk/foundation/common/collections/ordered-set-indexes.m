// An ordered set raises NSRangeException for an index that it does not have. Base's checked none,
// and asked an object for its hash after it had freed it.
// EXTENDS: GSOrderedSet.m
// WRAPS: -[GSOrderedSet objectAtIndex:] -[GSMutableOrderedSet insertObject:atIndex:]
// WRAPS: -[GSMutableOrderedSet removeObjectAtIndex:]

static void checkIndex(NSUInteger index, NSUInteger limit, NSUInteger count) {
  if (index >= limit)
    [NSException raise:NSRangeException
                format:@"index %lu is outside an ordered set of %lu objects", index, count];
}

@implementation GSOrderedSet (HeraldIndexes)

- (id)objectAtIndex:(NSUInteger)index {
  checkIndex(index, GSIArrayCount(&array), GSIArrayCount(&array));
  return [self base_objectAtIndex:index];
}

@end

@implementation GSMutableOrderedSet (HeraldIndexes)

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
  checkIndex(index, GSIArrayCount(&array) + 1, GSIArrayCount(&array));
  [self base_insertObject:object atIndex:index];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
  checkIndex(index, GSIArrayCount(&array), GSIArrayCount(&array));
  id object = [GSIArrayItemAtIndex(&array, index).obj retain];
  [self base_removeObjectAtIndex:index];
  [object release];
}

@end
