// Better types for an ordered set's methods.

// EXTENDS: NSOrderedSet.h
@interface NSOrderedSet <ObjectType>()
+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet<ObjectType> *)set
                                   range:(NSRange)range
                               copyItems:(BOOL)copies;
- (nonnull NSString *)descriptionWithLocale:(nullable id)locale indent:(NSUInteger)level;
@end
