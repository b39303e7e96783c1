// EXTENDS: NSOrderedSet.h
@interface NSOrderedSet <ObjectType>()
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet<ObjectType> *)set
                                   range:(NSRange)range
                               copyItems:(BOOL)copies;
@end
