// An ordered set answers as an array of its objects would. Base's read past the end of a range,
// gave wrong indexes, removed the wrong objects, and freed objects while it moved them.
// EXTENDS: NSOrderedSet.m
// REPLACES: -[NSOrderedSet initWithArray:range:copyItems:]
// REPLACES: -[NSOrderedSet initWithOrderedSet:range:copyItems:] -[NSOrderedSet valueForKey:]
// REPLACES: -[NSOrderedSet enumerateObjectsAtIndexes:options:usingBlock:]
// REPLACES: -[NSOrderedSet indexOfObject:inSortedRange:options:usingComparator:]
// REPLACES: -[NSOrderedSet indexOfObjectWithOptions:passingTest:]
// REPLACES: -[NSOrderedSet indexesOfObjectsWithOptions:passingTest:]
// REPLACES: -[NSOrderedSet isEqualToOrderedSet:] -[NSOrderedSet isSubsetOfOrderedSet:]
// REPLACES: -[NSMutableOrderedSet removeObjectsAtIndexes:] -[NSMutableOrderedSet intersectSet:]
// REPLACES: -[NSMutableOrderedSet moveObjectsAtIndexes:toIndex:]
// REPLACES: -[NSMutableOrderedSet intersectOrderedSet:]
// WRAPS: -[NSMutableOrderedSet replaceObjectAtIndex:withObject:]
// WRAPS: -[NSMutableOrderedSet replaceObjectsInRange:withObjects:count:]
// WRAPS: -[NSMutableOrderedSet exchangeObjectAtIndex:withObjectAtIndex:]

@implementation NSOrderedSet (HeraldLikeAnArray)

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)other
                                   range:(NSRange)range
                               copyItems:(BOOL)copies {
  return [[[self alloc] initWithOrderedSet:other range:range copyItems:copies] autorelease];
}

- (instancetype)initWithArray:(NSArray *)other range:(NSRange)range copyItems:(BOOL)copies {
  return [self initWithArray:[other subarrayWithRange:range] copyItems:copies];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)other
                             range:(NSRange)range
                         copyItems:(BOOL)copies {
  return [self initWithArray:[other array] range:range copyItems:copies];
}

- (id)valueForKey:(NSString *)key {
  if ([key hasPrefix:@"@"])
    return [super valueForKey:[key substringFromIndex:1]];
  NSMutableArray *values = [NSMutableArray array];
  for (id object in self) {
    id value = [object valueForKey:key];
    if (value)
      [values addObject:value];
  }
  return [NSOrderedSet orderedSetWithArray:values];
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(GSEnumeratorBlock)block {
  BOOL isReverse = (options & NSEnumerationReverse) != 0, stops = NO;
  for (NSUInteger index = isReverse ? [indexes lastIndex] : [indexes firstIndex];
       index != NSNotFound && !stops; index = isReverse ? [indexes indexLessThanIndex:index]
                                                        : [indexes indexGreaterThanIndex:index])
    block([self objectAtIndex:index], index, &stops);
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator)comparator {
  GS_RANGE_CHECK(range, [self count]);
  BOOL wantsLast = (options & NSBinarySearchingLastEqual) != 0;
  NSUInteger low = range.location, high = NSMaxRange(range), equal = NSNotFound;
  while (low < high) {
    NSUInteger middle = low + (high - low) / 2;
    NSComparisonResult order = comparator([self objectAtIndex:middle], object);
    if (order == NSOrderedSame)
      equal = middle;
    if (order < 0 || (order == NSOrderedSame && wantsLast))
      low = middle + 1;
    else
      high = middle;
  }
  return options & NSBinarySearchingInsertionIndex ? low : equal;
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options
                                passingTest:(GSPredicateBlock)test {
  NSMutableIndexSet *passing = [NSMutableIndexSet indexSet];
  [self enumerateObjectsWithOptions:options & ~NSEnumerationConcurrent
                         usingBlock:^(id object, NSUInteger index, BOOL *stops) {
                           if (test(object, index, stops))
                             [passing addIndex:index];
                         }];
  return passing;
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options
                           passingTest:(GSPredicateBlock)test {
  return [[self indexesOfObjectsWithOptions:options
                                passingTest:^BOOL(id object, NSUInteger index, BOOL *stops) {
                                  return test(object, index, stops) && (*stops = YES);
                                }] firstIndex];
}

- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
  return self == other ||
         ([self count] == [other count] && [[self array] isEqualToArray:[other array]]);
}

- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other {
  return [self isSubsetOfSet:(id)other];
}

@end

@implementation NSMutableOrderedSet (HeraldLikeAnArray)

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
  for (NSUInteger index = indexes ? [indexes lastIndex] : NSNotFound; index != NSNotFound;
       index = [indexes indexLessThanIndex:index])
    [self removeObjectAtIndex:index];
}

- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
  NSArray *moved = [self objectsAtIndexes:indexes];
  NSRange destination = NSMakeRange(index, [moved count]);
  GS_RANGE_CHECK(destination, [self count]);
  [self removeObjectsAtIndexes:indexes];
  [self insertObjects:moved atIndexes:[NSIndexSet indexSetWithIndexesInRange:destination]];
}

- (void)intersectSet:(NSSet *)other {
  for (NSUInteger index = [self count]; index-- > 0;) {
    if (![other containsObject:[self objectAtIndex:index]])
      [self removeObjectAtIndex:index];
  }
}

- (void)intersectOrderedSet:(NSOrderedSet *)other {
  [self intersectSet:(id)other];
}

// The set may be all that keeps the objects alive that these take out and put back.

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
  [self base_replaceObjectAtIndex:index withObject:[[object retain] autorelease]];
}

- (void)replaceObjectsInRange:(NSRange)range
                  withObjects:(const id[])objects
                        count:(NSUInteger)count {
  [NSArray arrayWithObjects:objects count:count];
  [self base_replaceObjectsInRange:range withObjects:objects count:count];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
  [NSArray arrayWithObjects:[self objectAtIndex:first], [self objectAtIndex:second], nil];
  [self base_exchangeObjectAtIndex:first withObjectAtIndex:second];
}

@end
