// Errors compare by their content, and +new makes one. Base compared addresses, and gave nil.
// EXTENDS: NSError.m
// REPLACES: -[NSError init]

@implementation NSError (HeraldEquality)

- (id)init {
  return [self initWithDomain:@"" code:0 userInfo:nil];
}

- (BOOL)isEqual:(NSError *)other {
  return [other isKindOfClass:[NSError class]] && self.code == other.code &&
         [self.domain isEqual:other.domain] && [self.userInfo ?: @{} isEqual:other.userInfo ?: @{}];
}

- (NSUInteger)hash {
  return self.domain.hash ^ self.code;
}

@end
