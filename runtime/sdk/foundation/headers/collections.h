// Collections. Their files are in files.h.

// EXTENDS: NSDictionary.h
@interface NSDictionary <KeyType, ObjectType>()
- (NSArray<KeyType> *)keysSortedByValueUsingSelector:(SEL)comparator;
- (NSArray<KeyType> *)keysSortedByValueUsingComparator:(NS_NOESCAPE NSComparator)comparator;
- (NSArray<KeyType> *)keysSortedByValueWithOptions:(NSSortOptions)options
                                   usingComparator:(NS_NOESCAPE NSComparator)comparator;
@end

@interface NSDictionary <KeyType, ObjectType>(HeraldKeys)
+ (id)sharedKeySetForKeys:(NSArray *)keys;
- (void)getObjects:(ObjectType __unsafe_unretained[])objects
           andKeys:(KeyType __unsafe_unretained[])keys
             count:(NSUInteger)count;
@end

@interface NSMutableDictionary <KeyType, ObjectType>(HeraldKeys)
+ (NSMutableDictionary<KeyType, ObjectType> *)dictionaryWithSharedKeySet:(id)keys;
@end

// EXTENDS: NSMapTable.h
@interface NSMapTable <KeyType, ObjectType>()
- (NSDictionary<KeyType, ObjectType> *)dictionaryRepresentation;
@end

// EXTENDS: NSOrderedSet.h
@interface NSOrderedSet <ObjectType>()
@property(readonly) NSOrderedSet<ObjectType> *reversedOrderedSet;
@end

// EXTENDS: NSIndexSet.h
@interface NSIndexSet (HeraldTests)
- (NSUInteger)indexPassingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test;
- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options
                   passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test;
- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test;
- (NSIndexSet *)indexesPassingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test;
- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test;
- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(BOOL(NS_NOESCAPE ^)(NSUInteger, BOOL *))test;
@end

// EXTENDS: NSIndexPath.h
@interface NSIndexPath ()
+ (instancetype)indexPathWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length;
- (instancetype)initWithIndexes:(const NSUInteger[])indexes length:(NSUInteger)length;
@property(readonly) NSInteger row;
@end
