// An ordered set's indentation is a number, as an array's is. Base has a flag there, and ARC
// refuses to send a message to `id` if two classes disagree about its types.
// EXTENDS: NSOrderedSet.m
// REPLACES: -[NSOrderedSet descriptionWithLocale:indent:] -[NSOrderedSet descriptionWithLocale:]

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wmismatched-parameter-types"

@implementation NSOrderedSet (HeraldIndentation)

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
  return [[self array] descriptionWithLocale:locale indent:level];
}

// Base's own call would pass a flag.
- (NSString *)descriptionWithLocale:(id)locale {
  return [[self array] descriptionWithLocale:locale];
}

@end

#pragma clang diagnostic pop
