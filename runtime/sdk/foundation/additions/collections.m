// A dictionary's keys, and searches of an index set.
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSIndexSet.h>

@implementation NSDictionary (HeraldKeys)

// The set only foretells which keys a dictionary will have.
+ (id)sharedKeySetForKeys:(NSArray *)keys {
  return [keys copy];
}

- (void)getObjects:(id __unsafe_unretained[])objects
           andKeys:(id __unsafe_unretained[])keys
             count:(NSUInteger)count {
  NSUInteger index = 0;
  for (id key in self) {
    if (index == count)
      break;
    if (objects)
      objects[index] = self[key];
    if (keys)
      keys[index] = key;
    ++index;
  }
}

@end

@implementation NSMutableDictionary (HeraldKeys)

+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(NSArray *)keys {
  return [self dictionaryWithCapacity:keys.count];
}

@end

typedef BOOL (^IndexTest)(NSUInteger, BOOL *);

static const NSRange kAllIndexes = {0, NSNotFound};

@implementation NSIndexSet (HeraldTests)

- (NSUInteger)indexPassingTest:(NS_NOESCAPE IndexTest)test {
  return [self indexWithOptions:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options
                   passingTest:(NS_NOESCAPE IndexTest)test {
  return [self indexInRange:kAllIndexes options:options passingTest:test];
}

- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(NS_NOESCAPE IndexTest)test {
  IndexTest first = ^(NSUInteger index, BOOL *stop) {
    BOOL passes = test(index, stop);
    *stop |= passes;
    return passes;
  };
  return [self indexesInRange:range options:options passingTest:first].firstIndex;
}

- (NSIndexSet *)indexesPassingTest:(NS_NOESCAPE IndexTest)test {
  return [self indexesWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(NS_NOESCAPE IndexTest)test {
  return [self indexesInRange:kAllIndexes options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(NS_NOESCAPE IndexTest)test {
  NSMutableIndexSet *passed = [NSMutableIndexSet indexSet];
  [self enumerateIndexesInRange:range
                        options:options & ~NSEnumerationConcurrent
                     usingBlock:^(NSUInteger index, BOOL *stop) {
                       if (test(index, stop))
                         [passed addIndex:index];
                     }];
  return passed;
}

@end
