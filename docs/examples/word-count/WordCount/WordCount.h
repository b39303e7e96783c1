#import <Foundation/Foundation.h>

/// How often each word occurs in a text. Letter case does not count.
@interface WordCount : NSObject
- (instancetype)initWithText:(NSString *)text;
/// Counts on another thread, and calls the block on the main queue.
+ (void)countText:(NSString *)text completion:(void (^)(WordCount *count))completion;

- (NSUInteger)countOfWord:(NSString *)word;
/// The most frequent comes first. Words of equal count are in alphabetical order.
@property(readonly) NSArray<NSString *> *words;
@end
