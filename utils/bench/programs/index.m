// A search index. It splits documents into words, answers queries, and writes a report.

#include "program.h"

enum { Documents = 100, Sentences = 20, WordsInSentence = 10, Vocabulary = 3000 };

static NSString *wordNumbered(unsigned number) {
  NSArray<NSString *> *syllables =
      @[ @"ka", @"lor", @"mi", @"nest", @"o", @"pru", @"sha", @"tin", @"vel", @"zu" ];
  NSMutableString *word = [NSMutableString string];
  do
    [word appendString:syllables[number % 10]];
  while (number /= 10);
  return word;
}

// As in prose, a few words are far more common than the rest.
static NSString *writeDocument(unsigned long *seed, long counts[Vocabulary]) {
  NSMutableString *text = [NSMutableString string];
  for (int i = 0; i < Sentences * WordsInSentence; i++) {
    unsigned limit = 1 + nextRandom(seed) % Vocabulary, number = nextRandom(seed) % limit;
    int place = i % WordsInSentence;
    counts[number]++;
    NSString *word = wordNumbered(number);
    [text appendFormat:@"%@%@", place == 0 ? word.capitalizedString : word,
                       place == WordsInSentence - 1 ? @".\n" : (place == 3 ? @", " : @" ")];
  }
  return text;
}

@interface Index : NSObject
@property(nonatomic, strong) NSMutableDictionary<NSString *, NSMutableSet *> *documentsByWord;
@property(nonatomic, strong) NSMutableDictionary<NSString *, NSNumber *> *counts;
@end

@implementation Index

- (instancetype)init {
  if ((self = [super init])) {
    _documentsByWord = [NSMutableDictionary dictionary];
    _counts = [NSMutableDictionary dictionary];
  }
  return self;
}

- (void)addText:(NSString *)text named:(NSString *)name {
  NSCharacterSet *spaces = [NSCharacterSet whitespaceAndNewlineCharacterSet];
  NSCharacterSet *punctuation = [NSCharacterSet punctuationCharacterSet];
  for (NSString *token in [text componentsSeparatedByCharactersInSet:spaces]) {
    NSString *word = [token stringByTrimmingCharactersInSet:punctuation].lowercaseString;
    if (word.length == 0)
      continue;
    self.counts[word] = @(self.counts[word].integerValue + 1);
    if (!self.documentsByWord[word])
      self.documentsByWord[word] = [NSMutableSet set];
    [self.documentsByWord[word] addObject:name];
  }
}

- (NSArray<NSString *> *)search:(NSString *)query {
  NSMutableSet *found;
  for (NSString *word in [query.lowercaseString componentsSeparatedByString:@" "]) {
    NSSet *documents = self.documentsByWord[word] ?: [NSSet set];
    if (found)
      [found intersectSet:documents];
    else
      found = [documents mutableCopy];
  }
  return [found.allObjects sortedArrayUsingSelector:@selector(compare:)];
}

- (NSString *)report {
  NSArray *words = [self.counts.allKeys sortedArrayUsingComparator:^(NSString *a, NSString *b) {
    return [self.counts[b] compare:self.counts[a]] ?: [a compare:b];
  }];
  NSMutableString *report = [NSMutableString string];
  for (NSString *word in words)
    [report appendFormat:@"%@\t%@\t%lu\n", word, self.counts[word],
                         (unsigned long)self.documentsByWord[word].count];
  return report;
}

@end

static void indexAndSearch(unsigned long *seed) {
  long counts[Vocabulary] = {0};
  Index *index = [[Index alloc] init];
  NSMutableDictionary<NSString *, NSString *> *texts = [NSMutableDictionary dictionary];
  for (int i = 0; i < Documents; i++) {
    @autoreleasepool {
      NSString *name = [NSString stringWithFormat:@"chapter-%03d.txt", i];
      texts[name] = writeDocument(seed, counts);
      [index addText:texts[name] named:name];
    }
  }

  for (NSString *name in texts) {
    NSString *opening = [texts[name] substringToIndex:[texts[name] rangeOfString:@","].location];
    CHECK([[index search:opening] containsObject:name]);
  }

  NSString *report = index.report;
  for (unsigned number = 0; number < Vocabulary; number++)
    CHECK(index.counts[wordNumbered(number)].longValue == counts[number]);
  long total = 0;
  for (NSString *line in [report componentsSeparatedByString:@"\n"])
    if (line.length > 0)
      total += [line componentsSeparatedByString:@"\t"][1].integerValue;
  CHECK(total == Documents * Sentences * WordsInSentence);
}

void runProgram(void) {
  unsigned long seed = 1;
  for (int round = 0; round < 3; round++) {
    @autoreleasepool {
      indexAndSearch(&seed);
    }
  }
}
