// A pointer array moves its weak variables through the runtime, and owns each strong entry once.
// Compacting keeps every entry that is not null.
// EXTENDS: NSPointerArray.m
// REPLACES: -[NSConcretePointerArray setCount:] -[NSConcretePointerArray insertPointer:atIndex:]
// REPLACES: -[NSConcretePointerArray removePointerAtIndex:] -[NSConcretePointerArray compact]
// REPLACES: -[NSConcretePointerArray copyWithZone:]

// The destination is empty, and the source is left so. All slots past the count are empty too.
static void moveEntry(PFInfo *functions, void **to, void **from) {
  if (memoryType(functions->options, NSPointerFunctionsWeakMemory)) {
    objc_moveWeak((id *)to, (id *)from);
    objc_destroyWeak((id *)from);
  } else {
    *to = *from;
  }
  *from = NULL;
}

@implementation NSConcretePointerArray (HeraldOwnership)

- (void)reserve:(NSUInteger)count {
  if (count <= _capacity)
    return;
  NSUInteger capacity = MAX(count, MIN(2UL * _capacity, UINT_MAX));
  void **contents = capacity <= UINT_MAX ? NSZoneCalloc(self.zone, capacity, sizeof(void *)) : NULL;
  if (!contents)
    [NSException raise:NSMallocException format:@"no memory for %lu pointers", count];
  for (NSUInteger index = 0; index < _count; ++index)
    moveEntry(&_pf, &contents[index], &_contents[index]);
  NSZoneFree(self.zone, _contents);
  _contents = contents;
  _capacity = capacity;
}

- (void)setCount:(NSUInteger)count {
  ++_version;
  [self reserve:count];
  while (_count > count)
    [self removePointerAtIndex:_count - 1];
  _count = count;
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
  if (index > _count)
    [self _raiseRangeExceptionWithIndex:index from:_cmd];
  [self setCount:_count + 1];
  for (NSUInteger later = _count - 1; later > index; --later)
    moveEntry(&_pf, &_contents[later], &_contents[later - 1]);
  pointerFunctionsReplace(&_pf, &_contents[index], pointer);
}

// The entry is given up last, because its -dealloc may use the array.
- (void)removePointerAtIndex:(NSUInteger)index {
  if (index >= _count)
    [self _raiseRangeExceptionWithIndex:index from:_cmd];
  ++_version;
  void *removed = NULL;
  moveEntry(&_pf, &removed, &_contents[index]);
  for (--_count; index < _count; ++index)
    moveEntry(&_pf, &_contents[index], &_contents[index + 1]);
  if (removed)
    pointerFunctionsRelinquish(&_pf, &removed);
}

- (void)compact {
  ++_version;
  NSUInteger kept = 0;
  @autoreleasepool {
    for (NSUInteger index = 0; index < _count; ++index) {
      if (pointerFunctionsRead(&_pf, &_contents[index])) {
        if (kept++ != index)
          moveEntry(&_pf, &_contents[kept - 1], &_contents[index]);
      } else if (_contents[index]) {
        pointerFunctionsRelinquish(&_pf, &_contents[index]);
      }
    }
    _count = kept;
  }
}

- (id)copyWithZone:(NSZone *)zone {
  NSConcretePointerArray *copy = [NSConcretePointerArray allocWithZone:zone];
  copy->_pf = _pf;
  @autoreleasepool {
    for (NSUInteger index = 0; index < _count; ++index)
      [copy addPointer:[self pointerAtIndex:index]];
  }
  return copy;
}

@end
