// EXTENDS: NSOrderedSet.h

@interface NSOrderedSet ()
- (nonnull NSString *)descriptionWithLocale:(nullable id)locale indent:(NSUInteger)level;
@end
