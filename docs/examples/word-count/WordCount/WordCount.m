#import "WordCount.h"

@implementation WordCount {
  NSCountedSet<NSString *> *_counts;
}

- (instancetype)initWithText:(NSString *)text {
  NSParameterAssert(text);
  if ((self = [super init])) {
    NSCharacterSet *separators = NSCharacterSet.letterCharacterSet.invertedSet;
    _counts = [NSCountedSet new];
    for (NSString *word in [text componentsSeparatedByCharactersInSet:separators])
      if (word.length > 0)
        [_counts addObject:word.lowercaseString];
  }
  return self;
}

+ (void)countText:(NSString *)text completion:(void (^)(WordCount *))completion {
  dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
    WordCount *count = [[self alloc] initWithText:text];
    dispatch_async(dispatch_get_main_queue(), ^{
      completion(count);
    });
  });
}

- (NSUInteger)countOfWord:(NSString *)word {
  return [_counts countForObject:word.lowercaseString];
}

- (NSArray<NSString *> *)words {
  return [_counts.allObjects sortedArrayUsingComparator:^(NSString *a, NSString *b) {
    return [@([self countOfWord:b]) compare:@([self countOfWord:a])] ?: [a compare:b];
  }];
}
@end
